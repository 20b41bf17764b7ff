namespace Ttt.Tests;

public class EngineTests
{
    private const string Quiet = "h8 h9 j10 g7";
    private const string FourToComplete = "h8 a1 i8 g8 j8 a3 k8 a5";

    /// <summary>Reports on the searching thread, as <see cref="Progress{T}"/> does not.</summary>
    private sealed class OnProgress(Action<Analysis> action) : IProgress<Analysis>
    {
        public void Report(Analysis value) => action(value);
    }

    [Fact]
    public void DrawsAgainstItself()
    {
        using var game = new Game();
        using var engine = new Engine();
        while (!game.IsFinished)
            game.Move(engine.Choose(game));
        Assert.Equal(Ending.Full, game.Ending);
        Refuses(ErrorCode.Finished, () => engine.Choose(game));
    }

    [Fact]
    public void OptionsKeepTheirValues()
    {
        using var engine = new Engine();
        Assert.Equal((Level.Best, TimeSpan.FromSeconds(1), 1), (engine.Level, engine.TimeLimit, engine.Threads));
        Assert.Equal((null, null, null), (engine.TimeLeft, engine.NodeLimit, engine.DepthLimit));

        (engine.Level, engine.Seed, engine.TimeLimit) = ((Level)14, 5_000_000_000, null);
        (engine.TimeLeft, engine.NodeLimit, engine.DepthLimit) = (TimeSpan.FromMinutes(3), 1000, 7);
        (engine.Threads, engine.Memory) = (2, 1 << 21);
        Assert.Equal(((Level)14, 5_000_000_000, null), (engine.Level, engine.Seed, engine.TimeLimit));
        Assert.Equal((TimeSpan.FromMinutes(3), 1000, 7), (engine.TimeLeft, engine.NodeLimit, engine.DepthLimit));
        Assert.Equal((2, 1 << 21), (engine.Threads, engine.Memory));

        Assert.Equal((false, Proof.Any, true), (engine.Shortest, engine.Proof, engine.Book));
        (engine.Shortest, engine.Proof, engine.Book, engine.Increment) = (true, Proof.Vct, false, TimeSpan.FromSeconds(5));
        Assert.Equal((true, Proof.Vct, false, 5), (engine.Shortest, engine.Proof, engine.Book, engine.Increment.Seconds));
    }

    [Fact]
    public void ABadOptionIsNamed()
    {
        using var engine = new Engine();
        Assert.Contains("Level", Refuses(ErrorCode.Argument, () => engine.Level = (Level)21));
        Assert.Contains("TimeLimit", Refuses(ErrorCode.Argument, () => engine.TimeLimit = TimeSpan.FromTicks(-1)));
        Refuses(ErrorCode.Argument, () => engine.TimeLimit = TimeSpan.FromDays(50));
        Assert.Equal(TimeSpan.FromSeconds(1), engine.TimeLimit);
    }

    [Fact]
    public async Task ASeedRepeatsItsSearchOnAnyThread()
    {
        static Engine Seeded() => new() { Seed = 7, TimeLimit = null, NodeLimit = 3000 };
        using Game game = Played(new(15), Quiet);
        using Engine first = Seeded(), second = Seeded();
        Analysis here = first.Analyze(game, 3), there = await second.AnalyzeAsync(game, 3);
        Assert.Equal(3, here.Ranking.Count);
        Assert.Equal(here.Nodes, there.Nodes);
        Assert.Equivalent(here.Ranking, there.Ranking, strict: true);
    }

    [Fact]
    public async Task ProvesAWin()
    {
        using Game game = Played(new(15), FourToComplete);
        using var engine = new Engine { TimeLimit = null };
        Assert.Empty(engine.Analysis.Ranking);
        Assert.Equal(Outcome.Win, engine.Solve(game));
        Assert.Equal(Outcome.Win, await engine.SolveAsync(game));
        RankedMove best = engine.Analysis.Ranking[0];
        Assert.Equal(("l8", Outcome.Win, 1, 1000), (game.CellName(best.Cell), best.Outcome, best.Plies, best.Score));
        Assert.Equal([best.Cell], best.Variation);
    }

    [Fact]
    public async Task JudgesAMove()
    {
        using Game game = Played(new(), "a1 b2 b1");
        using var engine = new Engine();
        int block = game.ParseCell("c1");
        Assert.Equal(Verdict.Best, engine.Judge(game, block).Verdict);
        Judgement judgement = await engine.JudgeAsync(game, 0);
        Assert.Equal((Verdict.Blunder, Flaw.MissedBlock), (judgement.Verdict, judgement.Flaw));
        Assert.Equal((block, Outcome.Draw, int.MaxValue), (judgement.Best.Cell, judgement.Best.Outcome, judgement.Best.MinPlies));
        Assert.Equal((0, Outcome.Loss, 2), (judgement.Judged.Cell, judgement.Judged.Outcome, judgement.Judged.Plies));
        Refuses(ErrorCode.Occupied, () => engine.Judge(game, 4));
    }

    [Fact]
    public async Task KnowsAPuzzle()
    {
        using Game won = Played(new(15), FourToComplete), drawn = new();
        using var engine = new Engine { TimeLimit = null, DepthLimit = 3 };
        Assert.Equal(0, engine.CheckPuzzle(drawn));
        Assert.Equal(1, await engine.CheckPuzzleAsync(won));
        Assert.Equal((true, 1), (engine.Analysis.IsDone, engine.Analysis.MinPlies));
    }

