"""The game's window itself: the first screen, the menu, the end of a game, styles and sizes."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from driver import NARROW, WINDOW, Picture, wait_for
from study_driver import is_black, study_of

REMATCH, REVIEW = (550, 703), (550, 741)
SOURCE = Path(__file__).parents[2] / "examples/desktop"


def await_pictures(game):
    wait_for(lambda: Picture(game.frame_buffer).at(30, 400) == (255, 255, 255), "the pictures")


def test_the_first_run_offers_the_games_and_the_next_goes_on_with_the_choice(launch):
    game = launch(ready=False, rules=None)
    game.expect("heading_detail", "Choose a game")
    await_pictures(game)
    game.press("5")  # the board behind takes no keys
    game.click_at(410, 92)
    game.click_at(505, 380)
    game.expect("heading", "Four in a row, 7×6")
    assert game.text("heading_detail") == "4 in a row · Two players"
    assert not game.said("autosaved")
    game.press("4")
    game.expect("status", "Yellow to move")
    game.quit()
    launch().expect("heading", "Four in a row, 7×6")


def test_the_games_are_chosen_by_keys_and_escape_goes_back(launch):
    game = launch()
    game.press("ctrl+t", "5", "ctrl+g")
    game.expect("heading", "In a Row")
    game.press("Escape", "1")
    game.expect("heading", "Tic-tac-toe, 3×3")
    game.expect_letter("b2", "X")
    game.expect_letter("a3", "O")
    game.press("ctrl+g")
    await_pictures(game)
    game.press("Right", "Return")
    game.expect("heading", "Gomoku, 15×15")


def test_a_finished_game_offers_a_review_and_a_rematch_and_nothing_moves(launch):
    game = launch()
    board = game.find_board()
    game.press("ctrl+t", *"14253")
    game.expect("status", "X wins")
    game.await_button(REMATCH)
    assert game.find_board() == board
    game.click_at(*REVIEW)
    study = study_of(game)
    study.expect("note", "Reviewed 5 moves: .*")
    study.press("ctrl+z", "ctrl+w")
    wait_for(lambda: not game.others(), "the study to close")
    game.click_at(*REMATCH)
    game.expect("status", "X to move")
    assert game.score() == (1, 0, 0)


def test_the_toast_brings_back_an_unfinished_game(launch):
    game = launch()
    game.press("ctrl+t", "5")

    def comes_back():
        game.press("F2")
        game.expect("toast", "The last game is unfinished.")
        game.xdotool("sleep", 1, "mousemove", 385, 730, "click", 1, "sleep", 1)
        return game.text("toast").startswith("Brought back") or game.press("5")

    wait_for(comes_back, "the button to be hit while it is there")
    game.expect_letter("b2", "X")


def test_the_toast_has_its_button_when_a_game_is_named_at_the_start(launch):
    game = launch()
    game.press("ctrl+t", "5")
    game.quit()
    game = launch("--game", "gomoku")
    game.expect("heading", "Gomoku, 15×15")
    assert game.text("toast") == "The last game is unfinished."  # the log blanks an outdated one


def test_a_study_names_the_player_who_gave_no_name(launch):
    game = launch(level=20)
    game.click("a1")
    game.expect_letter("b2", "O")
    game.press("ctrl+e")
    study_of(game).expect("study_heading", r"Player – Computer \(level 20\)")


def test_escape_reaches_the_study_past_a_toast(launch):
    study = launch("--study")
    study.press("s", "ctrl+c", "Escape")
    study.expect("toast", "")
    study.click("h8")
    study.expect_place("1. h8")


def test_a_double_click_takes_one_step_of_an_opening(launch):
    game = launch(rules=(15, 15, 5, 4), opening="'Yamaguchi'")
    game.press("ctrl+t")
    game.expect("note", "Black places three stones and says how many .*")
    board = game.find_board()
    game.click("h8", "h9", "h10")
    game.expect("task", ".*declare.*")
    game.xdotool("sleep", 1, "mousemove", 297, 655, "click", "--repeat", 2, "--delay", 150, 1)
    game.expect("note", "Player 1 declares 6 fifth moves.")
    game.await_button((250, 655))
    game.press("ctrl+z")
    game.expect("task", ".*declare.*")
    assert game.find_board() == board


@pytest.mark.parametrize("arguments", [[], ["--study"]])
@pytest.mark.parametrize("style", ["light", "dark"])
def test_a_window_follows_the_style_and_fits_a_narrow_screen(launch, arguments, style):
    window = launch(*arguments, style=style, rules=(15, 15, 5, 4), opening="'RIF'", clock="'5'")
    fits = WINDOW.__eq__ if style == "light" else is_black
    assert fits(Picture(window.frame_buffer).at(8, 30))
    window.make_narrow()
    assert f"WIDTH={NARROW[0]}\n" in window.geometry(window.window)


@pytest.mark.parametrize("menus, keys", [("ui", "grtlnoh"), ("study/ui", "fegvnh")])
def test_each_part_of_a_menu_has_its_key_and_no_letter_twice(menus, keys):
    parts = ElementTree.parse(SOURCE / menus / "menus.ui").iterfind(".//attribute[@name='key']/..")
    found = ""
    for part in parts:
        found += part.findtext("attribute[@name='key']").removeprefix("<Alt>")
        labels = [
            each.findtext("attribute[@name='label']")
            for path in ("item", "section/item", "section/submenu")
            for each in part.iterfind(path)
        ]
        letters = re.findall("_(.)", "".join(labels).lower())
        assert len(set(letters)) == len(labels)
    assert found == keys
