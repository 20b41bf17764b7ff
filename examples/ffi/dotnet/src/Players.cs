using static Ttt.Calls;

namespace Ttt;

/// <summary>Names, marks, who opens and who is next, for any number of players. Each has an index, from 0.</summary>
public sealed class Players : IDisposable
{
    private readonly Handle<Players> _handle = new(Native.ttt_players_create(), Native.ttt_players_destroy);

    /// <summary>How many there are.</summary>
    public int Count => Native.ttt_players_count(_handle);

    /// <summary>The player whose turn it is, or null before the first round.</summary>
    public int? Current => Native.ttt_players_current(_handle) is >= 0 and var index ? index : null;

    /// <summary>Adds a player, and returns their index. Null is "anonymous", and players may share a mark.</summary>
    public int Add(string? name, Mark mark = Mark.None) =>
        Check(Native.ttt_players_add(_handle, CStringOrNull(name), (int)mark), $"add a player with the mark {mark}");

    /// <summary>Starts a round, opened by the player after the last opener, and returns that player.</summary>
    public int Start() => Check(Native.ttt_players_start(_handle), "start a round");

    /// <summary>As <see cref="Start"/>, but a seed decides who opens.</summary>
    public int StartRandom(ulong seed) => Check(Native.ttt_players_start_random(_handle, seed), "start a round");

    /// <summary>Hands the turn to the next player, and returns them.</summary>
    public int Advance() => Check(Native.ttt_players_advance(_handle), "hand on the turn");

    /// <summary>The first player with a mark, or null.</summary>
    public int? Find(Mark mark) => Native.ttt_players_find(_handle, (int)mark) is not (int)ErrorCode.State and var result
        ? Check(result, $"find the mark {mark}")
        : null;

    /// <summary>A player's name.</summary>
    public string NameOf(int index) => ReadText(text => Native.ttt_players_name(_handle, index, text), "find that player");

    /// <summary>Renames a player.</summary>
    public void SetName(int index, string? name) =>
        Check(Native.ttt_players_set_name(_handle, index, CStringOrNull(name)), $"rename player {index}");

    /// <summary>A player's mark.</summary>
    public Mark MarkOf(int index) => (Mark)Check(Native.ttt_players_mark(_handle, index), "find that player");

    /// <summary>Gives a player another mark, or none.</summary>
    public void SetMark(int index, Mark mark) =>
        Check(Native.ttt_players_set_mark(_handle, index, (int)mark), $"give player {index} the mark {mark}");

    /// <summary>Frees the list now, rather than when it is collected.</summary>
    public void Dispose() => _handle.Dispose();
}
