/* Games with gravity as their columns, from 1 at the left: "4453", a game a line. */
#include "formats.h"

enum {
    MOST_DIGIT_COLUMNS = 9
};

static const char column_separators[] = " ,;.-\"";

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

bool ttt_columns_begin(struct ttt_cursor line)
{
    cut_off_score(&line);
    ttt_skip_any(&line, column_separators);
    bool has_column = ttt_skip_any(&line, "123456789");
    while (ttt_skip_any(&line, column_separators) || ttt_skip_any(&line, "123456789"))
        continue;
    return has_column && ttt_is_empty(line);
}

int ttt_columns_read_line(struct ttt_reader *reader, struct ttt_cursor line)
{
    struct ttt_cursor score = cut_off_score(&line);
    if (!ttt_is_empty(score))
        ttt_leave_out(reader->report, score.place, "scores");
    ttt_skip_any(&line, column_separators);
    if (ttt_is_empty(line))
        return TTT_OK;
    struct ttt_settings settings = TTT_NO_SETTINGS;
    settings.rules = TTT_RULE_GRAVITY;
    struct ttt_sequence game;
    int heights[MOST_DIGIT_COLUMNS] = {0};
    int error = ttt_begin_sequence(reader, &game, TTT_FORMAT_COLUMNS, settings, line.place);
    for (; !error && !ttt_is_empty(line); ttt_skip_any(&line, column_separators)) {
        struct ttt_cursor move = line;
        int column = ttt_take(&line) - '1';
        move.end = line.at;
        if (column < 0 || column >= MOST_DIGIT_COLUMNS)
            return ttt_refuse_found(reader->report, move, "a column from 1 to 9");
        if (heights[column] == TTT_MAX_SIDE)
            return ttt_refuse(reader->report, TTT_E_LIMIT, move.place,
                              "column %d is higher than %d", column + 1, TTT_MAX_SIDE);
        error = ttt_extend_sequence(reader, &game, &(struct ttt_point){column, heights[column]++},
                                    move.place);
    }
    return error;
}

int ttt_columns_write(struct ttt_writer *writer, int index, const ttt_game *game)
{
    const char *trouble = NULL;
    if (ttt_game_rules(game) != TTT_RULE_GRAVITY)
        trouble = "has no gravity";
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
    for (int ply = 0; ply < plies; ply++)
        ttt_text_char(&writer->out, (char)('1' + cells[ply] % ttt_game_width(game)));
    ttt_text_char(&writer->out, '\n');

    if (ttt_game_width(game) != 7 || ttt_game_height(game) != 6 || ttt_game_k(game) != 4)
        ttt_leave_out(writer->report, TTT_NOWHERE, "the board size and k");
    ttt_leave_out_result(writer, game);
    return TTT_OK;
}
