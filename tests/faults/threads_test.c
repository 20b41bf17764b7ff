/* The header's promises about threads. .ci/run threads runs this under ThreadSanitizer. */
#include <pthread.h>

#include "world.h"

enum {
    THREADS = 16,
};

struct job {
    uint64_t (*work)(int number);
    int number;
    uint64_t answer;
};

static pthread_mutex_t gate = PTHREAD_MUTEX_INITIALIZER;

static void *run_job(void *data)
{
    struct job *job = data;
    pthread_mutex_lock(&gate);
    pthread_mutex_unlock(&gate);
    job->answer = job->work(job->number);
    return NULL;
}

/* The threads go first, so that they would meet anything that is set up on first use. */
static void expect_the_same_together_as_alone(uint64_t (*work)(int number))
{
    struct job jobs[THREADS];
    pthread_t threads[THREADS];
    pthread_mutex_lock(&gate);
    for (int i = 0; i < THREADS; i++) {
        jobs[i] = (struct job){.work = work, .number = i};
        expect_eq(pthread_create(&threads[i], NULL, run_job, &jobs[i]), 0);
    }
    pthread_mutex_unlock(&gate);
    for (int i = 0; i < THREADS; i++)
        expect_eq(pthread_join(threads[i], NULL), 0);
    for (int i = 0; i < THREADS; i++)
        ck_assert_uint_eq(jobs[i].answer, work(i));
}

static uint64_t call_at_random(struct world *world, int calls)
{
    uint64_t digest = 0;
    while (calls-- > 0) {
        struct call call = call_draw(world);
        digest = ttt_scramble(digest) + (uint64_t)call_make(&call);
    }
    return digest ^ world_digest(world);
}

static uint64_t use_own_handles(int number)
{
    uint64_t digest = 0;
    for (enum part part = 0; part < PART_COUNT; part++) {
        struct world world = world_open((uint64_t)number, part, true);
        digest ^= call_at_random(&world, part == PART_ENGINE || part == PART_COACH ? 40 : 200);
        world_close(&world);
    }
    return digest;
}

START_TEST(separate_handles_never_interfere)
{
    expect_the_same_together_as_alone(use_own_handles);
}
END_TEST

static struct world shared;

static uint64_t read_the_game(const ttt_game *game, int number)
{
    struct world own = world_open((uint64_t)number, PART_ENGINE, true);
    int32_t cells[TTT_MAX_CELLS];
    uint64_t sum = game_digest(game);
    sum += (uint64_t)ttt_game_legal_moves(game, cells, TTT_MAX_CELLS);
    for (int cell = 0; cell < ttt_game_marks(game, NULL, 0); cell++)
        sum += (uint64_t)(ttt_game_move_error(game, cell) * cell + ttt_game_mark(game, cell));
    uint8_t threats[TTT_MAX_CELLS];
    for (int cell = ttt_game_threats(game, TTT_X, threats, sizeof threats); cell-- > 0;)
        sum += (uint64_t)(threats[cell] * cell);
    expect_eq(ttt_game_copy(own.games[0], game), TTT_OK);
    expect_eq(ttt_record_add(own.record, game), 0);
    expect_eq(ttt_peer_offer(own.peer, game, TTT_X), TTT_OK);
    expect_eq(ttt_engine_set(own.engine, TTT_OPT_LEVEL, 5 + number), TTT_OK);
    sum += (uint64_t)ttt_engine_choose(own.engine, game);
    sum += (uint64_t)ttt_engine_solve(own.engine, game);
    sum += (uint64_t)ttt_engine_judge(own.engine, game, cells[0]);
    sum += (uint64_t)ttt_engine_check_puzzle(own.engine, game);
    sum += world_digest(&own);
    world_close(&own);
    return sum;
}

