"""Steps a second from Python, with observations and masks, in processor time on one core.

The moves are random legal ones, chosen beforehand. The best of several replays counts.
"""

import time

import numpy

from ttt import Batch, Game, Rule

GAMES = 4096
STEPS = 200
ROUNDS = 10


def random_moves(game: Game) -> list[numpy.ndarray]:
    batch, rng, script = Batch(game, GAMES), numpy.random.default_rng(1), []
    for _ in range(STEPS):
        legal = batch.observe()[1]
        cells = ((1 + rng.random(legal.shape, numpy.float32)) * legal).argmax(axis=1)
        script.append(numpy.where(legal.any(axis=1), cells, Batch.RESIGN).astype(numpy.int32))
        batch.step(script[-1])
    return script


def seconds_to_replay(game: Game, script: list[numpy.ndarray]) -> float:
    batch = Batch(game, GAMES)
    planes, legal = batch.observe()
    start = time.process_time()
    for cells in script:
        batch.step(cells)
        batch.observe(planes, legal)
    return time.process_time() - start


def main() -> None:
    for name, game, target in [
        ("3x3", Game(), 20),
        ("7x6 gravity", Game(7, 6, 4, Rule.GRAVITY), 10),
        ("15x15 freestyle", Game(15), 3),
        ("15x15 renju", Game(15, rules=Rule.RENJU), None),
    ]:
        script = random_moves(game)
        rate = GAMES * STEPS / min(seconds_to_replay(game, script) for _ in range(ROUNDS)) / 1e6
        verdict = f"  target {target}: {'met' if rate >= target else 'MISSED'}" if target else ""
        print(f"{name:16} {rate:5.1f} million steps a second{verdict}")


if __name__ == "__main__":
    main()
