/* A branch of one file grafted into another. Two bytes pick the nodes; a '|' parts the files. */
#include "record.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *text = (const char *)data,
               *split = size > 2 ? memchr(text + 2, '|', size - 2) : NULL;
    if (!split)
        return 0;
    ttt_record *record = ttt_record_create(), *from = ttt_record_create();
    ttt_game *game = ttt_game_create();
    size_t first = (size_t)(split - text);
    if (ttt_record_read(record, TTT_FORMAT_AUTO, text + 2, first - 2) > 0 &&
        ttt_record_read(from, TTT_FORMAT_AUTO, split + 1, size - first - 1) > 0 &&
        explained(record, ttt_record_graft(record, data[0] % 4, from, 1 + data[1] % 4)) > 0 &&
        has_playable_game(record, game))
        require_round_trips(record);
    ttt_game_destroy(game);
    ttt_record_destroy(from);
    ttt_record_destroy(record);
    return 0;
}
