/* The engine's fast path against rules/, and its tactics against trying every move. */
#include <string.h>

#include "../../../lib/game/game.h"
#include "../../../lib/rules/renju.h"
#include "scatter.h"

START_TEST(fives_and_fouls_are_those_of_the_rules)
{
    struct scatter *scatter = scatter_create(rule_sets[_i]);
    struct ttt_gomoku_position *pos = &scatter->pos;
    const struct ttt_position *position = &scatter->game->position;
    int fives = 0, fouls = 0, wrong = 0;
    for (int round = 0; round < 400; round++) {
        scatter_stones(scatter, round % 10 ? 15 : 26, 70);
        for (int cell = 0; cell < pos->width * pos->height; cell++) {
            int point = ttt_gomoku_point(pos, cell);
            for (int side = 0; side < 2 && pos->squares[point] == TTT_NONE; side++) {
                bool five = ttt_makes_line(position, cell, TTT_X + side);
                bool foul =
                    ttt_gomoku_can_foul(pos, side) && ttt_renju_foul(&position->board, cell);
                wrong += five != (pos->threats[side][point] == TTT_MAKES_FIVE);
                wrong += foul == ttt_gomoku_allows(pos, side, point);
                fives += five;
                fouls += foul;
            }
        }
    }
    ck_assert_int_eq(wrong, 0);
    ck_assert_int_gt(fives, 100);
    ck_assert(fouls > 500 || rule_sets[_i] != TTT_RULE_RENJU);
    scatter_destroy(scatter);
}
END_TEST

static bool positions_agree(const struct ttt_gomoku_position *a,
                            const struct ttt_gomoku_position *b)
{
    return a->key == b->key && a->empty == b->empty && a->threat_counts[0] == b->threat_counts[0] &&
           a->threat_counts[1] == b->threat_counts[1] &&
           memcmp(a->lines, b->lines, sizeof a->lines) == 0 &&
           memcmp(a->threats, b->threats, sizeof a->threats) == 0;
}

START_TEST(placing_and_lifting_match_a_fresh_load)
{
    static struct ttt_gomoku_position fresh;
    struct scatter *scatter = scatter_create(rule_sets[_i]);
    struct ttt_gomoku_position *pos = &scatter->pos;
    for (int round = 0; round < 20; round++) {
        scatter_stones(scatter, 26, 40);
        for (int step = 0; step < 100 && pos->empty > 0; step++) {
            if (pos->ply > 0 && ttt_random_below(&scatter->random, 3) == 0)
                ttt_gomoku_undo(pos);
            else
                ttt_gomoku_play(pos, scatter_empty_point(scatter));
            reload_position(&fresh, pos);
            ck_assert(positions_agree(pos, &fresh));
        }
    }
    scatter_destroy(scatter);
}
END_TEST

START_TEST(the_largest_board_can_be_filled)
{
    static const uint8_t none[TTT_MAX_CELLS];
    struct scatter *scatter = scatter_create(TTT_RULE_EXACT);
    ttt_gomoku_load(&scatter->pos, &scatter->patterns, 26, 26, none, TTT_X);
    while (scatter->pos.empty > 0)
        ttt_gomoku_play(&scatter->pos, scatter_empty_point(scatter));
    ck_assert_int_le(scatter->pos.change_count, TTT_GOMOKU_CHANGES);
    ck_assert(!scatter->pos.threat_counts[0] && !scatter->pos.threat_counts[1]);
    scatter_destroy(scatter);
}
END_TEST

static bool wins_within(struct ttt_gomoku_position *pos, int plies);

