#include "sequence.h"

#include "../../game/game.h"
#include "../tree/escape.h"
#include "../tree/game_settings.h"
#include "../tree/steps.h"

int ttt_begin_sequence(struct ttt_reader *reader, struct ttt_sequence *line, int format,
                       struct ttt_settings settings, struct ttt_place place)
{
    int root = ttt_add_tree(reader->store, format, place, reader->report);
    if (root < 0)
        return root;
    *line = (struct ttt_sequence){root, root, 0};
    return ttt_state_settings(reader->store, root, settings, reader->report);
}

int ttt_extend_sequence(struct ttt_reader *reader, struct ttt_sequence *line,
                        const struct ttt_point *point, struct ttt_place place)
{
    int node = ttt_add_move(reader->store, line->last, 0, line->plies % 2 ? TTT_O : TTT_X, point,
                            place, reader->report);
    if (node < 0)
        return node;
    line->last = node;
    line->plies++;
    return TTT_OK;
}

int ttt_extend_sequence_at(struct ttt_reader *reader, struct ttt_sequence *line, int column,
                           int row, struct ttt_cursor written)
{
    if (column >= 0 && column < TTT_MAX_SIDE && row >= 0 && row < TTT_MAX_SIDE)
        return ttt_extend_sequence(reader, line, &(struct ttt_point){column, row}, written.place);
    const char *key = ttt_move_key(line->plies % 2 ? TTT_O : TTT_X);
    int error = ttt_extend_sequence(reader, line, NULL, written.place);
    if (error)
        return error;
    ttt_remark(reader->report, written.place, "the move \"%.*s\" is off the board",
               TTT_QUOTED(written));
    ttt_remove_property(reader->store, line->last, key);
    return ttt_put_text(reader->store, line->last, key, TTT_APPEND, written.at,
                        ttt_length_of(written), reader->report);
}

int ttt_require_plain_moves(struct ttt_writer *writer, int index, const ttt_game *game,
                            const char *format)
{
    struct ttt_set_up set_up;
    bool is_plain = !ttt_first_set_up_of(&set_up, game);
    bool is_bare = set_up.board == TTT_ANY_BOARD && !memchr(set_up.marks, TTT_X, TTT_MAX_CELLS) &&
                   !memchr(set_up.marks, TTT_O, TTT_MAX_CELLS);
    int listed = 0;
    for (int depth = -1, cell; ttt_next_path_move(writer->store, game, &depth, &cell);)
        listed++;
    bool may_end_in_a_foul = game->ending == TTT_END_FORFEIT;

    const char *trouble = NULL;
    if (!is_bare || listed > game->plies + may_end_in_a_foul)
        trouble = "starts from a set-up";
    else if (!is_plain)
        trouble = "is opened by O";
    if (trouble)
        return ttt_refuse(writer->report, TTT_E_UNSUPPORTED, TTT_NOWHERE,
                          "game %d %s, which %s cannot hold; SGF can", index + 1, trouble, format);
    return TTT_OK;
}

bool ttt_next_path_move(const struct ttt_store *store, const ttt_game *game, int *depth, int *cell)
{
    struct ttt_step move;
    while (++*depth < store->on_path.count) {
        int32_t node = store->path[*depth];
        if (ttt_find_move(store, node, &move)) {
            *cell = ttt_cell_of_move(ttt_tree_of(store, node), move, game);
            return true;
        }
    }
    return false;
}

void ttt_leave_out_result(struct ttt_writer *writer, const ttt_game *game)
{
    if (ttt_ending_is_declared(game->ending))
        ttt_leave_out(writer->report, TTT_NOWHERE, "a result that the board does not show");
}
