import copy
import doctest
import pickle

import pytest

import ttt


def opening_after(rule, actions):
    opening = ttt.Opening(ttt.Game(15, rules=ttt.Rule.RENJU), rule)
    for action in actions.split():
        opening.act(action)
    return opening


def test_a_whole_opening():
    opening = opening_after("soosyrv8", "h8 h9 i9 swap g7")
    assert (opening.rule_name, opening.step, opening.actor) == ("Soosyrv-8", ttt.Step.DECLARE, 0)
    opening.act(ttt.Action.DECLARE + 2)
    assert opening.legal_actions == [ttt.Action.SWAP, ttt.Action.KEEP]
    assert opening.describe() == "keep Black or swap to White"
    opening.act(ttt.Action.KEEP)
    assert opening.due == 2
    for action in "a1", "a2", "a2":
        opening.act(action)
    assert [opening.action_name(cell) for cell in opening.offers] == ["a1", "a2"]
    assert (opening.step, opening.mark(1), opening.game["a2"]) == (ttt.Step.OVER, ttt.X, ttt.X)
    assert opening.game.opening_name == "D4 Kagetsu"
    assert ttt.Game().opening_name is None


@pytest.mark.parametrize(
    ("before", "action", "error"),
    [
        ("", "a1", ttt.RegionError),
        ("h8", "swap", ttt.StepError),
        ("h8", "nonsense", ttt.ParseError),
        ("h8 h9 h10 keep h11 g9", "i9", ttt.SymmetricError),
        ("h8 h9 h10 keep h11 g9 g8", "i9", ttt.NotOfferedError),
    ],
)
def test_refusals(before, action, error):
    opening = opening_after(ttt.OpeningRule.RIF, before)
    assert isinstance(opening.action_error(action), error)
    with pytest.raises(error, match=action):
        opening.act(action)
    assert len(opening.history) == len(before.split())


def test_a_rule_must_be_known_and_suit_the_game():
    with pytest.raises(ttt.UnsupportedError, match="sakata"):
        ttt.Opening(ttt.Game(15), "sakata")
    with pytest.raises(ttt.UnsupportedError, match="3x3"):
        ttt.Opening(ttt.Game(), "swap2")


@pytest.mark.parametrize(
    "twin_of", [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_copies_are_independent(twin_of):
    opening = opening_after("taraguchi10", "h8 swap")
    twin = twin_of(opening)
    opening.undo()
    assert (repr(opening), repr(twin)) == (
        "<Opening Taraguchi-10 h8>",
        "<Opening Taraguchi-10 h8 swap>",
    )


def test_a_change_to_the_game_attribute_is_not_silent():
    opening = opening_after("swap", "h8 h9 h10 keep")
    with pytest.warns(UserWarning, match="a copy.*copy_game") as caught:
        opening.game.move("a1")
    assert caught[0].filename == __file__
    for game in opening.copy_game(), opening.game.copy(), pickle.loads(pickle.dumps(opening.game)):
        game.move("a1")
        assert (type(game), len(game.history), len(opening.game.history)) == (ttt.Game, 4, 3)


def test_the_engine_plays_every_step():
    opening, engine = opening_after("taraguchi10", ""), ttt.Engine(nodes=200)
    while opening.step:
        opening.act(engine.choose_action(opening))
    with pytest.raises(ttt.StateError):
        engine.choose_action(opening)
    with pytest.raises(TypeError):
        engine.choose_action(opening.game)


def test_the_docstring_s_example():
    assert doctest.testmod(ttt.opening) == (0, 3)
