/* What ttt_game_threats costs on 15x15, in games whose stones gather as people's do. */
#include <stdlib.h>
#include <ttt.h>

#include "../../lib/base/random.h"
#include "timing.h"

enum {
    POSITIONS = 512, /* too many for the branch predictor to learn */
    MOST_STONES = 100,
};

static struct ttt_random dice = {1};
static ttt_game *positions[POSITIONS];

/* Each stone is within two cells of an earlier one, and none ends the game. */
static void gather_stones(ttt_game *game, int stones)
{
    int played[MOST_STONES] = {112};
    ttt_game_start(game, TTT_X);
    ttt_game_move(game, played[0]);
    for (int count = 1; count < stones;) {
        int near = played[ttt_random_below(&dice, count)];
        int row = near / 15 + ttt_random_below(&dice, 5) - 2;
        int cell = ttt_game_cell(game, row, near % 15 + ttt_random_below(&dice, 5) - 2);
        if (ttt_game_move(game, cell) != TTT_OK)
            continue;
        if (ttt_game_is_finished(game))
            ttt_game_undo(game);
        else
            played[count++] = cell;
    }
}

static int find_threats(void)
{
    static int next;
    uint8_t threats[15 * 15];
    if (ttt_game_threats(positions[next++ % POSITIONS], TTT_X, threats, sizeof threats) < 0)
        exit(EXIT_FAILURE);
    return threats[112];
}

static double measure(const char *name, int rules, int stones)
{
    for (int i = 0; i < POSITIONS; i++) {
        positions[i] = ttt_game_create();
        if (ttt_game_configure(positions[i], 15, 15, 5, rules) != TTT_OK)
            exit(EXIT_FAILURE);
        gather_stones(positions[i], stones);
    }
    double microseconds = time_best(find_threats, POSITIONS, 20) / 1000;
    for (int i = 0; i < POSITIONS; i++)
        ttt_game_destroy(positions[i]);
    printf("threats, 15x15 %-9s %3d stones %6.1f us", name, stones, microseconds);
    return microseconds;
}

int main(void)
{
    for (int stones = 20; stones <= MOST_STONES; stones += 40)
        judge(measure("freestyle", TTT_RULE_FREESTYLE, stones), 20, "us");
    measure("renju", TTT_RULE_RENJU, 60);
    putchar('\n');
    return EXIT_SUCCESS;
}
