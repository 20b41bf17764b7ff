#include "source.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../../common/charsets.h"
#include "../../common/games.h"
#include "../../common/nodes.h"
#include "../display/variations.h"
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

/* What an option states outright settles a file that is silent. One that is not keeps its own. */
static void apply_options(const struct source *source)
{
    const struct game_options *game = &source->game;
    ttt_record *record = source->record;
    bool overrules_renju =
        ttt_record_format(record) == TTT_FORMAT_RENLIB && (game->preset || game->has_rules);

    for (int root = ttt_record_child(record, TTT_NO_NODE);
         root && (game->width || game->k || overrules_renju);
         root = ttt_record_sibling(record, root))
        ttt_record_settle(record, root, game->width ? game->width : -1,
                          game->width ? game->height : -1, game->k ? game->k : -1,
                          overrules_renju ? assumed_settings(game).rules : -1);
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
    struct phrase message;

    source->record = need(ttt_record_create());
    int count = read_record(source, format, text);
    bool parsed = report_reading(source->record, count, &message);

    message = join_clauses(message, safe_text(helpful_option(source->record, count, text)));
    if (*message.text)
        complain("%s: %s", name, message.text);
    if (!parsed) {
        close_source(source);
        return false;
    }
    source->name = safe_text(name);
    source->file = file_as_read(path, text, source->record);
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
    struct phrase names = drops ? safe_text("") : name_squares(source);
    const char *moves = *names.text ? names.text : source->moves;

    if (moves[strspn(moves, " ")])
        parse_typed(source, "--moves", drops ? source->format : TTT_FORMAT_MOVES, moves);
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

void require_utf8(ttt_record *record, int root, const char *name)
{
    if (ttt_record_recode(record, root, NULL, to_utf8, NULL) < 0)
        die("%s: %s; name its charset with --charset", name, record_message(record).text);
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

/* All the games of one tree start alike, so there is none to choose. */
static bool is_at_only_root(const struct source *source)
{
    int root = ttt_record_child(source->record, TTT_NO_NODE);

    return source->after == 0 && !ttt_record_sibling(source->record, root);
}

int chosen_index(const struct source *source)
{
    int count = ttt_record_count(source->record);

    if (source->number > count)
        die("%s: there is no game %d, as it holds only %d", source->name.text, source->number,
            count);
    if (!source->number && count > 1 && !source->line && !is_at_only_root(source))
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

/* Replays to the last node before a line's first illegal move, by bisection. */
static int last_legal_node(ttt_record *record, int node, ttt_game *game)
{
    int legal = ttt_record_root(record, node), distance = 0;

    for (int at = node; at != legal; at = ttt_record_parent(record, at))
        distance++;
    while (distance > 1) {
        int middle = node, half = distance / 2;

        for (int i = 0; i < half; i++)
            middle = ttt_record_parent(record, middle);
        bool is_legal = must(ttt_record_replay_to(record, middle, game)) == 0;
        *(is_legal ? &legal : &node) = middle;
        distance = is_legal ? half : distance - half;
    }
    must(ttt_record_replay_to(record, legal, game));
    return legal;
}

/* The node at which `game`, which stands at `leaf`, has only --after moves. */
static int rewind_node(const struct source *source, int leaf, ttt_game *game)
{
    ttt_record *record = source->record;
    ttt_game *trial = need(ttt_game_create());
    int node = leaf;

    rewind_game(source, game);
    must(ttt_game_copy(trial, game));
    for (; source->after != AFTER_ALL_MOVES && ttt_record_parent(record, node);
         node = ttt_record_parent(record, node)) {
        if (!mover_of(record, node) && !has_set_up(record, node))
            continue;
        bool is_foul = must(ttt_record_replay_to(record, node, trial)) == 0 &&
                       mover_of(record, node) &&
                       ttt_record_node_move(record, node, trial) != ttt_game_last_move(trial);
        if (!is_foul && moves_played(trial) <= source->after)
            break;
    }
    ttt_game_destroy(trial);
    return node;
}

static int follow_line(const struct source *source, int node, ttt_game *game)
{
    struct phrase why;

    node = go_down(source->record, node, game, source->line, &why);
    if (node == TTT_NO_NODE)
        die("%s: %s", source->name.text, why.text);
    must(ttt_record_replay_to(source->record, node, game));
    if (*record_message(source->record).text)
        complain("%s: %s", source->name.text, record_message(source->record).text);
    return node;
}

int load_game(const struct source *source, int index, ttt_game *game, enum at_illegal_move policy)
{
    struct phrase message;
    struct phrase where = ttt_record_count(source->record) > 1
                              ? make_phrase("%s: game %d", source->name.text, index + 1)
                              : source->name;
    int leaf = ttt_record_leaf(source->record, index);
    bool legal = replay_source(source, index, game, &message);
    bool reached = source->after != AFTER_ALL_MOVES && source->after <= moves_played(game);

    if (!legal && !ttt_game_is_started(game))
        die("%s: %s", where.text, message.text);
    if (source->line && source->after == AFTER_ALL_MOVES)
        return follow_line(source, ttt_record_root(source->record, leaf), game);
    if (!legal && reached) { /* the illegal move comes later, and does not matter */
        leaf = last_legal_node(source->record, leaf, game);
    } else if (!legal && (policy == ILLEGAL_DIES || (policy == ILLEGAL_GOES_ON && source->moves))) {
        die("%s: %s", where.text, message.text);
    } else if (!legal && policy == ILLEGAL_STOPS) {
        complain("%s: %s; stopping before that move", where.text, message.text);
        rewind_game(source, game);
        return TTT_NO_NODE;
    } else if (!legal) {
        must(ttt_record_replay_to(source->record, leaf, game));
        complain("%s: %s", where.text, record_message(source->record).text);
    } else if (*message.text) {
        complain("%s: %s", where.text, message.text);
    }
    int node = rewind_node(source, leaf, game);
    return source->line ? follow_line(source, node, game) : node;
}

bool names_rules(const struct source *source, int index)
{
    return source->game.preset || source->game.has_rules ||
           ttt_record_tag(source->record, index, "RU", NULL, 0) > 0;
}

void state_assumption(const struct source *source, int index, const ttt_game *game)
{
    if (*source->file.path && ttt_game_k(game) >= 5 && !names_rules(source, index))
        complain("%s names no rules, so it was taken as \"%s\"; --rule chooses others",
                 source->name.text, describe_settings(settings_of(game)).text);
}
