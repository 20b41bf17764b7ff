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
}
