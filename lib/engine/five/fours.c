#include "fours.h"

struct chase {
    struct ttt_worker *worker;
    enum ttt_threat useful; /* a weaker four leads nowhere */
    int effort;             /* fours left to try */
};

static int chase_from(struct chase *chase, int last);

/* The defender is to move, facing the four at `four`. Plies count from here. */
static int chase_blocks(struct chase *chase, int four)
{
    struct ttt_grid *grid = &chase->worker->grid;
    int16_t blocks[TTT_BLOCKS_MAX];
    int longest = 2;
    for (int i = ttt_list_blocks(grid, blocks); i-- > 0;) {
        ttt_grid_place(grid, blocks[i]);
        int plies = chase_from(chase, four);
        ttt_grid_lift(grid);
        if (!plies)
            return 0;
        longest = plies + 1 > longest ? plies + 1 : longest;
    }
    return longest;
}

static int chase_four(struct chase *chase, int point)
{
    struct ttt_worker *worker = chase->worker;
    struct ttt_grid *grid = &worker->grid;
    if (chase->effort <= 0 || ttt_worker_spend(worker) || !ttt_worker_allows(worker, point))
        return 0;
    chase->effort--;
    ttt_grid_place(grid, point);
    int plies = ttt_grid_has(grid, grid->side, TTT_MAKES_FIVE) ? 0 : chase_blocks(chase, point);
    ttt_grid_lift(grid);
    return plies ? plies + 1 : 0;
}

/* The attacker is to move again, having last played `last`. */
static int chase_from(struct chase *chase, int last)
{
    struct ttt_grid *grid = &chase->worker->grid;
    const uint8_t *threats = grid->threats[grid->side];
    int plies = ttt_quick_win(grid, NULL);
    if (plies)
        return plies;
    if (ttt_facing_four(grid)) {
        int five = ttt_grid_find(grid, !grid->side, TTT_MAKES_FIVE, grid->first);
        return threats[five] >= TTT_MAKES_FOUR ? chase_four(chase, five) : 0;
    }
    if (!ttt_grid_has(grid, grid->side, chase->useful))
        return 0;
    for (int direction = 0; direction < 4; direction++) {
        for (int i = -4; i <= 4; i++) {
            int point = last + i * grid->steps[direction];
            if (threats[point] >= chase->useful && (plies = chase_four(chase, point)))
                return plies;
        }
    }
    return 0;
}

int ttt_win_by_fours(struct ttt_worker *worker, int *point)
{
    struct ttt_grid *grid = &worker->grid;
    int side = grid->side;
    /* Where the block may be a foul, even a lone four can win. */
    struct chase chase = {
        worker,
        ttt_grid_can_foul(grid, !side) ? TTT_MAKES_FOUR : TTT_MAKES_FOUR_PLUS,
        worker->tuning.fours_effort,
    };
    if (!ttt_grid_has(grid, side, chase.useful))
        return 0;
    for (int four = grid->first; (four = ttt_grid_find(grid, side, chase.useful, four)); four++) {
        int plies = chase_four(&chase, four);
        if (plies) {
            *point = four;
            return plies;
        }
    }
    return 0;
}
