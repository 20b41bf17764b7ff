/* Looping background music, played by FluidSynth on a thread of its own. */
#ifndef DESKTOP_MUSIC_H
#define DESKTOP_MUSIC_H

typedef struct Music Music;

/*
 * Starts the tune. `soundfont` is a file, or NULL for the system's.
 * Returns NULL if it cannot play, with the cause as static text in `why_not`.
 */
Music *music_start(const char *soundfont, const char **why_not);

void music_stop(Music *music);

#endif
