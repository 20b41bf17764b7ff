#include "patterns.h"

#include "../../../rules/rules.h"

enum {
    HALF_SQUARES = 5,
    HALVES_OPEN = 63 /* those that no stone of the opponent closes come first */
};

/* The squares on one hand of the point, nearest first. */
struct line_half {
    int length;      /* up to the edge, the opponent or the end of sight */
    unsigned stones; /* bit i for an own stone on square i */
    bool closed;     /* by the opponent; recorded under caro only */
};

/* A line whose middle point holds the new stone. */
struct line_view {
    int rules, mark;
    struct line_half half[2];
};

/* Adding a stone raises the number, so tables can be filled from the top down. */
static int half_number(struct line_half half)
{
    return (half.closed ? HALVES_OPEN : 0) + (1 << half.length) - 1 + (int)half.stones;
}

static struct line_half numbered_half(int number)
{
    struct line_half half = {.closed = number >= HALVES_OPEN};
    unsigned code = (unsigned)(half.closed ? number - HALVES_OPEN : number) + 1;
    while (code >> (half.length + 1))
        half.length++;
    half.stones = code - (1U << half.length);
    return half;
}

static struct line_half half_cut_to(struct line_half half, int length, bool closed)
{
    return (struct line_half){length, half.stones & ((1U << length) - 1), closed};
}

static int half_joined_stones(struct line_half half)
{
    int count = 0;
    while (half.stones >> count & 1)
        count++;
    return count;
}

static int view_run(struct line_view view)
{
    return half_joined_stones(view.half[0]) + 1 + half_joined_stones(view.half[1]);
}

static bool view_wins(struct line_view view)
{
    int run = view_run(view);
    bool enclosed = view.half[0].closed && view.half[1].closed &&
                    run == view.half[0].length + 1 + view.half[1].length;
    return ttt_run_wins(view.rules, 5, view.mark, run, enclosed);
}

static int view_index(struct line_view view)
{
    return half_number(view.half[0]) * TTT_HALVES + half_number(view.half[1]);
}

/* Lists the lines that one more stone makes: an own stone, or else the opponent's. */
static int view_successors(struct line_view view, bool own, struct line_view *successors)
{
    int count = 0;
    for (int hand = 0; hand < 2; hand++) {
        struct line_half half = view.half[hand];
        for (int square = 0; square < half.length; square++) {
            if (half.stones >> square & 1)
                continue;
            successors[count] = view;
            if (own)
                successors[count].half[hand].stones |= 1U << square;
            else
                successors[count].half[hand] = half_cut_to(half, square, true);
            count++;
        }
    }
    return count;
}

static bool view_wins_next(struct line_view view)
{
    struct line_view next[2 * HALF_SQUARES];
    for (int i = view_successors(view, true, next); i-- > 0;)
        if (view_wins(next[i]))
            return true;
    return false;
}

/* Counting the completions would not do: under caro one stone can spoil two. */
static bool view_can_be_stopped(struct line_view view)
{
    struct line_view next[2 * HALF_SQUARES];
    for (int i = view_successors(view, false, next); i-- > 0;)
        if (!view_wins_next(next[i]))
            return true;
    return false;
}

static bool can_foul(int rules, int mark)
{
    return (rules & TTT_RULE_RENJU) && mark == TTT_X;
}

/* One recursion defines every class: what does one more stone make? `known` has the answers. */
static enum ttt_class view_class(struct line_view view, const uint16_t *known)
{
    bool fouls = can_foul(view.rules, view.mark);
    if (view_wins(view))
        return TTT_CLASS_FIVE;
    if (view_run(view) >= 5)
        return fouls ? TTT_CLASS_OVERLINE : TTT_CLASS_NONE;

    struct line_view next[2 * HALF_SQUARES];
    int made[TTT_CLASS_FIVE + 1] = {0};
    for (int i = view_successors(view, true, next); i-- > 0;)
        made[known[view_index(next[i])] & TTT_PATTERN_CLASS_MASK]++;

    if (made[TTT_CLASS_FIVE] > 1 && !view_can_be_stopped(view))
        return view_run(view) == 4 ? TTT_CLASS_OPEN_FOUR : TTT_CLASS_TWO_FOURS;
    if (made[TTT_CLASS_FIVE])
        return TTT_CLASS_FOUR;
    if (made[TTT_CLASS_OPEN_FOUR] || (made[TTT_CLASS_TWO_FOURS] && !fouls))
        return TTT_CLASS_OPEN_THREE;
    return made[TTT_CLASS_FOUR] ? TTT_CLASS_THREE : TTT_CLASS_NONE;
}

/*
 * The shape is the line cut down to the squares that can still be part of a five through the
 * point. One rule's weights are a start for another's, but no more: where an overline is no five,
 * most lines with a stone are cut shorter.
 */
