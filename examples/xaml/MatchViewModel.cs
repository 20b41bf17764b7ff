using CommunityToolkit.Mvvm.ComponentModel;
using CommunityToolkit.Mvvm.Input;
using Ttt;

namespace TicTacToe;

/// <summary>You against the computer. The game holds all the state, and the rest is read from it.</summary>
public sealed partial class MatchViewModel : ObservableObject, IDisposable
{
    private readonly Game _game = new();
    private readonly Engine _engine = new();
    private Mark _you = Mark.X;

    public MatchViewModel() =>
        Cells = [.. Enumerable.Range(0, 9).Select(cell => new CellViewModel(_game, cell, Play))];

    public IReadOnlyList<CellViewModel> Cells { get; }

    public IReadOnlyList<Level> Levels { get; } = Enum.GetValues<Level>();

    [ObservableProperty]
    public partial Level Level { get; set; } = Level.Medium;

    [ObservableProperty]
    public partial bool ComputerFirst { get; set; }

    public IEnumerable<WinningLine> WinningLines => _game.WinningLines.Select(WinningLine.Through);

    public string Status =>
        !_game.IsFinished ? $"Your turn: you are {_you}"
        : _game.Winner == Mark.None ? "Draw"
        : _game.Winner == _you ? "You win"
        : "The computer wins";

    public void Dispose()
    {
        _game.Dispose();
        _engine.Dispose();
    }

    // A game that you have moved in is not thrown away: there the choice waits for the next one.
    partial void OnComputerFirstChanged(bool value)
    {
        if (!_game.Marks.Contains(_you))
            NewGame();
    }

    [RelayCommand]
    private void NewGame()
    {
        _you = ComputerFirst ? Mark.O : Mark.X;
        _game.Start();
        Reply();
    }

    private void Play(int cell)
    {
        if (!_game.IsLegal(cell))
            return;
        _game.Move(cell);
        Reply();
    }

    private void Reply()
    {
        // On 3x3 the engine answers from a table. On a larger board, await ChooseAsync here.
        _engine.Level = Level;
        if (!_game.IsFinished && _game.Turn != _you)
            _game.Move(_engine.Choose(_game));

        OnPropertyChanged(nameof(Status));
        OnPropertyChanged(nameof(WinningLines));
        foreach (CellViewModel cell in Cells)
            cell.Refresh();
    }
}
