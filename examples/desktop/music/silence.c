/* Takes the place of music.c where FluidSynth is not installed. */
#include "music.h"

#include <glib.h>

Music *music_start(G_GNUC_UNUSED const char *soundfont, const char **why_not)
{
    *why_not = "this copy was built without FluidSynth";
    return NULL;
}

void music_stop(G_GNUC_UNUSED Music *music)
{
}
