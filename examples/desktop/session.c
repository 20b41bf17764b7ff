#include "session.h"

#include "../common/peers.h"
#include "../common/records.h"
#include "game_text.h"
#include "handles.h"
#include "thinker.h"

enum {
    NO_HINT = -1
};

static void stop_thinking(Session *session)
{
    g_cancellable_cancel(session->thinking);
    g_clear_object(&session->thinking);
}

static void start_thinking(Session *session, int level, ThoughtFunc *done)
{
    stop_thinking(session);
    session->thinking = g_cancellable_new();
    think(session->game, session->contest, level, session->thinking_ms, session->thinking, done,
          session);
}

static gboolean is_computers_turn(const Session *session)
{
    return session->opponent == OPPONENT_COMPUTER &&
           contest_turn(session->contest, session->game) == other_mark(session->my_mark);
}

static void on_computer_moved(int move, void *data);

static void follow_swap(Session *session)
{
    struct phrase x_name = session->names[TTT_X];

    if (session->openers_mark == contest_openers_mark(session->contest))
        return;
    session->openers_mark = other_mark(session->openers_mark);
    session->my_mark = other_mark(session->my_mark);
    session->names[TTT_X] = session->names[TTT_O];
    session->names[TTT_O] = x_name;
}

/* Follows every change of position. */
static void position_changed(Session *session)
{
    stop_thinking(session);
    follow_swap(session);
    if (session->opponent != OPPONENT_REMOTE || session->interrupted)
        session->request = TTT_REQUEST_NONE;
    session->hint = NO_HINT;
    session->note = safe_text("");
    if (is_computers_turn(session))
        start_thinking(session, session->level, on_computer_moved);
    session->changed(session->data);
}

static void on_computer_moved(int move, void *data)
{
    Session *session = data;

    stop_thinking(session);
    if (move < 0)
        session_note(session, "The computer cannot move: %s.", ttt_strerror(move));
    else if (!session_call_time(session))
        session_play(session, move);
}

Session *session_new(void (*changed)(void *data), void *data)
{
    Session *session = g_new(Session, 1);

    *session = (Session){.game = allocated(ttt_game_create()),
                         .contest = allocated(contest_create()),
                         .openers_mark = TTT_X,
                         .my_mark = TTT_X,
                         .i_open = TRUE,
                         .hint = NO_HINT,
                         .changed = changed,
                         .data = data};
    return session;
}

void session_free(Session *session)
{
    stop_thinking(session);
    ttt_game_destroy(session->game);
    contest_destroy(session->contest);
    g_free(session);
}

/* ---- Beginning a game ------------------------------------------------------------------------ */

/* Takes over `game`, which the contest is set for. The score goes on while the opponent stays. */
static void begin(Session *session, ttt_game *game, Opponent opponent, int my_mark)
{
    gboolean same_opponent = opponent == session->opponent && !session->interrupted;

    session->earlier = same_opponent ? session_score(session) : (Score){0};
    ttt_game_destroy(session->game);
    session->game = game;
    session->serial++;
    session->opponent = opponent;
    session->my_mark = opponent == OPPONENT_LOCAL ? TTT_X : my_mark;
    session->scored = !ttt_game_is_finished(game);
    session->from_file = session->interrupted = FALSE;
    session->names[TTT_X] = session->names[TTT_O] = safe_text("");
    session->openers_mark = contest_openers_mark(session->contest);
    session->terms = session->contest->terms;
    /* Nobody loses on time for opening the window and walking away. */
    if (opponent != OPPONENT_REMOTE && !is_computers_turn(session))
        contest_stop_clock(session->contest);
}

