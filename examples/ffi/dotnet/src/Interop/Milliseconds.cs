namespace Ttt;

/// <summary>Times as the library counts them.</summary>
internal static class Milliseconds
{
    /// <summary>Null is no limit. A time that is negative or does not fit becomes one that the library refuses.</summary>
    public static int From(TimeSpan? time) => time?.TotalMilliseconds switch
    {
        null => Native.TTT_UNLIMITED,
        >= 0 and < Native.TTT_UNLIMITED and double ms => (int)ms,
        _ => -1,
    };

    public static TimeSpan? ToLimit(long ms) => ms == Native.TTT_UNLIMITED ? null : TimeSpan.FromMilliseconds(ms);

    /// <summary>The whole milliseconds that have passed. The rest is carried over, so frames add up.</summary>
    public static int Passed(TimeSpan elapsed, ref long carriedTicks)
    {
        if (elapsed < TimeSpan.Zero)
            throw new ArgumentOutOfRangeException(nameof(elapsed), elapsed, "Time cannot pass backwards.");
        if (elapsed.TotalMilliseconds >= int.MaxValue - 1) // longer than any clock
            return int.MaxValue;
        return (int)Math.DivRem(elapsed.Ticks + carriedTicks, TimeSpan.TicksPerMillisecond, out carriedTicks);
    }
}
