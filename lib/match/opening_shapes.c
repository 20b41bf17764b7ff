/* The first stones as a shape: which moves its symmetries make alike, and what it is called. */
#include "../base/text.h"
#include "../board/symmetry.h"
#include "opening.h"

struct shape_point {
    int x, y;
};

/* Where a symmetry of the square takes `cell`, up to a shift that is the same for every cell. */
static struct shape_point shape_image(const ttt_game *game, int symmetry, int cell)
{
    const struct ttt_board square = {.width = TTT_MAX_SIDE, .height = TTT_MAX_SIDE};
    int width = game->position.board.width;
    int image = ttt_board_image(&square, symmetry, cell / width * TTT_MAX_SIDE + cell % width);
    return (struct shape_point){image % TTT_MAX_SIDE, image / TTT_MAX_SIDE};
}

/* An opening begins with a stone, and only the offers follow its pass. */
static int stones_before_pass(const ttt_game *game)
{
    int stones = 1;
    while (stones < game->plies && game->history[stones] != TTT_PASS)
        stones++;
    return stones;
}

/* The symmetry about the stones' own centre: the cell that it takes `cell` to, or -1 for none. */
static int image_about_stones(const ttt_game *game, int symmetry, int cell)
{
    struct shape_point shift = {0, 0};
    int stones = stones_before_pass(game);
    for (int ply = 0; ply < stones; ply++) {
        struct shape_point from = shape_image(game, 0, game->history[ply]);
        struct shape_point to = shape_image(game, symmetry, game->history[ply]);
        shift.x += from.x - to.x;
        shift.y += from.y - to.y;
    }
    struct shape_point image = shape_image(game, symmetry, cell);
    return ttt_game_cell(game, image.y + shift.y / stones, image.x + shift.x / stones);
}

static bool stones_have_symmetry(const ttt_game *game, int symmetry)
{
    for (int ply = stones_before_pass(game); ply-- > 0;) {
        int stone = game->history[ply];
        int image = image_about_stones(game, symmetry, stone);
        if (ttt_game_mark(game, image) != ttt_game_mark(game, stone))
            return false;
    }
    return true;
}

bool ttt_stones_are_symmetric(const ttt_game *game)
{
    for (int symmetry = 1; symmetry < TTT_MAX_SYMMETRIES; symmetry++)
        if (stones_have_symmetry(game, symmetry))
            return true;
    return false;
}

bool ttt_moves_are_symmetric(const ttt_game *game, int one, int other)
{
    for (int symmetry = 0; symmetry < TTT_MAX_SYMMETRIES; symmetry++)
        if (image_about_stones(game, symmetry, one) == other &&
            stones_have_symmetry(game, symmetry))
            return true;
    return false;
}

/* ---- The 26 openings ------------------------------------------------------------------------- */

/* Move 3, to the right of and above move 1, when move 2 is next above it or above and right. */
static const struct {
    int8_t right, up;
    char name[sizeof "D10 Shingetsu"];
} named_openings[2][13] = {
    {
        {0, 2, "D1 Kansei"},
        {1, 2, "D2 Keigetsu"},
        {2, 2, "D3 Sosei"},
        {1, 1, "D4 Kagetsu"},
        {2, 1, "D5 Zangetsu"},
        {1, 0, "D6 Ugetsu"},
        {2, 0, "D7 Kinsei"},
        {0, -1, "D8 Shogetsu"},
        {1, -1, "D9 Kyugetsu"},
        {2, -1, "D10 Shingetsu"},
        {0, -2, "D11 Zuisei"},
        {1, -2, "D12 Sangetsu"},
        {2, -2, "D13 Yusei"},
    },
    {
        {2, 2, "I1 Chosei"},
        {2, 1, "I2 Kyogetsu"},
        {2, 0, "I3 Kosei"},
        {2, -1, "I4 Suigetsu"},
        {2, -2, "I5 Ryusei"},
        {1, 0, "I6 Ungetsu"},
        {1, -1, "I7 Hogetsu"},
        {1, -2, "I8 Rangetsu"},
        {0, -1, "I9 Gingetsu"},
        {0, -2, "I10 Myojo"},
        {-1, -1, "I11 Shagetsu"},
        {-1, -2, "I12 Meigetsu"},
        {-2, -2, "I13 Suisei"},
    },
};

static const char *opening_name_under(const ttt_game *game, int symmetry)
{
    struct shape_point first = shape_image(game, symmetry, game->history[0]);
    struct shape_point second = shape_image(game, symmetry, game->history[1]);
    struct shape_point third = shape_image(game, symmetry, game->history[2]);
    int indirect = second.x - first.x;
    if (second.y != first.y - 1 || indirect < 0 || indirect > 1)
        return "";
    for (int i = 0; i < 13; i++)
        if (named_openings[indirect][i].right == third.x - first.x &&
            named_openings[indirect][i].up == first.y - third.y)
            return named_openings[indirect][i].name;
    return "";
}

/* Whether five in a row began on an empty board with three stones, the first X's in the centre. */
static bool opens_in_the_centre(const ttt_game *game)
{
    const struct ttt_board *board = &game->position.board;
    int stones = 0;
    for (int ply = 0; ply < game->plies; ply++)
        stones += game->history[ply] != TTT_PASS;
    return game->position.k == 5 && game->plies >= 3 &&
           stones + game->empty_cells == ttt_board_cells(board) &&
           game->history[0] == ttt_game_cell(game, board->height / 2, board->width / 2) &&
           ttt_game_mark(game, game->history[0]) == TTT_X && game->history[1] != TTT_PASS &&
           game->history[2] != TTT_PASS;
}

int ttt_game_opening_name(const ttt_game *game, char *text, size_t size)
{
    if (!game)
        return TTT_E_ARGUMENT;
    const char *name = "";
    for (int symmetry = 0; symmetry < TTT_MAX_SYMMETRIES && !*name && opens_in_the_centre(game);
         symmetry++)
        name = opening_name_under(game, symmetry);
    return ttt_text_copy(text, size, name);
}
