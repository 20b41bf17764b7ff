/* The background tune. */
#ifndef DESKTOP_TUNE_H
#define DESKTOP_TUNE_H

#include <glib.h>

/* The tune as a Standard MIDI File, which the caller frees. */
GByteArray *tune_as_midi(void);

#endif
