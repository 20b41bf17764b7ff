import copy
import pickle
import random
import subprocess
import sys

import pytest

import ttt
from ttt import Ending, Game, O, Rule, X


def played(moves, *settings, **more):
    game = Game(*settings, **more)
    for move in moves.split():
        game.move(move)
    return game


def test_a_new_game_is_ready():
    game = Game()
    assert (game.width, game.height, game.k, game.rules) == (3, 3, 3, Rule.FREESTYLE)
    assert (game.turn, game.winner, game.ending, game.last_move) == (X, None, None, None)
    assert (game.history, game.legal_moves, game.winning_lines) == ([], list(range(9)), [])
    assert not game.is_finished
    assert Game(first=O).turn is O


@pytest.mark.parametrize(("size", "k"), [((4,), 4), ((15,), 5), ((7, 3), 3), ((7, 6, 4), 4)])
def test_k_follows_the_board(size, k):
    assert Game(*size).k == k


@pytest.mark.parametrize(("size", "k"), [((7, 6), 4), ((10,), 4), ((3,), 3), ((9, 6, 5), 5)])
def test_k_under_gravity(size, k):
    assert Game(*size, rules=Rule.GRAVITY).k == k


@pytest.mark.parametrize("move", [1, "b3", " B3\n", (0, 1)])
def test_ways_to_name_a_cell(move):
    game = Game()
    game.move(move)
    assert (game.history, game.last_move, game.cell_name(move)) == ([1], 1, "b3")
    assert game[move] is game.mark(move) is X
    assert game.cell(0, 1) == game.parse_cell("b3") == 1
    assert list(game) == [None, X] + [None] * 7


def test_a_win_on_the_last_cell_with_two_lines():
    game = played("a1 a2 c1 b3 a3 c2 c3 b1 b2")
    assert (game.winner, game.ending, game.turn) == (X, Ending.LINE, None)
    assert game.winning_lines == [[0, 4, 8], [2, 4, 6]]
    assert repr(game) == "<Game 3x3 k=3, X won>"


def test_a_draw_has_no_winner():
    game = played("b2 a1 c1 a3 a2 c2 b1 b3 c3")
    assert (game.is_finished, game.winner, game.ending) == (True, None, Ending.FULL)
    with pytest.raises(ttt.FinishedError):
        game.move(0)


@pytest.mark.parametrize(
    ("move", "error"),
    [
        ("b2", ttt.OccupiedError),
        ("d1", ttt.OffBoardError),
        (-1, ttt.OffBoardError),
        ((0, 3), ttt.OffBoardError),
        (ttt.PASS, ttt.UnsupportedError),
        ("centre", ttt.ParseError),
        ("a1\0", ttt.ArgumentError),
        (2**32, ttt.ArgumentError),
        (1.0, TypeError),
        (None, TypeError),
    ],
)
def test_a_refused_move_changes_nothing(move, error):
    game = played("b2")
    with pytest.raises(error):
        game.move(move)
    assert game == played("b2")


def test_asking_about_a_move():
    game = played("b2")
    errors = [type(game.move_error(move)) for move in ("b2", "d1", "pass", "centre")]
    assert errors == [ttt.OccupiedError, ttt.OffBoardError, ttt.UnsupportedError, ttt.ParseError]
    assert (game.move_error("a1"), game.is_legal("centre")) == (None, False)


def test_errors_name_the_cause():
    with pytest.raises(ValueError, match="cannot play 'b2': the cell is occupied"):
        played("b2 b2")
    with pytest.raises(ttt.ArgumentError, match="27x27"):
        Game(27)
    with pytest.raises(ttt.UnsupportedError, match=r"k=3.*RENJU"):
        Game(rules=Rule.RENJU)
    with pytest.raises(ttt.StateError, match="no move"):
        Game().undo()


def test_renju():
    game = played("g8 a1 i8 a3 h7 a5 h9 a7", 15, rules=Rule.RENJU)
    assert [game.is_legal(move) for move in ("h8", "g8", "z9", "pass", "b1")] == [0, 0, 0, 1, 1]
    with pytest.raises(ttt.DoubleThreeError):
        game.move("h8")
    assert repr(game) == "<Game 15x15 k=5 renju, X to move>"


def test_end_undo_and_start():
    game = played("b2")
    game.end(O, Ending.RESIGNED)
    assert (game.winner, game.ending) == (O, Ending.RESIGNED)
    game.undo()
    assert game == played("b2")
    game.start(O)
    assert game == Game(first=O)


