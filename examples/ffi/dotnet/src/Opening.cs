using static Ttt.Calls;

namespace Ttt;

/// <summary>The actions of an opening that are not cells.</summary>
public static class OpeningAction
{
    /// <summary>The players exchange marks.</summary>
    public const int Swap = Native.TTT_ACTION_SWAP;

    /// <summary>They do not.</summary>
    public const int Keep = Native.TTT_ACTION_KEEP;

    /// <summary>Swap2: place two more stones, and leave the choice of mark.</summary>
    public const int Extend = Native.TTT_ACTION_EXTEND;

    /// <summary>Taraguchi-10: keep X for good, and offer ten fifth moves.</summary>
    public const int Offer = Native.TTT_ACTION_OFFER;

    /// <summary>Plus a number, from 1: X is to offer so many fifth moves.</summary>
    public const int Declare = Native.TTT_ACTION_DECLARE;
}

/// <summary>Referees an opening rule between seat 0, who begins as X, and seat 1.</summary>
/// <remarks>
/// An action is a cell, to place a stone on, to offer or to pick; or an <see cref="OpeningAction"/>.
/// Once the opening is over, play goes on in <see cref="CopyGame"/>.
/// </remarks>
public sealed partial class Opening : IDisposable
{
    /// <summary>Tic-tac-toe with no opening rule, so it is over.</summary>
    public Opening()
    {
    }

    /// <summary>An opening on an empty board with the size, k and rules of a game.</summary>
    public Opening(Game settings, OpeningRule rule) =>
        Check(Native.ttt_opening_start(Handle, NotNull(settings).Handle, (int)rule), $"open this game by {rule}");

    internal Handle<Opening> Handle { get; } = new(Native.ttt_opening_create(), Native.ttt_opening_destroy);

    /// <summary>The settings, rule and actions as one short line, which is a match's too.</summary>
    public string Text
    {
        get
        {
            using Game settings = CopyGame();
            using var match = new GameMatch(settings, Rule);
            foreach (int action in History)
                match.Act(match.Actor!.Value, action);
            return match.Text;
        }
        init
        {
            using var match = GameMatch.Parse(value);
            Check(Native.ttt_match_copy_opening(match.Handle, Handle), "copy the opening");
        }
    }

    /// <summary>The opening rule.</summary>
    public OpeningRule Rule => (OpeningRule)Read(Native.TTT_OPENING_INFO_RULE);

    /// <summary>What is asked for next.</summary>
    public OpeningStep Step => (OpeningStep)Read(Native.TTT_OPENING_INFO_STEP);

    /// <summary>Whether nothing is.</summary>
    public bool IsOver => Step == OpeningStep.Over;

    /// <summary>The actions left in this step, the next among them.</summary>
    public int Due => Read(Native.TTT_OPENING_INFO_DUE);

    /// <summary>How many offers there are to be in all; 0 until that is settled.</summary>
    public int OfferCount => Read(Native.TTT_OPENING_INFO_OFFERS);

    /// <summary>How many stones are on the board.</summary>
    public int Stones => Read(Native.TTT_OPENING_INFO_STONES);

    /// <summary>The seat that is to act or, once it is over, to make the first ordinary move.</summary>
    public int Actor => Native.ttt_opening_actor(Handle);

    /// <summary>What the actor may do, to follow "You must"; "" once it is over.</summary>
    public string Description => ReadText(text => Native.ttt_opening_describe(Handle, text));

    /// <summary>The legal actions, in ascending order.</summary>
    public IReadOnlyList<int> LegalActions =>
        ReadList<int>(actions => Native.ttt_opening_legal_actions(Handle, actions));

    /// <summary>The actions so far.</summary>
    public IReadOnlyList<int> History =>
        ReadList<int>(actions => Native.ttt_opening_history(Handle, actions));

    /// <summary>The fifth moves offered so far.</summary>
    public IReadOnlyList<int> Offers =>
        ReadList<int>(cells => Native.ttt_opening_offers(Handle, cells));

    /// <summary>The opening whose <see cref="Text"/> this is, or that of a match.</summary>
    public static Opening Parse(string text) => new() { Text = text };

    /// <summary>The rule with this name, whatever its case, hyphens and spaces.</summary>
    public static OpeningRule ParseRule(string name) =>
        (OpeningRule)Check(Native.ttt_opening_parse_rule(CString(name)), $"read \"{name}\" as an opening rule");

    /// <summary>A rule's usual name, such as "Taraguchi-10".</summary>
    public static string RuleName(OpeningRule rule) =>
        ReadText(text => Native.ttt_opening_rule_name((int)rule, text), "name the rule");

    /// <summary>The mark that a seat holds now.</summary>
    public Mark MarkOf(int seat) => (Mark)Check(Native.ttt_opening_mark(Handle, seat), "find that seat");

    /// <summary>Takes the actor's action.</summary>
    public void Act(int action) => Check(Native.ttt_opening_act(Handle, action), "take that action");

    /// <summary>Takes the action with a name such as "h8", "swap" or "3".</summary>
    public void Act(string name) =>
        Check(Native.ttt_opening_act(Handle, ParseAction(name)), $"take the action \"{name}\"");

    /// <summary>Why <see cref="Act(int)"/> would refuse an action, or null if it would not.</summary>
    public ErrorCode? ActionError(int action) => ErrorOrNull(Native.ttt_opening_action_error(Handle, action));

    /// <summary>Takes back the last action.</summary>
    public void Undo() => Check(Native.ttt_opening_undo(Handle), "undo");

    /// <summary>The action, legal or not, that a name stands for.</summary>
    public int ParseAction(string name) =>
        Check(Native.ttt_opening_parse_action(Handle, CString(name)), $"read \"{name}\" as an action");

    /// <summary>An action's name.</summary>
    public string ActionName(int action) =>
        ReadText(text => Native.ttt_opening_action_name(Handle, action, text), "name the action");

    /// <summary>A new game, with the stones so far as its moves.</summary>
    public Game CopyGame() => Game.CopiedBy(Native.ttt_opening_copy_game, Handle);

    /// <summary>A new opening with the same settings, rule and actions.</summary>
    public Opening Copy() => CopiedBy((from, to) => Native.ttt_opening_copy(to, from), Handle);

    /// <summary>Frees the opening now, rather than when it is collected.</summary>
    public void Dispose() => Handle.Dispose();

    internal static Opening CopiedBy<T>(Func<Handle<T>, Handle<Opening>, int> copy, Handle<T> from)
    {
        var opening = new Opening();
        Check(copy(from, opening.Handle), "copy the opening");
        return opening;
    }

    private int Read(int key) => Check(Native.ttt_opening_info(Handle, key));
}
