#include "solver.h"

#include "candidates.h"

enum {
    UTTT_DEPTH_PER_PLY = 4 /* what a fact is worth in the table, beside the player's estimates */
};

/* What one side might yet achieve if the other let it. */
struct uttt_prospects {
    int line_marks; /* the fewest for a line of small boards; UTTT_NEVER or more if none is open */
    int won, winnable; /* small boards */
};

static struct uttt_prospects uttt_prospects_of(const struct uttt_position *position, int side)
{
    static const uint8_t lines[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                        {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
    int won = uttt_own(position->boards[UTTT_BIG], side), needed[9];
    struct uttt_prospects prospects = {UTTT_NEVER, ttt_bit_count((uint64_t)won), 0};
    for (int board = 0; board < 9; board++) {
        needed[board] = won >> board & 1 ? 0 : uttt_marks_needed(position->boards[board], side);
        prospects.winnable += needed[board] < UTTT_NEVER;
    }
    for (int i = 0; i < 8; i++) {
        int marks = needed[lines[i][0]] + needed[lines[i][1]] + needed[lines[i][2]];
        prospects.line_marks = marks < prospects.line_marks ? marks : prospects.line_marks;
    }
    return prospects;
}

/* What counting shows: 0 if the win is out of reach, its plies if it is certain, or else -1. */
static int uttt_count_out(const struct uttt_position *position, int attacker, int horizon)
{
    struct uttt_prospects own = uttt_prospects_of(position, attacker);
    bool line_in_time = 2 * own.line_marks - (position->side == attacker) <= horizon;
    /* The boards are counted only when all have closed, and each takes a move. */
    if (!position->most_boards ||
        ttt_bit_count((uint64_t)uttt_empty(position->boards[UTTT_BIG])) > horizon)
        return line_in_time ? -1 : 0;
    struct uttt_prospects other = uttt_prospects_of(position, !attacker);
    if (own.won > other.winnable && other.line_marks >= UTTT_NEVER && position->left <= horizon)
        return position->left;
    return line_in_time || own.winnable > other.won ? -1 : 0;
}

static int uttt_solve_node(struct uttt_solver *solver, int ply, int attacker, int horizon);

/* The plies of the attacker's win by way of one move, or 0. */
static int uttt_solve_move(struct uttt_solver *solver, int ply, int attacker, int horizon,
                           struct uttt_candidate candidate)
{
    struct uttt_node *node = &solver->path[ply];
    if (candidate.is_exact) {
        int plies = TTT_VALUE_WIN - ply -
                    (node->position.side == attacker ? candidate.value : -candidate.value);
        return plies <= horizon ? plies : 0;
    }
    if (horizon == 1)
        return 0;
    uttt_descend(solver->network, node, candidate.move, node + 1);
    int plies = uttt_solve_node(solver, ply + 1, attacker, horizon - 1);
    return plies ? plies + 1 : 0;
}

/* Tries the moves of path[ply], and the `likely` one first. */
static struct uttt_answer uttt_solve_moves(struct uttt_solver *solver, int ply, int attacker,
                                           int horizon, int likely, int banned)
{
    static const int16_t no_history[UTTT_MOVE_CODES];
    struct uttt_candidate list[UTTT_CELLS];
    int count =
        ttt_uttt_list_candidates(solver->network, solver->path, ply, no_history, banned, list);
    for (int i = count - 1; i > 0; i--) {
        struct uttt_candidate candidate = list[i];
        if (candidate.move == likely && !list[i - 1].is_exact) {
            list[i] = list[i - 1];
            list[i - 1] = candidate;
        }
    }
    bool attacks = solver->path[ply].position.side == attacker;
    struct uttt_answer slowest = {0, UTTT_NO_MOVE};
    for (int i = 0; i < count; i++) {
        struct uttt_answer answer = {uttt_solve_move(solver, ply, attacker, horizon, list[i]),
                                     list[i].move};
        if (solver->budget->spent || attacks == (answer.plies > 0))
            return answer;
        slowest = answer.plies > slowest.plies ? answer : slowest;
    }
    return slowest;
}

static int uttt_solve_node(struct uttt_solver *solver, int ply, int attacker, int horizon)
{
    const struct uttt_position *position = &solver->path[ply].position;
    uint64_t key = uttt_key(position);
    ttt_prefetch(uttt_tt_bucket(solver->tt, key));
    horizon = horizon < position->left ? horizon : position->left;
    int counted = uttt_count_out(position, attacker, horizon);
    if (counted >= 0)
        return counted;
    struct uttt_entry known = uttt_tt_probe(solver->tt, key);
    int win = attacker ? -known.win : known.win;
    if (win < 0 || known.no_win[attacker] >= horizon)
        return 0;
    if (win > 0 && win <= horizon)
        return win;

    struct uttt_answer answer =
        uttt_solve_moves(solver, ply, attacker, horizon, known.move, UTTT_NO_MOVE);
    if (solver->budget->spent)
        return 0;
    struct uttt_entry *entry = ttt_uttt_tt_claim(solver->tt, key);
    if (answer.plies > 0)
        entry->win = (int8_t)(attacker ? -answer.plies : answer.plies);
    else
        entry->no_win[attacker] = (uint8_t)horizon;
    if ((position->side == attacker) == (answer.plies > 0))
        entry->move = (uint8_t)answer.move;
    if (!entry->bound)
        entry->depth = (unsigned)horizon * UTTT_DEPTH_PER_PLY;
    /* A node counts once its answer is stored, so the smallest slice of a search gets further. */
    ttt_budget_spend(solver->budget);
    return answer.plies;
}

struct uttt_answer ttt_uttt_solve(struct uttt_solver *solver, const struct uttt_position *position,
                                  int attacker, int horizon, int banned)
{
    if (ttt_budget_poll(solver->budget))
        return (struct uttt_answer){0, UTTT_NO_MOVE};
    ttt_uttt_set_node(solver->network, &solver->path[0], position);
    return uttt_solve_moves(solver, 0, attacker, horizon,
                            uttt_tt_probe(solver->tt, uttt_key(position)).move, banned);
}
