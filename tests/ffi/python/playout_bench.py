"""Random playouts through the package, as a multiple of the speed of plain Python loops."""

import random
import time

import ttt

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def plain_three() -> None:
    board, turn = [0] * 9, 1
    while moves := [i for i in range(9) if not board[i]]:
        board[random.choice(moves)] = turn
        if any(board[a] == board[b] == board[c] == turn for a, b, c in LINES):
            return
        turn = 3 - turn


def plain(width: int, height: int, k: int, gravity: bool) -> None:
    area = width * height
    board, turn = [0] * area, 1
    while moves := [
        i
        for i in range(area)
        if not board[i] and (not gravity or i + width >= area or board[i + width])
    ]:
        cell = random.choice(moves)
        board[cell] = turn
        row, column = divmod(cell, width)
        for down, right in (0, 1), (1, 0), (1, 1), (1, -1):
            run = 1
            for sign in 1, -1:
                y, x = row + sign * down, column + sign * right
                while 0 <= y < height and 0 <= x < width and board[y * width + x] == turn:
                    run, y, x = run + 1, y + sign * down, x + sign * right
            if run >= k:
                return
        turn = 3 - turn


def packaged(game: ttt.Game) -> None:
    game.start()
    while not game.is_finished:
        game.move(random.choice(game.legal_moves))


def seconds(count: int, play, *arguments) -> float:
    random.seed(1)
    start = time.process_time()
    for _ in range(count):
        play(*arguments)
    return time.process_time() - start


def main() -> None:
    for name, target, count, game, *baseline in [
        ("3x3", 2, 5000, ttt.Game(), plain_three),
        ("7x6 gravity", 5, 1000, ttt.Game(7, 6, rules=ttt.Rule.GRAVITY), plain, 7, 6, 4, True),
        ("15x15", 4, 100, ttt.Game(15), plain, 15, 15, 5, False),
    ]:
        rounds = [(seconds(count, *baseline), seconds(count, packaged, game)) for _ in range(7)]
        ratio = min(theirs for theirs, _ in rounds) / min(ours for _, ours in rounds)
        print(f"{name:12} {ratio:4.1f}  target {target}: {'met' if ratio >= target else 'MISSED'}")


if __name__ == "__main__":
    main()
