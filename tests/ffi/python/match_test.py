import copy
import pickle
import random

import pytest

import ttt
from ttt import Answer, Clock, Ending, Game, Match, O, Outcome, Record, Request, Step, X


def after(actions, *settings):
    match = Match(*settings)
    for action in actions.split():
        match.act(match.actor, action)
    return match


def test_a_game_to_its_end():
    match = after("a1 b1 a2 b2")
    assert (match.actor, match.outcome(0), match.ending) == (0, Outcome.UNKNOWN, None)
    assert (match.clock, match.time_left_ms(0), match.turn_left_ms(1)) == (Clock(), None, None)
    match.act(0, match.parse_action("a3"))
    assert (match.actor, match.is_finished, match.legal_actions) == (None, True, [])
    assert (match.outcome(1), match.ending, match.copy_game().winner) == (Outcome.LOSS, 1, X)


def test_an_opening_hands_over_to_the_game():
    match = after("h8 i9 j6", Game(15), "swap2")
    assert (match.step, match.opening_rule) == (Step.SWAP, ttt.OpeningRule.SWAP2)
    assert [match.action_name(action) for action in match.legal_actions][:2] == ["swap", "keep"]
    assert "swap" in match.copy_opening().describe()
    match.act(1, "swap")
    match.act(0, "a1")
    assert (match.step, match.mark(0), match.copy_game()["a1"]) == (Step.OVER, O, O)
    assert match.history[3] == ttt.Action.SWAP


@pytest.mark.parametrize(
    ("seat", "action", "error"),
    [(0, "a1", ttt.TurnError), (1, "b2", ttt.OccupiedError), (2, "a1", ttt.ArgumentError)],
)
def test_a_refused_action_changes_nothing(seat, action, error):
    match = after("b2")
    assert isinstance(match.action_error(seat, action), error)
    with pytest.raises(error, match=f"seat {seat} cannot take '{action}'"):
        match.act(seat, action)
    assert (match, match.action_error(1, "a1")) == (after("b2"), None)


def test_clocks():
    match = Match(clock="1+2,40/move")
    assert match.clock == Clock(60_000, 2000, 40_000) == Clock.parse(str(match.clock))
    match.pass_time(5000)
    match.act(0, 4)
    assert (match.time_left_ms(0), match.turn_left_ms(1)) == (57_000, 40_000)
    match.pass_time(40_000)
    assert (match.ending, match.outcome(0)) == (Ending.TIMEOUT, Outcome.WIN)
    match.undo()
    match.set_clock(Clock(move_ms=500))
    assert (match.time_left_ms(1), match.turn_left_ms(1)) == (None, 500)
    with pytest.raises(ttt.ParseError, match="'soon' is no clock"):
        Match(clock="soon")


@pytest.mark.parametrize("away_ms", [30 * 86_400_000, 2**32 + 4, 2**64 + 4])
def test_any_length_of_time_may_pass(away_ms):
    timed, untimed = Match(clock="10+5"), Match()
    timed.pass_time(away_ms)
    untimed.pass_time(away_ms)
    assert (timed.ending, untimed) == (Ending.TIMEOUT, Match())
    with pytest.raises(ttt.ArgumentError, match=f"0 or more, not -{away_ms}"):
        untimed.pass_time(-away_ms)


def test_a_refused_request_names_its_cause():
    match = Match()
    for call, cause in [
        (match.undo, "there is nothing to take back"),
        (lambda: match.take_back(1), "seat 1 has nothing to take back"),
        (lambda: match.ask(0, Request.TAKEBACK), "seat 0 has nothing to take back"),
        (lambda: match.answer(1, Answer.ACCEPT), "seat 1 has no request to answer"),
    ]:
        with pytest.raises(ttt.StateError, match=cause):
            call()
    match.ask(0, Request.DRAW)
    with pytest.raises(ttt.StateError, match="a request is open"):
        match.ask(1, Request.DRAW)


