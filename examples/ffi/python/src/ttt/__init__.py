"""Tic-tac-toe, any m,n,k game, gomoku and renju, on the C library libttt.

>>> import ttt
>>> game, engine = ttt.Game(), ttt.Engine()
>>> while not game.is_finished:
...     game.move(engine.choose(game))
>>> print(game.winner)
None
"""

from . import _native, ink, strategy
from .batch import Batch
from .board import Board
from .book import Book, BookEntry
from .constants import (
    MAX_CELLS,
    MAX_SIDE,
    PASS,
    Action,
    Answer,
    CharsetState,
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
    Reason,
    Request,
    Rule,
    Step,
    Threat,
    Verdict,
    X,
)
from .engine import Engine, Judgement, RankedMove, Statistics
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
)
from .game import Game, Move
from .match import Clock, Match
from .opening import Opening
from .peer import Offer, Peer
from .players import Players
from .record import Record

__version__: str = _native.version()

__all__ = [
    "MAX_CELLS", "MAX_SIDE", "PASS", "Action", "Answer", "ArgumentError", "AssumedCharsetError",
    "Batch", "Board", "Book", "BookEntry", "CharsetError", "CharsetState", "Clock",
    "DoubleFourError", "DoubleThreeError", "Ending", "Engine", "Error", "Event", "FinishedError",
    "Flaw", "FloatingError", "Format", "FoulError", "FromZeroError", "Game", "IllegalMoveError",
    "Judgement", "Level", "LimitError", "LossError", "LossWarning", "Mark", "Match", "Move",
    "NotOfferedError", "O", "OccupiedError", "OffBoardError", "Offer", "Opening", "OpeningRule",
    "Outcome", "OverlineError", "ParseError", "Peer", "PeerState", "Players", "Proof", "RankedMove",
    "Reason", "Record", "RegionError", "Request", "Rule", "StateError", "Statistics", "Step",
    "StepError", "SymmetricError", "Threat", "TurnError", "UnsupportedError", "Verdict", "X", "ink",
    "strategy",
]  # fmt: skip
