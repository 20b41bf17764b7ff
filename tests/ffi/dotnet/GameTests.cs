namespace Ttt.Tests;

public class GameTests
{
    [Fact]
    public void StartsAsTicTacToe()
    {
        using var game = new Game();
        Assert.Equal((3, 3, 3, Rules.Freestyle), (game.Width, game.Height, game.K, game.Rules));
        Assert.Equal((Mark.X, Mark.None, Ending.None), (game.Turn, game.Winner, game.Ending));
        Assert.Equal(Enumerable.Range(0, 9), game.LegalMoves);
        Assert.Empty(game.History);
        Assert.Empty(game.WinningLines);
        Assert.Null(game.LastMove);
    }

    [Fact]
    public void HasTheKnownNumberOfGames()
    {
        using var game = new Game();
        int Count(int cell)
        {
            game.Move(cell);
            int games = game.IsFinished ? 1 : game.LegalMoves.Sum(Count);
            game.Undo();
            return games;
        }
        Assert.Equal(255_168, game.LegalMoves.Sum(Count));
    }

    [Fact]
    public void GivesEveryWinningLine()
    {
        using Game game = Played(new(), "b3 b2 c3 c2 a2 b1 a1 c1 a3");
        Assert.Equal((true, Mark.X, Ending.Line), (game.IsFinished, game.Winner, game.Ending));
        Assert.Equal(["a3 b3 c3", "a3 a2 a1"], game.WinningLines.Select(line => Names(game, line)));
        Assert.Equal(0, game.LastMove);
        Assert.Equal("X X X\nX O O\nX O O", game.ToString());
        Assert.Equal((0b001001111, 0b110110000), (game.Bits(Mark.X), game.Bits(Mark.O)));
    }

    [Fact]
    public void ARefusedMoveIsNamedAndChangesNothing()
    {
        using Game game = Played(new(), "b2");
        Assert.StartsWith("Cannot play b2: ", Refuses(ErrorCode.Occupied, () => game.Move(4)));
        Assert.Contains("cell 9", Refuses(ErrorCode.OffBoard, () => game.Move(9)));
        Assert.Contains("cell -1", Refuses(ErrorCode.OffBoard, () => game.Move(-1)));
        Assert.Contains("pass", Refuses(ErrorCode.Unsupported, () => game.Move(Game.Pass)));
        Assert.Contains("\"2b\"", Refuses(ErrorCode.Syntax, () => game.Move("2b")));
        Assert.Throws<ArgumentException>("name", () => game.Move("a1\0b1"));
        Assert.Throws<ArgumentNullException>("name", () => game.Move(null!));
        Assert.Equal([4], game.History);
    }

    [Fact]
    public void RenjuHasFoulsAndPasses()
    {
        using Game game = Played(new(15, Rules.Renju), "f8 a1 g8 a3 h9 a5 h10 pass");
        Assert.Equal(ErrorCode.DoubleThree, game.MoveError(game.ParseCell("h8")));
        Assert.False(game.IsLegal(game.Cell(7, 7)));
        Assert.True(game.IsLegal(0));
        Assert.Equal(Game.Pass, game.LastMove);
    }

    [Fact]
    public void GravityStacksStones()
    {
        using var game = new Game(7, 6, 4, Rules.Gravity);
        Refuses(ErrorCode.Floating, () => game.Move("d2"));
        for (int i = 0; i < 6; i++)
            game.Move(game.DropCell(3));
        Assert.Equal("d1 d2 d3 d4 d5 d6", Names(game, game.History));
        Refuses(ErrorCode.Occupied, () => game.DropCell(3));
    }

    [Fact]
    public void GravityMeansFourInARow() =>
        Assert.Equal((4, 4, 5, 3), (new Game(7, 6, Rules.Gravity).K, new Game(8, Rules.Gravity).K, new Game(8).K, new Game(3).K));

