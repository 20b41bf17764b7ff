// .NET Standard has no System.Text.Json. There, and for other serialisers, the property Text does the work.
#if NET
using System.ComponentModel;
using System.Text.Json;
using System.Text.Json.Serialization;

namespace Ttt;

[JsonConverter(typeof(GameConverter))]
public sealed partial class Game;

[JsonConverter(typeof(OpeningConverter))]
public sealed partial class Opening;

[JsonConverter(typeof(GameMatchConverter))]
public sealed partial class GameMatch;

/// <summary>Keeps a value in JSON as the string of its text. The converters are public for source generators.</summary>
[EditorBrowsable(EditorBrowsableState.Never)]
public abstract class TextConverter<T> : JsonConverter<T>
{
    private readonly Func<string, T> _parse;
    private readonly Func<T, string> _text;

    private protected TextConverter(Func<string, T> parse, Func<T, string> text) => (_parse, _text) = (parse, text);

    /// <inheritdoc/>
    public override T Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options)
    {
        try
        {
            return _parse(reader.GetString()!);
        }
        catch (Exception exception) when (exception is TttException or ArgumentException)
        {
            throw new JsonException(exception.Message, exception);
        }
    }

    /// <inheritdoc/>
    public override void Write(Utf8JsonWriter writer, T value, JsonSerializerOptions options) =>
        writer.WriteStringValue(_text(value));
}

/// <summary>Keeps a game as its <see cref="Game.Text"/>.</summary>
[EditorBrowsable(EditorBrowsableState.Never)]
public sealed class GameConverter() : TextConverter<Game>(Game.Parse, game => game.Text);

/// <summary>Keeps an opening as its <see cref="Opening.Text"/>.</summary>
[EditorBrowsable(EditorBrowsableState.Never)]
public sealed class OpeningConverter() : TextConverter<Opening>(Opening.Parse, opening => opening.Text);

/// <summary>Keeps a match as its <see cref="GameMatch.Text"/>.</summary>
[EditorBrowsable(EditorBrowsableState.Never)]
public sealed class GameMatchConverter() : TextConverter<GameMatch>(GameMatch.Parse, match => match.Text);
#endif
