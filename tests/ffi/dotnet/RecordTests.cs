using System.Text;

namespace Ttt.Tests;

public class RecordTests
{
    [Theory]
    [InlineData(RecordFormat.Sgf)]
    [InlineData(RecordFormat.Psq)]
    [InlineData(RecordFormat.Moves)]
    public void AGameComesBackFromItsText(RecordFormat format)
    {
        using Game game = Played(new(15), "h8 i9 h9"), board = new(15);
        using var written = new GameRecord(game);
        using var read = GameRecord.Parse(written.ToText(format));
        Assert.Equal(1, read.Count);
        Assert.Same(board, read.Replay(0, board));
        Assert.Equal(game.History, board.History);
    }

    [Fact]
    public void TagsHoldAnyText()
    {
        using var game = new Game();
        using var written = new GameRecord(game, game);
        written.SetTag(1, "PB", "Král ]\\ 五目 🙂");
        using var read = GameRecord.Parse(written.ToBytes());
        Assert.Equal((null, "Král ]\\ 五目 🙂"), (read.Tag(0, "PB"), read.Tag(1, "PB")));
        read.SetTag(1, "PB", null);
        Assert.Null(read.Tag(1, "PB"));
        Assert.Throws<ArgumentException>("value", () => read.SetTag(0, "PB", "a\0b"));
        Refuses(ErrorCode.Argument, () => read.Tag(2, "PB"));
    }

    [Fact]
    public void ReadsUtf16()
    {
        using var record = GameRecord.Parse(Encoding.Unicode.GetBytes("\uFEFF(;GM[4]SZ[15];B[hh])"));
        using Game game = record.Replay();
        Assert.Equal("h8", Names(game, game.History));
    }

    [Fact]
    public void AnErrorSaysWhere()
    {
        Assert.Contains("line 2", Refuses(ErrorCode.Syntax, () => GameRecord.Parse("(;GM[4]\n;B[hh]?)")));
        Refuses(ErrorCode.Syntax, () => GameRecord.Parse([]));
    }

    [Fact]
    public void AReplayStopsBeforeAnIllegalMove()
    {
        using var record = GameRecord.Parse("h8 i9 h8");
        using var game = new Game(15);
        Assert.Contains("h8", Refuses(ErrorCode.Occupied, () => record.Replay(0, game)));
        Assert.Equal("h8 i9", Names(game, game.History));
    }

    [Fact]
    public void ColumnsFromZeroNeedTheirArgument()
    {
        Assert.Contains("fromZero", Refuses(ErrorCode.FromZero, () => GameRecord.Parse("3302", RecordFormat.Columns)));
        using var record = GameRecord.Parse("3302", fromZero: true);
        using Game game = record.Replay();
        Assert.Equal("d1 d2 a1 c1", Names(game, game.History));
    }

    [Fact]
    public void AWrongGameNumberCanBeOverruled()
    {
        const string Text = "(;GM[11]SZ[15];B[hh])";
        Refuses(ErrorCode.Unsupported, () => GameRecord.Parse(Text));
        using var record = GameRecord.Parse(Text, anyGm: true);
        Assert.Equal(112, record.Replay().LastMove);
    }

    [Fact]
    public void AGameSavedInItsOpeningComesBackOnlyAsAMatch()
    {
        using var match = new GameMatch(new Game(15), OpeningRule.Swap2, TimeControl.Parse("5+3"));
        foreach (string stone in new[] { "h8", "h9", "j10" })
            match.Act(0, stone);
        using var written = new GameRecord();
        Assert.Equal(0, written.AddMatch(match));
        using var read = GameRecord.Parse(written.ToText());
        Assert.Contains("ReplayMatch", Refuses(ErrorCode.State, () => read.Replay()));
        using GameMatch again = read.ReplayMatch();
        Assert.Equal((OpeningStep.Swap, 1, match.Clock), (again.Step, again.Actor, again.Clock));

        again.Act(1, OpeningAction.Keep);
        again.Act(1, "g7");
        Assert.Equal(0, read.Leaf().AddMatch(again).Index);
        Assert.Equal(4, read.Replay().History.Count);
    }

    [Theory]
    [InlineData(511)]
    [InlineData(512)]
    [InlineData(100_000)]
    public void TextOfAnyLengthComesBackWhole(int length)
    {
        string text = new('a', length);
        using var record = new GameRecord(new Game());
        record.Leaf().SetProperty("C", text);
        Assert.Equal(text, GameRecord.Parse(record.ToBytes()).Leaf()["C"]);
        using var players = new Players();
        Assert.Equal(text, players.NameOf(players.Add(text)));
    }
}
