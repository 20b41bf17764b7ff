/* Move lists: "h8 i9" or "h8i9", a game a line, with row 1 at the bottom. */
#include "formats.h"

#include "replay.h"
#include "tags.h"

static const char move_separators[] = " ,;-.\"";

/* Takes "h8", "pass" or "a0", which a puzzle site writes for a pass. */
static bool take_listed_move(struct ttt_cursor *line, struct ttt_step *step)
{
    *step = (struct ttt_step){line->place, .kind = TTT_STEP_PASS};
    if (ttt_accept(line, "pass"))
        return true;
    struct ttt_cursor in = *line;
    int letter = ttt_take(&in);
    int row = ttt_is_letter(letter) ? ttt_take_number(&in) : -1;
    if (row >= 1 && row <= TTT_MAX_SIDE) {
        step->kind = TTT_STEP_MOVE;
        step->point = (struct ttt_point){letter - 'a', row - 1};
    } else if (letter != 'a' || row != 0) {
        return false;
    }
    *line = in;
    return true;
}

/* Takes "3.", "3)" or "3:" and returns the number, or -1. "3..." stands before O's move. */
static int take_move_number(struct ttt_cursor *line, bool *is_reply)
{
    int number = ttt_take_number(line);
    *is_reply = number >= 0 && ttt_accept(line, "...");
    if (number >= 0)
        ttt_skip_any(line, "):");
    ttt_skip_any(line, move_separators);
    return number;
}

/* It errs on the side of moves, so that a game with a slip is refused, not skipped as a title. */
bool ttt_moves_begin(struct ttt_cursor line)
{
    ttt_skip_any(&line, move_separators);
    struct ttt_cursor ahead = line;
    bool names_size = ttt_take_number(&ahead) >= 0 && ttt_peek(&ahead) == 'x'; /* "15x15" */
    bool is_reply;
    take_move_number(&line, &is_reply);
    ahead = line;
    if (!names_size && ttt_is_letter(ttt_take(&ahead)) && ttt_is_digit(ttt_peek(&ahead)))
        return true;
    for (bool follows_move = !names_size; !ttt_is_empty(line);) {
        struct ttt_step step;
        bool is_move = take_listed_move(&line, &step);
        bool is_prose = step.kind == TTT_STEP_PASS && ttt_is_letter(ttt_peek(&line)); /* "Passau" */
        if (is_move && follows_move && !is_prose)
            return true;
        if (!is_move)
            ttt_take(&line);
        ttt_skip_any(&line, move_separators);
        follows_move = is_move;
    }
    return false;
}

static bool is_listed_result(struct ttt_cursor rest)
{
    return ttt_says(rest, "1-0") || ttt_says(rest, "0-1") || ttt_says(rest, "1/2-1/2") ||
           ttt_says(rest, "*");
}

static int refuse_listed_move(struct ttt_reader *reader, struct ttt_cursor rest)
{
    return ttt_refuse_found(reader->report, ttt_take_until(&rest, " ,;"), "a move from a1 to z26");
}

static int read_listed_move(struct ttt_reader *reader, struct ttt_entry *game,
                            struct ttt_cursor *line)
{
    struct ttt_cursor start = *line;
    int plies = reader->store->steps[game->last].depth;
    bool is_reply;
    int number = take_move_number(line, &is_reply);
    struct ttt_step step;
    if (!take_listed_move(line, &step))
        return refuse_listed_move(reader, ttt_is_empty(*line) ? start : *line);

    /* People number either the moves or the pairs of them. */
    bool is_due = plies == 2 * (number - 1) + is_reply || (plies == number - 1 && !is_reply);
    if (number >= 0 && !is_due)
        return ttt_refuse(reader->report, TTT_E_SYNTAX, start.place,
                          "the number %d does not fit move %d of the game", number, plies + 1);
    step.mark = plies % 2 ? TTT_O : TTT_X;
    return ttt_store_step(reader->store, game, step, reader->report);
}

/* All games share one heading, so that a board that is chosen for one suits the whole file. */
static int begin_listed_game(struct ttt_reader *reader, struct ttt_place place)
{
    struct ttt_store *store = reader->store;
    int heading = store->heading.count > 0
                      ? 0
                      : ttt_store_heading(store, ttt_blank_heading(TTT_FORMAT_MOVES));
    struct ttt_entry game = {0};
    int error = heading < 0 ? heading : ttt_store_tree(store, &game, heading, place);
    return error ? error : ttt_store_game(store, game, reader->report);
}

int ttt_moves_read_line(struct ttt_reader *reader, struct ttt_cursor line)
{
    struct ttt_store *store = reader->store;
    ttt_skip_any(&line, move_separators);
    if (ttt_is_empty(line))
        return TTT_OK; /* a spreadsheet's empty row, or a rule drawn under the game */
    struct ttt_cursor ahead = line;
    bool is_reply;
    bool goes_on = take_move_number(&ahead, &is_reply) > 1 || is_reply || is_listed_result(line);
    int index = goes_on && store->game.count > 0 ? store->game.count - 1
                                                 : begin_listed_game(reader, line.place);
    int error = index < 0 ? index : TTT_OK;
    for (; !error && !ttt_is_empty(line); ttt_skip_any(&line, move_separators)) {
        if (is_listed_result(line)) {
            ttt_leave_out(reader->report, line.place, "results");
            break;
        }
        error = read_listed_move(reader, &store->games[index], &line);
    }
    return error;
}

int ttt_moves_write(struct ttt_writer *writer, int index)
{
    int error = ttt_require_plain_moves(writer, index, "a move list");
    if (error)
        return error;
    const ttt_game *game = writer->game;
    if (game->plies == 0)
        return ttt_refuse(writer->report, TTT_E_UNSUPPORTED, TTT_NOWHERE,
                          "game %d has no moves, which a move list cannot hold; SGF can",
                          index + 1);
    for (int ply = 0; ply < game->plies; ply++) {
        char name[sizeof "pass"];
        ttt_game_cell_name(game, game->history[ply], name, sizeof name);
        ttt_text_string(&writer->out, name);
        ttt_text_char(&writer->out, ply + 1 < game->plies ? ' ' : '\n');
    }

    if (ttt_heading_of(writer->store, index)->format != TTT_FORMAT_MOVES)
        ttt_leave_out(writer->report, TTT_NOWHERE, "the board size and the rules");
    if (ttt_ending_is_declared(game->ending))
        ttt_leave_out(writer->report, TTT_NOWHERE, "a result that the board does not show");
    ttt_leave_out_tags(writer, index, true);
    return TTT_OK;
}
