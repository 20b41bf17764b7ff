#include "board.h"

#include <stdio.h>

#include "../play/moves.h"
#include "../terminal/terminal.h"
#include "variants.h"

/* Larger boards are drawn as points, so that they fit the screen. */
#define LARGEST_GRID 7

struct square {
    const char *symbol;
    enum style style;
    const char *brackets; /* "()", "[]" or NULL */
};

struct picture {
    const ttt_game *game;
    int width, height;
    bool grid;
    bool numbered; /* its squares, or with gravity its columns, instead of coordinates */
    bool gravity;
    bool has_small_boards;
    bool has_fouls;
    const char *legend;
    struct square squares[TTT_MAX_CELLS];
};

/* As ranks, 0 is the tenth. */
static const char *const digits[] = {"1", "2", "3", "4", "5", "6", "7", "8", "9", "0"};

/* The points that help the eye on a large board: the centre, and one near each corner. */
static bool is_star(const struct picture *picture, int cell)
{
    int left = cell % picture->width;
    int top = cell / picture->width;
    int right = picture->width - 1 - left;
    int bottom = picture->height - 1 - top;

    if (left == right && top == bottom)
        return true;
    return picture->width >= 13 && picture->height >= 13 && (left == 3 || right == 3) &&
           (top == 3 || bottom == 3);
}

static const char *empty_symbol(const struct picture *picture, int cell)
{
    if (picture->numbered && !picture->gravity)
        return digits[cell];
    if (picture->grid)
        return " ";
    return is_star(picture, cell) ? "+" : glyph("·", ".");
}

static const char *small_letter(int mark)
{
    return mark == TTT_X ? "x" : "o";
}

/* Under ultimate, an empty square shows the state of its small board. */
static struct square small_board_square(const ttt_game *game, int cell)
{
    int state = ttt_game_small_board(game, small_board_of(cell));

    if (state == TTT_X || state == TTT_O)
        return (struct square){small_letter(state), mark_style(state), NULL};
    if (state == TTT_SMALL_PLAYABLE)
        return (struct square){glyph("□", "_"), STYLE_GOOD, NULL};
    return (struct square){glyph("·", "."), STYLE_FAINT, NULL};
}

static void mark_lines(struct picture *picture, const ttt_game *game)
{
    int32_t line[TTT_MAX_SIDE];
    int length;

    for (int index = 0; (length = ttt_game_winning_line(game, index, line, TTT_MAX_SIDE)) > 0;
         index++) {
        for (int i = 0; i < length; i++) {
            picture->squares[line[i]].style = STYLE_LINE;
            picture->squares[line[i]].brackets = "[]";
        }
    }
}

static void compose(struct picture *picture, const ttt_game *game, bool numbered)
{
    int last = ttt_game_last_move(game);

    *picture = (struct picture){.game = game,
                                .has_small_boards = ttt_game_rules(game) & TTT_RULE_ULTIMATE,
                                .width = ttt_game_width(game),
                                .height = ttt_game_height(game),
                                .numbered = numbered,
                                .gravity = has_gravity(game)};
    picture->grid =
        picture->gravity || (picture->width <= LARGEST_GRID && picture->height <= LARGEST_GRID);
    for (int cell = 0; cell < picture->width * picture->height; cell++) {
        struct square *square = &picture->squares[cell];
        int mark = ttt_game_mark(game, cell);

        if (mark != TTT_NONE) {
            bool goes_next = ttt_game_turn(game) && cell == ttt_game_next_to_vanish(game, mark);

            *square = (struct square){goes_next ? small_letter(mark) : mark_name(mark),
                                      mark_style(mark), cell == last ? "()" : NULL};
        } else if (picture->has_small_boards) {
            *square = small_board_square(game, cell);
        } else if (is_foul(ttt_game_move_error(game, cell))) {
            *square = (struct square){"#", STYLE_WARNING, NULL};
            picture->has_fouls = true;
        } else {
            *square = (struct square){empty_symbol(picture, cell), STYLE_FAINT, NULL};
        }
    }
    mark_lines(picture, game);
}

/* Whether a line runs before this column or row. */
static bool begins_small_board(const struct picture *picture, int place)
{
    return picture->has_small_boards && (place == 3 || place == 6);
}

static void print_letters(const struct picture *picture)
{
    fputs(picture->grid ? "    " : "     ", stdout);
    for (int column = 0; column < picture->width; column++)
        print_styled(STYLE_FAINT, "%*c",
                     picture->grid || begins_small_board(picture, column) ? 4 : 2, 'a' + column);
    putchar('\n');
}

