/* The book against a plain count, which replays every node of every game and sorts the boards. */
#include <stdlib.h>

#include "../../lib/base/random.h"
#include "books.h"

enum {
    MOST_CELLS = 400,
    MOST_ROWS = 200000,
    NO_RESULT = 3,
    NO_MOVE = -1
};

struct board {
    int width, height, k, rules, side;
    uint8_t marks[MOST_CELLS], ages[MOST_CELLS], is_playable[9];
};

/* One game at one of its nodes. */
struct row {
    struct board first_image; /* in the order of bytes */
    int leaf, node, next, winner;
};

static struct row rows[MOST_ROWS];
static int row_count;
static int32_t listed[MOST_ROWS];
static uint8_t symmetries[MOST_ROWS];
static struct ttt_random dice;

static struct board board_of(const ttt_game *game, int side, int symmetry)
{
    struct board board = {ttt_game_width(game), ttt_game_height(game), ttt_game_k(game),
                          ttt_game_rules(game), .side = side};
    uint8_t ages[MOST_CELLS];
    for (int cell = ttt_game_ages(game, ages, sizeof ages); cell-- > 0;)
        board.ages[ttt_game_image(game, symmetry, cell)] = ages[cell];
    for (int index = 0; index < 9 && (board.rules & TTT_RULE_ULTIMATE); index++) {
        int corner = ttt_game_image(game, symmetry, index / 3 * 27 + index % 3 * 3);
        board.is_playable[corner / 27 * 3 + corner % 9 / 3] =
            ttt_game_small_board(game, index) == TTT_SMALL_PLAYABLE;
    }
    expect_eq(board.width * board.height <= MOST_CELLS, true);
    for (int cell = 0; cell < board.width * board.height; cell++)
        if (ttt_game_mark(game, cell) != TTT_NONE)
            board.marks[ttt_game_image(game, symmetry, cell)] = (uint8_t)ttt_game_mark(game, cell);
    return board;
}

static void start_from_board(ttt_game *game, const struct board *board)
{
    int playable = 0, last = -1;
    for (int index = 0; index < 9; index++) {
        playable += board->is_playable[index];
        last = board->is_playable[index] ? index : last;
    }
    ttt_game_start_with(game, board->marks, board->ages, (size_t)ttt_game_marks(game, NULL, 0),
                        board->side, playable == 1 ? last : -1);
}

static int compare_boards(const void *one, const void *other)
{
    return memcmp(one, other, sizeof(struct board));
}

/* Replays without a stated result, and returns whose turn it is or would be. */
static int replay(ttt_record *record, int node, const ttt_game *settings, ttt_game *game)
{
    ttt_game_copy(game, settings);
    expect_eq(ttt_record_replay_to(record, node, game) >= 0, true);
    if (ttt_game_ending(game) >= TTT_END_RESIGNED && ttt_game_ending(game) <= TTT_END_AGREED)
        ttt_game_undo(game);
    if (!ttt_game_is_finished(game))
        return ttt_game_turn(game);
    return ttt_record_property(record, node, "B", 0, NULL, 0) >= 0 ? TTT_O : TTT_X;
}

static void list_rows(ttt_record *record, const ttt_game *settings)
{
    ttt_game *game = ttt_game_create();
    row_count = 0;
    for (int index = 0; index < ttt_record_count(record); index++) {
        int leaf = ttt_record_leaf(record, index), next = NO_MOVE;
        ttt_game_copy(game, settings);
        expect_eq(ttt_record_replay_to(record, leaf, game), 0);
        int winner = ttt_game_is_finished(game) ? ttt_game_winner(game) : NO_RESULT;
        for (int node = leaf; node; node = ttt_record_parent(record, node)) {
            int side = replay(record, node, settings, game);
            int move = ttt_record_node_move(record, node, game);
            if (move >= 0 && move != ttt_game_last_move(game))
                continue; /* a foul, which ends the game and is no position */
            expect_eq(row_count < MOST_ROWS, true);
            struct row *row = &rows[row_count++];
            *row = (struct row){board_of(game, side, 0), leaf, node, next, winner};
            for (int symmetry = 1; symmetry < ttt_game_symmetries(game); symmetry++) {
                struct board image = board_of(game, side, symmetry);
                if (compare_boards(&image, &row->first_image) < 0)
                    row->first_image = image;
            }
            next = move < 0 ? NO_MOVE : move;
        }
    }
    qsort(rows, (size_t)row_count, sizeof *rows, compare_boards);
    ttt_game_destroy(game);
}

