/*
 * The shapes along the four directions settle every foul but the double three. A three counts only
 * if the stone that makes it a straight four is itself playable, so that rule is recursive.
 */
#include "renju.h"

#include "renju_shapes.h"

enum {
    RENJU_WAYS = 4,
    RENJU_MAKES_FIVE = 1, /* verdicts, beside TTT_OK and the fouls */
    RENJU_UNDECIDED = 2,
};

static const struct {
    int down, right;
} renju_ways[RENJU_WAYS] = {{0, 1}, {1, 0}, {1, 1}, {-1, 1}};

struct renju_point {
    int row, column;
};

/* ---- The board, where stones can be imagined ---- */

/* A word for each row: the black cells in its low half, the empty ones in its high, in a margin. */
struct renju_grid {
    uint64_t rows[RENJU_REACH + TTT_MAX_SIDE + RENJU_REACH];
};

#define RENJU_BOTH_HALVES UINT64_C(0x100000001)

/* Reads the rows `top` to `bottom` - 1, as far as the board has them, and the margins. */
static inline void load_renju_grid(struct renju_grid *grid, const struct ttt_board *board, int top,
                                   int bottom)
{
    top = top > 0 ? top : 0;
    bottom = bottom < board->height ? bottom : board->height;
    const struct ttt_block *blocks = board->blocks;
    unsigned width = (unsigned)board->width, first = (unsigned)top * width;
    uint64_t inside = ttt_low_bits(board->width) * RENJU_BOTH_HALVES;
    uint64_t *rows = grid->rows + RENJU_REACH;
    memset(grid->rows, 0, RENJU_REACH * sizeof *rows);
    memset(rows + board->height, 0, RENJU_REACH * sizeof *rows);
    for (uint64_t *row = rows + top; row < rows + bottom; row++, first += width) {
        const struct ttt_block *block = &blocks[first / 64];
        uint64_t black = block->plane[0] >> first % 64, white = block->plane[1] >> first % 64;
        if (first % 64 + width > 64) {
            black |= block[1].plane[0] << (64 - first % 64);
            white |= block[1].plane[1] << (64 - first % 64);
        }
        *row = (((uint32_t)black | ~(black | white) << 32) & inside) << RENJU_REACH;
    }
}

static void toggle_black(struct renju_grid *grid, struct renju_point point)
{
    grid->rows[RENJU_REACH + point.row] ^= RENJU_BOTH_HALVES << (RENJU_REACH + point.column);
}

/* ---- One cell ---- */

/* The four lines through a cell, each laid flat as a row that has the cell at bit RENJU_REACH. */
struct renju_star {
    uint16_t black[RENJU_ROWS], empty[RENJU_ROWS];
    unsigned threes; /* bit 2 * way + end: a stone at that end of the run makes a straight four */
};

static inline struct renju_star read_star(const struct renju_grid *grid, struct renju_point centre)
{
    const uint64_t *rows = grid->rows + centre.row;
    const uint64_t last = RENJU_BOTH_HALVES << 2 * RENJU_REACH;
    uint64_t across = rows[RENJU_REACH] >> centre.column, down = 0, falling = 0, rising = 0;
    for (uint64_t bit = RENJU_BOTH_HALVES, opposite = last; bit <= last; bit *= 2, opposite /= 2) {
        uint64_t near = *rows++ >> centre.column;
        down = down / 2 | (near << RENJU_REACH & last);
        falling |= near & bit;
        rising |= near & opposite;
    }
    return (struct renju_star){
        .black = {(uint16_t)across, (uint16_t)down, (uint16_t)falling, (uint16_t)rising},
        .empty = {(uint16_t)(across >> 32), (uint16_t)(down >> 32), (uint16_t)(falling >> 32),
                  (uint16_t)(rising >> 32)}};
}

/* A bit for each of a star's lines that has the shape at its centre. */
static inline uint64_t star_centres(renju_rows shape)
{
    uint64_t rows;
    memcpy(&rows, &shape, sizeof rows);
    return rows & RENJU_EACH_ROW << RENJU_REACH;
}

static inline bool is_several(uint64_t bits)
{
    return bits & (bits - 1);
}

/* All that can be told without imagining further stones. If that is not all, it gives the star. */
static int renju_glance(const struct renju_grid *grid, struct renju_point move,
                        struct renju_star *undecided)
{
    struct renju_star star = read_star(grid, move);
    struct renju_shapes shapes = renju_shapes((struct renju_view){star.black, star.empty, 0, 1});
    if (star_centres(shapes.five))
        return RENJU_MAKES_FIVE;
    if (star_centres(shapes.overline))
        return TTT_E_OVERLINE;
    if (star_centres(shapes.two_fours) || is_several(star_centres(shapes.four)))
        return TTT_E_DOUBLE_FOUR;
    if (!is_several(star_centres(shapes.three[0] | shapes.three[1])))
        return TTT_OK;

