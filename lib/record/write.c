/* From the store to a format's writer, with the settings and the games that the format needs. */
#include "write.h"

#include "formats/columns.h"
#include "formats/moves.h"
#include "formats/position.h"
#include "formats/psq.h"
#include "formats/renlib_write.h"
#include "formats/sgf_write.h"
#include "replay.h"
#include "tree/defaults.h"
#include "tree/numbering.h"
#include "tree/tags.h"

struct conversion {
    struct ttt_writer writer;
    struct ttt_store *store;
    ttt_game *game;
};

/* The replay names the move. */
static int refuse_full_column(struct conversion *to, int32_t leaf)
{
    struct ttt_replay replay = {to->store, leaf, .game = to->game};
    int error = ttt_replay(replay, TTT_FOUR_IN_A_ROW, to->writer.report);
    if (error >= 0)
        ttt_refuse(to->writer.report, error, TTT_NOWHERE, "a column of the 7x6 board is full");
    return error == TTT_E_MEMORY ? error : TTT_E_UNSUPPORTED;
}

/* No game's own settings stand in here, so it takes the usual ones and the first rules that fit. */
static int assume_settings(struct conversion *to, int32_t leaf, int index,
                           struct ttt_settings *settings)
{
    struct ttt_settings stated;
    int error = ttt_stated_settings(to->store, leaf, &stated, to->writer.report);
    if (error)
        return error == TTT_E_MEMORY ? error : TTT_E_UNSUPPORTED;
    const struct ttt_tree *tree = ttt_tree_of(to->store, leaf);
    if (tree->format == TTT_FORMAT_RENLIB && stated.rules == TTT_UNSTATED)
        stated.rules = ttt_usual_settings(tree, stated).rules;
    *settings = ttt_usual_settings(tree, stated);
    if (ttt_has_full_column(tree))
        return refuse_full_column(to, leaf);
    if (stated.rules == TTT_UNSTATED)
        settings->rules =
            ttt_fitting_rules((struct ttt_replay){to->store, leaf, .game = to->game}, *settings);
    if (settings->rules == TTT_E_MEMORY)
        return TTT_E_MEMORY;
    bool lacks_k = stated.k == TTT_UNSTATED && (tree->format != TTT_FORMAT_SGF || settings->k != 5);
    if (stated.width == TTT_UNSTATED || lacks_k || stated.rules == TTT_UNSTATED)
        ttt_remark(to->writer.report, TTT_NOWHERE,
                   "the text lacks some settings, so game %d was taken as %dx%d k=%d %s", index + 1,
                   settings->width, settings->height, settings->k,
                   ttt_rules_name(settings->rules).text);
    return TTT_OK;
}

/* ---- Trees ---- */

static int write_foreign_tree(struct conversion *to, int32_t root)
{
    const struct ttt_tree *tree = ttt_tree_of(to->store, root);
    int32_t leaf = ttt_main_leaf(to->store, root);
    struct ttt_sgf_preface preface = {0};
    int error = assume_settings(to, leaf, ttt_game_of_leaf(to->store, leaf), &preface.settings);
    if (!error && tree->psq.verdict && !ttt_has_property(to->store, root, "RE")) {
        struct ttt_report report = {0};
        if (ttt_replay((struct ttt_replay){to->store, leaf, .game = to->game}, preface.settings,
                       &report) == TTT_E_MEMORY)
            return TTT_E_MEMORY;
        preface.result = ttt_result_of(to->game);
        if (preface.result.ending == TTT_END_NONE)
            ttt_leave_out(to->writer.report, TTT_NOWHERE, "a win that does not say whose");
    }
    if (!error)
        ttt_sgf_write(&to->writer, root, &preface);
    return error;
}

static int write_sgf_trees(struct conversion *to)
{
    const struct ttt_store *store = to->store;
    int error = TTT_OK;
    for (int32_t root = ttt_first_root(store); root && !error && !ttt_has_overflowed(&to->writer);
         root = store->nodes[root].sibling) {
        const struct ttt_tree *tree = ttt_tree_of(store, root);
        struct ttt_sgf_preface preface = {.settings = tree->settings};
        if (tree->format == TTT_FORMAT_SGF)
            ttt_sgf_write(&to->writer, root, tree->is_branch ? &preface : NULL);
        else
            error = write_foreign_tree(to, root);
    }
    return error;
}

