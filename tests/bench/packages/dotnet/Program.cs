// The cases of compare.py in .NET.
using Ttt;

const int Games = 256;

static Engine EngineAt(Level level) => new() { Level = level, Seed = 1, TimeLimit = null, NodeLimit = 2000 };

// Processor time, the garbage collector's and the finaliser's included.
static double Nanoseconds(Func<int> work, int repeats)
{
    TimeSpan start = Environment.CpuUsage.TotalTime;
    for (int i = 0; i < repeats; i++)
        work();
    return (Environment.CpuUsage.TotalTime - start).TotalNanoseconds;
}

static void Report(string name, Func<int> work)
{
    int checksum = work(), repeats = 1;
    while (Nanoseconds(work, repeats) < 500e6) // long enough for the compiler's last tier
        repeats *= 2;
    repeats = Math.Max(1, repeats / 8);
    Console.WriteLine($"{name} {Enumerable.Range(0, 5).Min(_ => Nanoseconds(work, repeats)) / repeats:F1} {checksum}");
}

static int Walk(IReadOnlyList<RecordNode> nodes, Game game)
{
    int count = 0;
    foreach (RecordNode node in nodes)
        count += (node.MoveIn(game) is not null | node["C"] is not null ? 1 : 0) + Walk(node.Children, game);
    return count;
}

using Engine weak = EngineAt(Level.Medium), perfect = EngineAt(Level.Best);
foreach (string path in args)
{
    byte[] file = File.ReadAllBytes(path);
    using var record = GameRecord.Parse(file);
    using Game game = record.Replay(), kept = game.Copy();
    int[] moves = [.. game.History];
    string matchText = new GameMatch(game).Text;
    kept.Start();
    using var batch = new Batch(kept, Games);
    var cells = new int[Games];
    var outcomes = new Outcome[Games];
    byte[] planes = new byte[Games * batch.Cells * 2], legal = new byte[Games * batch.Cells];

    int StepAll(int move)
    {
        Array.Fill(cells, move);
        batch.Step(cells, outcomes);
        return (int)outcomes[0];
    }

    Report("moves", () =>
    {
        int played = 0;
        kept.Start();
        while (played < moves.Length && !kept.IsFinished)
            kept.Move(moves[played++]);
        return played;
    });
    Report("legal", () => game.LegalMoves.Count);
    Report("copy", () =>
    {
        using Game copy = game.Copy();
        return copy.LastMove!.Value;
    });
    Report("threats", () => game.Threats(Mark.X).Count);
    Report("weak", () => weak.Choose(game) < 0 ? 1 : 0);
    Report("perfect", () => perfect.Choose(game) < 0 ? 1 : 0);
    Report("match", () =>
    {
        using var match = GameMatch.Parse(matchText);
        return match.Text.Length;
    });
    Report("read", () =>
    {
        using var read = GameRecord.Parse(file);
        return read.Count;
    });
    Report("walk", () => Walk(record.Roots, game));
    Report("write", () => record.ToBytes().Length);
    Report("batch", () =>
    {
        foreach (int move in moves)
        {
            StepAll(move);
            batch.Observe(planes, legal);
        }
        return StepAll(Batch.Resign);
    });
}
