/* ttt deepen: scores a tree's leaves and extends its best lines, for as long as it is let. */
#include <limits.h>

#include "../../common/charsets.h"
#include "../../common/games.h"
#include "../../common/matches.h"
#include "../../common/nodes.h"
#include "../../common/verdicts.h"
#include "../display/progress.h"
#include "../options/engine_options.h"
#include "../records/scored_tree.h"
#include "../records/selection.h"
#include "../terminal/signals.h"
#include "../terminal/terminal.h"
#include "commands.h"

#define SAVE_INTERVAL_MS 10000

struct deepening {
    struct source source;
    struct engine_options limits;
    int most_searches, minutes;

    struct phrase path;
    struct scored_tree tree;
    ttt_engine *engine;
    ttt_game *settings, *game;
    int64_t end_ms, save_ms;
    int searches, leaves_left, moves_added;
};

/* ---- Saving ---------------------------------------------------------------------------------- */

static void save_tree(struct deepening *work, const char *path)
{
    int64_t start_ms = now_ms();
    struct phrase why;

    back_up_scores(&work->tree);
    store_scores(&work->tree);
    path = *work->path.text ? work->path.text : path;

    enum save_result result =
        save_record(work->source.record, TTT_FORMAT_SGF, path, &work->source.file, false, &why);
    /* Nobody may be there to ask, and neither the edits nor the hours of search may be lost. */
    if (result == SAVE_NEEDS_CONSENT && work->searches > 0) {
        struct phrase other = make_phrase("%s.deepened.sgf", path);

        complain("%s: %s; going on in %s", path, why.text, other.text);
        work->path = other;
        path = work->path.text;
        result =
            save_record(work->source.record, TTT_FORMAT_SGF, path, &work->source.file, false, &why);
    }
    if (result != SAVED)
        die("%s: %s", path, why.text);

    /* A large file is saved less often, so that most of the time goes to searching. */
    int64_t pause_ms = 20 * (now_ms() - start_ms);
    work->save_ms = now_ms() + (pause_ms > SAVE_INTERVAL_MS ? pause_ms : SAVE_INTERVAL_MS);
}

/* Saves if that is due, and says whether there is to be another search. */
static bool goes_on(struct deepening *work, const char *path)
{
    if (now_ms() >= work->save_ms)
        save_tree(work, path);
    return !deferred_signal() && work->searches < work->most_searches && now_ms() < work->end_ms;
}

/* ---- Searching ------------------------------------------------------------------------------- */

static int score_of_outcome(int side, int outcome)
{
    return score_for(side, 500 * (outcome - TTT_OUTCOME_LOSS));
}

static int score_of_move(int side, struct ranked_move move)
{
    return move.outcome ? score_of_outcome(side, move.outcome) : score_for(side, move.score);
}

/*
 * Ranks up to `count` moves, and proves the position where they suggest that it can be. Returns how
 * many, or 0 if the search was cut short and says nothing.
 */
static int search_position(struct deepening *work, struct scored_node *at,
                           struct ranked_move moves[], int count)
{
    struct phrase activity =
        work->leaves_left
            ? make_phrase("%d leaves to score", work->leaves_left)
            : make_phrase("%d move%s added", work->moves_added, plural(work->moves_added));
    struct progress progress = {work->engine, work->game, activity.text, true, 0};

    begin_progress(&progress);
    count = must(ttt_engine_analyze(work->engine, work->game, count));
    for (int rank = 0; rank < count; rank++)
        moves[rank] = ranked_at(work->engine, rank);
    must(ttt_engine_restrict(work->engine, NULL, 0));

    /* A draw or a loss by the best of some moves proves nothing of the rest. */
    int outcome = moves[0].outcome;
    if (outcome == TTT_OUTCOME_DRAW || outcome == TTT_OUTCOME_LOSS)
        outcome = must(ttt_engine_solve(work->engine, work->game));
    end_progress(&progress);
    if (deferred_signal())
        return 0;
    if (outcome)
        set_score(at, score_of_outcome(at->side, outcome), true);
    work->searches++;
    return count;
}

/* Goes to a node. False if there is nothing to search, which closes it. */
static bool enter_position(struct deepening *work, struct scored_node *at)
{
    static const int scores[] = {[TTT_NONE] = 500, [TTT_X] = 1000, [TTT_O] = 0};
    bool is_legal = replay_position(&work->tree, at->node, work->game);

    if (is_legal && ttt_game_is_finished(work->game))
        set_score(at, scores[ttt_game_winner(work->game)], true);
    at->is_closed = !is_legal || ttt_game_turn(work->game) != at->side || !at->side;
    return !at->is_closed;
}

