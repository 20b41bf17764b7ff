#if NET
using System.Runtime.InteropServices;

namespace Ttt;

/// <summary>Writing a file so that a crash or a full disk leaves the old one.</summary>
internal static class Files
{
    private const int MostLinks = 40;

    /// <summary>Where a path's symbolic links lead, even if nothing is there yet.</summary>
    public static string Resolve(string path)
    {
        path = Path.GetFullPath(path);
        if (OperatingSystem.IsWindows())
            return File.Exists(path) ? File.ResolveLinkTarget(path, returnFinalTarget: true)?.FullName ?? path : path;
        // ResolveLinkTarget goes astray at a ".." in a link whose folder is itself a link.
        for (int links = 0; links <= MostLinks; links++)
        {
            if (access(Calls.CString(path), 0) == 0)
                return RealPath(path);
            string folder = RealPath(Path.GetDirectoryName(path)!);
            path = Path.Join(folder, Path.GetFileName(path));
            if (new FileInfo(path).LinkTarget is not string target)
                return path;
            path = Path.Combine(folder, target);
        }
        throw new IOException($"The symbolic links at '{path}' go round in a circle.");
    }

    /// <summary>What a resolved path holds. A device or a pipe holds nothing, and is not read.</summary>
    public static byte[] Contents(string path) => HasContents(path) ? File.ReadAllBytes(path) : [];

    /// <summary>Writes to a resolved path. The file keeps its mode, and on Linux its owner where that is allowed.</summary>
    public static void Replace(string path, byte[] contents)
    {
        if (new FileInfo(path) is { Exists: true, LinkTarget: null, IsReadOnly: true })
            throw new UnauthorizedAccessException($"The file '{path}' is read-only.");
        bool replacing = Path.Exists(path);
        if (replacing && !HasContents(path))
        {
            using var stream = new FileStream(path, FileMode.Open, FileAccess.Write, FileShare.ReadWrite, bufferSize: 0);
            if (!IsPlainFile(stream))
            {
                stream.Write(contents);
                return;
            }
        }

        // The name is not built on the file's, which may be as long as a name can be.
        string draft = Path.Join(Path.GetDirectoryName(path), $".ttt-{Guid.NewGuid():N}");
        var file = new FileStream(draft, FileMode.CreateNew, FileAccess.Write);
        try
        {
            using (file)
            {
                if (replacing && OperatingSystem.IsLinux())
                    CopyOwner(path, draft);
                if (replacing && !OperatingSystem.IsWindows())
                    File.SetUnixFileMode(draft, File.GetUnixFileMode(path));
                file.Write(contents);
                file.Flush(flushToDisk: true);
            }
            if (replacing)
                File.Replace(draft, path, destinationBackupFileName: null);
            else
                File.Move(draft, path);
        }
        finally
        {
            File.Delete(draft);
        }
    }

    private static bool HasContents(string path) => new FileInfo(path) is { Exists: true, LinkTarget: null, Length: > 0 };

    // .NET does not tell an empty file from a device or a pipe, but only a file can be given a length.
    private static bool IsPlainFile(FileStream stream)
    {
        try
        {
            stream.SetLength(stream.Length);
            return true;
        }
        catch (Exception exception) when (exception is IOException or NotSupportedException or ArgumentException)
        {
            return false;
        }
    }

    private static string RealPath(string path)
    {
        var resolved = new byte[4096];
        return realpath(Calls.CString(path), resolved) == IntPtr.Zero
            ? path
            : Calls.StrictUtf8.GetString(resolved, 0, Array.IndexOf(resolved, (byte)0));
    }

    // .NET has no call for this. Unlike struct stat, struct statx is the same on every processor.
    private static void CopyOwner(string from, string to)
    {
        const int CurrentFolder = -100, WantOwnerAndGroup = 0x18, Owner = 5, Group = 6;
        var status = new uint[64];
        if (statx(CurrentFolder, Calls.CString(from), 0, WantOwnerAndGroup, status) == 0
            && chown(Calls.CString(to), status[Owner], status[Group]) != 0)
            _ = chown(Calls.CString(to), uint.MaxValue, status[Group]);
    }

    [DllImport("libc")]
    private static extern int access(byte[] path, int mode);

    [DllImport("libc")]
    private static extern IntPtr realpath(byte[] path, [Out] byte[] resolved);

    [DllImport("libc")]
    private static extern int statx(int folder, byte[] path, int flags, uint wanted, [Out] uint[] status);

    [DllImport("libc")]
    private static extern int chown(byte[] path, uint owner, uint group);
}
#endif
