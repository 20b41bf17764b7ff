"""Opening and saving."""

import subprocess


def test_a_saved_game_resumes_against_the_same_computer(launch, tmp_path):
    game = launch(level=20)
    game.click("a1")
    game.expect_letter("b2", "O")
    game.press("ctrl+s")
    game.fill("alt+n", "kept.sgf")
    game.answer("Return")
    game.expect("toast", "Saved kept.sgf.")
    game.quit()
    moves = subprocess.check_output(["ttt", "convert", "--to", "moves", tmp_path / "kept.sgf"])
    assert moves.split() == [b"a1", b"b2"]

    game = launch("kept.sgf", level=0)
    game.expect("heading_detail", ".*Computer: best")
    game.expect_letter("a1", "X")
    game.expect_letter("b2", "O")
    assert game.text("status") == "Your turn"


def test_a_broken_file_leaves_the_game_alone(launch, tmp_path):
    (tmp_path / "broken.txt").write_text("h8 i9 h88\n")
    game = launch()
    game.press("ctrl+t", "5")
    game.open(tmp_path / "broken.txt")
    game.expect("failure", "Cannot open “broken.txt”: line 1.*")
    game.answer("Escape")
    game.expect_letter("b2", "X")
    assert game.text("status") == "O to move"


def test_a_finished_game_shows_its_names_and_does_not_score(launch, tmp_path):
    (tmp_path / "old.sgf").write_text("(;GM[4]SZ[15]PB[<b>Åse & co]PW[Bo]RE[B+R];B[hh];W[ii])")
    game = launch("old.sgf")
    game.expect("status", "<b>Åse & co wins")
    assert game.score() == (0, 0, 0)


def test_a_study_is_saved_whole_with_the_new_move_as_a_variation(launch, tmp_path):
    study = "(;SZ[3]PB[Ann]DT[2019]\n;B[bb]C[centre]\n(;W[aa])\n(;W[ba]){})\n(;GN[second])\n"
    (tmp_path / "study.sgf").write_text(study.format(""))
    game = launch()
    game.press("ctrl+t")
    game.open(tmp_path / "study.sgf")
    game.expect("toast", "Opened study.sgf, the first of its 3 games.*")
    game.press("ctrl+z")
    game.click("c1")
    game.expect_letter("c1", "O")
    game.press("ctrl+s")
    game.fill("alt+n", "kept.sgf")
    game.answer("Return")
    game.expect("toast", "Saved kept.sgf; this is game 3 of 4.")
    assert (tmp_path / "kept.sgf").read_text() == study.format("\n(;W[cc])")
