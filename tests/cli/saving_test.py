"""No command loses what its target held, and no charset loses a letter.

Files are read back by a small SGF reader of this test's own, with Python's codecs as the reference.
"""
# ruff: noqa: PT009, RUF001

import itertools
import os
import pty
import re
import select
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

TTT = str(Path(os.environ["TTT_BUILD_DIR"], "examples/cli/ttt").resolve())
ENVIRONMENT = {**os.environ, "LC_ALL": "C.UTF-8", "NO_COLOR": "1", "TERM": "xterm"}

# The name in a file, Python's name, and a text. Some hold a byte that looks like \ or ].
TEXTS = [
    ("CP1251", "cp1251", "Чёрные выигрывают"),
    ("KOI8-R", "koi8_r", "Белые сдались"),
    ("ISO-8859-2", "iso8859_2", "Černý vyhrává"),
    ("ISO-8859-7", "iso8859_7", "Ο μαύρος νικά"),
    ("windows-1252", "cp1252", "Été – cœur"),
    ("CP1254", "cp1254", "Siyah kazanır"),
    ("CP1256", "cp1256", "الأسود يفوز"),
    ("CP1258", "cp1258", "Đen ăn quân Nam"),
    ("TIS-620", "tis_620", "หมากดำชนะ"),
    ("Shift_JIS", "shift_jis", "黒の表と十の評"),
    ("Windows-31J", "cp932", "黒の勝ち①"),
    ("EUC-JP", "euc_jp", "連珠の定石"),
    ("EUC-KR", "euc_kr", "흑이 이긴다"),
    ("GBK", "gbk", "黑棋必胜錦"),
    ("Big5", "big5", "黑棋成功了"),
]
# Another iconv than glibc's may lack some. musl's lacks one, and cannot write three more.
MACROS = subprocess.getoutput(f"{os.environ.get('CC', 'cc')} -E -dM -include stdio.h - </dev/null")
UNKNOWN = () if "__GLIBC__" in MACROS else ("Windows-31J",)
ONLY_READ = () if "__GLIBC__" in MACROS else ("EUC-KR", "GBK", "Big5")
TEXTS = [row for row in TEXTS if row[0] not in UNKNOWN]
CODECS = {name.lower(): codec for name, codec, _ in TEXTS} | {"utf-8": "utf-8"}


def values(text, key):
    """The values of a property in SGF that has been decoded."""
    found = re.findall(r"([A-Z]+)\[((?:\\.|[^]\\])*)\]", text, re.DOTALL)
    return [re.sub(r"\\(.)", r"\1", value) for name, value in found if name == key]


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def file(self, name, contents):
        path = self.folder / name
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return path

    def ttt(self, *arguments, typed=b"", status=None):
        """Returns the exit status, and all that was printed."""
        result = subprocess.run(
            [TTT, *map(str, arguments)],
            input=typed.replace(";", "\n").encode() if isinstance(typed, str) else typed,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=self.folder,
            env=ENVIRONMENT,
            check=False,
        )
        output = result.stdout.decode(errors="replace")
        self.assertIn(result.returncode, (0, 1) if status is None else (status,), output)
        return result.returncode, output

    def lines(self, path):
        return self.ttt("convert", path, "--to", "moves", status=0)[1].splitlines()

    def start(self, *arguments, terminal=False):
        """Runs ttt in the background; `expect` and `type` then talk to it."""
        if terminal:
            self.keys, theirs = pty.openpty()
            self.screen, ends = self.keys, (theirs, theirs)
        else:
            (reading, self.keys), (self.screen, writing) = os.pipe(), os.pipe()
            ends = (reading, writing)
        child = subprocess.Popen(
            [TTT, *map(str, arguments)],
            stdin=ends[0],
            stdout=ends[1],
            stderr=ends[1],
            cwd=self.folder,
            env=ENVIRONMENT,
            preexec_fn=lambda: [signal.signal(s, signal.SIG_DFL) for s in ENDING_SIGNALS],
        )
        for end in set(ends):
            os.close(end)
        for end in {self.keys, self.screen}:
            self.addCleanup(os.close, end)
        self.addCleanup(child.wait)
        self.addCleanup(child.kill)
        self.unseen = b""
        return child

    def type(self, text):
        os.write(self.keys, text.replace(";", "\n").encode())

    def expect(self, text):
        while text.encode() not in self.unseen:
            self.assertTrue(select.select([self.screen], [], [], 120)[0], (text, self.unseen))
            more = os.read(self.screen, 65536)
            self.assertTrue(more, (text, self.unseen))
            self.unseen += more
        self.unseen = self.unseen.split(text.encode(), 1)[1]


