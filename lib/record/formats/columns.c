#include "columns.h"

#include <string.h>

#include "lines.h"
#include "sequence.h"

enum {
    MOST_DIGIT_COLUMNS = 9
};

static const char column_separators[] = " ,;.-\"'>|";
static const char column_openers[] = "[(", column_closers[] = "])";
static const char column_digits[] = "0123456789", column_letters[] = "abcdefghi";

/* Skips to the next word, and counts the brackets that open and close on the way. */
static void skip_to_column(struct ttt_cursor *line, int *depth)
{
    for (int c; ttt_skip_any(line, column_separators), (c = ttt_peek(line)) != TTT_NO_MORE;) {
        if (!ttt_is_among(c, column_openers) && !ttt_is_among(c, column_closers))
            return;
        *depth += ttt_is_among(c, column_openers) ? 1 : -(*depth > 0);
        ttt_take(line);
    }
}

/* Test sets for solvers put a score after the moves, as in "4453 -2". */
static struct ttt_cursor cut_off_score(struct ttt_cursor *line)
{
    struct ttt_cursor rest = *line, moves = ttt_take_until(&rest, " "), score = ttt_trimmed(rest);
    ttt_skip_any(&rest, " -");
    bool has_score = ttt_take_number(&rest) >= 0 && ttt_is_empty(rest);
    struct ttt_cursor digits = moves;
    ttt_take_number(&digits);
    if (!has_score || !ttt_is_empty(digits) || ttt_length_of(moves) < 2)
        return (struct ttt_cursor){line->end, line->end, line->place};
    *line = moves;
    return score;
}

/* A closing "1-0" is no pair of columns, unless the line joins others with dashes too. */
static struct ttt_cursor cut_off_column_result(struct ttt_cursor *line)
{
    for (struct ttt_cursor in = *line; ttt_take_until(&in, " -"), ttt_peek(&in) == ' ';) {
        struct ttt_cursor before = {line->at, in.at, line->place};
        ttt_skip_space(&in);
        if (ttt_says(in, "1-0") || ttt_says(in, "0-1") || ttt_says(in, "1/2-1/2")) {
            *line = before;
            return in;
        }
    }
    return (struct ttt_cursor){line->end, line->end, line->place};
}

/* "1-4 2-4 3-5" may be three numbered moves, or three turns of both sides. */
static bool has_counting_pairs(struct ttt_cursor line)
{
    for (int number = 1; number <= 3; number++) {
        if (ttt_take_number(&line) != number || !ttt_accept(&line, "-") ||
            ttt_take_number(&line) < 0 || ttt_peek(&line) == '-')
            return false;
        ttt_skip_any(&line, " ,;");
    }
    return true;
}

/* Takes "3.", "3)", "3:" or the "3..." before O's move and returns the number, or else -1. */
static int take_column_number(struct ttt_cursor *line, bool *is_reply)
{
    struct ttt_cursor in = *line;
    int number = ttt_take_number(&in);
    *is_reply = ttt_accept(&in, "...");
    if (number < 0 || (!*is_reply && !ttt_is_among(ttt_take(&in), ".):")))
        return -1;
    *line = in;
    return number;
}

/* A dot is also a separator, as in "4.4.5.3", where every column but the last has one. */
static bool has_move_numbers(struct ttt_cursor line, bool goes_on)
{
    bool is_reply;
    struct ttt_cursor rest = line;
    int number = take_column_number(&line, &is_reply), words = 0;
    if (number < 0 || ttt_says(line, ""))
        return false;
    ttt_take_number(&rest);
    if (is_reply || ttt_peek(&rest) != '.')
        return true;
    for (; ttt_skip_space(&line), ttt_skip_any(&line, column_digits); words++)
        if (!ttt_accept(&line, ".") && !ttt_is_empty(line))
            return true;
    return !ttt_is_empty(line) || (words == 1 && (number == 1 || goes_on));
}

/* What a line holds if it may be columns. Its `count` is -1 if not. */
struct column_tally {
    int count, words, letters, depth;
};

