#include "source.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../../common/charsets.h"
#include "../../common/games.h"
#include "../../common/rif.h"
#include "../terminal/terminal.h"

struct source new_source(void)
{
    return (struct source){.format = TTT_FORMAT_AUTO, .after = AFTER_ALL_MOVES};
}

bool read_format(const struct flag *flag, const char *text, struct phrase *expected)
{
    static const char *const names[] = {
        [TTT_FORMAT_SGF] = "sgf",       [TTT_FORMAT_PSQ] = "psq",
        [TTT_FORMAT_MOVES] = "moves",   [TTT_FORMAT_POSITION] = "position",
        [TTT_FORMAT_RENLIB] = "renlib", [TTT_FORMAT_COLUMNS] = "columns",
    };

    for (int format = TTT_FORMAT_SGF; format <= TTT_FORMAT_COLUMNS; format++) {
        if (strcasecmp(text, names[format]) == 0) {
            *(int *)flag->target = format;
            return true;
        }
    }
    return fail(expected, FORMAT_NAMES);
}

static bool read_charset(const struct flag *flag, const char *text, struct phrase *expected)
{
    *(const char **)flag->target = text;
    return is_known_charset(text) ||
           fail(expected, "a name that iconv knows, such as GBK or CP1251");
}

void add_file_flags(struct parser *parser, struct source *source)
{
    add_flag(parser,
             (struct flag){"from", 0, "FORMAT", FORMAT_NAMES, read_format, &source->format, 0, 0});
    add_switch(parser, "from-zero", "columns count from 0, not from 1", &source->from_zero);
    add_flag(parser, (struct flag){"charset", 0, "NAME", "of the file's text: GBK, CP1251 ...",
                                   read_charset, &source->charset, 0, 0});
    add_game_flags(parser, &source->game);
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
    add_text(parser, "line", 0, "STEPS", "go down these moves or variations: \"h8 i9 2\"",
             &source->line);
    add_file_flags(parser, source);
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

/* "5 1" as "b2 a3": moves as they are typed on the numbered board. Otherwise NULL. */
static char *name_squares(const struct source *source)
{
    struct settings settings = chosen_settings(&source->game, presets[PRESET_TICTACTOE].settings);
    const char *moves = source->moves;

    if (settings.width != 3 || settings.height != 3 || moves[strspn(moves, "123456789 ,")])
        return NULL;

    char *names = need(calloc(strlen(moves) + 1, sizeof "b2")), *end = names;
    for (; *moves; moves++)
        if (*moves >= '1')
            end += sprintf(end, "%c%c ", 'a' + (*moves - '1') % 3, '3' - (*moves - '1') / 3);
    return names;
}

/* What an option states outright settles a file that is silent. One that is not keeps its own. */
static void apply_options(const struct source *source)
{
    const struct game_options *game = &source->game;
    ttt_record *record = source->record;
    bool overrules_renju =
        ttt_record_format(record) == TTT_FORMAT_RENLIB && (game->preset || game->has_rules);

    /* Columns are read as the plain game, since a list of them has no way to say misere. */
    bool is_misere =
        ttt_record_format(record) == TTT_FORMAT_COLUMNS && (game->rules & TTT_RULE_MISERE);

    for (int root = ttt_record_child(record, TTT_NO_NODE);
         root && (game->width || game->k || overrules_renju || is_misere);
         root = ttt_record_sibling(record, root)) {
        ttt_record_settle(record, root, game->width ? game->width : -1,
                          game->width ? game->height : -1, game->k ? game->k : -1,
                          overrules_renju ? assumed_settings(game).rules : -1);
        if (is_misere)
            ttt_record_set_property(record, root, "RU", "gravity,misere");
    }
}

static int read_record(const struct source *source, int format, struct contents text)
{
    ttt_record *record = source->record;
    int flags = source->from_zero ? TTT_READ_FROM_ZERO : 0;
    const char *charset = source->charset_yields ? NULL : source->charset;
    int count = ttt_record_read_with(record, format, flags, charset, text.bytes, text.length);
    bool is_guess =
        count < 0 || ttt_record_charset_state(record, TTT_NO_NODE) == TTT_CHARSET_ASSUMED;

    /* Only as a last resort, so that another game's trees in a mixed file keep their GM. */
    if (count == TTT_E_UNSUPPORTED && source->game.preset)
        flags |= TTT_READ_ANY_GM;
    if ((flags & TTT_READ_ANY_GM) || (is_guess && charset != source->charset))
        count =
            ttt_record_read_with(record, format, flags, source->charset, text.bytes, text.length);
    return count;
}

/* The option that settles what the reader has refused or guessed, or "". */
static const char *helpful_option(ttt_record *record, int count, struct contents text)
{
    if (count == TTT_E_FROM_ZERO)
        return "--from-zero reads them so";
    if (count == TTT_E_UNSUPPORTED && ttt_record_read_with(record, TTT_FORMAT_SGF, TTT_READ_ANY_GM,
                                                           NULL, text.bytes, text.length) > 0)
        return "--game opens it as the game that you name";
    if (count > 0 && ttt_record_charset_state(record, TTT_NO_NODE) == TTT_CHARSET_ASSUMED)
        return "--charset names the right one";
    return "";
}

/* `path` is NULL unless the text is a file's. */
static bool parse(struct source *source, const char *name, const char *path, int format,
                  struct contents text)
{
    struct phrase message, remark = {""};
    struct contents sgf = {NULL, 0};
    enum rif_result rif = format == TTT_FORMAT_AUTO ? convert_rif(text, &sgf, &remark) : RIF_NONE;

    source->record = need(ttt_record_create());
    int count = rif == RIF_FAILED ? TTT_E_SYNTAX : read_record(source, format, rif ? sgf : text);
    bool parsed = report_result(source->record, count, &message);

    free(sgf.bytes);
    message = rif == RIF_FAILED ? remark : join_clauses(remark, message);
    message = join_clauses(message, safe_text(helpful_option(source->record, count, text)));
    if (*message.text)
        complain("%s: %s", name, message.text);
    if (!parsed) {
        close_source(source);
        return false;
    }
    source->name = safe_text(name);
    source->file = file_as_read(path, text, source->record);
    source->is_converted = rif != RIF_NONE;
    source->file.is_partial |= source->is_converted;
    apply_options(source);
    return true;
}

static void parse_typed(struct source *source, const char *name, int format, const char *text)
{
    struct contents copy = {need(strdup(text)), strlen(text)};
    bool parsed = parse(source, name, NULL, format, copy);

    free(copy.bytes);
    if (!parsed)
        exit(EXIT_FAILURE);
}

/* Digits are columns, but on the numbered board they are squares. */
static void open_moves(struct source *source)
{
    bool drops = source->from_zero || source->format == TTT_FORMAT_COLUMNS ||
                 assumed_settings(&source->game).rules & TTT_RULE_GRAVITY;
    char *names = drops ? NULL : name_squares(source);
    const char *moves = names ? names : source->moves;

    if (moves[strspn(moves, " ")])
        parse_typed(source, "--moves", drops ? source->format : TTT_FORMAT_MOVES, moves);
    free(names);
}

/* Unless it is `expected`, input that is empty is no input. */
static bool open_file(struct source *source, const char *path, bool expected)
{
    const char *name = path ? path : "standard input";
    struct contents contents;
    struct phrase why;

    if (!read_file(path, &contents, &why)) {
        complain("%s: %s", name, why.text);
        return false;
    }
    bool opened =
        (!expected && contents.length == 0) || parse(source, name, path, source->format, contents);
    free(contents.bytes);
    return opened;
}

bool try_source(struct source *source, const char *path)
{
    return open_file(source, strcmp(path, "-") == 0 ? NULL : path, true);
}

static bool is_link(const char *text)
{
    return (strncmp(text, "http://", strlen("http://")) == 0 ||
            strncmp(text, "https://", strlen("https://")) == 0);
}

bool open_source(struct source *source, const char *operand)
{
    assumed_settings(&source->game); /* a mistake in the options comes before any in the input */
    if (source->moves && operand)
        usage_error("give either --moves or '%s', not both", operand);

    if (source->moves)
        open_moves(source);
    else if (operand && looks_like_position(operand))
        parse_typed(source, "position", TTT_FORMAT_POSITION, operand);
    else if (operand && is_link(operand)) /* which holds the game: nothing is fetched */
        parse_typed(source, "link", TTT_FORMAT_AUTO, operand);
    else if (operand ? !try_source(source, operand)
                     : input_is_redirected() && !open_file(source, NULL, false))
        exit(EXIT_FAILURE);
    return source->record != NULL;
}

void require_source(struct source *source, const char *operand)
{
    if (!open_source(source, operand))
        usage_error("there is no game to read: name a file");
}

void configure_new_game(const struct source *source, ttt_game *game)
{
    if (source->line)
        usage_error("--line needs a game to read: name a file");
    if (source->number || source->after > 0)
        usage_error("--%s needs a game to read: name a file", source->number ? "number" : "after");
    must(apply_settings(game, chosen_settings(&source->game, presets[PRESET_TICTACTOE].settings)));
}

void close_source(struct source *source)
{
    ttt_record_destroy(source->record);
    source->record = NULL;
}
