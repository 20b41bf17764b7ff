/*
 * PSQ, the format of Piskvork and of the Gomocup judge: a header, a move a line, and a trailer. Its
 * elder, .rec, has the names on top, no header, and counts from 0.
 */
#include "psq.h"

#include "../../base/unicode.h"
#include "../../game/game.h"
#include "../tree/escape.h"
#include "../tree/game_settings.h"
#include "../tree/result.h"
#include "../tree/steps.h"
#include "../tree/tags.h"
#include "sequence.h"

/* The trailer's result is not a colour. It counts from the first move after the preset opening. */
enum {
    PSQ_DRAW,
    PSQ_FIRST_MOVER_WON,
    PSQ_SECOND_MOVER_WON
};

enum {
    PSQ_TIMED_OUT = 15,
    REC_LEAST_SIDE = 20
};

struct psq_game {
    struct ttt_sequence line;
    bool second_name_began;
    bool may_have_presets; /* they look like moves that took no time */
    bool ends_on_a_stone;
};

/* Spreadsheets put semicolons or tabs for the commas. */
static const char psq_separators[] = " ,;";

/* Piskvork takes any other name for the path of an engine, and starts it. */
static const char psq_person[] = "homo-";

bool ttt_psq_begins(struct ttt_cursor line)
{
    if (!ttt_accept(&line, "piskvorky"))
        return false;
    ttt_skip_space(&line);
    return ttt_take_number(&line) >= 0 && ttt_skip_space(&line) == 'x';
}

/* Fills `numbers` with x, y and the time, which is 0 if there is none. */
static bool parse_psq_move(struct ttt_cursor line, int numbers[3])
{
    numbers[2] = 0;
    int count = 0;
    for (; count < 3 && !ttt_is_empty(line); count++) {
        numbers[count] = ttt_take_number(&line);
        if (numbers[count] < 0)
            return false;
        ttt_skip_any(&line, psq_separators);
    }
    return count >= 2 && ttt_is_empty(line);
}

static bool is_psq_status(struct ttt_cursor line)
{
    ttt_accept(&line, "-");
    bool has_number = ttt_take_number(&line) >= 0;
    ttt_skip_any(&line, psq_separators);
    return has_number && ttt_is_empty(line);
}

/* A name is free text, but one that looks like a move is taken for a damaged move. */
static bool is_psq_name(struct ttt_cursor line)
{
    int numbers[3];
    if (ttt_is_empty(line) || ttt_psq_begins(line) || parse_psq_move(line, numbers))
        return false;
    return ttt_take_number(&line) < 0 || ttt_skip_space(&line) != ',';
}

static struct ttt_cursor next_psq_line(const struct ttt_reader *reader)
{
    struct ttt_cursor ahead = reader->in;
    return ttt_take_line(&ahead);
}

/* "Piskvorky 20x20, 11:11, 0": the size, two computer levels and which of the names began. */
static int read_psq_header(struct ttt_reader *reader, struct psq_game *game)
{
    struct ttt_cursor line = ttt_take_line(&reader->in), in = line;
    ttt_accept(&in, "piskvorky");
    int numbers[5];
    for (int i = 0; i < 5; i++) {
        ttt_skip_any(&in, " ,;:x");
        numbers[i] = ttt_take_number(&in);
    }
    ttt_skip_any(&in, psq_separators);
    if (numbers[1] < 0 || numbers[4] > 1 || !ttt_is_empty(in))
        return ttt_refuse_found(reader->report, line,
                                "a header such as \"Piskvorky 15x15, 0:0, 0\"");
    game->second_name_began = numbers[4] == 1;

    struct ttt_settings settings = {.k = 5, .rules = TTT_UNSTATED};
    int error = ttt_state_size(&settings, numbers[0], numbers[1], line.place, reader->report);
    if (!error)
        error = ttt_begin_sequence(reader, &game->line, TTT_FORMAT_PSQ, settings, line.place);
    for (int i = 0; i < 2 && !error; i++) {
        int level = numbers[2 + (i ^ game->second_name_began)];
        if (level > 0 && level <= UINT8_MAX)
            ttt_edit_tree(reader->store, game->line.root)->psq.levels[i] = (uint8_t)level;
    }
    return error;
}

