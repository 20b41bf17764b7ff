/* The opening book against Tromp's 8-ply database and the published first moves, and in play. */

#include "../../../lib/engine/backends/connect4/book.h"
#include "../helpers.h"
#include "columns.h"

static const struct c4_shape shape = C4_SHAPE_7X6;

static struct c4_position dropped(const struct c4_position *position, int column)
{
    return c4_play(&shape, position,
                   c4_and(c4_playable(&shape, position), c4_column(&shape, column)));
}

static struct c4_position position_after(const char *columns)
{
    struct c4_position position = {.empty = shape.board, .left = 42};
    for (; *columns; columns++)
        position = dropped(&position, *columns - '1');
    return position;
}

START_TEST(it_is_sorted_and_at_most_300_kb)
{
    ck_assert_int_le(ttt_c4_book_size, 300000 / sizeof *ttt_c4_book);
    int disorder = 0;
    for (int i = 1; i < ttt_c4_book_size; i++)
        disorder += ttt_c4_book[i - 1] / C4_BOOK_MOVES >= ttt_c4_book[i] / C4_BOOK_MOVES;
    ck_assert_int_eq(disorder, 0);
}
END_TEST

START_TEST(only_the_centre_wins_and_that_takes_no_time)
{
    static const int outcomes[] = {-1, -1, 0, 1, 0, -1, -1};
    ttt_game *game = ttt_game_create();
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 0, 1);
    for (int column = 0; column < 7; column++) {
        play_columns(game, 7, 6, (char[]){(char)('1' + column), '\0'});
        ck_assert_int_eq(ttt_engine_solve(engine, game), TTT_OUTCOME_DRAW - outcomes[column]);
    }
    play_columns(game, 7, 6, "");
    ck_assert_int_eq(ttt_engine_choose(engine, game), ttt_game_drop_cell(game, 3));
    ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_PLIES), 41);

    ttt_engine_set(engine, TTT_OPT_BOOK, 0);
    ck_assert_int_eq(ttt_engine_solve(engine, game), TTT_OUTCOME_UNKNOWN);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

/* Checks the book's position before the stone on top of `column`, if it has that one. */
static bool check_parent(const struct c4_position *child, int column, int outcome, int *faults)
{
    c4_bits stones = c4_without(c4_column(&shape, column), child->empty);
    c4_bits top = c4_and(c4_without(stones, c4_down(&shape, stones, 1)), child->other.stones);
    struct c4_position parent = {.own.stones = c4_xor(child->other.stones, top),
                                 .other.stones = child->own.stones,
                                 .empty = c4_or(child->empty, top),
                                 .left = child->left + 1};
    struct c4_book_move advice;
    if (!c4_any(&shape, top) || !ttt_c4_book_probe(&parent, &advice))
        return false;
    *faults += advice.column == column ? advice.outcome != -outcome : advice.outcome < -outcome;
    return true;
}

/* No move does better than the book says, and the book's own does as well. */
START_TEST(it_agrees_with_tromp_s_database)
{
    FILE *file = test_data_open("connect4/uci-8ply.txt");
    int count = 0, same = 0, parents = 0, faults = 0;
    for (struct scored scored; read_scored(file, &scored); count++) {
        struct c4_position position = position_after(scored.line);
        struct c4_book_move advice;
        if (ttt_c4_book_probe(&position, &advice)) {
            same++;
            faults += advice.outcome != scored.score;
        }
        for (int column = 0; column < 7; column++)
            parents += check_parent(&position, column, scored.score, &faults);
    }
    fclose(file);
    printf("%d of its positions, and %d moves to them, are in the book\n", same, parents);
    ck_assert_int_eq(count, 67557);
    ck_assert_int_eq(faults, 0);
    ck_assert_int_gt(same, 10000);
    ck_assert_int_gt(parents, 100000);
}
END_TEST

/* The book's outcome. Counts the lines of `plies` moves that it follows, and the faults on them. */
static int check_by_minimax(const struct c4_position *position, int plies, int *lines, int *faults)
{
    struct c4_book_move advice = {0};
    *faults += !ttt_c4_book_probe(position, &advice);
    *lines += plies == 0;
    for (int column = 0; column < 7 && plies > 0; column++) {
        c4_bits move = c4_and(c4_playable(&shape, position), c4_column(&shape, column));
        int outcome = -2;
        if (c4_meet(&shape, move, position->own.threats)) {
            outcome = 1;
            ++*lines;
        } else if (c4_any(&shape, move)) {
            struct c4_position after = dropped(position, column);
            outcome = -check_by_minimax(&after, plies - 1, lines, faults);
        }
        *faults += column == advice.column ? outcome != advice.outcome : outcome > advice.outcome;
    }
    return advice.outcome;
}

START_TEST(it_has_every_position_of_seven_stones_and_they_fit_together)
{
    struct c4_position start = position_after("");
    int lines = 0, faults = 0;
    ck_assert_int_eq(check_by_minimax(&start, 7, &lines, &faults), 1);
    ck_assert_int_eq(faults, 0);
    ck_assert_int_eq(lines, 823536); /* perft */
}
END_TEST

START_TEST(the_first_player_always_wins)
{
    ttt_game *game = ttt_game_create();
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 100000, _i);
    ttt_engine *other = engine_with(_i ? 18 : TTT_LEVEL_BEST, 100000, _i);
    play_columns(game, 7, 6, "");
    while (!ttt_game_is_finished(game)) {
        int cell = ttt_engine_choose(engine, game);
        while (ttt_engine_info(engine, 0, TTT_INFO_OUTCOME) == TTT_OUTCOME_UNKNOWN)
            cell = ttt_engine_resume(engine);
        ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_OUTCOME), TTT_OUTCOME_WIN);
        ck_assert_int_eq(ttt_game_move(game, cell), TTT_OK);
        if (!ttt_game_is_finished(game))
            ttt_game_move(game, ttt_engine_choose(other, game));
    }
    ck_assert_int_eq(ttt_game_winner(game), TTT_X);
    ttt_engine_destroy(engine);
    ttt_engine_destroy(other);
    ttt_game_destroy(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("four in a row's book");
    TCase *book = tcase_create("book");
    tcase_set_timeout(book, 120);
    tcase_add_test(book, it_is_sorted_and_at_most_300_kb);
    tcase_add_test(book, only_the_centre_wins_and_that_takes_no_time);
    tcase_add_test(book, it_agrees_with_tromp_s_database);
    tcase_add_test(book, it_has_every_position_of_seven_stones_and_they_fit_together);
    tcase_add_loop_test(book, the_first_player_always_wins, 0, 2);
    suite_add_tcase(suite, book);
    return suite;
}
