using System.Runtime.InteropServices;
using System.Text;
using static Ttt.Calls;

namespace Ttt;

/// <summary>The rules, the turn, the history and the result of one game.</summary>
/// <remarks>
/// Cells count from 0, row by row from the top left. A cell's name is a column letter and a row
/// number, with row 1 at the bottom. Each list is a fresh copy. Threads may read a game side by
/// side, but not while one changes it.
/// </remarks>
public sealed partial class Game : IDisposable
{
    /// <summary>The move that places no stone. It is legal under renju only.</summary>
    public const int Pass = Native.TTT_PASS;

    /// <summary>The longest side that a board can have.</summary>
    public const int MaxSide = Native.TTT_MAX_SIDE;

    /// <summary>The most cells that a board can have.</summary>
    public const int MaxCells = Native.TTT_MAX_CELLS;

    /// <summary>The most moves that a game can have. Under vanishing, one that gets there is drawn.</summary>
    public const int MaxHistory = Native.TTT_MAX_HISTORY;

    // A match is always under way, so the text of a game that is not has this before it.
    private const string NotStarted = "-";

    /// <summary>Tic-tac-toe, with X to move.</summary>
    public Game() => Start();

    /// <summary>A game on its usual board: 9x9 for Ultimate, 15x15 for renju, and otherwise 3x3.</summary>
    public Game(Rules rules) : this(rules.HasFlag(Rules.Ultimate) ? 9 : rules.HasFlag(Rules.Renju) ? 15 : 3, rules)
    {
    }

    /// <summary>Five in a row on a square board, or four under gravity, or a whole side if that is less.</summary>
    public Game(int size, Rules rules = Rules.Freestyle) : this(size, size, rules)
    {
    }

    /// <summary>The same on any board: <c>new Game(7, 6, Rules.Gravity)</c> is four in a row.</summary>
    public Game(int width, int height, Rules rules) : this(width, height,
        Check(Native.ttt_default_k(width, height, (int)rules), $"make a {width}x{height} game with the rules {rules}"), rules)
    {
    }

    /// <summary><paramref name="k"/> in a row on any board, with X to move.</summary>
    public Game(int width, int height, int k, Rules rules = Rules.Freestyle)
    {
        Configure(width, height, k, rules);
        Start();
    }

    internal Handle<Game> Handle { get; } = new(Native.ttt_game_create(), Native.ttt_game_destroy);

    /// <summary>The settings, set-up, history and result as one short line, which every later release reads.</summary>
    public string Text
    {
        get
        {
            using var match = new GameMatch(this);
            return IsStarted ? match.Text : NotStarted + match.Text;
        }
        init
        {
            bool started = !NotNull(value, "text").StartsWith(NotStarted, StringComparison.Ordinal);
            using var match = GameMatch.Parse(started ? value : value[NotStarted.Length..]);
            if (match.Step != OpeningStep.Over)
                throw new TttException(ErrorCode.State, "This match is in its opening. Use GameMatch.Parse.");
            Check(Native.ttt_match_copy_game(match.Handle, Handle), "copy the game");
            if (!started)
                Configure(Width, Height, K, Rules);
        }
    }

    /// <summary>The number of columns.</summary>
    public int Width => Native.ttt_game_width(Handle);

    /// <summary>The number of rows.</summary>
    public int Height => Native.ttt_game_height(Handle);

    /// <summary>The length of a winning line.</summary>
    public int K => Native.ttt_game_k(Handle);

    /// <summary>The rules in force.</summary>
    public Rules Rules => (Rules)Native.ttt_game_rules(Handle);

    /// <summary>False only from <see cref="Configure"/> to the next start.</summary>
    public bool IsStarted => Native.ttt_game_is_started(Handle) != 0;

    /// <summary>Whether the game is over.</summary>
    public bool IsFinished => Native.ttt_game_is_finished(Handle) != 0;

    /// <summary>The side to move; none after the end.</summary>
    public Mark Turn => (Mark)Native.ttt_game_turn(Handle);

    /// <summary>The side that won; none for a draw, or until the end.</summary>
    public Mark Winner => (Mark)Native.ttt_game_winner(Handle);

    /// <summary>How the game ended.</summary>
    public Ending Ending => (Ending)Native.ttt_game_ending(Handle);

    /// <summary>The cells of each winning line, in ascending order. One move can make several.</summary>
    public IReadOnlyList<IReadOnlyList<int>> WinningLines =>
        Enumerable.Range(0, int.MaxValue)
            .Select(i => ReadList<int>(cells => Native.ttt_game_winning_line(Handle, i, cells)))
            .TakeWhile(line => line.Length > 0)
            .ToArray();

    /// <summary>The legal cells in ascending order, or <see cref="Pass"/> if only that is legal.</summary>
    public IReadOnlyList<int> LegalMoves =>
        ReadList<int>(cells => Native.ttt_game_legal_moves(Handle, cells));