/* What the rows of one position come to, on the board of `asked`. */
struct count {
    int games[MOST_CELLS + 2][NO_RESULT + 1]; /* by the move, a pass and any, and by the winner */
    int64_t leaves[MOST_CELLS + 2];           /* their sum */
};

static void count_game(struct count *count, int slot, const struct row *row)
{
    count->games[slot][row->winner]++;
    count->leaves[slot] += row->leaf;
}

static int check_move(const ttt_book *book, const ttt_game *asked, int side, int cell,
                      const struct count *count, int slot)
{
    const int *games = count->games[slot];
    int all = games[0] + games[1] + games[2] + games[NO_RESULT];
    expect_eq(ttt_book_info(book, asked, cell, TTT_BOOK_GAMES), all);
    expect_eq(ttt_book_info(book, asked, cell, TTT_BOOK_WINS), games[side]);
    expect_eq(ttt_book_info(book, asked, cell, TTT_BOOK_DRAWS), games[TTT_NONE]);
    expect_eq(ttt_book_info(book, asked, cell, TTT_BOOK_LOSSES), games[TTT_X + TTT_O - side]);
    expect_eq(ttt_book_games(book, asked, cell, listed, MOST_ROWS), all);
    int64_t sum = 0;
    for (int i = 0; i < all; i++)
        sum += listed[i];
    expect_eq(sum == count->leaves[slot], true);
    return all;
}

static void check_position(const ttt_book *book, ttt_record *record, const ttt_game *settings,
                           const struct row *first, const struct row *end)
{
    static struct count count;
    static int slots[MOST_ROWS];
    ttt_game *game = ttt_game_create(), *asked = ttt_game_create();
    int side = replay(record, first->node, settings, asked), moves = 0, nodes = 0;
    struct board board = board_of(asked, side, ttt_random_below(&dice, ttt_game_symmetries(asked)));
    start_from_board(asked, &board);
    int twins = ttt_book_nodes(book, asked, listed, symmetries, MOST_ROWS);

    memset(&count, 0, sizeof count);
    for (const struct row *row = first; row < end; row++) {
        replay(record, row->node, settings, game);
        int lowest = TTT_PASS, turning = -1;
        for (int symmetry = ttt_game_symmetries(game); symmetry-- > 0;) {
            struct board image = board_of(game, side, symmetry);
            if (compare_boards(&image, &board) != 0)
                continue;
            turning = symmetry;
            if (row->next != NO_MOVE && ttt_game_image(game, symmetry, row->next) < lowest)
                lowest = ttt_game_image(game, symmetry, row->next);
        }
        int slot = slots[row - first] = row->next == NO_MOVE ? NO_MOVE
                                        : lowest == TTT_PASS ? MOST_CELLS
                                                             : lowest;
        bool is_new_game = true, is_new_node = true, is_new_move = slot != NO_MOVE;
        for (const struct row *before = first; before < row; before++) {
            is_new_game &= before->leaf != row->leaf;
            is_new_move &= before->leaf != row->leaf || slots[before - first] != slot;
            is_new_node &= before->node != row->node;
        }
        if (is_new_game)
            count_game(&count, MOST_CELLS + 1, row);
        if (is_new_move) {
            moves += count.leaves[slot] == 0;
            count_game(&count, slot, row);
        }
        nodes += is_new_node;
        int twin = 0;
        while (twin < twins && listed[twin] != row->node)
            twin++;
        expect_eq(twin < twins && symmetries[twin] == turning, true);
    }
    expect_eq(twins, nodes);

    int32_t cells[TTT_MAX_CELLS + 1];
    int most = check_move(book, asked, side, TTT_BOOK_ANY_MOVE, &count, MOST_CELLS + 1) * 2;
    expect_eq(ttt_book_moves(book, asked, cells, COUNT(cells)), moves);
    for (int i = 0; i < moves; i++) {
        int slot = cells[i] == TTT_PASS ? MOST_CELLS : cells[i];
        int games = check_move(book, asked, side, cells[i], &count, slot);
        expect_eq(games > 0 && (games < most || (games == most && (!i || cells[i] > cells[i - 1]))),
                  true);
        most = games;
    }
    ttt_game_destroy(game);
    ttt_game_destroy(asked);
}

