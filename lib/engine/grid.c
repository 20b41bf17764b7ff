#include "grid.h"

#include <string.h>

#include "../rules/rules.h"

void ttt_grid_load(struct ttt_grid *grid, const ttt_game *game)
{
    grid->width = ttt_game_width(game);
    grid->height = ttt_game_height(game);
    grid->k = ttt_game_k(game);
    grid->rules = ttt_game_rules(game);
    grid->turn = ttt_game_turn(game);
    grid->empty = 0;

    uint8_t marks[TTT_MAX_CELLS];
    int cells = ttt_game_marks(game, marks, TTT_MAX_CELLS);
    memset(grid->marks, TTT_GRID_BORDER, sizeof grid->marks);
    for (int cell = 0; cell < cells; cell++) {
        grid->marks[ttt_grid_square(grid, cell)] = marks[cell];
        grid->empty += marks[cell] == TTT_NONE;
    }
}

bool ttt_grid_makes_line(const struct ttt_grid *grid, int square, int mark)
{
    int other = ttt_opponent(mark);
    for (int direction = 0; direction < 4; direction++) {
        int step = ttt_grid_step(direction);
        int length = 1;
        int before = square - step;
        int after = square + step;
        for (; grid->marks[before] == mark; before -= step)
            length++;
        for (; grid->marks[after] == mark; after += step)
            length++;
        bool enclosed = grid->marks[before] == other && grid->marks[after] == other;
        if (ttt_run_wins(grid->rules, grid->k, mark, length, enclosed))
            return true;
    }
    return false;
}
