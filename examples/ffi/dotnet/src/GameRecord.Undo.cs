namespace Ttt;

public sealed partial class GameRecord
{
    /// <summary>How many steps can be undone.</summary>
    public int UndoCount => Native.ttt_record_info(Handle, Native.TTT_RECORD_UNDOS);

    /// <summary>How many steps can be redone. An edit drops them.</summary>
    public int RedoCount => Native.ttt_record_info(Handle, Native.TTT_RECORD_REDOS);

    /// <summary>After a checkpoint, an edit gives a new one; undo and redo give an earlier one.</summary>
    public int Revision => Native.ttt_record_info(Handle, Native.TTT_RECORD_REVISION);

    internal NodeStamps Stamps { get; } = new();

    /// <summary>Begins a step of undo, which holds the edits that follow.</summary>
    /// <param name="node">Where the user stands.</param>
    public void Checkpoint(RecordNode? node = null)
    {
        // Saving would do this, and so make a step and drop those that could be redone.
        if (UndoCount + RedoCount == 0 && Format != RecordFormat.Renlib && CharsetState != CharsetState.Utf8)
            Recode();
        Explain(Native.ttt_record_checkpoint(Handle, node is null ? Native.TTT_NO_NODE : IdOf(node)));
        Stamps.Keep(Revision);
    }

    /// <summary>Takes back the last step, and returns its checkpoint's node.</summary>
    public RecordNode? Undo() => TakeStep(Native.ttt_record_undo);

    /// <summary>Makes it again, and returns the last node that it added, or one at its checkpoint's place.</summary>
    public RecordNode? Redo() => TakeStep(Native.ttt_record_redo);

    internal int IdOf(RecordNode node) =>
        node.Record == this ? node.Id : throw new ArgumentException("It is another record's.", nameof(node));

    /// <summary>For a call that may give new nodes the numbers of some that are gone.</summary>
    internal Handle<GameRecord> HandleForAdding()
    {
        Stamps.RenewAbsent(Handle);
        return Handle;
    }

    private RecordNode? TakeStep(Func<Handle<GameRecord>, int> call)
    {
        int before = Revision, id = Explain(call(Handle));
        Stamps.Keep(before);
        Stamps.Restore(Revision);
        return id == Native.TTT_NO_NODE ? null : new(this, id);
    }
}
