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
    internal static Analysis Of(EngineHandle engine)
    {
        long Read(int rank, Info key) => Calls.Check(Native.ttt_engine_info(engine, rank, key));

        RankedMove Move(int rank) => new(
            (int)Read(rank, Info.Cell),
            (Outcome)Read(rank, Info.Outcome),
            (int)Read(rank, Info.Plies),
            (int)Read(rank, Info.MinPlies),
            (int)Read(rank, Info.Score),
            Calls.ReadList<int>((cells, n) => Native.ttt_engine_variation(engine, rank, cells, n)));

        var ranking = new List<RankedMove>();
        while (Native.ttt_engine_info(engine, ranking.Count, Info.Cell) >= 0)
            ranking.Add(Move(ranking.Count));
        return new(ranking, (int)Read(0, Info.Depth), Read(0, Info.Nodes),
            TimeSpan.FromMilliseconds(Read(0, Info.TimeMs)), (int)Read(0, Info.MinPlies),
            Read(0, Info.Done) != 0);
    }
}

/// <summary>A move's grade. It is proven if both moves have an outcome, and otherwise an estimate.</summary>
/// <param name="Verdict">How good it is.</param>
/// <param name="Flaw">What is wrong with it.</param>
/// <param name="Best">The best move, which may be the same.</param>
/// <param name="Judged">The move itself.</param>
public sealed record Judgement(Verdict Verdict, Flaw Flaw, RankedMove Best, RankedMove Judged)
{
    internal static Judgement Of(EngineHandle engine, int verdict)
    {
        IReadOnlyList<RankedMove> ranking = Analysis.Of(engine).Ranking;
        var flaw = (Flaw)Calls.Check(Native.ttt_engine_info(engine, 0, Info.Flaw));
        return new((Verdict)verdict, flaw, ranking[0], ranking[^1]);
    }
}
