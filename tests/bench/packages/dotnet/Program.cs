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
    using var whole = new GameMatch(game);
    string matchText = whole.Text;
    using Game vanishing = new(game.Width, Rules.Vanishing), ultimate = new(Rules.Ultimate);
    kept.Start();
    using var book = new Book(record);
    using Game empty = kept.Copy();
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
    Report("judge", () => perfect.Judge(game, game.LegalMoves[0]).Text.Length);
    Report("review", () => perfect.Review(whole).Moves.Count);
    Report("diagram", () => game.Diagram().Length);
    Report("vanishing", () =>
    {
        int count = 0;
        vanishing.Start();
        foreach (int move in moves)
        {
            vanishing.Move(move);
            count += vanishing.Ages().Count > 0 && vanishing.NextToVanish(Mark.X) is not null ? 1 : 0;
        }
        return count;
    });
    Report("ultimate", () =>
    {
        int count = 0;
        ultimate.Start();
        while (!ultimate.IsFinished)
        {
            ultimate.Move(ultimate.LegalMoves[0]);
            count += ultimate.SmallBoards().Count > 0 ? 1 : 0;
        }
        return count;
    });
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
    Report("book", () => book.Moves(empty).Sum(entry => entry.Games));
    Report("merge", () =>
    {
        using var merged = new GameRecord();
        return merged.Merge(record);
    });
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
