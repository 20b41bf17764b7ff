"""Drives the real ttt-desktop: xdotool is the hand, and Xvfb's frame buffer is the eye.

What the labels say is read from the program's debug log.
"""

import math
import re
import signal
import struct
import subprocess
import time

SCREEN = 1200, 900
WIDTH, HEIGHT = 620, 780  # the window, which lies at the screen's top left
NARROW = 360, 720
PATIENCE = 30
CELLS = [column + row for column in "abc" for row in "123"]

CHARSET, FROM_ZERO, ANY_GM = 130, 227, 411  # how far across the chooser its options lie

PAPER = (0xF8, 0xF4, 0xEA)
X_BLUE = (0x2B, 0x5F, 0x9E)
O_AMBER = (0xE0, 0x92, 0x2F)
RED = DISC_RED = (0xDC, 0x26, 0x26)
DISC_YELLOW = (0xF5, 0xCE, 0x4E)
WINDOW = (0xFA, 0xFA, 0xFA)


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


def is_wood(colour):
    red, green, blue = colour
    return red > 190 and 145 < green < 195 and 80 < blue < 125


def is_rack(colour):
    red, _, blue = colour
    return red < 90 and blue > 130


def line(start, end, steps=8):
    return [
        tuple(a + (b - a) * i / steps for a, b in zip(start, end)) for i in range(steps + 1)
    ]


# Strokes, in cells from a cell's centre.
LETTER_X = [line((-0.3, -0.3), (0.28, 0.32)), line((0.3, -0.28), (-0.3, 0.3))]
LETTER_O = [[(0.28 * math.sin(-i / 4), -0.33 * math.cos(i / 4)) for i in range(26)]]
SCRIBBLE = [[(-0.3 + i / 12, 0.3 * (-1) ** i) for i in range(8)]]


class Picture:
    """An XWD file of 32-bit pixels."""

    def __init__(self, path):
        self.data = path.read_bytes()
        header = struct.unpack(">25I", self.data[:100])
        self.start, self.stride = header[0] + 12 * header[19], header[12]

    def at(self, x, y):
        offset = self.start + int(y) * self.stride + int(x) * 4
        return tuple(self.data[offset : offset + 3][::-1])


def extent(hits):
    """From the first run of hits to the end of the last; text is too thin to make a run."""
    row = bytes(hits)
    return row.find(b"\1" * 6), row.rfind(b"\1" * 6) + 6


