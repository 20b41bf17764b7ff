#include "position.h"

#include "../../game/game.h"
#include "../../rules/names.h"
#include "../tree/steps.h"
#include "lines.h"
#include "sequence.h"

struct diagram {
    struct ttt_set_up set_up;
    struct ttt_settings settings;
    int width, height;
    bool has_slashes;
};

static const char diagram_squares[] = "xo.-_";

/* "x . o": squares with spaces between them, and nothing else on the line. */
static bool is_spaced_row(struct ttt_cursor line)
{
    while (ttt_is_among(ttt_take(&line), "xo."))
        if (!ttt_skip_any(&line, " "))
            return ttt_is_empty(line);
    return false;
}

/* The mark in a caption such as "X to move", or TTT_NONE. */
static int side_in_caption(struct ttt_cursor line)
{
    int letter = ttt_take(&line);
    if (!ttt_is_among(letter, "xo") || !ttt_accept(&line, " to move"))
        return TTT_NONE;
    ttt_skip_any(&line, ".:");
    if (!ttt_is_empty(line))
        return TTT_NONE;
    return letter == 'x' ? TTT_X : TTT_O;
}

struct square_tally {
    int length, squares, dots, dashes, slashes;
};

static struct square_tally tally_squares(struct ttt_cursor text)
{
    struct square_tally tally = {0};
    while (ttt_skip_space(&text) != TTT_NO_MORE) {
        int c = ttt_take(&text);
        tally.length += c != '/';
        tally.slashes += c == '/';
        tally.squares += ttt_is_among(c, diagram_squares);
        tally.dots += c == '.';
        tally.dashes += c == '-' || c == '_';
    }
    return tally;
}

/* Mostly squares will do, so that a row with a slip is refused, not skipped as a title. */
bool ttt_position_begins(struct ttt_cursor line)
{
    if (side_in_caption(line) != TTT_NONE)
        return true;
    struct square_tally all = tally_squares(line);
    struct square_tally word = tally_squares(ttt_take_until(&line, " ,;"));
    if (word.slashes > 0 || ttt_skip_space(&line) == '/')
        return 2 * word.squares > word.length;
    if (all.dots > 0 ? 2 * all.squares > all.length
                     : all.squares == all.length && all.dashes < all.squares)
        return true;
    /* One row and its settings, but not a title such as "X wins". */
    ttt_take_until(&line, "=");
    return word.squares == word.length && word.dashes < word.squares &&
           (word.length > 1 || !ttt_is_empty(line));
}

static int read_diagram_square(struct ttt_reader *reader, struct diagram *diagram, int column,
                               struct ttt_cursor *line)
{
    struct ttt_cursor square = *line;
    int c = ttt_take(line);
    square.end = line->at;
    /* Without slashes, a row of dashes could as well be a rule drawn under a title. */
    if (!ttt_is_among(c, diagram->has_slashes ? diagram_squares : "xo."))
        return ttt_refuse_found(reader->report, square, "x, o or a dot");
    if (column == TTT_MAX_SIDE || diagram->height == TTT_MAX_SIDE)
        return ttt_refuse(reader->report, TTT_E_LIMIT, square.place,
                          "a side of the board is longer than %d", TTT_MAX_SIDE);
    if (!ttt_is_letter(c))
        return TTT_OK;
    if (diagram->height == 0 || column < diagram->width) /* else the row will be refused */
        diagram->set_up.marks[diagram->height * diagram->width + column] = c == 'x' ? TTT_X : TTT_O;
    return TTT_OK;
}

static int read_diagram_row(struct ttt_reader *reader, struct diagram *diagram,
                            struct ttt_cursor *line, bool is_spaced)
{
    struct ttt_place place = line->place;
    int width = 0;
    for (; !ttt_is_empty(*line) && !ttt_is_among(ttt_peek(line), " ,;/"); width++) {
        int error = read_diagram_square(reader, diagram, width, line);
        if (error)
            return error;
        if (is_spaced)
            ttt_skip_space(line);
    }
    if (width == 0)
        return ttt_refuse(reader->report, TTT_E_SYNTAX, place, "row %d is empty",
                          diagram->height + 1);
    if (diagram->height > 0 && width != diagram->width)
        return ttt_refuse(reader->report, TTT_E_SYNTAX, place,
                          "row %d is %d wide, but the first is %d", diagram->height + 1, width,
                          diagram->width);
    diagram->width = width;
    diagram->height++;
    return TTT_OK;
}

/* Whether a line under the rows holds the side to move or the settings, and not another row. */
static bool is_words_line(struct ttt_cursor line)
{
    if (ttt_says(line, "x") || ttt_says(line, "o"))
        return true;
    struct ttt_cursor rest = line, word = ttt_take_until(&rest, " ,;");
    bool begins_with_side = ttt_says(word, "x") || ttt_says(word, "o");
    return begins_with_side ? !is_spaced_row(line)
                            : !ttt_is_among(ttt_peek(&line), diagram_squares);
}

/* Leaves `line` at the words that follow the rows. */
static int read_diagram_rows(struct ttt_reader *reader, struct diagram *diagram,
                             struct ttt_cursor *line)
{
    for (;;) {
        bool is_spaced = !diagram->has_slashes && is_spaced_row(*line);
        int error = read_diagram_row(reader, diagram, line, is_spaced);
        if (error)
            return error;
        if (ttt_skip_space(line) == '/' && diagram->has_slashes) {
            ttt_take(line);
            ttt_skip_space(line);
            continue;
        }
        if (diagram->has_slashes || !ttt_is_empty(*line))
            return TTT_OK;
        struct ttt_cursor rest = reader->in, next = ttt_take_uncommented(&rest, reader->report);
        if (ttt_is_empty(next) || next.place.line != line->place.line + 1)
            return TTT_OK;
        reader->in = rest;
        *line = next;
        if (diagram->width > 1 && is_words_line(next))
            return TTT_OK;
    }
}

