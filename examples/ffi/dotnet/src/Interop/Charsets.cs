using System.Runtime.InteropServices;
using System.Text;

namespace Ttt;

/// <summary>The library's ttt_converter: one strict call to <see cref="Encoding"/>.</summary>
internal static unsafe class Charsets
{
    private static readonly Callback s_convert = Convert;

    public static readonly IntPtr Converter = Marshal.GetFunctionPointerForDelegate(s_convert);

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    private delegate int Callback(IntPtr data, IntPtr charset, byte* bytes, nuint length, byte* text, nuint size);

    [AOT.MonoPInvokeCallback(typeof(Callback))]
    private static int Convert(IntPtr data, IntPtr charset, byte* bytes, nuint length, byte* text, nuint size)
    {
        try
        {
            string decoded = Find(Marshal.PtrToStringAnsi(charset)!).GetString(new ReadOnlySpan<byte>(bytes, (int)length));
            return Calls.StrictUtf8.GetBytes(decoded, new Span<byte>(text, (int)Math.Min(size, int.MaxValue)));
        }
        catch (Exception exception) // none may unwind through C
        {
            return (int)(exception switch
            {
                DecoderFallbackException or EncoderFallbackException => ErrorCode.Charset,
                OutOfMemoryException => ErrorCode.Memory,
                _ => ErrorCode.Unsupported,
            });
        }
    }

    private static Encoding Find(string name) =>
#if NET
        // Registering the provider would change the whole application.
        CodePagesEncodingProvider.Instance.GetEncoding(name, EncoderFallback.ExceptionFallback, DecoderFallback.ExceptionFallback) ??
#endif
        Encoding.GetEncoding(name, EncoderFallback.ExceptionFallback, DecoderFallback.ExceptionFallback);
}
