"""Tic-tac-toe, any m,n,k game, gomoku and renju, on the C library libttt.

>>> import ttt
>>> game, engine = ttt.Game(), ttt.Engine()
>>> while not game.is_finished:
...     game.move(engine.choose(game))
>>> print(game.winner)
None
"""

from . import _native, strategy
from .constants import PASS, Ending, Format, Level, Mark, O, Outcome, Rule, X
from .engine import Engine, RankedMove, Statistics
from .errors import (
    ArgumentError,
    DoubleFourError,
    DoubleThreeError,
    Error,
    FinishedError,
    FloatingError,
    FoulError,
    IllegalMoveError,
    LimitError,
    OccupiedError,
    OffBoardError,
    OverlineError,
    ParseError,
    StateError,
    TurnError,
    UnsupportedError,
)
from .game import Game, Move
from .record import Record

__version__: str = _native.version().decode()

__all__ = [
    "PASS", "ArgumentError", "DoubleFourError", "DoubleThreeError", "Ending", "Engine", "Error",
    "FinishedError", "FloatingError", "Format", "FoulError", "Game", "IllegalMoveError",
    "Level", "LimitError", "Mark", "Move", "O", "OccupiedError", "OffBoardError", "Outcome",
    "OverlineError", "ParseError", "RankedMove", "Record", "Rule", "StateError", "Statistics",
    "TurnError", "UnsupportedError", "X", "strategy",
]  # fmt: skip
