"""Tic-tac-toe, any m,n,k game, gomoku and renju, on the C library libttt.

>>> import ttt
>>> game, engine = ttt.Game(), ttt.Engine()
>>> while not game.is_finished:
...     game.move(engine.choose(game))
>>> print(game.winner)
None
"""

from . import _native, strategy
from .batch import Batch
from .constants import (
    PASS,
    Action,
    Ending,
    Flaw,
    Format,
    Level,
    Mark,
    O,
    OpeningRule,
    Outcome,
    Proof,
    Rule,
    Step,
    Threat,
    Verdict,
    X,
)
from .engine import Engine, Judgement, RankedMove, Statistics
from .errors import (
    ArgumentError,
    DoubleFourError,
    DoubleThreeError,
    Error,
    FinishedError,
    FloatingError,
    FoulError,
    IllegalMoveError,
    LimitError,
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
from .opening import Opening
from .record import Record

__version__: str = _native.version().decode()

__all__ = [
    "PASS", "Action", "ArgumentError", "Batch", "DoubleFourError", "DoubleThreeError", "Ending",
    "Engine", "Error", "FinishedError", "Flaw", "FloatingError", "Format", "FoulError", "Game",
    "IllegalMoveError", "Judgement", "Level", "LimitError", "LossWarning", "Mark", "Move",
    "NotOfferedError", "O", "OccupiedError", "OffBoardError", "Opening", "OpeningRule", "Outcome",
    "OverlineError", "ParseError", "Proof", "RankedMove", "Record", "RegionError", "Rule",
    "StateError", "Statistics", "Step", "StepError", "SymmetricError", "Threat", "TurnError",
    "UnsupportedError", "Verdict", "X", "strategy",
]  # fmt: skip
