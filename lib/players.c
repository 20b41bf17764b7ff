/* Names, marks and turns for any number of players. */
#include <limits.h>
#include <string.h>
#include <ttt.h>

#include "base/alloc.h"
#include "base/marks.h"
#include "base/random.h"
#include "base/text.h"

struct seat {
    char *name;
    int mark;
};

struct ttt_players {
    struct seat *seats;
    int count, capacity;
    int opener, current; /* both TTT_E_NOT_STARTED before the first round */
};

static bool has_seat(const ttt_players *players, int index)
{
    return players && index >= 0 && index < players->count;
}

static char *copy_seat_name(const char *name)
{
    if (!name)
        name = "anonymous";
    size_t size = strlen(name) + 1;
    char *copy = TTT_MALLOC(size);
    return copy ? memcpy(copy, name, size) : NULL;
}

static bool reserve_seat(ttt_players *players)
{
    if (players->count < players->capacity)
        return true;
    if (players->capacity > INT_MAX / 2 / (int)sizeof(struct seat))
        return false;
    int capacity = players->capacity > 0 ? 2 * players->capacity : 2;
    struct seat *seats = TTT_REALLOC(players->seats, (size_t)capacity * sizeof *seats);
    if (!seats)
        return false;
    players->seats = seats;
    players->capacity = capacity;
    return true;
}

ttt_players *ttt_players_create(void)
{
    ttt_players *players = TTT_MALLOC(sizeof *players);
    if (players)
        *players = (ttt_players){.opener = TTT_E_NOT_STARTED, .current = TTT_E_NOT_STARTED};
    return players;
}

void ttt_players_destroy(ttt_players *players)
{
    if (!players)
        return;
    for (int index = 0; index < players->count; index++)
        TTT_FREE(players->seats[index].name);
    TTT_FREE(players->seats);
    TTT_FREE(players);
}

int ttt_players_add(ttt_players *players, const char *name, int mark)
{
    if (!players || !ttt_is_mark(mark))
        return TTT_E_ARGUMENT;
    char *copy = reserve_seat(players) ? copy_seat_name(name) : NULL;
    if (!copy)
        return TTT_E_MEMORY;
    players->seats[players->count] = (struct seat){copy, mark};
    return players->count++;
}

int ttt_players_count(const ttt_players *players)
{
    return players ? players->count : TTT_E_ARGUMENT;
}

int ttt_players_start(ttt_players *players)
{
    if (!players)
        return TTT_E_ARGUMENT;
    if (players->count == 0)
        return TTT_E_STATE;
    players->opener = players->opener < 0 ? 0 : (players->opener + 1) % players->count;
    players->current = players->opener;
    return players->current;
}

int ttt_players_start_random(ttt_players *players, uint64_t seed)
{
    int error = ttt_players_start(players);
    if (error < 0)
        return error;
    players->opener = ttt_random_below(&(struct ttt_random){seed}, players->count);
    players->current = players->opener;
    return players->current;
}

int ttt_players_current(const ttt_players *players)
{
    return players ? players->current : TTT_E_ARGUMENT;
}

int ttt_players_advance(ttt_players *players)
{
    int current = ttt_players_current(players);
    if (current < 0)
        return current;
    players->current = (current + 1) % players->count;
    return players->current;
}

int ttt_players_find(const ttt_players *players, int mark)
{
    if (!players || !ttt_is_mark(mark))
        return TTT_E_ARGUMENT;
    for (int index = 0; index < players->count; index++)
        if (players->seats[index].mark == mark)
            return index;
    return TTT_E_STATE;
}

int ttt_players_name(const ttt_players *players, int index, char *text, size_t size)
{
    if (!has_seat(players, index))
        return TTT_E_ARGUMENT;
    return ttt_text_copy(text, size, players->seats[index].name);
}

int ttt_players_set_name(ttt_players *players, int index, const char *name)
{
    if (!has_seat(players, index))
        return TTT_E_ARGUMENT;
    char *copy = copy_seat_name(name);
    if (!copy)
        return TTT_E_MEMORY;
    TTT_FREE(players->seats[index].name);
    players->seats[index].name = copy;
    return TTT_OK;
}

int ttt_players_mark(const ttt_players *players, int index)
{
    return has_seat(players, index) ? players->seats[index].mark : TTT_E_ARGUMENT;
}

int ttt_players_set_mark(ttt_players *players, int index, int mark)
{
    if (!has_seat(players, index) || !ttt_is_mark(mark))
        return TTT_E_ARGUMENT;
    players->seats[index].mark = mark;
    return TTT_OK;
}
