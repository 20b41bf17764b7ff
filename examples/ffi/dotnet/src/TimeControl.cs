using static Ttt.Calls;

namespace Ttt;

/// <summary>The settings of a match's clock. The default is no clock.</summary>
/// <param name="Game">What each side has in all, or null for no limit.</param>
/// <param name="Increment">What it gains after each turn. This needs a limit on the game.</param>
/// <param name="Move">What it may spend on one turn, or null for no limit.</param>
public readonly record struct TimeControl(TimeSpan? Game = null, TimeSpan Increment = default, TimeSpan? Move = null)
{
    internal int GameMs => Milliseconds.From(Game);

    internal int IncrementMs => Milliseconds.From(Increment);

    internal int MoveMs => Milliseconds.From(Move);

    /// <summary>Reads "15" (minutes), "10+5" (and seconds of increment), "30/move" (seconds) or "none".</summary>
    public static TimeControl Parse(string name)
    {
        int Read(int key) => Check(Native.ttt_match_parse_clock(CString(name), key), $"read \"{name}\" as a clock");
        return Of(Read(Native.TTT_MATCH_GAME_MS), Read(Native.TTT_MATCH_INCREMENT_MS), Read(Native.TTT_MATCH_MOVE_MS));
    }

    /// <summary>The name that <see cref="Parse"/> reads; or the three times, if no match takes them.</summary>
    public override string ToString()
    {
        TimeControl clock = this;
        int Write(Span<byte> text) => Native.ttt_match_clock_name(clock.GameMs, clock.IncrementMs, clock.MoveMs, text);
        return Write(default) < 0 ? (Game, Increment, Move).ToString() : ReadText(Write);
    }

    internal static TimeControl Of(int gameMs, int incrementMs, int moveMs) =>
        new(Milliseconds.ToLimit(gameMs), TimeSpan.FromMilliseconds(incrementMs), Milliseconds.ToLimit(moveMs));
}
