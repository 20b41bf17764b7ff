"""The library's error codes as exceptions. A call that raises one has changed nothing."""

from .constants import ErrorCode


class Error(Exception):
    """The base of this package's exceptions."""

    index: int | None = None
    """For a move that a `Batch` refused, which of its games it was for."""


class ArgumentError(Error, ValueError):
    """A value is out of range."""


class UnsupportedError(Error, ValueError):
    """The rules do not combine, or the format cannot hold the game."""


class LimitError(Error, ValueError):
    """The input is past one of the library's limits."""


class ParseError(Error, ValueError):
    """The text cannot be read."""


class FromZeroError(ParseError):
    """A list of columns counts from 0, which only `from_zero=True` reads."""


class CharsetError(Error, ValueError):
    """A tree's text is not in its charset, or two charsets would be mixed."""


class AssumedCharsetError(CharsetError):
    """A tree's charset is only a guess, so its text cannot be rewritten until one is named."""


class StateError(Error):
    """The call makes no sense now, such as undo before the first move."""


class IllegalMoveError(Error, ValueError):
    """The base of the reasons why a move cannot be played."""


class FinishedError(IllegalMoveError):
    """The game is over."""


class TurnError(IllegalMoveError):
    """It is the other side's turn."""


class OffBoardError(IllegalMoveError, IndexError):
    """The board has no such cell."""


class OccupiedError(IllegalMoveError):
    """The cell is taken."""


class FloatingError(IllegalMoveError):
    """Under gravity, the cell below is empty."""


class WrongBoardError(IllegalMoveError):
    """In Ultimate, the move belongs in another small board."""


class StepError(IllegalMoveError):
    """This step of the opening takes another kind of action."""


class RegionError(IllegalMoveError):
    """The opening rule wants the stone in another part of the board."""


class SymmetricError(IllegalMoveError):
    """The offer is, or mirrors, an earlier one."""


class NotOfferedError(IllegalMoveError):
    """The cell is not among the offers."""


class FoulError(IllegalMoveError):
    """The base of the moves that renju forbids to X."""


class OverlineError(FoulError):
    """Six or more in a row."""


class DoubleFourError(FoulError):
    """Two fours at once."""


class DoubleThreeError(FoulError):
    """Two open threes at once."""


class LossWarning(UserWarning):
    """A base of `LossError`, under which that can be caught too."""


class LossError(Error, LossWarning):
    """Replacing a file would lose something that it holds."""


_TYPES: dict[int, type[Exception]] = {
    ErrorCode.ARGUMENT: ArgumentError,
    ErrorCode.MEMORY: MemoryError,
    ErrorCode.UNSUPPORTED: UnsupportedError,
    ErrorCode.LIMIT: LimitError,
    ErrorCode.STATE: StateError,
    ErrorCode.FINISHED: FinishedError,
    ErrorCode.TURN: TurnError,
    ErrorCode.OFF_BOARD: OffBoardError,
    ErrorCode.OCCUPIED: OccupiedError,
    ErrorCode.OVERLINE: OverlineError,
    ErrorCode.DOUBLE_FOUR: DoubleFourError,
    ErrorCode.DOUBLE_THREE: DoubleThreeError,
    ErrorCode.SYNTAX: ParseError,
    ErrorCode.FLOATING: FloatingError,
    ErrorCode.STEP: StepError,
    ErrorCode.REGION: RegionError,
    ErrorCode.SYMMETRIC: SymmetricError,
    ErrorCode.NOT_OFFERED: NotOfferedError,
    ErrorCode.CHARSET: CharsetError,
    ErrorCode.ASSUMED: AssumedCharsetError,
    ErrorCode.FROM_ZERO: FromZeroError,
    ErrorCode.LOSS: LossError,
    ErrorCode.WRONG_BOARD: WrongBoardError,
    ErrorCode.NOT_STARTED: StateError,
}

_NAME_THE_CHARSET = "; name the right one with charset= in load or parse, or with recode"
_ADVICE: dict[int, str] = {
    ErrorCode.CHARSET: _NAME_THE_CHARSET,
    ErrorCode.ASSUMED: _NAME_THE_CHARSET,
    ErrorCode.FROM_ZERO: "; pass from_zero=True",
}


def exception_for(code: int, message: str) -> Exception:
    """What the extension module raises for one of the library's errors."""
    return _TYPES.get(code, Error)(message + _ADVICE.get(code, ""))