ENDING_SIGNALS = (signal.SIGINT, signal.SIGHUP, signal.SIGTERM)
STUDY = "(;GM[4]SZ[15]PB[Ann]XY[odd];B[hh]C[Mine.](;W[ig])(;W[hg]C[Also.]))\n(;SZ[15];B[aa]C[Two.])"
OTHER = "(;GM[4]SZ[15];B[cc]C[Other.];W[dd])"
PSQ = "Piskvorky 15x15, 11:0, 0\n8,8,15\n9,7,20\nA.zip\nhomo-Bo\n-1\n"
TWO = ("--game", "renju", "--players", "2")
QUICK = ("--nodes", "100")  # for a computer that would otherwise think for a second


def writers(target):
    """Every way to write `target`: the arguments, and what is typed or piped."""
    return [
        (("play", *TWO, "--save", target), "e5;f6"),
        (("play", *TWO, "--save", target), "e5;resign;y;f6;undo;g7;save;resign;y;a1"),
        (("play", "other.sgf", "--players", 2, "--save", target), "e5"),
        (("play", target, "--players", 2, "--save", target), "load other.sgf;e5"),
        (("play", target, "--after", 0, "--players", 2, "--save", target), "load other.sgf;e5"),
        (("play", *TWO, "--save", target), f"e5;load {target};f6;load other.sgf;g7"),
        (("play", "-g", "renju", "--players", 0, "-l", 5, "--series", 3, "--save", target), ""),
        (("play", *TWO), f"e5;save {target}"),
        (("play", target, "--players", 2), f"undo;e5;save {target};undo;f6;save {target}"),
        (("play", target, "--players", 2), f"load other.sgf;save {target}"),
        (("convert", "other.sgf", target), ""),
        (("convert", target, target), ""),
        (("convert", target, target, "--to", "moves"), ""),
        (("convert", target, target, "--number", 1, "--after", 1), ""),
        (("convert", "-", target, "--after", 1), None),
        (("merge", "other.sgf", "-o", target), ""),
        (("merge", "other.sgf", target, "-o", target), ""),
        (("puzzle", "-g", "tictactoe", "-c", 1, "--seed", 1, "-o", target), ""),
    ]


