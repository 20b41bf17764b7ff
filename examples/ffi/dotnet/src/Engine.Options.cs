using System.Runtime.CompilerServices;
using static Ttt.Calls;

namespace Ttt;

// A search ends at the first limit that it meets, and null lifts a limit.
public sealed partial class Engine
{
    /// <summary>The strength of <see cref="Choose"/>; by default the best.</summary>
    public Level Level
    {
        get => (Level)Get(Native.TTT_OPT_LEVEL);
        set => Set(Native.TTT_OPT_LEVEL, (long)value);
    }

    /// <summary>
    /// Restarts the random stream; by default each engine's differs. With one seed, one thread and no
    /// time limit, the same calls give the same moves on every platform.
    /// </summary>
    public long Seed
    {
        get => Get(Native.TTT_OPT_SEED);
        set => Set(Native.TTT_OPT_SEED, value);
    }

    /// <summary>The time for one search, or null for no limit; by default a second.</summary>
    public TimeSpan? TimeLimit
    {
        get => GetTime(Native.TTT_OPT_TIME_MS);
        set => SetTime(Native.TTT_OPT_TIME_MS, value);
    }

    /// <summary>The time on the game clock, set before each move; by default there is none.</summary>
    public TimeSpan? TimeLeft
    {
        get => GetTime(Native.TTT_OPT_TIME_LEFT_MS);
        set => SetTime(Native.TTT_OPT_TIME_LEFT_MS, value);
    }

    /// <summary>What the game clock gains after each move; by default nothing.</summary>
    public TimeSpan Increment
    {
        get => TimeSpan.FromMilliseconds(Get(Native.TTT_OPT_INCREMENT_MS));
        set => SetTime(Native.TTT_OPT_INCREMENT_MS, value);
    }

    /// <summary>The positions for one search, over all threads; by default no limit.</summary>
    public int? NodeLimit
    {
        get => GetLimit(Native.TTT_OPT_NODES);
        set => Set(Native.TTT_OPT_NODES, value ?? Native.TTT_UNLIMITED);
    }

    /// <summary>The plies to look ahead, from 1; by default no limit.</summary>
    public int? DepthLimit
    {
        get => GetLimit(Native.TTT_OPT_DEPTH);
        set => Set(Native.TTT_OPT_DEPTH, value ?? Native.TTT_UNLIMITED);
    }

    /// <summary>The most threads that a search uses, 1 to 64; by default 1.</summary>
    public int Threads
    {
        get => (int)Get(Native.TTT_OPT_THREADS);
        set => Set(Native.TTT_OPT_THREADS, value);
    }

    /// <summary>The bytes taken at the first search, from 1 MiB; by default 16 MiB.</summary>
    public long Memory
    {
        get => Get(Native.TTT_OPT_MEMORY);
        set => Set(Native.TTT_OPT_MEMORY, value);
    }

    /// <summary>Whether searches other than <see cref="Choose"/> go on until a proof's plies are exact.</summary>
    public bool Shortest
    {
        get => Get(Native.TTT_OPT_SHORTEST) != 0;
        set => Set(Native.TTT_OPT_SHORTEST, value ? 1 : 0);
    }

    /// <summary>The kind of win that <see cref="Solve"/> looks for; by default any.</summary>
    public Proof Proof
    {
        get => (Proof)Get(Native.TTT_OPT_PROOF);
        set => Set(Native.TTT_OPT_PROOF, (long)value);
    }

    /// <summary>Whether to use an opening book; by default, yes.</summary>
    public bool Book
    {
        get => Get(Native.TTT_OPT_BOOK) != 0;
        set => Set(Native.TTT_OPT_BOOK, value ? 1 : 0);
    }

    /// <summary>A verdict blames nobody for a forced result more plies off than this; by default no limit.</summary>
    public int? Horizon
    {
        get => GetLimit(Native.TTT_OPT_HORIZON);
        set => Set(Native.TTT_OPT_HORIZON, value ?? Native.TTT_UNLIMITED);
    }

    /// <summary>Whether <see cref="Analyze"/> ranks only one of the moves that mirror each other.</summary>
    public bool Fold
    {
        get => Get(Native.TTT_OPT_FOLD) != 0;
        set => Set(Native.TTT_OPT_FOLD, value ? 1 : 0);
    }

    /// <summary>That of the puzzles to make; by default any.</summary>
    public Difficulty Difficulty
    {
        get => (Difficulty)Get(Native.TTT_OPT_DIFFICULTY);
        set => Set(Native.TTT_OPT_DIFFICULTY, (long)value);
    }

    /// <summary>The <see cref="Horizon"/> that suits a pupil who plays against a level.</summary>
    public static int? HorizonFor(Level level) =>
        Check(Native.ttt_level_horizon((int)level), "find that level") is not Native.TTT_UNLIMITED and var plies ? plies : null;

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

    private long Get(int option) => Use(() => Check(Native.ttt_engine_get(_handle, option)));

    private int? GetLimit(int option) =>
        Get(option) is not Native.TTT_UNLIMITED and var limit ? (int)limit : null;

    private TimeSpan? GetTime(int option) => Milliseconds.ToLimit(Get(option));

    private void Set(int option, long value, [CallerMemberName] string name = "") =>
        Use(() => Check(Native.ttt_engine_set(_handle, option, value), $"set {name} to that"));

    private void SetTime(int option, TimeSpan? time, [CallerMemberName] string name = "") =>
        Set(option, Milliseconds.From(time), name);
}
