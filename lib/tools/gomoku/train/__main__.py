"""Trains the five-in-a-row network with PyTorch, on a GPU if there is one. See docs/engine.md."""

import argparse
import pickle
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch
from torch import Tensor

import network
import positions
import teacher
from positions import POINTS, RULES, Board, Reader
from teacher import Labels, Teacher

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
LABEL_BATCH = 2048
WARM_UP_STEPS = 100


def compiled[**P, R](function: Callable[P, R]) -> Callable[P, R]:
    return torch.compile(function, dynamic=False, disable=DEVICE.type == "cpu")


def replace_file(path: Path, write: Callable[[Path], object]) -> None:
    fresh = path.with_name(f"{path.name}.new")
    write(fresh)
    fresh.replace(path)


def read_teacher(path: Path) -> Teacher:
    model = Teacher().to(DEVICE)
    with path.open("rb") as file:
        try:
            model.load_state_dict(torch.load(file, map_location=DEVICE))
        except (OSError, EOFError, RuntimeError, pickle.UnpicklingError):
            sys.exit(f"{path}: is not a whole file that `teach` wrote")
    return model


def output_path(text: str) -> Path:
    if not Path(text).parent.is_dir():
        raise argparse.ArgumentTypeError(f"there is no folder {Path(text).parent}")
    return Path(text)


