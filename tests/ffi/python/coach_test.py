"""Verdicts, exact answers, puzzles and searches in slices."""

import pytest

import ttt


def gomoku(moves):
    game = ttt.Game(15)
    for name in moves.split():
        game.move(game.parse_cell(name))
    return game


def test_a_missed_block_is_named_and_proven_or_not():
    game = gomoku("h8 g8 i8 h9 j8 g9 k8")
    engine = ttt.Engine(time_ms=None, nodes=2000)
    judgement = engine.judge(game, game.parse_cell("a1"))
    assert (judgement.verdict, judgement.flaw) == (ttt.Verdict.BLUNDER, ttt.Flaw.MISSED_BLOCK)
    assert game.cell_name(judgement.best.cell) == "l8"
    assert (judgement.played.outcome, judgement.played.plies) == (ttt.Outcome.LOSS, 2)
    assert not judgement.is_proven
    assert engine.judge(ttt.Game(), 4).is_proven
    assert (
        engine.judge(game, "l8").verdict == engine.judge(game, (7, 11)).verdict == ttt.Verdict.BEST
    )
    with pytest.raises(ttt.OccupiedError):
        engine.judge(game, game.parse_cell("h8"))


def test_the_shortest_win_is_exact():
    game = gomoku("e8 j5 e7 h6 e6 e9 e5 e4 f8 g9 g8 h8")
    engine = ttt.Engine(time_ms=None, shortest=True)
    assert engine.shortest is True
    assert engine.proof is ttt.Proof.ANY
    assert engine.solve(game) == ttt.Outcome.WIN
    assert (engine.ranking[0].plies, engine.min_plies()) == (7, 7)
    assert engine.check_puzzle(game) == 0
    engine.depth = 5
    assert engine.check_puzzle(gomoku("e8 d8 f8 a1 g8 a15 h9 o1 h10 o15")) == 5


def test_a_search_is_resumed():
    engine = ttt.Engine(time_ms=None, nodes=5000)
    with pytest.raises(ttt.StateError):
        engine.resume()
    outcome = engine.solve(ttt.Game(5, k=4))
    assert outcome is ttt.Outcome.UNKNOWN
    while not engine.is_done:
        outcome = engine.resume()
    assert (outcome, engine.min_plies()) == (ttt.Outcome.DRAW, None)


def test_a_restriction_is_set_and_lifted():
    game, engine = ttt.Game(), ttt.Engine()
    engine.restrict(iter([1, 3]))
    with pytest.raises(ttt.ArgumentError):
        engine.restrict([2**32])
    assert {move.cell for move in engine.analyze(game, 9)} == {1, 3}
    engine.restrict([])
    with pytest.raises(ttt.StateError):
        engine.choose(game)
    engine.restrict(None)
    assert len(engine.analyze(game, 9)) == 9


def test_a_puzzle_is_made():
    settings, engine = ttt.Game(15), ttt.Engine(seed=1, time_ms=None)
    puzzle = engine.make_puzzle(settings, 5)
    assert (engine.check_puzzle(puzzle), len(settings.history)) == (5, 0)
    engine.nodes = 100
    assert engine.make_puzzle(settings, 4) is None
