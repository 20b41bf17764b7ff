#include "moves.h"

#include <stdlib.h>
#include <string.h>

#include "../display/variants.h"
#include "../terminal/input.h"
#include "../terminal/terminal.h"

bool has_numbered_squares(const ttt_game *game)
{
    return ttt_game_width(game) == 3 && ttt_game_height(game) == 3 && !has_gravity(game);
}

int parse_move(const ttt_game *game, const char *text)
{
    struct phrase copy = safe_text(text);
    char *name = trim(copy.text);
    bool is_number = *name && !name[strspn(name, "0123456789")];

    if (is_number && has_gravity(game)) {
        long column = strtol(name, NULL, 10) - 1;
        return column >= 0 && column < ttt_game_width(game) ? apply_gravity(game, (int)column)
                                                            : TTT_E_OFF_BOARD;
    }
    if (is_number && has_numbered_squares(game))
        return name[0] != '0' && !name[1] ? name[0] - '1' : TTT_E_OFF_BOARD;

    /* Only after the letter: "h1 2" is a slip, not h12. */
    const char *number = *name ? name + 1 + strspn(name + 1, " ,") : name;
    return ttt_game_parse_cell(game, make_phrase("%.1s%s", name, number).text);
}

static const char *foul_name(int error)
{
    if (error == TTT_E_OVERLINE)
        return "an overline (six or more in a row)";
    return error == TTT_E_DOUBLE_FOUR ? "a double four" : "a double three";
}

struct phrase explain_refusal(const ttt_game *game, const char *text, int error)
{
    int cell = parse_move(game, text);
    int width = ttt_game_width(game);

    if (is_foul(error))
        return make_phrase("%s is forbidden: it would give X %s.", move_name(game, cell).text,
                           foul_name(error));
    if (has_gravity(game) && error == TTT_E_OFF_BOARD)
        return make_phrase("%.40s is off the board. Type %s.", text, move_advice(game).text);
    if (has_gravity(game) && error == TTT_E_OCCUPIED && apply_gravity(game, cell) == cell)
        return make_phrase("Column %d is full.", cell + 1);
    switch (error) {
    case TTT_E_FLOATING:
        return make_phrase("Nothing holds a disc at %s. Type %s.", text, move_advice(game).text);
    case TTT_E_WRONG_BOARD:
        return make_phrase("%s is in %s board. Play in %s.", text,
                           ttt_game_small_board(game, small_board_of(cell)) == TTT_SMALL_OPEN
                               ? "another"
                               : "a closed",
                           describe_playable_boards(game).text);
    case TTT_E_SYNTAX:
        return make_phrase("'%.40s' is not a move or a command. Type %s, or help.", text,
                           move_advice(game).text);
    case TTT_E_OFF_BOARD:
        return make_phrase("%.40s is off the board, which runs from %sa1 to %s.", text,
                           has_numbered_squares(game) ? "1 to 9, or " : "",
                           cell_name(game, width - 1).text);
    case TTT_E_OCCUPIED:
        return make_phrase("%s is already taken by %s.", text,
                           mark_name(ttt_game_mark(game, cell)));
    case TTT_E_UNSUPPORTED:
        return safe_text("Passing is allowed only in renju.");
    default:
        return make_phrase("You cannot move now: %s.", ttt_strerror(error));
    }
}

struct phrase move_name(const ttt_game *game, int cell)
{
    if (has_numbered_squares(game) && cell != TTT_PASS)
        return make_phrase("%d", cell + 1);
    return describe_move(game, cell);
}

static int sample_cell(const ttt_game *game)
{
    int32_t legal[TTT_MAX_CELLS];
    int count = ttt_game_rules(game) & TTT_RULE_ULTIMATE
                    ? ttt_game_legal_moves(game, legal, TTT_MAX_CELLS)
                    : 0;

    return count > 0 ? legal[count / 2] : centre_of(game);
}

struct phrase move_advice(const ttt_game *game)
{
    if (has_numbered_squares(game))
        return safe_text("a number from 1 to 9");
    if (has_gravity(game))
        return make_phrase("a column from 1 to %d", ttt_game_width(game));
    return make_phrase("a cell such as %s", cell_name(game, sample_cell(game)).text);
}

void print_move_entries(const ttt_game *game)
{
    tell_variant_rules(game);
    if (has_numbered_squares(game))
        print_entry("5 or b2", "move; columns are a to c, and row 1 is at the bottom");
    else if (has_gravity(game))
        print_entry(make_phrase("1 to %d", ttt_game_width(game)).text,
                    "drop a disc into that column");
    else
        print_entry(cell_name(game, sample_cell(game)).text,
                    "move: a column's letter, a row's number");
    if (ttt_game_rules(game) & TTT_RULE_RENJU)
        print_entry("pass", "place no stone; two passes in a row draw");
}
