/* The peer's events in plain words. This side's own actions come this way too. */
#include "../moves.h"
#include "table.h"

#define OPPONENT "Your opponent"

/* The library declines these without asking, so they could scroll by for ever. */
#define MAX_UNSUPPORTED_OFFERS 3

/* A name is the other side's own claim, so until a game is agreed the address goes with it. */
static struct phrase who(const struct table *table)
{
    struct phrase name = peer_name(table->partner->peer);
    struct phrase address = table->partner->address;

    if (table->played)
        return *name.text ? make_phrase("%s, %s,", OPPONENT, name.text) : safe_text(OPPONENT);
    return *name.text ? make_phrase("%s (%s)", address.text, name.text) : address;
}

static void tell_offer(struct table *table)
{
    const struct link *link = table->partner;
    struct settings settings = offered_settings(link->peer);
    struct terms terms = peer_terms(link->peer);
    int mark = link_info(link, TTT_PEER_OFFER_MY_MARK);
    bool mine = link_info(link, TTT_PEER_STATE) == TTT_STATE_OFFERING;

    table->unsupported_offers = 0;
    say(STYLE_BOLD, "%s offer%s a %sgame: %s. You would %s %s and move %s.",
        mine ? "You" : who(table).text, mine ? "" : "s", table->played ? "new " : "",
        describe_contest(settings, terms).text, terms.opening ? "begin as" : "play",
        mark_name(mark), mark == TTT_X ? "first" : "second");
    say(STYLE_PLAIN, "%s", mine ? "Waiting for the answer." : "Do you accept? Type yes or no.");
}

static void tell_decline(struct table *table)
{
    int reason = link_info(table->partner, TTT_PEER_REASON);
    bool mine = link_info(table->partner, TTT_PEER_REASON_MINE);

    if (reason == TTT_REASON_UNSUPPORTED && mine)
        say(STYLE_WARNING, "%s offered a game that this program does not play.", who(table).text);
    else if (reason == TTT_REASON_UNSUPPORTED)
        say(STYLE_WARNING, "%s has a program that does not play this game.", who(table).text);
    else if (reason == TTT_REASON_BUSY)
        say(STYLE_WARNING, "%s is busy with someone else. Try again later.", who(table).text);
    else
        say(STYLE_PLAIN, "%s declined.", mine ? "You" : who(table).text);

    table->unsupported_offers += reason == TTT_REASON_UNSUPPORTED && mine;
    if (table->unsupported_offers > MAX_UNSUPPORTED_OFFERS)
        ttt_peer_close(table->partner->peer, TTT_REASON_PROTOCOL);
    else if (!table->played)
        ttt_peer_close(table->partner->peer, TTT_REASON_QUIT);
}

static bool is_my_turn(const struct table *table)
{
    return contest_turn(table->contest, table->game) == my_mark(table);
}

static void tell_turn(const struct table *table)
{
    bool mine = is_my_turn(table);

    if (contest_step(table->contest, table->game) != TTT_STEP_OVER)
        tell_task(table->contest, table->game, mine ? "You" : OPPONENT, mine);
    else if (mine)
        say(STYLE_PLAIN, "Your move.");
    else
        say(STYLE_FAINT, "Waiting for your opponent's move.");
}

static void update_game(struct table *table)
{
    must(contest_follow(table->contest, table->game, table->partner->peer));
    table->saved = false;
}

static void tell_start(struct table *table)
{
    must(contest_join(table->contest, table->game, table->partner->peer));
    struct terms terms = table->contest->terms;

    table->my_seat = link_info(table->partner, TTT_PEER_MY_SEAT);
    table->their_name = peer_name(table->partner->peer);
    table->played = true;
    table->resigned = table->saved = false;
    table->path[0] = table->warned_path[0] = '\0';
    say(STYLE_BOLD, "The game is on: %s. You %s %s.",
        describe_contest(settings_of(table->game), terms).text, terms.opening ? "begin as" : "play",
        mark_name(my_mark(table)));
    say(STYLE_FAINT, "To move, type %s; help lists the commands.", move_advice(table->game).text);
    draw_contest(table->contest, table->game, TTT_PASS);
    tell_turn(table);
}

static void tell_opening_action(struct table *table)
{
    bool mine = is_my_turn(table);

    update_game(table);
    if (mine || is_my_turn(table) || contest_step(table->contest, table->game) == TTT_STEP_OVER)
        draw_contest(table->contest, table->game, TTT_PASS);
    tell_action(table->contest, table->game, mine ? "You" : OPPONENT);
    if (contest_step(table->contest, table->game) == TTT_STEP_OVER)
        say(STYLE_BOLD, "The opening is over. You play %s.", mark_name(my_mark(table)));
    if (!table->resigned)
        tell_turn(table);
}

