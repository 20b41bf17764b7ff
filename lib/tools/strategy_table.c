/*
 * Solves every 3x3 position and writes one of the strategy tables:
 *
 *     strategy_table full >lib/strategy/table_full.h
 *     strategy_table compact >lib/strategy/table_compact.h
 *     strategy_table quick >lib/strategy/quick.c
 */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "../base/bits.h"
#include "../strategy/compact.h"

enum {
    SETS = TTT_NINE_ALL + 1,
    POSITIONS = 19683, /* 3^9 */
    CERTAIN = 362880,  /* 9!, in which every chance against random play is a whole number */
};

struct solution {
    int outcome; /* for the side to move */
    int plies;   /* until a win or a loss */
    int chance;  /* of beating an opponent who moves at random; kept for draws and wins */
    int moves;   /* the best */
};

static int in_base_three(int cells)
{
    return cells ? cells % 2 + 3 * in_base_three(cells / 2) : 0;
}

static int position_index(int mine, int theirs)
{
    return in_base_three(mine) + 2 * in_base_three(theirs);
}

static struct solution solve(int mine, int theirs);

/* The chance to win once `mine` has moved and kept the draw. */
static int chance_after_random_reply(int mine, int theirs)
{
    int empty = TTT_NINE_ALL & ~(mine | theirs), sum = 0;
    for (int reply = 1; reply < SETS; reply <<= 1)
        if (empty & reply)
            sum += solve(mine, theirs | reply).chance;
    return empty ? sum / ttt_bit_count((uint64_t)empty) : 0;
}

static struct solution solve_move(int mine, int theirs, int move)
{
    struct solution next = solve(theirs, mine | move);
    if (next.outcome == TTT_OUTCOME_LOSS)
        return (struct solution){TTT_OUTCOME_WIN, next.plies + 1, CERTAIN, move};
    if (next.outcome == TTT_OUTCOME_WIN)
        return (struct solution){TTT_OUTCOME_LOSS, next.plies + 1, 0, move};
    int chance = chance_after_random_reply(mine | move, theirs);
    return (struct solution){TTT_OUTCOME_DRAW, 0, chance, move};
}

/* Positive if `a` is the better, 0 if they are as good. */
static int compare(struct solution a, struct solution b, int threats)
{
    if (a.outcome != b.outcome)
        return a.outcome - b.outcome;
    if (a.outcome == TTT_OUTCOME_WIN)
        return b.plies - a.plies;
    if (a.outcome == TTT_OUTCOME_DRAW)
        return a.chance - b.chance;
    if (a.plies != b.plies)
        return a.plies - b.plies;
    return ((a.moves & threats) != 0) - ((b.moves & threats) != 0);
}

static struct solution best_of_moves(int mine, int theirs)
{
    struct solution best = {TTT_OUTCOME_UNKNOWN, 0, 0, 0}; /* which any move beats */
    int threats = ttt_table_completions(theirs, mine);
    for (int move = 1; move < SETS; move <<= 1) {
        if ((mine | theirs) & move)
            continue;
        struct solution candidate = solve_move(mine, theirs, move);
        int order = compare(candidate, best, threats);
        if (order > 0)
            best = candidate;
        else if (order == 0)
            best.moves |= move;
    }
    return best;
}

static struct solution solve(int mine, int theirs)
{
    static struct solution solved[POSITIONS];
    struct solution *known = &solved[position_index(mine, theirs)];
    if (known->outcome == TTT_OUTCOME_UNKNOWN)
        known->outcome = ttt_table_final_outcome(mine, theirs);
    if (known->outcome == TTT_OUTCOME_UNKNOWN)
        *known = best_of_moves(mine, theirs);
    return *known;
}

static unsigned entry_of(int mine, int theirs)
{
    struct solution solution = solve(mine, theirs);
    return (unsigned)(solution.outcome << TTT_ENTRY_OUTCOME_SHIFT | solution.moves);
}

/* In octal, where a digit is an outcome or a row of the board. */
static void print_array(const char *declaration, const unsigned *values, int count, int digits)
{
    int per_line = 96 / (digits + 2);
    printf("%s[%d] = {", declaration, count);
    for (int i = 0; i < count; i++)
        printf("%s0%0*o,", i % per_line ? "" : "\n    ", digits, values[i]);
    printf("\n};\n");
}

static void print_full_table(void)
{
    static unsigned base_three[SETS], entries[POSITIONS];
    for (int mine = 0; mine < SETS; mine++) {
        base_three[mine] = (unsigned)in_base_three(mine);
        for (int theirs = 0; theirs < SETS; theirs++)
            if (!(mine & theirs))
                entries[position_index(mine, theirs)] = entry_of(mine, theirs);
    }
    printf("/* A set's bits read as digits in base three. */\n");
    print_array("const uint16_t ttt_set_in_base_three", base_three, SETS, 5);
    printf("\n/* By position in base three, where a digit is 1 for mine and 2 for theirs. */\n");
    print_array("const uint16_t ttt_full_entries", entries, POSITIONS, 4);
}

static unsigned long long repeated_cells(int set)
{
    int32_t cells[9];
    int count = ttt_nine_list(set, cells);
    if (count == 0 || 12 % count != 0)
        return 0;
    unsigned long long digits = 1;
    for (int place = 11; place >= 0; place--)
        digits = digits << 4 | (unsigned)cells[place % count];
    return digits;
}

static void print_repeated_cells(void)
{
    printf("#include \"quick.h\"\n\n#ifndef TTT_COMPACT_TABLE\n"
           "const uint64_t ttt_repeated_cells[%d] = {",
           SETS);
    for (int set = 0; set < SETS; set++)
        printf("%s0x%013llx,", set % 6 ? "" : "\n    ", repeated_cells(set));
    printf("\n};\n#endif\n");
}

static bool is_plain_to_see(int mine, int theirs)
{
    return ttt_table_final_outcome(mine, theirs) != TTT_OUTCOME_UNKNOWN ||
           ttt_table_completions(mine, theirs);
}

static void print_compact_table(void)
{
    static unsigned rows[POSITIONS];
    int count = 0, steps = 0;
    for (int mine = 0; mine < SETS; mine++) {
        for (int theirs = 0; theirs < SETS; theirs++) {
            uint32_t key = ttt_table_key(mine, theirs);
            if (!(mine & theirs) && !is_plain_to_see(mine, theirs) &&
                key == ttt_table_least_key(mine, theirs, &steps))
                rows[count++] = key << TTT_ENTRY_BITS | entry_of(mine, theirs);
        }
    }
    printf("/* A key above its entry, for each position in play that has no win in one. */\n");
    print_array("static const uint32_t compact_rows", rows, count, 10);
}

int main(int argc, char **argv)
{
    const char *name = argc == 2 ? argv[1] : "";
    void (*print)(void) = strcmp(name, "full") == 0      ? print_full_table
                          : strcmp(name, "compact") == 0 ? print_compact_table
                          : strcmp(name, "quick") == 0   ? print_repeated_cells
                                                         : NULL;
    if (!print) {
        fprintf(stderr, "usage: strategy_table full|compact|quick\n");
        return 2;
    }
    printf("/* Written by `lib/tools/strategy_table %s`; do not edit. */\n"
           "/* clang-format off */\n"
           "#include <stdint.h>\n\n",
           name);
    print();
    return fflush(stdout) != 0 || ferror(stdout);
}
