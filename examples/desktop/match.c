#include "match.h"

#include "../common/records.h"
#include "handles.h"
#include "thinker.h"
#include "wording.h"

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
    think(match->game, level, match->thinking_ms, match->thinking, done, match);
}

static gboolean is_computers_turn(const Match *match)
{
    return match->opponent == OPPONENT_COMPUTER &&
           ttt_game_turn(match->game) == other_mark(match->my_mark);
}

static void on_computer_moved(int move, void *data);

/* Follows every change of position. */
static void carry_on(Match *match)
{
    stop_thinking(match);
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
    else
        match_play(match, move);
}

Match *match_new(void (*changed)(void *data), void *data)
{
    Match *match = g_new(Match, 1);

    *match = (Match){.game = allocated(ttt_game_create()),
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
    g_free(match);
}

/* ---- Beginning a game ------------------------------------------------------------------------ */

/* Takes `game` over. The score goes on for as long as the opponent stays. */
static void begin(Match *match, ttt_game *game, Opponent opponent, int my_mark)
{
    gboolean same_opponent = opponent == match->opponent && !match->interrupted;

    match->earlier = same_opponent ? match_score(match) : (Score){0};
    ttt_game_destroy(match->game);
    match->game = game;
    match->opponent = opponent;
    match->my_mark = opponent == OPPONENT_LOCAL ? TTT_X : my_mark;
    match->scored = !ttt_game_is_finished(game);
    match->from_file = match->interrupted = FALSE;
    match->names[TTT_X] = match->names[TTT_O] = safe_text("");
}

void match_start(Match *match, struct settings settings, Opponent opponent, gboolean i_open)
{
    ttt_game *game = game_with(settings);

    ttt_game_start(game, TTT_X);
    begin(match, game, opponent, i_open ? TTT_X : TTT_O);
    match->i_open = i_open;
    carry_on(match);
}

void match_resume(Match *match, const ttt_game *game, ttt_record *record)
{
    /* A finished game is there to be looked at, so both sides are the player's. */
    gboolean both_sides = ttt_game_is_finished(game) || match->opponent == OPPONENT_LOCAL;
    int my_mark = ttt_game_turn(game);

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
}

void match_join(Match *match, const ttt_peer *peer)
{
    begin(match, allocated(ttt_game_create()), OPPONENT_REMOTE,
          ttt_peer_info(peer, TTT_PEER_MY_MARK));
    match->scored = TRUE;
    match_follow(match, peer);
}

void match_follow(Match *match, const ttt_peer *peer)
{
    ttt_peer_copy_game(peer, match->game);
    carry_on(match);
}

void match_interrupt(Match *match)
{
    match->interrupted = TRUE;
    carry_on(match);
}

/* ---- Playing --------------------------------------------------------------------------------- */

gboolean match_is_my_turn(const Match *match)
{
    if (ttt_game_is_finished(match->game) || match->interrupted)
        return FALSE;
    return match->opponent == OPPONENT_LOCAL || ttt_game_turn(match->game) == match->my_mark;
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

gboolean match_allows(Match *match, int cell)
{
    int error = match->interrupted ? TTT_E_FINISHED : ttt_game_move_error(match->game, cell);

    if (error != TTT_E_FINISHED && !match_is_my_turn(match))
        error = TTT_E_TURN;
    if (error)
        match_note(match, "%s", explain_refusal(error).text);
    return error == TTT_OK;
}

gboolean match_sides_are_open(const Match *match)
{
    int moves_before_mine = match->opponent == OPPONENT_COMPUTER && !match->i_open;

    return match->opponent != OPPONENT_REMOTE && !match->from_file &&
           moves_played(match->game) == moves_before_mine && !x_must_open(match->game);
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
    ttt_game_move(match->game, cell);
    carry_on(match);
}

static gboolean take_back_turn(const Match *match, ttt_game *game)
{
    do {
        if (ttt_game_undo(game) != TTT_OK)
            return FALSE;
    } while (match->opponent == OPPONENT_COMPUTER && ttt_game_turn(game) != match->my_mark);
    return TRUE;
}

gboolean match_can_undo(const Match *match)
{
    g_autoptr(ttt_game) trial = copy_of_game(match->game);
    return match->opponent != OPPONENT_REMOTE && take_back_turn(match, trial);
}

void match_undo(Match *match)
{
    take_back_turn(match, match->game);
    carry_on(match);
}

static void on_hint_found(int move, void *data)
{
    Match *match = data;

    stop_thinking(match);
    match->hint = move;
    if (move >= 0)
        match_note(match, "Hint: %s.", cell_name(match->game, move).text);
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
