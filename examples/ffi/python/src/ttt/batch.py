"""Many games at once, for reinforcement learning. NumPy is imported when a batch first needs it."""

from __future__ import annotations

import itertools
import operator
import threading
from typing import TYPE_CHECKING, Any, Final

from . import _native
from .constants import BATCH_RESIGN, BATCH_WAIT, PASS
from .errors import ArgumentError, IllegalMoveError, UnsupportedError
from .game import Game, require_game

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray


class Batch(_native.Batch):
    """`count` copies of a game in play. One that ends starts again from that same position.

    Steps and observations release the GIL. Threads that share a batch take turns.
    """

    WAIT: Final = BATCH_WAIT
    """In place of a move: the game stays as it is."""
    RESIGN: Final = BATCH_RESIGN
    """In place of a move: the side to move loses, and the game starts again."""

    def __init__(self, game: Game, count: int) -> None:
        require_game(game)
        self._count = operator.index(count)
        if not 0 < self._count < 2**31:
            raise ArgumentError(f"a batch cannot hold {count} games")
        self._height, self._width = game.height, game.width
        self._lock = threading.RLock()
        self._start = game.copy()
        _native.batch_start(self, self._start, self._count)

    def step(self, cells: ArrayLike, outcomes: NDArray[Any] | None = None) -> NDArray[Any]:
        """Plays a move in each game, and gives each mover's `Outcome`: UNKNOWN while play goes on.

        An illegal move changes no game, and the error's `index` says which game it was for.
        """
        import numpy

        given = numpy.asarray(cells)
        if given.dtype.kind not in "iu":
            raise TypeError(f"cells must be integers, not {given.dtype}")
        if given.shape != (self._count,):
            raise ArgumentError(f"cells must have the shape {(self._count,)}, not {given.shape}")
        moves = numpy.ascontiguousarray(given, numpy.int32)
        if moves is not given and given.dtype != numpy.int32:
            moves[moves != given] = -1  # what did not fit must not wrap round to a cell
        outcomes = _writable("outcomes", outcomes, (self._count,), "uint8")
        with self._lock:
            try:
                _native.batch_step(self, moves, outcomes)
            except (IllegalMoveError, UnsupportedError) as error:
                index = self._first_illegal(moves)
                named = type(error)(f"cannot play {given[index]} in game {index}: {error}")
                named.index = index
                raise named from None
        return outcomes

    def observe(
        self, planes: NDArray[Any] | None = None, legal: NDArray[Any] | None = None
    ) -> tuple[NDArray[Any], NDArray[Any]]:
        """The stones as count x height x width x 2, the mover's first, and the legal cells.

        The latter are count x cells. Arrays of uint8, int8 or bool that are passed are filled.
        """
        count, height, width = self._count, self._height, self._width
        planes = _writable("planes", planes, (count, height, width, 2), "uint8")
        legal = _writable("legal", legal, (count, height * width), "bool")
        with self._lock:
            _native.batch_observe(self, planes, legal)
        return planes, legal

    def observe_ages(self, ages: NDArray[Any] | None = None) -> NDArray[Any]:
        """Under vanishing, each game's `Game.ages`, as count x height x width."""
        ages = _writable("ages", ages, (self._count, self._height, self._width), "uint8")
        if ages.dtype.char == "?":
            raise TypeError("ages must be an array of uint8 or int8")
        with self._lock:
            _native.batch_observe_ages(self, ages)
        return ages

    def copy_game(self, index: int, to: Game | None = None) -> Game:
        """One of the games as it stands, copied into `to` or into a new `Game`."""
        game = Game.__new__(Game) if to is None else to
        position = range(self._count)[index]
        with self._lock:
            _native.batch_copy_game(self, position, game)
        return game

    def __len__(self) -> int:
        return self._count

    def __reduce__(self) -> tuple[Any, ...]:
        skipped = len(self._start.history)
        with self._lock:
            histories = [self.copy_game(i).history[skipped:] for i in range(self._count)]
        return type(self), (self._start, self._count), histories

    def __setstate__(self, histories: list[list[int]]) -> None:
        for cells in itertools.zip_longest(*histories, fillvalue=self.WAIT):
            self.step(cells)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {self._count} games, {self._width}x{self._height}>"

    def _first_illegal(self, moves: NDArray[Any]) -> int:
        import numpy

        legal = self.observe()[1]
        cells = moves.clip(0, legal.shape[1] - 1)
        fine = (cells == moves) & legal[numpy.arange(self._count), cells]
        fine |= (moves == self.WAIT) | (moves == self.RESIGN)
        fine |= (moves == PASS) & self.copy_game(0).is_legal(PASS)
        return int(fine.argmin())


def _writable(
    name: str, array: NDArray[Any] | None, shape: tuple[int, ...], dtype: str
) -> NDArray[Any]:
    """A new array, or the caller's if the library can write bytes straight into it."""
    import numpy

    if array is None:
        return numpy.empty(shape, dtype)
    if not isinstance(array, numpy.ndarray) or array.dtype.char not in "?bB":
        raise TypeError(f"{name} must be an array of uint8, int8 or bool")
    if array.shape != shape:
        raise ArgumentError(f"{name} must have the shape {shape}, not {array.shape}")
    if not (array.flags.c_contiguous and array.flags.writeable):
        raise ArgumentError(f"{name} must be writable and C-contiguous")
    return array
