// Uses both callbacks and a game's text through the assembly for .NET Standard.
using System;
using System.Text;
using Ttt;

internal static class Smoke
{
    private static void Main()
    {
        var engine = new Engine { TimeLimit = TimeSpan.FromMilliseconds(100) };
        var gomoku = new Game(15);
        gomoku.Move("h8");
        engine.Analyze(gomoku, 3);

        var game = new Game();
        while (!game.IsFinished)
            game.Move(engine.Choose(game));
        game = Game.Parse(game.Text);

        var record = GameRecord.Parse(Encoding.GetEncoding(28591).GetBytes("(;GM[4]C[Café])"));
        record.Recode("ISO-8859-1");
        Console.OutputEncoding = new UTF8Encoding(false);
        Console.WriteLine($"{game.Ending} {game.History.Count} {record.Roots[0]["C"]}");
    }
}
