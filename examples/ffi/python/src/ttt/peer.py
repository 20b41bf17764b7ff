"""Network play without sockets."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

from . import _native
from .constants import (
    UNLIMITED,
    Answer,
    Event,
    Mark,
    OpeningRule,
    PeerInfo,
    PeerState,
    Reason,
    Request,
    Rule,
)
from .game import Game, copy_out
from .match import Clock, Match, clock_from, elapsed, limit, times_of
from .opening import AnyAction, Opening, rule_number

_PeerT = TypeVar("_PeerT", bound="Peer")


@dataclass(frozen=True)
class Offer:
    """A game that one side has offered."""

    settings: Game
    my_mark: Mark
    """The one that this side would begin with."""
    opening: OpeningRule
    clock: Clock


class Peer(_native.Peer):
    """One end of a connection. The application moves the bytes and keeps the time-outs.

    `dialed` is true on the side that connected. It greets with `name`, and speaks the protocol up
    to `version`. Version 1 has no names, gravity, opening rules, clocks or requests,
    and only version 3 has the variants.
    """

    def __new__(cls: type[_PeerT], dialed: bool, *_: object, **__: object) -> _PeerT:
        return super().__new__(cls, bool(dialed))

    def __init__(self, dialed: bool, name: str | None = None, *, version: int = 3) -> None:
        if version != 1 or name is not None:
            _native.peer_introduce(self, version, name)

    def receive(self, data: bytes) -> int:
        """Takes bytes that arrived, and returns how many. Bad input closes the peer.

        If it takes fewer than all, `drain` it, take its `events` and pass the rest again.
        """
        return _native.peer_receive(self, bytes(memoryview(data)))

    def drain(self) -> bytes:
        """Hands over all the bytes that wait to be sent."""
        return b"".join(iter(lambda: _native.peer_drain(self), b""))

    def events(self) -> Iterator[Event]:
        """Takes the waiting events, oldest first. This side's calls raise them too."""
        while event := _native.peer_next_event(self):
            yield Event(event)

    def offer(
        self,
        settings: Game,
        my_mark: Mark = Mark.X,
        opening: OpeningRule | str = OpeningRule.NONE,
        clock: Clock | str | None = None,
    ) -> None:
        """Offers a game or a rematch on the board of `settings`. X begins."""
        _native.peer_offer_match(self, settings, my_mark, rule_number(opening), *times_of(clock))

    def answer(self, answer: Answer) -> None:
        """Answers the other side's offer or request."""
        _native.peer_answer(self, answer)

    def move(self, action: AnyAction) -> None:
        """Plays this side's move, or takes its action of the opening."""
        _native.peer_move(self, self._number(action))

    def pass_time(self, elapsed_ms: int) -> None:
        """Has the peer keep the clocks. Call it before each `receive` and `move`."""
        _native.peer_pass_time(self, elapsed(elapsed_ms))

    def act(self, action: AnyAction, left_ms: int | None = None) -> None:
        """As `move`, for an application that keeps its own clock and tells what that shows."""
        _native.peer_act(self, self._number(action), UNLIMITED if left_ms is None else left_ms)

    def lose_on_time(self) -> None:
        """For such an application, when its clock has run out."""
        _native.peer_lose_on_time(self)

    def resign(self) -> None:
        """The game ends when the other side acknowledges."""
        _native.peer_resign(self)

    def ask(self, request: Request) -> None:
        _native.peer_ask(self, request)

    def ping(self) -> None:
        """Has the other side send a line, which shows that it is there."""
        _native.peer_ping(self)

    def close(self, reason: Reason = Reason.QUIT) -> None:
        """Ends the connection. Unless the reason is LOST, a farewell waits to be drained."""
        _native.peer_close(self, reason)

    @property
    def state(self) -> PeerState:
        return PeerState(_native.peer_info(self, PeerInfo.STATE))

    @property
    def version(self) -> int | None:
        """The one that both sides speak; None until the other has greeted."""
        return _native.peer_info(self, PeerInfo.VERSION) or None

    @property
    def their_name(self) -> str | None:
        return _native.peer_name(self) or None

    @property
    def open_offer(self) -> Offer | None:
        """Either side's offer that awaits an answer."""
        if self.state not in (PeerState.OFFERING, PeerState.OFFERED):
            return None
        size = self._info(PeerInfo.OFFER_WIDTH, PeerInfo.OFFER_HEIGHT, PeerInfo.OFFER_K)
        rules, mark = self._info(PeerInfo.OFFER_RULES, PeerInfo.OFFER_MY_MARK)
        times = self._info(PeerInfo.GAME_MS, PeerInfo.INCREMENT_MS, PeerInfo.MOVE_MS)
        opening = OpeningRule(_native.peer_info(self, PeerInfo.OPENING))
        settings = Game(size[0], size[1], size[2], Rule(rules))
        return Offer(settings, Mark(mark), opening, clock_from(*times))

    @property
    def my_mark(self) -> Mark | None:
        """In the present or the last game."""
        mark = _native.peer_info(self, PeerInfo.MY_MARK)
        return Mark(mark) if mark else None

    @property
    def my_seat(self) -> int:
        """This side's seat in `copy_match()`."""
        return _native.peer_info(self, PeerInfo.MY_SEAT)

    @property
    def their_time_ms(self) -> int | None:
        """On the other side's clock, as it last told."""
        return limit(_native.peer_info(self, PeerInfo.THEIR_TIME_MS))

    @property
    def request(self) -> Request | None:
        """Either side's request that awaits an answer."""
        request = _native.peer_info(self, PeerInfo.REQUEST)
        return Request(request) if request else None

    @property
    def request_is_mine(self) -> bool:
        return bool(_native.peer_info(self, PeerInfo.REQUEST_MINE))

    @property
    def reason(self) -> Reason | None:
        """For the decline or the close whose event was just taken."""
        reason = _native.peer_info(self, PeerInfo.REASON)
        return Reason(reason) if reason else None

    @property
    def reason_is_mine(self) -> bool:
        return bool(_native.peer_info(self, PeerInfo.REASON_MINE))

    def copy_match(self) -> Match:
        """A new match, as the present or the last one stands."""
        match = Match.__new__(Match)
        _native.peer_copy_match(self, match)
        return match

    def copy_game(self) -> Game:
        """Likewise its game; before the first, tic-tac-toe."""
        game = copy_out(_native.peer_copy_game, self)
        return game if _native.game_is_started(game) else Game()

    def copy_opening(self) -> Opening:
        """Likewise its opening."""
        opening = Opening.__new__(Opening)
        _native.peer_copy_opening(self, opening)
        return opening

    def _info(self, *keys: PeerInfo) -> list[int]:
        return [_native.peer_info(self, key) for key in keys]

    def _number(self, action: AnyAction) -> int:
        return self.copy_match()._number(action)
