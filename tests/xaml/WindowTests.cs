using Avalonia.Automation;
using Avalonia.Controls;
using Avalonia.Headless.XUnit;
using Avalonia.Input;
using Ttt;

namespace TicTacToe.Tests;

public sealed class WindowTests : IDisposable
{
    private readonly Player _you = new();

    public void Dispose() => _you.Dispose();

    [AvaloniaFact]
    public void AClickPlaysAndIsAnsweredButNotTwice()
    {
        Assert.Equal((".........", "Your turn: you are X"), (_you.Board, _you.Status));
        _you.ChooseLevel(Level.Best);
        _you.Click(_you.Cell(0));
        Assert.Equal("X...O....", _you.Board);
        _you.Click(_you.Cell(0));
        _you.Click(_you.Cell(4));
        Assert.Equal("X...O....", _you.Board);
        Assert.Equal("b2, O", AutomationProperties.GetName(_you.Cell(4)));
        Assert.Equal("c1, empty", AutomationProperties.GetName(_you.Cell(8)));
    }

    [AvaloniaFact]
    public void AWinIsStruckThroughInRedUntilTheNextGame()
    {
        _you.ChooseLevel(Level.Best);
        _you.Click(_you.Cell(0));
        _you.Click(_you.Cell(1));
        Assert.Empty(_you.RedCells());
        _you.Click(_you.Cell(3));
        Assert.Equal(("XXOXO.O..", "The computer wins"), (_you.Board, _you.Status));
        Assert.Equal([2, 4, 6], _you.RedCells());

        _you.Click(_you.Cell(8));
        Assert.Equal("XXOXO.O..", _you.Board);
        _you.Click("NewGame");
        Assert.Equal((".........", "Your turn: you are X"), (_you.Board, _you.Status));
        Assert.Empty(_you.RedCells());
    }

    [AvaloniaFact]
    public void PerfectPlayDrawsWithTheBestLevelAndBeatsTheEasiest()
    {
        _you.ChooseLevel(Level.Best);
        Assert.All(Enumerable.Range(0, 5), _ => Assert.Equal("Draw", PlayPerfectly()));
        Assert.Empty(_you.RedCells());

        // Such play wins most games against it, so fifty without a win would be no accident.
        _you.ChooseLevel(Level.Easy);
        Assert.Contains("You win", Enumerable.Range(0, 50).Select(_ => PlayPerfectly()));
    }

    [AvaloniaFact]
    public void EitherSideMayStart()
    {
        _you.Click("ComputerFirst");
        Assert.Equal(("X", "Your turn: you are O"), (_you.Board.Replace(".", ""), _you.Status));
        _you.Click("YouFirst");
        Assert.Equal((".........", "Your turn: you are X"), (_you.Board, _you.Status));
        Assert.False(_you.Find<RadioButton>("ComputerFirst").IsChecked);
    }

    [AvaloniaFact]
    public void ChoosingWhoStartsKeepsAGameInPlay()
    {
        _you.Click(_you.Cell(4));
        string board = _you.Board;
        _you.Click("ComputerFirst");
        Assert.Equal((board, "Your turn: you are X"), (_you.Board, _you.Status));
        _you.Click("NewGame");
        Assert.Equal("Your turn: you are O", _you.Status);
    }

    [AvaloniaFact]
    public void TheKeysPlayToo()
    {
        foreach (PhysicalKey key in new[] { PhysicalKey.Tab, PhysicalKey.ArrowDown, PhysicalKey.ArrowRight, PhysicalKey.Space })
            _you.Press(key);
        Assert.Equal(4, _you.Board.IndexOf('X'));
    }

    private string? PlayPerfectly()
    {
        int Set(char mark) => _you.Board.Select((each, cell) => each == mark ? 1 << cell : 0).Sum();

        _you.Click("NewGame");
        for (int move = 0; move < 5 && _you.Status == "Your turn: you are X"; move++)
            _you.Click(_you.Cell(Strategy.Choose(Set('X'), Set('O'), Level.Best, 0)));
        return _you.Status;
    }
}
