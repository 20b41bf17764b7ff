using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using static Ttt.Calls;

namespace Ttt;

/// <summary>A place in one of a record's trees. It is good until it is removed.</summary>
/// <remarks>
/// Once an undo, a redo or a merge has taken it away, using it throws. If a redo or an undo brings it back, it is good again.
/// </remarks>
public sealed record RecordNode
{
    private const string Find = "find the node";

    private readonly int _id, _stamp;

    internal RecordNode(GameRecord record, int id) => (Record, _id, _stamp) = (record, id, record.Stamps.Issue(id));

    /// <summary>The record that holds it.</summary>
    public GameRecord Record { get; }

    /// <summary>The root of its tree.</summary>
    public RecordNode Root => new(Record, Check(Native.ttt_record_root(Handle, Id), Find));

    /// <summary>The node before it, or null for a root.</summary>
    public RecordNode? Parent =>
        Check(Native.ttt_record_parent(Handle, Id), Find) is not Native.TTT_NO_NODE and var id ? new(Record, id) : null;

    /// <summary>The nodes that follow it, the main line first.</summary>
    public IReadOnlyList<RecordNode> Children => Record.ChildrenOf(Id);

    /// <summary>The index of the first game through it.</summary>
    public int Index => Check(Native.ttt_record_index(Handle, Id), Find);

    /// <summary>How many first moves of the line through it were set by a referee, not played.</summary>
    public int PresetMoves => Check(Native.ttt_record_preset_moves(Handle, Id), Find);

    /// <summary>The plies of the puzzle that it sets, or 0.</summary>
    public int PuzzlePlies => Check(Native.ttt_record_puzzle(Handle, Id), Find);

    /// <summary>The keys of its properties, in order.</summary>
    public IReadOnlyList<string> Keys =>
        ReadText(text => Native.ttt_record_keys(Handle, Id, text), Find)
            .Split(' ', StringSplitOptions.RemoveEmptyEntries);

    /// <summary>The charset of its tree's text: "UTF-8", unless the file's was another and is not yet converted.</summary>
    public string Charset => ReadText(text => Native.ttt_record_charset(Handle, Id, text), Find);

    /// <summary>Whether that charset was stated, or is only assumed.</summary>
    public CharsetState CharsetState => (CharsetState)Check(Native.ttt_record_charset_state(Handle, Id), Find);

    internal int Id => Record.Stamps.Of(_id) == _stamp
        ? _id
        : throw new TttException(ErrorCode.Argument, "This node is no longer in its record.");

    private Handle<GameRecord> Handle => Record.Handle;

    /// <summary>A property's first value, such as the comment for "C"; or null.</summary>
    public string? this[string key] => ReadValue(CString(key), 0);

    /// <summary>A property's values, without SGF's escapes; none if the node lacks it.</summary>
    public IReadOnlyList<string> Values(string key) => ReadValue(CString(key), Native.TTT_ALL_VALUES)?.Split('\0') ?? [];

    /// <summary>Gives a property this one value. Null removes it. Text past ASCII first turns the tree into UTF-8.</summary>
    /// <exception cref="TttException">With <see cref="ErrorCode.Assumed"/> if nobody has stated the charset for that.</exception>
    public void SetProperty(string key, string? value) => WriteValue(key, 0, value);

    /// <summary>Adds a value to a property, in the same way.</summary>
    public void AddProperty(string key, string value) => WriteValue(key, 1, NotNull(value));

    /// <summary>As <see cref="GameRecord.Preview"/>, for its tree alone.</summary>
    public string? Preview(string? charset = null) => Record.PreviewAt(Id, charset);

    /// <summary>Turns all of its tree's text into UTF-8, from a charset or else from the stated one; or throws.</summary>
    public void Recode(string? charset = null) => Record.RecodeAt(Id, charset);

    /// <summary>Its move, legal or not, in a game that was replayed from its tree; or null.</summary>
    public int? MoveIn(Game game) =>
        Native.ttt_record_node_move(Handle, Id, NotNull(game).Handle) is not (int)ErrorCode.State and var result
            ? Check(result, "read the node's move")
            : null;

    /// <summary>
    /// As <see cref="GameRecord.Replay"/>, but up to here, and past whatever breaks the rules. Returns
    /// how many such moves there were; the record's message names the first.
    /// </summary>
    public int ReplayTo(Game game) => Record.Explain(Native.ttt_record_replay_to(Handle, Id, NotNull(game).Handle));

    /// <summary>The line up to here as a new match, with its opening and clocks. A game supplies what the text leaves open.</summary>
    public GameMatch ReplayMatch(Game? settings = null)
    {
        GameMatch match = settings is null ? new() : new(settings);
        Record.Explain(Native.ttt_record_replay_match(Handle, Id, match.Handle));
        return match;
    }

    /// <summary>The position here as an SVG picture, with its labels and marks. A game supplies what the text leaves open.</summary>
    public string Diagram(DiagramOptions options = DiagramOptions.Coordinates | DiagramOptions.LastMove, Game? settings = null)
    {
        using Game game = settings?.Copy() ?? new();
        ReplayTo(game);
        return ReadText(
            svg => Native.ttt_record_diagram(Handle, Id, game.Handle, (int)options, Charsets.Converter, IntPtr.Zero, svg),
            "draw that diagram");
    }

