/* PSQ, the format of Piskvork and of the Gomocup judge: a header, a move a line, and a trailer. */
#include "formats.h"

#include <string.h>

#include "replay.h"
#include "settings.h"
#include "tags.h"

/* The trailer's result is not a colour. It counts from the first move after the preset opening. */
enum {
    PSQ_DRAW,
    PSQ_FIRST_MOVER_WON,
    PSQ_SECOND_MOVER_WON
};

enum {
    PSQ_TIMED_OUT = 15
};

struct psq_game {
    struct ttt_entry entry;
    bool second_name_began;
    bool may_have_presets; /* they look like moves that took no time */
    bool ends_on_a_stone;
};

/* Spreadsheets put semicolons or tabs for the commas. */
static const char psq_separators[] = " ,;";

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

    struct ttt_heading blank = ttt_blank_heading(TTT_FORMAT_PSQ);
    blank.settings.k = 5;
    int error = ttt_state_size(&blank.settings, numbers[0], numbers[1], line.place, reader->report);
    int heading = error ? error : ttt_store_heading(reader->store, blank);
    return heading < 0 ? heading : ttt_store_tree(reader->store, &game->entry, heading, line.place);
}

static int read_psq_moves(struct ttt_reader *reader, struct psq_game *game)
{
    struct ttt_settings board = reader->store->headings[game->entry.heading].settings;
    bool taken[TTT_MAX_SIDE][TTT_MAX_SIDE] = {{false}};
    for (int ply = 0;; ply++) {
        struct ttt_cursor rest = reader->in, line = ttt_take_line(&rest);
        int numbers[3];
        if (!parse_psq_move(line, numbers))
            return TTT_OK;
        reader->in = rest;
        int x = numbers[0], y = numbers[1], time = numbers[2];
        if (x < 1 || x > board.width || y < 1 || y > board.height)
            return ttt_refuse(reader->report, TTT_E_SYNTAX, line.place,
                              "%d,%d is off the %dx%d board, whose corner is 1,1", x, y,
                              board.width, board.height);
        if (time > 0)
            ttt_leave_out(reader->report, line.place, "move times");
        game->may_have_presets |= ply == 0 && time == 0;
        game->ends_on_a_stone = taken[y - 1][x - 1];
        taken[y - 1][x - 1] = true;
        struct ttt_step step = {line.place, TTT_STEP_MOVE, ply % 2 ? TTT_O : TTT_X,
                                .point = {x - 1, y - 1}};
        int error = ttt_store_step(reader->store, &game->entry, step, reader->report);
        if (error)
            return error;
    }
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
    int error = TTT_OK;
    for (int i = 0; i < 2 && !error; i++)
        if (!ttt_says(names[i], "?"))
            error = ttt_read_tag(reader, game->entry.heading, i == 0 ? TTT_TAG_PB : TTT_TAG_PW,
                                 names[i], false);
    return error;
}

static void settle_psq_result(struct ttt_reader *reader, struct psq_game *game, int result)
{
    struct ttt_entry *entry = &game->entry;
    const struct ttt_step *last = &reader->store->steps[entry->last];
    if (result == PSQ_DRAW) {
        entry->result = (struct ttt_result){TTT_NONE, TTT_END_AGREED};
    } else if (game->ends_on_a_stone) {
        /* This is how the judge records a forfeit. */
        ttt_remark(reader->report, last->place,
                   "the last move is onto a stone, and was read as a forfeit");
        entry->result = (struct ttt_result){ttt_opponent(last->mark), TTT_END_FORFEIT};
        entry->last = last->parent;
    } else if (!game->may_have_presets && last->kind == TTT_STEP_MOVE) {
        entry->result =
            (struct ttt_result){result == PSQ_FIRST_MOVER_WON ? TTT_X : TTT_O, TTT_END_AGREED};
    } else {
        entry->has_unsettled_result = true;
    }
}

/* Gomocup's Caro league plays on past a row of seven, so there the word includes exact. */
static int rules_of_league(struct ttt_cursor league)
{
    int rules = ttt_rules_meant_by(league);
    return rules == TTT_RULE_CARO && !ttt_says(league, "caro (rule 8)") ? rules | TTT_RULE_EXACT
                                                                        : rules;
}

/* "2,Renju": the result, and the league, which is the only hint of the rules. */
static void read_psq_verdict(struct ttt_reader *reader, struct psq_game *game)
{
    struct ttt_cursor rest = reader->in, league = ttt_take_line(&rest);
    int result = ttt_take_number(&league);
    if (result < PSQ_DRAW || result > PSQ_SECOND_MOVER_WON ||
        !ttt_skip_any(&league, psq_separators) || !ttt_is_letter(ttt_peek(&league)))
        return;
    reader->in = rest;
    int rules = rules_of_league(league);
    reader->store->headings[game->entry.heading].settings.rules = rules;
    if (rules == TTT_UNSTATED)
        ttt_remark(reader->report, league.place, "the league \"%.*s\" names no known rules",
                   TTT_QUOTED(league));
    settle_psq_result(reader, game, result);
}

