"""Squares of three states, for any game."""

from . import _native
from .constants import Mark


class Board(_native.Board):
    """An empty board without rules, for reversi or draughts, say. `board[cell]` is a mark or None.

    It is square unless `height` is given. Cells count from 0, row by row from the top left.
    """

    def __init__(self, width: int = 3, height: int | None = None) -> None:
        self.resize(width, height)

    def resize(self, width: int, height: int | None = None) -> None:
        """Sets the size, and clears the board."""
        _native.board_resize(self, width, width if height is None else height)

    def clear(self) -> None:
        _native.board_clear(self)

    @property
    def width(self) -> int:
        return _native.board_width(self)

    @property
    def height(self) -> int:
        return _native.board_height(self)

    def __len__(self) -> int:
        return self.width * self.height

    def __getitem__(self, cell: int) -> Mark | None:
        mark = _native.board_mark(self, cell)
        return Mark(mark) if mark else None

    def __setitem__(self, cell: int, mark: Mark | None) -> None:
        _native.board_set_mark(self, cell, 0 if mark is None else mark)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.width}x{self.height}>"
