"""The computer player and analyst."""

import itertools
import threading
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar, cast

from . import _native
from .constants import UNLIMITED, Info, Level, Option, Outcome
from .errors import Error, StateError
from .game import Game, require_game

Progress: TypeAlias = Callable[[], object]
_Value = TypeVar("_Value", bound=int | None)
_LIMITS = {Option.TIME_MS, Option.TIME_LEFT_MS, Option.NODES, Option.DEPTH}


@dataclass(frozen=True)
class RankedMove:
    """A move, and what a search found out about it."""

    cell: int
    outcome: Outcome
    """Of playing it. Other than UNKNOWN, it is proven against every defence."""
    plies: int
    """A proven win or loss takes at most this many; otherwise 0."""
    score: int
    """The expected result, from 0 to 1000."""
    variation: tuple[int, ...]
    """The expected line of play, from this move on."""


@dataclass(frozen=True)
class Statistics:
    """The effort of a search."""

    depth: int
    nodes: int
    time_ms: int


class _Setting(Generic[_Value]):
    """An engine's option as an attribute. For a limit, None is unlimited."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name
        self._option = Option[name.upper()]

    def __get__(self, engine: "Engine | None", owner: type) -> _Value:
        if engine is None:  # asked of the class, as by help()
            return cast(_Value, self)
        with engine._lock:
            value = _native.engine_get(engine._handle, self._option)
        return cast(_Value, None if self._option in _LIMITS and value == UNLIMITED else value)

    def __set__(self, engine: "Engine", value: _Value) -> None:
        number = UNLIMITED if self._option in _LIMITS and value is None else value
        try:
            with engine._lock:
                _native.engine_set(engine._handle, self._option, number)
        except Error as error:
            raise type(error)(f"cannot set {self._name} to {value}: {error}") from None


def _watch(on_progress: Progress | None, raised: list[BaseException]) -> Generator[int, None, None]:
    """Its `send` is the C callback, and it yields whether to stop.

    Python runs signal handlers here, and ctypes would print and drop an exception that escaped.
    A function can be interrupted before it reaches its `try`; a generator resumes inside it.
    """
    try:
        yield 0
        while True:
            yield 1 if on_progress and on_progress() else 0
    except GeneratorExit:
        raise
    except BaseException as error:
        raised.append(error)
    while True:
        yield 1


class Engine:
    """Plays and analyses games of any kind. The arguments are also attributes that can be set.

    `level` runs from 0 to 20. `time_ms`, `nodes` and `depth` limit one search, `time_left_ms` is
    the game clock, and None lifts a limit. With a `seed`, one thread and no limit on time, the same
    calls give the same moves. `memory` is in bytes.

    A search releases the GIL, and Ctrl-C stops it. Its `on_progress` function is called about
    every 10 ms, may read `ranking` and `statistics`, and ends the search early by returning true.
    Threads that share an engine take turns.
    """

    __slots__ = ("__weakref__", "_handle", "_lock")  # so that a misspelt option is an error

    level: _Setting[int] = _Setting()
    seed: _Setting[int] = _Setting()
    time_ms: _Setting[int | None] = _Setting()
    time_left_ms: _Setting[int | None] = _Setting()
    nodes: _Setting[int | None] = _Setting()
    depth: _Setting[int | None] = _Setting()
    threads: _Setting[int] = _Setting()
    memory: _Setting[int] = _Setting()

    def __init__(
        self,
        level: int = Level.BEST,
        *,
        seed: int | None = None,
        time_ms: int | None = 1000,
        time_left_ms: int | None = None,
        nodes: int | None = None,
        depth: int | None = None,
        threads: int = 1,
        memory: int = 16 * 2**20,
    ) -> None:
        self._handle = _native.Handle("engine")
        self._lock = threading.RLock()
        self.level = level
        if seed is not None:
            self.seed = seed
        self.time_ms = time_ms
        self.time_left_ms = time_left_ms
        self.nodes = nodes
        self.depth = depth
        self.threads = threads
        self.memory = memory

    def choose(self, game: Game, *, on_progress: Progress | None = None) -> int:
        """A legal move at the engine's level. It does not play the move."""
        return self._search(_native.engine_choose, game, on_progress)

    def analyze(
        self, game: Game, count: int = 1, *, on_progress: Progress | None = None
    ) -> list[RankedMove]:
        """Up to `count` of the best moves at full strength, the best first."""
        with self._lock:
            ranked = self._search(_native.engine_analyze, game, on_progress, count)
            return self.ranking[:ranked]

    def solve(self, game: Game, *, on_progress: Progress | None = None) -> Outcome:
        """The proven outcome, or UNKNOWN. After a proof, `ranking[0]` achieves it."""
        return Outcome(self._search(_native.engine_solve, game, on_progress))

    @property
    def ranking(self) -> list[RankedMove]:
        """The moves ranked by the last or the running search."""
        ranking = []
        with self._lock:
            for rank in itertools.count():
                try:
                    ranking.append(self._ranked_move(rank))
                except StateError:
                    break
        return ranking

    @property
    def statistics(self) -> Statistics:
        """Of the last or the running search."""
        with self._lock:
            keys = Info.DEPTH, Info.NODES, Info.TIME_MS
            return Statistics(*(_native.engine_info(self._handle, 0, key) for key in keys))

    def __copy__(self) -> "Engine":
        raise TypeError("cannot copy or pickle a ttt engine")

    def _ranked_move(self, rank: int) -> RankedMove:
        keys = Info.CELL, Info.OUTCOME, Info.PLIES, Info.SCORE
        cell, outcome, plies, score = (_native.engine_info(self._handle, rank, key) for key in keys)
        variation = _native.cells(_native.engine_variation, self._handle, rank)
        return RankedMove(cell, Outcome(outcome), plies, score, tuple(variation))

    def _search(
        self, function: Callable[..., int], game: Game, on_progress: Progress | None, *more: int
    ) -> int:
        require_game(game)
        raised: list[BaseException] = []
        watcher = _watch(on_progress, raised)
        next(watcher)
        callback = _native.Callback(watcher.send)
        # Left to the collector, the generator's last steps could swallow a Ctrl-C.
        with closing(watcher), self._lock:
            _native.engine_on_progress(self._handle, callback, None)
            # Of a snapshot, since Python code runs meanwhile and may move in the game.
            result = function(self._handle, game._snapshot(), *more)
        if raised:
            raise raised.pop()
        return result
