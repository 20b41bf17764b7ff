#include "puzzles.h"

#include <stdlib.h>
#include <string.h>

#define WIN TTT_OUTCOME_WIN
#define DRAW TTT_OUTCOME_DRAW

const struct known_value known_values[] = {
    {1, 1, 1, WIN},  {2, 1, 2, DRAW}, {3, 1, 2, WIN},  {2, 2, 2, WIN},  {9, 1, 3, DRAW},
    {9, 2, 3, DRAW}, {3, 3, 3, DRAW}, {4, 3, 3, WIN},  {4, 4, 3, WIN},  {4, 4, 4, DRAW},
    {5, 5, 5, DRAW}, {5, 4, 4, DRAW}, {6, 4, 4, DRAW}, {5, 5, 4, DRAW}, {6, 5, 4, WIN},
    {7, 4, 4, DRAW}, {7, 7, 5, DRAW}, {8, 4, 4, DRAW}, {9, 4, 4, WIN},
};
const int known_value_count = sizeof known_values / sizeof *known_values;
const int quick_value_count = 15;

static bool place_stones(const ttt_game *game, char *names, int mark, uint8_t *marks)
{
    for (char *name = strtok(names, " "); name; name = strtok(NULL, " ")) {
        int cell = ttt_game_parse_cell(game, name);
        if (cell < 0 || cell == TTT_PASS)
            return false;
        marks[cell] = (uint8_t)mark;
    }
    return true;
}

bool read_tactic(FILE *file, ttt_game *game, struct tactic *tactic)
{
    char line[4096], rule[16], size[8], black[1024], white[1024], turn[8], kind[8];
    do {
        if (!fgets(line, sizeof line, file))
            return false;
    } while (strncmp(line, "id\t", 3) == 0);
    if (sscanf(line, "%63s %15s %7s %1023[^\t] %1023[^\t] %7s %*s %7s", tactic->name, rule, size,
               black, white, turn, kind) != 7)
        return false;
    tactic->by_fours = strcmp(kind, "VCF") == 0;

    int side = (int)strtol(size, NULL, 10);
    int rules = strcmp(rule, "renju") == 0 ? TTT_RULE_RENJU : TTT_RULE_FREESTYLE;
    uint8_t marks[TTT_MAX_CELLS] = {0};
    return ttt_game_configure(game, side, side, 5, rules) == TTT_OK &&
           place_stones(game, black, TTT_X, marks) && place_stones(game, white, TTT_O, marks) &&
           ttt_game_start_from(game, marks, (size_t)side * (size_t)side,
                               strcmp(turn, "black") == 0 ? TTT_X : TTT_O) == TTT_OK;
}
