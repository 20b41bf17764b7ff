/*
 * Sections 3 and 9 of the Renju International Federation's rules. A four is one stone short of
 * exactly five. A three is one stone short of a straight four, and that stone must itself be
 * playable, which makes the definition recursive.
 */
#include "renju.h"

#include "../base/bits.h"
#include "lines.h"

enum {
    RENJU_FIVE = 5,
    RENJU_REACH = 5,      /* no stone further along a line bears on a move */
    RENJU_MAKES_FIVE = 1, /* a verdict, beside TTT_OK and the fouls */
};

/* The board as a word for each row, in a margin that is neither black nor empty. */
struct renju_grid {
    uint64_t black[TTT_MAX_SIDE + 2 * RENJU_REACH];
    uint64_t empty[TTT_MAX_SIDE + 2 * RENJU_REACH];
};

struct renju_point {
    int y, x; /* in the grid, so counting its margin */
};

/* One line through a move, which is bit RENJU_REACH and black. */
struct renju_window {
    unsigned black, empty;
};

static uint64_t row_of_plane(const struct ttt_board *board, int row, int side)
{
    int first = row * board->width, shift = first & 63;
    const struct ttt_block *block = &board->blocks[first >> 6];
    uint64_t bits = block[0].plane[side - TTT_X] >> shift;
    if (shift + board->width > 64)
        bits |= block[1].plane[side - TTT_X] << (64 - shift);
    return bits & ttt_low_bits(board->width);
}

static void load_renju_grid(struct renju_grid *grid, const struct ttt_board *board)
{
    *grid = (struct renju_grid){0};
    for (int row = 0; row < board->height; row++) {
        uint64_t black = row_of_plane(board, row, TTT_X), white = row_of_plane(board, row, TTT_O);
        grid->black[RENJU_REACH + row] = black << RENJU_REACH;
        grid->empty[RENJU_REACH + row] = (ttt_low_bits(board->width) ^ black ^ white)
                                         << RENJU_REACH;
    }
}

static void toggle_black(struct renju_grid *grid, struct renju_point point)
{
    grid->black[point.y] ^= UINT64_C(1) << point.x;
    grid->empty[point.y] ^= UINT64_C(1) << point.x;
}

/* Where bit `index` of a window through `move` lies. */
static struct renju_point window_point(struct renju_point move, int way, int index)
{
    int steps = index - RENJU_REACH;
    return (struct renju_point){move.y + steps * ttt_directions[way].down,
                                move.x + steps * ttt_directions[way].right};
}

static struct renju_window window_through(const struct renju_grid *grid, struct renju_point move,
                                          int way)
{
    struct renju_window window = {.black = 1U << RENJU_REACH};
    for (int index = 0; index <= 2 * RENJU_REACH; index++) {
        struct renju_point point = window_point(move, way, index);
        window.black |= (unsigned)((grid->black[point.y] >> point.x) & 1) << index;
        window.empty |= (unsigned)((grid->empty[point.y] >> point.x) & 1) << index;
    }
    return window;
}

/* The black stones joined to the move. */
static unsigned joined_stones(struct renju_window window)
{
    unsigned run = 0, grown = 1U << RENJU_REACH;
    while (grown != run) {
        run = grown;
        grown |= (run << 1 | run >> 1) & window.black;
    }
    return run;
}

static int joined_count(struct renju_window window)
{
    return ttt_bit_count(joined_stones(window));
}

/* The empty cells, two at most, where one more stone makes the move's run `length` long. */
static unsigned extensions_to(struct renju_window window, int length)
{
    unsigned run = joined_stones(window), found = 0;
    for (unsigned ends = (run << 1 | run >> 1) & ~run & window.empty; ends; ends &= ends - 1) {
        unsigned end = ends & (0 - ends);
        if (joined_count((struct renju_window){window.black | end, window.empty}) == length)
            found |= end;
    }
    return found;
}

/* Two completions are one straight four if they extend the same stones, and two fours if not. */
static int fours_in_window(struct renju_window window)
{
    int completions = ttt_bit_count(extensions_to(window, RENJU_FIVE));
    return completions == 2 && joined_count(window) == 4 ? 1 : completions;
}

