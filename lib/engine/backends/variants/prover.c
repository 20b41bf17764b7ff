/*
 * Asks whether either side can force a win within 1, 2, 3... plies, trying every move, so a win
 * that it finds is the quickest. Its progress is the proof's `min_plies` and the table.
 */
#include "prover.h"

#include "position.h"

enum {
    PROVER_MOST_PLIES = 100,
    PROVER_FIXED_BYTES = 300 << 10,
    PROVER_LINE_NODES = 200000,
    NO_WIN_AT_ALL = UINT8_MAX,
};

/* What is known of one side's win from a position. */
struct win_bounds {
    uint32_t check[2];
    uint8_t not_within, within; /* plies; the second is 0 until a win is found */
    int16_t cell;               /* the move that settled the last question */
};

struct variant_prover {
    struct ttt_variant_position position;
    struct ttt_budget *budget;
    uint32_t entries;
    struct ttt_variant_move moves[PROVER_MOST_PLIES + 1][TTT_MAX_CELLS]; /* by the plies left */
    struct win_bounds table[];
};

_Static_assert(sizeof(struct variant_prover) <= PROVER_FIXED_BYTES, "raise PROVER_FIXED_BYTES");

static bool is_misere(const struct variant_prover *prover)
{
    return prover->position.rules & TTT_RULE_MISERE;
}

static bool forces_win(struct variant_prover *prover, int winner, int plies);

/* As forces_win, for the plies that begin with `cell`. */
static bool forces_win_after(struct variant_prover *prover, int cell, int winner, int plies)
{
    int result = ttt_variant_play(&prover->position, cell);
    ttt_budget_spend(prover->budget);
    bool wins = result == TTT_VARIANT_PLAYING ? forces_win(prover, winner, plies - 1)
                                              : result == winner && plies > 0;
    ttt_variant_undo(&prover->position);
    return wins;
}

/* Whether `winner` can force a win within `plies`. It means nothing once the budget is spent. */
static bool forces_win(struct variant_prover *prover, int winner, int plies)
{
    const struct ttt_variant_position *position = &prover->position;
    bool attacks = position->side == winner;
    bool sees_all = is_misere(prover) && plies >= position->plies_left;
    plies = plies < position->plies_left ? plies : position->plies_left;
    /* The last move is the winner's, or under misere the loser's. */
    plies -= (plies % 2 == 1) != (attacks != is_misere(prover));
    if (plies <= 0 || prover->budget->spent)
        return false;

    uint64_t key = ttt_variant_key(position) ^ ttt_scramble((uint64_t)winner);
    struct win_bounds *entry = &prover->table[(key & UINT32_MAX) * prover->entries >> 32];
    struct win_bounds known = {{(uint32_t)key, (uint32_t)(key >> 32)}, .cell = TTT_NO_CELL};
    if (memcmp(entry->check, known.check, sizeof known.check) == 0)
        known = *entry;
    if (plies <= known.not_within || (known.within && plies >= known.within))
        return plies > known.not_within;

    struct ttt_variant_move *moves = prover->moves[plies];
    int count = ttt_variant_moves(position, moves);
    for (int i = 0; i < count; i++)
        if (moves[i].cell == known.cell)
            moves[i].gain = INT16_MAX;
    bool wins = !attacks;
    for (int i = 0; i < count && wins != attacks; i++) {
        known.cell = (int16_t)ttt_variant_next_move(moves, i, count);
        wins = forces_win_after(prover, known.cell, winner, plies);
        if (prover->budget->spent)
            return false;
    }
    if (wins)
        known.within = (uint8_t)plies;
    else
        known.not_within = sees_all ? NO_WIN_AT_ALL : (uint8_t)plies;
    *entry = known;
    return wins;
}

/*
 * The first move after which it is as `wins` says, whether `winner` wins within `plies`; it passes
 * over `skipped`. TTT_NO_CELL if there is none, or no budget to find it.
 */
static int find_variant_move(struct variant_prover *prover, int winner, int plies, bool wins,
                             int skipped)
{
    struct ttt_variant_move moves[TTT_MAX_CELLS];
    for (int i = 0, count = ttt_variant_moves(&prover->position, moves); i < count; i++) {
        int cell = ttt_variant_next_move(moves, i, count);
        if (cell != skipped && forces_win_after(prover, cell, winner, plies) == wins)
            return prover->budget->spent ? TTT_NO_CELL : cell;
    }
    return TTT_NO_CELL;
}

