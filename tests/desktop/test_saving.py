"""A file is replaced only if nothing is lost, or the user agrees; and no work is left behind."""

import signal

import pytest
from driver import PATIENCE, wait_for
from study_driver import is_black, lines_of, study_of

OTHERS = {
    "club.sgf": "(;SZ[3]C[Tuesday];B[aa])(;SZ[3];B[cc])",
    "letter.txt": "Dear Bo,\n",
}


@pytest.mark.parametrize("name", OTHERS)
@pytest.mark.parametrize("window", ["game", "study"])
def test_a_file_that_was_never_opened_is_replaced_only_with_consent(launch, tmp_path, window, name):
    file, key = tmp_path / name, "ctrl+s" if window == "game" else "ctrl+shift+s"
    file.write_text(OTHERS[name])
    program = launch() if window == "game" else launch("--study")
    if window == "game":
        program.press("ctrl+t")
    program.click("b2")
    for count, answer in enumerate(("Escape", "alt+r"), 1):
        assert file.read_text() == OTHERS[name]
        program.save_as(name, key)
        wait_for(lambda: len(program.said("question")) == count, "the question")
        program.answer(answer)
    program.expect("toast", f"Saved {name}.")
    assert lines_of(file) == ["b2"]


def test_a_game_is_saved_again_without_a_question_until_someone_else_edits_it(launch, tmp_path):
    file = tmp_path / "mine.sgf"
    game = launch()
    game.press("ctrl+t", "5", "1")
    game.save_as(file.name)
    game.press("ctrl+z", "9")
    game.save_as(file.name)
    wait_for(lambda: lines_of(file) == ["b2 c1"], "the second save")
    assert not game.said("question")

    edited = file.read_text().replace("W[cc]", "W[ca]")  # of the same size
    file.write_text(edited)
    game.save_as(file.name)
    game.expect("question", "Replace “mine.sgf”. The file has changed.*")
    game.answer("Escape")
    assert file.read_text() == edited


def test_an_export_neither_counts_as_saved_nor_drops_the_opened_file_s_comments(launch, tmp_path):
    file, original = tmp_path / "notes.psq", "(;SZ[15];B[hh]C[Best];W[ii])"
    file.write_text(original)
    study = launch("--study", file)
    study.press("End")
    study.click("a1")
    study.save_as("copy.psq", "ctrl+shift+s")
    study.expect("toast", "Saved copy.psq;.* left out: comments.")
    assert study.text("title") == "• notes.psq – Study"
    study.save_as(file.name, "ctrl+shift+s")
    study.expect("question", "Replace “notes.psq”.*")
    study.answer("Escape")
    assert file.read_text() == original


def test_sgf_counts_as_saved_without_psq_s_levels(launch, tmp_path):
    file = tmp_path / "match.psq"
    file.write_text("Piskvorky 15x15, 11:7, 0\n8,8,0\n-1\n")
    study = launch("--study", file)
    study.press("End")
    study.click("a1")
    study.save_as("copy.sgf", "ctrl+shift+s")
    study.expect("toast", "Saved copy.sgf;.* left out: PSQ's levels.")
    study.expect("title", "copy.sgf – Study")


@pytest.mark.parametrize("leaving", ["save", "close", "crash"])
def test_a_set_up_in_progress_is_kept(launch, tmp_path, leaving):
    file = tmp_path / "problem.sgf"
    file.write_text("(;SZ[15];B[hh])")
    study = launch("--study", file)
    study.press("End", "s")
    study.click("a1", "b1")
    study.expect_stone("b1", is_black)
    if leaving == "close":
        study.press("ctrl+w")
        study.press("Return", window=study.dialog())
        assert study.process.wait(PATIENCE) == 0
    elif leaving == "crash":
        study.expect("draft", "revision 3")
        study.end_by(signal.SIGKILL)
        study_of(launch(ready=False)).save()
    else:
        study.save()
    assert ";B[hh];AB[ao][bo]PL[W])" in file.read_text().replace("\n", "")


@pytest.mark.parametrize("between", [["Left", "Right"], []])
def test_undo_brings_back_a_comment_that_was_typed_over(launch, between):
    study = launch("--study")
    study.click("h8")
    for text in ("first", "second"):
        study.press("e", "ctrl+a")
        study.type(text)
        study.press("Escape", *between)
    study.press("ctrl+z")
    study.expect("comment", "first")
    study.press("ctrl+y")
    study.expect("comment", "second")


def test_editing_one_of_a_node_s_comments_keeps_the_other(launch, tmp_path):
    file = tmp_path / "twice.sgf"
    file.write_text("(;SZ[15]C[one][two];B[hh])")
    study = launch("--study", file)
    study.press("e", "ctrl+End")
    study.type("!")
    study.save()
    assert "C[one\ntwo!]" in file.read_text()


def test_puzzles_leave_the_study_as_it_was(launch, tmp_path):
    (tmp_path / "small.sgf").write_text("(;SZ[3];B[bb])")
    study = launch("--study", "small.sgf")
    study.press("End")
    study.click("a1")
    study.press(*"u" * 11)
    study.expect("puzzle_task", ". to win in .")
    study.press("Escape")
    study.save()
    assert lines_of(tmp_path / "small.sgf") == ["b2 a1"]
