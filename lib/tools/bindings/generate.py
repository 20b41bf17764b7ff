"""Writes every file that follows from include/ttt.h. It needs clang and Python 3.10.

Each to_*.py here is a back end. Its `files(header)` gives the text of each of its files, by path
from the top of the tree. One that serves a package also has `PACKAGE`, a package.Package.
"""

import argparse
import importlib
import sys
from pathlib import Path

from header import read_header

HERE = Path(__file__).resolve().parent
TOP = HERE.parents[2]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--check",
        action="store_true",
        help="write nothing; fail if a file is stale or a package lacks a function",
    )
    check = parser.parse_args().check
    header = read_header(TOP / "include/ttt.h")
    faults = []
    for script in sorted(HERE.glob("to_*.py")):
        back_end = importlib.import_module(script.stem)
        files = {TOP / name: text.encode() for name, text in back_end.files(header).items()}
        for path, content in files.items():
            if path.exists() and path.read_bytes() == content:
                continue
            if check:
                faults.append(f"{path.relative_to(TOP)} is stale: run {sys.argv[0]}")
            else:
                path.write_bytes(content)
                print("wrote", path.relative_to(TOP))
        if check and (package := getattr(back_end, "PACKAGE", None)):
            faults += [f"{script.name}: {f}" for f in package.faults(header, TOP, set(files))]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
