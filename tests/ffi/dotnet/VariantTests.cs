using System.Text.Json;

namespace Ttt.Tests;

public class VariantTests
{
    private static Mark[] MarksOf(string text) => [.. text.Select(mark => (Mark)".xo".IndexOf(mark))];

    /// <summary>The game after each way of storing it.</summary>
    private static Game[] Stored(Game game) =>
    [
        game.Copy(),
        JsonSerializer.Deserialize<Game>(JsonSerializer.Serialize(game))!,
        GameRecord.Parse(new GameRecord(game).ToText()).Replay(),
    ];

    [Fact]
    public void UnderMisereALineLoses()
    {
        using Game game = Played(new(Rules.Misere), "a1 a2 b1 b2 c1");
        Assert.Equal((Mark.O, Ending.Line), (game.Winner, game.Ending));
        Assert.StartsWith("O wins", game.DescribeResult());
        Refuses(ErrorCode.Unsupported, () => game.Ages());
    }

    [Fact]
    public void ASetUpKeepsItsAges()
    {
        using var game = new Game(Rules.Vanishing);
        byte[] ages = [1, 1, 3, 2, 2, 0, 0, 0, 0], observed = new byte[18];
        game.StartFrom(MarksOf("xoxox...."), Mark.O, ages);
        Assert.Equal((2, null), (game.NextToVanish(Mark.X), game.NextToVanish(Mark.O)));
        Assert.All(Stored(game), twin => Assert.Equal(ages, twin.Ages()));
        new Batch(game, 2).ObserveAges(observed);
        Assert.Equal([.. ages, .. ages], observed);
        Assert.Throws<ArgumentException>(() => game.StartFrom(game.Marks, Mark.O, [1]));
    }

    [Fact]
    public void AGameCanBeFarLongerThanItsBoardHasCells()
    {
        using var game = new Game(26, 26, 20, Rules.Vanishing);
        // Each side goes round its own cells, which hold no line, in rounds of coprime lengths.
        for (int ply = 0; !game.IsFinished; ply++)
            game.Move(ply % 2 == 1 ? 338 + (2 * (ply / 2 % 29)) : 2 * (ply / 2 % 31));
        Assert.Equal((Ending.TooLong, Game.MaxHistory), (game.Ending, game.History.Count));
        Assert.All(Stored(game), twin => Assert.Equal(game.History, twin.History));
    }

    [Fact]
    public void InUltimateAMoveNamesTheNextSmallBoard()
    {
        using Game game = Played(new(Rules.Ultimate), "f4");
        Assert.Equal([.. Enumerable.Repeat(SmallBoard.Open, 8), SmallBoard.Playable], game.SmallBoards());
        Refuses(ErrorCode.WrongBoard, () => game.Move("a9"));
        game.StartFrom(MarksOf("xxxooo".PadRight(81, '.')), Mark.X, board: 5);
        Assert.All(Stored(game), twin =>
            Assert.Equal("X O Open Open Open Playable Open Open Open", string.Join(' ', twin.SmallBoards())));
    }

    [Fact]
    public void EachGameHasItsOwnWords()
    {
        Game[] games = [new(), new(15), new(7, 6, Rules.Gravity)];
        Assert.Equal(["X", "Black", "Red"], games.Select(game => game.MarkName(Mark.X)));
        Assert.Equal(["c1", "c1", "3"], games.Select(game => game.MoveName(game.ParseCell("c1"))));
        Assert.Equal(["fork", "open four", "fork"], games.Select(game => game.ThreatName(Threat.OpenFour)));
    }
}
