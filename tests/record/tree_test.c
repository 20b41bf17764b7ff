/* The tree's interface: known cases, and random edits beside a plain model. */
#include "describe.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "../../lib/base/random.h"

START_TEST(a_tree_is_walked_and_replayed)
{
    ttt_record *record =
        record_of("(;SZ[9]RE[W+R];B[ee](;W[ff];B[])(;C[x]W[zz])(;AB[aa]))(;B[h8])");
    ttt_game *game = ttt_game_create();
    int root = ttt_record_child(record, TTT_NO_NODE), first = ttt_record_child(record, root);
    int reply = ttt_record_child(record, first), off = ttt_record_sibling(record, reply);
    int set_up = ttt_record_sibling(record, off), pass = ttt_record_leaf(record, 0);
    ck_assert_int_eq(ttt_record_replay_to(record, reply, game), 0);
    ck_assert_str_eq(describe(game), "9x9 k5 r0 X: e5 f4");
    const int pairs[][2] = {
        {ttt_record_parent(record, root), TTT_NO_NODE},
        {ttt_record_parent(record, pass), reply},
        {ttt_record_root(record, off), root},
        {ttt_record_sibling(record, set_up), TTT_NO_NODE},
        {ttt_record_sibling(record, root), ttt_record_leaf(record, 3)},
        {ttt_record_index(record, first), 0},
        {ttt_record_index(record, set_up), 2},
        {ttt_record_node_move(record, first, game), 40},
        {ttt_record_node_move(record, pass, game), TTT_PASS},
        {ttt_record_node_move(record, off, game), TTT_E_OFF_BOARD},
        {ttt_record_node_move(record, set_up, game), TTT_E_STATE},
        {ttt_record_node_move(record, ttt_record_leaf(record, 3), game), TTT_E_SYNTAX},
        {ttt_record_parent(record, TTT_NO_NODE), TTT_E_ARGUMENT},
        {ttt_record_child(record, 99), TTT_E_ARGUMENT},
    };
    for (int i = 0; i < COUNT(pairs); i++)
        ck_assert_msg(pairs[i][0] == pairs[i][1], "call %d gave %d", i, pairs[i][0]);
    ttt_game_destroy(game);
    ttt_record_destroy(record);
}
END_TEST

static const struct {
    const char *text;
    int oddities;
    const char *game, *message;
} odd_lines[] = {
    {"(;RU[0];B[hh];B[ii];W[aa])", 1, "15x15 k5 r0 [Xh8 Xi7] O: a15", "move 2 (X i7) is illegal"},
    {"(;RU[0];B[hh];W[hh];B[h8];W[aa])", 2, "15x15 k5 r0 [Xh8] O: a15", "move 2 (O h8) is illegal"},
    {"(;SZ[2]KR[k=1];B[aa];W[bb])", 1, "2x2 k1 r0 [Xa2 Ob1] -: =- both", "the game is over"},
    {"(;SZ[5]AB[dd:gd];W[aa])", 1, "5x5 k5 r0 [Xd2 Xe2] O: a5", "a set-up stone is off"},
    {"(;KR[gravity];B[aa];W[af])", 1, "7x6 k4 r512 O: a1", "move 1 (X a6) is illegal"},
    {"h8 pass i9", 1, "15x15 k5 r0 [Xh8] X: i9", "fits renju"},
    /* There is no going past settings, and the game stays as it was. */
    {"(;RU[renju]KR[k=4])", TTT_E_UNSUPPORTED, "15x15 k5 r0 -:", "cannot be played with k = 4"},
    {"(;SZ[27])(;)", TTT_E_LIMIT, "15x15 k5 r0 -:", "the board is 27x27"},
};

