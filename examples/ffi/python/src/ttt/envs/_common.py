"""What the environments share: the start, the spaces, and which cell an action stands for."""

from collections.abc import Mapping
from typing import Any, TypeAlias

import numpy
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from ..batch import Batch
from ..constants import PASS, Rule
from ..errors import ArgumentError, FinishedError
from ..game import Game, require_game

Observation: TypeAlias = dict[str, NDArray[numpy.int8]]
Start: TypeAlias = Game | Mapping[str, Any] | None
"""A game, the arguments of one, or None for tic-tac-toe."""

RENDER_METADATA = {"render_modes": ["ansi"], "render_fps": 1}


def starting_position(game: Start) -> Game:
    if game is None or isinstance(game, Mapping):
        return Game(**(game or {}))
    require_game(game)
    if game.is_finished:
        raise FinishedError("an environment cannot start from a game that is over")
    return game.copy()


def checked_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "ansi"):
        raise ArgumentError(f"the render mode must be 'ansi' or None, not {mode!r}")
    return mode


class Planes:
    """What an agent sees: its stones, the other's, and then what more the rules need.

    Under vanishing that is a plane for each age, from the newest; in Ultimate, the legal cells.
    That is the whole position, but not the earlier ones by which vanishing counts repetitions.
    """

    def __init__(self, game: Game) -> None:
        self.oldest = game.k if Rule.VANISHING in game.rules else 0
        self._shows_legal = Rule.ULTIMATE in game.rules
        self.shape = game.height, game.width, 2 + self.oldest + self._shows_legal

    def join(self, stones: NDArray[Any], ages: Any, legal: NDArray[Any]) -> NDArray[numpy.int8]:
        """The arrays are as a `Batch` observes them, and `ages` may be None without vanishing."""
        if self.oldest:
            more = ages[..., None] == numpy.arange(1, self.oldest + 1)
        elif self._shows_legal:
            more = legal.reshape(*stones.shape[:-1], 1)
        else:
            return stones.astype(numpy.int8)
        return numpy.concatenate([stones, more], axis=-1).astype(numpy.int8)


class Actions:
    """An action is a cell, or under gravity a column. Where there are passes, the last is one.

    `legal` is count x cells, as `Batch.observe` gives it.
    """

    def __init__(self, game: Game) -> None:
        self._height, self._width = game.height, game.width
        self._drops = Rule.GRAVITY in game.rules
        self._passes = game.is_legal(PASS)
        self._count = self._width if self._drops else self._height * self._width + self._passes

    def space(self) -> spaces.Space[Any]:
        return spaces.Discrete(self._count)

    def observation_space(self, seen: Planes) -> spaces.Space[Any]:
        planes = spaces.Box(0, 1, seen.shape, numpy.int8)
        mask = spaces.Box(0, 1, (self._count,), numpy.int8)
        return spaces.Dict({"observation": planes, "action_mask": mask})

    def masks(self, legal: NDArray[Any]) -> NDArray[numpy.int8]:
        """As in `Game.legal_moves`, a pass is offered only when no cell is legal."""
        if self._drops:
            legal = numpy.asarray(legal.reshape(-1, self._height, self._width).any(axis=1))
        elif self._passes:
            legal = numpy.column_stack([legal, ~legal.any(axis=1)])
        return legal.astype(numpy.int8)

    def cells(self, actions: ArrayLike, legal: NDArray[Any]) -> NDArray[numpy.int32]:
        """The move for each game's action, or `Batch.RESIGN` where the mask forbids it."""
        chosen, games = numpy.asarray(actions), numpy.arange(len(legal))
        if chosen.dtype.kind not in "iu":
            raise TypeError(f"an action must be an integer, not {chosen.dtype}")
        if chosen.shape != games.shape:
            raise ArgumentError(f"the actions' shape must be {games.shape}, not {chosen.shape}")
        strays = chosen[(chosen < 0) | (chosen >= self._count)]
        if strays.size:
            raise ArgumentError(f"an action must be 0 to {self._count - 1}, not {strays[0]}")

        cells = chosen = chosen.astype(numpy.int32)
        if self._drops:
            columns = legal.reshape(-1, self._height, self._width)[games, :, chosen]
            cells = columns.argmax(axis=1) * self._width + chosen
        elif self._passes:
            cells = numpy.where(chosen == self._count - 1, PASS, chosen)
        allowed = self.masks(legal)[games, chosen]
        return numpy.where(allowed, cells, Batch.RESIGN).astype(numpy.int32)
