"""A save keeps all that its target held, or is refused."""

import itertools
import os
import threading
import warnings
from pathlib import Path

import pytest

import ttt
from ttt import Format, Game, LossError, Record

STUDY = b"(;GM[4]SZ[15]EV[Club night];B[hh]C[The centre.]TR[aa](;W[ig])(;W[hg]))"
OTHER = b"(;GM[4]SZ[15];B[aa];W[bb])"
FORMATS = [Format.SGF, Format.PSQ, Format.MOVES, Format.POSITION, Format.RENLIB]


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "study.sgf"
    path.write_bytes(STUDY)
    return path


def contents(data):
    """Each line of play, and each value of the properties that these tests use, with its place."""
    record, found = Record.parse(data), set()
    waiting = [(root, ()) for root in record.children(None)]
    for node, line in waiting:
        properties = record.properties(node)
        line += tuple((key, *properties[key]) for key in ("B", "W") if key in properties)
        found.add(line)
        for key in {"C", "EV", "TR", "PB", "AB", "AW"} & set(properties):
            found |= {(line, key, value) for value in properties[key]}
        waiting += [(child, line) for child in record.children(node)]
    return found


TEXTS = [
    STUDY,
    OTHER,
    STUDY + OTHER,
    STUDY.replace(b"centre", b"middle"),
    STUDY.replace(b"TR[aa]", b""),
    b"(;GM[4]SZ[15]PB[Ann];B[hh];W[ig];B[jf])",
    b"(;GM[4]SZ[15];B[hh];W[ig])",
    b"h8 i9\n",
    b"h8 i9 j10\nh8 h9\n",
    Record.parse(STUDY).to_bytes(Format.RENLIB),
]


@pytest.mark.parametrize("write", [Record.save, Record.append_to])
def test_a_file_that_was_never_opened_loses_nothing(path, write):
    results, formats = [], FORMATS if write is Record.save else [None]
    for old, new, format in itertools.product(TEXTS, TEXTS, formats):
        path.write_bytes(old)
        try:
            write(Record.parse(new), path, format)
        except (LossError, ttt.UnsupportedError):
            results.append(False)
            assert path.read_bytes() == old
        else:
            results.append(True)
            assert contents(old) <= contents(path.read_bytes()), (old, new, format)
    assert 10 < sum(results) < len(results) if write is Record.save else all(results)
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("old", [b"Dear Ann,\n", b"\x89PNG\r\n\0", b"(;B[hh", OTHER])
def test_only_force_replaces_something_else(path, old):
    path.write_bytes(old)
    with pytest.raises(LossError, match=r"study\.sgf: .*force=True"):
        Record.parse(STUDY).save(path)
    assert path.read_bytes() == old
    Record.parse(STUDY).save(path, force=True)
    assert contents(path.read_bytes()) == contents(STUDY)


def test_appending(path):
    Record.parse(OTHER).append_to(path)
    Record.parse(OTHER).append_to(path.with_name("new.psq"))
    assert contents(path.read_bytes()) == contents(STUDY + OTHER)
    assert Record.load(path.with_name("new.psq")).format is Format.PSQ
    path.write_text("Dear Ann,\n")
    with pytest.raises(LossError, match=r"study\.sgf"):
        Record.parse(OTHER).append_to(path)


def test_the_user_s_own_removals_are_saved_but_only_to_that_file(path):
    backup = path.with_name("backup.sgf")
    backup.write_bytes(STUDY)
    record = Record.load(path)
    for _ in range(2):
        record.remove(record.leaf(0))
        record.save(path)
    assert Record.load(path)[0].history == [112]
    with pytest.raises(LossError):
        record.save(backup)


@pytest.mark.parametrize("saved_first", [False, True])
def test_someone_else_s_edit_is_not_overwritten(path, saved_first):
    record = Record.load(path)
    if saved_first:
        record.save(path)
    status, theirs = path.stat(), path.read_bytes().replace(b"centre", b"middle")
    path.write_bytes(theirs)
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))  # the same size, and the same time
    with pytest.raises(LossError, match=r"changed since.*force=True"):
        record.save(path)
    assert path.read_bytes() == theirs


