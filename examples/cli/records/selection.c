#include "selection.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "../../common/games.h"
#include "../../common/nodes.h"
#include "../../common/verdicts.h"
#include "../terminal/terminal.h"

bool replay_source(const struct source *source, int index, ttt_game *game, struct phrase *message)
{
    bool legal = replay_game(source->record, index, assumed_settings(&source->game), game, message);
    struct settings settings = settings_of(game);

    if (!ttt_game_is_started(game) || !contradicts(&source->game, settings))
        return legal;
    apply_settings(game, settings);
    return fail(message, "this game is \"%s\", which the options cannot change",
                describe_settings(settings).text);
}

/* All the games of one tree start alike, so there is none to choose. */
static bool is_at_only_root(const struct source *source)
{
    int root = ttt_record_child(source->record, TTT_NO_NODE);

    return source->after == 0 && !ttt_record_sibling(source->record, root);
}

int chosen_index(const struct source *source)
{
    int count = ttt_record_count(source->record);

    if (source->number > count)
        die("%s: there is no game %d, as it holds only %d", source->name.text, source->number,
            count);
    if (!source->number && count > 1 && !source->line && !is_at_only_root(source))
        complain("%s: taking the first of %d games; --number chooses another", source->name.text,
                 count);
    return source->number ? source->number - 1 : 0;
}

/* Takes back moves until --after are left. */
static void rewind_game(const struct source *source, ttt_game *game)
{
    int played = moves_played(game);

    if (source->after == AFTER_ALL_MOVES)
        return;
    if (source->after > played)
        die("cannot go to move %d: the game has %d move%s", source->after, played, plural(played));
    /* A resignation comes after the last move, so it goes too. */
    while (moves_played(game) > source->after || has_declared_ending(game))
        must(ttt_game_undo(game));
}

/* Replays to the last node before a line's first illegal move, by bisection. */
static int last_legal_node(ttt_record *record, int node, ttt_game *game)
{
    int legal = ttt_record_root(record, node), distance = 0;

    for (int at = node; at != legal; at = ttt_record_parent(record, at))
        distance++;
    while (distance > 1) {
        int middle = node, half = distance / 2;

        for (int i = 0; i < half; i++)
            middle = ttt_record_parent(record, middle);
        bool is_legal = must(ttt_record_replay_to(record, middle, game)) == 0;
        *(is_legal ? &legal : &node) = middle;
        distance = is_legal ? half : distance - half;
    }
    must(ttt_record_replay_to(record, legal, game));
    return legal;
}

/* The node at which `game`, which stands at `leaf`, has only --after moves. */
static int rewind_node(const struct source *source, int leaf, ttt_game *game)
{
    ttt_record *record = source->record;
    ttt_game *trial = need(ttt_game_create());
    int node = leaf;

    rewind_game(source, game);
    must(ttt_game_copy(trial, game));
    for (; source->after != AFTER_ALL_MOVES && ttt_record_parent(record, node);
         node = ttt_record_parent(record, node)) {
        if (!mover_of(record, node) && !has_set_up(record, node))
            continue;
        bool is_foul = must(ttt_record_replay_to(record, node, trial)) == 0 &&
                       mover_of(record, node) &&
                       ttt_record_node_move(record, node, trial) != ttt_game_last_move(trial);
        if (!is_foul && moves_played(trial) <= source->after)
            break;
    }
    ttt_game_destroy(trial);
    return node;
}

/* It looks through nodes without a move. */
static int child_with_move(const ttt_record *record, int top, const ttt_game *game, int cell)
{
    for (int node = ttt_record_child(record, top); node;) {
        if (ttt_record_node_move(record, node, game) == cell)
            return node;
        int next = mover_of(record, node) ? TTT_NO_NODE : ttt_record_child(record, node);
        for (; !next && node != top; node = ttt_record_parent(record, node))
            next = ttt_record_sibling(record, node);
        node = next;
    }
    return TTT_NO_NODE;
}

static int take_step(const ttt_record *record, int node, const ttt_game *game, const char *step)
{
    if (!isdigit((unsigned char)*step)) {
        int cell = ttt_game_parse_cell(game, step);

        return cell < 0 ? TTT_NO_NODE : child_with_move(record, node, game, cell);
    }

    long rank = strtol(step, NULL, 10);
    int child = rank > 0 ? ttt_record_child(record, node) : TTT_NO_NODE;
    while (child && --rank > 0)
        child = ttt_record_sibling(record, child);
    return child;
}

/* Cuts the next step off `*steps`; "" after the last. */
static struct phrase next_step(const char **steps)
{
    const char *step = *steps + strspn(*steps, " ,.");
    size_t letters = strncasecmp(step, "pass", strlen("pass")) == 0
                         ? strlen("pass")
                         : strcspn(step, " ,.0123456789");
    size_t length = letters + (letters > 1 ? 0 : strspn(step + letters, "0123456789"));

