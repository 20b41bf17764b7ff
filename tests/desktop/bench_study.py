"""The study's targets, on the real window: `pytest -s tests/desktop/bench_study.py`.

Each is timed twice. The clock runs from the key's press until the frame buffer has changed,
so it holds the X server's share and any other load. The processor time is the main thread's.
"""

import ctypes
import mmap
import pathlib
import random
import statistics
import subprocess
import time

from driver import Picture, wait_for
from study_driver import PANE, is_black, is_white

STEP_MS, EXPLORER_MS, ANALYSIS_MS, REVIEW_S = 50, 200, 200, 15
GAMES = 160_000
LEVELS, BRANCHES = 5, 16  # 16^5 leaves
GAME = (  # the engine against itself
    "h8 i9 j6 g9 j9 j8 h10 h9 f9 g8 g7 i10 j11 k7 i8 l7 k10 h7 l6 k6 k5 m8 j5 m7 i7 l4 n7 m9 "
    "m10 m5 m6 n9 o10 k3 l11 m12 n6 n10 i12 h13 k11 i11 i5 h5 k12 l8 o11 k9 j10 j13 k13 k14 n11 "
    "m11 k8 o12 f6 i4 g6 e6 "
)


def library(level=0):
    """A tree of labelled variations to follow the game. Its main line begins a15 a1."""
    if level == LEVELS:
        return ""
    taken = {name[0] + chr(ord("a") + 15 - int(name[1:])) for name in GAME.split()}
    free = [x + y for y in "abcdefghijklmno" for x in "abcdefghijklmno" if x + y not in taken]
    points = (free[-15:] + free[-16::-1] if level % 2 else free)[level // 2 * 20 :][:BRANCHES]
    labels = "".join(f"[{point}:{i}]" for i, point in enumerate(points)) if level < 3 else ""
    below = library(level + 1)
    moves = "".join(f"(;{'BW'[level % 2]}[{point}]{below})" for point in points)
    return (labels and "LB" + labels) + moves


def write(path, tree=""):
    convert = ["ttt", "convert", "--to", "sgf", "--game", "gomoku", "--moves", GAME]
    sgf = subprocess.check_output(convert, text=True)
    path.write_text(sgf.strip()[:-1] + tree + ")")
    return path


def processor_ms(study):
    return int(pathlib.Path(f"/proc/{study.process.pid}/schedstat").read_text().split()[0]) / 1e6


def press_now(study, key):
    """Returns when it pressed, which xdotool's start would blur."""
    x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(study.environment["DISPLAY"].encode()))
    code = x11.XKeysymToKeycode(display, x11.XStringToKeysym(key.encode())) & 0xFF
    for down in (True, False):
        xtest.XTestFakeKeyEvent(display, code, down, 0)
    now = time.monotonic()
    x11.XCloseDisplay(display)  # this sends them
    return now


def timed(study, key, place, wanted):
    """Both times, from a key until the pixel at `place` is as wanted."""
    picture = Picture(study.frame_buffer)
    with study.frame_buffer.open() as file:
        picture.data = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
    assert not wanted(picture.at(*place))
    used, start = processor_ms(study), press_now(study, key)
    while not wanted(picture.at(*place)):
        assert time.monotonic() < start + 10
        time.sleep(0.001)
    return 1000 * (time.monotonic() - start), processor_ms(study) - used


def report(what, times, target):
    clock, processor = zip(*times)
    print(
        f"\n{what}: {statistics.median(clock):.0f} ms by the clock (worst {max(clock):.0f}), "
        f"{statistics.median(processor):.0f} ms of processor (worst {max(processor):.0f}); "
        f"target {target}"
    )
    return statistics.median(clock)


def time_steps(study):
    study.press("End", *["Left"] * (LEVELS - 1))
    study.expect_place("61. a15")
    place, times = study.locate("a1")(0.12, -0.33), []
    study.xdotool("mousemove", 1150, 850)
    for _ in range(15):
        for key, wanted in (("Right", is_white), ("Left", lambda colour: not is_white(colour))):
            time.sleep(0.15)
            times.append(timed(study, key, place, wanted))
    return times


def test_a_step_in_a_million_nodes(launch, tmp_path):
    study = launch("--study", write(tmp_path / "library.sgf", library()))
    alone = report("a step", time_steps(study), STEP_MS)
    study.press("a")
    assert max(alone, report("a step under analysis", time_steps(study), STEP_MS)) < STEP_MS


def test_a_step_in_the_explorer(launch, tmp_path):
    """In so many games, each of which is in the list at the start."""
    shuffle = random.Random(1)
    points = [x + y for x in "defghijkl" for y in "defghijkl" if x + y != "hh"]
    with (tmp_path / "games.sgf").open("w") as file:
        for number in range(GAMES):
            moves = "".join(f";{'WB'[i % 2]}[{p}]" for i, p in enumerate(shuffle.sample(points, 8)))
            file.write(f"(;SZ[15]PB[Ann {number}]PW[Bo]RE[B+R];B[hh]{moves})")
    study = launch("--study", "games.sgf")
    study.press("x")
    study.expect("list_title", f"{GAMES} games with this position")
    place, times = study.locate("h8")(0.12, -0.33), []
    for _ in range(8):
        for key, wanted in (("Right", is_black), ("Left", lambda colour: not is_black(colour))):
            time.sleep(0.5)
            times.append(timed(study, key, place, wanted))
    assert report("a step in the explorer", times, EXPLORER_MS) < EXPLORER_MS


def test_the_first_analysis(launch, tmp_path):
    times = []
    for tens in range(1, 6):
        study = launch("--study", write(tmp_path / "game.sgf"))
        study.press(*["Page_Down"] * tens)
        study.expect("place", f"{tens}0.*")
        time.sleep(0.5)
        times.append(timed(study, "a", (PANE + 90, 131), lambda colour: min(colour) < 130))
        study.quit()
    assert report("the first analysis", times, ANALYSIS_MS) < ANALYSIS_MS


def test_a_review_of_sixty_moves(launch, tmp_path):
    study = launch("--study", write(tmp_path / "game.sgf"))
    start = time.monotonic()
    study.press("r")
    wait_for(lambda: study.text("note").startswith("Reviewed 60 moves"), "the review")
    seconds = time.monotonic() - start
    print(f"\na review: {seconds:.1f} s by the clock; target {REVIEW_S}")
    assert seconds < REVIEW_S
