using System.Runtime.CompilerServices;
using static Ttt.Calls;

namespace Ttt;

// A search ends at the first limit that it meets, and null lifts a limit.
public sealed partial class Engine
{
    /// <summary>The strength of <see cref="Choose"/>; by default the best.</summary>
    public Level Level
    {
        get => (Level)Get(Option.Level);
        set => Set(Option.Level, (long)value);
    }

    /// <summary>
    /// Restarts the random stream; by default each engine's differs. With one seed, one thread and no
    /// time limit, the same calls give the same moves on every platform.
    /// </summary>
    public long Seed
    {
        get => Get(Option.Seed);
        set => Set(Option.Seed, value);
    }

    /// <summary>The time for one search, or null for no limit; by default a second.</summary>
    public TimeSpan? TimeLimit
    {
        get => GetTime(Option.TimeMs);
        set => SetTime(Option.TimeMs, value);
    }

    /// <summary>The time on the game clock, set before each move; by default there is none.</summary>
    public TimeSpan? TimeLeft
    {
        get => GetTime(Option.TimeLeftMs);
        set => SetTime(Option.TimeLeftMs, value);
    }

    /// <summary>What the game clock gains after each move; by default nothing.</summary>
    public TimeSpan Increment
    {
        get => TimeSpan.FromMilliseconds(Get(Option.IncrementMs));
        set => SetTime(Option.IncrementMs, value);
    }

    /// <summary>The positions for one search, over all threads; by default no limit.</summary>
    public int? NodeLimit
    {
        get => GetLimit(Option.Nodes);
        set => Set(Option.Nodes, value ?? Native.Unlimited);
    }

    /// <summary>The plies to look ahead, from 1; by default no limit.</summary>
    public int? DepthLimit
    {
        get => GetLimit(Option.Depth);
        set => Set(Option.Depth, value ?? Native.Unlimited);
    }

    /// <summary>The most threads that a search uses, 1 to 64; by default 1.</summary>
    public int Threads
    {
        get => (int)Get(Option.Threads);
        set => Set(Option.Threads, value);
    }

    /// <summary>The bytes taken at the first search, from 1 MiB; by default 16 MiB.</summary>
    public long Memory
    {
        get => Get(Option.Memory);
        set => Set(Option.Memory, value);
    }

    /// <summary>Whether searches other than <see cref="Choose"/> go on until a proof's plies are exact.</summary>
    public bool Shortest
    {
        get => Get(Option.Shortest) != 0;
        set => Set(Option.Shortest, value ? 1 : 0);
    }

    /// <summary>The kind of win that <see cref="Solve"/> looks for; by default any.</summary>
    public Proof Proof
    {
        get => (Proof)Get(Option.Proof);
        set => Set(Option.Proof, (long)value);
    }

    /// <summary>Whether to use an opening book; by default, yes.</summary>
    public bool Book
    {
        get => Get(Option.Book) != 0;
        set => Set(Option.Book, value ? 1 : 0);
    }

    /// <summary>
    /// Limits <see cref="Choose"/> and <see cref="Analyze"/> to the legal ones of these first moves, until
    /// null lifts the limit.
    /// </summary>
    public void Restrict(IEnumerable<int>? cells)
    {
        int[]? all = cells?.ToArray();
        if (all is [])
            throw new ArgumentException("Name at least one move, or pass null to allow all.", nameof(cells));
        Use(() => Check(Native.ttt_engine_restrict(_handle, all, (nuint)(all?.Length ?? 0)),
            "restrict the search to those cells"));
    }

    private long Get(Option option) => Use(() => Check(Native.ttt_engine_get(_handle, option)));

    private int? GetLimit(Option option) =>
        Get(option) is not Native.Unlimited and var limit ? (int)limit : null;

    private TimeSpan? GetTime(Option option) =>
        GetLimit(option) is int ms ? TimeSpan.FromMilliseconds(ms) : null;

    private void Set(Option option, long value, [CallerMemberName] string name = "") =>
        Use(() => Check(Native.ttt_engine_set(_handle, option, value), $"set {name} to that"));

    private void SetTime(Option option, TimeSpan? time, [CallerMemberName] string name = "") =>
        Set(option, time is null ? Native.Unlimited : (long)Math.Floor(time.Value.TotalMilliseconds), name);
}
