#include "../../lib/book/book.h"

#include <stdlib.h>

#include "books.h"

static ttt_record *record;
static ttt_book *book;
static ttt_game *game;

static void close_book(void)
{
    ttt_book_destroy(book);
    ttt_record_destroy(record);
    ttt_game_destroy(game);
    book = NULL;
    record = NULL;
    game = NULL;
}

static void open_book(const char *text, int rules)
{
    close_book();
    game = new_game(15, 15, 5, rules);
    record = record_of(text);
    book = book_of(record, game);
}

static int64_t info(const char *moves, const char *move, int key)
{
    ttt_game_start(game, TTT_X);
    expect_eq(play(game, moves), TTT_OK);
    return ttt_book_info(book, game, move ? ttt_game_parse_cell(game, move) : TTT_BOOK_ANY_MOVE,
                         key);
}

static int64_t games(const char *moves)
{
    return info(moves, NULL, TTT_BOOK_GAMES);
}

START_TEST(symmetries_compose_and_are_undone)
{
    game = new_game(4, 4, 3, TTT_RULE_FREESTYLE);
    static const int images_of_1[] = {1, 2, 13, 14, 4, 8, 7, 11};
    expect_eq(ttt_game_symmetries(game), 8);
    for (int one = 0; one < 8; one++) {
        expect_eq(ttt_game_image(game, one, 1), images_of_1[one]);
        expect_eq(ttt_game_image(game, one, TTT_PASS), TTT_PASS);
        expect_eq(ttt_inverse_symmetry(one), one == 5 || one == 6 ? 11 - one : one);
        for (int other = 0; other < 8; other++)
            expect_eq(ttt_game_image(game, other, images_of_1[one]),
                      images_of_1[ttt_compose_symmetries(one, other)]);
    }
    expect_eq(ttt_game_image(game, 0, 16), TTT_E_OFF_BOARD);
    ttt_game_configure(game, 4, 5, 3, TTT_RULE_FREESTYLE);
    expect_eq(ttt_game_symmetries(game), 4);
    ttt_game_configure(game, 4, 4, 3, TTT_RULE_GRAVITY);
    expect_eq(ttt_game_symmetries(game), 2);
    expect_eq(ttt_game_image(game, 2, 0), TTT_E_ARGUMENT);
    close_book();
}
END_TEST

START_TEST(a_position_is_found_mirrored_and_in_another_order)
{
    open_book("h8 h9 j10 i9\n", TTT_RULE_RENJU);
    expect_eq(info("h8 h9 f10", "g9", TTT_BOOK_GAMES), 1);
    expect_eq(info("j10 h9 h8", "i9", TTT_BOOK_GAMES), 1);
    expect_eq(info("h8 h9 f10", "i9", TTT_BOOK_GAMES), 0);
    expect_eq(games("h9 h8 j10"), 0);
    expect_eq(games("h8 h9 j10 pass"), 0);
    close_book();
}
END_TEST

START_TEST(positions_with_one_hash_stay_apart)
{
    /* Among so many boards of three stones, some pairs have the same 32 bits. */
    game = new_game(26, 25, 5, TTT_RULE_FREESTYLE);
    record = ttt_record_create();
    int root = ttt_record_leaf(record, ttt_record_add(record, game));
    int first = ttt_record_play(record, root, game, 0), pairs = 0;
    for (int o = 1; o < 650; o++) {
        int second = ttt_record_play(record, first, game, o);
        for (int x = 26; x < 300; x++)
            if (ttt_record_play(record, second, game, x) > 0)
                ttt_game_undo(game);
        ttt_game_undo(game);
    }
    book = book_of(record, game);
    const struct ttt_visit *visits = book->visits.visits;
    const struct ttt_index *index = &book->index;
    for (int at = 0; at < book->visits.visit.count; at++) {
        uint32_t i = (uint32_t)((uint64_t)visits[at].hash * index->slot_count >> 32);
        for (; index->slots[i]; i = (i + 1) % index->slot_count) {
            int other = (int)(index->slots[i] & ((1 << 26) - 1)) - 1;
            if (other == at || other >= 1 << 25 || visits[other].hash != visits[at].hash)
                continue;
            int32_t node;
            ttt_record_replay_to(record, visits[at].node, game);
            expect_eq(ttt_book_nodes(book, game, &node, NULL, 1), 1);
            expect_eq(node, visits[at].node);
            pairs++;
        }
    }
    ck_assert_int_gt(pairs, 0);
    close_book();
}
END_TEST

