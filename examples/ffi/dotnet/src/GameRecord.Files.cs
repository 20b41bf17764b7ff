// .NET Standard can neither follow a link nor keep a file's mode, so there a record only gives and takes bytes.
#if NET
using System.Security.Cryptography;
using static Ttt.Calls;

namespace Ttt;

public sealed partial class GameRecord
{
    // The files that this record was loaded from with nothing left out, or saved to, and a hash of each.
    private readonly Dictionary<string, (byte[] Hash, RecordFormat? SavedAs)> _opened = [];

    /// <summary>Reads a file, as <see cref="Parse(byte[], RecordFormat, string, bool, bool)"/> does its bytes.</summary>
    public static GameRecord Load(string path, RecordFormat format = RecordFormat.Auto, string? charset = null,
        bool fromZero = false, bool anyGm = false)
    {
        path = Files.Resolve(path);
        byte[] bytes = File.ReadAllBytes(path);
        GameRecord record = Parse(bytes, format, charset, fromZero, anyGm);
        if (record.Omissions == 0)
            record._opened[path] = (SHA256.HashData(bytes), null);
        return record;
    }

    /// <summary>
    /// Writes a file, wholly or not at all. One that exists is replaced only if the new contents keep all that
    /// it holds, or if this record was loaded from it or saved to it and nobody has changed it since.
    /// </summary>
    /// <param name="path">The file. A symbolic link is followed.</param>
    /// <param name="format">By default SGF, but for *.psq and *.lib.</param>
    /// <param name="force">Whether to replace the file whatever it holds.</param>
    /// <exception cref="TttException">With <see cref="ErrorCode.Loss"/>, and a message that says what would be lost.</exception>
    public void Save(string path, RecordFormat format = RecordFormat.Auto, bool force = false)
    {
        format = FormatFor(path, format);
        byte[] bytes = ToBytes(format);
        string target = Files.Resolve(path);
        if (!force)
            RefuseLoss(target, format, bytes);
        Files.Replace(target, bytes);
        _opened[target] = (SHA256.HashData(bytes), format);
    }

    /// <summary>Adds the games to those of a file, in its own format. A new file gets <paramref name="format"/>, as in <see cref="Save"/>.</summary>
    public void AppendTo(string path, RecordFormat format = RecordFormat.Auto)
    {
        string target = Files.Resolve(path);
        byte[] old = Files.Contents(target);
        format = FormatFor(path, format);
        Files.Replace(target, Write(format, text => Native.ttt_record_append(Handle, (int)format, old, text), old.Length));
    }

    private static RecordFormat FormatFor(string path, RecordFormat format) =>
        format != RecordFormat.Auto ? format : Path.GetExtension(NotNull(path)).ToUpperInvariant() switch
        {
            ".PSQ" => RecordFormat.Psq,
            ".LIB" => RecordFormat.Renlib,
            _ => RecordFormat.Sgf,
        };

    private void RefuseLoss(string path, RecordFormat format, byte[] bytes)
    {
        byte[] old = Files.Contents(path);
        bool opened = _opened.TryGetValue(path, out (byte[] Hash, RecordFormat? SavedAs) file);
        bool changed = opened && !file.Hash.SequenceEqual(SHA256.HashData(old));
        // What SGF leaves out, such as PSQ's levels, was not in the SGF saved before either.
        bool whole = Omissions == 0 || (format, file.SavedAs) is (RecordFormat.Sgf, RecordFormat.Sgf);
        if (opened && !changed && whole)
            return;
        using var report = new GameRecord(); // this record's message still speaks of the write
        int result = Native.ttt_record_check_replace(report.Handle, old, bytes, Charsets.Converter, IntPtr.Zero);
        if (result == (int)ErrorCode.Loss)
        {
            throw new TttException(ErrorCode.Loss, $"Cannot replace {path}{(changed ? ", which has changed meanwhile" : "")}: "
                + $"{report.Message}. Pass force: true to replace it anyway.");
        }
        report.Explain(result);
    }
}
#endif
