#include "lines.h"

#include "rules.h"

/* The stones of one side that follow a square without a gap. */
struct ray {
    int stones;
    bool blocked; /* by a stone of the other side */
};

static inline struct ray cast_ray(const struct ttt_board *board, int row, int column, int down,
                                  int right, int side)
{
    for (int stones = 0;; stones++) {
        row += down;
        column += right;
        if (!ttt_board_has_square(board, row, column))
            return (struct ray){stones, false};
        int cell = row * board->width + column;
        if (!ttt_board_holds(board, cell, side))
            return (struct ray){stones, ttt_board_holds(board, cell, ttt_opponent(side))};
    }
}

/* The line through `cell` in one direction; its length is 0 if the run there does not win. */
static inline struct ttt_line line_through(const struct ttt_position *position, int cell, int side,
                                           struct ttt_direction way)
{
    const struct ttt_board *board = &position->board;
    int row = cell / board->width, column = cell % board->width;
    struct ray ahead = cast_ray(board, row, column, way.down, way.right, side);
    struct ray behind = cast_ray(board, row, column, -way.down, -way.right, side);
    int length = behind.stones + 1 + ahead.stones;
    if (!ttt_run_wins(position->rules, position->k, side, length, ahead.blocked && behind.blocked))
        return (struct ttt_line){0};
    int step = way.down * board->width + way.right;
    return (struct ttt_line){cell - behind.stones * step, step, length};
}

bool ttt_makes_line(const struct ttt_position *position, int cell, int side)
{
    for (int way = 0; way < TTT_DIRECTIONS; way++)
        if (line_through(position, cell, side, ttt_directions[way]).length > 0)
            return true;
    return false;
}

/* The first line of `side` after `*skip` of them, which it counts down. */
static struct ttt_line line_of_side(const struct ttt_position *position, int side, int *skip)
{
    for (int cell = 0; cell < ttt_board_cells(&position->board); cell++) {
        if (!ttt_board_holds(&position->board, cell, side))
            continue;
        bool counted_alone = false; /* with k = 1 a lone stone is one line, not four */
        for (int way = 0; way < TTT_DIRECTIONS; way++) {
            struct ttt_line line = line_through(position, cell, side, ttt_directions[way]);
            if (line.length == 0 || line.first != cell || (line.length == 1 && counted_alone))
                continue;
            counted_alone |= line.length == 1;
            if ((*skip)-- == 0)
                return line;
        }
    }
    return (struct ttt_line){0};
}

bool ttt_has_line(const struct ttt_position *position, int side)
{
    int skip = 0;
    return line_of_side(position, side, &skip).length > 0;
}

struct ttt_line ttt_find_line(const struct ttt_position *position, int index)
{
    struct ttt_line line = line_of_side(position, TTT_X, &index);
    return line.length > 0 ? line : line_of_side(position, TTT_O, &index);
}
