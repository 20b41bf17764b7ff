using System.Runtime.InteropServices;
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
    private static readonly Search<int> s_choose =
        new((e, _) => Native.ttt_engine_choose(e._handle, e._game.Handle), (_, cell) => cell);

    private static readonly Search<int> s_chooseAction =
        new((e, _) => Native.ttt_engine_choose_action(e._handle, e._opening.Handle), (_, action) => action, Resumable: false);

    private static readonly Search<int> s_chooseInMatch =
        new((e, _) => Native.ttt_engine_choose_in_match(e._handle, e._match.Handle), (_, action) => action);

    private static readonly Search<Analysis> s_analyze =
        new((e, count) => Native.ttt_engine_analyze(e._handle, e._game.Handle, count), (e, _) => Analysis.Of(e._handle));

    private static readonly Search<Outcome> s_solve =
        new((e, _) => Native.ttt_engine_solve(e._handle, e._game.Handle), (_, outcome) => (Outcome)outcome);

    private readonly Handle<Engine> _handle = new(Native.ttt_engine_create(), Native.ttt_engine_destroy);

    /// <summary>An engine at the best level, with a second for each move.</summary>
    public Engine() =>
        Check(Native.ttt_engine_on_progress(_handle, Marshal.GetFunctionPointerForDelegate(s_onProgress), IntPtr.Zero));

    /// <summary>What the last search found.</summary>
    public Analysis Analysis => Use(() => Analysis.Of(_handle));

    /// <summary>A legal move at the engine's level. It is not played.</summary>
    public int Choose(Game game, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        Take(game).Run(s_choose, 0, progress, cancellationToken);

    /// <summary>As <see cref="Choose"/>, on another thread.</summary>
    public Task<int> ChooseAsync(Game game, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        Take(game).RunAsync(s_choose, 0, progress, cancellationToken);

    /// <summary>A legal action for an opening's actor. It is not taken, and the search cannot be resumed.</summary>
    public int ChooseAction(Opening opening, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        Take(opening).Run(s_chooseAction, 0, progress, cancellationToken);

    /// <summary>As <see cref="ChooseAction"/>, on another thread.</summary>
    public Task<int> ChooseActionAsync(Opening opening, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        Take(opening).RunAsync(s_chooseAction, 0, progress, cancellationToken);

    /// <summary>
    /// A legal action for a match's actor, in the opening or after it, within the match's clock. It is not
    /// taken. With a <see cref="Seed"/>, the random choices follow from that and the match alone.
    /// </summary>
    public int ChooseInMatch(GameMatch match, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        Take(match).Run(s_chooseInMatch, 0, progress, cancellationToken);

    /// <summary>As <see cref="ChooseInMatch"/>, on another thread.</summary>
    public Task<int> ChooseInMatchAsync(GameMatch match, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        Take(match).RunAsync(s_chooseInMatch, 0, progress, cancellationToken);

    /// <summary>Ranks up to <paramref name="count"/> of the best moves, at full strength.</summary>
    public Analysis Analyze(Game game, int count = 1, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        Take(game).Run(s_analyze, count, progress, cancellationToken);

    /// <summary>As <see cref="Analyze"/>, on another thread.</summary>
    public Task<Analysis> AnalyzeAsync(Game game, int count = 1, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        Take(game).RunAsync(s_analyze, count, progress, cancellationToken);

    /// <summary>
    /// The proven outcome for the side to move, or unknown if the limits allow no proof. After a
    /// proof, <see cref="Analysis"/> has a move that achieves it.
    /// </summary>
    public Outcome Solve(Game game, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        Take(game).Run(s_solve, 0, progress, cancellationToken);

    /// <summary>As <see cref="Solve"/>, on another thread.</summary>
    public Task<Outcome> SolveAsync(Game game, IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        Take(game).RunAsync(s_solve, 0, progress, cancellationToken);

    /// <summary>Goes on with the last search, cancelled or not, with time and nodes allowed afresh.</summary>
    /// <typeparam name="T">What that search returns, as in <c>Resume&lt;Outcome&gt;()</c> after a solve.</typeparam>
    public T Resume<T>(IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        Run(TakeToResume<T>(), 0, progress, cancellationToken);

    /// <summary>As <see cref="Resume"/>, on another thread.</summary>
    public Task<T> ResumeAsync<T>(IProgress<Analysis>? progress = null,
        CancellationToken cancellationToken = default) =>
        RunAsync(TakeToResume<T>(), 0, progress, cancellationToken);

    /// <summary>
    /// Frees the engine now, rather than when it is collected. A running search ends first, with
    /// <see cref="ObjectDisposedException"/>.
    /// </summary>
    public void Dispose()
    {
        _disposed = true;
        if (Interlocked.Exchange(ref _busy, 1) == 0)
            GiveBack();
    }
}
