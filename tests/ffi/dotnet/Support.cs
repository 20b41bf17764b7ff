namespace Ttt.Tests;

internal static class Support
{
    public static Game Played(Game game, string moves)
    {
        foreach (string move in moves.Split(' '))
            game.Move(move);
        return game;
    }

    public static string Names(Game game, IEnumerable<int> cells) =>
        string.Join(' ', cells.Select(game.CellName));

    public static string Refuses(ErrorCode code, Action action)
    {
        var exception = Assert.Throws<TttException>(action);
        Assert.Equal(code, exception.Code);
        return exception.Message;
    }
}
