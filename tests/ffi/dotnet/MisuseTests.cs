using System.Reflection;

namespace Ttt.Tests;

/// <summary>Calls every public method and accessor, found by reflection, as a careless program might.</summary>
public class MisuseTests
{
    private static readonly Dictionary<Type, Func<object>> s_makers = new()
    {
        [typeof(Game)] = () => new Game(),
        [typeof(Opening)] = () => new Opening(new Game(9), OpeningRule.Swap2),
        [typeof(GameMatch)] = () => new GameMatch(),
        [typeof(GameRecord)] = () => new GameRecord(new Game()),
        [typeof(RecordNode)] = () => new GameRecord(new Game()).Leaf(),
        [typeof(Book)] = () => new Book(GameRecord.Parse("b2 a1")),
        [typeof(Engine)] = () => new Engine { Level = Level.Easy, NodeLimit = 100, Memory = 1 << 20 },
        [typeof(Batch)] = () => new Batch(new Game(), 2),
        [typeof(Board)] = () => new Board(),
        [typeof(Players)] = () => new Players(),
        [typeof(Peer)] = () => new Peer(true),
    };

    // Reflection cannot pass a span, and two methods would take the strings for paths.
    private static IEnumerable<MethodInfo> Methods(Type type) =>
        type.GetMethods(BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly).Where(method =>
            !method.IsGenericMethod && !method.GetParameters().Any(p => p.ParameterType.IsByRefLike || p.Name == "path"));

    private static object?[] Values(Type type) =>
        s_makers.TryGetValue(type, out Func<object>? make) ? [make(), Disposed(make()), null]
        : type == typeof(int) ? [0, -1, 3, int.MaxValue, int.MinValue]
        : type == typeof(string) ? ["C", "", null, "a\0b", "\ud800"]
        : type == typeof(TimeSpan) ? [TimeSpan.Zero, TimeSpan.MaxValue, TimeSpan.MinValue]
        : type.IsEnum ? [Enum.ToObject(type, 1), Enum.ToObject(type, 99), Enum.ToObject(type, -1)]
        : [null];

    private static object Disposed(object value)
    {
        (value as IDisposable ?? ((RecordNode)value).Record).Dispose();
        return value;
    }

    private static Exception? Call(MethodInfo method, object target, object?[] arguments) => Record.Exception(() =>
        (method.Invoke(target, BindingFlags.DoNotWrapExceptions, null, arguments, null) as Task)?.GetAwaiter().GetResult());

    private static object?[] Plain(MethodInfo method) => [.. method.GetParameters().Select(p => Values(p.ParameterType)[0])];

    [Fact]
    public void ABadValueGivesAUsualException() => Assert.All(s_makers.Keys.SelectMany(Methods), method =>
    {
        foreach (ParameterInfo parameter in method.GetParameters())
        {
            foreach (object? value in Values(parameter.ParameterType))
            {
                object?[] arguments = Plain(method);
                arguments[parameter.Position] = value;
                Exception? thrown = Call(method, s_makers[method.DeclaringType!](), arguments);
                Assert.True(thrown is null or TttException or ArgumentException or ObjectDisposedException, thrown?.ToString());
            }
        }
    });

    [Fact]
    public void ADisposedObjectSaysSo()
    {
        string[] managed = ["Dispose", "ToString", "Equals", "GetHashCode", "<Clone>$", "get_Record", "get_Count", "get_Cells", "StartFrom"];
        Assert.All(s_makers.Keys.SelectMany(Methods).Where(method => !managed.Contains(method.Name)), method =>
        {
            Exception? thrown = Call(method, Disposed(s_makers[method.DeclaringType!]()), Plain(method));
            Assert.True(thrown is ObjectDisposedException || (method.Name == "set_Text" && thrown is TttException), thrown?.ToString());
        });
    }
}
