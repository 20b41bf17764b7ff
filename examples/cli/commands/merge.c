/* ttt merge: games and libraries joined into one tree. */
#include <limits.h>
#include <stdlib.h>

#include "../../common/charsets.h"
#include "../../common/games.h"
#include "../records/merge_tree.h"
#include "../records/output.h"
#include "../records/selection.h"
#include "../terminal/terminal.h"
#include "commands.h"

/* Puts game `index` into `game`. The first tree decides the board. */
static void replay_on_one_board(const struct source *source, int index, ttt_game *game)
{
    ttt_record *record = source->record;
    struct settings before = settings_of(game), open = before;
    struct phrase message;

    if (!ttt_game_is_started(game)) {
        if (!replay_source(source, index, game, &message) && !ttt_game_is_started(game))
            die("%s: %s", source->name.text, message.text);
        return;
    }
    if (!has_gravity(game))
        open.rules = assumed_settings(&source->game).rules;
    must(apply_settings(game, open));
    if (ttt_record_replay_to(record, ttt_record_leaf(record, index), game) < 0)
        die("%s: %s", source->name.text, record_message(record).text);

    struct settings now = settings_of(game);
    if (now.width != before.width || now.height != before.height || now.k != before.k ||
        ((now.rules ^ before.rules) & TTT_RULE_GRAVITY))
        die("%s: game %d is \"%s\", but those before it are \"%s\"", source->name.text, index + 1,
            describe_settings(now).text, describe_settings(before).text);
}

/* Other rules can give a game another winner, so each set of them has a tree. */
static void choose_tree(struct merged_tree *merged, const struct source *source, int index)
{
    struct settings now = settings_of(merged->game);
    ttt_game *other = need(ttt_game_create());

    for (merged->root = ttt_record_child(merged->record, TTT_NO_NODE); merged->root;
         merged->root = ttt_record_sibling(merged->record, merged->root)) {
        must(ttt_game_configure(other, now.width, now.height, now.k, TTT_RULE_FREESTYLE));
        must(ttt_record_replay_to(merged->record, merged->root, other));
        if (ttt_game_rules(other) == now.rules)
            break;
    }
    ttt_game_destroy(other);
    if (!merged->root)
        merged->root = must(ttt_record_add_node(merged->record, TTT_NO_NODE));

    bool is_stated = names_rules(source, index) || now.rules != TTT_RULE_FREESTYLE;
    must(ttt_record_settle(merged->record, merged->root, now.width, now.height, now.k,
                           is_stated ? now.rules : -1));
    if (ttt_record_settle(source->record, ttt_record_leaf(source->record, index), now.width,
                          now.height, -1, -1) < 0)
        die("%s: %s", source->name.text, record_message(source->record).text);
}

/* A PSQ file may leave its winner to be worked out, which the merged tree could no longer do. */
static void state_forfeit(const struct source *source, int index, const ttt_game *game)
{
    if (ttt_game_ending(game) == TTT_END_FORFEIT &&
        !ttt_record_tag(source->record, index, "RE", NULL, 0))
        must(ttt_record_set_property(source->record, ttt_record_leaf(source->record, index), "RE",
                                     ttt_game_winner(game) == TTT_X ? "B+F" : "W+F"));
}

static void merge_source(struct merged_tree *merged, const struct source *source)
{
    for (int index = 0, done = TTT_NO_NODE; index < ttt_record_count(source->record); index++) {
        int root = ttt_record_root(source->record, ttt_record_leaf(source->record, index));

        if (root == done)
            continue;
        replay_on_one_board(source, index, merged->game);
        choose_tree(merged, source, index);
        state_forfeit(source, index, merged->game);
        if (ttt_record_recode(source->record, root, NULL, to_utf8, NULL) < 0)
            die("%s: %s; name its charset with --charset", source->name.text,
                record_message(source->record).text);
        merge_tree(merged, source->record, root);
        done = root;
    }
}

int merge_command(int argc, char **argv)
{
    struct source options = new_source();
    struct output output = {.format = TTT_FORMAT_AUTO};
    struct merged_tree merged = {0};
    const char *path = NULL;
    struct parser parser = {
        .command = "merge",
        .operands = "FILE...",
        .most_operands = INT_MAX,
        .about = "Join the games and libraries in the FILEs into one tree for each set of rules.\n"
                 "Each game's players and result are kept at the end of its line.\n",
        .examples = "  ttt merge openings.lib club/*.sgf --output all.sgf\n"
                    "  ttt merge *.psq --fold --output book.lib\n",
    };

    add_output_flags(&parser, &output);
    add_text(&parser, "output", 'o', "FILE", "write to FILE, not to standard output", &path);
    add_switch(&parser, "fold", "join lines that are turns or reflections of each other",
               &merged.folds);
    add_heading(&parser, "Input");
    add_file_flags(&parser, &options);

    char **files = parse_options(&parser, argc, argv);
    if (!*files)
        usage_error("there is no game to read: name a file");
    choose_output(&output, path);
    output.charset = options.charset;
    options.charset_yields = files[1] || output.format == TTT_FORMAT_RENLIB;

    merged.record = need(ttt_record_create());
    merged.game = need(ttt_game_create());
    for (; *files; files++) {
        struct source source = options;

        require_source(&source, *files);
        merge_source(&merged, &source);
        close_source(&source);
    }
    if (merged.clashes > 0)
        complain("left out: %ld value%s, such as times, where a node already had its own",
                 merged.clashes, plural(merged.clashes));
    write_output(&output, merged.record);
    ttt_game_destroy(merged.game);
    ttt_record_destroy(merged.record);
    return EXIT_SUCCESS;
}