static int keep_psq_time(struct ttt_reader *reader, int32_t node, int time)
{
    char digits[sizeof "2147483647"];
    struct ttt_text text = ttt_text_begin(digits, sizeof digits);
    ttt_text_int(&text, time);
    return ttt_put_text(reader->store, node, "MT", TTT_APPEND, digits, text.length, reader->report);
}

/* `corner` is the number of the first row and column. */
static int read_psq_moves(struct ttt_reader *reader, struct psq_game *game, int corner)
{
    bool taken[TTT_MAX_SIDE][TTT_MAX_SIDE] = {{false}};
    for (;;) {
        struct ttt_cursor rest = reader->in, line = ttt_take_line(&rest);
        int numbers[3];
        if (!parse_psq_move(line, numbers))
            return TTT_OK;
        reader->in = rest;
        int x = numbers[0] - corner, y = numbers[1] - corner, time = numbers[2];
        game->may_have_presets |= game->line.plies == 0 && time == 0;
        int error = ttt_extend_sequence_at(reader, &game->line, x, y, line);
        if (!error && time > 0)
            error = keep_psq_time(reader, game->line.last, time);
        if (error)
            return error;
        bool is_point = reader->store->nodes[game->line.last].mark != TTT_NONE;
        game->ends_on_a_stone = is_point && taken[y][x];
        if (is_point)
            taken[y][x] = true;
    }
}

/* Piskvork calls its two people "homo-1" and "homo-2". */
static int keep_psq_names(struct ttt_reader *reader, int32_t root, struct ttt_cursor names[2])
{
    int error = TTT_OK;
    for (int i = 0; i < 2 && !error; i++) {
        bool is_person = ttt_accept(&names[i], psq_person);
        bool is_seat = is_person && (ttt_says(names[i], "1") || ttt_says(names[i], "2"));
        if (!is_seat && !ttt_says(names[i], "?") && !ttt_says(names[i], ""))
            error = ttt_put_text(reader->store, root, i == 0 ? "PB" : "PW", TTT_APPEND, names[i].at,
                                 ttt_length_of(names[i]), reader->report);
    }
    return error;
}

static int read_psq_names(struct ttt_reader *reader, const struct psq_game *game)
{
    struct ttt_cursor rest = reader->in, names[2];
    names[game->second_name_began] = ttt_take_line(&rest);
    names[!game->second_name_began] = ttt_take_line(&rest);
    struct ttt_cursor after_names = rest;
    if (!is_psq_name(names[0]) || !is_psq_name(names[1]) || !is_psq_status(ttt_take_line(&rest)))
        return TTT_OK;
    reader->in = after_names;
    return keep_psq_names(reader, game->line.root, names);
}

static int keep_psq_result(struct ttt_reader *reader, const struct psq_game *game, int verdict)
{
    struct ttt_result result = {TTT_NONE, TTT_END_AGREED};
    ttt_edit_tree(reader->store, game->line.root)->psq.verdict = (uint8_t)verdict;
    if (verdict != PSQ_DRAW && game->ends_on_a_stone) /* which is how the judge records a forfeit */
        result = (struct ttt_result){game->line.plies % 2 ? TTT_O : TTT_X, TTT_END_FORFEIT};
    else if (verdict != PSQ_DRAW && !game->may_have_presets && game->line.plies > 0)
        result.winner = verdict == PSQ_FIRST_MOVER_WON ? TTT_X : TTT_O;
    else if (verdict != PSQ_DRAW)
        return TTT_OK;
    return ttt_put_string(reader->store, game->line.root, "RE", ttt_result_text(result),
                          reader->report);
}

/* Gomocup's Caro league plays on past a row of seven, so there the word includes exact. */
static int rules_of_league(struct ttt_cursor league)
{
    int rules = ttt_rules_meant_by(league);
    return rules == TTT_RULE_CARO && !ttt_says(league, "caro (rule 8)") ? rules | TTT_RULE_EXACT
                                                                        : rules;
}

