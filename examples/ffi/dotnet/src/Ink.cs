using System.Drawing;
using static Ttt.Calls;

namespace Ttt;

/// <summary>Handwritten marks.</summary>
public static class Ink
{
    /// <summary>Reads pen strokes as X, O or, for anything else, none.</summary>
    /// <param name="strokes">The points of each stroke.</param>
    /// <param name="cellSize">A cell's side in the points' units, by which a stray dot is refused; 0 means any scale.</param>
    public static Mark Recognize(IEnumerable<IEnumerable<Point>> strokes, int cellSize = 0)
    {
        Point[][] all = [.. NotNull(strokes).Select(stroke => NotNull(stroke, nameof(strokes)).ToArray())];
        int[] xy = [.. all.SelectMany(stroke => stroke).SelectMany(point => new[] { point.X, point.Y })];
        int[] counts = [.. all.Select(stroke => stroke.Length)];
        return (Mark)Check(Native.ttt_ink_recognize(xy, (nuint)xy.Length / 2, counts, (nuint)counts.Length, cellSize),
            "read these strokes");
    }
}
