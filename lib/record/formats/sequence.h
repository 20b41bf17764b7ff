/* What the formats of single lines of play share. */
#ifndef TTT_RECORD_SEQUENCE_H
#define TTT_RECORD_SEQUENCE_H

#include "reader.h"
#include "writer.h"

/* A game without variations that X opens, as it is being read. */
struct ttt_sequence {
    int32_t root, last;
    int plies;
};

int ttt_begin_sequence(struct ttt_reader *reader, struct ttt_sequence *line, int format,
                       struct ttt_settings settings, struct ttt_place place);

/* Adds a move at `point`, or a pass if that is NULL. */
int ttt_extend_sequence(struct ttt_reader *reader, struct ttt_sequence *line,
                        const struct ttt_point *point, struct ttt_place place);

/* The same for a column and a row that may lie on no board. Then the move is kept as `written`. */
int ttt_extend_sequence_at(struct ttt_reader *reader, struct ttt_sequence *line, int column,
                           int row, struct ttt_cursor written);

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
