/*
 * A pass over every part of the public interface, in ISO C without Check, for the places that Check
 * does not reach: Windows, WebAssembly, other processors, the installed library.
 */
#include <ttt.h>

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define EXPECT(condition) expect(condition, #condition, __LINE__)

/* Each test gets new ones. */
static ttt_game *game;
static ttt_engine *engine;
static bool test_failed;

static void expect(bool holds, const char *condition, int line)
{
    if (!holds) {
        printf("%s:%d: expected %s\n", __FILE__, line, condition);
        test_failed = true;
    }
}

/* Starts a square game and plays `moves`, up to the first that is refused; returns that error. */
static int play(int side, int rules, const char *moves)
{
    EXPECT(ttt_game_configure(game, side, side, side < 5 ? side : 5, rules) == TTT_OK);
    int result = ttt_game_start(game, TTT_X);
    char name[8];
    for (int used = 0; result == TTT_OK && sscanf(moves, "%7s%n", name, &used) == 1; moves += used)
        result = ttt_game_move(game, ttt_game_parse_cell(game, name));
    return result;
}

static void count_endings(long by_winner[3])
{
    if (ttt_game_is_finished(game)) {
        by_winner[ttt_game_winner(game)]++;
        return;
    }
    int32_t moves[9];
    int count = ttt_game_legal_moves(game, moves, COUNT(moves));
    for (int i = 0; i < count; i++) {
        ttt_game_move(game, moves[i]);
        count_endings(by_winner);
        ttt_game_undo(game);
    }
}

static void every_3x3_game_has_its_result(void)
{
    long by_winner[3] = {0};
    play(3, TTT_RULE_FREESTYLE, "");
    count_endings(by_winner);
    EXPECT(by_winner[TTT_X] == 131184);
    EXPECT(by_winner[TTT_O] == 77904);
    EXPECT(by_winner[TTT_NONE] == 46080);
}

static void each_rule_judges_its_own_way(void)
{
    const char *six = "b2 o1 c3 o3 d4 o5 f6 o7 g7 o9 e5";
    int32_t line[8] = {0};
    EXPECT(play(26, TTT_RULE_FREESTYLE, six) == TTT_OK && ttt_game_winner(game) == TTT_X);
    EXPECT(ttt_game_winning_line(game, 0, line, COUNT(line)) == 6 && line[5] == 24 * 26 + 1);
    EXPECT(play(15, TTT_RULE_EXACT, six) == TTT_OK && !ttt_game_is_finished(game));
    EXPECT(play(15, TTT_RULE_RENJU, six) == TTT_E_OVERLINE);
    EXPECT(play(15, TTT_RULE_RENJU, "d5 o1 f5 o3 e4 o5 e6 o7 e5") == TTT_E_DOUBLE_THREE);
}

static void perfect_play_never_loses(void)
{
    EXPECT(ttt_strategy_outcome(0, 0) == TTT_OUTCOME_DRAW);
    EXPECT(ttt_strategy_safe_moves(0, 1) == 1 << 4);
    for (int round = 0; round < 200; round++) {
        int perfect = round % 2 ? TTT_X : TTT_O;
        play(3, TTT_RULE_FREESTYLE, "");
        for (int ply = 0; ply < 9 && !ttt_game_is_finished(game); ply++) {
            bool best = ttt_game_turn(game) == perfect;
            ttt_engine_set(engine, TTT_OPT_LEVEL, best ? TTT_LEVEL_BEST : TTT_LEVEL_EASY);
            EXPECT(ttt_game_move(game, ttt_engine_choose(engine, game)) == TTT_OK);
        }
        EXPECT(ttt_game_winner(game) == perfect || ttt_game_ending(game) == TTT_END_FULL);
    }
}

static void search_finds_a_forced_win(void)
{
    ttt_engine_set(engine, TTT_OPT_TIME_MS, TTT_UNLIMITED);
    ttt_engine_set(engine, TTT_OPT_NODES, 100000);
    for (int threads = 1; threads <= 2; threads++) {
        if (ttt_engine_set(engine, TTT_OPT_THREADS, threads) == TTT_E_UNSUPPORTED)
            break;
        play(15, TTT_RULE_FREESTYLE, "g8 a1 h8 a15 i8 o1");
        EXPECT(ttt_engine_solve(engine, game) == TTT_OUTCOME_WIN);
        int cell = ttt_engine_choose(engine, game);
        EXPECT(cell == ttt_game_parse_cell(game, "f8") || cell == ttt_game_parse_cell(game, "j8"));
    }
}

/* Nothing but the clock can end this search. */
static void time_limit_ends_a_search(void)
{
    play(15, TTT_RULE_FREESTYLE, "h8 i9");
    ttt_engine_set(engine, TTT_OPT_TIME_MS, 50);
    EXPECT(ttt_engine_solve(engine, game) == TTT_OUTCOME_UNKNOWN);
    EXPECT(ttt_engine_info(engine, 0, TTT_INFO_TIME_MS) > 0);
}

static void default_seeds_differ(void)
{
    ttt_engine *other = ttt_engine_create();
    EXPECT(ttt_engine_get(other, TTT_OPT_SEED) != ttt_engine_get(engine, TTT_OPT_SEED));
    ttt_engine_destroy(other);
}

static void board_and_players_keep_what_they_are_given(void)
{
    ttt_board *board = ttt_board_create();
    EXPECT(ttt_board_resize(board, 1000, 1000) == TTT_OK);
    EXPECT(ttt_board_set_mark(board, 999999, TTT_O) == TTT_OK);
    EXPECT(ttt_board_mark(board, 999999) == TTT_O && ttt_board_mark(board, 999998) == TTT_NONE);
    EXPECT(ttt_board_resize(board, 65536, 65536) == TTT_E_LIMIT);
    ttt_board_destroy(board);

    char name[16] = "";
    ttt_players *players = ttt_players_create();
    EXPECT(ttt_players_add(players, "Ann", TTT_X) == 0);
    EXPECT(ttt_players_add(players, NULL, TTT_O) == 1);
    EXPECT(ttt_players_start(players) == 0 && ttt_players_advance(players) == 1);
    EXPECT(ttt_players_name(players, 1, name, sizeof name) == 9 && strcmp(name, "anonymous") == 0);
    ttt_players_destroy(players);
}

static void records_round_trip(void)
{
    char text[512] = "";
    ttt_record *record = ttt_record_create();
    play(15, TTT_RULE_RENJU, "h8 i9 a15");
    EXPECT(ttt_record_add(record, game) == 0);
    EXPECT(ttt_record_write(record, TTT_FORMAT_SGF, text, sizeof text) > 0);

    play(3, TTT_RULE_FREESTYLE, "");
    EXPECT(ttt_record_read(record, TTT_FORMAT_AUTO, text, strlen(text)) == 1);
    EXPECT(ttt_record_replay(record, 0, game) == TTT_OK);
    EXPECT(ttt_game_rules(game) == TTT_RULE_RENJU && ttt_game_history(game, NULL, 0) == 3);
    EXPECT(ttt_game_last_move(game) == 0 && ttt_game_mark(game, 7 * 15 + 7) == TTT_X);
    ttt_record_destroy(record);
}

static void deliver(ttt_peer *from, ttt_peer *to)
{
    char bytes[256];
    int count = ttt_peer_drain(from, bytes, sizeof bytes);
    EXPECT(count > 0 && ttt_peer_receive(to, bytes, (size_t)count) == count);
}

static void peers_play_a_move(void)
{
    ttt_peer *guest = ttt_peer_create(1);
    ttt_peer *host = ttt_peer_create(0);
    deliver(host, guest);
    EXPECT(ttt_peer_offer(guest, game, TTT_O) == TTT_OK);
    deliver(guest, host);
    EXPECT(ttt_peer_answer(host, TTT_ANSWER_ACCEPT) == TTT_OK && ttt_peer_move(host, 4) == TTT_OK);
    deliver(host, guest);
    EXPECT(ttt_peer_copy_game(guest, game) == TTT_OK && ttt_game_mark(game, 4) == TTT_X);
    ttt_peer_destroy(guest);
    ttt_peer_destroy(host);
}

static void ink_is_read(void)
{
    const int32_t cross[] = {10, 10, 50, 50, 90, 90, 90, 10, 50, 50, 10, 90};
    const int32_t ring[] = {90, 50, 85, 70, 70, 85, 50, 90, 30, 85, 15, 70, 10,
                            50, 15, 30, 30, 15, 50, 10, 70, 15, 85, 30, 90, 50};
    EXPECT(ttt_ink_recognize(cross, 6, (const int32_t[]){3, 3}, 2, 100) == TTT_X);
    EXPECT(ttt_ink_recognize(ring, 13, (const int32_t[]){13}, 1, 100) == TTT_O);
    EXPECT(ttt_ink_recognize(cross, 3, (const int32_t[]){3}, 1, 100) == TTT_NONE);
}

int main(void)
{
    void (*const tests[])(void) = {
        every_3x3_game_has_its_result,
        each_rule_judges_its_own_way,
        perfect_play_never_loses,
        search_finds_a_forced_win,
        time_limit_ends_a_search,
        default_seeds_differ,
        board_and_players_keep_what_they_are_given,
        records_round_trip,
        peers_play_a_move,
        ink_is_read,
    };
    int failed = 0;
    for (size_t i = 0; i < COUNT(tests); i++) {
        game = ttt_game_create();
        engine = ttt_engine_create();
        test_failed = false;
        tests[i]();
        failed += test_failed;
        ttt_engine_destroy(engine);
        ttt_game_destroy(game);
    }
    printf("%d passed, %d failed, 0 skipped\n", (int)COUNT(tests) - failed, failed);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
