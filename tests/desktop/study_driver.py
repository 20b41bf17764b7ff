"""Drives a study's window, which lies at the screen's top left, as driver.py does the game's."""

import contextlib
import os
import pathlib
import re
import subprocess
import sys

import pytest
from driver import PAPER, Desktop, Picture, extent, is_wood, wait_for

BOARD_WIDTH, HEIGHT = 675, 800  # of the part of the window that holds the board
PANE = 690  # the left edge of what lies beside it
ESTIMATE, WIN = (0x2B, 0x5F, 0x9E), (0x17, 0x88, 0x5A)


def is_black(colour):
    return max(colour) < 100


def is_white(colour):
    return min(colour) > 170


def record(name):
    """A file of other programs' making, if those are at hand."""
    path = pathlib.Path(os.environ.get("TTT_TEST_DATA", "missing"), "records", name)
    if not path.exists():
        pytest.skip("TTT_TEST_DATA is not set")
    return path


def lines_of(path):
    moves = subprocess.check_output(["ttt", "convert", "--to", "moves", path], text=True)
    return moves.splitlines()


class Study(Desktop):
    @classmethod
    def beside(cls, game):
        """Drives the same program."""
        study = cls.__new__(cls)
        study.__dict__.update(game.__dict__)
        return study

    def await_window(self):
        self.window = wait_for(lambda: self.windows("--name", "Study$"), "the study")[-1]

    def find_board(self):
        """Cells are named as on the upright board, so a turned one shows others there."""
        size = re.search(r"(\d+)×(\d+)", self.text("study_heading_detail"))
        columns, rows = map(int, size.groups())
        is_board, margin = (is_wood, 0.6) if max(columns, rows) > 7 else (PAPER.__eq__, 0.2)
        if self.text("study_heading_detail").startswith("Ultimate"):
            is_board = PAPER.__eq__
        picture = Picture(self.frame_buffer)
        top, bottom = extent(is_board(picture.at(BOARD_WIDTH / 2 + 22, y)) for y in range(HEIGHT))
        left, right = extent(is_board(picture.at(x, top + 12)) for x in range(BOARD_WIDTH))
        side = (right - left) / (columns + 2 * margin)
        if min(top, left) < 0 or abs(side * (rows + 2 * margin) - (bottom - top)) > 12:
            return None
        return left + (margin + 0.5) * side, bottom - (margin + 0.5) * side, side

    def expect_stone(self, cell, wanted):
        """Looks beside the number."""
        self.expect_colour(cell, wanted, 0.12, -0.33)

    def expect_place(self, text):
        self.expect("place", re.escape(text))

    def point_at(self, cell):
        self.xdotool("mousemove", *self.locate(cell)())

    def rows_in(self, x, wanted):
        """The top and bottom of what has a colour, down the pane at `x`."""

        def find():
            picture = Picture(self.frame_buffer)
            top, bottom = extent(wanted(picture.at(PANE + x, y)) for y in range(HEIGHT))
            return top >= 0 and (top, bottom)

        return wait_for(find, "a part of the pane")

    def type(self, text):
        self.xdotool("type", "--", text)

    def save(self):
        earlier = len(self.said("toast"))
        self.press("ctrl+s")
        wait_for(lambda: "Saved " in "".join(self.said("toast")[earlier:]), "the save")

    def text(self, label):
        return super().text("study_note" if label == "note" else label)

    @contextlib.contextmanager
    def neighbour(self, how, what):
        script = pathlib.Path(__file__).with_name("neighbour.py")
        with subprocess.Popen([sys.executable, script, how, what], env=self.environment) as other:
            try:
                window = wait_for(lambda: self.windows("--name", "^Neighbour$"), "a neighbour")[0]
                self.xdotool("windowmove", "--sync", window, 1100, 820)
                yield
            finally:
                other.terminate()

    def drag_from_neighbour(self, until):
        """A drop is an exchange between two programs, so the hand moves slowly."""

        def attempt():
            hand = ["mousemove", 1140, 850, "sleep", 0.2, "mousedown", 1]
            for step in range(1, 9):
                hand += ["sleep", 0.1, "mousemove", 1140 - 105 * step, 850 - 55 * step]
            self.xdotool(*hand, "sleep", 0.3, "mouseup", 1, "sleep", 0.5)
            return until()

        wait_for(attempt, "the drop")


def study_of(game):
    """The study that a game's program has opened."""
    study = Study.beside(game)
    study.await_window()
    return study
