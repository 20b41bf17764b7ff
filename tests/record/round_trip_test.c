/* Seeded random games and trees, through each format and back. */
#include "describe.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "../../lib/base/random.h"

static struct ttt_random stream = {2024};

static int below(int bound)
{
    return ttt_random_below(&stream, bound);
}

/* ---- A strict FF[4] checker, which shares nothing with the library's reader ---- */

#define REQUIRE(condition)                                                                         \
    do {                                                                                           \
        if (!(condition))                                                                          \
            ck_abort_msg("not FF[4] (%s) at: %.60s", #condition, at);                              \
    } while (0)

static const char *past_space(const char *at)
{
    return at + strspn(at, " \n");
}

static const char *past_value(const char *at)
{
    for (at++; *at != ']'; at += *at == '\\' ? 2 : 1)
        REQUIRE(*at);
    return past_space(at + 1);
}

static const char *past_node(const char *at, bool is_root)
{
    static const char root_keys[] =
        " FF GM CA SZ KR RU RE AN BR BT CP DT EV GC GN ON OT PB PC PW RO SO TM US WR WT ";
    char seen[256] = "";
    size_t seen_length = 0;
    int moves = 0, setups = 0;
    for (size_t length; (length = strspn(at, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")) > 0;) {
        char key[8];
        snprintf(key, sizeof key, " %.*s ", (int)length, at);
        REQUIRE(!strstr(seen, key));
        seen_length += (size_t)snprintf(seen + seen_length, sizeof seen - seen_length, "%s", key);
        bool is_move = strstr(" B W ", key), is_list = strstr(" AB AW AE ", key);
        bool is_setup = is_list || strcmp(key, " PL ") == 0;
        REQUIRE(is_move ? !is_root : is_setup || (is_root && strstr(root_keys, key)));
        moves += is_move;
        setups += is_setup;
        at += length;
        REQUIRE(*at == '[');
        do
            at = past_value(at);
        while (is_list && *at == '[');
    }
    REQUIRE(moves == 0 || (moves == 1 && setups == 0));
    return at;
}

static const char *past_tree(const char *at, bool is_root)
{
    REQUIRE(strncmp(at, "(;FF[4]GM[4]CA[UTF-8]SZ[", is_root ? 24 : 2) == 0);
    for (at++; *at == ';'; is_root = false)
        at = past_node(past_space(at + 1), is_root);
    while (*at == '(')
        at = past_tree(at, false);
    REQUIRE(*at == ')');
    return past_space(at + 1);
}

/* Reads back what `record` writes, which is checked if it is SGF. */
static ttt_record *sent_through(ttt_record *record, int format)
{
    char *text = written(record, format);
    for (const char *at = text; format == TTT_FORMAT_SGF && *at;)
        at = past_tree(at, true);
    ttt_record *copy = record_of(text);
    ck_assert_str_eq(message_of(copy), "");
    free(text);
    return copy;
}

/* ---- Random games ---- */

static void configure_at_random(ttt_game *game, bool k_is_five)
{
    static const int rules[] = {0, 1, 4, 4, 8, 9, 256, 257};
    bool has_gravity = !k_is_five && below(8) == 0;
    int longest = below(4) == 0 ? TTT_MAX_SIDE : 7;
    int rule = has_gravity ? TTT_RULE_GRAVITY : rules[below(COUNT(rules))];
    int k = k_is_five || rule == TTT_RULE_RENJU ? 5 : 1 + below(longest);
    ck_assert_int_eq(ttt_game_configure(game, 1 + below(longest), 1 + below(longest), k, rule),
                     TTT_OK);
}

static void start_at_random(ttt_game *game)
{
    int turn = TTT_X + below(2), sparseness = below(8);
    if (below(2) && ttt_game_start(game, turn) == TTT_OK)
        return;
    uint8_t marks[TTT_MAX_CELLS];
    int cells = ttt_game_marks(game, marks, sizeof marks);
    for (int cell = 0; cell < cells; cell++)
        marks[cell] = sparseness > 0 && below(sparseness) == 0 ? TTT_X + below(2) : TTT_NONE;
    if (ttt_game_start_from(game, marks, (size_t)cells, turn) == TTT_E_FLOATING)
        ttt_game_start(game, turn);
}

static void play_at_random(ttt_game *game, bool may_pass)
{
    int cells = ttt_game_width(game) * ttt_game_height(game);
    for (int tries = below(6 * cells); tries > 0; tries--)
        ttt_game_move(game, may_pass && below(8) == 0 ? TTT_PASS : below(cells));
}

static void make_tag(char *value, bool has_lines)
{
    static const char *const pieces[] = {"]", "[",      "\\", ":", ";",    "(",   ")",
                                         " ", "B[aa]",  "é",  "ß", "連珠", "Жук", "ع",
                                         "😀", "\u00a0", "％", "#", "```",  "\n"};
    int count = 1 + below(8), solid = below(count);
    for (int i = 0; i < count; i++)
        value = stpcpy(value, pieces[below(i == solid ? 7 : COUNT(pieces) - !has_lines)]);
}

START_TEST(any_game_survives_sgf)
{
    static const char *const keys[] = {"AN", "BR", "BT", "CP", "DT", "EV", "GC", "GN", "ON", "OT",
                                       "PB", "PC", "PW", "RO", "SO", "TM", "US", "WR", "WT"};
    int endings[TTT_END_AGREED + 1] = {0};
    ttt_game *game = ttt_game_create();
    for (int round = 0; round < 2000; round++) {
        configure_at_random(game, false);
        start_at_random(game);
        play_at_random(game, true);
        ttt_game_end(game, below(3), TTT_END_RESIGNED + below(6)); /* often refused */
        endings[ttt_game_ending(game)]++;

        ttt_record *record = round % 2 ? record_of("h8 i9") : ttt_record_create();
        int index = ttt_record_add(record, game);
        ck_assert_int_eq(index, round % 2);
        const char *key = keys[round % COUNT(keys)];
        char value[128];
        make_tag(value, strcmp(key, "GC") == 0);
        ck_assert_int_eq(ttt_record_set_tag(record, index, key, value), TTT_OK);

        ttt_record *copy = sent_through(record, TTT_FORMAT_SGF);
        char *expected = strdup(describe(game));
        configure_at_random(game, false);
        ck_assert_int_eq(ttt_record_replay(copy, index, game), TTT_OK);
        ck_assert_str_eq(message_of(copy), "");
        ck_assert_str_eq(describe(game), expected);
        ck_assert_str_eq(tag_of(copy, index, key), value);
        free(expected);
        ttt_record_destroy(copy);
        ttt_record_destroy(record);
    }
    for (int ending = 0; ending < COUNT(endings); ending++)
        ck_assert_msg(endings[ending] > 0, "no game had ending %d", ending);
    ttt_game_destroy(game);
}
END_TEST

/* Replays into `to` what the format keeps of `game`. */
static void send_game(const ttt_game *game, int format, ttt_game *to)
{
    ttt_record *record = ttt_record_create();
    ttt_record_add(record, game);
    ttt_record *copy = sent_through(record, format);
    ck_assert_int_eq(ttt_record_replay(copy, 0, to), TTT_OK);
    ttt_record_destroy(copy);
    ttt_record_destroy(record);
}

START_TEST(plain_games_survive_psq_and_move_lists)
{
    ttt_game *game = ttt_game_create(), *copy = ttt_game_create();
    for (int round = 0; round < 600; round++) {
        int format = round % 2 ? TTT_FORMAT_PSQ : TTT_FORMAT_MOVES;
        configure_at_random(game, format == TTT_FORMAT_PSQ);
        ttt_game_start(game, TTT_X);
        ttt_game_copy(copy, game);
        ttt_game_move(game, ttt_game_marks(game, NULL, 0) - 1);
        play_at_random(game, format == TTT_FORMAT_MOVES);
        if (format == TTT_FORMAT_PSQ && ttt_game_is_finished(game))
            configure_at_random(copy, false); /* the trailer names the rules */
        send_game(game, format, copy);
        char *expected = strdup(describe(game));
        ck_assert_str_eq(describe(copy), expected);
        free(expected);
    }
    ttt_game_destroy(copy);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(any_position_survives_its_text)
{
    ttt_game *game = ttt_game_create(), *copy = ttt_game_create();
    for (int round = 0; round < 1000; round++) {
        configure_at_random(game, false);
        start_at_random(game);
        play_at_random(game, false);
        send_game(game, TTT_FORMAT_POSITION, copy);
        int (*const facts[])(const ttt_game *) = {ttt_game_width, ttt_game_height, ttt_game_k,
                                                  ttt_game_rules, ttt_game_turn,   ttt_game_winner,
                                                  ttt_game_ending};
        for (int i = 0; i < COUNT(facts); i++)
            ck_assert_int_eq(facts[i](copy), facts[i](game));
        uint8_t marks[TTT_MAX_CELLS], copied[TTT_MAX_CELLS];
        ttt_game_marks(game, marks, sizeof marks);
        ck_assert_mem_eq(copied, marks, (size_t)ttt_game_marks(copy, copied, sizeof copied));
    }
    ttt_game_destroy(copy);
    ttt_game_destroy(game);
}
END_TEST

/* ---- Random trees ---- */

/* Writes a random tree under `game` to `sgf`, and the description of each line to `games`. */
static void grow_tree(const ttt_game *trunk, int depth, FILE *sgf, FILE *games)
{
    ttt_game *game = ttt_game_create();
    ttt_game_copy(game, trunk);
    fputs(depth == 0 ? "(;FF[4]GM[4]CA[UTF-8]SZ[9]KR[k=9]RU[freestyle]" : "(;", sgf);
    for (int tries = below(3); tries > 0; tries--) {
        int cell = below(81), turn = ttt_game_turn(game);
        if (ttt_game_move(game, cell) == TTT_OK)
            fprintf(sgf, ";%c[%c%c]", turn == TTT_X ? 'B' : 'W', 'a' + cell % 9, 'a' + cell / 9);
    }
    int children = depth < 4 ? below(4) : 0;
    if (children == 0)
        fprintf(games, " | %s", describe(game));
    while (children-- > 0)
        grow_tree(game, depth + 1, sgf, games);
    fputc(')', sgf);
    ttt_game_destroy(game);
}

START_TEST(any_tree_keeps_its_lines)
{
    ttt_game *game = ttt_game_create();
    ttt_game_configure(game, 9, 9, 9, TTT_RULE_FREESTYLE);
    ttt_game_start(game, TTT_X);
    for (int round = 0; round < 300; round++) {
        char *text = NULL, *expected = NULL;
        size_t text_size, expected_size;
        FILE *sgf = open_memstream(&text, &text_size);
        FILE *games = open_memstream(&expected, &expected_size);
        grow_tree(game, 0, sgf, games);
        grow_tree(game, 0, sgf, games);
        fclose(sgf);
        fclose(games);

        ttt_record *record = record_of(text);
        ck_assert_str_eq(describe_all(record, 3), expected + strlen(" | "));
        if (round % 2)
            ttt_record_set_tag(record, below(ttt_record_count(record)), "GN", "named");
        ttt_record *copy = sent_through(record, TTT_FORMAT_SGF);
        ck_assert_str_eq(describe_all(copy, 3), expected + strlen(" | "));
        ttt_record_destroy(copy);
        ttt_record_destroy(record);
        free(expected);
        free(text);
    }
    ttt_game_destroy(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("round trips");
    TCase *tests = tcase_create("round_trip");
    tcase_add_test(tests, any_game_survives_sgf);
    tcase_add_test(tests, plain_games_survive_psq_and_move_lists);
    tcase_add_test(tests, any_position_survives_its_text);
    tcase_add_test(tests, any_tree_keeps_its_lines);
    suite_add_tcase(suite, tests);
    return suite;
}
