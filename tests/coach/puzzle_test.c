/* Making puzzles, and keeping them in records. */
#include <stdlib.h>
#include <string.h>

#include "../../lib/coach/puzzle.h"
#include "../engine/retrograde.h"
#include "plain_search.h"

#define RACK ((struct settings){7, 6, 4, TTT_RULE_GRAVITY})

static int info(const ttt_engine *engine, int key)
{
    return (int)ttt_engine_info(engine, 0, key);
}

/* The puzzle as SGF, in a buffer that is good until the next call. */
static const char *written(const ttt_game *game, const ttt_engine *engine)
{
    static char text[4096];
    ttt_record *record = ttt_record_create();
    ck_assert_int_gt(ttt_record_add_puzzle(record, game, engine), 0);
    ck_assert_int_lt(ttt_record_write(record, TTT_FORMAT_SGF, text, sizeof text), sizeof text);
    ttt_record_destroy(record);
    return text;
}

/* Only `key` wins in `plies`, nothing wins sooner, and some other move does not lose at once. */
static void expect_a_puzzle(ttt_game *game, int key, int plies)
{
    int32_t cells[TTT_MAX_CELLS];
    int solver = ttt_game_turn(game), alternatives = 0;
    ck_assert(!wins_within(game, solver, plies - 1));
    for (int i = ttt_game_legal_moves(game, cells, TTT_MAX_CELLS); i-- > 0;) {
        ck_assert_int_eq(wins_after(game, cells[i], solver, plies), cells[i] == key);
        alternatives += cells[i] != key && !wins_after(game, cells[i], TTT_X + TTT_O - solver, 2);
    }
    ck_assert_int_gt(alternatives, 0);
}

static const struct {
    struct settings settings;
    int plies, count, most_moves;
} requests[] = {
    {{3, 3, 3, TTT_RULE_FREESTYLE}, 5, 5, 4},
    {{6, 6, 4, TTT_RULE_FREESTYLE}, 5, 2, 21},
    {{6, 5, 4, TTT_RULE_EXACT}, 5, 2, 21},
    {{6, 6, 4, TTT_RULE_CARO}, 5, 2, 21},
    {{9, 9, 5, TTT_RULE_RENJU}, 3, 3, 23},
    {{15, 15, 5, TTT_RULE_FREESTYLE}, 1, 10, 21},
    {{7, 7, 4, TTT_RULE_LAST_REPLY}, 2, 3, 18},
    {{6, 6, 4, TTT_RULE_LAST_REPLY}, 4, 3, 20},
    {{7, 6, 4, TTT_RULE_GRAVITY}, 5, 40, 21},
    {{3, 3, 3, TTT_RULE_MISERE}, 4, 5, 5},
    {{4, 4, 3, TTT_RULE_MISERE}, 4, 3, 12},
    {{5, 4, 3, TTT_RULE_MISERE | TTT_RULE_GRAVITY}, 6, 3, 14},
    {{3, 3, 3, TTT_RULE_VANISHING}, 7, 5, 19},
    {{4, 4, 3, TTT_RULE_VANISHING}, 3, 3, 15},
    {{9, 9, 3, TTT_RULE_ULTIMATE}, 3, 3, 50},
    {{9, 9, 3, TTT_RULE_ULTIMATE | TTT_RULE_MOST_BOARDS}, 5, 2, 50},
};

