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
    FIRST_GUIDE_TURN_NODES = 16384, /* quicker proofs need no second search */
    LONGEST_TURN_NODES = 1 << 22,
    LAST_SHALLOW_DRAW_NODES = 2048, /* the last round for a draw, where a depth limit is met */
    WIDE_BOARD = 64,       /* with more empty cells, wins by threats are the ones within reach */
    WIDE_BOARD_RATIO = 32, /* and get so many times the nodes */
    OPEN_VCF_RATIO = 4,    /* likewise a win by fours, which the other searches are slow to find */
    /* What the mate search may spend on a proof, when nobody has asked for the shortest. */
    MOVE_MATE_NODES = 256,
    POSITION_MATE_NODES = 2048,
    SOLVE_MATE_NODES = 16384,
    DEFENCE_MATE_NODES = 200000,
};

/* The searches that take turns. */
enum prover_turn {
    TURN_MATE,
    TURN_VCF,
    TURN_MY_VCT,
    TURN_THEIR_VCT,
    TURN_GUIDE,  /* the guide's own search, and then the proof of what it finds */
    TURN_MY_WIN, /* by any moves */
    TURN_THEIR_WIN,
    TURN_SECOND_SOLUTION, /* whether a puzzle has a second solution */
    PROVER_TURNS
};

/* The work on one position: the query's, or the one after its first move. */
struct prover_job {
    struct ttt_prover_query *query;
    struct ttt_mnk_workspace *space;
    struct ttt_guide *guide; /* or NULL */
    bool open[PROVER_TURNS]; /* whether each search still has a question to answer */
    int turn;
    int64_t round_nodes;            /* that a turn gets in this round */
    int64_t turn_nodes, mate_nodes; /* left for this turn, and for all those of the mate search */
    bool after_pass;                /* the side to move can draw by passing too */
    int best_defence;       /* the move that is known to put off the opponent's win longest */
    struct ttt_dfpn winner; /* as it was set when the proof was found */
    bool traced;            /* the variation is complete */
    bool guide_failed[2];   /* to find their win, or mine; every threat is tried then */
    struct ttt_ranked_move proof;
};

_Static_assert(2 * sizeof(struct prover_job) <= TTT_MNK_PROVER_BYTES, "raise TTT_MNK_PROVER_BYTES");

static struct prover_job *job_of(const struct ttt_prover_query *query)
{
    return (struct prover_job *)query->state.block + (query->first != TTT_NO_CELL);
}

static bool has_winner(const struct prover_job *job)
{
    return job->proof.plies > 0;
}

/* The longest win that is still of interest. */
static int prover_horizon(const struct prover_job *job, int most)
{
    int plies = has_winner(job) ? job->proof.plies - 1 : job->query->depth;
    return plies < most ? plies : most;
}

static int64_t mate_node_limit(const struct ttt_prover_query *query, int outcome)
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
static void note_win(struct prover_job *job, struct ttt_dfpn winner, int plies, int cell)
{
    const struct ttt_prover_query *query = job->query;
    struct ttt_ranked_move *proof = &job->proof;
    bool mine = winner.attacker == job->space->pos.side;
    int outcome = mine ? TTT_OUTCOME_WIN : TTT_OUTCOME_LOSS;
    if (!has_winner(job)) {
        bool vcf_open = job->open[TURN_VCF];
        memset(job->open, 0, sizeof job->open);
        job->open[TURN_MATE] = true;
        job->open[TURN_VCF] = query->shortest && mine && vcf_open;
        job->open[mine ? TURN_MY_VCT : TURN_THEIR_VCT] =
            query->shortest && query->kind != TTT_PROOF_VCF;
        job->mate_nodes = mate_node_limit(query, outcome);
    }
    ttt_ranked_prove(proof, outcome, plies);
    proof->variation[0] = (int16_t)cell;
    proof->length = cell != TTT_NO_CELL;
    job->winner = winner;
    job->traced = false;
}

static struct ttt_dfpn dfpn_for(const struct prover_job *job, int attacker, enum ttt_scope scope)
{
    return (struct ttt_dfpn){
        .space = job->space,
        .attacker = attacker,
        .scope = scope,
        .horizon = prover_horizon(job, PROVER_HORIZON),
        .deepest = job->query->deepest,
    };
}

static void note_depth(const struct prover_job *job, int plies)
{
    int *deepest = job->query->deepest;
    if (deepest && *deepest < plies)
        *deepest = plies;
}

/* Each of these takes a turn, and returns whether its question is still open. */

