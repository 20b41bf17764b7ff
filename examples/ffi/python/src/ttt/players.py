"""Names, marks, who opens and who is next, for any number of players."""

from . import _native
from .constants import Mark
from .errors import StateError


class Players(_native.Players):
    """A list of players, empty at first. A player is an index, from 0."""

    def __init__(self) -> None:
        pass  # the base type would take any arguments

    def add(self, name: str | None = None, mark: Mark | None = None) -> int:
        """Adds a player, "anonymous" without a name. Players may share a mark."""
        return _native.players_add(self, name, 0 if mark is None else mark)

    def start(self, seed: int | None = None) -> int:
        """Starts a round, and returns its opener: the one after the last, or the seed's choice."""
        if seed is None:
            return _native.players_start(self)
        return _native.players_start_random(self, seed)

    def advance(self) -> int:
        """Hands the turn on, and returns whose it is."""
        return _native.players_advance(self)

    @property
    def current(self) -> int:
        """Whose turn it is."""
        return _native.players_current(self)

    def find(self, mark: Mark) -> int | None:
        """The first player with a mark."""
        try:
            return _native.players_find(self, mark)
        except StateError:
            return None

    def name(self, player: int) -> str:
        return _native.players_name(self, player)

    def set_name(self, player: int, name: str | None) -> None:
        _native.players_set_name(self, player, name)

    def mark(self, player: int) -> Mark | None:
        mark = _native.players_mark(self, player)
        return Mark(mark) if mark else None

    def set_mark(self, player: int, mark: Mark | None) -> None:
        _native.players_set_mark(self, player, 0 if mark is None else mark)

    def __len__(self) -> int:
        return _native.players_count(self)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {[self.name(player) for player in range(len(self))]}>"
