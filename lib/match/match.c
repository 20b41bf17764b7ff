#include "match.h"

#include "../base/alloc.h"
#include "../base/list.h"

static bool is_seat(int seat)
{
    return seat == 0 || seat == 1;
}

static bool is_in_opening(const ttt_match *match)
{
    return match->game->state == TTT_OK && !ttt_opening_is_over(match->opening);
}

int ttt_match_mark(const ttt_match *match, int seat)
{
    bool o_began = ttt_game_mover(match->game, 0) == TTT_O;
    return ttt_opening_mark(match->opening, seat ^ o_began);
}

int ttt_match_last_action(const ttt_match *match, int seat, int count)
{
    while (--count >= 0 && ttt_match_seat_at(match, count) != seat)
        continue;
    return count;
}

/* ---- Time ------------------------------------------------------------------------------------ */

static int clamp_time(int64_t ms, int most)
{
    if (ms < 0)
        return 0;
    return ms < most ? (int)ms : most;
}

/* The increment comes once a turn, with its last action. */
static int increment_after(const ttt_match *match, int index)
{
    bool ends_turn = ttt_match_seat_at(match, index) != ttt_match_seat_at(match, index + 1);
    return ends_turn ? match->clock.increment_ms : 0;
}

void ttt_match_advance_times(const ttt_match *match, int index, int left_ms[2])
{
    int *left = &left_ms[ttt_match_seat_at(match, index)];
    int64_t gain = (int64_t)increment_after(match, index) - match->spent_ms[index];
    *left = clamp_time(*left + gain, TTT_MOST_MS);
}

int ttt_match_time_after(const ttt_match *match, int seat, int count)
{
    int left_ms[2] = {match->clock.game_ms, match->clock.game_ms};
    if (match->clock.game_ms != TTT_UNLIMITED)
        for (int index = 0; index < count; index++)
            ttt_match_advance_times(match, index, left_ms);
    return left_ms[seat];
}

void ttt_match_set_time(ttt_match *match, int index, int before_ms, int after_ms)
{
    match->spent_ms[index] = before_ms + increment_after(match, index) - after_ms;
}

static int game_time_left(const ttt_match *match, int seat)
{
    int left = ttt_match_time_after(match, seat, ttt_match_count(match));
    if (left == TTT_UNLIMITED || seat != ttt_match_next_seat(match))
        return left;
    return clamp_time(left - match->used_ms, left);
}

static int turn_time_left(const ttt_match *match, int seat)
{
    int64_t left = match->clock.move_ms;
    if (left != TTT_UNLIMITED && seat == ttt_match_next_seat(match)) {
        left -= match->used_ms;
        for (int i = ttt_match_count(match) - 1; i >= 0 && ttt_match_seat_at(match, i) == seat; i--)
            left -= clamp_time(match->spent_ms[i], TTT_MOST_MS);
    }
    return clamp_time(left, game_time_left(match, seat));
}

bool ttt_match_use_time(ttt_match *match, int elapsed_ms)
{
    if (!ttt_clock_is_set(match->clock))
        return false;
    int left = turn_time_left(match, ttt_match_next_seat(match));
    match->used_ms += clamp_time(elapsed_ms, left);
    return elapsed_ms >= left;
}

int ttt_match_pass_time(ttt_match *match, int elapsed_ms)
{
    if (!match || elapsed_ms < 0)
        return TTT_E_ARGUMENT;
    if (match->game->state == TTT_OK && ttt_match_use_time(match, elapsed_ms))
        ttt_match_lose(match, ttt_match_next_seat(match), TTT_END_TIMEOUT);
    return TTT_OK;
}

int ttt_match_set_clock(ttt_match *match, int game_ms, int increment_ms, int move_ms)
{
    struct ttt_clock clock = {game_ms, increment_ms, move_ms};
    if (!match || !ttt_clock_is_valid(clock))
        return TTT_E_ARGUMENT;
    match->clock = clock;
    match->used_ms = 0;
    for (int index = 0; index < ttt_match_count(match); index++)
        match->spent_ms[index] = increment_after(match, index);
    return TTT_OK;
}

/* ---- The handle ------------------------------------------------------------------------------ */

/* Sized for the longest game, so that no action fails for memory. */
static size_t match_time_bytes(const ttt_game *game)
{
    return (TTT_OPENING_MOST_ACTIONS + ttt_game_most_plies(&game->position)) * sizeof(int32_t);
}

/* A match with no actions and no clock, whose game is a copy of `game`, or else tic-tac-toe. */
static ttt_match *allocate_match(const ttt_game *game)
{
    ttt_match *match = TTT_MALLOC(sizeof *match);
    if (!match)
        return NULL;
    *match = (ttt_match){ttt_game_create(), ttt_opening_create(), .clock = TTT_NO_CLOCK};
    if (match->game && match->opening && (!game || ttt_game_copy(match->game, game) == TTT_OK))
        match->spent_ms = TTT_MALLOC(match_time_bytes(match->game));
    if (match->spent_ms)
        return match;
    ttt_match_destroy(match);
    return NULL;
}

