#include "reduce.h"

enum {
    WORD_CELLS = 64, /* on a board of up to so many, a set of cells is one word */
    WORD_WINDOWS = TTT_DIRECTIONS * WORD_CELLS,
    PAIRABLE_POTENTIAL = 2, /* beyond it, a pairing is too rare to look for */
};

/* Lists the empty cells of each window open to `side`, the fullest windows first. */
static int list_gaps(const struct ttt_field *field, int side, uint64_t gaps[WORD_WINDOWS])
{
    uint64_t empty = ~(field->blocks->plane[0] | field->blocks->plane[1]);
    int count = 0;
    for (int lacking = 1; lacking <= field->position.k; lacking++) {
        struct ttt_window_walk walk = ttt_field_walk(field, side, lacking);
        for (const struct ttt_window *window; (window = ttt_next_window(&walk));) {
            uint64_t cells = 0;
            for (int i = 0; i < field->position.k; i++)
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
static bool can_pair_off(const struct ttt_field *field, int attacker)
{
    uint64_t gaps[WORD_WINDOWS];
    int count = list_gaps(field, attacker, gaps);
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

bool ttt_attack_is_hopeless(const struct ttt_field *field, int attacker)
{
    int k = field->position.k;
    int64_t potential = 0; /* a window counts half for each stone that it lacks; 1 is 2^k */
    for (int lacking = 1; lacking <= k; lacking++)
        potential += (int64_t)ttt_field_count(field, attacker, lacking) << (k - lacking);
    if (potential == 0)
        return true;
    /* The rest counts on a defender who may play anywhere. */
    if (ttt_field_can_foul(field, ttt_opponent(attacker)))
        return false;
    /* Erdos and Selfridge: a defender to move can keep a potential that is under 1 from rising. */
    if (potential << (field->side == attacker) < INT64_C(1) << k)
        return true;
    return field->cells <= WORD_CELLS && field->side == attacker &&
           potential < PAIRABLE_POTENTIAL * (INT64_C(1) << k) && can_pair_off(field, attacker);
}

/* Where a symmetry takes `cell`. Its bits are for the two flips and the transposition. */
static int mirrored(const struct ttt_board *board, int cell, int symmetry)
{
    int row = cell / board->width, column = cell % board->width;
    if (symmetry & 1)
        row = board->height - 1 - row;
    if (symmetry & 2)
        column = board->width - 1 - column;
    return symmetry & 4 ? column * board->width + row : row * board->width + column;
}

static bool is_symmetric(const struct ttt_field *field, int symmetry)
{
    for (int cell = 0; cell < field->cells; cell++)
        if (field->marks[cell] != TTT_NONE &&
            field->marks[cell] != field->marks[mirrored(&field->position.board, cell, symmetry)])
            return false;
    return true;
}

/* Keeps the lowest cell of those that a symmetry of the position exchanges. */
static int drop_mirrored(const struct ttt_field *field, struct ttt_move *moves, int count)
{
    const struct ttt_board *board = &field->position.board;
    for (int symmetry = 1; symmetry < (board->width == board->height ? 8 : 4); symmetry++) {
        if (!is_symmetric(field, symmetry))
            continue;
        int kept = 0;
        for (int i = 0; i < count; i++)
            if (moves[i].cell <= mirrored(board, moves[i].cell, symmetry))
                moves[kept++] = moves[i];
        count = kept;
    }
    return count;
}

/*
 * Where a stone never harms its owner, a cell is no better than one that lies in all its open
 * windows, for either side. Of cells that lie in the same windows, the lowest stays.
 */
static int drop_dominated(const struct ttt_field *field, struct ttt_move *moves, int count)
{
    uint64_t companions[WORD_CELLS];
    uint64_t empty = 0;
    for (int i = 0; i < count; i++)
        empty |= UINT64_C(1) << moves[i].cell;
    for (int i = 0; i < count; i++)
        companions[moves[i].cell] = empty;
    for (int side = TTT_X; side <= TTT_O; side++) {
        uint64_t gaps[WORD_WINDOWS];
        int windows = list_gaps(field, side, gaps);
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

int ttt_drop_needless_moves(const struct ttt_field *field, struct ttt_move *moves, int count)
{
    /* Both keep the lowest of equals, so between them they cannot drop every best move. */
    if (ttt_field_is_freestyle(field) && field->cells <= WORD_CELLS)
        count = drop_dominated(field, moves, count);
    return drop_mirrored(field, moves, count);
}
