"""The library's error codes as exceptions. A call that raises one has changed nothing."""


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
    """`Record.save` is about to replace a file, and something will be lost."""


BY_CODE: dict[int, type[Exception]] = {
    -1: ArgumentError,
    -2: MemoryError,
    -4: UnsupportedError,
    -5: LimitError,
    -6: StateError,
    -8: FinishedError,
    -9: TurnError,
    -10: OffBoardError,
    -11: OccupiedError,
    -12: OverlineError,
    -13: DoubleFourError,
    -14: DoubleThreeError,
    -15: ParseError,
    -16: FloatingError,
    -17: StepError,
    -18: RegionError,
    -19: SymmetricError,
    -20: NotOfferedError,
}
