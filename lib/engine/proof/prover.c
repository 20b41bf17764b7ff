/*
 * Each node has two costs, guesses at the work of showing that the side to move gets its way
 * (the attacker a win, the defender anything else) and that it does not. A cost of 0 is a fact.
 *
 * Guesses only order the work. In particular a defender under threat first tries the few moves
 * that bear on the threat, but has not lost until every other move is refuted as well. That is why
 * fouls, overlines and zugzwang need no reasoning of their own.
 */
#include "prover.h"

#include "../general/fours.h"
#include "reduce.h"

enum {
    COST_MOST = 30000,
    COST_INFINITE = COST_MOST + 1, /* beside a 0; a win's plies are added to it */
    GLANCE_PLIES = 15,             /* how far a node looks for a win by fours */
    GLANCE_NODES = 50,
};

struct proof_costs {
    int win, loss;
    int cell; /* the most promising move */
};

struct proof_node {
    struct ttt_candidates list;
    int ply;
    bool partial;     /* the list has only the likely defences */
    int longest_loss; /* in plies, of the moves that were refuted without being listed */
};

static struct proof_costs mover_wins(int cell, int plies)
{
    return (struct proof_costs){0, COST_INFINITE + plies, cell};
}

static struct proof_costs mover_loses(int cell, int plies)
{
    return (struct proof_costs){COST_INFINITE + plies, 0, cell};
}

static bool is_attacking(const struct ttt_prover *prover)
{
    return prover->space->field.side == prover->attacker;
}

static struct proof_costs attack_fails(const struct ttt_prover *prover)
{
    return is_attacking(prover) ? mover_loses(TTT_NO_CELL, 0) : mover_wins(TTT_NO_CELL, 0);
}

static uint64_t proof_key(const struct ttt_prover *prover, uint64_t key)
{
    return ttt_salted(key, TTT_SALT_PROVER + 2 * (int)prover->scope + prover->attacker);
}

/* A short search by fours for the side to move, `ply` plies from the root. */
static struct ttt_fours_win glance(struct ttt_prover *prover, const struct proof_node *node,
                                   int ply)
{
    int plies = prover->horizon - ply < GLANCE_PLIES ? prover->horizon - ply : GLANCE_PLIES;
    return ttt_fours_search(prover->space, node->list.moves + node->list.count, plies,
                            GLANCE_NODES);
}

static const struct ttt_table_entry *proof_entry(const struct ttt_prover *prover, uint64_t key)
{
    return ttt_table_find(&prover->space->table, proof_key(prover, key));
}

/* Readies the moves from `begin` on: drops the fouls, and gives the rest their first costs. */
static void prepare_moves(struct ttt_prover *prover, struct proof_node *node, int begin)
{
    struct ttt_move *moves = node->list.moves;
    for (int i = begin; i < node->list.count; i++) {
        uint64_t key = ttt_field_key_after(&prover->space->field, moves[i].cell);
        ttt_table_prefetch(&prover->space->table, proof_key(prover, key));
    }
    int count = begin;
    for (int i = begin; i < node->list.count; i++) {
        struct ttt_move move = moves[i];
        const struct ttt_table_entry *known =
            proof_entry(prover, ttt_field_key_after(&prover->space->field, move.cell));
        /* A move counts as harder the later it comes, and an attack the longer it has gone on. */
        int guess = is_attacking(prover) ? 1 + i / 2 + node->ply : 1 + i;
        move.win_cost = (int16_t)(known ? known->low : 1);
        move.loss_cost = (int16_t)(known ? known->high : guess);
        if (move.cell == TTT_PASS || ttt_workspace_allows(prover->space, move.cell))
            moves[count++] = move;
    }
    node->list.count = count;
}

/* Only the defender lists a pass: the attacker's would be answered with another, which draws. */
static void add_pass(const struct ttt_prover *prover, struct ttt_candidates *list)
{
    if (!is_attacking(prover) && (prover->space->field.position.rules & TTT_RULE_RENJU))
        list->moves[list->count++] = (struct ttt_move){.cell = TTT_PASS};
}

