// libttt from C#, by P/Invoke. Game and Engine drop into a XAML or Unity application as they are.
//
//     mcs Play.cs && mono Play.exe
using System;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;
using Microsoft.Win32.SafeHandles;

enum Mark { None = 0, X = 1, O = 2 }

sealed class TttException : Exception
{
    TttException(int code) : base(Marshal.PtrToStringAnsi(Native.ttt_strerror(code))) { }

    public static int Check(int result) => result >= 0 ? result : throw new TttException(result);
}

// A SafeHandle cannot be collected or disposed of while a call is using it.
sealed class Game : SafeHandleZeroOrMinusOneIsInvalid
{
    public Game() : base(true)
    {
        SetHandle(Native.ttt_game_create());
        if (IsInvalid)
            throw new OutOfMemoryException();
        TttException.Check(Native.ttt_game_start(this, Mark.X));
    }

    public bool IsFinished => Native.ttt_game_is_finished(this) != 0;
    public Mark Turn => Native.ttt_game_turn(this);
    public Mark Winner => Native.ttt_game_winner(this);

    public void Move(int cell) => TttException.Check(Native.ttt_game_move(this, cell));

    public string Name(int cell)
    {
        var text = new byte[8];
        int length = Native.ttt_game_cell_name(this, cell, text, (UIntPtr)text.Length);
        return Encoding.UTF8.GetString(text, 0, TttException.Check(length));
    }

    public int[] WinningLine()
    {
        var cells = new int[Native.MaxSide];
        int length = Native.ttt_game_winning_line(this, 0, cells, (UIntPtr)cells.Length);
        return cells.Take(TttException.Check(length)).ToArray();
    }

    protected override bool ReleaseHandle()
    {
        Native.ttt_game_destroy(handle);
        return true;
    }
}

sealed class Engine : SafeHandleZeroOrMinusOneIsInvalid
{
    public const int Easy = 0, Best = 20;

    public Engine(int level, long seed) : base(true)
    {
        SetHandle(Native.ttt_engine_create());
        if (IsInvalid)
            throw new OutOfMemoryException();
        TttException.Check(Native.ttt_engine_set(this, Native.OptLevel, level));
        TttException.Check(Native.ttt_engine_set(this, Native.OptSeed, seed));
    }

    // On large boards this thinks for a second: in a window, await it through Task.Run.
    public int Choose(Game game) => TttException.Check(Native.ttt_engine_choose(this, game));

    protected override bool ReleaseHandle()
    {
        Native.ttt_engine_destroy(handle);
        return true;
    }
}

static class Native
{
    public const int MaxSide = 26, OptLevel = 1, OptSeed = 2;

    const string Library = "ttt"; // on Windows, "libttt-0"
    const CallingConvention C = CallingConvention.Cdecl;

    // The text is static, so it comes as a pointer: the marshaller would free a string.
    [DllImport(Library, CallingConvention = C)]
    public static extern IntPtr ttt_strerror(int error);
    [DllImport(Library, CallingConvention = C)]
    public static extern IntPtr ttt_game_create();
    [DllImport(Library, CallingConvention = C)]
    public static extern void ttt_game_destroy(IntPtr game);
    [DllImport(Library, CallingConvention = C)]
    public static extern int ttt_game_start(Game game, Mark first);
    [DllImport(Library, CallingConvention = C)]
    public static extern int ttt_game_move(Game game, int cell);
    [DllImport(Library, CallingConvention = C)]
    public static extern int ttt_game_is_finished(Game game);
    [DllImport(Library, CallingConvention = C)]
    public static extern Mark ttt_game_turn(Game game);
    [DllImport(Library, CallingConvention = C)]
    public static extern Mark ttt_game_winner(Game game);
    [DllImport(Library, CallingConvention = C)]
    public static extern int ttt_game_winning_line(
        Game game, int index, [Out] int[] cells, UIntPtr capacity);
    [DllImport(Library, CallingConvention = C)]
    public static extern int ttt_game_cell_name(
        Game game, int cell, [Out] byte[] text, UIntPtr size);
    [DllImport(Library, CallingConvention = C)]
    public static extern IntPtr ttt_engine_create();
    [DllImport(Library, CallingConvention = C)]
    public static extern void ttt_engine_destroy(IntPtr engine);
    [DllImport(Library, CallingConvention = C)]
    public static extern int ttt_engine_set(Engine engine, int option, long value);
    [DllImport(Library, CallingConvention = C)]
    public static extern int ttt_engine_choose(Engine engine, Game game);
}

static class Play
{
    const long Seed = 5000000000;

    static void Main()
    {
        using (var game = new Game())
        using (var best = new Engine(Engine.Best, Seed))
        using (var easy = new Engine(Engine.Easy, Seed))
        {
            while (!game.IsFinished)
            {
                Mark turn = game.Turn;
                int cell = (turn == Mark.X ? best : easy).Choose(game);
                game.Move(cell);
                Console.WriteLine($"{turn} {game.Name(cell)}");
            }

            string line = string.Join(" ", game.WinningLine().Select(game.Name));
            Console.WriteLine(game.Winner == Mark.None ? "Drawn" : $"{game.Winner} wins {line}");

            try
            {
                game.Move(0);
            }
            catch (TttException error)
            {
                Console.WriteLine($"One more move: {error.Message}");
            }
        }
    }
}
