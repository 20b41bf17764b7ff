namespace Ttt;

/// <summary>A call that the library refused. Unless the call says otherwise, nothing has changed.</summary>
public sealed class TttException : Exception
{
    internal TttException(ErrorCode code, string message) : base(message) => Code = code;

    /// <summary>The cause, for a program to tell apart.</summary>
    public ErrorCode Code { get; }
}
