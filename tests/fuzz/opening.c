/*
 * The readers of an opening's words. Two bytes give the board's size. The first line names a rule,
 * and each further line an action.
 */
#include <string.h>

#include "fuzz.h"

static void start(ttt_opening *opening, const uint8_t *size, const char *typed)
{
    int rule = ttt_opening_parse_rule(typed);
    if (rule < 0) {
        require(rule == TTT_E_UNSUPPORTED);
        return;
    }
    char name[13];
    require(ttt_opening_rule_name(rule, name, sizeof name) < (int)sizeof name);
    require(ttt_opening_parse_rule(name) == rule);

    ttt_game *game = ttt_game_create();
    int width = 1 + size[0] % TTT_MAX_SIDE, height = 1 + size[1] % TTT_MAX_SIDE;
    require(ttt_game_configure(game, width, height, 5, TTT_RULE_RENJU) == TTT_OK);
    int error = ttt_opening_start(opening, game, rule);
    require(!error || (error == TTT_E_UNSUPPORTED && (width < 9 || height < 9)));
    ttt_game_destroy(game);
}

static void act(ttt_opening *opening, const char *typed)
{
    int action = ttt_opening_parse_action(opening, typed);
    if (action < 0) {
        require(action == TTT_E_SYNTAX || action == TTT_E_OFF_BOARD);
        return;
    }
    char name[7];
    int length = ttt_opening_action_name(opening, action, name, sizeof name);
    require(length > 0 && length < (int)sizeof name);
    require(ttt_opening_parse_action(opening, name) == action);

    int before = ttt_opening_history(opening, NULL, 0);
    int error = ttt_opening_action_error(opening, action);
    require(ttt_opening_act(opening, action) == error);
    require(ttt_opening_history(opening, NULL, 0) == before + !error && before + !error <= 24);
    if (error)
        return;
    bool is_over = ttt_opening_info(opening, TTT_OPENING_INFO_STEP) == TTT_STEP_OVER;
    require((ttt_opening_legal_actions(opening, NULL, 0) == 0) == is_over);
    require((ttt_opening_describe(opening, NULL, 0) == 0) == is_over);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 2)
        return 0;
    ttt_opening *opening = ttt_opening_create();
    for (size_t at = 2, length; at < size; at += length + 1) {
        const uint8_t *end = memchr(data + at, '\n', size - at);
        length = end ? (size_t)(end - data) - at : size - at;
        char *line = calloc(length + 1, 1); /* its own block, so that a read past it shows */
        memcpy(line, data + at, length);
        if (at == 2)
            start(opening, data, line);
        else
            act(opening, line);
        free(line);
    }
    ttt_opening_destroy(opening);
    return 0;
}
