/*
 * A position is won, lost, or drawn when neither side can force a win. Nobody knows beforehand
 * which proof is within reach, so the searches take turns, each turn twice as long as the last.
 */
#include "../mnk/vcf.h"
#include "dfpn.h"

enum {
    PROVER_BYTES = 512,
    PROVER_HORIZON = 128,
    FIRST_TURN_NODES = 1024,
    LONGEST_TURN_NODES = 1 << 22,
    WIDE_BOARD = 64,      /* with more empty cells, wins by threats are the ones within reach */
    WIDE_BOARD_RATIO = 8, /* and get so many times the nodes */
    RETRACE_NODES = 200,
};

struct position_proof {
    int outcome, plies, cell;
};

/* Which questions about a position are still open, and what is known of it so far. */
struct inquiry {
    struct ttt_dfpn dfpn;
    bool open[TTT_SCOPE_ALL + 1][TTT_O + 1]; /* by scope and attacker */
    int holding_cell;                        /* the move that keeps the other side from a win */
    int64_t turn_nodes;
    struct position_proof proof;
};

_Static_assert(2 * sizeof(struct inquiry) <= PROVER_BYTES, "raise it");

/* The state holds one for the position and one for a move. */
static struct inquiry *inquiry_of(const struct ttt_query *query)
{
    return (struct inquiry *)query->state.block + (query->first != TTT_NO_CELL);
}

static void lengthen(struct ttt_ranked_move *move, int cell)
{
    if (move->length < TTT_VARIATION_MAX && move->length < move->plies)
        move->variation[move->length++] = (int16_t)cell;
}

/* Adds a win by fours to the variation, if there is one that fits in the move's plies. */
static bool retrace_fours(struct ttt_workspace *space, struct ttt_ranked_move *move)
{
    struct ttt_vcf_win win =
        ttt_mnk_vcf(space, space->moves, move->plies - move->length, RETRACE_NODES);
    for (int i = 0; i < win.length; i++)
        lengthen(move, space->vcf_line[i]);
    return win.plies > 0;
}

/* Lengthens a variation that has led to the position, by the proof just found. */
static void retrace(struct ttt_dfpn *dfpn, struct ttt_ranked_move *move)
{
    struct ttt_mnk_position *pos = &dfpn->space->pos;
    int start = move->length;
    int played = start;
    while (played < TTT_VARIATION_MAX && played < move->plies && !ttt_mnk_is_over(pos)) {
        if (pos->side == dfpn->attacker && retrace_fours(dfpn->space, move))
            break;
        int cell = ttt_dfpn_probe(dfpn);
        if (cell == TTT_NO_CELL)
            break;
        lengthen(move, cell);
        ttt_mnk_play(pos, cell);
        played++;
    }
    while (played > start)
        ttt_mnk_undo(pos, move->variation[--played]);
}

/* The shortest win by fours that `nodes` a search can find. */
static struct position_proof prove_by_fours(struct ttt_dfpn *dfpn, int64_t nodes)
{
    struct ttt_workspace *space = dfpn->space;
    struct position_proof proof = {TTT_OUTCOME_UNKNOWN, 0, TTT_NO_CELL};
    for (int plies = space->budget->depth_limit;; plies = proof.plies - 2) {
        struct ttt_vcf_win win = ttt_mnk_vcf(space, space->moves, plies, nodes);
        if (win.plies == 0 || (proof.plies > 0 && win.plies >= proof.plies))
            return proof;
        proof = (struct position_proof){TTT_OUTCOME_WIN, win.plies, space->vcf_line[0]};
        dfpn->attacker = space->pos.side;
        if (dfpn->deepest)
            *dfpn->deepest = win.plies;
    }
}

/* Gives one search a turn, if its question is open. True if that attack wins. */
static bool inquire(struct inquiry *inquiry, enum ttt_scope scope, int attacker)
{
    struct ttt_dfpn *dfpn = &inquiry->dfpn;
    const struct ttt_mnk_position *pos = &dfpn->space->pos;
    if (!inquiry->open[scope][attacker])
        return false;
    int ratio = scope == TTT_SCOPE_ALL && pos->empty_cells > WIDE_BOARD ? WIDE_BOARD_RATIO : 1;
    dfpn->scope = scope;
    dfpn->attacker = attacker;
    struct ttt_limits whole =
        ttt_budget_narrow(dfpn->space->budget, 100, inquiry->turn_nodes / ratio);
    struct ttt_attack attack = ttt_dfpn_search(dfpn);
    ttt_budget_widen(dfpn->space->budget, whole);

    if (attack.verdict == TTT_ATTACK_FAILS)
        inquiry->open[scope][attacker] = inquiry->open[TTT_SCOPE_VCT][attacker] = false;
    if (attack.verdict == TTT_ATTACK_FAILS && attacker != pos->side)
        inquiry->holding_cell = attack.cell;
    if (attack.verdict != TTT_ATTACK_WINS)
        return false;
    int outcome = attacker == pos->side ? TTT_OUTCOME_WIN : TTT_OUTCOME_LOSS;
    inquiry->proof = (struct position_proof){outcome, attack.plies, attack.cell};
    return true;
}

