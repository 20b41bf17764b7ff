using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;

namespace Ttt;

/// <summary>Carries errors, text and lists across, by the conventions at the head of ttt.h.</summary>
internal static class Calls
{
    /// <summary>Passes a result on, or throws if it is an error.</summary>
    /// <param name="result">What the call returned.</param>
    /// <param name="action">What was tried, to follow "Cannot".</param>
    public static int Check(int result, string action = "do that") =>
        result >= 0 ? result : throw Failure(result, action);

    public static long Check(long result, string action = "do that") =>
        result >= 0 ? result : throw Failure((int)result, action);

    public static TttException Failure(int error, string action) =>
        new((ErrorCode)error, $"Cannot {action}: {Library.Describe((ErrorCode)error)}.");

    public static ErrorCode? ErrorOrNull(int result) => result < 0 ? (ErrorCode)result : null;

    public static string? NullIfEmpty(string text) => text.Length == 0 ? null : text;

    public static T Created<T>(T handle) where T : SafeHandle =>
        handle.IsInvalid ? throw Failure((int)ErrorCode.Memory, "make the object") : handle;

    public static T NotNull<T>(T? value, [CallerArgumentExpression(nameof(value))] string name = "")
        where T : class => value ?? throw new ArgumentNullException(name);

    /// <summary>A string as C takes it. One with a NUL inside would arrive cut short.</summary>
    public static byte[] CString(string text, Encoding? encoding = null,
        [CallerArgumentExpression(nameof(text))] string name = "") =>
        NotNull(text, name).Contains('\0')
            ? throw new ArgumentException("The text holds a NUL character.", name)
            : (encoding ?? Encoding.UTF8).GetBytes(text + '\0');

    /// <summary>The bytes from a call that writes as snprintf does.</summary>
    public static byte[] ReadBytes(Func<byte[]?, nuint, int> write, string action = "do that")
    {
        var bytes = new byte[Check(write(null, 0), action) + 1];
        return bytes.AsSpan(0, Check(write(bytes, (nuint)bytes.Length), action)).ToArray();
    }

    public static string ReadText(Func<byte[]?, nuint, int> write, string action = "do that") =>
        Encoding.UTF8.GetString(ReadBytes(write, action));

    /// <summary>The items from a call that lists them.</summary>
    public static T[] ReadList<T>(Func<T[]?, nuint, int> list, string action = "do that")
    {
        var items = new T[Check(list(null, 0), action)];
        if (items.Length > 0)
            Check(list(items, (nuint)items.Length), action);
        return items;
    }
}
