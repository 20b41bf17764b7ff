#include "session.h"

#include "../common/peers.h"
#include "game_text.h"

enum {
    NO_HINT = -1,
    MIN_THINKING_MS = 350,  /* a quicker answer is hard for the eye to follow */
    TIME_TROUBLE_MS = 20000 /* with less on its clock, the computer answers at once */
};

void session_notify(Session *session)
{
    session->changed(session->data);
}

void session_note(Session *session, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    session->note = make_phrase_v(format, arguments);
    va_end(arguments);
    session_notify(session);
}

Session *session_new(void (*changed)(void *data), void *data)
{
    Session *session = g_new(Session, 1);

    *session = (Session){.match = allocated(ttt_match_create()),
                         .game = allocated(ttt_game_create()),
                         .engine = engine_thread_new(session),
                         .i_open = TRUE,
                         .hint = NO_HINT,
                         .changed = changed,
                         .data = data};
    return session;
}

void session_free(Session *session)
{
    engine_thread_free(session->engine);
    ttt_book_destroy(session->book);
    close_document(&session->document);
    ttt_game_destroy(session->game);
    ttt_match_destroy(session->match);
    g_free(session);
}

/* ---- The computer ---------------------------------------------------------------------------- */

static gboolean is_computers_turn(const Session *session)
{
    return session->opponent == OPPONENT_COMPUTER &&
           ttt_match_actor(session->match) == !session->my_seat;
}

static void ask_engine(Session *session, int level, AnswerFunc *answered)
{
    ttt_match *match = session->match;
    int left_ms = ttt_match_info(match, ttt_match_actor(match), TTT_MATCH_TURN_LEFT_MS);
    Question question = {ASK_ACTION, session->thinking_ms, .match = match, .level = level,
                         .min_ms = left_ms < TIME_TROUBLE_MS ? 0 : MIN_THINKING_MS};

    session->thinking = is_computers_turn(session);
    if (session->thinking && session->book) {
        question.cell = ttt_book_choose(session->book, session->game, g_random_int());
        if (ttt_match_action_error(match, ttt_match_actor(match), question.cell) == TTT_OK)
            question.kind = ASK_DELAY;
    }
    engine_thread_ask(session->engine, session->game, question, answered);
}

static void on_computer_moved(const Answer *answer, void *data)
{
    Session *session = data;

    session->thinking = FALSE;
    if (answer->result < 0)
        session_note(session, "The computer cannot move: %s.", ttt_strerror(answer->result));
    else
        session_play(session, answer->result);
}

static void on_hint_found(const Answer *answer, void *data)
{
    Session *session = data;
    int hint = session->hint = answer->result;

    if (hint < 0)
        session_note(session, "No hint: %s.", ttt_strerror(hint));
    else
        session_note(session, "Hint: %s.",
                     hint < TTT_MAX_CELLS ? describe_move(session->game, hint).text
                                          : name_of_action(session->match, hint).text);
}

void session_ask_hint(Session *session)
{
    ask_engine(session, TTT_LEVEL_BEST, on_hint_found);
    session_note(session, "Looking for a hint…");
}

void session_set_book(Session *session, ttt_book *book, const char *name)
{
    ttt_book_destroy(session->book);
    session->book = book;
    session->book_name = safe_text(name);
    session_notify(session);
}

void session_set_strength(Session *session, int level, int thinking_ms)
{
    session->level = level;
    session->thinking_ms = thinking_ms;
    if (is_computers_turn(session))
        ask_engine(session, level, on_computer_moved);
    session_notify(session);
}

/* Follows every change of the match, but for the mere passing of time. */
static void match_changed(Session *session)
{
    engine_thread_stop(session->engine);
    checked(ttt_match_copy_game(session->match, session->game));
    session->hint = NO_HINT;
    session->note = safe_text("");
    session->thinking = FALSE;
    if (is_computers_turn(session)) {
        session->clock_ms = now_ms();
        ask_engine(session, session->level, on_computer_moved);
    }
    session_notify(session);
}

