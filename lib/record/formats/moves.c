#include "moves.h"

#include "../tree/defaults.h"
#include "../tree/steps.h"
#include "lines.h"
#include "sequence.h"

static const char move_separators[] = " ,;-.\"'/|>_=~:";
static const char move_brackets[] = "()[]{}";

/* Steps over "B:", "White", a drawn stone or the like. The colours alternate whatever it says. */
static void skip_colour(struct ttt_cursor *line)
{
    static const char words[][sizeof "black"] = {"black", "white", "b", "w", "x", "o"};
    static const int signs[] = {0x25CB, 0x25CF, 0x26AA, 0x26AB, 0x767D, 0x9ED1, 0x9ED2};
    struct ttt_cursor ahead = *line;
    struct ttt_point point;
    int c = ttt_peek(line);
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++)
        if (c == signs[i])
            ttt_take(&ahead);
    if (c < 0x80 &&
        ttt_take_cell_name(&(struct ttt_cursor){line->at, line->end, line->place}, &point))
        return;
    for (size_t i = 0; i < sizeof words / sizeof *words && ahead.at == line->at; i++)
        ttt_accept(&ahead, words[i]);
    if (ahead.at == line->at || (!ttt_skip_any(&ahead, " :=-.") && c < 0x80))
        return;
    struct ttt_cursor move = ahead;
    if (ttt_take_cell_name(&ahead, &point) || ttt_accept(&ahead, "pass"))
        *line = move;
}

/* Takes "h8", "h8!?", "pass" or "a0", which a puzzle site writes for a pass. */
static bool take_listed_move(struct ttt_cursor *line, struct ttt_step *step)
{
    skip_colour(line);
    struct ttt_cursor in = *line;
    *step = (struct ttt_step){.kind = TTT_DOES_PASS};
    if (ttt_take_cell_name(&in, &step->point))
        step->kind = TTT_DOES_MOVE;
    else if (!ttt_accept(&in, "pass") && (ttt_take(&in) != 'a' || ttt_take_number(&in) != 0))
        return false;
    ttt_skip_any(&in, "!?+*");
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

/* Brackets are passed over only in a list that begins in them. Elsewhere they hold a remark. */
static void skip_to_move(struct ttt_cursor *line, bool is_bracketed)
{
    while (ttt_skip_any(line, move_separators) ||
           (is_bracketed && ttt_skip_any(line, move_brackets)))
        continue;
}

/* It errs on the side of moves, so that a game with a slip is refused, not skipped as a title. */
bool ttt_moves_begin(struct ttt_cursor line)
{
    skip_to_move(&line, true);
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
        bool is_prose = step.kind == TTT_DOES_PASS && ttt_is_letter(ttt_peek(&line)); /* "Passau" */
        if (is_move && follows_move && !is_prose)
            return true;
        if (!is_move)
            ttt_take(&line);
        ttt_skip_any(&line, move_separators);
        follows_move = is_move;
    }
    return false;
}

static int refuse_listed_move(struct ttt_reader *reader, struct ttt_cursor rest)
{
    return ttt_refuse_found(reader->report, ttt_take_until(&rest, " ,;"), "a move from a1 to z26");
}

static int read_listed_move(struct ttt_reader *reader, struct ttt_sequence *game,
                            struct ttt_cursor *line, bool is_bracketed)
{
    struct ttt_cursor start = *line;
    int plies = game->plies;
    bool is_reply;
    int number = take_move_number(line, &is_reply);
    skip_to_move(line, is_bracketed);
    struct ttt_place place = line->place;
    struct ttt_step step;
    if (!take_listed_move(line, &step))
        return refuse_listed_move(reader, ttt_is_empty(*line) ? start : *line);

    if (ttt_is_among(line->at[-1], "!?"))
        ttt_leave_out(reader->report, place, "judgements of moves");
    if (number >= 0 && !ttt_is_number_due(number, is_reply, plies))
        return ttt_refuse_number(reader->report, start.place, number, plies);
    return ttt_extend_sequence(reader, game, step.kind == TTT_DOES_MOVE ? &step.point : NULL,
                               place);
}