static struct column_tally tally_columns(struct ttt_cursor line)
{
    struct column_tally tally = {0};
    bool is_numbered = has_move_numbers(line, true), is_reply;
    for (skip_to_column(&line, &tally.depth); !ttt_is_empty(line);
         skip_to_column(&line, &tally.depth)) {
        if (is_numbered && take_column_number(&line, &is_reply) >= 0)
            continue;
        int before = tally.count;
        const char *set = ttt_is_digit(ttt_peek(&line)) ? column_digits : column_letters;
        for (; ttt_is_among(ttt_peek(&line), set); ttt_take(&line))
            tally.count++;
        if (tally.count == before)
            return (struct column_tally){.count = -1};
        tally.letters += set == column_letters ? tally.count - before : 0;
        tally.words++;
    }
    return tally;
}

bool ttt_columns_begin(struct ttt_cursor line)
{
    cut_off_column_result(&line);
    cut_off_score(&line);
    struct column_tally tally = tally_columns(line);
    return tally.letters == 0 && (tally.count > 0 || tally.depth > 0);
}

/* Letters run together or stand one by one. Anything between is more likely words. */
bool ttt_column_letters_begin(struct ttt_cursor line)
{
    struct column_tally tally = tally_columns(line);
    return tally.letters == tally.count && (tally.count > 0 || tally.depth > 0) &&
           (tally.words <= 1 || tally.words == tally.count);
}

/* ---- Reading ---- */

/* How far a list of columns has been read. */
struct column_list {
    struct ttt_sequence game; /* the last one */
    uint8_t heights[MOST_DIGIT_COLUMNS];
    int depth;    /* of brackets */
    bool is_open; /* the next column goes on with the last game */
    bool is_numbered, is_move_a_line, has_letters, has_array;
};

/* What lines with no blank one between them are. A table would number its rows without a dot. */
enum column_block {
    GAME_A_LINE,
    MOVE_A_LINE,
    MAY_BE_TURNS, /* of two moves each */
    MAY_BE_A_TABLE
};

static enum column_block kind_of_block(struct ttt_cursor line, struct ttt_cursor rest)
{
    struct ttt_report unused = {0};
    bool are_single = true, are_rows = true, are_turns = true;
    int lines = 0;
    for (int first = line.place.line; !ttt_is_empty(line) && line.place.line == first + lines &&
                                      (are_turns || are_single || are_rows);
         line = ttt_take_game_line(&rest, &unused)) {
        struct column_tally tally = tally_columns(line);
        lines++;
        are_single &= tally.count == 1 && !has_move_numbers(line, true);
        are_turns &= tally.count == tally.words && tally.count <= 2 &&
                     !has_move_numbers(line, true) && !ttt_is_among(ttt_peek(&line), "[(");
        are_rows &= tally.words >= 2 && tally.words <= 3 && !has_move_numbers(line, true) &&
                    ttt_take_number(&line) == lines && ttt_is_among(ttt_peek(&line), " ,;");
    }
    return lines < 2    ? GAME_A_LINE
           : are_single ? MOVE_A_LINE
           : are_rows   ? MAY_BE_A_TABLE
           : are_turns  ? MAY_BE_TURNS
                        : GAME_A_LINE;
}

static int add_column(struct ttt_reader *reader, struct column_list *list, struct ttt_cursor *line)
{
    struct ttt_cursor move = *line;
    int c = ttt_take(line), first = reader->flags & TTT_READ_FROM_ZERO ? '0' : '1';
    int column = c - (list->has_letters ? 'a' : first);
    move.end = line->at;
    if (c == '0' && column == -1)
        return ttt_refuse(reader->report, TTT_E_FROM_ZERO, move.place,
                          "there is no column 0, so the list may count its columns from 0");
    if (column < 0 || column >= MOST_DIGIT_COLUMNS)
        return ttt_refuse_found(reader->report, move,
                                list->has_letters ? "a column from a to i"
                                : first == '0'    ? "a column from 0 to 8"
                                                  : "a column from 1 to 9");
    if (!list->is_open) {
        struct ttt_settings settings = TTT_NO_SETTINGS;
        settings.rules = TTT_RULE_GRAVITY;
        int error =
            ttt_begin_sequence(reader, &list->game, TTT_FORMAT_COLUMNS, settings, move.place);
        if (error)
            return error;
        memset(list->heights, 0, sizeof list->heights);
        list->is_open = true;
    }
    if (list->heights[column] == TTT_MAX_SIDE)
        return ttt_refuse(reader->report, TTT_E_LIMIT, move.place, "column %d is higher than %d",
                          column + 1, TTT_MAX_SIDE);
    return ttt_extend_sequence(reader, &list->game,
                               &(struct ttt_point){column, list->heights[column]++}, move.place);
}

