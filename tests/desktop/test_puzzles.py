"""Puzzles that are made, read from a file or taken from a game. `ttt` gives the second opinion."""

import json
import subprocess

from driver import is_wood, wait_for
from study_driver import is_black, is_white

# An open three wins in 2 by g8 alone. The four at m13 only puts that off.
SLOW_FOUR = (
    "(;SZ[15]AB[hh][ih][jh][jc][kc][lc]AW[lh][ic][aa][ac][ao][oo]PL[B]KP[3];B[gh];W[fh];B[kh])"
)


def test_a_puzzle_refutes_a_wrong_move_and_accepts_the_right_ones(launch):
    study = launch("--study")
    study.click("a1")

    def best_move():
        count = len(study.said("toast"))
        study.press("ctrl+c")
        wait_for(lambda: study.said("toast")[count:], "the position")
        solve = ["ttt", "analyze", "--json", "--time", "1", "-"]
        text = study.text("toast").removeprefix("Copied ")
        return json.loads(subprocess.check_output(solve, input=text, text=True))["moves"][0]["move"]

    study.press("u")
    side = study.expect("puzzle_task", "(Black|White) to win in 3")[1]
    study.click("o1")
    reply = study.expect("puzzle_state", r"Not o1: \w+ answers (\w+), and .*")[1]
    study.expect_stone(reply, is_white if side == "Black" else is_black)
    study.press("BackSpace")
    study.point_at("a15")
    study.expect_stone("o1", is_wood)
    study.press("shift+s")
    first = study.expect("puzzle_state", r"The solution begins with (\w+)\.")[1]
    study.press("BackSpace")
    study.click(first)
    for state in ("Right. 2 more to go.", "Right. 1 more to go."):
        study.expect("puzzle_state", state)
        study.click(best_move())
    study.expect("puzzle_state", "Solved.")
    study.press("Escape")
    study.expect_place("1. a1")


def test_a_file_of_puzzles_opens_without_its_answers(launch, tmp_path):
    make = ["ttt", "puzzle", "-g", "gomoku", "--win-in", "2", "--count", "2", "--seed", "1"]
    subprocess.run([*make, "-o", tmp_path / "set.sgf"], check=True, capture_output=True)
    study = launch("--study", "set.sgf")
    study.expect("puzzle_place", "1 of 2 in this file")
    study.press("shift+s")
    key = study.expect("puzzle_state", r"The solution begins with (\w+)\.")[1]
    study.press("u")
    study.expect("puzzle_place", "2 of 2 in this file")
    study.press("u")
    study.expect("puzzle_place", "1 of 2 in this file")
    study.expect_colour(key, is_wood, 0.1, 0.1)
    study.click(key)
    study.expect("puzzle_state", "Right. 1 more to go.")


def test_play_goes_on_after_a_save_during_the_reply(launch, tmp_path):
    (tmp_path / "slow.sgf").write_text(SLOW_FOUR)
    study = launch("--study", "slow.sgf")
    study.click("g8")
    study.save()
    study.expect("puzzle_state", "Right. 1 more to go.")


def test_a_slower_win_is_not_called_wrong(launch, tmp_path):
    (tmp_path / "slow.sgf").write_text(SLOW_FOUR)
    study = launch("--study", "slow.sgf")
    study.click("m13")
    study.expect("puzzle_state", "This wins too, but later: White answers n13. Find the win in 2.")


def test_an_answer_that_is_still_being_checked_is_not_called_wrong(launch, tmp_path):
    (tmp_path / "deep.sgf").write_text("(;SZ[15]AB[hh]AW[ig]PL[B]KP[41];B[ii])")
    study = launch("--study", "deep.sgf")
    study.click("i7")
    study.expect("study_note", "Still checking. Try Again takes the move back.")
    assert not any(state.startswith("Not") for state in study.said("puzzle_state"))
    study.press("BackSpace")
    study.expect("puzzle_state", "Only one first move does it.")


def test_the_wins_that_a_game_missed_become_puzzles(launch, tmp_path):
    (tmp_path / "game.sgf").write_text("(;SZ[3];B[aa];W[ab];B[ba];W[bb];B[cc];W[cb])")
    study = launch("--study", "game.sgf")
    study.press("shift+u")
    count = int(study.expect("puzzle_place", r"1 of (\d) in this game")[1])
    study.press(*["u"] * (count - 1), "Up")
    study.expect("puzzle_task", "X to win in 1")
    study.click("c3")
    study.expect("puzzle_state", "Solved.")
    assert study.text("title") == "game.sgf – Study"


def test_a_vanishing_puzzle_numbers_the_marks_as_they_go(launch):
    study = launch("--study", "--game", "vanishing")
    study.press("u")
    study.expect("puzzle_state", "Only one first move does it. .* in the order of their numbers.")


def test_only_lengths_that_the_game_can_have_are_offered(launch):
    study = launch("--study", "--game", "tictactoe")
    study.press("u")
    study.expect("puzzle_task", "[XO] to win in 3")
    assert study.text("length choices") == "2"
