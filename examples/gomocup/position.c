#include "position.h"

#define RULE_CONTINUOUS 2

struct position position_emptied(const struct position *position)
{
    return (struct position){.width = position->width, .height = position->height};
}

int position_stone_count(const struct position *position)
{
    return position->stones[OWN] + position->stones[OPPONENT];
}

void position_put(struct position *position, int cell, enum owner owner)
{
    if (position_stone_count(position) == 0)
        position->opener = owner;
    position->stones[position->owners[cell]]--;
    position->stones[owner]++;
    position->owners[cell] = (uint8_t)owner;
}

const char *position_change(struct position *position, int64_t x, int64_t y, enum owner owner)
{
    if (x < 0 || x >= position->width || y < 0 || y >= position->height)
        return "that point is off the board";
    int cell = (int)(y * position->width + x);
    if (owner == NOBODY && position->owners[cell] == NOBODY)
        return "that point has no stone";
    if (owner != NOBODY && position->owners[cell] != NOBODY)
        return "that point is taken";
    position_put(position, cell, owner);
    return NULL;
}

/* The counts tell who is Black if the players took turns; otherwise it is whoever began. */
static enum owner black_owner(const struct position *position)
{
    switch (position->stones[OPPONENT] - position->stones[OWN]) {
    case 0:
        return OWN;
    case 1:
        return OPPONENT;
    default:
        return position->opener;
    }
}

const char *position_set_up(const struct position *position, int64_t rules, ttt_game *game)
{
    if (rules > 0 && (rules & RULE_CONTINUOUS))
        return "the continuous game is not supported";
    if (rules & ~(int64_t)(TTT_RULE_EXACT | TTT_RULE_RENJU | TTT_RULE_CARO))
        return "unknown rule";
    /* Renju says for itself who needs exactly five. */
    if (rules == (TTT_RULE_RENJU | TTT_RULE_EXACT))
        rules = TTT_RULE_RENJU;

    int error = ttt_game_configure(game, position->width, position->height, 5, (int)rules);
    if (error)
        return error == TTT_E_UNSUPPORTED ? "those rules do not combine" : ttt_strerror(error);

    uint8_t mark_of[3] = {TTT_NONE, TTT_O, TTT_O};
    mark_of[black_owner(position)] = TTT_X;
    uint8_t marks[TTT_MAX_CELLS];
    int cells = position->width * position->height;
    for (int cell = 0; cell < cells; cell++)
        marks[cell] = mark_of[position->owners[cell]];
    error = ttt_game_start_from(game, marks, (size_t)cells, mark_of[OWN]);
    return error ? ttt_strerror(error) : NULL;
}