START_TEST(rules_never_mix_even_within_a_tree)
{
    open_book("(;SZ[15]RU[exact];B[hh](;W[hg]RU[renju];B[aa])(;W[ig])(;W[gg]RU[renju]))"
              "(;SZ[15];B[hh])(;GM[3];B[hh])",
              TTT_RULE_FREESTYLE);
    expect_eq(ttt_book_games(book, NULL, 0, NULL, 0), 4);
    expect_eq(games("h8"), 1);
    ttt_game_configure(game, 15, 15, 5, TTT_RULE_RENJU);
    expect_eq(info("", "h8", TTT_BOOK_GAMES), 2);
    ttt_game_configure(game, 15, 15, 5, TTT_RULE_EXACT);
    expect_eq(games("h8"), 1);
    expect_eq(games("h8 h9"), 0);
    close_book();
}
END_TEST

START_TEST(odd_lines_are_read_as_a_replay_reads_them)
{
    open_book("(;SZ[15]B[hh];W[hg](;W[aa];B[bb])(;AB[cc];W[dd])(;B[ii]))", TTT_RULE_RENJU);
    expect_eq(info("", "h8", TTT_BOOK_GAMES), 3);
    expect_eq(info("h8 h9", "a15", TTT_BOOK_GAMES), 0);
    expect_eq(info("h8 h9 pass a15", "b14", TTT_BOOK_GAMES), 1);
    expect_eq(info("h8 h9 c13", "d12", TTT_BOOK_GAMES), 1);
    expect_eq(info("h8 h9", "i7", TTT_BOOK_GAMES), 1);

    /* A move that is no point, one with a set-up, and a tree whose rules cannot be played. */
    open_book("(;SZ[15];B[hh](;W[zz];B[bb])(;W[aa]AB[cc]))(;SZ[15]KR[k=4]RU[renju];B[hh])",
              TTT_RULE_RENJU);
    expect_eq(info("", "h8", TTT_BOOK_GAMES), 2);
    expect_eq(info("h8 pass", "b14", TTT_BOOK_GAMES), 1);

    open_book("h8 a1 i8 a2 j9 a3 j10 b1 j8\n", TTT_RULE_RENJU);
    expect_eq(info("h8", "a1", TTT_BOOK_WINS), 1);
    expect_eq(games("h8 a1 i8 a2 j9 a3 j10 b1"), 1);
    expect_eq(ttt_book_moves(book, game, NULL, 0), 0);
    expect_eq(ttt_book_nodes(book, game, NULL, NULL, 0), 1);
    close_book();
}
END_TEST

START_TEST(a_new_branch_is_added_alone)
{
    open_book("h8 h9 j10\n", TTT_RULE_RENJU);
    int leaf = ttt_record_leaf(record, 0), parent = ttt_record_parent(record, leaf);
    ttt_record_replay_to(record, parent, game);
    int added = ttt_record_play(record, parent, game, 0);
    expect_eq(ttt_book_add(book, record, added, game), 1);
    int32_t node;
    expect_eq(ttt_book_nodes(book, game, &node, NULL, 1), 1);
    expect_eq(node, added);
    expect_eq(games("h8 h9"), 2);
    expect_eq(ttt_book_moves(book, game, NULL, 0), 2);
    expect_eq(ttt_book_nodes(book, game, &node, NULL, 1), 1);
    expect_eq(node, parent);
    close_book();
}
END_TEST

