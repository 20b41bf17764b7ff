#include "contest.h"

#include <stdlib.h>
#include <time.h>

/* The engine leaves this much, and a twentieth, for the program and a busy machine. */
#define ENGINE_MARGIN_MS 150

/* A turn in an opening has at most this many actions that need thought. */
#define ACTIONS_IN_A_TURN 2

struct contest *contest_create(void)
{
    struct contest *contest = calloc(1, sizeof *contest);

    if (contest && !(contest->opening = ttt_opening_create())) {
        free(contest);
        return NULL;
    }
    return contest;
}

void contest_destroy(struct contest *contest)
{
    if (contest)
        ttt_opening_destroy(contest->opening);
    free(contest);
}

static void begin_turn(struct contest *contest)
{
    contest->turn_ms = 0;
    contest->since_ms = now_ms();
    contest->stopped_ms = 0;
}

int contest_copy(struct contest *to, const struct contest *from)
{
    ttt_opening *opening = to->opening;
    int error = ttt_opening_copy(opening, from->opening);

    if (!error) {
        *to = *from;
        to->opening = opening;
    }
    return error;
}

void contest_set_clock(struct contest *contest, struct time_control clock)
{
    contest->terms.clock = clock;
    for (int count = 0; count <= MOST_ACTIONS; count++)
        contest->left_ms[count][0] = contest->left_ms[count][1] = clock.game_ms;
    begin_turn(contest);
}

int contest_start(struct contest *contest, ttt_game *game, struct terms terms)
{
    int error = ttt_opening_start(contest->opening, game, terms.opening);

    if (error)
        return error;
    contest->terms.opening = terms.opening;
    contest_set_clock(contest, terms.clock);
    return terms.opening ? ttt_game_start(game, TTT_X) : TTT_OK;
}

static int opening_info(const struct contest *contest, int key)
{
    return ttt_opening_info(contest->opening, key);
}

int contest_step(const struct contest *contest, const ttt_game *game)
{
    return ttt_game_is_finished(game) ? TTT_STEP_OVER
                                      : opening_info(contest, TTT_OPENING_INFO_STEP);
}

static int moves_after_opening(const struct contest *contest, const ttt_game *game)
{
    return moves_played(game) - opening_info(contest, TTT_OPENING_INFO_STONES);
}

int contest_count(const struct contest *contest, const ttt_game *game)
{
    return ttt_opening_history(contest->opening, NULL, 0) + moves_after_opening(contest, game);
}

int contest_turn(const struct contest *contest, const ttt_game *game)
{
    if (contest_step(contest, game) == TTT_STEP_OVER)
        return ttt_game_turn(game);
    return ttt_opening_mark(contest->opening, ttt_opening_actor(contest->opening));
}

int contest_openers_mark(const struct contest *contest)
{
    return ttt_opening_mark(contest->opening, 0);
}

int contest_seat(const struct contest *contest, int mark)
{
    return mark != contest_openers_mark(contest);
}

static int seat_to_act(const struct contest *contest, const ttt_game *game)
{
    int turn = contest_turn(contest, game);

    return turn == TTT_NONE ? -1 : contest_seat(contest, turn);
}

int contest_action_error(const struct contest *contest, const ttt_game *game, int action)
{
    if (contest_step(contest, game) == TTT_STEP_OVER)
        return ttt_game_move_error(game, action);
    return ttt_opening_action_error(contest->opening, action);
}

static int within(int64_t ms, int least)
{
    if (ms < least)
        return least;
    return ms < MOST_MS ? (int)ms : MOST_MS;
}

static int ms_waited(const struct contest *contest)
{
    return within((contest->stopped_ms ? contest->stopped_ms : now_ms()) - contest->since_ms, 0);
}

/* A seat's game clock after an action that it takes now, when `count` have been taken. */
static int time_after_action(const struct contest *contest, int count, int seat, bool ends_turn)
{
    int gain = ends_turn ? contest->terms.clock.increment_ms : 0;

    return within((int64_t)contest->left_ms[count][seat] - ms_waited(contest) + gain, 0);
}

/* Books the action that `seat` has just taken. */
static void press_clock(struct contest *contest, const ttt_game *game, int seat)
{
    int count = contest_count(contest, game);
    bool ends_turn = seat_to_act(contest, game) != seat;
    int turn_ms = within(contest->turn_ms + ms_waited(contest), 0);

    contest->left_ms[count][seat] = time_after_action(contest, count - 1, seat, ends_turn);
    contest->left_ms[count][!seat] = contest->left_ms[count - 1][!seat];
    begin_turn(contest);
    contest->turn_ms = ends_turn ? 0 : turn_ms;
}

int contest_act(struct contest *contest, ttt_game *game, int action)
{
    int seat = seat_to_act(contest, game);
    int error = contest_action_error(contest, game, action);

    if (error)
        return error;
    if (contest_step(contest, game) != TTT_STEP_OVER)
        ttt_opening_act(contest->opening, action);
    else
        ttt_game_move(game, action);
    if (moves_after_opening(contest, game) < 0)
        ttt_game_move(game, action);
    press_clock(contest, game, seat);
    return TTT_OK;
}

