namespace Ttt;

/// <summary>
/// Tells apart the nodes that have had the same number in a record. The library uses a number again after an
/// undo or a merge, and a <see cref="RecordNode"/> that was kept must not then edit another node.
/// </summary>
internal sealed class NodeStamps
{
    private readonly Dictionary<int, Runs> _byRevision = [];
    private Runs _runs = new([0], [0]);
    private int _lastStamp, _highestId;
    private bool _hasLostNodes;

    /// <summary>The stamp of most nodes. It differs on the two sides of a merge.</summary>
    public int Usual => _runs.Stamps[0];

    public int Of(int id)
    {
        int at = _runs.Starts.Length == 1 ? 0 : Array.BinarySearch(_runs.Starts, id);
        return _runs.Stamps[at >= 0 ? at : ~at - 1];
    }

    /// <summary>The same, for a node object that is being made.</summary>
    public int Issue(int id)
    {
        _highestId = Math.Max(_highestId, id);
        return Of(id);
    }

    public void Keep(int revision) => _byRevision[revision] = _runs;

    public void Restore(int revision) => (_runs, _hasLostNodes) = (_byRevision[revision], true);

    /// <summary>Call it first. An undo can bring the branch back, after new nodes have had its numbers.</summary>
    public void NoteRemoval(RecordNode top)
    {
        if (_byRevision.Count == 0)
            return;
        _hasLostNodes = true;
        for (Stack<RecordNode> waiting = new([top]); waiting.Count > 0;)
        {
            foreach (RecordNode child in waiting.Pop().Children) // which issues each
                waiting.Push(child);
        }
    }

    public void RenewAll() => _runs = new([0], [++_lastStamp]);

    public void RenewAbsent(Handle<GameRecord> record)
    {
        if (!_hasLostNodes)
            return;
        List<int> starts = [0], stamps = [Usual];
        _lastStamp++;
        for (int id = 1; id <= _highestId + 1; id++)
        {
            int stamp = id <= _highestId && Native.ttt_record_parent(record, id) < 0 ? _lastStamp : Of(id);
            if (stamp != stamps[^1])
            {
                starts.Add(id);
                stamps.Add(stamp);
            }
        }
        (_runs, _hasLostNodes) = (new([.. starts], [.. stamps]), false);
    }

    // The numbers from one start to the next share a stamp, since a branch's are mostly in a row.
    private sealed record Runs(int[] Starts, int[] Stamps);
}
