import warnings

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


def test_saving_keeps_links_and_modes(game, tmp_path):
    path, link = tmp_path / "game.sgf", tmp_path / "link.sgf"
    path.touch(0o600)
    link.symlink_to(path)
    Record([game]).save(link)
    assert (Record.load(path)[0], path.stat().st_mode & 0o777) == (game, 0o600)
    assert sorted(tmp_path.iterdir()) == [path, link]


def test_a_failed_save_loses_nothing(game, tmp_path, monkeypatch):
    path = tmp_path / "game.sgf"
    path.write_text("before")
    game.start(ttt.O)
    game.move(0)
    with pytest.raises(ttt.UnsupportedError):
        Record([game]).save(path, Format.MOVES)

    def fill_the_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", fill_the_disk)
    with pytest.raises(OSError, match=r"game\.sgf"):
        Record([game]).save(path)
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "before")


@pytest.mark.parametrize("format", [Format.PSQ, Format.MOVES, Format.RENLIB])
def test_replacing_a_file_with_less_warns_before_it_is_touched(tmp_path, format):
    path, study = tmp_path / "study", "(;GM[4]SZ[15]EV[Club night];B[hh]TR[aa];W[ig])"
    path.write_text(study)
    record = Record.load(path)
    with warnings.catch_warnings():
        warnings.simplefilter("error", ttt.LossWarning)
        with pytest.raises(ttt.LossWarning, match=r"study: .*left out: .*tags"):
            record.save(path, format)
        assert path.read_text() == study
        record.save(tmp_path / "new", format)
        record.save(path)
    with pytest.warns(ttt.LossWarning) as caught:
        record.save(path, format)
    assert (caught[0].filename, Record.load(path).format) == (__file__, format)


def test_replacing_a_file_that_was_not_all_read_warns_once(tmp_path):
    path, other = tmp_path / "games.txt", tmp_path / "other.txt"
    path.write_text("h8 i9 1-0")
    other.touch()
    record = Record.load(path)
    with warnings.catch_warnings():
        warnings.simplefilter("error", ttt.LossWarning)
        record.save(other)
        with pytest.warns(ttt.LossWarning, match="on loading, left out"):
            record.save(path)
        record.save(path)
    assert path.read_text() == other.read_text() == record.to_text()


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


def test_text_keeps_its_charset_for_as_long_as_it_fits():
    record = Record.parse("(;CA[ISO-8859-2]PB[Dvořák];B[hh])".encode("iso-8859-2"))
    leaf = record.leaf(0)
    assert (record.charset(leaf), record.tag(0, "PB")) == ("ISO-8859-2", "Dvořák")
    record.set_property(leaf, "C", "š")
    assert record.to_bytes() == b"(;CA[ISO-8859-2]PB[Dvo\xf8\xe1k]\n;B[hh]C[\xb9])\n"
    record.set_tag(0, "PW", "李")
    assert record.to_bytes().decode() == "(;CA[UTF-8]PB[Dvořák]PW[李]\n;B[hh]C[š])\n"
