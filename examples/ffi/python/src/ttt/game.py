"""A game: its rules, board, turn, history and result."""

import itertools
import operator
import warnings
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Protocol, SupportsIndex, TypeAlias, TypeVar, cast

from . import _native
from ._copying import Copyable
from .constants import (
    DIAGRAM_COORDINATES,
    DIAGRAM_LAST_MOVE,
    DIAGRAM_NUMBERS,
    Ending,
    Mark,
    Rule,
    SmallBoard,
    Threat,
)
from .errors import (
    ArgumentError,
    Error,
    IllegalMoveError,
    OccupiedError,
    ParseError,
    StateError,
    UnsupportedError,
)

Move: TypeAlias = SupportsIndex | str | tuple[int, int]
"""A cell's number, its name ("b2", "pass"), or its (row, column) from the top left."""

_Squares: TypeAlias = Iterable[SupportsIndex | None]
_MARKS = (None, Mark.X, Mark.O)
_THREATS = tuple(Threat)
_SMALL_BOARDS = SmallBoard.OPEN, Mark.X, Mark.O, SmallBoard.DRAWN, SmallBoard.PLAYABLE  # by number
_Value = TypeVar("_Value", covariant=True)


class _Getter(Protocol[_Value]):
    def __get__(self, game: object, owner: type) -> _Value: ...


def _getter(function: Callable[[Any], _Value], doc: str) -> _Getter[_Value]:
    """A property that runs no Python, for those that a playout reads at each move."""
    return cast(_Getter[_Value], property(function, doc=doc))