/* A tree that names no board will do if its moves fit. */
static int write_renlib_library(struct conversion *to)
{
    const struct ttt_settings library = {15, 15, 5, TTT_RULE_FREESTYLE};
    const struct ttt_store *store = to->store;
    for (int32_t root = ttt_first_root(store); root; root = store->nodes[root].sibling) {
        const struct ttt_tree *tree = ttt_tree_of(store, root);
        struct ttt_settings own = ttt_completed_settings(tree, tree->settings, library);
        if (tree->is_unplayable || own.width != library.width || own.height != library.height ||
            own.k != library.k || own.rules == TTT_RULE_GRAVITY || ttt_rules_are_variant(own.rules))
            return ttt_refuse(to->writer.report, TTT_E_UNSUPPORTED, ttt_place_of(store, root),
                              "RenLib holds only five in a row on 15x15; SGF holds any game");
        if (tree->settings.rules != TTT_UNSTATED && tree->settings.rules != TTT_RULE_RENJU)
            ttt_leave_out(to->writer.report, TTT_NOWHERE, "the rules");
    }
    if (ttt_first_root(store) != ttt_last_child(store, 0))
        ttt_remark(to->writer.report, TTT_NOWHERE, "the games became variations of one tree");
    return ttt_renlib_write(&to->writer);
}

/* ---- Games one by one ---- */

static int write_played_game(struct conversion *to, int format, int index)
{
    static int (*const writers[])(struct ttt_writer *, int, const ttt_game *) = {
        [TTT_FORMAT_PSQ] = ttt_psq_write,
        [TTT_FORMAT_MOVES] = ttt_moves_write,
        [TTT_FORMAT_POSITION] = ttt_position_write,
        [TTT_FORMAT_COLUMNS] = ttt_columns_write,
    };
    struct ttt_replay replay = {to->store, ttt_leaf_of_game(to->store, index), .game = to->game};
    struct ttt_settings settings;
    int error = assume_settings(to, replay.node, index, &settings);
    if (!error)
        error = ttt_replay(replay, settings, to->writer.report);
    if (error < 0)
        return error == TTT_E_MEMORY ? error : TTT_E_UNSUPPORTED;
    return writers[format](&to->writer, index, to->game);
}

static int write_played_games(struct conversion *to, int format)
{
    const struct ttt_store *store = to->store;
    if (format == TTT_FORMAT_PSQ && store->games > 1)
        return ttt_refuse(to->writer.report, TTT_E_UNSUPPORTED, TTT_NOWHERE,
                          "PSQ holds one game, and there are %d", store->games);
    int error = TTT_OK;
    for (int index = 0; index < store->games && !error && !ttt_has_overflowed(&to->writer); index++)
        error = write_played_game(to, format, index);
    for (int32_t node = ttt_first_root(store); node && !error; node = ttt_next_node(store, node, 0))
        ttt_leave_out_properties(store, node, format == TTT_FORMAT_PSQ ? " PB PW MT " : " ",
                                 to->writer.report);
    return error;
}

static void leave_out_psq_notes(const struct ttt_store *store, struct ttt_report *report)
{
    for (int32_t root = ttt_first_root(store); root; root = store->nodes[root].sibling) {
        struct ttt_psq_notes psq = ttt_tree_of(store, root)->psq;
        if (psq.levels[0] || psq.levels[1])
            ttt_leave_out(report, TTT_NOWHERE, "PSQ's levels");
        if (psq.status)
            ttt_leave_out(report, TTT_NOWHERE, "PSQ's status");
    }
}

int ttt_write_file(struct ttt_store *store, int format, struct ttt_text out,
                   struct ttt_report *report)
{
    ttt_game *game = ttt_game_create();
    if (!game)
        return TTT_E_MEMORY;
    struct conversion to = {{out, store, report}, store, game};
    int error;
    if (format == TTT_FORMAT_SGF)
        error = write_sgf_trees(&to);
    else if (format == TTT_FORMAT_RENLIB)
        error = write_renlib_library(&to);
    else
        error = write_played_games(&to, format);
    ttt_game_destroy(game);
    if (!error && format != TTT_FORMAT_PSQ)
        leave_out_psq_notes(store, report);
    if (!error && ttt_has_overflowed(&to.writer))
        error = ttt_refuse(report, TTT_E_LIMIT, TTT_NOWHERE, "the file would be longer than %d MiB",
                           TTT_MOST_MEBIBYTES);
    return error ? error : ttt_text_end(&to.writer.out);
}
