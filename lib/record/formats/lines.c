#include "lines.h"

bool ttt_take_cell_name(struct ttt_cursor *in, struct ttt_point *point)
{
    struct ttt_cursor ahead = *in;
    int letter = ttt_take(&ahead);
    int row = ttt_is_letter(letter) ? ttt_take_number(&ahead) : -1;
    if (row < 1 || row > TTT_MAX_SIDE)
        return false;
    *point = (struct ttt_point){letter - 'a', row - 1};
    *in = ahead;
    return true;
}

bool ttt_is_chess_result(struct ttt_cursor text)
{
    return ttt_says(text, "1-0") || ttt_says(text, "0-1") || ttt_says(text, "1/2-1/2") ||
           ttt_says(text, "*");
}

int ttt_refuse_number(struct ttt_report *report, struct ttt_place place, int number, int plies)
{
    return ttt_refuse(report, TTT_E_SYNTAX, place, "the number %d does not fit move %d of the game",
                      number, plies + 1);
}

/* Gomocalc's links end in "#/h8i9", PlayOK's in "?g=gm+h8i9", and solvers' in "?pos=4453". */
bool ttt_skip_link(struct ttt_cursor *line)
{
    struct ttt_cursor in = *line, ahead;
    struct ttt_point point;
    if (!ttt_accept(&in, "http") && !ttt_accept(&in, "www.") && !ttt_accept(&in, "gomocalc.com") &&
        !ttt_accept(&in, "connect4."))
        return false;
    for (ttt_take_until(&in, "?#& "); !ttt_is_empty(in); ttt_take_until(&in, "?#& ")) {
        bool is_playok = ttt_accept(&in, "?g=gm+") || ttt_accept(&in, "?g=gm%2b");
        bool is_solver = !is_playok && (ttt_accept(&in, "?pos=") || ttt_accept(&in, "&pos="));
        if (is_solver ? ttt_is_digit(ttt_peek(&in))
                      : (is_playok || ttt_accept(&in, "#/")) &&
                            (ahead = in, ttt_take_cell_name(&ahead, &point))) {
            *line = ttt_take_until(&in, is_playok || is_solver ? "#&" : "#?");
            return true;
        }
        ttt_take(&in);
    }
    return false;
}

bool ttt_is_mostly_digits(struct ttt_cursor line)
{
    int digits = 0, others = 0;
    while (ttt_skip_any(&line, " ,;|[]"), !ttt_is_empty(line)) {
        struct ttt_cursor word = ttt_take_until(&line, " ,;|[]");
        if (ttt_is_digit(ttt_take(&word)) && ttt_is_empty(word))
            digits++;
        else
            others++;
    }
    return digits >= 3 && digits > others;
}

/* In a link, '#' begins no comment. */
struct ttt_cursor ttt_take_game_line(struct ttt_cursor *in, struct ttt_report *report)
{
    for (struct ttt_cursor rest = *in; ttt_is_among(ttt_skip_space(&rest), "hwgc#`");) {
        struct ttt_cursor line = ttt_take_line(&rest);
        if (ttt_skip_link(&line)) {
            *in = rest;
            return line;
        }
        if (ttt_peek(&line) != '#')
            break;
        ttt_leave_out(report, line.place, "comments");
        *in = rest;
    }
    return ttt_take_uncommented(in, report);
}

int ttt_read_game_lines(struct ttt_reader *reader, struct ttt_line_format format)
{
    struct ttt_cursor title = {0}, line;
    int line_after_game = 0;
    while (!ttt_is_empty(line = ttt_take_game_line(&reader->in, reader->report))) {
        bool follows_game = line.place.line == line_after_game;
        if (!follows_game && !format.begins(line)) {
            ttt_leave_out(reader->report, line.place, "the title");
            title = title.at ? title : line;
            continue;
        }
        int error = format.read(reader, line, follows_game, format.state);
        if (error < 0)
            return error;
        title.at = NULL;
        line_after_game = reader->in.place.line + 1;
    }
    return title.at ? ttt_refuse_found(reader->report, title, format.example) : TTT_OK;
}
