"""Opening rules, clocks, draw offers and takebacks."""

import socket

from driver import is_wood, wait_for
from test_network import Wire, host, hosted_port

RENJU = "(15, 15, 5, 4)"


def is_green(colour):
    red, green, _ = colour
    return red < 190 and green > red - 10


def test_two_players_go_through_soosyrv(launch):
    game = launch(rules=RENJU, opening="'Soosyrv-8'")
    game.press("ctrl+t")
    game.expect("task", r"Player 1, as Black, must place a black stone \(move 1\) on the centre.")
    game.click("a1")
    game.expect("note", "This stone must go in the green part of the board.")
    game.click("h8")
    game.expect_colour("i9", is_green, 0.3, 0.3)
    game.expect_colour("j9", is_wood, 0.3, 0.3)
    game.click("h9", "h10")
    game.expect("task", "D1 Kansei. Player 2, as White, must keep White or swap to Black.")
    game.press("alt+s")
    game.expect("note", "Player 2 swaps to Black.")
    game.expect("task", ".*Player 1, as White, must place a white stone.*")
    game.click("h11")
    game.expect("task", ".*declare.*")
    game.press("alt+2")
    game.expect("task", ".*Player 2, as Black, must keep Black.*")
    game.press("alt+k")
    game.expect("task", r".*\(1 of 2\).*")
    game.click("g9", "i9")
    game.expect("note", ".*symmetric.*")
    game.click("g8", "g8")
    game.expect("task", "Played under Soosyrv-8 · D1 Kansei")
    game.expect("status", "Player 1 to move")

    game.menu("g", "d")
    game.expect("status", "Player 1 offers a draw")
    game.press("alt+a")
    game.expect("status", "Draw")


def test_the_computer_opens_and_undo_takes_a_swap_back(launch):
    game = launch()
    game.menu("t", "2")
    game.expect("heading", "Standard gomoku, 15×15")
    game.press("ctrl+shift+n")
    game.expect("task", "You, as White, must keep White, swap to Black, or extend.*")
    game.press("alt+s")
    game.expect("task", "Played under swap2")
    game.expect("status", "Your turn")
    game.expect("note", "You play Black.")
    game.press("ctrl+z")
    game.expect("task", "You, as White, must.*")


def test_the_rule_stays_explained_while_one_places_several_stones(launch):
    game = launch(rules=(15, 15, 5, 0), opening="'swap2'")
    game.click("h8")
    game.expect("task", "You, as Black, must place a white stone.*")
    game.expect("note", "One places three stones.*")


def test_a_loss_on_time(launch):
    game = launch(clock="'1/move'")
    game.click("b2")
    game.expect("status", "Computer wins")
    game.expect("note", "You ran out of time.")
    game.click("b2")
    game.quit()
    assert game.text("note") == "You ran out of time."
    launch().expect("my_clock", r"0:01\.0")


def test_resigning_is_confirmed_and_can_be_undone(launch):
    game = launch(rules=RENJU, opening="'RIF'")
    game.resign("Escape")
    assert game.text("status") == "Your turn"
    game.resign()
    game.expect("note", "You resigned.")
    assert game.score() == (0, 0, 1)
    game.press("ctrl+z")
    game.expect("task", "You, as Black, must place.*")
    assert game.score() == (0, 0, 0)


def test_a_loss_on_time_over_the_network(launch):
    game = launch()
    host(game)
    wire = Wire(socket.create_connection(("127.0.0.1", hosted_port(game))))
    wire.say("TTT 1 2", "OFFER 3 3 3 freestyle o move=300")
    game.answer("alt+a")
    wire.hear("ACCEPT", "TIMEOUT")
    wire.say("RESIGNED")
    game.expect("note", "You ran out of time.")
    wire.hang_up()


def test_a_match_over_the_network(launch):
    game = launch()
    host(game)
    wire = Wire(socket.create_connection(("127.0.0.1", hosted_port(game))))
    wire.say("TTT 1 2 name=<b>Zo%C3%AB&", "OFFER 15 15 5 exact x opening=swap2 game=600000")
    game.expect("offer", r".*\(<b>Zoë&\).*swap2, 10 min. You would begin as White.*")
    game.answer("alt+a")
    wire.hear("ACCEPT")
    wire.say("ACT 0 h8", "ACT 1 h9", "ACT 2 j10 left=590000")
    game.expect("task", "You, as White, must.*")
    game.press("alt+s")
    assert wire.lines.readline().startswith("ACT 3 swap left=")
    game.expect("note", "You play Black.")

    game.press("ctrl+z")
    wire.hear("ASK 4 takeback")
    wire.say("YES 4", "ASK 3 draw")
    game.expect("status", "<b>Zoë& offers a draw")
    game.press("alt+d")
    wire.hear("NO 3")
    wire.say("PING", "TIMEOUT")
    wire.hear("PONG", "RESIGNED")
    wait_for(lambda: game.score() == (1, 0, 0), "the score")
    game.expect("note", "<b>Zoë& ran out of time.")
    wire.hang_up()
