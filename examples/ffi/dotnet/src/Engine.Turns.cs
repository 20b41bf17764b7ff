using static Ttt.Calls;

namespace Ttt;

// The native engine has one user at a time. Every call takes it first, and gives it back after.
public sealed partial class Engine
{
    private readonly Game _position = new();
    private Delegate? _lastResult;
    private int _busy;
    private volatile bool _disposed;

    /// <summary>
    /// Takes the engine and copies the position on the caller's thread. Returns the rest of the
    /// search, which must be run, on any thread, to give the engine back.
    /// </summary>
    private Func<T> Begin<T>(Game game, Func<GameHandle, int> search, Func<int, T> result,
        IProgress<Analysis>? progress, CancellationToken token, bool resumable = true)
    {
        Take();
        try
        {
            _position.CopyFrom(game);
        }
        catch
        {
            GiveBack();
            throw;
        }

        int Search()
        {
            int answer = Check(search(_position.Handle), "search");
            _lastResult = resumable ? result : null;
            return answer;
        }

        void OnProgress()
        {
            token.ThrowIfCancellationRequested();
            ThrowIfDisposed();
            progress?.Report(Analysis.Of(_handle));
        }

        return () => ThenGiveBack(() =>
        {
            token.ThrowIfCancellationRequested();
            return result(Watcher.Run(_handle, Search, OnProgress));
        });
    }

    // Task.Run is not given the token, or it might never run the search that gives the engine back.
    // It is the await that marks the task as cancelled.
    private static async Task<T> InBackground<T>(Func<T> search) =>
        await Task.Run(search).ConfigureAwait(false);

    private T Use<T>(Func<T> call)
    {
        Take();
        return ThenGiveBack(call);
    }

    private T ThenGiveBack<T>(Func<T> call)
    {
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

    private void GiveBack() => Volatile.Write(ref _busy, 0);

    private void ThrowIfDisposed()
    {
        if (_disposed)
            throw new ObjectDisposedException(nameof(Engine));
    }
}
