using static Ttt.Calls;

namespace Ttt;

/// <summary>The actions of an opening that are not cells.</summary>
public static class OpeningAction
{
    /// <summary>The players exchange marks.</summary>
    public const int Swap = 1000;

    /// <summary>They do not.</summary>
    public const int Keep = 1001;

    /// <summary>Swap2: place two more stones, and leave the choice of mark.</summary>
    public const int Extend = 1002;

    /// <summary>Taraguchi-10: keep X for good, and offer ten fifth moves.</summary>
    public const int Offer = 1003;

    /// <summary>Plus a number, from 1: X is to offer so many fifth moves.</summary>
    public const int Declare = 1100;
}

/// <summary>Referees an opening rule between seat 0, who begins as X, and seat 1.</summary>
/// <remarks>
/// An action is a cell, to place a stone on, to offer or to pick; or an <see cref="OpeningAction"/>.
/// Once the opening is over, play goes on in <see cref="CopyGame"/>.
/// </remarks>
public sealed class Opening : IDisposable
{
    private readonly OpeningHandle _handle = Created(Native.ttt_opening_create());

    /// <summary>An opening on an empty board with the size, k and rules of a game.</summary>
    public Opening(Game settings, OpeningRule rule) =>
        Check(Native.ttt_opening_start(Handle, NotNull(settings).Handle, rule), $"open this game by {rule}");

    internal Opening()
    {
    }

    internal OpeningHandle Handle =>
        _handle.IsClosed ? throw new ObjectDisposedException(nameof(Opening)) : _handle;

    /// <summary>The opening rule.</summary>
    public OpeningRule Rule => (OpeningRule)Read(OpeningInfo.Rule);

    /// <summary>What is asked for next.</summary>
    public OpeningStep Step => (OpeningStep)Read(OpeningInfo.Step);

    /// <summary>Whether nothing is.</summary>
    public bool IsOver => Step == OpeningStep.Over;

    /// <summary>The actions left in this step, the next among them.</summary>
    public int Due => Read(OpeningInfo.Due);

    /// <summary>How many offers there are to be in all; 0 until that is settled.</summary>
    public int OfferCount => Read(OpeningInfo.Offers);

    /// <summary>How many stones are on the board.</summary>
    public int Stones => Read(OpeningInfo.Stones);

    /// <summary>The seat that is to act or, once it is over, to make the first ordinary move.</summary>
    public int Actor => Native.ttt_opening_actor(Handle);

    /// <summary>What the actor may do, to follow "You must"; "" once it is over.</summary>
    public string Description => ReadText((text, size) => Native.ttt_opening_describe(Handle, text, size));

    /// <summary>The legal actions, in ascending order.</summary>
    public IReadOnlyList<int> LegalActions =>
        ReadList<int>((actions, n) => Native.ttt_opening_legal_actions(Handle, actions, n));

    /// <summary>The actions so far.</summary>
    public IReadOnlyList<int> History =>
        ReadList<int>((actions, n) => Native.ttt_opening_history(Handle, actions, n));

    /// <summary>The fifth moves offered so far.</summary>
    public IReadOnlyList<int> Offers =>
        ReadList<int>((cells, n) => Native.ttt_opening_offers(Handle, cells, n));

    /// <summary>The rule with this name, whatever its case, hyphens and spaces.</summary>
    public static OpeningRule ParseRule(string name) =>
        (OpeningRule)Check(Native.ttt_opening_parse_rule(CString(name)), $"read \"{name}\" as an opening rule");

    /// <summary>A rule's usual name, such as "Taraguchi-10".</summary>
    public static string RuleName(OpeningRule rule) =>
        ReadText((text, size) => Native.ttt_opening_rule_name(rule, text, size), "name the rule");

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
        ReadText((text, size) => Native.ttt_opening_action_name(Handle, action, text, size), "name the action");

    /// <summary>A new game, with the stones so far as its moves.</summary>
    public Game CopyGame()
    {
        var game = new Game();
        Check(Native.ttt_opening_copy_game(Handle, game.Handle), "copy the game");
        return game;
    }

    /// <summary>A new opening with the same settings, rule and actions.</summary>
    public Opening Copy()
    {
        var copy = new Opening();
        Check(Native.ttt_opening_copy(copy.Handle, Handle), "copy the opening");
        return copy;
    }

    /// <summary>Frees the opening now, rather than when it is collected.</summary>
    public void Dispose() => _handle.Dispose();

    private int Read(OpeningInfo key) => Check(Native.ttt_opening_info(Handle, key));
}
