"""Games by mouse and keyboard."""

import os
import time
from pathlib import Path

from driver import CELLS, PAPER, RED, wait_for


def letters(game):
    return {cell: letter for cell in CELLS if (letter := game.letter(cell))}


def await_letters(game, count):
    return wait_for(lambda: len(found := letters(game)) == count and found, f"{count} marks")


def test_the_best_level_blocks_and_wins(launch):
    game = launch(level=20)
    for mine, reply in [("a1", "b2"), ("b1", "c1"), ("c3", "a3")]:  # each reply is the only one
        game.click(mine)
        game.expect_letter(reply, "O")
    game.expect("status", "Computer wins")
    game.expect_colour("b2", RED)
    assert game.score() == (0, 0, 1)


def test_two_players_line_score_and_undo(launch):
    game = launch()
    game.menu("g", "t")
    game.click("a1", "a1")
    game.expect("note", "That cell is taken.")
    game.click("a2", "b1", "b2", "c1")
    game.expect("status", "X wins")
    game.expect_colour("a1", RED, dx=0.4)
    game.expect_colour("c1", RED)
    assert game.colour("c1", dy=0.36) != PAPER == game.colour("b2", dy=0.36)  # the last move
    assert game.score() == (1, 0, 0)

    game.press("ctrl+z")
    game.expect("status", "X to move")
    assert game.score() == (0, 0, 0)
    game.press("KP_9", "6")  # c3, c2
    game.expect("status", "O wins")
    game.press("F2", *"513746289")
    game.expect("status", "Draw")
    assert game.score() == (0, 1, 1)


def test_computer_first_keyboard_hint_and_undo(launch):
    game = launch(level=20)
    game.press("ctrl+shift+n")
    opening = await_letters(game, 1)
    assert list(opening.values()) == ["X"]
    game.press("ctrl+h")
    hint = game.expect("note", r"Hint: (\w\d)\.")[1]
    game.press("Return", "Return")  # the first shows the cursor, which is on the hint
    assert await_letters(game, 3)[hint] == "O"
    game.press("ctrl+z")
    assert await_letters(game, 1) == opening
    game.press("ctrl+t", "Left", "Left", "Up", "Up", "Right", "space")
    game.expect_letter("b3", "X")


def test_a_late_hint_leaves_the_cursor_where_it_was_moved(launch):
    game = launch(rules=(15, 15, 5, 0), seconds=2)
    game.press("ctrl+t")
    game.click("h8", "i9", "a1")
    game.press("ctrl+h", "Right")
    game.expect("note", r"Hint: \w+\.")
    game.press("Return")
    game.expect_colour("b1", lambda colour: min(colour) > 170, 0.12, -0.33)


def test_the_menu_takes_no_keys_from_the_board(launch):
    game = launch()
    game.press("ctrl+t")
    game.xdotool("mousemove", 550, 28)
    game.press("5")
    game.expect_letter("b2", "X")
    game.press("F10")
    wait_for(game.others, "the menu")
    game.xdotool("key", "Escape")
    wait_for(lambda: not game.others(), "the menu to close")
    game.press("1")
    game.expect_letter("a3", "O")
    game.menu("l", "h")
    game.press("ctrl+n")
    game.expect("heading_detail", ".*Computer: hard")


def test_renju_marks_and_refuses_a_double_three(launch):
    game = launch(rules=(15, 15, 5, 4))
    game.press("ctrl+t")
    game.click("g8", "a1", "i8", "a3", "h7", "a5", "h9", "a7")
    game.expect_colour("h8", RED, 0.1, 0.1)
    game.click("h8")
    game.expect("note", "Black may not make two open threes at once.")
    game.menu("g", "p")
    game.expect("note", "Black passed.")
    game.expect_colour("h8", RED.__ne__, 0.1, 0.1)


def test_rules_and_level_are_checked_and_remembered(launch):
    game = launch(rules=(99, 0, 5, 2), level="nonsense")
    assert game.text("heading") == "Tic-tac-toe, 3×3"
    game.menu("l", "h")
    game.press("ctrl+r")
    game.fill("alt+i", "4")
    game.xdotool("key", "alt+p")
    game.expect("rules_problem", "A row that long does not fit on the board.")
    game.fill("alt+c", "6")
    game.answer("Return")
    game.quit()

    game = launch()
    assert game.text("heading") == "4 in a row, 6×3"
    assert game.text("heading_detail") == "4 in a row · Computer: hard"


def await_thinking(game, thinking):
    def is_busy():
        def ticks():
            return int(Path(f"/proc/{game.process.pid}/stat").read_text().split()[13])

        before = ticks()
        time.sleep(0.4)
        return ticks() - before > 0.03 * os.sysconf("SC_CLK_TCK")

    wait_for(lambda: is_busy() == thinking, f"thinking to be {thinking}")


def test_a_new_game_or_quitting_cancels_an_hour_of_thought(launch):
    game = launch(rules=(15, 15, 5, 0), level=20, seconds=3600)
    for interrupt in (lambda: (game.press("F2"), await_thinking(game, False)), game.quit):
        game.click("h8")
        game.expect("status", "Thinking…")
        await_thinking(game, True)
        game.click("a1")
        game.expect("note", "Wait for your turn.")
        interrupt()
