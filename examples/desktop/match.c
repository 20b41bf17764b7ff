#include "match.h"

#include "../common/peers.h"
#include "../common/records.h"
#include "handles.h"
#include "names.h"
#include "thinker.h"

enum {
    NO_HINT = -1
};

static void stop_thinking(Match *match)
{
    g_cancellable_cancel(match->thinking);
    g_clear_object(&match->thinking);
}

static void start_thinking(Match *match, int level, ThoughtFunc *done)
{
    stop_thinking(match);
    match->thinking = g_cancellable_new();
    think(match->game, match->contest, level, match->thinking_ms, match->thinking, done, match);
}

static gboolean is_computers_turn(const Match *match)
{
    return match->opponent == OPPONENT_COMPUTER &&
           contest_turn(match->contest, match->game) == other_mark(match->my_mark);
}

static void on_computer_moved(int move, void *data);

static void follow_swap(Match *match)
{
    struct phrase x_name = match->names[TTT_X];

    if (match->openers_mark == contest_openers_mark(match->contest))
        return;
    match->openers_mark = other_mark(match->openers_mark);
    match->my_mark = other_mark(match->my_mark);
    match->names[TTT_X] = match->names[TTT_O];
    match->names[TTT_O] = x_name;
}

/* Follows every change of position. */
static void carry_on(Match *match)
{
    stop_thinking(match);
    follow_swap(match);
    if (match->opponent != OPPONENT_REMOTE || match->interrupted)
        match->request = TTT_REQUEST_NONE;
    match->hint = NO_HINT;
    match->note = safe_text("");
    if (is_computers_turn(match))
        start_thinking(match, match->level, on_computer_moved);
    match->changed(match->data);
}

static void on_computer_moved(int move, void *data)
{
    Match *match = data;

    stop_thinking(match);
    if (move < 0)
        match_note(match, "The computer cannot move: %s.", ttt_strerror(move));
    else if (!match_call_time(match))
        match_play(match, move);
}

Match *match_new(void (*changed)(void *data), void *data)
{
    Match *match = g_new(Match, 1);

    *match = (Match){.game = allocated(ttt_game_create()),
                     .contest = allocated(contest_create()),
                     .openers_mark = TTT_X,
                     .my_mark = TTT_X,
                     .i_open = TRUE,
                     .hint = NO_HINT,
                     .changed = changed,
                     .data = data};
    return match;
}

void match_free(Match *match)
{
    stop_thinking(match);
    ttt_game_destroy(match->game);
    contest_destroy(match->contest);
    g_free(match);
}

/* ---- Beginning a game ------------------------------------------------------------------------ */

/* Takes over `game`, which the contest is set for. The score goes on while the opponent stays. */
static void begin(Match *match, ttt_game *game, Opponent opponent, int my_mark)
{
    gboolean same_opponent = opponent == match->opponent && !match->interrupted;

    match->earlier = same_opponent ? match_score(match) : (Score){0};
    ttt_game_destroy(match->game);
    match->game = game;
    match->serial++;
    match->opponent = opponent;
    match->my_mark = opponent == OPPONENT_LOCAL ? TTT_X : my_mark;
    match->scored = !ttt_game_is_finished(game);
    match->from_file = match->interrupted = FALSE;
    match->names[TTT_X] = match->names[TTT_O] = safe_text("");
    match->openers_mark = contest_openers_mark(match->contest);
    match->terms = match->contest->terms;
    /* Nobody loses on time for opening the window and walking away. */
    if (opponent != OPPONENT_REMOTE && !is_computers_turn(match))
        contest_stop_clock(match->contest);
}

