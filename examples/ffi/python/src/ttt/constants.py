"""The numbers of ttt.h, which the tests compare with the header."""

from enum import IntEnum, IntFlag
from typing import Final

PASS: Final = 32767
UNLIMITED: Final = 2147483647


class Mark(IntEnum):
    """A side and its stones. No mark is None, or 0 in `Game.marks`."""

    X = 1
    O = 2

    @property
    def opponent(self) -> "Mark":
        return Mark.O if self is Mark.X else Mark.X

    def __str__(self) -> str:
        return self.name


X: Final = Mark.X
O: Final = Mark.O


class Rule(IntFlag):
    """Exact combines with caro or with last reply, and no others combine. Renju needs k = 5."""

    FREESTYLE = 0
    EXACT = 1
    RENJU = 4
    CARO = 8
    LAST_REPLY = 256
    GRAVITY = 512


class Ending(IntEnum):
    """How a game ended. The last four are for `Game.end`."""

    LINE = 1
    FULL = 2
    BOTH_LINES = 3
    PASSES = 4
    RESIGNED = 5
    TIMEOUT = 6
    FORFEIT = 7
    AGREED = 8


class OpeningRule(IntEnum):
    """For `Opening`. The first four are played in gomoku, and the rest in renju."""

    NONE = 0
    PRO = 1
    LONG_PRO = 2
    SWAP = 3
    SWAP2 = 4
    RIF = 5
    YAMAGUCHI = 6
    SOOSYRV8 = 7
    TARAGUCHI10 = 8


class Action(IntEnum):
    """An opening's actions other than cells. `DECLARE + n` declares n offers."""

    SWAP = 1000
    KEEP = 1001
    EXTEND = 1002
    OFFER = 1003
    DECLARE = 1100


class Step(IntEnum):
    """What an opening asks for next."""

    OVER = 0
    PLACE = 1
    SWAP = 2
    DECLARE = 3
    OFFER = 4
    PICK = 5


class OpeningInfo(IntEnum):
    RULE = 1
    STEP = 2
    DUE = 3
    OFFERS = 4
    STONES = 5


class Threat(IntEnum):
    """What a stone would make, from least to most. The names are gomoku's, and hold for any k."""

    NONE = 0
    THREE = 1
    DOUBLE_THREE = 2
    FOUR = 3
    FOUR_THREE = 4
    OPEN_FOUR = 5
    WIN = 6


class Outcome(IntEnum):
    """The result of perfect play, for the side to move."""

    UNKNOWN = 0
    LOSS = 1
    DRAW = 2
    WIN = 3


class Level(IntEnum):
    """Names for some of the levels from 0 to 20."""

    EASY = 0
    MEDIUM = 5
    HARD = 10
    BEST = 20


class Proof(IntEnum):
    """The kind of win that `Engine.solve` looks for."""

    ANY = 0
    VCF = 1
    VCT = 2


class Verdict(IntEnum):
    """A grade for a move, from the best down."""

    BEST = 0
    GOOD = 1
    INACCURACY = 2
    MISTAKE = 3
    BLUNDER = 4


class Flaw(IntEnum):
    """What is wrong with a move, where that has a name."""

    NONE = 0
    MISSED_WIN = 1
    MISSED_BLOCK = 2
    LOSING_MOVE = 3


class Format(IntEnum):
    """Ways to write games as text. AUTO is for reading."""

    AUTO = 0
    SGF = 1
    PSQ = 2
    MOVES = 3
    POSITION = 4
    RENLIB = 5
    COLUMNS = 6


class Option(IntEnum):
    LEVEL = 1
    SEED = 2
    TIME_MS = 3
    TIME_LEFT_MS = 4
    NODES = 5
    DEPTH = 6
    THREADS = 7
    MEMORY = 8
    SHORTEST = 9
    PROOF = 10
    BOOK = 11
    INCREMENT_MS = 12


class Info(IntEnum):
    CELL = 1
    OUTCOME = 2
    PLIES = 3
    SCORE = 4
    DEPTH = 5
    NODES = 6
    TIME_MS = 7
    DONE = 8
    MIN_PLIES = 9
    FLAW = 10
