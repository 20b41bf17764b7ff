/* The public calls on a whole record and its games. Each checks its arguments. */
#include "../base/alloc.h"
#include "handle.h"
#include "insert.h"
#include "read.h"
#include "replay.h"
#include "write.h"

ttt_record *ttt_record_create(void)
{
    ttt_record *record = TTT_CALLOC(1, sizeof *record);
    if (record)
        record->format = TTT_FORMAT_SGF;
    return record;
}

void ttt_record_destroy(ttt_record *record)
{
    if (record)
        ttt_store_free(&record->store);
    TTT_FREE(record);
}

static bool is_known_format(int format)
{
    return format >= TTT_FORMAT_AUTO && format <= TTT_FORMAT_COLUMNS;
}

int ttt_record_read(ttt_record *record, int format, const char *text, size_t length)
{
    return ttt_record_read_with(record, format, 0, NULL, text, length);
}

int ttt_record_read_with(ttt_record *record, int format, int flags, const char *charset,
                         const char *text, size_t length)
{
    if (!record || (!text && length > 0))
        return ttt_refuse_call(record, TTT_E_ARGUMENT, "the text is NULL");
    if (!is_known_format(format))
        return ttt_refuse_call(record, TTT_E_UNSUPPORTED, "there is no such format");
    if (flags & ~(TTT_READ_FROM_ZERO | TTT_READ_ANY_GM))
        return ttt_refuse_call(record, TTT_E_UNSUPPORTED, "there is no such flag");
    if (!ttt_is_charset_or_none(charset))
        return ttt_refuse_call(record, TTT_E_ARGUMENT, "that is no name of a charset");
    struct ttt_store store = {0};
    struct ttt_reading how = {format, flags, charset};
    int error = ttt_read_file(&store, how, text ? text : "", length, ttt_new_report(record));
    ttt_store_free(error ? &store : &record->store);
    if (error)
        return ttt_reported(record, error);
    record->store = store;
    record->format = store.trees[0].format;
    return store.games;
}

int ttt_record_replay(ttt_record *record, int index, ttt_game *game)
{
    if (!ttt_has_game(record, index))
        return ttt_refuse_call(record, TTT_E_ARGUMENT, "the record has no such game");
    if (!game)
        return ttt_refuse_call(record, TTT_E_ARGUMENT, "the game is NULL");
    struct ttt_replay replay = {&record->store, ttt_record_leaf(record, index), .game = game};
    int result = ttt_replay(replay, ttt_settings_of(game), ttt_new_report(record));
    return result < 0 ? ttt_reported(record, result) : TTT_OK;
}

int ttt_record_add(ttt_record *record, const ttt_game *game)
{
    if (!record || !game)
        return ttt_refuse_call(record, TTT_E_ARGUMENT, "the game is NULL");
    if (!ttt_game_is_started(game))
        return ttt_refuse_call(record, TTT_E_NOT_STARTED, ttt_strerror(TTT_E_NOT_STARTED));
    int last = ttt_insert_game(&record->store, game, 0, ttt_new_report(record));
    return last < 0 ? ttt_reported(record, last) : record->store.games - 1;
}

int ttt_record_write(ttt_record *record, int format, char *text, size_t size)
{
    if (!record || (!text && size > 0))
        return ttt_refuse_call(record, TTT_E_ARGUMENT, "the buffer is NULL");
    if (format == TTT_FORMAT_AUTO)
        return ttt_refuse_call(record, TTT_E_ARGUMENT, "writing needs a format to be named");
    if (!is_known_format(format))
        return ttt_refuse_call(record, TTT_E_UNSUPPORTED, "there is no such format");
    if (record->store.games == 0)
        return ttt_refuse_call(record, TTT_E_STATE, "the record holds no game");

    /* A dry run comes first, so that a refusal leaves the buffer as it was. */
    struct ttt_store *store = &record->store;
    int length = ttt_write_file(store, format, ttt_text_begin(NULL, 0), ttt_new_report(record));
    if (length >= 0 && size > 0)
        length = ttt_write_file(store, format, ttt_text_begin(text, size), ttt_new_report(record));
    return ttt_reported(record, length);
}

int ttt_record_count(const ttt_record *record)
{
    return record ? record->store.games : TTT_E_ARGUMENT;
}

int ttt_record_message(const ttt_record *record, char *text, size_t size)
{
    if (!record)
        return TTT_E_ARGUMENT;
    struct ttt_text out = ttt_text_begin(text, size);
    ttt_report_write(&record->report, &out);
    return ttt_text_end(&out);
}

int ttt_record_format(const ttt_record *record)
{
    return record ? record->format : TTT_E_ARGUMENT;
}

int ttt_record_omissions(const ttt_record *record)
{
    return record ? ttt_count_omissions(&record->report) : TTT_E_ARGUMENT;
}