ttt_match *ttt_match_create(void)
{
    ttt_match *match = allocate_match(NULL);
    if (match)
        ttt_game_start(match->game, TTT_X);
    return match;
}

void ttt_match_destroy(ttt_match *match)
{
    if (!match)
        return;
    ttt_game_destroy(match->game);
    ttt_opening_destroy(match->opening);
    TTT_FREE(match->spent_ms);
    TTT_FREE(match);
}

void ttt_match_swap(ttt_match *one, ttt_match *other)
{
    ttt_match kept = *one;
    *one = *other;
    *other = kept;
}

int ttt_match_start(ttt_match *match, const ttt_game *from, int opening, int game_ms,
                    int increment_ms, int move_ms)
{
    if (!match || !from || !ttt_clock_is_valid((struct ttt_clock){game_ms, increment_ms, move_ms}))
        return TTT_E_ARGUMENT;
    ttt_match *made = allocate_match(from);
    int error = made ? ttt_opening_start(made->opening, from, opening) : TTT_E_MEMORY;
    if (!error) {
        if (opening != TTT_OPENING_NONE || !ttt_game_is_started(from))
            ttt_game_start(made->game, TTT_X);
        ttt_match_set_clock(made, game_ms, increment_ms, move_ms);
        ttt_match_swap(match, made);
    }
    ttt_match_destroy(made);
    return error;
}

int ttt_match_copy(ttt_match *to, const ttt_match *from)
{
    if (!to || !from)
        return TTT_E_ARGUMENT;
    ttt_match *made = allocate_match(from->game);
    int error = made ? ttt_opening_copy(made->opening, from->opening) : TTT_E_MEMORY;
    if (!error) {
        memcpy(made->spent_ms, from->spent_ms, (size_t)ttt_match_count(from) * sizeof(int32_t));
        made->clock = from->clock;
        made->used_ms = from->used_ms;
        made->request = from->request;
        made->asker = from->asker;
        ttt_match_swap(to, made);
    }
    ttt_match_destroy(made);
    return error;
}

/* ---- Acting ---------------------------------------------------------------------------------- */

static int acting_error(const ttt_match *match, int seat)
{
    if (!match || !is_seat(seat))
        return TTT_E_ARGUMENT;
    if (match->game->state != TTT_OK)
        return TTT_E_FINISHED;
    return seat == ttt_match_next_seat(match) ? TTT_OK : TTT_E_TURN;
}

int ttt_match_action_error(const ttt_match *match, int seat, int action)
{
    int error = acting_error(match, seat);
    if (error)
        return error;
    return is_in_opening(match) ? ttt_opening_action_error(match->opening, action)
                                : ttt_game_move_error(match->game, action);
}

int ttt_match_act(ttt_match *match, int seat, int action)
{
    int error = acting_error(match, seat);
    if (error)
        return error;
    int index = ttt_match_count(match);
    error = is_in_opening(match) ? ttt_opening_act(match->opening, action)
                                 : ttt_game_move(match->game, action);
    if (error)
        return error;
    if (match->game->plies < match->opening->game->plies)
        ttt_game_move(match->game, action);
    match->spent_ms[index] = match->used_ms;
    match->used_ms = 0;
    match->request = TTT_REQUEST_NONE;
    return TTT_OK;
}

void ttt_match_lose(ttt_match *match, int seat, int ending)
{
    ttt_game_end(match->game, ttt_match_mark(match, !seat), ending);
    match->request = TTT_REQUEST_NONE;
}

int ttt_match_resign(ttt_match *match, int seat)
{
    if (!match || !is_seat(seat))
        return TTT_E_ARGUMENT;
    if (match->game->state != TTT_OK)
        return TTT_E_FINISHED;
    ttt_match_lose(match, seat, TTT_END_RESIGNED);
    return TTT_OK;
}

/* Goes back to just after `count` actions, with play going on. */
static int rewind_match(ttt_match *match, int count)
{
    if (count < 0)
        return TTT_E_STATE;
    if (ttt_ending_is_declared(match->game->ending))
        ttt_game_undo(match->game);
    while (match->opening->length > count)
        ttt_opening_undo(match->opening);
    while (ttt_match_count(match) > count)
        ttt_game_undo(match->game);
    match->used_ms = 0;
    match->request = TTT_REQUEST_NONE;
    return TTT_OK;
}

int ttt_match_take_back(ttt_match *match, int seat)
{
    if (!match || !is_seat(seat))
        return TTT_E_ARGUMENT;
    return rewind_match(match, ttt_match_last_action(match, seat, ttt_match_count(match)));
}