class Replacing(Case):
    def test_the_target_keeps_all_that_it_held_or_the_call_is_refused(self):
        self.file("other.sgf", OTHER)
        self.ttt("convert", self.file("study.sgf", STUDY), "made.lib", status=0)
        targets = [
            ("a.sgf", STUDY.encode(), [b"Ann", b"XY[odd]", b"Mine.", b"Also.", b"Two."]),
            ("b.sgf", b"(;SZ[15]C[No move yet.])", [b"No move yet."]),
            ("c.sgf", b"Buy milk.\n", [b"Buy milk."]),
            ("d.sgf", b"(;SZ[15];B[hh]C[Cut sho", [b"Cut sho"]),
            ("e.lib", (self.folder / "made.lib").read_bytes(), [b"Mine.", b"Also.", b"Two."]),
            ("f.psq", PSQ.encode(), [b"A.zip", b"Bo", b"15", b"20"]),
            ("g.psq", STUDY.encode(), [b"Ann", b"XY[odd]", b"Mine.", b"Also.", b"Two."]),
            ("h.txt", b"h8 i9 j10 # a remark\nh8 h9\n", [b"a remark"]),
        ]
        outcomes = set()
        for name, old, words in targets:
            is_record = self.ttt("convert", self.file(name, old), "--to", "moves")[0] == 0
            lines = [line for line in self.lines(name) if line[0] != "t"] if is_record else []
            for arguments, typed in writers(name):
                with self.subTest(target=name, command=arguments, typed=typed):
                    path = self.file(name, old)
                    limit = QUICK if "play" in arguments else ()
                    status, _ = self.ttt(*arguments, *limit, typed=old if typed is None else typed)
                    new = path.read_bytes()
                    outcomes.add((status, new == old))
                    if new == old:
                        continue
                    for word in words:
                        self.assertIn(word, new)
                    now = self.lines(name) if lines else []
                    for line in lines:
                        self.assertTrue(any(f"{n} ".startswith(f"{line} ") for n in now), now)
        self.assertLessEqual({(0, False), (1, True)}, outcomes)

    def test_a_refusal_names_force_which_overrules_it(self):
        self.file("other.sgf", OTHER)
        for arguments in [
            ("convert", "other.sgf", "f.sgf"),
            ("merge", "other.sgf", "-o", "f.sgf"),
            ("puzzle", "-g", "tictactoe", "-c", 1, "-o", "f.sgf"),
            ("play", "--players", 0, "--save", "f.sgf"),
        ]:
            path = self.file("f.sgf", "Buy milk.")
            self.assertIn("--force", self.ttt(*arguments, status=1)[1])
            self.assertEqual(path.read_text(), "Buy milk.")
            self.ttt(*arguments, "--force", status=0)
            self.assertTrue(path.read_text().startswith("(;"))
        path = self.file("f.sgf", STUDY)
        self.assertIn("save --force", self.ttt(typed="5;save f.sgf", status=1)[1])
        self.ttt(typed="5;save --force f.sgf", status=0)
        self.assertNotIn("Mine.", path.read_text())

    def test_what_loses_nothing_needs_no_force(self):
        self.file("other.sgf", OTHER)
        self.file("empty.sgf", "")
        self.file("longer.sgf", OTHER[:-1] + ";B[ee])")
        for source in "other.sgf", "other.sgf", "longer.sgf":
            self.ttt("convert", source, "empty.sgf", status=0)
        self.ttt("merge", self.file("study.sgf", STUDY), "-o", "all.sgf", status=0)
        self.ttt("merge", "all.sgf", "other.sgf", "-o", "all.sgf", status=0)
        self.assertIn("c13 d12", self.lines("all.sgf"))

    def test_what_only_psq_holds_is_not_dropped_from_its_file(self):
        for old, note in (PSQ, "levels"), (PSQ.replace("11:0", "0:0").replace("-1", "7"), "status"):
            path = self.file("f.psq", old)
            self.ttt("convert", path, path, "--to", "sgf", status=1)
            self.assertEqual(path.read_text(), old)
            self.assertIn(f"left out: PSQ's {note}", self.ttt("convert", path, status=0)[1])

    def test_a_terminal_asks(self):
        self.file("other.sgf", OTHER)
        path = self.file("f.sgf", STUDY)
        for answer, status in ("", 1), ("y", 0):
            child = self.start("convert", "other.sgf", "f.sgf", terminal=True)
            self.expect("Replace it?")
            self.type(f"{answer};")
            self.assertEqual(child.wait(), status)
            self.assertEqual("Mine." in path.read_text(), status == 1)

    def test_a_terminal_asks_before_it_drops_new_moves(self):
        path = self.file("f.sgf", STUDY)
        self.file("other.sgf", OTHER)
        child = self.start("play", "f.sgf", "--players", 2, terminal=True)
        self.type("a1;")
        for leaving in "quit;", "load other.sgf;", "\x04":
            self.expect("(O)> ")
            self.type(leaving)
            self.expect("not saved")
            self.type("n;")
        self.type("save;quit;")
        self.expect("Saved to")
        self.assertEqual(child.wait(), 0)
        self.assertIn("B[ao]", path.read_text())

    def test_someone_elses_edit_is_kept_even_if_it_keeps_the_size_and_the_time(self):
        for options in (), ("--save", "f.sgf"):
            path = self.file("f.sgf", STUDY)
            child = self.start("play", "f.sgf", "--players", 2, *options)
            self.type("a1;save;")
            self.expect("Saved to")
            before, edited = path.stat(), path.read_text().replace("Mine.", "Hers.")
            path.write_text(edited)
            os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
            self.type("b2;save;quit;")
            self.expect("has changed")
            self.assertEqual(child.wait(), 1)
            self.assertEqual(path.read_text(), edited)

    def test_each_line_that_is_saved_into_a_library_stays(self):
        self.ttt("convert", "--moves", "h8 i9", "f.lib", status=0)
        self.ttt("play", "f.lib", "--players", 2, typed="a1;save;undo;b2;save", status=0)
        self.assertLessEqual({"h8 i9 a1", "h8 i9 b2"}, set(self.lines("f.lib")))