static bool is_unscored_leaf(const struct deepening *work, const struct scored_node *at)
{
    return at->score == NO_SCORE && !at->is_closed && at == &work->tree.nodes[at->twin] &&
           !ttt_record_child(work->tree.record, at->node);
}

static void score_leaves(struct deepening *work, const char *path)
{
    struct scored_node *end = work->tree.nodes + work->tree.count;

    for (const struct scored_node *at = work->tree.nodes; at < end; at++)
        work->leaves_left += is_unscored_leaf(work, at);
    for (struct scored_node *at = work->tree.nodes; at < end && goes_on(work, path); at++) {
        struct ranked_move best = {0};

        if (!is_unscored_leaf(work, at))
            continue;
        if (enter_position(work, at)) {
            if (!search_position(work, at, &best, 1))
                return;
            at->rest = score_of_move(at->side, best);
            at->has_changed = true;
        }
        work->leaves_left--;
    }
}

/* The legal moves that the position has nowhere in the tree, not even in mirror image. */
static int list_new_moves(const struct deepening *work, int32_t cells[TTT_MAX_CELLS])
{
    int legal = must(ttt_game_legal_moves(work->game, cells, TTT_MAX_CELLS)), count = 0;

    for (int i = 0; i < legal; i++)
        if (ttt_book_info(work->tree.book, work->game, cells[i], TTT_BOOK_GAMES) == 0)
            cells[count++] = cells[i];
    return count;
}

/* A result holds for the main line, so a game that has one keeps its end as an empty node. */
static void keep_game_end(struct deepening *work, int node)
{
    ttt_game *game = need(ttt_game_create());

    must(ttt_game_copy(game, work->settings));
    must(ttt_record_replay_to(work->tree.record, node, game));
    if (ttt_game_is_finished(game))
        must(ttt_record_add_node(work->tree.record, node));
    ttt_game_destroy(game);
}

/* Adds the best move that a position lacks. */
static void extend_position(struct deepening *work, int index)
{
    struct scored_node *at = &work->tree.nodes[index];
    struct ranked_move moves[2] = {0};
    int32_t cells[TTT_MAX_CELLS];
    int side = at->side;
    int count = enter_position(work, at) ? list_new_moves(work, cells) : 0;

    if (count > 0) {
        must(ttt_engine_restrict(work->engine, cells, (size_t)count));
        count = search_position(work, at, moves, 2);
        if (count == 0)
            return;
    } else if (!at->is_closed) { /* the tree has every move, and may lack only the proof */
        search_position(work, at, moves, 1);
    }
    at->rest = count > 1 ? score_of_move(side, moves[1]) : NO_SCORE;
    at->is_closed = count == 0;
    at->has_changed = true;
    if (count == 0)
        return;

    keep_game_end(work, at->node);
    int node = must(ttt_record_play(work->tree.record, at->node, work->game, moves[0].cell));
    struct scored_node *added = add_scored_move(&work->tree, node, index, work->game);
    if (added->score == NO_SCORE)
        added->rest = score_of_move(side, moves[0]);
    if (added->score == NO_SCORE || moves[0].outcome)
        set_score(added, score_of_move(side, moves[0]), moves[0].outcome != TTT_OUTCOME_UNKNOWN);
    work->moves_added++;
}

/* ---- The command ----------------------------------------------------------------------------- */

static char **parse_deepen_options(struct deepening *work, int argc, char **argv)
{
    struct parser parser = {
        .command = "deepen",
        .operands = "FILE [OUTPUT]",
        .most_operands = 2,
        .about = "Score the end of every line in FILE, then extend the most promising lines until\n"
                 "Ctrl-C. The scores and the new moves are saved as it goes, in FILE if that is\n"
                 "SGF, or else in OUTPUT. Run on the saved file, it goes on where it was.\n",
        .examples = "  ttt deepen repertoire.sgf --minutes 480 --threads 4\n"
                    "  ttt deepen openings.lib scored.sgf --line \"h8 i9\"\n",
    };

    add_heading(&parser, "Work");
    add_number(&parser, "minutes", 0, "stop after N minutes", &work->minutes, 1, INT_MAX);
    add_number(&parser, "count", 'c', "stop after N positions", &work->most_searches, 1, INT_MAX);
    add_heading(&parser, "Input");
    add_text(&parser, "line", 0, "STEPS", "keep to the branch at \"h8 i9 2\"", &work->source.line);
    add_file_flags(&parser, &work->source);
    add_engine_flags(&parser, &work->limits, "for each position (default 5)");

    char **operands = parse_options(&parser, argc, argv);
    if (!operands[0])
        usage_error("name the file to analyse");
    return operands;
}