class Game(Copyable, _native.Game):
    """A game that is ready to play. `Game()` is tic-tac-toe and `Game(15)` is gomoku.

    The board is square unless `height` is given, and `k` defaults to 5, or 4 under gravity, or the
    shorter side if that is less. `Game(rules=Rule.ULTIMATE)` is 9x9 with k = 3. Cells count from 0,
    row by row from the top left.
    """

    _assign = staticmethod(_native.game_copy)

    def __init__(
        self,
        width: int | None = None,
        height: int | None = None,
        k: int | None = None,
        rules: Rule = Rule.FREESTYLE,
        *,
        first: Mark = Mark.X,
    ) -> None:
        if width is None:
            width = 9 if operator.index(rules) & Rule.ULTIMATE.value else 3
        height = width if height is None else height
        try:
            if k is None:
                k = min(width, height, _native.default_k(width, height, rules))
            _native.game_configure(self, width, height, k, rules)
        except Error as error:
            raise type(error)(f"{width}x{height}, k={k}, {rules!r}: {error}") from None
        _native.game_start(self, first)

    def start(self, first: Mark = Mark.X) -> None:
        """Starts again on an empty board."""
        _native.game_start(self, first)

    def start_from(
        self,
        marks: _Squares | Iterable[_Squares],
        turn: Mark,
        *,
        ages: _Squares | Iterable[_Squares] | None = None,
        board: int | None = None,
    ) -> None:
        """Starts again from a position: X, O, and None or 0 for each cell, flat or in rows.

        Under vanishing, `ages` are as the attribute has them; by default the marks on lower cells
        are the older. In Ultimate, `board` is the small board to play in; by default any.
        """
        numbers = self._squares(marks, "marks")
        if not set(numbers) <= {0, *Mark}:
            raise ArgumentError("each mark must be X, O, None or 0")
        ranks = [] if ages is None else self._squares(ages, "ages")
        if not all(0 <= age <= 255 for age in ranks):
            raise ArgumentError("each age must be from 0 to 255")
        board = -1 if board is None else board
        _native.game_start_with(self, bytes(numbers), bytes(ranks), turn, board)

    def move(self, move: Move) -> None:
        """Plays for the side to move, or raises the `IllegalMoveError` that says why not."""
        try:
            _native.game_move(self, move if type(move) is int else self._number(move))
        except Error as error:
            raise type(error)(f"cannot play {move!r}: {error}") from None

    def move_error(self, move: Move) -> Error | None:
        """Why `move` would be refused, or None if it is legal."""
        try:
            _native.game_move_error(self, self._number(move))
        except (IllegalMoveError, ParseError, UnsupportedError) as error:
            return error
        return None

    def is_legal(self, move: Move) -> bool:
        return self.move_error(move) is None

    def undo(self) -> None:
        """Takes back the last move or, after `end`, only the ending."""
        try:
            _native.game_undo(self)
        except StateError:
            raise StateError("there is no move to take back") from None

    def end(self, winner: Mark | None, ending: Ending) -> None:
        """Ends by resignation, timeout, forfeit or agreement. Only agreement can be a draw."""
        _native.game_end(self, winner or 0, ending)

    is_finished = _getter(_native.game_is_finished, "Whether the game is over.")

    @property
    def turn(self) -> Mark | None:
        """The side to move; None after the end."""
        return _MARKS[_native.game_turn(self)]

    @property
    def winner(self) -> Mark | None:
        """None for a draw, or while play goes on."""
        return _MARKS[_native.game_winner(self)]

    @property
    def ending(self) -> Ending | None:
        ending = _native.game_ending(self)
        return Ending(ending) if ending else None

    @property
    def winning_lines(self) -> list[list[int]]:
        """The cells of each line on the board. One move can make several."""
        lines = (_native.game_winning_line(self, index) for index in itertools.count())
        return list(itertools.takewhile(bool, lines))

    legal_moves = _getter(
        _native.game_legal_moves, "In ascending order. `PASS` is listed only when no cell is legal."
    )
    history = _getter(_native.game_history, "The moves since the start or the set-up.")
    last_move = _getter(_native.game_last_move, "None before the first.")

    @property
    def opening_name(self) -> str | None:
        """Which of renju's 26 openings it began with, such as "D4 Kagetsu"."""
        return _native.game_opening_name(self) or None

    marks = _getter(
        _native.game_marks, "A byte for each cell: 0, X or O. It is hashable, so can key a table."
    )

    @property
    def width(self) -> int:
        return _native.game_width(self)

    @property
    def height(self) -> int:
        return _native.game_height(self)

    @property
    def k(self) -> int:
        return _native.game_k(self)

    @property
    def rules(self) -> Rule:
        return Rule(_native.game_rules(self))

    def threats(self, mark: Mark) -> list[Threat]:
        """For each cell, the most that a stone of `mark` would make there, whoever is to move."""
        try:
            return _native.look_up(_THREATS, _native.game_threats(self, mark))
        except UnsupportedError:
            raise UnsupportedError(f"{self!r} has no threats") from None

    @property
    def ages(self) -> bytes:
        """Under vanishing, a byte for each cell: 1 for a side's newest mark, then 2 ...; or 0."""
        try:
            return _native.game_ages(self)
        except UnsupportedError:
            raise UnsupportedError("marks age only under vanishing") from None

    def next_to_vanish(self, mark: Mark) -> int | None:
        """Under vanishing, the cell that a side loses with its next move, if it loses one."""
        try:
            return _native.game_next_to_vanish(self, mark)
        except UnsupportedError:
            raise UnsupportedError("marks go only under vanishing") from None

    @property
    def small_boards(self) -> list[Mark | SmallBoard]:
        """Ultimate's nine, row by row from the top left: the winner of each, or else its state."""
        try:
            return _native.look_up(_SMALL_BOARDS, _native.game_small_boards(self))
        except UnsupportedError:
            raise UnsupportedError("only Ultimate has small boards") from None

    def mark(self, cell: Move) -> Mark | None:
        """None for an empty cell. `game[cell]` is the same."""
        return _MARKS[_native.game_mark(self, self._number(cell))]

    def cell(self, row: int, column: int) -> int:
        """The cell at a row and a column, both counted from 0 at the top left."""
        return _native.game_cell(self, row, column)

    def drop_cell(self, column: int) -> int:
        """Under gravity, where a stone dropped into `column`, from 0 at the left, would land."""
        try:
            return _native.game_drop_cell(self, column)
        except OccupiedError:
            raise OccupiedError(f"column {column} is full") from None
        except UnsupportedError:
            raise UnsupportedError("stones drop only under gravity") from None

    def parse_cell(self, name: str) -> int:
        """The cell that "b2", "B2" or "pass" stands for."""
        return _native.game_parse_cell(self, name)

    def cell_name(self, cell: Move) -> str:
        """A column letter and a row number, with row 1 at the bottom; or "pass"."""
        return _native.game_cell_name(self, self._number(cell))

    def move_name(self, cell: Move) -> str:
        """A move as its players say it: under gravity the column's number, from 1."""
        return _native.game_move_name(self, self._number(cell))

    def mark_name(self, mark: Mark) -> str:
        """What this game calls a side: "X", "Black" or "Red", say."""
        return _native.game_mark_name(self, mark)

    def threat_name(self, threat: Threat) -> str:
        """What it calls a threat: "open three" or "fork", say."""
        return _native.game_threat_name(self, threat)

    def describe_result(self) -> str:
        """How it ended, as in "Red wins with four in a row"; "" while play goes on."""
        return _native.game_describe_result(self)

    def diagram(
        self, *, coordinates: bool = True, numbers: bool = False, last_move: bool = True
    ) -> str:
        """The position as an SVG picture. `last_move` also marks any winning line."""
        return _native.game_diagram(self, diagram_flags(coordinates, numbers, last_move))

    def _repr_svg_(self) -> str:
        """What a notebook shows."""
        return self.diagram()

    @property
    def symmetries(self) -> range:
        """The ways to turn or mirror the board: 8 on a square, 4 on others and 2 under gravity."""
        return range(_native.game_symmetries(self))

    def image(self, symmetry: int, cell: Move) -> int:
        """Where a symmetry takes a cell. 5 and 6 undo each other, and the rest themselves."""
        return _native.game_image(self, symmetry, self._number(cell))

    def __getitem__(self, cell: Move) -> Mark | None:
        return self.mark(cell)

    def __iter__(self) -> Iterator[Mark | None]:
        return iter(_native.look_up(_MARKS, self.marks))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        """Lets `numpy.array(game)` give the board as height x width of uint8."""
        import numpy

        if copy is False:
            raise ValueError("the board can only be copied into an array")
        board = numpy.frombuffer(self.marks, numpy.uint8).reshape(self.height, self.width)
        return numpy.array(board, dtype)

    def __eq__(self, other: object) -> bool:
        """Games are equal when their settings, set-up, moves and result are."""
        if not isinstance(other, Game):
            return NotImplemented
        return self.marks == other.marks and self._state() == other._state()

    def __getstate__(self) -> tuple[tuple[Any, ...], dict[str, Any]]:
        return self._state(), vars(self)

    def __setstate__(self, state: tuple[tuple[Any, ...], dict[str, Any]]) -> None:
        (settings, marks, turn, history, winner, ending, *variant), attributes = state
        _native.game_configure(self, *settings)
        ages, board = variant or (b"", -1)
        _native.game_start_with(self, marks, ages, turn, board)
        for cell in history:
            _native.game_move(self, cell)
        if ending and not self.is_finished:
            _native.game_end(self, winner or 0, ending)
        vars(self).update(attributes)

    def __str__(self) -> str:
        width, marks = self.width, self.marks
        margin = len(str(self.height))
        lines = [
            f"{self.cell_name(start)[1:]:>{margin}} "
            + " ".join(".XO"[mark] for mark in marks[start : start + width])
            for start in range(0, len(marks), width)
        ]
        letters = " ".join(self.cell_name(column)[0] for column in range(width))
        return "\n".join([*lines, f"{'':{margin}} {letters}"])

    def __repr__(self) -> str:
        result = f"{self.winner} won" if self.winner else "drawn"
        status = f"{self.turn} to move" if self.turn else result
        rules = "".join(f" {rule.name}" for rule in Rule if rule & self.rules).lower()
        return f"<{type(self).__name__} {self.width}x{self.height} k={self.k}{rules}, {status}>"

    def _number(self, move: Move) -> int:
        if isinstance(move, str):
            return self.parse_cell(move)
        if isinstance(move, tuple):
            return self.cell(*move)
        return operator.index(move)

    def _squares(self, given: _Squares | Iterable[_Squares], what: str) -> list[int]:
        squares: list[Any] = list(given)
        if squares and all(isinstance(row, Iterable) for row in squares):
            rows = [list(row) for row in squares]
            if any(len(row) != self.width for row in rows):
                raise ArgumentError(f"each row needs {self.width} {what}")
            squares = [square for row in rows for square in row]
        if len(squares) != self.width * self.height:
            raise ArgumentError(f"{len(squares)} {what} for a {self.width}x{self.height} board")
        return [0 if square is None else operator.index(square) for square in squares]

    def _state(self) -> tuple[Any, ...]:
        """All that is needed to play this game again. Pickles hold it, so its form must stay."""
        start, history, ending = Game.__new__(Game), self.history, self.ending
        _native.game_copy(start, self)
        was_ended = ending is not None and Ending.RESIGNED <= ending <= Ending.AGREED
        for _ in range(len(history) + was_ended):
            start.undo()
        settings = self.width, self.height, self.k, self.rules
        # A set-up that starts finished has no turn, and is as finished with X to move.
        state = settings, start.marks, start.turn or Mark.X, history, self.winner, ending
        if Rule.VANISHING in self.rules:
            return *state, start.ages, -1
        if Rule.ULTIMATE in self.rules:
            boards = [i for i, it in enumerate(start.small_boards) if it is SmallBoard.PLAYABLE]
            return *state, b"", boards[0] if len(boards) == 1 else -1
        return state


