"""Four in a row, by mouse, keys and pen."""

from driver import DISC_RED, DISC_YELLOW, LETTER_X, WINDOW, wait_for


def start(launch, **preferences):
    game = launch(**preferences)
    game.menu("r", *["Down"] * 5, "Return")
    game.expect("heading", "Four in a row, 7×6")
    return game


def expect_disc(game, cell, colour):
    game.expect_colour(cell, colour, dx=0.17)


def test_discs_drop_and_a_full_column_is_refused(launch):
    game = start(launch)
    game.menu("g", "t")
    game.click("d6", "d1")
    expect_disc(game, "d1", DISC_RED)
    expect_disc(game, "d2", DISC_YELLOW)
    expect_disc(game, "d6", WINDOW)
    game.press(*"44444")
    game.expect("note", "That column is full.")
    game.press("Right", "Return", "1", "6", "1", "7")
    game.expect("status", "Red wins")


def test_the_computer_replies_and_hints_at_a_column(launch):
    game = start(launch, level=10, pen="true")
    game.draw("a5", LETTER_X)
    expect_disc(game, "a1", DISC_RED)
    game.expect("status", "Your turn")
    game.click("g6")  # a tap needs no letter
    wait_for(lambda: DISC_RED in [game.colour(cell, dx=0.17) for cell in ("g1", "g2")], "a disc")
    game.expect("status", "Your turn")
    game.press("ctrl+h")
    game.expect("note", r"Hint: column \d\.")
