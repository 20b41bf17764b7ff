using System.Diagnostics;
using System.Runtime.Versioning;
using System.Text;

namespace Ttt.Tests;

[SupportedOSPlatform("linux")]
public sealed class FileTests : IDisposable
{
    private const string Study = "(;GM[4]SZ[15];B[hh]C[Kept.](;W[ig])(;W[hg]))";

    private readonly DirectoryInfo _folder = Directory.CreateTempSubdirectory();
    private readonly GameRecord _other = new(Played(new(15), "a1 b2"));

    public void Dispose() => _folder.Delete(recursive: true);

    private string At(string name) => Path.Join(_folder.FullName, name);

    private string Holding(string text, string name = "study.sgf")
    {
        File.WriteAllText(At(name), text);
        return At(name);
    }

    private static string Run(string program, params string[] arguments)
    {
        using var process = Process.Start(new ProcessStartInfo(program, arguments) { RedirectStandardOutput = true })!;
        return process.StandardOutput.ReadToEnd().Trim();
    }

    /// <summary>Whatever a file held, after any way of writing it is all there still, or the call was refused.</summary>
    [Theory]
    [MemberData(nameof(CharsetTests.Samples), MemberType = typeof(CharsetTests))]
    public void NothingIsLost(string charset, int codePage, string comment)
    {
        string path = At("file");
        void Edit(RecordFormat format, string text, string? named = null)
        {
            using var record = GameRecord.Load(path, charset: named);
            record.Leaf().SetProperty("C", text);
            record.Save(path, format);
        }
        Action<RecordFormat>[] writers =
        [
            format => _other.Save(path, format),
            format => _other.AppendTo(path, format),
            format => Edit(format, "plain"),
            format => Edit(format, "é 李"),
            format => Edit(format, "é 李", charset),
        ];

        int written = 0;
        foreach ((byte[] old, Action<RecordFormat> write, RecordFormat format) in
            from stated in new[] { charset, null, "UTF-8", "no-such-charset" }
            from write in writers
            from format in Enum.GetValues<RecordFormat>()
            select (CharsetTests.Sgf(stated, codePage, comment), write, format))
        {
            File.WriteAllBytes(path, old);
            if (Record.Exception(() => write(format)) is Exception refusal)
            {
                Assert.IsType<TttException>(refusal);
                Assert.Equal(old, File.ReadAllBytes(path));
                continue;
            }
            written++;
            Assert.Equal(112, GameRecord.Load(path).Replay(0, new Game(15)).History[0]);
            Assert.Contains(comment + ".", new[] { null, charset }.Select(named => GameRecord.Load(path, charset: named).Roots[0]["C"]));
        }
        Assert.InRange(written, 30, 100);
        Assert.Single(_folder.GetFiles());
    }

    [Theory]
    [InlineData(Study)]
    [InlineData("Dear diary,")]
    [InlineData("h8 i9")]
    public void AFileThatWasNeverOpenedNeedsForce(string old)
    {
        string path = Holding(old);
        Assert.Contains("force: true", Refuses(ErrorCode.Loss, () => _other.Save(path)));
        Assert.Equal(old, File.ReadAllText(path));
        _other.Save(path, force: true);
        Assert.Equal(_other.ToBytes(), File.ReadAllBytes(path));
    }

    [Fact]
    public void OnlyTheOpenedFileMayLoseWhatTheUserRemoved()
    {
        string path = Holding(Study), backup = Holding(Study, "backup.sgf");
        using var record = GameRecord.Load(path);
        Refuses(ErrorCode.Loss, () => record.Save(path, RecordFormat.Moves));
        record.Save(backup); // which keeps all
        File.WriteAllText(backup, Study.Replace("Kept", "Changed"));

        record.Leaf(1).Remove();
        Assert.Contains("changed meanwhile", Refuses(ErrorCode.Loss, () => record.Save(backup)));
        Refuses(ErrorCode.Loss, () => record.Save(Holding(Study, "twin.sgf")));
        record.Save(path);
        record.Leaf().Remove();
        record.Save(path);
        Assert.Equal("h8", GameRecord.Load(path).ToText(RecordFormat.Moves).Trim());
    }

    [Fact]
    public void SomeoneElsesEditIsNotOverwritten()
    {
        string path = Holding(Study);
        using GameRecord mine = GameRecord.Load(path), theirs = GameRecord.Load(path);
        theirs.SetTag(0, "PB", "Bob");
        theirs.Save(path);
        Refuses(ErrorCode.Loss, () => mine.Save(path));
        Assert.Equal("Bob", GameRecord.Load(path).Tag(0, "PB"));
    }