    /// <summary>Writes an engine's last review into the line that ends here. It removes an earlier review's lines.</summary>
    public void Annotate(Engine engine) =>
        Record.Explain(NotNull(engine).Lend(handle => Native.ttt_record_annotate(Record.HandleForAdding(), Id, handle)));

    /// <summary>Plays a cell in a game that stands here. Returns the child with that move, found or added.</summary>
    public RecordNode Play(Game game, int cell) =>
        Record.Edited(Native.ttt_record_play(Record.HandleForAdding(), Id, NotNull(game).Handle, cell));

    /// <summary>
    /// Enters a game that was replayed to here and then taken back, played on or ended, and returns its
    /// last node. New moves become a variation.
    /// </summary>
    public RecordNode AddLine(Game game) =>
        Record.Edited(Native.ttt_record_add_line(Record.HandleForAdding(), Id, NotNull(game).Handle));

    /// <summary>The same for a match. One that does not go on from here gets a tree of its own.</summary>
    public RecordNode AddMatch(GameMatch match) => Record.AddMatchAt(Id, match);

    /// <summary>Adds an empty last child, for a set-up, say.</summary>
    public RecordNode AddChild() => Record.AddUnder(Id);

    /// <summary>Adds a last child that sets up a position. The game stands here.</summary>
    public RecordNode AddSetUp(Game game, Game position) =>
        Record.Edited(Native.ttt_record_add_set_up(Record.HandleForAdding(), Id, NotNull(game).Handle, NotNull(position).Handle));

    /// <summary>What it draws on each cell of a game's board.</summary>
    public IReadOnlyList<Sign> Signs(Game game) =>
        ReadList<Sign>(signs => Native.ttt_record_signs(Handle, Id, NotNull(game).Handle, MemoryMarshal.AsBytes(signs)), Find);

    /// <summary>Gives a cell this sign alone.</summary>
    public void SetSign(Game game, int cell, Sign sign) =>
        Record.Explain(Native.ttt_record_set_sign(Handle, Id, NotNull(game).Handle, cell, (int)sign));

    /// <summary>The arrows that it draws between cells. One without a head is a line.</summary>
    public IReadOnlyList<(int From, int To, bool HasHead)> Arrows(Game game)
    {
        int[] numbers = ReadList<int>(list => Native.ttt_record_arrows(Handle, Id, NotNull(game).Handle, list), Find);
        return [.. Enumerable.Range(0, numbers.Length / 3).Select(i => (numbers[3 * i], numbers[3 * i + 1], numbers[3 * i + 2] == 1))];
    }

    /// <summary>The label that it puts on a cell, or null. A move's label is in its parent.</summary>
    public string? Label(Game game, int cell)
    {
        string label = ReadText(text => Native.ttt_record_label(Handle, Id, NotNull(game).Handle, cell, Charsets.Converter, IntPtr.Zero, text), "read the label");
        return label.Length > 0 ? label : null;
    }

    /// <summary>Gives a cell this label alone, or with null none.</summary>
    public void SetLabel(Game game, int cell, string? label) => Record.Explain(
        Native.ttt_record_set_label(Handle, Id, NotNull(game).Handle, cell, CStringOrNull(label), Charsets.Converter, IntPtr.Zero));

    /// <summary>Copies a branch of another record to be the last child, and returns the copy.</summary>
    public RecordNode Graft(RecordNode branch) => Record.GraftUnder(Id, branch);

    /// <summary>Removes it and all below it.</summary>
    public void Remove()
    {
        Record.Stamps.NoteRemoval(this);
        Check(Native.ttt_record_remove(Handle, Id), Find);
    }

    /// <summary>Makes the line through it the main line.</summary>
    public void Promote() => Check(Native.ttt_record_promote(Handle, Id), Find);

    /// <summary>Moves it to a place among its siblings, from 0, and returns its old one.</summary>
    public int Reorder(int rank) => Check(Native.ttt_record_reorder(Handle, Id, rank), $"move the node to place {rank}");

    /// <summary>States settings that its tree leaves open. The height defaults to the width.</summary>
    public void Settle(int? width = null, int? height = null, int? k = null, Rules? rules = null) => Record.Explain(
        Native.ttt_record_settle(Handle, Id, width ?? -1, height ?? width ?? -1, k ?? -1, (int?)rules ?? -1));

    /// <summary>Its number in the record.</summary>
    public override string ToString() => $"node {_id}";

    [SkipLocalsInit]
    internal string? ReadValue(ReadOnlySpan<byte> key, int index)
    {
        int Read(ReadOnlySpan<byte> key, Span<byte> text) =>
            Native.ttt_record_text(Handle, Id, key, index, Charsets.Converter, IntPtr.Zero, text);

        // Not through ReadText, whose closure would cost more than the call for a node without the property.
        Span<byte> text = stackalloc byte[512];
        int length = Read(key, text);
        if (length == (int)ErrorCode.State)
            return null;
        if (length >= text.Length)
            length = Read(key, text = new byte[length + 1]);
        return StrictUtf8.GetString(text[..Check(length, $"read the property \"{StrictUtf8.GetString(key[..^1])}\"")]);
    }

    internal void WriteValue(string key, int index, string? value) => Record.Explain(
        Native.ttt_record_set_text(Handle, Id, CString(key), index, CStringOrNull(value), Charsets.Converter, IntPtr.Zero));
}
