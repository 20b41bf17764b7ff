"""No letter is lost. Python's codecs are the reference."""

import signal
import subprocess

import pytest
from driver import CHARSET, wait_for

ADDED = "한글 é"

# Each codec's place in the dialog's list, and some text in it.
SAMPLES = {
    "cp1250": (1, "Černý vyhrál"),
    "cp1251": (2, "Сильный ход"),
    "cp1258": (9, "Lê Văn Nam"),
    "cp874": (10, "หมากดี"),
    "big5": (12, "黑棋成功"),  # 功 ends in a backslash
    "cp932": (13, "黒の勝ち①"),
}


def write_game(tmp_path, codec, root=""):
    file = tmp_path / "game.sgf"
    file.write_bytes(f"(;SZ[15]{root};B[hh]C[{SAMPLES[codec][1]}];W[ii])".encode(codec))
    return file


def choose(study, codec):
    """In the open dialog, and waits for the preview."""
    place, text = SAMPLES[codec]
    dialog = study.dialog()
    study.press("space", window=dialog)
    wait_for(lambda: len(study.others()) > 1, "the list")
    study.xdotool("key", "Home", *["Down"] * place, "Return")
    study.expect("charset_preview", text)
    wait_for(lambda: study.others() == [dialog], "the list to close")


def paste(study, text):
    """Into the comment that has the focus."""
    with study.neighbour("copy", text):
        study.press("ctrl+v")
        study.expect("comment", f".*{text}")
    study.press("Escape")


@pytest.mark.parametrize(
    "codec, root", [("cp1250", ""), ("cp1251", "CA[UTF-8]"), ("cp874", "CA[Unheard-of]")]
)
def test_an_unknown_charset_is_asked_for_before_text_is_added(launch, tmp_path, codec, root):
    file = write_game(tmp_path, codec, root)
    study = launch("--study", file)
    study.press("End", "e")
    choose(study, codec)
    study.answer("alt+v")
    paste(study, ADDED)
    study.save()
    for part in ("CA[UTF-8]", f"C[{SAMPLES[codec][1]}]", f"C[{ADDED}]"):
        assert part in file.read_text()


@pytest.mark.parametrize(
    "codec, name", [("big5", "Big5"), ("cp932", "Windows-31J"), ("cp1258", "CP1258")]
)
def test_a_stated_charset_is_converted_without_a_question(launch, tmp_path, codec, name):
    file = write_game(tmp_path, codec, f"CA[{name}]")
    study = launch("--study", file)
    study.press("End", "e")
    paste(study, ADDED)
    study.save()
    for part in ("CA[UTF-8]", f"C[{SAMPLES[codec][1]}]", f"C[{ADDED}]"):
        assert part in file.read_text()


def test_a_save_asks_and_a_conversion_can_be_undone_or_left(launch, tmp_path):
    file = write_game(tmp_path, "cp1251")
    original, text = file.read_bytes(), SAMPLES["cp1251"][1]
    study = launch("--study", file)
    study.press("End")
    study.click("a1")
    study.press("ctrl+s")
    study.answer("Escape")
    assert file.read_bytes() == original

    study.press("ctrl+s")
    choose(study, "cp1251")
    study.answer("alt+v")
    wait_for(lambda: text.encode() in file.read_bytes(), "the converted text")

    study.press("ctrl+z", "ctrl+s")
    study.answer("alt+l")
    wait_for(lambda: text.encode("cp1251") in file.read_bytes(), "the bytes as they were")
    assert b"B[ao]" in file.read_bytes() and b"CA[" not in file.read_bytes()

    study.press("e")
    with study.neighbour("copy", ADDED):
        study.press("ctrl+v")
        study.expect("note", "Choose the game’s charset.*")
    assert study.text("title") == "game.sgf – Study"


def test_each_game_of_a_file_is_converted_from_its_own_charset(launch, tmp_path):
    file, codecs = tmp_path / "two.sgf", ("cp1250", "cp874")
    file.write_bytes(b"".join(f"(;SZ[15]C[{SAMPLES[each][1]}])".encode(each) for each in codecs))
    study = launch("--study", file)
    study.press("ctrl+s")
    choose(study, codecs[0])
    study.press("alt+v", window=study.dialog())
    study.expect("comment", SAMPLES[codecs[0]][1])
    choose(study, codecs[1])
    study.answer("alt+v")
    study.expect("toast", "Saved two.sgf.")
    assert all(SAMPLES[each][1] in file.read_text() for each in codecs)


def test_a_library_stays_in_its_code_page_even_after_a_crash(launch, tmp_path):
    file, text = tmp_path / "club.lib", SAMPLES["cp1251"][1]
    blank = "x" * len(text)
    sgf = f"(;B[hh]C[{blank}];W[ig])".encode()
    subprocess.run(["ttt", "convert", "-", file], input=sgf, check=True)
    file.write_bytes(file.read_bytes().replace(blank.encode(), text.encode("cp1251")))
    study = launch("--study", file)
    study.press("End", "e")
    choose(study, "cp1251")
    study.answer("alt+v")
    paste(study, "Ошибка")
    study.end_by(signal.SIGTERM)

    study = launch("--study")
    study.expect("study_heading_detail", "Renju, 15×15")
    study.save()
    saved = file.read_bytes()
    assert text.encode("cp1251") in saved and "Ошибка".encode("cp1251") in saved

    study.press("e")
    paste(study, ADDED)
    study.save_as("club.sgf")  # the code page lacks that, so Ctrl+S offers SGF
    study.expect("toast", "Saved club.sgf.")
    assert text in (tmp_path / "club.sgf").read_text() and file.read_bytes() == saved


@pytest.mark.parametrize("comment", ["Centre", "Zürich"])
def test_only_a_library_that_is_in_utf8_gets_more_of_it(launch, tmp_path, comment):
    file = tmp_path / "club.lib"
    sgf = f"(;B[hh]C[{comment}];W[ig])".encode()
    subprocess.run(["ttt", "convert", "-", file], input=sgf, check=True)
    before = file.read_bytes()
    study = launch("--study", file)
    study.press("End", "e")
    paste(study, ADDED)
    if comment.isascii():
        study.save_as("club.sgf")
        study.expect("toast", "Saved club.sgf.")
        assert ADDED in (tmp_path / "club.sgf").read_text() and file.read_bytes() == before
    else:
        study.save()
        assert ADDED.encode() in file.read_bytes()


def test_the_charset_that_is_named_on_opening_beats_what_the_file_looks_like(launch, tmp_path):
    file = tmp_path / "short.sgf"
    file.write_bytes("(;SZ[15]PB[毛伟]PW[Bo];B[hh])".encode("gbk"))
    assert file.read_text()  # it is valid UTF-8 too
    study = launch("--study")
    study.open(file, CHARSET, "Home", *["Down"] * 12, "Return")
    study.expect("study_heading", "毛伟 – Bo")


def test_playing_on_in_a_file_of_unknown_charset_keeps_its_bytes(launch, tmp_path):
    file = write_game(tmp_path, "cp1251")
    game = launch(file, level=0)
    game.click("a1")
    game.save_as(file.name)
    game.expect("toast", "Saved game.sgf.*")
    saved = file.read_bytes()
    assert SAMPLES["cp1251"][1].encode("cp1251") in saved and b"B[ao]" in saved
