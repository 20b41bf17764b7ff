#include "reduce.h"

enum {
    WORD_CELLS = 64, /* on a board of up to so many, a set of cells is one word */
    WORD_WINDOWS = TTT_DIRECTIONS * WORD_CELLS,
    PAIRABLE_POTENTIAL = 2, /* beyond it, a pairing is too rare to look for */
};

/* Allow-lists: the rules under which each theorem is known to hold. */
enum {
    LINES_FILL_WINDOWS =
        TTT_RULE_GRAVITY | TTT_RULE_EXACT | TTT_RULE_CARO | TTT_RULE_LAST_REPLY | TTT_RULE_RENJU,
    BOARD_IS_SYMMETRIC =
        TTT_RULE_GRAVITY | TTT_RULE_EXACT | TTT_RULE_CARO | TTT_RULE_LAST_REPLY | TTT_RULE_RENJU,
    X_PLAYS_ANYWHERE = TTT_RULE_EXACT | TTT_RULE_CARO | TTT_RULE_LAST_REPLY,
    O_PLAYS_ANYWHERE = X_PLAYS_ANYWHERE | TTT_RULE_RENJU,
    FOURS_HAVE_ONE_ANSWER = TTT_RULE_EXACT | TTT_RULE_RENJU,
    STONES_NEVER_HARM = TTT_RULE_LAST_REPLY,
};

/* Lists the empty cells of each window open to `side`, the fullest windows first. */
static int list_gaps(const struct ttt_mnk_position *pos, int side, uint64_t gaps[WORD_WINDOWS])
{
    uint64_t empty = ~(pos->blocks->plane[0] | pos->blocks->plane[1]);
    int count = 0;
    for (int lacking = 1; lacking <= pos->base.k; lacking++) {
        struct ttt_window_walk walk = ttt_mnk_walk(pos, side, lacking);
        for (const struct ttt_window *window; (window = ttt_next_window(&walk));) {
            uint64_t cells = 0;
            for (int i = 0; i < pos->base.k; i++)
                cells |= UINT64_C(1) << (window->first + i * window->step);
            gaps[count++] = cells & empty;
        }
    }
    return count;
}

/* The two cells of `choice` that together lie in most windows and, apart, in fewest. */
static uint64_t best_pair(const uint64_t *gaps, int count, uint64_t choice)
{
    uint64_t best = 0;
    int best_merit = INT32_MIN;
    for (uint64_t firsts = choice; firsts; firsts &= firsts - 1) {
        for (uint64_t seconds = firsts & (firsts - 1); seconds; seconds &= seconds - 1) {
            uint64_t pair = (firsts & (0 - firsts)) | (seconds & (0 - seconds));
            int merit = 0;
            for (int i = 0; i < count; i++)
                merit += (gaps[i] & pair) == pair ? 2 : -((gaps[i] & pair) != 0);
            if (merit > best_merit) {
                best_merit = merit;
                best = pair;
            }
        }
    }
    return best;
}

/*
 * Hales and Jewett: if each window holds one of some disjoint pairs of cells, the defender answers
 * either cell of a pair with the other. Pairs are picked greedily, the tightest window first.
 */
static bool can_pair_off(const struct ttt_mnk_position *pos, int attacker)
{
    uint64_t gaps[WORD_WINDOWS];
    int count = list_gaps(pos, attacker, gaps);
    uint64_t tightest = gaps[0];
    while (count > 0) {
        uint64_t pair = best_pair(gaps, count, tightest);
        int fewest = WORD_CELLS, left = 0;
        for (int i = 0; i < count; i++) {
            if (pair != 0 && (gaps[i] & pair) == pair)
                continue;
            uint64_t rest = gaps[left++] = gaps[i] & ~pair;
            if (ttt_bit_count(rest) < fewest) {
                fewest = ttt_bit_count(rest);
                tightest = rest;
            }
        }
        if (fewest < 2)
            return false;
        count = left;
    }
    return true;
}

/* Of the windows that lack up to so many `stones`, each counts half for each that it lacks. */
static int64_t potential_of(const struct ttt_mnk_position *pos, int attacker, int stones)
{
    int64_t potential = 0; /* 1 is 2^k */
    for (int lacking = 1; lacking <= pos->base.k && lacking <= stones; lacking++)
        potential += (int64_t)ttt_mnk_count(pos, attacker, lacking) << (pos->base.k - lacking);
    return potential;
}

static bool defender_plays_anywhere(const struct ttt_mnk_position *pos, int attacker)
{
    return ttt_rules_within(&pos->base, attacker == TTT_X ? O_PLAYS_ANYWHERE : X_PLAYS_ANYWHERE);
}

/*
 * The least potential that can win with the defender to move. Erdos and Selfridge: one who may play
 * anywhere can keep a potential that is under 1 from rising.
 */
static int64_t potential_needed(const struct ttt_mnk_position *pos, int attacker)
{
    if (defender_plays_anywhere(pos, attacker))
        return INT64_C(1) << pos->base.k;
    return ttt_rules_within(&pos->base, LINES_FILL_WINDOWS);
}

bool ttt_attack_is_too_slow(const struct ttt_mnk_position *pos, int attacker, int stones)
{
    return stones <= 0 || potential_of(pos, attacker, stones) << (pos->side == attacker) <
                              potential_needed(pos, attacker);
}

