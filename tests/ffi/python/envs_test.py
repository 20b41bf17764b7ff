import copy
import doctest
import importlib
import pickle
from pathlib import Path

import numpy
import pytest

import ttt
from ttt import Game, O, Rule, X

gymnasium = pytest.importorskip("gymnasium")
envs = importlib.import_module("ttt.envs")
check_env = pytest.importorskip("gymnasium.utils.env_checker").check_env

NAMES = ["ttt/TicTacToe-v0", "ttt/FourInARow-v0", "ttt/Gomoku-v0", "ttt/Renju-v0"]
VARIANTS = ["ttt/Misere-v0", "ttt/Vanishing-v0", "ttt/Ultimate-v0"]


def sample(rng, masks):
    return (rng.random(masks.shape) * masks).argmax(axis=-1)


@pytest.mark.parametrize("name", NAMES + VARIANTS)
@pytest.mark.parametrize(("level", "mark"), [(0, X), (20, O)])
def test_gymnasium_s_checker(name, level, mark):
    check_env(gymnasium.make(name, level=level, mark=mark, nodes=200).unwrapped)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("mark", [X, O])
def test_the_last_observation_is_the_board_that_decided(name, mark):
    env, rng = gymnasium.make_vec(name, 6, level=0, mark=mark), numpy.random.default_rng(1)
    judge = Game(**gymnasium.spec(name).kwargs["game"])
    observations, _ = env.reset(seed=1)
    ended, games = numpy.zeros(6, bool), 0
    while games < 12:
        restarting = ended
        observations, rewards, ended, cut, info = env.step(sample(rng, observations["action_mask"]))
        assert observations in env.observation_space
        assert not (cut | info["illegal"] | (ended & restarting)).any()
        for i, planes in enumerate(observations["observation"]):
            judge.start_from(planes @ [mark, mark.opponent], mark)
            assert ended[i] == judge.is_finished == (not observations["action_mask"][i].any())
            assert rewards[i] == {mark: 1, None: 0}.get(judge.winner, -1)
            assert not restarting[i] or planes.sum() == (mark is O)
        games += ended.sum()


def planes_of(game, mark):
    board = numpy.array(game)
    planes = [board == mark, board == mark.opponent]
    if Rule.VANISHING in game.rules:
        planes += [numpy.reshape(list(game.ages), board.shape) == age for age in (1, 2, 3)]
    if Rule.ULTIMATE in game.rules:
        planes += [numpy.isin(numpy.arange(81), game.legal_moves).reshape(9, 9)]
    return numpy.stack(planes, axis=-1)


@pytest.mark.parametrize("name", VARIANTS)
def test_a_variant_s_observations_hold_its_whole_position(name):
    env, rng = gymnasium.make(name, level=0), numpy.random.default_rng(1)
    turns = envs.TurnBasedEnv(gymnasium.spec(name).kwargs["game"])
    for seed in range(15):
        observation, ended = env.reset(seed=seed)[0], False
        turns.reset()
        while not ended:
            action = sample(rng, observation["action_mask"])
            observation, reward, ended, _, _ = env.step(action)
            turns.step(action)
            # The engine's reply is its one new stone.
            new = observation["observation"][..., 1] > (numpy.array(turns.game) == O)
            for cell in numpy.flatnonzero(new):
                turns.step(cell)
            game = turns.game
            assert (observation["observation"] == planes_of(game, X)).all()
            assert (turns.observe("player_1")["observation"] == planes_of(game, O)).all()
            assert (ended, reward) == (game.is_finished, {X: 1, O: -1, None: 0}[game.winner])


def mean_reward(level, seed):
    env, rng = envs.VectorEnv(50, level=level), numpy.random.default_rng(1)
    observations, total = env.reset(seed=seed)[0], []
    for _ in range(30):
        observations, rewards, ended, _, _ = env.step(sample(rng, observations["action_mask"]))
        total += rewards[ended].tolist()
    return numpy.mean(total), max(total)


def test_the_level_and_the_seed_decide_the_opponent():
    assert mean_reward(0, 1) == mean_reward(0, 1) != mean_reward(0, 2)
    assert mean_reward(0, 1)[0] > 0
    assert mean_reward(20, 1)[1] == 0


def test_a_forbidden_action_loses_and_a_stray_one_raises():
    env = envs.Env(render_mode="ansi")
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    env.reset(seed=1)
    before, *_ = env.step(4)
    with pytest.raises(ttt.ArgumentError, match="0 to 8, not 9"):
        env.step(9)
    after, *rest = env.step(4)
    assert rest == [-1, True, False, {"illegal": True}]
    assert (after["observation"] == before["observation"]).all()
    assert env.render().splitlines()[1][4] == "X"
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_a_start_that_leaves_the_agent_no_move_is_refused():
    with pytest.raises(ttt.ArgumentError, match="before the agent has moved"):
        envs.Env(Game(k=1), mark=O)