static void tell_request(const struct table *table)
{
    bool draw = link_info(table->partner, TTT_PEER_REQUEST) == TTT_REQUEST_DRAW;

    if (link_info(table->partner, TTT_PEER_REQUEST_MINE))
        say(STYLE_PLAIN, "You %s. That stands until it is answered or either of you moves.",
            draw ? "offer a draw" : "ask for a takeback");
    else
        say(STYLE_BOLD, "%s %s. Type yes or no, or play on.", OPPONENT,
            draw ? "offers a draw" : "asks to take back their last move");
}

static void tell_takeback(struct table *table)
{
    update_game(table);
    draw_contest(table->contest, table->game, TTT_PASS);
    say(STYLE_PLAIN, "The move is taken back.");
    tell_turn(table);
}

static void tell_move(struct table *table)
{
    bool mine = is_my_turn(table);

    update_game(table);
    int cell = ttt_game_last_move(table->game);

    draw_contest(table->contest, table->game, TTT_PASS);
    if (cell == TTT_PASS)
        say(STYLE_PLAIN, "%s", mine ? "You pass." : OPPONENT " passes.");
    else
        say(STYLE_PLAIN, "%s %s.", mine ? "You play" : OPPONENT " plays",
            move_name(table->game, cell).text);
    if (!ttt_game_is_finished(table->game) && !last_reply_is_due(table->game) && !table->resigned)
        tell_turn(table);
}

static void tell_last_reply(const struct table *table)
{
    say(STYLE_WARNING, "%s one last move: a line with it draws.",
        my_mark(table) == TTT_O ? OPPONENT " has a line. You have"
                                : "You have a line. " OPPONENT " has");
}

static void tell_result(struct table *table)
{
    update_game(table);
    link_expect(table->partner, false);

    int winner = ttt_game_winner(table->game);
    bool won = winner == my_mark(table);
    bool on_time = ttt_game_ending(table->game) == TTT_END_TIMEOUT;
    bool by_resignation = ttt_game_ending(table->game) == TTT_END_RESIGNED || on_time;
    const char *deed = on_time ? "ran out of time" : "resigned";
    struct phrase ending = describe_ending(table->game);

    if (table->resigned && (won || !by_resignation))
        say(STYLE_PLAIN, "Your resignation crossed your opponent's %s, which stands.",
            by_resignation ? "own" : "last move");
    if (winner == TTT_NONE)
        say(STYLE_BOLD, "Draw: %s.", *ending.text ? ending.text : "the board is full");
    else if (by_resignation)
        say(mark_style(winner), "%s %s. %s", won ? OPPONENT : "You", deed,
            won ? "You win." : OPPONENT " wins.");
    else
        say(mark_style(winner), "%s", won ? "You win." : OPPONENT " wins.");
    say(STYLE_FAINT, "Type rematch to offer a new game, save FILE to keep this one, or leave.");
}

static void tell_close(struct table *table)
{
    bool left = link_info(table->partner, TTT_PEER_REASON) == TTT_REASON_QUIT;
    bool i_left = left && link_info(table->partner, TTT_PEER_REASON_MINE);

    /* Hanging up after a declined first offer needs no words. */
    if (table->played || !i_left)
        say(left ? STYLE_BOLD : STYLE_WARNING, "%s",
            describe_close(table->partner, who(table).text).text);
    if (table->played && !ttt_game_is_finished(table->game) && !table->saved)
        say(STYLE_PLAIN, "The game is unfinished. Type save FILE to keep it.");
    contest_stop_clock(table->contest);
    table->failed = !left;
    table->partner = NULL;
    table->played = false;
    table->unsupported_offers = 0;
}

void tell_event(struct table *table, int event)
{
    switch (event) {
    case TTT_EVENT_OFFERED:
        tell_offer(table);
        break;
    case TTT_EVENT_DECLINED:
        tell_decline(table);
        break;
    case TTT_EVENT_STARTED:
        tell_start(table);
        break;
    case TTT_EVENT_MOVED:
        tell_move(table);
        break;
    case TTT_EVENT_ACTED:
        tell_opening_action(table);
        break;
    case TTT_EVENT_ASKED:
        tell_request(table);
        break;
    case TTT_EVENT_REFUSED:
        say(STYLE_PLAIN, "%s declined.",
            link_info(table->partner, TTT_PEER_REASON_MINE) ? "You" : OPPONENT);
        break;
    case TTT_EVENT_TAKEN_BACK:
        tell_takeback(table);
        break;
    case TTT_EVENT_LAST_REPLY:
        tell_last_reply(table);
        break;
    case TTT_EVENT_FINISHED:
        tell_result(table);
        break;
    case TTT_EVENT_CLOSED:
        tell_close(table);
        break;
    default:
        break;
    }
}

void tell_news(struct table *table)
{
    for (int event; table->partner && (event = link_next_event(table->partner));)
        tell_event(table, event);
}
