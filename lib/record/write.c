/* From the store to a format's writer. */
#include "formats.h"

#include "replay.h"

int ttt_require_plain_moves(struct ttt_writer *writer, int index, const char *format)
{
    const ttt_game *game = writer->game;
    int stones = ttt_board_cells(&game->position.board) - game->empty_cells;
    for (int ply = 0; ply < game->plies; ply++)
        stones -= game->history[ply] != TTT_PASS;

    const char *trouble = stones > 0 ? "starts from a set-up" : NULL;
    if (!trouble && game->side != (game->plies % 2 ? TTT_O : TTT_X))
        trouble = "is opened by O";
    if (trouble)
        return ttt_refuse(writer->report, TTT_E_UNSUPPORTED, TTT_NOWHERE,
                          "game %d %s, which %s cannot hold; SGF can", index + 1, trouble, format);
    return TTT_OK;
}

/* Only SGF can be written from the steps alone. The other formats need the game played out. */
static int write_played_game(struct ttt_writer *writer, int format, int index)
{
    struct ttt_settings settings;
    int error = ttt_assume_settings(writer->store, index, writer->game, &settings, writer->report);
    if (!error)
        error = ttt_replay(writer->store, index, settings, writer->game, writer->report);
    if (error)
        return error == TTT_E_MEMORY ? error : TTT_E_UNSUPPORTED;
    if (format == TTT_FORMAT_PSQ)
        return ttt_psq_write(writer, index);
    return format == TTT_FORMAT_MOVES ? ttt_moves_write(writer, index)
                                      : ttt_position_write(writer, index);
}

int ttt_write_text(struct ttt_writer *writer, int format)
{
    int count = writer->store->game.count;
    int error = TTT_OK;
    if (format == TTT_FORMAT_SGF)
        error = ttt_sgf_write(writer);
    else if (format == TTT_FORMAT_PSQ && count > 1)
        error = ttt_refuse(writer->report, TTT_E_UNSUPPORTED, TTT_NOWHERE,
                           "PSQ holds one game, and there are %d", count);
    else
        for (int index = 0; index < count && !error && !ttt_has_overflowed(writer); index++)
            error = write_played_game(writer, format, index);

    if (!error && ttt_has_overflowed(writer))
        error = ttt_refuse(writer->report, TTT_E_LIMIT, TTT_NOWHERE,
                           "the text would be longer than %d MiB", TTT_MOST_MEBIBYTES);
    return error;
}