/* ---- Beginning a game ------------------------------------------------------------------------ */

/* Call it before the match is replaced. The score goes on while the opponent stays. */
static void leave_game(Session *session, Opponent next)
{
    gboolean same_opponent = next == session->opponent && !session->interrupted;

    session->earlier = same_opponent ? session_score(session) : (Score){0};
    session->opponent = next;
    session->interrupted = FALSE;
    session->names[0] = session->names[1] = safe_text("");
    close_document(&session->document);
}

static void begin_game(Session *session, int my_seat)
{
    session->serial++;
    session->my_seat = my_seat;
    session->scored = session_is_playing(session);
    session->terms = terms_of(session->match);
    session->clock_ms = 0; /* nobody loses on time for opening the window and walking away */
    match_changed(session);
}

void session_start(Session *session, struct settings settings, Opponent opponent, gboolean i_open)
{
    g_autoptr(ttt_game) game = game_with(settings);

    leave_game(session, opponent);
    if (!opening_suits(session->terms.opening, settings))
        session->terms.opening = TTT_OPENING_NONE;
    checked(start_match(session->match, game, session->terms));
    if (opponent == OPPONENT_LOCAL && session->terms.opening) { /* they may swap colours */
        session->names[0] = safe_text("Player 1");
        session->names[1] = safe_text("Player 2");
    }
    session->i_open = i_open;
    begin_game(session, !i_open);
}

void session_resume(Session *session, const ttt_match *match, struct document document,
                    gboolean both_sides)
{
    int actor = ttt_match_actor(match);
    /* A finished game is there to be looked at, so both sides are the player's. */
    Opponent opponent = both_sides || actor < 0 ? OPPONENT_LOCAL : OPPONENT_COMPUTER;
    int my_seat = opponent == OPPONENT_LOCAL ? seat_of(match, TTT_X) : actor;
    struct phrase names[2];

    for (int seat = 0; seat < 2; seat++) {
        names[seat] = player_name(document.record, 0, mark_of(match, seat));
        if (computer_level(names[seat].text) >= 0) {
            opponent = OPPONENT_COMPUTER;
            my_seat = !seat;
            session->level = computer_level(names[seat].text);
        }
    }
    leave_game(session, opponent);
    checked(ttt_match_copy(session->match, match));
    memcpy(session->names, names, sizeof names);
    session->my_seat = my_seat;
    session->document = document;
    for (int seat = 0; seat < 2; seat++)
        session->document.names[seat] = session_recorded_name(session, seat);
    begin_game(session, my_seat);
}

void session_join(Session *session, const ttt_peer *peer, const char *my_name)
{
    int my_seat = ttt_peer_info(peer, TTT_PEER_MY_SEAT);

    leave_game(session, OPPONENT_REMOTE);
    checked(ttt_peer_copy_match(peer, session->match));
    session->names[my_seat] = safe_text(my_name);
    session->names[!my_seat] = peer_name(peer);
    begin_game(session, my_seat);
}

void session_follow(Session *session, const ttt_peer *peer)
{
    checked(ttt_peer_copy_match(peer, session->match));
    match_changed(session);
}

void session_interrupt(Session *session)
{
    session->interrupted = TRUE;
    match_changed(session);
}

/* ---- Questions ------------------------------------------------------------------------------- */

gboolean session_is_playing(const Session *session)
{
    return ttt_match_actor(session->match) >= 0 && !session->interrupted;
}

/* The seat that the person at the keyboard plays now. */
static int players_seat(const Session *session)
{
    return session->opponent == OPPONENT_LOCAL ? ttt_match_actor(session->match) : session->my_seat;
}

gboolean session_is_my_turn(const Session *session)
{
    return session_is_playing(session) && ttt_match_actor(session->match) == players_seat(session);
}

