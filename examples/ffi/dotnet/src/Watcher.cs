using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Ttt;

/// <summary>The engine's callback for the length of one search.</summary>
internal sealed class Watcher
{
    private static readonly Native.Callback s_callback = OnProgress;

    private readonly Action _onProgress;
    private ExceptionDispatchInfo? _thrown;

    private Watcher(Action onProgress) => _onProgress = onProgress;

    /// <summary>Runs a search, which ends early if <paramref name="onProgress"/> throws.</summary>
    public static int Run(EngineHandle engine, Func<int> search, Action onProgress)
    {
        var watcher = new Watcher(onProgress);
        var root = GCHandle.Alloc(watcher);
        try
        {
            // Every search sets this anew, so the engine never calls with a handle that was freed.
            Calls.Check(Native.ttt_engine_on_progress(engine, s_callback, GCHandle.ToIntPtr(root)));
            int result = search();
            watcher._thrown?.Throw();
            return result;
        }
        finally
        {
            root.Free();
        }
    }

    [AOT.MonoPInvokeCallback(typeof(Native.Callback))]
    private static int OnProgress(IntPtr data)
    {
        var watcher = (Watcher)GCHandle.FromIntPtr(data).Target;
        try
        {
            if (watcher._thrown is null)
                watcher._onProgress();
        }
        catch (Exception exception) // none may unwind through C
        {
            watcher._thrown = ExceptionDispatchInfo.Capture(exception);
        }
        return watcher._thrown is null ? 0 : 1;
    }
}
