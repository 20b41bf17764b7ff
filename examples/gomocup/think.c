/* Finding a move in time, with an ear on the manager. */
#include "brain.h"
#include "system.h"
#include <stdio.h>

#define YIXIN_RENJU 2
#define GAME_TYPE_HUMAN 0

static int64_t move_ms_left(const struct brain *brain)
{
    int64_t allowed = settings_move_ms(&brain->settings);
    if (allowed == TTT_UNLIMITED)
        return allowed;
    int64_t left = allowed - (now_ms() - brain->asked_ms);
    return left > 0 ? left : 0;
}

/* Takes the lines that may arrive during a search. Any other waits for its turn, as does END. */
static int should_stop(void *data)
{
    struct brain *brain = data;
    for (const char *line; (line = reader_peek(&brain->reader)); reader_take(&brain->reader)) {
        const char *info = after_word(line, "info");
        if (info) {
            brain_take_info(brain, info);
        } else if (after_word(line, "yxstop") || after_word(line, "stop")) {
            brain->hurried = true;
        } else {
            brain->hurried |= after_word(line, "end") != NULL;
            break;
        }
    }
    return brain->hurried || move_ms_left(brain) == 0;
}

const char *brain_set_up(struct brain *brain, const struct position *position)
{
    int64_t rules = brain->settings.rule;
    if (brain->yixin && rules == YIXIN_RENJU)
        rules = TTT_RULE_RENJU;
    return position_set_up(position, rules, brain->game);
}

const char *brain_search(struct brain *brain, int parts, int *cell)
{
    const char *unmet = settings_apply(&brain->settings, brain->engine);
    if (unmet)
        return unmet;
    int64_t ms = brain->hurried ? 0 : move_ms_left(brain);
    ttt_engine_set(brain->engine, TTT_OPT_TIME_MS, ms == TTT_UNLIMITED ? ms : ms / parts);
    int64_t clock_ms = ttt_engine_get(brain->engine, TTT_OPT_TIME_LEFT_MS);
    if (clock_ms != TTT_UNLIMITED)
        ttt_engine_set(brain->engine, TTT_OPT_TIME_LEFT_MS, clock_ms / parts);
    ttt_engine_on_progress(brain->engine, should_stop, brain);

    *cell = ttt_engine_choose(brain->engine, brain->game);
    return *cell < 0 ? ttt_strerror(*cell) : NULL;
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

const char *brain_move(struct brain *brain, const struct position *position)
{
    int cell;
    const char *error = brain_set_up(brain, position);
    if (error || (error = brain_search(brain, 1, &cell)))
        return error;
    if (cell == TTT_PASS)
        cell = instead_of_pass(brain->game);

    brain->position = *position;
    position_put(&brain->position, cell, OWN);
    if (brain->settings.show_detail > 0 || brain->settings.game_type == GAME_TYPE_HUMAN)
        describe_search(brain->engine);
    reply("%d,%d", cell % position->width, cell / position->width);
    return NULL;
}
