/* Edits of a tree: the input is a file, and its last bytes are edits, three bytes each. */
#include "record.h"

enum {
    EDIT_BYTES = 24
};

static void edit(ttt_record *record, ttt_game *game, const uint8_t *bytes)
{
    static const char *const keys[] = {"B", "W", "AB", "C", "LB", "SZ", "KR", "RU", "RE", "PB"};
    static const char *const values[] = {"", "aa", "tt", "aa:b]", "9", "k=3", "renju", "W+R", NULL};
    int node = bytes[1] % 16, choice = bytes[2];
    const char *key = keys[choice % 10], *value = values[choice / 10 % 9];
    if (explained(record, ttt_record_replay_to(record, node, game)) < 0)
        return;
    switch (bytes[0] % 10) {
    case 0:
        explained(record, ttt_record_play(record, node, game, choice));
        break;
    case 1:
        for (int i = 0; i < choice % 4; i++)
            ttt_game_undo(game);
        ttt_game_move(game, choice / 4);
        ttt_game_end(game, choice % 5, TTT_END_RESIGNED);
        explained(record, ttt_record_add_line(record, node, game));
        break;
    case 2:
        require(ttt_record_remove(record, node) == TTT_OK);
        break;
    case 3:
        require(ttt_record_promote(record, node) == TTT_OK);
        break;
    case 4:
        require(ttt_record_add_node(record, node) > 0);
        break;
    case 5:
        explained(record,
                  ttt_record_settle(record, node, choice % 27, choice % 27, choice % 7 - 1, -1));
        break;
    case 6:
        explained(record, ttt_record_add_property(record, node, key, value));
        break;
    case 7:
        explained(record, ttt_record_set_label(record, node, game, choice % 4, value, NULL, NULL));
        break;
    case 8:
        explained(record, ttt_record_set_sign(record, node, game, choice % 4, choice / 4 % 6));
        break;
    default:
        explained(record, ttt_record_set_property(record, node, key, value));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size <= EDIT_BYTES)
        return 0;
    ttt_record *record = ttt_record_create();
    ttt_game *game = ttt_game_create();
    if (ttt_record_read(record, TTT_FORMAT_AUTO, (const char *)data, size - EDIT_BYTES) > 0) {
        for (size_t at = size - EDIT_BYTES; at < size; at += 3)
            edit(record, game, data + at);
        if (ttt_record_count(record) > 0 && has_playable_game(record, game))
            require_round_trips_after_edits(record);
    }
    ttt_game_destroy(game);
    ttt_record_destroy(record);
    return 0;
}
