/* Writes SGF FF[4]. Games that were read as variations of one tree are written as one tree. */
#include "formats.h"

#include <string.h>

#include "../base/alloc.h"
#include "replay.h"
#include "settings.h"
#include "tags.h"

struct sgf_scribe {
    struct ttt_writer *writer;
    struct ttt_text *out;
    bool *forks;    /* by step: whether variations branch off after it in the present tree */
    int bottom_row; /* if rows are stored from the bottom, or else -1 */
    size_t line_start;

    /* A node holds a move or a set-up, and a set-up names each property and each point once. */
    bool has_node;
    int setup_rank;
    uint32_t setup_rows[TTT_MAX_SIDE];
};

enum {
    RANK_NONE,
    RANK_AB,
    RANK_AW,
    RANK_AE,
    RANK_PL,
    RANK_MOVE
};

static void break_sgf_line(struct sgf_scribe *scribe)
{
    if (scribe->out->length > scribe->line_start)
        ttt_text_char(scribe->out, '\n');
    scribe->line_start = scribe->out->length;
}

static void wrap_sgf_line(struct sgf_scribe *scribe)
{
    if (scribe->out->length - scribe->line_start >= 72)
        break_sgf_line(scribe);
}

static void begin_sgf_node(struct sgf_scribe *scribe)
{
    wrap_sgf_line(scribe);
    ttt_text_char(scribe->out, ';');
    scribe->has_node = true;
    scribe->setup_rank = RANK_NONE;
    memset(scribe->setup_rows, 0, sizeof scribe->setup_rows);
}

static void write_sgf_tag(struct sgf_scribe *scribe, const char *key, const char *value)
{
    if (!*value)
        return;
    wrap_sgf_line(scribe);
    ttt_text_string(scribe->out, key);
    ttt_text_char(scribe->out, '[');
    for (; *value; value++) {
        if (*value == ']' || *value == '\\')
            ttt_text_char(scribe->out, '\\');
        ttt_text_char(scribe->out, *value);
    }
    ttt_text_char(scribe->out, ']');
}

static void write_sgf_point(struct sgf_scribe *scribe, struct ttt_point point)
{
    int row = scribe->bottom_row < 0 ? point.row : scribe->bottom_row - point.row;
    ttt_text_char(scribe->out, (char)('a' + point.column));
    ttt_text_char(scribe->out, (char)('a' + row));
}

/* Enters the step's points in the node's set-up, and says whether all were new to it. */
static bool claim_setup_points(struct sgf_scribe *scribe, const struct ttt_step *step)
{
    uint32_t columns =
        (UINT32_C(2) << step->far_corner.column) - (UINT32_C(1) << step->point.column);
    bool all_new = true;
    for (int row = step->point.row; row <= step->far_corner.row; row++) {
        all_new &= !(scribe->setup_rows[row] & columns);
        scribe->setup_rows[row] |= columns;
    }
    return all_new;
}

static void write_sgf_stones(struct sgf_scribe *scribe, const struct ttt_step *step)
{
    static const char keys[][3] = {[TTT_NONE] = "AE", [TTT_X] = "AB", [TTT_O] = "AW"};
    static const int ranks[] = {[TTT_NONE] = RANK_AE, [TTT_X] = RANK_AB, [TTT_O] = RANK_AW};
    if (!scribe->has_node || scribe->setup_rank > ranks[step->mark] ||
        !claim_setup_points(scribe, step)) {
        begin_sgf_node(scribe);
        claim_setup_points(scribe, step);
    }
    wrap_sgf_line(scribe);
    if (scribe->setup_rank != ranks[step->mark])
        ttt_text_string(scribe->out, keys[step->mark]);
    scribe->setup_rank = ranks[step->mark];
    ttt_text_char(scribe->out, '[');
    write_sgf_point(scribe, step->point);
    if (memcmp(&step->point, &step->far_corner, sizeof step->point) != 0) {
        ttt_text_char(scribe->out, ':');
        write_sgf_point(scribe, step->far_corner);
    }
    ttt_text_char(scribe->out, ']');
}

static void write_sgf_step(struct sgf_scribe *scribe, const struct ttt_step *step)
{
    if (step->kind == TTT_STEP_PUT) {
        write_sgf_stones(scribe, step);
    } else if (step->kind == TTT_STEP_TURN) {
        if (!scribe->has_node || scribe->setup_rank >= RANK_PL)
            begin_sgf_node(scribe);
        ttt_text_string(scribe->out, step->mark == TTT_X ? "PL[B]" : "PL[W]");
        scribe->setup_rank = RANK_PL;
    } else if (step->kind != TTT_STEP_START) {
        if (scribe->has_node && scribe->setup_rank != RANK_MOVE)
            break_sgf_line(scribe);
        begin_sgf_node(scribe);
        ttt_text_string(scribe->out, step->mark == TTT_X ? "B[" : "W[");
        if (step->kind == TTT_STEP_MOVE)
            write_sgf_point(scribe, step->point);
        ttt_text_char(scribe->out, ']');
        scribe->setup_rank = RANK_MOVE;
    }
}

static void open_sgf_tree(struct sgf_scribe *scribe)
{
    break_sgf_line(scribe);
    ttt_text_char(scribe->out, '(');
    scribe->has_node = false;
}

