#include "games.h"

struct phrase cell_name(const ttt_game *game, int cell)
{
    struct phrase name = {""};

    ttt_game_cell_name(game, cell, name.text, sizeof name.text);
    return name;
}

bool has_gravity(const ttt_game *game)
{
    return ttt_game_rules(game) & TTT_RULE_GRAVITY;
}

int apply_gravity(const ttt_game *game, int cell)
{
    if (cell < 0 || !has_gravity(game))
        return cell;

    int column = cell % ttt_game_width(game);
    int dropped = ttt_game_drop_cell(game, column);
    return dropped < 0 ? column : dropped;
}

struct phrase brief_move(const ttt_game *game, int cell)
{
    struct phrase name = {""};

    ttt_game_move_name(game, cell, name.text, sizeof name.text);
    return name;
}

struct phrase describe_move(const ttt_game *game, int cell)
{
    return make_phrase("%s%s", has_gravity(game) ? "column " : "", brief_move(game, cell).text);
}

bool is_foul(int error)
{
    return error == TTT_E_OVERLINE || error == TTT_E_DOUBLE_FOUR || error == TTT_E_DOUBLE_THREE;
}

int centre_of(const ttt_game *game)
{
    return ttt_game_cell(game, ttt_game_height(game) / 2, ttt_game_width(game) / 2);
}

int moves_played(const ttt_game *game)
{
    return ttt_game_history(game, NULL, 0);
}

int first_mover(const ttt_game *game)
{
    ttt_game *start = ttt_game_create();

    for (int error = ttt_game_copy(start, game); !error;)
        error = ttt_game_undo(start);
    int mark = ttt_game_turn(start);
    ttt_game_destroy(start);
    return mark;
}

bool x_must_open(const ttt_game *game)
{
    return ttt_game_rules(game) & (TTT_RULE_RENJU | TTT_RULE_LAST_REPLY);
}

const char *mark_name(int mark)
{
    return mark == TTT_X ? "X" : "O";
}

struct phrase side_name_in(const ttt_game *game, int mark)
{
    struct phrase name = {""};

    ttt_game_mark_name(game, mark, name.text, sizeof name.text);
    return name;
}

int other_mark(int mark)
{
    return mark == TTT_X ? TTT_O : TTT_X;
}

bool has_declared_ending(const ttt_game *game)
{
    return ttt_game_ending(game) >= TTT_END_RESIGNED && ttt_game_ending(game) <= TTT_END_AGREED;
}

bool last_reply_is_due(const ttt_game *game)
{
    return !ttt_game_is_finished(game) && ttt_game_winning_line(game, 0, NULL, 0) > 0;
}

struct phrase describe_ending(const ttt_game *game)
{
    const char *loser = mark_name(other_mark(ttt_game_winner(game)));

    switch (ttt_game_ending(game)) {
    case TTT_END_LINE:
        return ttt_game_rules(game) & TTT_RULE_MISERE ? make_phrase("%s made a line", loser)
                                                      : safe_text("");
    case TTT_END_FULL:
        return safe_text(ttt_game_rules(game) & TTT_RULE_ULTIMATE ? "no small board is left" : "");
    case TTT_END_REPEATED:
        return safe_text("the position came three times");
    case TTT_END_TOO_LONG:
        return make_phrase("no line in %d moves", TTT_MAX_HISTORY);
    case TTT_END_MOST_BOARDS:
        return safe_text("more small boards");
    case TTT_END_BOTH_LINES:
        return safe_text("both sides have a line");
    case TTT_END_PASSES:
        return safe_text("both sides passed");
    case TTT_END_RESIGNED:
        return make_phrase("%s resigned", loser);
    case TTT_END_TIMEOUT:
        return make_phrase("%s ran out of time", loser);
    case TTT_END_FORFEIT:
        return make_phrase("%s forfeited", loser);
    case TTT_END_AGREED: /* a win that ends so comes from a file that gives no cause */
        return safe_text(ttt_game_winner(game) == TTT_NONE ? "by agreement" : "as recorded");
    default:
        return safe_text("");
    }
}

struct phrase describe_state(const ttt_game *game)
{
    if (!ttt_game_is_finished(game))
        return make_phrase("%s to move", mark_name(ttt_game_turn(game)));

    int winner = ttt_game_winner(game);
    struct phrase result =
        winner == TTT_NONE ? safe_text("Draw") : make_phrase("%s wins", mark_name(winner));
    struct phrase ending = describe_ending(game);
    return *ending.text ? make_phrase("%s (%s)", result.text, ending.text) : result;
}