/* Gives every search a turn. True once no question is open. */
static bool take_turns(struct inquiry *inquiry)
{
    const struct ttt_workspace *space = inquiry->dfpn.space;
    const bool *open = inquiry->open[TTT_SCOPE_ALL];
    int me = space->pos.side, other = ttt_opponent(me);
    /* A loss is no easier to prove than that there is no win, so that comes first. */
    inquiry->proof = prove_by_fours(&inquiry->dfpn, inquiry->turn_nodes);
    if (inquiry->proof.outcome == TTT_OUTCOME_WIN || inquire(inquiry, TTT_SCOPE_VCT, me) ||
        inquire(inquiry, TTT_SCOPE_VCT, other) || inquire(inquiry, TTT_SCOPE_ALL, me) ||
        (!open[me] && inquire(inquiry, TTT_SCOPE_ALL, other)))
        return true;
    inquiry->turn_nodes *= inquiry->turn_nodes < LONGEST_TURN_NODES ? 2 : 1;
    if (open[me] || open[other])
        return false;
    if (!space->tt_is_tainted)
        inquiry->proof = (struct position_proof){TTT_OUTCOME_DRAW, 0, inquiry->holding_cell};
    return true;
}

static bool prover_begin(struct ttt_query *query)
{
    struct inquiry *inquiry = inquiry_of(query);
    int depth = query->budget->depth_limit, me = query->game->side;
    bool after_pass = ttt_game_last_move(query->game) == TTT_PASS;
    if (query->first != TTT_NO_CELL) {
        me = ttt_opponent(me);
        after_pass = query->first == TTT_PASS;
    }
    *inquiry = (struct inquiry){
        .dfpn = {.space = query->workspace,
                 .attacker = me,
                 .horizon = depth < PROVER_HORIZON ? depth : PROVER_HORIZON,
                 .deepest = query->task == TTT_TASK_SOLVE ? &query->ranking->depth : NULL},
        .holding_cell = TTT_PASS,
        .turn_nodes = FIRST_TURN_NODES,
    };
    for (int scope = TTT_SCOPE_VCT; scope <= TTT_SCOPE_ALL; scope++) {
        inquiry->open[scope][me] = true;
        inquiry->open[scope][ttt_opponent(me)] = !after_pass; /* another pass would draw */
    }
    return true;
}

/* Works on the position, which is not over. */
static bool settle(struct inquiry *inquiry)
{
    const struct ttt_workspace *space = inquiry->dfpn.space;
    int winning = ttt_mnk_winning_cell(&space->pos);
    if (winning == TTT_NO_CELL)
        return !space->budget->spent && take_turns(inquiry);
    inquiry->proof =
        (struct position_proof){TTT_OUTCOME_WIN, ttt_mnk_winning_plies(&space->pos), winning};
    return true;
}

static bool prove_position(struct inquiry *inquiry, struct ttt_ranked_move *move)
{
    struct ttt_mnk_position *pos = &inquiry->dfpn.space->pos;
    const struct position_proof *proof = &inquiry->proof;
    bool done = settle(inquiry);
    if (proof->outcome == TTT_OUTCOME_UNKNOWN)
        return done;
    ttt_ranked_prove(move, proof->outcome, proof->plies);
    if (proof->cell != TTT_NO_CELL) {
        move->variation[move->length++] = (int16_t)proof->cell;
        ttt_mnk_play(pos, proof->cell);
        retrace(&inquiry->dfpn, move);
        ttt_mnk_undo(pos, proof->cell);
    }
    return true;
}

static bool prover_step(struct ttt_query *query)
{
    struct inquiry *inquiry = inquiry_of(query);
    struct ttt_mnk_position *pos = &query->workspace->pos;
    struct ttt_ranked_move *move = query->proof;
    const struct position_proof *reply = &inquiry->proof;
    int cell = query->first;
    if (cell == TTT_NO_CELL)
        return prove_position(inquiry, move);
    if (ttt_mnk_wins_with(pos, cell)) {
        *move = ttt_ranked_guess(cell);
        ttt_ranked_prove(move, TTT_OUTCOME_WIN, ttt_mnk_winning_plies(pos));
        return true;
    }

    ttt_mnk_play(pos, cell);
    bool over =
        ttt_mnk_is_over(pos) || (cell == TTT_PASS && ttt_game_last_move(query->game) == TTT_PASS);
    if (over)
        inquiry->proof = (struct position_proof){TTT_OUTCOME_DRAW, 0, TTT_NO_CELL};
    bool done = over || settle(inquiry);
    if (reply->outcome != TTT_OUTCOME_UNKNOWN) {
        ttt_ranked_prove(move, ttt_outcome_reversed(reply->outcome), reply->plies + 1);
        move->length = 1;
        if (reply->outcome == TTT_OUTCOME_DRAW && reply->cell != TTT_NO_CELL)
            move->variation[move->length++] = (int16_t)reply->cell;
        retrace(&inquiry->dfpn, move);
    }
    ttt_mnk_undo(pos, cell);
    return done;
}

const struct ttt_backend ttt_prover = {
    .supports = ttt_mnk_supports,
    .bytes = PROVER_BYTES,
    .begin = prover_begin,
    .step = prover_step,
};