class Desktop:
    due_status = 0

    def __init__(self, arguments, environment, folder, frame_buffer):
        self.environment, self.folder, self.frame_buffer = environment, folder, frame_buffer
        self.log = folder / "log"
        # A board that appears under the pointer hides the keyboard's cursor, a frame later.
        self.xdotool("mousemove", SCREEN[0] - 1, SCREEN[1] - 1)
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                ["ttt-desktop", *arguments], env=environment, cwd=folder, stdout=log, stderr=log
            )

    def await_window(self):
        self.window = wait_for(lambda: self.windows("--name", "^In a Row$"), "the window")[0]

    def xdotool(self, *arguments, check=True):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(
            command, env=self.environment, check=check, capture_output=True, text=True
        )

    def windows(self, *search):
        """A search fails if any window closes meanwhile."""
        found = self.xdotool("search", "--onlyvisible", *search, check=False)
        return self.windows(*search) if "X Error" in found.stderr else found.stdout.split()

    def others(self):
        return [each for each in self.windows("--class", "ttt-desktop") if each != self.window]

    # ---- Looking

    def said(self, label):
        return re.findall(rf"DEBUG: [\d:.]+ {label}: (.*)", self.log.read_text(errors="replace"))

    def text(self, label):
        return (self.said(label) or [""])[-1]

    def expect(self, label, pattern):
        return wait_for(lambda: re.fullmatch(pattern, self.text(label)), f"{label}: {pattern}")

    def score(self):
        return tuple(int(self.text(f"{side}_score")) for side in ("my", "draw", "their"))

    def find_board(self):
        """The centre of a1 and a cell's side, once the picture has caught up with the labels."""
        columns, rows = map(int, re.search(r"(\d+)×(\d+)", self.text("heading")).groups())
        is_board, margin = (is_wood, 0.6) if max(columns, rows) > 7 else (PAPER.__eq__, 0.2)
        if self.text("heading").startswith("Four in a row"):
            is_board, margin = is_rack, 0.6
        if self.text("heading").startswith("Ultimate"):
            is_board = PAPER.__eq__
        picture = Picture(self.frame_buffer)
        top, bottom = extent(is_board(picture.at(WIDTH / 2 + 6, y)) for y in range(HEIGHT))
        left, right = extent(is_board(picture.at(x, top + 12)) for x in range(WIDTH))
        side = (right - left) / (columns + 2 * margin)
        banner = picture.at(9, 60) != picture.at(9, 20)
        if min(top, left) < 0 or abs(side * (rows + 2 * margin) - (bottom - top)) > 12:
            return None
        if banner != bool(self.text("banner_text")):
            return None
        return left + (margin + 0.5) * side, bottom - (margin + 0.5) * side, side

    def locate(self, cell):
        """Turns an offset from the cell's centre, in cells, into a place on the screen."""
        x, y, side = wait_for(self.find_board, "the board")
        column, row = ord(cell[0]) - ord("a"), int(cell[1:]) - 1
        return lambda dx=0, dy=0: (round(x + (column + dx) * side), round(y - (row - dy) * side))

    def colour(self, cell, dx=0, dy=0):
        place = self.locate(cell)(dx, dy)
        return Picture(self.frame_buffer).at(*place)

    def expect_colour(self, cell, wanted, dx=0, dy=0):
        fits = wanted if callable(wanted) else wanted.__eq__
        wait_for(lambda: fits(self.colour(cell, dx, dy)), f"{wanted} at {cell}")

    def await_button(self, place):
        """A suggested one, which is as blue as a rack."""
        x, y = place
        wait_for(lambda: is_rack(Picture(self.frame_buffer).at(x, y - 13)), "the button")

    def letter(self, cell):
        if self.colour(cell) == X_BLUE:
            return "X"
        return "O" if self.colour(cell, 0, -0.255) == O_AMBER else ""

    def expect_letter(self, cell, letter):
        wait_for(lambda: self.letter(cell) == letter, f"{letter!r} at {cell}")

    # ---- Acting

    def click(self, *cells):
        for cell in cells:
            self.xdotool("mousemove", *self.locate(cell)(), "click", 1)

    def click_at(self, x, y, button=1):
        self.xdotool("mousemove", round(x), round(y), "click", button)

    def make_narrow(self):
        """Returns once the window's own edge has been drawn there."""
        edge = Picture(self.frame_buffer).at(2, 300)
        self.xdotool("windowsize", self.window, *NARROW)
        wait_for(lambda: Picture(self.frame_buffer).at(NARROW[0] - 3, 300) == edge, "the edge")

    def draw(self, cell, strokes, lift=True):
        place, hand = self.locate(cell), []
        for first, *rest in strokes:
            hand += ["mousemove", *place(*first), "mousedown", 1]
            for point in rest:
                hand += ["mousemove", *place(*point)]
            hand += ["mouseup", 1] if lift else []
        self.xdotool(*hand)

    def press(self, *keys, window=None):
        self.xdotool("windowfocus", "--sync", window or self.window, "key", *keys)

    def menu(self, name, *items):
        """Chooses by the underlined letters."""
        self.press(f"alt+{name}")
        wait_for(self.others, "the menu")
        self.xdotool("key", *items)
        wait_for(lambda: not self.others(), "the menu to close")

    def dialog(self):
        return wait_for(self.others, "a dialog")[-1]

    def fill(self, key, text):
        """Replaces the text of the dialog's field that `key` leads to."""
        self.press(key, "ctrl+a", window=self.dialog())
        self.xdotool("type", "--", text)

    def answer(self, *keys):
        self.press(*keys, window=self.dialog())
        wait_for(lambda: not self.others(), "the dialog to close")

    def open(self, path, option=None, *keys):
        """`option` is one of the chooser's, which is clicked and given the `keys`."""
        self.press("ctrl+o")
        chooser = self.dialog()
        if option:
            height = int(re.search(r"HEIGHT=(\d+)", self.geometry(chooser))[1])
            self.xdotool("windowfocus", "--sync", chooser, "sleep", 1)
            self.xdotool("mousemove", "--window", chooser, option, height - 69, "click", 1)
            if keys:
                self.xdotool("sleep", 1, "key", *keys, "sleep", 0.5)

        def is_taken():
            """A chooser that is still reading its folder can miss the keys."""
            self.press("ctrl+l", "ctrl+a", window=chooser)
            self.xdotool("type", "--", path)
            self.xdotool("key", "Return")
            deadline = time.monotonic() + PATIENCE / 4
            wait_for(lambda: chooser not in self.others() or time.monotonic() > deadline, "an end")
            return chooser not in self.others()

        wait_for(is_taken, "the chooser to close")

    def geometry(self, window):
        return self.xdotool("getwindowgeometry", "--shell", window).stdout

    def save_as(self, name, key="ctrl+s"):
        """Also agrees to the chooser's own question, which it asks of any file that exists."""
        exists = (self.folder / name).exists()
        self.press(key)
        chooser = self.dialog()
        self.fill("alt+n", name)
        self.xdotool("key", "Return")
        if exists:
            question = wait_for(lambda: set(self.others()) - {chooser}, "the chooser's question")
            self.press("alt+r", window=question.pop())
        wait_for(lambda: chooser not in self.others(), "the chooser to close")

    def resign(self, key="alt+r"):
        asked = len(self.said("question"))
        self.press("alt+g")
        wait_for(self.others, "the menu")
        self.xdotool("key", "r")
        wait_for(lambda: len(self.said("question")) > asked, "the question")
        self.answer(key)

    def end_by(self, number):
        self.due_status = -number if number == signal.SIGKILL else 0
        self.process.send_signal(number)
        assert self.process.wait(PATIENCE) == self.due_status

    def quit(self):
        self.press("ctrl+q")
        assert self.process.wait(PATIENCE) == 0
