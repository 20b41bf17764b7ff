"""Two seats play one game, under an opening rule and a clock."""

import operator
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from . import _native
from ._copying import Copyable
from .constants import (
    UNLIMITED,
    Answer,
    Ending,
    Mark,
    MatchInfo,
    OpeningRule,
    Outcome,
    Request,
    Step,
)
from .errors import ArgumentError, Error, FinishedError, ParseError, StateError, UnsupportedError
from .game import Game, copy_out
from .opening import AnyAction, Opening, rule_number

_MatchT = TypeVar("_MatchT", bound="Match")
_CLOCK_KEYS = MatchInfo.GAME_MS, MatchInfo.INCREMENT_MS, MatchInfo.MOVE_MS


@dataclass(frozen=True)
class Clock:
    """The time for each seat's whole game, what it gains after a turn, and the most for one turn.

    None is no limit.
    """

    game_ms: int | None = None
    increment_ms: int = 0
    move_ms: int | None = None

    @staticmethod
    def parse(name: str) -> "Clock":
        """Reads "15" (minutes), "10+5" (and seconds of increment), "30/move" or "none"."""
        try:
            return clock_from(*(_native.match_parse_clock(name, key) for key in _CLOCK_KEYS))
        except ParseError:
            raise ParseError(f"{name!r} is no clock such as '15', '10+5' or '30/move'") from None

    def __str__(self) -> str:
        return _native.match_clock_name(*times_of(self))


def limit(milliseconds: int) -> int | None:
    return None if milliseconds == UNLIMITED else milliseconds


def clock_from(game_ms: int, increment_ms: int, move_ms: int) -> Clock:
    return Clock(limit(game_ms), increment_ms, limit(move_ms))


def times_of(clock: Clock | str | None) -> tuple[int, int, int]:
    """A clock as the library takes it."""
    if clock is None:
        return UNLIMITED, 0, UNLIMITED
    if not isinstance(clock, Clock):
        clock = Clock.parse(clock)
    game_ms, move_ms = (UNLIMITED if ms is None else ms for ms in (clock.game_ms, clock.move_ms))
    return game_ms, clock.increment_ms, move_ms


def elapsed(milliseconds: int) -> int:
    """A time that has passed, as the library takes it. No clock is as long as UNLIMITED."""
    if operator.index(milliseconds) < 0:
        raise ArgumentError(f"the time passed must be 0 or more, not {milliseconds}")
    return min(milliseconds, UNLIMITED)


@contextmanager
def _explaining(cause: str) -> Iterator[None]:
    """Gives its cause to a StateError, of which the library says only "not possible now"."""
    try:
        yield
    except StateError:
        raise StateError(cause) from None


