using System.Text;
using static Ttt.Calls;

namespace Ttt;

/// <summary>Games as trees of nodes, read from and written to files. It has one user at a time.</summary>
public sealed partial class GameRecord : IDisposable
{
    private const int LongestOpening = 24;

    // Of the last text read or written. With a buffer of that size, writing mostly takes one pass.
    private int _length;

    /// <summary>A record of these games, or of none.</summary>
    public GameRecord(params Game[] games)
    {
        foreach (Game game in NotNull(games))
            Add(game);
    }

    internal Handle<GameRecord> Handle { get; } = new(Native.ttt_record_create(), Native.ttt_record_destroy);

    /// <summary>How many games it holds. Each variation counts as one.</summary>
    public int Count => Native.ttt_record_count(Handle);

    /// <summary>What the last call that read, replayed, changed or wrote assumed or left out; or "".</summary>
    public string Message => ReadText(text => Native.ttt_record_message(Handle, text));

    /// <summary>How many kinds of things <see cref="Message"/> lists as left out; 0 means no loss.</summary>
    public int Omissions => Native.ttt_record_omissions(Handle);

    /// <summary>The format that it was read from, or SGF.</summary>
    public RecordFormat Format => (RecordFormat)Native.ttt_record_format(Handle);

    /// <summary>The root of each tree.</summary>
    public IReadOnlyList<RecordNode> Roots => ChildrenOf(Native.TTT_NO_NODE);

    /// <summary>Whether any tree's text is not UTF-8, and if so whether any charset is only assumed.</summary>
    public CharsetState CharsetState => (CharsetState)Native.ttt_record_charset_state(Handle, Native.TTT_NO_NODE);

