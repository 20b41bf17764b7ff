# Written from include/ttt.h by lib/tools/bindings/generate.py; do not edit.
"""The numbers of ttt.h."""

from enum import IntEnum, IntFlag
from typing import Final

PASS: Final = 32767
UNLIMITED: Final = 2147483647
MAX_SIDE: Final = 26
MAX_CELLS: Final = 676
NO_NODE: Final = 0
AS_TAG: Final = -1
BATCH_WAIT: Final = 32765
BATCH_RESIGN: Final = 32766
READ_FROM_ZERO: Final = 1
READ_ANY_GM: Final = 2
MERGE_FOLD: Final = 1
MERGE_UNIQUE: Final = 2
MAX_HISTORY: Final = 1354
JUDGED_MOVE: Final = 0
WHOLE_GAME: Final = -1
DIAGRAM_COORDINATES: Final = 1
DIAGRAM_NUMBERS: Final = 2
DIAGRAM_LAST_MOVE: Final = 4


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
    """Only some combine: exact with caro, say, or misere with gravity."""

    FREESTYLE = 0  # k or more in a row win
    EXACT = 1  # exactly k win; a longer row has no effect
    RENJU = 4  # X needs exactly five and has forbidden moves; passes are legal
    CARO = 8  # exactly k do not win between two of the opponent's stones
    LAST_REPLY = 256  # X's line gives O one more move, and a line by that draws
    GRAVITY = 512  # a stone goes on the bottom row or on another stone. Since 1.1
    MISERE = 1024  # whoever makes a line loses
    VANISHING = 2048  # a side keeps only its last k marks
    ULTIMATE = 4096  # nine small boards; a move names the one for the reply
    MOST_BOARDS = 8192  # without a line of small boards, whoever won more wins


class Ending(IntEnum):
    """How a game ended. RESIGNED to AGREED are for `Game.end`."""

    LINE = 1  # the winner made a line; under misere, the loser
    FULL = 2  # drawn: the board is full, or every small board closed
    BOTH_LINES = 3  # drawn: both sides have a line
    PASSES = 4  # drawn: two passes in a row
    RESIGNED = 5  # the loser gave up; this and the next three are ttt_game_end's
    TIMEOUT = 6  # the loser ran out of time
    FORFEIT = 7  # the loser broke a rule
    AGREED = 8  # a win or a draw for any other reason
    REPEATED = 9  # drawn: a position came for the third time
    TOO_LONG = 10  # drawn: the game has TTT_MAX_HISTORY moves
    MOST_BOARDS = 11  # the winner has more small boards


class Threat(IntEnum):
    """What a stone would make, in gomoku's words, from least to most."""

    NONE = 0
    THREE = 1  # one more stone in line with it can make an open four there
    DOUBLE_THREE = 2  # a three in several directions
    FOUR = 3  # one cell completes
    FOUR_THREE = 4  # a four, and a three in another direction
    OPEN_FOUR = 5  # two or more cells complete, in any directions
    WIN = 6  # a line


class Sign(IntEnum):
    """What a record's node draws on a cell."""

    NONE = 0
    TRIANGLE = 1
    CIRCLE = 2
    SQUARE = 3
    CROSS = 4
    DOT = 5


class SmallBoard(IntEnum):
    """The state of one of Ultimate's boards that nobody has won."""

    OPEN = 0  # undecided, but not for this move
    DRAWN = 3  # full, and nobody's
    PLAYABLE = 4  # the side to move may play there


class Outcome(IntEnum):
    """A result, for the side to move or for one seat."""

    UNKNOWN = 0
    LOSS = 1
    DRAW = 2
    WIN = 3


class OpeningRule(IntEnum):
    """The first four are played in gomoku, and the rest in renju."""

    NONE = 0  # over from the start
    PRO = 1
    LONG_PRO = 2
    SWAP = 3
    SWAP2 = 4
    RIF = 5
    YAMAGUCHI = 6
    SOOSYRV8 = 7
    TARAGUCHI10 = 8


class Action(IntEnum):
    """An opening's actions other than cells."""

    SWAP = 1000  # the players exchange marks
    KEEP = 1001  # they do not
    EXTEND = 1002  # swap2: place two more stones, and leave the choice of mark
    OFFER = 1003  # Taraguchi-10: keep X for good, and offer ten fifth moves
    DECLARE = 1100  # plus a number, from 1: X is to offer so many fifth moves