START_TEST(replay_to_goes_past_illegal_moves)
{
    ttt_record *record = record_of(odd_lines[_i].text);
    ttt_game *game = ttt_game_create();
    ttt_game_configure(game, 15, 15, 5, TTT_RULE_FREESTYLE);
    ck_assert_int_eq(ttt_record_replay_to(record, ttt_record_leaf(record, 0), game),
                     odd_lines[_i].oddities);
    ck_assert_str_eq(describe(game), odd_lines[_i].game);
    ck_assert_msg(strstr(message_of(record), odd_lines[_i].message), "%s", message_of(record));
    ttt_game_destroy(game);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(play_finds_the_child_or_adds_it)
{
    ttt_record *record = record_of("b2 a1");
    ttt_game *game = ttt_game_create();
    ttt_game_configure(game, 4, 4, 3, TTT_RULE_EXACT);
    int root = ttt_record_child(record, TTT_NO_NODE);
    ttt_record_replay_to(record, root, game);
    int first = ttt_record_play(record, root, game, ttt_game_parse_cell(game, "b2"));
    ck_assert_int_eq(first, ttt_record_child(record, root));
    ck_assert_int_eq(ttt_record_play(record, first, game, ttt_game_last_move(game)),
                     TTT_E_OCCUPIED);
    ck_assert_int_eq(ttt_record_index(record, ttt_record_play(record, first, game, 3)), 1);
    ck_assert_str_eq(describe(game), "4x4 k3 r1 X: b2 d4");
    ck_assert_str_eq(describe_all(record, 15), "4x4 k3 r1 X: b2 a1 | 4x4 k3 r1 X: b2 d4");
    ttt_game_configure(game, 9, 9, 3, TTT_RULE_EXACT);
    ck_assert_int_eq(ttt_record_play(record, root, game, 0), TTT_E_STATE);
    ttt_game_destroy(game);
    ttt_record_destroy(record);
}
END_TEST

/* Game 0 is replayed, and then: u takes back, r resigns, and a digit plays that cell. */
static const struct {
    const char *text, *doings, *result;
} departures[] = {
    {"(;SZ[3];B[bb]C[x];W[aa])", "", "(;SZ[3];B[bb]C[x];W[aa])"},
    {"(;SZ[3];B[bb]C[x];W[aa])", "uu", "(;SZ[3];B[bb]C[x];W[aa])"},
    {"(;SZ[3];B[bb]C[x];W[aa])", "u12", "(;SZ[3];B[bb]C[x](;W[aa])(;W[ba];B[ca]))"},
    {"(;SZ[3];B[bb](;W[aa])(;W[ba]))", "u12", "(;SZ[3];B[bb](;W[aa])(;W[ba];B[ca]))"},
    {"(;SZ[3];B[bb];W[aa];)", "127", "(;SZ[3]RE[B+];B[bb];W[aa];;B[ba];W[ca];B[bc])"},
    {"(;SZ[3]RE[?];B[bb])", "r", "(;SZ[3]RE[B+R];B[bb])"},
    {"(;SZ[3];B[bb];W[aa])", "ur", "(;SZ[3];B[bb](;W[aa])(;RE[B+R]))"},
    {"(;SZ[3]RE[W+R];B[bb])", "u0", "(;SZ[3]RE[W+R];B[bb](;)(;W[aa]))"},
    {"(;SZ[3]RE[W+R];B[bb])", "ur", "(;SZ[3]RE[W+R];B[bb](;)(;RE[B+R]))"},
    {"(;SZ[3]AB[aa];W[bb])", "u1", "(;SZ[3]AB[aa](;W[bb])(;W[ba]))"},
    {"(;SZ[3];B[aa];B[bb];W[cc])", "u1", "(;SZ[3];B[aa];B[bb](;W[cc])(;W[ba]))"},
    {"(;SZ[3]RE[B+F];B[aa];W[aa])", "u1", "(;SZ[3]RE[B+F];B[aa](;W[aa])(;W[ba]))"},
    {"(;SZ[5]RU[Soosyrv-8]EV[a]GC[b]DT[1999];B[bb])", "0",
     "(;SZ[5]RU[Soosyrv-8]EV[a]GC[b]DT[1999];B[bb];W[aa])"},
    {"(;SZ[3]RE[];B[bb])", "r", "(;SZ[3]RE[B+R];B[bb])"},
    {"(;SZ[3]RE[Void];B[bb])", "r", "(;SZ[3]RE[Void];B[bb];RE[B+R])"},
    {"(;SZ[3];B[bb](;W[aa])(;RE[B+R]))", "ur", "(;SZ[3];B[bb](;W[aa])(;RE[B+R]))"},
    {"(;SZ[3];B[bb](;W[aa])(;RE[B+T]))", "ur", "(;SZ[3];B[bb](;W[aa])(;RE[B+T])(;RE[B+R]))"},
    {"(;SZ[3];B[bb](;W[aa];B[cc]))", "uur", "(;SZ[3];B[bb](;W[aa];B[cc])(;RE[B+R]))"},
    {"(;SZ[3];B[bb](;W[aa])(;W[ba];B[ca];W[ab]))", "u187",
     "(;SZ[3];B[bb](;W[aa])(;W[ba](;B[ca];W[ab])(;B[cc];W[bc])))"},
    {"(;SZ[3];B[bb](;W[aa])(;W[cc]))", "u8127", "(;SZ[3];B[bb](;W[aa])(;W[cc];B[ba];W[ca];B[bc]))"},
    {"(;SZ[3];B[bb](;W[aa])(;B[ba])(;W[ba]AB[cc])(;AW[ba])(;))", "u1",
     "(;SZ[3];B[bb](;W[aa])(;B[ba])(;W[ba]AB[cc])(;AW[ba])(;)(;W[ba]))"},
    {"(;SZ[3]B[aa])", "u1", NULL},
};

START_TEST(a_game_goes_back_into_its_tree)
{
    ttt_record *record = record_of(departures[_i].text);
    ttt_game *game = ttt_game_create(), *again = ttt_game_create();
    int leaf = ttt_record_leaf(record, 0);
    ck_assert_int_ge(ttt_record_replay_to(record, leaf, game), 0);
    for (const char *doing = departures[_i].doings; *doing; doing++) {
        if (*doing == 'r')
            ttt_game_end(game, TTT_X + TTT_O - ttt_game_turn(game), TTT_END_RESIGNED);
        else
            ck_assert_int_eq(
                *doing == 'u' ? ttt_game_undo(game) : ttt_game_move(game, *doing - '0'), TTT_OK);
    }
    int last = ttt_record_add_line(record, leaf, game);
    ck_assert_str_eq(sgf_of(record),
                     departures[_i].result ? departures[_i].result : departures[_i].text);
    if (departures[_i].result) {
        char *played = strdup(describe(game));
        ttt_record_replay_to(record, last, again);
        ck_assert_str_eq(describe(again), played);
        ck_assert_int_eq(ttt_record_add_line(record, last, game), last);
        free(played);
    } else {
        ck_assert_int_eq(last, TTT_E_STATE);
    }
    ttt_game_destroy(again);
    ttt_game_destroy(game);
    ttt_record_destroy(record);
}
END_TEST

static const struct {
    const char *text;
    int width, k, rules, error;
    const char *result;
} settlements[] = {
    {"(;B[aa])", 9, 4, TTT_RULE_CARO, TTT_OK, "(;B[aa]SZ[9]KR[k=4]RU[caro])"},
    {"(;SZ[3]RU[1])", 9, 2, TTT_RULE_CARO, TTT_OK, "(;SZ[3]RU[1]KR[k=2])"},
    {"(;RU[Gomoku])", -1, -1, TTT_RULE_EXACT, TTT_OK, "(;RU[Gomoku]KR[exact])"},
    {"(;RU[renju])", -1, 4, -1, TTT_E_UNSUPPORTED, "(;RU[renju])"},
    {"(;)", 9, 5, TTT_RULE_RENJU | TTT_RULE_CARO, TTT_E_UNSUPPORTED, "(;)"},
    {"(;)", 9, 5, 1 << 20, TTT_E_UNSUPPORTED, "(;)"},
    {"b2", 4, 3, 0, TTT_OK, "(;FF[4]GM[4]CA[UTF-8]SZ[4]KR[k=3]RU[freestyle];B[bc])"},
    {"b2 pass", 9, 5, TTT_RULE_RENJU, TTT_OK,
     "(;FF[4]GM[4]CA[UTF-8]SZ[9]KR[k=5]RU[renju];B[bh];W[])"},
    {"b2", -1, 2, -1, TTT_OK, "(;FF[4]GM[4]CA[UTF-8]SZ[3]KR[k=2]RU[freestyle];B[bb])"},
    {"(;GM[2])(;)", 9, 5, 0, TTT_E_UNSUPPORTED, "(;GM[2])(;)"},
    {"b3", 2, 2, 0, TTT_E_OFF_BOARD, "(;FF[4]GM[4]CA[UTF-8]SZ[3]KR[k=3]RU[freestyle];B[ba])"},
};

START_TEST(settling_fills_in_only_what_is_open)
{
    ttt_record *record = record_of(settlements[_i].text);
    int width = settlements[_i].width;
    ck_assert_int_eq(ttt_record_settle(record, ttt_record_leaf(record, 0), 9, -1, -1, -1),
                     TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_record_settle(record, ttt_record_leaf(record, 0), width, width,
                                       settlements[_i].k, settlements[_i].rules),
                     settlements[_i].error);
    ck_assert_str_eq(sgf_of(record), settlements[_i].result);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_game_that_is_not_the_trees_is_refused)
{
    ttt_record *record = record_of("(;SZ[3];B[bb])");
    ttt_game *game = ttt_game_create();
    int leaf = ttt_record_leaf(record, 0);
    ck_assert_int_eq(ttt_record_add_line(record, leaf, game), TTT_E_NOT_STARTED);
    ttt_game_start(game, TTT_O);
    ck_assert_int_eq(ttt_record_add_line(record, leaf, game), TTT_E_STATE);
    ttt_game_start_from(game, (uint8_t[9]){TTT_O}, 9, TTT_X);
    ck_assert_int_eq(ttt_record_add_line(record, leaf, game), TTT_E_STATE);
    ttt_game_configure(game, 4, 4, 3, TTT_RULE_FREESTYLE);
    ttt_game_start(game, TTT_X);
    ck_assert_int_eq(ttt_record_add_line(record, leaf, game), TTT_E_STATE);
    ttt_game_destroy(game);
    ttt_record_destroy(record);
}
END_TEST

/* A property of the last node is set. */
static const struct {
    const char *text, *key, *value;
    int error;
    const char *result;
} edits[] = {
    {"(;;B[hh])", "B", "", TTT_OK, "(;;B[])"},
    {"(;;B[hh])", "B", "h]", TTT_OK, "(;;B[h\\]])"},
    {"(;;B[hh][ii]C[a])", "B", NULL, TTT_OK, "(;;C[a])"},
    {"(;LB[aa:1][bb:2]C[a]LB[cc:3])", "LB", "dd:4", TTT_OK, "(;LB[dd:4]C[a])"},
    {"(;)", "A5", "a\x1b\tb", TTT_OK, "(;A5[a\x1b\tb])"},
    {"(;)", "", "a", TTT_E_ARGUMENT, "(;)"},
    {"(;)", "Cx", "a", TTT_E_ARGUMENT, "(;)"},
    {"(;)", "A1234567890123456789012345678901234567890123456789012345678901234", "a",
     TTT_E_ARGUMENT, "(;)"},
    {"(;)", "GM", "2", TTT_E_UNSUPPORTED, "(;)"},
    {"(;)", "KR", "k=4 capture", TTT_E_UNSUPPORTED, "(;)"},
    {"b2", "AB", "aa", TTT_E_STATE, "(;FF[4]GM[4]CA[UTF-8]SZ[3]KR[k=3]RU[freestyle];B[bb])"},
    {"b2", "SZ", "9", TTT_E_STATE, "(;FF[4]GM[4]CA[UTF-8]SZ[3]KR[k=3]RU[freestyle];B[bb])"},
};

START_TEST(a_value_takes_the_place_of_the_old_ones)
{
    ttt_record *record = record_of(edits[_i].text);
    int node = ttt_record_leaf(record, 0);
    ck_assert_int_eq(ttt_record_set_property(record, node, edits[_i].key, edits[_i].value),
                     edits[_i].error);
    ck_assert_str_eq(sgf_of(record), edits[_i].result);
    if (edits[_i].error == TTT_OK)
        ck_assert_str_eq(value_of(record, node, edits[_i].key, 0),
                         edits[_i].value ? edits[_i].value : "(none)");
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_setting_that_makes_no_sense_is_kept_with_a_remark)
{
    static const char *const keys[] = {"GM", "SZ", "KR"}, *const values[] = {"x", "x", "k=x"};
    for (int i = 0; i < COUNT(keys); i++) {
        ttt_record *record = record_of("(;)");
        int root = ttt_record_leaf(record, 0);
        ck_assert_int_eq(ttt_record_set_property(record, root, keys[i], values[i]), TTT_OK);
        ck_assert_msg(strstr(message_of(record), "no effect"), "%s", message_of(record));
        ck_assert_str_eq(value_of(record, root, keys[i], 0), values[i]);
        ttt_record_destroy(record);
    }
}
END_TEST

START_TEST(properties_are_read_and_set)
{
    ttt_record *record =
        record_of("(;RU[Soosyrv-8];B[hh]LB[aa:1]C[a\\]\\\r\nb\r\nc]LB[bb:2]V[1][2])");
    int root = ttt_record_child(record, TTT_NO_NODE), node = ttt_record_leaf(record, 0);
    char keys[32];
    ttt_record_keys(record, node, keys, sizeof keys);
    ck_assert_str_eq(keys, "B LB C V");
    ck_assert_str_eq(value_of(record, node, "B", 0), "hh");
    ck_assert_str_eq(value_of(record, node, "C", 0), "a]b\nc");
    ck_assert_str_eq(value_of(record, node, "LB", 1), "bb:2");
    ck_assert_str_eq(value_of(record, node, "LB", 2), "(none)");
    const int pairs[][2] = {
        {ttt_record_property(record, node, "LB", 2, NULL, 0), TTT_E_STATE},
        {ttt_record_add_property(record, node, "B", "aa"), TTT_E_STATE},
        {ttt_record_set_property(record, node, "W", "aa"), TTT_E_STATE},
        {ttt_record_set_property(record, node, "c", "a"), TTT_E_ARGUMENT},
        {ttt_record_set_property(record, node, "C", "\xe9"), TTT_E_ARGUMENT},
        {ttt_record_add_property(record, node, "C", NULL), TTT_E_ARGUMENT},
        {ttt_record_set_property(record, root, "SZ", "27"), TTT_E_UNSUPPORTED},
    };
    for (int i = 0; i < COUNT(pairs); i++)
        ck_assert_msg(pairs[i][0] == pairs[i][1], "call %d gave %d", i, pairs[i][0]);
    ttt_record_add_property(record, node, "LB", "cc:3");
    ttt_record_set_property(record, node, "C", "é]");
    ttt_record_set_property(record, node, "V", NULL);
    ttt_record_set_property(record, root, "RU", "caro");
    ttt_record_set_property(record, root, "SZ", "9");
    ck_assert_str_eq(sgf_of(record),
                     "(;RU[caro]CA[UTF-8]SZ[9];B[hh]LB[aa:1]C[é\\]]LB[bb:2][cc:3])");
    ttt_record_set_property(record, node, "B", "aa");
    ck_assert_str_eq(describe_all(record, 15), "9x9 k5 r8 X: a9");
    ttt_record_destroy(record);
}
END_TEST

/* ---- Random edits ---- */

enum {
    MOST = 60
};

/* Node 0 is the collection. */
static struct model {
    int id; /* in the record; 0 for a free slot */
    int parent, children[MOST], count;
    char comment[400];
} model[MOST];

static struct ttt_random stream = {5};

static int below(int bound)
{
    return ttt_random_below(&stream, bound);
}

static int model_detach(int node)
{
    struct model *parent = &model[model[node].parent];
    int rank = 0;
    while (parent->children[rank] != node)
        rank++;
    memmove(&parent->children[rank], &parent->children[rank + 1],
            (size_t)(--parent->count - rank) * sizeof(int));
    return rank;
}

static void model_attach(int node, int rank)
{
    struct model *parent = &model[model[node].parent];
    memmove(&parent->children[rank + 1], &parent->children[rank],
            (size_t)(parent->count++ - rank) * sizeof(int));
    parent->children[rank] = node;
}

static void model_free(int node)
{
    model[node].id = 0;
    for (int i = 0; i < model[node].count; i++)
        model_free(model[node].children[i]);
}

/* Takes the record's word for the numbers of a branch that was put back. */
static void model_renumber(const ttt_record *record, int node, int id)
{
    model[node].id = id;
    id = ttt_record_child(record, id);
    for (int i = 0; i < model[node].count; i++, id = ttt_record_sibling(record, id))
        model_renumber(record, model[node].children[i], id);
}

static void compare(ttt_record *record, int node, int *games, bool lists_leaves)
{
    const struct model *own = &model[node];
    if (node > 0 &&
        (strcmp(value_of(record, own->id, "C", 0), own->comment) != 0 ||
         ttt_record_parent(record, own->id) != model[own->parent].id ||
         (lists_leaves && own->count == 0 && ttt_record_leaf(record, *games) != own->id)))
        ck_abort_msg("node %d differs", own->id);
    *games += node > 0 && own->count == 0;
    int id = ttt_record_child(record, own->id);
    for (int i = 0; i <= own->count; i++, id = ttt_record_sibling(record, id)) {
        if (id != (i < own->count ? model[own->children[i]].id : TTT_NO_NODE))
            ck_abort_msg("child %d of node %d differs", i, own->id);
        if (i < own->count)
            compare(record, own->children[i], games, lists_leaves);
    }
}

static void remove_and_put_back(ttt_record *record, int node)
{
    ttt_record *stash = ttt_record_create();
    int kept = ttt_record_graft(stash, TTT_NO_NODE, record, model[node].id);
    int rank = ttt_record_reorder(record, model[node].id, 0);
    ttt_record_remove(record, model[node].id);
    int id = ttt_record_graft(record, model[model[node].parent].id, stash, kept);
    ttt_record_reorder(record, id, rank);
    model_renumber(record, node, id);
    ttt_record_destroy(stash);
}

static void edit(ttt_record *record, ttt_game *game, int node)
{
    struct model *own = &model[node];
    int choice = below(16), rank = below(model[own->parent].count);
    if (choice == 0) {
        ttt_record_remove(record, own->id);
        ck_assert_int_eq(ttt_record_parent(record, own->id), TTT_E_ARGUMENT);
        model_detach(node);
        model_free(node);
    } else if (choice < 3) {
        ttt_record_promote(record, own->id);
        for (; model[node].parent; node = model[node].parent) {
            model_detach(node);
            model_attach(node, 0);
        }
    } else if (choice < 5) {
        ck_assert_int_eq(ttt_record_reorder(record, own->id, model[own->parent].count),
                         TTT_E_ARGUMENT);
        ck_assert_int_eq(ttt_record_reorder(record, own->id, rank), model_detach(node));
        model_attach(node, rank);
    } else if (choice < 7) {
        remove_and_put_back(record, node);
    } else if (choice < 9) {
        ck_assert_int_eq(ttt_record_replay_to(record, own->id, game), 0);
        ttt_record_add_property(record, own->id, "TR", "aa");
    } else {
        int length = below(4) ? below(8) : 250 + below(10);
        for (int i = 0; i < length; i++)
            own->comment[i] = "a]\\\n;"[below(5)];
        strcpy(own->comment + length, length ? "" : "(none)");
        ttt_record_set_property(record, own->id, "C", length ? own->comment : NULL);
    }
}

START_TEST(random_edits_agree_with_a_model)
{
    ttt_record *record = ttt_record_create();
    ttt_game *game = ttt_game_create();
    for (int step = 0; step < 20000; step++) {
        int node = 1 + below(MOST - 1), parent = below(MOST), games = 0;
        if (model[node].id) {
            edit(record, game, node);
        } else if (parent == 0 || model[parent].id) {
            model[node] = (struct model){ttt_record_add_node(record, model[parent].id), parent,
                                         .comment = "(none)"};
            model_attach(node, model[parent].count);
        }
        compare(record, 0, &games, below(2));
        if (games != ttt_record_count(record))
            ck_abort_msg("step %d: %d games, not %d", step, ttt_record_count(record), games);
    }
    ttt_game_destroy(game);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_key_is_listed_once_and_odd_arguments_are_refused)
{
    ttt_record *record = record_of("(;C[a]N[b]C[c])");
    int root = ttt_record_leaf(record, 0);
    char keys[16];
    ttt_record_keys(record, root, keys, sizeof keys);
    ck_assert_str_eq(keys, "C N");
    ck_assert_int_eq(ttt_record_property(record, root, NULL, 0, NULL, 0), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_record_property(record, root, "C", -9, NULL, 0), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_record_reorder(record, root, -1), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_record_set_tag(record, 0, "PB", "\xff"), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_record_check_replace(record, "(;)", 3, NULL, 0, NULL, NULL), TTT_E_LOSS);
    ck_assert_str_eq(sgf_of(record), "(;C[a]N[b]C[c])");
    ttt_record_destroy(record);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("record trees");
    TCase *tests = tcase_create("tree");
    tcase_add_test(tests, a_tree_is_walked_and_replayed);
    tcase_add_loop_test(tests, replay_to_goes_past_illegal_moves, 0, COUNT(odd_lines));
    tcase_add_test(tests, play_finds_the_child_or_adds_it);
    tcase_add_loop_test(tests, a_game_goes_back_into_its_tree, 0, COUNT(departures));
    tcase_add_loop_test(tests, settling_fills_in_only_what_is_open, 0, COUNT(settlements));
    tcase_add_test(tests, a_game_that_is_not_the_trees_is_refused);
    tcase_add_loop_test(tests, a_value_takes_the_place_of_the_old_ones, 0, COUNT(edits));
    tcase_add_test(tests, a_setting_that_makes_no_sense_is_kept_with_a_remark);
    tcase_add_test(tests, properties_are_read_and_set);
    tcase_add_test(tests, random_edits_agree_with_a_model);
    tcase_add_test(tests, a_key_is_listed_once_and_odd_arguments_are_refused);
    suite_add_tcase(suite, tests);
    return suite;
}
