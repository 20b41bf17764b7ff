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
    assert "comment" in Record.parse("(;GM[4];B[hh]C[good])").message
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