@pytest.mark.parametrize("name", ["study.sgf", "new.sgf"])
def test_nor_is_one_during_the_save(path, monkeypatch, name):
    record, target = Record.load(path), path.with_name(name)
    monkeypatch.setattr("os.fsync", lambda _: target.write_bytes(OTHER))
    with pytest.raises(LossError, match="during the save"):
        record.save(target)
    assert (target.read_bytes(), set(path.parent.iterdir())) == (OTHER, {path, target})


@pytest.mark.parametrize("format", [Format.MOVES, Format.RENLIB])
def test_a_format_that_holds_less_is_refused(path, format):
    record = Record.load(path)
    with warnings.catch_warnings():
        warnings.simplefilter("error", ttt.LossWarning)
        with pytest.raises(ttt.LossWarning, match="force=True"):
            record.save(path, format)
    assert path.read_bytes() == STUDY
    record.save(path.with_name("new"), format)
    record.save(path, format, force=True)
    assert Record.load(path).format is format


def test_so_is_a_file_that_was_not_all_read(path):
    path.write_text("h8 i9 # a quiet start\n")
    record = Record.load(path)
    with pytest.raises(LossError):
        record.save(path)
    record.save(path, force=True)
    record.remove(record.leaf(0))
    record.save(path)


@pytest.mark.parametrize("error", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_failed_save_loses_nothing(path, monkeypatch, error):
    def fail(_):
        raise error

    record = Record.load(path)
    monkeypatch.setattr("os.fsync", fail)
    with pytest.raises(type(error)) as caught:
        record.save(path)
    assert getattr(caught.value, "filename", str(path)) == str(path)
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], STUDY)


def test_a_read_only_file_is_refused(path):
    path.chmod(0o444)
    with pytest.raises(PermissionError, match=r"study\.sgf"):
        Record.load(path).save(path, force=True)
    assert path.read_bytes() == STUDY


@pytest.mark.parametrize("dangling", [False, True])
def test_a_link_is_followed(path, dangling):
    link, record = path.with_name("link.sgf"), Record.parse(STUDY + OTHER)
    link.symlink_to(path.name)
    path.chmod(0o640)
    if dangling:
        path.unlink()
    record.save(link)
    assert (link.is_symlink(), path.read_bytes()) == (True, record.to_bytes())
    assert dangling or path.stat().st_mode & 0o777 == 0o640


@pytest.mark.skipif(os.geteuid() != 0, reason="only root may give a file away")
def test_another_s_file_stays_theirs(path):
    os.chown(path, 1234, 5678)
    Record.load(path).save(path)
    assert (path.stat().st_uid, path.stat().st_gid) == (1234, 5678)


def test_a_long_name(tmp_path):
    path, record = tmp_path / ("n" * 249 + ".sgf"), Record([Game()])
    record.save(path)
    record.save(path)
    assert Record.load(path)[0] == Game()


def test_a_pipe_is_written_to_and_a_folder_is_not(tmp_path):
    pipe, record, received = tmp_path / "pipe", Record([Game()]), []
    os.mkfifo(pipe)
    reader = threading.Thread(target=lambda: received.append(Path(pipe).read_bytes()), daemon=True)
    reader.start()
    record.save(pipe)
    reader.join()
    assert (received, pipe.is_fifo()) == ([record.to_bytes()], True)
    with pytest.raises(IsADirectoryError):
        record.save(tmp_path)


def test_psqs_levels_stay_in_their_file_and_hinder_no_other(tmp_path):
    old, new = tmp_path / "a.psq", tmp_path / "a.sgf"
    old.write_text("Piskvorky 15x15, 11:7, 0\n8,8,0\n9,9,0\n-1\n")
    record = Record.load(old)
    with pytest.raises(LossError, match="levels"):
        record.save(old, Format.SGF)
    record.save(new)
    assert "left out: PSQ's levels" in record.message
    record.remove(record.leaf(0))
    record.save(new)
    assert len(Record.load(new)[0].history) == 1
