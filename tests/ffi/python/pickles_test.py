"""What each release pickled, kept in fixtures/ as it was written, opens whole. Never edit those."""

import pickle
from pathlib import Path

from ttt import Ending, Match, Rule, X


def unpickled(release):
    return pickle.loads((Path(__file__).parent / f"fixtures/{release}.pickle").read_bytes())


def assert_is_the_resigned_game(game):
    assert (game.width, game.height, game.k, game.rules) == (4, 3, 3, Rule.FREESTYLE)
    assert (game.marks, game.history) == (b"\1\0\0\0\0\2" + bytes(6), [5])
    assert (game.turn, game.winner, game.ending) == (None, X, Ending.RESIGNED)


def test_release_1_0():
    assert_is_the_resigned_game(unpickled("1.0"))


def test_release_1_1():
    game, opening = unpickled("1.1")
    assert_is_the_resigned_game(game)
    assert repr(opening) == "<Opening swap2 c3>"


def test_release_1_2():
    game, opening, match, batch = unpickled("1.2")
    assert (game.rules, game.history) == (Rule.VANISHING, [3])
    assert list(game.ages) == [3, 0, 3, 1, 1, 0, 0, 2, 2]
    assert repr(opening) == "<Opening swap2 h8>"
    assert match == Match.parse(
        "m1 15,15,5 rules=renju opening=swap2 t=cuyo,3uw,0 "
        "h8:1jk h9:1jk j10:1jk swap:mdk used=15o ask=1,1 #3bon"
    )
    assert [batch.copy_game(index).history for index in range(len(batch))] == [[4], [0]]