/* Whether the side to move would lose to fours after a pass. If so, lists the likely defences. */
static bool meet_threat(struct ttt_prover *prover, struct proof_node *node)
{
    struct ttt_workspace *space = prover->space;
    ttt_field_play(&space->field, TTT_PASS);
    struct ttt_fours_win threat = glance(prover, node, node->ply + 1);
    ttt_field_undo(&space->field, TTT_PASS);
    if (threat.plies == 0)
        return false;
    for (int i = 0; i < threat.length; i++)
        ttt_moves_add(&node->list, &space->field, space->fours[i]);
    ttt_moves_add_windows(&node->list, &space->field, space->field.side, 2);
    return true;
}

/* Lists the moves of a side that need not stop a line. False if the attack has run dry. */
static bool list_free_moves(struct ttt_prover *prover, struct proof_node *node)
{
    struct ttt_field *field = &prover->space->field;
    struct ttt_candidates *list = &node->list;
    bool complete = false;
    if (prover->scope == TTT_SCOPE_THREATS && is_attacking(prover)) {
        /* Even a second stone in a window can be what a win by fours was missing. */
        for (int lacking = 2; lacking <= 4; lacking++)
            ttt_moves_add_windows(list, field, field->side, lacking);
    } else if (meet_threat(prover, node)) {
        node->partial = true;
    } else if (prover->scope == TTT_SCOPE_ALL) {
        ttt_moves_add_all(list, field);
        list->count = ttt_drop_needless_moves(field, list->moves, list->count);
        complete = true;
    } else {
        return false;
    }
    ttt_moves_sort(list->moves, list->count, field, TTT_NO_CELL);
    if (complete)
        add_pass(prover, list);
    return true;
}

/* Lists the node's moves, or returns false with costs that settle it. */
static bool expand_node(struct ttt_prover *prover, struct proof_node *node,
                        struct proof_costs *costs)
{
    struct ttt_workspace *space = prover->space;
    struct ttt_field *field = &space->field;
    *costs = attack_fails(prover);
    if (ttt_field_is_over(field))
        return false;
    /* The root has to come up with a move. */
    if (node->ply > 0 && prover->scope == TTT_SCOPE_ALL &&
        ttt_attack_is_hopeless(field, prover->attacker))
        return false;

    if (node->ply >= prover->horizon || !ttt_workspace_has_room(space, node->list.moves)) {
        prover->gave_up |= prover->scope == TTT_SCOPE_ALL;
        return false;
    }

    /* A node that was left open has had its glance, which never misses a win in one. */
    const struct ttt_table_entry *known = proof_entry(prover, field->key);
    if (!known || known->low == 0 || known->high == 0) {
        struct ttt_fours_win win = glance(prover, node, node->ply);
        if (win.plies > 0) {
            *costs = mover_wins(space->fours[0], win.plies);
            return false;
        }
    }
    if (ttt_moves_add_defences(&node->list, field))
        node->longest_loss = 2;
    else if (!list_free_moves(prover, node))
        return false;
    prepare_moves(prover, node, 0);
    return true;
}

/* Completes a partial list with the moves that fours do not refute. */
static void complete_node(struct ttt_prover *prover, struct proof_node *node)
{
    struct ttt_field *field = &prover->space->field;
    struct ttt_candidates *list = &node->list;
    int begin = list->count;
    int kept = begin;
    ttt_moves_add_all(list, field);
    add_pass(prover, list);
    for (int i = begin; i < list->count && !ttt_budget_spend(prover->space->budget); i++) {
        int cell = list->moves[i].cell;
        ttt_field_play(field, cell);
        int plies = glance(prover, node, node->ply + 1).plies;
        ttt_field_undo(field, cell);
        if (plies == 0)
            list->moves[kept++] = list->moves[i];
        else if (plies + 1 > node->longest_loss)
            node->longest_loss = plies + 1;
    }
    list->count = kept;
    node->partial = false;
    prepare_moves(prover, node, begin);
}