class AsTheGameGoes(Case):
    def test_games_are_added_in_the_files_own_format(self):
        for name, old in ("f.sgf", STUDY), ("f.psq", PSQ), ("f.txt", "h8 i9 # a remark\n"):
            path = self.file(name, old)
            self.ttt("play", *TWO, "--save", name, typed="e5;f6;resign;y;resign;y;g7", status=None)
            self.assertTrue(path.read_text().startswith(old))
            self.assertIn("e5   ", self.ttt("show", name, "-n", 4 if name == "f.sgf" else 2)[1])

    def test_a_series_fits_into_psq(self):
        self.ttt("-g", "renju", "--players", 0, "-l", 5, "--series", 3, "--save", "f.psq", status=0)
        self.assertEqual((self.folder / "f.psq").read_text().count("Piskvorky"), 3)

    def play(self, typed):
        self.type(f"{typed};board;")
        self.expect("> board")

    def test_what_another_board_adds_meanwhile_costs_neither_a_move(self):
        self.ttt("convert", "--moves", "c13 d12", "made.lib", status=0)
        library = (self.folder / "made.lib").read_bytes()
        for name, old in ("f.sgf", OTHER), ("f.txt", "c13 d12"), ("f.lib", library), ("g.sgf", ""):
            self.file(name, old)
            child = self.start("play", *TWO, "--save", name)
            for ours, theirs in ("e5", "a1"), ("f6", "b2"), ("g7;resign;y;k9", "c3"):
                self.play(ours)
                self.ttt("play", *TWO, "--save", name, typed=theirs, status=0)
            self.play("l9")
            child.kill()
            lines = sorted(line for line in self.lines(name) if line[0] != "t")
            expected = ["a1", "b2", "c3", "e5 f6 g7", "k9 l9", *(["c13 d12"] if old else [])]
            self.assertEqual(lines, sorted(expected), name)

    def test_nor_does_a_comment_on_the_game_in_play(self):
        path = self.folder / "f.sgf"
        self.start("play", self.file("study.sgf", STUDY), "--players", 2, "--save", path)
        self.play("e5")
        path.write_text(path.read_text().replace("B[ek]", "B[ek]C[Hers.]"))
        self.play("f6;g7")
        self.assertEqual(values(path.read_text(), "C").count("Hers."), 1)
        self.assertIn("h8 i9 e5 f6 g7", self.lines(path))

    def test_a_signal_loses_no_move(self):
        for number in (*ENDING_SIGNALS, signal.SIGKILL):
            self.file("f.sgf", OTHER)
            child = self.start("play", *TWO, "--save", "f.sgf")
            self.type("e5;f6;g7;board;")
            self.expect("> board")
            child.send_signal(number)
            self.assertEqual(child.wait(), -number)
            self.assertIn("e5 f6 g7", self.lines("f.sgf"))

    def test_nor_between_two_computers(self):
        for number in ENDING_SIGNALS:
            path = self.file("f.sgf", "")
            child = self.start("--players", 0, "--series", 1000000, "--save", "f.sgf")
            self.expect("Game 50 of")
            child.send_signal(number)
            shown = self.unseen + b"".join(iter(lambda: os.read(self.screen, 65536), b""))
            self.assertEqual(child.wait(), -number)
            saved = len(re.findall(r";[BW]\[", path.read_text()))
            self.assertEqual(saved, 49 * 9 + shown.count(b" plays "))


