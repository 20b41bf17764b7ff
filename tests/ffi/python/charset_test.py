"""No letter is lost, whatever a file's charset and whatever it states. `codecs` is the judge."""

import codecs
import itertools
import random
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import ttt
from ttt import CharsetState, Format, Record

# As files name them, with Python's name and some letters. In Shift_JIS, GBK and Big5 these include
# characters whose second byte is a backslash or a bracket.
CHARSETS = {
    "windows-1250": ("cp1250", "řžłőŠ"),
    "windows-1251": ("cp1251", "ходБелыхё"),
    "windows-1252": ("cp1252", "éüñß€œ"),
    "windows-1253": ("cp1253", "κίνησηΩ"),
    "windows-1255": ("cp1255", "מהלךטוב"),
    "windows-1256": ("cp1256", "نقلةجيد"),
    "windows-1258": ("cp1258", "êăđơư"),
    "windows-874": ("cp874", "ตาเดินดี"),
    "ISO-8859-1": ("latin-1", "éüñß"),
    "ISO-8859-2": ("iso8859-2", "řžłőŠ"),
    "ISO-8859-5": ("iso8859-5", "ходБелых"),
    "KOI8-R": ("koi8-r", "ходБелыхё"),
    "Shift_JIS": ("shift_jis", "表ソ能十江ゾ黒の勝ち"),
    "windows-31j": ("cp932", "表ソ能①髙ゾ黒"),
    "CP932": ("cp932", "表ソ能①髙ゾ黒"),
    "EUC-JP": ("euc_jp", "連珠黒の勝ち"),
    "EUC-KR": ("euc_kr", "오목흑승리"),
    "GB2312": ("gb2312", "五子棋黑胜"),
    "GBK": ("gbk", "五子棋黑胜乗乚診"),
    "Big5": ("big5", "五子棋許功蓋也包"),
    "UTF-8": ("utf-8", "é李ход🙂"),
}
NEW = "é李ж"  # which no legacy charset of one byte holds


def sample(name, seed=0):
    """A player's name and two comments."""
    rng, letters = random.Random(f"{name}{seed}"), CHARSETS[name][1]
    # Western words are mostly ASCII. The library doubts a CA of Latin-1 over any others.
    between = "r" if name in ("windows-1252", "ISO-8859-1") else ""
    words = (between.join(rng.choices(letters, k=rng.randint(2, 9))) for _ in itertools.count())
    return [next(words), f"{next(words)} {next(words)}", f"a {next(words)}"]


def sgf(texts, name, stated):
    heading = f"CA[{stated}]" if stated else ""
    text = "(;GM[4]SZ[15]{}PB[{}];B[hh]C[{}];W[ig]C[{}])".format(heading, *texts)
    return text.encode(CHARSETS[name][0])


def texts_of(record, index=0):
    leaf = record.leaf(index)
    comments = [record.properties(node)["C"][0] for node in (record.parent(leaf), leaf)]
    return [record.tag(index, "PB"), *comments]


def standing(record):
    roots = record.children(None)
    return record.to_bytes(), [(record.charset(root), record.properties(root)) for root in roots]


EDITS = [
    lambda record: record.set_tag(0, "PW", NEW),
    lambda record: record.set_property(record.leaf(0), "N", NEW),
    lambda record: record.set_property(record.leaf(0), "LB", ["aa:1", f"bb:{NEW}"]),
    lambda record: record.add_property(record.leaf(0), "LB", f"bb:{NEW}"),
]


@pytest.mark.parametrize("name", CHARSETS)
@pytest.mark.parametrize("by", ["the file", "the caller", "the caller, against the file"])
def test_a_stated_charset_is_shown_and_saved_as_utf8(tmp_path, name, by):
    path = tmp_path / "study.sgf"
    stated = {"the file": name, "the caller": None}.get(by, "ISO-8859-7")
    for seed, edit in itertools.product(range(3), [*EDITS, None]):
        texts = sample(name, seed)
        path.write_bytes(sgf(texts, name, stated))
        record = Record.load(path, charset=None if by == "the file" else name)
        assert texts_of(record) == texts
        if edit:
            edit(record)
        record.save(path)
        saved = path.read_bytes().decode()
        assert saved == record.to_text()
        assert all(f"[{text}]" in saved for text in texts)
        assert (NEW in saved) == bool(edit)
        assert "CA[UTF-8]" in saved
        assert texts_of(Record.load(path)) == texts


