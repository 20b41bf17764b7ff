using System.Text.Json;
using System.Xml.Linq;

namespace Ttt.Tests;

public class CoachTests
{
    [Fact]
    public void AVerdictTellsAllThatHappenedWithinTheHorizon()
    {
        using var engine = new Engine();
        Judgement judgement = engine.Judge(Played(new(), "a1 b1 a2 b2"), 8);
        Assert.Equal([Flaw.MissedWin, Flaw.MissedBlock], judgement.Flaws.Take(2));
        Assert.Equal((Threat.Win, 1, true), (judgement.Threat, judgement.ThreatCell, judgement.IsProven));
        Assert.StartsWith("Blunder", judgement.Text);
        Assert.True(engine.Judge(Played(new(), "b2"), 7).Verdict >= Verdict.Mistake);
        engine.Horizon = 2;
        Assert.True(engine.Judge(Played(new(), "b2"), 7).Verdict <= Verdict.Good);
        Assert.Equal((true, null), (Engine.HorizonFor(Level.Easy) < 10, Engine.HorizonFor(Level.Best)));
    }

    [Fact]
    public async Task FoldsMirroredMovesAndListsDefences()
    {
        using var engine = new Engine { Fold = true, TimeLimit = null, NodeLimit = 50_000 };
        Assert.Equal(3, engine.Analyze(new Game(), 9).Ranking.Count);
        using Game game = Played(new(15), "h8 a1 i8 a15 j8");
        Assert.Equal("g8 k8", Names(game, (await engine.DefencesAsync(game))!.Select(move => move.Cell).Order()));
        Assert.Null(engine.Defences(new Game(15)));
    }

    [Fact]
    public async Task AReviewNamesTheMoveThatLostAndAnnotatesARecord()
    {
        using Game game = Played(new(), "b2 b1 a1 c3 a3 a2 c1");
        using var engine = new Engine();
        Assert.Null(engine.LastReview);
        GameReview review = await engine.ReviewAsync(new GameMatch(game));
        Assert.Equal((Decision.Move, 2, 1.0), (review.Decision, review.Deciding, engine.Analysis.ReviewProgress));
        Assert.Equal(game.History, review.Moves.Select(move => move.Judged.Cell));
        using var record = new GameRecord(game);
        record.Leaf().Annotate(engine);
        Assert.Contains(review.Moves[1].Text, record.ToText());
        Assert.Equal(3, engine.Review(new GameMatch(game), preset: 2).Moves[0].Number);
    }

    [Fact]
    public void AReviewOutlastsTheTimeLimit()
    {
        using var match = new GameMatch(Played(new(15), "h8 i9 i8 g8 j8 g7 k8 l8 j9 a1 j10 a2 j7 a3 j6"));
        using var engine = new Engine { TimeLimit = TimeSpan.Zero, NodeLimit = 2000 };
        GameReview review = engine.Review(match);
        Assert.Equal((1.0, TimeSpan.Zero), (review.Progress, engine.TimeLimit));
        Assert.Equal(JsonSerializer.Serialize(review), JsonSerializer.Serialize(engine.Resume<GameReview>()));
    }

    [Fact]
    public void ASeedMakesOnePuzzleHoweverItIsResumed()
    {
        using Engine whole = new() { Seed = 4, TimeLimit = null }, sliced = new() { Seed = 4, TimeLimit = null, NodeLimit = 20 };
        Game? puzzle = sliced.MakePuzzle(new Game(15), 5);
        Assert.Null(puzzle);
        while (puzzle is null)
            puzzle = sliced.Resume<Game?>();
        Assert.Equal(whole.MakePuzzle(new Game(15), 5)!.Text, puzzle.Text);
        Assert.Equal(puzzle.Text, sliced.Resume<Game?>()!.Text);
        Assert.Contains("puzzle of 7 plies", Refuses(ErrorCode.Unsupported, () => whole.MakePuzzle(new Game(), 7)));
    }

    [Fact]
    public async Task APuzzleIsFiledAndAnswered()
    {
        using var engine = new Engine { Seed = 1, TimeLimit = null, Difficulty = Difficulty.Easy };
        using var record = new GameRecord();
        using Game game = engine.MakePuzzle(new Game(15), 3)!;
        record.AddPuzzle(game, engine);
        Assert.Equal(Difficulty.Easy, engine.PuzzleDifficulty);
        RecordNode node = Assert.Single(GameRecord.Parse(record.ToText()).Puzzles());
        CheckedAnswer answer = await engine.CheckAnswerAsync(game, node.Children[0].MoveIn(game)!.Value, node.PuzzlePlies);
        Assert.Equal((PuzzleVerdict.Right, 3), (answer.Verdict, answer.Played.Plies));
        answer = engine.CheckAnswer(Played(new(), "a1 b1 a2 b2"), 8, 1);
        Assert.Equal((PuzzleVerdict.Wrong, 1), (answer.Verdict, answer.Reply));
    }

    [Fact]
    public void ADiagramShowsWhatIsAskedForAndALabelStaysText()
    {
        static IEnumerable<string> Texts(string svg) => XElement.Parse(svg).Descendants().Select(element => element.Value);
        using Game game = Played(new(15), "h8 i9");
        Assert.Contains("15", Texts(game.Diagram()));
        Assert.DoesNotContain("15", Texts(game.Diagram(DiagramOptions.Numbers)));
        Assert.Equal(game.Diagram(), GameRecord.Parse("h8 i9").Leaf().Diagram(settings: game));
        Assert.Contains("<é&", Texts(GameRecord.Parse("(;SZ[9];B[ee]LB[aa:<é&])").Leaf().Diagram()));
    }
}