void session_start(Session *session, struct settings settings, Opponent opponent, gboolean i_open)
{
    ttt_game *game = game_with(settings);

    ttt_game_start(game, TTT_X);
    if (!opening_suits(session->terms.opening, settings))
        session->terms.opening = TTT_OPENING_NONE;
    contest_start(session->contest, game, session->terms);
    begin(session, game, opponent, i_open ? TTT_X : TTT_O);
    if (opponent == OPPONENT_LOCAL &&
        session->terms.opening) { /* colours would not tell them apart */
        session->names[TTT_X] = safe_text("Player 1");
        session->names[TTT_O] = safe_text("Player 2");
    }
    session->i_open = i_open;
    position_changed(session);
}

struct phrase session_resume(Session *session, const ttt_game *game, ttt_record *record,
                             gboolean both_sides)
{
    /* A finished game is there to be looked at, so both sides are the player's. */
    both_sides |= ttt_game_is_finished(game);

    struct phrase remark = contest_read(session->contest, game, record, ttt_record_leaf(record, 0));
    int my_mark = contest_turn(session->contest, game);

    for (int mark = TTT_X; mark <= TTT_O; mark++) {
        int level = computer_level(player_name(record, 0, mark).text);
        if (level >= 0) {
            both_sides = FALSE;
            my_mark = other_mark(mark);
            session->level = level;
        }
    }
    begin(session, copy_of_game(game), both_sides ? OPPONENT_LOCAL : OPPONENT_COMPUTER, my_mark);
    session->from_file = TRUE;
    session->names[TTT_X] = player_name(record, 0, TTT_X);
    session->names[TTT_O] = player_name(record, 0, TTT_O);
    position_changed(session);
    return remark;
}

void session_join(Session *session, const ttt_peer *peer, const char *my_name)
{
    ttt_game *game = allocated(ttt_game_create());

    contest_join(session->contest, game, peer);
    begin(session, game, OPPONENT_REMOTE, ttt_peer_info(peer, TTT_PEER_MY_MARK));
    session->names[session->my_mark] = safe_text(my_name);
    session->names[other_mark(session->my_mark)] = peer_name(peer);
    session_follow(session, peer);
}

void session_follow(Session *session, const ttt_peer *peer)
{
    int my_mark = ttt_peer_info(peer, TTT_PEER_MY_MARK);

    contest_follow(session->contest, session->game, peer);
    session->request = ttt_peer_info(peer, TTT_PEER_REQUEST);
    session->asker = ttt_peer_info(peer, TTT_PEER_REQUEST_MINE) ? my_mark : other_mark(my_mark);
    position_changed(session);
}

void session_interrupt(Session *session)
{
    contest_stop_clock(session->contest);
    session->interrupted = TRUE;
    position_changed(session);
}

/* ---- Playing --------------------------------------------------------------------------------- */

gboolean session_is_my_turn(const Session *session)
{
    if (ttt_game_is_finished(session->game) || session->interrupted)
        return FALSE;
    return session->opponent == OPPONENT_LOCAL ||
           contest_turn(session->contest, session->game) == session->my_mark;
}

Score session_score(const Session *session)
{
    Score score = session->earlier;
    int winner = ttt_game_winner(session->game);

    if (session->scored && ttt_game_is_finished(session->game)) {
        score.mine += winner == session->my_mark;
        score.theirs += winner == other_mark(session->my_mark);
        score.draws += winner == TTT_NONE;
    }
    return score;
}

struct phrase session_recorded_name(const Session *session, int mark)
{
    gboolean computer = session->opponent == OPPONENT_COMPUTER && mark != session->my_mark;
    return computer ? computer_name(session->level) : session->names[mark];
}

gboolean session_allows(Session *session, int cell)
{
    int error = session->interrupted ? TTT_E_FINISHED
                                     : contest_action_error(session->contest, session->game, cell);

    if (error != TTT_E_FINISHED && !session_is_my_turn(session))
        error = TTT_E_TURN;
    if (error)
        session_note(session, "%s", explain_refusal(session->game, error).text);
    return error == TTT_OK;
}