def diagram_flags(coordinates: bool, numbers: bool, last_move: bool) -> int:
    return (
        DIAGRAM_COORDINATES * bool(coordinates)
        | DIAGRAM_NUMBERS * bool(numbers)
        | DIAGRAM_LAST_MOVE * bool(last_move)
    )


def _warning_first(method: Callable[..., None]) -> Any:
    def change(self: "GameCopy", *arguments: Any, **keywords: Any) -> None:
        advice = "`.game` is a copy, so this does not reach its owner; to play on, use copy_game()"
        warnings.warn(advice, stacklevel=2)
        method(self, *arguments, **keywords)

    return change


class GameCopy(Game):
    """What a `game` attribute gives. That looks like the owner's own game, so a change warns."""

    start = _warning_first(Game.start)
    start_from = _warning_first(Game.start_from)
    move = _warning_first(Game.move)
    undo = _warning_first(Game.undo)
    end = _warning_first(Game.end)

    def _type_of_copies(self) -> type[Game]:
        return Game


def copy_out(copy: Callable[[Any, Game], object], owner: object, type_: type[Game] = Game) -> Game:
    """A new game, filled by one of the library's *_copy_game."""
    game = type_.__new__(type_)
    copy(owner, game)
    return game


def require_game(game: object) -> None:
    if not isinstance(game, Game):
        raise TypeError(f"expected a Game, not {type(game).__name__}")
