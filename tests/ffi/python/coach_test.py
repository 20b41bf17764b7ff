"""Verdicts, exact answers, puzzles and searches in slices."""

import pytest

import ttt


def played(game, moves):
    for name in moves.split():
        game.move(game.parse_cell(name))
    return game


def gomoku(moves):
    return played(ttt.Game(15), moves)


def small(moves):
    return played(ttt.Game(), moves)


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
    assert engine.make_puzzle(settings, 9) is None
    with pytest.raises(ttt.UnsupportedError, match="no such puzzle of 7 plies"):
        engine.make_puzzle(ttt.Game(), 7)


def test_a_seed_makes_one_puzzle_however_it_is_resumed():
    whole = ttt.Engine(seed=4, time_ms=None).make_puzzle(ttt.Game(15), 5)
    engine = ttt.Engine(seed=4, time_ms=None, nodes=20)
    puzzle = engine.make_puzzle(ttt.Game(15), 5)
    assert puzzle is None
    while puzzle is None:
        puzzle = engine.resume()
    assert puzzle == whole == engine.resume()


def test_a_puzzle_is_filed_and_answered():
    engine = ttt.Engine(seed=1, time_ms=None, difficulty=ttt.Difficulty.EASY)
    record = ttt.Record()
    record.add_puzzle(engine.make_puzzle(ttt.Game(15), 3), engine)
    assert engine.puzzle_difficulty is ttt.Difficulty.EASY
    record = ttt.Record.parse(record.to_text())
    [node] = record.puzzles()
    game = record.replay_to(node)
    key = record.node_move(record.children(node)[0], game)
    answer = engine.check_answer(game, key, record.puzzle_plies(node))
    assert (answer.verdict, answer.played.plies) == (ttt.PuzzleVerdict.RIGHT, 3)
    game.move(key)
    assert game.is_legal(answer.reply)


def test_each_kind_of_answer():
    game, engine = small("a1 b1 a2 c2"), ttt.Engine()
    answers = [engine.check_answer(game, move, 1) for move in ("a3", "b2")]
    assert [answer.verdict.name for answer in answers] == ["RIGHT", "SLOWER"]
    assert answers[0].reply is None
    wrong = engine.check_answer(small("a1 b1 a2 b2"), "c1", 1)
    assert (wrong.verdict, game.cell_name(wrong.reply)) == (ttt.PuzzleVerdict.WRONG, "b3")


def test_a_verdict_tells_all_that_happened():
    judgement = ttt.Engine().judge(small("a1 b1 a2 b2"), "c1")
    assert {ttt.Flaw.MISSED_WIN, ttt.Flaw.MISSED_BLOCK} <= judgement.flaws
    assert (judgement.threat, judgement.threat_cell) == (ttt.Threat.WIN, 1)
    assert judgement.text.startswith("Blunder")


def test_a_horizon_forgives_what_lies_beyond_it():
    engine, game = ttt.Engine(horizon=2), small("b2")
    assert engine.judge(game, "b1").verdict <= ttt.Verdict.GOOD
    engine.horizon = ttt.Engine.horizon_for(20)
    assert engine.horizon is None
    assert engine.judge(game, "b1").verdict >= ttt.Verdict.MISTAKE
    assert ttt.Engine.horizon_for(0) < 10


def test_mirrored_moves_are_folded():
    assert len(ttt.Engine(fold=True).analyze(ttt.Game(), 9)) == 3


def test_the_defences_to_an_open_three():
    game, engine = gomoku("h8 a1 i8 a15 j8"), ttt.Engine(time_ms=None, nodes=50_000)
    assert {game.cell_name(move.cell) for move in engine.defences(game)} == {"g8", "k8"}
    assert engine.defences(ttt.Game(15)) is None


def test_a_review_names_the_move_that_lost_and_annotates_a_record():
    game, engine = small("b2 b1 a1 c3 a3 a2 c1"), ttt.Engine()
    assert engine.last_review is None
    review = engine.review(game)
    assert (review.decision, review.deciding, review.is_done) == (ttt.Decision.MOVE, 2, True)
    assert [move.played.cell for move in review.moves] == game.history
    assert review.moves[1].verdict >= ttt.Verdict.MISTAKE
    assert review == engine.last_review
    record = ttt.Record([game])
    leaf = record.leaf(0)
    record.annotate(leaf, engine)
    assert review.moves[1].text in record.to_text()
    assert engine.review(ttt.Match(game), preset=2).moves[0].number == 3


def test_a_review_outlasts_the_time_limit_and_is_the_same_if_resumed():
    game = gomoku("h8 i9 i8 g8 j8 g7 k8 l8 j9 a1 j10 a2 j7 a3 j6")
    engine = ttt.Engine(time_ms=0, nodes=10_000)
    whole = engine.review(game)
    assert (whole.is_done, engine.time_ms) == (True, 0)
    review = engine.review(game, on_progress=lambda: True)
    while not review.is_done:
        review = engine.resume(on_progress=lambda: True)
    assert review == whole
