using static Ttt.Calls;

namespace Ttt;

/// <summary>A move's grade, and the reasons for it.</summary>
/// <param name="Verdict">How good it is.</param>
/// <param name="Best">The best move, which may be the same.</param>
/// <param name="Judged">The move itself.</param>
public abstract record Grade(Verdict Verdict, RankedMove Best, RankedMove Judged)
{
    /// <summary>All that is wrong with the move.</summary>
    public IReadOnlyList<Flaw> Flaws { get; init; } = [];

    /// <summary>What it let the opponent make.</summary>
    public Threat Threat { get; init; }

    /// <summary>Where; or null.</summary>
    public int? ThreatCell { get; init; }

    /// <summary>The verdict and its reasons, in English.</summary>
    public string Text { get; init; } = "";

    /// <summary>Whether both moves have an outcome. Otherwise the verdict is an estimate.</summary>
    public bool IsProven => Best.Outcome != Outcome.Unknown && Judged.Outcome != Outcome.Unknown;

    internal static string Describe(Handle<Engine> engine, int move) => ReadText(text =>
        Native.ttt_engine_describe_verdict(engine, move, text) is not (int)ErrorCode.State and var length ? length : 0);

    private protected Grade With(int flaws, int threat, int cell, string text) => this with
    {
        Flaws = [.. Enumerable.Range(1, 30).Where(flaw => (flaws >> flaw & 1) != 0).Select(flaw => (Flaw)flaw)],
        Threat = (Threat)threat,
        ThreatCell = cell < 0 ? null : cell,
        Text = text,
    };
}

/// <summary>The grade of one move on its own.</summary>
/// <param name="Verdict">How good it is.</param>
/// <param name="Flaw">The worst of its flaws, other than an ignored threat.</param>
/// <param name="Best">The best move, which may be the same.</param>
/// <param name="Judged">The move itself.</param>
public sealed record Judgement(Verdict Verdict, Flaw Flaw, RankedMove Best, RankedMove Judged) : Grade(Verdict, Best, Judged)
{
    internal static Judgement Of(Handle<Engine> engine, int verdict)
    {
        int Read(int key) => (int)Native.ttt_engine_info(engine, 0, key);
        IReadOnlyList<RankedMove> ranking = Analysis.Of(engine).Ranking;
        return (Judgement)new Judgement((Verdict)verdict, (Flaw)Read(Native.TTT_INFO_FLAW), ranking[0], ranking[^1]).With(
            Read(Native.TTT_INFO_FLAWS), Read(Native.TTT_INFO_THREAT), Read(Native.TTT_INFO_THREAT_CELL),
            Describe(engine, Native.TTT_JUDGED_MOVE));
    }
}

/// <summary>The grade of one move of a game.</summary>
/// <param name="Number">From 1.</param>
/// <param name="Verdict">How good it is.</param>
/// <param name="Best">The best move, which may be the same.</param>
/// <param name="Judged">The move itself.</param>
/// <param name="PuzzlePlies">Those of a short forced win that it missed, or 0.</param>
public sealed record ReviewedMove(int Number, Verdict Verdict, RankedMove Best, RankedMove Judged, int PuzzlePlies)
    : Grade(Verdict, Best, Judged)
{
    /// <summary>Null if the move is not graded.</summary>
    internal static ReviewedMove? Of(Handle<Engine> engine, int number)
    {
        int Read(int key, int rank = 0) => Native.ttt_engine_review_info(engine, number, rank, key);

        RankedMove Move(int rank) => new(
            Read(Native.TTT_REVIEW_CELL, rank), (Outcome)Read(Native.TTT_REVIEW_OUTCOME, rank),
            Read(Native.TTT_REVIEW_PLIES, rank), MinPlies: 0, Read(Native.TTT_REVIEW_SCORE, rank),
            ReadList<int>(cells => Native.ttt_engine_review_variation(engine, number, rank, cells)));

        if (Read(Native.TTT_REVIEW_VERDICT) is not (>= 0 and var verdict))
            return null;
        return (ReviewedMove)new ReviewedMove(number, (Verdict)verdict, Move(0), Move(1), Read(Native.TTT_REVIEW_PUZZLE_PLIES)).With(
            Read(Native.TTT_REVIEW_FLAWS), Read(Native.TTT_REVIEW_THREAT), Read(Native.TTT_REVIEW_THREAT_CELL),
            Describe(engine, number));
    }
}

/// <summary>The grades of a whole game.</summary>
/// <param name="Moves">Those that are graded, in order.</param>
/// <param name="Decision">What decided the game.</param>
/// <param name="Deciding">The number of the move that lost it, or null.</param>
/// <param name="Text">What decided it, in English.</param>
/// <param name="Progress">From 0 to 1, which is done.</param>
public sealed record GameReview(IReadOnlyList<ReviewedMove> Moves, Decision Decision, int? Deciding, string Text, double Progress)
{
    internal static double? ProgressOf(Handle<Engine> engine) =>
        Read(engine, Native.TTT_REVIEW_PROGRESS) is >= 0 and var thousandths ? thousandths / 1000.0 : null;

    internal static GameReview? Of(Handle<Engine> engine) => ProgressOf(engine) is not double progress ? null : new(
        [.. Enumerable.Range(1, Game.MaxHistory).Select(number => ReviewedMove.Of(engine, number)).OfType<ReviewedMove>()],
        (Decision)Read(engine, Native.TTT_REVIEW_DECISION),
        Read(engine, Native.TTT_REVIEW_DECIDING_MOVE) is > 0 and var deciding ? deciding : null,
        Grade.Describe(engine, Native.TTT_WHOLE_GAME), progress);

    private static int Read(Handle<Engine> engine, int key) => Native.ttt_engine_review_info(engine, 1, 0, key);
}

/// <summary>What an answer to a puzzle is worth.</summary>
/// <param name="Verdict">While it is unknown, <see cref="Engine.Resume"/> searches on.</param>
/// <param name="Played">The answer, with its line.</param>
public sealed record CheckedAnswer(PuzzleVerdict Verdict, RankedMove Played)
{
    /// <summary>The opponent's best; null if the move ends the game.</summary>
    public int? Reply => Played.Variation.Count > 1 ? Played.Variation[1] : null;
}
