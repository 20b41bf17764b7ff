import copy
import pickle
import signal
import subprocess
import sys
import threading

import numpy
import pytest

import ttt
from ttt import Batch, Game, Outcome, Rule


@pytest.mark.parametrize(
    "start",
    [Game(), Game(rules=Rule.LAST_REPLY), Game(7, 6, 4, Rule.GRAVITY), Game(9, 8, 5, Rule.RENJU)],
    ids=repr,
)
def test_a_batch_agrees_with_single_games(start):
    rng = numpy.random.default_rng(1)
    batch, games, ended = Batch(start, 5), [start.copy() for _ in range(5)], 0
    for _ in range(120):
        planes, legal = batch.observe()
        cells = [rng.choice(game.legal_moves) for game in games]
        assert batch.copy_game(-1) == games[-1]
        for i, outcome in enumerate(batch.step(cells)):
            game, mover = games[i], games[i].turn
            assert (planes[i] @ [mover, mover.opponent] == numpy.array(game)).all()
            assert (numpy.flatnonzero(legal[i]).tolist() or [ttt.PASS]) == game.legal_moves
            game.move(cells[i])
            result = {mover: Outcome.WIN, None: Outcome.DRAW}.get(game.winner, Outcome.LOSS)
            assert outcome == (result if game.is_finished else Outcome.UNKNOWN)
            if game.is_finished:
                games[i], ended = start.copy(), ended + 1
    assert ended >= 5


@pytest.mark.parametrize(
    ("rules", "cells", "error", "index"),
    [
        (Rule.FREESTYLE, [0, 1, 22, 22], ttt.OccupiedError, 2),
        (Rule.FREESTYLE, [Batch.WAIT, Batch.RESIGN, 0, -1], ttt.OffBoardError, 3),
        (Rule.FREESTYLE, [0, 2**32 + 1, 0, 0], ttt.OffBoardError, 1),
        (Rule.FREESTYLE, [0, 0, ttt.PASS, 25], ttt.UnsupportedError, 2),
        (Rule.RENJU, [0, 0, ttt.PASS, 25], ttt.OffBoardError, 3),
        (Rule.GRAVITY, [17, 16, 20, 20], ttt.FloatingError, 1),
    ],
)
def test_an_illegal_move_is_named_and_changes_no_game(rules, cells, error, index):
    start = Game(5, rules=rules)
    start.move(22)
    batch = Batch(start, 4)
    with pytest.raises(error, match=f"cannot play {cells[index]} in game {index}: ") as caught:
        batch.step(cells)
    assert caught.value.index == index
    assert all(batch.copy_game(i) == start for i in range(4))


def test_arrays_are_filled_in_place():
    batch, buffer = Batch(Game(), 2), numpy.full((3, 3, 3, 2), 7, numpy.int8)
    outcomes, legal = numpy.full(2, 7, numpy.uint8), numpy.empty((2, 9), numpy.uint8)
    assert batch.step(numpy.array([4, 0, Batch.RESIGN], numpy.int32)[::2], outcomes) is outcomes
    assert outcomes.tolist() == [Outcome.UNKNOWN, Outcome.LOSS]
    assert batch.observe(buffer[:2], legal)[1] is legal
    assert buffer.sum(axis=(1, 2, 3)).tolist() == [1, 0, 7 * 18]
    assert legal.sum(axis=1).tolist() == [8, 9]


def test_unfit_arguments_are_refused():
    batch, frozen, over = Batch(Game(), 2), numpy.zeros((2, 9), bool), Game()
    frozen.flags.writeable = False
    over.end(ttt.X, ttt.Ending.RESIGNED)
    for error, call in [
        (TypeError, lambda: batch.step([0.0, 1.0])),
        (ttt.ArgumentError, lambda: batch.step([0])),
        (ttt.ArgumentError, lambda: batch.step([0, 1], numpy.zeros(1, numpy.uint8))),
        (TypeError, lambda: batch.observe(numpy.zeros((2, 3, 3, 2), numpy.float32))),
        (ttt.ArgumentError, lambda: batch.observe(legal=numpy.zeros((9, 2), bool).T)),
        (ttt.ArgumentError, lambda: batch.observe(legal=frozen)),
        (IndexError, lambda: batch.copy_game(2)),
        (TypeError, lambda: Batch(ttt.Engine(), 2)),
        (ttt.ArgumentError, lambda: Batch(Game(), -1)),
        (ttt.LimitError, lambda: Batch(Game(15), 10**8)),
        (ttt.FinishedError, lambda: Batch(over, 2)),
    ]:
        with pytest.raises(error):
            call()
    assert batch.copy_game(0) == Game()


def test_other_threads_run_during_a_call():
    batch, stop, seen = Batch(Game(15, rules=Rule.RENJU), 20_000), threading.Event(), []
    legal = numpy.zeros((len(batch), 225), bool)

    def observe():
        for _ in range(200):
            legal[0, 0] = False
            legal[-1, 0] = False
            batch.observe(legal=legal)
            if stop.is_set():
                return

    thread = threading.Thread(target=observe)
    thread.start()
    while thread.is_alive() and not seen:
        # Only from within the call is the first game written and the last not yet.
        if legal[[0, -1], 0].tolist() == [True, False]:
            seen.append(True)
    stop.set()
    thread.join()
    assert seen


@pytest.mark.parametrize("level", [0, 5, 15])
def test_an_engine_answers_a_batch_as_it_answers_each_game(level):
    batch, where = Batch(Game(7, 6, rules=Rule.GRAVITY), 4), [True, False, True, True]
    batch.step([35, 36, 37, 38])
    whole, single = (ttt.Engine(level, seed=1, time_ms=None, nodes=300) for _ in range(2))
    expected = [single.choose(batch.copy_game(i)) if where[i] else Batch.WAIT for i in range(4)]
    assert whole.choose_in_batch(batch, where).tolist() == expected
    assert Batch.WAIT not in whole.choose_in_batch(batch)


def test_ctrl_c_stops_many_short_searches():
    batch, engine = Batch(Game(9), 100_000), ttt.Engine(time_ms=None, nodes=2000)
    batch.step([40] * len(batch))
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.05)
    with pytest.raises(KeyboardInterrupt):
        engine.choose_in_batch(batch)
    signal.signal(signal.SIGALRM, before)
    assert batch.copy_game(0).history == [40]


@pytest.mark.parametrize("clone", [copy.copy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_has_the_same_games_and_the_same_start(clone):
    start = Game()
    start.move(4)
    batch = Batch(start, 3)
    batch.step([0, 1, Batch.WAIT])
    batch.step([2, Batch.WAIT, Batch.WAIT])
    twin = clone(batch)
    batch.step([8, 8, 8])
    assert [twin.copy_game(i).history for i in range(3)] == [[4, 0, 2], [4, 1], [4]]
    twin.step([Batch.RESIGN] * 3)
    assert twin.copy_game(0) == start


def test_numpy_is_optional():
    program = "import sys; sys.modules['numpy'] = None; import ttt; ttt.Game().move(4)"
    subprocess.run([sys.executable, "-c", program], check=True)
