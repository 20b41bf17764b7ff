using static Ttt.Calls;

namespace Ttt;

/// <summary>Two seats play one game, under an opening rule and a clock. Seat 0 begins.</summary>
/// <remarks>
/// An action is a step of the <see cref="Opening"/> or, after that, a move. The match reads no clock:
/// tell it through <see cref="PassTime"/>. It has one user at a time.
/// </remarks>
public sealed partial class GameMatch : IDisposable
{
    private long _carriedTicks;

    /// <summary>Tic-tac-toe, with no opening rule and no clock.</summary>
    public GameMatch()
    {
    }

    /// <summary>Goes on from a game; or under an opening rule, begins on an empty board with its settings.</summary>
    public GameMatch(Game game, OpeningRule opening = OpeningRule.None, TimeControl clock = default) =>
        Check(Native.ttt_match_start(Handle, NotNull(game).Handle, (int)opening, clock.GameMs, clock.IncrementMs, clock.MoveMs),
            $"start a match with the opening rule {opening} and the clock {clock}");

    internal Handle<GameMatch> Handle { get; } = new(Native.ttt_match_create(), Native.ttt_match_destroy);

    /// <summary>All of the match as one short line of ASCII, which every later release reads.</summary>
    public string Text
    {
        get => ReadText(text => Native.ttt_match_write(Handle, text));
        init => Check(Native.ttt_match_read(Handle, CString(value, "text")), "read that text as a match");
    }

    /// <summary>The seat that is to act, or null after the end.</summary>
    public int? Actor => Native.ttt_match_actor(Handle) is >= 0 and var seat ? seat : null;

    /// <summary>Whether the match is over.</summary>
    public bool IsFinished => Actor is null;

    /// <summary>How it ended.</summary>
    public Ending Ending => (Ending)Read(Native.TTT_MATCH_ENDING);

    /// <summary>The seat that won; null for a draw, or until the end.</summary>
    public int? Winner => OutcomeOf(0) switch { Outcome.Win => 0, Outcome.Loss => 1, _ => null };

    /// <summary>The opening rule.</summary>
    public OpeningRule OpeningRule => (OpeningRule)Read(Native.TTT_MATCH_OPENING);

    /// <summary>What the opening asks for next; it is over after the end too.</summary>
    public OpeningStep Step => (OpeningStep)Read(Native.TTT_MATCH_STEP);

    /// <summary>The clock's settings.</summary>
    public TimeControl Clock =>
        TimeControl.Of(Read(Native.TTT_MATCH_GAME_MS), Read(Native.TTT_MATCH_INCREMENT_MS), Read(Native.TTT_MATCH_MOVE_MS));

    /// <summary>The legal actions, in ascending order.</summary>
    public IReadOnlyList<int> LegalActions => ReadList<int>(actions => Native.ttt_match_legal_actions(Handle, actions));

    /// <summary>The opening's actions, and then the moves after it.</summary>
    public IReadOnlyList<int> History => ReadList<int>(actions => Native.ttt_match_history(Handle, actions));

    /// <summary>The match whose <see cref="Text"/> this is.</summary>
    public static GameMatch Parse(string text) => new() { Text = text };

    /// <summary>The mark that a seat holds now.</summary>
    public Mark MarkOf(int seat) => (Mark)Read(Native.TTT_MATCH_MARK, seat);

    /// <summary>A seat's result; unknown until the end.</summary>
    public Outcome OutcomeOf(int seat) => (Outcome)Read(Native.TTT_MATCH_OUTCOME, seat);

    /// <summary>What is on a seat's game clock, or null for no limit.</summary>
    public TimeSpan? TimeLeft(int seat) => Milliseconds.ToLimit(Read(Native.TTT_MATCH_TIME_LEFT_MS, seat));

    /// <summary>How long a seat has, in this turn or its next, before it loses on time; or null.</summary>
    public TimeSpan? TurnLeft(int seat) => Milliseconds.ToLimit(Read(Native.TTT_MATCH_TURN_LEFT_MS, seat));

