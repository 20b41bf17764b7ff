#include "source.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../common/games.h"
#include "terminal.h"

struct source new_source(void)
{
    return (struct source){.format = TTT_FORMAT_AUTO, .after = AFTER_ALL_MOVES};
}

bool read_format(const struct flag *flag, const char *text, struct phrase *expected)
{
    static const char *const names[] = {
        [TTT_FORMAT_SGF] = "sgf",
        [TTT_FORMAT_PSQ] = "psq",
        [TTT_FORMAT_MOVES] = "moves",
        [TTT_FORMAT_POSITION] = "position",
    };

    for (int format = TTT_FORMAT_SGF; format <= TTT_FORMAT_POSITION; format++) {
        if (strcasecmp(text, names[format]) == 0) {
            *(int *)flag->target = format;
            return true;
        }
    }
    return fail(expected, "sgf, psq, moves or position");
}

void add_source_flags(struct parser *parser, struct source *source)
{
    add_heading(parser, "Input");
    add_text(parser, "moves", 'm', "MOVES", "a game given as its moves: \"h8 i9 h10\"",
             &source->moves);
    add_number(parser, "number", 'n', "take game N of a file that holds several", &source->number,
               1, INT_MAX);
    add_number(parser, "after", 'a', "take the game as it stood after N moves", &source->after, 0,
               INT_MAX);
    add_flag(parser, (struct flag){"from", 0, "FORMAT", "read as sgf, psq, moves or position",
                                   read_format, &source->format, 0, 0});
    add_game_flags(parser, &source->game);
}

static bool looks_like_position(const char *text)
{
    size_t board = strcspn(text, " ");

    return memchr(text, '/', board) && strspn(text, "xoXO.-_/") == board && access(text, F_OK) != 0;
}

static bool input_is_redirected(void)
{
    struct stat status;

    return fstat(STDIN_FILENO, &status) == 0 &&
           (S_ISFIFO(status.st_mode) || S_ISREG(status.st_mode) || S_ISSOCK(status.st_mode));
}

/* "5 1" as "b2 a3": moves as they are typed on the numbered board. Otherwise "". */
static struct phrase name_squares(const struct source *source)
{
    struct settings settings = chosen_settings(&source->game, presets[PRESET_TICTACTOE].settings);
    struct phrase names = {""};
    const char *moves = source->moves;

    if (settings.width != 3 || settings.height != 3 || moves[strspn(moves, "123456789 ,")])
        return names;

    ttt_game *game = need(ttt_game_create());
    for (; *moves; moves++)
        if (*moves >= '1')
            names = make_phrase("%s%s ", names.text, cell_name(game, *moves - '1').text);
    ttt_game_destroy(game);
    return names;
}

static void parse(struct source *source, const char *name, int format, const char *text,
                  size_t length)
{
    struct phrase message;

    source->name = safe_text(name);
    source->record = need(ttt_record_create());
    if (!parse_record(source->record, format, text, length, &message))
        die("%s: %s", name, message.text);
    if (*message.text)
        complain("%s: %s", name, message.text);
}

static void open_moves(struct source *source)
{
    struct phrase names = name_squares(source);
    const char *moves = *names.text ? names.text : source->moves;

    if (moves[strspn(moves, " ")])
        parse(source, "--moves", TTT_FORMAT_MOVES, moves, strlen(moves));
}

/* Unless it is `expected`, input that is empty is no input. */
static void open_file(struct source *source, const char *path, bool expected)
{
    const char *name = path ? path : "standard input";
    struct contents contents;
    struct phrase why;

    if (!read_file(path, &contents, &why))
        die("%s: %s", name, why.text);
    if (expected || contents.length > 0)
        parse(source, name, source->format, contents.bytes, contents.length);
    free(contents.bytes);
}

bool open_source(struct source *source, const char *operand)
{
    assumed_settings(&source->game); /* a mistake in the options comes before any in the input */
    if (source->moves && operand)
        usage_error("give either --moves or '%s', not both", operand);

    if (source->moves)
        open_moves(source);
    else if (operand && looks_like_position(operand))
        parse(source, "position", TTT_FORMAT_POSITION, operand, strlen(operand));
    else if (operand)
        open_file(source, strcmp(operand, "-") == 0 ? NULL : operand, true);
    else if (input_is_redirected())
        open_file(source, NULL, false);
    return source->record != NULL;
}

void require_source(struct source *source, const char *operand)
{
    if (!open_source(source, operand))
        usage_error("there is no game to read: name a file");
}

void configure_new_game(const struct source *source, ttt_game *game)
{
    if (source->number || source->after > 0)
        usage_error("--%s needs a game to read: name a file", source->number ? "number" : "after");
    must(apply_settings(game, chosen_settings(&source->game, presets[PRESET_TICTACTOE].settings)));
}

void close_source(struct source *source)
{
    ttt_record_destroy(source->record);
    source->record = NULL;
}

bool replay_source(const struct source *source, int index, ttt_game *game, struct phrase *message)
{
    bool legal = replay_game(source->record, index, assumed_settings(&source->game), game, message);
    struct settings settings = settings_of(game);

    if (!ttt_game_is_started(game) || !contradicts(&source->game, settings))
        return legal;
    apply_settings(game, settings);
    return fail(message, "this game is \"%s\", which the options cannot change",
                describe_settings(settings).text);
}

int chosen_index(const struct source *source)
{
    int count = ttt_record_count(source->record);

    if (source->number > count)
        die("%s: there is no game %d, as it holds only %d", source->name.text, source->number,
            count);
    if (!source->number && count > 1)
        complain("%s: taking the first of %d games; --number chooses another", source->name.text,
                 count);
    return source->number ? source->number - 1 : 0;
}

/* Takes back moves until --after are left. */
static void rewind_game(const struct source *source, ttt_game *game)
{
    int played = moves_played(game);

    if (source->after == AFTER_ALL_MOVES)
        return;
    if (source->after > played)
        die("cannot go to move %d: the game has %d move%s", source->after, played, plural(played));
    /* A resignation comes after the last move, so it goes too. */
    while (moves_played(game) > source->after || ttt_game_ending(game) >= TTT_END_RESIGNED)
        must(ttt_game_undo(game));
}

static void load(const struct source *source, int index, ttt_game *game, bool tolerant)
{
    struct phrase message;
    struct phrase where = ttt_record_count(source->record) > 1
                              ? make_phrase("%s: game %d", source->name.text, index + 1)
                              : source->name;

    if (!replay_source(source, index, game, &message)) {
        bool started = ttt_game_is_started(game);
        bool reached = source->after != AFTER_ALL_MOVES && source->after <= moves_played(game);

        if (!started || (!tolerant && !reached))
            die("%s: %s", where.text, message.text);
        if (!reached)
            complain("%s: %s; stopping before that move", where.text, message.text);
    } else if (*message.text) {
        complain("%s: %s", where.text, message.text);
    }
    rewind_game(source, game);
}

void load_game(const struct source *source, int index, ttt_game *game)
{
    load(source, index, game, false);
}

void load_legal_part(const struct source *source, int index, ttt_game *game)
{
    load(source, index, game, true);
}
