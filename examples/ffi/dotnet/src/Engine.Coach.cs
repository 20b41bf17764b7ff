using static Ttt.Calls;

namespace Ttt;

// The searches that teach: verdicts, reviews, defences and puzzles.
public sealed partial class Engine
{
    private static readonly Search<Judgement> s_judge =
        new((e, cell) => Native.ttt_engine_judge(e._handle, e._game.Handle, cell), (e, verdict) => Judgement.Of(e._handle, verdict));

    private static readonly Search<int> s_checkPuzzle =
        new((e, _) => Native.ttt_engine_check_puzzle(e._handle, e._game.Handle), (_, plies) => plies);

    private static readonly Search<GameReview> s_review =
        new((e, preset) => Native.ttt_engine_review(e._handle, e._match.Handle, preset),
            (e, _) => GameReview.Of(e._handle)!, IsTimed: false);

    private static readonly Search<IReadOnlyList<RankedMove>?> s_defences =
        new((e, _) => Native.ttt_engine_defences(e._handle, e._game.Handle),
            (e, count) => [.. Analysis.Of(e._handle).Ranking.Take(count)], MayFindNone: true);

    /// <summary>The last review, as far as it has come; or null.</summary>
    public GameReview? LastReview => Use(() => GameReview.Of(_handle));

    /// <summary>That of the puzzle that was just made or checked; any, if its key is a forced move.</summary>
    public Difficulty PuzzleDifficulty => Use(() => (Difficulty)Check(Native.ttt_engine_info(_handle, 0, Native.TTT_INFO_DIFFICULTY)));

    /// <summary>
    /// Grades a whole game but for its <paramref name="preset"/> first moves, at about <see cref="NodeLimit"/> a move.
    /// It takes no heed of <see cref="TimeLimit"/>. If it is cancelled, <see cref="Resume"/> goes on.
    /// </summary>
    public GameReview Review(GameMatch match, int preset = 0, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        Take(match).Run(s_review, preset, progress, cancellationToken);

    /// <summary>As <see cref="Review"/>, on another thread.</summary>
    public Task<GameReview> ReviewAsync(GameMatch match, int preset = 0, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        Take(match).RunAsync(s_review, preset, progress, cancellationToken);

    /// <summary>
    /// Each move that may hold against the opponent's threat, or null if no threat is found. The list is
    /// final once <see cref="Analysis"/> is done.
    /// </summary>
    public IReadOnlyList<RankedMove>? Defences(Game game, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        Take(game).Run(s_defences, 0, progress, cancellationToken);

    /// <summary>As <see cref="Defences"/>, on another thread.</summary>
    public Task<IReadOnlyList<RankedMove>?> DefencesAsync(Game game, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        Take(game).RunAsync(s_defences, 0, progress, cancellationToken);

    /// <summary>Grades playing a cell, at full strength.</summary>
    public Judgement Judge(Game game, int cell, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        Take(game).Run(s_judge, cell, progress, cancellationToken);

    /// <summary>As <see cref="Judge"/>, on another thread.</summary>
    public Task<Judgement> JudgeAsync(Game game, int cell, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        Take(game).RunAsync(s_judge, cell, progress, cancellationToken);

    /// <summary>
    /// The plies of the shortest forced win, if only one first move achieves it; 0 if that is not so or
    /// not yet proven. <see cref="Analysis"/> has the move. Keep it short with <see cref="DepthLimit"/>.
    /// </summary>
    public int CheckPuzzle(Game game, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        Take(game).Run(s_checkPuzzle, 0, progress, cancellationToken);

    /// <summary>As <see cref="CheckPuzzle"/>, on another thread.</summary>
    public Task<int> CheckPuzzleAsync(Game game, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        Take(game).RunAsync(s_checkPuzzle, 0, progress, cancellationToken);

    /// <summary>
    /// A new game with these settings for which <see cref="CheckPuzzle"/> gives just so many plies, found
    /// by self-play; or null if a limit comes first, and <see cref="Resume"/> goes on.
    /// </summary>
    public Game? MakePuzzle(Game settings, int plies, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        Take(NotNull(settings)).Run(PuzzleMaker(plies), plies, progress, cancellationToken);

    /// <summary>As <see cref="MakePuzzle"/>, on another thread.</summary>
    public Task<Game?> MakePuzzleAsync(Game settings, int plies, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        Take(NotNull(settings)).RunAsync(PuzzleMaker(plies), plies, progress, cancellationToken);

    /// <summary>What playing a cell is worth where the side to move is to win within so many plies.</summary>
    public CheckedAnswer CheckAnswer(Game game, int cell, int plies, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        Take(game).Run(AnswerChecker(plies), cell, progress, cancellationToken);

    /// <summary>As <see cref="CheckAnswer"/>, on another thread.</summary>
    public Task<CheckedAnswer> CheckAnswerAsync(Game game, int cell, int plies, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        Take(game).RunAsync(AnswerChecker(plies), cell, progress, cancellationToken);

    /// <summary>For a record, which reads what the engine has found.</summary>
    internal int Lend(Func<Handle<Engine>, int> call) => Use(() => call(_handle));

    private static Search<CheckedAnswer> AnswerChecker(int plies) =>
        new((e, cell) => Native.ttt_engine_check_answer(e._handle, e._game.Handle, cell, plies),
            (e, verdict) => new((PuzzleVerdict)verdict, Analysis.Of(e._handle).Ranking[0]));

    private static Search<Game?> PuzzleMaker(int plies)
    {
        int found = 0;
        int Make(Engine e) => found = Native.ttt_engine_make_puzzle(e._handle, e._game.Handle, plies);
        // Resuming has no game to put the puzzle in, so the first call is made again to hand it over.
        return new((e, _) => Make(e), (e, result) => result > 0 && (found > 0 || Check(Make(e)) > 0) ? e._game.Copy() : null,
            Action: $"make such a puzzle of {plies} plies in this game");
    }
}