/* Checks every position, in a book that is made at once and in one that is made tree by tree. */
static void check_record(ttt_record *record, const ttt_game *settings)
{
    ttt_book *books[] = {book_of(record, settings), ttt_book_create()};
    for (int root = ttt_record_child(record, TTT_NO_NODE); root;
         root = ttt_record_sibling(record, root))
        expect_eq(ttt_book_add(books[1], record, root, settings) > 0, true);
    list_rows(record, settings);
    for (int first = 0, end = 0, turn = 0; first < row_count; first = end) {
        while (end < row_count && compare_boards(&rows[first], &rows[end]) == 0)
            end++;
        check_position(books[turn++ % 2], record, settings, rows + first, rows + end);
    }
    ttt_book_destroy(books[0]);
    ttt_book_destroy(books[1]);
    ttt_record_destroy(record);
}

/* Moves stay near the centre, so that games meet. Some nodes have no move. */
static void grow(ttt_record *record, int node, ttt_game *game, int plies)
{
    int width = ttt_game_width(game), height = ttt_game_height(game);
    if (plies == 0 && ttt_random_below(&dice, 2))
        ttt_record_set_property(record, node, "RE", ttt_random_below(&dice, 3) ? "W+R" : "0");
    for (int tries = 1 + (ttt_random_below(&dice, 4) == 0); tries > 0 && plies > 0; tries--) {
        int column = width / 2 - 1 + ttt_random_below(&dice, 3);
        int cell = ttt_game_rules(game) & TTT_RULE_GRAVITY
                       ? ttt_game_drop_cell(game, column)
                       : ttt_game_cell(game, height / 2 - 1 + ttt_random_below(&dice, 3), column);
        cell = ttt_random_below(&dice, 12) ? cell : TTT_PASS;
        if (ttt_game_move_error(game, cell) == TTT_OK) {
            grow(record, ttt_record_play(record, node, game, cell), game, plies - 1);
            ttt_game_undo(game);
        } else if (!ttt_game_is_finished(game)) {
            grow(record, ttt_record_add_node(record, node), game, plies - 1);
        }
    }
}

START_TEST(random_trees_of_many_kinds_in_one_record)
{
    static const int kinds[][4] = {
        {3, 3, 3, TTT_RULE_FREESTYLE}, {3, 3, 2, TTT_RULE_FREESTYLE}, {4, 3, 3, TTT_RULE_FREESTYLE},
        {3, 4, 3, TTT_RULE_FREESTYLE}, {9, 9, 5, TTT_RULE_RENJU},     {9, 9, 5, TTT_RULE_EXACT},
        {7, 6, 4, TTT_RULE_GRAVITY},   {7, 6, 4, TTT_RULE_FREESTYLE},
    };
    ttt_record *record = ttt_record_create();
    for (int tree = 0; tree < 1200; tree++) {
        const int *kind = kinds[ttt_random_below(&dice, COUNT(kinds))];
        ttt_game *game = new_game(kind[0], kind[1], kind[2], kind[3]);
        if (tree % 7 == 0)
            set_up(game, "b1", tree % 2 ? "a1" : "-", tree % 3 ? TTT_O : TTT_X);
        int root = ttt_record_leaf(record, ttt_record_add(record, game));
        grow(record, root, game, ttt_random_below(&dice, 12));
        ttt_game_destroy(game);
    }
    ttt_game *settings = ttt_game_create();
    check_record(record, settings);
    ttt_game_destroy(settings);
}
END_TEST

