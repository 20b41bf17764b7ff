"""Positions as positions.c writes them, and the line patterns of patterns.h for batches of them."""

import subprocess
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

RULES = ("freestyle", "exact", "caro", "exact,caro", "renju")
SIDE = 15
POINTS = SIDE * SIDE
STEPS = ((0, 1), (1, 0), (1, 1), (-1, 1))

# A record's bytes are its squares, with these bits above each one's own two, and then its fields.
OFF_BOARD = 3
IS_CANDIDATE, IS_FOUL, IS_LAST, IS_BEFORE_LAST, IS_BEST, IS_LIKELIEST = 4, 8, 16, 32, 64, 128
TO_MOVE, IS_HELD_OUT, TARGET, VALUE, RECORD_BYTES = 225, 226, 228, 230, 232


def targets_of(records: Tensor) -> Tensor:
    """The expected results, by the games."""
    return records.view(torch.int16)[:, TARGET // 2] / 1000


def values_of(records: Tensor) -> Tensor:
    """The engine's values, in log-odds."""
    return records.view(torch.int16)[:, VALUE // 2] / 256


class Board(NamedTuple):
    """A batch of positions. Where there are two sides, the one to move comes first."""

    squares: Tensor  # [position, point]
    to_move: Tensor  # [position]
    rule: Tensor  # [position]
    patterns: Tensor  # [position, side, direction, point]
    threats: Tensor  # [position, side, point]


@dataclass
class Reader:
    tool: str
    device: torch.device

    def __post_init__(self) -> None:
        layout = np.dtype(
            [("halves", "i4", (2, 1024)), ("lines", "u2", (2, 94**2)), ("threats", "u1", (2, 4096))]
        )
        tables = np.frombuffer(b"".join(self.run(rule) for rule in RULES), layout)
        self.halves, self.lines, self.threats = (
            torch.tensor(tables[name].astype(np.int32), device=self.device)
            for name in ("halves", "lines", "threats")
        )

    def run(self, rule: str, *arguments: str) -> bytes:
        return subprocess.check_output([self.tool, f"rules={rule}", *arguments])

    def records(self, rule: str, *arguments: str) -> Tensor:
        read = np.frombuffer(self.run(rule, *arguments), np.uint8)
        return torch.tensor(read, device=self.device).view(-1, RECORD_BYTES)

    def board(self, squares: Tensor, to_move: Tensor, rule: Tensor) -> Board:
        marks = (squares & 3).int()
        framed = functional.pad(marks.view(-1, SIDE, SIDE), (5, 5, 5, 5), value=OFF_BOARD)

        def half(hand: int, down: int, across: int) -> Tensor:
            code = torch.zeros_like(marks)
            for place in range(5):
                apart = place + 1 if hand else place - 5
                y, x = 5 + apart * down, 5 + apart * across
                code = code + (framed[:, y : y + SIDE, x : x + SIDE].flatten(1) << 2 * place)
            return self.halves[rule[:, None], hand, code]

        both = torch.stack([half(0, *step) + half(1, *step) for step in STEPS], 1)
        sides = torch.stack([to_move, 1 - to_move], 1).int()[:, :, None, None]
        lines = self.lines[rule[:, None, None, None], sides, both[:, None] >> 16 * sides & 0xFFFF]
        patterns = lines * (marks == 0)[:, None, None]
        classes = sum((patterns[:, :, direction] & 7) << 3 * direction for direction in range(4))
        threats = self.threats[rule[:, None, None], sides[..., 0], classes]
        return Board(squares, to_move, rule, patterns, threats)
