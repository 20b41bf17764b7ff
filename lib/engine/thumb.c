#include "thumb.h"

#include "../rules/rules.h"
#include "grid.h"

enum {
    APPEAL_NONE = -1, /* the cell cannot be played */
    APPEAL_BLOCK = INT32_MAX - 1,
    APPEAL_WIN = INT32_MAX,
    NEARBY = 2, /* how far from a stone a random move may fall */
};

/* What a stretch of k squares is worth to the side that alone has `stones` in it. */
static int32_t stretch_worth(int stones)
{
    return 1 + stones * stones * stones * stones;
}

/* The worth, to both sides, of the stretches through `square` that go by `step`. */
static int32_t line_looks(const struct ttt_grid *grid, int square, int step)
{
    int first = square;
    int last = square;
    for (int i = 1; i < grid->k && grid->marks[first - step] != TTT_GRID_BORDER; i++)
        first -= step;
    for (int i = 1; i < grid->k && grid->marks[last + step] != TTT_GRID_BORDER; i++)
        last += step;

    int32_t looks = 0;
    int held[3] = {0};
    for (int head = first, length = 1; head <= last; head += step, length++) {
        held[grid->marks[head]]++;
        if (length < grid->k)
            continue;
        int mine = held[grid->turn];
        int theirs = held[ttt_opponent(grid->turn)];
        if (theirs == 0)
            looks += 5 * stretch_worth(mine);
        if (mine == 0)
            looks += 4 * stretch_worth(theirs);
        held[grid->marks[head - (grid->k - 1) * step]]--;
    }
    return looks;
}

static int32_t thumb_appeal(const struct ttt_grid *grid, int square)
{
    if (ttt_grid_makes_line(grid, square, grid->turn))
        return APPEAL_WIN;
    if (ttt_grid_makes_line(grid, square, ttt_opponent(grid->turn)))
        return APPEAL_BLOCK;
    if (grid->width == 3 && grid->height == 3) {
        int cell = ttt_grid_cell(grid, square);
        return (cell == 4) + (cell % 2 == 0); /* the centre, then the corners */
    }
    int32_t looks = 0;
    for (int direction = 0; direction < 4; direction++)
        looks += line_looks(grid, square, ttt_grid_step(direction));
    return looks;
}

/* Whether a stone is near, or on an empty board the centre. */
static bool is_near_play(const struct ttt_grid *grid, int square)
{
    bool opening = grid->empty == grid->width * grid->height;
    int centre = ttt_grid_at(grid->height / 2, grid->width / 2);
    int row = ttt_grid_row(square);
    int column = ttt_grid_column(square);
    for (int r = row - NEARBY; r <= row + NEARBY; r++) {
        for (int c = column - NEARBY; c <= column + NEARBY; c++) {
            if (r < 0 || r >= grid->height || c < 0 || c >= grid->width)
                continue;
            int near = ttt_grid_at(r, c);
            if (opening ? near == centre : grid->marks[near] != TTT_NONE)
                return true;
        }
    }
    return false;
}

/* One of the cells of greatest appeal, each as likely; TTT_PASS if none can be played. */
static int most_appealing(const int32_t *appeal, int cells, struct ttt_random *random)
{
    int best = TTT_PASS;
    int32_t most = 0;
    int equals = 0;
    for (int cell = 0; cell < cells; cell++) {
        if (appeal[cell] > most) {
            most = appeal[cell];
            equals = 0;
        }
        if (appeal[cell] == most && ttt_random_below(random, ++equals) == 0)
            best = cell;
    }
    return best;
}

int ttt_thumb_choose(const ttt_game *game, int level, struct ttt_random *random)
{
    struct ttt_grid grid;
    ttt_grid_load(&grid, game);
    bool follows_rule = ttt_random_below(random, TTT_LEVEL_HARD) < level;

    int32_t appeal[TTT_MAX_CELLS];
    int cells = grid.width * grid.height;
    for (int cell = 0; cell < cells; cell++) {
        int square = ttt_grid_square(&grid, cell);
        if (grid.marks[square] != TTT_NONE)
            appeal[cell] = APPEAL_NONE;
        else
            appeal[cell] = follows_rule ? thumb_appeal(&grid, square) : is_near_play(&grid, square);
    }

    /* A test for renju's fouls can be slow, so only a cell that is wanted gets one. */
    for (;;) {
        int cell = most_appealing(appeal, cells, random);
        if (cell == TTT_PASS || ttt_game_move_error(game, cell) == TTT_OK)
            return cell;
        appeal[cell] = APPEAL_NONE;
    }
}
