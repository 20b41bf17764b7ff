"""Tic-tac-toe and its variants, any m,n,k game, gomoku and renju, on the C library libttt.

>>> import ttt
>>> game, engine = ttt.Game(), ttt.Engine()
>>> while not game.is_finished:
...     game.move(engine.choose(game))
>>> print(game.winner)
None
"""

from . import _native, ink, strategy
from .analysis import CheckedAnswer, Judgement, RankedMove, Review, ReviewedMove, Statistics
from .batch import Batch
from .board import Board
from .book import Book, BookEntry
from .constants import (
    MAX_CELLS,
    MAX_HISTORY,
    MAX_SIDE,
    PASS,
    Action,
    Answer,
    CharsetState,
    Decision,
    Difficulty,
    Ending,
    Event,
    Flaw,
    Format,
    Level,
    Mark,
    O,
    OpeningRule,
    Outcome,
    PeerState,
    Proof,
    PuzzleVerdict,
    Reason,
    Request,
    Rule,
    Sign,
    SmallBoard,
    Step,
    Threat,
    Verdict,
    X,
)
from .engine import Engine
from .errors import (
    ArgumentError,
    AssumedCharsetError,
    CharsetError,
    DoubleFourError,
    DoubleThreeError,
    Error,
    FinishedError,
    FloatingError,
    FoulError,
    FromZeroError,
    IllegalMoveError,
    LimitError,
    LossError,
    LossWarning,
    NotOfferedError,
    OccupiedError,
    OffBoardError,
    OverlineError,
    ParseError,
    RegionError,
    StateError,
    StepError,
    SymmetricError,
    TurnError,
    UnsupportedError,
    WrongBoardError,
)
from .game import Game, Move
from .match import Clock, Match
from .opening import Opening
from .peer import Offer, Peer
from .players import Players
from .record import Record

__version__: str = _native.version()

__all__ = [
    "MAX_CELLS", "MAX_HISTORY", "MAX_SIDE", "PASS", "Action", "Answer", "ArgumentError",
    "AssumedCharsetError", "Batch", "Board", "Book", "BookEntry", "CharsetError", "CharsetState",
    "CheckedAnswer", "Clock", "Decision", "Difficulty", "DoubleFourError", "DoubleThreeError",
    "Ending", "Engine", "Error", "Event", "FinishedError", "Flaw", "FloatingError", "Format",
    "FoulError", "FromZeroError", "Game", "IllegalMoveError", "Judgement", "Level", "LimitError",
    "LossError", "LossWarning", "Mark", "Match", "Move", "NotOfferedError", "O", "OccupiedError",
    "OffBoardError", "Offer", "Opening", "OpeningRule", "Outcome", "OverlineError", "ParseError",
    "Peer", "PeerState", "Players", "Proof", "PuzzleVerdict", "RankedMove", "Reason", "Record",
    "RegionError", "Request", "Review", "ReviewedMove", "Rule", "Sign", "SmallBoard", "StateError",
    "Statistics", "Step", "StepError", "SymmetricError", "Threat", "TurnError", "UnsupportedError",
    "Verdict", "WrongBoardError", "X", "ink", "strategy",
]  # fmt: skip
