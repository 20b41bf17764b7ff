/*
 * What the targets for records share. Beyond not crashing: a refusal has a message, no message or
 * tag can control a terminal, and whatever is read can be written and read again as the same games.
 */
#ifndef TESTS_FUZZ_RECORD_H
#define TESTS_FUZZ_RECORD_H

#include <string.h>

#include "../../lib/base/unicode.h"
#include "fuzz.h"

static inline void require_printable(const char *text)
{
    for (const char *end = text + strlen(text); text < end;) {
        int32_t c = ttt_utf8_take(&text, end);
        require(c != TTT_NOT_UTF8 && (c == '\n' || !ttt_is_control(c)));
    }
}

static inline int explained(const ttt_record *record, int result)
{
    char message[2048];
    int length = ttt_record_message(record, message, sizeof message);
    require(length < (int)sizeof message && (result >= 0 || length > 0));
    require_printable(message);
    return result;
}

/* NULL if the format cannot hold the games. */
static inline char *file_of(ttt_record *record, int format, size_t *size)
{
    int length = explained(record, ttt_record_write(record, format, NULL, 0));
    if (length < 0)
        return NULL;
    *size = (size_t)length;
    char *bytes = malloc(*size + 1);
    require(ttt_record_write(record, format, bytes, *size + 1) == length);
    return bytes;
}

/* A library drops the nodes without a move, and with them some games. */
static inline void require_round_trip(ttt_record *record, int format)
{
    size_t size = 0, size_again = 0;
    char *bytes = file_of(record, format, &size);
    if (!bytes)
        return;
    ttt_record *copy = ttt_record_create();
    int count = ttt_record_read(copy, TTT_FORMAT_AUTO, bytes, size);
    require(format == TTT_FORMAT_RENLIB ? count > 0 : count == ttt_record_count(record));
    if (format == TTT_FORMAT_SGF) {
        char *again = file_of(copy, format, &size_again);
        require(again && size_again == size && memcmp(again, bytes, size) == 0);
        free(again);
    }
    ttt_record_destroy(copy);
    free(bytes);
}

static inline void require_round_trips(ttt_record *record)
{
    for (int format = TTT_FORMAT_SGF; format <= TTT_FORMAT_COLUMNS; format++)
        require_round_trip(record, format);
}

/*
 * Edits change the evidence of a tree's charset, so a reader may label or escape the same bytes
 * otherwise. The file must still hold every game, and then stay as it is.
 */
static inline void require_sgf_after_edits(ttt_record *record)
{
    if (ttt_record_charset_state(record, TTT_NO_NODE) == TTT_CHARSET_UTF8) {
        require_round_trip(record, TTT_FORMAT_SGF);
        return;
    }
    size_t size = 0;
    char *bytes = file_of(record, TTT_FORMAT_SGF, &size);
    ttt_record *copy = ttt_record_create();
    if (bytes) {
        require(ttt_record_read(copy, TTT_FORMAT_AUTO, bytes, size) == ttt_record_count(record));
        require_round_trip(copy, TTT_FORMAT_SGF);
    }
    ttt_record_destroy(copy);
    free(bytes);
}

static inline void require_round_trips_after_edits(ttt_record *record)
{
    require_sgf_after_edits(record);
    for (int format = TTT_FORMAT_SGF + 1; format <= TTT_FORMAT_COLUMNS; format++)
        require_round_trip(record, format);
}

/* Replays every game. Going past illegal moves changes nothing where there are none. */
static inline bool has_playable_game(ttt_record *record, ttt_game *game)
{
    bool is_playable = false;
    for (int index = 0; index < ttt_record_count(record); index++) {
        char name[4096];
        require(ttt_record_tag(record, index, "PB", name, sizeof name) < (int)sizeof name);
        require_printable(name);
        int error = explained(record, ttt_record_replay(record, index, game));
        int plies = ttt_game_history(game, NULL, 0), leaf = ttt_record_leaf(record, index);
        int oddities = explained(record, ttt_record_replay_to(record, leaf, game));
        require(error || (oddities >= 0 && plies == ttt_game_history(game, NULL, 0)));
        require(oddities < 0 || ttt_record_add_line(record, leaf, game) == leaf);
        is_playable |= oddities >= 0;
    }
    return is_playable;
}

static inline int fuzz_record(int format, const uint8_t *data, size_t size)
{
    ttt_record *record = ttt_record_create();
    ttt_game *game = ttt_game_create();
    if (explained(record, ttt_record_read(record, format, (const char *)data, size)) > 0) {
        has_playable_game(record, game);
        require_round_trips(record);
    }
    ttt_game_destroy(game);
    ttt_record_destroy(record);
    return 0;
}

#endif
