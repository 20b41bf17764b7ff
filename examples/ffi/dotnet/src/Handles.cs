using Microsoft.Win32.SafeHandles;

namespace Ttt;

// No handle points into another, so the finaliser may take them in any order. The marshaller makes
// them, and keeps each from being released during a call.

internal sealed class GameHandle() : SafeHandleZeroOrMinusOneIsInvalid(ownsHandle: true)
{
    protected override bool ReleaseHandle()
    {
        Native.ttt_game_destroy(handle);
        return true;
    }
}

internal sealed class OpeningHandle() : SafeHandleZeroOrMinusOneIsInvalid(ownsHandle: true)
{
    protected override bool ReleaseHandle()
    {
        Native.ttt_opening_destroy(handle);
        return true;
    }
}

internal sealed class EngineHandle() : SafeHandleZeroOrMinusOneIsInvalid(ownsHandle: true)
{
    protected override bool ReleaseHandle()
    {
        Native.ttt_engine_destroy(handle);
        return true;
    }
}

internal sealed class RecordHandle() : SafeHandleZeroOrMinusOneIsInvalid(ownsHandle: true)
{
    protected override bool ReleaseHandle()
    {
        Native.ttt_record_destroy(handle);
        return true;
    }
}
