namespace Ttt;

/// <summary>Why a call was refused.</summary>
public enum ErrorCode
{
    /// <summary>A value is out of range.</summary>
    Argument = -1,
    /// <summary>Memory ran out.</summary>
    Memory = -2,
    /// <summary>A list does not fit its array.</summary>
    Buffer = -3,
    /// <summary>An unknown format or rule, or no way to serve it.</summary>
    Unsupported = -4,
    /// <summary>Past one of the library's stated limits.</summary>
    Limit = -5,
    /// <summary>The object is not in a state for this call.</summary>
    State = -6,
    /// <summary>The game has not been started.</summary>
    NotStarted = -7,
    /// <summary>The game is over.</summary>
    Finished = -8,
    /// <summary>It is the other side's turn.</summary>
    Turn = -9,
    /// <summary>The board has no such cell.</summary>
    OffBoard = -10,
    /// <summary>The cell is taken.</summary>
    Occupied = -11,
    /// <summary>Renju: X may not make six or more in a row.</summary>
    Overline = -12,
    /// <summary>Renju: X may not make two fours at once.</summary>
    DoubleFour = -13,
    /// <summary>Renju: X may not make two open threes at once.</summary>
    DoubleThree = -14,
    /// <summary>The text cannot be read.</summary>
    Syntax = -15,
    /// <summary>Gravity: the cell below is empty.</summary>
    Floating = -16,
    /// <summary>Opening: this step takes another kind of action.</summary>
    Step = -17,
    /// <summary>Opening: the stone must go in another part of the board.</summary>
    Region = -18,
    /// <summary>Opening: the offer is, or mirrors, an earlier one.</summary>
    Symmetric = -19,
    /// <summary>Opening: the cell is not among the offers.</summary>
    NotOffered = -20,
}

/// <summary>A call that the library refused. Unless the call says otherwise, nothing has changed.</summary>
public sealed class TttException : Exception
{
    internal TttException(ErrorCode code, string message) : base(message) => Code = code;

    /// <summary>The cause, for a program to tell apart.</summary>
    public ErrorCode Code { get; }
}
