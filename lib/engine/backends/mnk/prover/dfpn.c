/*
 * The proof and disproof numbers guess at the work of showing that the side to move gets its way
 * (the attacker a win, the defender anything else) and that it does not. A 0 is a fact.
 *
 * Guesses only order the work. In particular a defender under threat first tries the few moves
 * that bear on the threat, but has not lost until every other move is refuted as well, by a search
 * or by a theorem of reduce.c. That is why the guide may be wrong, and why fouls, overlines and
 * zugzwang need no reasoning here.
 */
#include "dfpn.h"

#include "reduce.h"

enum {
    PN_MAX = 30000,
    PN_INFINITE = PN_MAX + 1, /* beside a 0; a win's plies are added to it */
    QUICK_VCF_PLIES = 15,     /* how far a node looks for a win by fours */
    QUICK_VCF_NODES = 50,
    GUIDED_VCF_NODES = 400,
    GUIDED_SALT = 1 << 16,
};

struct proof_numbers {
    int proof, disproof;
    int cell; /* the most promising move */
};

struct proof_node {
    struct ttt_move_list list;
    int ply, proof_limit;
    int unlisted;     /* the least proof number of the attacks that the limit leaves out, or 0 */
    bool partial;     /* the list has only the likely defences */
    int longest_loss; /* in plies, of the moves that were refuted without being listed */
};

static struct proof_numbers mover_wins(int cell, int plies)
{
    return (struct proof_numbers){0, PN_INFINITE + plies, cell};
}

static struct proof_numbers mover_loses(int cell, int plies)
{
    return (struct proof_numbers){PN_INFINITE + plies, 0, cell};
}

static bool is_attacking(const struct ttt_dfpn *dfpn)
{
    return dfpn->space->pos.side == dfpn->attacker;
}

static struct proof_numbers attack_fails(const struct ttt_dfpn *dfpn)
{
    return is_attacking(dfpn) ? mover_loses(TTT_NO_CELL, 0) : mover_wins(TTT_NO_CELL, 0);
}

static uint64_t proof_key(const struct ttt_dfpn *dfpn, uint64_t key)
{
    int guidance = dfpn->guide ? GUIDED_SALT * (1 + (int)dfpn->following) : 0;
    return ttt_salted(key, TTT_SALT_DFPN + 4 * dfpn->horizon + 2 * (int)dfpn->scope +
                               dfpn->attacker - TTT_X + guidance);
}

static void proof_play(struct ttt_dfpn *dfpn, int cell)
{
    ttt_mnk_play(&dfpn->space->pos, cell);
    if (dfpn->guide)
        dfpn->guide->play(dfpn->guide, cell);
}

static void proof_undo(struct ttt_dfpn *dfpn, int cell)
{
    ttt_mnk_undo(&dfpn->space->pos, cell);
    if (dfpn->guide)
        dfpn->guide->undo(dfpn->guide, cell);
}

/*
 * A short search by fours for the side to move, `ply` plies from the root. With a guide it is
 * longer where the guide sees a win, and otherwise looks only for a line.
 */
static struct ttt_vcf_win quick_vcf(struct ttt_dfpn *dfpn, const struct proof_node *node, int ply)
{
    int plies = QUICK_VCF_PLIES, nodes = QUICK_VCF_NODES;
    if (dfpn->guide) {
        int first = dfpn->guide->find_vcf(dfpn->guide);
        plies = first == TTT_NO_CELL ? 1 : TTT_VCF_PLIES;
        nodes = GUIDED_VCF_NODES;
        if (first != TTT_NO_CELL)
            dfpn->space->vcf_line[0] = (int16_t)first;
    }
    return ttt_mnk_vcf(dfpn->space, node->list.moves + node->list.count,
                       dfpn->horizon - ply < plies ? dfpn->horizon - ply : plies, nodes);
}

/* The same after a pass. */
static struct ttt_vcf_win vcf_threat(struct ttt_dfpn *dfpn, const struct proof_node *node)
{
    proof_play(dfpn, TTT_PASS);
    struct ttt_vcf_win threat = quick_vcf(dfpn, node, node->ply + 1);
    proof_undo(dfpn, TTT_PASS);
    return threat;
}

static const struct ttt_tt_entry *proof_entry(const struct ttt_dfpn *dfpn, uint64_t key)
{
    return ttt_tt_probe(&dfpn->space->tt, proof_key(dfpn, key));
}

