import pytest

import ttt
from ttt import Format, Game, Record


@pytest.fixture
def game():
    game = Game(15)
    for move in "h8", "i9", "h10":
        game.move(move)
    return game


def test_games_and_tags_come_back(game):
    record = Record([game, Game(first=ttt.O)])
    name = "Zoë ] 五子棋 " * 9 + "!"
    record.set_tag(0, "PB", name)
    again = Record.parse(record.to_text())
    assert list(again) == [game, Game(first=ttt.O)]
    assert (len(again), again[-2], again.tag(0, "PB"), again.tag(1, "PB")) == (2, game, name, None)
    again.set_tag(0, "PB", None)
    assert again.tag(0, "PB") is None
    with pytest.raises(IndexError):
        again[2]


def test_a_move_list_takes_its_board_from_the_game(game):
    record = Record.parse(b"H8 i9 h10\r\n")
    assert record.replay(0, Game(15)) == game
    with pytest.raises(ttt.OffBoardError):
        record[0]


def test_add_gives_the_index(game):
    record = Record([Game()])
    assert (record.add(game), record.replay(), record.replay(1)) == (1, Game(), game)


def test_a_position():
    game = Record.parse("x.o/.x./... o")[0]
    assert game.cell_name(ttt.Engine().choose(game)) == "c1"


def test_an_illegal_move_leaves_the_game_before_it():
    game = Game()
    with pytest.raises(ttt.OccupiedError, match="line 1"):
        Record.parse("b2 a1 b2").replay(0, game)
    assert game.history == [4, 6]


def test_errors_and_omissions_are_explained(tmp_path):
    path = tmp_path / "broken.sgf"
    path.write_text("(;GM[4]\n;B[hh")
    with pytest.raises(ttt.ParseError, match=r"broken\.sgf: line 2"):
        Record.load(path)
    assert "comment" in Record.parse("h8 # good").message
    with pytest.raises(ttt.UnsupportedError, match="SZ"):
        Record([Game()]).set_tag(0, "SZ", "9")
    with pytest.raises(TypeError):
        Record.parse(5)


@pytest.mark.parametrize(("name", "start"), [("a.sgf", "("), ("a.PSQ", "Piskvorky"), ("a", "(")])
def test_save_and_load(game, tmp_path, name, start):
    path = tmp_path / name
    Record([game]).save(path)
    assert path.read_text().startswith(start)
    assert Record.load(str(path))[0] == game


def test_a_tree_is_walked_edited_and_put_back():
    record = Record.parse("(;SZ[15];B[hh]C[centre]LB[ig:A][hg:B](;W[ig])(;W[hg]))")
    (root,) = record.children(None)
    (first,) = record.children(root)
    assert record.properties(first) == {"B": ["hh"], "C": ["centre"], "LB": ["ig:A", "hg:B"]}
    game = record.replay_to(first)
    assert (record.node_move(root, game), record.node_move(first, game)) == (None, 112)
    assert (record.parent(root), record.root(first)) == (None, root)

    added = record.play(first, game, "a1")
    record.set_property(added, "TR", ["aa", "bb"])
    record.add_property(added, "C", "é")
    record.promote(added)
    assert (record.index(added), record.leaf(0), len(record)) == (0, added, 3)
    with pytest.raises(ttt.OccupiedError):
        record.play(added, game, "a1")
    with pytest.raises(TypeError):
        record.set_property(added, "TR", ["cc", 1])
    game.move("b1")
    assert record.parent(record.add_line(added, game)) == added

    before, stash = record.to_text(), Record()
    assert "W[ao]TR[aa][bb]C[é];B[bo]" in before
    kept = stash.graft(None, record, added)
    record.remove(added)
    with pytest.raises(ttt.ArgumentError):
        record.parent(added)
    assert record.reorder(record.graft(first, stash, kept), 0) == 2
    assert record.to_text() == before


def test_arrows_are_listed_by_cell():
    record = Record.parse("(;SZ[3]LN[ba:bc]AR" + "[cc:aa]" * 5000 + ")")
    assert record.arrows(record.leaf(0), Game()) == [(1, 7, False)] + [(8, 0, True)] * 5000