int ttt_match_undo(ttt_match *match)
{
    if (!match)
        return TTT_E_ARGUMENT;
    bool only_ending = ttt_ending_is_declared(match->game->ending);
    return rewind_match(match, ttt_match_count(match) - !only_ending);
}

/* ---- Requests -------------------------------------------------------------------------------- */

static int actions_to_take_back(const ttt_match *match, int seat)
{
    int count = ttt_match_count(match), last = ttt_match_last_action(match, seat, count);
    return last < 0 ? 0 : count - last;
}

int ttt_match_ask(ttt_match *match, int seat, int request)
{
    bool is_takeback = request == TTT_REQUEST_TAKEBACK;
    if (!match || !is_seat(seat) || (request != TTT_REQUEST_DRAW && !is_takeback))
        return TTT_E_ARGUMENT;
    if (match->game->state != TTT_OK)
        return TTT_E_FINISHED;
    if (match->request || (is_takeback && actions_to_take_back(match, seat) == 0))
        return TTT_E_STATE;
    match->request = request;
    match->asker = seat;
    return TTT_OK;
}

int ttt_match_answer(ttt_match *match, int seat, int answer)
{
    if (!match || !is_seat(seat) || (answer != TTT_ANSWER_ACCEPT && answer != TTT_ANSWER_DECLINE))
        return TTT_E_ARGUMENT;
    int request = match->request;
    if (!request || seat == match->asker)
        return TTT_E_STATE;
    match->request = TTT_REQUEST_NONE;
    if (answer == TTT_ANSWER_DECLINE)
        return TTT_OK;
    return request == TTT_REQUEST_DRAW ? ttt_game_end(match->game, TTT_NONE, TTT_END_AGREED)
                                       : ttt_match_take_back(match, match->asker);
}

/* ---- Questions ------------------------------------------------------------------------------- */

int ttt_match_actor(const ttt_match *match)
{
    if (!match)
        return TTT_E_ARGUMENT;
    return match->game->state == TTT_OK ? ttt_match_next_seat(match) : TTT_E_FINISHED;
}

int ttt_match_legal_actions(const ttt_match *match, int32_t *actions, size_t capacity)
{
    if (!match)
        return TTT_E_ARGUMENT;
    return is_in_opening(match) ? ttt_opening_legal_actions(match->opening, actions, capacity)
                                : ttt_game_legal_moves(match->game, actions, capacity);
}

static int outcome_for_seat(const ttt_match *match, int seat)
{
    if (match->game->state == TTT_OK)
        return TTT_OUTCOME_UNKNOWN;
    if (match->game->winner == TTT_NONE)
        return TTT_OUTCOME_DRAW;
    return match->game->winner == ttt_match_mark(match, seat) ? TTT_OUTCOME_WIN : TTT_OUTCOME_LOSS;
}

int ttt_match_info(const ttt_match *match, int seat, int key)
{
    if (!match || !is_seat(seat))
        return TTT_E_ARGUMENT;
    switch (key) {
    case TTT_MATCH_MARK:
        return ttt_match_mark(match, seat);
    case TTT_MATCH_OUTCOME:
        return outcome_for_seat(match, seat);
    case TTT_MATCH_TIME_LEFT_MS:
        return game_time_left(match, seat);
    case TTT_MATCH_TURN_LEFT_MS:
        return turn_time_left(match, seat);
    case TTT_MATCH_REQUEST:
        return seat == match->asker ? match->request : TTT_REQUEST_NONE;
    case TTT_MATCH_TAKEBACK:
        return actions_to_take_back(match, seat);
    case TTT_MATCH_STEP:
        return is_in_opening(match) ? ttt_opening_step(match->opening)->kind : TTT_STEP_OVER;
    case TTT_MATCH_ENDING:
        return match->game->ending;
    case TTT_MATCH_OPENING:
        return match->opening->rule;
    default:
        return ttt_clock_info(match->clock, key);
    }
}

int ttt_match_history(const ttt_match *match, int32_t *actions, size_t capacity)
{
    if (!match)
        return TTT_E_ARGUMENT;
    int count = ttt_list_result(actions, capacity, ttt_match_count(match));
    for (int index = 0; actions && index < count; index++)
        actions[index] = ttt_match_action_at(match, index);
    return count;
}

int ttt_match_copy_game(const ttt_match *match, ttt_game *to)
{
    return match ? ttt_game_copy(to, match->game) : TTT_E_ARGUMENT;
}

int ttt_match_copy_opening(const ttt_match *match, ttt_opening *to)
{
    return match ? ttt_opening_copy(to, match->opening) : TTT_E_ARGUMENT;
}

int ttt_match_parse_action(const ttt_match *match, const char *name)
{
    return match ? ttt_opening_parse_action(match->opening, name) : TTT_E_ARGUMENT;
}

int ttt_match_action_name(const ttt_match *match, int action, char *text, size_t size)
{
    return match ? ttt_opening_action_name(match->opening, action, text, size) : TTT_E_ARGUMENT;
}
