/* The files of single games that Yixin-Board saves: .sav, which is text, and the binary .pos. */
#include "yixin.h"

#include "sequence.h"

enum {
    POS_SIDE = 15,
    POS_PASS = 0xF0
};

/* Whether the line is just `count` numbers. */
static bool parse_sav_line(struct ttt_cursor line, int *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        numbers[i] = ttt_take_number(&line);
        if (numbers[i] < 0)
            return false;
        ttt_skip_any(&line, " ,;");
    }
    return ttt_is_empty(line);
}

/* The height, the width and the number of moves. */
static bool take_sav_header(struct ttt_cursor *in, int header[3])
{
    for (int i = 0; i < 3; i++)
        if (!parse_sav_line(ttt_take_line(in), &header[i], 1) ||
            (i < 2 && (header[i] < 5 || header[i] > TTT_MAX_SIDE)))
            return false;
    return true;
}

bool ttt_sav_begins(struct ttt_cursor in)
{
    int numbers[3];
    if (!take_sav_header(&in, numbers))
        return false;
    struct ttt_cursor line = ttt_take_line(&in);
    return ttt_is_empty(line) ? numbers[2] == 0 : parse_sav_line(line, numbers, 2);
}

int ttt_sav_read(struct ttt_reader *reader)
{
    int header[3] = {0};
    struct ttt_place place = reader->in.place;
    take_sav_header(&reader->in, header);
    struct ttt_sequence game;
    int error =
        ttt_begin_sequence(reader, &game, TTT_FORMAT_MOVES,
                           (struct ttt_settings){header[1], header[0], 5, TTT_UNSTATED}, place);
    for (struct ttt_cursor line; !error && !ttt_is_empty(line = ttt_take_line(&reader->in));) {
        int move[2];
        error = parse_sav_line(line, move, 2)
                    ? ttt_extend_sequence_at(reader, &game, move[1], move[0], line)
                    : ttt_refuse_found(reader->report, line, "a row and a column such as 7 7");
    }
    if (!error && game.plies != header[2])
        ttt_remark(reader->report, TTT_NOWHERE, "the file announces %d moves and holds %d",
                   header[2], game.plies);
    return error;
}

/* There is no signature: a count of the moves, and then as many cells that all differ. */
bool ttt_pos_begins(struct ttt_cursor in)
{
    if (ttt_length_of(in) < 2 || (unsigned char)*in.at != ttt_length_of(in) - 1)
        return false;
    bool is_taken[POS_SIDE * POS_SIDE] = {false};
    while (++in.at < in.end) {
        int cell = (unsigned char)*in.at;
        if (cell == POS_PASS)
            continue;
        if (cell >= POS_SIDE * POS_SIDE || is_taken[cell])
            return false;
        is_taken[cell] = true;
    }
    return true;
}

int ttt_pos_read(struct ttt_reader *reader)
{
    const struct ttt_settings settings = {POS_SIDE, POS_SIDE, 5, TTT_UNSTATED};
    struct ttt_sequence game;
    int error = ttt_begin_sequence(reader, &game, TTT_FORMAT_MOVES, settings, TTT_AT_BYTE(0));
    for (size_t i = 1; i < ttt_length_of(reader->in) && !error; i++) {
        int cell = (unsigned char)reader->in.at[i];
        struct ttt_point point = {cell % POS_SIDE, cell / POS_SIDE};
        error =
            ttt_extend_sequence(reader, &game, cell == POS_PASS ? NULL : &point, TTT_AT_BYTE(i));
    }
    return error;
}
