"""Network play on loopback: against the terminal program, and against scripted lines."""

import re
import socket
import subprocess

import pytest
from driver import PATIENCE, RED, wait_for


def host(game, port=0):
    game.press("ctrl+shift+h")
    game.fill("alt+a", "127.0.0.1")
    game.fill("alt+p", str(port))
    game.xdotool("key", "Return")


def hosted_port(game):
    port = int(game.expect("banner_text", r"Waiting for a player at 127.0.0.1:(\d+)")[1])
    wait_for(lambda: not game.others(), "the dialog to close")
    return port


def join(game, port):
    game.press("ctrl+j")
    game.fill("alt+h", f"127.0.0.1:{port}")
    game.answer("Return")


class Wire:
    def __init__(self, connection):
        connection.settimeout(PATIENCE)
        self.connection, self.lines = connection, connection.makefile()
        self.hear("TTT 1 3")

    def say(self, *lines):
        self.connection.sendall("".join(f"{line}\n" for line in lines).encode())

    def hear(self, *lines):
        assert [self.lines.readline().strip() for _ in lines] == list(lines)

    def hang_up(self):
        self.lines.close()
        self.connection.close()


def call(port, offer="OFFER 3 3 3 freestyle o"):
    wire = Wire(socket.create_connection(("127.0.0.1", port)))
    if offer:
        wire.say("TTT 1 1", offer)
    return wire


@pytest.fixture
def terminal(tmp_path):
    """Starts `ttt` and returns functions that type a line and wait for some output."""
    started = []

    def start(*arguments):
        log = tmp_path / "terminal"
        with log.open("w") as out:
            ttt = subprocess.Popen(["ttt", *arguments], stdin=subprocess.PIPE, stdout=out, bufsize=0)
        started.append(ttt)
        return (
            lambda line: ttt.stdin.write(f"{line}\n".encode()),
            lambda pattern: wait_for(lambda: re.search(pattern, log.read_text()), pattern),
        )

    yield start
    for ttt in started:
        ttt.kill()
        ttt.communicate()
        print((tmp_path / "terminal").read_text())


def test_hosts_ttt_join_to_a_draw_by_last_reply(launch, terminal):
    game = launch()
    host(game)
    type_line, see = terminal("join", f"127.0.0.1:{hosted_port(game)}")
    game.expect("offer", "Play a game with 127.0.0.1. Gomoku with last reply, 15×15.*first.")
    game.answer("alt+a")
    for column in "abcde":
        game.expect("status", "Your turn")
        game.click(f"{column}1")
        game.expect("status", "Opponent’s turn")
        see(f"{column}1")
        if column == "e":
            game.expect("note", "Last reply: White draws.*")
        type_line(f"{column}3")
    game.expect("status", "Draw")
    game.expect_colour("c1", RED)
    game.expect_colour("c3", RED)
    see("(?i)draw")
    assert game.score() == (0, 1, 0)
    type_line("quit")
    game.expect("note", "The other player left.")
    hosted_port(game)


def test_joins_ttt_host_resigns_and_plays_again(launch, terminal):
    type_line, see = terminal("host", "--listen", "127.0.0.1", "--port", "0")
    game = launch()
    join(game, see(r"127\.0\.0\.1\D+(\d+)")[1])
    see("(?i)accept")
    type_line("yes")
    game.expect("status", "Opponent’s turn")
    type_line("h8")
    game.expect("status", "Your turn")
    game.click("i9")
    see("i9")
    game.resign()
    game.expect("note", "You resigned.")
    assert game.score() == (0, 0, 1)

    game.menu("n", "n")
    see("(?is)resigned.*accept")
    type_line("yes")
    game.expect("note", "You play Black.")
    assert game.score() == (0, 0, 1)
    game.menu("n", "d")
    game.expect("status", "Game interrupted")
    see("(?i)left")


def test_a_host_outlasts_awkward_callers(launch):
    game = launch()
    host(game)
    port = hosted_port(game)
    silent = [call(port, offer=None) for _ in range(36)]
    silent[0].hear("BYE quit")

    unwanted = call(port)
    game.answer("alt+d")
    unwanted.hear("DECLINE no", "BYE quit", "")

    impatient = call(port)
    game.dialog()
    impatient.hang_up()
    hosted_port(game)

    endless = call(port, offer=None)
    endless.say("x" * 8_000_000)  # more than the sockets hold, so it must be read to be sent
    endless.hear("BYE protocol", "")

    partner = call(port)
    game.answer("alt+a")
    game.press("5")
    partner.hear("ACCEPT", "MOVE 0 b2")
    call(port).hear("DECLINE busy", "BYE quit", "")
    partner.say("MOVE 1 a1", "RESIGN", "OFFER 3 3 3 freestyle x")
    game.expect("status", "You win!")
    game.expect("offer", "Play another game.*You would play O and move second.")
    game.answer("Escape")
    partner.hear("RESIGNED", "DECLINE no")
    game.quit()
    partner.hear("BYE quit", "")


def test_the_forms_say_what_they_need(launch):
    game = launch()
    game.press("ctrl+j")
    game.press("Return", window=game.dialog())
    game.expect("join_problem", "Type the host’s name or address.")
    game.answer("Escape")

    host(game, "abc")
    game.expect("host_problem", "The port is a number up to 65535. The usual one is 3335.")
    game.answer("Escape")


def test_a_joiner_is_told_what_went_wrong(launch):
    game = launch()
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        server.settimeout(PATIENCE)
        port = server.getsockname()[1]
        join(game, port)
        game.expect("note", ".*Connection refused.")

        server.listen()
        host(game, port)
        game.expect("host_problem", ".*Address already in use")
        game.answer("Escape")

        for lines, note in [
            (["DECLINE busy"], "The host is busy with another game."),
            (["ACCEPT", "MOVE 0 h8", "MOVE 1 h9"], ".*moved out of turn."),
            (["ACCEPT", "x" * 1000], ".*too long a line."),
            (["ACCEPT", "MOVE 0 h8"], "The connection was lost."),
        ]:
            join(game, port)
            wire = Wire(server.accept()[0])
            wire.hear("OFFER 15 15 5 freestyle,last-reply o")
            wire.say("TTT 1 1", *lines)
            wire.hang_up()
            game.expect("note", note)
    assert game.text("status") == "Game interrupted"
    game.press("F2")
    game.expect("status", "Your turn")


def test_a_caller_from_the_terminal_plays_ultimate(launch, terminal):
    game = launch()
    host(game)
    type_line, see = terminal("join", f"127.0.0.1:{hosted_port(game)}", "--game", "ultimate")
    game.answer("alt+a")
    game.expect("heading", "Ultimate, 9×9")
    game.click("d6")
    see("d6")
    type_line("b8")
    game.expect("note", "You play X. Play in the centre board.")