/* Cuts off the "(W+R)" that we write after the league, and gives what is in the brackets. */
static struct ttt_cursor cut_off_psq_result(struct ttt_cursor *league)
{
    for (struct ttt_cursor in = *league; ttt_take_until(&in, "("), !ttt_is_empty(in);) {
        struct ttt_cursor before = {league->at, in.at, league->place};
        ttt_take(&in);
        struct ttt_cursor rest = in, result = in;
        if (!ttt_accept(&rest, "b+") && !ttt_accept(&rest, "w+"))
            continue;
        ttt_skip_any(&rest, "rtf");
        result.end = rest.at;
        if (ttt_says(rest, ")")) {
            *league = ttt_trimmed(before);
            return result;
        }
    }
    return ttt_cursor_of("");
}

/* "2,Renju": the result, and the league, which is the only hint of the rules. */
static int read_psq_verdict(struct ttt_reader *reader, struct psq_game *game)
{
    struct ttt_cursor rest = reader->in, league = ttt_take_line(&rest);
    int result = ttt_take_number(&league);
    if (result < PSQ_DRAW || result > PSQ_SECOND_MOVER_WON ||
        !ttt_skip_any(&league, psq_separators) || !ttt_is_letter(ttt_peek(&league)))
        return TTT_OK;
    reader->in = rest;
    struct ttt_cursor named = cut_off_psq_result(&league);
    struct ttt_settings settings = TTT_NO_SETTINGS;
    settings.rules = rules_of_league(league);
    int error = ttt_state_settings(reader->store, game->line.root, settings, reader->report);
    if (!error && settings.rules == TTT_UNSTATED) {
        ttt_remark(reader->report, league.place, "the league \"%.*s\" names no known rules",
                   TTT_QUOTED(league));
        error = ttt_put_text(reader->store, game->line.root, "EV", TTT_APPEND, league.at,
                             ttt_length_of(league), reader->report);
    }
    if (error || ttt_is_empty(named))
        return error ? error : keep_psq_result(reader, game, result);
    struct ttt_psq_notes *notes = &ttt_edit_tree(reader->store, game->line.root)->psq;
    notes->verdict = (uint8_t)result;
    notes->names_result = true;
    return ttt_put_bytes(reader->store, game->line.root, "RE", TTT_SUBSTITUTE, named,
                         reader->report);
}

static int read_psq_status(struct ttt_reader *reader, struct psq_game *game)
{
    struct ttt_cursor line = next_psq_line(reader);
    if (ttt_is_empty(line) || ttt_psq_begins(line))
        return TTT_OK;
    if (!is_psq_status(line))
        return ttt_refuse_found(reader->report, line,
                                "a move such as 8,8,0, or two names and a status such as -1");
    ttt_take_line(&reader->in);
    struct ttt_place place = line.place;
    int status = ttt_take_number(&line);
    if (status == PSQ_TIMED_OUT)
        ttt_remark(reader->report, place, "the game ended on time, but it is not said whose");
    if (status < UINT8_MAX)
        ttt_edit_tree(reader->store, game->line.root)->psq.status = (uint8_t)(status + 1);
    return read_psq_verdict(reader, game);
}

/* Text around the games is skipped, unless it may be moves. */
static int skip_to_psq_header(struct ttt_reader *reader)
{
    bool is_after_game = reader->store->games > 0;
    struct ttt_cursor first = next_psq_line(reader), line = first;
    for (; !ttt_is_empty(line) && !ttt_psq_begins(line); line = next_psq_line(reader)) {
        if (is_after_game && !is_psq_name(line))
            return ttt_refuse_found(reader->report, line, "the end of the game");
        ttt_leave_out(reader->report, line.place,
                      is_after_game ? "text after a game" : "the title");
        ttt_take_line(&reader->in);
    }
    if (ttt_is_empty(line) && !ttt_is_empty(first) && !is_after_game)
        return ttt_refuse_found(reader->report, first,
                                "a header such as \"Piskvorky 15x15, 0:0, 0\"");
    return TTT_OK;
}

int ttt_psq_read(struct ttt_reader *reader)
{
    int error = skip_to_psq_header(reader);
    while (!error && !ttt_is_empty(next_psq_line(reader))) {
        struct psq_game game = {0};
        error = read_psq_header(reader, &game);
        if (!error)
            error = read_psq_moves(reader, &game, 1);
        if (!error)
            error = read_psq_names(reader, &game);
        if (!error)
            error = read_psq_status(reader, &game);
        if (!error)
            error = skip_to_psq_header(reader);
    }
    return error;
}