class Match(Copyable, _native.Match):
    """A match that goes on from `game`, or under an opening rule begins on its empty board.

    Seat 0 begins and seat 1 answers; a swap changes which mark each holds. An action is a step of
    the opening or, after that, a move. The match reads no clock: `pass_time` tells it the time.
    """

    _assign = staticmethod(_native.match_copy)

    def __init__(
        self,
        game: Game | None = None,
        opening: OpeningRule | str = OpeningRule.NONE,
        clock: Clock | str | None = None,
    ) -> None:
        game = Game() if game is None else game
        try:
            _native.match_start(self, game, rule_number(opening), *times_of(clock))
        except UnsupportedError:
            raise UnsupportedError(f"no opening rule {opening!r} for {game!r}") from None

    @classmethod
    def parse(cls: type[_MatchT], text: str) -> _MatchT:
        """The match that `to_text` wrote, in this release or an earlier one."""
        match = cls.__new__(cls)
        try:
            _native.match_read(match, text)
        except ParseError:
            raise ParseError(f"{text[:40]!r} is not the text of a match, or is damaged") from None
        return match

    def to_text(self) -> str:
        """All of the match, as one line of ASCII."""
        return _native.match_write(self)

    def act(self, seat: int, action: AnyAction) -> None:
        """Takes an action for a seat, or raises the error that says why not."""
        try:
            _native.match_act(self, seat, self._number(action))
        except Error as error:
            raise type(error)(f"seat {seat} cannot take {action!r}: {error}") from None

    def action_error(self, seat: int, action: AnyAction) -> Error | None:
        """Why `act` would be refused, or None."""
        try:
            _native.match_action_error(self, seat, self._number(action))
        except Error as error:
            return error
        return None

    def pass_time(self, elapsed_ms: int) -> None:
        """Charges time to the actor, who loses if none is left. Call it before each action."""
        _native.match_pass_time(self, elapsed(elapsed_ms))

    def resign(self, seat: int) -> None:
        _native.match_resign(self, seat)

    def take_back(self, seat: int) -> None:
        """Withdraws a seat's last action and all that followed, and turns the clocks back."""
        with _explaining(f"seat {seat} has nothing to take back"):
            _native.match_take_back(self, seat)

    def undo(self) -> None:
        """Withdraws the last action or, after an ending that no move brought about, only that."""
        with _explaining("there is nothing to take back"):
            _native.match_undo(self)

    def ask(self, seat: int, request: Request) -> None:
        """Asks the other seat for a draw or a takeback. The next action lets the request lapse."""
        is_open = self.request(0) or self.request(1)
        cause = "a request is open" if is_open else f"seat {seat} has nothing to take back"
        with _explaining(cause):
            _native.match_ask(self, seat, request)

    def answer(self, seat: int, answer: Answer) -> None:
        """Accepts the other seat's request, which carries it out, or declines it."""
        with _explaining(f"seat {seat} has no request to answer"):
            _native.match_answer(self, seat, answer)

    @property
    def actor(self) -> int | None:
        """The seat that is to act; None after the end."""
        try:
            return _native.match_actor(self)
        except FinishedError:
            return None

    @property
    def legal_actions(self) -> list[int]:
        """In ascending order; none after the end."""
        return _native.match_legal_actions(self)

    @property
    def history(self) -> list[int]:
        """The opening's actions, and then the moves."""
        return _native.match_history(self)

    @property
    def step(self) -> Step:
        """The opening's; `Step.OVER` after it."""
        return Step(_native.match_info(self, 0, MatchInfo.STEP))

    @property
    def is_finished(self) -> bool:
        return _native.match_info(self, 0, MatchInfo.ENDING) != 0

    @property
    def ending(self) -> Ending | None:
        ending = _native.match_info(self, 0, MatchInfo.ENDING)
        return Ending(ending) if ending else None

    @property
    def opening_rule(self) -> OpeningRule:
        return OpeningRule(_native.match_info(self, 0, MatchInfo.OPENING))

    @property
    def clock(self) -> Clock:
        return clock_from(*(_native.match_info(self, 0, key) for key in _CLOCK_KEYS))

    def set_clock(self, clock: Clock | str | None) -> None:
        """Puts the match under another clock, and gives both seats their whole time."""
        _native.match_set_clock(self, *times_of(clock))

    def mark(self, seat: int) -> Mark:
        """The mark that a seat holds now."""
        return Mark(_native.match_info(self, seat, MatchInfo.MARK))

    def outcome(self, seat: int) -> Outcome:
        """UNKNOWN until the end."""
        return Outcome(_native.match_info(self, seat, MatchInfo.OUTCOME))

    def time_left_ms(self, seat: int) -> int | None:
        """On a seat's game clock; None without one."""
        return limit(_native.match_info(self, seat, MatchInfo.TIME_LEFT_MS))

    def turn_left_ms(self, seat: int) -> int | None:
        """Before a seat loses on time, in this turn or its next; None if it cannot."""
        return limit(_native.match_info(self, seat, MatchInfo.TURN_LEFT_MS))

    def request(self, seat: int) -> Request | None:
        """The one to which a seat awaits an answer."""
        request = _native.match_info(self, seat, MatchInfo.REQUEST)
        return Request(request) if request else None

    def takeback_length(self, seat: int) -> int:
        """How many actions `take_back` would withdraw; 0 if the seat has not acted."""
        return _native.match_info(self, seat, MatchInfo.TAKEBACK)

    def copy_game(self) -> Game:
        """A new game as this one stands, whose first moves are the opening's stones."""
        return copy_out(_native.match_copy_game, self)

    def copy_opening(self) -> Opening:
        """A new opening as this one stands. It has the offers, and describes the step."""
        opening = Opening.__new__(Opening)
        _native.match_copy_opening(self, opening)
        return opening

    def parse_action(self, name: str) -> int:
        return _native.match_parse_action(self, name)

    def action_name(self, action: AnyAction) -> str:
        return _native.match_action_name(self, self._number(action))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Match):
            return NotImplemented
        return self.to_text() == other.to_text()

    def __getstate__(self) -> tuple[str, dict[str, Any]]:
        return self.to_text(), vars(self)

    def __setstate__(self, state: tuple[str, dict[str, Any]]) -> None:
        _native.match_read(self, state[0])
        vars(self).update(state[1])

    def __repr__(self) -> str:
        return f"{type(self).__name__}.parse({self.to_text()!r})"

    def _number(self, action: AnyAction) -> int:
        if isinstance(action, tuple):
            return self.copy_game().cell(*action)
        return self.parse_action(action) if isinstance(action, str) else operator.index(action)
