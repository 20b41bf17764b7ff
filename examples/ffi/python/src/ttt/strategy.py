"""Tic-tac-toe, solved: answers from a table, with no search.

A position is an unfinished 3x3 `Game`, or a pair `(mine, theirs)` of sets of cells, with bit
i for cell i and `mine` to move.
"""

import random
from typing import TypeAlias

from . import _native
from .constants import Level, Outcome, Rule
from .errors import FinishedError, UnsupportedError
from .game import Game

__all__ = ["Position", "best_moves", "bits", "choose", "line", "outcome", "safe_moves"]

Position: TypeAlias = Game | tuple[int, int]

_IDLE_ON_3X3 = Rule.EXACT | Rule.CARO


def bits(position: Position) -> tuple[int, int]:
    """The position as `(mine, theirs)`."""
    if not isinstance(position, Game):
        mine, theirs = position
        return mine, theirs
    game = position
    if (game.width, game.height, game.k) != (3, 3, 3) or game.rules & ~_IDLE_ON_3X3:
        raise UnsupportedError("the strategy is for plain 3x3 with k=3; use an Engine")
    turn = game.turn
    if turn is None:
        raise FinishedError("the game is over")
    return _native.game_bits(game, turn), _native.game_bits(game, turn.opponent)


def outcome(position: Position) -> Outcome:
    """The result of perfect play, for the side to move."""
    return Outcome(_native.strategy_outcome(*bits(position)))


def safe_moves(position: Position) -> frozenset[int]:
    """Every move that keeps the outcome."""
    return _cells(_native.strategy_safe_moves(*bits(position)))


def best_moves(position: Position) -> frozenset[int]:
    """The quickest wins, the draws likeliest to beat random play, or the slowest losses."""
    return _cells(_native.strategy_best_moves(*bits(position)))


def line(cells: int) -> frozenset[int]:
    """Those of a set of cells that lie in a full line."""
    return _cells(_native.strategy_line(cells))


def choose(position: Position, level: int = Level.BEST, rng: random.Random | None = None) -> int:
    """A move at `level`. Open choices are drawn from `rng`, or else from the random module."""
    draw = rng.getrandbits if rng else random.getrandbits
    return _native.strategy_choose(*bits(position), level, draw(32))


def _cells(cell_bits: int) -> frozenset[int]:
    return frozenset(cell for cell in range(9) if cell_bits >> cell & 1)
