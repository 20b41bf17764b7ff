/* A slow waltz in G, sixteen bars long, and just enough of the MIDI file format to hold it. */
#include "tune.h"

#include <string.h>

enum {
    BEATS_A_MINUTE = 96,
    STEPS_A_BEAT = 2
};

/* In a score each word lasts one step: a pitch, "-" to hold it, or "." to rest. */
typedef struct Voice {
    guint8 instrument; /* General MIDI, from 0 */
    guint8 loudness;
    const char *score;
} Voice;

static const Voice voices[] = {
    {11, 78, /* vibraphone */
     "B4 - D5 - G5 -    | E5 - - D5 B4 -    | C5 - E5 - G5 E5   | D5 - - - . .     | "
     "B4 - D5 - G5 A5   | B5 - - A5 G5 -    | E5 - G5 E5 C5 -   | A4 - - - . .     | "
     "E5 G5 C6 - B5 A5  | B5 - F#5 - D5 -   | C5 E5 A5 - G5 F#5 | G5 - E5 - B4 -   | "
     "C5 - E5 - A5 G5   | F#5 - E5 - D5 A4  | G4 B4 D5 - G5 -   | - - - - . .      | "},
    {24, 56, /* guitar */
     ". D3 G3 B3 D4 B3  | . E3 G3 B3 E4 B3  | . E3 G3 C4 E4 C4  | . D3 F#3 A3 D4 A3 | "
     ". D3 G3 B3 D4 B3  | . E3 G3 B3 E4 B3  | . E3 A3 C4 E4 C4  | . D3 F#3 A3 C4 A3 | "
     ". E3 G3 C4 E4 C4  | . F#3 B3 D4 B3 -  | . E3 A3 C4 E4 C4  | . E3 G3 B3 E4 B3  | "
     ". E3 G3 C4 E4 C4  | . D3 F#3 A3 C4 A3 | . D3 G3 B3 D4 B3  | G3 - D3 - F#3 A3  | "},
    {32, 66, /* double bass */
     "G2 - - - - -      | E2 - - - - -      | C2 - - - - -      | D2 - - - F#2 -   | "
     "G2 - - - - -      | E2 - - - - -      | A2 - - - - -      | D2 - - - - -     | "
     "C2 - - - - -      | B1 - - - - -      | A1 - - - - -      | E2 - - - D2 -    | "
     "C2 - - - - -      | D2 - - - - -      | G2 - - - - -      | G2 - - - D2 -    | "},
};

enum {
    NOTE_OFF = 0x80,
    NOTE_ON = 0x90,
    PROGRAM_CHANGE = 0xC0,
    META = 0xFF,
    META_END_OF_TRACK = 0x2F,
    META_TEMPO = 0x51
};

static void put(GByteArray *out, guint32 number, int bytes)
{
    for (int shift = 8 * (bytes - 1); shift >= 0; shift -= 8) {
        guint8 byte = (guint8)(number >> shift);
        g_byte_array_append(out, &byte, 1);
    }
}

/* A tick is one step, so every delay fits the one-byte form. */
static void put_event(GByteArray *track, guint8 delay, guint8 status, guint8 first, guint8 second)
{
    const guint8 event[] = {delay, status, first, second};
    g_byte_array_append(track, event, status >> 4 == PROGRAM_CHANGE >> 4 ? 3 : 4);
}

static void put_chunk(GByteArray *file, const char *kind, const GByteArray *body)
{
    g_byte_array_append(file, (const guint8 *)kind, 4);
    put(file, body->len, 4);
    g_byte_array_append(file, body->data, body->len);
}

/* "C4" is middle C, key 60. */
static guint8 key_of(const char *pitch)
{
    static const char octave[] = "C.D.EF.G.A.B";
    int sharp = pitch[1] == '#';
    return (guint8)(12 * (pitch[1 + sharp] - '0' + 1) + (strchr(octave, *pitch) - octave) + sharp);
}

static void put_voice(GByteArray *track, const Voice *voice, guint8 channel)
{
    g_auto(GStrv) words = g_strsplit_set(voice->score, " |", -1);
    guint8 sounding = 0;
    guint8 delay = 0;

    put_event(track, 0, PROGRAM_CHANGE | channel, voice->instrument, 0);
    for (char **word = words; *word; word++) {
        if (**word == '\0')
            continue;
        if (**word != '-' && sounding) {
            put_event(track, delay, NOTE_OFF | channel, sounding, 0);
            sounding = delay = 0;
        }
        if (g_ascii_isalpha(**word)) {
            sounding = key_of(*word);
            put_event(track, delay, NOTE_ON | channel, sounding, voice->loudness);
            delay = 0;
        }
        delay++;
    }
    put_event(track, delay, NOTE_OFF | channel, sounding, 0);
}

GByteArray *tune_as_midi(void)
{
    GByteArray *file = g_byte_array_new();
    g_autoptr(GByteArray) header = g_byte_array_new();

    put(header, 1, 2); /* format 1: the tracks sound together */
    put(header, G_N_ELEMENTS(voices), 2);
    put(header, STEPS_A_BEAT, 2);
    put_chunk(file, "MThd", header);

    for (size_t i = 0; i < G_N_ELEMENTS(voices); i++) {
        g_autoptr(GByteArray) track = g_byte_array_new();
        if (i == 0) {
            put_event(track, 0, META, META_TEMPO, 3);
            put(track, 60 * G_USEC_PER_SEC / BEATS_A_MINUTE, 3);
        }
        put_voice(track, &voices[i], (guint8)i);
        put_event(track, 0, META, META_END_OF_TRACK, 0);
        put_chunk(file, "MTrk", track);
    }
    return file;
}
