/*
 * What the targets for records share. Beyond not crashing: a refusal has a message, no text can
 * control a terminal, and whatever is read can be written and read again as the same games.
 */
#ifndef TESTS_FUZZ_RECORD_H
#define TESTS_FUZZ_RECORD_H

#include <string.h>

#include "../../lib/record/unicode.h"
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
static inline char *text_of(ttt_record *record, int format)
{
    int length = explained(record, ttt_record_write(record, format, NULL, 0));
    if (length < 0)
        return NULL;
    char *text = malloc((size_t)length + 1);
    require(ttt_record_write(record, format, text, (size_t)length + 1) == length);
    require_printable(text);
    return text;
}

static inline void require_round_trip(ttt_record *record, int format)
{
    char *text = text_of(record, format);
    if (!text)
        return;
    ttt_record *copy = ttt_record_create();
    require(ttt_record_read(copy, TTT_FORMAT_AUTO, text, strlen(text)) == ttt_record_count(record));
    if (format == TTT_FORMAT_SGF) {
        char *again = text_of(copy, format);
        require(again && strcmp(again, text) == 0);
        free(again);
    }
    ttt_record_destroy(copy);
    free(text);
}

static inline int fuzz_record(int format, const uint8_t *data, size_t size)
{
    ttt_record *record = ttt_record_create();
    ttt_game *game = ttt_game_create();
    int count = explained(record, ttt_record_read(record, format, (const char *)data, size));
    for (int index = 0; index < count; index++)
        explained(record, ttt_record_replay(record, index, game));
    for (int to = TTT_FORMAT_SGF; count > 0 && to <= TTT_FORMAT_POSITION; to++)
        require_round_trip(record, to);
    ttt_game_destroy(game);
    ttt_record_destroy(record);
    return 0;
}

#endif
