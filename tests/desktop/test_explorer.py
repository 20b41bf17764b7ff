"""Twins of a position, the table of moves, the search, and play from a book."""

import random
import re
import subprocess

import pytest
from driver import Picture, is_wood, wait_for
from study_driver import PANE, is_black, is_white, lines_of, record

LIBRARY = "(;SZ[15];B[hh];W[hg](;B[jf]C[Sound]LB[ig:A];W[ig]C[Best])(;B[ff];W[ee]C[Loose]))"
CLUB = "".join(
    f"(;SZ[15]PB[{x}]PW[{o}]DT[{date}]RE[{result}];B[hh];{moves})"
    for x, o, date, result, moves in [
        ("Ann Lee", "Bo", "2018-03-01", "B+R", "W[hg];B[jf]"),
        ("Bo", "Ann Lee", "2020-01-05", "W+R", "W[ih];B[jj]C[A known trap]"),
        ("Cy", "Ann Lee", "2021-07-09", "0", "W[ig]"),
        ("Cy", "Bo", "2021-08-01", "B+R", "W[hi]"),
    ]
)
TABLE, LIST = 251, 478  # how far down the pane of a collection they begin
CARD = (255, 255, 255)


def study_with(launch, tmp_path, text):
    (tmp_path / "file.sgf").write_text(text)
    return launch("--study", "file.sgf")


def expect_row(study, rank, text):
    study.expect(f"table{rank}", " +".join(map(re.escape, text.split())) + " *")


def choose_first(study, y):
    """A row lights up under the pointer once it has been laid out."""

    def is_lit():
        study.xdotool("mousemove", PANE + 300, y + 1, "mousemove", PANE + 300, y)
        return Picture(study.frame_buffer).at(PANE + 14, y) != CARD

    wait_for(is_lit, "the row")
    study.xdotool("click", 1)


def test_a_twin_shows_its_moves_labels_and_comments_turned_to_fit(launch, tmp_path):
    study = study_with(launch, tmp_path, LIBRARY)
    study.press("End", "Left", "Down")
    study.expect_place("3. f10")
    study.expect("twin_comments", "Sound")
    study.expect_colour("g9", is_white, 0, -0.36)  # the ring around i9's label
    study.click("g9")
    study.expect("comment", "Best")
    study.expect_place("4. i9")
    study.expect_stone("f10", is_black)
    study.expect_stone("j10", is_wood)
    assert study.text("title") == "file.sgf – Study"


def test_another_order_of_moves_joins_the_line_and_leaves_nothing_behind(launch, tmp_path):
    study = study_with(launch, tmp_path, LIBRARY)
    study.click("j6", "i8")
    study.expect("title", "•.*")
    study.click("h8")
    study.expect("comment", "Sound")
    study.expect("title", "file.sgf – Study")
    study.expect_stone("j6", is_black)
    study.expect_stone("i8", is_white)
    study.click("a1")
    study.save()
    assert lines_of(tmp_path / "file.sgf") == ["h8 h9 j10 i9", "h8 h9 j10 o1", "h8 h9 f10 e11"]
    study.press("Home", "j")
    study.click("h8", "h7")
    study.expect_place("2. h7")


def test_a_real_library_is_found_in_mirror_image(launch):
    study = launch("--study", record("lib/Allrenjuopenings.lib"))
    study.click("h8", "h9", "f10")
    study.expect_place("3. j10")
    study.expect_stone("f10", is_black)
    assert not study.text("title").startswith("•")


def test_the_table_counts_games_by_player_side_and_date(launch, tmp_path):
    study = study_with(launch, tmp_path, CLUB)
    study.press("Right", "x")
    study.expect("list_title", "4 games with this position")
    expect_row(study, 1, "h9 3 1 0 2 33%")
    expect_row(study, 2, "i9 1 0 1 0 50%")
    study.press("ctrl+f", "Tab")
    study.type("lee")
    expect_row(study, 1, "h9 2 1 0 1 50%")
    study.xdotool("key", "Tab", "Tab")
    study.type("2019")
    study.expect("list_title", "2 games with this position")
    study.type("-x")
    study.expect("list_title", "Write a date like .*")
    study.xdotool("key", "BackSpace", "BackSpace")
    study.expect("list_title", "2 games with this position")
    choose_first(study, LIST)
    study.expect("study_heading", "Bo – Ann Lee")
    study.expect_place("1. h8")
    choose_first(study, TABLE)
    study.expect("study_heading", "Cy – Ann Lee")
    study.expect_stone("i9", is_white)
    assert study.text("title") == "file.sgf – Study"


def test_games_and_comments_are_searched(launch, tmp_path):
    study = study_with(launch, tmp_path, CLUB)
    study.press("ctrl+f")
    study.type("cy 2021")
    study.expect("list_title", "2 found")
    study.xdotool("key", "ctrl+a")
    study.type("TRAP")
    study.expect("list_title", "1 found")
    choose_first(study, LIST)
    study.expect("comment", "A known trap")


def test_stored_scores_are_shown(launch, tmp_path):
    study = study_with(launch, tmp_path, "(;SZ[15];B[hh](;W[hg]XS[620])(;W[aa]XS[1000!]))")
    study.press("Right", "x")
    expect_row(study, 1, "a15 1 0 0 0 loss")
    expect_row(study, 2, "h9 1 0 0 0 38%")


def test_a_database_of_renjunet_opens_with_all_its_games(launch, tmp_path):
    shuffle, cells = random.Random(1), [f"{c}{r}" for c in "acegikmo" for r in range(1, 16, 2)]
    games = "".join(
        f'<game id="{n}" tournament="1" rule="1" black="{1 + n % 2}" white="{2 - n % 2}" '
        f'bresult="1"><move>h8 {" ".join(shuffle.sample(cells, 6))}</move></game>'
        for n in range(1, 6001)
    )
    (tmp_path / "all.rif").write_text(
        '<?xml version="1.0"?><database><rules><rule id="1" name="RIF"/></rules><players>'
        '<player id="1" name="Ann" surname="Lee"/><player id="2" name="Bo" surname="Ek"/></players>'
        '<tournaments><tournament id="1" name="Cup" start="2019-05-17"/></tournaments>'
        f"<games>{games}</games></database>"
    )
    study = launch("--study", "all.rif")
    study.expect("study_heading", "Bo Ek – Ann Lee")
    study.expect("study_heading_detail", "Renju, 15×15 · Cup · 2019-05-17 · B.*")
    study.press("x")
    expect_row(study, 1, "h8 6000 6000 0 0 100%")
    study.press("ctrl+Page_Down")
    study.expect("study_heading", "Ann Lee – Bo Ek")


@pytest.mark.parametrize("name, game", [("club.lib", "Renju"), ("club.sgf", "Gomoku")])
def test_the_computer_follows_a_book_while_it_can(launch, tmp_path, name, game):
    line = b"(;SZ[15];B[hg];W[aa];B[hh];W[ac])"
    subprocess.run(["ttt", "convert", "-", tmp_path / name], input=line, check=True)
    window = launch("--book", name)
    window.expect("heading", f"{game}, 15×15")
    window.expect("heading_detail", f".*Book: {name}")
    for turn, move in enumerate(("h7", "h8", "i8"), 1):
        window.click(move)
        wait_for(lambda: window.said("status").count("Your turn") > turn, "the reply")
    corners = [each for each in ("a1", "o1") if is_white(window.colour(each, 0.12, -0.33))]
    assert len(corners) == 1
    window.expect_colour(corners[0][0] + "3", is_white, 0.12, -0.33)