@pytest.mark.parametrize(
    "marks", [b"\1\0\0\0\0\2", [X, None, 0, 0, 0, O], [[X, None, None], [None, None, O]]]
)
def test_set_up(marks):
    game = Game(3, 2, 3)
    game.start_from(marks, O)
    assert (game.marks, game.turn, game.history) == (b"\1\0\0\0\0\2", O, [])


@pytest.mark.parametrize("marks", [[], [0] * 5, [257] * 6, [-1] * 6, [[0, 0]] * 3])
def test_a_bad_set_up(marks):
    with pytest.raises(ttt.ArgumentError):
        Game(3, 2).start_from(marks, X)


def test_printing():
    assert str(played("b2 a3")) == "3 O . .\n2 . X .\n1 . . .\n  a b c"
    lines = str(played("b10", 2, 10)).splitlines()
    assert (lines[0], lines[1], lines[-1]) == ("10 . X", " 9 . .", "   a b")


def test_gravity():
    game = played("a1 a2", 3, 2, 3, Rule.GRAVITY)
    assert game.legal_moves == [game.drop_cell(1), game.drop_cell(2)] == [4, 5]
    with pytest.raises(ttt.FloatingError, match="'b2': a stone cannot float"):
        game.move("b2")
    with pytest.raises(ttt.FloatingError):
        game.start_from([[X, 0, 0], [0, 0, 0]], O)
    with pytest.raises(ttt.OccupiedError, match="column 0 is full"):
        game.drop_cell(0)
    with pytest.raises(ttt.UnsupportedError, match="only under gravity"):
        Game().drop_cell(0)
    assert pickle.loads(pickle.dumps(game)) == game


def test_threats():
    game = played("a3 b2 b3")
    assert game.threats(X)[:4] == [0, 0, ttt.Threat.WIN, ttt.Threat.FOUR]
    assert game.threats(O)[2] is ttt.Threat.FOUR
    with pytest.raises(ttt.ArgumentError):
        game.threats(0)


def random_games():
    rng = random.Random(1)
    kinds = [(3, 3, 3, 0), (4, 3, 3, Rule.LAST_REPLY), (6, 6, 5, Rule.RENJU), (5, 4, 3, Rule.CARO)]
    for settings in kinds * 60:
        game = Game(*settings)
        if rng.random() < 0.5:
            game.start_from([rng.choice([0, 0, X, O]) for _ in game], rng.choice([X, O]))
        while not game.is_finished and rng.random() < 0.9:
            passes = game.is_legal(ttt.PASS) and rng.random() < 0.3
            game.move(ttt.PASS if passes else rng.choice(game.legal_moves))
        if not game.is_finished and rng.random() < 0.3:
            game.end(rng.choice([X, O, None]), Ending.AGREED)
        yield game


def facts(game):
    names = "width", "height", "k", "rules", "marks", "history", "turn", "winner", "ending"
    return [getattr(game, name) for name in names]


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_copies_are_whole_and_separate(clone):
    for game in random_games():
        before, twin = facts(game), clone(game)
        assert twin == game
        assert facts(twin) == before
        twin.start()
        assert facts(game) == before


def test_equality_counts_the_order_of_moves():
    assert played("a1 b1 c1") != played("c1 b1 a1")
    assert Game() != "game"


class Named(Game):
    name = ""


def test_subclasses_survive_copying():
    game = Named()
    game.name = "final"
    for twin in game.copy(), pickle.loads(pickle.dumps(game)):
        assert (type(twin), twin.name) == (Named, "final")
    game.notes = [game]
    for twin in copy.deepcopy(game), pickle.loads(pickle.dumps(game, 0)):
        assert twin.notes[0] is twin


def test_numpy():
    numpy = pytest.importorskip("numpy")
    game = played("a2 c1", 3, 2, 3)
    board = numpy.array(game)
    assert (board.dtype, board.tolist()) == (numpy.uint8, [[1, 0, 0], [0, 0, 2]])
    assert numpy.asarray(game, dtype=float).dtype == float
    game.move(numpy.int64(1))
    game.start_from(board.astype(int), O)
    assert game.marks == board.tobytes()


def test_numpy_is_not_imported_unasked():
    script = "import sys, ttt; print(ttt.Game(), 'numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).endswith("False\n")