    /// <summary>The moves since the start or the set-up.</summary>
    public IReadOnlyList<int> History =>
        ReadList<int>(cells => Native.ttt_game_history(Handle, cells));

    /// <summary>The last move, or null before the first.</summary>
    public int? LastMove => Native.ttt_game_last_move(Handle) is >= 0 and var cell ? cell : null;

    /// <summary>The mark on every cell.</summary>
    public IReadOnlyList<Mark> Marks =>
        ReadList<Mark>(marks => Native.ttt_game_marks(Handle, MemoryMarshal.AsBytes(marks)));

    /// <summary>Which of renju's 26 openings the game began with, such as "D4 Kagetsu"; or null.</summary>
    public string? OpeningName =>
        NullIfEmpty(ReadText(text => Native.ttt_game_opening_name(Handle, text)));

    /// <summary>How many ways there are to turn or mirror the board: 8 on a square, 4 on others and 2 under gravity.</summary>
    public int Symmetries => Native.ttt_game_symmetries(Handle);

    /// <summary>The mark on a cell.</summary>
    public Mark this[int cell] => (Mark)Check(Native.ttt_game_mark(Handle, cell), "read the cell");

    /// <summary>The game whose <see cref="Text"/> this is; or that of a match, once its opening is over.</summary>
    public static Game Parse(string text) => new() { Text = text };

    /// <summary>As <see cref="LegalMoves"/>, but into the caller's array, for an inner loop. Returns how many.</summary>
    public int ListLegalMoves(Span<int> cells) => cells.IsEmpty
        ? throw new ArgumentException("It has no room.", nameof(cells))
        : Check(Native.ttt_game_legal_moves(Handle, cells), "list the legal moves");

    /// <summary>Sets the board and the rules, and leaves the game empty and not started.</summary>
    public void Configure(int width, int height, int k, Rules rules = Rules.Freestyle) =>
        Check(Native.ttt_game_configure(Handle, width, height, k, (int)rules),
            $"make a {width}x{height} game with k = {k} and the rules {rules}");

    /// <summary>Starts, or starts again, on an empty board.</summary>
    public void Start(Mark first = Mark.X) =>
        Check(Native.ttt_game_start(Handle, (int)first), "start with that side");

    /// <summary>Starts from a set-up, which has a mark for each cell.</summary>
    /// <param name="marks">Row by row from the top left.</param>
    /// <param name="turn">The side to move.</param>
    /// <param name="ages">Under vanishing, as <see cref="Ages"/>. By default the marks on lower cells are the older.</param>
    /// <param name="board">In Ultimate, the small board to play in; by default any.</param>
    public void StartFrom(IEnumerable<Mark> marks, Mark turn, IEnumerable<byte>? ages = null, int? board = null)
    {
        Mark[] all = [.. NotNull(marks)];
        byte[]? order = ages?.ToArray();
        if (order is not null && order.Length != all.Length)
            throw new ArgumentException($"There are {order.Length} ages for {all.Length} marks.", nameof(ages));
        Check(Native.ttt_game_start_with(Handle, MemoryMarshal.AsBytes(all.AsSpan()), order, (nuint)all.Length, (int)turn, board ?? -1),
            $"start from these {all.Length} marks with {turn} to move");
    }

    /// <summary>Plays a cell, or <see cref="Pass"/>, for the side to move.</summary>
    /// <exception cref="TttException">The move is illegal. A renju foul is refused too.</exception>
    public void Move(int cell) => Check(Native.ttt_game_move(Handle, cell), $"play {Describe(cell)}");

    /// <summary>Plays the move with a name such as "h8" or "pass".</summary>
    /// <exception cref="TttException">It is no move's name, or the move is illegal.</exception>
    public void Move(string name) => Move(ParseCell(name));

    /// <summary>Why <see cref="Move(int)"/> would refuse a cell, or null if it would not.</summary>
    public ErrorCode? MoveError(int cell) => ErrorOrNull(Native.ttt_game_move_error(Handle, cell));

    /// <summary>Whether the side to move may play a cell.</summary>
    public bool IsLegal(int cell) => MoveError(cell) is null;

    /// <summary>What a stone of a mark would make on each cell, whoever is to move.</summary>
    public IReadOnlyList<Threat> Threats(Mark mark) =>
        ReadList<Threat>(threats => Native.ttt_game_threats(Handle, (int)mark, MemoryMarshal.AsBytes(threats)),
            "list the threats of that mark");

    /// <summary>Under vanishing, for each cell: 1 for a side's newest mark, 2 for the one before and so on; or 0.</summary>
    /// <exception cref="TttException">Under other rules.</exception>
    public IReadOnlyList<byte> Ages() => ReadList<byte>(ages => Native.ttt_game_ages(Handle, ages), "list the marks' ages");

    /// <summary>Under vanishing, the cell that a side loses with its next move; null while it loses none.</summary>
    public int? NextToVanish(Mark mark) =>
        Native.ttt_game_next_to_vanish(Handle, (int)mark) is not (int)ErrorCode.State and var result
            ? Check(result, "find the mark that vanishes next")
            : null;