class Step(IntEnum):
    """What an opening asks for next."""

    OVER = 0
    PLACE = 1  # a stone of the mark to move
    SWAP = 2  # swap or keep, or where the rule allows it, extend or offer
    DECLARE = 3  # the number of offers
    OFFER = 4  # a fifth move, unlike those offered before
    PICK = 5  # the offer that becomes the fifth move


class Request(IntEnum):
    """What one side may ask of the other."""

    DRAW = 1
    TAKEBACK = 2  # of the asker's last move or action, and of all that followed


class Answer(IntEnum):
    """To a request, or to a peer's offer."""

    ACCEPT = 1
    DECLINE = 2
    BUSY = 3


class Level(IntEnum):
    """Names for some of the levels from 0 to 20."""

    EASY = 0
    MEDIUM = 5
    HARD = 10
    BEST = 20


class Proof(IntEnum):
    """The kind of win that `Engine.solve` looks for."""

    ANY = 0
    VCF = 1  # by continuous fours: each move threatens to make a line
    VCT = 2  # by continuous threats: each move threatens a line or a VCF


class Verdict(IntEnum):
    """A grade for a move, from the best down."""

    BEST = 0  # none is known to be better
    GOOD = 1  # it loses under 100 of the score
    INACCURACY = 2  # under 200; or it has a flaw that costs nothing
    MISTAKE = 3  # under 350; or it misses or allows a win within six plies
    BLUNDER = 4  # more; or it loses by a missed block


class Flaw(IntEnum):
    """What is wrong with a move, where that has a name."""

    NONE = 0
    MISSED_WIN = 1  # it lets a win go, or passes by a line that could be made
    MISSED_BLOCK = 2  # it lets the opponent make a line that could be stopped
    LOSING_MOVE = 3  # it loses a game that was not lost, or looks as if it does
    IGNORED_THREAT = 4


class Difficulty(IntEnum):
    """How hard a puzzle's first move is to find, for its length."""

    ANY = 0
    EASY = 1
    MEDIUM = 2
    HARD = 3


class Decision(IntEnum):
    """What decided a game."""

    NONE = 0  # the game is drawn or unfinished, or the review is not done
    MOVE = 1  # one move of the loser's
    OPENING = 2  # it was lost before the loser's first graded move
    OFF_BOARD = 3  # the loser stood well enough, but gave up or ran out of time


class PuzzleVerdict(IntEnum):
    """What an answer to a puzzle is worth."""

    UNKNOWN = 0  # not yet known: ttt_engine_resume searches on
    RIGHT = 1  # it wins within the plies
    SLOWER = 2  # it wins too, but later
    WRONG = 3  # it does not win within them, and no later win was found


class Format(IntEnum):
    """Ways to write games. AUTO is for reading."""

    AUTO = 0  # for reading: whichever of the others the text is in
    SGF = 1  # the save format, which holds all that a record has
    PSQ = 2  # Piskvork and Gomocup
    MOVES = 3  # "h8 i9" or "h8i9", a game a line
    POSITION = 4  # "x.o/.x./... o k=3 freestyle"
    RENLIB = 5  # a RenLib library, which is binary. Since 1.1
    COLUMNS = 6  # "4453", a game with gravity a line. Since 1.1


class CharsetState(IntEnum):
    """What is known of a tree's charset."""

    UTF8 = 0  # its text is UTF-8
    STATED = 1  # the file or the caller named another
    ASSUMED = 2  # it is a guess: good for showing text, never for rewriting it


class Event(IntEnum):
    """What has happened at a `Peer`."""

    OFFERED = 1  # either side offered a game; TTT_PEER_STATE says which
    STARTED = 2  # an offer was accepted
    DECLINED = 3  # an offer was turned down; TTT_PEER_REASON says why
    MOVED = 4  # either side moved
    LAST_REPLY = 5  # X has a line, and O has one more move
    FINISHED = 6  # the game is over
    CLOSED = 7  # the connection is over; TTT_PEER_REASON says why
    GREETED = 8  # TTT_PEER_VERSION and ttt_peer_name have their values
    ACTED = 9  # either side took an action of the opening
    ASKED = 10  # either side made a request; TTT_PEER_REQUEST says what
    REFUSED = 11  # a request was turned down; TTT_PEER_REASON_MINE says by whom
    TAKEN_BACK = 12  # the game, and perhaps its opening, went back


