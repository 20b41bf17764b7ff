"""Misere, vanishing and Ultimate, in the game, over the network and in the study."""

from driver import O_AMBER, PAPER, X_BLUE, wait_for
from study_driver import study_of

# X takes the centre board, and sends O back to it.
CENTRE_WON = ["d6", "b8", "e6", "e8", "f6"]


def is_green(colour):
    return colour[1] > colour[0] + 5


def is_faint_x(colour):
    return colour not in (PAPER, X_BLUE) and colour[2] > colour[0]


def test_a_row_loses_in_misere(launch):
    game = launch("--game", "misere")
    game.expect("heading_detail", "3 in a row loses.*")
    game.press("ctrl+t", "1", "4", "2", "5", "3")
    game.expect("status", "O wins")
    game.quit()
    launch().expect("heading", "Misere, 3×3")


def test_the_mark_that_goes_next_is_faint_and_named(launch):
    game = launch("--game", "vanishing")
    game.press("ctrl+t", "1", "2", "6", "4", "8", "9")
    game.expect("note", "X’s a3 goes with this move.")
    game.expect_colour("a3", is_faint_x)
    game.press("Up", "Up", "Left", "Left")
    game.expect("spoken", r"Board, a3, X, goes next\..*")
    game.press("5")
    game.expect_colour("a3", PAPER)


def test_a_vanishing_game_outlasts_its_cells_and_is_studied(launch):
    game = launch("--game", "vanishing")
    game.press("ctrl+t", *("1264893" * 5)[:34])
    game.expect("status", "Draw")
    game.expect("note", "The position came three times.")
    game.press("ctrl+z")
    game.expect("status", "O to move")
    game.press("ctrl+e")
    study_of(game).expect("place", r"33\. ..")


def test_ultimate_shows_where_to_play_and_what_is_won(launch):
    game = launch("--game", "ultimate")
    game.press("ctrl+t")
    game.expect("note", "Play in any open board.")
    game.click(CENTRE_WON[0], "e5")
    game.expect("note", "This move belongs in a green board.")
    game.expect_colour("a9", is_green)
    game.expect_colour("i1", PAPER)
    game.click(*CENTRE_WON[1:])
    game.press("5")
    game.expect("note", "Play in any open board.")
    game.expect("spoken", r"Board, h8, O, in the top right board, playable.* centre .* won by X\.")
    game.expect_colour("e5", X_BLUE)


def test_the_rules_form_has_the_tie_break_and_the_computer_plays_it(launch):
    game = launch()
    game.press("ctrl+r")
    game.press("alt+u", window=game.dialog())
    wait_for(lambda: len(game.others()) > 1, "the list")
    game.xdotool("key", "End", "Return")
    wait_for(lambda: len(game.others()) == 1, "the choice")
    game.answer("alt+p")
    game.expect("heading", "Ultimate with most boards, 9×9")
    game.click("e5")
    game.expect("note", r"You play X\. Play in the (?!centre).* board\.")


def test_a_set_up_keeps_the_order_of_its_marks(launch):
    study = launch("--study", "--game", "vanishing")
    study.press("s")
    study.click("c1", "a3", "b1", "a2")
    study.expect("note", "A side has at most 3 marks.")
    study.press("ctrl+Return")
    study.expect("note", "X’s c1 goes with this move.")


def test_a_set_up_names_the_board_to_play_in(launch):
    study = launch("--study", "--game", "ultimate")
    study.press("s")
    study.click_at(*study.locate("h2")(), button=3)
    study.press("ctrl+Return")
    study.expect("note", "Play in the bottom right board.")
    study.click("h2", "e5")
    study.expect_colour("e5", O_AMBER, 0, -0.255)
