"""A study shows all that its file holds, and its tags and marks can be edited."""

import re
import subprocess

import pytest
from driver import is_wood, wait_for
from study_driver import is_black, record

LONG = "A name that goes on " + "and on " * 30 + "to its end"
OPENING = (
    "(;SZ[15]RU[renju]PB[Ann]PW[Bo];B[hh];W[hg];B[jf];W[ig];B[gg]"
    "KA[Soosyrv-8 h8 h9 j10 swap i9 3 keep g9 g7 k8 g9];W[ii];B[aa])"
)
SIGN = (0x17, 0x33, 0x6B)


@pytest.fixture
def study_of_text(launch, tmp_path):
    def start(text, **options):
        (tmp_path / "file.sgf").write_text(text)
        return launch("--study", "file.sgf", **options)

    return start


def saved(study):
    study.save()
    return (study.folder / "file.sgf").read_text().replace("\n", "")


def choose(study, key, *steps):
    """From the list that `key` opens in the dialog."""
    dialog = study.dialog()
    study.press(key, window=dialog)
    wait_for(lambda: len(study.others()) > 1, "the list")
    study.xdotool("key", "Home", *steps, "Return")
    wait_for(lambda: study.others() == [dialog], "the list to close")


def test_a_one_line_comment_is_shown_whole_and_edited(study_of_text):
    study = study_of_text(f"(;SZ[15]GC[Round two];B[hh]N[{LONG}]C[More])")
    study.expect("game_comment", "Round two")
    study.press("Right")
    study.expect("one_line", LONG)
    study.press("shift+e")
    study.fill("End", "Short]")
    study.answer("Return")
    assert "N[Short\\]]" in saved(study) and study.text("comment") == "More"
    study.press("ctrl+z")
    study.expect("one_line", LONG)


def test_a_real_library_s_one_line_comment_is_shown(launch):
    study = launch("--study", record("lib/I7.lib"))
    study.click("h8", "i9", "i7", "j6", "j8")
    study.expect("place", r"5\. .*")
    study.expect("one_line", ".{20,}")


def test_marks_are_shown_and_one_of_a_rectangle_is_changed(study_of_text):
    study = study_of_text("(;SZ[15]MA[cc:dd]TR[dc:dcx]SL[kk]LN[aa:ae]XX[kept])")
    for cell in ("c13", "d13", "c12", "d12", "k5"):
        study.expect_colour(cell, SIGN)
    study.expect_colour("a13", lambda colour: colour[2] > 200)
    study.click_at(*study.locate("d13")(), button=3)
    choose(study, "alt+m", "Down", "Down")
    study.answer("alt+s")
    study.expect_colour("d13", SIGN, 0.22)
    text = saved(study)
    assert "MA[cc][cd][dd]" in text and "CR[dc]" in text and "TR[dc:dcx]" in text
    assert "XX[kept]" in text
    study.press("ctrl+z")
    assert "MA[cc:dd]" in saved(study)


def test_swaps_numbers_and_offers_are_told_where_they_happened(study_of_text):
    study = study_of_text(OPENING)
    study.expect("study_heading_detail", "Renju, 15×15 · Soosyrv-8")
    study.press("Right", "Right", "Right")
    study.expect("opening_steps", "Ann swaps to Black.")
    study.press("Right")
    study.expect(
        "opening_steps", "Bo declares 3 fifth moves. Ann keeps Black. Ann offers g9, g7, k8."
    )
    study.expect_colour("k8", is_black, 0.1, 0.1)
    study.press("Right")
    study.expect("opening_steps", "Bo picks g9 as the fifth move.")
    study.press("Right")
    study.expect("opening_steps", "")
    study.expect_colour("k8", is_wood, 0.1, 0.1)


def test_an_opening_that_was_resigned_or_does_not_fit_is_shown_as_far_as_it_goes(study_of_text):
    study = study_of_text(
        "(;SZ[15]RU[renju]RE[W+R];B[hh]KA[Taraguchi-10 h8 swap])(;SZ[15];B[aa]KA[RIF h8 swap])"
    )
    study.press("End")
    study.expect("opening_steps", "Player 2 swaps to Black.")
    study.press("ctrl+Page_Down", "End")
    study.expect_place("1. a15")
    assert study.text("opening_steps") == ""


def test_players_event_result_and_comment_are_edited_in_one_step(study_of_text):
    before = "(;SZ[7:6]KR[k=4 gravity]PB[Ann]RO[3]RE[W+];B[df])"
    study = study_of_text(before, ready=False)
    study.expect("study_heading_detail", "Four in a row, 7×6 · Yellow wins")
    study.press("i")
    for key, text in (("End", "Cy"), ("Tab", "Bo"), ("Tab", "Cup"), ("alt+g", "Close")):
        study.fill(key, text)
    choose(study, "alt+r", "Down", "Down")
    study.answer("alt+s")
    study.expect("study_heading", "Cy – Bo")
    study.expect("study_heading_detail", "Four in a row, 7×6 · Cup · Red wins by resignation")
    tags = set(re.findall(r"\w+\[.*?]", saved(study)))
    assert {"PB[Cy]", "PW[Bo]", "EV[Cup]", "RO[3]", "RE[B+R]", "GC[Close]"} <= tags
    study.press("ctrl+z")
    assert set(re.findall(r"\w+\[.*?]", saved(study))) == set(re.findall(r"\w+\[.*?]", before))


def test_details_left_alone_change_nothing_and_new_ones_join_their_game(study_of_text):
    study = study_of_text("(;SZ[15];B[hh](;W[ii]PB[Ann]RE[Void])(;W[jj]PB[Cy]))")
    study.press("i")
    study.answer("Return")
    study.press("i")
    assert study.text("title") == "file.sgf – Study"
    study.fill("Tab", "Bo")
    study.answer("Return")
    assert saved(study) == "(;SZ[15];B[hh](;W[ii]PB[Ann]RE[Void]PW[Bo])(;W[jj]PB[Cy]))"


@pytest.mark.parametrize("root", ["SZ[15]RU[renju]", "SZ[9]", "SZ[15]"])
def test_a_copied_game_keeps_its_size_and_rules(study_of_text, root):
    def position(*source, **options):
        return subprocess.check_output(["ttt", "convert", "--to", "position", *source], **options)

    study = study_of_text(f"(;{root};B[hh];W[gg])")
    study.press("End", "ctrl+c")
    copied = study.expect("toast", "Copied (.*)")[1]
    assert position("-", input=copied.encode()) == position(study.folder / "file.sgf")
    study.press("ctrl+shift+c")
    study.expect("toast", "Copied h8 g9|Copied h2 g3")
