/* ttt convert: the same games in another format. */
#include <stdlib.h>

#include "../../common/nodes.h"
#include "../records/output.h"
#include "../records/selection.h"
#include "../terminal/terminal.h"
#include "commands.h"

/* Has the tree of game `index` state the settings that the options and its moves lead to. */
static void settle_tree(const struct source *source, int index, bool tells, ttt_game *game)
{
    struct phrase message;

    if (!replay_source(source, index, game, &message) && !ttt_game_is_started(game))
        die("%s: %s", source->name.text, message.text);
    if (tells && !names_rules(source, index))
        complain("%s: the text lacks some settings, so game %d was taken as \"%s\"",
                 source->name.text, index + 1, describe_settings(settings_of(game)).text);

    struct settings settings = settings_of(game);
    if (ttt_record_settle(source->record, ttt_record_leaf(source->record, index), settings.width,
                          settings.height, settings.k, settings.rules) < 0)
        die("%s: %s", source->name.text,
            *message.text ? message.text : record_message(source->record).text);
}

static bool picks_a_line(const struct source *source)
{
    return source->number || source->line || source->after != AFTER_ALL_MOVES;
}

/* Copies the chosen game; or, with --after alone, every game. */
static ttt_record *pick_lines(const struct source *source, ttt_game *game)
{
    ttt_record *lines = need(ttt_record_create());
    bool picks_one = source->number || source->line;
    int first = picks_one ? chosen_index(source) : 0;

    for (int index = first; index < (picks_one ? first + 1 : ttt_record_count(source->record));
         index++) {
        settle_tree(source, index, index == first, game);
        int last = must(ttt_record_copy_line(lines, source->record,
                                             load_game(source, index, game, ILLEGAL_GOES_ON)));
        for (int node = last; node && source->after != AFTER_ALL_MOVES;
             node = ttt_record_parent(lines, node))
            must(ttt_record_set_property(lines, node, "RE", NULL));
    }
    return lines;
}

int convert_command(int argc, char **argv)
{
    struct source source = new_source();
    struct output output = {.format = TTT_FORMAT_AUTO};
    struct parser parser = {
        .command = "convert",
        .operands = "[FILE [OUTPUT]]",
        .most_operands = 2,
        .about = "Write the games of FILE or standard input to OUTPUT or standard output, and say\n"
                 "what that leaves out. Without --to, the name of OUTPUT tells the format.\n",
        .examples = "  ttt convert match.psq match.sgf --rule renju\n"
                    "  ttt convert openings.lib openings.sgf\n"
                    "  ttt convert game.sgf --after 12 --to position\n",
    };

    add_output_flags(&parser, &output);
    add_source_flags(&parser, &source);

    char **operands = parse_options(&parser, argc, argv);
    bool has_input =
        operands[0] && (!source.moves || operands[1]); /* else the moves stand for it */
    choose_output(&output, operands[has_input]);
    output.charset = source.charset;
    output.input = picks_a_line(&source) ? NULL : &source.file;
    source.charset_yields = output.format == TTT_FORMAT_RENLIB;
    require_source(&source, has_input ? operands[0] : NULL);

    ttt_game *game = need(ttt_game_create());
    ttt_record *lines = picks_a_line(&source) ? pick_lines(&source, game) : NULL;
    for (int index = 0, settled = TTT_NO_NODE;
         !lines && any_game_option(&source.game) && index < ttt_record_count(source.record);
         index++) {
        int root = ttt_record_root(source.record, ttt_record_leaf(source.record, index));

        if (root != settled)
            settle_tree(&source, index, index == 0, game);
        settled = root;
    }
    write_output(&output, lines ? lines : source.record);
    ttt_record_destroy(lines);
    ttt_game_destroy(game);
    close_source(&source);
    return EXIT_SUCCESS;
}