def test_requests_and_resignation():
    match = after("a1 b1 c1")
    match.ask(1, Request.TAKEBACK)
    assert (match.request(0), match.request(1)) == (None, Request.TAKEBACK)
    assert match.takeback_length(1) == 2
    match.answer(0, Answer.ACCEPT)
    assert match == after("a1")
    match.resign(1)
    assert (match.ending, match.outcome(1)) == (Ending.RESIGNED, Outcome.LOSS)
    match.take_back(0)
    assert match == Match()


def facts(match):
    seats = [(match.mark(s), match.time_left_ms(s), match.request(s)) for s in (0, 1)]
    return match.history, match.actor, match.step, match.copy_game(), seats


@pytest.mark.parametrize("rule", ttt.OpeningRule)
def test_copies_are_whole_at_every_step(rule):
    rng, match = random.Random(1), Match(Game(15, rules=ttt.Rule.RENJU), rule, "5+1")
    for _ in range(28):
        match.pass_time(rng.randrange(3000))
        match.act(match.actor, rng.choice(match.legal_actions))
        match.ask(rng.randrange(2), Request.DRAW)
        before = facts(match)
        twins = copy.copy(match), copy.deepcopy(match), pickle.loads(pickle.dumps(match))
        for twin in *twins, Match.parse(match.to_text()):
            assert (twin, facts(twin)) == (match, before)
            twin.resign(0)
        assert facts(match) == before


def test_a_damaged_text_is_refused():
    with pytest.raises(ttt.ParseError, match="not the text of a match, or is damaged"):
        Match.parse(after("a1 b1").to_text()[:-1])


def test_the_engine_plays_a_whole_match():
    match = Match(Game(7, k=4), "swap2", "5")
    while not match.is_finished:
        engine = ttt.Engine(12, seed=1, nodes=200)
        match.act(match.actor, engine.choose_in_match(match))
    assert match.ending in (Ending.LINE, Ending.FULL)


@pytest.mark.parametrize("actions", ["", "h8", "h8 i9 j6", "h8 i9 j6 extend a1 a2"])
def test_a_game_saved_in_its_opening_does_not_load_as_free_play(actions):
    match = after(actions, Game(15), "swap2", "10+5")
    record = Record.parse(Record([match]).to_text())
    for load in list, Record.replay:
        with pytest.raises(ttt.StateError, match=r"during its swap2 opening.*replay_match"):
            load(record)
    assert facts(record.replay_match()) == facts(match)
    assert record.replay_to(record.leaf(0)) == match.copy_game()


def test_a_saved_match_is_played_on():
    record = Record([after("h8 i9 j6 swap", Game(15), "swap2")])
    match = record.replay_match(0)
    assert record[0] == match.copy_game()
    match.act(0, "a1")
    assert (record.add_match(match, record.leaf(0)), len(record)) == (record.leaf(0), 1)
    assert record.replay_match() == match
    assert Record.parse("a1").replay_match(settings=Game(9)).copy_game().width == 9


def test_a_match_is_replayed_by_its_index_as_a_game_is():
    record = Record([after("a1 b1"), after("b2 c3"), after("c1")])
    for index in 0, 1, 2, -1:
        assert record.replay_match(index).copy_game() == record.replay(index)
    assert record.replay_match(node=record.parent(record.leaf(1))).history == [4]
    with pytest.raises(IndexError):
        record.replay_match(3)
    with pytest.raises(TypeError, match="not both"):
        record.replay_match(1, node=record.leaf(1))


def test_an_action_can_be_a_row_and_a_column():
    match, opening = Match(Game(9, 7)), ttt.Opening(Game(9), "swap2")
    match.act(0, (1, 2))
    opening.act((1, 2))
    assert (match.history, opening.history, match.action_name((0, 8))) == ([11], [11], "i7")
    assert isinstance(match.action_error(1, (7, 0)), ttt.OffBoardError)


def test_a_match_is_added_as_a_game_is():
    record, match = Record([Game()]), after("h8 i9", Game(15), "swap2", "5")
    assert record.add(match) == 1
    assert record.replay_match(1) == match