static unsigned view_shape_bits(struct line_view view)
{
    int useful[2] = {0, 0};
    for (int back = 0; back < 5; back++) {
        int ahead = 4 - back;
        if (back > view.half[0].length || ahead > view.half[1].length)
            continue;
        struct line_view filled = view;
        filled.half[0].stones |= (1U << back) - 1;
        filled.half[1].stones |= (1U << ahead) - 1;
        if (view_wins(filled)) {
            useful[0] = back;
            useful[1] = ahead > useful[1] ? ahead : useful[1];
        }
    }
    struct line_half before = half_cut_to(view.half[0], useful[0], false);
    struct line_half after = half_cut_to(view.half[1], useful[1], false);
    int a = half_number(before), b = half_number(after);
    int shape = a > b ? a * (a + 1) / 2 + b : b * (b + 1) / 2 + a;
    return (unsigned)shape << TTT_PATTERN_SHAPE_SHIFT |
           (before.stones | after.stones ? TTT_PATTERN_STONE : 0);
}

static void build_line_patterns(struct ttt_patterns *patterns, int mark)
{
    uint16_t *lines = patterns->lines[mark - TTT_X];
    int halves = patterns->rules & TTT_RULE_CARO ? TTT_HALVES : (2 << patterns->reach) - 1;
    for (int a = halves; a-- > 0;) {
        for (int b = halves; b-- > a;) {
            struct line_view view = {patterns->rules, mark, {numbered_half(a), numbered_half(b)}};
            uint16_t pattern = (uint16_t)(view_class(view, lines) | view_shape_bits(view));
            lines[a * TTT_HALVES + b] = lines[b * TTT_HALVES + a] = pattern;
        }
    }
}

static enum ttt_threat threat_of_classes(unsigned classes, bool fouls)
{
    int made[TTT_CLASS_FIVE + 1] = {0};
    for (int direction = 0; direction < 4; direction++)
        made[classes >> (3 * direction) & TTT_PATTERN_CLASS_MASK]++;
    int fours = made[TTT_CLASS_FOUR] + made[TTT_CLASS_OPEN_FOUR] + 2 * made[TTT_CLASS_TWO_FOURS];

    if (made[TTT_CLASS_FIVE])
        return TTT_MAKES_FIVE;
    if (fouls && (made[TTT_CLASS_OVERLINE] || fours > 1))
        return TTT_MAKES_FOUL;
    if (fours > 1 || made[TTT_CLASS_OPEN_FOUR])
        return TTT_MAKES_OPEN_FOUR;
    if (fours && made[TTT_CLASS_OPEN_THREE])
        return TTT_MAKES_FOUR_THREE;
    if (fours)
        return made[TTT_CLASS_THREE] ? TTT_MAKES_FOUR_PLUS : TTT_MAKES_FOUR;
    if (made[TTT_CLASS_OPEN_THREE] > 1)
        return TTT_MAKES_DOUBLE_THREE;
    return made[TTT_CLASS_OPEN_THREE] ? TTT_MAKES_THREE : TTT_MAKES_NOTHING;
}

/* How `mark` sees five packed squares, read upwards from the lowest or else downwards. */
static uint32_t half_seen_by(const struct ttt_patterns *patterns, int mark, unsigned squares,
                             bool upwards)
{
    struct line_half half = {0};
    for (; half.length < patterns->reach; half.length++) {
        int place = upwards ? half.length : HALF_SQUARES - 1 - half.length;
        int square = (int)(squares >> (2 * place) & 3);
        if (square != TTT_NONE && square != mark) {
            half.closed = square == ttt_opponent(mark) && (patterns->rules & TTT_RULE_CARO);
            break;
        }
        half.stones |= (unsigned)(square == mark) << half.length;
    }
    return (uint32_t)half_number(half) << (16 * (mark - TTT_X));
}

void ttt_patterns_build(struct ttt_patterns *patterns, int rules)
{
    patterns->rules = rules;
    patterns->reach = (rules & ~TTT_RULE_LAST_REPLY) == TTT_RULE_FREESTYLE ? 4 : 5;
    for (unsigned squares = 0; squares < 1024; squares++) {
        patterns->before[squares] = TTT_HALVES * (half_seen_by(patterns, TTT_X, squares, false) +
                                                  half_seen_by(patterns, TTT_O, squares, false));
        patterns->after[squares] = half_seen_by(patterns, TTT_X, squares, true) +
                                   half_seen_by(patterns, TTT_O, squares, true);
    }
    for (int mark = TTT_X; mark <= TTT_O; mark++) {
        build_line_patterns(patterns, mark);
        for (unsigned classes = 0; classes < 1 << 12; classes++)
            patterns->threats[mark - TTT_X][classes] =
                (uint8_t)threat_of_classes(classes, can_foul(rules, mark));
    }
}
