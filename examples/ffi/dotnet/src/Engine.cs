using static Ttt.Calls;

namespace Ttt;

/// <summary>A computer player and analyst, for games of any kinds in turn.</summary>
/// <remarks>
/// A search works on a copy of the game, so the game is free at once. The engine is not: until the
/// search ends, every member but <see cref="Dispose"/> throws <see cref="InvalidOperationException"/>.
/// A search reports its progress about every 10 ms. When cancelled, it throws
/// <see cref="OperationCanceledException"/> and leaves what it had found in <see cref="Analysis"/>.
/// </remarks>
public sealed partial class Engine : IDisposable
{
    private readonly EngineHandle _handle = Created(Native.ttt_engine_create());

    /// <summary>What the last search found.</summary>
    public Analysis Analysis => Use(() => Analysis.Of(_handle));

    /// <summary>A legal move at the engine's level. It is not played.</summary>
    public int Choose(Game game, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        Choosing(game, progress, cancellationToken)();

    /// <summary>As <see cref="Choose"/>, on another thread.</summary>
    public Task<int> ChooseAsync(Game game, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        InBackground(Choosing(game, progress, cancellationToken));

    /// <summary>A legal action for an opening's actor. It is not taken, and the search cannot be resumed.</summary>
    public int ChooseAction(Opening opening, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        ChoosingAction(opening, progress, cancellationToken)();

    /// <summary>As <see cref="ChooseAction"/>, on another thread.</summary>
    public Task<int> ChooseActionAsync(Opening opening, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        InBackground(ChoosingAction(opening, progress, cancellationToken));

    /// <summary>Ranks up to <paramref name="count"/> of the best moves, at full strength.</summary>
    public Analysis Analyze(Game game, int count = 1, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        Analyzing(game, count, progress, cancellationToken)();

    /// <summary>As <see cref="Analyze"/>, on another thread.</summary>
    public Task<Analysis> AnalyzeAsync(Game game, int count = 1, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        InBackground(Analyzing(game, count, progress, cancellationToken));

    /// <summary>
    /// The proven outcome for the side to move, or unknown if the limits allow no proof. After a
    /// proof, <see cref="Analysis"/> has a move that achieves it.
    /// </summary>
    public Outcome Solve(Game game, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        Solving(game, progress, cancellationToken)();

    /// <summary>As <see cref="Solve"/>, on another thread.</summary>
    public Task<Outcome> SolveAsync(Game game, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        InBackground(Solving(game, progress, cancellationToken));

    /// <summary>Grades playing a cell, at full strength.</summary>
    public Judgement Judge(Game game, int cell, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        Judging(game, cell, progress, cancellationToken)();

    /// <summary>As <see cref="Judge"/>, on another thread.</summary>
    public Task<Judgement> JudgeAsync(Game game, int cell, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        InBackground(Judging(game, cell, progress, cancellationToken));

    /// <summary>
    /// The plies of the shortest forced win, if only one first move achieves it; 0 if that is not so or
    /// not yet proven. <see cref="Analysis"/> has the move. Keep it short with <see cref="DepthLimit"/>.
    /// </summary>
    public int CheckPuzzle(Game game, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        Puzzling(game, progress, cancellationToken)();

    /// <summary>As <see cref="CheckPuzzle"/>, on another thread.</summary>
    public Task<int> CheckPuzzleAsync(Game game, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        InBackground(Puzzling(game, progress, cancellationToken));

    /// <summary>
    /// A new game with these settings for which <see cref="CheckPuzzle"/> gives just so many plies, found
    /// by self-play; or null if a limit comes first. The search cannot be resumed.
    /// </summary>
    public Game? MakePuzzle(Game settings, int plies, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        MakingPuzzle(settings, plies, progress, cancellationToken)();

    /// <summary>As <see cref="MakePuzzle"/>, on another thread.</summary>
    public Task<Game?> MakePuzzleAsync(Game settings, int plies, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        InBackground(MakingPuzzle(settings, plies, progress, cancellationToken));

    /// <summary>Goes on with the last search, cancelled or not, with time and nodes allowed afresh.</summary>
    /// <typeparam name="T">What that search returns, as in <c>Resume&lt;Outcome&gt;()</c> after a solve.</typeparam>
    public T Resume<T>(IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        Resuming<T>(progress, cancellationToken)();

    /// <summary>As <see cref="Resume"/>, on another thread.</summary>
    public Task<T> ResumeAsync<T>(IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        InBackground(Resuming<T>(progress, cancellationToken));

    /// <summary>
    /// Frees the engine now, rather than when it is collected. A running search ends first, with
    /// <see cref="ObjectDisposedException"/>.
    /// </summary>
    public void Dispose()
    {
        _disposed = true;
        _handle.Dispose();
        _position.Dispose();
    }

    private Func<int> Choosing(Game game, IProgress<Analysis>? progress, CancellationToken token) =>
        Begin(game, at => Native.ttt_engine_choose(_handle, at), cell => cell, progress, token);

    private Func<int> ChoosingAction(Opening opening, IProgress<Analysis>? progress, CancellationToken token)
    {
        Opening copy = NotNull(opening).Copy();
        int Search(GameHandle _)
        {
            using (copy)
                return Native.ttt_engine_choose_action(_handle, copy.Handle);
        }
        return Begin(_position, Search, action => action, progress, token, resumable: false);
    }

    private Func<Analysis> Analyzing(Game game, int count, IProgress<Analysis>? progress, CancellationToken token) =>
        Begin(game, at => Native.ttt_engine_analyze(_handle, at, count), _ => Analysis.Of(_handle), progress, token);

    private Func<Outcome> Solving(Game game, IProgress<Analysis>? progress, CancellationToken token) =>
        Begin(game, at => Native.ttt_engine_solve(_handle, at), outcome => (Outcome)outcome, progress, token);

    private Func<Judgement> Judging(Game game, int cell, IProgress<Analysis>? progress, CancellationToken token) =>
        Begin(game, at => Native.ttt_engine_judge(_handle, at, cell), verdict => Judgement.Of(_handle, verdict),
            progress, token);

    private Func<int> Puzzling(Game game, IProgress<Analysis>? progress, CancellationToken token) =>
        Begin(game, at => Native.ttt_engine_check_puzzle(_handle, at), plies => plies, progress, token);

    private Func<Game?> MakingPuzzle(Game settings, int plies, IProgress<Analysis>? progress, CancellationToken token) =>
        Begin(NotNull(settings), at => Native.ttt_engine_make_puzzle(_handle, at, plies),
            found => found > 0 ? _position.Copy() : null, progress, token, resumable: false);

    private Func<T> Resuming<T>(IProgress<Analysis>? progress, CancellationToken token) =>
        _lastResult is Func<int, T> result
            ? Begin(_position, _ => Native.ttt_engine_resume(_handle), result, progress, token)
            : throw new InvalidOperationException($"There is no search to resume that returns {typeof(T).Name}.");
}