/* Scores hold under one set of rules, so the trees that get them state it. */
static void add_branch(struct deepening *work, int top)
{
    ttt_record *record = work->source.record;

    must(ttt_game_copy(work->game, work->settings));
    if (ttt_record_replay_to(record, top, work->game) < 0) {
        complain("%s: %s", work->source.name.text, record_message(record).text);
        return;
    }

    struct settings own = settings_of(work->game);
    must(ttt_record_settle(record, top, own.width, own.height, own.k, own.rules));
    add_scored_branch(&work->tree, top);
}

/* Returns the path to save to. */
static const char *open_tree(struct deepening *work, char **operands)
{
    struct source *source = &work->source;
    const char *path = operands[1] ? operands[1] : operands[0];

    require_source(source, operands[0]);
    bool is_in_place = !operands[1] || is_same_file(&source->file, path);
    if (save_format(path) != TTT_FORMAT_SGF ||
        (is_in_place && (!*source->file.path || source->is_converted ||
                         ttt_record_format(source->record) != TTT_FORMAT_SGF)))
        usage_error("only a file of SGF can keep the scores; name one as the OUTPUT");
    if (!is_in_place && holds_data(path))
        die("%s exists; to go on with it, name it alone", path);

    source->number = 1;
    int node = load_game(source, 0, work->settings, ILLEGAL_GOES_ON);
    state_assumption(source, 0, work->settings);
    /* The first tree's rules are not those of a later one that names none. */
    struct settings settings = settings_of(work->settings);
    settings.rules = assumed_settings(&source->game).rules;
    if (ttt_record_format(source->record) == TTT_FORMAT_SGF)
        must(apply_settings(work->settings, settings));

    recode_for(source->record, TTT_FORMAT_SGF);
    work->tree = (struct scored_tree){.record = source->record, .settings = work->settings};
    if (source->line)
        add_branch(work, node);
    for (int root = ttt_record_child(source->record, TTT_NO_NODE); root && !source->line;
         root = ttt_record_sibling(source->record, root))
        add_branch(work, root);
    join_twins(&work->tree);
    return path;
}

/* That of the first position that has one. */
static void print_score(const struct deepening *work)
{
    const struct scored_node *at = work->tree.nodes, *end = at + work->tree.count;
    int32_t cells[TTT_MAX_HISTORY];

    while (at < end && !has_own_score(&work->tree, at))
        at++;
    if (at == end)
        return;
    replay_position(&work->tree, at->node, work->game);

    int length = must(ttt_game_history(work->game, cells, TTT_MAX_HISTORY));
    struct phrase line = describe_line(work->game, cells, length, length);
    say(STYLE_PLAIN, "%s%s, X scores %.1f%%%s.", length ? "After " : "At the start", line.text,
        at->score / 10.0, at->is_proven ? ", which is proven" : "");
}

static void print_outcome(const struct deepening *work, const char *path)
{
    say(STYLE_PLAIN, "Searched %d position%s, added %d move%s and saved %s.", work->searches,
        plural(work->searches), work->moves_added, plural(work->moves_added),
        *work->path.text ? work->path.text : path);
    if (work->leaves_left > 0)
        say(STYLE_PLAIN, "Leaves still to score: %d.", work->leaves_left);
    else
        print_score(work);
}

int deepen_command(int argc, char **argv)
{
    struct deepening work = {.source = new_source(),
                             .limits = engine_defaults(5000),
                             .most_searches = INT_MAX,
                             .minutes = INT_MAX,
                             .settings = need(ttt_game_create()),
                             .game = need(ttt_game_create())};
    const char *path = open_tree(&work, parse_deepen_options(&work, argc, argv));

    work.engine = create_engine(&work.limits);
    work.end_ms = now_ms() + (int64_t)work.minutes * 60000;
    defer_ending_signals();
    save_tree(&work, path); /* so that a file that cannot be written is known now */
    score_leaves(&work, path);
    while (goes_on(&work, path)) {
        back_up_scores(&work.tree);

        int index = most_promising(&work.tree);
        if (index < 0)
            break;
        extend_position(&work, index);
    }
    save_tree(&work, path);
    print_outcome(&work, path);

    free_scored_tree(&work.tree);
    ttt_engine_destroy(work.engine);
    ttt_game_destroy(work.settings);
    ttt_game_destroy(work.game);
    close_source(&work.source);
    return EXIT_SUCCESS;
}