    [Fact]
    public async Task MakesAPuzzleInANewGame()
    {
        using var settings = new Game(15);
        using var engine = new Engine { Seed = 1, TimeLimit = null };
        using Game? puzzle = await engine.MakePuzzleAsync(settings, 5);
        Assert.Empty(settings.History);
        Assert.Equal(5, engine.CheckPuzzle(puzzle!));
        engine.NodeLimit = 100;
        Assert.Null(engine.MakePuzzle(settings, 9));
    }

    [Fact]
    public async Task ResumesWithoutTheGameAndReturnsTheSameKind()
    {
        using var engine = new Engine { TimeLimit = null, NodeLimit = 2000 };
        Assert.Throws<InvalidOperationException>(() => engine.Resume<int>());
        Analysis first;
        using (Game game = Played(new(15), Quiet))
            first = engine.Analyze(game, 2);
        Assert.False(first.IsDone);
        Assert.Throws<InvalidOperationException>(() => engine.Resume<Outcome>());
        Analysis second = engine.Resume<Analysis>(), third = await engine.ResumeAsync<Analysis>();
        Assert.True(first.Nodes < second.Nodes && second.Nodes < third.Nodes);
    }

    [Fact]
    public void KeepsToARestrictionUntilItIsLifted()
    {
        using Game game = Played(new(), "a1");
        using var engine = new Engine();
        engine.Restrict([1]);
        Assert.Throws<ArgumentException>("cells", () => engine.Restrict([]));
        Assert.Equal(1, engine.Choose(game));
        engine.Restrict(null);
        Assert.Equal(4, engine.Choose(game));
    }

    [Fact]
    public async Task CancellingEndsAnEndlessSearchAndKeepsItsFindings()
    {
        using Game game = Played(new(15), Quiet);
        using var engine = new Engine { TimeLimit = null };
        using var source = new CancellationTokenSource();
        var progress = new OnProgress(analysis =>
        {
            GC.Collect(); // the callback must outlive this
            if (analysis.Depth >= 3)
                source.Cancel();
        });

        Task<int> search = engine.ChooseAsync(game, progress, source.Token);
        var exception = await Assert.ThrowsAnyAsync<OperationCanceledException>(() => search);
        Assert.Equal((true, source.Token), (search.IsCanceled, exception.CancellationToken));
        Assert.True(game.IsLegal(engine.Analysis.Ranking[0].Cell));
    }

    [Fact]
    public async Task AnEarlierCancellationLeavesTheEngineFree()
    {
        using Game game = Played(new(), "a1");
        using var engine = new Engine();
        await Assert.ThrowsAnyAsync<OperationCanceledException>(
            () => engine.ChooseAsync(game, cancellationToken: new(canceled: true)));
        Assert.Throws<ArgumentNullException>("game", () => engine.Choose(null!));
        Assert.Equal(4, await engine.ChooseAsync(game));
    }

    [Fact]
    public async Task TheGameIsFreeDuringASearchButTheEngineIsNot()
    {
        using var engine = new Engine { TimeLimit = null };
        using var source = new CancellationTokenSource();
        Task<int> search;
        using (Game game = Played(new(15), Quiet))
        {
            search = engine.ChooseAsync(game, cancellationToken: source.Token);
            Assert.Throws<InvalidOperationException>(() => engine.Choose(game));
        }
        Assert.Throws<InvalidOperationException>(() => engine.Memory = 1 << 20);
        source.CancelAfter(50);
        await Assert.ThrowsAnyAsync<OperationCanceledException>(() => search);
    }

    [Fact]
    public async Task DisposingEndsASearch()
    {
        using Game game = Played(new(15), Quiet);
        var engine = new Engine { TimeLimit = null, Threads = 2 };
        var searching = new TaskCompletionSource(TaskCreationOptions.RunContinuationsAsynchronously);
        Task<int> search = engine.ChooseAsync(game, new OnProgress(_ => searching.TrySetResult()));
        await searching.Task;
        engine.Dispose();
        await Assert.ThrowsAsync<ObjectDisposedException>(() => search);
        Assert.Throws<ObjectDisposedException>(() => engine.Level);
    }

    [Fact]
    public void AnExceptionFromProgressComesOutOfTheSearch()
    {
        using Game game = Played(new(15), Quiet);
        using var engine = new Engine { TimeLimit = null };
        Assert.Throws<FormatException>(() => engine.Choose(game, new OnProgress(_ => throw new FormatException())));
        engine.NodeLimit = 100;
        Assert.True(game.IsLegal(engine.Choose(game)));
    }

    [Fact]
    public void ProgressMaySearchWithAnotherEngine()
    {
        using Game game = Played(new(15), Quiet);
        using Engine outer = new() { TimeLimit = null }, inner = new() { TimeLimit = TimeSpan.FromMilliseconds(30) };
        using var source = new CancellationTokenSource();
        var progress = new OnProgress(_ =>
        {
            Assert.True(game.IsLegal(inner.Choose(game)));
            source.Cancel();
        });
        Assert.Throws<OperationCanceledException>(() => outer.Choose(game, progress, source.Token));
    }
}