static void write_sgf_root(struct sgf_scribe *scribe, int index, struct ttt_settings settings,
                           struct ttt_result result)
{
    const struct ttt_store *store = scribe->writer->store;
    const struct ttt_heading *heading = ttt_heading_of(store, index);
    scribe->bottom_row = heading->format == TTT_FORMAT_MOVES ? settings.height - 1 : -1;
    open_sgf_tree(scribe);
    begin_sgf_node(scribe);
    ttt_text_string(scribe->out, "FF[4]GM[4]CA[UTF-8]SZ[");
    ttt_text_int(scribe->out, settings.width);
    if (settings.height != settings.width) {
        ttt_text_char(scribe->out, ':');
        ttt_text_int(scribe->out, settings.height);
    }
    ttt_text_string(scribe->out, "]KR[k=");
    ttt_text_int(scribe->out, settings.k);
    ttt_text_char(scribe->out, ']');

    /* The source's own wording, such as "Soosyrv-8", says more than ours if it means the same. */
    const char *wording = ttt_tag_text(store, heading, TTT_TAG_RU);
    bool holds = heading->rules_are_as_tagged;
    write_sgf_tag(scribe, "RU", holds ? wording : ttt_rules_name(settings.rules).text);
    if (*wording && !holds)
        ttt_leave_out(scribe->writer->report, TTT_NOWHERE, "the name of unknown rules");

    write_sgf_tag(scribe, "RE", ttt_result_text(result));
    for (int tag = 0; tag < TTT_TAG_COUNT; tag++)
        if (tag != TTT_TAG_RU)
            write_sgf_tag(scribe, ttt_tag_key(tag), ttt_tag_text(store, heading, tag));
}

/* Writes the steps after `fork` up to `last`, and closes the variations back to `next_fork`. */
static void write_sgf_line(struct sgf_scribe *scribe, int32_t fork, int32_t last, int32_t next_fork)
{
    struct ttt_store *store = scribe->writer->store;
    int length = ttt_store_follow(store, last);
    for (int depth = fork == TTT_NO_STEP ? 0 : store->steps[fork].depth + 1; depth < length;
         depth++) {
        write_sgf_step(scribe, ttt_step_at(store, depth));
        if (scribe->forks[store->path[depth]])
            open_sgf_tree(scribe);
    }
    if (!scribe->has_node)
        begin_sgf_node(scribe);
    for (int32_t step = last; step != next_fork; step = store->steps[step].parent) {
        if (scribe->forks[step])
            ttt_text_char(scribe->out, ')');
        scribe->forks[step] = false;
    }
    ttt_text_char(scribe->out, ')');
}

/* A position lists its stones by cell. Sorted by side they fit the root, where programs look. */
static void write_sgf_position(struct sgf_scribe *scribe, int32_t last)
{
    struct ttt_store *store = scribe->writer->store;
    int turn_depth = ttt_store_follow(store, last) - 1;
    for (int mark = TTT_X; mark <= TTT_O; mark++)
        for (int depth = 1; depth < turn_depth; depth++)
            if (ttt_step_at(store, depth)->mark == mark)
                write_sgf_stones(scribe, ttt_step_at(store, depth));
    write_sgf_step(scribe, ttt_step_at(store, turn_depth));
    ttt_text_char(scribe->out, ')');
}

/* Writes the lines of the games from `first` up to `end`, which are the variations of one tree. */
static void write_sgf_lines(struct sgf_scribe *scribe, int first, int end)
{
    const struct ttt_entry *games = scribe->writer->store->games;
    for (int index = first; index < end; index++) {
        if (index > first)
            open_sgf_tree(scribe);
        write_sgf_line(scribe, index > first ? games[index].fork : TTT_NO_STEP, games[index].last,
                       index + 1 < end ? games[index + 1].fork : TTT_NO_STEP);
    }
}

/* A tree has one heading and one result, so a variation with its own becomes a tree too. */
static bool continues_sgf_tree(const struct ttt_store *store, int index)
{
    const struct ttt_entry *game = &store->games[index];
    return index < store->game.count && game->fork != TTT_NO_STEP &&
           game->heading == game[-1].heading && game->result.ending == TTT_END_NONE;
}

/* Returns the index after the tree's last game. */
static int write_sgf_tree(struct sgf_scribe *scribe, int first)
{
    struct ttt_writer *writer = scribe->writer;
    const struct ttt_entry *games = writer->store->games;
    struct ttt_settings settings;
    int error = ttt_assume_settings(writer->store, first, writer->game, &settings, writer->report);
    if (error)
        return error;
    struct ttt_result result = games[first].result;
    if (games[first].has_unsettled_result) { /* but the board may settle it */
        error = ttt_replay(writer->store, first, settings, writer->game, writer->report);
        if (error == TTT_E_MEMORY)
            return error;
        result = ttt_result_of(writer->game);
    }
    int end = first + 1;
    for (; continues_sgf_tree(writer->store, end); end++)
        scribe->forks[games[end].fork] = true;

    write_sgf_root(scribe, first, settings, result);
    if (ttt_heading_of(writer->store, first)->format == TTT_FORMAT_POSITION)
        write_sgf_position(scribe, games[first].last);
    else
        write_sgf_lines(scribe, first, end);
    break_sgf_line(scribe);
    return end;
}

int ttt_sgf_write(struct ttt_writer *writer)
{
    struct sgf_scribe scribe = {.writer = writer, .out = &writer->out};
    scribe.forks = TTT_CALLOC((size_t)writer->store->step.count, sizeof *scribe.forks);
    int next = scribe.forks ? 0 : TTT_E_MEMORY;
    while (next >= 0 && next < writer->store->game.count && !ttt_has_overflowed(writer))
        next = write_sgf_tree(&scribe, next);
    TTT_FREE(scribe.forks);
    return next < 0 ? next : TTT_OK;
}
