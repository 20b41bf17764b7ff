/* What SGF's properties mean. */
#include "sgf.h"

#include <string.h>

#include "settings.h"
#include "tags.h"

/* `keys` has a space before and after each. */
static bool key_is_among(const struct ttt_sgf_property *property, const char *keys)
{
    size_t length = strlen(property->key);
    for (const char *at = keys; length > 0 && (at = strstr(at, property->key)); at++)
        if (at[-1] == ' ' && at[length] == ' ')
            return true;
    return false;
}

static bool key_is(const struct ttt_sgf_property *property, const char *key)
{
    return strcmp(property->key, key) == 0;
}

static int refuse_sgf_value(struct ttt_reader *reader, const struct ttt_sgf_property *property,
                            const char *expected)
{
    return ttt_refuse(reader->report, TTT_E_SYNTAX, property->value.place,
                      "expected %s in %s, found \"%.*s\"", expected, property->key,
                      TTT_QUOTED(property->value));
}

/* ---- Moves and set-ups ---- */

/* In SGF capitals are the lines past 26, which no board here has, so they pass as small letters. */
static bool take_sgf_point(struct ttt_cursor *in, struct ttt_point *point)
{
    ttt_skip_space(in);
    int column = ttt_take(in), row = ttt_take(in);
    ttt_skip_space(in);
    *point = (struct ttt_point){(uint8_t)(column - 'a'), (uint8_t)(row - 'a')};
    return ttt_is_letter(column) && ttt_is_letter(row);
}

static int apply_sgf_move(struct ttt_reader *reader, struct ttt_sgf_line *line,
                          const struct ttt_sgf_property *property)
{
    struct ttt_settings board = reader->store->headings[line->game.heading].settings;
    struct ttt_cursor in = property->value;
    struct ttt_step step = {property->place, TTT_STEP_MOVE,
                            .mark = key_is(property, "B") ? TTT_X : TTT_O};
    if (!property->is_first_value)
        return ttt_refuse(reader->report, TTT_E_SYNTAX, in.place, "a move has a second value");
    if (ttt_says(in, "") || ttt_says(in, "pass") ||
        (ttt_says(in, "tt") && board.width <= 19 && board.height <= 19))
        step.kind = TTT_STEP_PASS;
    else if (!take_sgf_point(&in, &step.point) || !ttt_is_empty(in))
        return refuse_sgf_value(reader, property, "a point such as hh");
    return ttt_store_step(reader->store, &line->game, step, reader->report);
}

static int apply_sgf_stones(struct ttt_reader *reader, struct ttt_sgf_line *line,
                            const struct ttt_sgf_property *property)
{
    struct ttt_cursor in = property->value;
    if (ttt_says(in, ""))
        return TTT_OK;
    struct ttt_step step = {in.place, TTT_STEP_PUT, .mark = TTT_NONE};
    if (!key_is(property, "AE"))
        step.mark = key_is(property, "AB") ? TTT_X : TTT_O;
    bool is_sound = take_sgf_point(&in, &step.point);
    step.far_corner = step.point;
    if (ttt_accept(&in, ":"))
        is_sound &= take_sgf_point(&in, &step.far_corner);
    if (!is_sound || !ttt_is_empty(in) || step.far_corner.column < step.point.column ||
        step.far_corner.row < step.point.row)
        return refuse_sgf_value(reader, property, "a point such as hh or a block such as aa:cc");
    return ttt_store_step(reader->store, &line->game, step, reader->report);
}

static int apply_sgf_turn(struct ttt_reader *reader, struct ttt_sgf_line *line,
                          const struct ttt_sgf_property *property)
{
    struct ttt_step step = {property->place, TTT_STEP_TURN, .mark = TTT_X};
    if (ttt_says(property->value, "w") || ttt_says(property->value, "2"))
        step.mark = TTT_O;
    else if (!ttt_says(property->value, "b") && !ttt_says(property->value, "1"))
        return refuse_sgf_value(reader, property, "B or W");
    return ttt_store_step(reader->store, &line->game, step, reader->report);
}

/* ---- The result ---- */

static int ending_for_reason(struct ttt_cursor reason)
{
    if (ttt_says(reason, "r") || ttt_says(reason, "resign"))
        return TTT_END_RESIGNED;
    if (ttt_says(reason, "t") || ttt_says(reason, "time"))
        return TTT_END_TIMEOUT;
    if (ttt_says(reason, "f") || ttt_says(reason, "forfeit"))
        return TTT_END_FORFEIT;
    return TTT_END_AGREED;
}

static void apply_sgf_result(struct ttt_reader *reader, struct ttt_result *result,
                             struct ttt_cursor value)
{
    struct ttt_cursor in = ttt_trimmed(value);
    if (ttt_is_empty(in) || ttt_says(in, "?") || ttt_says(in, "void"))
        return;
    struct ttt_result stated = {TTT_NONE, TTT_END_AGREED};
    if (ttt_accept(&in, "b+") || ttt_accept(&in, "w+")) {
        stated.winner = ttt_skip_space(&value) == 'b' ? TTT_X : TTT_O;
        stated.ending = ending_for_reason(in);
        if (stated.ending == TTT_END_AGREED && !ttt_is_empty(in))
            ttt_leave_out(reader->report, in.place, "the score or reason of a result");
    } else if (!ttt_says(in, "0") && !ttt_says(in, "draw")) {
        ttt_remark(reader->report, in.place, "\"%.*s\" is no SGF result, and was left out",
                   TTT_QUOTED(in));
        return;
    }
    if (result->ending != TTT_END_NONE && memcmp(result, &stated, sizeof stated) != 0)
        ttt_leave_out(reader->report, in.place, "the first of two results");
    *result = stated;
}

