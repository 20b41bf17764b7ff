namespace Ttt.Tests;

public class OpeningTests
{
    private static Opening After(OpeningRule rule, string actions)
    {
        using var settings = new Game(15, Rules.Renju);
        var opening = new Opening(settings, rule);
        foreach (string action in actions.Split(' '))
            opening.Act(action);
        return opening;
    }

    [Fact]
    public void ASwapExchangesTheMarks()
    {
        using Opening opening = After(OpeningRule.Swap2, "h8 h9 i9");
        Assert.Equal((OpeningRule.Swap2, OpeningStep.Swap, 1, 3), (opening.Rule, opening.Step, opening.Actor, opening.Stones));
        Assert.Equal([OpeningAction.Swap, OpeningAction.Keep, OpeningAction.Extend], opening.LegalActions);
        Assert.Contains("swap", opening.Description);
        Assert.Contains("\"a1\"", Refuses(ErrorCode.Step, () => opening.Act("a1")));

        using Opening copy = opening.Copy();
        opening.Act(OpeningAction.Swap);
        Assert.Equal((true, Mark.O, Mark.X), (opening.IsOver, opening.MarkOf(0), copy.MarkOf(0)));
        Assert.Equal(["h8", "h9", "i9", "swap"], opening.History.Select(opening.ActionName));
        using Game game = opening.CopyGame();
        Assert.Equal(("h8 h9 i9", "D4 Kagetsu"), (Names(game, game.History), game.OpeningName));
        opening.Undo();
        Assert.False(opening.IsOver);
    }

    [Fact]
    public void OffersAreCountedAndOneIsPicked()
    {
        using Opening opening = After(OpeningRule.Rif, "h8 h9 h7 keep h10 g8");
        Assert.Equal((OpeningStep.Offer, 2, 1), (opening.Step, opening.OfferCount, opening.Due));
        Assert.Equal(ErrorCode.Symmetric, opening.ActionError(opening.ParseAction("i8")));
        opening.Act("g7");
        Assert.Equal(["g8", "g7"], opening.Offers.Select(opening.ActionName));
        Refuses(ErrorCode.NotOffered, () => opening.Act("a1"));
    }

    [Fact]
    public async Task TheEnginePlaysAnOpeningOut()
    {
        using Opening opening = After(OpeningRule.Swap2, "h8 h9 i9");
        using var engine = new Engine { TimeLimit = null, NodeLimit = 2000, Seed = 1 };
        while (!opening.IsOver)
            opening.Act(await engine.ChooseActionAsync(opening));
        Refuses(ErrorCode.State, () => engine.ChooseAction(opening));
        Assert.Throws<InvalidOperationException>(() => engine.Resume<int>());
    }

    [Fact]
    public void EveryRuleIsKnownByItsName() => Assert.All(Enum.GetValues<OpeningRule>(),
        rule => Assert.Equal(rule, Opening.ParseRule(Opening.RuleName(rule))));
}
