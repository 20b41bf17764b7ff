/* Finding a move in time, with an ear on the manager. */
#include "brain.h"
#include "system.h"
#include <stdio.h>

#define YIXIN_RENJU 2
#define GAME_TYPE_HUMAN 0

static bool means_now(const char *line)
{
    const char *info = after_word(line, "info");
    struct settings told = settings_default();
    return after_word(line, "stop") || after_word(line, "yxstop") ||
           (info && settings_read(&told, info) && told.timeout_turn == 0);
}

/*
 * Takes the INFO that comes next. Other commands wait their turn, but a stop or an END counts at
 * once from behind them, whichever is first.
 */
static void listen_to_manager(struct brain *brain)
{
    struct reader *reader = &brain->reader;
    const char *line;
    while ((line = reader_peek(reader, NULL)) && after_word(line, "info")) {
        brain->hurried |= means_now(line);
        brain_take_info(brain, after_word(reader_take(reader), "info"));
    }
    for (; line && !brain->hurried && !brain->ended; line = reader_peek(reader, line)) {
        brain->hurried = means_now(line);
        brain->ended = after_word(line, "end") != NULL;
    }
    brain->hurried |= reader_is_full(reader);
    brain->ended |= reader->ended && stdout_is_closed();
}

static int should_stop(void *data)
{
    struct brain *brain = data;
    listen_to_manager(brain);
    if (brain->lines_shown > 0 && !brain->ended)
        brain_show_lines(brain, false);
    int64_t turn_ms = brain->settings.timeout_turn; /* the manager may have changed it meanwhile */
    return brain->hurried || brain->ended ||
           (turn_ms != NOT_SAID && now_ms() - brain->asked_ms >= turn_ms);
}

const char *brain_set_up(struct brain *brain, const struct position *position)
{
    int64_t rules = brain->settings.rule;
    if (brain->yixin && rules == YIXIN_RENJU)
        rules = TTT_RULE_RENJU;
    return position_set_up(position, rules, brain->game);
}

static const char *prepare_search(struct brain *brain)
{
    const char *unmet = settings_apply(&brain->settings, brain->engine);
    if (unmet)
        return unmet;
    settings_set_clock(&brain->settings, now_ms() - brain->asked_ms, brain->match);
    ttt_engine_set(brain->engine, TTT_OPT_TIME_MS, brain->hurried ? 0 : TTT_UNLIMITED);
    ttt_engine_on_progress(brain->engine, should_stop, brain);
    return NULL;
}

/* A search may be over before it has listened once, and nothing may be said after END. */
static const char *conclude_search(struct brain *brain, int result)
{
    if (result < 0)
        return ttt_strerror(result);
    listen_to_manager(brain);
    return brain->ended ? "the manager has left" : NULL;
}

const char *brain_act(struct brain *brain, int *action)
{
    const char *error = prepare_search(brain);
    if (error)
        return error;
    *action = ttt_engine_choose_in_match(brain->engine, brain->match);
    return conclude_search(
        brain, *action < 0 ? *action
                           : ttt_match_act(brain->match, ttt_match_actor(brain->match), *action));
}

/* The protocol has no pass: a stone must go down, even when every point left is a foul. */
static int instead_of_pass(const ttt_game *game)
{
    int32_t legal[TTT_MAX_CELLS];
    if (ttt_game_legal_moves(game, legal, TTT_MAX_CELLS) > 0 && legal[0] != TTT_PASS)
        return legal[0];
    int cell = 0;
    while (ttt_game_mark(game, cell) > TTT_NONE)
        cell++;
    return cell;
}

static void describe_search(const ttt_engine *engine)
{
    int score = (int)ttt_engine_info(engine, 0, TTT_INFO_SCORE);
    if (score < 0)
        return;
    printf("MESSAGE depth %d, score %d.%d%%, %.0f nodes, %d ms\n",
           (int)ttt_engine_info(engine, 0, TTT_INFO_DEPTH), score / 10, score % 10,
           (double)ttt_engine_info(engine, 0, TTT_INFO_NODES),
           (int)ttt_engine_info(engine, 0, TTT_INFO_TIME_MS));
}

/* Keeps the engine off the points that Yixin-Board has blocked, unless they are all there is. */
static void avoid_blocked_points(const struct brain *brain)
{
    int32_t cells[TTT_MAX_CELLS];
    int legal = ttt_game_legal_moves(brain->game, cells, TTT_MAX_CELLS);
    int open = 0;
    for (int i = 0; i < legal; i++)
        if (cells[i] == TTT_PASS || !brain->blocked[cells[i]])
            cells[open++] = cells[i];
    if (open > 0 && open < legal)
        ttt_engine_restrict(brain->engine, cells, (size_t)open);
}

static int analyze(const struct brain *brain)
{
    int seat = ttt_match_actor(brain->match);
    if (seat >= 0 && !brain->hurried) {
        ttt_engine_set(brain->engine, TTT_OPT_TIME_MS,
                       ttt_match_info(brain->match, seat, TTT_MATCH_MOVE_MS));
        ttt_engine_set(brain->engine, TTT_OPT_TIME_LEFT_MS,
                       ttt_match_info(brain->match, seat, TTT_MATCH_GAME_MS));
    }
    return ttt_engine_analyze(brain->engine, brain->game, brain->lines_shown);
}

const char *brain_search(struct brain *brain, int *cell)
{
    int started = ttt_match_start(brain->match, brain->game, TTT_OPENING_NONE, TTT_UNLIMITED, 0,
                                  TTT_UNLIMITED);
    const char *error = started < 0 ? ttt_strerror(started) : prepare_search(brain);
    if (error)
        return error;
    avoid_blocked_points(brain);
    int result = brain->lines_shown > 0 ? analyze(brain)
                                        : ttt_engine_choose_in_match(brain->engine, brain->match);
    *cell = (int)ttt_engine_info(brain->engine, 0, TTT_INFO_CELL);
    ttt_engine_restrict(brain->engine, NULL, 0);
    if (*cell == TTT_PASS)
        *cell = instead_of_pass(brain->game);
    return conclude_search(brain, result);
}

const char *brain_move(struct brain *brain, const struct position *position)
{
    const char *error = brain_set_up(brain, position);
    if (error)
        return error;
    int cell = brain->lines_shown > 0 ? TTT_E_STATE : book_choose(&brain->book, brain->game);
    bool from_book = cell >= 0 && cell != TTT_PASS && !brain->blocked[cell];
    error = from_book ? conclude_search(brain, cell) : brain_search(brain, &cell);
    if (error)
        return error;

    brain->position = *position;
    position_put(&brain->position, cell, OWN);
    if (brain->lines_shown > 0)
        brain_show_lines(brain, true);
    else if (!from_book &&
             (brain->settings.show_detail > 0 || brain->settings.game_type == GAME_TYPE_HUMAN))
        describe_search(brain->engine);
    reply("%d,%d", cell % position->width, cell / position->width);
    return NULL;
}