gboolean session_sides_are_open(const Session *session)
{
    int moves_before_mine = session->opponent == OPPONENT_COMPUTER && !session->i_open;

    return session->opponent != OPPONENT_REMOTE && !session->from_file &&
           is_casual(session->contest->terms) && moves_played(session->game) == moves_before_mine &&
           !x_must_open(session->game);
}

/* The same position with the letters exchanged. At most the computer's opening is on the board. */
static void swap_sides(Session *session)
{
    int opening = ttt_game_last_move(session->game);
    int turn = ttt_game_turn(session->game);

    ttt_game_start(session->game, opening < 0 ? other_mark(turn) : turn);
    if (opening >= 0)
        ttt_game_move(session->game, opening);
    if (session->opponent == OPPONENT_COMPUTER)
        session->my_mark = other_mark(session->my_mark);
    position_changed(session);
}

gboolean session_allows_letter(Session *session, int cell, int mark)
{
    int turn = ttt_game_turn(session->game);

    if (mark == TTT_NONE && session_is_my_turn(session)) {
        session_note(session, "That is neither an X nor an O. Try again.");
        return FALSE;
    }
    if (!session_allows(session, cell))
        return FALSE;
    if (mark != turn && !session_sides_are_open(session)) {
        session_note(session, "Wrong letter: draw an %s.", mark_name(turn));
        return FALSE;
    }
    if (mark != turn)
        swap_sides(session);
    return TRUE;
}

void session_play(Session *session, int cell)
{
    contest_act(session->contest, session->game, cell);
    position_changed(session);
}

gboolean session_call_time(Session *session)
{
    gboolean fallen = contest_call_time(session->contest, session->game);

    if (fallen)
        position_changed(session);
    return fallen;
}

void session_offer_draw(Session *session)
{
    session->request = TTT_REQUEST_DRAW;
    session->asker = contest_turn(session->contest, session->game);
    session->changed(session->data);
}

void session_answer_draw(Session *session, gboolean accept)
{
    if (accept && session->request)
        ttt_game_end(session->game, TTT_NONE, TTT_END_AGREED);
    position_changed(session);
}

static gboolean take_back_turn(const Session *session, struct contest *contest, ttt_game *game)
{
    int my_seat = contest_seat(contest, session->my_mark);

    do {
        if (contest_undo(contest, game) != TTT_OK)
            return FALSE;
    } while (session->opponent == OPPONENT_COMPUTER &&
             contest_turn(contest, game) != ttt_opening_mark(contest->opening, my_seat));
    return TRUE;
}

gboolean session_can_undo(const Session *session)
{
    g_autoptr(ttt_game) game = copy_of_game(session->game);
    struct contest *contest = allocated(contest_create());
    gboolean can = session->opponent != OPPONENT_REMOTE &&
                   contest_copy(contest, session->contest) == TTT_OK &&
                   take_back_turn(session, contest, game);

    contest_destroy(contest);
    return can;
}

void session_undo(Session *session)
{
    take_back_turn(session, session->contest, session->game);
    position_changed(session);
}

static void on_hint_found(int move, void *data)
{
    Session *session = data;

    stop_thinking(session);
    session->hint = move;
    if (move >= 0)
        session_note(session, "Hint: %s.",
                     (move < TTT_MAX_CELLS ? describe_move(session->game, move)
                                           : action_name(session->contest, move))
                         .text);
    else
        session_note(session, "No hint: %s.", ttt_strerror(move));
}

void session_ask_hint(Session *session)
{
    start_thinking(session, TTT_LEVEL_BEST, on_hint_found);
    session_note(session, "Looking for a hint…");
}

void session_set_strength(Session *session, int level, int thinking_ms)
{
    session->level = level;
    session->thinking_ms = thinking_ms;
    if (is_computers_turn(session))
        start_thinking(session, level, on_computer_moved);
    session->changed(session->data);
}

void session_note(Session *session, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    session->note = make_phrase_v(format, arguments);
    va_end(arguments);
    session->changed(session->data);
}
