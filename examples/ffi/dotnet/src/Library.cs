using System.Runtime.InteropServices;

namespace Ttt;

/// <summary>The native library as a whole.</summary>
public static class Library
{
    /// <summary>The release that is running.</summary>
    public static Version Version => new(Marshal.PtrToStringAnsi(Native.ttt_version())!);

    /// <summary>A lower-case English phrase for an error.</summary>
    public static string Describe(ErrorCode error) =>
        Marshal.PtrToStringAnsi(Native.ttt_strerror((int)error))!;
}
