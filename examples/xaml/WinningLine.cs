using Avalonia;

namespace TicTacToe;

/// <summary>The red line, in the units of the board in MainWindow.axaml.</summary>
public sealed record WinningLine(Point Start, Point End)
{
    private const double CellSide = 100;

    public static WinningLine Through(IReadOnlyList<int> cells) => new(Centre(cells[0]), Centre(cells[^1]));

    private static Point Centre(int cell) => new Point(cell % 3 + 0.5, cell / 3 + 0.5) * CellSide;
}
