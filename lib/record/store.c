#include "store.h"

#include <limits.h>

#include "../base/alloc.h"

void *ttt_with_room(void *items, size_t item_size, struct ttt_extent *extent, int more)
{
    if (more <= extent->capacity - extent->count)
        return items;
    int64_t capacity = (int64_t)extent->count + extent->count / 2 + more + 16;
    if (capacity > INT_MAX || (size_t)capacity > SIZE_MAX / item_size)
        return NULL;
    items = TTT_REALLOC(items, (size_t)capacity * item_size);
    if (items)
        extent->capacity = (int)capacity;
    return items;
}

void ttt_store_free(struct ttt_store *store)
{
    TTT_FREE(store->games);
    TTT_FREE(store->headings);
    TTT_FREE(store->steps);
    TTT_FREE(store->strings);
    TTT_FREE(store->path);
}

struct ttt_heading ttt_blank_heading(int format)
{
    return (struct ttt_heading){
        format, .settings = {TTT_UNSTATED, TTT_UNSTATED, TTT_UNSTATED, TTT_UNSTATED}};
}

int ttt_store_heading(struct ttt_store *store, struct ttt_heading heading)
{
    void *headings = ttt_with_room(store->headings, sizeof heading, &store->heading, 1);
    if (!headings)
        return TTT_E_MEMORY;
    store->headings = headings;
    heading.games = 0;
    store->headings[store->heading.count] = heading;
    return store->heading.count++;
}

int ttt_store_game(struct ttt_store *store, struct ttt_entry game, struct ttt_report *report)
{
    if (store->game.count == TTT_MOST_GAMES)
        return ttt_refuse(report, TTT_E_LIMIT, store->steps[game.last].place,
                          "there are more than %d games", TTT_MOST_GAMES);
    void *games = ttt_with_room(store->games, sizeof game, &store->game, 1);
    if (!games)
        return TTT_E_MEMORY;
    store->games = games;
    store->headings[game.heading].games++;
    store->games[store->game.count] = game;
    return store->game.count++;
}

static int append_step(struct ttt_store *store, struct ttt_entry *game, struct ttt_step step)
{
    /* The path grows here, so that following a game cannot fail. */
    void *path = ttt_with_room(store->path, sizeof *store->path, &store->on_path,
                               step.depth + 1 - store->on_path.count);
    if (!path)
        return TTT_E_MEMORY;
    store->path = path;
    void *steps = ttt_with_room(store->steps, sizeof step, &store->step, 1);
    if (!steps)
        return TTT_E_MEMORY;
    store->steps = steps;
    step.parent = game->last;
    game->last = store->step.count++;
    store->steps[game->last] = step;
    return TTT_OK;
}

static void widen_to(struct ttt_heading *heading, struct ttt_point point)
{
    if (point.column >= heading->columns_used)
        heading->columns_used = point.column + 1;
    if (point.row >= heading->rows_used)
        heading->rows_used = point.row + 1;
}

int ttt_store_step(struct ttt_store *store, struct ttt_entry *game, struct ttt_step step,
                   struct ttt_report *report)
{
    step.depth = store->steps[game->last].depth + 1;
    if (step.depth > TTT_MOST_STEPS)
        return ttt_refuse(report, TTT_E_LIMIT, step.place,
                          "a game has more than %d moves and set-up stones", TTT_MOST_STEPS);
    widen_to(&store->headings[game->heading], step.point);
    widen_to(&store->headings[game->heading], step.far_corner);
    return append_step(store, game, step);
}

int ttt_store_tree(struct ttt_store *store, struct ttt_entry *game, int heading,
                   struct ttt_place place)
{
    *game = (struct ttt_entry){heading, .last = TTT_NO_STEP, .fork = TTT_NO_STEP};
    return append_step(store, game, (struct ttt_step){place, .kind = TTT_STEP_START});
}

int ttt_store_string(struct ttt_store *store, size_t length, struct ttt_place place,
                     struct ttt_report *report)
{
    if (length > TTT_MOST_TAG_BYTES)
        return ttt_refuse(report, TTT_E_LIMIT, place, "a tag is longer than %d bytes",
                          TTT_MOST_TAG_BYTES);
    int offset = store->string.count > 0 ? store->string.count : 1; /* 0 means no tag */
    int more = offset - store->string.count + (int)length + 1;
    char *strings = ttt_with_room(store->strings, 1, &store->string, more);
    if (!strings)
        return TTT_E_MEMORY;
    store->strings = strings;
    store->string.count += more;
    return offset;
}

int ttt_store_follow(struct ttt_store *store, int32_t last)
{
    for (int32_t step = last; step != TTT_NO_STEP; step = store->steps[step].parent) {
        int depth = store->steps[step].depth;
        if (depth < store->on_path.count && store->path[depth] == step)
            break;
        store->path[depth] = step;
    }
    return store->on_path.count = store->steps[last].depth + 1;
}
