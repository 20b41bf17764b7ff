using System.Text;

namespace Ttt.Tests;

public class MergeUndoTests
{
    private const string Study = "(;SZ[15];B[hh](;W[ig];B[jj])(;W[hg]))";

    private static GameRecord Russian() =>
        GameRecord.Parse(Encoding.Latin1.GetBytes("(;CA[KOI8-R]SZ[15]PB[\u00e9\u00d7\u00c1\u00ce]RE[W+R];B[hh];W[hg])"));

    private static string[] Lines(GameRecord record) => record.ToText(RecordFormat.Moves).Trim().Split('\n');

    [Fact]
    public void MergingKeepsEachGameWithItsTags()
    {
        using GameRecord record = GameRecord.Parse("(;SZ[15]PB[Ann]RE[B+R];B[hh];W[ig])"), other = Russian();
        Assert.Equal(2, record.Merge(other));
        Assert.Single(record.Roots);
        Assert.Equal(["h8 i9", "h8 h9"], Lines(record));
        Assert.Equal(("Ann", "Иван"), (record.Tag(0, "PB"), record.Tag(1, "PB")));
        Assert.Equal((Mark.X, Mark.O), (record.Replay(0).Winner, record.Replay(1).Winner));
        Assert.Equal(CharsetState.Stated, other.CharsetState);
        Assert.Throws<ArgumentException>(() => record.Merge(record));
    }

    [Theory]
    [InlineData(false, false, 3)]
    [InlineData(false, true, 2)]
    [InlineData(true, true, 1)]
    public void RepeatsAndMirrorImages(bool fold, bool unique, int count)
    {
        using var record = GameRecord.Parse("(;SZ[15];B[hh];W[ig])(;SZ[15];B[hh];W[ig])(;SZ[15];B[hh];W[gi])");
        Assert.Equal(count, record.Merge(fold: fold, unique: unique));
    }

    [Fact]
    public void WhatAMergeLeftOutIsNotSavedOverItsFile()
    {
        string path = Path.GetTempFileName();
        File.WriteAllText(path, "(;SZ[15];B[hh]BL[5];W[ig])(;SZ[15];B[hh]BL[7];W[hg])");
        using var record = GameRecord.Load(path);
        Assert.Equal((2, 1), (record.Merge(), record.Omissions));
        Refuses(ErrorCode.Loss, () => record.Save(path));
        File.Delete(path);
    }

    [Fact]
    public void ALineIsCopied()
    {
        using GameRecord study = GameRecord.Parse(Study), record = new();
        RecordNode last = record.CopyLine(study.Leaf(1));
        Assert.Equal((last, "h8 h9"), (record.Leaf(), Assert.Single(Lines(record))));
    }

    [Fact]
    public void StepsAreUndoneAndRedone()
    {
        using var record = GameRecord.Parse(Study);
        (RecordNode leaf, string before) = (record.Leaf(), record.ToText());
        record.Checkpoint(leaf);
        RecordNode added = leaf.Play(record.Replay(), 0);
        added.SetProperty("C", "Far off.");
        int revision = record.Revision;
        record.Checkpoint();
        leaf.Parent!.Remove();
        Assert.Equal(("h8 h9", 2, 0), (Assert.Single(Lines(record)), record.UndoCount, record.RedoCount));

        Assert.Equal((null, revision), (record.Undo(), record.Revision));
        Assert.Equal((leaf, 0, before), (record.Undo(), record.Revision, record.ToText()));
        Assert.Contains("nothing to undo", Refuses(ErrorCode.State, () => record.Undo()));
        Refuses(ErrorCode.Argument, added.Remove);
        Assert.Equal((added, 1, 1), (record.Redo(), record.UndoCount, record.RedoCount));
        Assert.Equal("Far off.", added["C"]);
    }

    [Fact]
    public void ANodeThatIsGoneIsNotTheOneThatHasItsNumber()
    {
        using var record = GameRecord.Parse(Study);
        RecordNode leaf = record.Leaf();
        record.Checkpoint();
        RecordNode undone = leaf.Play(record.Replay(), 0);
        record.Undo();
        RecordNode added = leaf.Play(record.Replay(), 1);
        Assert.Equal($"{undone}", $"{added}");
        Assert.NotEqual(undone, added);
        Refuses(ErrorCode.Argument, undone.Remove);

        record.Checkpoint();
        added.Remove();
        RecordNode successor = leaf.AddChild();
        record.Undo();
        Refuses(ErrorCode.Argument, successor.Remove);
        Assert.Equal(added, record.Leaf());

        record.Merge();
        RecordNode merged = record.Roots[0];
        Refuses(ErrorCode.Argument, leaf.Remove);
        record.Undo();
        Refuses(ErrorCode.Argument, merged.Remove);
        Assert.Equal(leaf, added.Parent);
    }

    [Fact]
    public void UnderRandomEditsANodeIsItselfOrThrows()
    {
        var random = new Random(1);
        using var record = GameRecord.Parse("(;SZ[15];N[a](;N[b];N[c];N[d])(;N[e];N[f];N[g]))");
        List<(RecordNode Node, string? Name)> kept = [];
        record.Checkpoint();
        for (int turn = 0; turn < 400; turn++)
        {
            RecordNode node = record.Roots[0];
            while (node.Children is { Count: > 0 } children && random.Next(4) > 0)
                node = children[random.Next(children.Count)];
            kept.Add((node, node["N"]));
            int choice = random.Next(8);
            if (choice == 0 && record.UndoCount > 0)
                record.Undo();
            else if (choice < 3 && record.RedoCount > 0)
                record.Redo();
            else if (choice < 4)
                record.Checkpoint();
            else if (choice == 4 && node.Parent is not null)
                node.Remove();
            else
                node.AddChild().SetProperty("N", $"{turn}");
            HashSet<RecordNode> present = [.. Branch(record.Roots[0])];
            HashSet<string?> names = [.. present.Select(each => each["N"])];
            foreach ((RecordNode old, string? name) in kept)
                Assert.True(names.Contains(name) ? old["N"] == name : !present.Contains(old));
        }

        static IEnumerable<RecordNode> Branch(RecordNode top) => top.Children.SelectMany(Branch).Prepend(top);
    }

    [Fact]
    public void SavingConvertsTheCharsetButMakesNoStep()
    {
        using GameRecord record = Russian();
        record.Checkpoint();
        record.Leaf().Remove();
        record.Undo();
        Assert.Contains("Иван", record.ToText());
        Assert.Equal((0, 1), (record.Revision, record.RedoCount));
    }
}
