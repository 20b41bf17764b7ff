#include "game_text.h"

#include "../common/games.h"
#include "board/layout.h"

const char *side_name(const ttt_game *game, int mark)
{
    if (mark == TTT_NONE)
        return "empty";
    if (has_gravity(game))
        return mark == TTT_X ? "Red" : "Yellow";
    if (uses_stones(game))
        return mark == TTT_X ? "Black" : "White";
    return mark_name(mark);
}

struct phrase game_title(struct settings settings)
{
    return make_phrase("%s, %d×%d", rules_title(settings).text, settings.width, settings.height);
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
        return safe_text("This game is over. Press F2 to play again.");
    case TTT_E_TURN:
        return safe_text("Wait for your turn.");
    case TTT_E_OFF_BOARD:
        return safe_text("That is off the board.");
    case TTT_E_OCCUPIED:
        return safe_text(has_gravity(game) ? "That column is full." : "That cell is taken.");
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