    /// <summary>Reads a file's bytes.</summary>
    /// <param name="bytes">All of them.</param>
    /// <param name="format">By default, whichever they are in.</param>
    /// <param name="charset">That of the text, whatever the file states or looks like.</param>
    /// <param name="fromZero">Whether columns count from 0.</param>
    /// <param name="anyGm">Whether SGF is of our kind of game, whatever its GM says.</param>
    /// <exception cref="TttException">Its message says where and why the reading failed.</exception>
    public static GameRecord Parse(byte[] bytes, RecordFormat format = RecordFormat.Auto, string? charset = null,
        bool fromZero = false, bool anyGm = false)
    {
        int flags = (fromZero ? Native.TTT_READ_FROM_ZERO : 0) | (anyGm ? Native.TTT_READ_ANY_GM : 0);
        var record = new GameRecord { _length = NotNull(bytes).Length };
        try
        {
            record.Explain(Native.ttt_record_read_with(record.Handle, (int)format, flags, CStringOrNull(charset), bytes));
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
    public static GameRecord Parse(string text, RecordFormat format = RecordFormat.Auto, bool fromZero = false,
        bool anyGm = false) =>
        Parse(StrictUtf8.GetBytes(NotNull(text)), format, charset: null, fromZero, anyGm);

    /// <summary>Plays out one of the games, from 0.</summary>
    /// <param name="index">Which.</param>
    /// <param name="game">
    /// The game to play it in, and to return; by default a new one. It supplies the settings that the
    /// text leaves open, as a move list does its board. At an illegal move it is left just before.
    /// </param>
    /// <exception cref="TttException">Also if the game was saved in mid-opening, which takes <see cref="ReplayMatch"/>.</exception>
    public Game Replay(int index = 0, Game? game = null)
    {
        game ??= new Game();
        Explain(Native.ttt_record_replay(Handle, index, game.Handle));
        if (game.IsFinished || Native.ttt_game_history(game.Handle, default) > LongestOpening)
            return game;
        using (GameMatch match = ReplayMatch(index, game))
        {
            if (match.Step != OpeningStep.Over)
                throw new TttException(ErrorCode.State, $"Game {index} stops in its opening, {match.OpeningRule}. Use ReplayMatch.");
        }
        Explain(Native.ttt_record_replay(Handle, index, game.Handle)); // for its message
        return game;
    }

    /// <summary>One of the games as a new match, with the opening and the clocks that were saved.</summary>
    /// <param name="index">Which.</param>
    /// <param name="settings">Supplies what the text leaves open.</param>
    public GameMatch ReplayMatch(int index = 0, Game? settings = null) => Leaf(index).ReplayMatch(settings);

    /// <summary>Appends a copy of a game, and returns its index.</summary>
    public int Add(Game game) => Explain(Native.ttt_record_add(HandleForAdding(), NotNull(game).Handle));

    /// <summary>Appends a match, with its opening and its clocks, and returns its index.</summary>
    public int AddMatch(GameMatch match) => AddMatchAt(Native.TTT_NO_NODE, match).Index;

    /// <summary>Adds a tree for the puzzle that an engine has just made or checked, and returns the node that sets it.</summary>
    public RecordNode AddPuzzle(Game game, Engine engine) => Edited(NotNull(engine).Lend(
        handle => Native.ttt_record_add_puzzle(HandleForAdding(), NotNull(game).Handle, handle)));

    /// <summary>Each node that sets a puzzle, whose answer is the main line from there.</summary>
    public IReadOnlyList<RecordNode> Puzzles() => NodesFound(id => Native.ttt_record_next_puzzle(Handle, id));

    /// <summary>Each node whose comments, name, labels and tags hold all the words, whatever their case.</summary>
    public IReadOnlyList<RecordNode> Search(string words)
    {
        byte[] text = CString(words);
        return NodesFound(id => Native.ttt_record_search(Handle, id, text, Charsets.Converter, IntPtr.Zero));
    }

    /// <summary>The last node of a game.</summary>
    public RecordNode Leaf(int index = 0) =>
        new(this, Check(Native.ttt_record_leaf(Handle, index), $"find game {index}"));

    /// <summary>Begins a tree, and returns its empty root.</summary>
    public RecordNode AddRoot() => AddUnder(Native.TTT_NO_NODE);

    /// <summary>Copies a branch of another record to be the last tree, and returns its root.</summary>
    public RecordNode Graft(RecordNode branch) => GraftUnder(Native.TTT_NO_NODE, branch);

    /// <summary>Copies the line up to a node of another record as a new tree, and returns its last node.</summary>
    public RecordNode CopyLine(RecordNode last) =>
        Edited(Native.ttt_record_copy_line(HandleForAdding(), NotNull(last).Record.Handle, last.Id));

    /// <summary>
    /// Joins its trees and another record's into one for each board and set of rules, and returns how many
    /// games there are. All its nodes are replaced. Text in an assumed charset stays apart.
    /// </summary>
    /// <param name="other">It is left as it is.</param>
    /// <param name="fold">Whether to turn and mirror lines so that they meet.</param>
    /// <param name="unique">Whether to drop a game if another has all its moves and tags.</param>
    public int Merge(GameRecord? other = null, bool fold = false, bool unique = false)
    {
        if (other == this)
            throw new ArgumentException("A record cannot be merged into itself. Merge() joins its trees.", nameof(other));
        using GameRecord? converted = other is null || other.CharsetState == CharsetState.Utf8 ? null : other.RecodedCopy();
        int flags = (fold ? Native.TTT_MERGE_FOLD : 0) | (unique ? Native.TTT_MERGE_UNIQUE : 0);
        Recode();
        int count = Explain(Native.ttt_record_merge(Handle, (converted ?? other)?.Handle, flags));
        Stamps.RenewAll();
#if NET
        if (Omissions > 0) // nobody chose those, so Save must look for a loss
            _opened.Clear();
#endif
        return count;
    }

    /// <summary>A game's tag, such as "PB" and "PW" for the players or "DT" for the date; or null.</summary>
    public string? Tag(int index, string key) => Leaf(index).ReadValue(CString(key), Native.TTT_AS_TAG) is { Length: > 0 } tag ? tag : null;

    /// <summary>Sets a game's tag, which its whole tree shares. Null or a blank removes it.</summary>
    public void SetTag(int index, string key, string? value) => Leaf(index).WriteValue(key, Native.TTT_AS_TAG, value);

    /// <summary>A few lines of the text as it reads in a charset, for a user to choose by; or null if it is not in that one.</summary>
    public string? Preview(string? charset = null) => PreviewAt(Native.TTT_NO_NODE, charset);

    /// <summary>
    /// Turns each tree into UTF-8, wholly or not at all, from a charset or else from the one that it states.
    /// Returns how many trees it had to leave as they were; <see cref="Message"/> says why.
    /// </summary>
    public int Recode(string? charset = null) => RecodeAt(Native.TTT_NO_NODE, charset);

    /// <summary>All the games, as a file would hold them: in UTF-8 where the charset is known, but for RenLib.</summary>
    public byte[] ToBytes(RecordFormat format = RecordFormat.Sgf) =>
        Write(format, text => Native.ttt_record_write(Handle, (int)format, text));

    /// <summary>All the games as text.</summary>
    /// <exception cref="TttException">Only <see cref="ToBytes"/> can keep RenLib, or text in an unknown charset.</exception>
    public string ToText(RecordFormat format = RecordFormat.Sgf)
    {
        try
        {
            return StrictUtf8.GetString(ToBytes(format));
        }
        catch (DecoderFallbackException)
        {
            throw new TttException(ErrorCode.Unsupported,
                $"This {format} is not UTF-8 text. Use ToBytes{(format == RecordFormat.Renlib ? "" : ", or name its charset in Recode")}.");
        }
    }

    /// <summary>Frees the record now, rather than when it is collected.</summary>
    public void Dispose() => Handle.Dispose();

    internal RecordNode[] ChildrenOf(int parent)
    {
        int first = Check(Native.ttt_record_child(Handle, parent), "find the node"), count = 0;
        for (int child = first; child > 0; child = Native.ttt_record_sibling(Handle, child))
            count++;
        RecordNode[] children = count == 0 ? [] : new RecordNode[count];
        for (int i = 0; i < count; i++)
            children[i] = new(this, i == 0 ? first : Native.ttt_record_sibling(Handle, children[i - 1].Id));
        return children;
    }

    internal RecordNode AddMatchAt(int node, GameMatch match) =>
        Edited(Native.ttt_record_add_match(HandleForAdding(), node, NotNull(match).Handle));

    internal int RecodeAt(int node, string? charset) =>
        Explain(Native.ttt_record_recode(Handle, node, CStringOrNull(charset), Charsets.Converter, IntPtr.Zero));

    internal string? PreviewAt(int node, string? charset)
    {
        int Preview(Span<byte> text) =>
            Native.ttt_record_preview(Handle, node, CStringOrNull(charset), Charsets.Converter, IntPtr.Zero, text);
        return Preview(default) == (int)ErrorCode.Charset ? null : ReadText(Preview, $"read the text as {charset}");
    }

    internal RecordNode AddUnder(int parent) => Edited(Native.ttt_record_add_node(HandleForAdding(), parent));

    internal RecordNode GraftUnder(int parent, RecordNode branch) =>
        Edited(Native.ttt_record_graft(HandleForAdding(), parent, NotNull(branch).Record.Handle, branch.Id));

    internal RecordNode Edited(int result) => new(this, Explain(result));

    /// <summary>As <see cref="Check(int, string)"/>, for the calls that word their own errors.</summary>
    internal int Explain(int result) =>
        result < 0 && Message is { Length: > 0 } message
            ? throw new TttException((ErrorCode)result, message + Remedy((ErrorCode)result))
            : Check(result);

    private static string Remedy(ErrorCode error) => error switch
    {
        ErrorCode.Assumed or ErrorCode.Charset => ". Name the right one: pass charset when reading, or call Recode(charset).",
        ErrorCode.FromZero => ". Pass fromZero: true to count the columns from 0.",
        _ => "",
    };

    private List<RecordNode> NodesFound(Func<int, int> next)
    {
        List<RecordNode> nodes = [];
        for (int id = Native.TTT_NO_NODE; (id = Check(next(id), "search the record")) != Native.TTT_NO_NODE;)
            nodes.Add(new(this, id));
        return nodes;
    }

    private GameRecord RecodedCopy()
    {
        var copy = new GameRecord();
        foreach (RecordNode root in Roots)
            copy.Graft(root);
        copy.Recode();
        return copy;
    }

    private byte[] Write(RecordFormat format, Fill<byte> write, int more = 0)
    {
        // RenLib cannot state a charset, so its text stays in the code page that its program expects.
        if (format != RecordFormat.Renlib && CharsetState != CharsetState.Utf8)
            Recode();
        byte[] bytes = ReadBytes(text => Explain(write(text)), Math.Max(_length + more, 4000));
        _length = bytes.Length;
        return bytes;
    }
}
