/*
 * What the formats share, and each one's entry points. docs/formats.md is their specification.
 * Of the record they use tree/ and text/ alone: a writer that needs a played game is handed one.
 */
#ifndef TTT_RECORD_FORMATS_H
#define TTT_RECORD_FORMATS_H

#include "../tree/detect.h"
#include "../tree/meaning.h"

/* ---- Reading ---- */

/* A game without variations that X opens, as it is being read. */
struct ttt_sequence {
    int32_t root, last;
    int plies;
};

/* How far a list of columns has been read. */
struct ttt_column_list {
    uint8_t heights[9];
    int depth;    /* of brackets */
    bool is_open; /* the next column goes on with the last game */
    bool is_numbered, is_move_a_line, has_letters, has_array;
};

struct ttt_reader {
    struct ttt_cursor in;
    int flags; /* TTT_READ_* */
    struct ttt_file_charset charset;
    struct ttt_store *store;
    struct ttt_report *report;
    struct ttt_sequence listed; /* the last game of a list, which the next line may continue */
    bool follows_game;          /* the line that is being read stands right under a game */
    struct ttt_column_list columns;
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
bool ttt_column_letters_begin(struct ttt_cursor line);

/* Whether the lines from here to a blank one are a board of numbers. */
bool ttt_grid_begins(struct ttt_cursor in, int flags);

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
int ttt_moves_read(struct ttt_reader *reader);
int ttt_columns_read(struct ttt_reader *reader);
int ttt_position_read(struct ttt_reader *reader);
int ttt_grid_read(struct ttt_reader *reader);

struct ttt_line_format {
    bool (*begins)(struct ttt_cursor line);
    int (*read)(struct ttt_reader *reader, struct ttt_cursor line); /* that has just been taken */
    const char *example;
};

/* A title may stand at the top or after a blank line, as long as a game follows it. */
int ttt_read_game_lines(struct ttt_reader *reader, struct ttt_line_format format);

/* Takes the next line that is more than a comment; of a link, the moves. */
struct ttt_cursor ttt_take_game_line(struct ttt_cursor *in, struct ttt_report *report);

/* People number either the moves or the pairs of them. "3..." is a reply. */
static inline bool ttt_is_number_due(int number, bool is_reply, int plies)
{
    return plies == 2 * (number - 1) + is_reply || (plies == number - 1 && !is_reply);
}

int ttt_refuse_number(struct ttt_report *report, struct ttt_place place, int number, int plies);

/* Adds a tree that sets up `marks`. For a `turn` of TTT_NONE the stones must show it. */
int ttt_add_position(struct ttt_reader *reader, const uint8_t *marks, struct ttt_settings settings,
                     int turn, struct ttt_place place);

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
};

/* What a tree from another format, or a branch, needs said in SGF. */
struct ttt_sgf_preface {
    struct ttt_settings settings;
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
