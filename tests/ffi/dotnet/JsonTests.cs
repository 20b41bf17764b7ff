using System.Text.Json;
using System.Text.Json.Serialization;

namespace Ttt.Tests;

public partial class JsonTests
{
    private sealed record Table(Game Game, Opening? Opening, GameMatch Match);

    [JsonSerializable(typeof(Table))]
    private sealed partial class Context : JsonSerializerContext;

    /// <summary>Copies through the converter, and through the property that other serialisers find.</summary>
    private static T[] Copies<T>(T value) =>
    [
        JsonSerializer.Deserialize<T>(JsonSerializer.Serialize(value))!,
        Newtonsoft.Json.JsonConvert.DeserializeObject<T>(Newtonsoft.Json.JsonConvert.SerializeObject(value))!,
    ];

    private static object State(Game game) => (game.Width, game.Height, game.K, game.Rules, game.IsStarted, game.Turn,
        game.Winner, game.Ending, game.ToString(), string.Join(' ', game.History));

    private static int Any(Random random, IReadOnlyList<int> choices) => choices[random.Next(choices.Count)];

    [Theory]
    [InlineData(3, 3, 3, Rules.Freestyle)]
    [InlineData(7, 6, 4, Rules.Gravity)]
    [InlineData(6, 5, 3, Rules.Exact | Rules.LastReply)]
    [InlineData(9, 9, 5, Rules.Renju)]
    public void AGameSurvivesInEveryState(int width, int height, int k, Rules rules)
    {
        var random = new Random(width);
        using var game = new Game();
        void Survives() => Assert.All(Copies(game), copy => Assert.Equal(State(game), State(copy)));

        game.Configure(width, height, k, rules);
        Survives();
        game.Start(rules is Rules.Freestyle or Rules.Gravity ? Mark.O : Mark.X);
        for (int ply = 0; !game.IsFinished; ply++)
        {
            if (ply == 3)
                game.StartFrom(game.Marks, game.Turn);
            Survives();
            Ending ending = Ending.Resigned + ply % 4;
            game.End((Mark)random.Next(ending == Ending.Agreed ? 0 : 1, 3), ending);
            Survives();
            game.Undo();
            game.Move(Any(random, game.LegalMoves));
        }
        Survives();
    }

    [Fact]
    public void AnOpeningAndAMatchSurviveEveryStepOfEveryRule() => Assert.All(Enum.GetValues<OpeningRule>(), rule =>
    {
        var random = new Random((int)rule);
        using var match = new GameMatch(new Game(15, Rules.Renju), rule, TimeControl.Parse("5+2"));
        while (match.CopyGame().History.Count < 8)
        {
            match.PassTime(TimeSpan.FromMilliseconds(random.Next(5000)));
            match.Act(match.Actor!.Value, Any(random, match.LegalActions));
            match.Ask(0, Request.Draw);
            Assert.All(Copies(match), copy =>
            {
                Assert.Equal(match.History, copy.History);
                Assert.Equal((match.TimeLeft(0), match.TimeLeft(1), Request.Draw), (copy.TimeLeft(0), copy.TimeLeft(1), copy.RequestOf(0)));
            });
            using Opening opening = match.CopyOpening();
            Assert.All(Copies(opening), copy =>
            {
                Assert.Equal(opening.History, copy.History);
                Assert.Equal((rule, opening.Step, State(opening.CopyGame())), (copy.Rule, copy.Step, State(copy.CopyGame())));
            });
        }
    });

    [Fact]
    public void GeneratedSerialisersWorkToo()
    {
        var table = new Table(Played(new(), "b2"), null, new());
        string json = JsonSerializer.Serialize(table, Context.Default.Table);
        Assert.Equal(table.Game.Text, JsonDocument.Parse(json).RootElement.GetProperty("Game").GetString());
        Table copy = JsonSerializer.Deserialize(json, Context.Default.Table)!;
        Assert.Equal((4, null, 0), (copy.Game.LastMove, copy.Opening, copy.Match.Actor));
    }

    [Theory]
    [InlineData("{}")]
    [InlineData("4")]
    [InlineData("\"\"")]
    [InlineData("\"h8 i9\"")]
    [InlineData("\"\\u0000\"")]
    public void WhatIsNoGameIsRefused(string json) => Assert.Throws<JsonException>(() => JsonSerializer.Deserialize<Game>(json));

    [Fact]
    public void AnOpeningIsNotTakenForFreePlay()
    {
        using var opening = new Opening(new Game(15), OpeningRule.Swap2);
        Assert.Contains("GameMatch", Refuses(ErrorCode.State, () => Game.Parse(opening.Text)));
    }
}
