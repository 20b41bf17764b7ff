/* The library's handles in GLib's manner: freed by g_autoptr, and fatal to run out of. */
#ifndef DESKTOP_HANDLES_H
#define DESKTOP_HANDLES_H

#include "../common/games.h"
#include "../common/presets.h"

#include <glib.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ttt_game, ttt_game_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ttt_opening, ttt_opening_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ttt_record, ttt_record_destroy)

/* Passes on what a *_create call returned. */
static inline void *allocated(void *handle)
{
    if (!handle)
        g_error("%s", ttt_strerror(TTT_E_MEMORY));
    return handle;
}

static inline ttt_game *copy_of_game(const ttt_game *game)
{
    ttt_game *copy = allocated(ttt_game_create());
    return allocated(ttt_game_copy(copy, game) == TTT_OK ? copy : NULL);
}

static inline ttt_opening *copy_of_opening(const ttt_opening *opening)
{
    ttt_opening *copy = allocated(ttt_opening_create());
    return allocated(ttt_opening_copy(copy, opening) == TTT_OK ? copy : NULL);
}

/* Not yet started. */
static inline ttt_game *game_with(struct settings settings)
{
    ttt_game *game = allocated(ttt_game_create());
    return allocated(apply_settings(game, settings) == TTT_OK ? game : NULL);
}

#endif
