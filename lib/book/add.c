/*
 * From a record's games to visits. Each game goes on from where it parts from the one before. Plain
 * moves are played here; a set-up, or whatever breaks the rules, is left to the record's replay.
 */
#include "book.h"

#include "../base/alloc.h"
#include "../record/handle.h"
#include "../record/replay.h"
#include "../record/tree/defaults.h"
#include "../record/tree/steps.h"

/* A node of the line that the walk is on. */
struct line_node {
    int32_t node;
    int32_t first_visit, end_visit; /* its own: none for a foul, two for a start and a move */
    bool has_move, was_replayed;
};

struct book_walk {
    struct ttt_visits *visits;
    struct ttt_store *store;
    int32_t top; /* the branch that is added */
    struct ttt_settings own, settings;
    struct ttt_game *game;
    struct ttt_images images; /* of the game */
    bool is_astray;           /* the game does not stand at the line's last node */
    int depth, top_depth;
    struct line_node line[TTT_MOST_LINE_NODES];
    struct ttt_trace trace;
    struct ttt_report report; /* which nobody reads */
};

/* ---- Visits ---- */

/* XS is a score for X, and a '!' after it says that it is proven. */
static void read_stored_score(struct ttt_visit *visit, struct ttt_cursor value)
{
    ttt_skip_space(&value);
    int score = ttt_take_number(&value);
    bool is_proven = ttt_accept(&value, "!");
    if (score >= 0 && score <= 1000 && ttt_says(value, "") && (!is_proven || score % 500 == 0)) {
        visit->score = (unsigned)score;
        visit->is_proven = is_proven;
    }
}

static void read_judgements(struct ttt_visit *visit, const struct ttt_store *store, int32_t node)
{
    for (struct ttt_property p = ttt_properties_of(store, node); ttt_next_property(&p);) {
        visit->is_good |= ttt_key_is(p.key, "TE") || ttt_key_is(p.key, "HO");
        visit->is_bad |= ttt_key_is(p.key, "BM") || ttt_key_is(p.key, "DO");
        if (ttt_key_is(p.key, "XS"))
            read_stored_score(visit, p.value);
    }
}

/* Adds the game's position. `node` is TTT_NO_NODE for one that a node only passes through. */
static int add_visit(struct book_walk *walk, int32_t node, int32_t parent, int cell)
{
    struct ttt_visits *visits = walk->visits;
    if (visits->visit.count == TTT_MOST_VISITS)
        return TTT_E_LIMIT;
    struct ttt_visit *all = ttt_with_room(visits->visits, sizeof *all, &visits->visit, 1);
    if (!all)
        return TTT_E_MEMORY;
    visits->visits = all;

    unsigned symmetries = ttt_canonical_symmetries(&walk->images);
    struct ttt_visit *visit = &all[visits->visit.count++];
    *visit = (struct ttt_visit){
        .parent = parent,
        .first_game = visits->game.count,
        .hash = ttt_hash_position(&walk->images.of[ttt_lowest_bit(symmetries)]),
        .node = walk->depth < walk->top_depth ? TTT_NO_NODE : (unsigned)node,
        .side = (unsigned)walk->game->side,
        .cell = cell == TTT_PASS ? TTT_VISIT_PASS : (unsigned)cell,
        .score = TTT_NO_SCORE,
        .symmetries = symmetries,
    };
    if (node)
        read_judgements(visit, walk->store, node);
    return TTT_OK;
}

/* The same for a position that does not follow from the one above it. */
static int add_start(struct book_walk *walk, int32_t node)
{
    enum {
        RECENT_STARTS = 8 /* a collection's games share a few */
    };
    struct ttt_visits *visits = walk->visits;
    ttt_images_of_game(&walk->images, walk->game);
    for (int i = visits->start.count - 1; i >= 0 && i >= visits->start.count - RECENT_STARTS; i--)
        if (ttt_same_position(&visits->starts[i], &walk->images.of[0]))
            return add_visit(walk, node, -1 - i, TTT_VISIT_NO_MOVE);

    struct ttt_book_position *all = ttt_with_room(visits->starts, sizeof *all, &visits->start, 1);
    if (!all)
        return TTT_E_MEMORY;
    visits->starts = all;
    all[visits->start.count++] = walk->images.of[0];
    return add_visit(walk, node, -visits->start.count, TTT_VISIT_NO_MOVE);
}