/* ---- The heading ---- */

/* Gomoku is 4, but most files say 1 (Go, whose editors made them) and one server says 5. */
static int check_sgf_game(struct ttt_reader *reader, struct ttt_cursor value)
{
    if (ttt_says(value, "4") || ttt_says(value, "1") || ttt_says(value, "5") || ttt_says(value, ""))
        return TTT_OK;
    return ttt_refuse(reader->report, TTT_E_UNSUPPORTED, value.place,
                      "GM[%.*s] is another kind of game; gomoku is GM[4]", TTT_QUOTED(value));
}

static enum ttt_charset charset_named(struct ttt_cursor name)
{
    if (ttt_says(name, "utf-8") || ttt_says(name, "utf8") || ttt_says(name, ""))
        return TTT_CHARSET_UNSTATED;
    bool is_western = ttt_says(name, "iso-8859-1") || ttt_says(name, "latin1") ||
                      ttt_says(name, "windows-1252") || ttt_says(name, "cp1252");
    return is_western ? TTT_CHARSET_WESTERN : TTT_CHARSET_OTHER;
}

static int apply_sgf_size(struct ttt_reader *reader, struct ttt_settings *settings,
                          const struct ttt_sgf_property *property)
{
    struct ttt_cursor in = ttt_trimmed(property->value);
    int width = ttt_take_number(&in);
    int height = ttt_skip_any(&in, " :x") ? ttt_take_number(&in) : width;
    if (width < 0 || height < 0 || !ttt_is_empty(in))
        return refuse_sgf_value(reader, property, "a size such as 15 or 7:6");
    if (settings->width != TTT_UNSTATED && (width != settings->width || height != settings->height))
        return ttt_refuse(reader->report, TTT_E_SYNTAX, property->place,
                          "the board was already given as %dx%d", settings->width,
                          settings->height);
    return ttt_state_size(settings, width, height, property->value.place, reader->report);
}

static int apply_sgf_rules(struct ttt_reader *reader, int index, struct ttt_cursor value)
{
    struct ttt_heading *heading = &reader->store->headings[index];
    uint32_t before = heading->tags[TTT_TAG_RU];
    int error = ttt_read_tag(reader, index, TTT_TAG_RU, value, true);
    if (error || heading->tags[TTT_TAG_RU] == before)
        return error;
    const char *wording = ttt_tag_text(reader->store, heading, TTT_TAG_RU);
    int rules = ttt_rules_meant_by(ttt_cursor_begin(wording, strlen(wording)));
    heading->rules_are_as_tagged = rules != TTT_UNSTATED;
    if (rules != TTT_UNSTATED)
        heading->settings.rules = rules;
    else
        ttt_remark(reader->report, value.place,
                   "the rules \"%.*s\" are not known, and count as unstated", TTT_QUOTED(value));
    return TTT_OK;
}

static int apply_sgf_settings(struct ttt_reader *reader, struct ttt_heading *heading,
                              struct ttt_cursor value)
{
    int rules = heading->settings.rules;
    int error = ttt_read_settings(value, &heading->settings, NULL, reader->report);
    heading->rules_are_as_tagged &= heading->settings.rules == rules;
    return error;
}

static int apply_to_heading(struct ttt_reader *reader, struct ttt_sgf_line *line,
                            const struct ttt_sgf_property *property)
{
    struct ttt_store *store = reader->store;
    if (line->shares_heading) {
        int own = ttt_store_heading(store, store->headings[line->game.heading]);
        if (own < 0)
            return own;
        line->game.heading = own;
        line->shares_heading = false;
    }
    struct ttt_heading *heading = &store->headings[line->game.heading];
    if (key_is(property, "SZ"))
        return apply_sgf_size(reader, &heading->settings, property);
    if (key_is(property, "KR"))
        return apply_sgf_settings(reader, heading, property->value);
    if (key_is(property, "RU"))
        return apply_sgf_rules(reader, line->game.heading, property->value);
    return ttt_read_tag(reader, line->game.heading, ttt_tag_index(property->key), property->value,
                        true);
}

/* ---- The rest ---- */

static const char *kind_of_property(const struct ttt_sgf_property *property)
{
    if (key_is_among(property, " C N "))
        return "comments";
    if (key_is_among(property, " LB AR CR DD FG LN MA MN PM SL SQ TR VW "))
        return "board markup";
    if (key_is_among(property, " BM DM DO GB GW HO IT TE UC V "))
        return "judgements of moves";
    if (key_is_among(property, " BL OB OW WL "))
        return "clock times";
    return "other properties";
}

int ttt_sgf_apply(struct ttt_reader *reader, struct ttt_sgf_line *line,
                  const struct ttt_sgf_property *property)
{
    if (key_is(property, "B") || key_is(property, "W"))
        return apply_sgf_move(reader, line, property);
    if (key_is_among(property, " AB AW AE "))
        return apply_sgf_stones(reader, line, property);
    if (key_is(property, "PL"))
        return apply_sgf_turn(reader, line, property);
    if (key_is_among(property, " SZ KR ") || ttt_tag_index(property->key) >= 0)
        return apply_to_heading(reader, line, property);
    if (key_is(property, "GM"))
        return check_sgf_game(reader, property->value);

    if (key_is(property, "RE"))
        apply_sgf_result(reader, &line->game.result, property->value);
    else if (key_is(property, "CA"))
        reader->charset = charset_named(property->value);
    else if (!key_is_among(property, " FF AP ST "))
        ttt_leave_out(reader->report, property->place, kind_of_property(property));
    return TTT_OK;
}
