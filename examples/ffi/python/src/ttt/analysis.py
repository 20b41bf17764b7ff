"""What searches find, and how it is read out of an engine."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from . import _native
from .constants import (
    JUDGED_MOVE,
    MAX_HISTORY,
    WHOLE_GAME,
    Decision,
    Flaw,
    Info,
    Outcome,
    PuzzleVerdict,
    ReviewInfo,
    Threat,
    Verdict,
)
from .errors import StateError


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


@dataclass(frozen=True, kw_only=True)
class _Reasons:
    flaws: frozenset[Flaw] = frozenset()
    """All that is wrong with the move."""
    threat: Threat = Threat.NONE
    """What it let the opponent make,"""
    threat_cell: int | None = None
    """and where."""
    text: str = ""
    """The verdict and its reasons, in English."""


@dataclass(frozen=True)
class Judgement(_Reasons):
    """A move's grade, beside the best move."""

    verdict: Verdict
    flaw: Flaw
    """The worst of `flaws`, other than an ignored threat."""
    best: RankedMove
    played: RankedMove

    @property
    def is_proven(self) -> bool:
        """Otherwise the verdict is an estimate."""
        return Outcome.UNKNOWN not in (self.best.outcome, self.played.outcome)


@dataclass(frozen=True)
class ReviewedMove(_Reasons):
    """The same for one move of a game."""

    number: int
    """From 1."""
    verdict: Verdict
    best: RankedMove
    played: RankedMove
    puzzle_plies: int
    """Those of a short forced win that it missed, or 0."""

    @property
    def is_proven(self) -> bool:
        return Outcome.UNKNOWN not in (self.best.outcome, self.played.outcome)


@dataclass(frozen=True)
class Review:
    """The grades of a whole game."""

    moves: tuple[ReviewedMove, ...]
    """Those that are graded, in order."""
    decision: Decision
    deciding: int | None
    """The number of the move that lost the game."""
    text: str
    """What decided it, in English."""
    progress: float
    """From 0 to 1."""

    @property
    def is_done(self) -> bool:
        return self.progress == 1


@dataclass(frozen=True)
class CheckedAnswer:
    """What an answer to a puzzle is worth. While that is UNKNOWN, `Engine.resume` searches on."""

    verdict: PuzzleVerdict
    played: RankedMove

    @property
    def reply(self) -> int | None:
        """The opponent's best; None if the move ends the game."""
        return next(iter(self.played.variation[1:]), None)


def read_ranked_move(engine: _native.Engine, rank: int) -> RankedMove:
    keys = Info.CELL, Info.OUTCOME, Info.PLIES, Info.SCORE
    cell, outcome, plies, score = (_native.engine_info(engine, rank, key) for key in keys)
    variation = _native.engine_variation(engine, rank)
    return RankedMove(cell, Outcome(outcome), plies, score, tuple(variation))


def read_ranking(engine: _native.Engine, count: int) -> list[RankedMove]:
    return [read_ranked_move(engine, rank) for rank in range(count)]


def read_judgement(engine: _native.Engine, verdict: int) -> Judgement:
    info = partial(_native.engine_info, engine, 0)
    reasons = _reasons(info, Info, _describe(engine, JUDGED_MOVE))
    best, played = read_ranking(engine, 2)
    return Judgement(Verdict(verdict), Flaw(info(Info.FLAW)), best, played, **reasons)


def read_answer(engine: _native.Engine, verdict: int) -> CheckedAnswer:
    return CheckedAnswer(PuzzleVerdict(verdict), read_ranked_move(engine, 0))


def read_review(engine: _native.Engine, length: int = MAX_HISTORY) -> Review:
    info = partial(_native.engine_review_info, engine, 1, 0)
    progress, decision = info(ReviewInfo.PROGRESS) / 1000, Decision(info(ReviewInfo.DECISION))
    moves = []
    for number in range(1, length + 1):
        with suppress(StateError):  # not graded
            moves.append(_reviewed_move(engine, number))
    deciding, text = info(ReviewInfo.DECIDING_MOVE) or None, _describe(engine, WHOLE_GAME)
    return Review(tuple(moves), decision, deciding, text, progress)


def _reviewed_move(engine: _native.Engine, number: int) -> ReviewedMove:
    def ranked(rank: int) -> RankedMove:
        keys = ReviewInfo.CELL, ReviewInfo.OUTCOME, ReviewInfo.PLIES, ReviewInfo.SCORE
        cell, outcome, plies, score = (
            _native.engine_review_info(engine, number, rank, key) for key in keys
        )
        variation = _native.engine_review_variation(engine, number, rank)
        return RankedMove(cell, Outcome(outcome), plies, score, tuple(variation))

    info = partial(_native.engine_review_info, engine, number, 0)
    verdict, plies = Verdict(info(ReviewInfo.VERDICT)), info(ReviewInfo.PUZZLE_PLIES)
    reasons = _reasons(info, ReviewInfo, _describe(engine, number))
    return ReviewedMove(number, verdict, ranked(0), ranked(1), plies, **reasons)


def _reasons(
    info: Callable[[int], int], keys: type[Info] | type[ReviewInfo], text: str
) -> dict[str, Any]:
    flaws, threat = _flaws(info(keys.FLAWS)), Threat(info(keys.THREAT))
    cell = info(keys.THREAT_CELL) if threat else None
    return {"flaws": flaws, "threat": threat, "threat_cell": cell, "text": text}


@cache
def _flaws(bits: int) -> frozenset[Flaw]:
    return frozenset(flaw for flaw in Flaw if flaw and bits >> flaw & 1)


def _describe(engine: _native.Engine, move: int) -> str:
    with suppress(StateError):  # there is no verdict yet
        return _native.engine_describe_verdict(engine, move)
    return ""