bool ttt_rec_begins(struct ttt_cursor in)
{
    int numbers[3];
    for (int i = 0; i < 2; i++)
        if (!is_psq_name(ttt_take_line(&in)))
            return false;
    struct ttt_cursor line = ttt_take_line(&in);
    return parse_psq_move(line, numbers) && memchr(line.at, ',', ttt_length_of(line));
}

int ttt_rec_read(struct ttt_reader *reader)
{
    struct ttt_settings settings = TTT_NO_SETTINGS;
    settings.k = 5;
    struct psq_game game = {0};
    struct ttt_cursor names[2];
    for (int i = 0; i < 2; i++)
        names[i] = ttt_take_line(&reader->in);
    int error = ttt_begin_sequence(reader, &game.line, TTT_FORMAT_PSQ, settings, names[0].place);
    if (error)
        return error;
    ttt_widen_to(ttt_edit_tree(reader->store, game.line.root),
                 (struct ttt_point){REC_LEAST_SIDE - 1, REC_LEAST_SIDE - 1});
    ttt_remark(reader->report, TTT_NOWHERE, "a .rec file names no board, and 20x20 is usual");
    error = keep_psq_names(reader, game.line.root, names);
    if (!error)
        error = read_psq_moves(reader, &game, 0);
    if (!error)
        error = read_psq_status(reader, &game);
    return error || ttt_is_empty(next_psq_line(reader))
               ? error
               : ttt_refuse_found(reader->report, next_psq_line(reader), "the end of the game");
}

static bool is_engine_file(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && (ttt_spells(dot, strlen(dot), ".exe") || ttt_spells(dot, strlen(dot), ".zip"));
}

static void write_psq_name(struct ttt_writer *writer, int32_t leaf, int mark)
{
    const char *key = mark == TTT_X ? "PB" : "PW";
    char name[256];
    struct ttt_text text = ttt_text_begin(name, sizeof name);
    ttt_write_tag(writer->store, leaf, key, &text);
    ttt_text_end(&text);
    struct ttt_cursor in = ttt_cursor_begin(name, strlen(name));
    if (text.length >= sizeof name || !is_engine_file(name) || !is_psq_name(ttt_take_line(&in)))
        ttt_text_string(&writer->out, psq_person);
    if (text.length == 0)
        ttt_text_int(&writer->out, mark);
    /* PSQ names no charset, and bytes that are not UTF-8 are safest as they came. */
    const struct ttt_charset *charset = &ttt_tree_of(writer->store, leaf)->charset;
    struct ttt_cursor value;
    if (ttt_find_tag(writer->store, leaf, key, &value) &&
        (!ttt_is_utf8(value.at, value.end) || !ttt_is_utf8_value(charset, key, value))) {
        struct ttt_unescaper bytes = ttt_unescape(ttt_cautious_encoding(charset), value);
        for (int c; (c = ttt_take_unescaped(&bytes)) != TTT_NO_MORE;)
            ttt_text_char(&writer->out, (char)(c < ' ' && c != '\x1B' ? ' ' : c));
    } else {
        ttt_write_tag(writer->store, leaf, key, &writer->out);
    }
    ttt_text_char(&writer->out, '\n');
}

static void write_psq_league(struct ttt_text *out, int rules)
{
    static const char leagues[][sizeof "Caro (rule 8)"] = {
        [TTT_RULE_FREESTYLE] = "Freestyle",
        [TTT_RULE_EXACT] = "Standard",
        [TTT_RULE_RENJU] = "Renju",
        [TTT_RULE_CARO] = "Caro (rule 8)",
        [TTT_RULE_CARO | TTT_RULE_EXACT] = "Caro",
    };
    bool has_league = rules < (int)(sizeof leagues / sizeof *leagues);
    ttt_text_string(out, has_league ? leagues[rules] : ttt_rules_name(rules).text);
}