static int read_psq_trailer(struct ttt_reader *reader, struct psq_game *game)
{
    int error = read_psq_names(reader, game);
    struct ttt_cursor line = next_psq_line(reader);
    if (error || ttt_is_empty(line) || ttt_psq_begins(line))
        return error;
    if (!is_psq_status(line))
        return ttt_refuse_found(reader->report, line,
                                "a move such as 8,8,0, or two names and a status such as -1");
    ttt_take_line(&reader->in);
    if (ttt_take_number(&line) == PSQ_TIMED_OUT)
        ttt_leave_out(reader->report, line.place, "a time-out that does not say whose");
    read_psq_verdict(reader, game);
    return TTT_OK;
}

/* Text around the games is skipped, unless it may be moves. */
static int skip_to_psq_header(struct ttt_reader *reader)
{
    bool is_after_game = reader->store->game.count > 0;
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
            error = read_psq_moves(reader, &game);
        if (!error)
            error = read_psq_trailer(reader, &game);
        int index = error ? error : ttt_store_game(reader->store, game.entry, reader->report);
        error = index < 0 ? index : skip_to_psq_header(reader);
    }
    return error;
}

static void write_psq_name(struct ttt_writer *writer, const char *name)
{
    struct ttt_cursor in = ttt_cursor_begin(name, strlen(name));
    bool reads_back = is_psq_name(ttt_take_line(&in));
    if (*name && !reads_back)
        ttt_leave_out(writer->report, TTT_NOWHERE, "a name that would read as a move");
    ttt_text_string(&writer->out, reads_back ? name : "?");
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

static void write_psq_trailer(struct ttt_writer *writer, int index)
{
    const struct ttt_heading *heading = ttt_heading_of(writer->store, index);
    const char *black = ttt_tag_text(writer->store, heading, TTT_TAG_PB);
    const char *white = ttt_tag_text(writer->store, heading, TTT_TAG_PW);
    const ttt_game *game = writer->game;
    if (*black || *white || ttt_game_is_finished(game)) {
        write_psq_name(writer, black);
        write_psq_name(writer, white);
    }
    ttt_text_string(&writer->out, "-1\n");
    ttt_leave_out_tags(writer, index, false);

    if (ttt_game_is_finished(game)) {
        ttt_text_int(&writer->out, ttt_game_winner(game)); /* with no presets, X moved first */
        ttt_text_char(&writer->out, ',');
        write_psq_league(&writer->out, ttt_game_rules(game));
        ttt_text_char(&writer->out, '\n');
        if (ttt_ending_is_declared(game->ending) && ttt_game_winner(game) != TTT_NONE)
            ttt_leave_out(writer->report, TTT_NOWHERE, "a win that the board does not show");
    } else if (heading->settings.rules != TTT_UNSTATED) {
        ttt_leave_out(writer->report, TTT_NOWHERE, "the rules");
    }
}

int ttt_psq_write(struct ttt_writer *writer, int index)
{
    const ttt_game *game = writer->game;
    struct ttt_text *out = &writer->out;
    if (ttt_game_k(game) != 5)
        return ttt_refuse(writer->report, TTT_E_UNSUPPORTED, TTT_NOWHERE,
                          "PSQ holds only five in a row, not k = %d; SGF can", ttt_game_k(game));
    int error = ttt_require_plain_moves(writer, index, "PSQ");
    if (error)
        return error;

    int width = ttt_game_width(game);
    ttt_text_string(out, "Piskvorky ");
    ttt_text_int(out, width);
    ttt_text_char(out, 'x');
    ttt_text_int(out, ttt_game_height(game));
    ttt_text_string(out, ", 0:0, 0\n");
    for (int ply = 0; ply < game->plies; ply++) {
        int cell = game->history[ply];
        if (cell == TTT_PASS)
            return ttt_refuse(writer->report, TTT_E_UNSUPPORTED, TTT_NOWHERE,
                              "move %d is a pass, which PSQ cannot hold; SGF can", ply + 1);
        ttt_text_int(out, cell % width + 1);
        ttt_text_char(out, ',');
        ttt_text_int(out, cell / width + 1);
        ttt_text_string(out, ",0\n");
    }
    write_psq_trailer(writer, index);
    return TTT_OK;
}