static void print_column_numbers(const struct picture *picture)
{
    putchar(' ');
    for (int column = 1; column <= picture->width; column++)
        print_styled(STYLE_BOLD, "%4d", column);
    putchar('\n');
}

static void print_row_number(const struct picture *picture, int row)
{
    if (picture->numbered)
        fputs("  ", stdout);
    else
        print_styled(STYLE_FAINT, "%4d ", picture->height - row);
}

/* The rule above `row`; the one above row `height` closes the grid. */
static void print_rule(const struct picture *picture, int row)
{
    static const char *const joints[3][3] = {{"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}};
    const char *const *joint = joints[(row > 0) + (row == picture->height)];

    fputs(picture->numbered ? "  " : "     ", stdout);
    for (int column = 0; column < picture->width; column++)
        print_styled(STYLE_FAINT, "%s%s", glyph(joint[column > 0], "+"), glyph("───", "---"));
    say(STYLE_FAINT, "%s", glyph(joint[2], "+"));
}

static void print_grid_row(const struct square *squares, int width)
{
    for (const struct square *square = squares; square < squares + width; square++) {
        const char *brackets = square->brackets ? square->brackets : "  ";

        print_styled(STYLE_FAINT, "%s", glyph("│", "|"));
        print_styled(square->style, "%c%s%c", brackets[0], square->symbol, brackets[1]);
    }
    say(STYLE_FAINT, "%s", glyph("│", "|"));
}

/* Neighbouring points share the column between them, where a line's bracket goes first. */
static void print_gap(const struct square *left, const struct square *right)
{
    bool closes = left && left->brackets;
    bool opens = right && right->brackets;

    if (closes && opens && left->style == STYLE_LINE && right->style == STYLE_LINE)
        print_styled(STYLE_LINE, " ");
    else if (closes && (!opens || left->style == STYLE_LINE))
        print_styled(left->style, "%c", left->brackets[1]);
    else if (opens)
        print_styled(right->style, "%c", right->brackets[0]);
    else
        putchar(' ');
}

static void print_point_row(const struct picture *picture, int row)
{
    const struct square *square = &picture->squares[(size_t)row * (size_t)picture->width],
                        *left = NULL;

    for (int column = 0; column < picture->width; column++, left = square++) {
        if (begins_small_board(picture, column)) {
            print_gap(left, NULL);
            print_styled(STYLE_FAINT, "%s", glyph("│", "|"));
            left = NULL;
        }
        print_gap(left, square);
        print_styled(square->style, "%s", square->symbol);
    }
    print_gap(left, NULL);
    say(STYLE_FAINT, " %d", picture->height - row);
}

static void print_picture(const struct picture *picture)
{
    const struct square *squares = picture->squares;

    putchar('\n');
    if (!picture->grid)
        print_letters(picture);
    for (int row = 0; row < picture->height; row++, squares += picture->width) {
        if (picture->grid)
            print_rule(picture, row);
        if (begins_small_board(picture, row))
            say(STYLE_FAINT, "     %s",
                glyph("───────┼───────┼───────", "-------+-------+-------"));
        print_row_number(picture, row);
        if (picture->grid)
            print_grid_row(squares, picture->width);
        else
            print_point_row(picture, row);
    }
    if (picture->grid)
        print_rule(picture, picture->height);
    if (!picture->numbered)
        print_letters(picture);
    else if (picture->gravity)
        print_column_numbers(picture);
    if (picture->has_fouls)
        say(STYLE_WARNING, "      # is forbidden to X");
    tell_variant_state(picture->game, picture->numbered);
    if (picture->legend && *picture->legend)
        say(STYLE_GOOD, "      %s", picture->legend);
    putchar('\n');
}

static void label(struct picture *picture, int cell, const char *symbol)
{
    if (cell != TTT_PASS)
        picture->squares[cell] = (struct square){symbol, STYLE_GOOD, NULL};
}

void draw_board(const ttt_game *game, const char *const *symbols, const char *legend)
{
    struct picture picture;

    compose(&picture, game, has_numbered_squares(game) || has_gravity(game));
    for (int cell = 0; symbols && cell < picture.width * picture.height; cell++)
        if (symbols[cell])
            label(&picture, cell, symbols[cell]);
    picture.legend = legend;
    print_picture(&picture);
}

void draw_position(const ttt_game *game, const int32_t *ranked, int count)
{
    struct picture picture;

    compose(&picture, game, has_gravity(game));
    for (int rank = 0; rank < count; rank++)
        label(&picture, ranked[rank], rank < 10 ? digits[rank] : "*");
    print_picture(&picture);
}
