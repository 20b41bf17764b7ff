#include "scatter.h"

#include <stdlib.h>

#include "../../../lib/game/game.h"

struct scatter *scatter_create(int rules)
{
    struct scatter *scatter = calloc(1, sizeof *scatter);
    ck_assert_ptr_nonnull(scatter);
    ttt_patterns_build(&scatter->patterns, rules);
    scatter->random.state = (uint64_t)rules;
    scatter->game = ttt_game_create();
    return scatter;
}

void scatter_destroy(struct scatter *scatter)
{
    ttt_game_destroy(scatter->game);
    free(scatter);
}

void scatter_stones(struct scatter *scatter, int side_max, int percent)
{
    struct ttt_random *random = &scatter->random;
    int width = 5 + ttt_random_below(random, side_max - 4);
    int height = 5 + ttt_random_below(random, side_max - 4), cells = width * height;
    int turn = TTT_X + ttt_random_below(random, 2), x_share = 30 + ttt_random_below(random, 60);
    uint8_t marks[TTT_MAX_CELLS] = {0};
    ck_assert_int_eq(ttt_game_configure(scatter->game, width, height, 5, scatter->patterns.rules),
                     TTT_OK);
    for (int left = ttt_random_below(random, cells * percent / 100); left >= 0; left--) {
        int cell = ttt_random_below(random, cells);
        int mark = ttt_random_below(random, 100) < x_share ? TTT_X : TTT_O;
        ttt_game_start_from(scatter->game, marks, (size_t)cells, turn);
        if (!marks[cell] && !ttt_makes_line(&scatter->game->position, cell, mark))
            marks[cell] = (uint8_t)mark;
    }
    ck_assert_int_eq(ttt_game_start_from(scatter->game, marks, (size_t)cells, turn), TTT_OK);
    ttt_gomoku_load(&scatter->pos, &scatter->patterns, width, height, marks, turn);
}

int scatter_empty_point(struct scatter *scatter)
{
    const struct ttt_gomoku_position *pos = &scatter->pos;
    for (;;) {
        int point = pos->first + ttt_random_below(&scatter->random, pos->end - pos->first);
        if (pos->squares[point] == TTT_NONE)
            return point;
    }
}

void reload_position(struct ttt_gomoku_position *to, const struct ttt_gomoku_position *from)
{
    uint8_t marks[TTT_MAX_CELLS];
    for (int cell = 0; cell < from->width * from->height; cell++)
        marks[cell] = from->squares[ttt_gomoku_point(from, cell)];
    ttt_gomoku_load(to, from->patterns, from->width, from->height, marks, TTT_X + from->side);
}