START_TEST(a_puzzle_has_one_key_that_is_not_forced_and_survives_a_file)
{
    int plies = requests[_i].plies;
    ttt_game *game = game_after(requests[_i].settings, ""), *read = ttt_game_create();
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 10000000, _i);
    ttt_record *record = ttt_record_create();
    for (int i = 0; i < requests[_i].count; i++) {
        ck_assert_int_eq(ttt_engine_make_puzzle(engine, game, plies), plies);
        ck_assert_int_eq(ttt_engine_resume(engine), plies);
        ck_assert_int_le(ttt_game_history(game, NULL, 0), requests[_i].most_moves);
        ck_assert_int_ge(info(engine, TTT_INFO_DIFFICULTY), TTT_DIFFICULTY_EASY);
        int solver = ttt_game_turn(game);

        const char *text = written(game, engine);
        ck_assert_int_eq(ttt_record_read(record, TTT_FORMAT_AUTO, text, strlen(text)), 1);
        int node = ttt_record_next_puzzle(record, TTT_NO_NODE);
        ck_assert_int_eq(ttt_record_puzzle(record, node), plies);
        ck_assert_int_eq(ttt_record_replay_to(record, node, read), 0);
        ck_assert_int_eq(ttt_game_history(read, NULL, 0), 0);
        for (int cell = 0; cell < ttt_game_marks(game, NULL, 0); cell++) {
            ck_assert_int_eq(ttt_game_mark(read, cell), ttt_game_mark(game, cell));
            ck_assert_int_eq(ttt_game_move_error(read, cell), ttt_game_move_error(game, cell));
        }
        expect_a_puzzle(read, ttt_record_node_move(record, ttt_record_child(record, node), read),
                        plies);
        ck_assert_int_eq(ttt_record_replay(record, 0, read), TTT_OK);
        ck_assert(wins_within(read, solver, ttt_game_rules(read) & TTT_RULE_LAST_REPLY ? 1 : 0));
    }
    ttt_record_destroy(record);
    ttt_engine_destroy(engine);
    ttt_game_destroy(read);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(a_difficulty_can_be_asked_for_and_a_check_agrees)
{
    ttt_game *game = game_after(_i ? FIFTEEN(TTT_RULE_RENJU) : RACK, "");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 10000000, 1);
    for (int wanted = TTT_DIFFICULTY_EASY; wanted <= TTT_DIFFICULTY_HARD; wanted++) {
        ttt_engine_set(engine, TTT_OPT_DIFFICULTY, wanted);
        ck_assert_int_eq(ttt_engine_make_puzzle(engine, game, 5), 5);
        ck_assert_int_eq(info(engine, TTT_INFO_DIFFICULTY), wanted);
        ck_assert_int_eq(ttt_engine_check_puzzle(engine, game), 5);
        ck_assert_int_eq(info(engine, TTT_INFO_DIFFICULTY), wanted);
    }
    ttt_engine_solve(engine, game);
    ck_assert_int_eq(info(engine, TTT_INFO_DIFFICULTY), TTT_DIFFICULTY_ANY);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

/* X wins in 2 at h8. Each closed three adds two fours that lead nowhere. */
START_TEST(decoys_make_a_puzzle_harder_and_a_forced_key_has_no_difficulty)
{
    static const struct {
        const char *x, *o;
        int difficulty;
    } cases[] = {
        {"f8 g8 i8", "a15", TTT_DIFFICULTY_EASY},
        {"f8 g8 i8 a1 a2 a3", "a15", TTT_DIFFICULTY_MEDIUM},
        {"f8 g8 i8 a1 a2 a3 o1 o2 o3", "a15", TTT_DIFFICULTY_HARD},
        {"f8 g8 i8", "h6 h7 h9 h10", TTT_DIFFICULTY_ANY},
    };
    ttt_game *game = game_set_up(FIFTEEN(TTT_RULE_FREESTYLE), cases[_i].x, cases[_i].o, TTT_X);
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 1000000, 1);
    ck_assert_int_eq(ttt_engine_check_puzzle(engine, game), 3);
    ck_assert_int_eq(info(engine, TTT_INFO_DIFFICULTY), cases[_i].difficulty);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

static int stop_at_once(void *data)
{
    (void)data;
    return 1;
}

