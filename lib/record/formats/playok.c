/*
 * PlayOK's text, which is like chess's PGN. Its turns alternate between two seats and its stones
 * between the colours, so after a swap the tags "Black" and "White" name the wrong sides.
 */
#include "playok.h"

#include "../../base/alloc.h"
#include "../../base/unicode.h"
#include "../tree/escape.h"
#include "../tree/game_settings.h"
#include "../tree/result.h"
#include "lines.h"
#include "sequence.h"

struct playok_game {
    struct ttt_sequence line;
    struct ttt_cursor names[2], ranks[2]; /* by seat; seat 0 opens */
    struct ttt_cursor result;
    int turns;
    int black_seat;
};

/* Splits [Key "value"]. */
static bool parse_playok_tag(struct ttt_cursor line, struct ttt_cursor *key,
                             struct ttt_cursor *value)
{
    if (ttt_take(&line) != '[' || !ttt_is_letter(ttt_peek(&line)))
        return false;
    *key = ttt_take_until(&line, " \"");
    if (ttt_skip_space(&line) != '"')
        return false;
    ttt_take(&line);
    *value = line;
    for (value->end = NULL; !ttt_is_empty(line);) {
        const char *at = line.at;
        if (ttt_take(&line) == '"' && ttt_says(line, "]"))
            value->end = at;
    }
    return value->end != NULL;
}

/* Steps over the address of a link that carries the whole text, in Base64. */
static bool skip_playok_link(struct ttt_cursor *line)
{
    if (!ttt_accept(line, "http"))
        return false;
    ttt_take_until(line, "?");
    return ttt_accept(line, "?g=gm.");
}

bool ttt_playok_begins(struct ttt_cursor line)
{
    struct ttt_cursor key, value;
    if (!parse_playok_tag(line, &key, &value))
        return skip_playok_link(&line);
    return ttt_says(key, "black") || ttt_says(key, "white") || ttt_says(key, "gametype");
}

static int keep_playok_tag(struct ttt_reader *reader, int32_t root, const char *key,
                           struct ttt_cursor value)
{
    if (!value.at || ttt_says(value, "") || ttt_says(value, "?") || ttt_says(value, "-"))
        return TTT_OK;
    return ttt_put_text(reader->store, root, key, TTT_SUBSTITUTE, value.at, ttt_length_of(value),
                        reader->report);
}

static int keep_playok_date(struct ttt_reader *reader, int32_t root, struct ttt_cursor value)
{
    char date[sizeof "2026.06.22" - 1];
    if (ttt_length_of(value) == sizeof date && value.at[4] == '.' && value.at[7] == '.') {
        memcpy(date, value.at, sizeof date);
        date[4] = date[7] = '-';
        value = ttt_cursor_begin(date, sizeof date);
    }
    return keep_playok_tag(reader, root, "DT", value);
}

static int read_playok_tag(struct ttt_reader *reader, struct playok_game *game, int *side,
                           struct ttt_cursor key, struct ttt_cursor value)
{
    static const struct {
        char name[sizeof "timecontrol"], key[3];
    } tags[] = {{"event", "EV"}, {"site", "PC"}, {"round", "RO"}, {"timecontrol", "TM"}};
    for (size_t i = 0; i < sizeof tags / sizeof *tags; i++)
        if (ttt_says(key, tags[i].name))
            return keep_playok_tag(reader, game->line.root, tags[i].key, value);
    if (ttt_says(key, "date"))
        return keep_playok_date(reader, game->line.root, value);
    if (ttt_says(key, "black") || ttt_says(key, "white")) {
        game->names[ttt_says(key, "white")] = value;
    } else if (ttt_says(key, "blackelo") || ttt_says(key, "whiteelo")) {
        game->ranks[ttt_says(key, "whiteelo")] = value;
    } else if (ttt_says(key, "result")) {
        game->result = value;
    } else if (ttt_says(key, "gametype")) { /* "61,15": the kind of game and the board */
        ttt_take_until(&value, ",");
        *side = ttt_skip_any(&value, ", ") ? ttt_take_number(&value) : *side;
    } else {
        ttt_leave_out(reader->report, key.place, "tags that SGF has no property for");
    }
    return TTT_OK;
}

static int read_playok_tags(struct ttt_reader *reader, struct playok_game *game)
{
    struct ttt_settings settings = {.k = 5, .rules = TTT_UNSTATED};
    struct ttt_place place = reader->in.place;
    int side = 15,
        error = ttt_begin_sequence(reader, &game->line, TTT_FORMAT_MOVES, TTT_NO_SETTINGS, place);
    for (struct ttt_cursor rest = reader->in, key, value;
         !error && parse_playok_tag(ttt_take_line(&rest), &key, &value); reader->in = rest)
        error = read_playok_tag(reader, game, &side, key, value);
    if (!error)
        error = ttt_state_size(&settings, side, side, place, reader->report);
    return error ? error
                 : ttt_state_settings(reader->store, game->line.root, settings, reader->report);
}

