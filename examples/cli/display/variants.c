#include "variants.h"

#include "../terminal/terminal.h"

static const char *const places[SMALL_BOARDS] = {"top left",    "top",    "top right",
                                                 "left",        "centre", "right",
                                                 "bottom left", "bottom", "bottom right"};

/* "top left, centre", or "". */
static struct phrase list_boards(const ttt_game *game, int state)
{
    struct phrase list = {""};

    for (int index = 0; index < SMALL_BOARDS; index++)
        if (ttt_game_small_board(game, index) == state)
            list = join_phrases(list, ", ", safe_text(places[index]));
    return list;
}

struct phrase describe_playable_boards(const ttt_game *game)
{
    int board = only_playable_board(game);

    if (board < 0)
        return safe_text("any open board");

    int row = board / 3 * 3, column = board % 3 * 3;
    return make_phrase("the %s board, %s to %s", places[board],
                       cell_name(game, ttt_game_cell(game, row, column)).text,
                       cell_name(game, ttt_game_cell(game, row + 2, column + 2)).text);
}

static void tell_small_boards(const ttt_game *game)
{
    static const char *const titles[] = {
        [TTT_X] = "Won by X", [TTT_O] = "Won by O", [TTT_SMALL_DRAWN] = "Drawn"};

    for (int state = TTT_X; state <= TTT_SMALL_DRAWN; state++)
        if (*list_boards(game, state).text)
            say(STYLE_PLAIN, "      %s: %s.", titles[state], list_boards(game, state).text);
    if (ttt_game_turn(game))
        say(STYLE_GOOD, "      %s plays in %s.", mark_name(ttt_game_turn(game)),
            describe_playable_boards(game).text);
}

static void tell_leaving_mark(const ttt_game *game, int mark, bool numbered)
{
    int cell = ttt_game_next_to_vanish(game, mark);

    if (cell >= 0)
        say(STYLE_PLAIN, "      %s's mark on %s goes with %s's next move.", mark_name(mark),
            (numbered ? make_phrase("%d", cell + 1) : cell_name(game, cell)).text, mark_name(mark));
}

void tell_variant_state(const ttt_game *game, bool numbered)
{
    int turn = ttt_game_turn(game);

    if (ttt_game_rules(game) & TTT_RULE_ULTIMATE)
        tell_small_boards(game);
    if (turn) {
        tell_leaving_mark(game, turn, numbered);
        tell_leaving_mark(game, other_mark(turn), numbered);
    }
}

struct phrase describe_ages(const ttt_game *game)
{
    uint8_t ages[TTT_MAX_CELLS];
    int cells = ttt_game_ages(game, ages, sizeof ages);
    struct phrase sides = {""};

    for (int mark = TTT_X; mark <= TTT_O; mark++) {
        struct phrase list = {""};

        for (int age = ttt_game_k(game); age > 0; age--)
            for (int cell = 0; cell < cells; cell++)
                if (ages[cell] == age && ttt_game_mark(game, cell) == mark)
                    list = join_phrases(list, " ", cell_name(game, cell));
        if (*list.text)
            sides = join_phrases(sides, ", ", join_phrases(side_name_in(game, mark), " ", list));
    }
    return *sides.text ? make_phrase("Oldest first: %s.", sides.text) : sides;
}

void tell_variant_rules(const ttt_game *game)
{
    int rules = ttt_game_rules(game);

    if (rules & TTT_RULE_MISERE)
        say(STYLE_FAINT, "Whoever makes %d in a row loses.", ttt_game_k(game));
    if (rules & TTT_RULE_VANISHING)
        say(STYLE_FAINT, "Each side keeps its last %d marks; the one to go next is a small letter.",
            ttt_game_k(game));
    if (rules & TTT_RULE_ULTIMATE) {
        say(STYLE_FAINT, "Win three small boards in a row%s.",
            rules & TTT_RULE_MOST_BOARDS ? ", or else more of them" : "");
        say(STYLE_FAINT, "A move's place in its small board names the board for the reply.");
    }
}