    /// <summary>The request to which a seat awaits an answer.</summary>
    public Request RequestOf(int seat) => (Request)Read(Native.TTT_MATCH_REQUEST, seat);

    /// <summary>How many actions <see cref="TakeBack"/> would withdraw, or 0.</summary>
    public int TakeBackCount(int seat) => Read(Native.TTT_MATCH_TAKEBACK, seat);

    /// <summary>Takes an action for a seat. An open request lapses.</summary>
    public void Act(int seat, int action) =>
        Check(Native.ttt_match_act(Handle, seat, action), $"take action {action} for seat {seat}");

    /// <summary>Takes the action with a name such as "h8" or "swap".</summary>
    public void Act(int seat, string name) =>
        Check(Native.ttt_match_act(Handle, seat, ParseAction(name)), $"take the action \"{name}\" for seat {seat}");

    /// <summary>Why <see cref="Act(int, int)"/> would refuse an action, or null if it would not.</summary>
    public ErrorCode? ActionError(int seat, int action) => ErrorOrNull(Native.ttt_match_action_error(Handle, seat, action));

    /// <summary>Charges time to the actor, who loses if none is left. Call it before each action.</summary>
    public void PassTime(TimeSpan elapsed) =>
        Check(Native.ttt_match_pass_time(Handle, Milliseconds.Passed(elapsed, ref _carriedTicks)), "pass time");

    /// <summary>Puts the match under another clock, and gives both seats their whole time.</summary>
    public void SetClock(TimeControl clock) =>
        Check(Native.ttt_match_set_clock(Handle, clock.GameMs, clock.IncrementMs, clock.MoveMs), $"set the clock {clock}");

    /// <summary>Gives up for a seat, on either's turn and also in the opening.</summary>
    public void Resign(int seat) => Check(Native.ttt_match_resign(Handle, seat), $"resign for seat {seat}");

    /// <summary>Takes back a seat's last action and all that followed, on the clocks too.</summary>
    public void TakeBack(int seat) => Check(Native.ttt_match_take_back(Handle, seat), $"take back for seat {seat}");

    /// <summary>Takes back the last action or, after an ending that no move brought about, only that.</summary>
    public void Undo() => Check(Native.ttt_match_undo(Handle), "undo");

    /// <summary>Makes a request for a seat, on either's turn.</summary>
    public void Ask(int seat, Request request) =>
        Check(Native.ttt_match_ask(Handle, seat, (int)request), $"ask for a {request} for seat {seat}");

    /// <summary>Accepts the other seat's request, which carries it out; or declines it.</summary>
    public void Answer(int seat, Answer answer) =>
        Check(Native.ttt_match_answer(Handle, seat, (int)answer), $"answer {answer} for seat {seat}");

    /// <summary>The action, legal or not, that a name stands for.</summary>
    public int ParseAction(string name) =>
        Check(Native.ttt_match_parse_action(Handle, CString(name)), $"read \"{name}\" as an action");

    /// <summary>An action's name.</summary>
    public string ActionName(int action) =>
        ReadText(text => Native.ttt_match_action_name(Handle, action, text), "name the action");

    /// <summary>A new game with the board and the moves so far.</summary>
    public Game CopyGame() => Game.CopiedBy(Native.ttt_match_copy_game, Handle);

    /// <summary>A new copy of the opening, which has the offers and describes the step.</summary>
    public Opening CopyOpening() => Opening.CopiedBy(Native.ttt_match_copy_opening, Handle);

    /// <summary>A new match that stands just as this one does.</summary>
    public GameMatch Copy()
    {
        var copy = new GameMatch();
        Check(Native.ttt_match_copy(copy.Handle, Handle), "copy the match");
        return copy;
    }

    /// <summary>Its <see cref="Text"/>.</summary>
    public override string ToString() => Handle.IsClosed ? "" : Text;

    /// <summary>Frees the match now, rather than when it is collected.</summary>
    public void Dispose() => Handle.Dispose();

    private int Read(int key, int seat = 0) => Check(Native.ttt_match_info(Handle, seat, key), $"find seat {seat}");
}
