namespace Ttt.Tests;

public class RecordNodeTests
{
    private const string Study = @"(;GM[4]SZ[15];B[hh]C[a \] b]LB[aa:1][bb:2](;W[ig])(;W[hg];B[aa]))";

    private static string[] Lines(GameRecord record) => record.ToText(RecordFormat.Moves).Trim().Split('\n');

    [Fact]
    public void ATreeIsWalked()
    {
        using var record = GameRecord.Parse(Study);
        using var game = new Game();
        RecordNode root = Assert.Single(record.Roots), fork = Assert.Single(root.Children);
        Assert.Equal((null, root, fork), (root.Parent, record.Leaf(1).Root, record.Leaf(0).Parent));
        Assert.Equal(0, fork.ReplayTo(game));
        Assert.Equal("i9 h9", Names(game, fork.Children.Select(child => child.MoveIn(game)!.Value)));
        Assert.Equal([0, 1], fork.Children.Select(child => child.Index));
        Assert.Null(root.MoveIn(game));
    }

    [Fact]
    public void MovesThatTookNoTimeWerePreset()
    {
        using var record = GameRecord.Parse("(;GM[4]SZ[15];B[hh]MT[0];W[ig]MT[0];B[hg]MT[4])");
        Assert.Equal(2, record.Leaf().PresetMoves);
    }

    [Fact]
    public void PropertiesAreReadAndSet()
    {
        using var record = GameRecord.Parse(Study);
        RecordNode node = record.Leaf().Parent!;
        Assert.Equal(["B", "C", "LB"], node.Keys);
        Assert.Equal(("a ] b", null), (node["C"], node["N"]));
        node.SetProperty("C", null);
        node.AddProperty("LB", "cc:五");
        Assert.Equal(["B", "LB"], node.Keys);
        Assert.Equal(["aa:1", "bb:2", "cc:五"], node.Values("LB"));
        Refuses(ErrorCode.State, () => node.SetProperty("W", "aa"));
        Refuses(ErrorCode.Argument, () => node.SetProperty("no key", "a"));
    }

    [Fact]
    public void LinesAreAddedAndOrdered()
    {
        using var record = GameRecord.Parse(Study);
        using var game = new Game();
        RecordNode fork = record.Leaf().Parent!;
        fork.ReplayTo(game);
        Assert.Equal(fork.Children[1], fork.Play(game, game.ParseCell("h9")));
        game.Move("g7");
        fork.Children[1].AddLine(game).Promote();
        Assert.Equal(["h8 h9 g7", "h8 h9 a15", "h8 i9"], Lines(record));
        Assert.Equal(1, fork.Children[1].Reorder(0));
        Assert.Equal("h8 i9", Lines(record)[0]);
    }

    [Fact]
    public void ARemovedBranchCanBePutBack()
    {
        using GameRecord record = GameRecord.Parse(Study), spare = new();
        RecordNode fork = record.Leaf().Parent!, branch = fork.Children[1], kept = spare.Graft(branch);
        branch.Remove();
        Assert.Equal(["h8 i9"], Lines(record));
        Refuses(ErrorCode.Argument, () => _ = branch.Keys);
        fork.Graft(kept);
        Assert.Equal(["h8 i9", "h8 h9 a15"], Lines(record));
    }

    [Fact]
    public void ArrowsAreListedByCell()
    {
        using var record = GameRecord.Parse($"(;SZ[3]LN[ba:bc]AR{string.Concat(Enumerable.Repeat("[cc:aa]", 5000))})");
        using Game game = new();
        Assert.Equal(Enumerable.Repeat((8, 0, true), 5000).Prepend((1, 7, false)), record.Leaf().Arrows(game));
    }

    [Fact]
    public void SignsAndSetUpsAreGivenByCell()
    {
        using var record = GameRecord.Parse("(;SZ[3]TR[aa:ba])");
        using Game game = new(), position = new();
        RecordNode root = record.Leaf();
        root.SetSign(game, 1, Sign.Cross);
        Assert.Equal([Sign.Triangle, Sign.Cross, Sign.None], root.Signs(game).Take(3));
        position.Move("b2");
        Assert.Equal(["AB", "PL"], root.AddSetUp(game, position).Keys);
    }

    [Fact]
    public void LabelsAreGivenByCell()
    {
        using var record = GameRecord.Parse("(;SZ[3]LB[aa:A][ba:B])");
        using Game game = new();
        RecordNode root = record.Leaf();
        root.SetLabel(game, 0, null);
        root.SetLabel(game, 2, "é]");
        Assert.Equal([null, "B", "é]"], Enumerable.Range(0, 3).Select(cell => root.Label(game, cell)));
        Refuses(ErrorCode.OffBoard, () => root.Label(game, 9));
    }

    [Fact]
    public void ATreeIsBuiltFromNothing()
    {
        using var record = new GameRecord();
        RecordNode root = record.AddRoot();
        root.Settle(9, k: 4, rules: Rules.Exact);
        root.AddChild().SetProperty("B", "ee");
        using Game game = record.Replay();
        Assert.Equal((9, 9, 4, Rules.Exact, 40), (game.Width, game.Height, game.K, game.Rules, game.LastMove));
    }

    [Fact]
    public void RenLibIsBytesAndSaysWhatItLeavesOut()
    {
        using var record = GameRecord.Parse("(;GM[4]SZ[15]RU[renju];B[hh]ZZ[ours](;W[ig])(;W[hg]))");
        using var library = GameRecord.Parse(record.ToBytes(RecordFormat.Renlib));
        Assert.NotEqual(0, record.Omissions);
        Assert.NotEmpty(record.Message);
        Assert.Equal(RecordFormat.Renlib, library.Format);
        Assert.Equal(["h8 i9", "h8 h9"], Lines(library));
    }
}