START_TEST(a_seed_gives_the_same_puzzles_however_the_search_is_sliced)
{
    static const struct settings games[] = {
        {15, 15, 5, TTT_RULE_FREESTYLE}, {7, 6, 4, TTT_RULE_GRAVITY}, {9, 9, 3, TTT_RULE_ULTIMATE}};
    static const int limits[][2] = {{TTT_OPT_NODES, TTT_UNLIMITED},
                                    {TTT_OPT_NODES, 0},
                                    {TTT_OPT_NODES, 777},
                                    {TTT_OPT_TIME_MS, 1},
                                    {TTT_OPT_LEVEL, 3}};
    char *first[2];
    ttt_game *game = game_after(games[_i], "");
    ttt_engine *engine = ttt_engine_create();
    for (int way = 0; way < 5; way++) {
        ttt_engine_set(engine, TTT_OPT_SEED, 20270101);
        ttt_engine_set(engine, TTT_OPT_NODES, TTT_UNLIMITED);
        ttt_engine_set(engine, TTT_OPT_TIME_MS, TTT_UNLIMITED);
        ttt_engine_set(engine, limits[way][0], limits[way][1]);
        ttt_engine_on_progress(engine, way == 4 ? stop_at_once : NULL, NULL);
        for (int nth = 0; nth < 2; nth++) {
            int slices = 1, moves = ttt_game_history(game, NULL, 0);
            for (; ttt_engine_make_puzzle(engine, game, 7) == 0; slices++) {
                ck_assert(!info(engine, TTT_INFO_DONE) && info(engine, TTT_INFO_CELL) < 0);
                ck_assert_int_eq(ttt_game_history(game, NULL, 0), moves);
                while (way == 2 && ttt_engine_resume(engine) == 0)
                    continue;
            }
            ck_assert(way != 1 || slices > 5);
            if (way == 0)
                first[nth] = strdup(written(game, engine));
            ck_assert_str_eq(written(game, engine), first[nth]);
        }
    }
    ck_assert_str_ne(first[0], first[1]);
    free(first[0]);
    free(first[1]);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(another_request_begins_another_search)
{
    ttt_game *game = game_after(RACK, ""), *other = game_after(TIC_TAC_TOE, "");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 0, 1);
    ck_assert_int_eq(ttt_engine_make_puzzle(engine, game, 3), 0);
    ttt_engine_set(engine, TTT_OPT_NODES, TTT_UNLIMITED);
    ck_assert_int_eq(ttt_engine_resume(engine), 3);
    ck_assert_int_eq(ttt_engine_make_puzzle(engine, other, 3), 3);
    ck_assert_int_eq(ttt_game_width(other), 3);
    ck_assert_int_eq(ttt_engine_make_puzzle(engine, game, 0), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_game_history(game, NULL, 0), 0);
    ttt_engine_destroy(engine);
    ttt_game_destroy(other);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(an_impossible_request_is_refused_without_a_search)
{
    static const struct {
        struct settings settings;
        int plies, difficulty;
    } cases[] = {
        {{3, 3, 3, 0}, 7, 0},
        {{3, 3, 3, 0}, 3, TTT_DIFFICULTY_HARD},
        {{4, 3, 3, 0}, 11, 0},
        {{4, 4, 5, 0}, 3, 0},
        {{4, 4, 4, 0}, 17, 0},
        {{9, 9, 1, 0}, 1, 0},
        {{15, 15, 5, TTT_RULE_RENJU}, 4, 0},
        {{3, 3, 3, TTT_RULE_VANISHING}, 17, TTT_DIFFICULTY_EASY},
        {{5, 5, 3, TTT_RULE_MISERE}, 3, 0},
        {{3, 3, 3, TTT_RULE_VANISHING}, 19, 0},
    };
    ttt_game *game = game_after(cases[_i].settings, "");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 0, 1);
    ttt_engine_set(engine, TTT_OPT_DIFFICULTY, cases[_i].difficulty);
    ck_assert_int_eq(ttt_engine_make_puzzle(engine, game, cases[_i].plies), TTT_E_UNSUPPORTED);
    ck_assert_int_eq(info(engine, TTT_INFO_NODES), 0);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

/* So a program can offer exactly what is not refused. */
START_TEST(on_three_by_three_every_request_is_refused_or_met)
{
    static const int rules[] = {TTT_RULE_FREESTYLE, TTT_RULE_LAST_REPLY, TTT_RULE_GRAVITY,
                                TTT_RULE_MISERE, TTT_RULE_VANISHING};
    ttt_game *game = game_after((struct settings){3, 3, 3, rules[_i]}, "");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 3000000, 1);
    int met = 0;
    for (int plies = 1; plies < 10; plies++) {
        for (int wanted = TTT_DIFFICULTY_ANY; wanted <= TTT_DIFFICULTY_HARD; wanted++) {
            ttt_engine_set(engine, TTT_OPT_DIFFICULTY, wanted);
            int result = ttt_engine_make_puzzle(engine, game, plies);
            ck_assert_msg(result != 0, "%d plies, difficulty %d", plies, wanted);
            met += result == plies;
        }
    }
    ck_assert_int_ge(met, 4);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

/* The only move that wins as soon as can be, or -1. */
static int only_key(const ttt_game *game, int position)
{
    int key = -1, keys = 0;
    for (int cell = 0; cell < ttt_game_marks(game, NULL, 0); cell++) {
        if (ttt_game_move_error(game, cell) != TTT_OK)
            continue;
        struct solution move = solution_of_move(position, cell);
        if (move.outcome == TTT_OUTCOME_WIN && move.plies == solution_of(position).plies) {
            key = cell;
            keys++;
        }
    }
    return keys == 1 ? key : -1;
}

START_TEST(nothing_is_refused_that_a_retrograde_analysis_finds)
{
    ttt_game *game =
        game_after((struct settings){3, 3, 3, _i ? TTT_RULE_VANISHING : TTT_RULE_MISERE}, "");
    bool exists[20][TTT_DIFFICULTY_HARD + 1] = {0};
    for (int position = solve_backwards(game); position-- > 0;) {
        set_up_position(game, position);
        int key = only_key(game, position), plies = solution_of(position).plies;
        int difficulty = key < 0 ? TTT_DIFFICULTY_ANY : ttt_rate_puzzle(game, key);
        if (difficulty != TTT_DIFFICULTY_ANY)
            exists[plies][difficulty] = exists[plies][TTT_DIFFICULTY_ANY] = true;
    }
    for (int plies = 1; plies < 20; plies++)
        for (int wanted = TTT_DIFFICULTY_ANY; wanted <= TTT_DIFFICULTY_HARD; wanted++)
            ck_assert_int_eq(ttt_puzzle_request_error(game, plies, wanted),
                             exists[plies][wanted] ? TTT_OK : TTT_E_UNSUPPORTED);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(only_the_engines_own_puzzle_is_added)
{
    ttt_game *game = game_set_up(FIFTEEN(TTT_RULE_FREESTYLE), "f8 g8 i8", "a15", TTT_X);
    ttt_game *other = game_set_up(FIFTEEN(TTT_RULE_FREESTYLE), "f8 g8 i8", "b15", TTT_X);
    ttt_game *small = game_after(TIC_TAC_TOE, "");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 100000, 1);
    ttt_record *record = ttt_record_create();
    ck_assert_int_eq(ttt_record_add_puzzle(record, game, engine), TTT_E_STATE);
    ck_assert_int_eq(ttt_record_next_puzzle(record, TTT_NO_NODE), TTT_NO_NODE);
    ttt_record_add(record, small);
    ttt_engine_check_puzzle(engine, game);
    ck_assert_int_eq(ttt_record_add_puzzle(record, other, engine), TTT_E_STATE);
    ck_assert_int_eq(ttt_record_add_puzzle(record, small, engine), TTT_E_STATE);
    int first = ttt_record_add_puzzle(record, game, engine);
    int second = ttt_record_add_puzzle(record, game, engine);
    ttt_engine_choose(engine, small);
    ck_assert_int_eq(ttt_record_add_puzzle(record, game, engine), TTT_E_STATE);
    ck_assert_int_eq(ttt_record_count(record), 3);

    char comment[80];
    ttt_record_property(record, first, "C", 0, comment, sizeof comment);
    ck_assert_str_eq(comment, "Black to play and win in 2. Easy.");
    ck_assert_int_eq(ttt_record_next_puzzle(record, TTT_NO_NODE), first);
    ck_assert_int_eq(ttt_record_next_puzzle(record, first), second);
    ck_assert_int_eq(ttt_record_next_puzzle(record, second), TTT_NO_NODE);
    ck_assert_int_eq(ttt_record_puzzle(record, TTT_NO_NODE), TTT_E_ARGUMENT);
    ttt_record_destroy(record);
    ttt_engine_destroy(engine);
    ttt_game_destroy(small);
    ttt_game_destroy(other);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(a_puzzle_is_known_by_its_property_or_as_release_1_1_wrote_it)
{
    static const struct {
        const char *text;
        int plies;
    } cases[] = {
        {"(;GM[4]SZ[15];B[hh];W[ii]KP[ 7 ];B[gg])", 7},
        {"(;GM[4]SZ[15]KP[7])", 0},
        {"(;GM[4]SZ[15]KP[7x];B[gg])", 0},
        {"(;GM[4]SZ[15]KP[-1];B[gg])", 0},
        {"(;GM[4]SZ[15]KP[99999999999999];B[gg])", 0},
        {"(;GM[4]SZ[15]AB[hh]PL[W]GN[Puzzle 12]C[O to play and win in 3.];W[gg])", 5},
        {"(;GM[4]SZ[9]KR[k=4 last-reply]PL[B]GN[Puzzle 1]C[X to play and win in 2.];B[gg])", 4},
        {"(;GM[4]SZ[15]PL[B]GN[Puzzle 1]C[X to play and win in 0.];B[gg])", 0},
        {"(;GM[4]SZ[15]PL[B]GN[Puzzle 1]C[X to play and win in time.];B[gg])", 0},
        {"(;GM[4]SZ[15]PL[B]C[Black to play and win in 3.];B[gg])", 0},
        {"(;GM[4]SZ[15]PL[B]C[X to play and lose.];B[gg])", 0},
        {"(;GM[4]SZ[15]PL[B]C[X to play and win in 999.];B[gg])", 0},
        {"(;GM[4]SZ[15];B[hh];W[ii]C[X to play and win in 3.];B[gg])", 0},
    };
    ttt_record *record = ttt_record_create();
    ck_assert_int_eq(
        ttt_record_read(record, TTT_FORMAT_SGF, cases[_i].text, strlen(cases[_i].text)), 1);
    int node = ttt_record_next_puzzle(record, TTT_NO_NODE);
    ck_assert_int_eq(node ? ttt_record_puzzle(record, node) : 0, cases[_i].plies);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(the_puzzles_of_a_file_from_1_1_can_be_solved_even_after_a_merge)
{
    size_t length;
    char *text = test_read_file(TTT_SOURCE_DIR "/tests/coach/fixtures/1.1/puzzles.sgf", &length);
    ttt_record *record = ttt_record_create();
    ttt_game *game = ttt_game_create();
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, TTT_UNLIMITED, 1);
    ck_assert_int_gt(ttt_record_read(record, TTT_FORMAT_AUTO, text, length), 0);
    ck_assert(_i == 0 || ttt_record_merge(record, NULL, 0) > 0);
    int node = TTT_NO_NODE;
    for (int plies = 3; plies <= 7; plies += 2) {
        node = ttt_record_next_puzzle(record, node);
        ck_assert_int_eq(ttt_record_puzzle(record, node), plies);
        ttt_record_replay_to(record, node, game);
        int key = ttt_record_node_move(record, ttt_record_child(record, node), game);
        ck_assert_int_eq(ttt_engine_check_answer(engine, game, key, plies), TTT_PUZZLE_RIGHT);
    }
    ck_assert_int_eq(ttt_record_next_puzzle(record, node), TTT_NO_NODE);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
    ttt_record_destroy(record);
    free(text);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("puzzles");
    TCase *making = tcase_create("making"), *records = tcase_create("records");
    tcase_add_loop_test(making, a_puzzle_has_one_key_that_is_not_forced_and_survives_a_file, 0,
                        sizeof requests / sizeof *requests);
    tcase_add_loop_test(making, a_difficulty_can_be_asked_for_and_a_check_agrees, 0, 2);
    tcase_add_loop_test(making, decoys_make_a_puzzle_harder_and_a_forced_key_has_no_difficulty, 0,
                        4);
    tcase_add_loop_test(making, a_seed_gives_the_same_puzzles_however_the_search_is_sliced, 0, 3);
    tcase_add_test(making, another_request_begins_another_search);
    tcase_add_loop_test(making, an_impossible_request_is_refused_without_a_search, 0, 10);
    tcase_add_loop_test(making, on_three_by_three_every_request_is_refused_or_met, 0, 5);
    tcase_add_loop_test(making, nothing_is_refused_that_a_retrograde_analysis_finds, 0, 2);
    tcase_add_test(records, only_the_engines_own_puzzle_is_added);
    tcase_add_loop_test(records, a_puzzle_is_known_by_its_property_or_as_release_1_1_wrote_it, 0,
                        13);
    tcase_add_loop_test(records, the_puzzles_of_a_file_from_1_1_can_be_solved_even_after_a_merge, 0,
                        2);
    suite_add_tcase(suite, making);
    suite_add_tcase(suite, records);
    return suite;
}
