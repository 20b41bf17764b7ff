using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using static Ttt.Calls;

namespace Ttt;

// The native engine has one user at a time. Every call takes it first, and gives it back after.
// A search takes it and copies the position on the caller's thread, and then runs on any.
public sealed partial class Engine
{
    private static readonly ProgressCallback s_onProgress = OnProgress;

    // The callback runs on the thread that called the search.
    [ThreadStatic]
    private static Engine? t_searching;

    private readonly Game _game = new();
    private readonly Opening _opening = new();
    private readonly GameMatch _match = new();
    private IProgress<Analysis>? _progress;
    private CancellationToken _token;
    private ExceptionDispatchInfo? _thrown;
    private object? _resumable;
    private int _busy;
    private volatile bool _disposed;

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    private delegate int ProgressCallback(IntPtr data);

    /// <summary>A kind of search: the call, given a number; and what to make of its answer.</summary>
    private sealed record Search<T>(Func<Engine, int, int> Call, Func<Engine, int, T> Result,
        bool Resumable = true, bool IsTimed = true, bool MayFindNone = false, string Action = "search");

    [AOT.MonoPInvokeCallback(typeof(ProgressCallback))]
    private static int OnProgress(IntPtr data)
    {
        Engine engine = t_searching!;
        try
        {
            if (engine._thrown is null)
            {
                engine._token.ThrowIfCancellationRequested();
                engine.ThrowIfDisposed();
                engine._progress?.Report(Analysis.Of(engine._handle));
            }
        }
        catch (Exception exception) // none may unwind through C
        {
            engine._thrown = ExceptionDispatchInfo.Capture(exception);
        }
        return engine._thrown is null ? 0 : 1;
    }

    private Engine Take(Game game) => Take(NotNull(game), (e, from) => Native.ttt_game_copy(e._game.Handle, from.Handle));

    private Engine Take(Opening opening) =>
        Take(NotNull(opening), (e, from) => Native.ttt_opening_copy(e._opening.Handle, from.Handle));

    private Engine Take(GameMatch match) =>
        Take(NotNull(match), (e, from) => Native.ttt_match_copy(e._match.Handle, from.Handle));

    private Engine Take<T>(T position, Func<Engine, T, int> copy)
    {
        Take();
        try
        {
            Check(copy(this, position), "copy the position");
            return this;
        }
        catch
        {
            GiveBack();
            throw;
        }
    }

    /// <summary>Takes the engine, and returns the search that goes on with the last one.</summary>
    private Search<T> TakeToResume<T>()
    {
        Take();
        if (_resumable is Search<T> last)
            return last with { Call = (e, _) => Native.ttt_engine_resume(e._handle) };
        GiveBack();
        throw new InvalidOperationException($"There is no search to resume that returns {typeof(T).Name}.");
    }

    /// <summary>Searches with an engine that was taken, and gives it back.</summary>
    private T Run<T>(Search<T> search, int number, IProgress<Analysis>? progress, CancellationToken token)
    {
        Engine? outer = t_searching; // a report of progress may search with another engine
        long timeLimit = Native.ttt_engine_get(_handle, Native.TTT_OPT_TIME_MS);
        try
        {
            if (!search.IsTimed)
                Native.ttt_engine_set(_handle, Native.TTT_OPT_TIME_MS, Native.TTT_UNLIMITED);
            token.ThrowIfCancellationRequested();
            (t_searching, _progress, _token) = (this, progress, token);
            int answer = search.Call(this, number);
            bool isNone = search.MayFindNone && answer == (int)ErrorCode.State;
            if (!isNone)
                Check(answer, search.Action);
            _resumable = search.Resumable && !isNone ? search : null;
            _thrown?.Throw();
            return isNone ? default! : search.Result(this, answer);
        }
        finally
        {
            (t_searching, _progress, _token, _thrown) = (outer, null, default, null);
            if (!search.IsTimed)
                Native.ttt_engine_set(_handle, Native.TTT_OPT_TIME_MS, timeLimit);
            GiveBack();
        }
    }

    // Task.Run is not given the token, or it might never run the search that gives the engine back.
    // It is the await that marks the task as cancelled.
    private async Task<T> RunAsync<T>(Search<T> search, int number, IProgress<Analysis>? progress, CancellationToken token) =>
        await Task.Run(() => Run(search, number, progress, token), CancellationToken.None).ConfigureAwait(false);

    private T Use<T>(Func<T> call)
    {
        Take();
        try
        {
            return call();
        }
        finally
        {
            GiveBack();
        }
    }

    private void Take()
    {
        ThrowIfDisposed();
        if (Interlocked.Exchange(ref _busy, 1) != 0)
            throw new InvalidOperationException("The engine is in use. Await its search first.");
    }

    // Whoever holds the engine when it is disposed of frees it, and never gives it back. If Dispose
    // comes just after this test, the finaliser does.
    private void GiveBack()
    {
        if (!_disposed)
        {
            Volatile.Write(ref _busy, 0);
            return;
        }
        _handle.Dispose();
        _game.Dispose();
        _opening.Dispose();
        _match.Dispose();
    }

    private void ThrowIfDisposed()
    {
        if (_disposed)
            throw new ObjectDisposedException(nameof(Engine));
    }
}
