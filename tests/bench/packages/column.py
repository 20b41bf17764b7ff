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
    match = ttt.Match(game)
    moves, kept, text = game.history, game.copy(), match.to_text()
    vanishing = ttt.Game(game.width, rules=ttt.Rule.VANISHING)
    ultimate = ttt.Game(rules=ttt.Rule.ULTIMATE)
    kept.start()
    weak, perfect = (ttt.Engine(level, seed=1, time_ms=None, nodes=2000) for level in (5, 20))
    book, empty = ttt.Book(record), kept.copy()
    batch = ttt.Batch(kept, GAMES)
    planes, legal = batch.observe()
    cells, outcomes = numpy.empty(GAMES, numpy.int32), numpy.empty(GAMES, numpy.uint8)

    def play() -> int:
        kept.start()
        for move in moves:
            if not kept.is_finished:
                kept.move(move)
        return len(moves)

    def play_vanishing() -> int:
        vanishing.start()
        count = 0
        for move in moves:
            vanishing.move(move)
            count += bool(vanishing.ages) and vanishing.next_to_vanish(ttt.X) is not None
        return count

    def play_ultimate() -> int:
        ultimate.start()
        count = 0
        while not ultimate.is_finished:
            ultimate.move(ultimate.legal_moves[0])
            count += bool(ultimate.small_boards)
        return count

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
        "judge": lambda: len(perfect.judge(game, game.legal_moves[0]).text),
        "review": lambda: len(perfect.review(match).moves),
        "diagram": lambda: len(game.diagram()),
        "vanishing": play_vanishing,
        "ultimate": play_ultimate,
        "match": lambda: len(ttt.Match.parse(text).to_text()),
        "read": lambda: len(ttt.Record.parse(file)),
        "walk": walk,
        "write": lambda: len(record.to_bytes()),
        "book": lambda: sum(entry.games for entry in book.moves(empty)),
        "merge": lambda: ttt.Record().merge(record),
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
