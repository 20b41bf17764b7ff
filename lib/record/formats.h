/* What the formats share, and each one's entry points. docs/formats.md is their specification. */
#ifndef TTT_RECORD_FORMATS_H
#define TTT_RECORD_FORMATS_H

#include "cursor.h"
#include "store.h"

/* ---- Reading ---- */

enum ttt_charset {
    TTT_CHARSET_UNSTATED, /* or stated as UTF-8, which a legacy text is not */
    TTT_CHARSET_WESTERN,
    TTT_CHARSET_OTHER
};

struct ttt_reader {
    struct ttt_cursor in;
    bool is_legacy; /* the text is not UTF-8 */
    enum ttt_charset charset;
    struct ttt_store *store;
    struct ttt_report *report;
};

/* Fills an empty store from text in any encoding. After an error the store is only fit to free. */
int ttt_read_text(struct ttt_store *store, int format, const char *bytes, size_t length,
                  struct ttt_report *report);

/* Whether a game of the format begins here. The first takes any place, the others a whole line. */
bool ttt_sgf_begins(struct ttt_cursor in);
bool ttt_psq_begins(struct ttt_cursor line);
bool ttt_moves_begin(struct ttt_cursor line);
bool ttt_position_begins(struct ttt_cursor line);

/* These read the whole text. */
int ttt_sgf_read(struct ttt_reader *reader);
int ttt_psq_read(struct ttt_reader *reader);

/* These read a line that has just been taken. */
int ttt_moves_read_line(struct ttt_reader *reader, struct ttt_cursor line);
int ttt_position_read_line(struct ttt_reader *reader, struct ttt_cursor line);

/* Takes the next line that holds more than a comment, which runs from '#' to the line's end. */
struct ttt_cursor ttt_take_uncommented(struct ttt_cursor *in, struct ttt_report *report);

/* ---- Writing ---- */

struct ttt_writer {
    struct ttt_text out;
    struct ttt_store *store;
    struct ttt_report *report;
    ttt_game *game; /* for the writer's own use */
};

/* Writes all the games. */
int ttt_sgf_write(struct ttt_writer *writer);

/* These write game `index`, which has been played into the writer's game. */
int ttt_psq_write(struct ttt_writer *writer, int index);
int ttt_moves_write(struct ttt_writer *writer, int index);
int ttt_position_write(struct ttt_writer *writer, int index);

/* Writes the store in `format`, and refuses more than could be read back. */
int ttt_write_text(struct ttt_writer *writer, int format);

static inline bool ttt_has_overflowed(const struct ttt_writer *writer)
{
    return writer->out.length > TTT_MOST_BYTES;
}

/* Refuses all but moves from an empty board with X first. The message names `format`. */
int ttt_require_plain_moves(struct ttt_writer *writer, int index, const char *format);

#endif