static void read_the_opening_and_the_batch(void)
{
    char text[64];
    uint8_t planes[2 * 81], legal[81];
    ttt_game *game = ttt_game_create();
    ttt_opening *opening = ttt_opening_create();
    ttt_engine *engine = ttt_engine_create();
    expect_eq(ttt_engine_set(engine, TTT_OPT_NODES, 100), TTT_OK);
    int action = ttt_engine_choose_action(engine, shared.opening);
    expect_eq(ttt_opening_action_error(shared.opening, action), TTT_OK);
    expect_eq(ttt_opening_legal_actions(shared.opening, NULL, 0), 8);
    expect_eq(ttt_opening_describe(shared.opening, text, sizeof text) > 0, true);
    expect_eq(ttt_opening_copy(opening, shared.opening), TTT_OK);
    expect_eq(ttt_opening_copy_game(shared.opening, game), TTT_OK);
    expect_eq(ttt_peer_copy_opening(shared.peer, opening), TTT_OK);
    expect_eq(ttt_batch_observe(shared.batch, planes, legal, 1), TTT_OK);
    expect_eq(legal[ttt_game_parse_cell(game, "e5")], 0);
    expect_eq(ttt_batch_copy_game(shared.batch, 0, game), TTT_OK);
    ttt_engine_destroy(engine);
    ttt_opening_destroy(opening);
    ttt_game_destroy(game);
}

static void read_the_tree(void)
{
    char text[64];
    const ttt_record *record = shared.record;
    int root = ttt_record_child(record, TTT_NO_NODE), first = ttt_record_child(record, root);
    expect_eq(ttt_record_root(record, first), root);
    expect_eq(ttt_record_parent(record, first), root);
    expect_eq(ttt_record_sibling(record, first), TTT_NO_NODE);
    expect_eq(ttt_record_preset_moves(record, first), 0);
    expect_eq(ttt_record_node_move(record, first, shared.games[1]),
              ttt_game_parse_cell(shared.games[1], "d5"));
    expect_eq(ttt_record_keys(record, first, text, sizeof text), 1);
    expect_eq(ttt_record_property(record, first, "B", 0, text, sizeof text), 2);
    expect_eq(ttt_record_charset(record, first, text, sizeof text), 5);
    ttt_record *copy = ttt_record_create();
    expect_eq(ttt_record_graft(copy, TTT_NO_NODE, record, root) > 0, true);
    ttt_record_destroy(copy);
}

static uint64_t read_shared_handles(int number)
{
    char text[64];
    int32_t cells[TTT_MAX_CELLS];
    ttt_game *copy = ttt_game_create();
    expect_eq(ttt_peer_copy_game(shared.peer, copy), TTT_OK);
    ttt_game_destroy(copy);
    expect_eq(ttt_engine_variation(shared.engine, 1, cells, TTT_MAX_CELLS) > 0, true);
    expect_eq(ttt_engine_info(shared.engine, 1, TTT_INFO_CELL), cells[0]);
    expect_eq(ttt_record_tag(shared.record, 0, "RU", text, sizeof text) > 0, true);
    expect_eq(ttt_record_message(shared.record, text, sizeof text), 0);
    expect_eq(ttt_players_name(shared.players, 0, text, sizeof text), 3);
    expect_eq(ttt_board_mark(shared.board, 0), TTT_NONE);
    read_the_opening_and_the_batch();
    read_the_tree();
    return read_the_game(shared.games[number % 2], number);
}

/* Judging renju's fouls means trying stones, which must not be done on the shared board. */
START_TEST(readers_share_handles)
{
    shared = world_open(0, PART_GAME, true);
    ttt_game *renju = shared.games[1];
    ck_assert_int_eq(play(renju, "d5 a1 f5 a9 e4 i1 e6 i9 e5"), TTT_E_DOUBLE_THREE);
    ck_assert_int_eq(ttt_engine_analyze(shared.engine, shared.games[0], 2), 2);
    ck_assert_int_eq(ttt_record_add(shared.record, renju), 0);
    ck_assert_int_eq(ttt_players_add(shared.players, "Ada", TTT_X), 0);
    ck_assert_int_eq(ttt_batch_start(shared.batch, renju, 1), TTT_OK);
    ck_assert_int_eq(ttt_opening_start(shared.opening, renju, TTT_OPENING_TARAGUCHI10), TTT_OK);
    ck_assert_int_eq(ttt_opening_act(shared.opening, ttt_game_parse_cell(renju, "e5")), TTT_OK);
    ck_assert_int_eq(ttt_opening_act(shared.opening, TTT_ACTION_KEEP), TTT_OK);
    expect_the_same_together_as_alone(read_shared_handles);
    world_close(&shared);
}
END_TEST