    [Fact]
    public void GamesAreAddedInTheFilesOwnFormat()
    {
        string path = Holding("h8 i9\n");
        _other.AppendTo(path);
        Assert.Equal("h8 i9\na1 b2\n", File.ReadAllText(path));
        Refuses(ErrorCode.Loss, () => _other.AppendTo(Holding("Dear diary,")));
        _other.AppendTo(At("new.PSQ"));
        Assert.Equal(RecordFormat.Psq, GameRecord.Load(At("new.PSQ")).Format);
    }

    [Fact]
    public void PsqsLevelsStayInTheirFileAndHinderNoOther()
    {
        string old = Holding("Piskvorky 15x15, 11:7, 0\n8,8,0\n9,9,0\n-1\n", "a.psq");
        using var record = GameRecord.Load(old);
        Assert.Contains("levels", Refuses(ErrorCode.Loss, () => record.Save(old, RecordFormat.Sgf)));
        record.Save(At("a.sgf"));
        record.Leaf().Remove();
        record.Save(At("a.sgf"));
        Assert.Single(GameRecord.Load(At("a.sgf")).Replay().History);
    }

    [Theory]
    [InlineData(Study)]
    [InlineData("")]
    public void TheOldFileIsNeverWrittenTo(string old)
    {
        string path = Holding(old);
        using var reader = new StreamReader(File.Open(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete));
        _other.Save(path, force: true);
        Assert.Equal(old, reader.ReadToEnd());
    }

    [Fact]
    public void AFileKeepsItsModeAndAReadOnlyOneItsContents()
    {
        string path = Holding(Study, new string('n', 251) + ".sgf");
        File.SetUnixFileMode(path, UnixFileMode.UserRead);
        Assert.Throws<UnauthorizedAccessException>(() => _other.Save(path, force: true));
        Assert.Equal(Study, File.ReadAllText(path));
        const UnixFileMode Mode = UnixFileMode.UserRead | UnixFileMode.UserWrite | UnixFileMode.GroupWrite;
        File.SetUnixFileMode(path, Mode);
        _other.Save(path, force: true);
        Assert.Equal(Mode, File.GetUnixFileMode(path));
    }

    [Fact]
    public void AFileKeepsItsOwner()
    {
        Assert.SkipUnless(Environment.IsPrivilegedProcess, "Only root can give a file away.");
        string path = Holding(Study);
        File.SetUnixFileMode(path, (UnixFileMode)0b110_110_110);
        Run("chown", "1234:5678", path);
        _other.Save(path, force: true);
        Assert.Equal("1234:5678", Run("stat", "-c", "%u:%g", path));
    }

    [Fact]
    public void LinksAreFollowed()
    {
        _folder.CreateSubdirectory("a/b");
        Directory.CreateSymbolicLink(At("short"), "a/b");
        File.CreateSymbolicLink(At("a/b/link.sgf"), "../real.sgf");
        _other.Save(At("short/link.sgf")); // while it dangles
        _other.AppendTo(At("short/link.sgf"));
        Assert.Equal(2, GameRecord.Load(At("a/real.sgf")).Count);
        Assert.Equal("../real.sgf", new FileInfo(At("a/b/link.sgf")).LinkTarget);
    }

    [Fact]
    public void ADanglingLinksFileAppearsWhole()
    {
        File.CreateSymbolicLink(At("first.sgf"), "second.sgf");
        File.CreateSymbolicLink(At("second.sgf"), "real.sgf");
        using var watcher = new FileSystemWatcher(_folder.FullName) { EnableRaisingEvents = true };
        using var renamed = new ManualResetEventSlim();
        watcher.Renamed += (_, _) => renamed.Set();
        _other.Save(At("first.sgf"));
        Assert.True(renamed.Wait(TimeSpan.FromMinutes(1)));
        _other.Leaf().Remove();
        _other.Save(At("first.sgf")); // it knows the file as its own
        Assert.Equal(_other.ToBytes(), File.ReadAllBytes(At("real.sgf")));

        File.CreateSymbolicLink(At("loop.sgf"), "loop.sgf");
        Assert.Throws<IOException>(() => _other.Save(At("loop.sgf")));
    }

    [Fact]
    public void ADeviceIsWrittenToAndNotReplaced()
    {
        Run("mknod", At("null"), "c", "1", "3");
        Assert.SkipUnless(Path.Exists(At("null")), "Only root can make a device.");
        _other.Save(At("null"));
        Assert.Equal("character special file", Run("stat", "-c", "%F", At("null")));
    }

    [Fact]
    public async Task APipeIsWrittenToAndNotReplaced()
    {
        Run("mkfifo", At("pipe"));
        Task<string> read = Task.Run(() => Run("timeout", "60", "cat", At("pipe")));
        _other.Save(At("pipe"));
        Assert.Equal(Encoding.UTF8.GetString(_other.ToBytes()).Trim(), await read);
        Assert.Equal("fifo", Run("stat", "-c", "%F", At("pipe")));
    }
}
