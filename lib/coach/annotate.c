/*
 * A review in a tree. So that the next can replace it and nothing else, each node says in the
 * property KE what the review wrote there: a key and a checksum of its value, or of its line of the
 * comment. On a node that the review added, KE is empty. What a person has changed since no longer
 * matches, and stays.
 */
#include "../base/alloc.h"
#include "../record/handle.h"
#include "../record/insert.h"
#include "../record/replay.h"
#include "../record/tree/escape.h"
#include "../record/tree/game_settings.h"
#include "verdict_text.h"

#define REVIEW_KEY "KE"
#define REVIEW_HEADING "Review: "

enum {
    BETTER_PLIES = 7, /* of a better line, unless it is a proven win */
    REMARK_BYTES = 320,
    NOTE_BYTES = 16,                                       /* a value of KE */
    ANNOTATION_BYTES = REMARK_BYTES + 8 * (NOTE_BYTES + 8) /* all that a node may gain */
};

struct annotator {
    struct ttt_store *store;
    struct ttt_report *report;
    const struct ttt_review *review;
    ttt_game *game;
    struct ttt_trace trace;
    int32_t nodes[TTT_MAX_HISTORY]; /* of each move */
    char *comment;                  /* room for the longest, with a remark */
};

/* ---- Whose a value is ------------------------------------------------------------------------ */

/* Other programs may escape more characters, and end lines otherwise. */
static void write_note(char note[NOTE_BYTES], const char *key, struct ttt_cursor value)
{
    uint64_t sum = 0;
    for (const char *at = value.at; at < value.end; at++)
        if (*at != '\\' && *at != '\r')
            sum = ttt_scramble(sum + (unsigned char)*at);
    struct ttt_text out = ttt_text_begin(note, NOTE_BYTES);
    ttt_text_string(&out, key);
    ttt_text_int(&out, (int64_t)(sum % 1000000));
    ttt_text_end(&out);
}

static bool has_note(const struct ttt_store *store, int32_t node, const char *note)
{
    for (struct ttt_property p = ttt_properties_of(store, node); ttt_next_value(&p, REVIEW_KEY);)
        if (ttt_spells(p.value.at, ttt_length_of(p.value), note))
            return true;
    return false;
}

static bool is_noted(const struct ttt_store *store, int32_t node, const char *key,
                     struct ttt_cursor value)
{
    char note[NOTE_BYTES];
    write_note(note, key, value);
    return has_note(store, node, note);
}

static bool begins_with_words(const char *at, const char *end, const char *words)
{
    return (size_t)(end - at) >= strlen(words) && memcmp(at, words, strlen(words)) == 0;
}

/* Files from release 1.1 have no KE, and their remarks are known by their form. */
static bool is_unnoted_remark(struct ttt_cursor line)
{
    if (!begins_with_words(line.at, line.end, REVIEW_HEADING) ||
        !begins_with_words(line.end - 2, line.end, ")."))
        return false;
    while (line.at < line.end && !begins_with_words(line.at, line.end, ". Better was "))
        line.at++;
    return line.at < line.end;
}

/* ---- Taking the last review out -------------------------------------------------------------- */

struct kept_comment {
    size_t length; /* in the annotator's room, with its escapes */
    bool lost_remark, lost_unnoted_remark;
};

static struct kept_comment copy_comment_without_remark(struct annotator *annotator, int32_t node)
{
    struct kept_comment kept = {0};
    bool is_first = true;
    for (struct ttt_property p = ttt_properties_of(annotator->store, node);
         ttt_next_value(&p, "C");)
        for (struct ttt_cursor line = p.value; line.at <= p.value.end; line.at = line.end + 1) {
            const char *end = memchr(line.at, '\n', (size_t)(p.value.end - line.at));
            line.end = end ? end : p.value.end;
            bool is_unnoted = is_unnoted_remark(line);
            kept.lost_unnoted_remark |= is_unnoted;
            if (is_unnoted || is_noted(annotator->store, node, "C", line)) {
                kept.lost_remark = true;
                continue;
            }
            if (!is_first)
                annotator->comment[kept.length++] = '\n';
            memcpy(annotator->comment + kept.length, line.at, ttt_length_of(line));
            kept.length += ttt_length_of(line);
            is_first = false;
        }
    return kept;
}

static void remove_own_marks(struct ttt_store *store, int32_t node, bool all)
{
    static const char keys[][3] = {"V", "BM", "DO"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        struct ttt_property p = ttt_properties_of(store, node);
        if (ttt_next_value(&p, keys[i]) && (all || is_noted(store, node, keys[i], p.value)))
            ttt_remove_property(store, node, keys[i]);
    }
    if (ttt_has_property(store, node, REVIEW_KEY))
        ttt_remove_property(store, node, REVIEW_KEY);
}

/* Whether a review added the node, and nobody has written in it since. */
static bool is_bare_addition(const struct ttt_store *store, int32_t node)
{
    for (struct ttt_property p = ttt_properties_of(store, node); ttt_next_property(&p);)
        if (!ttt_key_is(p.key, REVIEW_KEY))
            return false;
    return has_note(store, node, "");
}

