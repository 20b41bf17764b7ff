import copy
import pickle
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import ttt
from ttt import Engine, Game, Outcome


def quiet_opening():
    """Far too open to be solved, so an unlimited search of it goes on until it is stopped."""
    game = Game(15)
    for move in "c3", "m13", "c13", "h8":
        game.move(move)
    return game


def self_play(game, engine):
    while not game.is_finished:
        game.move(engine.choose(game))
    return game


def test_perfect_play_draws():
    game, engine = Game(), Engine()
    assert self_play(game, engine).winner is None
    with pytest.raises(ttt.FinishedError):
        engine.choose(game)


def test_a_seed_repeats_the_game():
    def history(seed):
        return self_play(Game(9), Engine(ttt.Level.MEDIUM, seed=seed)).history

    assert history(2**40) == history(2**40) != history(2**41)


def test_options():
    engine = Engine(3, seed=7, time_ms=None, nodes=500)
    assert (engine.level, engine.seed, engine.time_ms, engine.nodes) == (3, 7, None, 500)
    engine.nodes = None
    assert engine.nodes is None
    with pytest.raises(ttt.ArgumentError, match="cannot set level to 21"):
        engine.level = 21
    with pytest.raises(ttt.ArgumentError):
        engine.level = 2**64 + 5
    with pytest.raises(TypeError):
        engine.threads = None
    with pytest.raises(AttributeError):
        engine.levle = 5
    assert engine.level == 3


def test_the_defaults_are_the_library_s():
    bare, ours = ttt._native.Engine(), Engine()
    for option in set(ttt.constants.Option) - {ttt.constants.Option.SEED}:
        assert getattr(ours, option.name.lower()) in (None, ttt._native.engine_get(bare, option))
        assert ttt._native.engine_get(ours, option) == ttt._native.engine_get(bare, option)


def test_analysis_and_proof():
    game, engine = Game(), Engine()
    assert engine.ranking == []
    assert engine.solve(game) is Outcome.DRAW
    game.move("a1")
    game.move("b1")
    ranking = engine.analyze(game, 9)
    wins = [move for move in ranking if move.outcome is Outcome.WIN]
    assert (len(ranking), ranking[:3]) == (7, wins)
    assert {game.cell_name(move.cell) for move in wins} == {"a2", "b2", "a3"}
    assert all((move.score, move.plies, move.variation[0]) == (1000, 5, move.cell) for move in wins)


def test_a_search_on_two_threads():
    game, engine = quiet_opening(), Engine(threads=2, nodes=5000, time_ms=None)
    assert engine.choose(game) in game.legal_moves
    assert engine.statistics.nodes > 0


def test_progress_can_look_and_stop():
    game, engine, seen = quiet_opening(), Engine(time_ms=None), []

    def progress():
        seen.extend(engine.ranking)
        game.start()  # the search has its own copy
        return bool(seen)

    assert engine.choose(game, on_progress=progress) in quiet_opening().legal_moves
    assert seen[0].cell in quiet_opening().legal_moves


def test_an_exception_in_progress_reaches_the_caller():
    engine = Engine(time_ms=None)
    with pytest.raises(ZeroDivisionError):
        engine.analyze(quiet_opening(), on_progress=lambda: 1 / 0)
    with pytest.raises(ttt.StateError):
        engine.choose(quiet_opening(), on_progress=lambda: engine.choose(Game()))
    assert engine.solve(Game()) is Outcome.DRAW


@pytest.mark.parametrize("search", [Engine.choose, Engine.analyze, Engine.solve])
def test_ctrl_c_stops_a_search(search):
    engine, started = Engine(time_ms=None), threading.Event()

    def interrupt():
        started.wait()
        signal.raise_signal(signal.SIGINT)

    # A shell starts a background job with the signal ignored.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    thread = threading.Thread(target=interrupt, daemon=True)
    thread.start()
    with pytest.raises(KeyboardInterrupt):
        search(engine, quiet_opening(), on_progress=started.set)
    thread.join()
    signal.signal(signal.SIGINT, before)
    assert engine.solve(Game()) is Outcome.DRAW


def test_no_interrupt_is_lost_between_quick_searches():
    game, engine = Game(), Engine()

    def search_until_interrupted(delay):
        signal.setitimer(signal.ITIMER_REAL, delay)
        for _ in range(500_000):
            engine.choose(game)

    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    for microseconds in range(100, 400):
        with pytest.raises(KeyboardInterrupt):
            search_until_interrupted(microseconds / 1e6)
    signal.signal(signal.SIGALRM, before)


def test_a_search_releases_the_gil(request):
    # With the interpreter's own switching put off, only a release lets the other thread run.
    started, stop = threading.Event(), threading.Event()
    thread = threading.Thread(target=lambda: started.wait() and stop.set(), daemon=True)
    thread.start()
    interval = sys.getswitchinterval()
    request.addfinalizer(lambda: sys.setswitchinterval(interval))
    sys.setswitchinterval(1000)
    Engine(time_ms=60_000).choose(
        quiet_opening(), on_progress=lambda: started.set() or stop.is_set()
    )
    assert stop.is_set()


def test_threads_that_share_an_engine_take_turns():
    engine = Engine(nodes=2000, time_ms=None)
    with ThreadPoolExecutor(4) as pool:
        moves = set(pool.map(engine.choose, [quiet_opening()] * 16))
    assert moves <= set(quiet_opening().legal_moves)


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, pickle.dumps])
@pytest.mark.parametrize(
    "kind", [Engine, ttt.Record, ttt.Board, ttt.Players, lambda: ttt.Peer(True)]
)
def test_what_cannot_be_copied_says_so(kind, clone):
    with pytest.raises(TypeError, match="cannot copy or pickle"):
        clone(kind())


def test_one_kind_of_handle_is_not_taken_for_another():
    for call in Engine().choose, ttt.Record().add, lambda it: ttt.Record([Game()]).replay(0, it):
        with pytest.raises(TypeError, match="expected a Game"):
            call(Engine())
