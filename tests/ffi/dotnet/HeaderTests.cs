using System.Globalization;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;

namespace Ttt.Tests;

/// <summary>The package against include/ttt.h. A failure names what the package lacks.</summary>
public class HeaderTests
{
    /// <summary>The sections of the header that the package leaves out. It has all of the others.</summary>
    private const string LeftOut = "Board|Players|Peer|Ink|Batch";

    private static readonly Assembly Package = typeof(Game).Assembly;
    private static readonly Type Native = Package.GetType("Ttt.Native", throwOnError: true)!;

    private static readonly string Top = typeof(HeaderTests).Assembly
        .GetCustomAttributes<AssemblyMetadataAttribute>().Single(each => each.Key == "Top").Value!;

    private static readonly string Header = string.Concat(
        File.ReadAllText($"{Top}/include/ttt.h").Split("/* ---- ").Skip(1)
            .Where(section => !Regex.IsMatch(section, $"^({LeftOut})")));

    private static readonly IReadOnlyList<Match> Prototypes =
        Regex.Matches(Header, @"^TTT_API ([^(]*?)(ttt_\w+)\(([^;]*)\);", RegexOptions.Multiline);

    /// <summary>Each enum's prefix in the header, where that is not its own name.</summary>
    private static readonly Dictionary<string, string> Prefixes = new()
    {
        ["Mark"] = "",
        ["ErrorCode"] = "E_",
        ["Rules"] = "RULE_",
        ["Ending"] = "END_",
        ["OpeningRule"] = "OPENING_",
        ["OpeningStep"] = "STEP_",
        ["Option"] = "OPT_",
        ["RecordFormat"] = "FORMAT_",
    };

    [Fact]
    public void HasEveryConstantWithItsValue()
    {
        var ours = new Dictionary<string, long>
        {
            ["OK"] = 0, // no exception
            ["PASS"] = Game.Pass,
            ["MAX_SIDE"] = Game.MaxSide,
            ["MAX_CELLS"] = Game.MaxCells,
            ["UNLIMITED"] = (int)Native.GetField("Unlimited")!.GetValue(null)!,
            ["NO_NODE"] = (int)Native.GetField("NoNode")!.GetValue(null)!,
            ["VERSION_MAJOR"] = Package.GetName().Version!.Major,
            ["VERSION_MINOR"] = Package.GetName().Version!.Minor,
            ["VERSION_PATCH"] = Package.GetName().Version!.Build,
        };
        foreach (FieldInfo action in typeof(OpeningAction).GetFields())
            ours.Add("ACTION_" + InC(action.Name), (int)action.GetValue(null)!);
        foreach (Type type in Package.GetTypes().Where(type => type.IsEnum))
        {
            string prefix = Prefixes.GetValueOrDefault(type.Name, InC(type.Name) + "_");
            foreach (string name in Enum.GetNames(type))
                ours.Add(prefix + InC(name), Convert.ToInt64(Enum.Parse(type, name), CultureInfo.InvariantCulture));
        }

        Agree(
            Regex.Matches(Header, @"^#define TTT_(\w+) \(?(-?\d+)", RegexOptions.Multiline)
                .Select(define => $"TTT_{define.Groups[1]} = {define.Groups[2]}"),
            ours.Select(each => $"TTT_{each.Key} = {each.Value}"));
    }

    [Fact]
    public void DeclaresEveryFunctionWithItsTypes() => Agree(
        Prototypes.Select(each => Signature(KindInC(each.Groups[1].Value), each.Groups[2].Value,
            each.Groups[3].Value.Split(',').Where(p => p != "void").Select(KindInC))),
        Native.GetMethods(BindingFlags.Public | BindingFlags.Static).Select(each =>
            Signature(Kind(each.ReturnType), each.Name, each.GetParameters().Select(p => Kind(p.ParameterType)))));

    [Fact]
    public void CallsEveryFunction()
    {
        string sources = string.Concat(
            Directory.GetFiles($"{Top}/examples/ffi/dotnet/src").Select(File.ReadAllText));
        Agree(Prototypes.Select(each => each.Groups[2].Value),
            Regex.Matches(sources, @"\bNative\.(ttt_\w+)").Select(call => call.Groups[1].Value));
    }

    [Fact]
    public void CarriesTheLibraryOfItsOwnRelease()
    {
        Marshal.PrelinkAll(Native);
        Assert.Equal(Package.GetName().Version!.ToString(3), Library.Version.ToString());
    }

    private static void Agree(IEnumerable<string> header, IEnumerable<string> package)
    {
        Assert.NotEmpty(header);
        string[] differences =
        [
            .. header.Except(package).Select(each => $"the package lacks {each}"),
            .. package.Except(header).Select(each => $"ttt.h has no {each}"),
        ];
        Assert.True(differences.Length == 0, string.Join('\n', differences));
    }

    private static string InC(string name) => Regex.Replace(name, "(?<=[a-z])(?=[A-Z])", "_").ToUpperInvariant();

    private static string Signature(string result, string name, IEnumerable<string> parameters) =>
        $"{result} {name}({string.Join(", ", parameters)})";

    private static string KindInC(string declaration) =>
        Regex.Match(declaration, @"(?:const )?(\w+) *(\(?\*)?") switch
        {
            { Groups: [_, { Value: "char" or "uint8_t" }, { Value: "*" }] } when !declaration.EndsWith('*') => "bytes",
            { Groups: [_, { Value: "int32_t" }, { Value: "*" }] } => "ints",
            { Groups: [_, _, { Success: true }] } => "pointer",
            var plain => plain.Groups[1].Value,
        };

    private static string Kind(Type type) => (type.IsEnum ? Enum.GetUnderlyingType(type) : type) switch
    {
        { IsArray: true } => Kind(type.GetElementType()!) + "s",
        { Name: "Void" } => "void",
        { Name: "Byte" } => "byte",
        { Name: "Int32" } => "int",
        { Name: "UInt32" } => "uint32_t",
        { Name: "Int64" } => "int64_t",
        { Name: "UIntPtr" } => "size_t",
        _ when type == typeof(IntPtr) || type.IsSubclassOf(typeof(SafeHandle)) ||
            type.IsSubclassOf(typeof(Delegate)) => "pointer",
        _ => type.Name,
    };
}