/* Cuts a better line back from its end, as far as nobody has built on it. */
static void remove_better_line(struct ttt_store *store, int32_t top)
{
    int32_t node = top;
    while (has_note(store, store->nodes[node].child, ""))
        node = store->nodes[node].child;
    for (bool is_top = false;
         !is_top && !store->nodes[node].child && is_bare_addition(store, node);) {
        int32_t parent = store->nodes[node].parent;
        is_top = node == top;
        ttt_prune(store, node);
        node = parent;
    }
}

/* One that has been made the main line is somebody's choice. */
static void remove_better_lines(struct ttt_store *store, int32_t played)
{
    int32_t first = store->nodes[store->nodes[played].parent].child;
    for (int32_t next, node = store->nodes[first].sibling; node; node = next) {
        next = store->nodes[node].sibling;
        if (node != played && has_note(store, node, ""))
            remove_better_line(store, node);
    }
}

/* ---- Writing --------------------------------------------------------------------------------- */

static void put_note(struct annotator *annotator, int32_t node, const char *key, const char *value)
{
    char note[NOTE_BYTES];
    write_note(note, key, ttt_cursor_of(value));
    ttt_put_text(annotator->store, node, REVIEW_KEY, TTT_JOIN, note, strlen(note),
                 annotator->report);
}

static void put_noted(struct annotator *annotator, int32_t node, const char *key, const char *value)
{
    ttt_put_string(annotator->store, node, key, value, annotator->report);
    put_note(annotator, node, key, value);
}

static void write_remark(const struct ttt_review *review, int number, char remark[REMARK_BYTES])
{
    bool is_fault = review->moves[number - 1].grade.verdict > TTT_VERDICT_GOOD;
    int decided_at = review->deciding ? review->deciding : review->whole.game.plies;
    bool decides = review->decision != TTT_DECISION_NONE && number == decided_at;
    struct ttt_text out = ttt_text_begin(remark, REMARK_BYTES);
    ttt_text_string(&out, is_fault || decides ? REVIEW_HEADING : "");
    if (is_fault)
        ttt_write_verdict(&out, review, number);
    ttt_text_string(&out, is_fault && decides ? " " : "");
    if (decides)
        ttt_write_decision(&out, review);
    ttt_text_end(&out);
}

static void put_comment(struct annotator *annotator, int32_t node, struct kept_comment kept,
                        const char *remark)
{
    char *comment = annotator->comment, *end = comment + kept.length;
    if (*remark && end > comment)
        *end++ = '\n';
    memcpy(end, remark, strlen(remark) + 1);
    end += strlen(remark);
    if (end > comment && (*remark || kept.lost_remark))
        ttt_put_bytes(annotator->store, node, "C", TTT_SUBSTITUTE,
                      (struct ttt_cursor){comment, end, TTT_NOWHERE}, annotator->report);
    else if (kept.lost_remark)
        ttt_remove_property(annotator->store, node, "C");
    if (*remark)
        put_note(annotator, node, "C", remark);
}

static bool has_sign(const struct ttt_store *store, int32_t node)
{
    for (struct ttt_property p = ttt_properties_of(store, node); ttt_next_property(&p);)
        if (ttt_key_is_among(p.key, " BM DO IT TE "))
            return true;
    return false;
}

/* V is X's chances, from -100 to 100. */
static void put_marks(struct annotator *annotator, int32_t node, int ply)
{
    const struct ttt_reviewed_move *move = &annotator->review->moves[ply];
    int value = (move->played.score - TTT_SCORE_EVEN) / 5, verdict = move->grade.verdict;
    char number[NOTE_BYTES];
    struct ttt_text out = ttt_text_begin(number, sizeof number);
    ttt_text_int(&out, ttt_game_mover(annotator->game, ply) == TTT_X ? value : -value);
    ttt_text_end(&out);
    if (!ttt_has_property(annotator->store, node, "V"))
        put_noted(annotator, node, "V", number);
    if (verdict == TTT_VERDICT_INACCURACY && !has_sign(annotator->store, node))
        put_noted(annotator, node, "DO", "");
    else if (verdict > TTT_VERDICT_INACCURACY && !has_sign(annotator->store, node))
        put_noted(annotator, node, "BM", verdict == TTT_VERDICT_MISTAKE ? "1" : "2");
}

static int better_plies(const struct ttt_reviewed_move *move)
{
    if (move->grade.verdict <= TTT_VERDICT_GOOD)
        return 0;
    bool is_whole = move->best.outcome == TTT_OUTCOME_WIN || move->best.length < BETTER_PLIES;
    return is_whole ? move->best.length : BETTER_PLIES;
}

