"""Times each feature through C and through each package, and prints the packages' ratios to C.

    python3 tests/bench/packages/compare.py [python] [javascript] [dotnet]

A column is NAME.sh in this folder. It builds what it needs, and for each SGF file that it is given
and each case of CASES prints "CASE NANOSECONDS CHECKSUM". The time is processor time for doing the
case once: the best of five rounds of at least 20 ms, after warming up. A column does a case as its
package's README tells users to, and its checksum must be C's.
"""

import random
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent

# Made beforehand: `record` is read from the file's bytes, `game` is its first game, `moves` is that
# game's history, and `match` is started from `game` with no opening rule and no clock. Engines have
# seed 1, no time limit and a limit of 2000 nodes. After the arrow comes the checksum.
CASES = {
    "moves": "start a kept game again; play each of `moves`, asking if it is over -> moves played",
    "legal": "list the legal moves of `game` -> how many",
    "copy": "make a new copy of `game`, and free it -> its last move",
    "threats": "list X's threats in `game` -> the length of the list",
    "weak": "choose a move in `game` at level 5 -> 0",
    "perfect": "choose a move in `game` at level 20 -> 0",
    "judge": "judge the first legal move of `game`, with all its reasons -> the text's length",
    "review": "review `match`, with all that is said of each move -> how many are graded",
    "diagram": "draw `game` with its coordinates and its last move -> the text's length",
    "vanishing": "as for `moves` under vanishing, but asking after each for the ages and for X's "
    "next mark to go -> how often there is one",
    "ultimate": "start a kept game of Ultimate again; until it is over, play the first legal move "
    "and ask for the nine small boards -> moves played",
    "match": "read the text of `match` into a new match, write that, free it -> the text's length",
    "read": "read the file's bytes into a new record, and free it -> its number of games",
    "walk": "get the move and the comment of each node of `record` -> how many have either",
    "write": "write `record` as SGF bytes -> their number",
    "book": "list the moves of a book of `record` on the empty board, each with all that the book "
    "has on it -> the sum of their games",
    "merge": "merge `record` into a new record, and free that -> its number of games",
    "batch": "in 256 empty games, step each of `moves` and observe both arrays; then step once "
    "with TTT_BATCH_RESIGN -> the first game's outcome",
}

SMALL = "(;GM[4]FF[4]CA[UTF-8]SZ[3];B[bb]C[The centre.];W[aa];B[cc];W[ca])\n"


def large() -> str:
    """300 games of 40 moves on 15x15, with a comment on every tenth move."""
    points = [column + row for column in "bcdefghijklmn" for row in "bcdefghijklmn"]
    games = []
    for seed in range(300):
        nodes = [
            f";{'BW'[i % 2]}[{point}]" + ("C[Déjà vu: see the other games.]" * (i % 10 == 9))
            for i, point in enumerate(random.Random(seed).sample(points, 40))
        ]
        games.append(f"(;GM[4]FF[4]CA[UTF-8]SZ[15]{''.join(nodes)})\n")
    return "".join(games)


def measure(column: str, files: list[Path]) -> list[tuple[float, int]]:
    """The time and the checksum of each case, for one file after the other."""
    command = ["bash", str(HERE / f"{column}.sh"), *map(str, files)]
    output = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    rows = [line.split() for line in output.splitlines()]
    if [row[0] for row in rows] != list(CASES) * len(files):
        sys.exit(f"{column}.sh does not print each case in order:\n{output}")
    return [(float(time), int(checksum)) for _, time, checksum in rows]


def main() -> None:
    packages = sys.argv[1:] or sorted({path.stem for path in HERE.glob("*.sh")} - {"c"})
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, "small.sgf"), Path(folder, "large.sgf")]
        for path, text in zip(files, [SMALL, large()], strict=True):
            path.write_bytes(text.encode())
        columns = [measure(column, files) for column in ["c", *packages]]

    print(f"{'':18}{'C, in ns':>12}" + "".join(f"{name:>12}" for name in packages))
    names = [f"{case}, {path.stem}" for path in files for case in CASES]
    for name, (time, checksum), *others in zip(names, *columns, strict=True):
        print(f"{name:18}{time:12,.0f}" + "".join(f"{t / time:11.1f}x" for t, _ in others))
        if any(theirs != checksum for _, theirs in others):
            sys.exit(f"the checksums differ: {checksum} in C, but {[c for _, c in others]}")


if __name__ == "__main__":
    main()
