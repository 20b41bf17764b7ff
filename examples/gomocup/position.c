#include "position.h"
#include <stdbool.h>

#define RULE_CONTINUOUS 2
#define RECENT_MOVES 2

struct position position_emptied(const struct position *position)
{
    return (struct position){.width = position->width, .height = position->height};
}

void position_put(struct position *position, int cell, enum owner owner)
{
    position->owners[cell] = (uint8_t)owner;
    position->order[position->stones++] = (int16_t)cell;
}

static void take_away(struct position *position, int cell)
{
    int kept = 0;
    for (int i = 0; i < position->stones; i++)
        if (position->order[i] != cell)
            position->order[kept++] = position->order[i];
    position->stones = kept;
    position->owners[cell] = NOBODY;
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
    if (owner == NOBODY)
        take_away(position, cell);
    else
        position_put(position, cell, owner);
    return NULL;
}

static enum owner owner_of(const struct position *position, int stone)
{
    return (enum owner)position->owners[position->order[stone]];
}

/* The counts tell who is Black if the players took turns; otherwise it is whoever began. */
static enum owner black_owner(const struct position *position)
{
    int lead = 0;
    for (int i = 0; i < position->stones; i++)
        lead += owner_of(position, i) == OPPONENT ? 1 : -1;
    if (lead == 0)
        return OWN;
    return lead == 1 ? OPPONENT : owner_of(position, 0);
}

/* BOARD may list the stones in any order, but one that alternates is the order of play. */
static bool is_in_playing_order(const struct position *position)
{
    for (int i = 0; i < position->stones; i++)
        if (owner_of(position, i) != ((position->stones - i) % 2 ? OPPONENT : OWN))
            return false;
    return true;
}

/* Sets up all but the last `moves` stones, and plays those. */
static int start_with_moves(const struct position *position, int moves, ttt_game *game)
{
    uint8_t mark_of[3] = {TTT_NONE, TTT_O, TTT_O};
    mark_of[black_owner(position)] = TTT_X;

    uint8_t marks[TTT_MAX_CELLS] = {TTT_NONE};
    int stone = 0;
    for (; stone < position->stones - moves; stone++)
        marks[position->order[stone]] = mark_of[owner_of(position, stone)];

    int cells = position->width * position->height;
    int turn = mark_of[moves % 2 ? OPPONENT : OWN];
    int error = ttt_game_start_from(game, marks, (size_t)cells, turn);
    for (; !error && stone < position->stones; stone++)
        error = ttt_game_move(game, position->order[stone]);
    return error;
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

    int moves = position->stones < RECENT_MOVES ? position->stones : RECENT_MOVES;
    if (!is_in_playing_order(position) || start_with_moves(position, moves, game) != TTT_OK)
        error = start_with_moves(position, 0, game);
    return error ? ttt_strerror(error) : NULL;
}