@pytest.mark.parametrize("name", sorted(set(CHARSETS) - {"UTF-8"}))
@pytest.mark.parametrize("stated", [None, "UTF-8"])
def test_an_assumed_charset_rewrites_nothing(tmp_path, name, stated):
    path = tmp_path / "study.sgf"
    for seed in range(5):
        texts = sample(name, seed)
        path.write_bytes(sgf(texts, name, stated))
        record = Record.load(path)
        assert record.charset_state() is CharsetState.ASSUMED
        before = standing(record)
        for change in [*EDITS, Record.to_text]:
            with pytest.raises(ttt.AssumedCharsetError, match="charset="):
                change(record)
            assert standing(record) == before
        record.set_tag(0, "PW", "Ann")
        record.save(path)
        assert texts_of(Record.load(path, charset=name)) == texts


@pytest.mark.parametrize("name", CHARSETS)
def test_a_wrongly_stated_charset_is_refused_or_can_be_undone(tmp_path, name):
    path, texts = tmp_path / "study.sgf", sample(name)
    for stated in sorted(set(CHARSETS) - {name, "UTF-8"}):
        data = sgf(texts, name, stated)
        path.write_bytes(data)
        try:
            record = Record.load(path)
        except ttt.ParseError:  # read that way, a closing bracket is half of a character
            continue
        before = standing(record)
        try:
            record.set_tag(0, "PW", NEW)
        except ttt.CharsetError:
            assert standing(record) == before
            record.save(path)
            assert texts_of(Record.load(path, charset=name)) == texts, stated
        else:
            record.save(path)
            assert texts_of(Record.load(path)) == texts_of(Record.parse(data)), stated
            assert "\ufffd" not in path.read_bytes().decode(), stated


@pytest.mark.parametrize(("first", "second"), list(itertools.pairwise(CHARSETS)))
def test_each_tree_has_its_own_charset(first, second):
    data = b"".join(sgf(sample(name), name, name) for name in (first, second))
    for record in Record.parse(data), Record.parse(Record.parse(data).to_text()):
        assert [texts_of(record, 0), texts_of(record, 1)] == [sample(first), sample(second)]


@pytest.mark.parametrize("name", CHARSETS)
@pytest.mark.parametrize("is_stated", [True, False])
def test_appending_spoils_neither_the_old_text_nor_the_new(tmp_path, name, is_stated):
    path, new = tmp_path / "games.sgf", sample("UTF-8", 1)
    path.write_bytes(sgf(sample(name), name, name if is_stated else None))
    Record.parse(sgf(new, "UTF-8", None)).append_to(path)
    record = Record.load(path, charset=None if is_stated else name)
    assert [texts_of(record, 0), texts_of(record, 1)] == [sample(name), new]


def test_a_guess_is_previewed_and_corrected():
    texts = sample("KOI8-R")
    record = Record.parse(sgf(texts, "KOI8-R", None))
    assert texts[1] in record.preview("koi8-r")
    assert texts[1] not in record.preview("cp1251")
    record.recode("koi8-r")
    assert (record.charset_state(), texts_of(record)) == (CharsetState.UTF8, texts)


def test_a_failed_recode_changes_no_tree():
    record = Record.parse(b"(;C[\xe0\xe1 \xe2])(;C[\xe0\x98 \xe2])")
    before = standing(record)
    for charset, error in [("cp1251", ttt.CharsetError), ("no-such", ttt.UnsupportedError)]:
        with pytest.raises(error):
            record.recode(charset)
        assert standing(record) == before


def test_writing_and_refused_edits_leave_the_charset(tmp_path):
    record = Record.parse(sgf(sample("KOI8-R"), "KOI8-R", "KOI8-R"))
    before = standing(record)
    with pytest.raises(ttt.UnsupportedError):
        record.set_tag(0, "ZZ", "é")
    record.save(tmp_path / "a.sgf")
    assert (standing(record), record.charset(record.leaf(0))) == (before, "KOI8-R")