class PeerState(IntEnum):
    """What a `Peer` waits for."""

    IDLE = 0  # no game is on and no offer is open
    OFFERING = 1  # this side's offer awaits an answer
    OFFERED = 2  # the other side's offer awaits ttt_peer_answer
    PLAYING = 3  # a game is on
    RESIGNING = 4  # this side's resignation awaits its acknowledgement
    CLOSED = 5  # the connection is over, though bytes may wait to be drained


class Reason(IntEnum):
    """Why an offer was declined or a connection closed."""

    DECLINED = 1  # the offer was not wanted
    BUSY = 2  # a game is on with someone else
    UNSUPPORTED = 3  # the offered game is not one that the library plays
    QUIT = 4  # the player left
    LOST = 5  # the link broke or timed out
    VERSION = 6  # the two sides share no version of the protocol
    PROTOCOL = 7  # a malformed or misplaced message
    OUT_OF_TURN = 8  # a move out of turn
    ILLEGAL_MOVE = 9  # a move against the rules
    LONG_LINE = 10  # a line of more than 256 bytes


class ErrorCode(IntEnum):
    """The library's errors, which the package raises as exceptions."""

    ARGUMENT = -1  # a NULL pointer, or a value out of range
    MEMORY = -2  # memory ran out
    BUFFER = -3  # the list does not fit the array
    UNSUPPORTED = -4  # an unknown option, key, format or rule, or no way to serve it
    LIMIT = -5  # past one of the library's stated limits
    STATE = -6  # the handle is not in a state for this call
    NOT_STARTED = -7  # the game has not been started
    FINISHED = -8  # the game is over
    TURN = -9  # it is the other side's turn
    OFF_BOARD = -10  # the board has no such cell
    OCCUPIED = -11  # the cell is taken
    OVERLINE = -12  # renju: X may not make six or more in a row
    DOUBLE_FOUR = -13  # renju: X may not make two fours at once
    DOUBLE_THREE = -14  # renju: X may not make two open threes at once
    SYNTAX = -15  # the text cannot be read
    FLOATING = -16  # gravity: the cell below is empty
    STEP = -17  # opening: this step takes another kind of action
    REGION = -18  # opening: the stone must go in another part of the board
    SYMMETRIC = -19  # opening: the offer is, or mirrors, an earlier one
    NOT_OFFERED = -20  # opening: the cell is not among the offers
    CHARSET = -21  # the text is not in that charset, or two would be mixed
    ASSUMED = -22  # the text's charset is only assumed, and must be stated first
    FROM_ZERO = -23  # the columns count from 0; see TTT_READ_FROM_ZERO
    LOSS = -24  # something that a file holds would be lost
    WRONG_BOARD = -25


class Option(IntEnum):
    """The keys behind an `Engine`'s options."""

    LEVEL = 1  # 0 to 20, for ttt_engine_choose; default TTT_LEVEL_BEST
    SEED = 2  # restarts the random stream; by default each engine's differs
    TIME_MS = 3  # for one call, set-up included; default 1000; 0 is at once
    TIME_LEFT_MS = 4  # on the game clock, set before each move; default unlimited
    NODES = 5  # positions for one call, over all threads; default unlimited
    DEPTH = 6  # plies to look ahead, from 1; default unlimited
    THREADS = 7  # the most to use, 1 to 64; default 1, which starts no thread
    MEMORY = 8  # bytes, from 1 MiB; default 16 MiB; taken at the first search
    SHORTEST = 9  # 1 to go on until a proof's plies are exact, but not in choose
    PROOF = 10  # the kind of win that solve looks for; default TTT_PROOF_ANY
    BOOK = 11  # 0 to search without an opening book; default 1
    INCREMENT_MS = 12  # what the game clock gains after each move; default 0
    HORIZON = 13
    FOLD = 14
    DIFFICULTY = 15


class Info(IntEnum):
    """The keys behind what an `Engine` tells of a search."""

    CELL = 1  # the move
    OUTCOME = 2  # of playing it; other than unknown, proven against every defence
    PLIES = 3  # a proven win or loss takes at most so many, the move included; or 0
    SCORE = 4  # the expected result, 0 (lost) to 1000 (won); never a proof
    DEPTH = 5  # plies looked ahead; this and the next two are 0 without a search
    NODES = 6  # positions visited
    TIME_MS = 7  # time taken
    DONE = 8
    MIN_PLIES = 9
    FLAW = 10
    CLOCK_MS = 11
    FLAWS = 12  # bit 1 << TTT_FLAW_* for each flaw that the move has
    THREAT = 13  # the TTT_THREAT_* that the move let the opponent make
    THREAT_CELL = 14  # and where; STATE if there is none
    DIFFICULTY = 15  # one of TTT_DIFFICULTY_*; _ANY if the key is forced


