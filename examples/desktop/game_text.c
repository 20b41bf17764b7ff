#include "game_text.h"

#include "../common/games.h"
#include "board/layout.h"

const char *side_name(const ttt_game *game, int mark)
{
    return mark == TTT_NONE ? "empty" : g_intern_string(side_name_in(game, mark).text);
}

struct phrase game_title(struct settings settings)
{
    return make_phrase("%s, %d×%d", rules_title(settings).text, settings.width, settings.height);
}

struct phrase describe_goal(const ttt_game *game)
{
    int rules = ttt_game_rules(game), k = ttt_game_k(game);

    if (rules & TTT_RULE_ULTIMATE)
        return safe_text("3 small boards in a row");
    if (rules & TTT_RULE_VANISHING)
        return make_phrase("%d in a row, with your last %d marks", k, k);
    return make_phrase("%s%d in a row%s", rules & TTT_RULE_EXACT ? "Exactly " : "", k,
                       rules & TTT_RULE_MISERE ? " loses" : "");
}

/* ---- The variants ---------------------------------------------------------------------------- */

static const char *const board_names[] = {"top left",    "top",    "top right",
                                          "left-hand",   "centre", "right-hand",
                                          "bottom left", "bottom", "bottom right"};

static const char *const board_states[] = {[TTT_SMALL_OPEN] = "not for this move",
                                           [TTT_X] = "won by X",
                                           [TTT_O] = "won by O",
                                           [TTT_SMALL_DRAWN] = "drawn",
                                           [TTT_SMALL_PLAYABLE] = "playable"};

struct phrase describe_cell(const ttt_game *game, int cell)
{
    int mark = ttt_game_mark(game, cell), index = small_board_of(cell);
    int state = ttt_game_small_board(game, index);
    struct phrase text = make_phrase("%s, %s", cell_name(game, cell).text, side_name(game, mark));

    if (state >= 0)
        return make_phrase("%s, in the %s board, %s", text.text, board_names[index],
                           board_states[state]);
    if (!ttt_game_is_finished(game) && cell == ttt_game_next_to_vanish(game, mark))
        return make_phrase("%s, goes next", text.text);
    return text;
}

struct phrase describe_variant(const ttt_game *game, bool upright)
{
    int turn = ttt_game_turn(game), leaving = ttt_game_next_to_vanish(game, turn);

    if (turn && leaving >= 0)
        return make_phrase("%s’s %s goes with this move.", side_name(game, turn),
                           cell_name(game, leaving).text);
    if (!turn || !(ttt_game_rules(game) & TTT_RULE_ULTIMATE))
        return safe_text("");
    if (only_playable_board(game) < 0)
        return safe_text("Play in any open board.");
    if (!upright)
        return make_phrase("Play in the board around %s.",
                           cell_name(game, centre_of_small_board(only_playable_board(game))).text);
    return make_phrase("Play in the %s board.", board_names[only_playable_board(game)]);
}

struct phrase describe_small_boards(const ttt_game *game)
{
    struct phrase all = {""};

    for (int index = 0; index < SMALL_BOARDS; index++) {
        int state = ttt_game_small_board(game, index);

        if (state == TTT_X || state == TTT_O || state == TTT_SMALL_DRAWN)
            all = join_phrases(
                all, " ",
                make_phrase("The %s board is %s.", board_names[index], board_states[state]));
    }
    return all;
}

/* ---- Sentences ------------------------------------------------------------------------------- */

struct phrase describe_result_tag(const ttt_game *game, const char *result)
{
    if (*result != 'B' && *result != 'W')
        return safe_text(*result ? "Draw" : "");
    return make_phrase("%s wins%s", side_name(game, *result == 'B' ? TTT_X : TTT_O),
                       result[2] == 'R'   ? " by resignation"
                       : result[2] == 'T' ? " on time"
                       : result[2] == 'F' ? " by forfeit"
                                          : "");
}

struct phrase as_sentence(const char *clause)
{
    struct phrase sentence = make_phrase("%s.", clause);

    *sentence.text = g_ascii_toupper(*sentence.text);
    return sentence;
}

struct phrase explain_refusal(const ttt_game *game, int error)
{
    switch (error) {
    case TTT_E_FINISHED:
        return safe_text("This game is over.");
    case TTT_E_TURN:
        return safe_text("Wait for your turn.");
    case TTT_E_OFF_BOARD:
        return safe_text("That is off the board.");
    case TTT_E_OCCUPIED:
        return safe_text(has_gravity(game) ? "That column is full." : "That cell is taken.");
    case TTT_E_WRONG_BOARD:
        return safe_text("This move belongs in a green board.");
    case TTT_E_STEP:
        return safe_text("First choose with the buttons under the board.");
    case TTT_E_REGION:
        return safe_text("This stone must go in the green part of the board.");
    case TTT_E_SYMMETRIC:
        return safe_text("That point, or one symmetric to it, is on offer already.");
    case TTT_E_NOT_OFFERED:
        return safe_text("Pick one of the small stones.");
    case TTT_E_OVERLINE:
        return safe_text("Black may not make six in a row.");
    case TTT_E_DOUBLE_FOUR:
        return safe_text("Black may not make two fours at once.");
    case TTT_E_DOUBLE_THREE:
        return safe_text("Black may not make two open threes at once.");
    default:
        return make_phrase("That did not work: %s.", ttt_strerror(error));
    }
}
