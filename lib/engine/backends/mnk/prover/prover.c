/*
 * A position is won, lost, or drawn when neither side can force a win. Nobody knows beforehand
 * which proof is within reach, so the searches take turns, each round twice as long as the last.
 * Once one has found a win, those that could shorten it go on.
 */
#include "prover.h"

#include "../vcf.h"
#include "line.h"
#include "mate.h"

enum {
    PROVER_HORIZON = 128,
    GUIDED_HORIZON = 12, /* within a nearer one, a guide is not worth setting up */
    FIRST_TURN_NODES = 1024,
    LONGEST_TURN_NODES = 1 << 22,
    WIDE_BOARD = 64,       /* with more empty cells, wins by threats are the ones within reach */
    WIDE_BOARD_RATIO = 32, /* and get so many times the nodes */
    OPEN_VCF_RATIO = 4,    /* likewise a win by fours, which the other searches are slow to find */
    /* What the mate search may spend on a proof, when nobody has asked for the shortest. */
    MOVE_MATE_NODES = 256,
    POSITION_MATE_NODES = 2048,
    SOLVE_MATE_NODES = 16384,
    DEFENCE_MATE_NODES = 200000,
};

enum prover_turn {
    TURN_MATE,
    TURN_VCF,
    TURN_MY_VCT,
    TURN_THEIR_VCT,
    TURN_MY_WIN, /* by any moves */
    TURN_THEIR_WIN,
    TURN_RIVAL, /* whether a puzzle has a second solution */
    PROVER_TURNS
};

/* The work on one position: the query's, or the one after its first move. */
struct inquiry {
    struct ttt_prover_query *query;
    struct ttt_mnk_workspace *space;
    struct ttt_guide *guide; /* or NULL */
    bool open[PROVER_TURNS];
    int turn;
    int64_t round_nodes, turn_nodes, mate_nodes; /* a turn's in this round; left of each */
    bool after_pass;                             /* so the side to move can draw with another */
    int holding_cell;       /* the move that is known to put off the opponent's win longest */
    struct ttt_dfpn winner; /* as it was set when the proof was found */
    bool traced;
    bool guide_failed[2]; /* to find their win, or mine; every threat is tried then */
    struct ttt_ranked_move proof;
};

_Static_assert(2 * sizeof(struct inquiry) <= TTT_MNK_PROVER_BYTES, "raise TTT_MNK_PROVER_BYTES");

static struct inquiry *inquiry_of(const struct ttt_prover_query *query)
{
    return (struct inquiry *)query->state.block + (query->first != TTT_NO_CELL);
}

static bool is_decisive(const struct inquiry *inquiry)
{
    return inquiry->proof.plies > 0;
}

/* The longest win that is still of interest. */
static int prover_horizon(const struct inquiry *inquiry, int most)
{
    int plies = is_decisive(inquiry) ? inquiry->proof.plies - 1 : inquiry->query->depth;
    return plies < most ? plies : most;
}

static int64_t mate_allowance(const struct ttt_prover_query *query, int outcome)
{
    if (query->shortest && query->kind == TTT_PROOF_ANY)
        return TTT_BUDGET_ENDLESS;
    if (query->first != TTT_NO_CELL || query->kind != TTT_PROOF_ANY)
        return MOVE_MATE_NODES;
    if (query->task == TTT_TASK_SOLVE)
        return SOLVE_MATE_NODES;
    bool defending = query->task == TTT_TASK_CHOOSE && outcome == TTT_OUTCOME_LOSS;
    return defending ? DEFENCE_MATE_NODES : POSITION_MATE_NODES;
}

/* Takes note of a win, the first or a shorter one. */
static void note_win(struct inquiry *inquiry, struct ttt_dfpn winner, int plies, int cell)
{
    const struct ttt_prover_query *query = inquiry->query;
    struct ttt_ranked_move *proof = &inquiry->proof;
    bool mine = winner.attacker == inquiry->space->pos.side;
    int outcome = mine ? TTT_OUTCOME_WIN : TTT_OUTCOME_LOSS;
    if (!is_decisive(inquiry)) {
        bool vcf_open = inquiry->open[TURN_VCF];
        memset(inquiry->open, 0, sizeof inquiry->open);
        inquiry->open[TURN_MATE] = true;
        inquiry->open[TURN_VCF] = query->shortest && mine && vcf_open;
        inquiry->open[mine ? TURN_MY_VCT : TURN_THEIR_VCT] =
            query->shortest && query->kind != TTT_PROOF_VCF;
        inquiry->mate_nodes = mate_allowance(query, outcome);
    }
    ttt_ranked_prove(proof, outcome, plies);
    proof->variation[0] = (int16_t)cell;
    proof->length = cell != TTT_NO_CELL;
    inquiry->winner = winner;
    inquiry->traced = false;
}