START_TEST(scores_speak_for_the_side_to_move)
{
    open_book("(;SZ[15];B[hh]XS[640](;W[hg]XS[1000!])(;W[gh]XS[300])(;W[gg]XS[700])"
              "(;W[aa]XS[1001])(;W[ab]XS[700!])(;W[ac]XS[])(;W[ad]XS[7x]))",
              TTT_RULE_RENJU);
    expect_eq(info("", "h8", TTT_BOOK_SCORE), 640);
    expect_eq(info("h8", NULL, TTT_BOOK_SCORE), 360);
    expect_eq(info("h8", "i7", TTT_BOOK_SCORE), 300);
    expect_eq(info("h8", "i7", TTT_BOOK_OUTCOME), TTT_OUTCOME_UNKNOWN);
    expect_eq(info("h8", "h7", TTT_BOOK_SCORE), 0);
    expect_eq(info("h8", "h7", TTT_BOOK_OUTCOME), TTT_OUTCOME_LOSS);
    expect_eq(info("h8", "a15", TTT_BOOK_SCORE), TTT_E_STATE);
    expect_eq(info("h8", "a14", TTT_BOOK_SCORE), TTT_E_STATE);
    expect_eq(info("h8", "a13", TTT_BOOK_SCORE), TTT_E_STATE);
    expect_eq(info("h8", "a12", TTT_BOOK_SCORE), TTT_E_STATE);
    expect_eq(info("h8", "a14", 99), TTT_E_UNSUPPORTED);
    close_book();
}
END_TEST

/* The games that a filter takes, as the digits of their numbers from 1. */
static int taken(const char *player, int mark, const char *since, const char *until)
{
    ttt_book *filtered = ttt_book_create();
    int32_t leaves[9];
    int error = ttt_book_filter(filtered, player, mark, since, until), digits = 0;
    int count = ttt_book_add(filtered, record, TTT_NO_NODE, game);
    expect_eq(ttt_book_games(filtered, NULL, 0, leaves, COUNT(leaves)), count);
    for (int i = 0; i < count; i++)
        digits = 10 * digits + ttt_record_index(record, leaves[i]) + 1;
    ttt_book_destroy(filtered);
    return error ? error : digits;
}

START_TEST(a_filter_takes_games_by_player_colour_and_date)
{
    open_book("(;SZ[15]PB[Ann Lee]PW[Bo]DT[2019-05-17,18];B[hh])(;SZ[15]PB[Joanna]DT[2020];B[hh])"
              "(;SZ[15];B[hh](;W[aa]PW[LEE, Ann]DT[2019.12.01])(;W[bb]PB[\xd0\xaf\xd0\xbd]))",
              TTT_RULE_RENJU);
    expect_eq(taken(NULL, TTT_NONE, "", NULL), 1234);
    expect_eq(taken(" ann ", TTT_NONE, NULL, NULL), 13);
    expect_eq(taken("Lee Ann", TTT_X, NULL, NULL), 1);
    expect_eq(taken("Ann Lee", TTT_O, NULL, NULL), 3);
    expect_eq(taken("Ann Bo", TTT_NONE, NULL, NULL), 0);
    expect_eq(taken("?", TTT_NONE, NULL, NULL), 0);
    expect_eq(taken("An", TTT_NONE, NULL, NULL), 0);
    expect_eq(taken("Anna", TTT_NONE, NULL, NULL), 0);
    char too_long[1024] = "";
    expect_eq(taken(memset(too_long, 'a', 1023), TTT_NONE, NULL, NULL), TTT_E_LIMIT);
    expect_eq(taken("\xd1\x8f\xd0\xbd", TTT_NONE, NULL, NULL), 4);
    expect_eq(taken(NULL, TTT_NONE, "2019-05-18", NULL), 23);
    expect_eq(taken(NULL, TTT_NONE, "2019-5", "2019"), 13);
    expect_eq(taken(NULL, TTT_NONE, "2020-06", "2020-07"), 2);
    expect_eq(taken("Ann", TTT_NONE, NULL, "2019-11"), 1);
    expect_eq(taken(NULL, TTT_NONE, "17.05.2019", NULL), TTT_E_SYNTAX);
    expect_eq(taken(NULL, TTT_NONE, NULL, "2019-13"), TTT_E_SYNTAX);
    close_book();
}
END_TEST

