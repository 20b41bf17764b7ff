using System.Runtime.InteropServices;

namespace Ttt;

/// <summary>The native object behind a <typeparamref name="TOwner"/>.</summary>
/// <remarks>
/// No native object points into another, so the finaliser may take them in any order. A call keeps its
/// handles alive, but does not count references as the marshaller would: that costs more than a move.
/// </remarks>
internal sealed class Handle<TOwner> : SafeHandle
{
    private readonly Action<IntPtr> _destroy;

    public Handle(IntPtr created, Action<IntPtr> destroy) : base(IntPtr.Zero, ownsHandle: true)
    {
        (handle, _destroy) = (created, destroy);
        if (IsInvalid)
            throw Calls.Failure((int)ErrorCode.Memory, $"make the {typeof(TOwner).Name}");
    }

    public override bool IsInvalid => handle == IntPtr.Zero;

    public IntPtr Pointer => IsClosed ? throw Disposed() : handle;

    protected override bool ReleaseHandle()
    {
        _destroy(handle);
        return true;
    }

    private static ObjectDisposedException Disposed() => new(typeof(TOwner).Name);
}
