"""The computer player and analyst."""

from __future__ import annotations

import itertools
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar, cast

from . import _native
from .analysis import (
    CheckedAnswer,
    Judgement,
    RankedMove,
    Review,
    Statistics,
    read_answer,
    read_judgement,
    read_ranked_move,
    read_ranking,
    read_review,
)
from .batch import Batch
from .constants import UNLIMITED, Difficulty, ErrorCode, Info, Level, Option, Outcome, Proof
from .errors import Error, StateError, UnsupportedError
from .game import Game, Move, require_game
from .match import Match, limit
from .opening import Opening

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

Progress: TypeAlias = Callable[[], object]
_Value = TypeVar("_Value", bound=int | None)
_TYPES: dict[Option, type[int]] = {
    **dict.fromkeys([Option.SHORTEST, Option.BOOK, Option.FOLD], bool),
    Option.PROOF: Proof,
    Option.DIFFICULTY: Difficulty,
}
_LIMITS = {Option.TIME_MS, Option.TIME_LEFT_MS, Option.NODES, Option.DEPTH, Option.HORIZON}


class _Setting(Generic[_Value]):
    """An engine's option as an attribute. For a limit, None is unlimited."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name
        self._option = Option[name.upper()]

    def __get__(self, engine: Engine | None, owner: type) -> _Value:
        if engine is None:  # asked of the class, as by help()
            return cast(_Value, self)
        with engine._lock:
            value = _native.engine_get(engine, self._option)
        typed = _TYPES.get(self._option, int)(value)
        return cast(_Value, None if self._option in _LIMITS and value == UNLIMITED else typed)

    def __set__(self, engine: Engine, value: _Value) -> None:
        number = UNLIMITED if self._option in _LIMITS and value is None else value
        try:
            with engine._lock:
                _native.engine_set(engine, self._option, cast(int, number))
        except Error as error:
            raise type(error)(f"cannot set {self._name} to {value}: {error}") from None


class Engine(_native.Engine):
    """Plays and analyses games of any kind. The arguments are also attributes that can be set.

    `level` runs from 0 to 20. `time_ms`, `nodes` and `depth` limit one search, `time_left_ms` is
    the game clock, and None lifts a limit. With a `seed`, one thread and no limit on time, the same
    calls give the same moves. `memory` is in bytes. `increment_ms` is what the clock gains after
    a move. With `shortest`, proofs go on until their plies are exact; `proof` is the kind of win
    that `solve` looks for; and `book` allows an opening book. A verdict blames nobody for a forced
    result more than `horizon` plies off; with `fold`, `analyze` ranks only one of the moves that
    mirror each other; and `difficulty` is that of the puzzles to make.

    A search releases the GIL, and Ctrl-C stops it. Its `on_progress` function is called about
    every 10 ms, may read `ranking` and `statistics`, and ends the search early by returning true.
    Threads that share an engine take turns.
    """

    __slots__ = ("__weakref__", "_lock", "_puzzle")  # so a misspelt option is an error

    level: _Setting[int] = _Setting()
    seed: _Setting[int] = _Setting()
    time_ms: _Setting[int | None] = _Setting()
    time_left_ms: _Setting[int | None] = _Setting()
    nodes: _Setting[int | None] = _Setting()
    depth: _Setting[int | None] = _Setting()
    threads: _Setting[int] = _Setting()
    memory: _Setting[int] = _Setting()
    shortest: _Setting[bool] = _Setting()
    proof: _Setting[Proof] = _Setting()
    book: _Setting[bool] = _Setting()
    increment_ms: _Setting[int] = _Setting()
    horizon: _Setting[int | None] = _Setting()
    fold: _Setting[bool] = _Setting()
    difficulty: _Setting[Difficulty] = _Setting()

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
        shortest: bool = False,
        proof: Proof = Proof.ANY,
        book: bool = True,
        increment_ms: int = 0,
        horizon: int | None = None,
        fold: bool = False,
        difficulty: Difficulty = Difficulty.ANY,
    ) -> None:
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
        self.shortest = shortest
        self.proof = proof
        self.book = book
        self.increment_ms = increment_ms
        self.horizon = horizon
        self.fold = fold
        self.difficulty = difficulty

    @staticmethod
    def horizon_for(level: int) -> int | None:
        """The `horizon` that suits a pupil who plays against a level."""
        return limit(_native.level_horizon(level))

    def choose(self, game: Game, *, on_progress: Progress | None = None) -> int:
        """A legal move at the engine's level. It does not play the move."""
        with self._lock:
            return _native.engine_choose(self, game, on_progress)

    def choose_action(self, opening: Opening, *, on_progress: Progress | None = None) -> int:
        """A legal action for the opening's actor. It does not take the action."""
        with self._lock:
            return _native.engine_choose_action(self, opening, on_progress)

    def choose_in_match(self, match: Match, *, on_progress: Progress | None = None) -> int:
        """A legal action for the match's actor, within its clock. It does not take the action."""
        with self._lock:
            return _native.engine_choose_in_match(self, match, on_progress)

    def choose_in_batch(self, batch: Batch, where: ArrayLike = True) -> NDArray[Any]:
        """A move for each game, to pass to `Batch.step`; `Batch.WAIT` unless `where` is true."""
        import numpy

        if not isinstance(batch, Batch):
            raise TypeError(f"expected a Batch, not {type(batch).__name__}")
        cells = numpy.empty(len(batch), numpy.int32)
        cells[:] = numpy.where(where, 0, Batch.WAIT)
        with self._lock, batch._lock:
            _native.engine_choose_in_batch(self, batch, cells)
        return cells

    def analyze(
        self, game: Game, count: int = 1, *, on_progress: Progress | None = None
    ) -> list[RankedMove]:
        """Up to `count` of the best moves at full strength, the best first."""
        with self._lock:
            return read_ranking(self, _native.engine_analyze(self, game, count, on_progress))

    def solve(self, game: Game, *, on_progress: Progress | None = None) -> Outcome:
        """The proven outcome, or UNKNOWN. After a proof, `ranking[0]` achieves it."""
        with self._lock:
            return Outcome(_native.engine_solve(self, game, on_progress))

    def judge(self, game: Game, move: Move, *, on_progress: Progress | None = None) -> Judgement:
        """Grades a move. It does not play it."""
        require_game(game)
        cell = game._number(move)
        with self._lock:
            return read_judgement(self, _native.engine_judge(self, game, cell, on_progress))

    def review(
        self, played: Match | Game, *, preset: int = 0, on_progress: Progress | None = None
    ) -> Review:
        """Grades a whole game but for its `preset` first moves, at about `nodes` a move.

        It takes no heed of `time_ms`. If `on_progress` stops it, `resume` goes on.
        """
        match = Match(played) if isinstance(played, Game) else played
        with self._without_time_limit():
            return read_review(self, _native.engine_review(self, match, preset, on_progress))

    @property
    def last_review(self) -> Review | None:
        """The last review or the running one, as far as it has come."""
        with self._lock:
            try:
                return read_review(self)
            except StateError:
                return None

    def defences(
        self, game: Game, *, on_progress: Progress | None = None
    ) -> list[RankedMove] | None:
        """Each move that may hold against the opponent's threat; None if no threat is found.

        The list is final once `is_done`.
        """
        with self._lock, _unless_no_threat():
            return read_ranking(self, _native.engine_defences(self, game, on_progress))
        return None

    def check_puzzle(self, game: Game, *, on_progress: Progress | None = None) -> int:
        """The plies of the quickest win, if only `ranking[0]` begins one so quick; otherwise 0."""
        with self._lock:
            return _native.engine_check_puzzle(self, game, on_progress)

    def make_puzzle(
        self, settings: Game, plies: int, *, on_progress: Progress | None = None
    ) -> Game | None:
        """A new game like `settings` that is such a puzzle; or None at a limit, to `resume`."""
        require_game(settings)
        game = settings.copy()
        with self._lock:
            self._puzzle: tuple[Game | None, Game, int] = None, settings.copy(), plies
            try:
                if not _native.engine_make_puzzle(self, game, plies, on_progress):
                    return None
            except UnsupportedError:
                raise UnsupportedError(f"{game!r} has no such puzzle of {plies} plies") from None
            self._puzzle = game.copy(), settings, plies
        return game

    @property
    def puzzle_difficulty(self) -> Difficulty:
        """That of the puzzle that was just made or checked; ANY if its key is a forced move."""
        with self._lock:
            return Difficulty(_native.engine_info(self, 0, Info.DIFFICULTY))

    def check_answer(
        self, game: Game, move: Move, plies: int, *, on_progress: Progress | None = None
    ) -> CheckedAnswer:
        """What a move is worth where the side to move is to win within `plies`."""
        require_game(game)
        cell = game._number(move)
        with self._lock:
            verdict = _native.engine_check_answer(self, game, cell, plies, on_progress)
            return read_answer(self, verdict)

    def resume(self, *, on_progress: Progress | None = None) -> object:
        """Goes on with the last search, on fresh time and nodes, and returns what it returns."""
        with self._lock:
            search = _native.engine_last_search(self)
            manners = {"review": self._without_time_limit, "defences": _unless_no_threat}
            with manners.get(search, nullcontext)():
                result = _native.engine_resume(self, on_progress)
                return _READERS[search](self, result) if search in _READERS else result
        return None

    def restrict(self, cells: Iterable[int] | None) -> None:
        """Limits `choose` and `analyze` to these first moves; None lifts the limit."""
        moves = None if cells is None else list(cells)
        with self._lock:
            _native.engine_restrict(self, moves)

    @property
    def is_done(self) -> bool:
        """Whether `resume` would change nothing."""
        with self._lock:
            return bool(_native.engine_info(self, 0, Info.DONE))

    def min_plies(self, rank: int = 0) -> int | None:
        """Neither side can force a win in fewer plies. None if neither can at all.

        Rank 0 speaks of the position, another of its move. A rank's `plies` are exact when they
        equal this.
        """
        with self._lock:
            plies = _native.engine_info(self, rank, Info.MIN_PLIES)
        return None if plies == UNLIMITED else plies

    @property
    def ranking(self) -> list[RankedMove]:
        """The moves ranked by the last or the running search."""
        ranking = []
        with self._lock:
            for rank in itertools.count():
                try:
                    ranking.append(read_ranked_move(self, rank))
                except StateError:
                    break
        return ranking

    @property
    def statistics(self) -> Statistics:
        """Of the last or the running search."""
        with self._lock:
            keys = Info.DEPTH, Info.NODES, Info.TIME_MS
            return Statistics(*(_native.engine_info(self, 0, key) for key in keys))

    @contextmanager
    def _without_time_limit(self) -> Iterator[None]:
        """A review goes by its nodes, and the time would only leave it unfinished."""
        with self._lock:
            time_ms, self.time_ms = self.time_ms, None
            try:
                yield
            finally:
                self.time_ms = time_ms

    def _resumed_puzzle(self, found: int) -> Game | None:
        puzzle, settings, plies = self._puzzle
        if puzzle:
            return puzzle.copy()
        return self.make_puzzle(settings, plies) if found else None  # which only hands it over


@contextmanager
def _unless_no_threat() -> Iterator[None]:
    """Passes over the library's StateError, but not one that `on_progress` brought about."""
    try:
        yield
    except StateError as error:
        if str(error) != _native.strerror(ErrorCode.STATE):
            raise


_READERS: dict[str, Callable[[Engine, int], object]] = {
    "analyze": read_ranking,
    "check_answer": read_answer,
    "defences": read_ranking,
    "judge": read_judgement,
    "make_puzzle": Engine._resumed_puzzle,
    "review": read_review,
    "solve": lambda _, outcome: Outcome(outcome),
}
