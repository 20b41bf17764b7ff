"""A record's positions, and what was played in them."""

import random
from dataclasses import dataclass
from functools import partial

from . import _native
from .constants import NO_NODE, BookInfo, Mark, Outcome
from .errors import ParseError, StateError
from .game import Game, Move, require_game
from .record import Record


@dataclass(frozen=True)
class BookEntry:
    """What a book has on a move, or on a whole position, for the side to move."""

    cell: int | None
    """None for the position."""
    games: int
    """Each line of a tree counts, also one without a result."""
    wins: int
    draws: int
    losses: int
    score: int | None
    """The stored score, from 0 (lost) to 1000 (won), if there is one."""
    outcome: Outcome
    """Known if that score is proven."""
    is_good: bool
    """Whether the move is marked as good, or has RenLib's mark."""
    is_bad: bool
    """Whether it is marked as bad or doubtful."""


class Book(_native.Book):
    """An index that finds a record's positions however they are turned, in any order of moves.

    `settings` supplies what the record leaves open, as a move list does its board. A game that
    cannot be replayed is passed over. The others are taken if each word of `player` is in the name
    of `mark`, or of either side, and the date lies from `since` to `until`: "2019", "2019-05-17".
    With a `node`, only the games through it are taken.

    A book does not see later edits. `add` a new branch, and after any other edit make a new book.
    """

    def __init__(
        self,
        record: Record,
        settings: Game | None = None,
        *,
        node: int | None = None,
        player: str | None = None,
        mark: Mark | None = None,
        since: str | None = None,
        until: str | None = None,
    ) -> None:
        settings = Game() if settings is None else settings
        require_game(settings)
        try:
            _native.book_filter(self, player, 0 if mark is None else mark, since, until)
        except ParseError:
            dates = f"since={since!r}, until={until!r}"
            raise ParseError(f"{dates}: a date is like 2019, 2019-05 or 2019-05-17") from None
        self._record, self._settings = record, settings.copy()
        self._length = 0
        self.add(NO_NODE if node is None else node)

    def add(self, node: int) -> int:
        """Takes the games through a node that is new in the record, and returns how many."""
        count = _native.book_add(self, self._record, node, self._settings)
        self._length += count
        return count

    def moves(self, game: Game) -> list[BookEntry]:
        """The most played first. Moves that are alike in a symmetric position count as one."""
        return [self.entry(game, cell) for cell in _native.book_moves(self, game)]

    def entry(self, game: Game, move: Move | None = None) -> BookEntry:
        """That of any move, or else of the position. What the book lacks has 0 games."""
        cell = _cell(game, move)
        info = partial(_native.book_info, self, game, cell)
        try:
            score = info(BookInfo.SCORE)
        except StateError:
            score = None
        return BookEntry(
            cell=None if move is None else cell,
            games=info(BookInfo.GAMES),
            wins=info(BookInfo.WINS),
            draws=info(BookInfo.DRAWS),
            losses=info(BookInfo.LOSSES),
            score=score,
            outcome=Outcome(info(BookInfo.OUTCOME)),
            is_good=bool(info(BookInfo.GOOD)),
            is_bad=bool(info(BookInfo.BAD)),
        )

    def nodes(self, game: Game) -> list[tuple[int, int]]:
        """Each node with the position, and the symmetry that takes its cells to the game's."""
        return _native.book_nodes(self, game)

    def transposition(self, node: int, game: Game) -> tuple[int, int] | None:
        """The node and the symmetry where `game`, a new move on from `node`, joins another line."""
        try:
            return _native.book_transposition(self, self._record, node, game)
        except StateError:
            return None

    def games(self, game: Game | None = None, move: Move | None = None) -> list[int]:
        """The last node of each game in the book, or with a position, or with a move there."""
        cell = BookInfo.ANY_MOVE if game is None and move is None else _cell(game, move)
        return _native.book_games(self, game, cell)

    def choose(self, game: Game, rng: random.Random | None = None) -> int | None:
        """A legal move by its marks, scores and results; None if none is worth playing.

        Open choices are drawn from `rng`, or else from the random module.
        """
        if not isinstance(rng, random.Random | None):
            raise TypeError(f"expected a random.Random, not {type(rng).__name__}")
        draw = rng.getrandbits if rng else random.getrandbits
        return _native.book_choose(self, game, draw(32))

    def __len__(self) -> int:
        return self._length

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {len(self)} game{'' if len(self) == 1 else 's'}>"


def _cell(game: Game | None, move: Move | None) -> int:
    require_game(game)
    if game is None or move is None:
        return BookInfo.ANY_MOVE
    return game.image(0, move)  # refuses -1, which the library would take for any move
