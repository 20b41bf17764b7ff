namespace Ttt.Tests;

public sealed class PeerTests : IDisposable
{
    private readonly Peer _ann = new(dialed: true, "Änn"), _bob = new(dialed: false);

    public void Dispose()
    {
        _ann.Dispose();
        _bob.Dispose();
    }

    /// <summary>Carries the bytes both ways, and returns Bob's events.</summary>
    private List<PeerEvent> Exchange()
    {
        var events = new List<PeerEvent>();
        foreach ((Peer from, Peer to) in new[] { (_ann, _bob), (_bob, _ann), (_ann, _bob) })
        {
            byte[] bytes = from.Drain();
            Assert.Equal(bytes.Length, to.Receive(bytes));
            for (PeerEvent next; (next = to.NextEvent()) != PeerEvent.None;)
            {
                if (to == _bob)
                    events.Add(next);
            }
        }
        return events;
    }

    private void Start(OpeningRule rule)
    {
        Assert.Equal([PeerEvent.Greeted], Exchange());
        _ann.Offer(new Game(15), Mark.X, rule, TimeControl.Parse("1"));
        Assert.Equal([PeerEvent.Offered], Exchange());
        Assert.Equal(new(15, 15, 5, Rules.Freestyle, Mark.O, rule, TimeControl.Parse("1")), _bob.OpenOffer);
        _bob.Answer(Answer.Accept);
        Assert.Equal([PeerEvent.Started], Exchange());
    }

    [Fact]
    public void TwoPeersPlayAnOpeningAndAgreeToADraw()
    {
        Start(OpeningRule.Swap);
        Assert.Equal(("Änn", null, 3, null), (_bob.TheirName, _ann.TheirName, _bob.Version, _bob.OpenOffer));
        Refuses(ErrorCode.Turn, () => _bob.Act(0));
        foreach (int cell in new[] { 112, 97, 84 })
            _ann.Act(cell);
        Exchange();
        _bob.Act(OpeningAction.Swap);
        Exchange();
        _ann.Ask(Request.Draw);
        Assert.Equal([PeerEvent.Asked], Exchange());
        Assert.Equal((Request.Draw, false, Mark.X, 1), (_bob.Request, _bob.IsMyRequest, _bob.MyMark, _bob.MySeat));
        _bob.Answer(Answer.Accept);
        Exchange();
        Assert.Equal((Ending.Agreed, true), (_ann.CopyGame().Ending, _ann.CopyOpening().IsOver));
    }

    [Fact]
    public void EachSideKeepsItsClock()
    {
        Start(OpeningRule.None);
        _ann.PassTime(TimeSpan.FromSeconds(20));
        _ann.Act(112);
        Exchange();
        Assert.Equal(TimeSpan.FromSeconds(40), _bob.CopyMatch().TimeLeft(0));
        _bob.PassTime(TimeSpan.FromMinutes(2));
        Exchange();
        Exchange();
        Assert.Equal((0, Ending.Timeout), (_ann.CopyMatch().Winner, _bob.CopyMatch().Ending));
    }

    [Fact]
    public void OneSideResignsAndLeaves()
    {
        Start(OpeningRule.None);
        _ann.Ping();
        _ann.Resign();
        Assert.Equal([PeerEvent.Finished], Exchange());
        _ann.Close();
        Assert.Equal([PeerEvent.Closed], Exchange());
        Assert.Equal((PeerState.Closed, PeerReason.Quit, false), (_bob.State, _bob.Reason, _bob.IsMyReason));
        Refuses(ErrorCode.Limit, () => new Peer(true, new string('a', 65)).Dispose());
    }
}
