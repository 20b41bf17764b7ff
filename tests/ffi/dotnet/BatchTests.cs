namespace Ttt.Tests;

public class BatchTests
{
    [Fact]
    public void ABatchAgreesWithSingleGames()
    {
        var random = new Random(1);
        Game[] games = [new(), new(), new()];
        using var batch = new Batch(games[0], games.Length);
        var outcomes = new Outcome[batch.Count];
        byte[] planes = new byte[batch.Count * batch.Cells * 2], legal = new byte[batch.Count * batch.Cells];
        for (int step = 0; step < 200; step++)
        {
            int[] moves = [.. games.Select(game => game.LegalMoves[random.Next(game.LegalMoves.Count)])];
            batch.Step(moves, outcomes);
            foreach ((int i, Game game) in games.Index())
            {
                game.Move(moves[i]);
                Assert.Equal(game.Ending switch { Ending.Line => Outcome.Win, Ending.Full => Outcome.Draw, _ => Outcome.Unknown }, outcomes[i]);
                if (game.IsFinished)
                    game.Start();
                Assert.Equal(game.History, batch.CopyGame(i).History);
            }
            batch.Observe(planes, legal);
            Assert.Equal(games.SelectMany(game => game.Marks).Select(mark => mark == Mark.None), legal.Select(b => b == 1));
            Assert.Equal(games.SelectMany(game => game.Marks.Select(mark => mark == game.Turn)), planes.Chunk(2).Select(pair => pair[0] == 1));
        }
    }

    [Fact]
    public void ArraysOfAnotherLengthAreRefused()
    {
        using var batch = new Batch(new Game(), 2);
        var outcomes = new Outcome[2];
        Assert.Throws<ArgumentException>("cells", () => batch.Step([4], outcomes));
        Assert.Throws<ArgumentException>("outcomes", () => batch.Step([4, 4], []));
        Assert.Throws<ArgumentException>("planes", () => batch.Observe(new byte[18]));
        Assert.Throws<ArgumentException>("legal", () => batch.Observe(default, new byte[17]));
        Assert.Throws<ArgumentOutOfRangeException>("index", () => batch.CopyGame(-1));
        Assert.Throws<ArgumentOutOfRangeException>("count", () => new Batch(new Game(), -1));
        Refuses(ErrorCode.Limit, () => new Batch(new Game(), int.MaxValue).Dispose());
        Refuses(ErrorCode.OffBoard, () => batch.Step([4, 9], outcomes));
        batch.Step([Batch.Wait, Batch.Resign], outcomes);
        Assert.Equal([Outcome.Unknown, Outcome.Loss], outcomes);
    }
}
