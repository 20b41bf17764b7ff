#include "grid.h"

#include "lines.h"
#include "position.h"

enum {
    MOST_IDLE_LINES = 4 /* in a row with no square, such as rulers and brackets */
};

struct number_grid {
    uint8_t marks[TTT_MAX_CELLS];
    int width, height, count;
    int row_start; /* the count at which the present row began */
    bool has_digit, has_gap, has_separator;
};

static const char grid_separators[] = " ,;|[](){}\"'";

/* The columns' numbers over or under the board, or a line drawn across it. */
static bool is_grid_ruler(struct ttt_cursor line)
{
    struct ttt_cursor rest = line;
    if (ttt_skip_any(&rest, "-+= ") && ttt_is_empty(rest))
        return true;
    ttt_skip_any(&line, grid_separators);
    int first = ttt_take_number(&line), next = first + 1;
    while (ttt_skip_any(&line, grid_separators) && ttt_take_number(&line) == next)
        next++;
    return (first == 0 || first == 1) && next > 3 && ttt_is_empty(line);
}

static bool end_grid_row(struct number_grid *grid)
{
    int width = grid->count - grid->row_start;
    if (width == 0)
        return true;
    grid->row_start = grid->count;
    grid->width = grid->height++ == 0 ? width : grid->width;
    return width == grid->width;
}

/* NumPy writes "1." and "-1." for whole numbers, and "-0." too. */
static bool take_grid_square(struct number_grid *grid, struct ttt_cursor *line, bool has_floats)
{
    int mark = ttt_accept(line, "-1") ? TTT_O : -1;
    if (mark < 0 && has_floats)
        ttt_accept(line, "-");
    int c = mark < 0 ? ttt_take(line) : '2';
    if (!ttt_is_among(c, "012._") || grid->count == TTT_MAX_CELLS)
        return false;
    if (has_floats && ttt_is_digit(c) && ttt_accept(line, "."))
        ttt_skip_any(line, "0");
    grid->has_digit |= ttt_is_digit(c);
    grid->has_gap |= c != '1' && c != '2';
    grid->marks[grid->count++] = c == '1' ? TTT_X : c == '2' ? TTT_O : TTT_NONE;
    return true;
}

static bool take_grid_line(struct number_grid *grid, struct ttt_cursor line)
{
    ttt_accept(&line, "array");
    int before = grid->count;
    struct ttt_cursor first = line;
    ttt_skip_any(&first, grid_separators);
    ttt_accept(&first, "-");
    bool has_floats = ttt_take_number(&first) >= 0 && ttt_accept(&first, ".") &&
                      (ttt_accept(&first, "0"), ttt_is_among(ttt_peek(&first), " ,"));
    for (int c; (c = ttt_peek(&line)) != TTT_NO_MORE && !ttt_accept(&line, "dtype=");) {
        bool is_separator = ttt_is_among(c, grid_separators) || c == '/';
        grid->has_separator |= is_separator;
        if (!is_separator) {
            if (!take_grid_square(grid, &line, has_floats))
                return false;
        } else if (ttt_is_among(ttt_take(&line), "]/") && !end_grid_row(grid)) {
            return false;
        }
    }
    return grid->count - before <= 1 || end_grid_row(grid); /* JSON may have a number a line */
}

static bool is_four_board(const struct number_grid *grid)
{
    return grid->width == TTT_FOUR_IN_A_ROW.width && grid->height == TTT_FOUR_IN_A_ROW.height;
}

/*
 * Takes the lines up to a blank one, if they are a grid. Without an empty square they are columns,
 * except for a full 7x6 board with separators, which ttt_columns_write never puts in.
 */
static bool take_grid(struct number_grid *grid, struct ttt_cursor *in)
{
    struct ttt_cursor rest = *in, line = ttt_take_line(&rest);
    for (int next = line.place.line, idle = 0; !ttt_is_empty(line); line = ttt_take_line(&rest)) {
        bool is_unfinished = grid->width == 7 && grid->height < 6; /* so a blank line is a slip */
        if (line.place.line != next && !is_unfinished)
            break;
        next = line.place.line + 1;
        int count = grid->count;
        if (!is_grid_ruler(line) && !take_grid_line(grid, line))
            return false;
        idle = grid->count == count ? idle + 1 : 0;
        if (idle > MOST_IDLE_LINES || grid->height > TTT_MAX_SIDE)
            return false;
        *in = rest;
    }
    if (grid->height == 1 && grid->width == 7 * 6) { /* Kaggle's list of the squares */
        grid->width = 7;
        grid->height = 6;
    }
    return grid->count == grid->width * grid->height && grid->has_digit && grid->width >= 3 &&
           grid->width <= TTT_MAX_SIDE && grid->height >= 3 &&
           (grid->has_gap || (is_four_board(grid) && grid->has_separator));
}

bool ttt_grid_begins(struct ttt_cursor in, int flags)
{
    int c = ttt_skip_space(&in);
    if (!ttt_is_among(c, "012._-+=a") && !ttt_is_among(c, grid_separators))
        return false;
    struct number_grid grid = {0};
    return take_grid(&grid, &in) && (!(flags & TTT_READ_FROM_ZERO) || is_four_board(&grid));
}

/* Whether each stone rests on another or on the floor, which is below if `down` is 1, or above. */
static bool stones_rest(const struct number_grid *grid, int down)
{
    for (int cell = 0; cell < grid->count; cell++) {
        int under = cell + down * grid->width;
        if (grid->marks[cell] && under >= 0 && under < grid->count && !grid->marks[under])
            return false;
    }
    return true;
}

static int read_grid(struct ttt_reader *reader, struct ttt_cursor line, bool follows_game,
                     void *state)
{
    (void)follows_game, (void)state;
    struct number_grid grid = {0};
    reader->in = (struct ttt_cursor){line.at, reader->in.end, line.place};
    if (!take_grid(&grid, &reader->in))
        return ttt_refuse_found(reader->report, line,
                                "a board of 0, 1 and 2 in rows of one length");
    struct ttt_settings settings = {grid.width, grid.height, TTT_UNSTATED, TTT_UNSTATED};
    struct ttt_set_up set_up = {.board = TTT_ANY_BOARD};
    bool hangs = is_four_board(&grid) && !stones_rest(&grid, 1) && stones_rest(&grid, -1);
    for (int cell = 0; cell < grid.count; cell++) {
        int row = hangs ? grid.height - 1 - cell / grid.width : cell / grid.width;
        set_up.marks[cell] = grid.marks[row * grid.width + cell % grid.width];
    }
    if (hangs)
        ttt_remark(reader->report, line.place, "the first row was taken for the bottom one");
    if (hangs || (is_four_board(&grid) && stones_rest(&grid, 1)))
        settings.rules = TTT_RULE_GRAVITY;
    return ttt_add_position(reader, &set_up, settings, line.place);
}

static bool grid_line_begins(struct ttt_cursor line)
{
    return is_grid_ruler(line) || ttt_is_mostly_digits(line) ||
           take_grid_line(&(struct number_grid){0}, line);
}

int ttt_grid_read(struct ttt_reader *reader)
{
    return ttt_read_game_lines(reader, (struct ttt_line_format){grid_line_begins, read_grid,
                                                                "a board of 0, 1 and 2", NULL});
}
