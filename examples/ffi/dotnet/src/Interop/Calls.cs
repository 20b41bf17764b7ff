using System.Buffers;
using System.Runtime.CompilerServices;
using System.Text;

namespace Ttt;

/// <summary>A call that fills the caller's buffer, and returns the length or an error.</summary>
internal delegate int Fill<T>(Span<T> buffer);

/// <summary>Carries errors, text and lists across, by the conventions at the head of ttt.h.</summary>
internal static class Calls
{
    /// <summary>Throws at a lone surrogate or a stray byte, where the usual one would put U+FFFD.</summary>
    public static readonly Encoding StrictUtf8 = new UTF8Encoding(false, throwOnInvalidBytes: true);

    /// <summary>Passes a result on, or throws if it is an error.</summary>
    /// <param name="result">What the call returned.</param>
    /// <param name="action">What was tried, to follow "Cannot".</param>
    public static int Check(int result, string action = "do that") =>
        result >= 0 ? result : throw Failure(result, action);

    public static int Check(int result, [InterpolatedStringHandlerArgument(nameof(result))] TextOnError action) =>
        result >= 0 ? result : throw Failure(result, action.Text);

    public static long Check(long result) => result >= 0 ? result : throw Failure((int)result, "do that");

    public static TttException Failure(int error, string action) =>
        new((ErrorCode)error, $"Cannot {action}: {Library.Describe((ErrorCode)error)}.");

    public static ErrorCode? ErrorOrNull(int result) => result < 0 ? (ErrorCode)result : null;

    public static string? NullIfEmpty(string text) => text.Length == 0 ? null : text;

    public static T NotNull<T>(T? value, [CallerArgumentExpression(nameof(value))] string name = "")
        where T : class => value ?? throw new ArgumentNullException(name);

    /// <summary>A string as C takes it. One with a NUL inside would arrive cut short.</summary>
    public static byte[] CString(string text, [CallerArgumentExpression(nameof(text))] string name = "")
    {
        if (NotNull(text, name).Contains('\0'))
            throw new ArgumentException("The text holds a NUL character.", name);
        if (text is [< '\x80' and var letter]) // as most of SGF's keys are
            return [(byte)letter, 0];
        var bytes = new byte[StrictUtf8.GetByteCount(text) + 1];
        StrictUtf8.GetBytes(text, bytes);
        return bytes;
    }

    public static byte[]? CStringOrNull(string? text, [CallerArgumentExpression(nameof(text))] string name = "") =>
        text is null ? null : CString(text, name);

    /// <summary>The bytes from a call that writes as snprintf does. It runs once if they are as few as expected.</summary>
    public static byte[] ReadBytes(Fill<byte> write, int expected)
    {
        byte[] buffer = ArrayPool<byte>.Shared.Rent(expected + 1);
        try
        {
            int length = Check(write(buffer));
            return length < buffer.Length ? buffer.AsSpan(0, length).ToArray() : ReadBytes(write, length);
        }
        finally
        {
            ArrayPool<byte>.Shared.Return(buffer);
        }
    }

    [SkipLocalsInit]
    public static string ReadText(Fill<byte> write, string action = "do that")
    {
        Span<byte> buffer = stackalloc byte[512];
        int length = Check(write(buffer), action);
        return Encoding.UTF8.GetString(length < buffer.Length ? buffer[..length] : ReadBytes(write, length));
    }

    /// <summary>The items from a call that lists them.</summary>
    [SkipLocalsInit]
    public static T[] ReadList<T>(Fill<T> list, string action = "do that") where T : unmanaged
    {
        Span<T> buffer = stackalloc T[Game.MaxCells];
        int length = list(buffer);
        if (length == (int)ErrorCode.Buffer)
            length = list(buffer = new T[list(default)]);
        return buffer[..Check(length, action)].ToArray();
    }
}

/// <summary>An interpolated string that is worked out only if a call has failed.</summary>
[InterpolatedStringHandler]
internal readonly struct TextOnError
{
    private readonly StringBuilder? _text;

    public TextOnError(int literalLength, int formattedCount, int result, out bool failed) =>
        _text = (failed = result < 0) ? new(literalLength + formattedCount) : null;

    public string Text => _text!.ToString();

    public void AppendLiteral(string text) => _text!.Append(text);

    public void AppendFormatted<T>(T value) => _text!.Append(value);
}
