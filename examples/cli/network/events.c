#include "events.h"

#include "../display/variants.h"
#include "../play/moves.h"

#define OPPONENT "Your opponent"

/* The library declines these without asking, so they could scroll by for ever. */
#define MAX_UNSUPPORTED_OFFERS 3

/* A name is the other side's own claim, so until a game is agreed the address goes with it. */
static struct phrase who(const struct remote_game *remote)
{
    struct phrase name = peer_name(remote->partner->peer);
    struct phrase address = remote->partner->address;

    if (remote->played)
        return *name.text ? make_phrase("%s, %s,", OPPONENT, name.text) : safe_text(OPPONENT);
    return *name.text ? make_phrase("%s (%s)", address.text, name.text) : address;
}

static void tell_offer(struct remote_game *remote)
{
    const struct connection *connection = remote->partner;
    struct settings settings = offered_settings(connection->peer);
    struct terms terms = peer_terms(connection->peer);
    int mark = connection_info(connection, TTT_PEER_OFFER_MY_MARK);
    bool mine = connection_info(connection, TTT_PEER_STATE) == TTT_STATE_OFFERING;

    remote->unsupported_offers = 0;
    say(STYLE_BOLD, "%s offer%s a %sgame: %s. You would %s %s and move %s.",
        mine ? "You" : who(remote).text, mine ? "" : "s", remote->played ? "new " : "",
        describe_match(settings, terms).text, terms.opening ? "begin as" : "play", mark_name(mark),
        mark == TTT_X ? "first" : "second");
    say(STYLE_PLAIN, "%s", mine ? "Waiting for the answer." : "Do you accept? Type yes or no.");
}

static void tell_decline(struct remote_game *remote)
{
    int reason = connection_info(remote->partner, TTT_PEER_REASON);
    bool mine = connection_info(remote->partner, TTT_PEER_REASON_MINE);

    if (reason == TTT_REASON_UNSUPPORTED && mine)
        say(STYLE_WARNING, "%s offered a game that this program does not play.", who(remote).text);
    else if (reason == TTT_REASON_UNSUPPORTED)
        say(STYLE_WARNING, "%s has a program that does not play this game.", who(remote).text);
    else if (reason == TTT_REASON_BUSY)
        say(STYLE_WARNING, "%s is busy with someone else. Try again later.", who(remote).text);
    else
        say(STYLE_PLAIN, "%s declined.", mine ? "You" : who(remote).text);

    remote->unsupported_offers += reason == TTT_REASON_UNSUPPORTED && mine;
    if (remote->unsupported_offers > MAX_UNSUPPORTED_OFFERS)
        ttt_peer_close(remote->partner->peer, TTT_REASON_PROTOCOL);
    else if (!remote->played)
        ttt_peer_close(remote->partner->peer, TTT_REASON_QUIT);
}

static bool is_my_turn(const struct remote_game *remote)
{
    return mark_to_act(remote->match) == my_mark(remote);
}

static void tell_turn(const struct remote_game *remote)
{
    bool mine = is_my_turn(remote);

    if (step_of(remote->match) != TTT_STEP_OVER)
        tell_step(remote->match, mine ? "You" : OPPONENT, mine);
    else if (mine)
        say(STYLE_PLAIN, "Your move.");
    else
        say(STYLE_FAINT, "Waiting for your opponent's move.");
}

static void update_game(struct remote_game *remote)
{
    must(ttt_peer_copy_match(remote->partner->peer, remote->match));
    must(ttt_match_copy_game(remote->match, remote->game));
    remote->saved = false;
}

static void tell_start(struct remote_game *remote)
{
    update_game(remote);
    struct terms terms = terms_of(remote->match);

    remote->my_seat = connection_info(remote->partner, TTT_PEER_MY_SEAT);
    remote->their_name = peer_name(remote->partner->peer);
    remote->played = true;
    remote->resigned = false;
    remote->clock_ms = now_ms();
    remote->path[0] = '\0';
    close_document(&remote->document);
    say(STYLE_BOLD, "The game is on: %s. You %s %s.",
        describe_match(settings_of(remote->game), terms).text, terms.opening ? "begin as" : "play",
        mark_name(my_mark(remote)));
    tell_variant_rules(remote->game);
    say(STYLE_FAINT, "To move, type %s; help lists the commands.", move_advice(remote->game).text);
    draw_match(remote->match, remote->game, TTT_PASS);
    tell_turn(remote);
}

/* The other side's turn in an opening is drawn once, at its end. */
static void tell_move(struct remote_game *remote)
{
    bool in_opening = step_of(remote->match) != TTT_STEP_OVER;

    update_game(remote);
    bool mine = last_actor(remote->match) == remote->my_seat;
    bool is_over = step_of(remote->match) == TTT_STEP_OVER;
    if (mine || is_my_turn(remote) || is_over)
        draw_match(remote->match, remote->game, TTT_PASS);
    tell_action(remote->match, remote->game, in_opening, mine ? "You" : OPPONENT);
    if (in_opening && is_over)
        say(STYLE_BOLD, "The opening is over. You play %s.", mark_name(my_mark(remote)));
    if (!ttt_game_is_finished(remote->game) && !last_reply_is_due(remote->game) &&
        !remote->resigned)
        tell_turn(remote);
}