/* Readies the moves from `begin` on: drops the fouls, and sees that the rest have numbers. */
static void prepare_moves(struct ttt_dfpn *dfpn, struct proof_node *node, int begin)
{
    struct ttt_move *moves = node->list.moves;
    for (int i = begin; i < node->list.count; i++) {
        uint64_t key = ttt_mnk_key_after(&dfpn->space->pos, moves[i].cell);
        ttt_tt_prefetch(&dfpn->space->tt, proof_key(dfpn, key));
    }
    int count = begin;
    bool attacks = is_attacking(dfpn) && !dfpn->guide;
    for (int i = begin; i < node->list.count; i++) {
        struct ttt_move move = moves[i];
        const struct ttt_tt_entry *known =
            proof_entry(dfpn, ttt_mnk_key_after(&dfpn->space->pos, move.cell));
        if (known) {
            move.proof = known->low;
            move.disproof = known->high;
        } else if (move.proof == 0) {
            /* A later move counts as harder, and so does an attack that has gone on long. */
            move.proof = 1;
            move.disproof = (int16_t)(attacks ? 1 + i / 2 + node->ply : 1 + i);
        }
        if (move.cell == TTT_PASS || ttt_workspace_allows(dfpn->space, move.cell))
            moves[count++] = move;
    }
    node->list.count = count;
}

/* Only the defender lists a pass: the attacker's would be answered with another, which draws. */
static void add_pass(const struct ttt_dfpn *dfpn, struct ttt_move_list *list)
{
    if (!is_attacking(dfpn) && (dfpn->space->pos.base.rules & TTT_RULE_RENJU))
        list->moves[list->count++] = (struct ttt_move){.cell = TTT_PASS};
}

/* Whether the side to move would lose to fours after a pass. If so, lists the likely defences. */
static bool meet_threat(struct ttt_dfpn *dfpn, struct proof_node *node)
{
    struct ttt_mnk_workspace *space = dfpn->space;
    struct ttt_vcf_win threat = vcf_threat(dfpn, node);
    if (threat.plies == 0)
        return false;
    for (int i = 0; i < threat.length; i++)
        ttt_moves_add(&node->list, &space->pos, space->vcf_line[i]);
    ttt_moves_add_windows(&node->list, &space->pos, space->pos.side, 2);
    return true;
}

/* Lists the moves of a side that need not stop a line. False if the attack has run dry. */
static bool list_free_moves(struct ttt_dfpn *dfpn, struct proof_node *node)
{
    struct ttt_mnk_position *pos = &dfpn->space->pos;
    struct ttt_move_list *list = &node->list;
    bool complete = false;
    if (dfpn->guide && is_attacking(dfpn)) {
        node->unlisted = dfpn->guide->add_attacks(dfpn->guide, list, pos, node->proof_limit);
        return true;
    }
    if (dfpn->guide) {
        node->partial = true;
        return dfpn->guide->add_defences(dfpn->guide, list, pos);
    }
    if (dfpn->scope == TTT_SCOPE_VCT && is_attacking(dfpn)) {
        /* Even a second stone in a window can be what a win by fours was missing. */
        for (int lacking = 2; lacking <= 4; lacking++)
            ttt_moves_add_windows(list, pos, pos->side, lacking);
    } else if (meet_threat(dfpn, node)) {
        node->partial = true;
    } else if (dfpn->scope == TTT_SCOPE_ALL) {
        ttt_moves_add_all(list, pos);
        list->count = ttt_drop_needless_moves(pos, list->moves, list->count);
        complete = true;
    } else {
        return false;
    }
    ttt_moves_sort(list->moves, list->count, pos, TTT_NO_CELL);
    if (complete)
        add_pass(dfpn, list);
    return true;
}

/* Lists the node's moves, or returns false with numbers that settle it. */
static bool expand_node(struct ttt_dfpn *dfpn, struct proof_node *node,
                        struct proof_numbers *numbers)
{
    struct ttt_mnk_workspace *space = dfpn->space;
    struct ttt_mnk_position *pos = &space->pos;
    *numbers = attack_fails(dfpn);
    if (ttt_mnk_is_over(pos))
        return false;
    /* The root has to come up with a move. */
    if (node->ply > 0 && dfpn->scope == TTT_SCOPE_ALL &&
        ttt_attack_is_hopeless(pos, dfpn->attacker))
        return false;

