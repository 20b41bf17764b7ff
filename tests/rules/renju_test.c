/* X's forbidden moves. */
#include "../../lib/game/game.h"
#include "../../lib/rules/renju.h"
#include "play.h"

/* What h8 is, for X. */
static const struct {
    const char *x, *o;
    int error;
} shapes[] = {
    {"e8 f8 g8 i8 j8", "-", TTT_E_OVERLINE},
    {"e8 f8 g8 i8 j8 h4 h5 h6 h7", "-", TTT_OK}, /* a five excuses anything */
    {"e8 f8 g8 h5 h6 h7", "d8 h4", TTT_E_DOUBLE_FOUR},
    {"e8 g8 i8 k8", "-", TTT_E_DOUBLE_FOUR}, /* two fours on one line, in three ways */
    {"e8 f8 i8 k8 l8", "-", TTT_E_DOUBLE_FOUR},
    {"d8 e8 f8 j8 k8 l8", "-", TTT_E_DOUBLE_FOUR},
    {"e8 f8 g8", "-", TTT_OK},              /* a straight four is one four */
    {"e8 f8 g8 j8 h5 h6 h7", "d8", TTT_OK}, /* a four that only six completes is none */
    {"e8 f8 g8 h7 h9", "-", TTT_OK},        /* a four and a three */
    {"e8 f8 g8 h7 h9 g7 i9", "-", TTT_E_DOUBLE_THREE},
    {"g8 i8 h7 h9", "-", TTT_E_DOUBLE_THREE},
    {"e8 f8 h10 h11", "-", TTT_E_DOUBLE_THREE},  /* both broken */
    {"g8 i8 h7 h9", "e8 k8", TTT_OK},            /* no room for a straight four */
    {"g8 i8 h7 h9 d8 l8", "-", TTT_OK},          /* nor here, for fear of six */
    {"h6 h7 f8 i8 g9 g10 g11", "-", TTT_OK},     /* g8 would be a double four */
    {"h6 h7 f8 i8 g9 g10 g11 g12", "-", TTT_OK}, /* g8 would be a five: the disputed three */
};

START_TEST(known_shapes)
{
    ttt_game *game = new_game(15, 15, 5, TTT_RULE_RENJU);
    for (int i = 0; i < COUNT(shapes); i++) {
        set_up(game, shapes[i].x, shapes[i].o, TTT_X);
        ck_assert_msg(play(game, "h8") == shapes[i].error, "misjudged: %s", shapes[i].x);
        set_up(game, shapes[i].o, shapes[i].x, TTT_O);
        ck_assert_int_eq(play(game, "h8"), TTT_OK);
    }
    ttt_game_destroy(game);
}
END_TEST

START_TEST(fouls_belong_to_renju_and_are_only_refused)
{
    const char *moves = "g8 a1 i8 a3 h7 a5 h9 a7 h8";
    ttt_game *freestyle = new_game(15, 15, 5, TTT_RULE_FREESTYLE);
    ck_assert_int_eq(play(freestyle, moves), TTT_OK);
    ttt_game_destroy(freestyle);

    ttt_game *game = new_game(15, 15, 5, TTT_RULE_RENJU);
    ck_assert_int_eq(play(game, moves), TTT_E_DOUBLE_THREE);
    ck_assert_int_eq(ttt_game_turn(game), TTT_X);
    ck_assert_int_eq(ttt_game_history(game, NULL, 0), 8);
    ck_assert_int_eq(ttt_game_legal_moves(game, NULL, 0), 225 - 8 - 1);

    /* The only block gets no exemption. */
    ck_assert_int_eq(ttt_game_start(game, TTT_X), TTT_OK);
    ck_assert_int_eq(play(game, "c3 d4 g8 e5 i8 f6 h7 a15 h9 g7 h8"), TTT_E_DOUBLE_THREE);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(a_pass_is_listed_when_no_cell_is_legal)
{
    ttt_game *game = new_game(6, 1, 5, TTT_RULE_RENJU);
    set_up(game, "a1 b1 c1 e1 f1", "-", TTT_X);
    int32_t move = -1;
    ck_assert_int_eq(ttt_game_legal_moves(game, &move, 0), TTT_E_BUFFER);
    ck_assert_int_eq(ttt_game_legal_moves(game, &move, 1), 1);
    ck_assert_int_eq(move, TTT_PASS);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(the_longest_history_fits)
{
    ttt_game *game = new_game(4, 4, 5, TTT_RULE_RENJU);
    for (int cell = 0; cell < 16; cell++) {
        ck_assert_int_eq(ttt_game_move(game, TTT_PASS), TTT_OK);
        ck_assert_int_eq(ttt_game_move(game, cell), TTT_OK);
    }
    expect_result(game, TTT_NONE, TTT_END_FULL);
    ck_assert_int_eq(ttt_game_history(game, NULL, 0), 32);
    ttt_game_destroy(game);
}
END_TEST

/* A row is a name, X's stones, O's stones and every forbidden cell. Returns how many rows. */
static int check_positions(const char *name, int *finished)
{
    FILE *file = test_data_open(name);
    ttt_game *game = new_game(15, 15, 5, TTT_RULE_RENJU);
    int rows = 0;
    char row[4096];
    ck_assert_ptr_nonnull(fgets(row, sizeof row, file));
    for (; fgets(row, sizeof row, file); rows++) {
        const char *id = strtok(row, "\t"), *x = strtok(NULL, "\t"), *o = strtok(NULL, "\t");
        set_up(game, x, o, TTT_X);
        bool forbidden[225] = {false};
        int32_t cells[225];
        int fouls = parse_cells(game, strtok(NULL, "\t"), cells), empty = 0;
        for (int i = 0; i < fouls; i++)
            forbidden[cells[i]] = true;

        /* A finished game refuses every move, but the rule itself can still be asked. */
        bool over = ttt_game_is_finished(game);
        for (int cell = 0; cell < 225; cell++) {
            if (ttt_game_mark(game, cell) != TTT_NONE)
                continue;
            int error = over ? ttt_renju_foul(&game->position.board, cell)
                             : ttt_game_move_error(game, cell);
            if ((error != TTT_OK) != forbidden[cell])
                ck_abort_msg("%s: cell %d is misjudged", id, cell);
            empty++;
        }
        expect_eq(ttt_game_legal_moves(game, cells, 225), over ? 0 : empty - fouls);
        *finished += over;
    }
    ttt_game_destroy(game);
    fclose(file);
    return rows;
}

START_TEST(published_positions)
{
    int finished = 0;
    ck_assert_int_eq(check_positions("renju-forbidden.tsv", &finished), 134);
    ck_assert_int_eq(check_positions("renju-disputed.tsv", &finished), 7);
    ck_assert_int_eq(finished, 1);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("renju", known_shapes, fouls_belong_to_renju_and_are_only_refused,
                 a_pass_is_listed_when_no_cell_is_legal, the_longest_history_fits,
                 published_positions);
}