static bool vcf_turn(struct prover_job *job)
{
    struct ttt_mnk_workspace *space = job->space;
    struct ttt_ranked_move *proof = &job->proof;
    for (;;) {
        struct ttt_vcf_win win =
            ttt_mnk_vcf(space, space->moves, prover_horizon(job, TTT_VCF_PLIES), INT32_MAX);
        if (win.plies == 0 || (has_winner(job) && win.plies >= proof->plies))
            return space->budget->spent && (job->query->shortest || !has_winner(job));
        note_win(job, dfpn_for(job, space->pos.side, TTT_SCOPE_VCT), win.plies, TTT_NO_CELL);
        note_depth(job, win.plies);
        memcpy(proof->variation, space->vcf_line, (size_t)win.length * sizeof *proof->variation);
        proof->length = (int16_t)win.length;
        job->traced = true;
    }
}

static bool dfpn_turn(struct prover_job *job, bool mine, enum ttt_scope scope)
{
    int me = job->space->pos.side;
    struct ttt_dfpn dfpn = dfpn_for(job, mine ? me : ttt_opponent(me), scope);
    if (scope == TTT_SCOPE_VCT && dfpn.horizon >= GUIDED_HORIZON && !job->guide_failed[mine])
        dfpn.guide = job->guide;
    struct ttt_attack attack = ttt_dfpn_search(&dfpn);
    if (attack.verdict == TTT_ATTACK_FAILS && dfpn.guide) {
        job->guide_failed[mine] = true;
        return true;
    }
    if (attack.verdict == TTT_ATTACK_WINS) {
        if (has_winner(job) && attack.plies >= job->proof.plies)
            return false;
        note_win(job, dfpn, attack.plies, attack.cell);
        return job->query->shortest && scope == TTT_SCOPE_VCT;
    }
    if (attack.verdict == TTT_ATTACK_FAILS && scope == TTT_SCOPE_ALL) {
        job->open[mine ? TURN_MY_VCT : TURN_THEIR_VCT] = false;
        job->best_defence = mine ? job->best_defence : attack.cell;
    }
    return attack.verdict == TTT_ATTACK_OPEN;
}

/* A player's search and df-pn each find many wins that the other takes far longer over. */
static bool guide_turn(struct prover_job *job)
{
    if (job->round_nodes < FIRST_GUIDE_TURN_NODES)
        return true;
    int winner = job->guide->find_winner(job->guide, job->space);
    if (winner == TTT_NONE)
        return job->space->budget->spent;
    bool mine = winner == job->space->pos.side;
    if (!job->open[mine ? TURN_MY_VCT : TURN_THEIR_VCT] &&
        !job->open[mine ? TURN_MY_WIN : TURN_THEIR_WIN])
        return false;
    struct ttt_dfpn dfpn = dfpn_for(job, winner, TTT_SCOPE_VCT);
    dfpn.guide = job->guide;
    dfpn.following = job->query->kind == TTT_PROOF_ANY ? TTT_FOLLOW_ALL : TTT_FOLLOW_THREATS;
    struct ttt_attack attack = ttt_dfpn_search(&dfpn);
    if (attack.verdict == TTT_ATTACK_WINS)
        note_win(job, dfpn, attack.plies, attack.cell);
    return attack.verdict == TTT_ATTACK_OPEN;
}

/* Whether one side wins in as few plies as are still possible. */
static struct ttt_attack try_mate(struct prover_job *job, struct ttt_mate *mate, bool mine)
{
    const struct ttt_prover_query *query = job->query;
    int me = job->space->pos.side, outcome = mine ? TTT_OUTCOME_WIN : TTT_OUTCOME_LOSS;
    if ((!mine && (job->after_pass || query->task == TTT_TASK_PUZZLE)) ||
        (has_winner(job) && job->proof.outcome != outcome))
        return (struct ttt_attack){TTT_ATTACK_FAILS, 0, TTT_NO_CELL};
    mate->attacker = mine ? me : ttt_opponent(me);
    mate->first = TTT_NO_CELL;
    if (!mine)
        mate->first = job->best_defence;
    struct ttt_attack attack = ttt_mate_search(mate, job->proof.min_plies);
    if (!mine && attack.verdict == TTT_ATTACK_FAILS && attack.cell != TTT_NO_CELL) {
        job->best_defence = attack.cell;
        job->traced = false;
    }
    return attack;
}

