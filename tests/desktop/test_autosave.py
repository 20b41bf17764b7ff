"""No game is thrown away."""

import signal

import pytest
from study_driver import lines_of
from test_network import call, host, hosted_port


@pytest.mark.parametrize("key", ["F2", "ctrl+n", "ctrl+t"])
def test_a_game_comes_back_after_a_new_one(launch, key):
    game = launch(level=20)
    game.click("a1")
    game.expect_letter("b2", "O")
    game.press(key)
    game.expect("toast", "The last game is unfinished.")
    game.expect_letter("a1", "")
    game.press("ctrl+shift+t")
    game.expect_letter("a1", "X")
    game.expect("heading_detail", ".*Computer: best")
    game.expect("status", "Your turn")


def test_earlier_games_come_back_in_turn(launch):
    game = launch()
    game.press("ctrl+shift+t")
    game.expect("toast", "There is no earlier game.")
    game.press("ctrl+t", "1", "ctrl+t", "2", "ctrl+t", "3")
    for cell in ("b3", "a3", "c3"):
        game.press("ctrl+shift+t")
        game.expect_letter(cell, "X")
        game.expect("status", "O to move")


@pytest.mark.parametrize("crash", [False, True])
def test_a_game_comes_back_in_the_next_run(launch, crash):
    game = launch()
    game.press("ctrl+t", "5", "1")
    if crash:
        game.expect("autosaved", "2 moves.*")
        game.end_by(signal.SIGKILL)
    else:
        game.quit()
    game = launch()
    game.expect("toast", "The last game is unfinished.")
    game.press("ctrl+shift+t")
    game.expect_letter("a3", "O")
    game.expect("status", "X to move")


def test_a_network_game_comes_back_after_disconnecting(launch):
    game = launch()
    host(game)
    wire = call(hosted_port(game))
    game.answer("alt+a")
    game.expect("status", "Your turn")
    game.press("5")
    game.expect_letter("b2", "X")
    game.menu("n", "s")
    wire.hang_up()
    game.press("ctrl+n")
    game.expect_letter("b2", "")
    game.press("ctrl+shift+t")
    game.expect_letter("b2", "X")
    game.expect("status", ".* to move")


def test_no_game_is_dropped_to_make_room(launch, tmp_path):
    folder = tmp_path / ".local/share/ttt-desktop/games"
    folder.mkdir(parents=True)
    for second in range(60):
        (folder / f"20200101T0000{second:02}.000000Z.sgf").write_text("(;SZ[3];B[bb])")
    game = launch()
    game.press("ctrl+t", "1")
    game.expect("autosaved", "1 moves.*")
    assert len(list(folder.iterdir())) == 61


def test_a_game_that_another_window_played_on_is_not_overwritten(launch, tmp_path):
    game = launch()
    game.press("ctrl+t", "5")
    game.expect("autosaved", "1 moves.*")
    (file,) = (tmp_path / ".local/share/ttt-desktop/games").iterdir()
    file.write_text(file.read_text().replace("B[bb]", "B[bb];W[cc]"))
    game.press("1")
    game.expect("autosaved", "2 moves.*")
    assert sorted(lines_of(each) for each in file.parent.iterdir()) == [["b2 a3"], ["b2 c1"]]