/* The cells that make a straight four. They all extend the same three. */
static unsigned straight_four_points(struct renju_window window)
{
    unsigned found = 0;
    for (unsigned ends = extensions_to(window, 4); ends; ends &= ends - 1) {
        unsigned end = ends & (0 - ends);
        struct renju_window four = {window.black | end, window.empty};
        if (ttt_bit_count(extensions_to(four, RENJU_FIVE)) == 2)
            found |= end;
    }
    return found;
}

static int renju_verdict(struct renju_grid *grid, struct renju_point move);

/* A stone that makes five elsewhere makes no straight four: so Gomocup's judge reads the rule. */
static bool three_is_real(struct renju_grid *grid, struct renju_point move, int way,
                          unsigned points)
{
    for (; points; points &= points - 1)
        if (renju_verdict(grid, window_point(move, way, ttt_lowest_bit(points))) == TTT_OK)
            return true;
    return false;
}

static bool makes_double_three(struct renju_grid *grid, struct renju_point move,
                               const struct renju_window windows[TTT_DIRECTIONS])
{
    unsigned points[TTT_DIRECTIONS];
    int possible = 0, real = 0;
    for (int way = 0; way < TTT_DIRECTIONS; way++) {
        points[way] = straight_four_points(windows[way]);
        possible += points[way] != 0;
    }
    toggle_black(grid, move);
    for (int way = 0; way < TTT_DIRECTIONS && possible >= 2 && real < 2; way++) {
        if (three_is_real(grid, move, way, points[way]))
            real++;
        else if (points[way])
            possible--;
    }
    toggle_black(grid, move);
    return real >= 2;
}

/* Each level of the recursion adds a stone, and the grid comes back as it was. */
static int renju_verdict(struct renju_grid *grid, struct renju_point move)
{
    struct renju_window windows[TTT_DIRECTIONS];
    bool overline = false;
    int fours = 0;
    for (int way = 0; way < TTT_DIRECTIONS; way++) {
        windows[way] = window_through(grid, move, way);
        int length = joined_count(windows[way]);
        if (length == RENJU_FIVE)
            return RENJU_MAKES_FIVE;
        overline |= length > RENJU_FIVE;
        fours += fours_in_window(windows[way]);
    }
    if (overline)
        return TTT_E_OVERLINE;
    if (fours >= 2)
        return TTT_E_DOUBLE_FOUR;
    return makes_double_three(grid, move, windows) ? TTT_E_DOUBLE_THREE : TTT_OK;
}

/*
 * The empty cells of a row that could be fouls at all, found for the whole row at once. Within
 * three steps, a foul has two black stones on each of two lines, or three on one.
 */
static uint64_t foul_suspects(const struct renju_grid *grid, int y)
{
    uint64_t suspects = 0, two_on_a_line = 0;
    for (int way = 0; way < TTT_DIRECTIONS; way++) {
        uint64_t one = 0, two = 0, three = 0;
        for (int steps = -3; steps <= 3; steps++) {
            uint64_t row = grid->black[y + steps * ttt_directions[way].down];
            uint64_t stones = row << 3 >> (3 + steps * ttt_directions[way].right);
            three |= two & stones;
            two |= one & stones;
            one |= stones;
        }
        suspects |= three | (two & two_on_a_line);
        two_on_a_line |= two;
    }
    return suspects & grid->empty[y];
}

int ttt_renju_foul(const struct ttt_board *board, int cell)
{
    struct renju_grid grid;
    load_renju_grid(&grid, board);
    struct renju_point move = {RENJU_REACH + cell / board->width,
                               RENJU_REACH + cell % board->width};
    if (!((foul_suspects(&grid, move.y) >> move.x) & 1))
        return TTT_OK;
    int verdict = renju_verdict(&grid, move);
    return verdict < 0 ? verdict : TTT_OK;
}

void ttt_renju_remove_fouls(const struct ttt_board *board, struct ttt_cells *cells)
{
    struct renju_grid grid;
    load_renju_grid(&grid, board);
    for (int row = 0; row < board->height; row++) {
        int y = RENJU_REACH + row;
        for (uint64_t suspects = foul_suspects(&grid, y); suspects; suspects &= suspects - 1) {
            int x = ttt_lowest_bit(suspects);
            int cell = row * board->width + x - RENJU_REACH;
            if (renju_verdict(&grid, (struct renju_point){y, x}) < 0)
                cells->words[cell >> 6] &= ~(UINT64_C(1) << (cell & 63));
        }
    }
}
