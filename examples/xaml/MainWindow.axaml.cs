using Avalonia.Controls;

namespace TicTacToe;

public partial class MainWindow : Window
{
    public MainWindow() => InitializeComponent();
}