static struct ttt_dfpn dfpn_for(const struct inquiry *inquiry, int attacker, enum ttt_scope scope)
{
    return (struct ttt_dfpn){
        .space = inquiry->space,
        .attacker = attacker,
        .scope = scope,
        .horizon = prover_horizon(inquiry, PROVER_HORIZON),
        .deepest = inquiry->query->deepest,
    };
}

static void note_depth(const struct inquiry *inquiry, int plies)
{
    int *deepest = inquiry->query->deepest;
    if (deepest && *deepest < plies)
        *deepest = plies;
}

/* Each of these takes a turn, and returns whether its question is still open. */

static bool vcf_turn(struct inquiry *inquiry)
{
    struct ttt_mnk_workspace *space = inquiry->space;
    struct ttt_ranked_move *proof = &inquiry->proof;
    for (;;) {
        struct ttt_vcf_win win =
            ttt_mnk_vcf(space, space->moves, prover_horizon(inquiry, TTT_VCF_PLIES), INT32_MAX);
        if (win.plies == 0 || (is_decisive(inquiry) && win.plies >= proof->plies))
            return space->budget->spent && (inquiry->query->shortest || !is_decisive(inquiry));
        note_win(inquiry, dfpn_for(inquiry, space->pos.side, TTT_SCOPE_VCT), win.plies,
                 TTT_NO_CELL);
        note_depth(inquiry, win.plies);
        memcpy(proof->variation, space->vcf_line, (size_t)win.length * sizeof *proof->variation);
        proof->length = (int16_t)win.length;
        inquiry->traced = true;
    }
}

static bool dfpn_turn(struct inquiry *inquiry, bool mine, enum ttt_scope scope)
{
    int me = inquiry->space->pos.side;
    struct ttt_dfpn dfpn = dfpn_for(inquiry, mine ? me : ttt_opponent(me), scope);
    if (scope == TTT_SCOPE_VCT && dfpn.horizon >= GUIDED_HORIZON && !inquiry->guide_failed[mine])
        dfpn.guide = inquiry->guide;
    struct ttt_attack attack = ttt_dfpn_search(&dfpn);
    if (attack.verdict == TTT_ATTACK_FAILS && dfpn.guide) {
        inquiry->guide_failed[mine] = true;
        return true;
    }
    if (attack.verdict == TTT_ATTACK_WINS) {
        if (is_decisive(inquiry) && attack.plies >= inquiry->proof.plies)
            return false;
        note_win(inquiry, dfpn, attack.plies, attack.cell);
        return inquiry->query->shortest && scope == TTT_SCOPE_VCT;
    }
    if (attack.verdict == TTT_ATTACK_FAILS && scope == TTT_SCOPE_ALL) {
        inquiry->open[mine ? TURN_MY_VCT : TURN_THEIR_VCT] = false;
        inquiry->holding_cell = mine ? inquiry->holding_cell : attack.cell;
    }
    return attack.verdict == TTT_ATTACK_OPEN;
}

/* Whether one side wins in as few plies as are still possible. */
static struct ttt_attack try_mate(struct inquiry *inquiry, struct ttt_mate *mate, bool mine)
{
    const struct ttt_prover_query *query = inquiry->query;
    int me = inquiry->space->pos.side, outcome = mine ? TTT_OUTCOME_WIN : TTT_OUTCOME_LOSS;
    if ((!mine && (inquiry->after_pass || query->task == TTT_TASK_PUZZLE)) ||
        (is_decisive(inquiry) && inquiry->proof.outcome != outcome))
        return (struct ttt_attack){TTT_ATTACK_FAILS, 0, TTT_NO_CELL};
    mate->attacker = mine ? me : ttt_opponent(me);
    mate->first = TTT_NO_CELL;
    if (!mine)
        mate->first = inquiry->holding_cell;
    struct ttt_attack attack = ttt_mate_search(mate, inquiry->proof.min_plies);
    if (!mine && attack.verdict == TTT_ATTACK_FAILS && attack.cell != TTT_NO_CELL) {
        inquiry->holding_cell = attack.cell;
        inquiry->traced = false;
    }
    return attack;
}

static bool mate_turn(struct inquiry *inquiry)
{
    struct ttt_mate mate = {.space = inquiry->space, .except = TTT_NO_CELL};
    struct ttt_ranked_move *proof = &inquiry->proof;
    for (; proof->min_plies <= prover_horizon(inquiry, PROVER_HORIZON); proof->min_plies++) {
        struct ttt_attack attack = try_mate(inquiry, &mate, true);
        if (attack.verdict == TTT_ATTACK_FAILS)
            attack = try_mate(inquiry, &mate, false);
        if (attack.verdict == TTT_ATTACK_OPEN)
            return !mate.out_of_room;
        note_depth(inquiry, proof->min_plies);
        if (attack.verdict == TTT_ATTACK_FAILS)
            continue;
        if (inquiry->query->kind == TTT_PROOF_ANY)
            note_win(inquiry, dfpn_for(inquiry, mate.attacker, TTT_SCOPE_VCT), attack.plies,
                     attack.cell);
        break;
    }
    return false;
}