    if (node->ply >= dfpn->horizon || !ttt_workspace_has_room(space, node->list.moves)) {
        space->met_horizon |= dfpn->scope == TTT_SCOPE_ALL;
        return false;
    }

    /* A node that was left open has had its quick VCF, which never misses a win in one. */
    const struct ttt_tt_entry *known = proof_entry(dfpn, pos->key);
    if (!known || known->low == 0 || known->high == 0) {
        struct ttt_vcf_win win = quick_vcf(dfpn, node, node->ply);
        if (win.plies > 0) {
            *numbers = mover_wins(space->vcf_line[0], win.plies);
            return false;
        }
    }
    if (ttt_moves_add_defences(&node->list, pos))
        node->longest_loss = 2;
    else if (!list_free_moves(dfpn, node))
        return false;
    prepare_moves(dfpn, node, 0);
    return true;
}

static void store_numbers(const struct ttt_dfpn *dfpn, struct proof_numbers numbers, int64_t nodes)
{
    struct ttt_tt_entry entry = {
        .key = proof_key(dfpn, dfpn->space->pos.key),
        .low = (int16_t)numbers.proof,
        .high = (int16_t)numbers.disproof,
        .cell = (int16_t)numbers.cell,
    };
    ttt_tt_store(&dfpn->space->tt, entry, nodes);
}

/*
 * In how many plies fours refute `cell`, or 0. Refutations are stored, or a search in short slices
 * would spend each one on finding them again.
 */
static int refutation_plies(struct ttt_dfpn *dfpn, const struct proof_node *node, int cell)
{
    struct ttt_mnk_workspace *space = dfpn->space;
    const struct ttt_tt_entry *known = proof_entry(dfpn, ttt_mnk_key_after(&space->pos, cell));
    if (known)
        return known->low == 0 && known->effort == 1 ? known->high - PN_INFINITE : 0;
    if (ttt_budget_spend(space->budget))
        return 0;
    proof_play(dfpn, cell);
    int plies = quick_vcf(dfpn, node, node->ply + 1).plies;
    if (plies > 0)
        store_numbers(dfpn, mover_wins(space->vcf_line[0], plies), 1);
    proof_undo(dfpn, cell);
    return plies;
}

/* Completes a partial list with the moves that fours do not refute. */
static void complete_node(struct ttt_dfpn *dfpn, struct proof_node *node)
{
    struct ttt_mnk_position *pos = &dfpn->space->pos;
    struct ttt_move_list *list = &node->list;
    int begin = list->count;
    int kept = begin;
    struct ttt_vcf_win threat = vcf_threat(dfpn, node);
    if (threat.plies > 0 && ttt_add_relevant_defences(list, dfpn->space, threat)) {
        node->longest_loss = threat.plies + 1;
    } else {
        ttt_moves_add_all(list, pos);
        add_pass(dfpn, list);
    }
    for (int i = begin; i < list->count && !dfpn->space->budget->spent; i++) {
        int plies = refutation_plies(dfpn, node, list->moves[i].cell);
        if (plies == 0)
            list->moves[kept++] = list->moves[i];
        else if (plies + 1 > node->longest_loss)
            node->longest_loss = plies + 1;
    }
    list->count = kept;
    node->partial = false;
    prepare_moves(dfpn, node, begin);
}

/* A node's numbers from those of its moves, with its best move and the next best's number. */
static struct proof_numbers combine_numbers(const struct proof_node *node, struct ttt_move **best,
                                            int *runner_up)
{
    struct ttt_move *moves = node->list.moves;
    struct proof_numbers lost = mover_loses(TTT_NO_CELL, 0);
    struct proof_numbers won = mover_wins(TTT_NO_CELL, 2 * TTT_MAX_CELLS);
    int sum = 0;
    *best = NULL;
    *runner_up = PN_MAX;
    for (struct ttt_move *move = moves; move < moves + node->list.count; move++) {
        if (move->disproof == 0) {
            if (move->proof < won.disproof)
                won = (struct proof_numbers){0, move->proof + 1, move->cell};
        } else if (move->proof == 0) {
            if (move->disproof + 1 >= lost.proof)
                lost = (struct proof_numbers){move->disproof + 1, 0, move->cell};
        } else {
            sum += move->proof;
            if (!*best || move->disproof < (*best)->disproof) {
                *runner_up = *best ? (*best)->disproof : PN_MAX;
                *best = move;
            } else if (move->disproof < *runner_up) {
                *runner_up = move->disproof;
            }
        }
    }
    if (won.cell != TTT_NO_CELL)
        return won;
    if (node->unlisted && (!*best || node->unlisted < (*best)->disproof))
        return (struct proof_numbers){node->unlisted, sum < PN_MAX ? sum + 1 : PN_MAX, TTT_NO_CELL};
    if (!*best) {
        int plies = lost.proof - PN_INFINITE;
        return mover_loses(lost.cell, plies > node->longest_loss ? plies : node->longest_loss);
    }
    return (struct proof_numbers){(*best)->disproof, sum < PN_MAX ? sum : PN_MAX, (*best)->cell};
}