/* A node's costs from those of its moves, with its best move and the next best's cost. */
static struct proof_costs combine_costs(const struct proof_node *node, struct ttt_move **best,
                                        int *runner_up)
{
    struct ttt_move *moves = node->list.moves;
    struct proof_costs lost = mover_loses(TTT_NO_CELL, 0);
    struct proof_costs won = mover_wins(TTT_NO_CELL, 2 * TTT_MAX_CELLS);
    int sum = 0;
    *best = NULL;
    *runner_up = COST_MOST;
    for (struct ttt_move *move = moves; move < moves + node->list.count; move++) {
        if (move->loss_cost == 0) {
            if (move->win_cost < won.loss)
                won = (struct proof_costs){0, move->win_cost + 1, move->cell};
        } else if (move->win_cost == 0) {
            if (move->loss_cost + 1 >= lost.win)
                lost = (struct proof_costs){move->loss_cost + 1, 0, move->cell};
        } else {
            sum += move->win_cost;
            if (!*best || move->loss_cost < (*best)->loss_cost) {
                *runner_up = *best ? (*best)->loss_cost : COST_MOST;
                *best = move;
            } else if (move->loss_cost < *runner_up) {
                *runner_up = move->loss_cost;
            }
        }
    }
    if (won.cell != TTT_NO_CELL)
        return won;
    if (!*best) {
        int plies = lost.win - COST_INFINITE;
        return mover_loses(lost.cell, plies > node->longest_loss ? plies : node->longest_loss);
    }
    return (struct proof_costs){(*best)->loss_cost, sum < COST_MOST ? sum : COST_MOST,
                                (*best)->cell};
}

/* Works on the field's position until one of its costs reaches its limit. */
static struct proof_costs prove_node(struct ttt_prover *prover, struct ttt_move *moves, int ply,
                                     int win_limit, int loss_limit)
{
    struct ttt_workspace *space = prover->space;
    struct ttt_budget *budget = space->budget;
    int64_t nodes_before = budget->nodes;
    if (prover->deepest && *prover->deepest < ply)
        *prover->deepest = ply;
    struct proof_node node = {.list.moves = moves, .ply = ply};
    const struct proof_costs unexplored = {1, 1, TTT_NO_CELL};
    struct proof_costs costs;
    if (ttt_budget_spend(budget))
        return unexplored;
    bool open = expand_node(prover, &node, &costs);
    if (budget->spent)
        return unexplored;

    while (open && !budget->spent) {
        struct ttt_move *best;
        int runner_up;
        struct proof_costs now = combine_costs(&node, &best, &runner_up);
        if (now.loss == 0 && node.partial) {
            costs = unexplored;
            complete_node(prover, &node);
            continue;
        }
        costs = now;
        if (costs.win >= win_limit || costs.loss >= loss_limit)
            break;

        /* Staying a little past the runner-up saves going back and forth between the two. */
        int stay = runner_up + runner_up / 2 + 1;
        int slack =
            loss_limit == COST_INFINITE ? loss_limit : loss_limit - costs.loss + best->win_cost;
        ttt_field_play(&space->field, best->cell);
        struct proof_costs reply = prove_node(prover, moves + node.list.count, ply + 1, slack,
                                              stay < win_limit ? stay : win_limit);
        ttt_field_undo(&space->field, best->cell);
        best->win_cost = (int16_t)reply.win;
        best->loss_cost = (int16_t)reply.loss;
    }

    struct ttt_table_entry entry = {
        .key = proof_key(prover, space->field.key),
        .low = (int16_t)costs.win,
        .high = (int16_t)costs.loss,
        .cell = (int16_t)costs.cell,
    };
    ttt_table_store(&space->table, entry, budget->nodes - nodes_before);
    return costs;
}

struct ttt_attack ttt_prover_search(struct ttt_prover *prover)
{
    struct proof_costs costs =
        prove_node(prover, prover->space->moves, 0, COST_INFINITE, COST_INFINITE);
    if (costs.win > 0 && costs.loss > 0)
        return (struct ttt_attack){TTT_ATTACK_OPEN, 0, costs.cell};
    bool wins = (costs.win == 0) == is_attacking(prover);
    return (struct ttt_attack){wins ? TTT_ATTACK_WINS : TTT_ATTACK_FAILS,
                               costs.win + costs.loss - COST_INFINITE, costs.cell};
}

int ttt_prover_recall(const struct ttt_prover *prover)
{
    const struct ttt_table_entry *known = proof_entry(prover, prover->space->field.key);
    return known && (is_attacking(prover) ? known->low : known->high) == 0 ? known->cell
                                                                           : TTT_NO_CELL;
}
