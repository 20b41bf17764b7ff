import random

import pytest

import ttt
from ttt import Game, Outcome, strategy


def test_a_game_and_its_bits_give_the_same_answers():
    game = Game()
    for move in "b2", "a1", "c3":
        game.move(move)
    assert strategy.bits(game) == (1 << 6, 1 << 4 | 1 << 2)
    for position in game, strategy.bits(game):
        assert strategy.outcome(position) is Outcome.DRAW
        assert strategy.safe_moves(position) == {game.parse_cell("c1"), game.parse_cell("a3")}


def test_the_best_win_is_the_quickest():
    position = 0b000_010_011, 0b110_000_000
    assert strategy.best_moves(position) == {2}
    assert strategy.choose(position) == 2


def test_the_cells_of_a_line():
    assert (strategy.line(0b100_011_001), strategy.line(0b011)) == ({0, 4, 8}, set())


def test_choices_follow_the_generator():
    moves = [strategy.choose(Game(), ttt.Level.EASY, random.Random(seed)) for seed in range(99)]
    assert set(moves) == set(range(9))
    assert moves[5] == strategy.choose(Game(), ttt.Level.EASY, random.Random(5))


@pytest.mark.parametrize(
    "game", [Game(4), Game(k=2), Game(rules=ttt.Rule.LAST_REPLY), Game(rules=ttt.Rule.GRAVITY)]
)
def test_other_games_are_refused(game):
    with pytest.raises(ttt.UnsupportedError):
        strategy.safe_moves(game)


def test_bad_positions():
    with pytest.raises(ttt.ArgumentError):
        strategy.outcome((1, 1))
    game = Game()
    game.end(None, ttt.Ending.AGREED)
    with pytest.raises(ttt.FinishedError):
        strategy.outcome(game)