/* `first_time` is that of the first move, by which a reader tells whether stones were preset. */
static void write_psq_trailer(struct ttt_writer *writer, const ttt_game *game, int first_time)
{
    const struct ttt_store *store = writer->store;
    int32_t leaf = store->path[store->on_path.count - 1];
    const struct ttt_tree *tree = ttt_tree_of(store, leaf);
    bool ends_as_read = store->nodes[leaf].place_line != 0;
    int verdict = ends_as_read ? tree->psq.verdict : PSQ_DRAW;
    bool has_verdict = verdict != PSQ_DRAW || ttt_game_is_finished(game);
    if (has_verdict || ttt_tag_holder(store, leaf, "PB") || ttt_tag_holder(store, leaf, "PW")) {
        write_psq_name(writer, leaf, TTT_X);
        write_psq_name(writer, leaf, TTT_O);
    }
    ttt_text_int(&writer->out, ends_as_read ? tree->psq.status - 1 : -1);
    ttt_text_char(&writer->out, '\n');
    if (!has_verdict) {
        if (tree->settings.rules != TTT_UNSTATED)
            ttt_leave_out(writer->report, TTT_NOWHERE, "the rules");
        return;
    }
    /* With no presets, X moved first. */
    ttt_text_int(&writer->out, verdict != PSQ_DRAW ? verdict : ttt_game_winner(game));
    ttt_text_char(&writer->out, ',');
    write_psq_league(&writer->out, ttt_game_rules(game));
    /* The number cannot say how a game was won, nor by whom if the first move took no time. */
    struct ttt_result result = ttt_stated_result(store, leaf);
    bool is_told = verdict != PSQ_DRAW ? !tree->psq.names_result
                                       : result.ending == TTT_END_AGREED && first_time > 0;
    if (!is_told && result.winner != TTT_NONE && ttt_ending_is_declared(game->ending)) {
        ttt_text_string(&writer->out, " (");
        ttt_text_string(&writer->out, ttt_result_text(result));
        ttt_text_char(&writer->out, ')');
    }
    ttt_text_char(&writer->out, '\n');
}

static void write_psq_pair(struct ttt_text *out, int first, char between, int second)
{
    ttt_text_int(out, first);
    ttt_text_char(out, between);
    ttt_text_int(out, second);
    ttt_text_char(out, ',');
}

int ttt_psq_write(struct ttt_writer *writer, int index, const ttt_game *game)
{
    const struct ttt_store *store = writer->store;
    struct ttt_text *out = &writer->out;
    if (ttt_game_k(game) != 5)
        return ttt_refuse(writer->report, TTT_E_UNSUPPORTED, TTT_NOWHERE,
                          "PSQ holds only five in a row, not k = %d; SGF can", ttt_game_k(game));
    if (ttt_rules_are_variant(ttt_game_rules(game)))
        return ttt_refuse(writer->report, TTT_E_UNSUPPORTED, TTT_NOWHERE,
                          "PSQ cannot hold the rules %s; SGF can",
                          ttt_rules_name(ttt_game_rules(game)).text);
    int error = ttt_require_plain_moves(writer, index, game, "PSQ");
    if (error)
        return error;

    const uint8_t *levels = ttt_tree_of(store, store->path[0])->psq.levels;
    int width = ttt_game_width(game), first_time = 0;
    ttt_text_string(out, "Piskvorky ");
    write_psq_pair(out, width, 'x', ttt_game_height(game));
    ttt_text_char(out, ' ');
    write_psq_pair(out, levels[0], ':', levels[1]);
    ttt_text_string(out, " 0\n");
    for (int depth = -1, cell, ply = 0; ttt_next_path_move(store, game, &depth, &cell); ply++) {
        if (cell == TTT_PASS)
            return ttt_refuse(writer->report, TTT_E_UNSUPPORTED, TTT_NOWHERE,
                              "move %d is a pass, which PSQ cannot hold; SGF can", ply + 1);
        int time = ttt_move_milliseconds(store, store->path[depth]);
        first_time = ply == 0 ? time : first_time;
        write_psq_pair(out, cell % width + 1, ',', cell / width + 1);
        ttt_text_int(out, time);
        ttt_text_char(out, '\n');
    }
    write_psq_trailer(writer, game, first_time);
    return TTT_OK;
}