@pytest.mark.parametrize("name", ["no-such", "hex", "zlib", "rot13", "undefined"])
def test_a_name_that_is_no_charset_keeps_the_bytes(name):
    record = Record.parse(b"(;CA[%b]C[\xe0 \xe1])" % name.encode())
    with pytest.raises((ttt.UnsupportedError, ttt.CharsetError), match=name):
        record.set_tag(0, "PB", "é")
    assert b"C[\xe0 \xe1]" in record.to_bytes()


def test_the_caller_s_charset_beats_the_look_of_utf8():
    data = "(;PB[陆毛])".encode("gbk")
    assert data.decode() == "(;PB[½ë])"
    assert Record.parse(data, charset="GBK").tag(0, "PB") == "陆毛"
    assert Record.parse("(;CA[GBK]PB[½ë])").tag(0, "PB") == "½ë"


def test_one_bad_byte_spoils_no_other_value():
    record = Record.parse("(;PB[Zoë]PW[Jürgen]C[caf".encode() + b"\xe9])")
    assert (record.tag(0, "PB"), record.tag(0, "PW")) == ("Zoë", "Jürgen")
    assert b"C[caf\xe9]" in record.to_bytes()
    with pytest.raises(ttt.CharsetError):
        record.to_text()


@pytest.mark.parametrize("name", ["windows-1251", "GBK", "Shift_JIS"])
def test_a_library_stays_in_its_code_page(tmp_path, name):
    path, codec, (new, *comments) = tmp_path / "a.lib", CHARSETS[name][0], sample(name)
    Record.parse(sgf(["Ann", *comments], name, name)).save(path)
    with pytest.raises(ttt.AssumedCharsetError):
        EDITS[1](Record.load(path))
    with pytest.raises(ttt.UnsupportedError, match="another charset"):
        Record.parse(f"(;SZ[15];B[aa]C[{NEW}])").append_to(path)
    record = Record.load(path, charset=name)
    record.set_property(record.leaf(0), "N", new)
    record.save(path)
    saved = path.read_bytes()
    assert all(text.encode(codec) in saved for text in [new, *comments])
    record.set_property(record.leaf(0), "N", "🙂")
    with pytest.raises(ttt.CharsetError, match="SGF"):
        record.save(path)
    assert path.read_bytes() == saved
    assert texts_of(Record.parse(record.to_text(Format.SGF)))[1:] == comments


@pytest.fixture
def codec_hook():
    """Whatever is put into the list runs inside the codec "hooked"."""
    hooks = []

    def decode(data, errors="strict"):
        for hook in hooks:
            hook()
        return codecs.latin_1_decode(data, errors)

    def search(name):
        return codecs.CodecInfo(codecs.latin_1_encode, decode) if name == "hooked" else None

    codecs.register(search)
    yield hooks
    codecs.unregister(search)


def test_an_interrupt_in_a_codec_reaches_the_caller(codec_hook):
    def interrupt():
        raise KeyboardInterrupt

    record = Record.parse(b"(;CA[hooked]PB[\xe9]C[\xe0])")
    before = standing(record)
    codec_hook.append(interrupt)
    readers = [lambda it: it.tag(0, "PB"), lambda it: it.properties(it.leaf(0))]
    for call in [*EDITS, *readers, Record.to_bytes, Record.preview]:
        with pytest.raises(KeyboardInterrupt):
            call(record)
    codec_hook.clear()
    assert standing(record) == before


def test_a_codec_cannot_pull_the_record_away(codec_hook):
    record = Record.parse(b"(;CA[hooked]C[\xe0])")
    root = record.leaf(0)
    codec_hook.append(lambda: record.remove(root))
    with pytest.raises(ttt.StateError, match="busy"):
        record.set_tag(0, "PB", "é")


def test_threads_that_share_a_record_wait_for_its_codec(request):
    interval = sys.getswitchinterval()
    request.addfinalizer(lambda: sys.setswitchinterval(interval))
    sys.setswitchinterval(1e-6)
    texts = sample("windows-1251")
    record = Record.parse(sgf(texts, "windows-1251", "windows-1251"))

    def work(turn):
        record.set_property(record.leaf(0), "N", "x" * turn if turn < 900 else NEW)
        return texts_of(record)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(1000))) == [texts] * 1000
