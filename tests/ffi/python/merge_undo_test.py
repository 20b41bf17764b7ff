import pytest

import ttt
from ttt import Format, Record

STUDY = "(;SZ[15];B[hh](;W[ig];B[jj])(;W[hg]))"


def lines(record):
    return record.to_text(Format.MOVES).splitlines()


def test_merging_keeps_each_game_with_its_tags():
    record = Record.parse("(;SZ[15]PB[Ann]RE[B+R];B[hh];W[ig])")
    other = Record.parse("(;CA[KOI8-R]SZ[15]PB[Иван]RE[W+R];B[hh];W[hg])".encode("koi8-r"))
    assert record.merge(other) == 2
    assert (len(record.children(None)), lines(record)) == (1, ["h8 i9", "h8 h9"])
    assert [record.tag(index, "PB") for index in (0, 1)] == ["Ann", "Иван"]
    assert [game.winner for game in record] == [ttt.X, ttt.O]
    assert other.charset_state() is ttt.CharsetState.STATED
    with pytest.raises(ttt.ArgumentError):
        record.merge(record)


@pytest.mark.parametrize(
    ("options", "count"), [({}, 3), ({"unique": True}, 2), ({"unique": True, "fold": True}, 1)]
)
def test_repeats_and_mirror_images(options, count):
    record = Record.parse("(;SZ[15];B[hh];W[ig])" * 2 + "(;SZ[15];B[hh];W[gi])")
    assert record.merge(**options) == len(record) == count


def test_what_a_merge_left_out_is_not_saved_over_its_file(tmp_path):
    path = tmp_path / "games.sgf"
    path.write_text("(;SZ[15];B[hh]BL[5];W[ig])(;SZ[15];B[hh]BL[7];W[hg])")
    record = Record.load(path)
    assert (record.merge(), record.omissions) == (2, 1)
    with pytest.raises(ttt.LossError):
        record.save(path)


def test_a_line_is_copied():
    study, record = Record.parse(STUDY), Record()
    last = record.copy_line(study, study.leaf(1))
    assert (last, lines(record)) == (record.leaf(0), ["h8 h9"])


def test_steps_are_undone_and_redone():
    record = Record.parse(STUDY)
    leaf, before = record.leaf(0), record.to_text()
    record.checkpoint(leaf)
    added = record.play(leaf, record.replay_to(leaf), "a1")
    record.set_property(added, "C", "Far off.")
    revision = record.revision
    record.checkpoint()
    record.remove(record.parent(leaf))
    assert (lines(record), record.undo_count, record.redo_count) == (["h8 h9"], 2, 0)

    assert (record.undo(), record.revision) == (None, revision)
    assert (record.undo(), record.revision, record.to_text()) == (leaf, 0, before)
    with pytest.raises(ttt.StateError, match="nothing to undo"):
        record.undo()
    assert (record.redo(), record.undo_count, record.redo_count) == (added, 1, 1)
    assert record.properties(added)["C"] == ["Far off."]
