namespace Ttt;

/// <summary>What a cell holds, or a side.</summary>
public enum Mark : byte
{
    /// <summary>An empty cell, or nobody.</summary>
    None = 0,
    /// <summary>X, or Black.</summary>
    X = 1,
    /// <summary>O, or White.</summary>
    O = 2,
}

/// <summary>The rules. Exact combines with caro or with last reply, and no others combine.</summary>
[Flags]
public enum Rules
{
    /// <summary>k or more in a row win.</summary>
    Freestyle = 0,
    /// <summary>Exactly k win; a longer row has no effect.</summary>
    Exact = 1,
    /// <summary>X needs exactly five and has forbidden moves; passes are legal.</summary>
    Renju = 4,
    /// <summary>Exactly k do not win between two of the opponent's stones.</summary>
    Caro = 8,
    /// <summary>X's line gives O one more move, and a line by that draws.</summary>
    LastReply = 256,
    /// <summary>A stone goes on the bottom row or on another stone.</summary>
    Gravity = 512,
}

/// <summary>How a game ended.</summary>
public enum Ending
{
    /// <summary>It has not.</summary>
    None = 0,
    /// <summary>The winner made a line.</summary>
    Line = 1,
    /// <summary>Drawn: the board is full.</summary>
    Full = 2,
    /// <summary>Drawn: both sides have a line.</summary>
    BothLines = 3,
    /// <summary>Drawn: two passes in a row.</summary>
    Passes = 4,
    /// <summary>The loser gave up.</summary>
    Resigned = 5,
    /// <summary>The loser ran out of time.</summary>
    Timeout = 6,
    /// <summary>The loser broke a rule.</summary>
    Forfeit = 7,
    /// <summary>A win or a draw for any other reason.</summary>
    Agreed = 8,
}

/// <summary>What a stone would make, from least to most. The names are gomoku's, and hold for any k.</summary>
public enum Threat : byte
{
    /// <summary>Nothing, or it may not be played.</summary>
    None = 0,
    /// <summary>One more stone in line with it can make an open four.</summary>
    Three = 1,
    /// <summary>A three in several directions.</summary>
    DoubleThree = 2,
    /// <summary>One cell then completes a line.</summary>
    Four = 3,
    /// <summary>A four, and a three in another direction.</summary>
    FourThree = 4,
    /// <summary>Two or more cells then complete a line.</summary>
    OpenFour = 5,
    /// <summary>A line.</summary>
    Win = 6,
}

/// <summary>The rules by which tournaments even out the first moves.</summary>
public enum OpeningRule
{
    /// <summary>Over from the start.</summary>
    None = 0,
    /// <summary>X begins in the centre, and plays next outside the central 5x5.</summary>
    Pro = 1,
    /// <summary>As pro, but outside the central 7x7.</summary>
    LongPro = 2,
    /// <summary>One places three stones, and the other chooses a mark.</summary>
    Swap = 3,
    /// <summary>As swap, or the other places two more and leaves the choice.</summary>
    Swap2 = 4,
    /// <summary>Renju's classic rule, with two fifth moves.</summary>
    Rif = 5,
    /// <summary>The opener declares the number of fifth moves.</summary>
    Yamaguchi = 6,
    /// <summary>Up to eight fifth moves are declared with the fourth.</summary>
    Soosyrv8 = 7,
    /// <summary>A swap may follow each stone, or ten fifth moves are offered.</summary>
    Taraguchi10 = 8,
}

/// <summary>What an opening asks for next.</summary>
public enum OpeningStep
{
    /// <summary>Nothing.</summary>
    Over = 0,
    /// <summary>A stone of the mark to move.</summary>
    Place = 1,
    /// <summary>Swap or keep, or where the rule allows it, extend or offer.</summary>
    Swap = 2,
    /// <summary>The number of offers.</summary>
    Declare = 3,
    /// <summary>A fifth move, unlike those offered before.</summary>
    Offer = 4,
    /// <summary>The offer that becomes the fifth move.</summary>
    Pick = 5,
}

/// <summary>The result under perfect play, for the side to move.</summary>
public enum Outcome
{
    /// <summary>Not proven.</summary>
    Unknown = 0,
    /// <summary>It loses.</summary>
    Loss = 1,
    /// <summary>Neither side can force a win.</summary>
    Draw = 2,
    /// <summary>It wins against every defence.</summary>
    Win = 3,
}

/// <summary>The computer's strength. Every number from 0 to 20 is one, as in <c>(Level)14</c>.</summary>
public enum Level
{
    /// <summary>The weakest.</summary>
    Easy = 0,
    /// <summary>Halfway from easy to hard.</summary>
    Medium = 5,
    /// <summary>The strongest that does not look ahead.</summary>
    Hard = 10,
    /// <summary>Perfect on 3x3, and full strength elsewhere.</summary>
    Best = 20,
}

/// <summary>The kind of win that <see cref="Engine.Solve"/> looks for.</summary>
public enum Proof
{
    /// <summary>Any, and draws and losses too.</summary>
    Any = 0,
    /// <summary>By continuous fours: each move threatens to make a line.</summary>
    Vcf = 1,
    /// <summary>By continuous threats: each move threatens a line or a VCF.</summary>
    Vct = 2,
}

/// <summary>How good a move is.</summary>
public enum Verdict
{
    /// <summary>None is known to be better.</summary>
    Best = 0,
    /// <summary>It loses little of the score.</summary>
    Good = 1,
    /// <summary>It loses more, or has a flaw that costs nothing.</summary>
    Inaccuracy = 2,
    /// <summary>It loses more again, or misses or allows a short win.</summary>
    Mistake = 3,
    /// <summary>It loses much of the score, or the game by a missed block.</summary>
    Blunder = 4,
}

/// <summary>What is wrong with a move, where that has a name.</summary>
public enum Flaw
{
    /// <summary>It has none.</summary>
    None = 0,
    /// <summary>It lets a win go, or passes by a line that could be made.</summary>
    MissedWin = 1,
    /// <summary>It lets the opponent make a line that could be stopped.</summary>
    MissedBlock = 2,
    /// <summary>It loses a game that was not lost.</summary>
    LosingMove = 3,
}

/// <summary>The ways to write games down.</summary>
public enum RecordFormat
{
    /// <summary>For reading: whichever of the others the text is in.</summary>
    Auto = 0,
    /// <summary>The save format, which holds all that a record has.</summary>
    Sgf = 1,
    /// <summary>Piskvork's and Gomocup's.</summary>
    Psq = 2,
    /// <summary>"h8 i9", a game a line.</summary>
    Moves = 3,
    /// <summary>"x.o/.x./... o k=3 freestyle".</summary>
    Position = 4,
    /// <summary>A RenLib library, which is binary.</summary>
    Renlib = 5,
    /// <summary>"4453", a game with gravity a line.</summary>
    Columns = 6,
}

internal enum Option
{
    Level = 1,
    Seed = 2,
    TimeMs = 3,
    TimeLeftMs = 4,
    Nodes = 5,
    Depth = 6,
    Threads = 7,
    Memory = 8,
    Shortest = 9,
    Proof = 10,
    Book = 11,
    IncrementMs = 12,
}

internal enum Info
{
    Cell = 1,
    Outcome = 2,
    Plies = 3,
    Score = 4,
    Depth = 5,
    Nodes = 6,
    TimeMs = 7,
    Done = 8,
    MinPlies = 9,
    Flaw = 10,
}

internal enum OpeningInfo
{
    Rule = 1,
    Step = 2,
    Due = 3,
    Offers = 4,
    Stones = 5,
}