/* Works on the position until one of its numbers reaches its limit. */
static struct proof_numbers prove_node(struct ttt_dfpn *dfpn, struct ttt_move *moves, int ply,
                                       int proof_limit, int disproof_limit)
{
    struct ttt_mnk_workspace *space = dfpn->space;
    struct ttt_budget *budget = space->budget;
    int64_t nodes_before = budget->nodes;
    if (dfpn->deepest && *dfpn->deepest < ply)
        *dfpn->deepest = ply;
    struct proof_node node = {.list.moves = moves, .ply = ply, .proof_limit = proof_limit};
    const struct proof_numbers unexplored = {1, 1, TTT_NO_CELL};
    struct proof_numbers numbers;
    if (ttt_budget_spend(budget))
        return unexplored;
    bool open = expand_node(dfpn, &node, &numbers);
    if (budget->spent)
        return unexplored;

    while (open && !budget->spent) {
        struct ttt_move *best;
        int runner_up;
        struct proof_numbers now = combine_numbers(&node, &best, &runner_up);
        if (now.disproof == 0 && node.partial) {
            numbers = unexplored;
            complete_node(dfpn, &node);
            continue;
        }
        numbers = now;
        if (!best || numbers.proof >= proof_limit || numbers.disproof >= disproof_limit)
            break;

        /* Staying a little past the runner-up saves going back and forth between the two. */
        int stay = runner_up + runner_up / 2 + 1;
        int slack = disproof_limit == PN_INFINITE ? disproof_limit
                                                  : disproof_limit - numbers.disproof + best->proof;
        proof_play(dfpn, best->cell);
        struct proof_numbers reply = prove_node(dfpn, moves + node.list.count, ply + 1, slack,
                                                stay < proof_limit ? stay : proof_limit);
        proof_undo(dfpn, best->cell);
        best->proof = (int16_t)reply.proof;
        best->disproof = (int16_t)reply.disproof;
    }

    if (dfpn->guide && open && numbers.proof == 0 && is_attacking(dfpn))
        dfpn->guide->note_win(dfpn->guide, numbers.cell);
    store_numbers(dfpn, numbers, budget->nodes - nodes_before);
    return numbers;
}

static struct ttt_attack attack_of(const struct ttt_dfpn *dfpn, struct proof_numbers numbers)
{
    if (numbers.proof > 0 && numbers.disproof > 0)
        return (struct ttt_attack){TTT_ATTACK_OPEN, 0, numbers.cell};
    bool wins = (numbers.proof == 0) == is_attacking(dfpn);
    return (struct ttt_attack){wins ? TTT_ATTACK_WINS : TTT_ATTACK_FAILS,
                               numbers.proof + numbers.disproof - PN_INFINITE, numbers.cell};
}

struct ttt_attack ttt_dfpn_search(struct ttt_dfpn *dfpn)
{
    if (dfpn->guide)
        dfpn->guide->load(dfpn->guide, dfpn->space, dfpn->attacker, dfpn->following);
    return attack_of(dfpn, prove_node(dfpn, dfpn->space->moves, 0, PN_INFINITE, PN_INFINITE));
}

struct ttt_attack ttt_dfpn_probe(const struct ttt_dfpn *dfpn)
{
    const struct ttt_tt_entry *known = proof_entry(dfpn, dfpn->space->pos.key);
    return attack_of(dfpn, known ? (struct proof_numbers){known->low, known->high, known->cell}
                                 : (struct proof_numbers){1, 1, TTT_NO_CELL});
}