    uint16_t ends[2][RENJU_ROWS];
    memcpy(ends, shapes.three, sizeof ends);
    for (int i = 0; i < 2 * RENJU_WAYS; i++)
        star.threes |= (unsigned)(ends[i % 2][i / 2] >> RENJU_REACH & 1) << i;
    *undecided = star;
    return RENJU_UNDECIDED;
}

/* The cell that bit `index` of a star's threes stands for. */
static struct renju_point end_of_run(const struct renju_star *star, struct renju_point centre,
                                     int index)
{
    uint64_t gaps = ~(uint64_t)star->black[index / 2];
    int steps = index % 2 ? 1 + ttt_lowest_bit(gaps >> (RENJU_REACH + 1))
                          : ttt_highest_bit(gaps & ttt_low_bits(RENJU_REACH)) - RENJU_REACH;
    return (struct renju_point){centre.row + steps * renju_ways[index / 2].down,
                                centre.column + steps * renju_ways[index / 2].right};
}

/*
 * Each level of the recursion adds a stone, and the grid comes back as it was. Glancing at every
 * three before going into any keeps the tree small even on boards that are made to grow it.
 * A stone that makes five elsewhere makes no straight four: so Gomocup's judge reads the rule.
 */
static int renju_verdict(struct renju_grid *grid, struct renju_point move)
{
    struct renju_star star, next;
    int verdict = renju_glance(grid, move, &star);
    if (verdict != RENJU_UNDECIDED)
        return verdict;

    int real = 0;
    unsigned doubtful = star.threes;
    toggle_black(grid, move);
    for (int turn = 0; real < 2; turn++) {
        int index = turn % (2 * RENJU_WAYS);
        if (!(doubtful >> index & 1))
            continue;
        struct renju_point point = end_of_run(&star, move, index);
        verdict = turn == index ? renju_glance(grid, point, &next) : renju_verdict(grid, point);
        real += verdict == TTT_OK;
        if (verdict != RENJU_UNDECIDED)
            doubtful &= verdict == TTT_OK ? ~(3U << index / 2 * 2) : ~(1U << index);
        if (real + ttt_bit_count((doubtful | doubtful >> 1) & 0x55) < 2)
            break;
    }
    toggle_black(grid, move);
    return real >= 2 ? TTT_E_DOUBLE_THREE : TTT_OK;
}

static int glance_at_cell(const struct ttt_board *board, int cell, struct renju_grid *grid)
{
    struct renju_star star;
    struct renju_point move = {cell / board->width, cell % board->width};
    load_renju_grid(grid, board, move.row - RENJU_REACH, move.row + RENJU_REACH + 1);
    return renju_glance(grid, move, &star);
}

int ttt_renju_foul(const struct ttt_board *board, int cell)
{
    struct renju_grid grid;
    int verdict = glance_at_cell(board, cell, &grid);
    if (verdict == RENJU_UNDECIDED) {
        load_renju_grid(&grid, board, 0, board->height);
        verdict =
            renju_verdict(&grid, (struct renju_point){cell / board->width, cell % board->width});
    }
    return verdict < 0 ? verdict : TTT_OK;
}

bool ttt_renju_is_plainly_legal(const struct ttt_board *board, int cell)
{
    struct renju_grid grid;
    int verdict = glance_at_cell(board, cell, &grid);
    return verdict == TTT_OK || verdict == RENJU_MAKES_FIVE;
}

/* ---- Every cell ---- */

/* Sixteen columns of the board, with spare rows above and below. */
struct renju_strip {
    uint16_t black[RENJU_REACH + TTT_MAX_SIDE + RENJU_ROWS + RENJU_REACH];
    uint16_t empty[RENJU_REACH + TTT_MAX_SIDE + RENJU_ROWS + RENJU_REACH];
};

/* What the shapes say of each row of a strip. */
struct renju_survey {
    uint16_t fouls[TTT_MAX_SIDE + RENJU_ROWS];
    uint16_t suspects[TTT_MAX_SIDE + RENJU_ROWS]; /* the fouls, and the cells with two threes */
    uint16_t calm[TTT_MAX_SIDE + RENJU_ROWS];     /* those that make one three at most */
};