/* How often in 3,000 each of a1, b1 and c1 is chosen as the reply to b15. */
static void expect_choices(const char *a, const char *b, const char *c, const int wanted[3])
{
    char text[512];
    snprintf(text, sizeof text, "(;SZ[15];B[ba](;W[ao]%s)(;W[bo]%s)(;W[co]%s))", a, b, c);
    open_book(text, TTT_RULE_RENJU);
    play(game, "b15");
    int counts[3] = {0};
    for (uint32_t random = 0; random < 3000; random++) {
        int cell = ttt_book_choose(book, game, random);
        if (cell != TTT_E_STATE)
            counts[cell % 15]++;
    }
    for (int i = 0; i < 3; i++)
        ck_assert_msg(abs(counts[i] - wanted[i]) <= wanted[i] / 10, "%s: %d", text, counts[i]);
}

START_TEST(a_choice_goes_by_marks_scores_and_results)
{
    expect_choices("", "", "", (int[]){1000, 1000, 1000});
    expect_choices("RE[W+]", "RE[0]", "RE[B+]", (int[]){2000, 1000, 0});
    expect_choices("RE[B+]", "BM[1]", "DO[]", (int[]){0, 0, 0});
    expect_choices("RE[W+]", "TE[1]", "HO[1]RE[B+]", (int[]){0, 1500, 1500});
    expect_choices("XS[400]", "XS[420]", "", (int[]){1500, 1500, 0});
    expect_choices("XS[0]", "XS[0!]BM[1]", "TE[1]", (int[]){0, 3000, 0});
    expect_choices("XS[1000!]TE[1]", "XS[990]", "XS[1000!]", (int[]){0, 3000, 0});

    open_book("h8 h9\n", TTT_RULE_RENJU);
    play(game, "h8");
    int seen[TTT_MAX_CELLS] = {0}, kinds = 0;
    for (uint32_t random = 0; random < 100; random++)
        kinds += !seen[ttt_book_choose(book, game, random)]++;
    expect_eq(kinds, 4);
    ttt_game_end(game, TTT_X, TTT_END_RESIGNED);
    expect_eq(ttt_book_choose(book, game, 0), TTT_E_FINISHED);
    close_book();
}
END_TEST

START_TEST(past_a_limit_nothing_is_added)
{
    open_book("h8 h9\n", TTT_RULE_RENJU);
    int count = book->visits.visit.count;
    book->visits.visit.count = TTT_MOST_VISITS - 2;
    expect_eq(ttt_book_add(book, record, TTT_NO_NODE, game), TTT_E_LIMIT);
    book->visits.visit.count = count;

    int leaf = ttt_record_leaf(record, 0);
    for (int nodes = count; nodes < TTT_MOST_LINE_NODES; nodes++)
        leaf = ttt_record_add_node(record, leaf);
    expect_eq(ttt_book_add(book, record, TTT_NO_NODE, game), 1);
    ttt_record_add_node(record, leaf);
    expect_eq(ttt_book_add(book, record, TTT_NO_NODE, game), TTT_E_LIMIT);
    expect_eq(games("h8 h9"), 2);
    close_book();
}
END_TEST

static int join_after(int node, const char *moves, uint8_t *symmetry)
{
    ttt_game_start(game, TTT_X);
    expect_eq(play(game, moves), TTT_OK);
    return ttt_book_transposition(book, record, node, game, symmetry);
}