static void tell_request(struct remote_game *remote)
{
    bool draw = connection_info(remote->partner, TTT_PEER_REQUEST) == TTT_REQUEST_DRAW;

    if (connection_info(remote->partner, TTT_PEER_REQUEST_MINE))
        say(STYLE_PLAIN, "You %s. That stands until it is answered or either of you moves.",
            draw ? "offer a draw" : "ask for a takeback");
    else
        say(STYLE_BOLD, "%s %s. Type yes or no, or play on.", OPPONENT,
            draw ? "offers a draw" : "asks to take back their last move");
}

static void tell_takeback(struct remote_game *remote)
{
    update_game(remote);
    draw_match(remote->match, remote->game, TTT_PASS);
    say(STYLE_PLAIN, "The move is taken back.");
    tell_turn(remote);
}

static void tell_last_reply(struct remote_game *remote)
{
    say(STYLE_WARNING, "%s one last move: a line with it draws.",
        my_mark(remote) == TTT_O ? OPPONENT " has a line. You have"
                                 : "You have a line. " OPPONENT " has");
}

static void tell_result(struct remote_game *remote)
{
    update_game(remote);
    connection_expect(remote->partner, false);

    int winner = ttt_game_winner(remote->game);
    bool won = winner == my_mark(remote);
    bool on_time = ttt_game_ending(remote->game) == TTT_END_TIMEOUT;
    bool by_resignation = ttt_game_ending(remote->game) == TTT_END_RESIGNED || on_time;
    const char *deed = on_time ? "ran out of time" : "resigned";
    struct phrase ending = describe_ending(remote->game);

    if (remote->resigned && (won || !by_resignation))
        say(STYLE_PLAIN, "Your resignation crossed your opponent's %s, which stands.",
            by_resignation ? "own" : "last move");
    if (winner == TTT_NONE)
        say(STYLE_BOLD, "Draw: %s.", *ending.text ? ending.text : "the board is full");
    else if (by_resignation)
        say(mark_style(winner), "%s %s. %s", won ? OPPONENT : "You", deed,
            won ? "You win." : OPPONENT " wins.");
    else
        say(mark_style(winner), "%s.",
            join_phrases(safe_text(won ? "You win" : OPPONENT " wins"), ": ", ending).text);
    say(STYLE_FAINT, "Type rematch to offer a new game, save FILE to keep this one, or leave.");
}

static void tell_close(struct remote_game *remote)
{
    bool left = connection_info(remote->partner, TTT_PEER_REASON) == TTT_REASON_QUIT;
    bool i_left = left && connection_info(remote->partner, TTT_PEER_REASON_MINE);

    /* Hanging up after a declined first offer needs no words. */
    if (remote->played || !i_left)
        say(left ? STYLE_BOLD : STYLE_WARNING, "%s",
            describe_close(remote->partner, who(remote).text).text);
    if (remote->played && !ttt_game_is_finished(remote->game) && !remote->saved)
        say(STYLE_PLAIN, "The game is unfinished. Type save FILE to keep it.");
    remote->failed = !left;
    remote->partner = NULL;
    remote->played = false;
    remote->unsupported_offers = 0;
}

static void tell_refusal(struct remote_game *remote)
{
    say(STYLE_PLAIN, "%s declined.",
        connection_info(remote->partner, TTT_PEER_REASON_MINE) ? "You" : OPPONENT);
}

void tell_event(struct remote_game *remote, int event)
{
    static void (*const handlers[])(struct remote_game *) = {
        [TTT_EVENT_OFFERED] = tell_offer,
        [TTT_EVENT_DECLINED] = tell_decline,
        [TTT_EVENT_STARTED] = tell_start,
        [TTT_EVENT_MOVED] = tell_move,
        [TTT_EVENT_ACTED] = tell_move,
        [TTT_EVENT_ASKED] = tell_request,
        [TTT_EVENT_REFUSED] = tell_refusal,
        [TTT_EVENT_TAKEN_BACK] = tell_takeback,
        [TTT_EVENT_LAST_REPLY] = tell_last_reply,
        [TTT_EVENT_FINISHED] = tell_result,
        [TTT_EVENT_CLOSED] = tell_close,
    };

    if ((size_t)event < sizeof handlers / sizeof *handlers && handlers[event])
        handlers[event](remote);
}

void tell_events(struct remote_game *remote)
{
    for (int event; remote->partner && (event = connection_next_event(remote->partner));)
        tell_event(remote, event);
}
