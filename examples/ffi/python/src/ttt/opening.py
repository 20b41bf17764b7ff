"""The rules by which tournaments even out the first moves."""

import operator
from typing import TypeAlias

from . import _native
from ._copying import Copyable
from .constants import Mark, OpeningInfo, OpeningRule, Step
from .errors import Error, StateError, UnsupportedError
from .game import Game, GameCopy, Move, copy_out

AnyAction: TypeAlias = Move
"""A `Move`, an `Action`, `Action.DECLARE + n`, or the name of one: "h8", "swap", "5"."""


def rule_number(rule: OpeningRule | str) -> int:
    return _native.opening_parse_rule(rule) if isinstance(rule, str) else rule


class Opening(Copyable, _native.Opening):
    """An opening under `rule`, for the board and the rules of `settings`.

    Seat 0 begins as X. Once `step` is `Step.OVER`, play goes on in `copy_game()`. A `Match` does
    that handover itself.

    >>> opening = Opening(Game(15), "swap2")
    >>> for action in "h8 i9 j6 swap".split():
    ...     opening.act(action)
    >>> print(opening.mark(0), opening.game.turn)
    O O
    """

    _assign = staticmethod(_native.opening_copy)

    def __init__(self, settings: Game, rule: OpeningRule | str) -> None:
        try:
            _native.opening_start(self, settings, rule_number(rule))
        except UnsupportedError:
            raise UnsupportedError(f"no opening rule {rule!r} for {settings!r}") from None

    def act(self, action: AnyAction) -> None:
        """Takes the actor's action, or raises the error that says why not."""
        try:
            _native.opening_act(self, self._number(action))
        except Error as error:
            raise type(error)(f"cannot take {action!r}: {error}") from None

    def action_error(self, action: AnyAction) -> Error | None:
        """Why `action` would be refused, or None if it is legal."""
        try:
            _native.opening_action_error(self, self._number(action))
        except Error as error:
            return error
        return None

    def undo(self) -> None:
        try:
            _native.opening_undo(self)
        except StateError:
            raise StateError("there is no action to take back") from None

    @property
    def actor(self) -> int:
        """The seat that is to act or, once it is over, to make the first ordinary move."""
        return _native.opening_actor(self)

    def mark(self, seat: int) -> Mark:
        """The mark that seat 0 or 1 holds now."""
        return Mark(_native.opening_mark(self, seat))

    @property
    def rule(self) -> OpeningRule:
        return OpeningRule(_native.opening_info(self, OpeningInfo.RULE))

    @property
    def rule_name(self) -> str:
        return _native.opening_rule_name(self.rule)

    @property
    def step(self) -> Step:
        return Step(_native.opening_info(self, OpeningInfo.STEP))

    @property
    def due(self) -> int:
        """The actions left in this step."""
        return _native.opening_info(self, OpeningInfo.DUE)

    @property
    def legal_actions(self) -> list[int]:
        """In ascending order; none once it is over."""
        return _native.opening_legal_actions(self)

    @property
    def history(self) -> list[int]:
        return _native.opening_history(self)

    @property
    def offers(self) -> list[int]:
        """The fifth moves offered so far."""
        return _native.opening_offers(self)

    @property
    def game(self) -> Game:
        """A copy of the game, to look at."""
        return copy_out(_native.opening_copy_game, self, GameCopy)

    def copy_game(self) -> Game:
        """A new game, with the stones so far as its moves."""
        return copy_out(_native.opening_copy_game, self)

    def describe(self) -> str:
        """What the actor may do: "keep White or swap to Black"."""
        return _native.opening_describe(self)

    def parse_action(self, name: str) -> int:
        return _native.opening_parse_action(self, name)

    def action_name(self, action: AnyAction) -> str:
        return _native.opening_action_name(self, self._number(action))

    def __getstate__(self) -> tuple[Game, OpeningRule, list[int]]:
        return self.copy_game(), self.rule, self.history

    def __setstate__(self, state: tuple[Game, OpeningRule, list[int]]) -> None:
        settings, rule, history = state
        _native.opening_start(self, settings, rule)
        for action in history:
            self.act(action)

    def __repr__(self) -> str:
        actions = "".join(f" {self.action_name(action)}" for action in self.history)
        return f"<Opening {self.rule_name}{actions}>"

    def _number(self, action: AnyAction) -> int:
        if isinstance(action, tuple):
            return self.copy_game().cell(*action)
        return self.parse_action(action) if isinstance(action, str) else operator.index(action)