class Standing(Case):
    def convert(self, target, status=0):
        return self.ttt("convert", "--moves", "h8", target, "--force", status=status)[1]

    def test_a_dangling_link_is_followed(self):
        (self.folder / "in").mkdir()
        (self.folder / "in/second.sgf").symlink_to("game.sgf")
        (self.folder / "first.sgf").symlink_to("in/second.sgf")
        self.convert("first.sgf")
        self.assertTrue((self.folder / "first.sgf").is_symlink())
        self.assertIn("B[hh]", (self.folder / "in/game.sgf").read_text())
        (self.folder / "loop.sgf").symlink_to("loop.sgf")
        self.assertIn("link", self.convert("loop.sgf", status=1))

    def test_the_longest_name_is_saved(self):
        name = "n" * (os.pathconf(self.folder, "PC_NAME_MAX") - 4) + ".sgf"
        self.convert(name)
        self.convert(name)
        self.assertEqual([path.name for path in self.folder.iterdir()], [name])

    @unittest.skipUnless(os.geteuid() == 0, "only root can give a file away")
    def test_the_owner_stays(self):
        path = self.file("f.sgf", "old")
        os.chown(path, 12345, 23456)
        self.convert(path)
        self.assertEqual((path.stat().st_uid, path.stat().st_gid), (12345, 23456))

    def test_a_read_only_file_is_refused(self):
        path = self.file("f.sgf", "old")
        path.chmod(0o444)
        self.folder.chmod(0o777)
        user = 65534 if os.geteuid() == 0 else None  # root may write to any file
        command = [TTT, "convert", "--moves", "h8", path, "--force"]
        try:
            result = subprocess.run(command, user=user, capture_output=True, text=True, check=False)
        except PermissionError:
            self.skipTest("another user cannot run this build")
        self.assertIn("f.sgf: Permission denied", result.stderr)
        self.assertEqual(path.read_text(), "old")


