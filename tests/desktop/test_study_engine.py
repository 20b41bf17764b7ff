"""Analysis, proofs, reviews and pictures."""

import re
import signal
import subprocess
from xml.etree import ElementTree

import pytest
from driver import RED, is_wood, wait_for
from study_driver import ESTIMATE, PANE, WIN, is_black, lines_of, record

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
    top, bottom = study.rows_in(66, WIN.__eq__)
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
    study.expect("note", r"Reviewed 11 moves: .* White .*lost the game with move \d+, .*")
    study.click_at(PANE + 16 + 9 / 11 * 368, 130)
    study.expect("place", r"9\. c12\?+!?")
    study.expect("comment", r"Review: .*misses a win in 1\. Best was (g8|l8)\.")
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
    assert saved[0] == saved[1]
    for text in saved:
        assert text.count("Review: Blunder") == text.count("BM[") == 1
        assert "C[Oops\nReview: " in text and "TE[1]" in text
        assert re.findall(r"V\[(.*?)\]", text)[:2] == ["0", "100"]


def test_a_review_can_be_stopped(launch):
    study = launch("--study", record("sgf/gm4-yixin-match.sgf"))
    study.press("r", "Escape")
    study.expect("note", "The review was stopped.")
    assert not study.text("title").startswith("•")


@pytest.mark.parametrize("opponent, blamed", [("Bo", True), ("Computer (level 0)", False)])
def test_a_pupil_is_not_blamed_for_a_loss_far_off(launch, tmp_path, opponent, blamed):
    (tmp_path / "four.sgf").write_text(f"(;SZ[7:6]KR[k=4 gravity]PW[{opponent}];B[af])")
    study = launch("--study", "four.sgf", ready=False)
    study.press("r")
    summary = study.expect("note", "Reviewed 1 move: .*")[0]
    assert ("0 blunders, 0 mistakes" not in summary) == blamed


def test_ten_moves_do_not_mirror_each_other(launch, tmp_path):
    study = study_at_end(launch, tmp_path, "h8 h9 h6 h10")
    study.press("shift+a")
    study.expect("best10", ".+")
    study.end_by(signal.SIGTERM)  # so that the rows hold still
    moves = [study.text(f"best{rank}") for rank in range(1, 11)]
    assert len({(abs(ord(move[0]) - ord("h")), move[1:]) for move in moves}) == 10


def test_every_defence_is_named_and_ringed(launch, tmp_path):
    study = study_at_end(launch, tmp_path, "h8 a1 i8 a3 j8")
    study.press("d")
    defences = study.expect("note", r"White has 2 defences: (.*)\.")[1]
    assert sorted(defences.split(", ")) == ["g8", "k8"]
    study.expect_colour("k8", WIN, 0.3, 0.3)


def test_a_win_by_a_foul_is_explained(launch, tmp_path):
    (tmp_path / "foul.sgf").write_text(
        "(;SZ[15]RU[renju]AB[fh][gh][hg][hf][gg][mm]AW[ii][jj][kk]PL[W])"
    )
    study = launch("--study", "foul.sgf")
    study.press("w")
    study.expect("note", "White has a win .* the block at h8 is forbidden: .*threes.*")


def test_the_board_is_exported_as_a_picture(launch, tmp_path):
    game = "(;SZ[15];B[hh]LB[aa:<b>])"
    (tmp_path / "game.sgf").write_text(game)
    study = launch("--study", "game.sgf")
    study.press("End")
    for name in ("board.svg", "board.png"):
        study.save_as(name, "ctrl+shift+e")
        study.expect("toast", f"Exported {name}.")
    assert "<b>" in ElementTree.parse(tmp_path / "board.svg").getroot().itertext()
    assert (tmp_path / "board.png").read_bytes().startswith(b"\x89PNG")
    study.save_as("game.sgf", "ctrl+shift+e")
    study.expect("question", "Replace “game.sgf”.*")
    study.answer("Return")
    assert (tmp_path / "game.sgf").read_text() == game
