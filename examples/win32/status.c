#include "status.h"

#include <stdio.h>
#include <string.h>

#define APPEND(words, ...)                                                                         \
    snprintf((words).text + strlen((words).text), sizeof(words).text - strlen((words).text),       \
             __VA_ARGS__)

static struct words describe_result(const ttt_game *game, int user)
{
    if (ttt_game_winner(game) == user)
        return (struct words){"You win"};
    if (ttt_game_winner(game) != TTT_NONE)
        return (struct words){"Computer wins"};
    if (ttt_game_ending(game) == TTT_END_REPEATED)
        return (struct words){"Draw by repetition"};
    return (struct words){"Draw"};
}

struct words describe_status(const ttt_game *game, int user, int board)
{
    struct words words = {""};
    int rules = ttt_game_rules(game), leaving = ttt_game_next_to_vanish(game, user);

    if (ttt_game_is_finished(game))
        return describe_result(game, user);
    if (ttt_game_turn(game) != user)
        return (struct words){"Thinking"};
    APPEND(words, "Your move, as %c", user == TTT_X ? 'X' : 'O');
    if (rules & TTT_RULE_MISERE)
        APPEND(words, ": %d in a row loses", ttt_game_k(game));
    if (board >= 0)
        APPEND(words, ", in board %d", board + 1);
    else if (rules & TTT_RULE_ULTIMATE)
        APPEND(words, ", in any board");
    if (leaving >= 0)
        APPEND(words, ": square %d goes", leaving + 1);
    return words;
}

struct words describe_small_boards(const ttt_game *game)
{
    struct words words = {""};

    for (int mark = TTT_X; mark <= TTT_O; mark++) {
        for (int index = 0, count = 0; index < 9; index++) {
            if (ttt_game_small_board(game, index) != mark)
                continue;
            if (count++ == 0)
                APPEND(words, "; %c has", mark == TTT_X ? 'X' : 'O');
            APPEND(words, " %d", index + 1);
        }
    }
    return words;
}
