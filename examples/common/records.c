#include "records.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "charsets.h"

struct phrase record_message(const ttt_record *record)
{
    char text[2 * sizeof(struct phrase)] = "";

    ttt_record_message(record, text, sizeof text);
    return safe_text(text);
}

bool report_result(const ttt_record *record, int result, struct phrase *message)
{
    *message = record_message(record);
    if (result < 0 && !*message->text)
        *message = safe_text(ttt_strerror(result));
    return result >= 0;
}

static int replay_on(int width, int height, ttt_record *record, int index, struct settings assumed,
                     ttt_game *game)
{
    int k = assumed.k ? assumed.k : ttt_default_k(width, height, assumed.rules);
    int error = ttt_game_configure(game, width, height, k, assumed.rules);

    return error ? error : ttt_record_replay(record, index, game);
}

/* Whether every stone lies within a1 to c3. */
static bool fits_tictactoe(const ttt_game *game)
{
    int width = ttt_game_width(game);
    int height = ttt_game_height(game);

    for (int cell = 0; cell < width * height; cell++)
        if (ttt_game_mark(game, cell) != TTT_NONE &&
            (cell % width > 2 || cell / width < height - 3))
            return false;
    return true;
}

static int replay_on_fitting_board(ttt_record *record, int index, struct settings assumed,
                                   ttt_game *game)
{
    if (assumed.rules & TTT_RULE_GRAVITY)
        return replay_on(7, 6, record, index, assumed, game);
    if (assumed.rules & TTT_RULE_ULTIMATE)
        return replay_on(9, 9, record, index, assumed, game);

    int error = replay_on(15, 15, record, index, assumed, game);
    if (error == TTT_E_OFF_BOARD)
        return replay_on(20, 20, record, index, assumed, game);
    if (!fits_tictactoe(game))
        return error;
    error = replay_on(3, 3, record, index, assumed, game);
    if (error != TTT_E_OFF_BOARD && ttt_game_k(game) <= 3)
        return error;
    return replay_on(15, 15, record, index, assumed, game);
}

bool replay_game(ttt_record *record, int index, struct settings assumed, ttt_game *game,
                 struct phrase *message)
{
    int error = assumed.width
                    ? replay_on(assumed.width, assumed.height, record, index, assumed, game)
                    : replay_on_fitting_board(record, index, assumed, game);

    /* A position takes the game's k only on a board of its own size, which is known by now. */
    if (assumed.k && assumed.k != ttt_game_k(game))
        error =
            replay_on(ttt_game_width(game), ttt_game_height(game), record, index, assumed, game);
    return report_result(record, error, message);
}

bool replay_whole_game(ttt_record *record, int index, struct settings assumed, ttt_game *game,
                       struct phrase *message)
{
    return replay_game(record, index, assumed, game, message) ||
           (ttt_game_is_started(game) &&
            report_result(record,
                          ttt_record_replay_to(record, ttt_record_leaf(record, index), game),
                          message));
}

struct phrase game_tag(ttt_record *record, int index, const char *key)
{
    char value[2 * sizeof(struct phrase)] = "";

    ttt_record_text(record, ttt_record_leaf(record, index), key, TTT_AS_TAG, to_utf8, NULL, value,
                    sizeof value);
    return safe_text(value);
}

struct phrase player_name(ttt_record *record, int index, int mark)
{
    return game_tag(record, index, mark == TTT_X ? "PB" : "PW");
}

struct phrase computer_name(int level)
{
    return make_phrase("Computer (level %d)", level);
}

int computer_level(const char *name)
{
    for (int level = 0; level <= TTT_LEVEL_BEST; level++)
        if (strcmp(name, computer_name(level).text) == 0)
            return level;
    return -1;
}

int pupil_horizon(ttt_record *record, int index)
{
    int x = computer_level(player_name(record, index, TTT_X).text);
    int o = computer_level(player_name(record, index, TTT_O).text);

    return (x < 0) == (o < 0) ? TTT_UNLIMITED : ttt_level_horizon(x < 0 ? o : x);
}

bool format_record(ttt_record *record, int format, struct contents *contents,
                   struct phrase *message)
{
    int length = ttt_record_write(record, format, NULL, 0);

    if (length < 0)
        return report_result(record, length, message);

    *contents = (struct contents){malloc((size_t)length + 1), (size_t)length};
    if (!contents->bytes)
        return fail(message, "%s", ttt_strerror(TTT_E_MEMORY));
    return report_result(
        record, ttt_record_write(record, format, contents->bytes, contents->length + 1), message);
}

bool has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');

    return dot && strcasecmp(dot, extension) == 0;
}

int save_format(const char *path)
{
    if (has_extension(path, ".lib"))
        return TTT_FORMAT_RENLIB;
    return has_extension(path, ".psq") ? TTT_FORMAT_PSQ : TTT_FORMAT_SGF;
}
