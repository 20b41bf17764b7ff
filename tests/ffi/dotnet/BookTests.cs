namespace Ttt.Tests;

public class BookTests
{
    // The second game is the first, turned half round.
    private const string Club = """
        (;SZ[15]PB[Ann Lee]PW[Bob]DT[2019-05-17]RE[B+R];B[hh];W[ig];B[jj])
        (;SZ[15]PB[Bob]PW[Ann Lee]DT[2020-01-02]RE[B+R];B[hh];W[gi];B[ff])
        (;SZ[15]PB[Cy]PW[Bob]DT[2021]RE[0];B[hh];W[hg]TE[1]XS[400])
        """;

    [Fact]
    public void MovesComeWithTheirResultsScoresAndMarks()
    {
        using var book = new Book(GameRecord.Parse(Club));
        using Game game = Played(new(15), "h8");
        Assert.Equal(
            [
                new(game.ParseCell("g9"), 2, 0, 0, 2, null, Outcome.Unknown, false, false),
                new BookEntry(game.ParseCell("h9"), 1, 0, 1, 0, 600, Outcome.Unknown, true, false),
            ],
            book.Moves(game));
        Assert.Equal((2, 0), (book.Entry(game, game.ParseCell("i7")).Losses, book.Entry(game, 0).Games));
        Assert.Equal((3, null, 2), (book.Count, book.Entry(game).Cell, book.Entry(new(15)).Wins));
        BookEntry lost = new Book(GameRecord.Parse("(;SZ[3];B[ba]BM[1]XS[0!])")).Entry(new(), 3);
        Assert.Equal((0, Outcome.Loss, true), (lost.Score, lost.Outcome, lost.IsBad));
    }

    [Fact]
    public void NodesAreTurnedToFitTheBoard()
    {
        using var record = GameRecord.Parse(Club);
        using Game game = Played(new(15), "h8 g9 f6");
        var twins = new Book(record).Nodes(game);
        Assert.Equal([record.Leaf(0), record.Leaf(1)], twins.Select(twin => twin.Node));
        foreach ((RecordNode node, int symmetry) in twins)
            Assert.Equal(game.History, record.Replay(node.Index).History.Select(cell => game.Image(symmetry, cell)));
    }

    [Fact]
    public void GamesAreListedAndFiltered()
    {
        static string Taken(Book book) => string.Join(' ', book.Games().Select(leaf => leaf.Index));
        using var record = GameRecord.Parse(Club);
        using var book = new Book(record);
        using Game game = Played(new(15), "h8");
        Assert.Equal([record.Leaf(2)], book.Games(game, game.ParseCell("i8")));
        Assert.Equal(3, book.Games(game).Count);
        Assert.Equal(("0 1", "1"), (Taken(new(record, player: "lee ann")), Taken(new(record, player: "Ann", mark: Mark.O))));
        Assert.Equal(("1 2", "0"), (Taken(new(record, since: "2020")), Taken(new(record, until: "2019-12"))));
        Assert.Contains("2019-05-17", Refuses(ErrorCode.Syntax, () => Taken(new(record, since: "May"))));
        Refuses(ErrorCode.OffBoard, () => book.Games(game, -1));
        record.Merge();
        Refuses(ErrorCode.State, () => book.Games());
    }

    [Fact]
    public void LongListsComeWhole()
    {
        using var record = GameRecord.Parse(string.Join('\n', Enumerable.Repeat("b2 a1", 5000)));
        using var book = new Book(record);
        RecordNode[] leaves = [.. Enumerable.Range(0, 5000).Select(record.Leaf)];
        Assert.Equal(leaves, book.Games(new(), 4));
        Assert.Equal(leaves, book.Nodes(Played(new(), "b2 c3")).Select(twin => twin.Node));
    }

    [Fact]
    public void ABookIsFollowedWhileItLastsAndTakesANewBranch()
    {
        using var record = GameRecord.Parse("h8 i9");
        using Game game = Played(new(15), "h8 i9");
        using var book = new Book(record, game);
        Assert.Equal((112, null), (book.Choose(new(15), 7), book.Choose(game)));
        Assert.Equal(1, book.Add(record.Leaf().Play(game.Copy(), game.ParseCell("j8"))));
        Assert.Matches("^(j8|h10)$", game.CellName(book.Choose(game)!.Value));
        Assert.Throws<ArgumentException>(() => book.Add(GameRecord.Parse("h8").Leaf()));
    }

    [Fact]
    public void Symmetries()
    {
        Assert.Equal((8, 4, 2), (new Game().Symmetries, new Game(4, 3, 3).Symmetries, new Game(7, 6, Rules.Gravity).Symmetries));
        Assert.Equal([1, 1, 7, 7, 3, 3, 5, 5], Enumerable.Range(0, 8).Select(symmetry => new Game().Image(symmetry, 1)));
    }

    [Fact]
    public void SearchesTakesOneTreeAndJoinsALine()
    {
        using var record = GameRecord.Parse("(;SZ[9];B[aa];W[bc];B[dd]C[A Quiet move])(;SZ[9];B[dd];W[bc])");
        Assert.Equal([record.Leaf(0)], record.Search("move quiet"));
        Assert.Equal(1, new Book(record, node: record.Roots[0]).Count);
        using Game game = Played(record.Replay(1), "a9");
        Assert.Equal((record.Leaf(0), 0), new Book(record).Transposition(record.Leaf(1), game));
        Assert.Null(new Book(record).Transposition(record.Leaf(1), Played(game, "a1")));
    }
}
