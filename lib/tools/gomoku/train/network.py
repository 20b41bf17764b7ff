"""The network of gomoku/nnue/nnue.c in floating point, with weights as weights.h lays them out."""

import math
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

import positions
from positions import POINTS, SIDE, Board
from teacher import Labels, value_loss

FEATURES, HIDDEN, SHAPES, THREATS, COUNTS = 32, 64, 496, 9, 12
ROWS = SHAPES + THREATS
FACTOR_MAX, FEATURE_MAX, LINE_MAX, SIGNAL_MAX = 1023 / 256, 255 / 64, 2047 / 64, 4095 / 256
FOCUS_MOVES, FOCUS_SPAN, SHORTLIST_MOVES, SHORTLIST_SPAN = 4, 4, 12, 5


class Part(NamedTuple):
    shape: tuple[int, ...]
    one: int  # what stands for 1 in fixed point
    most: int  # the greatest magnitude there
    mean: float  # of fresh weights
    spread: float


def layer(name: str, inputs: int, outputs: int) -> dict[str, Part]:
    return {
        f"{name} layer": Part((inputs, outputs), 1024, 4095, 0, min(0.25, 2 / inputs**0.5)),
        f"{name} bias": Part((outputs,), 256, 4095, 0.05, 0),
    }


# The limits keep the kernels' 16-bit sums and products from overflowing.
PARTS = {
    "shapes": Part((SHAPES, 2 * FEATURES), 256, 3276, 0, 0.05),
    "threats": Part((THREATS, 2 * FEATURES), 256, 3276, 0.15, 0),
    "salience": Part((FEATURES,), 256, 4095, 0, 1),
    "distances": Part((4, FEATURES), 1024, 1023, 0.3, 0),
    "line bias": Part((FEATURES,), 64, 1023, 0, 0),
    "gates": Part((2 * SHAPES, FEATURES), 256, 511, 0, 0),
    "mix self": Part((FEATURES,), 256, 1023, 0, 0.25),
    "mix bias": Part((FEATURES,), 256, 4095, 0.1, 0),
    **layer("move", FEATURES, FEATURES),
    **layer("first", 3 * FEATURES + COUNTS, HIDDEN),
    **layer("second", HIDDEN, FEATURES),
    **layer("policy", HIDDEN, 2 * FEATURES),
    "nearness": Part((2, 16), 64, 4095, 0, 0),
    "value": Part((FEATURES,), 1024, 4095, 0, 0.25),
    "value bias": Part((FEATURES,), 256, 4095, 0, 0),  # only the first counts
}
SIZES = [math.prod(part.shape) for part in PARTS.values()]


def parts_of(share: Tensor) -> dict[str, Tensor]:
    pieces = zip(PARTS.items(), share.split(SIZES), strict=True)
    return {name: piece.view(part.shape) for (name, part), piece in pieces}


def for_each_weight(field: str) -> Tensor:
    values = torch.tensor([float(getattr(part, field)) for part in PARTS.values()])
    return values.repeat_interleave(torch.tensor(SIZES))


def fresh_weights() -> Tensor:
    return for_each_weight("mean") + for_each_weight("spread") * (2 * torch.rand(1, sum(SIZES)) - 1)


def stored_order() -> Tensor:
    """Which weight stands at each place of a file, where a layer's inputs go in pairs."""
    places = parts_of(torch.arange(sum(SIZES)))
    return torch.cat(
        [
            (each.unflatten(0, (-1, 2)).mT if name.endswith("layer") else each).flatten()
            for name, each in places.items()
        ]
    )


def write_weights(path: Path, weights: Tensor) -> None:
    numbers = (weights.detach().cpu() * for_each_weight("one")).round()
    numbers[:, stored_order()].numpy().astype("<i2").tofile(path)


def read_weights(path: Path) -> Tensor:
    """[share, weight]: one share for both sides, or X's and O's."""
    numbers = torch.tensor(np.fromfile(path, "<i2").astype(np.float32))
    if len(numbers) not in (sum(SIZES), 2 * sum(SIZES)):
        raise ValueError(f"{path}: has the wrong size for this network's weights")
    shares = numbers.view(-1, sum(SIZES))[:, stored_order().argsort()]
    if (shares.abs() > for_each_weight("most")).any():
        raise ValueError(f"{path}: holds numbers too large to be weights")
    return shares / for_each_weight("one")


class Inputs(NamedTuple):
    rows: Tensor  # [position, 10, point], in the table of point_table
    is_active: Tensor  # [position, point]
    is_candidate: Tensor  # [position, point]
    counts: Tensor  # [position, COUNTS]
    recent: Tensor  # [position, 2], or POINTS for none


def inputs_of(board: Board) -> Inputs:
    device = board.squares.device
    rows = torch.cat([board.patterns >> 3 & 511, SHAPES + board.threats[:, :, None]], 2)
    rows = rows + ROWS * torch.arange(2, device=device)[:, None, None]
    is_candidate = board.squares & positions.IS_CANDIDATE != 0
    threats = (board.threats[..., None] == torch.arange(3, 8, device=device)).sum(2).flatten(1)
    defences = is_candidate.sum(1, keepdim=True) * (threats[:, -1:] > 0)
    counts = torch.cat([threats, defences], 1).clamp(max=15)
    empty = (board.squares & 3 == 0).sum(1, keepdim=True).clamp(max=192)
    recent = [
        torch.where(board.squares & flag != 0, torch.arange(POINTS, device=device), POINTS).amin(1)
        for flag in (positions.IS_LAST, positions.IS_BEFORE_LAST)
    ]
    return Inputs(
        rows.flatten(1, 2).int(),
        (board.patterns >> 15).flatten(1, 2).amax(1) > 0,
        is_candidate,
        torch.cat([4 * counts / (counts + 2), empty / 64], 1),
        torch.stack(recent, 1),
    )


