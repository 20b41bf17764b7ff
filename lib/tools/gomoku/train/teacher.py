"""A convolutional network for all rules, too slow to play, that labels positions for the fast one.

A game's result says little about one of its positions, and a search names only one move. Fitted to
millions of them, the teacher gives values with less noise, a probability for every move, and both
for positions that no game has reached.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

import positions
from positions import POINTS, SIDE, Board

WIDTH, BLOCKS, PLANES = 128, 7, 96
LABELLED_MOVES = 32


def planes_of(board: Board) -> Tensor:
    """Each point's inputs, all 0 or 1: [position, point, plane]."""

    def one_hot(numbers: Tensor, count: int) -> Tensor:
        last = numbers.flatten(1, -2).transpose(1, 2)[..., None]
        return (last == torch.arange(count, device=numbers.device)).flatten(2)

    marks, to_move = board.squares[:, None] & 3, board.to_move[:, None, None]
    marks = torch.where((marks == 1) | (marks == 2), marks ^ 3 * to_move, marks)
    flags = [positions.IS_CANDIDATE, positions.IS_FOUL, positions.IS_LAST, positions.IS_BEFORE_LAST]
    is_renju = board.rule == positions.RULES.index("renju")
    rule = board.rule + is_renju * board.to_move
    planes = [
        one_hot(board.patterns & 7, 8),
        one_hot(board.threats, 9),
        one_hot(marks, 4),
        torch.stack([board.squares & flag != 0 for flag in flags], 2),
        one_hot(rule[:, None, None].expand(-1, 1, POINTS), 6),
    ]
    return torch.cat(planes, 2).float()


class Block(nn.Module):
    """Two convolutions around a skip. With `pools`, the whole board's mean joins in between."""

    def __init__(self, pools: bool) -> None:
        super().__init__()
        self.norms = nn.ModuleList(nn.BatchNorm2d(WIDTH) for _ in range(2))
        # Muon takes matrices.
        self.kernels = nn.ParameterList(torch.randn(WIDTH, 9 * WIDTH) * s for s in (0.03, 0.01))
        self.pool = nn.Linear(WIDTH, WIDTH, bias=False) if pools else None

    def convolve(self, index: int, signals: Tensor) -> Tensor:
        kernel = self.kernels[index].view(WIDTH, 3, 3, WIDTH).permute(0, 3, 1, 2)
        return functional.conv2d(self.norms[index](signals).relu(), kernel, padding=1)

    def forward(self, signals: Tensor) -> Tensor:
        inner = self.convolve(0, signals)
        if self.pool:
            inner = inner + self.pool(inner.relu().mean((2, 3)))[:, :, None, None]
        return signals + self.convolve(1, inner)


class Teacher(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Linear(PLANES, WIDTH)
        self.blocks = nn.Sequential(*(Block(pools=index % 3 == 2) for index in range(BLOCKS)))
        self.norm = nn.BatchNorm2d(WIDTH)
        self.policy = nn.Linear(WIDTH, 8)
        self.value = nn.Sequential(nn.Linear(2 * WIDTH, WIDTH), nn.ReLU(), nn.Linear(WIDTH, 1))

    def forward(self, board: Board) -> tuple[Tensor, Tensor]:
        """The value in log-odds, and the logarithm of each move's probability."""
        device = board.squares.device.type
        with torch.autocast(device, torch.bfloat16, enabled=device == "cuda"):
            signals = self.stem(planes_of(board)).view(-1, SIDE, SIDE, WIDTH).permute(0, 3, 1, 2)
            top = self.norm(self.blocks(signals)).relu().permute(0, 2, 3, 1).flatten(1, 2)
            logits = self.policy(top)[..., 0].float()
        value = self.value(torch.cat([top.float().mean(1), top.amax(1).float() / 4], 1))[:, 0]
        allowed = board.squares & positions.IS_CANDIDATE != 0
        allowed &= (board.squares & positions.IS_FOUL == 0) | (board.to_move[:, None] == 1)
        return value, logits.masked_fill(~allowed, -100).log_softmax(1)

    def optimizers(self) -> list[torch.optim.Optimizer]:
        kernels = [weights for name, weights in self.named_parameters() if "kernels" in name]
        others = [weights for name, weights in self.named_parameters() if "kernels" not in name]
        return [
            torch.optim.Muon(kernels, lr=0.012, weight_decay=0.03),
            torch.optim.AdamW(others, lr=0.002, weight_decay=0.01, fused=True),
        ]


def symmetries(device: torch.device) -> Tensor:
    points = torch.arange(POINTS, device=device).view(SIDE, SIDE)
    return torch.stack(
        [side.rot90(turn).flatten() for side in (points, points.T) for turn in range(4)]
    )


def value_loss(value: Tensor, target: Tensor) -> Tensor:
    """The cross-entropy, less the target's own entropy."""
    entropy: Tensor = torch.special.entr(target) + torch.special.entr(1 - target)
    return functional.binary_cross_entropy_with_logits(value, target) - entropy.mean()


def losses(teacher: Teacher, board: Board, target: Tensor) -> Tensor:
    value, policy = teacher(board)
    wanted = positions.IS_BEST | positions.IS_CANDIDATE
    best = board.squares & wanted == wanted
    return torch.stack(
        [value_loss(value, target), -(policy * best).sum() / best.sum().clamp(min=1)]
    )


class Labels(NamedTuple):
    value: Tensor  # the expected result
    moves: Tensor  # the likeliest points...
    chances: Tensor  # ...and their probabilities


def label(teacher: Teacher, board: Board) -> Labels:
    value, policy = teacher(board)
    logarithms, moves = policy.topk(LABELLED_MOVES)
    return Labels(value.sigmoid(), moves.to(torch.uint8), logarithms.softmax(1).half())
