"""Analysis, proofs, reviews and puzzles. `ttt` gives the second opinion."""

import json
import re
import subprocess

from driver import RED, is_wood, wait_for
from study_driver import ESTIMATE, PANE, WIN, is_black, is_white, lines_of, record

OPEN_THREE = "h8 a1 i8 a3 j8 o15"
MISSED_FIVE = "h8 a1 i8 a3 j8 a5 k8 a7 c12 o1 l8"


def study_at_end(launch, tmp_path, moves):
    sgf = subprocess.check_output(["ttt", "convert", "--to", "sgf", "--moves", moves])
    (tmp_path / "game.sgf").write_bytes(sgf)
    study = launch("--study", "game.sgf")
    study.press("End")
    return study


def test_analysis_follows_the_position_and_tells_proofs_from_estimates(launch, tmp_path):
    study = study_at_end(launch, tmp_path, OPEN_THREE)
    study.press("a")
    study.expect("worth1", "win (with)?in 2")
    best = study.expect("best1", "g8|k8")[0]
    study.expect_colour(best, WIN, -0.3, -0.3)
    study.press("Home", "Right")
    study.expect("worth1", r"\d+%")
    study.expect("analysis_state", "For White.*")
    wait_for(lambda: study.colour(study.expect("best1", ".+")[0], 0, -0.3) == ESTIMATE, "a chance")
    study.press("a")
    study.expect("best1", "")


def test_a_line_shows_under_the_pointer_and_a_click_plays_it(launch, tmp_path):
    study = study_at_end(launch, tmp_path, "h8 g8 i8 a1 j8 a3 k8 o15")
    study.press("a")
    study.expect("worth1", "win in 1")
    top, bottom = study.rows_in(72, WIN.__eq__)
    study.xdotool("mousemove", PANE + 200, top + 6)
    study.expect_stone("l8", is_black)
    study.xdotool("click", 1)
    study.expect("turn", "Black wins")


def test_threats_show_on_request(launch, tmp_path):
    study = study_at_end(launch, tmp_path, OPEN_THREE)
    study.press("t")
    study.expect_colour("k8", RED, -0.26, -0.44)  # the rim of an open four
    study.press("t")
    study.expect_colour("k8", is_wood, -0.26, -0.44)


def test_a_win_is_played_out(launch, tmp_path):
    study = study_at_end(launch, tmp_path, OPEN_THREE)
    study.press("w")
    study.expect("note", "Black has a win (with)?in 2, from (g8|k8).")
    study.expect("turn", "Black wins")
    study.press("Left", "Left", "w")
    study.expect("note", "White has no win: this is a loss in 1.")
    study.press("ctrl+z")
    study.expect("title", "game.sgf – Study")


def test_a_review_is_noted_in_the_tree_and_is_one_step(launch, tmp_path):
    study = study_at_end(launch, tmp_path, MISSED_FIVE)
    study.press("r", "Home")
    study.expect("note", "Reviewed 11 moves: .*")
    study.click_at(PANE + 16 + 9 / 11 * 368, 130)
    study.expect("place", r"9\. c12\?+!?")
    study.expect("comment", r"Review: .*missed a win\. Better was (g8|l8) \(win in 1\)\.")
    study.save()
    lines = lines_of(tmp_path / "game.sgf")
    assert lines[0] == MISSED_FIVE
    assert any(re.fullmatch("h8 a1 i8 a3 j8 a5 k8 a7 (g8|l8)", line) for line in lines)
    study.press("ctrl+z", "ctrl+s")
    wait_for(lambda: "V[" not in (tmp_path / "game.sgf").read_text(), "the undo")
    assert lines_of(tmp_path / "game.sgf") == [MISSED_FIVE]


def test_a_second_review_replaces_the_first_and_keeps_what_a_person_wrote(launch, tmp_path):
    file = tmp_path / "small.sgf"
    file.write_text("(;SZ[3];B[bb];W[ba]C[Oops];B[aa];W[ca]TE[1];B[cc])")
    study = launch("--study", file)
    saved = []
    for _ in range(2):
        study.press("r")
        study.expect("note", "Reviewed 5 moves: .*")
        study.save()
        saved.append(file.read_text())
    for text in saved:
        assert text.count("Review: ") == text.count("BM[") == 1
        assert "C[Oops\nReview: " in text and "TE[1]" in text
        assert re.findall(r"V\[(.*?)\]", text)[:2] == ["0", "100"]


def test_a_review_can_be_stopped(launch):
    study = launch("--study", record("sgf/gm4-yixin-match.sgf"))
    study.press("r")
    study.expect("note", r"Reviewing move \d+ of 64…")  # and five of the opening rule
    study.press("Escape")
    assert int(study.expect("note", r"Stopped after (\d+) moves?: .*")[1]) < 64


def test_a_puzzle_refutes_a_wrong_move_and_accepts_the_right_ones(launch):
    study = launch("--study")
    study.click("a1")

    def best_move():
        count = len(study.said("study_note"))
        study.press("ctrl+c")
        wait_for(lambda: study.said("study_note")[count:], "the position")
        solve = ["ttt", "analyze", "--json", "--time", "1", "-"]
        text = study.text("note").removeprefix("Copied ")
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
