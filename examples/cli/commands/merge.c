/* ttt merge: games and libraries joined into one tree. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "../../common/nodes.h"
#include "../records/merge_tree.h"
#include "../records/output.h"
#include "../records/source.h"
#include "../terminal/terminal.h"
#include "commands.h"

static bool has_text_past_ascii(const ttt_record *record, int root)
{
    bool found = false;

    for (int node = root; node && !found; node = next_node(record, node, root)) {
        char *keys = need(node_keys(record, node)), *rest = keys, *value;

        for (const char *key; (key = strtok_r(rest, " ", &rest));)
            for (int i = 0; (value = node_value(record, node, key, i)); i++, free(value))
                for (const char *at = value; *at; at++)
                    found |= (*at & 0x80) != 0;
        free(keys);
    }
    return found;
}

/* Text stays in its charset for as long as all of it is in the same one. */
static void agree_on_charset(struct merged_tree *merged, const struct source *source, int root,
                             bool *has_text)
{
    struct phrase charset = charset_of(source->record, root);

    if (!has_text_past_ascii(source->record, root))
        return;
    if (!*has_text) {
        must(ttt_record_set_property(merged->record, merged->root, "CA", charset.text));
    } else if (strcmp(charset.text, charset_of(merged->record, merged->root).text) != 0) {
        int lost = must(recode_tree(merged->record, merged->root, "UTF-8")) +
                   must(recode_tree(source->record, root, "UTF-8"));
        if (lost > 0)
            complain("%s: %d character%s could not be put into UTF-8", source->name.text, lost,
                     plural(lost));
    }
    *has_text = true;
}

/* The first tree decides the board, and the first that names rules decides those. */
static void agree_on_game(struct merged_tree *merged, const struct source *source, int index)
{
    ttt_record *record = source->record;
    int leaf = ttt_record_leaf(record, index);
    struct settings before = settings_of(merged->game);
    struct phrase message;
    bool is_first = !ttt_game_is_started(merged->game);
    bool has_rules = has_property(merged->record, merged->root, "RU");

    if (is_first && !replay_source(source, index, merged->game, &message) &&
        !ttt_game_is_started(merged->game))
        die("%s: %s", source->name.text, message.text);
    if (!is_first && ttt_record_replay_to(record, leaf, merged->game) < 0)
        die("%s: %s", source->name.text, record_message(record).text);

    struct settings now = settings_of(merged->game);
    if (!is_first &&
        (now.width != before.width || now.height != before.height || now.k != before.k ||
         (now.rules != before.rules && (has_rules || now.rules == TTT_RULE_GRAVITY))))
        die("%s: game %d is \"%s\", but those before it are \"%s\"", source->name.text, index + 1,
            describe_settings(now).text, describe_settings(before).text);

    bool names_rules = *game_tag(record, index, "RU").text || now.rules != TTT_RULE_FREESTYLE ||
                       source->game.has_rules || source->game.preset;
    must(ttt_record_settle(merged->record, merged->root, now.width, now.height, now.k,
                           names_rules ? now.rules : -1));
    if (ttt_record_settle(record, leaf, now.width, now.height, -1, -1) < 0)
        die("%s: %s", source->name.text, record_message(record).text);
}

/* A PSQ file may leave its winner to be worked out, which the merged tree could no longer do. */
static void state_forfeit(const struct source *source, int index, const ttt_game *game)
{
    if (ttt_game_ending(game) == TTT_END_FORFEIT && !*game_tag(source->record, index, "RE").text)
        must(ttt_record_set_property(source->record, ttt_record_leaf(source->record, index), "RE",
                                     ttt_game_winner(game) == TTT_X ? "B+F" : "W+F"));
}

static void merge_source(struct merged_tree *merged, const struct source *source, bool *has_text)
{
    for (int index = 0, done = TTT_NO_NODE; index < ttt_record_count(source->record); index++) {
        int root = ttt_record_root(source->record, ttt_record_leaf(source->record, index));

        if (root == done)
            continue;
        agree_on_game(merged, source, index);
        state_forfeit(source, index, merged->game);
        agree_on_charset(merged, source, root, has_text);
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
        .about =
            "Join the games and libraries in the FILEs into one tree. Each game's players and\n"
            "result are kept at the end of its line.\n",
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
    check_output(&output, NULL);

    bool has_text = false;
    merged.record = need(ttt_record_create());
    merged.root = must(ttt_record_add_node(merged.record, TTT_NO_NODE));
    merged.game = need(ttt_game_create());
    for (; *files; files++) {
        struct source source = options;

        require_source(&source, *files);
        if (output.path && is_origin(&source.origin, output.path))
            check_output(&output, &source.origin);
        merge_source(&merged, &source, &has_text);
        close_source(&source);
    }
    if (merged.clashes > 0)
        complain(
            "left out: %ld value%s, such as times, where another game had its own on that move",
            merged.clashes, plural(merged.clashes));
    write_output(&output, merged.record, options.charset);
    ttt_game_destroy(merged.game);
    ttt_record_destroy(merged.record);
    return EXIT_SUCCESS;
}
