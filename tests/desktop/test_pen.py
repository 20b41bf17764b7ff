"""Moves by drawn strokes."""

from driver import CELLS, LETTER_O, LETTER_X, PAPER, SCRIBBLE, is_wood, wait_for



def is_dark(colour):
    return max(colour) < 110


def test_the_first_letter_chooses_the_side_and_mistakes_cost_no_turn(launch):
    game = launch(level=20)
    game.press("ctrl+p")
    game.expect("note", "Draw X or O to choose your side.")
    game.draw("a3", LETTER_O, lift=False)
    game.expect_colour("a3", is_dark, dy=-0.33)  # the ink
    game.xdotool("mouseup", 1)
    game.expect_letter("a3", "O")
    game.expect_letter("b2", "X")  # the only reply that does not lose

    game.draw("c1", LETTER_X)
    game.expect("note", "Wrong letter: draw an O.")
    game.draw("c1", SCRIBBLE)
    game.expect("note", "That is neither an X nor an O.*")
    game.expect_colour("c1", PAPER, -0.3, 0.3)
    assert game.text("status") == "Your turn"
    game.draw("c1", LETTER_O)
    game.expect_letter("c1", "O")


def test_the_computer_gives_up_its_letter(launch):
    game = launch(pen="true")
    game.press("ctrl+shift+n")
    opening = wait_for(lambda: [cell for cell in CELLS if game.letter(cell) == "X"], "an X")[0]
    mine = "a1" if opening != "a1" else "c3"
    game.draw(mine, LETTER_X)
    game.expect_letter(mine, "X")
    game.expect_letter(opening, "O")


def test_a_letter_becomes_a_stone(launch):
    game = launch(pen="true", rules=(15, 15, 5, 4))
    game.press("ctrl+t")
    game.draw("d4", LETTER_O)
    game.expect("note", "Wrong letter: draw an X.")
    game.expect_colour("d4", is_wood, 0.2, 0.2)
    game.draw("d4", LETTER_X)
    game.expect("status", "White to move")
    game.expect_colour("d4", is_dark, 0.3, 0.1)
