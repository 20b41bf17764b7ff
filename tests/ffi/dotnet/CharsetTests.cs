using System.Text;

namespace Ttt.Tests;

public class CharsetTests
{
    /// <summary>A charset as a file names it, its code page, and a comment. Three have a backslash as a second byte.</summary>
    public static readonly TheoryData<string, int, string> Samples = new()
    {
        { "windows-1251", 1251, "Чёрные выигрывают" },
        { "KOI8-R", 20866, "Белые сдались" },
        { "ISO-8859-2", 28592, "Černý vyhrál" },
        { "windows-1252", 1252, "Déjà joué" },
        { "windows-1253", 1253, "Νίκη του μαύρου" },
        { "TIS-620", 874, "หมากดำชนะ" },
        { "Shift_JIS", 932, "花月の表" },
        { "windows-31j", 932, "①番の能" },
        { "EUC-KR", 949, "흑의 승리" },
        { "GBK", 936, "黑棋必胜" },
        { "Big5", 950, "黑棋成功" },
    };

    private static readonly Encoding s_utf8 = new UTF8Encoding(false, throwOnInvalidBytes: true);

    internal static byte[] Sgf(string? stated, int codePage, string comment) =>
        CodePagesEncodingProvider.Instance.GetEncoding(codePage)!
            .GetBytes($"(;GM[4]{(stated is null ? "" : $"CA[{stated}]")}SZ[15]C[{comment}.];B[hh])");

    [Theory]
    [MemberData(nameof(Samples))]
    public void AKnownCharsetIsWrittenAsUtf8(string charset, int codePage, string comment)
    {
        GameRecord[] records =
        [
            GameRecord.Parse(Sgf(charset, codePage, comment)),
            GameRecord.Parse(Sgf(null, codePage, comment), charset: charset),
            GameRecord.Parse(Sgf("ISO-8859-5", codePage, comment), charset: charset),
        ];
        Assert.All(records, record =>
        {
            Assert.Equal(comment + ".", record.Roots[0]["C"]);
            Assert.Contains($"C[{comment}.]", record.ToText());
            Assert.Contains("CA[UTF-8]", record.ToText());
        });

        using var edited = GameRecord.Parse(Sgf(charset, codePage, comment));
        edited.SetTag(0, "PB", "李明 🙂");
        Assert.Equal((comment + ".", "李明 🙂", "UTF-8"), (edited.Roots[0]["C"], edited.Tag(0, "PB"), edited.Leaf().Charset));
    }

    [Theory]
    [MemberData(nameof(Samples))]
    public void AnAssumedCharsetRewritesNothing(string charset, int codePage, string comment)
    {
        using var record = GameRecord.Parse(Sgf(null, codePage, comment));
        byte[] before = record.ToBytes();
        Assert.Equal((CharsetState.Assumed, CharsetState.Assumed), (record.CharsetState, record.Leaf().CharsetState));
        Assert.NotEmpty(record.Roots[0]["C"]!);
        Assert.Contains("Recode(charset)", Refuses(ErrorCode.Assumed, () => record.Leaf().SetProperty("C", "é")));
        Refuses(ErrorCode.Assumed, () => record.SetTag(0, "PB", "é"));
        Refuses(ErrorCode.Assumed, () => record.Leaf().Recode());
        Assert.Equal(1, record.Recode());
        Assert.Contains("Recode", Refuses(ErrorCode.Unsupported, () => record.ToText()));
        Assert.Contains(comment, record.Preview(charset));
        Assert.Null(record.Leaf().Preview("UTF-8"));
        Assert.Equal(before, record.ToBytes());

        Assert.Equal(0, record.Recode(charset));
        record.Leaf().SetProperty("C", "é");
        Assert.Contains($"C[{comment}.]", s_utf8.GetString(record.ToBytes()));
    }

    [Theory]
    [InlineData("EUC-KR", ErrorCode.Charset)]
    [InlineData("no-such-charset", ErrorCode.Unsupported)]
    public void TextThatDoesNotConvertKeepsItsBytes(string stated, ErrorCode error)
    {
        using var record = GameRecord.Parse(Sgf(stated, 1251, "Ход"));
        Refuses(error, () => record.Leaf().SetProperty("C", "é"));
        Assert.Equal("Ход.", GameRecord.Parse(record.ToBytes(), charset: "windows-1251").Roots[0]["C"]);
    }

    [Fact]
    public void HalfOfACharacterIsRefused()
    {
        using var record = new GameRecord(new Game());
        Assert.Throws<EncoderFallbackException>(() => record.SetTag(0, "PB", "🙂"[..1]));
    }
}
