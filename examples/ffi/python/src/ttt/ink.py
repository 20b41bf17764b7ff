"""Handwritten marks."""

from collections.abc import Iterable

from . import _native
from .constants import Mark

__all__ = ["recognize"]


def recognize(strokes: Iterable[Iterable[tuple[int, int]]], cell_size: int = 0) -> Mark | None:
    """X, O, or None for anything else. Each stroke is its points, as integers (x, y).

    `cell_size`, a cell's side in the points' units, lets it refuse a stray dot; 0 is any scale.
    """
    lines = [list(stroke) for stroke in strokes]
    xy = [number for line in lines for x, y in line for number in (x, y)]
    mark = _native.ink_recognize(xy, [len(line) for line in lines], cell_size)
    return Mark(mark) if mark else None