void ttt_add_timely_attacks(struct ttt_move_list *list, const struct ttt_mnk_position *pos,
                            int stones)
{
    int k = pos->base.k;
    int64_t lack = potential_needed(pos, pos->side) - potential_of(pos, pos->side, stones - 1);
    if (lack <= 0) {
        ttt_moves_add_all(list, pos);
        return;
    }
    /* A stone doubles the windows that counted, and brings in those that lacked one more. */
    int64_t gain_of_kind[TTT_WINDOW_KINDS] = {0};
    for (int lacking = 1; lacking <= k && lacking <= stones; lacking++) {
        gain_of_kind[ttt_mnk_kind(pos, pos->side, lacking)] =
            INT64_C(1) << (k - lacking + (lacking == stones));
        ttt_moves_add_windows(list, pos, pos->side, lacking);
    }
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        int64_t gain = 0;
        for (int way = 0; way < TTT_DIRECTIONS; way++) {
            struct ttt_span span = pos->spans[list->moves[i].cell][way];
            for (int index = span.begin; index < span.end; index++)
                gain += gain_of_kind[pos->kind_of_tally[pos->windows[index].tally]];
        }
        if (gain >= lack)
            list->moves[kept++] = list->moves[i];
    }
    list->count = kept;
}

bool ttt_attack_is_hopeless(const struct ttt_mnk_position *pos, int attacker)
{
    int k = pos->base.k;
    return ttt_attack_is_too_slow(pos, attacker, k) ||
           (pos->cells <= WORD_CELLS && pos->side == attacker &&
            defender_plays_anywhere(pos, attacker) &&
            potential_of(pos, attacker, k) < PAIRABLE_POTENTIAL * (INT64_C(1) << k) &&
            can_pair_off(pos, attacker));
}

/*
 * Thomsen's relevance zone. One more stone of the defender's spoils a VCF only by taking one of its
 * cells, or by making a four with the stones that it has at some time. Renju adds two ways, which
 * are ruled out here: a foul that the VCF counts on may become legal, and a false three true.
 */
bool ttt_add_relevant_defences(struct ttt_move_list *list, struct ttt_mnk_workspace *space,
                               struct ttt_vcf_win threat)
{
    struct ttt_mnk_position *pos = &space->pos;
    const int16_t *line = space->vcf_line;
    int defender = pos->side, played = 0;
    if (!ttt_rules_within(&pos->base, FOURS_HAVE_ONE_ANSWER) || threat.length != threat.plies)
        return false;
    struct ttt_move_list zone = *list;
    for (int i = 0; i < threat.length; i++)
        ttt_moves_add(&zone, pos, line[i]);
    ttt_moves_add_windows(&zone, pos, defender, 1);

    ttt_mnk_play(pos, TTT_PASS);
    for (; played < threat.length; played++) {
        if (ttt_mnk_can_foul(pos, pos->side) && pos->side != defender &&
            !ttt_renju_is_plainly_legal(&pos->base.board, line[played]))
            break;
        if (pos->side == defender)
            ttt_moves_add_windows(&zone, pos, defender, 2);
        ttt_mnk_play(pos, line[played]);
    }
    bool sure = played == threat.length;
    while (played > 0)
        ttt_mnk_undo(pos, line[--played]);
    ttt_mnk_undo(pos, TTT_PASS);
    if (sure)
        *list = zone;
    return sure;
}

/* Keeps the lowest cell of those that a symmetry of the position exchanges. */
static int drop_mirrored(const struct ttt_mnk_position *pos, struct ttt_move *moves, int count)
{
    const struct ttt_board *board = &pos->base.board;
    for (int symmetry = 1; symmetry < ttt_position_symmetries(&pos->base); symmetry++) {
        if (!ttt_board_maps_to(board, symmetry, board))
            continue;
        int kept = 0;
        for (int i = 0; i < count; i++)
            if (moves[i].cell <= ttt_board_image(board, symmetry, moves[i].cell))
                moves[kept++] = moves[i];
        count = kept;
    }
    return count;
}

/*
 * Where a stone never harms its owner, a cell is no better than one that lies in all its open
 * windows, for either side. Of cells that lie in the same windows, the lowest stays.
 */
static int drop_dominated(const struct ttt_mnk_position *pos, struct ttt_move *moves, int count)
{
    uint64_t companions[WORD_CELLS];
    uint64_t empty = 0;
    for (int i = 0; i < count; i++)
        empty |= UINT64_C(1) << moves[i].cell;
    for (int i = 0; i < count; i++)
        companions[moves[i].cell] = empty;
    for (int side = TTT_X; side <= TTT_O; side++) {
        uint64_t gaps[WORD_WINDOWS];
        int windows = list_gaps(pos, side, gaps);
        for (int i = 0; i < windows; i++)
            for (uint64_t cells = gaps[i]; cells; cells &= cells - 1)
                companions[ttt_lowest_bit(cells)] &= gaps[i];
    }

    int kept = 0;
    for (int i = 0; i < count; i++) {
        int cell = moves[i].cell;
        bool dominated = false;
        for (uint64_t others = companions[cell]; others && !dominated; others &= others - 1) {
            int other = ttt_lowest_bit(others);
            dominated = other < cell || !(companions[other] >> cell & 1);
        }
        if (!dominated)
            moves[kept++] = moves[i];
    }
    return kept;
}

int ttt_drop_needless_moves(const struct ttt_mnk_position *pos, struct ttt_move *moves, int count)
{
    /* Both keep the lowest of equals, so between them they cannot drop every best move. */
    if (ttt_rules_within(&pos->base, STONES_NEVER_HARM) && pos->cells <= WORD_CELLS)
        count = drop_dominated(pos, moves, count);
    return ttt_rules_within(&pos->base, BOARD_IS_SYMMETRIC) ? drop_mirrored(pos, moves, count)
                                                            : count;
}