static uint64_t read_the_match_and_the_review(int number)
{
    struct world own = world_open(0, PART_GAME, true);
    char text[BLOCK_BYTES];
    int32_t cells[TTT_MAX_HISTORY];
    const ttt_match *match = shared.match;
    int action = ttt_engine_choose_in_match(own.engine, match), seat = ttt_match_actor(match);
    expect_eq(ttt_match_action_error(match, seat, action), TTT_OK);
    expect_eq(ttt_match_action_name(match, action, text, sizeof text) > 0, true);
    expect_eq(ttt_match_parse_action(match, text), action);
    expect_eq(ttt_match_copy(own.match, match), TTT_OK);
    expect_eq(ttt_match_copy_game(match, own.games[0]), TTT_OK);
    expect_eq(ttt_match_copy_opening(shared.timed, own.opening), TTT_OK);
    expect_eq(ttt_peer_copy_match(shared.peer, own.timed), TTT_OK);
    int last = ttt_record_add_match(own.record, TTT_NO_NODE, match);
    expect_eq(ttt_record_annotate(own.record, last, shared.engine), TTT_OK);
    expect_eq(ttt_engine_review(own.engine, match, 0) > 0, true);

    int sum = ttt_match_write(match, text, sizeof text) + ttt_match_history(match, NULL, 0) +
              ttt_match_legal_actions(match, cells, COUNT(cells)) +
              ttt_match_info(match, seat, TTT_MATCH_TAKEBACK);
    int move = 1 + number % 9;
    sum += ttt_engine_review_info(shared.engine, move, 0, TTT_REVIEW_VERDICT) +
           ttt_engine_review_variation(shared.engine, move, 0, cells, COUNT(cells)) +
           ttt_engine_describe_verdict(shared.engine, move, text, sizeof text) +
           ttt_engine_describe_verdict(shared.engine, TTT_WHOLE_GAME, text, sizeof text);
    sum += ttt_engine_defences(own.engine, shared.games[1]) +
           ttt_engine_check_answer(own.engine, shared.games[1], 1, 3);
    world_close(&own);
    return (uint64_t)sum;
}

static uint64_t read_the_book_and_the_text(int number)
{
    const ttt_record *record = shared.record;
    const ttt_book *book = shared.book;
    const ttt_game *game = shared.games[number % 2];
    char text[BLOCK_BYTES];
    int32_t items[TTT_MAX_CELLS + 1];
    uint8_t bytes[TTT_MAX_CELLS];
    int root = ttt_record_child(record, TTT_NO_NODE);
    expect_eq(ttt_book_nodes(book, shared.games[1], items, bytes, sizeof bytes), 1);
    expect_eq(ttt_book_transposition(book, record, root, shared.games[1], bytes), items[0]);
    int sum = ttt_book_moves(book, game, items, COUNT(items)) + ttt_book_choose(book, game, 7) +
              ttt_book_games(book, game, TTT_BOOK_ANY_MOVE, items, COUNT(items)) +
              (int)ttt_book_info(book, game, TTT_BOOK_ANY_MOVE, TTT_BOOK_GAMES);
    sum += ttt_record_search(record, TTT_NO_NODE, "review", NULL, NULL) +
           ttt_record_text(record, root, "PB", TTT_AS_TAG, NULL, NULL, text, sizeof text) +
           ttt_record_preview(record, root, NULL, NULL, NULL, text, sizeof text) +
           ttt_record_diagram(record, root, game, 7, NULL, NULL, text, sizeof text) +
           ttt_record_label(record, root, game, 0, NULL, NULL, text, sizeof text) +
           ttt_record_signs(record, root, game, bytes, sizeof bytes) +
           ttt_record_arrows(record, root, game, NULL, 0) + ttt_record_charset_state(record, root) +
           ttt_record_puzzle(record, root) + ttt_record_next_puzzle(record, root) +
           ttt_record_info(record, TTT_RECORD_UNDOS);
    sum += ttt_game_diagram(game, 7, text, sizeof text) + ttt_game_ages(game, bytes, sizeof bytes) +
           ttt_game_next_to_vanish(game, TTT_X) + ttt_game_small_board(game, 0) +
           ttt_game_symmetries(game) + ttt_game_image(game, 1, 0) +
           ttt_game_mark_name(game, TTT_X, text, sizeof text) +
           ttt_game_move_name(game, 0, text, sizeof text) +
           ttt_game_threat_name(game, TTT_THREAT_FOUR, text, sizeof text) +
           ttt_game_describe_result(game, text, sizeof text) +
           ttt_batch_observe_ages(shared.batch, bytes, 2);

    ttt_record *copy = ttt_record_create();
    expect_eq(ttt_record_merge(copy, record, TTT_MERGE_FOLD) >= 0, true);
    expect_eq(ttt_record_copy_line(copy, record, root) > 0, true);
    ttt_record_destroy(copy);
    return (uint64_t)sum;
}

