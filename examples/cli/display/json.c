#include "json.h"

#include <stdio.h>

#include "../../common/games.h"
#include "../options/game_options.h"
#include "../terminal/signals.h"

void open_json(const ttt_game *game)
{
    struct settings settings = settings_of(game);

    printf("{\"width\":%d,\"height\":%d,\"k\":%d,\"rule\":\"%s\"", settings.width, settings.height,
           settings.k, rule_names(settings.rules).text);
}

void close_json(void)
{
    printf(",\"interrupted\":%s}\n", was_interrupted() ? "true" : "false");
}

void print_move_json(const ttt_game *game, struct ranked_move move)
{
    printf("\"move\":\"%s\",\"score\":%d,\"outcome\":\"%s\",\"plies\":%d",
           cell_name(game, move.cell).text, move.score, outcome_name(move.outcome), move.plies);
}

void print_json_string(const char *text)
{
    putchar('"');
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        bool is_c1 = *at == 0xC2 && at[1] >= 0x80 && at[1] < 0xA0;

        at += is_c1;
        if (is_c1 || *at < ' ' || *at == 0x7F)
            printf("\\u%04x", *at);
        else
            printf(*at == '"' || *at == '\\' ? "\\%c" : "%c", *at);
    }
    putchar('"');
}

const char *json_mark(int mark)
{
    return mark == TTT_X ? "x" : "o";
}
