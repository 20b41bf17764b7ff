/* ttt convert: the same games in another format. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "source.h"
#include "terminal.h"

static int format_for(const char *path)
{
    if (!path || has_extension(path, ".sgf"))
        return TTT_FORMAT_SGF;
    if (has_extension(path, ".psq"))
        return TTT_FORMAT_PSQ;
    if (has_extension(path, ".txt"))
        return TTT_FORMAT_MOVES;
    usage_error("the name '%s' does not tell a format; give one with --to", path);
}

static void copy_tags(const ttt_record *from, int index, ttt_record *to, int copy)
{
    static const char *const keys[] = {"AN", "BR", "BT", "CP", "DT", "EV", "GC", "GN", "ON", "OT",
                                       "PB", "PC", "PW", "RO", "SO", "TM", "US", "WR", "WT"};

    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        size_t size = (size_t)must(ttt_record_tag(from, index, keys[i], NULL, 0)) + 1;
        char *value = need(malloc(size));

        must(ttt_record_tag(from, index, keys[i], value, size));
        must(ttt_record_set_tag(to, copy, keys[i], value));
        free(value);
    }
}

/* Puts the chosen games, as the options shape them, in place of those that were read. */
static void reshape(struct source *source)
{
    ttt_record *replayed = need(ttt_record_create());
    ttt_game *game = need(ttt_game_create());
    int first = source->number ? chosen_index(source) : 0;
    int end = source->number ? first + 1 : ttt_record_count(source->record);

    for (int index = first; index < end; index++) {
        load_game(source, index, game);
        if (index == first && !source->game.preset && !*game_tag(source->record, index, "RU").text)
            complain("%s: the text lacks some settings, so game %d was taken as \"%s\"",
                     source->name.text, index + 1, describe_settings(settings_of(game)).text);
        copy_tags(source->record, index, replayed, must(ttt_record_add(replayed, game)));
    }
    ttt_game_destroy(game);
    ttt_record_destroy(source->record);
    source->record = replayed;
}

/* Standard output may be a terminal, so the few characters that command one are blanked. */
static void disarm(struct contents contents)
{
    for (size_t i = 0; i < contents.length; i++) {
        if (contents.bytes[i] == '\xC2' && contents.bytes[i + 1] == '\x9B')
            contents.bytes[i] = contents.bytes[i + 1] = '?';
        else if (contents.bytes[i] == '\a' || contents.bytes[i] == '\033')
            contents.bytes[i] = '?';
    }
}

static void write_games(ttt_record *record, int format, const char *path)
{
    struct contents contents;
    struct phrase message;

    if (!format_record(record, format, &contents, &message))
        die("cannot convert: %s", message.text);
    if (!path)
        disarm(contents);
    if (!path)
        fwrite(contents.bytes, 1, contents.length, stdout);
    else if (!replace_file(path, contents, &message))
        die("%s: %s", path, message.text);
    if (*message.text)
        complain("%s", message.text);
    free(contents.bytes);
}

int convert_command(int argc, char **argv)
{
    struct source source = new_source();
    struct parser parser = {
        .command = "convert",
        .operands = "[FILE [OUTPUT]]",
        .most_operands = 2,
        .about = "Write the games of FILE or standard input to OUTPUT or standard output, and say\n"
                 "what that leaves out.\n",
        .examples = "  ttt convert match.psq match.sgf --rule renju\n"
                    "  ttt convert game.sgf --after 12 --to position\n",
    };
    int format = TTT_FORMAT_AUTO;

    add_heading(&parser, "Output");
    add_flag(&parser,
             (struct flag){"to", 0, "FORMAT", "sgf, psq, moves or position (default: by name)",
                           read_format, &format, 0, 0});
    add_source_flags(&parser, &source);

    char **operands = parse_options(&parser, argc, argv);
    const char *input = operands[0];
    const char *output = input ? operands[1] : NULL;
    if (source.moves && !output) { /* the moves stand for FILE */
        output = input;
        input = NULL;
    }
    if (output && strcmp(output, "-") == 0)
        output = NULL;
    if (format == TTT_FORMAT_AUTO)
        format = format_for(output);
    require_source(&source, input);

    /* Left alone, a record keeps its variations as a tree. */
    if (source.number || source.after != AFTER_ALL_MOVES || any_game_option(&source.game))
        reshape(&source);
    write_games(source.record, format, output);
    close_source(&source);
    return EXIT_SUCCESS;
}
