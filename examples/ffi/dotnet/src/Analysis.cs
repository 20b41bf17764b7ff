namespace Ttt;

/// <summary>A move, and what a search found out about it.</summary>
/// <param name="Cell">The move.</param>
/// <param name="Outcome">Of playing it. Other than unknown, it is proven against every defence.</param>
/// <param name="Plies">A proven win or loss takes at most so many, the move included; or 0.</param>
/// <param name="MinPlies">
/// It is proven that neither side can force a win in fewer; <see cref="int.MaxValue"/> in a proven draw.
/// For the best move this speaks of the position. The plies are exact when they equal it.
/// </param>
/// <param name="Score">The expected result, from 0 (lost) to 1000 (won); never a proof.</param>
/// <param name="Variation">The expected line of play, from this move on.</param>
public sealed record RankedMove(
    int Cell, Outcome Outcome, int Plies, int MinPlies, int Score, IReadOnlyList<int> Variation);

/// <summary>What a search has found, for the side that was to move.</summary>
/// <param name="Ranking">The moves that it ranked, the best first.</param>
/// <param name="Depth">The plies that it looked ahead.</param>
/// <param name="Nodes">The positions that it visited.</param>
/// <param name="Time">The time that it took.</param>
/// <param name="MinPlies">It is proven that neither side can force a win in fewer.</param>
/// <param name="IsDone">Whether <see cref="Engine.Resume"/> would change nothing.</param>
public sealed record Analysis(
    IReadOnlyList<RankedMove> Ranking, int Depth, long Nodes, TimeSpan Time, int MinPlies, bool IsDone)
{
    /// <summary>How far the last or the running review has come, from 0 to 1; null before the first.</summary>
    public double? ReviewProgress { get; private init; }

    internal static Analysis Of(Handle<Engine> engine)
    {
        long Read(int rank, int key) => Calls.Check(Native.ttt_engine_info(engine, rank, key));

        RankedMove Move(int rank) => new(
            (int)Read(rank, Native.TTT_INFO_CELL),
            (Outcome)Read(rank, Native.TTT_INFO_OUTCOME),
            (int)Read(rank, Native.TTT_INFO_PLIES),
            (int)Read(rank, Native.TTT_INFO_MIN_PLIES),
            (int)Read(rank, Native.TTT_INFO_SCORE),
            Calls.ReadList<int>(cells => Native.ttt_engine_variation(engine, rank, cells)));

        var ranking = new List<RankedMove>();
        while (Native.ttt_engine_info(engine, ranking.Count, Native.TTT_INFO_CELL) >= 0)
            ranking.Add(Move(ranking.Count));
        return new(ranking, (int)Read(0, Native.TTT_INFO_DEPTH), Read(0, Native.TTT_INFO_NODES),
            TimeSpan.FromMilliseconds(Read(0, Native.TTT_INFO_TIME_MS)), (int)Read(0, Native.TTT_INFO_MIN_PLIES),
            Read(0, Native.TTT_INFO_DONE) != 0)
        {
            ReviewProgress = GameReview.ProgressOf(engine),
        };
    }
}