static void cut_strip(struct renju_strip *strip, const struct renju_grid *grid, int height,
                      int left)
{
    const size_t above = RENJU_REACH * sizeof(uint16_t), below = above + sizeof(renju_rows);
    memset(strip->black, 0, above);
    memset(strip->empty, 0, above);
    int y = RENJU_REACH;
    for (; y < RENJU_REACH + height; y++) {
        uint64_t row = grid->rows[y] >> (RENJU_REACH + left);
        strip->black[y] = (uint16_t)row;
        strip->empty[y] = (uint16_t)(row >> 32);
    }
    memset(strip->black + y, 0, below);
    memset(strip->empty + y, 0, below);
}

static void survey_rows(const struct renju_strip *strip, int top, struct renju_survey *survey)
{
    struct renju_view view = {strip->black + RENJU_REACH + top, strip->empty + RENJU_REACH + top, 0,
                              0};
    renju_rows five = {0}, fouls = {0}, four = {0}, three = {0}, threes = {0};
    for (int way = 0; way < RENJU_WAYS; way++) {
        view.down = renju_ways[way].down;
        view.right = renju_ways[way].right;
        struct renju_shapes shapes = renju_shapes(view);
        five |= shapes.five;
        fouls |= shapes.overline | shapes.two_fours | (shapes.four & four);
        four |= shapes.four;
        threes |= (shapes.three[0] | shapes.three[1]) & three;
        three |= shapes.three[0] | shapes.three[1];
    }
    renju_rows suspects = (fouls | threes) & ~five & renju_neighbours(view.empty, view, 0);
    renju_rows calm = ~(five | fouls | four | threes);
    memcpy(survey->fouls + top, &fouls, sizeof fouls);
    memcpy(survey->suspects + top, &suspects, sizeof suspects);
    memcpy(survey->calm + top, &calm, sizeof calm);
}

/*
 * Whether two of a suspect's threes are real for certain, which spares most of the recursion.
 * A move changes only one of the lines through a calm cell, so it leaves that cell playable.
 */
static bool has_two_calm_threes(const struct renju_grid *grid, struct renju_point move,
                                const struct renju_survey *survey, int left, unsigned columns)
{
    struct renju_star star = {0};
    renju_glance(grid, move, &star);
    uint64_t ways = 0;
    for (unsigned ends = star.threes; ends; ends &= ends - 1) {
        struct renju_point point = end_of_run(&star, move, ttt_lowest_bit(ends));
        uint64_t calm = (uint64_t)(survey->calm[point.row] & columns) << left;
        ways |= (calm >> point.column & 1) << ttt_lowest_bit(ends) / 2;
    }
    return is_several(ways);
}

/* Judges the columns `from` to `to` - 1 by the strip that begins at `left`. */
static void remove_fouls_of_strip(const struct ttt_board *board, struct renju_grid *grid, int left,
                                  int from, int to, struct ttt_cells *cells)
{
    unsigned columns = (1U << (to - left)) - (1U << (from - left));
    struct renju_strip strip;
    struct renju_survey survey;
    cut_strip(&strip, grid, board->height, left);
    for (int top = 0; top < board->height; top += RENJU_ROWS)
        survey_rows(&strip, top, &survey);
    for (int row = 0; row < board->height; row++) {
        for (unsigned bits = survey.suspects[row] & columns; bits; bits &= bits - 1) {
            struct renju_point move = {row, left + ttt_lowest_bit(bits)};
            if ((survey.fouls[row] & bits & (0 - bits)) ||
                has_two_calm_threes(grid, move, &survey, left, columns) ||
                renju_verdict(grid, move) < 0)
                ttt_cells_remove(cells, row * board->width + move.column);
        }
    }
}

/* A board that is wider than a strip takes several, each trusted only away from its cut edges. */
void ttt_renju_remove_fouls(const struct ttt_board *board, struct ttt_cells *cells)
{
    if (TTT_PREFERS_SIZE) {
        for (int cell = 0; cell < ttt_board_cells(board); cell++)
            if (ttt_cells_hold(cells, cell) && ttt_renju_foul(board, cell))
                ttt_cells_remove(cells, cell);
        return;
    }
    struct renju_grid grid;
    load_renju_grid(&grid, board, 0, board->height);
    for (int from = 0, to; from < board->width; from = to) {
        int left = from > 0 ? from - RENJU_REACH : 0, right = left + RENJU_COLUMNS;
        to = right < board->width ? right - RENJU_REACH : board->width;
        remove_fouls_of_strip(board, &grid, left, from, to, cells);
    }
}