class ReviewInfo(IntEnum):
    """The keys behind a `Review`."""

    VERDICT = 1  # one of TTT_VERDICT_*
    FLAWS = 2  # this and the next two are as after ttt_engine_judge
    THREAT = 3
    THREAT_CELL = 4
    PUZZLE_PLIES = 5  # of a short forced win that the move missed, or 0
    CELL = 6
    OUTCOME = 7
    PLIES = 8
    SCORE = 9
    PROGRESS = 10  # from 0 to 1000, which is done
    DECISION = 11  # one of TTT_DECISION_*
    DECIDING_MOVE = 12  # the number of the move that lost the game, or 0


class OpeningInfo(IntEnum):
    """The keys behind an `Opening`'s properties."""

    RULE = 1  # the opening rule
    STEP = 2  # one of TTT_STEP_*
    DUE = 3  # the actions left in this step, the next among them
    OFFERS = 4  # how many there are to be in all; 0 until that is settled
    STONES = 5  # on the board


class MatchInfo(IntEnum):
    """The keys behind a `Match`'s properties."""

    MARK = 1  # the one that it holds now
    OUTCOME = 2  # its TTT_OUTCOME_*; unknown until the end
    TIME_LEFT_MS = 3  # on its game clock, or TTT_UNLIMITED
    TURN_LEFT_MS = 4  # before it loses on time in this turn or its next, likewise
    REQUEST = 5  # the TTT_REQUEST_* to which it awaits an answer
    TAKEBACK = 6  # how many actions ttt_match_take_back would withdraw, or 0
    STEP = 7  # the opening's TTT_STEP_*; TTT_STEP_OVER after it and after the end
    ENDING = 8  # one of TTT_END_*
    OPENING = 9  # this and the next three are as ttt_match_start takes them
    GAME_MS = 10
    INCREMENT_MS = 11
    MOVE_MS = 12


class RecordInfo(IntEnum):
    """The keys behind what a `Record` tells of its undo steps."""

    UNDOS = 1  # how many steps of editing can be undone
    REDOS = 2  # and redone
    REVISION = 3  # an edit gives a new one; undo and redo, an earlier one


class BookInfo(IntEnum):
    """The keys behind a `BookEntry`, and ANY_MOVE, which stands for a cell."""

    ANY_MOVE = -1
    GAMES = 1  # each line of a tree counts, also one without a result
    WINS = 2  # those of the games that it won
    DRAWS = 3  # drew
    LOSSES = 4  # and lost
    SCORE = 5  # the stored score, 0 (lost) to 1000 (won); STATE if there is none
    OUTCOME = 6  # one of TTT_OUTCOME_*, known if that score is proven
    GOOD = 7  # 1 if the move is marked as good, or has RenLib's mark
    BAD = 8  # 1 if it is marked as bad or doubtful


class PeerInfo(IntEnum):
    """The keys behind a `Peer`'s properties."""

    STATE = 1  # one of TTT_STATE_*
    MY_MARK = 2  # in the present or the last game; TTT_NONE before the first
    REASON = 3  # one of TTT_REASON_*; see ttt_peer_next_event
    REASON_MINE = 4  # 1 if this side gave that reason, 0 if the other did
    OFFER_WIDTH = 5  # this and the next four describe the open offer
    OFFER_HEIGHT = 6
    OFFER_K = 7
    OFFER_RULES = 8
    OFFER_MY_MARK = 9  # the mark that this side would play
    VERSION = 10  # the one that both sides speak; 0 until the other has greeted
    OPENING = 11  # this and the next three: of the open offer, or else of the game
    GAME_MS = 12
    INCREMENT_MS = 13
    MOVE_MS = 14
    MY_SEAT = 15  # in the game's opening: 0 if this side began as X, or 1
    THEIR_TIME_MS = 16  # on the other side's clock, as it last told
    REQUEST = 17  # the one that awaits an answer, or TTT_REQUEST_NONE
    REQUEST_MINE = 18  # 1 if this side made it