@pytest.mark.parametrize("name", NAMES)
def test_an_agent_that_asks_for_the_mask_never_errs(name):
    env, rng = gymnasium.make(name, level=0), numpy.random.default_rng(1)
    observation, _ = env.reset(seed=1)
    for _ in range(200):
        mask = env.get_wrapper_attr("action_masks")()  # as sb3-contrib's vector wrappers ask
        assert (mask.dtype, mask.shape) == (bool, (env.action_space.n,))
        assert (mask == observation["action_mask"]).all()
        observation, _, ended, _, info = env.step(sample(rng, mask))
        assert not info["illegal"]
        if ended:
            assert env.unwrapped.action_masks().all()  # a distribution needs some action
            observation, _ = env.reset()


@pytest.mark.parametrize("name", NAMES)
def test_a_spec_survives_json(name):
    env = gymnasium.make(name, level=3, mark=O)
    again = gymnasium.make(gymnasium.envs.registration.EnvSpec.from_json(env.spec.to_json()))
    assert repr(again.reset(seed=1)) == repr(env.reset(seed=1))


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
@pytest.mark.parametrize("level", [3, 15, 20])
def test_a_copy_plays_on_as_the_original_does(clone, level):
    def story(env, steps):
        rng = numpy.random.default_rng(1)
        return [repr(env.step(sample(rng, env.action_masks()))) for _ in range(steps)]

    env = envs.VectorEnv(3, Game(6, k=4), level=level, nodes=300)
    env.reset(seed=1)
    story(env, 2)
    twin = clone(env)
    assert story(env, 12) == story(twin, 12)
    single = gymnasium.make("ttt/FourInARow-v0", level=level, nodes=300)
    single.reset(seed=1)
    single.step(3)
    assert repr(clone(single).step(2)) == repr(single.step(2))


@pytest.mark.parametrize("mark", [X, O])
def test_a_long_game_is_truncated_and_starts_again(mark):
    env = gymnasium.make_vec("ttt/Gomoku-v0", 3, max_episode_steps=4, level=0, mark=mark)
    rng = numpy.random.default_rng(1)
    env.reset(seed=1)
    for step in [1, 2, 3, 4, 0] * 2:
        observations, rewards, ended, cut, info = env.step(sample(rng, env.action_masks()))
        assert (observations["observation"].sum(axis=(1, 2, 3)) == 2 * step + (mark is O)).all()
        assert (cut == (step == 4)).all()
        assert not (ended | info["illegal"] | (rewards != 0)).any()


def play(env, actions):
    script, finals = iter(actions), {}
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        assert observation in env.observation_space(agent)
        if terminated:
            finals[agent] = reward, truncated
        env.step(None if terminated else next(script))
    return [finals[agent] for agent in env.possible_agents]


def test_turns_to_a_win_a_draw_and_a_forfeit():
    four = Game(7, 6, 4, Rule.GRAVITY)
    assert play(envs.TurnBasedEnv(four), [0, 3, 0, 3, 1, 3, 0, 3]) == [(-1, False), (1, False)]
    assert play(envs.TurnBasedEnv(), [4, 0, 8, 2, 1, 7, 6, 3, 5]) == [(0, False), (0, False)]
    assert play(envs.TurnBasedEnv(four), [0] * 7) == [(-1, True), (0, True)]


def test_each_agent_sees_its_own_side():
    env = envs.TurnBasedEnv(Game(7, 6, 4, Rule.GRAVITY))
    env.step(2)
    env = pickle.loads(pickle.dumps(copy.deepcopy(env)))
    assert env.copy_game() == env.game
    first, second = env.observe("player_0"), env.observe("player_1")
    assert numpy.argwhere(first["observation"]).tolist() == [[5, 2, 0]]
    assert numpy.argwhere(second["observation"]).tolist() == [[5, 2, 1]]
    assert (first["action_mask"].sum(), second["action_mask"].sum()) == (0, 7)


def test_a_pass_is_the_last_action_when_no_cell_is_legal():
    game = Game(6, 1, 5, Rule.RENJU)
    game.start_from([X, X, X, 0, X, X], X)
    single, turns = envs.Env(game, level=0), envs.TurnBasedEnv(game)
    assert single.reset()[0]["action_mask"].tolist() == [0] * 6 + [1]
    assert single.step(6)[1:] == (0, True, False, {"illegal": False})
    assert play(turns, [6, 3]) == [(0, False), (0, False)]
    assert turns.game.history == [ttt.PASS, 3]


def test_the_documentation():
    page = Path(__file__).parents[3] / "docs/learning.md"
    results = doctest.testfile(str(page), module_relative=False)
    assert results.attempted > 0
    assert results.failed == 0
