"""Learns tic-tac-toe by self-play, and is graded by the solved game.

The learner is told only who won. It keeps a value for each board, as seen by the side that has just
moved, and after each move backs up the opponent's best reply: Q-learning on afterstates.
"""

import random
from collections import defaultdict

import ttt

Values = defaultdict[bytes, float]

ROUNDS = 6
GAMES_PER_ROUND = 3000
EXPLORATION = 0.8
DISCOUNT = 0.9  # makes a quick win better than a slow one


def value_of(values: Values, game: ttt.Game) -> dict[int, float]:
    """What each legal move is thought to be worth."""
    board, stone = game.marks, bytes([game.turn or 0])
    return {cell: values[board[:cell] + stone + board[cell + 1 :]] for cell in game.legal_moves}


def practise(values: Values, rng: random.Random) -> None:
    game = ttt.Game()
    while not game.is_finished:
        worth = value_of(values, game)
        values[game.marks] = -DISCOUNT * max(worth.values())
        explores = rng.random() < EXPLORATION
        game.move(rng.choice(list(worth)) if explores else max(worth, key=worth.__getitem__))
    values[game.marks] = 1 if game.winner else 0


def every_position() -> list[ttt.Game]:
    """All the unfinished positions that play can reach."""
    games, seen = [ttt.Game()], set()
    for game in games:
        for cell in game.legal_moves:
            game.move(cell)
            if not game.is_finished and game.marks not in seen:
                seen.add(game.marks)
                games.append(game.copy())
            game.undo()
    return games


def grade(values: Values, exam: list[ttt.Game]) -> float:
    """The share of positions in which the learner's move keeps the outcome of perfect play."""
    right = 0
    for game in exam:
        worth = value_of(values, game)
        right += max(worth, key=worth.__getitem__) in ttt.strategy.safe_moves(game)
    return right / len(exam)


def main() -> None:
    values: Values = defaultdict(float)
    rng = random.Random(1)
    exam = every_position()
    print(f"games  safe moves in {len(exam)} positions")
    print(f"{0:5}  {grade(values, exam):.1%}")
    for done in range(1, ROUNDS + 1):
        for _ in range(GAMES_PER_ROUND):
            practise(values, rng)
        print(f"{done * GAMES_PER_ROUND:5}  {grade(values, exam):.1%}")


if __name__ == "__main__":
    main()
