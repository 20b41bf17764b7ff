using static Ttt.Calls;

namespace Ttt;

/// <summary>The terms of an open offer.</summary>
/// <param name="Width">The number of columns.</param>
/// <param name="Height">The number of rows.</param>
/// <param name="K">The length of a winning line.</param>
/// <param name="Rules">The rules.</param>
/// <param name="MyMark">The mark that this side would begin with.</param>
/// <param name="Opening">The opening rule.</param>
/// <param name="Clock">The clock.</param>
public sealed record PeerOffer(int Width, int Height, int K, Rules Rules, Mark MyMark, OpeningRule Opening, TimeControl Clock);

/// <summary>One end of a connection for network play, without the socket. It has one user at a time.</summary>
/// <remarks>
/// Send what <see cref="Drain"/> gives, pass what arrives to <see cref="Receive"/>, and after each call
/// take the events. Each end checks every move and works out the result itself.
/// </remarks>
public sealed class Peer : IDisposable
{
    private const int Protocol = 3;

    private readonly Handle<Peer> _handle;
    private long _carriedTicks;

    /// <summary>A peer whose greeting is ready to be drained.</summary>
    /// <param name="dialed">Whether this is the side that connected.</param>
    /// <param name="name">The player's, of up to 64 bytes.</param>
    public Peer(bool dialed, string? name = null)
    {
        _handle = new(Native.ttt_peer_create(dialed ? 1 : 0), Native.ttt_peer_destroy);
        Check(Native.ttt_peer_introduce(_handle, Protocol, CStringOrNull(name)), "greet with that name");
    }

    /// <summary>What the connection is doing.</summary>
    public PeerState State => (PeerState)Read(Native.TTT_PEER_STATE);

    /// <summary>The protocol that both sides speak; 0 until the other has greeted. Openings, clocks and requests need 2, and the variants 3.</summary>
    public int Version => Read(Native.TTT_PEER_VERSION);

    /// <summary>The other player's name, or null.</summary>
    public string? TheirName => NullIfEmpty(ReadText(text => Native.ttt_peer_name(_handle, text)));

    /// <summary>This side's mark in the present or the last game.</summary>
    public Mark MyMark => (Mark)Read(Native.TTT_PEER_MY_MARK);

    /// <summary>This side's seat in <see cref="CopyMatch"/>.</summary>
    public int MySeat => Read(Native.TTT_PEER_MY_SEAT);

    /// <summary>The offer, by either side, that awaits an answer; or null.</summary>
    public PeerOffer? OpenOffer => State is not (PeerState.Offering or PeerState.Offered) ? null : new(
        Read(Native.TTT_PEER_OFFER_WIDTH), Read(Native.TTT_PEER_OFFER_HEIGHT), Read(Native.TTT_PEER_OFFER_K),
        (Rules)Read(Native.TTT_PEER_OFFER_RULES), (Mark)Read(Native.TTT_PEER_OFFER_MY_MARK),
        (OpeningRule)Read(Native.TTT_PEER_OPENING),
        TimeControl.Of(Read(Native.TTT_PEER_GAME_MS), Read(Native.TTT_PEER_INCREMENT_MS), Read(Native.TTT_PEER_MOVE_MS)));

    /// <summary>The request that awaits an answer.</summary>
    public Request Request => (Request)Read(Native.TTT_PEER_REQUEST);

    /// <summary>Whether this side made it.</summary>
    public bool IsMyRequest => Read(Native.TTT_PEER_REQUEST_MINE) != 0;

    /// <summary>Why an offer was declined or the connection closed. Read it right after taking that event.</summary>
    public PeerReason Reason => (PeerReason)Read(Native.TTT_PEER_REASON);

    /// <summary>Whether this side gave that reason.</summary>
    public bool IsMyReason => Read(Native.TTT_PEER_REASON_MINE) != 0;

    /// <summary>Offers a game, or a rematch, with the size, k and rules of <paramref name="settings"/>. X begins.</summary>
    public void Offer(Game settings, Mark myMark, OpeningRule opening = OpeningRule.None, TimeControl clock = default) =>
        Check(Native.ttt_peer_offer_match(_handle, NotNull(settings).Handle, (int)myMark, (int)opening,
            clock.GameMs, clock.IncrementMs, clock.MoveMs), "offer that game");

    /// <summary>Answers the other side's offer or request.</summary>
    public void Answer(Answer answer) => Check(Native.ttt_peer_answer(_handle, (int)answer), $"answer {answer}");

    /// <summary>Takes this side's action of the opening, or plays its move.</summary>
    public void Act(int action) => Check(Native.ttt_peer_move(_handle, action), $"take action {action}");

    /// <summary>Runs the clocks, and gives up when this side's runs out. Call it before acting and receiving.</summary>
    public void PassTime(TimeSpan elapsed) =>
        Check(Native.ttt_peer_pass_time(_handle, Milliseconds.Passed(elapsed, ref _carriedTicks)), "pass time");

    /// <summary>Makes a request, on either side's turn. It lapses with the next action.</summary>
    public void Ask(Request request) => Check(Native.ttt_peer_ask(_handle, (int)request), $"ask for a {request}");

    /// <summary>Resigns, on either side's turn. The game ends when the other side acknowledges.</summary>
    public void Resign() => Check(Native.ttt_peer_resign(_handle), "resign");

    /// <summary>Has the other side send a line at once, which shows that it is there.</summary>
    public void Ping() => Check(Native.ttt_peer_ping(_handle), "ping");

    /// <summary>Ends the connection: quit and protocol leave a farewell to be drained, and lost does not.</summary>
    public void Close(PeerReason reason = PeerReason.Quit) =>
        Check(Native.ttt_peer_close(_handle, (int)reason), $"close for the reason {reason}");

    /// <summary>Takes bytes that arrived, and returns how many. If that is not all: drain, take the events, and pass the rest.</summary>
    public int Receive(ReadOnlySpan<byte> bytes) => Check(Native.ttt_peer_receive(_handle, bytes), "receive");

    /// <summary>Hands over the bytes that wait to be sent.</summary>
    public byte[] Drain()
    {
        var bytes = new byte[Native.ttt_peer_drain(_handle, default)];
        Check(Native.ttt_peer_drain(_handle, bytes), "drain");
        return bytes;
    }

    /// <summary>Takes the oldest event, or none. The state and the match may already be past it.</summary>
    public PeerEvent NextEvent() => (PeerEvent)Native.ttt_peer_next_event(_handle);

    /// <summary>A new copy of the present or the last game.</summary>
    public Game CopyGame() => Game.CopiedBy(Native.ttt_peer_copy_game, _handle);

    /// <summary>A new copy of its opening.</summary>
    public Opening CopyOpening() => Opening.CopiedBy(Native.ttt_peer_copy_opening, _handle);

    /// <summary>A new copy of the whole match, with the clocks.</summary>
    public GameMatch CopyMatch()
    {
        var match = new GameMatch();
        Check(Native.ttt_peer_copy_match(_handle, match.Handle), "copy the match");
        return match;
    }

    /// <summary>Frees the peer now, rather than when it is collected. It sends no farewell.</summary>
    public void Dispose() => _handle.Dispose();

    private int Read(int key) => Check(Native.ttt_peer_info(_handle, key));
}
