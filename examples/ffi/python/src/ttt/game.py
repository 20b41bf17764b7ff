"""A game: its rules, board, turn, history and result."""

import itertools
import operator
import warnings
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Protocol, SupportsIndex, TypeAlias, TypeVar, cast

from . import _native
from ._copying import Copyable
from .constants import Ending, Mark, Rule, Threat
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
_Value = TypeVar("_Value", covariant=True)


class _Getter(Protocol[_Value]):
    def __get__(self, game: object, owner: type) -> _Value: ...


def _getter(function: Callable[[Any], _Value], doc: str) -> _Getter[_Value]:
    """A property that runs no Python, for those that a playout reads at each move."""
    return cast(_Getter[_Value], property(function, doc=doc))


class Game(Copyable, _native.Game):
    """A game that is ready to play. `Game()` is tic-tac-toe and `Game(15)` is gomoku.

    The board is square unless `height` is given, and `k` defaults to 5, or 4 under gravity, or the
    shorter side if that is less. Cells count from 0, row by row from the top left.
    """

    _assign = staticmethod(_native.game_copy)

    def __init__(
        self,
        width: int = 3,
        height: int | None = None,
        k: int | None = None,
        rules: Rule = Rule.FREESTYLE,
        *,
        first: Mark = Mark.X,
    ) -> None:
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

    def start_from(self, marks: _Squares | Iterable[_Squares], turn: Mark) -> None:
        """Starts again from a position: X, O, and None or 0 for each cell, flat or in rows."""
        squares: list[Any] = list(marks)
        if squares and all(isinstance(row, Iterable) for row in squares):
            rows = [list(row) for row in squares]
            if any(len(row) != self.width for row in rows):
                raise ArgumentError(f"each row needs {self.width} marks")
            squares = [square for row in rows for square in row]
        if len(squares) != self.width * self.height:
            raise ArgumentError(f"{len(squares)} marks for a {self.width}x{self.height} board")
        numbers = [0 if square is None else operator.index(square) for square in squares]
        if not set(numbers) <= {0, *Mark}:
            raise ArgumentError("each mark must be X, O, None or 0")
        _native.game_start_from(self, bytes(numbers), turn)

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

    @property
    def last_move(self) -> int | None:
        try:
            return _native.game_last_move(self)
        except StateError:
            return None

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
        return _native.look_up(_THREATS, _native.game_threats(self, mark))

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
        (settings, marks, turn, history, winner, ending), attributes = state
        _native.game_configure(self, *settings)
        _native.game_start_from(self, marks, turn)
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

    def _state(self) -> tuple[Any, ...]:
        """All that is needed to play this game again. Pickles hold it, so its form must stay."""
        start, history, ending = _native.Game(), self.history, self.ending
        _native.game_copy(start, self)
        for _ in range(len(history) + (ending is not None and ending >= Ending.RESIGNED)):
            _native.game_undo(start)
        settings = self.width, self.height, self.k, self.rules
        # A set-up that starts finished has no turn, and is as finished with X to move.
        turn = _MARKS[_native.game_turn(start)] or Mark.X
        return settings, _native.game_marks(start), turn, history, self.winner, ending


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
