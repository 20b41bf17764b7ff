"""What people really have gives the same game as the clean form, or says why it cannot."""

import subprocess

from driver import ANY_GM, DISC_RED, FROM_ZERO
from study_driver import lines_of


def test_columns_are_pasted_as_people_write_them(launch):
    study = launch("--study")
    for text in ("1. 3 3 2. 6 2", "3\n3\n6\n2\n", "[3, 3, 6, 2]"):
        with study.neighbour("copy", text):
            study.press("ctrl+v")
            study.expect("place", r"4\. 2")
        study.press("ctrl+c")
        study.expect("toast", "Copied 3362")
        study.press("ctrl+n")
        study.expect_place("Start")
    with study.neighbour("copy", "2 2 5 1"):
        study.menu("e", "0")
        study.expect("place", r"4\. 2")
    study.press("ctrl+c")
    study.expect("toast", "Copied 3362")


def test_a_refused_paste_names_its_cause(launch):
    study = launch("--study")
    for text, cause in [
        ("3 0 3", ".*Paste Columns from 0.*"),
        ('{"moves": "h8"}', ".*JSON.*"),
    ]:
        with study.neighbour("copy", text):
            study.press("ctrl+v")
            study.expect("failure", cause)
        study.answer("Escape")
    with study.neighbour("copy", "2222222"):
        study.press("ctrl+v")
        study.expect("study_heading_detail", "Four in a row, 7×6")
    study.press("Left", "Right", "End")
    study.expect("note", ".*column 2 is full.*")


def test_a_refusal_names_the_option_that_opens_the_file(launch, tmp_path):
    (tmp_path / "zero.txt").write_text("0 3 0\n")
    (tmp_path / "chess.sgf").write_text("(;GM[3]SZ[15];B[hh];W[ii])")
    game = launch()
    game.press("ctrl+t")
    game.open(tmp_path / "zero.txt")
    game.expect("failure", ".*Tick “Columns count from 0”.*")
    game.answer("Escape")
    game.open(tmp_path / "zero.txt", FROM_ZERO)
    game.expect("heading", "Four in a row, 7×6")
    game.expect_colour("a2", DISC_RED, dx=0.17)

    game.open(tmp_path / "chess.sgf")
    game.expect("failure", ".*tick “Ignore SGF’s kind of game”.*")
    game.answer("Escape")
    game.open(tmp_path / "chess.sgf", ANY_GM)
    game.expect("heading", "Gomoku, 15×15")


def test_a_library_is_renju_until_other_rules_are_chosen(launch, tmp_path):
    file = tmp_path / "club.lib"
    subprocess.run(["ttt", "convert", "-", file], input=b"(;B[hh];W[ig])", check=True)
    game = launch(file)
    game.expect("heading", "Renju, 15×15")
    game.quit()

    study = launch("--study", file)
    study.expect("study_heading_detail", "Renju, 15×15")
    study.press("End")
    study.click("j10")
    study.save()
    assert lines_of(file) == ["h8 i9 j10"]
    study.menu("e", "e", "f")
    study.expect("study_heading_detail", "Gomoku, 15×15")
    study.save_as("club.sgf")  # a library cannot hold that choice, so Ctrl+S offers SGF
    study.expect("title", "club.sgf – Study")
    assert study.text("study_heading_detail") == "Gomoku, 15×15"
    study.press("ctrl+z")
    study.expect("study_heading_detail", "Renju, 15×15")
