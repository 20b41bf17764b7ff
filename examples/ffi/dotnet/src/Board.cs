using static Ttt.Calls;

namespace Ttt;

/// <summary>Squares of three states, with no rules, for any game such as reversi or draughts.</summary>
public sealed class Board : IDisposable
{
    private readonly Handle<Board> _handle = new(Native.ttt_board_create(), Native.ttt_board_destroy);

    /// <summary>An empty board, of up to 2^20 squares.</summary>
    public Board(int width = 3, int height = 3) => Resize(width, height);

    /// <summary>The number of columns.</summary>
    public int Width => Native.ttt_board_width(_handle);

    /// <summary>The number of rows.</summary>
    public int Height => Native.ttt_board_height(_handle);

    /// <summary>The mark on a cell, counted row by row from the top left.</summary>
    public Mark this[int cell]
    {
        get => (Mark)Check(Native.ttt_board_mark(_handle, cell), $"read cell {cell}");
        set => Check(Native.ttt_board_set_mark(_handle, cell, (int)value), $"put {value} on cell {cell}");
    }

    /// <summary>Sets the size, and clears the board.</summary>
    public void Resize(int width, int height) =>
        Check(Native.ttt_board_resize(_handle, width, height), $"make a {width}x{height} board");

    /// <summary>Clears every square.</summary>
    public void Clear() => Check(Native.ttt_board_clear(_handle));

    /// <summary>Frees the board now, rather than when it is collected.</summary>
    public void Dispose() => _handle.Dispose();
}
