/* What the formats with a game a line share: titles, comments, links and move numbers. */
#ifndef TTT_RECORD_LINES_H
#define TTT_RECORD_LINES_H

#include "reader.h"

struct ttt_line_format {
    bool (*begins)(struct ttt_cursor line);
    /* Reads a line that has just been taken. `follows_game` if it stands right under one. */
    int (*read)(struct ttt_reader *reader, struct ttt_cursor line, bool follows_game, void *state);
    const char *example;
    void *state;
};

/* A title may stand at the top or after a blank line, as long as a game follows it. */
int ttt_read_game_lines(struct ttt_reader *reader, struct ttt_line_format format);

/* Whether most of its words are single digits, so that it is numbers with a slip and no title. */
bool ttt_is_mostly_digits(struct ttt_cursor line);

/* Takes the next line that is more than a comment; of a link, the moves. */
struct ttt_cursor ttt_take_game_line(struct ttt_cursor *in, struct ttt_report *report);

/* People number either the moves or the pairs of them. "3..." is a reply. */
static inline bool ttt_is_number_due(int number, bool is_reply, int plies)
{
    return plies == 2 * (number - 1) + is_reply || (plies == number - 1 && !is_reply);
}

int ttt_refuse_number(struct ttt_report *report, struct ttt_place place, int number, int plies);

/* If `line` is a link that ends in moves, steps up to them. */
bool ttt_skip_link(struct ttt_cursor *line);

/* Takes "h8" as a point whose row counts from 0 at the bottom. */
bool ttt_take_cell_name(struct ttt_cursor *in, struct ttt_point *point);

/* Whether the text is "1-0", "0-1", "1/2-1/2" or "*". */
bool ttt_is_chess_result(struct ttt_cursor text);

#endif