void match_start(Match *match, struct settings settings, Opponent opponent, gboolean i_open)
{
    ttt_game *game = game_with(settings);

    ttt_game_start(game, TTT_X);
    if (!opening_suits(match->terms.opening, settings))
        match->terms.opening = TTT_OPENING_NONE;
    contest_start(match->contest, game, match->terms);
    begin(match, game, opponent, i_open ? TTT_X : TTT_O);
    if (opponent == OPPONENT_LOCAL &&
        match->terms.opening) { /* colours would not tell them apart */
        match->names[TTT_X] = safe_text("Player 1");
        match->names[TTT_O] = safe_text("Player 2");
    }
    match->i_open = i_open;
    carry_on(match);
}

struct phrase match_resume(Match *match, const ttt_game *game, ttt_record *record,
                           gboolean both_sides)
{
    /* A finished game is there to be looked at, so both sides are the player's. */
    both_sides |= ttt_game_is_finished(game);

    struct phrase remark = contest_read(match->contest, game, record, ttt_record_leaf(record, 0));
    int my_mark = contest_turn(match->contest, game);

    for (int mark = TTT_X; mark <= TTT_O; mark++) {
        int level = computer_level(player_name(record, 0, mark).text);
        if (level >= 0) {
            both_sides = FALSE;
            my_mark = other_mark(mark);
            match->level = level;
        }
    }
    begin(match, copy_of_game(game), both_sides ? OPPONENT_LOCAL : OPPONENT_COMPUTER, my_mark);
    match->from_file = TRUE;
    match->names[TTT_X] = player_name(record, 0, TTT_X);
    match->names[TTT_O] = player_name(record, 0, TTT_O);
    carry_on(match);
    return remark;
}

void match_join(Match *match, const ttt_peer *peer, const char *my_name)
{
    ttt_game *game = allocated(ttt_game_create());

    contest_join(match->contest, game, peer);
    begin(match, game, OPPONENT_REMOTE, ttt_peer_info(peer, TTT_PEER_MY_MARK));
    match->names[match->my_mark] = safe_text(my_name);
    match->names[other_mark(match->my_mark)] = peer_name(peer);
    match_follow(match, peer);
}

void match_follow(Match *match, const ttt_peer *peer)
{
    int my_mark = ttt_peer_info(peer, TTT_PEER_MY_MARK);

    contest_follow(match->contest, match->game, peer);
    match->request = ttt_peer_info(peer, TTT_PEER_REQUEST);
    match->asker = ttt_peer_info(peer, TTT_PEER_REQUEST_MINE) ? my_mark : other_mark(my_mark);
    carry_on(match);
}

void match_interrupt(Match *match)
{
    contest_stop_clock(match->contest);
    match->interrupted = TRUE;
    carry_on(match);
}

/* ---- Playing --------------------------------------------------------------------------------- */

gboolean match_is_my_turn(const Match *match)
{
    if (ttt_game_is_finished(match->game) || match->interrupted)
        return FALSE;
    return match->opponent == OPPONENT_LOCAL ||
           contest_turn(match->contest, match->game) == match->my_mark;
}

Score match_score(const Match *match)
{
    Score score = match->earlier;
    int winner = ttt_game_winner(match->game);

    if (match->scored && ttt_game_is_finished(match->game)) {
        score.mine += winner == match->my_mark;
        score.theirs += winner == other_mark(match->my_mark);
        score.draws += winner == TTT_NONE;
    }
    return score;
}

struct phrase match_recorded_name(const Match *match, int mark)
{
    gboolean computer = match->opponent == OPPONENT_COMPUTER && mark != match->my_mark;
    return computer ? computer_name(match->level) : match->names[mark];
}

gboolean match_allows(Match *match, int cell)
{
    int error = match->interrupted ? TTT_E_FINISHED
                                   : contest_action_error(match->contest, match->game, cell);

    if (error != TTT_E_FINISHED && !match_is_my_turn(match))
        error = TTT_E_TURN;
    if (error)
        match_note(match, "%s", explain_refusal(match->game, error).text);
    return error == TTT_OK;
}