/* ---- Going down and up a line ---- */

static int replay_line_to(struct book_walk *walk, int32_t node)
{
    struct ttt_replay replay = {walk->store,        node,         walk->game,
                                .is_lenient = true, &walk->trace, &walk->settings};
    walk->trace.ends_in_forfeit = false;
    int result = ttt_replay(replay, walk->settings, &walk->report);
    return result < 0 ? result : TTT_OK;
}

static bool play_on_line(struct book_walk *walk, int cell)
{
    int mover = walk->game->side;
    if (ttt_game_move(walk->game, cell) != TTT_OK)
        return false;
    ttt_images_follow(&walk->images, walk->game, cell, mover);
    return true;
}

static int enter_by_replay(struct book_walk *walk, struct line_node *entered)
{
    ttt_game *game = walk->game;
    int error = replay_line_to(walk, entered->node);
    entered->was_replayed = true;
    walk->is_astray = walk->trace.ends_in_forfeit;
    if (error || walk->is_astray)
        return error;
    if (ttt_ending_is_declared(game->ending))
        ttt_game_undo(game);
    if (game->plies == 0 || walk->trace.depths[game->plies - 1] != walk->depth)
        return add_start(walk, entered->node);

    int cell = ttt_game_last_move(game);
    ttt_game_undo(game);
    error = add_start(walk, TTT_NO_NODE);
    play_on_line(walk, cell);
    return error ? error : add_visit(walk, entered->node, entered->first_visit, cell);
}

static int enter_line_node(struct book_walk *walk, struct line_node *entered)
{
    if (walk->depth == 0 || walk->is_astray)
        return enter_by_replay(walk, entered);
    int32_t parent = entered[-1].end_visit - 1;
    struct ttt_steps steps = ttt_steps_of(walk->store, entered->node);
    struct ttt_step step, further;
    if (!ttt_take_step(&steps, &step)) {
        /* Until a move is played, the next one says whose turn it is. */
        return walk->game->plies == 0 ? enter_by_replay(walk, entered)
                                      : add_visit(walk, entered->node, parent, TTT_VISIT_NO_MOVE);
    }
    int cell = ttt_is_setup(&step) ? -1 : ttt_cell_of_move(steps.tree, step, walk->game);
    entered->has_move = cell >= 0 && step.mark == walk->game->side &&
                        !ttt_take_step(&steps, &further) && play_on_line(walk, cell);
    return entered->has_move ? add_visit(walk, entered->node, parent, cell)
                             : enter_by_replay(walk, entered);
}

static void leave_line_to(struct book_walk *walk, int depth)
{
    while (walk->depth > depth) {
        const struct line_node *left = &walk->line[--walk->depth];
        for (int32_t at = left->first_visit; at < left->end_visit; at++)
            walk->visits->visits[at].end = walk->visits->visit.count;
        walk->is_astray |= left->was_replayed || depth == 0;
        if (left->has_move && !walk->is_astray) {
            int cell = ttt_game_last_move(walk->game);
            ttt_game_undo(walk->game);
            ttt_images_follow(&walk->images, walk->game, cell, walk->game->side);
        }
    }
}

/* ---- Games ---- */

static int add_book_game(struct book_walk *walk, int32_t leaf)
{
    struct ttt_result result = ttt_result_of(walk->game);
    if (result.ending == TTT_END_NONE)
        result = ttt_stated_result(walk->store, leaf);
    if (result.ending == TTT_END_NONE && ttt_tree_of(walk->store, leaf)->psq.verdict) {
        int error = replay_line_to(walk, leaf);
        if (error)
            return error;
        walk->is_astray = true;
        result = ttt_result_of(walk->game);
    }

    struct ttt_visits *visits = walk->visits;
    struct ttt_book_game *all = ttt_with_room(visits->games, sizeof *all, &visits->game, 1);
    if (!all)
        return TTT_E_MEMORY;
    visits->games = all;
    struct ttt_book_game *game = &all[visits->game.count++];
    *game = game > all ? game[-1] : (struct ttt_book_game){0};
    game->leaf = leaf;
    game->results[result.winner] += result.ending != TTT_END_NONE;
    return TTT_OK;
}

