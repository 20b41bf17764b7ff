/*
 * What the formats share, and each one's entry points. docs/formats.md is their specification.
 * Of the record they use tree/ and text/ alone: a writer that needs a played game is handed one.
 */
#ifndef TTT_RECORD_FORMATS_H
#define TTT_RECORD_FORMATS_H

#include "../tree/meaning.h"

/* ---- Reading ---- */

/* A game without variations that X opens, as it is being read. */
struct ttt_sequence {
    int32_t root, last;
    int plies;
};

struct ttt_reader {
    struct ttt_cursor in;
    bool is_legacy; /* the text is not UTF-8 */
    struct ttt_store *store;
    struct ttt_report *report;
    struct ttt_sequence listed; /* the last game of a move list, which the next line may continue */
};

/* Whether the whole of a file, from its start, is in the format. */
bool ttt_renlib_begins(struct ttt_cursor in);
bool ttt_pos_begins(struct ttt_cursor in);
bool ttt_rec_begins(struct ttt_cursor in);
bool ttt_sav_begins(struct ttt_cursor in);

/* Whether a game of the format begins here. The first takes any place, the others a whole line. */
bool ttt_sgf_begins(struct ttt_cursor in);
bool ttt_psq_begins(struct ttt_cursor line);
bool ttt_playok_begins(struct ttt_cursor line);
bool ttt_moves_begin(struct ttt_cursor line);
bool ttt_position_begins(struct ttt_cursor line);
bool ttt_columns_begin(struct ttt_cursor line);

/* Whether the text after a ']' goes on as SGF does after a value. */
bool ttt_sgf_resumes(struct ttt_cursor in);

/* These read the whole file. */
int ttt_sgf_read(struct ttt_reader *reader);
int ttt_renlib_read(struct ttt_reader *reader);
int ttt_psq_read(struct ttt_reader *reader);
int ttt_rec_read(struct ttt_reader *reader);
int ttt_sav_read(struct ttt_reader *reader);
int ttt_pos_read(struct ttt_reader *reader);
int ttt_playok_read(struct ttt_reader *reader);

/* These read a line that has just been taken. */
int ttt_moves_read_line(struct ttt_reader *reader, struct ttt_cursor line);
int ttt_position_read_line(struct ttt_reader *reader, struct ttt_cursor line);
int ttt_columns_read_line(struct ttt_reader *reader, struct ttt_cursor line);

/* If `line` is a link that ends in moves, steps up to them. */
bool ttt_skip_link(struct ttt_cursor *line);

/* Takes "h8" as a point whose row counts from 0 at the bottom. */
bool ttt_take_cell_name(struct ttt_cursor *in, struct ttt_point *point);

/* Whether the text is "1-0", "0-1", "1/2-1/2" or "*". */
bool ttt_is_chess_result(struct ttt_cursor text);

int ttt_begin_sequence(struct ttt_reader *reader, struct ttt_sequence *line, int format,
                       struct ttt_settings settings, struct ttt_place place);

/* Adds a move at `point`, or a pass if that is NULL. */
int ttt_extend_sequence(struct ttt_reader *reader, struct ttt_sequence *line,
                        const struct ttt_point *point, struct ttt_place place);

/* The same for a column and a row that may lie on no board. Then the move is kept as `written`. */
int ttt_extend_sequence_at(struct ttt_reader *reader, struct ttt_sequence *line, int column,
                           int row, struct ttt_cursor written);

/* ---- Writing ---- */

struct ttt_writer {
    struct ttt_text out;
    const struct ttt_store *store;
    struct ttt_report *report;
    bool is_legacy; /* some tree is not in UTF-8, so the file will not be */
};

/* What a tree from another format needs said in SGF. */
struct ttt_sgf_preface {
    struct ttt_settings settings; /* only the rules may be unstated */
    struct ttt_result result;
};

/* Writes one tree. Without a `preface` it is written as it was read. */
void ttt_sgf_write(struct ttt_writer *writer, int32_t root, const struct ttt_sgf_preface *preface);

/* Writes all the trees, which are of five in a row on 15x15, as one. */
int ttt_renlib_write(struct ttt_writer *writer);

/* These write game `index`, which lies along the store's path and has been played into `game`. */
int ttt_psq_write(struct ttt_writer *writer, int index, const ttt_game *game);
int ttt_moves_write(struct ttt_writer *writer, int index, const ttt_game *game);
int ttt_position_write(struct ttt_writer *writer, int index, const ttt_game *game);
int ttt_columns_write(struct ttt_writer *writer, int index, const ttt_game *game);

static inline bool ttt_has_overflowed(const struct ttt_writer *writer)
{
    return writer->out.length > TTT_MOST_BYTES;
}

/* Refuses all but moves from an empty board with X first. The message names `format`. */
int ttt_require_plain_moves(struct ttt_writer *writer, int index, const ttt_game *game,
                            const char *format);

/*
 * Steps `*depth`, from -1, to the next node of the path that has a move, and gives its cell. Unlike
 * the game's history, that takes in a last move that lost by being illegal.
 */
bool ttt_next_path_move(const struct ttt_store *store, const ttt_game *game, int *depth, int *cell);

/* Notes a result as left out if it would not follow from the moves that are written. */
void ttt_leave_out_result(struct ttt_writer *writer, const ttt_game *game);

#endif
