/*
 * Each row, column and diagonal is read into a word. A stone is tried only where k cells of it lack
 * three stones at most, and each further stone only at an end of that stone's run, since one
 * anywhere else could not join it to a line.
 */
#include "threats.h"

#include "moves.h"
#include "rules.h"

/* What a stone on one cell makes, summed over the four directions. */
struct threat_tally {
    uint8_t lines, completions, threes;
};

struct threat_scan {
    struct ttt_position position; /* a copy, on which stones are tried */
    int side;
    struct ttt_cells legal;
    struct threat_tally tallies[TTT_MAX_CELLS];

    /* The lane in hand. Bit i is cell `origin + i * step`, and bit 0 is off the board. */
    int origin, step;
    uint32_t own, other, empty;
};

/* The bits just past either end of a run. */
struct threat_run {
    int ends[2];
};

static int cell_of_bit(const struct threat_scan *scan, int bit)
{
    return scan->origin + bit * scan->step;
}

static void try_or_lift(struct threat_scan *scan, int bit)
{
    scan->own ^= UINT32_C(1) << bit;
    ttt_board_toggle(&scan->position.board, cell_of_bit(scan, bit), scan->side);
}

/* The run that a stone on `bit` is, or would be, part of. */
static inline struct threat_run run_around(const struct threat_scan *scan, int bit)
{
    uint32_t gaps = ~scan->own, below = (UINT32_C(1) << bit) - 1;
    return (struct threat_run){{ttt_highest_bit(gaps & below), ttt_lowest_bit(gaps & ~below << 1)}};
}

static inline bool run_is_line(const struct threat_scan *scan, struct threat_run run)
{
    bool enclosed = scan->other >> run.ends[0] & scan->other >> run.ends[1] & 1;
    return ttt_run_wins(scan->position.rules, scan->position.k, scan->side,
                        run.ends[1] - run.ends[0] - 1, enclosed);
}

static bool bit_is_playable(const struct threat_scan *scan, int bit)
{
    return !ttt_rules_restrict(scan->position.rules, scan->side) ||
           ttt_cell_error(&scan->position, cell_of_bit(scan, bit), scan->side) == TTT_OK;
}

/* How many cells would make a line of the run. */
static inline int count_completions(const struct threat_scan *scan, struct threat_run run)
{
    int count = 0;
    for (int i = 0; i < 2; i++) {
        int end = run.ends[i];
        count += (scan->empty >> end & 1) && run_is_line(scan, run_around(scan, end)) &&
                 bit_is_playable(scan, end);
    }
    return count;
}

/* Renju's own three is narrower: a stone that makes five elsewhere makes no straight four. */
static bool stone_serves_a_three(const struct threat_scan *scan, int bit)
{
    if (ttt_rules_have_fouls(scan->position.rules, scan->side) &&
        ttt_makes_line(&scan->position, cell_of_bit(scan, bit), scan->side))
        return false;
    return bit_is_playable(scan, bit);
}

static bool run_is_three(struct threat_scan *scan, struct threat_run run)
{
    for (int i = 0; i < 2; i++) {
        int end = run.ends[i];
        if (!(scan->empty >> end & 1))
            continue;
        try_or_lift(scan, end);
        bool open_four = count_completions(scan, run_around(scan, end)) == 2;
        try_or_lift(scan, end);
        if (open_four && stone_serves_a_three(scan, end))
            return true;
    }
    return false;
}

static void tally_stone(struct threat_scan *scan, int bit, struct threat_tally *tally)
{
    struct threat_run run = run_around(scan, bit);
    if (run_is_line(scan, run)) {
        tally->lines++;
        return;
    }
    try_or_lift(scan, bit);
    int completions = count_completions(scan, run);
    tally->completions += completions;
    tally->threes += completions == 0 && run_is_three(scan, run);
    try_or_lift(scan, bit);
}

/* The empty cells among any k in a row that the opponent has left alone and that lack 3 at most. */
static uint32_t promising_bits(const struct threat_scan *scan)
{
    uint32_t starts = UINT32_MAX, one = 0, two = 0, three = 0, four = 0, covered = 0;
    for (int i = 0; i < scan->position.k; i++) {
        uint32_t empty = scan->empty >> i;
        starts &= empty | scan->own >> i;
        four |= three & empty;
        three |= two & empty;
        two |= one & empty;
        one |= empty;
    }
    for (int i = 0; i < scan->position.k; i++)
        covered |= (starts & ~four) << i;
    return covered & scan->empty;
}

static void scan_lane(struct threat_scan *scan, int row, int column, struct ttt_direction way)
{
    const struct ttt_board *board = &scan->position.board;
    scan->step = way.down * board->width + way.right;
    scan->origin = row * board->width + column - scan->step;
    uint32_t own = 0, other = 0;
    int bit = 1;
    for (; ttt_board_has_square(board, row, column); row += way.down, column += way.right, bit++) {
        int cell = cell_of_bit(scan, bit);
        own |= (uint32_t)ttt_board_holds(board, cell, scan->side) << bit;
        other |= (uint32_t)ttt_board_holds(board, cell, ttt_opponent(scan->side)) << bit;
    }
    scan->own = own;
    scan->other = other;
    scan->empty = ((UINT32_C(1) << bit) - 2) ^ own ^ other;

    for (uint32_t bits = promising_bits(scan); bits; bits &= bits - 1) {
        int cell = cell_of_bit(scan, ttt_lowest_bit(bits));
        if (ttt_cells_hold(&scan->legal, cell))
            tally_stone(scan, ttt_lowest_bit(bits), &scan->tallies[cell]);
    }
}

static uint8_t threat_of_tally(struct threat_tally tally)
{
    if (tally.lines > 0)
        return TTT_THREAT_WIN;
    if (tally.completions > 1)
        return TTT_THREAT_OPEN_FOUR;
    if (tally.completions > 0)
        return tally.threes > 0 ? TTT_THREAT_FOUR_THREE : TTT_THREAT_FOUR;
    if (tally.threes > 1)
        return TTT_THREAT_DOUBLE_THREE;
    return tally.threes > 0 ? TTT_THREAT_THREE : TTT_THREAT_NONE;
}

void ttt_find_threats(const struct ttt_position *position, int side, uint8_t *threats)
{
    const struct ttt_board *board = &position->board;
    struct ttt_block blocks[TTT_MAX_BLOCKS];
    struct threat_scan scan = {.position = *position, .side = side};
    scan.position.board = ttt_board_clone(board, blocks);
    ttt_legal_cells(position, side, &scan.legal);

    /* A lane begins in the top row, or at the side of the board that it runs away from. */
    for (int i = 0; i < TTT_DIRECTIONS; i++) {
        struct ttt_direction way = ttt_directions[i];
        for (int column = 0; way.down && column < board->width; column++)
            scan_lane(&scan, 0, column, way);
        for (int row = way.down; way.right && row < board->height; row++)
            scan_lane(&scan, row, way.right > 0 ? 0 : board->width - 1, way);
    }
    for (int cell = 0; cell < ttt_board_cells(board); cell++)
        threats[cell] = threat_of_tally(scan.tallies[cell]);
}