def look_up(table: Tensor, rows: Tensor, copies: int = 16) -> Tensor:
    """table[rows], from several copies, since gradients that go to one address wait their turn."""
    copy = torch.arange(len(rows), device=rows.device) % copies
    return table.repeat(copies, 1)[rows + len(table) * copy.view(-1, *[1] * (rows.dim() - 1))]


def point_table(weights: Tensor, side: int) -> Tensor:
    """Both sides' rows of shapes and threats, with the view of the side to move first."""
    own, other = weights[side % len(weights)], weights[(side + 1) % len(weights)]
    size = ROWS * 2 * FEATURES
    swapped = other[:size].view(ROWS, 2, 2, -1).flip(2)
    return torch.cat([own[:size], swapped.flatten()]).view(2 * ROWS, -1)


def features_of(table: Tensor, inputs: Inputs) -> Tensor:
    """[position, point, feature], with one more point of zeros for what is off the board."""
    first, second = look_up(table, inputs.rows).sum(1).clamp(0, FACTOR_MAX).chunk(2, 2)
    exact = (first * second).clamp(max=FEATURE_MAX)
    rounded = exact + ((exact * 64).round() / 64 - exact).detach()
    return functional.pad(rounded * inputs.is_active[..., None], (0, 0, 0, 1))


class Geometry(NamedTuple):
    neighbours: Tensor  # [point, direction, hand, distance - 1], or POINTS
    nearness: Tensor  # [point or POINTS, point], as ttt_nearness


def geometry(device: torch.device) -> Geometry:
    points = torch.arange(POINTS, device=device)
    places = torch.stack([points // SIDE, points % SIDE], 1)
    apart = torch.tensor([[1, 2, 3, 4], [-1, -2, -3, -4]], device=device)
    steps = torch.tensor(positions.STEPS, device=device)[:, None, None] * apart[..., None]
    reached = places[:, None, None, None] + steps
    on_board = ((reached >= 0) & (reached < SIDE)).all(-1)
    shorter, longer = (places[:, None] - places).abs().aminmax(dim=2)
    nearness = torch.where(longer > 4, 0, longer * (longer + 1) // 2 + shorter)
    return Geometry(
        torch.where(on_board, reached[..., 0] * SIDE + reached[..., 1], POINTS),
        functional.pad(nearness, (0, 0, 0, 1)),
    )


def evaluate(share: Tensor, table: Tensor, inputs: Inputs, places: Geometry) -> tuple[Tensor, ...]:
    """The value in log-odds, and each point's logit and salience."""
    parts, features = parts_of(share), features_of(table, inputs)
    each = torch.arange(len(features), device=share.device)[:, None]

    def through(name: str, signals: Tensor, least: float = 0) -> Tensor:
        return (signals @ parts[f"{name} layer"] + parts[f"{name} bias"]).clamp(least, SIGNAL_MAX)

    salience = (features[:, :POINTS] * parts["salience"]).sum(2)
    salience = salience.masked_fill(~inputs.is_candidate, -100)
    greatest, moves = salience.topk(SHORTLIST_MOVES)
    gaps = greatest[:, :1] - greatest

    own = features[each, moves]
    around = features[each[..., None, None, None], places.neighbours[moves]]
    lines = (around * parts["distances"]).sum((3, 4))
    lines = (lines + parts["line bias"]).clamp(0, LINE_MAX)
    rows = inputs.rows.mT[each, moves]
    gates = look_up(parts["gates"], rows[..., :4]) + look_up(
        parts["gates"], rows[..., 5:9] - THREATS
    )
    mixed = parts["mix bias"] + own * parts["mix self"] + (lines * gates).sum(2)
    mixed = through("move", mixed.clamp(0, SIGNAL_MAX))

    in_focus = (FOCUS_SPAN - gaps[:, :FOCUS_MOVES]).relu() / (2 * FOCUS_SPAN)
    focus = (mixed[:, :FOCUS_MOVES] * in_focus[..., None]).sum(1)
    has_moves = inputs.is_candidate.any(1, keepdim=True)
    seen = [features.sum(1) / 16, focus * has_moves, mixed[:, 0] * has_moves, inputs.counts]
    context = through("first", torch.cat(seen, 1).clamp(max=SIGNAL_MAX))
    value = (through("second", context) * parts["value"]).sum(1) + parts["value bias"][0]

    query = through("policy", context, -SIGNAL_MAX)
    look = (torch.cat([own, mixed], 2) * query[:, None]).sum(2)
    for ago in range(2):
        nearness = places.nearness[inputs.recent[:, ago, None], moves]
        look = look + look_up(parts["nearness"][ago, :, None], nearness, 64)[..., 0]
    return value, salience.scatter_add(1, moves, look * (gaps < SHORTLIST_SPAN)), salience


def losses(
    share: Tensor, table: Tensor, inputs: Inputs, places: Geometry, labels: Labels
) -> Tensor:
    """How far the value, the policy and the salience are from the labels."""
    outputs = evaluate(share, table, inputs, places)
    moves = labels.moves.long()
    chances = labels.chances.float() * inputs.is_candidate.gather(1, moves)
    divergences = [
        -(logits.log_softmax(1).gather(1, moves) * chances + torch.special.entr(chances))
        .sum(1)
        .mean()
        for logits in outputs[1:]
    ]
    return torch.stack([value_loss(outputs[0], labels.value), *divergences])
