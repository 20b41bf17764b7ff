/* The readers of a match's text and of a clock's name. */
#include <string.h>

#include "fuzz.h"

/* Almost no input has its checksum, so it is given one, as docs/match.md says. */
static char *with_checksum(const char *body)
{
    size_t length = strlen(body) + 2;
    char *text = calloc(length + 5, 1);
    snprintf(text, length + 1, "%s #", body);
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (uint8_t)text[i]) * 16777619U;
    for (int i = 0; i < 4; i++, hash /= 36)
        text[length++] = "0123456789abcdefghijklmnopqrstuvwxyz"[hash % 36];
    return text;
}

static char *text_of(const ttt_match *match)
{
    size_t size = (size_t)ttt_match_write(match, NULL, 0) + 1;
    char *text = malloc(size);
    ttt_match_write(match, text, size);
    return text;
}

static void require_alike(const ttt_match *one, const ttt_match *other, bool in_a_record)
{
    require(ttt_match_history(one, NULL, 0) == ttt_match_history(other, NULL, 0));
    for (int seat = 0; seat < 2; seat++)
        for (int key = TTT_MATCH_MARK; key <= TTT_MATCH_MOVE_MS; key++)
            require(ttt_match_info(one, seat, key) == ttt_match_info(other, seat, key) ||
                    (in_a_record && (key == TTT_MATCH_TURN_LEFT_MS || key == TTT_MATCH_REQUEST)));
}

static void read_match(const char *text)
{
    ttt_match *match = ttt_match_create(), *again = ttt_match_create();
    int error = ttt_match_read(match, text);
    require(!error || error == TTT_E_SYNTAX || error == TTT_E_UNSUPPORTED);
    char *written = text_of(match);
    if (!error)
        require(ttt_match_read(again, written) == TTT_OK);
    char *rewritten = text_of(again);
    require(strcmp(written, rewritten) == 0);
    require_alike(match, again, false);

    ttt_record *record = ttt_record_create();
    require(ttt_record_replay_match(record, ttt_record_add_match(record, TTT_NO_NODE, match),
                                    again) == 0);
    require_alike(match, again, true);
    ttt_record_destroy(record);

    while (ttt_match_undo(match) == TTT_OK)
        require(ttt_match_info(match, 0, TTT_MATCH_TURN_LEFT_MS) >= 0);
    free(rewritten);
    free(written);
    ttt_match_destroy(again);
    ttt_match_destroy(match);
}

static void read_clock(const char *typed)
{
    int ms[3];
    char name[40];
    for (int i = 0; i < 3; i++)
        if ((ms[i] = ttt_match_parse_clock(typed, TTT_MATCH_GAME_MS + i)) == TTT_E_SYNTAX)
            return;
    require(ttt_match_clock_name(ms[0], ms[1], ms[2], name, sizeof name) > 0);
    for (int i = 0; i < 3; i++)
        require(ttt_match_parse_clock(name, TTT_MATCH_GAME_MS + i) == ms[i]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *typed = calloc(size + 1, 1);
    memcpy(typed, data, size);
    char *text = with_checksum(typed);
    read_clock(typed);
    read_match(typed);
    read_match(text);
    free(text);
    free(typed);
    return 0;
}