    /// <summary>Ultimate's nine, row by row from the top left.</summary>
    /// <exception cref="TttException">Under other rules.</exception>
    public IReadOnlyList<SmallBoard> SmallBoards()
    {
        var boards = new SmallBoard[9];
        for (int i = 0; i < boards.Length; i++)
            boards[i] = (SmallBoard)Check(Native.ttt_game_small_board(Handle, i), "find the small boards");
        return boards;
    }

    /// <summary>Takes back the last move or, after <see cref="End"/>, only the ending.</summary>
    public void Undo() => Check(Native.ttt_game_undo(Handle), "undo");

    /// <summary>Ends a game in play by resignation, timeout, forfeit or agreement.</summary>
    /// <param name="winner">X or O; by agreement also none, for a draw.</param>
    /// <param name="ending">One of those four.</param>
    public void End(Mark winner, Ending ending) =>
        Check(Native.ttt_game_end(Handle, (int)winner, (int)ending),
            $"end the game as {ending} with the winner {winner}");

    /// <summary>The cell at a row and a column, both from 0 at the top left.</summary>
    public int Cell(int row, int column) =>
        Check(Native.ttt_game_cell(Handle, row, column), "find the cell");

    /// <summary>Under gravity, where a stone would land in a column, from 0 at the left.</summary>
    public int DropCell(int column) =>
        Check(Native.ttt_game_drop_cell(Handle, column), "drop a stone in that column");

    /// <summary>The move, legal or not, that a name such as "b2" or "pass" stands for.</summary>
    public int ParseCell(string name) =>
        Check(Native.ttt_game_parse_cell(Handle, CString(name)), $"read \"{name}\" as a move");

    /// <summary>The name of a cell or of <see cref="Pass"/>.</summary>
    public string CellName(int cell) =>
        ReadText(text => Native.ttt_game_cell_name(Handle, cell, text), "name the cell");

    /// <summary>A move as its players say it: under gravity the column's number, from 1.</summary>
    public string MoveName(int cell) => ReadText(text => Native.ttt_game_move_name(Handle, cell, text), "name the move");

    /// <summary>What this game calls a side: "X", "Black" or "Red", say.</summary>
    public string MarkName(Mark mark) => ReadText(text => Native.ttt_game_mark_name(Handle, (int)mark, text), "name that side");

    /// <summary>What it calls a threat: "open three" or "fork", say.</summary>
    public string ThreatName(Threat threat) =>
        ReadText(text => Native.ttt_game_threat_name(Handle, (int)threat, text), "name that threat");

    /// <summary>How it ended, as in "Red wins with four in a row"; "" while play goes on.</summary>
    public string DescribeResult() => ReadText(text => Native.ttt_game_describe_result(Handle, text));

    /// <summary>The position as an SVG picture.</summary>
    public string Diagram(DiagramOptions options = DiagramOptions.Coordinates | DiagramOptions.LastMove) =>
        ReadText(svg => Native.ttt_game_diagram(Handle, (int)options, svg), "draw that diagram");

    /// <summary>Where a symmetry, from 0, takes a cell. 5 and 6 undo each other, and the rest themselves.</summary>
    public int Image(int symmetry, int cell) =>
        Check(Native.ttt_game_image(Handle, symmetry, cell), $"apply symmetry {symmetry} to cell {cell}");

    /// <summary>On 3x3, the cells that hold a mark, as the set that <see cref="Strategy"/> takes.</summary>
    public int Bits(Mark mark) => Check(Native.ttt_game_bits(Handle, (int)mark), "make a 3x3 set");

    /// <summary>A new game with the same settings, set-up, history and result.</summary>
    public Game Copy() => CopiedBy((from, to) => Native.ttt_game_copy(to, from), Handle);

    /// <summary>Takes on another game's settings, set-up, history and result.</summary>
    public void CopyFrom(Game game) =>
        Check(Native.ttt_game_copy(Handle, NotNull(game).Handle), "copy the game");

    /// <summary>The board, a line for each row, in ".", "X" and "O".</summary>
    public override string ToString()
    {
        var text = new StringBuilder();
        for (int cell = 0; !Handle.IsClosed && cell < Width * Height; cell++)
        {
            if (cell > 0)
                text.Append(cell % Width == 0 ? '\n' : ' ');
            text.Append(".XO"[(int)this[cell]]);
        }
        return text.ToString();
    }

    /// <summary>Frees the game now, rather than when it is collected.</summary>
    public void Dispose() => Handle.Dispose();

    internal static Game CopiedBy<T>(Func<Handle<T>, Handle<Game>, int> copy, Handle<T> from)
    {
        var game = new Game();
        Check(copy(from, game.Handle), "copy the game");
        return game;
    }

    private string Describe(int cell) =>
        Native.ttt_game_cell_name(Handle, cell, default) < 0 ? $"cell {cell}" : CellName(cell);
}