def read_games(reader: Reader, folder: Path, rule: str, *arguments: str, walks: int = 0) -> Tensor:
    """The positions of the files RULE-*, or else so many `walks` near them."""
    files = sorted(folder.glob(f"{rule}-*"))
    size = sum(file.stat().st_size for file in files) or 1

    def read(file: Path) -> Tensor:
        share = -(-walks * file.stat().st_size // size)
        return reader.records(rule, f"samples={file}", f"walks={share}", *arguments)

    none = torch.empty(0, positions.RECORD_BYTES, dtype=torch.uint8, device=DEVICE)
    with ThreadPoolExecutor() as threads:
        return torch.cat([none, *threads.map(read, files)])


def board_maker(reader: Reader) -> Callable[[Tensor, Tensor], Board]:
    return compiled(
        lambda records, rule: reader.board(records[:, :POINTS], records[:, positions.TO_MOVE], rule)
    )


def descend(
    optimizers: Sequence[torch.optim.Optimizer],
    losses_of: Callable[[Tensor], Tensor],
    pools: Sequence[Tensor],
    records: Tensor,
    shares: Sequence[float],
    options: argparse.Namespace,
    constrain: Callable[[], object],
) -> None:
    """Each step takes a batch from each pool, which is a mask over `records`."""
    is_held_out = records[:, positions.IS_HELD_OUT] > 0
    learnt = [(pool & ~is_held_out).nonzero()[:, 0] for pool in pools]
    if min(len(pool) for pool in learnt) == 0:
        sys.exit(f"{options.games}: has no games to learn from, in files named RULE-ANYTHING")
    weights = torch.tensor(shares, device=DEVICE)
    rates = [optimizer.param_groups[0]["lr"] * options.rate for optimizer in optimizers]
    steps = options.draws // (options.batch * len(pools))

    def drawn_from(pool: Tensor) -> Tensor:
        return losses_of(pool[torch.randint(len(pool), (options.batch,), device=DEVICE)])

    for step in range(steps):
        for pool in learnt:
            (drawn_from(pool) @ weights).backward()
        for optimizer, rate in zip(optimizers, rates, strict=True):
            rising, falling = (step + 1) / WARM_UP_STEPS, 1.25 * (1 - step / steps)
            optimizer.param_groups[0]["lr"] = rate * min(rising, 1) * min(falling, 1)
            optimizer.step()
            optimizer.zero_grad()
        constrain()
    for pool in pools:
        if len(held_out := (pool & is_held_out).nonzero()[:, 0]):
            losses = torch.stack([drawn_from(held_out).detach() for _ in range(16)]).mean(0)
            print("held-out losses:", *(f"{loss:.4f}" for loss in losses))


def teach(reader: Reader, options: argparse.Namespace) -> None:
    games = [read_games(reader, options.games, rule) for rule in RULES]
    records = torch.cat(games)
    rules = torch.repeat_interleave(torch.tensor([len(each) for each in games])).to(DEVICE)
    model = read_teacher(options.teacher) if options.teacher.exists() else Teacher().to(DEVICE)
    board_of, losses = board_maker(reader), compiled(teacher.losses)
    images = teacher.symmetries(DEVICE)

    def losses_of(drawn: Tensor) -> Tensor:
        batch = records[drawn]
        image = images[torch.randint_like(drawn, len(images))]
        batch[:, :POINTS] = batch.gather(1, image)
        return losses(model, board_of(batch, rules[drawn]), positions.targets_of(batch))

    descend(model.optimizers(), losses_of, [rules >= 0], records, (1, 0.4), options, lambda: None)
    replace_file(options.teacher, lambda path: torch.save(model.state_dict(), path))


@torch.no_grad()
def labelled(reader: Reader, options: argparse.Namespace) -> tuple[Tensor, Labels]:
    """Walks with the teacher's labels, or without a teacher the games with their own."""
    if not options.teacher:
        records = read_games(reader, options.games, options.rule)
        best, moves = (records[:, :POINTS] & positions.IS_BEST).max(1, keepdim=True)
        return records, Labels(positions.targets_of(records), moves, (best > 0).half())
    model = read_teacher(options.teacher).eval()
    records = read_games(reader, options.games, options.rule, walks=options.walks)
    board_of, label = board_maker(reader), compiled(teacher.label)
    rule = torch.full((LABEL_BATCH,), RULES.index(options.rule), device=DEVICE)
    batches = [
        label(model, board_of(each, rule[: len(each)])) for each in records.split(LABEL_BATCH)
    ]
    return records, Labels(*map(torch.cat, zip(*batches, strict=True)))


def fit(reader: Reader, options: argparse.Namespace) -> None:
    sides = 2 if options.rule == "renju" else 1
    start = network.read_weights(options.weights) if options.weights else network.fresh_weights()
    weights = start.repeat(sides, 1)[:sides].to(DEVICE).requires_grad_()
    limits = (network.for_each_weight("most") / network.for_each_weight("one")).to(DEVICE)
    records, labels = labelled(reader, options)
    rule = torch.full((options.batch,), RULES.index(options.rule), device=DEVICE)
    board_of, inputs_of = board_maker(reader), compiled(network.inputs_of)
    losses, geometry = compiled(network.losses), network.geometry(DEVICE)

    def losses_of(drawn: Tensor) -> Tensor:
        side = int(records[drawn[0], positions.TO_MOVE]) if sides > 1 else 0
        return losses(
            weights[side].clone(),
            network.point_table(weights, side),
            inputs_of(board_of(records[drawn], rule)),
            geometry,
            Labels(*(each[drawn] for each in labels)),
        )

    descend(
        [torch.optim.AdamW([weights], lr=0.008, betas=(0.9, 0.99), eps=1e-9, fused=True)],
        losses_of,
        [records[:, positions.TO_MOVE] % sides == side for side in range(sides)],
        records,
        (1, 0.105, 0.045),
        options,
        lambda: weights.detach().clamp_(-limits, limits),
    )
    replace_file(options.out, lambda path: network.write_weights(path, weights))


def compare(reader: Reader, options: argparse.Namespace) -> None:
    weights = network.read_weights(options.weights).to(DEVICE)
    records = read_games(
        reader, options.games, options.rule, f"weights={options.weights}", walks=500
    )
    errors, same_moves = [], []
    for side in range(2):
        batch = records[records[:, positions.TO_MOVE] == side]
        rule = torch.full((len(batch),), RULES.index(options.rule), device=DEVICE)
        value, logits, _ = network.evaluate(
            weights[side % len(weights)],
            network.point_table(weights, side),
            network.inputs_of(board_maker(reader)(batch, rule)),
            network.geometry(DEVICE),
        )
        errors.append((value.clamp(-12, 12) - positions.values_of(batch)).abs())
        same_moves.append(batch.gather(1, logits.argmax(1, keepdim=True)) >= positions.IS_LIKELIEST)
    error, same = torch.cat(errors).median(), torch.cat(same_moves).float().mean()
    print(f"the values differ by {error:.3f} at the median; {same:.1%} of first moves are the same")
    if not (error < 0.03 and same > 0.93):
        sys.exit("that is more than rounding explains in a trained network")


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser("train", description=__doc__)
    top.add_argument(
        "--tool", default="lib/tools/gomoku/positions", help="where `make tools` put it"
    )
    top.add_argument("--seed", type=int, default=1)
    commands = top.add_subparsers(required=True)

    def command(run: Callable[..., None], about: str) -> argparse.ArgumentParser:
        added = commands.add_parser(
            run.__name__,
            help=about,
            description=about,
            formatter_class=argparse.ArgumentDefaultsHelpFormatter,
        )
        added.add_argument("games", type=Path, help="a folder of selfplay's files, named RULE-*")
        added.set_defaults(run=run)
        return added

    teaching = command(teach, "fit the teacher to the games of all rules")
    teaching.add_argument(
        "teacher", type=output_path, help="its file; one that exists is trained further"
    )
    fitting = command(fit, "fit the engine's network to the teacher, or else to the games")
    comparing = command(compare, "check that the engine computes what this trainer does")
    for each in fitting, comparing:
        each.add_argument("rule", choices=RULES, metavar="rule", help=" | ".join(RULES))
    comparing.add_argument("weights", type=Path)
    fitting.add_argument("out", type=output_path)
    fitting.add_argument("--teacher", type=Path)
    fitting.add_argument("--walks", type=int, default=10_000_000, help="positions for it to label")
    fitting.add_argument("--weights", type=Path, help="to start from, of any rule")
    for each, draws, batch in (teaching, 20_000_000, 2048), (fitting, 250_000_000, 8192):
        each.add_argument("--draws", type=int, default=draws, help="positions to learn from in all")
        each.add_argument("--batch", type=int, default=batch, help="positions in one step")
        each.add_argument("--rate", type=float, default=1, help="a factor for the learning rate")
    return top


def main() -> None:
    options = parser().parse_args()
    torch.manual_seed(options.seed)
    torch.set_float32_matmul_precision("high")
    try:
        options.run(Reader(options.tool, DEVICE), options)
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))


main()