class Charsets(Case):
    def game(self, codec, text, stated):
        return f"(;GM[4]{f'CA[{stated}]' if stated else ''}SZ[15];B[hh]C[{text}];W[ii])".encode(
            codec
        )

    def comments(self, path, codec):
        """As the first tree's CA says or, without one, in the charset that it really had."""
        data = path.read_bytes()
        stated = re.match(rb"[^;]*;[^;]*CA\[([^]]*)", data)
        return values(
            data.decode(CODECS[stated[1].decode().lower()] if stated else codec, "replace"), "C"
        )

    def test_a_known_charset_becomes_utf_8_with_every_letter(self):
        self.file("other.sgf", "(;CA[UTF-8]SZ[15];B[aa]C[李 и José])")
        for name, codec, text in TEXTS:
            ways = [(name, ()), (None, ("--charset", name))]
            ways += [(wrong, ("--charset", name)) for wrong in ("ISO-8859-1", "UTF-8")]
            for (stated, option), (arguments, typed) in itertools.product(ways, self.EDITS):
                if "merge" in arguments and stated == "ISO-8859-1":
                    continue  # among several files, the option is for those that state nothing
                with self.subTest(charset=name, stated=stated, command=arguments):
                    path = self.file("f.sgf", self.game(codec, text, stated))
                    self.ttt(*arguments, *option, typed=typed, status=0)
                    saved = path.read_bytes().decode("utf-8")
                    self.assertIn(text, values(saved, "C"))
                    self.assertEqual(values(saved, "CA"), ["UTF-8"])
                    self.assertIn("李", saved)

    EDITS = (
        (("play", "f.sgf", "--x", "李明", "--o", "Bo"), "a1;save"),
        (("merge", "f.sgf", "other.sgf", "-o", "f.sgf", "--force"), ""),
    )

    def test_an_assumed_charset_rewrites_nothing(self):
        self.file("other.sgf", "(;CA[UTF-8]SZ[15];B[aa]C[李 и José])")
        for _, codec, text in TEXTS:
            for arguments, typed in [
                *self.EDITS,
                (("convert", "f.sgf", "f.sgf"), ""),
                (("play", *TWO, "--x", "李明", "--save", "f.sgf"), "a1"),
            ]:
                with self.subTest(charset=codec, command=arguments):
                    path = self.file("f.sgf", self.game(codec, text, None))
                    _, output = self.ttt(*arguments, typed=typed)
                    self.assertIn(text, self.comments(path, codec))
                    self.assertTrue("--save" in arguments or "--charset" in output, output)

    def test_a_wrongly_stated_charset_loses_no_byte(self):
        for (_, codec, text), wrong in itertools.product(TEXTS, ("CP1251", "EUC-KR", "Unheard-of")):
            with self.subTest(charset=codec, stated=wrong):
                path = self.file("f.sgf", self.game(codec, text, wrong))
                self.ttt("play", "f.sgf", "--x", "李明", "--o", "Bo", typed="a1;save")
                old, new = text.encode(codec), path.read_bytes()
                if b"CA[UTF-8]" in new:
                    new = values(new.decode(), "C")[0].encode(CODECS[wrong.lower()])
                self.assertIn(old.replace(b"\\", b""), new.replace(b"\\", b""))

    def test_a_library_stays_in_its_code_page(self):
        for name, codec, text in (row for row in TEXTS if row[0] not in ONLY_READ):
            with self.subTest(charset=name):
                source = self.file("in.sgf", self.game("utf-8", text, None))
                self.ttt("convert", source, "f.lib", "--charset", name, "--force", status=0)
                for option in QUICK, (*QUICK, "--charset", name):
                    self.ttt(
                        "play", "f.lib", "--x", "李明", *option, typed="undo;a1;save", status=0
                    )
                    self.assertIn(text.encode(codec), (self.folder / "f.lib").read_bytes())
                self.assertIn(text, self.ttt("show", "f.lib", "-a", 1, "--charset", name)[1])
                self.assertIn(text, values(self.ttt("convert", "f.lib", "--charset", name)[1], "C"))

    def test_a_letter_that_the_code_page_lacks_is_refused(self):
        source = self.file("in.sgf", self.game("utf-8", "Ход 李", None))
        output = self.ttt("convert", source, "f.lib", "--charset", "CP1251", status=1)[1]
        self.assertIn("CP1251 lacks", output)
        self.assertFalse((self.folder / "f.lib").exists())

    def test_the_option_beats_a_likeness_to_utf_8(self):
        self.assertEqual("谢叶".encode("gbk").decode(), "лҶ")
        self.file("f.sgf", self.game("gbk", "谢叶", "GB2312"))
        self.assertIn("谢叶", self.ttt("show", "f.sgf", "-a", 1, "--charset", "GBK")[1])

    def test_each_tree_has_its_own_charset(self):
        trees = [self.game(codec, text, name) for name, codec, text in TEXTS]
        path = self.file("f.sgf", b"".join(trees) + self.game("utf-8", "[黑\\]", "UTF-8"))
        self.ttt("convert", path, path, status=0)
        self.assertEqual(values(path.read_text("utf-8"), "C"), [t[2] for t in TEXTS] + ["[黑]"])

    def test_the_option_leaves_a_game_that_was_added_in_utf_8(self):
        path = self.file("f.sgf", self.game("cp1251", "Ход", None))
        self.ttt("play", *TWO, "--x", "李明", "--save", path, typed="a1", status=0)
        output = self.ttt("convert", path, "--charset", "CP1251", status=0)[1]
        self.assertEqual((values(output, "C"), values(output, "PB")), (["Ход"], ["李明"]))


if __name__ == "__main__":
    result = unittest.main(exit=False).result
    failed = len({getattr(test, "test_case", test) for test, _ in result.failures + result.errors})
    skipped = len(result.skipped)
    print(f"{result.testsRun - failed - skipped} passed, {failed} failed, {skipped} skipped")
    sys.exit(failed > 0)
