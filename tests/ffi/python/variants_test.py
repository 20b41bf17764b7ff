"""Misere, vanishing and Ultimate, and each game's words and picture."""

import copy
import pickle
import random
from xml.etree import ElementTree

import numpy
import pytest

import ttt
from ttt import Ending, Format, Game, O, Record, Rule, SmallBoard, X

VARIANTS = [Rule.MISERE, Rule.VANISHING, Rule.ULTIMATE, Rule.ULTIMATE | Rule.MOST_BOARDS]


def played(game, moves):
    for move in moves.split():
        game.move(move)
    return game


def stored(game):
    """The game after each way of storing all of it."""
    return [
        copy.deepcopy(game),
        pickle.loads(pickle.dumps(game)),
        pickle.loads(pickle.dumps(ttt.Match(game))).copy_game(),
        Record.parse(Record([game]).to_text())[0],
    ]


def test_under_misere_a_line_loses():
    game = played(Game(rules=Rule.MISERE), "a1 a2 b1 b2 c1")
    assert (game.winner, game.ending) == (O, Ending.LINE)
    assert game.describe_result().startswith("O wins")
    with pytest.raises(ttt.UnsupportedError, match=r"misere.* has no threats"):
        game.threats(X)


def test_under_vanishing_the_oldest_mark_goes():
    game = played(Game(rules=Rule.VANISHING), "a3 b3 c3 a2 b2")
    assert list(game.ages) == [3, 2, 2, 1, 1, 0, 0, 0, 0]
    assert (game.next_to_vanish(X), game.next_to_vanish(O)) == (0, None)
    assert ttt.Batch(game, 2).observe_ages().tobytes() == 2 * game.ages
    assert played(game, "c2 c1")["a3"] is None
    with pytest.raises(ttt.UnsupportedError, match="only under vanishing"):
        Game().next_to_vanish(X)


@pytest.mark.parametrize(("name", "rule"), [("ages", "vanishing"), ("small_boards", "Ultimate")])
def test_what_only_a_variant_has_names_it(name, rule):
    with pytest.raises(ttt.UnsupportedError, match=rule):
        getattr(Game(), name)


def test_a_set_up_keeps_its_ages():
    game, other = Game(rules=Rule.VANISHING), Game(rules=Rule.VANISHING)
    marks, ages = [X, O, X, O, X, 0, 0, 0, 0], [1, 1, 3, 2, 2, 0, 0, 0, 0]
    game.start_from(marks, O, ages=numpy.reshape(ages, (3, 3)))
    other.start_from(marks, O)
    assert game != other
    assert all(list(twin.ages) == ages for twin in stored(game))
    assert list(Record.parse(Record([game]).to_text(Format.POSITION))[0].ages) == ages
    for bad in [], [1], [256] * 9, [-1] * 9:
        with pytest.raises(ttt.ArgumentError, match="age"):
            game.start_from(marks, O, ages=bad)


def test_in_ultimate_a_move_names_the_next_small_board():
    game = played(Game(rules=Rule.ULTIMATE), "f4")
    assert game.small_boards == [SmallBoard.OPEN] * 8 + [SmallBoard.PLAYABLE]
    with pytest.raises(ttt.WrongBoardError):
        game.move("a9")
    for board, moves in (5, 9), (None, 63):
        game.start_from([X] * 3 + [O] * 3 + [0] * 75, X, board=board)
        assert game.small_boards[:2] == [X, O]
        assert {len(twin.legal_moves) for twin in [game, *stored(game)]} == {moves}


@pytest.mark.parametrize("rules", VARIANTS)
def test_whole_games_are_stored(rules):
    rng = random.Random(1)
    for _ in range(20):
        game = Game(rules=rules)
        while not game.is_finished:
            game.move(rng.choice(game.legal_moves))
        assert stored(game) == [game] * 4


def test_a_game_can_be_far_longer_than_its_board_has_cells():
    game = Game(26, k=20, rules=Rule.VANISHING)
    # Each side goes round its own cells, which hold no line, in rounds of coprime lengths.
    for ply in range(ttt.MAX_HISTORY):
        game.move(338 + 2 * (ply // 2 % 29) if ply % 2 else 2 * (ply // 2 % 31))
    assert (game.ending, len(game.history)) == (Ending.TOO_LONG, ttt.MAX_HISTORY)
    assert stored(game) == [game] * 4


def test_the_solved_variants():
    engine = ttt.Engine()
    [best] = engine.analyze(Game(rules=Rule.VANISHING))
    assert (best.outcome, best.plies, best.cell % 2) == (ttt.Outcome.WIN, 13, 1)
    assert engine.choose(Game(rules=Rule.MISERE)) == 4


def test_a_peer_plays_the_variants():
    ann, bob = ttt.Peer(True), ttt.Peer(False)
    ann.receive(bob.drain())
    ann.offer(Game(rules=Rule.ULTIMATE), X)
    bob.receive(ann.drain())
    bob.answer(ttt.Answer.ACCEPT)
    assert bob.copy_game().rules == Rule.ULTIMATE


def test_each_game_has_its_own_words():
    games = Game(), Game(15), Game(7, 6, rules=Rule.GRAVITY)
    assert [game.mark_name(X) for game in games] == ["X", "Black", "Red"]
    assert [game.move_name("c1") for game in games] == ["c1", "c1", "3"]
    assert [it.threat_name(ttt.Threat.OPEN_FOUR) for it in games] == ["fork", "open four", "fork"]
    assert Game().describe_result() == ""


def texts_in(svg):
    return {text.strip() for text in ElementTree.fromstring(svg).itertext()} - {""}


def test_diagrams():
    game = played(Game(15), "h8 i9")
    assert game._repr_svg_() == game.diagram() != game.diagram(last_move=False)
    assert {"1", "2"} <= texts_in(game.diagram(coordinates=False, numbers=True))
    assert "15" in texts_in(game.diagram()) - texts_in(game.diagram(coordinates=False))
    record = Record.parse("(;CA[KOI8-R]SZ[9];B[ee]LB[aa:<Я&])".encode("koi8-r"))
    assert "<Я&" in texts_in(record.diagram(record.leaf(0)))
    listed = Record.parse("h8 i9")
    assert listed.diagram(listed.leaf(0), Game(15)) == game.diagram()
