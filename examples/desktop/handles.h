/* The library's handles in GLib's manner: freed by g_autoptr, and fatal to run out of. */
#ifndef DESKTOP_HANDLES_H
#define DESKTOP_HANDLES_H

#include "../common/matches.h"

#include <glib.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ttt_engine, ttt_engine_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ttt_game, ttt_game_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ttt_match, ttt_match_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ttt_opening, ttt_opening_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ttt_record, ttt_record_destroy)

/* Passes on the result of a call that can fail only for lack of memory. */
static inline int checked(int result)
{
    if (result < 0)
        g_error("%s", ttt_strerror(result));
    return result;
}

/* Passes on what a *_create call returned. */
static inline void *allocated(void *handle)
{
    checked(handle ? TTT_OK : TTT_E_MEMORY);
    return handle;
}

static inline ttt_game *copy_of_game(const ttt_game *game)
{
    ttt_game *copy = allocated(ttt_game_create());

    checked(ttt_game_copy(copy, game));
    return copy;
}

/* Not yet started. */
static inline ttt_game *game_with(struct settings settings)
{
    ttt_game *game = allocated(ttt_game_create());

    checked(apply_settings(game, settings));
    return game;
}

#endif