static bool mate_turn(struct prover_job *job)
{
    struct ttt_mate mate = {.space = job->space, .except = TTT_NO_CELL};
    struct ttt_ranked_move *proof = &job->proof;
    for (; proof->min_plies <= prover_horizon(job, PROVER_HORIZON); proof->min_plies++) {
        struct ttt_attack attack = try_mate(job, &mate, true);
        if (attack.verdict == TTT_ATTACK_FAILS)
            attack = try_mate(job, &mate, false);
        if (attack.verdict == TTT_ATTACK_OPEN)
            return !mate.out_of_room;
        note_depth(job, proof->min_plies);
        if (attack.verdict == TTT_ATTACK_FAILS)
            continue;
        if (job->query->kind == TTT_PROOF_ANY)
            note_win(job, dfpn_for(job, mate.attacker, TTT_SCOPE_VCT), attack.plies, attack.cell);
        break;
    }
    return false;
}

static bool second_solution_turn(struct prover_job *job)
{
    struct ttt_mnk_workspace *space = job->space;
    struct ttt_mate mate = {space, space->pos.side, TTT_NO_CELL, job->proof.variation[0], false};
    struct ttt_attack second = ttt_mate_search(&mate, job->proof.plies);
    job->query->is_unique = second.verdict == TTT_ATTACK_FAILS;
    return second.verdict == TTT_ATTACK_OPEN && !mate.out_of_room;
}

static bool play_turn(struct prover_job *job)
{
    switch (job->turn) {
    case TURN_MATE:
        return mate_turn(job);
    case TURN_VCF:
        return vcf_turn(job);
    case TURN_MY_VCT:
    case TURN_THEIR_VCT:
        return dfpn_turn(job, job->turn == TURN_MY_VCT, TTT_SCOPE_VCT);
    case TURN_GUIDE:
        return guide_turn(job);
    case TURN_SECOND_SOLUTION:
        return second_solution_turn(job);
    default:
        return dfpn_turn(job, job->turn == TURN_MY_WIN, TTT_SCOPE_ALL);
    }
}

static int64_t nodes_for_turn(const struct prover_job *job)
{
    int turn = job->turn;
    int64_t nodes = job->round_nodes;
    bool exhaustive = turn == TURN_MY_WIN || turn == TURN_THEIR_WIN;
    if (exhaustive && job->space->pos.empty_cells > WIDE_BOARD)
        nodes /= WIDE_BOARD_RATIO;
    if (turn > TURN_VCF && job->open[TURN_VCF] && !has_winner(job))
        nodes /= OPEN_VCF_RATIO;
    return nodes;
}

/* Passes the turn on, unless the budget ran out in the middle of it. Some question must be open. */
static void find_turn(struct prover_job *job)
{
    const bool *open = job->open;
    /* A loss is no easier to prove than that there is no win, so that comes first. */
    while (job->turn_nodes <= 0 || !open[job->turn] ||
           (job->turn == TURN_THEIR_WIN && open[TURN_MY_WIN])) {
        job->turn = (job->turn + 1) % PROVER_TURNS;
        if (job->turn == 0 && job->round_nodes < LONGEST_TURN_NODES)
            job->round_nodes *= 2;
        job->turn_nodes = nodes_for_turn(job);
    }
    if (job->turn == TURN_MATE && job->turn_nodes > job->mate_nodes)
        job->turn_nodes = job->mate_nodes;
}

/* Closes the questions that the last turn has made pointless. True once none is left. */
static bool close_pointless_turns(struct prover_job *job)
{
    const struct ttt_prover_query *query = job->query;
    struct ttt_ranked_move *proof = &job->proof;
    bool *open = job->open, met_horizon = job->space->met_horizon;
    bool exhausted = !open[TURN_MY_WIN] && !open[TURN_THEIR_WIN] && !has_winner(job) &&
                     query->kind == TTT_PROOF_ANY;
    bool beyond_horizon = proof->min_plies > prover_horizon(job, INT16_MAX);
    if (!open[TURN_MY_VCT] && !open[TURN_THEIR_VCT] && !open[TURN_MY_WIN] && !open[TURN_THEIR_WIN])
        open[TURN_GUIDE] = false;
    if (exhausted && !met_horizon && query->task != TTT_TASK_PUZZLE) {
        ttt_ranked_prove(proof, TTT_OUTCOME_DRAW, 0);
        proof->variation[0] = (int16_t)job->best_defence;
        proof->length = job->best_defence != TTT_NO_CELL;
        return true;
    }
    if (beyond_horizon && !has_winner(job)) {
        /* There is no win in sight, but a draw may be proven without meeting the horizon. */
        open[TURN_VCF] = open[TURN_MY_VCT] = open[TURN_THEIR_VCT] = open[TURN_GUIDE] = false;
        bool is_out_of_sight = query->task == TTT_TASK_SOLVE &&
                               query->depth < job->space->pos.empty_cells &&
                               job->round_nodes > LAST_SHALLOW_DRAW_NODES;
        if (met_horizon || is_out_of_sight || query->task == TTT_TASK_PUZZLE)
            return true;
    } else if (beyond_horizon && job->turn != TURN_SECOND_SOLUTION) {
        memset(open, 0, sizeof job->open);
        open[TURN_SECOND_SOLUTION] = query->task == TTT_TASK_PUZZLE;
    }
    return !memchr(open, true, sizeof job->open);
}