/* A number after single columns, as in "4, 12, 3", is not two more of them. */
static int add_column_word(struct ttt_reader *reader, struct column_list *list,
                           struct ttt_cursor *line, bool *has_single)
{
    struct ttt_cursor word = *line, rest = *line;
    int before = list->is_open ? list->game.plies : 0, error;
    ttt_skip_any(&rest, list->has_letters ? column_letters : column_digits);
    word.end = rest.at;
    if (*has_single && !ttt_is_empty(word) && (ttt_take(&word), !ttt_is_empty(word)))
        return ttt_refuse_found(reader->report, (struct ttt_cursor){line->at, rest.at, line->place},
                                "one column");
    do
        error = add_column(reader, list, line);
    while (!error && line->at < rest.at);
    *has_single = list->game.plies == before + 1;
    return error;
}

static int read_column_line(struct ttt_reader *reader, struct ttt_cursor line, bool follows_game,
                            void *state)
{
    struct column_list *list = state;
    if (!follows_game && list->depth == 0) {
        enum column_block block = kind_of_block(line, reader->in);
        if (block == MAY_BE_A_TABLE)
            return ttt_refuse(reader->report, TTT_E_SYNTAX, line.place,
                              "the lines may be games or numbered moves; put a dot after each "
                              "number, or a blank line between the games");
        list->is_move_a_line = block == MOVE_A_LINE;
        list->is_open &= list->is_numbered;
        if (list->is_move_a_line)
            ttt_remark(reader->report, line.place, "each line was read as one move of a game");
        if (block == MAY_BE_TURNS)
            ttt_remark(reader->report, line.place,
                       "each line was read as a game; put the turns of one game on one line");
    }
    if (has_counting_pairs(line))
        ttt_remark(reader->report, line.place,
                   "1, 2 and 3 were read as columns; put a dot after a move's number");
    struct ttt_cursor result = cut_off_column_result(&line);
    if (!ttt_is_empty(result))
        ttt_leave_out(reader->report, result.place, "results");
    struct ttt_cursor score = cut_off_score(&line), ahead = line;
    if (!ttt_is_empty(score))
        ttt_leave_out(reader->report, score.place, "scores");
    bool is_reply, has_single = false;
    bool is_numbered = list->depth == 0 && has_move_numbers(line, list->is_numbered);
    if (is_numbered)
        list->is_open &=
            list->is_numbered && (take_column_number(&ahead, &is_reply) > 1 || is_reply);
    else if (list->depth == 0)
        list->is_open &= list->is_move_a_line && follows_game;
    list->is_numbered = is_numbered;

    for (int error = TTT_OK;;) {
        /* Each innermost pair of brackets holds a game. */
        const char *start = line.at;
        skip_to_column(&line, &list->depth);
        if (memchr(start, '[', (size_t)(line.at - start))) {
            list->is_open = false;
            list->has_array = true;
        }
        if (error || ttt_is_empty(line))
            return error;
        struct ttt_place place = line.place;
        int number = is_numbered ? take_column_number(&line, &is_reply) : -1;
        int plies = list->is_open ? list->game.plies : 0;
        if (number < 0)
            error = add_column_word(reader, list, &line, &has_single);
        else if (!ttt_is_number_due(number, is_reply, plies))
            return ttt_refuse_number(reader->report, place, number, plies);
    }
}

static bool may_be_columns(struct ttt_cursor line)
{
    return ttt_columns_begin(line) || ttt_is_mostly_digits(line);
}