    *steps = step + length;
    return make_phrase("%.*s", (int)length, step);
}

/* A place in a tree, and in the --line that leads there. */
struct descent {
    int node, count;
    const char *rest;
};

/* Takes steps for as long as they are variations. */
static struct descent descend(const ttt_record *record, struct descent at, const ttt_game *game)
{
    const char *steps = at.rest;

    for (int node; (node = take_step(record, at.node, game, next_step(&steps).text));)
        at = (struct descent){node, at.count + 1, steps};
    return at;
}

/* Takes moves as far as the tree has their position anywhere, and from a number on, variations. */
static struct descent descend_by_position(ttt_record *record, struct descent at, ttt_game *game)
{
    const struct descent top = at;
    const char *steps = top.rest;
    ttt_book *book = need(ttt_book_create());
    struct phrase step;

    must(ttt_record_replay_to(record, top.node, game));
    if (has_declared_ending(game))
        must(ttt_game_undo(game));
    ttt_book_add(book, record, ttt_record_root(record, top.node), game);
    for (int count = 1; *(step = next_step(&steps)).text; count++) {
        if (ttt_game_move(game, ttt_game_parse_cell(game, step.text)) != TTT_OK)
            break;
        int twin = ttt_book_transposition(book, record, top.node, game, &(uint8_t){0});
        if (twin > 0)
            at = (struct descent){twin, count, steps};
    }
    ttt_book_destroy(book);
    steps = at.rest;
    return isdigit((unsigned char)*next_step(&steps).text) ? descend(record, at, game) : at;
}

/* Goes down --line from `top`. A step is a move, or a variation's number as ttt show lists it. */
static int follow_line(const struct source *source, int top, ttt_game *game)
{
    struct descent start = {top, 0, source->line}, at = descend(source->record, start, game);
    struct phrase step = next_step(&at.rest);
    bool is_twin = *step.text;

    if (is_twin) {
        struct descent other = descend_by_position(source->record, start, game);

        if (other.count > at.count) {
            at = other;
            step = next_step(&at.rest);
        }
    }
    if (*step.text)
        die("%s: step %d of --line, '%s', is no variation there", source->name.text, at.count + 1,
            step.text);

    int node = at.node;
    must(ttt_record_replay_to(source->record, node, game));
    if (*record_message(source->record).text)
        complain("%s: %s", source->name.text, record_message(source->record).text);
    if (is_twin) {
        int32_t cells[TTT_MAX_HISTORY];
        int length = must(ttt_game_history(game, cells, TTT_MAX_HISTORY));

        complain("%s has this position as \"%s\", which is taken instead", source->name.text,
                 describe_line(game, cells, length, length).text);
    }
    return node;
}

int load_game(const struct source *source, int index, ttt_game *game, enum at_illegal_move policy)
{
    struct phrase message;
    struct phrase where = ttt_record_count(source->record) > 1
                              ? make_phrase("%s: game %d", source->name.text, index + 1)
                              : source->name;
    int leaf = ttt_record_leaf(source->record, index);
    bool legal = replay_source(source, index, game, &message);
    bool reached = source->after != AFTER_ALL_MOVES && source->after <= moves_played(game);

    if (!legal && !ttt_game_is_started(game))
        die("%s: %s", where.text, message.text);
    if (source->line && source->after == AFTER_ALL_MOVES)
        return follow_line(source, ttt_record_root(source->record, leaf), game);
    if (!legal && reached) { /* the illegal move comes later, and does not matter */
        leaf = last_legal_node(source->record, leaf, game);
    } else if (!legal && (policy == ILLEGAL_DIES || (policy == ILLEGAL_GOES_ON && source->moves))) {
        die("%s: %s", where.text, message.text);
    } else if (!legal && policy == ILLEGAL_STOPS) {
        complain("%s: %s; stopping before that move", where.text, message.text);
        leaf = last_legal_node(source->record, leaf, game);
    } else if (!legal) {
        must(ttt_record_replay_to(source->record, leaf, game));
        complain("%s: %s", where.text, record_message(source->record).text);
    } else if (*message.text) {
        complain("%s: %s", where.text, message.text);
    }
    int node = rewind_node(source, leaf, game);
    return source->line ? follow_line(source, node, game) : node;
}

bool names_rules(const struct source *source, int index)
{
    return source->game.preset || source->game.has_rules ||
           ttt_record_tag(source->record, index, "RU", NULL, 0) > 0;
}

void state_assumption(const struct source *source, int index, const ttt_game *game)
{
    if (*source->file.path && ttt_game_k(game) >= 5 && !names_rules(source, index))
        complain("%s names no rules, so it was taken as \"%s\"; --rule chooses others",
                 source->name.text, describe_settings(settings_of(game)).text);
}
