namespace Ttt.Tests;

public class MatchTests
{
    private static TimeSpan Seconds(double seconds) => TimeSpan.FromSeconds(seconds);

    [Fact]
    public void SeatsTakeTurnsUntilOneWins()
    {
        using var match = new GameMatch();
        Assert.Equal(ErrorCode.Turn, match.ActionError(1, 4));
        Assert.Contains("\"b2\" for seat 1", Refuses(ErrorCode.Turn, () => match.Act(1, "b2")));
        foreach (string move in "a1 a2 b1 b2 c1".Split(' '))
            match.Act(match.Actor!.Value, move);
        Assert.Equal((true, null, 0, Ending.Line), (match.IsFinished, match.Actor, match.Winner, match.Ending));
        Assert.Equal((Outcome.Loss, Mark.O), (match.OutcomeOf(1), match.MarkOf(1)));
        Assert.Equal("a1 a2 b1 b2 c1", string.Join(' ', match.History.Select(match.ActionName)));
        Assert.Equal(Mark.X, match.CopyGame().Winner);
        Refuses(ErrorCode.Argument, () => match.MarkOf(2));
    }

    [Fact]
    public void RequestsAreAnsweredAndMovesTakenBack()
    {
        using var match = new GameMatch(Played(new(), "a1 b2 c3"));
        using GameMatch copy = match.Copy();
        match.Ask(1, Request.Takeback);
        Assert.Equal((Request.Takeback, Request.None, 2), (match.RequestOf(1), match.RequestOf(0), match.TakeBackCount(1)));
        match.Answer(0, Answer.Accept);
        Assert.Equal([6], match.History);
        match.TakeBack(0);
        Assert.Equal(9, match.LegalActions.Count);

        copy.Resign(0);
        Assert.Equal((1, Ending.Resigned), (copy.Winner, copy.Ending));
        copy.Undo();
        Assert.Equal((1, 3), (copy.Actor, copy.History.Count));
    }

    [Fact]
    public void TheClockRunsOut()
    {
        using var match = new GameMatch(new Game(), clock: new(Seconds(60), Seconds(2), Move: Seconds(30)));
        match.PassTime(Seconds(10));
        match.Act(0, 4);
        Assert.Equal((Seconds(52), Seconds(30)), (match.TimeLeft(0), match.TurnLeft(1)));
        Assert.Throws<ArgumentOutOfRangeException>("elapsed", () => match.PassTime(TimeSpan.FromTicks(-1)));
        match.PassTime(TimeSpan.MaxValue);
        Assert.Equal((0, Ending.Timeout), (match.Winner, match.Ending));
    }

    [Fact]
    public void PartsOfAMillisecondAddUp()
    {
        using var match = new GameMatch();
        Assert.Null(match.TimeLeft(0));
        match.SetClock(new(Seconds(10)));
        for (int frame = 0; frame < 4000; frame++)
            match.PassTime(TimeSpan.FromMicroseconds(750));
        Assert.Equal(Seconds(7), match.TimeLeft(0));
    }

    [Fact]
    public void AClockHasAName()
    {
        Assert.Equal(new TimeControl(Seconds(600), Seconds(5), Seconds(30)), TimeControl.Parse("10+5,30/move"));
        Assert.Equal(("none", "10+5"), (default(TimeControl).ToString(), TimeControl.Parse("10+5").ToString()));
        Refuses(ErrorCode.Syntax, () => TimeControl.Parse("soon"));
        foreach (TimeSpan time in new[] { TimeSpan.Zero, TimeSpan.MaxValue, TimeSpan.FromMilliseconds(int.MaxValue), Seconds(-1) })
            Refuses(ErrorCode.Argument, () => new GameMatch(new Game(), clock: new(time)).Dispose());
    }

    [Fact]
    public async Task ANewEngineAnswersEachRequestFromTheText()
    {
        string text = new GameMatch(new Game(9), OpeningRule.Swap2, TimeControl.Parse("5")).Text;
        for (int request = 0; request < 8; request++)
        {
            using var match = GameMatch.Parse(text);
            using var engine = new Engine { Level = Level.Medium, Seed = 1, TimeLimit = null, NodeLimit = 500 };
            int action = await engine.ChooseInMatchAsync(match);
            engine.Seed = 1; // so that it forgets what it has searched
            Assert.Equal(action, engine.ChooseInMatch(match));
            match.Act(match.Actor!.Value, action);
            text = match.Text;
        }
        using var last = GameMatch.Parse(text);
        Assert.Equal((8, OpeningRule.Swap2, true), (last.History.Count, last.OpeningRule, last.CopyOpening().IsOver));
    }
}
