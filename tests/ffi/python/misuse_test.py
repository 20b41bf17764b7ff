"""Whatever a caller passes, it gets an answer or one of Python's usual errors, and no crash."""

import inspect
import random
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import numpy
import pytest

import ttt
from ttt import Game, _native

USUAL = (ttt.Error, TypeError, ValueError, LookupError, BufferError)
MAKERS = [
    Game,
    lambda: ttt.Opening(Game(9), "swap2"),
    ttt.Match,
    lambda: ttt.Batch(Game(), 2),
    lambda: ttt.Engine(nodes=50),
    ttt.Board,
    ttt.Players,
    lambda: ttt.Record.parse(b"(;CA[KOI8-R]SZ[3];B[bb]C[\xc4\xc1])"),
    lambda: ttt.Book(ttt.Record.parse("b2 a1")),
    lambda: ttt.Peer(True),
]
PLAIN = [0, 1, 2, 3, -1, 2**31, 2**32 + 1, -(2**63) - 1, 10**30, 0.5, None, True, (0, 0), [0, 1]]
PLAIN += ["", "b2", "C", "a\0", "\ud800", "é" * 4000, b"", b"\xff\0", [[2**40]], object()]


def values():
    arrays = [numpy.zeros(2, numpy.int32), numpy.zeros(3, numpy.uint8), bytearray(18)]
    return [*PLAIN, *arrays, *(make() for make in MAKERS)]


@pytest.mark.parametrize("make", MAKERS, ids=lambda make: type(make()).__name__)
def test_every_method_with_anything(make, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rng, type_ = random.Random(1), type(make())
    for name, member in inspect.getmembers(type_, inspect.isroutine):
        if name.startswith("_") and name not in ("__init__", "__getitem__", "__setitem__"):
            continue
        if not inspect.isfunction(member) and not inspect.ismethod(member):
            continue
        own, pool = make(), values()
        method = getattr(own, name)
        for _ in range(150):
            with suppress(*USUAL, OSError):
                method(
                    *rng.choices(pool, k=rng.randint(0, len(inspect.signature(method).parameters)))
                )
        repr(own)


def test_every_function_of_the_extension_with_anything():
    rng, answered = random.Random(1), set()
    for name, function in inspect.getmembers(_native, inspect.isbuiltin):
        pool = values()
        own = [it for it in pool if name.startswith(type(it).__name__.lower())]
        for count in range(7):
            for _ in range(100):
                arguments = [*own, *rng.choices(pool, k=count)][:count]
                with suppress(*USUAL):
                    function(*arguments)
                    answered.add(name)
    assert len(answered) > 80


@pytest.mark.parametrize("number", [2**31, 2**32, 2**32 + 4, -(2**32) + 4, 2**64 + 4])
def test_an_integer_is_never_wrapped_round(number):
    game, match, record = Game(), ttt.Match(), ttt.Record([Game()])
    for call in [
        *(Game, game.move, game.drop_cell, ttt.Board, ttt.Engine, match.resign, record.parent),
        lambda n: match.act(0, n),
        lambda n: ttt.Match(clock=ttt.Clock(n)),
        lambda n: ttt.ink.recognize([[(n, 0)]]),
        lambda n: ttt.Engine().restrict([n]),
    ]:
        with pytest.raises(ttt.ArgumentError, match=f"{number}"):
            call(number)


def test_a_handle_cannot_pose_as_another_kind():
    with pytest.raises(TypeError):
        Game().__class__ = ttt.Match
    with pytest.raises(TypeError):
        type("Both", (Game, ttt.Match), {})
    with pytest.raises(TypeError, match="expected an Opening, not Match"):
        ttt.Engine().choose_action(ttt.Match())


def test_an_object_that_was_never_initialised_raises():
    with pytest.raises(ttt.StateError):
        Game.__new__(Game).move(0)
    with pytest.raises(ttt.StateError):
        _native.batch_observe(_native.Batch(), bytearray(18), bytearray(9))


def test_a_search_s_callback_cannot_change_its_engine():
    game, engine = Game(15), ttt.Engine(time_ms=None)
    for move in "c3", "m13", "c13", "h8":
        game.move(move)

    def meddle():
        game.__init__(26)
        engine.memory = 2**21

    with pytest.raises(ttt.StateError):
        engine.analyze(game, on_progress=meddle)


def test_threads_share_a_game_a_batch_and_an_engine():
    game, batch, engine = Game(9), ttt.Batch(Game(9), 64), ttt.Engine(12, nodes=100)
    jobs = [
        lambda: game.__init__(random.randint(5, 20)),
        lambda: game.move(engine.choose(game)),
        lambda: batch.step(engine.choose_in_batch(batch, numpy.arange(64) < 2)),
        lambda: batch.copy_game(0, game),
        lambda: setattr(engine, "memory", random.randint(1, 2) << 20),
        batch.observe,
    ]

    def work(turn):
        with suppress(ttt.IllegalMoveError):
            jobs[turn % len(jobs)]()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(600)))


def test_calls_leak_no_object():
    def work():
        record, match = MAKERS[7](), ttt.Match.parse(ttt.Match().to_text())
        record.properties(record.leaf(0))
        record.set_tag(0, "GC", "é" * 4000)
        record.to_text()
        match.action_error(1, 0)
        ttt.Engine().analyze(match.copy_game())
        assert Game(20).legal_moves != Game(20).threats(ttt.X)

    blocks = []
    for _ in range(2):
        for _ in range(500):
            work()
        blocks.append(sys.getallocatedblocks())
    assert blocks[1] - blocks[0] < 250
