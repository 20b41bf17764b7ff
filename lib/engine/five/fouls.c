#include "fouls.h"

/* Whether the three through X's `stone` can become a straight four by a legal move. */
static bool three_can_extend(struct ttt_grid *grid, int stone, int direction)
{
    for (int sign = -1; sign <= 1; sign += 2) {
        int end = stone;
        while (grid->squares[end] == TTT_X)
            end += sign * grid->steps[direction];
        if (ttt_class_along(grid->lines[end].of[0], direction) == TTT_CLASS_OPEN_FOUR &&
            grid->threats[0][end] != TTT_MAKES_FIVE && !ttt_grid_is_foul(grid, end))
            return true;
    }
    return false;
}

bool ttt_grid_is_foul(struct ttt_grid *grid, int point)
{
    enum ttt_threat threat = grid->threats[0][point];
    if (threat <= TTT_MAKES_THREE || threat == TTT_MAKES_FIVE)
        return threat == TTT_MAKES_FOUL;

    int directions[4], threes = 0;
    for (int direction = 0; direction < 4; direction++)
        if (ttt_class_along(grid->lines[point].of[0], direction) == TTT_CLASS_OPEN_THREE)
            directions[threes++] = direction;
    if (threes < 2)
        return false;

    bool out_of_turn = grid->side != 0;
    if (out_of_turn)
        ttt_grid_pass(grid);
    ttt_grid_place(grid, point);
    grid->foul_trials++;
    int real = 0;
    for (int i = 0; real < 2 && real + threes - i >= 2; i++)
        real += three_can_extend(grid, point, directions[i]);
    ttt_grid_lift(grid);
    if (out_of_turn)
        ttt_grid_pass(grid);
    return real >= 2;
}
