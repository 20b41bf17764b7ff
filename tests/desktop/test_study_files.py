"""What goes into a study and comes out, and that none of it is lost."""

import shutil
import signal
import subprocess

import pytest
from driver import PATIENCE, is_wood, wait_for
from study_driver import Study, is_black, lines_of, record, study_of

TWO_GAMES = "(;SZ[15]PB[Ann]PW[Bo]XX[kept];B[hh])(;SZ[3]GN[Small];B[bb];W[aa])"


@pytest.fixture
def file(tmp_path):
    (tmp_path / "two.sgf").write_text(TWO_GAMES)
    return tmp_path / "two.sgf"


def test_a_game_is_chosen_from_a_collection_and_all_are_saved(launch, file):
    study = launch("--study")
    study.open(file)
    study.expect("study_heading", "Ann – Bo")
    study.expect_stone("a1", is_wood)
    study.click_at(880, 72)
    wait_for(study.others, "the list")
    study.xdotool("key", "Down", "Return")
    study.expect("study_heading", "Small")
    study.press("End")
    study.expect_place("2. a3")
    study.click("c1")
    study.press("ctrl+Page_Up", "ctrl+z")  # an undo goes to the game that it changes
    study.expect_place("2. a3")
    study.press("ctrl+y")
    study.save()
    assert lines_of(file) == ["h8", "b2 a3 c1"] and "XX[kept]" in file.read_text()


def test_moves_are_copied_and_pasted(launch, file):
    study = launch("--study")
    with study.neighbour("copy", "1. H8 I9 2. H10"):
        study.press("ctrl+v")
        study.expect_place("3. h10")
    study.press("Left", "ctrl+c")
    study.expect("toast", "Copied h8 i9")
    study.press("ctrl+n")
    study.expect_place("Start")
    study.press("ctrl+v")
    study.expect_place("2. i9")
    with study.neighbour("copy", "h8 i9 h88"):
        study.press("ctrl+v")
        study.expect("failure", "Cannot read that text: line 1.*")
    study.answer("Escape")
    study.expect_stone("h8", is_black)


def test_a_file_that_is_dropped_on_the_game_opens_in_a_study(launch, file):
    game = launch()
    hand = Study.beside(game)
    with hand.neighbour("drag", file):
        hand.drag_from_neighbour(lambda: game.text("study_heading") == "Ann – Bo")
    with hand.neighbour("drag", "h8 i9"):
        hand.drag_from_neighbour(lambda: game.text("place") == "2. i9")


def test_new_open_and_quit_ask_about_unsaved_work(launch, file, tmp_path):
    (tmp_path / "other.txt").write_text("j10 k11\n")
    study = launch("--study", file)
    study.click("a1")
    for count, key in enumerate(("ctrl+n", "ctrl+q"), 1):
        study.press(key)
        wait_for(lambda: len(study.said("question")) == count, "the question")
        study.answer("Escape")
        study.expect_stone("a1", is_black)
    study.open(tmp_path / "other.txt")
    wait_for(lambda: len(study.said("question")) == 3, "the question")
    study.answer("Return")
    study.expect("title", "other.txt – Study")
    assert lines_of(file) == ["h8", "a1", "b2 a3"]

    study.click("a1")
    study.expect_place("1. a1")
    study.press("ctrl+q")
    study.press("Return", window=study.dialog())  # a move list cannot hold a tree
    (chooser,) = wait_for(lambda: study.windows("--name", "Save the Study"), "the chooser")
    study.press("Return", window=chooser)
    assert study.process.wait(PATIENCE) == 0
    assert lines_of(tmp_path / "other.sgf") == ["j10 k11", "a1"]
    assert (tmp_path / "other.txt").read_text() == "j10 k11\n"


@pytest.mark.parametrize("end", [signal.SIGKILL, signal.SIGTERM, signal.SIGHUP])
def test_unsaved_work_is_there_again_after_the_program_is_ended(launch, file, end):
    study = launch("--study", file)
    study.press("ctrl+Page_Down", "End")
    study.expect_place("2. a3")
    study.click("c1")
    study.expect("draft" if end == signal.SIGKILL else "place", "revision 1|3. c1")
    study.end_by(end)

    study = study_of(launch(ready=False))
    study.expect("title", "• two.sgf – Study")
    study.expect_place("3. c1")
    study.save()
    assert lines_of(file) == ["h8", "b2 a3 c1"]
    study.quit()
    assert launch("--study").text("title") == "Untitled – Study"


def test_discarded_work_stays_away_and_a_changed_file_is_not_replaced(launch, file):
    study = launch("--study", file)
    study.click("a1")
    study.expect("draft", "revision 1")
    file.write_text("(;C[by someone else])")
    study.press("ctrl+s")
    study.expect("question", "Replace “two.sgf”. The file has changed.*")
    study.answer("Return")  # Cancel is the default
    assert file.read_text() == "(;C[by someone else])"
    study.press("ctrl+q")
    study.press("alt+d", window=study.dialog())
    assert study.process.wait(PATIENCE) == 0
    assert launch("--study").text("title") == "Untitled – Study"


def test_a_line_and_a_comment_go_back_into_a_library(launch, tmp_path):
    file = tmp_path / "club.lib"
    subprocess.run(["ttt", "convert", "-", file], input=b"(;B[hh]C[Old.];W[ig])", check=True)
    study = launch("--study", file)
    study.press("Right")
    study.click("h9", "j10")
    study.menu("e", "m")
    study.type("New.")
    study.save()
    study.quit()
    assert lines_of(file) == ["h8 i9", "h8 h9 j10"]

    study = launch("--study", file)
    study.press("Right")
    study.expect("comment", "Old.")
    study.press("Right", "Down", "End")
    study.expect("comment", "New.")


@pytest.mark.parametrize("name", ["sgf/gbk-opening-tree.sgf", "lib/Allrenjuopenings.lib"])
def test_a_library_is_whole_after_a_branch_is_deleted_and_put_back(launch, tmp_path, name):
    source = record(name)
    file = shutil.copyfile(source, tmp_path / source.name)
    study = launch("--study", file)
    study.press("Right", "Right", "Delete")
    study.expect("toast", "Deleted.*")
    study.press("ctrl+z")
    study.save()
    before, after = (subprocess.check_output(["ttt", "convert", each]) for each in (source, file))
    assert after == before