/* The quickest way to a win that takes just `plies`, or the defence that lasts that long. */
static int move_on_line(struct variant_prover *prover, int winner, int plies)
{
    bool attacks = prover->position.side == winner;
    return find_variant_move(prover, winner, plies - !attacks, attacks, TTT_NO_CELL);
}

static struct variant_prover *load_variant_query(const struct ttt_prover_query *query)
{
    struct variant_prover *prover = query->state.block;
    ttt_variant_load(&prover->position, query->game);
    prover->budget = query->budget;
    prover->entries = (uint32_t)((query->state.bytes - PROVER_FIXED_BYTES) / 12);
    return prover;
}

static void variant_prover_begin(struct ttt_prover_query *query)
{
    *query->proof = (struct ttt_ranked_move){.score = TTT_SCORE_EVEN, .min_plies = 1};
    if (query->first != TTT_NO_CELL)
        query->proof->variation[query->proof->length++] = (int16_t)query->first;
}

/* The outcome within `plies`, with its first move. Unknown if there is none, or no budget. */
static int outcome_within(struct variant_prover *prover, struct ttt_prover_query *query, int plies,
                          int *cell)
{
    int mover = prover->position.side, opponent = ttt_opponent(mover), first = query->first;
    bool is_last = plies >= prover->position.plies_left;
    if (first != TTT_NO_CELL) {
        *cell = first;
        if (forces_win_after(prover, first, mover, plies))
            return TTT_OUTCOME_WIN;
        if (forces_win_after(prover, first, opponent, plies))
            return TTT_OUTCOME_LOSS;
    } else if (forces_win(prover, mover, plies)) {
        *cell = move_on_line(prover, mover, plies);
        query->is_unique = query->task == TTT_TASK_PUZZLE &&
                           find_variant_move(prover, mover, plies, true, *cell) == TTT_NO_CELL;
        return TTT_OUTCOME_WIN;
    } else if (forces_win(prover, opponent, plies)) {
        *cell = move_on_line(prover, opponent, plies);
        return TTT_OUTCOME_LOSS;
    } else if (is_last) {
        *cell = find_variant_move(prover, opponent, plies, false, TTT_NO_CELL);
    }
    return is_last ? TTT_OUTCOME_DRAW : TTT_OUTCOME_UNKNOWN;
}

static bool variant_prover_step(struct ttt_prover_query *query)
{
    struct variant_prover *prover = load_variant_query(query);
    struct ttt_ranked_move *proof = query->proof;
    int plies = proof->min_plies, cell = TTT_NO_CELL;
    int outcome = outcome_within(prover, query, plies, &cell);
    if (prover->budget->spent)
        return false;
    if (query->deepest)
        *query->deepest = plies;
    if (outcome == TTT_OUTCOME_UNKNOWN) {
        proof->min_plies++;
        return plies >= query->depth || plies >= PROVER_MOST_PLIES;
    }
    ttt_ranked_prove(proof, outcome, plies);
    proof->variation[0] = (int16_t)cell;
    proof->length = 1;
    return true;
}

/* Writes the line of a decided game, and otherwise a reply that holds as far as is known. */
static void variant_prover_end(struct ttt_prover_query *query)
{
    struct ttt_ranked_move *proof = query->proof;
    if (proof->length == 0)
        return;
    struct variant_prover *prover = load_variant_query(query);
    struct ttt_budget extra = ttt_budget_extra(query->budget, PROVER_LINE_NODES);
    prover->budget = &extra;
    int mover = prover->position.side, cell = proof->variation[0];
    int winner = proof->outcome == TTT_OUTCOME_LOSS ? ttt_opponent(mover) : mover;
    for (proof->length = 0; cell != TTT_NO_CELL;) {
        proof->variation[proof->length++] = (int16_t)cell;
        if (ttt_variant_play(&prover->position, cell) != TTT_VARIANT_PLAYING)
            break;
        if (proof->plies > 0)
            cell = move_on_line(prover, winner, proof->plies - proof->length);
        else if (proof->length == 1)
            cell = find_variant_move(prover, mover, proof->min_plies - 1 - !proof->outcome, false,
                                     TTT_NO_CELL);
        else
            break;
    }
}

const struct ttt_prover_backend ttt_variant_prover = {
    .supports = ttt_variant_supports,
    .memory = {.bytes = PROVER_FIXED_BYTES + (16 << 10), .grows = true},
    .begin = variant_prover_begin,
    .step = variant_prover_step,
    .end = variant_prover_end,
    .checks_puzzles = true,
};
