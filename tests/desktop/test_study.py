"""Stepping through a study, and editing it."""

import pytest
from driver import is_wood, wait_for
from study_driver import PANE, is_black, is_white, lines_of, study_of

TREE = (
    "(;GM[4]SZ[15]PB[Ann]PW[<b>Bo]C[Begin];B[hh]LB[ig:A][gg:B][aa:far]"
    "(;W[ig]C[Sound];B[hg];W[hi])(;W[gg];B[gh]C[Sharp]))"
)
SECOND_MOVE, ROW = 158, 22  # how far down the pane it is listed, and the height of a row
MAIN, SIDE = "h8 i9 h9 h7", "h8 g9 g8"


@pytest.fixture
def file(tmp_path):
    (tmp_path / "tree.sgf").write_text(TREE)
    return tmp_path / "tree.sgf"


@pytest.fixture
def study(launch, file):
    return launch("--study", file)


def test_keys_buttons_and_the_wheel_step(study):
    study.expect("study_heading", "Ann – <b>Bo")
    study.expect("comment", "Begin")
    study.press("Right", "Right")
    study.expect("comment", "Sound")
    study.expect_stone("i9", is_white)
    study.press("Down", "End")
    study.expect_place("3. g8")
    study.expect_stone("i9", is_wood)
    study.press("Home", "Page_Down")  # the variation stays in view
    wait_for(lambda: study.said("place")[-2:] == ["Start", "3. g8"], "the same line")
    study.click_at(300, 300, button=4)
    study.expect_place("2. g9")
    study.click_at(300, 300, button=5)
    study.expect_place("3. g8")
    study.click_at(40, 765)
    study.expect_place("Start")
    assert study.text("title") == "tree.sgf – Study"


def test_the_next_moves_are_marked_and_listed(study):
    study.press("Right")
    study.expect_colour("g9", is_white, 0, -0.36)
    study.click_at(PANE + 182, SECOND_MOVE)
    study.expect_place("2. g9")
    study.expect_stone("g9", is_white)
    study.click_at(PANE + 70, SECOND_MOVE + ROW)
    study.expect("comment", "Sharp")


def test_every_edit_can_be_undone_and_redone(study, file):
    study.save()
    states = [file.read_text()]

    def done():
        study.expect("title", "•.*")
        study.save()
        study.expect("title", "tree.*")
        states.append(file.read_text())

    study.press("Right")
    study.click("j10")
    done()
    assert lines_of(file) == [MAIN, SIDE, "h8 j10"]
    study.press("l")
    study.fill("End", "new]")
    study.answer("Return")
    done()
    assert "[jf:new\\]]" in states[-1]
    study.press("e")
    study.type("a new idea")  # these letters are also commands
    study.press("Escape")
    done()
    assert "C[a new idea]" in states[-1]
    study.press("p")
    done()
    assert lines_of(file) == ["h8 j10", MAIN, SIDE]
    study.press("Down", "Delete")
    done()
    assert lines_of(file) == ["h8 j10", SIDE] and "ig:A" not in states[-1]

    for key, wanted in (("ctrl+z", states[-2::-1]), ("ctrl+shift+z", states[1:])):
        for state in wanted:
            study.press(key, "ctrl+s")
            wait_for(lambda: file.read_text() == state, state)


def test_a_position_is_set_up_freely(study, file):
    study.press("Right", "Right", "s")
    study.click("a1", "b1", "h8")
    study.expect_stone("h8", is_wood)
    study.press("Escape")
    study.expect_stone("h8", is_black)
    assert study.text("title") == "tree.sgf – Study"
    study.press("s")
    study.click("a1", "b1", "h8")
    study.press("ctrl+Return")
    study.expect_place("Set-up")
    study.click("c1")
    study.expect_place("1. c1")
    study.save()
    assert "(;AE[hh]AB[ao][bo]PL[B];B[co])" in file.read_text().replace("\n", "")
    study.press("ctrl+c")
    study.expect("toast", r"Copied .*/xxx\.+ o k=5 freestyle")


def test_turning_and_mirroring_change_only_the_view(study):
    study.press("Right", "Right", "bracketright")
    study.expect_stone("i7", is_white)
    study.press("m")
    study.expect_stone("g7", is_white)
    assert study.text("title") == "tree.sgf – Study"
    study.click("a1")
    study.expect_place("3. o15")
    study.press("shift+Up", "Return")
    study.expect_place("4. n15")


def test_a_foul_is_refused_once_the_rules_are_renju(launch, tmp_path):
    (tmp_path / "game.txt").write_text("h8 a1 i8 a3 j9 a5 j10 a7\n")
    study = launch("--study", "game.txt")
    study.menu("e", "e", "r")
    study.expect("study_heading_detail", "Renju, 15×15")
    study.press("End")
    study.click("j8")
    study.expect("note", ".*threes.*")
    study.press("ctrl+z")
    study.expect("study_heading_detail", "Gomoku, 15×15")
    study.press("End")
    study.click("j8")
    study.expect_place("9. j8")


def test_any_point_is_labelled_with_a_right_click(study, file):
    study.click_at(*study.locate("c13")(), button=3)
    study.fill("End", "key")
    study.answer("Return")
    study.save()
    assert "LB[cc:key]" in file.read_text()


def test_a_label_goes_with_the_last_branch_of_its_move(launch, file):
    file.write_text("(;GM[4]SZ[15];B[hh]LB[ig:A](;W[ig]C[One])(;W[ig]C[Two]))")
    study = launch("--study", file)
    for keys, is_kept in (("Right", "Right"), True), (("Right",), False):
        study.press(*keys)
        study.expect("comment", "One" if is_kept else "Two")
        study.press("Delete")
        study.expect_place("1. h8")
        study.save()
        assert ("LB[ig:A]" in file.read_text()) == is_kept


def test_a_move_against_the_rules_is_named_and_passed(launch, tmp_path):
    (tmp_path / "odd.sgf").write_text("(;GM[4]SZ[15];B[hh];W[];B[ii];W[jj])")
    study = launch("--study", "odd.sgf")
    study.press("End")
    study.expect("note", ".*pass.*")
    study.expect_stone("j6", is_white)
    study.click("k5")
    study.expect_place("5. k5")


def test_a_disc_falls_in_a_mirrored_rack(launch, tmp_path):
    (tmp_path / "four.sgf").write_text("(;SZ[7:6]KR[k=4 gravity];B[df])")
    study = launch("--study", "four.sgf", ready=False)
    study.press("End", "m", "shift+Left", "Return", "ctrl+c")
    study.expect("toast", "Copied 45")


def test_a_game_is_studied_from_where_it_stands(launch):
    game = launch()
    game.press("ctrl+t", "5", "1", "ctrl+e")
    study = study_of(game)
    study.expect_place("2. a3")
    study.press("ctrl+w")
    game.press("9")
    game.expect_letter("c1", "X")
