using static Ttt.Calls;

namespace Ttt;

/// <summary>Many games in step, for reinforcement learning. Its calls fill the caller's arrays.</summary>
public sealed class Batch : IDisposable
{
    /// <summary>In place of a move: the game stays as it is.</summary>
    public const int Wait = Native.TTT_BATCH_WAIT;

    /// <summary>In place of a move: the side to move loses.</summary>
    public const int Resign = Native.TTT_BATCH_RESIGN;

    private readonly Handle<Batch> _handle = new(Native.ttt_batch_create(), Native.ttt_batch_destroy);
    private readonly byte[] _outcomes;

    /// <summary>Copies of a game in play. Each starts again from there when it ends.</summary>
    public Batch(Game game, int count)
    {
        if (count < 1)
            throw new ArgumentOutOfRangeException(nameof(count), count, "A batch has at least one game.");
        Check(Native.ttt_batch_start(_handle, NotNull(game).Handle, (nuint)count), $"make a batch of {count} games");
        (Cells, _outcomes) = (game.Width * game.Height, new byte[count]);
    }

    /// <summary>The number of games.</summary>
    public int Count => _outcomes.Length;

    /// <summary>The number of cells in each.</summary>
    public int Cells { get; }

    /// <summary>Plays one move in each game, or none at all if one is illegal.</summary>
    /// <param name="cells">A move for each game.</param>
    /// <param name="outcomes">Gets each mover's result, which is unknown while play goes on.</param>
    public void Step(ReadOnlySpan<int> cells, Span<Outcome> outcomes)
    {
        Require(cells.Length, Count, nameof(cells));
        Require(outcomes.Length, Count, nameof(outcomes));
        Check(Native.ttt_batch_step(_handle, cells, _outcomes, (nuint)Count), "play these moves");
        for (int i = 0; i < outcomes.Length; i++)
            outcomes[i] = (Outcome)_outcomes[i];
    }

    /// <summary>Writes 1 or 0 to each byte. Pass <c>default</c> for an array that is not wanted.</summary>
    /// <param name="planes">Count x cells x 2: the stones of the side to move, then the other's.</param>
    /// <param name="legal">Count x cells: the legal ones, of which there are none when the mover must pass.</param>
    public void Observe(Span<byte> planes, Span<byte> legal = default)
    {
        if (!planes.IsEmpty)
            Require(planes.Length, 2L * Count * Cells, nameof(planes));
        if (!legal.IsEmpty)
            Require(legal.Length, (long)Count * Cells, nameof(legal));
        Check(Native.ttt_batch_observe(_handle, planes, legal, (nuint)Count), "observe the games");
    }

    /// <summary>Under vanishing, writes count x cells bytes: each game's <see cref="Game.Ages"/>.</summary>
    public void ObserveAges(Span<byte> ages)
    {
        Require(ages.Length, (long)Count * Cells, nameof(ages));
        Check(Native.ttt_batch_observe_ages(_handle, ages, (nuint)Count), "observe the marks' ages");
    }

    /// <summary>A new copy of one of the games, from 0, for an engine to answer.</summary>
    public Game CopyGame(int index) => index >= 0 && index < Count
        ? Game.CopiedBy((batch, to) => Native.ttt_batch_copy_game(batch, (nuint)index, to), _handle)
        : throw new ArgumentOutOfRangeException(nameof(index), index, $"The batch has {Count} games.");

    /// <summary>Frees the games now, rather than when the batch is collected.</summary>
    public void Dispose() => _handle.Dispose();

    private static void Require(int length, long needed, string name)
    {
        if (length != needed)
            throw new ArgumentException($"It must have {needed} elements, but has {length}.", name);
    }
}