/* The seeds bring vanishing and Ultimate. */
START_TEST(readers_share_a_lesson)
{
    for (uint64_t seed = 1; seed <= 9; seed += 8) {
        shared = world_open(seed, PART_COACH, true);
        ttt_game *renju = shared.games[1];
        ck_assert_int_eq(ttt_match_start(shared.match, renju, 0, TTT_UNLIMITED, 0, TTT_UNLIMITED),
                         TTT_OK);
        ck_assert_int_eq(ttt_engine_review(shared.engine, shared.match, 0), 11);
        int last = ttt_record_add_match(shared.record, TTT_NO_NODE, shared.match);
        ck_assert_int_eq(ttt_record_annotate(shared.record, last, shared.engine), TTT_OK);
        ck_assert_int_gt(ttt_book_add(shared.book, shared.record, TTT_NO_NODE, renju), 0);
        expect_the_same_together_as_alone(read_the_match_and_the_review);
        expect_the_same_together_as_alone(read_the_book_and_the_text);
        world_close(&shared);
    }
}
END_TEST

struct watch {
    const ttt_engine *engine;
    pthread_t caller;
    int calls_left;
};

static int cancel_in_time(void *data)
{
    struct watch *watch = data;
    int32_t cells[TTT_MAX_CELLS];
    expect_eq(pthread_equal(pthread_self(), watch->caller) != 0, true);
    expect_eq(ttt_engine_info(watch->engine, 0, TTT_INFO_NODES) >= 0, true);
    ttt_engine_variation(watch->engine, 0, cells, TTT_MAX_CELLS);
    return --watch->calls_left <= 0;
}

/* Each search ends in another way: by its nodes, by its time, and by the callback alone. */
START_TEST(a_search_on_many_threads_ends_cleanly)
{
    static const int rules[] = {TTT_RULE_FREESTYLE, TTT_RULE_RENJU,  TTT_RULE_CARO,
                                TTT_RULE_ULTIMATE,  TTT_RULE_MISERE, TTT_RULE_VANISHING};
    static const int threads[] = {2, 4, 64, 4, 3, 2};
    for (int i = 0; i < COUNT(rules); i++) {
        ttt_game *game = rules[i] == TTT_RULE_ULTIMATE ? new_game(9, 9, 3, rules[i])
                                                       : new_game(15, 15, 5, rules[i]);
        ttt_engine *engine = ttt_engine_create();
        struct watch watch = {engine, pthread_self(), 5 + 10 * (i % 3)};
        ck_assert_int_eq(play(game, "e5 e6"), TTT_OK);
        ck_assert_int_eq(ttt_engine_set(engine, TTT_OPT_THREADS, threads[i]), TTT_OK);

        ttt_engine_set(engine, TTT_OPT_TIME_MS, 30);
        ck_assert_int_eq(ttt_game_move(game, ttt_engine_choose(engine, game)), TTT_OK);
        ttt_engine_set(engine, TTT_OPT_TIME_MS, TTT_UNLIMITED);
        ttt_engine_set(engine, TTT_OPT_NODES, 1000);
        ck_assert_int_eq(ttt_game_move(game, ttt_engine_choose(engine, game)), TTT_OK);

        ttt_game_undo(game);
        ttt_game_undo(game);
        ttt_engine_set(engine, TTT_OPT_NODES, TTT_UNLIMITED);
        ttt_engine_on_progress(engine, cancel_in_time, &watch);
        ck_assert_int_ge(ttt_engine_analyze(engine, game, 3), 1);
        ck_assert_int_eq(watch.calls_left, 0);
        watch.calls_left = 3;
        ck_assert_int_ge(ttt_engine_resume(engine), 1);
        ck_assert_int_eq(watch.calls_left, 0);
        int best = (int)ttt_engine_info(engine, 0, TTT_INFO_CELL);

        /* A helper that outlived its search would now be using freed memory. */
        ttt_engine_destroy(engine);
        ck_assert_int_eq(ttt_game_move(game, best), TTT_OK);
        ttt_game_destroy(game);
    }
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("threads", separate_handles_never_interfere, readers_share_handles,
                 readers_share_a_lesson, a_search_on_many_threads_ends_cleanly);
}