/* Vanishing goes on long enough to come back to its positions, and Ultimate stays in few boards. */
static int next_variant_move(ttt_game *game)
{
    int32_t moves[81];
    int count = ttt_game_legal_moves(game, moves, COUNT(moves)), cell = 0;
    for (int tries = 0; tries < 8; tries++) {
        cell = moves[ttt_random_below(&dice, count)];
        ttt_game_move(game, cell);
        bool suits =
            ttt_game_rules(game) & TTT_RULE_ULTIMATE ? cell / 9 % 3 == 1 : !ttt_game_winner(game);
        ttt_game_undo(game);
        if (suits)
            break;
    }
    return cell;
}

START_TEST(ages_and_the_board_to_play_in_are_part_of_a_position)
{
    static const int kinds[][4] = {{3, 3, 3, TTT_RULE_VANISHING},
                                   {3, 2, 2, TTT_RULE_VANISHING},
                                   {7, 1, 3, TTT_RULE_VANISHING},
                                   {9, 9, 3, TTT_RULE_ULTIMATE},
                                   {3, 3, 3, TTT_RULE_MISERE}};
    ttt_record *record = ttt_record_create();
    for (int tree = 0; tree < 300; tree++) {
        const int *kind = kinds[tree % COUNT(kinds)];
        ttt_game *game = new_game(kind[0], kind[1], kind[2], kind[3]);
        if (tree % 3 == 0)
            ttt_game_start_with(game, (uint8_t[81]){TTT_X, TTT_O}, NULL,
                                (size_t)ttt_game_marks(game, NULL, 0), TTT_O, tree % 10 - 1);
        int node = ttt_record_leaf(record, ttt_record_add(record, game));
        for (int left = kind[0] == 9 ? 24 : 60; left > 0 && !ttt_game_is_finished(game); left--)
            node = ttt_record_play(record, node, game, next_variant_move(game));
        ttt_game_destroy(game);
    }
    ttt_game *settings = ttt_game_create();
    check_record(record, settings);
    ttt_game_destroy(settings);
}
END_TEST

START_TEST(the_games_of_a_tournament)
{
    FILE *file = test_data_open("gomocup-2024-freestyle15.tsv");
    ttt_record *record = ttt_record_create();
    ttt_game *game = new_game(15, 15, 5, TTT_RULE_FREESTYLE);
    char line[4096];
    ck_assert_ptr_nonnull(fgets(line, sizeof line, file));
    while (fgets(line, sizeof line, file)) {
        ttt_game_start(game, TTT_X);
        play(game, strrchr(line, '\t'));
        ttt_game_end(game, TTT_NONE, TTT_END_AGREED);
        ttt_record_add(record, game);
    }
    fclose(file);
    ck_assert_int_eq(ttt_record_count(record), 1080);
    check_record(record, game);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(a_library_of_openings)
{
    size_t length;
    char *bytes = test_read_file(test_data_path("records/lib/Allrenjuopenings.lib"), &length);
    ttt_record *record = ttt_record_create();
    ttt_game *game = ttt_game_create();
    ck_assert_int_gt(ttt_record_read(record, TTT_FORMAT_AUTO, bytes, length), 0);
    check_record(record, game);
    ttt_game_destroy(game);
    free(bytes);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("count", random_trees_of_many_kinds_in_one_record,
                 ages_and_the_board_to_play_in_are_part_of_a_position, the_games_of_a_tournament,
                 a_library_of_openings);
}