static bool rival_turn(struct inquiry *inquiry)
{
    struct ttt_mnk_workspace *space = inquiry->space;
    struct ttt_mate mate = {space, space->pos.side, TTT_NO_CELL, inquiry->proof.variation[0],
                            false};
    struct ttt_attack rival = ttt_mate_search(&mate, inquiry->proof.plies);
    inquiry->query->is_unique = rival.verdict == TTT_ATTACK_FAILS;
    return rival.verdict == TTT_ATTACK_OPEN && !mate.out_of_room;
}

static bool play_turn(struct inquiry *inquiry)
{
    switch (inquiry->turn) {
    case TURN_MATE:
        return mate_turn(inquiry);
    case TURN_VCF:
        return vcf_turn(inquiry);
    case TURN_MY_VCT:
    case TURN_THEIR_VCT:
        return dfpn_turn(inquiry, inquiry->turn == TURN_MY_VCT, TTT_SCOPE_VCT);
    case TURN_RIVAL:
        return rival_turn(inquiry);
    default:
        return dfpn_turn(inquiry, inquiry->turn == TURN_MY_WIN, TTT_SCOPE_ALL);
    }
}

static int64_t nodes_for_turn(const struct inquiry *inquiry)
{
    int turn = inquiry->turn;
    int64_t nodes = inquiry->round_nodes;
    bool exhaustive = turn == TURN_MY_WIN || turn == TURN_THEIR_WIN;
    if (exhaustive && inquiry->space->pos.empty_cells > WIDE_BOARD)
        nodes /= WIDE_BOARD_RATIO;
    if (turn > TURN_VCF && inquiry->open[TURN_VCF] && !is_decisive(inquiry))
        nodes /= OPEN_VCF_RATIO;
    return nodes;
}

/* Passes the turn on, unless the budget ran out in the middle of it. Some question must be open. */
static void find_turn(struct inquiry *inquiry)
{
    const bool *open = inquiry->open;
    /* A loss is no easier to prove than that there is no win, so that comes first. */
    while (inquiry->turn_nodes <= 0 || !open[inquiry->turn] ||
           (inquiry->turn == TURN_THEIR_WIN && open[TURN_MY_WIN])) {
        inquiry->turn = (inquiry->turn + 1) % PROVER_TURNS;
        if (inquiry->turn == 0 && inquiry->round_nodes < LONGEST_TURN_NODES)
            inquiry->round_nodes *= 2;
        inquiry->turn_nodes = nodes_for_turn(inquiry);
    }
    if (inquiry->turn == TURN_MATE && inquiry->turn_nodes > inquiry->mate_nodes)
        inquiry->turn_nodes = inquiry->mate_nodes;
}

/* Closes the questions that the last turn has made pointless. True once none is left. */
static bool draw_conclusions(struct inquiry *inquiry)
{
    const struct ttt_prover_query *query = inquiry->query;
    struct ttt_ranked_move *proof = &inquiry->proof;
    bool *open = inquiry->open, met_horizon = inquiry->space->met_horizon;
    bool exhausted = !open[TURN_MY_WIN] && !open[TURN_THEIR_WIN] && !is_decisive(inquiry) &&
                     query->kind == TTT_PROOF_ANY;
    bool beyond_horizon = proof->min_plies > prover_horizon(inquiry, INT16_MAX);
    if (exhausted && !met_horizon && query->task != TTT_TASK_PUZZLE) {
        ttt_ranked_prove(proof, TTT_OUTCOME_DRAW, 0);
        proof->variation[0] = (int16_t)inquiry->holding_cell;
        proof->length = inquiry->holding_cell != TTT_NO_CELL;
        return true;
    }
    if (beyond_horizon && !is_decisive(inquiry)) {
        /* There is no win in sight, but a draw may be proven without meeting the horizon. */
        open[TURN_VCF] = open[TURN_MY_VCT] = open[TURN_THEIR_VCT] = false;
        if (met_horizon || query->task == TTT_TASK_PUZZLE)
            return true;
    } else if (beyond_horizon && inquiry->turn != TURN_RIVAL) {
        memset(open, 0, sizeof inquiry->open);
        open[TURN_RIVAL] = query->task == TTT_TASK_PUZZLE;
    }
    return !memchr(open, true, sizeof inquiry->open);
}

