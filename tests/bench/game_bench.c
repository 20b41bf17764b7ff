/* What a choice on 3x3 costs through the shared library, beside a bare table, and a game's heap. */
#include <stdlib.h>
#include <ttt.h>

#if defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 33)
#include <malloc.h>
#define HEAP_IS_MEASURED 1
#define HEAP_IN_USE() (mallinfo2().uordblks + mallinfo2().hblkhd)
#else
#define HEAP_IS_MEASURED 0
#define HEAP_IN_USE() ((size_t)0)
#endif

#include "../../lib/base/random.h"
#include "timing.h"

enum {
    ROUNDS = 60,
    POSITIONS = 1024, /* of 3x3, to choose a move in */
};

static struct ttt_random dice = {1};
static ttt_engine *engine;
static ttt_game *positions[POSITIONS];

/* What the bare loop looks up. */
static uint8_t best_cell[512][512];
static int position_sets[POSITIONS][2];

static int library_choice(void)
{
    return ttt_engine_choose(engine, positions[ttt_random_below(&dice, POSITIONS)]);
}

static int bare_choice(void)
{
    const int *sets = position_sets[ttt_random_below(&dice, POSITIONS)];
    return best_cell[sets[0]][sets[1]];
}

static void prepare_position(int index)
{
    ttt_game *position = positions[index] = ttt_game_create();
    if (ttt_game_start(position, TTT_X) != TTT_OK)
        exit(EXIT_FAILURE);
    for (int tries = ttt_random_below(&dice, 12); tries > 0; tries--)
        if (ttt_game_move(position, ttt_random_below(&dice, 9)) == TTT_OK &&
            ttt_game_is_finished(position))
            ttt_game_undo(position);
    int turn = ttt_game_turn(position);
    int mine = position_sets[index][0] = ttt_game_bits(position, turn);
    int theirs = position_sets[index][1] = ttt_game_bits(position, TTT_X + TTT_O - turn);
    best_cell[mine][theirs] = (uint8_t)ttt_strategy_choose(mine, theirs, TTT_LEVEL_BEST, 0);
}

static void measure_choice_and_heap(void)
{
    size_t at_first = HEAP_IN_USE();
    for (int index = 0; index < POSITIONS; index++)
        prepare_position(index);
    size_t with_games = HEAP_IN_USE();
    double library = DBL_MAX, bare = DBL_MAX;
    for (int round = 0; round < ROUNDS; round++) {
        library = time_round(library_choice, 200000, library);
        bare = time_round(bare_choice, 200000, bare);
    }
    double taken = (double)HEAP_IN_USE() - (double)with_games;
    for (int index = 0; index < POSITIONS; index++)
        ttt_game_destroy(positions[index]);

    printf("%-28s %9.1f ns  bare %7.1f ns %5.1f times", "choose, 3x3, level 20", library, bare,
           library / bare);
    judge(library / bare, 5, "times");
    if (HEAP_IS_MEASURED) {
        double per_game = (double)(with_games - at_first) / POSITIONS;
        printf("%-28s %9.0f %-31s", "heap taken by choosing", taken, "bytes");
        judge(taken, 0, "bytes");
        printf("%-28s %9.0f %-31s", "heap for a 3x3 game", per_game, "bytes");
        judge(per_game, 256, "bytes");
    }
}

int main(void)
{
    engine = ttt_engine_create();
    if (!engine)
        return EXIT_FAILURE;
    measure_choice_and_heap();
    ttt_engine_destroy(engine);
    return EXIT_SUCCESS;
}
