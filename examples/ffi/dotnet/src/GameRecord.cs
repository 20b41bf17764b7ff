using System.Text;
using static Ttt.Calls;

namespace Ttt;

/// <summary>Games as trees of nodes, read from and written to files. It has one user at a time.</summary>
public sealed class GameRecord : IDisposable
{
    private readonly RecordHandle _handle = Created(Native.ttt_record_create());

    /// <summary>A record of these games, or of none.</summary>
    public GameRecord(params Game[] games)
    {
        foreach (Game game in NotNull(games))
            Add(game);
    }

    internal RecordHandle Handle =>
        _handle.IsClosed ? throw new ObjectDisposedException(nameof(GameRecord)) : _handle;

    /// <summary>How many games it holds. Each variation counts as one.</summary>
    public int Count => Native.ttt_record_count(Handle);

    /// <summary>What the last call that read, replayed, changed or wrote assumed or left out; or "".</summary>
    public string Message => ReadText((text, size) => Native.ttt_record_message(Handle, text, size));

    /// <summary>How many kinds of things <see cref="Message"/> lists as left out; 0 means no loss.</summary>
    public int Omissions => Native.ttt_record_omissions(Handle);

    /// <summary>The format that it was read from, or SGF.</summary>
    public RecordFormat Format => (RecordFormat)Native.ttt_record_format(Handle);

    /// <summary>The root of each tree.</summary>
    public IReadOnlyList<RecordNode> Roots => ChildrenOf(Native.NoNode);

    /// <summary>Reads a file's bytes.</summary>
    /// <exception cref="TttException">Its message says where and why the reading failed.</exception>
    public static GameRecord Parse(byte[] bytes, RecordFormat format = RecordFormat.Auto)
    {
        var record = new GameRecord();
        try
        {
            record.Explain(
                Native.ttt_record_read(record.Handle, format, NotNull(bytes), (nuint)bytes.Length));
            return record;
        }
        catch
        {
            record.Dispose();
            throw;
        }
    }

    /// <summary>Reads text.</summary>
    /// <exception cref="TttException">Its message says where and why the reading failed.</exception>
    public static GameRecord Parse(string text, RecordFormat format = RecordFormat.Auto) =>
        Parse(Encoding.UTF8.GetBytes(NotNull(text)), format);

    /// <summary>Plays out one of the games, from 0.</summary>
    /// <param name="index">Which.</param>
    /// <param name="game">
    /// The game to play it in, and to return; by default a new one. It supplies the settings that the
    /// text leaves open, as a move list does its board. At an illegal move it is left just before.
    /// </param>
    public Game Replay(int index = 0, Game? game = null)
    {
        game ??= new Game();
        Explain(Native.ttt_record_replay(Handle, index, game.Handle));
        return game;
    }

    /// <summary>Appends a copy of a game, and returns its index.</summary>
    public int Add(Game game) => Explain(Native.ttt_record_add(Handle, NotNull(game).Handle));

    /// <summary>The last node of a game.</summary>
    public RecordNode Leaf(int index = 0) =>
        new(this, Check(Native.ttt_record_leaf(Handle, index), $"find game {index}"));

    /// <summary>Begins a tree, and returns its empty root.</summary>
    public RecordNode AddRoot() => AddUnder(Native.NoNode);

    /// <summary>Copies a branch of another record to be the last tree, and returns its root.</summary>
    public RecordNode Graft(RecordNode branch) => GraftUnder(Native.NoNode, branch);

    /// <summary>A game's tag, such as "PB" and "PW" for the players or "DT" for the date; or null.</summary>
    public string? Tag(int index, string key) =>
        NullIfEmpty(ReadText((text, size) => Native.ttt_record_tag(Handle, index, CString(key), text, size),
            $"read the tag {key} of game {index}"));

    /// <summary>Sets a game's tag, which its whole tree shares. Null or a blank removes it.</summary>
    public void SetTag(int index, string key, string? value) =>
        Explain(Native.ttt_record_set_tag(Handle, index, CString(key), value is null ? null : CString(value)));

    /// <summary>All the games, as a file would hold them.</summary>
    public byte[] ToBytes(RecordFormat format = RecordFormat.Sgf) =>
        ReadBytes((text, size) => Explain(Native.ttt_record_write(Handle, format, text, size)));

    /// <summary>All the games as text.</summary>
    /// <exception cref="TttException">Only <see cref="ToBytes"/> can keep RenLib, or another charset.</exception>
    public string ToText(RecordFormat format = RecordFormat.Sgf)
    {
        try
        {
            return new UTF8Encoding(false, throwOnInvalidBytes: true).GetString(ToBytes(format));
        }
        catch (DecoderFallbackException)
        {
            throw new TttException(ErrorCode.Unsupported, $"This {format} is not UTF-8 text. Use ToBytes.");
        }
    }

    /// <summary>Frees the record now, rather than when it is collected.</summary>
    public void Dispose() => _handle.Dispose();

    internal List<RecordNode> ChildrenOf(int parent)
    {
        var children = new List<RecordNode>();
        int child = Check(Native.ttt_record_child(Handle, parent), "find the node");
        for (; child > 0; child = Native.ttt_record_sibling(Handle, child))
            children.Add(new(this, child));
        return children;
    }

    internal RecordNode AddUnder(int parent) => Edited(Native.ttt_record_add_node(Handle, parent));

    internal RecordNode GraftUnder(int parent, RecordNode branch) =>
        Edited(Native.ttt_record_graft(Handle, parent, NotNull(branch).Record.Handle, branch.Id));

    internal RecordNode Edited(int result) => new(this, Explain(result));

    /// <summary>As <see cref="Check(int, string)"/>, for the calls that word their own errors.</summary>
    internal int Explain(int result) =>
        result < 0 && Message is { Length: > 0 } message
            ? throw new TttException((ErrorCode)result, message)
            : Check(result);
}