static int read_playok_word(struct ttt_reader *reader, struct playok_game *game,
                            struct ttt_cursor word)
{
    static const char choices[][sizeof "The opener chose White."] = {
        "The opener chose Black.", "The opener chose White.", "The other chose Black.",
        "The other chose White."};
    struct ttt_cursor rest = word;
    struct ttt_point point;
    if (ttt_is_chess_result(word)) {
        game->result = word;
        return TTT_OK;
    }
    if (ttt_take_number(&rest) >= 0 && ttt_skip_any(&rest, ".") && ttt_is_empty(rest))
        return TTT_OK;
    int seat = game->turns++ % 2;
    if (ttt_says(rest, "--"))
        return TTT_OK;
    if (ttt_says(rest, "black") || ttt_says(rest, "white")) {
        bool is_white = ttt_says(rest, "white");
        game->black_seat = seat ^ is_white;
        return ttt_put_string(reader->store, game->line.last, "C", choices[2 * seat + is_white],
                              reader->report);
    }
    if (!ttt_take_cell_name(&rest, &point) || !ttt_is_empty(rest))
        return ttt_refuse_found(reader->report, word, "a move such as h8, a colour or --");
    game->black_seat = seat ^ game->line.plies % 2;
    int height = ttt_tree_of(reader->store, game->line.root)->settings.height;
    return ttt_extend_sequence_at(reader, &game->line, point.column, height - 1 - point.row, word);
}

/* The result, like the names, goes by seat. */
static int keep_playok_sides(struct ttt_reader *reader, const struct playok_game *game)
{
    static const char keys[][2][3] = {{"PB", "BR"}, {"PW", "WR"}};
    struct ttt_result result = {TTT_NONE, TTT_END_AGREED};
    if (ttt_says(game->result, "1-0") || ttt_says(game->result, "0-1"))
        result.winner = ttt_says(game->result, "0-1") == game->black_seat ? TTT_X : TTT_O;
    else if (!ttt_says(game->result, "1/2-1/2"))
        result.ending = TTT_END_NONE;
    const char *text = ttt_result_text(result);
    int error =
        keep_playok_tag(reader, game->line.root, "RE", ttt_cursor_begin(text, strlen(text)));
    for (int side = 0; side < 2 && !error; side++) {
        int seat = side ^ game->black_seat;
        error = keep_playok_tag(reader, game->line.root, keys[side][0], game->names[seat]);
        if (!error)
            error = keep_playok_tag(reader, game->line.root, keys[side][1], game->ranks[seat]);
    }
    return error;
}

static int read_playok_game(struct ttt_reader *reader)
{
    struct playok_game game = {.result = ttt_cursor_begin("", 0)};
    int error = read_playok_tags(reader, &game);
    for (struct ttt_cursor rest = reader->in, line, key, value;
         !error && !ttt_is_empty(line = ttt_take_line(&rest)) &&
         !parse_playok_tag(line, &key, &value);
         reader->in = rest)
        while (!error && ttt_skip_space(&line) != TTT_NO_MORE)
            error = read_playok_word(reader, &game, ttt_take_until(&line, " "));
    return error ? error : keep_playok_sides(reader, &game);
}

static int read_playok_games(struct ttt_reader *reader)
{
    struct ttt_cursor rest = reader->in, line, key, value;
    for (; !ttt_is_empty(line = ttt_take_line(&rest)) && !parse_playok_tag(line, &key, &value);
         reader->in = rest)
        ttt_leave_out(reader->report, line.place, "the title");
    int error = TTT_OK;
    while (rest = reader->in, !error && !ttt_is_empty(ttt_take_line(&rest)))
        error = read_playok_game(reader);
    return error;
}

/* Either alphabet will do, with or without the escapes of a URL. */
static size_t decode_base64(struct ttt_cursor in, char *bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t length = 0;
    unsigned bits = 0, count = 0;
    while (!ttt_is_empty(in)) {
        const char *digit = strchr(digits, *in.at);
        if (ttt_accept(&in, "-") || ttt_accept(&in, "%2b"))
            digit = &digits[62];
        else if (ttt_accept(&in, "_") || ttt_accept(&in, "%2f"))
            digit = &digits[63];
        else if (digit)
            in.at++;
        else
            break;
        bits = (bits & 0xFF) << 6 | (unsigned)(digit - digits);
        count += 6;
        if (count >= 8) {
            count -= 8;
            bytes[length++] = (char)(bits >> count);
        }
    }
    return length;
}

static int read_playok_link(struct ttt_reader *reader, struct ttt_cursor code)
{
    char *text = TTT_MALLOC(ttt_length_of(code) + 1);
    if (!text)
        return TTT_E_MEMORY;
    size_t length = decode_base64(code, text);
    struct ttt_reader inner = {ttt_cursor_begin(text, length), .store = reader->store,
                               .report = reader->report};
    int games = reader->store->games;
    int error = memchr(text, '\0', length) ? TTT_OK : read_playok_games(&inner);
    if (!error && reader->store->games == games)
        error = ttt_refuse_found(reader->report, code, "a game in Base64");
    reader->charset.is_legacy |= !ttt_is_utf8(text, text + length);
    TTT_FREE(text);
    return error;
}

int ttt_playok_read(struct ttt_reader *reader)
{
    int error = TTT_OK;
    for (struct ttt_cursor rest = reader->in, line;
         !error && (line = ttt_take_line(&rest), skip_playok_link(&line)); reader->in = rest)
        error = read_playok_link(reader, line);
    return error ? error : read_playok_games(reader);
}