    [Fact]
    public void LegalMovesGoIntoTheCallersArray()
    {
        using Game game = Played(new(), "a3 b3");
        var cells = new int[9];
        Assert.Equal(game.LegalMoves, cells[..game.ListLegalMoves(cells)]);
        Refuses(ErrorCode.Buffer, () => game.ListLegalMoves(new int[2]));
        Assert.Throws<ArgumentException>("cells", () => game.ListLegalMoves([]));
    }

    [Fact]
    public void AHistoryMayBeLongerThanAnyBoard()
    {
        using var game = new Game(Game.MaxSide, Rules.Renju);
        for (int cell = 0; cell < Game.MaxCells; cell++)
        {
            if ((cell % Game.MaxSide + 2 * (cell / Game.MaxSide)) % 5 != 0) // a gap in every line of five
            {
                game.Move(Game.Pass);
                game.Move(cell);
            }
        }
        Assert.InRange(game.History.Count, Game.MaxCells + 1, 2 * Game.MaxCells);
    }

    [Fact]
    public void ThreatsAreListedForEitherSide()
    {
        using Game game = Played(new(15), "h8 a1 i8 a3 j8");
        Assert.Equal(Threat.OpenFour, game.Threats(Mark.X)[game.ParseCell("k8")]);
        Assert.Equal(Threat.Four, game.Threats(Mark.X)[game.ParseCell("l8")]);
        Assert.Equal(Threat.None, game.Threats(Mark.O)[game.ParseCell("k8")]);
        Refuses(ErrorCode.Argument, () => game.Threats(Mark.None));
    }

    [Fact]
    public void BadSettingsAreNamed()
    {
        Assert.Contains("27x27", Refuses(ErrorCode.Argument, () => new Game(Game.MaxSide + 1).Dispose()));
        Assert.Contains("Renju, Caro", Refuses(ErrorCode.Unsupported, () => new Game(15, Rules.Renju | Rules.Caro).Dispose()));
    }

    [Fact]
    public void StartsAgainWithEitherSideOrFromASetUp()
    {
        using var game = new Game();
        game.Configure(2, 2, 2);
        Assert.False(game.IsStarted);
        game.Start(Mark.O);
        Assert.Equal(Mark.O, game.Turn);

        Mark[] marks = [Mark.O, Mark.None, Mark.None, Mark.X];
        game.StartFrom(marks, Mark.X);
        Assert.Equal(marks, game.Marks);
        Assert.Equal(Mark.X, game[3]);
        Refuses(ErrorCode.Argument, () => game.StartFrom(marks[1..], Mark.X));
        Refuses(ErrorCode.State, game.Undo);
    }

    [Fact]
    public void ACopyGoesItsOwnWay()
    {
        using Game game = Played(new(15), "h8");
        using Game copy = game.Copy();
        game.End(Mark.X, Ending.Resigned);
        Assert.Equal((Mark.X, Ending.Resigned), (game.Winner, game.Ending));
        Assert.Equal((false, "h8"), (copy.IsFinished, Names(copy, copy.History)));
    }

    [Fact]
    public void ADisposedGameSaysSo()
    {
        var game = new Game();
        game.Dispose();
        game.Dispose();
        Assert.Equal("Game", Assert.Throws<ObjectDisposedException>(() => game.Turn).ObjectName);
        Assert.Equal("", game.ToString());
    }

    [Fact]
    public void TheStrategyKnowsTheCornerOpening()
    {
        Assert.Equal(Outcome.Draw, Strategy.Outcome(0, 1));
        Assert.Equal(1 << 4, Strategy.SafeMoves(0, 1));
        Assert.Equal(4, Strategy.Choose(0, 1, Level.Best, uint.MaxValue));
        Assert.Equal(0b100, Strategy.BestMoves(0b11, 0b11000));
        Assert.Equal(0b111, Strategy.Line(0b10111));
        Refuses(ErrorCode.Argument, () => Strategy.Outcome(1, 1));
    }
}