int contest_undo(struct contest *contest, ttt_game *game)
{
    bool in_game = moves_after_opening(contest, game) > 0 || !contest->terms.opening ||
                   ttt_game_is_finished(game);
    int error = in_game ? ttt_game_undo(game) : ttt_opening_undo(contest->opening);

    if (!in_game && moves_after_opening(contest, game) > 0)
        ttt_game_undo(game);
    if (!error)
        begin_turn(contest);
    return error;
}

/* ---- The clock ------------------------------------------------------------------------------- */

static int game_time(const struct contest *contest, const ttt_game *game, int mark)
{
    int left = contest->left_ms[contest_count(contest, game)][contest_seat(contest, mark)];

    return left - (mark == contest_turn(contest, game) ? ms_waited(contest) : 0);
}

static int turn_time(const struct contest *contest, const ttt_game *game, int mark)
{
    int spent = mark == contest_turn(contest, game) ? contest->turn_ms + ms_waited(contest) : 0;

    return contest->terms.clock.move_ms - spent;
}

static int time_to_flag(const struct contest *contest, const ttt_game *game, int mark)
{
    struct time_control clock = contest->terms.clock;
    int in_game = clock.game_ms ? game_time(contest, game, mark) : TTT_UNLIMITED;
    int in_turn = clock.move_ms ? turn_time(contest, game, mark) : TTT_UNLIMITED;

    return in_game < in_turn ? in_game : in_turn;
}

int contest_game_time(const struct contest *contest, const ttt_game *game, int mark)
{
    return within(game_time(contest, game, mark), 0);
}

int contest_time(const struct contest *contest, const ttt_game *game, int mark)
{
    bool has_lost = ttt_game_ending(game) == TTT_END_TIMEOUT && ttt_game_winner(game) != mark;

    return has_lost ? 0 : within(time_to_flag(contest, game, mark), 0);
}

int contest_time_to_flag(const struct contest *contest, const ttt_game *game)
{
    int turn = contest_turn(contest, game);

    return turn == TTT_NONE ? TTT_UNLIMITED : time_to_flag(contest, game, turn);
}

bool contest_call_time(const struct contest *contest, ttt_game *game)
{
    return contest_time_to_flag(contest, game) <= 0 &&
           ttt_game_end(game, other_mark(contest_turn(contest, game)), TTT_END_TIMEOUT) == TTT_OK;
}

void contest_stop_clock(struct contest *contest)
{
    if (!contest->stopped_ms)
        contest->stopped_ms = now_ms();
}

static int less_margin(int ms)
{
    return within(ms - ms / 20 - ENGINE_MARGIN_MS, 0);
}

void contest_limit_engine(const struct contest *contest, const ttt_game *game, ttt_engine *engine,
                          int64_t most_ms)
{
    struct time_control clock = contest->terms.clock;
    int turn = contest_turn(contest, game);
    bool in_opening = contest_step(contest, game) != TTT_STEP_OVER;
    int in_turn =
        less_margin(turn_time(contest, game, turn)) / (in_opening ? ACTIONS_IN_A_TURN : 1);

    ttt_engine_set(engine, TTT_OPT_TIME_MS, clock.move_ms && in_turn < most_ms ? in_turn : most_ms);
    ttt_engine_set(engine, TTT_OPT_TIME_LEFT_MS,
                   clock.game_ms ? less_margin(game_time(contest, game, turn)) : TTT_UNLIMITED);
    /* The increment comes once a turn, however many actions that has. */
    ttt_engine_set(engine, TTT_OPT_INCREMENT_MS, in_opening ? 0 : clock.increment_ms);
}

/* ---- Over a network -------------------------------------------------------------------------- */

static int peer_limit(const ttt_peer *peer, int key)
{
    return ttt_peer_info(peer, key) == TTT_UNLIMITED ? 0 : ttt_peer_info(peer, key);
}

int contest_join(struct contest *contest, ttt_game *game, const ttt_peer *peer)
{
    int error = ttt_peer_copy_game(peer, game);

    return error ? error : contest_start(contest, game, peer_terms(peer));
}

int contest_follow(struct contest *contest, ttt_game *game, const ttt_peer *peer)
{
    int before = contest_count(contest, game);
    int seat = seat_to_act(contest, game);
    int error = ttt_peer_copy_game(peer, game);

    if (error || (error = ttt_peer_copy_opening(peer, contest->opening)))
        return error;
    int count = contest_count(contest, game);
    if (count < before)
        begin_turn(contest);
    if (count <= before)
        return TTT_OK;
    press_clock(contest, game, seat);
    if (seat != ttt_peer_info(peer, TTT_PEER_MY_SEAT))
        contest->left_ms[count][seat] = peer_limit(peer, TTT_PEER_THEIR_TIME_MS);
    return TTT_OK;
}

int contest_send(struct contest *contest, const ttt_game *game, ttt_peer *peer, int action)
{
    int seat = ttt_peer_info(peer, TTT_PEER_MY_SEAT);
    bool ends_turn = true;

    if (ttt_opening_act(contest->opening, action) == TTT_OK) {
        ends_turn = ttt_opening_actor(contest->opening) != seat;
        ttt_opening_undo(contest->opening);
    }
    return ttt_peer_act(peer, action,
                        time_after_action(contest, contest_count(contest, game), seat, ends_turn));
}
