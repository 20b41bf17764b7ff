using System.Drawing;

namespace Ttt.Tests;

public class BoardPlayersInkTests
{
    [Fact]
    public void ABoardHoldsAnyMarks()
    {
        using var board = new Board(8, 100) { [799] = Mark.O };
        Assert.Equal((8, 100, Mark.O), (board.Width, board.Height, board[799]));
        Refuses(ErrorCode.OffBoard, () => board[800] = Mark.X);
        Refuses(ErrorCode.Limit, () => board.Resize(2000, 2000));
        board.Clear();
        Assert.Equal(Mark.None, board[799]);
    }

    [Fact]
    public void PlayersTakeTurnsToOpen()
    {
        using var players = new Players();
        Assert.Equal((0, 1, null), (players.Add("Änn", Mark.X), players.Add(null), players.Current));
        Assert.Equal((0, 1, 1, 1), (players.Start(), players.Advance(), players.Current, players.Start()));
        Assert.Equal(("Änn", "anonymous", null), (players.NameOf(0), players.NameOf(1), players.Find(Mark.O)));
        players.SetName(1, "Bob");
        players.SetMark(1, Mark.O);
        Assert.Equal(("Bob", Mark.O, 1, 2), (players.NameOf(1), players.MarkOf(1), players.Find(Mark.O), players.Count));
        Assert.Equal([0, 1], Enumerable.Range(0, 20).Select(seed => players.StartRandom((ulong)seed)).Distinct().Order());
    }

    [Fact]
    public void InkIsReadAsAMark()
    {
        static IEnumerable<Point> Stroke(Func<int, Point> at) => Enumerable.Range(0, 21).Select(at);
        Assert.Equal(Mark.X, Ink.Recognize([Stroke(i => new(5 * i, 5 * i)), Stroke(i => new(100 - 5 * i, 5 * i))], cellSize: 120));
        Assert.Equal(Mark.O, Ink.Recognize([Stroke(i => new((int)(50 * double.CosPi(i / 10.0)), (int)(50 * double.SinPi(i / 10.0))))]));
        Assert.Equal(Mark.None, Ink.Recognize([Stroke(i => new(5 * i, 0))]));
        Assert.Equal(Mark.None, Ink.Recognize([]));
    }
}
