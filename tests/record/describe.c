#include "describe.h"

#include <stdlib.h>
#include <string.h>

#include "../../lib/base/text.h"

ttt_record *record_of_bytes(const char *bytes, size_t length)
{
    ttt_record *record = ttt_record_create();
    int count = ttt_record_read(record, TTT_FORMAT_AUTO, bytes, length);
    ck_assert_msg(count > 0, "%.*s: %s", length < 200 ? (int)length : 200, bytes,
                  message_of(record));
    ck_assert_int_eq(ttt_record_count(record), count);
    return record;
}

ttt_record *record_of(const char *text)
{
    return record_of_bytes(text, strlen(text));
}

ttt_record *record_in(const char *path)
{
    size_t length;
    char *text = test_read_file(path, &length);
    ttt_record *record = ttt_record_create();
    int count = ttt_record_read(record, TTT_FORMAT_AUTO, text, length);
    ck_assert_msg(count > 0, "%s: %s", path, message_of(record));
    free(text);
    return record;
}

const char *message_of(const ttt_record *record)
{
    static char message[2048];
    ck_assert_int_lt(ttt_record_message(record, message, sizeof message), (int)sizeof message);
    return message;
}

const char *tag_of(const ttt_record *record, int index, const char *key)
{
    static char value[2048];
    ck_assert_int_ge(ttt_record_tag(record, index, key, value, sizeof value), 0);
    return value;
}

char *written(ttt_record *record, int format)
{
    int length = ttt_record_write(record, format, NULL, 0);
    ck_assert_msg(length > 0, "%s", message_of(record));
    char *text = malloc((size_t)length + 1);
    ck_assert_int_eq(ttt_record_write(record, format, text, (size_t)length + 1), length);
    return text;
}

const char *sgf_of(ttt_record *record)
{
    static char line[1 << 16];
    int length = ttt_record_write(record, TTT_FORMAT_SGF, line, sizeof line), kept = 0;
    for (int i = 0; i < length; i++)
        if (line[i] != '\n')
            line[kept++] = line[i];
    line[kept] = '\0';
    return line;
}

const char *value_of(const ttt_record *record, int node, const char *key, int index)
{
    static char value[1024];
    return ttt_record_property(record, node, key, index, value, sizeof value) < 0 ? "(none)"
                                                                                  : value;
}

const char *tags_of(const ttt_record *record, int index)
{
    static const char keys[][3] = {"PB", "BR", "PW", "WR", "EV", "RO",
                                   "DT", "PC", "TM", "OT", "GC", "RE"};
    static char bytes[2048];
    struct ttt_text text = ttt_text_begin(bytes, sizeof bytes);
    for (int i = 0; i < COUNT(keys); i++) {
        const char *value = tag_of(record, index, keys[i]);
        const char *const parts[] = {keys[i], "[", value, "]"};
        for (int part = 0; *value && part < COUNT(parts); part++)
            ttt_text_string(&text, parts[part]);
    }
    ck_assert_int_lt(ttt_text_end(&text), (int)sizeof bytes);
    return bytes;
}

static void put_cell(struct ttt_text *text, const char *before, const ttt_game *game, int cell)
{
    char name[8];
    ttt_game_cell_name(game, cell, name, sizeof name);
    ttt_text_string(text, before);
    ttt_text_string(text, name);
}

static void put_start(struct ttt_text *text, const ttt_game *game)
{
    ttt_game *start = ttt_game_create();
    ttt_game_copy(start, game);
    while (ttt_game_undo(start) == TTT_OK)
        continue;
    int stones = 0;
    for (int cell = 0; cell < ttt_game_width(game) * ttt_game_height(game); cell++) {
        if (ttt_game_mark(start, cell) != TTT_NONE) {
            ttt_text_string(text, stones++ == 0 ? " [" : " ");
            put_cell(text, ttt_game_mark(start, cell) == TTT_X ? "X" : "O", game, cell);
        }
    }
    ttt_text_string(text, stones > 0 ? "] " : " ");
    ttt_text_char(text, "-XO"[ttt_game_turn(start)]);
    ttt_text_char(text, ':');
    ttt_game_destroy(start);
}

const char *describe(const ttt_game *game)
{
    static const char *const endings[] = {"",         "line",    "full",    "both",  "passes",
                                          "resigned", "timeout", "forfeit", "agreed"};
    static char bytes[16384];
    struct ttt_text text = ttt_text_begin(bytes, sizeof bytes);
    text.length = (size_t)snprintf(bytes, sizeof bytes, "%dx%d k%d r%d", ttt_game_width(game),
                                   ttt_game_height(game), ttt_game_k(game), ttt_game_rules(game));
    put_start(&text, game);
    int32_t moves[2048];
    int plies = ttt_game_history(game, moves, COUNT(moves));
    for (int ply = 0; ply < plies; ply++)
        put_cell(&text, " ", game, moves[ply]);
    if (ttt_game_is_finished(game)) {
        ttt_text_string(&text, " =");
        ttt_text_char(&text, "-XO"[ttt_game_winner(game)]);
        ttt_text_char(&text, ' ');
        ttt_text_string(&text, endings[ttt_game_ending(game)]);
    }
    ck_assert_int_lt(ttt_text_end(&text), (int)sizeof bytes);
    return bytes;
}

const char *describe_all(ttt_record *record, int side)
{
    static char bytes[65536];
    struct ttt_text text = ttt_text_begin(bytes, sizeof bytes);
    ttt_game *game = ttt_game_create();
    for (int index = 0; index < ttt_record_count(record); index++) {
        ttt_game_configure(game, side, side, side < 5 ? side : 5, TTT_RULE_FREESTYLE);
        int error = ttt_record_replay(record, index, game);
        ck_assert_msg(error == TTT_OK, "game %d: %s", index, message_of(record));
        ttt_text_string(&text, index > 0 ? " | " : "");
        ttt_text_string(&text, describe(game));
    }
    ttt_game_destroy(game);
    ck_assert_int_lt(ttt_text_end(&text), (int)sizeof bytes);
    return bytes;
}