def test_signs_and_set_ups_are_given_by_cell():
    record, game, position = Record.parse("(;SZ[3]TR[aa:ba])"), Game(), Game()
    root = record.leaf(0)
    record.set_sign(root, game, "b3", ttt.Sign.CROSS)
    assert record.signs(root, game)[:3] == [ttt.Sign.TRIANGLE, ttt.Sign.CROSS, ttt.Sign.NONE]
    position.move("b2")
    assert record.properties(record.add_set_up(root, game, position)) == {"AB": ["bb"], "PL": ["W"]}


def test_labels_are_given_by_cell():
    record, game = Record.parse("(;SZ[3]LB[aa:A][ba:B])"), Game()
    root = record.leaf(0)
    record.set_label(root, game, "a3", None)
    record.set_label(root, game, 2, "é]")
    assert [record.label(root, game, cell) for cell in (0, 1, "c3")] == [None, "B", "é]"]


def test_a_library_is_saved_as_bytes(tmp_path):
    Record.parse("(;PB[Ann];B[hh]C[good])").save(tmp_path / "a.lib")
    record = Record.load(tmp_path / "a.lib")
    assert (record.format, record.properties(record.leaf(0))["C"]) == (Format.RENLIB, ["good"])
    with pytest.raises(ttt.ArgumentError):
        record.to_text(Format.RENLIB)
    record.settle(record.leaf(0), rules=ttt.Rule.RENJU)
    assert record[0].rules == ttt.Rule.RENJU
    record.to_text(Format.MOVES)
    assert record.omissions == 2


@pytest.mark.parametrize(
    "text", ["4453", "1. 4 4 2. 5 3", "4\n4\n5\n3\n", "[4, 4, 5, 3]", "1. 4 2. 4 3. 5 4. 3"]
)
def test_columns_as_people_write_them(text):
    (game,) = Record.parse(text)
    assert (game.width, game.k, game.history) == (7, 4, [38, 31, 39, 37])


def test_columns_from_zero():
    with pytest.raises(ttt.FromZeroError, match="from_zero=True"):
        Record.parse("[3, 0, 6]")
    assert Record.parse("[3, 0, 6]", from_zero=True)[0].history == [38, 35, 41]
    assert Record.parse("3 3", from_zero=True)[0].history == [38, 31]


def test_a_full_column_is_no_taller_board():
    with pytest.raises(ttt.OccupiedError, match="full"):
        Record.parse("2222222")[0]


def test_a_wrong_gm_opens_on_request_and_another_game_never():
    with pytest.raises(ttt.UnsupportedError, match="any_gm=True"):
        Record.parse("(;GM[40]SZ[15];B[hh])")
    assert Record.parse("(;GM[40]SZ[15];B[hh])", any_gm=True)[0].history == [112]
    with pytest.raises(ttt.UnsupportedError, match="JSON") as caught:
        Record.parse('{"board": [[0, 1]], "turn": 2}')
    assert "any_gm" not in str(caught.value)


def test_a_library_is_renju(tmp_path):
    Record.parse("h8 i9").save(tmp_path / "a.lib")
    assert Record.load(tmp_path / "a.lib")[0].rules == ttt.Rule.RENJU


def test_a_grafted_branch_takes_its_settings_along():
    source, target = Record.parse("(;SZ[7:6]KR[k=4 gravity];B[df];W[de])"), Record()
    target.graft(None, source, source.parent(source.leaf(0)))
    assert Record.parse(target.to_text())[0] == source[0]


@pytest.mark.parametrize(
    ("key", "values", "error"),
    [
        ("W", ["aa", "bb"], ttt.StateError),
        ("TR", ["é", "a\0"], ttt.ArgumentError),
        ("TR", ["aa", None], TypeError),
        ("tr", ["é", "bb"], ttt.ArgumentError),
        ("B", ["aa", "bb"], ttt.StateError),
    ],
)
def test_one_bad_value_among_several_changes_nothing(key, values, error):
    record = Record.parse("(;SZ[9]CA[KOI8-R];W[ee]TR[cc]C[да])".encode("koi8-r"))
    before = record.properties(record.leaf(0)), "KOI8-R"
    with pytest.raises(error):
        record.set_property(record.leaf(0), key, values)
    assert (record.properties(record.leaf(0)), record.charset(record.leaf(0))) == before
