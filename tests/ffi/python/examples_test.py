"""What the documentation and the learning sample show."""

import doctest
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import ttt

PROJECT = Path(__file__).parents[3] / "examples/ffi/python"


def test_the_documentation(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    readme = doctest.testfile(str(PROJECT / "README.md"), module_relative=False)
    for results in readme, doctest.testmod(ttt):
        assert results.attempted > 0
        assert results.failed == 0


def test_version():
    assert ttt.__version__ == metadata.version("libttt")


def test_the_learner_learns():
    lines = subprocess.check_output([sys.executable, PROJECT / "learn.py"], text=True).splitlines()
    grades = [float(line.split()[1].rstrip("%")) for line in lines[1:]]
    assert "4520 positions" in lines[0]
    assert grades[0] < 70
    assert grades[-1] > 99