Score session_score(const Session *session)
{
    Score score = session->earlier;
    int outcome = ttt_match_info(session->match, session->my_seat, TTT_MATCH_OUTCOME);

    if (session->scored) {
        score.mine += outcome == TTT_OUTCOME_WIN;
        score.theirs += outcome == TTT_OUTCOME_LOSS;
        score.draws += outcome == TTT_OUTCOME_DRAW;
    }
    return score;
}

int session_asker(const Session *session)
{
    for (int seat = 0; seat < 2 && !session->interrupted; seat++)
        if (ttt_match_info(session->match, seat, TTT_MATCH_REQUEST))
            return seat;
    return -1;
}

struct phrase session_recorded_name(const Session *session, int seat)
{
    gboolean computer = session->opponent == OPPONENT_COMPUTER && seat != session->my_seat;

    return computer ? computer_name(session->level) : session->names[seat];
}

gboolean session_allows(Session *session, int action)
{
    int error = session_is_playing(session)
                    ? ttt_match_action_error(session->match, players_seat(session), action)
                    : TTT_E_FINISHED;

    if (error && !ttt_game_is_finished(session->game)) /* a note would hide how it ended */
        session_note(session, "%s", explain_refusal(session->game, error).text);
    return error == TTT_OK;
}

/* ---- Choosing a side with the pen ------------------------------------------------------------ */

gboolean session_sides_are_open(const Session *session)
{
    return session->opponent != OPPONENT_REMOTE && !session->document.record &&
           is_casual(terms_of(session->match)) && !x_must_open(session->game) &&
           moves_played(session->game) ==
               (session->opponent == OPPONENT_COMPUTER && session->my_seat);
}

/* Exchanges X and O. At most the computer's first move is on the board. */
static void swap_letters(Session *session)
{
    ttt_game *game = session->game;
    int opening = ttt_game_last_move(game);

    ttt_game_start(game, mark_of(session->match, 1));
    if (opening >= 0)
        ttt_game_move(game, opening);
    checked(start_match(session->match, game, (struct terms){0}));
    if (session->opponent == OPPONENT_LOCAL)
        session->my_seat = seat_of(session->match, TTT_X);
    match_changed(session);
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
        swap_letters(session);
    return TRUE;
}

/* ---- Playing at this screen ------------------------------------------------------------------ */

void session_pass_time(Session *session)
{
    if (!session->clock_ms || !session_is_playing(session))
        return;
    pass_time(session->match, &session->clock_ms);
    if (!session_is_playing(session))
        match_changed(session);
}

/* The match refuses the action if the time has run out. */
void session_play(Session *session, int action)
{
    session_pass_time(session);
    ttt_match_act(session->match, ttt_match_actor(session->match), action);
    session->clock_ms = now_ms();
    match_changed(session);
}

void session_resign(Session *session)
{
    ttt_match_resign(session->match, players_seat(session));
    match_changed(session);
}

void session_offer_draw(Session *session)
{
    ttt_match_ask(session->match, players_seat(session), TTT_REQUEST_DRAW);
    session_notify(session);
}

void session_answer(Session *session, int answer)
{
    ttt_match_answer(session->match, !session_asker(session), answer);
    match_changed(session);
}

gboolean session_can_undo(const Session *session)
{
    if (session->opponent == OPPONENT_COMPUTER)
        return has_declared_ending(session->game) ||
               ttt_match_info(session->match, session->my_seat, TTT_MATCH_TAKEBACK) > 0;
    return session->opponent == OPPONENT_LOCAL &&
           (has_declared_ending(session->game) || ttt_match_history(session->match, NULL, 0) > 0);
}

/* A resignation or a loss on time is undone by itself, without the move before it. */
void session_undo(Session *session)
{
    if (session->opponent == OPPONENT_LOCAL || has_declared_ending(session->game))
        ttt_match_undo(session->match);
    else
        ttt_match_take_back(session->match, session->my_seat);
    session->clock_ms = now_ms();
    match_changed(session);
}