/* The game stands before the move. A line that the tree has already is left as it is. */
static void add_better_line(struct annotator *annotator, int32_t node, int ply)
{
    struct ttt_store *store = annotator->store;
    const struct ttt_reviewed_move *move = &annotator->review->moves[ply];
    for (int i = 0; i < better_plies(move); i++) {
        int32_t last = ttt_last_child(store, node), parent = node;
        node = ttt_insert_move(store, parent, annotator->game, move->best.variation[i],
                               annotator->report);
        if (node < 0 || ttt_last_child(store, parent) == last)
            break;
        ttt_put_string(store, node, REVIEW_KEY, "", annotator->report);
    }
    while (annotator->game->plies > ply)
        ttt_game_undo(annotator->game);
}

static void annotate_ply(struct annotator *annotator, int ply)
{
    struct ttt_store *store = annotator->store;
    const int *depths = annotator->trace.depths;
    int32_t node = annotator->nodes[ply];
    bool is_graded = ply >= annotator->review->first;
    char remark[REMARK_BYTES] = "";
    if (is_graded)
        write_remark(annotator->review, ply + 1, remark);
    struct kept_comment kept = copy_comment_without_remark(annotator, node);
    remove_own_marks(store, node, kept.lost_unnoted_remark);
    put_comment(annotator, node, kept, remark);
    if (is_graded)
        put_marks(annotator, node, ply);

    /* A move that shares its node with the set-up or with another has no position to branch at. */
    if (depths[ply] <= (ply > 0 ? depths[ply - 1] : annotator->trace.start))
        return;
    remove_better_lines(store, node);
    if (is_graded)
        add_better_line(annotator, store->nodes[node].parent, ply);
}

/* ---- The call -------------------------------------------------------------------------------- */

static bool is_same_play(const ttt_game *game, const ttt_game *other)
{
    const struct ttt_position *position = &game->position;
    if (game->plies != other->plies || game->side != other->side ||
        !ttt_are_one_variant(position, &other->position))
        return false;
    return ttt_board_maps_to(&position->board, 0, &other->position.board) &&
           memcmp(game->history, other->history, (size_t)game->plies * sizeof *game->history) == 0;
}

/* Finds the nodes of the reviewed moves. */
static int trace_reviewed_line(struct annotator *annotator, int32_t node)
{
    const ttt_game *reviewed = &annotator->review->whole.game;
    struct ttt_replay replay = {annotator->store, node, annotator->game, true,
                                .trace = &annotator->trace};
    int error = ttt_replay(replay, ttt_settings_of(reviewed), annotator->report);
    if (error == TTT_E_MEMORY)
        return error;
    *annotator->report = (struct ttt_report){0};
    if (error < 0 || !is_same_play(annotator->game, reviewed))
        return ttt_refuse(annotator->report, TTT_E_STATE, TTT_NOWHERE,
                          "the review is of another game than this line");
    for (int ply = 0; ply < reviewed->plies; ply++)
        annotator->nodes[ply] = annotator->store->path[annotator->trace.depths[ply]];
    return TTT_OK;
}

/* After this nothing can fail. */
static int reserve_for_review(struct annotator *annotator, int32_t node)
{
    struct ttt_store *store = annotator->store;
    size_t bytes = 8 * (ttt_bytes_of_node(store, ttt_tree_of(store, node)->root) + TTT_ROOT_BYTES);
    size_t longest = 0;
    int nodes = 2;
    for (int ply = 0; ply < annotator->game->plies; ply++) {
        size_t own = ttt_bytes_of_node(store, annotator->nodes[ply]);
        int added = better_plies(&annotator->review->moves[ply]);
        longest = own > longest ? own : longest;
        bytes += 3 * (own + ANNOTATION_BYTES) + (size_t)added * 2 * NOTE_BYTES;
        nodes += added;
    }
    annotator->comment = TTT_MALLOC(longest + (size_t)annotator->game->plies * REMARK_BYTES + 2);
    int error = annotator->comment ? TTT_OK : TTT_E_MEMORY;
    if (!error)
        error = ttt_reserve_nodes(store, nodes, 0, TTT_NOWHERE, annotator->report);
    return error ? error : ttt_reserve_bytes(store, bytes, annotator->report);
}

int ttt_record_annotate(ttt_record *record, int node, const ttt_engine *engine)
{
    if (!ttt_has_node(record, node))
        return ttt_refuse_node(record);
    if (!engine)
        return ttt_refuse_call(record, TTT_E_ARGUMENT, "the engine is NULL");
    const struct ttt_review *review = ttt_review_of(engine);
    if (!review || !review->job.done)
        return ttt_refuse_call(record, TTT_E_STATE, "the engine has no finished review");

    struct annotator annotator = {&record->store, ttt_new_report(record), review,
                                  .game = ttt_game_create()};
    int error = annotator.game ? trace_reviewed_line(&annotator, node) : TTT_E_MEMORY;
    if (!error)
        error = reserve_for_review(&annotator, node);
    for (int ply = review->whole.game.plies - 1; !error && ply >= 0; ply--) {
        while (annotator.game->plies > ply)
            ttt_game_undo(annotator.game);
        annotate_ply(&annotator, ply);
    }
    TTT_FREE(annotator.comment);
    ttt_game_destroy(annotator.game);
    return ttt_reported(record, error);
}
