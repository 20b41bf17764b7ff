using CommunityToolkit.Mvvm.ComponentModel;
using CommunityToolkit.Mvvm.Input;
using Ttt;

namespace TicTacToe;

/// <summary>One of the nine buttons.</summary>
public sealed partial class CellViewModel(Game game, int cell, Action<int> play) : ObservableObject
{
    public string Text => game[cell] == Mark.None ? "" : game[cell].ToString();

    /// <summary>For screen readers: "b2, X".</summary>
    public string Description => $"{game.CellName(cell)}, {(Text == "" ? "empty" : Text)}";

    public void Refresh()
    {
        OnPropertyChanged(nameof(Text));
        OnPropertyChanged(nameof(Description));
    }

    // A taken cell stays enabled, so that it keeps its colour and the keyboard's focus.
    [RelayCommand]
    private void Play() => play(cell);
}
