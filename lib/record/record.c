/* The record's public calls. Each checks its arguments and begins a new message. */
#include <string.h>

#include "../base/alloc.h"
#include "formats.h"
#include "replay.h"
#include "settings.h"
#include "tags.h"

struct ttt_record {
    struct ttt_store store;
    struct ttt_report report;
};

ttt_record *ttt_record_create(void)
{
    return TTT_CALLOC(1, sizeof(ttt_record));
}

void ttt_record_destroy(ttt_record *record)
{
    if (record)
        ttt_store_free(&record->store);
    TTT_FREE(record);
}

static struct ttt_report *new_report(ttt_record *record)
{
    record->report = (struct ttt_report){0};
    return &record->report;
}

/* Passes `result` on. Any allocation can fail, so that error gets its message here. */
static int reported(ttt_record *record, int result)
{
    if (result == TTT_E_MEMORY)
        ttt_refuse(&record->report, result, TTT_NOWHERE, "%s", ttt_strerror(result));
    return result;
}

static int refuse_call(ttt_record *record, int error, const char *cause)
{
    return record ? ttt_refuse(&record->report, error, TTT_NOWHERE, "%s", cause) : TTT_E_ARGUMENT;
}

static bool record_has_game(const ttt_record *record, int index)
{
    return record && index >= 0 && index < record->store.game.count;
}

int ttt_record_read(ttt_record *record, int format, const char *text, size_t length)
{
    if (!record || (!text && length > 0))
        return refuse_call(record, TTT_E_ARGUMENT, "the text is NULL");
    if (format < TTT_FORMAT_AUTO || format > TTT_FORMAT_POSITION)
        return refuse_call(record, TTT_E_UNSUPPORTED, "there is no such format");
    struct ttt_store store = {0};
    int error = ttt_read_text(&store, format, text ? text : "", length, new_report(record));
    ttt_store_free(error ? &store : &record->store);
    if (error)
        return reported(record, error);
    record->store = store;
    return store.game.count;
}

int ttt_record_replay(ttt_record *record, int index, ttt_game *game)
{
    if (!record_has_game(record, index))
        return refuse_call(record, TTT_E_ARGUMENT, "the record has no such game");
    if (!game)
        return refuse_call(record, TTT_E_ARGUMENT, "the game is NULL");
    return reported(
        record, ttt_replay(&record->store, index, ttt_settings_of(game), game, new_report(record)));
}

int ttt_record_add(ttt_record *record, const ttt_game *game)
{
    if (!record || !game)
        return refuse_call(record, TTT_E_ARGUMENT, "the game is NULL");
    if (!ttt_game_is_started(game))
        return refuse_call(record, TTT_E_NOT_STARTED, ttt_strerror(TTT_E_NOT_STARTED));
    ttt_game *copy = ttt_game_create();
    int result = copy ? ttt_game_copy(copy, game) : TTT_E_MEMORY;
    if (result == TTT_OK)
        result = ttt_store_played(&record->store, copy, new_report(record));
    ttt_game_destroy(copy);
    return reported(record, result);
}

static int write_record(ttt_record *record, int format, struct ttt_text out, ttt_game *game)
{
    struct ttt_writer writer = {out, &record->store, new_report(record), game};
    int error = ttt_write_text(&writer, format);
    return error ? error : ttt_text_end(&writer.out);
}

int ttt_record_write(ttt_record *record, int format, char *text, size_t size)
{
    if (!record || (!text && size > 0))
        return refuse_call(record, TTT_E_ARGUMENT, "the buffer is NULL");
    if (format == TTT_FORMAT_AUTO)
        return refuse_call(record, TTT_E_ARGUMENT, "writing needs a format to be named");
    if (format < TTT_FORMAT_SGF || format > TTT_FORMAT_POSITION)
        return refuse_call(record, TTT_E_UNSUPPORTED, "there is no such format");
    if (record->store.game.count == 0)
        return refuse_call(record, TTT_E_STATE, "the record holds no game");

    /* A dry run comes first, so that a refusal leaves the buffer as it was. */
    ttt_game *game = ttt_game_create();
    int length = game ? write_record(record, format, ttt_text_begin(NULL, 0), game) : TTT_E_MEMORY;
    if (length >= 0 && size > 0)
        length = write_record(record, format, ttt_text_begin(text, size), game);
    ttt_game_destroy(game);
    return reported(record, length);
}

int ttt_record_count(const ttt_record *record)
{
    return record ? record->store.game.count : TTT_E_ARGUMENT;
}

int ttt_record_tag(const ttt_record *record, int index, const char *key, char *value, size_t size)
{
    if (!record_has_game(record, index) || !key)
        return TTT_E_ARGUMENT;
    if (strcmp(key, "RE") == 0)
        return ttt_text_copy(value, size, ttt_result_text(record->store.games[index].result));
    int tag = ttt_tag_index(key);
    if (tag < 0)
        return tag;
    const struct ttt_heading *heading = ttt_heading_of(&record->store, index);
    const char *text = ttt_tag_text(&record->store, heading, tag);
    if (!*text && tag == TTT_TAG_RU && heading->settings.rules != TTT_UNSTATED)
        return ttt_text_copy(value, size, ttt_rules_name(heading->settings.rules).text);
    return ttt_text_copy(value, size, text);
}

int ttt_record_set_tag(ttt_record *record, int index, const char *key, const char *value)
{
    if (!record_has_game(record, index))
        return refuse_call(record, TTT_E_ARGUMENT, "the record has no such game");
    if (!key)
        return refuse_call(record, TTT_E_ARGUMENT, "the key is NULL");
    int tag = ttt_tag_index(key);
    if (tag < 0 || tag == TTT_TAG_RU)
        return ttt_refuse(&record->report, TTT_E_UNSUPPORTED, TTT_NOWHERE,
                          "\"%.*s\" is not a tag that can be set", (int)strlen(key), key);
    return reported(
        record, ttt_set_tag(&record->store, index, tag, value ? value : "", new_report(record)));
}

int ttt_record_message(const ttt_record *record, char *text, size_t size)
{
    if (!record)
        return TTT_E_ARGUMENT;
    struct ttt_text out = ttt_text_begin(text, size);
    ttt_report_write(&record->report, &out);
    return ttt_text_end(&out);
}
