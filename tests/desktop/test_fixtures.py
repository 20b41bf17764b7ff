"""What each release wrote, kept in fixtures/ as it was written, opens whole. Never edit those."""

import re
import shutil
from pathlib import Path

import pytest
from study_driver import is_black, is_white, lines_of, study_of

FIXTURES = Path(__file__).with_name("fixtures")


def restore(tmp_path, name, release="1.1"):
    folder = tmp_path / ".local/share/ttt-desktop" / name
    return shutil.copytree(FIXTURES / release / name, folder)


@pytest.mark.parametrize(
    "release, level, terms",
    [("1.0", "strong", ""), ("1.1", "expert", "You, as Black, must place a black stone.*")],
)
def test_settings_take_effect_and_are_written_again(launch, tmp_path, release, level, terms):
    frozen, kept = FIXTURES / release / "ttt-desktop.ini", tmp_path / "ttt-desktop.ini"
    game = launch(settings=frozen)
    game.expect("heading", "Renju, 15×15")
    game.expect("heading_detail", f".*Computer: {level}")
    game.expect("note", "Draw an X.")
    game.expect("task", terms)
    kept.unlink()
    game.quit()
    assert set(frozen.read_text().splitlines()) <= set(kept.read_text().splitlines())


def test_a_game_of_1_0_resumes_against_its_computer(launch):
    game = launch(FIXTURES / "1.0/game.sgf")
    game.expect("heading", "Renju, 15×15")
    game.expect("heading_detail", ".*Computer: keen")
    game.expect("status", "Your turn")
    game.expect_colour("h8", is_black, 0.12, -0.33)
    game.expect_colour("j7", is_white, 0.12, -0.33)


def test_an_autosaved_game_of_1_1_comes_back_within_its_opening(launch, tmp_path):
    restore(tmp_path, "games")
    game = launch()
    game.expect("toast", "The last game is unfinished.")
    game.press("ctrl+shift+t")
    game.expect("task", "Player 2, as Black, must keep Black or swap to White.")
    game.press("ctrl+s")
    game.fill("alt+n", "kept.sgf")
    game.answer("Return")
    game.expect("toast", "Saved kept.sgf.")
    text = (tmp_path / "kept.sgf").read_text()
    for part in ("PW[Player 1]", "KC[10+5]", "KA[Taraguchi-10 h8 swap h9]", "WL[609.968]"):
        assert part in text


def test_a_draft_of_1_1_is_recovered_and_goes_back_to_its_file(launch, tmp_path):
    (draft,) = restore(tmp_path, "drafts").iterdir()
    record = (draft / "record.sgf").read_text()
    file = tmp_path / "club night.sgf"
    file.write_text("(;B[hh])")
    # The draft's file is gone, so its keys get the values of this one.
    place, status = (draft / "place.ini").read_text(), file.stat()
    values = {
        "file": file.as_uri(),
        "inode": status.st_ino,
        "size": status.st_size,
        "modified": int(status.st_mtime),
    }
    for key, value in values.items():
        place = re.sub(f"(?m)^{key}=.*", f"{key}={value}", place)
    (draft / "place.ini").write_text(place)

    study = study_of(launch(ready=False))
    study.expect("title", "• club night.sgf – Study")
    study.expect_place("2. b3??")
    study.expect("comment", "Too slow. Review: blunder.*")
    study.save()
    assert file.read_text() == record
    assert lines_of(file)[-1] == "b2 b3"


def test_a_draft_of_1_2_goes_back_to_its_library_in_that_code_page(launch, tmp_path):
    (draft,) = restore(tmp_path, "drafts", "1.2").iterdir()
    file = Path(shutil.copy(FIXTURES / "1.2/club.lib", tmp_path))
    place = draft / "place.ini"
    place.write_text(re.sub("(?m)^file=.*", f"file={file.as_uri()}", place.read_text()))

    study = study_of(launch(ready=False))
    study.expect("title", "• club.lib – Study")
    study.expect("comment", "Ошибка")
    study.save()
    for comment in ("Сильный ход", "Ошибка"):
        assert comment.encode("cp1251") in file.read_bytes()