static int skip_listed_remark(struct ttt_reader *reader, struct ttt_cursor *line)
{
    struct ttt_cursor start = *line;
    for (int depth = 0, c; (c = ttt_take(line)) != TTT_NO_MORE;) {
        depth += ttt_is_among(c, "([{") - ttt_is_among(c, ")]}");
        if (depth == 0) {
            ttt_leave_out(reader->report, start.place, "remarks in brackets");
            return TTT_OK;
        }
    }
    return ttt_refuse(reader->report, TTT_E_SYNTAX, start.place, "this bracket is never closed");
}

/* The `state` is the last game, which the line may continue. */
static int read_move_line(struct ttt_reader *reader, struct ttt_cursor line, bool follows_game,
                          void *state)
{
    (void)follows_game;
    struct ttt_sequence *game = state;
    skip_to_move(&line, false);
    bool is_bracketed = ttt_is_among(ttt_peek(&line), move_brackets);
    skip_to_move(&line, is_bracketed);
    if (ttt_is_empty(line))
        return TTT_OK; /* a spreadsheet's empty row, or a rule drawn under the game */
    struct ttt_cursor ahead = line;
    bool is_reply;
    bool goes_on = take_move_number(&ahead, &is_reply) > 1 || is_reply || ttt_is_chess_result(line);
    int error = goes_on && game->root ? TTT_OK
                                      : ttt_begin_sequence(reader, game, TTT_FORMAT_MOVES,
                                                           TTT_NO_SETTINGS, line.place);
    for (; !error && !ttt_is_empty(line); skip_to_move(&line, is_bracketed)) {
        if (ttt_is_chess_result(line)) {
            ttt_leave_out(reader->report, line.place, "results");
            break;
        }
        error = ttt_is_among(ttt_peek(&line), "([{")
                    ? skip_listed_remark(reader, &line)
                    : read_listed_move(reader, game, &line, is_bracketed);
    }
    return error;
}

/* Lists count rows from the bottom. They are turned over on one board that suits the whole file. */
int ttt_moves_read(struct ttt_reader *reader)
{
    struct ttt_store *store = reader->store;
    int error = ttt_read_game_lines(
        reader, (struct ttt_line_format){ttt_moves_begin, read_move_line, "moves such as h8 i9",
                                         &(struct ttt_sequence){0}});
    if (error || store->games == 0)
        return error;
    struct ttt_tree all = store->trees[0];
    struct ttt_point used = ttt_used_by_all(store);
    all.columns_used = used.column;
    all.rows_used = used.row;
    struct ttt_settings board = ttt_usual_board(&all, all.settings);
    for (int i = 0; i < store->tree.count; i++) {
        store->trees[i].list_height = (uint8_t)board.height;
        store->trees[i].list_width = (uint8_t)board.width;
    }
    for (int32_t node = 1; node < store->node.count; node++)
        store->nodes[node].row = (unsigned)(board.height - 1 - store->nodes[node].row);

    /* Moves that were typed one under another look the same as many games of one move. */
    if (store->games > 1 && store->node.count == 1 + 2 * store->games)
        ttt_remark(reader->report, ttt_place_of(store, ttt_main_leaf(store, store->trees[1].root)),
                   "each line was read as a game of one move; to make them one game, number the "
                   "moves or put them on one line");
    return TTT_OK;
}

int ttt_moves_write(struct ttt_writer *writer, int index, const ttt_game *game)
{
    int error = ttt_require_plain_moves(writer, index, game, "a move list");
    if (error)
        return error;
    if (ttt_game_history(game, NULL, 0) == 0)
        return ttt_refuse(writer->report, TTT_E_UNSUPPORTED, TTT_NOWHERE,
                          "game %d has no moves, which a move list cannot hold; SGF can",
                          index + 1);
    const char *separator = "";
    for (int depth = -1, cell; ttt_next_path_move(writer->store, game, &depth, &cell);) {
        char name[sizeof "pass"];
        ttt_game_cell_name(game, cell, name, sizeof name);
        ttt_text_string(&writer->out, separator);
        ttt_text_string(&writer->out, name);
        separator = " ";
    }
    ttt_text_char(&writer->out, '\n');

    if (!ttt_tree_of(writer->store, writer->store->path[0])->list_height)
        ttt_leave_out(writer->report, TTT_NOWHERE, "the board size and the rules");
    ttt_leave_out_result(writer, game);
    return TTT_OK;
}
