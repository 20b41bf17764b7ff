"""The cases of compare.py in Python."""

import sys
import time
import timeit
from collections.abc import Callable
from pathlib import Path

import numpy

import ttt

GAMES = 256


def cases(file: bytes) -> dict[str, Callable[[], int]]:
    record = ttt.Record.parse(file)
    game = record[0]
    moves, kept, text = game.history, game.copy(), ttt.Match(game).to_text()
    kept.start()
    weak, perfect = (ttt.Engine(level, seed=1, time_ms=None, nodes=2000) for level in (5, 20))
    batch = ttt.Batch(kept, GAMES)
    planes, legal = batch.observe()
    cells, outcomes = numpy.empty(GAMES, numpy.int32), numpy.empty(GAMES, numpy.uint8)

    def play() -> int:
        kept.start()
        for move in moves:
            if not kept.is_finished:
                kept.move(move)
        return len(moves)

    def walk(parent: int | None = None) -> int:
        count = 0
        for node in record.children(parent):
            move, comment = record.node_move(node, game), record.properties(node).get("C")
            count += (move is not None or comment is not None) + walk(node)
        return count

    def step() -> int:
        for move in moves:
            cells.fill(move)
            batch.step(cells, outcomes)
            batch.observe(planes, legal)
        cells.fill(ttt.Batch.RESIGN)
        return int(batch.step(cells, outcomes)[0])

    return {
        "moves": play,
        "legal": lambda: len(game.legal_moves),
        "copy": lambda: game.copy().last_move or 0,
        "threats": lambda: len(game.threats(ttt.X)),
        "weak": lambda: weak.choose(game) * 0,
        "perfect": lambda: perfect.choose(game) * 0,
        "match": lambda: len(ttt.Match.parse(text).to_text()),
        "read": lambda: len(ttt.Record.parse(file)),
        "walk": walk,
        "write": lambda: len(record.to_bytes()),
        "batch": step,
    }


def nanoseconds(work: Callable[[], int]) -> float:
    timer, repeats = timeit.Timer(work, timer=time.process_time), 1
    while timer.timeit(repeats) < 0.02:
        repeats *= 2
    return min(timer.repeat(5, repeats)) / repeats * 1e9


for path in sys.argv[1:]:
    for name, work in cases(Path(path).read_bytes()).items():
        checksum = work()
        print(name, f"{nanoseconds(work):.1f}", checksum)