static bool take_turn(struct inquiry *inquiry)
{
    struct ttt_budget *budget = inquiry->query->budget;
    if (draw_conclusions(inquiry))
        return true;
    if (budget->spent)
        return false;
    find_turn(inquiry);
    int64_t nodes_before = budget->nodes;
    struct ttt_limits whole = ttt_budget_narrow(budget, 100, inquiry->turn_nodes);
    bool open = play_turn(inquiry);
    ttt_budget_widen(budget, whole);

    int64_t nodes = budget->nodes - nodes_before;
    inquiry->turn_nodes = budget->spent ? inquiry->turn_nodes - nodes : 0;
    if (inquiry->turn == TURN_MATE) {
        inquiry->mate_nodes -= nodes;
        open = open && inquiry->mate_nodes > 0;
    }
    inquiry->open[inquiry->turn] = open;
    return draw_conclusions(inquiry);
}

static void play_first(const struct inquiry *inquiry)
{
    if (inquiry->query->first != TTT_NO_CELL)
        ttt_mnk_play(&inquiry->space->pos, inquiry->query->first);
}

static void undo_first(const struct inquiry *inquiry)
{
    if (inquiry->query->first != TTT_NO_CELL)
        ttt_mnk_undo(&inquiry->space->pos, inquiry->query->first);
}

void ttt_mnk_prover_begin(struct ttt_prover_query *query, struct ttt_guide *guide)
{
    struct ttt_mnk_workspace *space = query->state.workspace;
    const struct ttt_mnk_position *pos = &space->pos;
    int last = query->first == TTT_NO_CELL ? ttt_game_last_move(query->game) : query->first;
    bool any = query->kind == TTT_PROOF_ANY, puzzle = query->task == TTT_TASK_PUZZLE;
    bool can_lose = any && last != TTT_PASS && !puzzle;
    struct inquiry *inquiry = inquiry_of(query);
    *inquiry = (struct inquiry){
        .query = query,
        .space = space,
        .guide = guide,
        .open = {[TURN_MATE] = any && (query->shortest || query->depth != TTT_UNLIMITED),
                 [TURN_VCF] = true,
                 [TURN_MY_VCT] = query->kind != TTT_PROOF_VCF,
                 [TURN_THEIR_VCT] = can_lose,
                 [TURN_MY_WIN] = any && !puzzle,
                 [TURN_THEIR_WIN] = can_lose},
        .round_nodes = FIRST_TURN_NODES,
        .turn_nodes = FIRST_TURN_NODES,
        .mate_nodes = TTT_BUDGET_ENDLESS,
        .after_pass = last == TTT_PASS,
        /* Of defences that last as long, the player's sets the most traps. */
        .holding_cell = last == TTT_PASS ? TTT_PASS : query->expected,
        .proof.min_plies = 1,
    };
    play_first(inquiry);
    int winning = ttt_mnk_winning_cell(pos);
    if (winning != TTT_NO_CELL) {
        inquiry->proof.min_plies = (int16_t)ttt_mnk_winning_plies(pos);
        note_win(inquiry, dfpn_for(inquiry, pos->side, TTT_SCOPE_VCT), inquiry->proof.min_plies,
                 winning);
    }
    undo_first(inquiry);
}

bool ttt_mnk_prover_step(struct ttt_prover_query *query)
{
    struct inquiry *inquiry = inquiry_of(query);
    play_first(inquiry);
    bool done = take_turn(inquiry);
    undo_first(inquiry);
    return done;
}

void ttt_mnk_prover_end(struct ttt_prover_query *query)
{
    struct inquiry *inquiry = inquiry_of(query);
    struct ttt_ranked_move *proof = &inquiry->proof;
    if (is_decisive(inquiry) && !inquiry->traced) {
        if (proof->outcome == TTT_OUTCOME_LOSS && inquiry->holding_cell != TTT_NO_CELL) {
            proof->variation[0] = (int16_t)inquiry->holding_cell;
            proof->length = 1;
        }
        play_first(inquiry);
        ttt_trace_line(inquiry->winner, proof);
        undo_first(inquiry);
        inquiry->traced = true;
    }
    if (proof->outcome == TTT_OUTCOME_UNKNOWN && inquiry->holding_cell != TTT_NO_CELL) {
        proof->variation[0] = (int16_t)inquiry->holding_cell;
        proof->length = 1;
    }
    *query->proof = query->first == TTT_NO_CELL ? *proof : ttt_ranked_after(query->first, proof);
}

static void begin_without_guide(struct ttt_prover_query *query)
{
    ttt_mnk_prover_begin(query, NULL);
}

const struct ttt_prover_backend ttt_mnk_prover = {
    .supports = ttt_mnk_supports,
    .memory = {.bytes = TTT_MNK_PROVER_BYTES, .workspace = &ttt_mnk_workspace_kind},
    .begin = begin_without_guide,
    .step = ttt_mnk_prover_step,
    .end = ttt_mnk_prover_end,
    .proves_threats = true,
};
