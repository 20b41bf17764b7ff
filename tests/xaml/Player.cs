using System.Runtime.InteropServices;
using Avalonia;
using Avalonia.Controls;
using Avalonia.Headless;
using Avalonia.Input;
using Avalonia.Media.Imaging;
using Avalonia.Platform;

[assembly: AvaloniaTestApplication(typeof(TicTacToe.Tests.Player))]

namespace TicTacToe.Tests;

/// <summary>The window as its player knows it: by the mouse, the keys and what is drawn.</summary>
public sealed class Player : IDisposable
{
    private readonly MatchViewModel _match = new();

    public Player()
    {
        Window = new MainWindow { DataContext = _match };
        Window.Show();
    }

    public MainWindow Window { get; }

    public string? Status => Find<TextBlock>("Status").Text;

    /// <summary>Nine characters, row by row, with "." for an empty cell.</summary>
    public string Board => string.Concat(Enumerable.Range(0, 9).Select(i => Cell(i).Content is "" ? "." : Cell(i).Content));

    public static AppBuilder BuildAvaloniaApp() => AppBuilder.Configure<App>().UseSkia().WithInterFont()
        .UseHeadless(new AvaloniaHeadlessPlatformOptions { UseHeadlessDrawing = false });

    public T Find<T>(string name) where T : Control => Window.GetControl<T>(name);

    public Button Cell(int cell) => (Button)Find<Grid>("Board").Children[cell];

    public void Click(string name) => Click(Find<Control>(name));

    public void Click(Control control)
    {
        TopLevel top = TopLevel.GetTopLevel(control)!;
        top.MouseDown(Centre(control), MouseButton.Left);
        top.MouseUp(Centre(control), MouseButton.Left);
    }

    public void Press(PhysicalKey key)
    {
        Window.KeyPressQwerty(key, RawInputModifiers.None);
        Window.KeyReleaseQwerty(key, RawInputModifiers.None);
    }

    public void ChooseLevel(Ttt.Level level)
    {
        ComboBox box = Find<ComboBox>("Level");
        Click(box);
        Click(box.ContainerFromItem(level)!);
    }

    /// <summary>The cells whose centres are red on the screen.</summary>
    public int[] RedCells()
    {
        using WriteableBitmap frame = Window.CaptureRenderedFrame()!;
        using ILockedFramebuffer pixels = frame.Lock();
        uint red = pixels.Format == PixelFormat.Rgba8888 ? 0xFF0000FF : 0xFFFF0000;
        bool IsRed(Point at) =>
            (uint)Marshal.ReadInt32(pixels.Address, (int)at.Y * pixels.RowBytes + (int)at.X * 4) == red;
        return [.. Enumerable.Range(0, 9).Where(cell => IsRed(Centre(Cell(cell))))];
    }

    public void Dispose()
    {
        Window.Close();
        _match.Dispose();
    }

    private static Point Centre(Control control) =>
        control.TranslatePoint(new Rect(control.Bounds.Size).Center, TopLevel.GetTopLevel(control)!)!.Value;
}