static bool has_digit_columns(struct ttt_cursor in)
{
    struct ttt_report unused = {0};
    for (struct ttt_cursor line; !ttt_is_empty(line = ttt_take_game_line(&in, &unused));)
        if (ttt_columns_begin(line) && tally_columns(line).count != 0)
            return true;
    return false;
}

/* The board is 7x6 unless a column shows that it is not. A higher column is stored all the same. */
static void place_columns(struct ttt_store *store, int32_t root, int width, int height)
{
    struct ttt_tree *tree = ttt_edit_tree(store, root);
    tree->list_width = (uint8_t)width;
    tree->list_height = (uint8_t)(tree->rows_used > height ? tree->rows_used : height);
    for (int32_t node = store->nodes[root].child; node; node = store->nodes[node].child)
        store->nodes[node].row = (unsigned)(tree->list_height - 1 - store->nodes[node].row);
}

int ttt_columns_read(struct ttt_reader *reader)
{
    struct ttt_store *store = reader->store;
    struct column_list *list = &(struct column_list){.has_letters = !has_digit_columns(reader->in)};
    struct ttt_line_format format = {list->has_letters ? ttt_column_letters_begin : may_be_columns,
                                     read_column_line, "columns such as 4453", list};
    int error = ttt_read_game_lines(reader, format);
    if (error)
        return error;
    if (list->depth > 0)
        return ttt_refuse(reader->report, TTT_E_SYNTAX, reader->in.place,
                          "a bracket is never closed; the text may have been cut short");
    struct ttt_point used = ttt_used_by_all(store);
    struct ttt_settings usual = TTT_FOUR_IN_A_ROW;
    if (used.column > usual.width) {
        usual.width = used.column;
        usual.height = used.row > usual.height ? used.row : usual.height;
    }
    for (int32_t root = ttt_first_root(store); root; root = store->nodes[root].sibling)
        place_columns(store, root, usual.width, usual.height);
    if (list->has_letters)
        ttt_remark(reader->report, TTT_NOWHERE, "the letters were read as columns");
    else if (list->has_array && used.column < 7 && !(reader->flags & TTT_READ_FROM_ZERO))
        ttt_remark(reader->report, TTT_NOWHERE,
                   "the columns were counted from 1, though programs often count from 0");
    return TTT_OK;
}

/* ---- Writing ---- */

int ttt_columns_write(struct ttt_writer *writer, int index, const ttt_game *game)
{
    const char *trouble = NULL;
    if (!(ttt_game_rules(game) & TTT_RULE_GRAVITY))
        trouble = "has no gravity";
    else if (ttt_game_rules(game) & TTT_RULE_MISERE)
        trouble = "is misere";
    else if (ttt_game_width(game) > MOST_DIGIT_COLUMNS)
        trouble = "is more than 9 wide";
    else if (ttt_game_history(game, NULL, 0) == 0)
        trouble = "has no moves";
    if (trouble)
        return ttt_refuse(writer->report, TTT_E_UNSUPPORTED, TTT_NOWHERE,
                          "game %d %s, which a list of columns cannot hold; SGF can", index + 1,
                          trouble);
    int error = ttt_require_plain_moves(writer, index, game, "a list of columns");
    if (error)
        return error;
    int32_t cells[MOST_DIGIT_COLUMNS * TTT_MAX_SIDE];
    int plies = ttt_game_history(game, cells, sizeof cells / sizeof *cells);
    if (plies == 1 && index > 0) /* or the games would read back as the moves of one */
        ttt_text_char(&writer->out, '\n');
    for (int ply = 0; ply < plies; ply++)
        ttt_text_char(&writer->out, (char)('1' + cells[ply] % ttt_game_width(game)));
    ttt_text_char(&writer->out, '\n');

    if (ttt_game_width(game) != 7 || ttt_game_height(game) != 6 || ttt_game_k(game) != 4)
        ttt_leave_out(writer->report, TTT_NOWHERE, "the board size and k");
    ttt_leave_out_result(writer, game);
    return TTT_OK;
}