START_TEST(a_line_joins_its_own_tree_and_one_that_goes_on)
{
    open_book("(;B[hh];W[hg];B[jf];W[aa])(;B[hh];W[hg](;B[jf])(;B[ff];W[bb]))(;B[hh];W[hg])",
              TTT_RULE_RENJU);
    int first = ttt_record_parent(record, ttt_record_leaf(record, 0));
    int mirrored = ttt_record_parent(record, ttt_record_leaf(record, 2));
    int fork = ttt_record_parent(record, mirrored), apart = ttt_record_leaf(record, 3);
    uint8_t symmetry = 9;

    expect_eq(join_after(fork, "h8 h9 a1", &symmetry), TTT_E_STATE);
    expect_eq(symmetry, 9);
    expect_eq(join_after(fork, "j10 h9 h8", &symmetry), mirrored);
    expect_eq(symmetry, 1);
    expect_eq(join_after(apart, "h8 h9 j10", &symmetry), first);
    expect_eq(symmetry, 0);
    /* A position that comes round again does not lead back up the line. */
    expect_eq(join_after(mirrored, "h8 h9", &symmetry), ttt_record_parent(record, first));
    expect_eq(ttt_book_transposition(book, record, TTT_NO_NODE, game, &symmetry), TTT_E_ARGUMENT);
    close_book();
}
END_TEST

static int search(int node, const char *words)
{
    return ttt_record_search(record, node, words, NULL, NULL);
}

START_TEST(text_is_searched_node_by_node_in_any_case)
{
    open_book("(;CA[UTF-8]PB[Ann Lee]PW[Иван];B[hh]LB[ig:Trap]C[a [b\\] c])"
              "(;PB[Bo]XX[lee];B[hh]N[A trap for Lee]C[Łukasz Šťastný, İpek])",
              TTT_RULE_FREESTYLE);
    int one = ttt_record_leaf(record, 0), other = ttt_record_leaf(record, 1);
    int root = ttt_record_root(record, one);

    expect_eq(search(TTT_NO_NODE, " иВАН  lee "), root);
    expect_eq(search(root, "LEE"), other);
    expect_eq(search(root, "łukasz šŤASTNÝ ipek"), other);
    expect_eq(search(other, "lee"), TTT_NO_NODE);
    expect_eq(search(TTT_NO_NODE, "rap b]"), one);
    expect_eq(search(one, "trap"), other);
    expect_eq(search(TTT_NO_NODE, "ig"), TTT_NO_NODE);
    expect_eq(search(TTT_NO_NODE, "ann trap"), TTT_NO_NODE);
    expect_eq(search(TTT_NO_NODE, " "), TTT_NO_NODE);
    expect_eq(search(TTT_NO_NODE, "\xFF"), TTT_E_ARGUMENT);
    char too_long[257] = "";
    expect_eq(search(TTT_NO_NODE, memset(too_long, 'a', 256)), TTT_E_LIMIT);

    open_book("(;CA[UTF-8]LB[label]C[ΩŸЁ×])", TTT_RULE_FREESTYLE);
    expect_eq(search(TTT_NO_NODE, "ωÿё×"), ttt_record_leaf(record, 0));
    expect_eq(search(TTT_NO_NODE, "÷"), TTT_NO_NODE);
    expect_eq(search(TTT_NO_NODE, "label"), TTT_NO_NODE);
    close_book();
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("book", symmetries_compose_and_are_undone,
                 a_position_is_found_mirrored_and_in_another_order,
                 positions_with_one_hash_stay_apart, rules_never_mix_even_within_a_tree,
                 odd_lines_are_read_as_a_replay_reads_them, a_new_branch_is_added_alone,
                 scores_speak_for_the_side_to_move, a_filter_takes_games_by_player_colour_and_date,
                 a_choice_goes_by_marks_scores_and_results, past_a_limit_nothing_is_added,
                 a_line_joins_its_own_tree_and_one_that_goes_on,
                 text_is_searched_node_by_node_in_any_case);
}
