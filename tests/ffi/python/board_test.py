"""Boards, players and ink."""

import math

import pytest

import ttt
from ttt import O, X


def test_a_board():
    board = ttt.Board(2, 3)
    board[1], board[5] = X, O
    board[1] = None
    assert (list(board), len(board), board.width, board.height) == ([None] * 5 + [O], 6, 2, 3)
    with pytest.raises(IndexError):
        board[6] = X
    with pytest.raises(ttt.LimitError):
        board.resize(2000)
    board.clear()
    assert (list(board), repr(board)) == ([None] * 6, "<Board 2x3>")


def test_players():
    players = ttt.Players()
    assert [players.add("Zoë", X), players.add(), players.add("Cy", O)] == [0, 1, 2]
    with pytest.raises(ttt.StateError):
        players.advance()
    assert [players.start(), players.advance(), players.start(), players.current] == [0, 1, 1, 1]
    assert {players.start(2**64 - 1 - seed) for seed in range(40)} == {0, 1, 2}
    players.set_name(2, "C" * 9000)
    players.set_mark(0, None)
    assert [players.name(i) for i in range(len(players))] == ["Zoë", "anonymous", "C" * 9000]
    assert (players.find(X), players.find(O), players.mark(0), players.mark(2)) == (
        None,
        2,
        None,
        O,
    )


def test_ink():
    steps = range(0, 101, 5)
    cross = [[(i, i) for i in steps], [(100 - i, i) for i in steps]]
    ring = [(round(50 * math.cos(i / 16)), round(50 * math.sin(i / 16))) for i in steps]
    assert [ttt.ink.recognize(it) for it in (cross, [iter(ring)], cross[:1], [])] == [
        X,
        O,
        None,
        None,
    ]
    assert ttt.ink.recognize(cross, cell_size=10_000) is None