gboolean match_sides_are_open(const Match *match)
{
    int moves_before_mine = match->opponent == OPPONENT_COMPUTER && !match->i_open;

    return match->opponent != OPPONENT_REMOTE && !match->from_file &&
           is_casual(match->contest->terms) && moves_played(match->game) == moves_before_mine &&
           !x_must_open(match->game);
}

/* The same position with the letters exchanged. At most the computer's opening is on the board. */
static void swap_sides(Match *match)
{
    int opening = ttt_game_last_move(match->game);
    int turn = ttt_game_turn(match->game);

    ttt_game_start(match->game, opening < 0 ? other_mark(turn) : turn);
    if (opening >= 0)
        ttt_game_move(match->game, opening);
    if (match->opponent == OPPONENT_COMPUTER)
        match->my_mark = other_mark(match->my_mark);
    carry_on(match);
}

gboolean match_allows_letter(Match *match, int cell, int mark)
{
    int turn = ttt_game_turn(match->game);

    if (mark == TTT_NONE && match_is_my_turn(match)) {
        match_note(match, "That is neither an X nor an O. Try again.");
        return FALSE;
    }
    if (!match_allows(match, cell))
        return FALSE;
    if (mark != turn && !match_sides_are_open(match)) {
        match_note(match, "Wrong letter: draw an %s.", mark_name(turn));
        return FALSE;
    }
    if (mark != turn)
        swap_sides(match);
    return TRUE;
}

void match_play(Match *match, int cell)
{
    contest_act(match->contest, match->game, cell);
    carry_on(match);
}

gboolean match_call_time(Match *match)
{
    gboolean fallen = contest_call_time(match->contest, match->game);

    if (fallen)
        carry_on(match);
    return fallen;
}

void match_offer_draw(Match *match)
{
    match->request = TTT_REQUEST_DRAW;
    match->asker = contest_turn(match->contest, match->game);
    match->changed(match->data);
}

void match_answer_draw(Match *match, gboolean accept)
{
    if (accept && match->request)
        ttt_game_end(match->game, TTT_NONE, TTT_END_AGREED);
    carry_on(match);
}

static gboolean take_back_turn(const Match *match, struct contest *contest, ttt_game *game)
{
    int my_seat = contest_seat(contest, match->my_mark);

    do {
        if (contest_undo(contest, game) != TTT_OK)
            return FALSE;
    } while (match->opponent == OPPONENT_COMPUTER &&
             contest_turn(contest, game) != ttt_opening_mark(contest->opening, my_seat));
    return TRUE;
}

gboolean match_can_undo(const Match *match)
{
    g_autoptr(ttt_game) game = copy_of_game(match->game);
    struct contest *contest = allocated(contest_create());
    gboolean can = match->opponent != OPPONENT_REMOTE &&
                   contest_copy(contest, match->contest) == TTT_OK &&
                   take_back_turn(match, contest, game);

    contest_destroy(contest);
    return can;
}

void match_undo(Match *match)
{
    take_back_turn(match, match->contest, match->game);
    carry_on(match);
}

static void on_hint_found(int move, void *data)
{
    Match *match = data;

    stop_thinking(match);
    match->hint = move;
    if (move >= 0)
        match_note(match, "Hint: %s.",
                   (move < TTT_MAX_CELLS ? describe_move(match->game, move)
                                         : action_name(match->contest, move))
                       .text);
    else
        match_note(match, "No hint: %s.", ttt_strerror(move));
}

void match_ask_hint(Match *match)
{
    start_thinking(match, TTT_LEVEL_BEST, on_hint_found);
    match_note(match, "Looking for a hint…");
}

void match_set_strength(Match *match, int level, int thinking_ms)
{
    match->level = level;
    match->thinking_ms = thinking_ms;
    if (is_computers_turn(match))
        start_thinking(match, level, on_computer_moved);
    match->changed(match->data);
}

void match_note(Match *match, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    match->note = make_phrase_v(format, arguments);
    va_end(arguments);
    match->changed(match->data);
}
