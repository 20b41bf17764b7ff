/* Solves misere and vanishing on 3x3, and prints lib/engine/backends/variants3x3_sets.h. */
#include <stdio.h>

#include "../engine/backends/variants3x3_index.h"

enum {
    MOST_NUMBERS = 9 * 8 * 7 * 6 * 5 * 4,
    MOST_PLIES = 31, /* half of which fits four bits */
};

/* One game in play for each index, and the plies in which its mover wins (above 0) or loses. */
static struct solved {
    ttt_game *game;
    int plies;
} positions[TTT_INDEX_GROUPS][MOST_NUMBERS];

static struct solved *entry_for(const ttt_game *game)
{
    struct ttt_3x3_index index = ttt_3x3_index_of(game);
    return &positions[index.group][index.number];
}

/* Tries `marks` with every choice for the cells from `cell` on. A mark's age is 1 to `most_age`. */
static void collect(ttt_game *game, uint8_t *marks, uint8_t *ages, int cell, int most_age)
{
    if (cell == 9) {
        if (ttt_game_start_with(game, marks, ages, 9, TTT_X, -1) == TTT_OK &&
            !ttt_game_is_finished(game) && !entry_for(game)->game)
            ttt_game_copy(entry_for(game)->game = ttt_game_create(), game);
        return;
    }
    for (int choice = 0; choice <= 2 * most_age; choice++) {
        marks[cell] = (uint8_t)(choice == 0 ? TTT_NONE : TTT_X + choice % 2);
        ages[cell] = (uint8_t)((choice + 1) / 2);
        bool repeats = false;
        for (int other = 0; other < cell && choice > 0 && most_age > 1; other++)
            repeats |= marks[other] == marks[cell] && ages[other] == ages[cell];
        if (!repeats)
            collect(game, marks, ages, cell + 1, most_age);
    }
}

/* `plies` for a win and -`plies` for a loss, by results that take fewer; or 0. */
static int decide(ttt_game *game, int plies)
{
    int mover = game->side;
    bool can_win = false, must_lose = true;
    for (int cell = 0; cell < 9; cell++) {
        if (ttt_game_move(game, cell) != TTT_OK)
            continue;
        int winner = game->winner, next = ttt_game_is_finished(game) ? 0 : entry_for(game)->plies;
        if (next != 0 && next < plies && -next < plies)
            winner = next < 0 ? mover : game->side;
        can_win |= winner == mover;
        must_lose &= winner == ttt_opponent(mover);
        ttt_game_undo(game);
    }
    return can_win ? plies : must_lose ? -plies : 0;
}

static void solve(void)
{
    for (int plies = 1; plies <= MOST_PLIES; plies++)
        for (int group = 0; group < TTT_INDEX_GROUPS; group++)
            for (struct solved *at = positions[group]; at < positions[group] + MOST_NUMBERS; at++)
                if (at->game && at->plies == 0)
                    at->plies = decide(at->game, plies);
}

static void print_words(const char *head, const uint64_t *words, int count)
{
    printf("\n%s[] = {", head);
    for (int i = 0; i < count; i++)
        printf("%s%#llx,", i % 5 ? " " : "\n", (unsigned long long)words[i]);
    printf("\n};\n");
}

int main(void)
{
    ttt_game *game = ttt_game_create();
    uint8_t marks[9], ages[9];
    ttt_game_configure(game, 3, 3, 3, TTT_RULE_MISERE);
    collect(game, marks, ages, 0, 1);
    ttt_game_configure(game, 3, 3, 3, TTT_RULE_VANISHING);
    collect(game, marks, ages, 0, 3);
    ttt_game_destroy(game);
    solve();

    static uint64_t starts[TTT_INDEX_GROUPS], lost[MOST_NUMBERS], moves[MOST_NUMBERS];
    static uint64_t before[MOST_NUMBERS];
    int end = 0, losses = 0;
    for (int group = 0; group < TTT_INDEX_GROUPS; group++) {
        starts[group] = (uint64_t)end;
        for (int number = 0, bit = end; number < MOST_NUMBERS; number++, bit++) {
            struct solved *at = &positions[group][number];
            end = at->game ? bit + 1 : end;
            if (bit % TTT_INDEX_BLOCK == 0)
                before[bit / TTT_INDEX_BLOCK] = (uint64_t)losses;
            ttt_game_destroy(at->game);
            if (at->plies >= 0)
                continue;
            lost[bit / 64] |= UINT64_C(1) << bit % 64;
            moves[losses / 16] |= (uint64_t)(-at->plies / 2) << 4 * (losses % 16);
            losses++;
        }
    }
    printf("/* Written by lib/tools/variants3x3_sets; do not edit. */\n"
           "/* clang-format off */\n"
           "#include <stdint.h>\n");
    print_words("/* The bit at which each group of variants3x3_index.h begins. */\n"
                "static const int32_t variant_group_starts",
                starts, TTT_INDEX_GROUPS);
    print_words("/* A bit for each index, set if the side to move loses. */\n"
                "static const uint64_t variant_losses",
                lost, (end + 63) / 64);
    print_words("/* Four bits for each of those: how many moves the winner then needs. */\n"
                "static const uint64_t variant_loss_moves",
                moves, (losses + 15) / 16);
    print_words("/* How many losses come before each block. */\n"
                "static const uint16_t variant_losses_before",
                before, (end - 1) / TTT_INDEX_BLOCK + 1);
    return fflush(stdout) != 0 || ferror(stdout);
}