/* Once marks vanish, each side has k whoever is to move. */
static bool stones_show_turn(int x, int o, struct ttt_settings settings)
{
    if (x != o || !ttt_rules_have(settings.rules, TTT_RULE_VANISHING))
        return x - o >= -1 && x - o <= 1;
    int usual_k = ttt_default_k(settings.width, settings.height, settings.rules);
    return x < (settings.k == TTT_UNSTATED ? usual_k : settings.k);
}

int ttt_add_position(struct ttt_reader *reader, struct ttt_set_up *set_up,
                     struct ttt_settings settings, struct ttt_place place)
{
    int stones[TTT_O + 1] = {0}, aged = 0;
    for (int cell = 0; cell < settings.width * settings.height; cell++) {
        stones[set_up->marks[cell]]++;
        aged += set_up->ages[cell] > 0;
    }
    bool vanishes = ttt_rules_have(settings.rules, TTT_RULE_VANISHING);
    const char *trouble = NULL;
    if (aged > 0 && !vanishes)
        trouble = "ages= needs the word vanishing";
    else if (set_up->board != TTT_ANY_BOARD && !ttt_rules_have(settings.rules, TTT_RULE_ULTIMATE))
        trouble = "board= needs the word ultimate";
    else if (set_up->turn == TTT_NONE && !stones_show_turn(stones[TTT_X], stones[TTT_O], settings))
        trouble = "the stones do not show who is to move; add x or o after the rows";
    if (trouble)
        return ttt_refuse(reader->report, TTT_E_SYNTAX, place, "%s", trouble);
    if (vanishes && aged == 0 && (stones[TTT_X] > 1 || stones[TTT_O] > 1))
        ttt_remark(reader->report, place,
                   "the position gives no ages=, so marks that are written earlier count as older");
    if (set_up->turn == TTT_NONE)
        set_up->turn = stones[TTT_X] > stones[TTT_O] ? TTT_O : TTT_X;
    struct ttt_sequence game;
    int error = ttt_begin_sequence(reader, &game, TTT_FORMAT_POSITION, settings, place);
    return error ? error
                 : ttt_state_setup(reader->store, game.root, set_up, NULL, settings.width,
                                   reader->report);
}

static int store_diagram(struct ttt_reader *reader, struct diagram *diagram, struct ttt_place place)
{
    struct ttt_settings settings = diagram->settings;
    if (diagram->height == 1 && settings.k == TTT_UNSTATED)
        return ttt_refuse(reader->report, TTT_E_SYNTAX, place,
                          "put '/' between the rows, or give k= for a board of one row");
    settings.width = diagram->width;
    settings.height = diagram->height;
    if (settings.k == TTT_UNSTATED && settings.rules == TTT_RULE_RENJU)
        settings.k = 5;
    return ttt_add_position(reader, &diagram->set_up, settings, place);
}

static int read_position_line(struct ttt_reader *reader, struct ttt_cursor line, bool follows_game,
                              void *state)
{
    (void)follows_game, (void)state;
    struct ttt_place place = line.place;
    int turn = side_in_caption(line);
    if (turn != TTT_NONE)
        line = ttt_take_uncommented(&reader->in, reader->report);
    struct diagram diagram = {{.turn = turn, .board = TTT_ANY_BOARD},
                              TTT_NO_SETTINGS,
                              .has_slashes = tally_squares(line).slashes > 0};
    int error = read_diagram_rows(reader, &diagram, &line);
    if (!error)
        error = ttt_read_settings(line, &diagram.settings, &diagram.set_up, reader->report);
    return error ? error : store_diagram(reader, &diagram, place);
}

int ttt_position_read(struct ttt_reader *reader)
{
    return ttt_read_game_lines(reader,
                               (struct ttt_line_format){ttt_position_begins, read_position_line,
                                                        "a position such as x.o/.x./...", NULL});
}

int ttt_position_write(struct ttt_writer *writer, int index, const ttt_game *game)
{
    (void)index; /* no position is refused */
    struct ttt_text *out = &writer->out;
    int width = ttt_game_width(game);
    for (int cell = 0; cell < width * ttt_game_height(game); cell++) {
        if (cell > 0 && cell % width == 0)
            ttt_text_char(out, '/');
        ttt_text_char(out, ".xo"[ttt_game_mark(game, cell)]);
    }
    ttt_text_string(out, game->side == TTT_X ? " x k=" : " o k=");
    ttt_text_int(out, ttt_game_k(game));
    ttt_text_char(out, ' ');
    ttt_rules_write(out, ttt_game_rules(game));
    struct ttt_set_up set_up;
    ttt_set_up_of(&set_up, game);
    ttt_write_set_up_words(out, &set_up);
    ttt_text_char(out, '\n');

    if (game->plies > 0)
        ttt_leave_out(writer->report, TTT_NOWHERE, "the order of the moves");
    bool ends_by_its_moves = game->ending == TTT_END_PASSES || game->ending == TTT_END_REPEATED ||
                             game->ending == TTT_END_TOO_LONG;
    if (ttt_ending_is_declared(game->ending) || ends_by_its_moves)
        ttt_leave_out(writer->report, TTT_NOWHERE, "a result that the board does not show");
    return TTT_OK;
}
