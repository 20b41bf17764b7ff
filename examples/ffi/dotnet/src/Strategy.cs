using static Ttt.Calls;

namespace Ttt;

/// <summary>Plain tic-tac-toe, solved: answers from a table, with no search and no allocation.</summary>
/// <remarks>
/// A set of cells has bit i for cell i, as from <see cref="Game.Bits"/>, and <c>mine</c> is to move.
/// </remarks>
public static class Strategy
{
    private const string Action = "look up these sets";

    /// <summary>The result under perfect play.</summary>
    public static Outcome Outcome(int mine, int theirs) =>
        (Outcome)Check(Native.ttt_strategy_outcome(mine, theirs), Action);

    /// <summary>The set of moves that keep the outcome.</summary>
    public static int SafeMoves(int mine, int theirs) =>
        Check(Native.ttt_strategy_safe_moves(mine, theirs), Action);

    /// <summary>The set of the quickest wins, the most trying draws or the slowest losses.</summary>
    public static int BestMoves(int mine, int theirs) =>
        Check(Native.ttt_strategy_best_moves(mine, theirs), Action);

    /// <summary>The set of those cells that lie in a full line.</summary>
    public static int Line(int cells) => Check(Native.ttt_strategy_line(cells), Action);

    /// <summary>A cell to play. The 32 bits of <paramref name="random"/> make each open choice.</summary>
    public static int Choose(int mine, int theirs, Level level, uint random) =>
        Check(Native.ttt_strategy_choose(mine, theirs, (int)level, random), "choose a move");
}
