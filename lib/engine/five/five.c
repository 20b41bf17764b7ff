#include "../../base/platform.h"

#include "five.h"

#include "../../base/alloc.h"
#include "../../game/game.h"
#include "../../rules/rules.h"
#include "parts.h"
#include "root.h"
#include "thread.h"

/* Allowances, not sizeofs: the hash table's size must be the same on every platform. */
enum {
    FIVE_COMMON_BYTES = 64 * 1024,
    FIVE_SEAT_BYTES = 392 * 1024,
    FIVE_ALIGNMENT = 64,
    FIVE_BUCKETS_MAX = 1 << 25,
    FIVE_NODES_PER_US = 2 /* generous; only for sizing the hash table */
};

/* One thread's place. The first is the caller's. */
struct five_seat {
    _Alignas(FIVE_ALIGNMENT) struct ttt_worker worker;
    struct ttt_budget budget;
    struct ttt_thread thread;
};

struct ttt_five {
    void *allocation;
    struct ttt_five_parts parts;
    struct ttt_five_hash hash;
    ttt_shared_word halt;
    int seat_count;
    struct ttt_patterns patterns;
    struct five_seat seats[];
};

_Static_assert(sizeof(struct ttt_five) + FIVE_ALIGNMENT <= FIVE_COMMON_BYTES, "raise it");
_Static_assert(sizeof(struct five_seat) <= FIVE_SEAT_BYTES, "raise it");

struct ttt_five *ttt_five_create(size_t memory, int threads)
{
    size_t seats = 1;
    while (seats < (size_t)threads && (seats + 1) * FIVE_SEAT_BYTES <= memory / 2)
        seats++;
    size_t fixed = FIVE_COMMON_BYTES + seats * FIVE_SEAT_BYTES;
    size_t buckets = (memory - fixed) / sizeof(struct ttt_bucket);
    buckets = buckets < FIVE_BUCKETS_MAX ? buckets : FIVE_BUCKETS_MAX;

    /* Not malloc and memset: the largest blocks come from the system zeroed, and untouched. */
    char *allocation = TTT_CALLOC(1, fixed + buckets * sizeof(struct ttt_bucket));
    if (!allocation)
        return NULL;
    struct ttt_five *five = (void *)(allocation + -(uintptr_t)allocation % FIVE_ALIGNMENT);
    const struct ttt_kernels *fastest = ttt_kernels_avx2();
    five->allocation = allocation;
    five->parts.tuning = ttt_tuning_default();
    five->parts.kernels = fastest ? fastest : ttt_kernels_portable();
    five->hash.buckets = (void *)(five->seats + seats);
    five->hash.capacity = (uint32_t)buckets;
    five->seat_count = (int)seats;
    five->patterns.rules = -1;
    return five;
}

void ttt_five_destroy(struct ttt_five *five)
{
    if (five)
        TTT_FREE(five->allocation);
}

struct ttt_five_parts *ttt_five_parts_of(struct ttt_five *five)
{
    return &five->parts;
}

/* The last two moves are played rather than set up, for the move ordering to see. */
static void load_game_into(struct ttt_grid *grid, const struct ttt_patterns *patterns,
                           const ttt_game *game)
{
    uint8_t marks[TTT_MAX_CELLS];
    ttt_game_marks(game, marks, sizeof marks);
    int ply = game->plies, turn = ttt_game_turn(game);
    while (ply > 0 && ply > game->plies - 2 && game->history[ply - 1] != TTT_PASS) {
        marks[game->history[--ply]] = TTT_NONE;
        turn = ttt_opponent(turn);
    }
    ttt_grid_load(grid, patterns, ttt_game_width(game), ttt_game_height(game), marks, turn);
    for (; ply < game->plies; ply++)
        ttt_grid_place(grid, ttt_grid_point(grid, game->history[ply]));
}

/* What every worker of one search starts from. */
static void seat_worker(struct ttt_five *five, struct ttt_worker *worker, const ttt_game *game,
                        struct ttt_budget *budget, struct ttt_random *random)
{
    struct ttt_weights weights = five->parts.weights;
    if (!weights.of[0])
        weights = ttt_weights_for(five->patterns.rules);
    load_game_into(&worker->grid, &five->patterns, game);
    ttt_network_attach(&worker->network, &worker->grid, weights, five->parts.kernels);
    worker->tuning = five->parts.tuning;
    worker->hash = &five->hash;
    worker->halt = &five->halt;
    worker->budget = budget;
    ttt_root_prepare(worker, random);
}

static void run_helper(void *worker)
{
    ttt_root_search(worker, NULL);
}

/*
 * Helpers search the same position, and serve only by what they leave in the hash table. Returns
 * how many seats are taken; with a thread that will not start, the search makes do.
 */
static int start_helpers(struct ttt_five *five, const ttt_game *game, struct ttt_budget *budget,
                         struct ttt_random *random)
{
    int taken = 1;
    for (; taken < five->seat_count && !ttt_budget_poll(budget); taken++) {
        struct five_seat *seat = &five->seats[taken];
        seat->budget = *budget;
        seat->budget.callback = NULL;
        seat->budget.node_limit -= budget->nodes;
        seat->budget.nodes = seat->budget.next_poll = 0;
        seat_worker(five, &seat->worker, game, &seat->budget, random);
        seat->thread = (struct ttt_thread){.run = run_helper, .argument = &seat->worker};
        if (!ttt_thread_start(&seat->thread))
            break;
    }
    return taken;
}

static int64_t nodes_to_expect(const struct ttt_five *five, const struct ttt_budget *budget)
{
    int64_t nodes = budget->node_limit < INT32_MAX ? budget->node_limit : INT32_MAX;
    int64_t per_us = FIVE_NODES_PER_US * five->seat_count;
    if (budget->target_us < budget->started_us + nodes / per_us)
        return (budget->target_us - budget->started_us) * per_us;
    return nodes;
}

void ttt_five_search(struct ttt_five *five, const ttt_game *game, struct ttt_budget *budget,
                     struct ttt_random *random, struct ttt_ranking *ranking)
{
    if (five->patterns.rules != ttt_game_rules(game))
        ttt_patterns_build(&five->patterns, ttt_game_rules(game));
    ttt_five_hash_begin(&five->hash, nodes_to_expect(five, budget));
    ttt_shared_write(&five->halt, 0);

    struct ttt_worker *leader = &five->seats[0].worker;
    seat_worker(five, leader, game, budget, random);
    if (leader->root_count == 0) {
        ranking->moves[0] = ttt_ranked_guess(TTT_PASS);
        ranking->count = 1;
        return;
    }
    /* Each thread gets an equal part of the nodes, the helpers by copying the caller's budget. */
    int64_t part = (budget->node_limit - budget->nodes) / five->seat_count;
    struct ttt_limits whole = ttt_budget_narrow(budget, 100, part);
    int taken = start_helpers(five, game, budget, random);
    ttt_root_search(leader, ranking);
    ttt_shared_write(&five->halt, 1);
    while (--taken > 0) {
        ttt_thread_join(&five->seats[taken].thread);
        budget->nodes += five->seats[taken].budget.nodes;
    }
    ttt_budget_widen(budget, whole);
}
