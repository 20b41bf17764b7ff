/* ttt merge: games and libraries joined into one tree. */
#include <limits.h>
#include <stdlib.h>

#include "../../common/charsets.h"
#include "../../common/games.h"
#include "../../common/nodes.h"
#include "../records/output.h"
#include "../records/selection.h"
#include "../terminal/terminal.h"
#include "commands.h"

/* Puts game `index` into `game`. Where its tree names no board, that of the last one is tried. */
static void replay_on_same_board(const struct source *source, int index, ttt_game *game)
{
    struct settings open = settings_of(game);
    struct phrase message;

    if (ttt_game_is_started(game) && !any_game_option(&source->game) &&
        !(open.rules & VARIANT_RULES)) {
        if (!has_gravity(game))
            open.rules = assumed_settings(&source->game).rules;
        must(apply_settings(game, open));
        if (ttt_record_replay(source->record, index, game) == TTT_OK)
            return;
    }
    if (!replay_source(source, index, game, &message) && !ttt_game_is_started(game))
        die("%s: %s", source->name.text, message.text);
}

/* Adds each tree to `all`, in UTF-8 and with the settings that it was taken to have. */
static void collect_trees(ttt_record *all, const struct source *source, ttt_game *game)
{
    ttt_record *record = source->record;

    for (int root = ttt_record_child(record, TTT_NO_NODE); root;
         root = ttt_record_sibling(record, root)) {
        int index = ttt_record_index(record, root);

        replay_on_same_board(source, index, game);

        struct settings now = settings_of(game);
        bool adds_rules =
            ttt_record_tag(record, index, "RU", NULL, 0) == 0 || has_property(record, root, "RU");
        adds_rules &=
            now.rules != TTT_RULE_FREESTYLE || source->game.preset || source->game.has_rules;
        if (ttt_record_settle(record, root, now.width, now.height, now.k,
                              adds_rules ? now.rules : -1) < 0)
            die("%s: %s", source->name.text, record_message(record).text);
        if (ttt_record_recode(record, root, NULL, to_utf8, NULL) < 0)
            die("%s: %s; name its charset with --charset", source->name.text,
                record_message(record).text);
        if (ttt_record_graft(all, TTT_NO_NODE, record, root) < 0)
            die("%s: %s", source->name.text, record_message(all).text);
    }
}

int merge_command(int argc, char **argv)
{
    struct source options = new_source();
    struct output output = {.format = TTT_FORMAT_AUTO};
    bool folds = false, is_unique = false;
    const char *path = NULL;
    struct parser parser = {
        .command = "merge",
        .operands = "FILE...",
        .most_operands = INT_MAX,
        .about = "Join the games and libraries in the FILEs into one tree for each board and set\n"
                 "of rules. Every game is kept, with its players and result at its end.\n",
        .examples = "  ttt merge openings.lib club/*.sgf --output all.sgf\n"
                    "  ttt merge *.psq --fold --output book.lib\n",
    };

    add_output_flags(&parser, &output);
    add_text(&parser, "output", 'o', "FILE", "write to FILE, not to standard output", &path);
    add_switch(&parser, "fold", "join lines that are turns or reflections of each other", &folds);
    add_switch(&parser, "unique", "keep one of games that are the same, and no line twice",
               &is_unique);
    add_heading(&parser, "Input");
    add_file_flags(&parser, &options);

    char **files = parse_options(&parser, argc, argv);
    if (!*files)
        usage_error("there is no game to read: name a file");
    choose_output(&output, path);
    output.charset = options.charset;
    options.charset_yields = files[1] || output.format == TTT_FORMAT_RENLIB;

    ttt_record *all = need(ttt_record_create());
    ttt_game *game = need(ttt_game_create());
    for (; *files; files++) {
        struct source source = options;

        require_source(&source, *files);
        collect_trees(all, &source, game);
        close_source(&source);
    }
    int flags = (folds ? TTT_MERGE_FOLD : 0) | (is_unique ? TTT_MERGE_UNIQUE : 0);
    if (ttt_record_merge(all, NULL, flags) < 0)
        die("%s", record_message(all).text);
    if (*record_message(all).text)
        complain("%s", record_message(all).text);
    write_output(&output, all);
    ttt_game_destroy(game);
    ttt_record_destroy(all);
    return EXIT_SUCCESS;
}