/* Plain minimax that trusts only the fives and the fouls, which are tested above. */
static bool move_wins_within(struct ttt_gomoku_position *pos, int point, int plies)
{
    if (pos->threats[pos->side][point] == TTT_MAKES_FIVE)
        return true;
    if (plies < 3 || !ttt_gomoku_allows(pos, pos->side, point))
        return false;
    ttt_gomoku_play(pos, point);
    bool wins = pos->empty > 0 && !ttt_gomoku_has(pos, pos->side, TTT_MAKES_FIVE);
    for (int reply = pos->first; wins && reply < pos->end; reply++) {
        if (pos->squares[reply] != TTT_NONE || !ttt_gomoku_allows(pos, pos->side, reply))
            continue;
        ttt_gomoku_play(pos, reply);
        wins = wins_within(pos, plies - 2);
        ttt_gomoku_undo(pos);
    }
    ttt_gomoku_undo(pos);
    return wins;
}

static bool wins_within(struct ttt_gomoku_position *pos, int plies)
{
    if (plies == 1 || ttt_gomoku_has(pos, pos->side, TTT_MAKES_FIVE))
        return ttt_gomoku_has(pos, pos->side, TTT_MAKES_FIVE);
    for (int point = pos->first; point < pos->end; point++)
        if (pos->threats[pos->side][point] >= TTT_MAKES_FOUR && move_wins_within(pos, point, plies))
            return true;
    return false;
}

START_TEST(quick_wins_are_wins)
{
    struct scatter *scatter = scatter_create(rule_sets[_i]);
    int found[6] = {0};
    for (int round = 0; round < 1500; round++) {
        scatter_stones(scatter, 9, 50);
        int point, plies = ttt_quick_win(&scatter->pos, &point);
        ck_assert(!plies || move_wins_within(&scatter->pos, point, plies));
        found[plies]++;
    }
    ck_assert(found[1] > 0 && found[3] > 0 && found[5] > 0);
    scatter_destroy(scatter);
}
END_TEST

static bool is_listed(int point, const int16_t *points, int count)
{
    while (count-- > 0)
        if (points[count] == point)
            return true;
    return false;
}

/* How many legal moves that are not listed keep the opponent from winning in `plies`. */
static int unlisted_escapes(struct ttt_gomoku_position *pos, const int16_t *points, int count,
                            int plies)
{
    int escapes = 0;
    for (int point = pos->first; point < pos->end; point++) {
        if (pos->squares[point] != TTT_NONE || is_listed(point, points, count) ||
            !ttt_gomoku_allows(pos, pos->side, point))
            continue;
        ttt_gomoku_play(pos, point);
        escapes += ttt_quick_win(pos, NULL) != plies;
        ttt_gomoku_undo(pos);
    }
    return escapes;
}

START_TEST(no_defence_is_missed)
{
    struct scatter *scatter = scatter_create(rule_sets[_i]);
    struct ttt_gomoku_position *pos = &scatter->pos;
    int fours = 0, threes = 0;
    for (int round = 0; round < 1500; round++) {
        scatter_stones(scatter, 11, 50);
        int16_t points[TTT_MOVE_ROOM];
        if (ttt_quick_win(pos, NULL))
            continue;
        if (ttt_facing_four(pos)) {
            ck_assert_int_eq(unlisted_escapes(pos, points, ttt_list_blocks(pos, points), 1), 0);
            fours++;
        } else if (ttt_facing_three(pos)) {
            int count = ttt_list_defences(pos, points);
            ck_assert(count < 0 || unlisted_escapes(pos, points, count, 3) == 0);
            threes += count >= 0;
        }
    }
    ck_assert(fours > 20 && threes > 20);
    scatter_destroy(scatter);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("gomoku/pos");
    TCase *tests = tcase_create("pos");
    tcase_add_loop_test(tests, fives_and_fouls_are_those_of_the_rules, 0, RULE_SETS);
    tcase_add_loop_test(tests, placing_and_lifting_match_a_fresh_load, 0, RULE_SETS);
    tcase_add_test(tests, the_largest_board_can_be_filled);
    tcase_add_loop_test(tests, quick_wins_are_wins, 0, RULE_SETS);
    tcase_add_loop_test(tests, no_defence_is_missed, 0, RULE_SETS);
    suite_add_tcase(suite, tests);
    return suite;
}