static bool take_turn(struct prover_job *job)
{
    struct ttt_budget *budget = job->query->budget;
    if (close_pointless_turns(job))
        return true;
    if (budget->spent)
        return false;
    find_turn(job);
    int64_t nodes_before = budget->nodes;
    struct ttt_limits whole = ttt_budget_narrow(budget, 100, job->turn_nodes);
    bool open = play_turn(job);
    ttt_budget_widen(budget, whole);

    int64_t nodes = budget->nodes - nodes_before;
    job->turn_nodes = budget->spent ? job->turn_nodes - nodes : 0;
    if (job->turn == TURN_MATE) {
        job->mate_nodes -= nodes;
        open = open && job->mate_nodes > 0;
    }
    job->open[job->turn] = open;
    return close_pointless_turns(job);
}

static void play_first(const struct prover_job *job)
{
    if (job->query->first != TTT_NO_CELL)
        ttt_mnk_play(&job->space->pos, job->query->first);
}

static void undo_first(const struct prover_job *job)
{
    if (job->query->first != TTT_NO_CELL)
        ttt_mnk_undo(&job->space->pos, job->query->first);
}

void ttt_mnk_prover_begin(struct ttt_prover_query *query, struct ttt_guide *guide)
{
    struct ttt_mnk_workspace *space = query->state.workspace;
    const struct ttt_mnk_position *pos = &space->pos;
    int last = query->first == TTT_NO_CELL ? ttt_game_last_move(query->game) : query->first;
    bool any = query->kind == TTT_PROOF_ANY, puzzle = query->task == TTT_TASK_PUZZLE;
    bool can_lose = any && last != TTT_PASS && !puzzle;
    struct prover_job *job = job_of(query);
    *job = (struct prover_job){
        .query = query,
        .space = space,
        .guide = guide,
        .open = {[TURN_MATE] = any && (query->shortest || query->depth != TTT_UNLIMITED),
                 [TURN_VCF] = true,
                 [TURN_MY_VCT] = query->kind != TTT_PROOF_VCF,
                 [TURN_THEIR_VCT] = can_lose,
                 [TURN_GUIDE] = guide && query->depth >= GUIDED_HORIZON,
                 [TURN_MY_WIN] = any && !puzzle,
                 [TURN_THEIR_WIN] = can_lose},
        .round_nodes = FIRST_TURN_NODES,
        .turn_nodes = FIRST_TURN_NODES,
        .mate_nodes = TTT_BUDGET_ENDLESS,
        .after_pass = last == TTT_PASS,
        /* Of defences that last as long, the player's sets the most traps. */
        .best_defence = last == TTT_PASS ? TTT_PASS : query->expected,
        .proof.min_plies = 1,
    };
    play_first(job);
    int winning = ttt_mnk_winning_cell(pos);
    if (winning != TTT_NO_CELL) {
        job->proof.min_plies = (int16_t)ttt_mnk_winning_plies(pos);
        note_win(job, dfpn_for(job, pos->side, TTT_SCOPE_VCT), job->proof.min_plies, winning);
    }
    undo_first(job);
}

bool ttt_mnk_prover_step(struct ttt_prover_query *query)
{
    struct prover_job *job = job_of(query);
    play_first(job);
    bool done = take_turn(job);
    undo_first(job);
    return done;
}

void ttt_mnk_prover_end(struct ttt_prover_query *query)
{
    struct prover_job *job = job_of(query);
    struct ttt_ranked_move *proof = &job->proof;
    if (has_winner(job) && !job->traced) {
        if (proof->outcome == TTT_OUTCOME_LOSS && job->best_defence != TTT_NO_CELL) {
            proof->variation[0] = (int16_t)job->best_defence;
            proof->length = 1;
        }
        play_first(job);
        ttt_trace_line(job->winner, proof);
        undo_first(job);
        job->traced = true;
    }
    if (proof->outcome == TTT_OUTCOME_UNKNOWN && job->best_defence != TTT_NO_CELL) {
        proof->variation[0] = (int16_t)job->best_defence;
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
    .checks_puzzles = true,
};
