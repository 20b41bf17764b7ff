/* The reader of cell names. Two bytes give the board's size, and the rest is the name. */
#include <ctype.h>
#include <string.h>

#include "fuzz.h"

/* Whether `typed` is `name` but for case, white space, and zeros before the number. */
static bool spells(const char *typed, const char *name)
{
    for (const char *start = name; *typed; typed++) {
        int c = tolower((unsigned char)*typed);
        if (c == *name)
            name++;
        else if (c == '0' ? name != start + 1 : !isspace(c) || (name != start && *name))
            return false;
    }
    return !*name;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 2)
        return 0;
    char *typed = calloc(size - 1, 1);
    memcpy(typed, data + 2, size - 2);
    ttt_game *game = ttt_game_create();
    int width = 1 + data[0] % TTT_MAX_SIDE, height = 1 + data[1] % TTT_MAX_SIDE;
    require(ttt_game_configure(game, width, height, 1, TTT_RULE_FREESTYLE) == TTT_OK);

    int cell = ttt_game_parse_cell(game, typed);
    if (cell != TTT_E_SYNTAX && cell != TTT_E_OFF_BOARD) {
        char name[5];
        require(ttt_game_cell_name(game, cell, name, sizeof name) > 0 && spells(typed, name));
    }
    ttt_game_destroy(game);
    free(typed);
    return 0;
}
