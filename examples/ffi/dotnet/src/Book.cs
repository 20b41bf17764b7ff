using static Ttt.Calls;

namespace Ttt;

/// <summary>What a book has on a move, or on a whole position, for the side to move.</summary>
/// <param name="Cell">The move, or null for the position.</param>
/// <param name="Games">Each line of a tree counts, also one without a result.</param>
/// <param name="Wins">Those of the games that it won.</param>
/// <param name="Draws">Those that it drew.</param>
/// <param name="Losses">Those that it lost.</param>
/// <param name="Score">The stored score, from 0 (lost) to 1000 (won), if there is one.</param>
/// <param name="Outcome">Known if that score is proven.</param>
/// <param name="IsGood">Whether the move is marked as good, or has RenLib's mark.</param>
/// <param name="IsBad">Whether it is marked as bad or doubtful.</param>
public sealed record BookEntry(
    int? Cell, int Games, int Wins, int Draws, int Losses, int? Score, Outcome Outcome, bool IsGood, bool IsBad);

/// <summary>An index that finds a record's positions however they are turned, in any order of moves.</summary>
/// <remarks>It does not see later edits: <see cref="Add"/> a new branch, and after any other edit make a new book.</remarks>
public sealed class Book : IDisposable
{
    private const string Find = "find that in the book";

    private readonly Handle<Book> _handle = new(Native.ttt_book_create(), Native.ttt_book_destroy);
    private readonly GameRecord _record;
    private readonly Game _settings;
    private readonly int _stamp;

    /// <summary>Indexes a record's games, but for those that cannot be replayed.</summary>
    /// <param name="record">The games.</param>
    /// <param name="settings">Supplies what the record leaves open, as a move list does its board.</param>
    /// <param name="player">Takes only the games whose player's name has all these words.</param>
    /// <param name="mark">That player's side; by default either.</param>
    /// <param name="since">The first date, such as "2019", "2019-05" or "2019-05-17".</param>
    /// <param name="until">The last.</param>
    /// <param name="node">Takes only the games through it, such as one tree's.</param>
    public Book(GameRecord record, Game? settings = null, string? player = null, Mark mark = Mark.None,
        string? since = null, string? until = null, RecordNode? node = null)
    {
        (_record, _settings, _stamp) = (NotNull(record), settings?.Copy() ?? new(), record.Stamps.Usual);
        Check(Native.ttt_book_filter(_handle, CStringOrNull(player), (int)mark, CStringOrNull(since), CStringOrNull(until)),
            $"find the games of \"{player}\" from \"{since}\" to \"{until}\" (a date is like 2019-05-17)");
        Index(node is null ? Native.TTT_NO_NODE : record.IdOf(node));
    }

    /// <summary>How many games it has taken.</summary>
    public int Count => Native.ttt_book_games(_handle, null, Native.TTT_BOOK_ANY_MOVE, default);

    private GameRecord Record =>
        _handle.IsClosed ? throw new ObjectDisposedException(nameof(Book))
        : _record.Stamps.Usual == _stamp ? _record
        : throw new TttException(ErrorCode.State, "A merge has replaced the record's nodes. Make a new book.");

    /// <summary>Takes the games through a node that is new in the record, and returns how many.</summary>
    public int Add(RecordNode node) => Index(Record.IdOf(NotNull(node)));

    /// <summary>The most played first. Moves that are alike in a symmetric position count as one.</summary>
    public IReadOnlyList<BookEntry> Moves(Game game) => Array.ConvertAll(
        ReadList<int>(cells => Native.ttt_book_moves(_handle, NotNull(game).Handle, cells), Find), cell => Entry(game, cell));

    /// <summary>That of any move, or else of the position. What the book lacks has 0 games.</summary>
    public BookEntry Entry(Game game, int? cell = null)
    {
        int move = MoveOf(game, cell);
        int Info(int key) => (int)Native.ttt_book_info(_handle, game.Handle, move, key);
        return new(cell, Check(Info(Native.TTT_BOOK_GAMES), Find),
            Info(Native.TTT_BOOK_WINS), Info(Native.TTT_BOOK_DRAWS), Info(Native.TTT_BOOK_LOSSES),
            Info(Native.TTT_BOOK_SCORE) is >= 0 and var score ? score : null, (Outcome)Info(Native.TTT_BOOK_OUTCOME),
            Info(Native.TTT_BOOK_GOOD) == 1, Info(Native.TTT_BOOK_BAD) == 1);
    }

    /// <summary>Each node with the position, and the symmetry that takes its cells to those of the game.</summary>
    public IReadOnlyList<(RecordNode Node, int Symmetry)> Nodes(Game game)
    {
        int count = Check(Native.ttt_book_nodes(_handle, NotNull(game).Handle, default, default), Find);
        var (ids, symmetries) = (new int[count], new byte[count]);
        Check(Native.ttt_book_nodes(_handle, game.Handle, ids, symmetries), Find);
        return [.. ids.Select((id, i) => (new RecordNode(Record, id), (int)symmetries[i]))];
    }

    /// <summary>Where a game, one new move on from a node, joins another line, and by what symmetry; or null.</summary>
    public (RecordNode Node, int Symmetry)? Transposition(RecordNode node, Game game)
    {
        Span<byte> symmetry = [0];
        int id = Native.ttt_book_transposition(_handle, Record.Handle, Record.IdOf(NotNull(node)), NotNull(game).Handle, symmetry);
        return id == (int)ErrorCode.State ? null : (new RecordNode(Record, Check(id, Find)), symmetry[0]);
    }

    /// <summary>The last node of each game in the book.</summary>
    public IReadOnlyList<RecordNode> Games() => Leaves(null, Native.TTT_BOOK_ANY_MOVE);

    /// <summary>The same of the games with a position, or with a move there.</summary>
    public IReadOnlyList<RecordNode> Games(Game game, int? cell = null) => Leaves(game, MoveOf(game, cell));

    /// <summary>A legal move by its marks, scores and results; or null if none is worth playing.</summary>
    /// <param name="game">The position.</param>
    /// <param name="random">32 bits that make the open choices; by default new ones.</param>
    public int? Choose(Game game, uint? random = null) =>
        Native.ttt_book_choose(_handle, NotNull(game).Handle, random ?? (uint)new Random().Next(int.MinValue, int.MaxValue))
            is not (int)ErrorCode.State and var result ? Check(result, "choose a move") : null;

    /// <summary>Frees the book now, rather than when it is collected.</summary>
    public void Dispose()
    {
        _handle.Dispose();
        _settings.Dispose();
    }

    // Image refuses -1, which the library would take for any move.
    private static int MoveOf(Game game, int? cell)
    {
        NotNull(game);
        return cell is int move ? game.Image(0, move) : Native.TTT_BOOK_ANY_MOVE;
    }

    private int Index(int node) => Check(Native.ttt_book_add(_handle, _record.Handle, node, _settings.Handle), "index the games");

    private RecordNode[] Leaves(Game? game, int move) => Array.ConvertAll(
        ReadList<int>(leaves => Native.ttt_book_games(_handle, game?.Handle, move, leaves), Find), id => new RecordNode(Record, id));
}