static int walk_to_leaf(struct book_walk *walk, int32_t leaf)
{
    struct ttt_store *store = walk->store;
    struct ttt_settings settings;
    int error = ttt_stated_settings(store, leaf, &settings, &walk->report);
    if (error)
        return error == TTT_E_MEMORY ? error : TTT_OK;
    settings = ttt_completed_settings(ttt_tree_of(store, leaf), settings, walk->own);
    if (ttt_settings_error(settings.width, settings.height, settings.k, settings.rules))
        return TTT_OK;
    int length = store->on_path.count, shared = 0;
    if (length > TTT_MOST_LINE_NODES)
        return TTT_E_LIMIT;

    /* A node within a tree may state other rules, and those hold from the game's first move. */
    if (memcmp(&settings, &walk->settings, sizeof settings) == 0)
        while (shared < walk->depth && walk->line[shared].node == store->path[shared])
            shared++;
    leave_line_to(walk, shared);
    walk->settings = settings;
    for (int depth = shared; depth < length; depth++)
        walk->line[depth] = (struct line_node){.node = store->path[depth]};
    for (; walk->depth < length && !error; walk->depth++) {
        struct line_node *entered = &walk->line[walk->depth];
        entered->first_visit = walk->visits->visit.count;
        error = enter_line_node(walk, entered);
        entered->end_visit = walk->visits->visit.count;
    }
    return error ? error : add_book_game(walk, leaf);
}

static int32_t first_node_at(const struct ttt_store *store, int32_t top)
{
    return top ? top : ttt_first_root(store);
}

static int walk_branch(struct book_walk *walk, const struct ttt_filter *filter)
{
    const struct ttt_store *store = walk->store;
    for (int32_t node = walk->top; node && store->nodes[node].parent; walk->top_depth++)
        node = store->nodes[node].parent;
    int error = TTT_OK;
    for (int32_t node = first_node_at(store, walk->top); node && !error;
         node = ttt_next_node(store, node, walk->top))
        if (!store->nodes[node].child && ttt_filter_takes(filter, store, node))
            error = walk_to_leaf(walk, node);
    leave_line_to(walk, 0);
    return error;
}

/* Counting is far quicker than the walk that would meet the limit. */
static bool branch_fits(const struct ttt_store *store, int32_t top, int room)
{
    if (store->node.count <= room)
        return true;
    for (int32_t node = first_node_at(store, top); node && room >= 0; room--)
        node = ttt_next_node(store, node, top);
    return room >= 0;
}

/* Gives back the spare room, if a block of that size is to be had. */
static void trim_visits(struct ttt_visits *visits)
{
    void *all = TTT_REALLOC(visits->visits, (size_t)visits->visit.count * sizeof *visits->visits);
    if (all) {
        visits->visits = all;
        visits->visit.capacity = visits->visit.count;
    }
}

int ttt_book_add(ttt_book *book, ttt_record *record, int node, const ttt_game *settings)
{
    enum {
        WORTH_TRIMMING = 4096
    };
    if (!book || !settings || !ttt_has_node_or_none(record, node))
        return TTT_E_ARGUMENT;
    struct ttt_visits *visits = &book->visits, before = *visits;
    if (!branch_fits(&record->store, node, TTT_MOST_VISITS - visits->visit.count))
        return TTT_E_LIMIT;

    struct book_walk *walk = TTT_CALLOC(1, sizeof *walk);
    ttt_game *game = walk ? ttt_game_create() : NULL;
    int error = TTT_E_MEMORY;
    if (game) {
        walk->visits = visits;
        walk->store = &record->store;
        walk->top = node;
        walk->own = ttt_settings_of(settings);
        walk->game = game;
        error = walk_branch(walk, &book->filter);
    }
    ttt_game_destroy(game);
    TTT_FREE(walk);

    bool was_walked = !error;
    if (was_walked && visits->visit.count > 2 * before.visit.count + WORTH_TRIMMING)
        trim_visits(visits);
    if (was_walked)
        error = ttt_index_extend(&book->index, visits, before.visit.count);
    if (!error)
        return visits->game.count - before.game.count;
    visits->visit.count = before.visit.count;
    visits->game.count = before.game.count;
    visits->start.count = before.start.count;
    if (was_walked)
        ttt_index_restore(&book->index, visits);
    return error;
}
