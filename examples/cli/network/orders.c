/* What the user can type: a move, or a command. */
#include <string.h>

#include "../moves.h"
#include "../saving.h"
#include "table.h"

#define ANY_STATE (-1)
#define BEING_ASKED (-2) /* a game is on offer, or in a game the other side has made a request */

/* An empty seat counts as a closed connection. */
static int state_of(const struct table *table)
{
    return table->partner ? link_info(table->partner, TTT_PEER_STATE) : TTT_STATE_CLOSED;
}

struct prompt table_prompt(const struct table *table)
{
    int state = state_of(table);
    int mark = my_mark(table);
    struct phrase clocks = describe_clocks(table->contest, table->game, mark);

    if (state == TTT_STATE_OFFERED)
        return (struct prompt){STYLE_BOLD, {"Accept?"}};
    if (state != TTT_STATE_PLAYING)
        return (struct prompt){STYLE_FAINT, {">"}};
    if (contest_turn(table->contest, table->game) != mark)
        return (struct prompt){STYLE_FAINT, make_phrase("%s>", clocks.text + !!*clocks.text)};
    return (struct prompt){mark_style(mark),
                           make_phrase("You (%s)%s>", mark_name(mark), clocks.text)};
}

int mind_clock(struct table *table)
{
    if (state_of(table) != TTT_STATE_PLAYING)
        return -1;
    if (contest_turn(table->contest, table->game) != my_mark(table) ||
        contest_time_to_flag(table->contest, table->game) > 0)
        return ms_until_tick(table->contest, table->game);

    must(ttt_peer_lose_on_time(table->partner->peer));
    table->resigned = true;
    link_expect(table->partner, true);
    return 0;
}

/* Whether the table is in the state that an order needs. If not, says what is going on. */
static bool is_in_state(const struct table *table, int state)
{
    static const char *const situations[] = {
        [TTT_STATE_IDLE] = "The game is over. Type rematch to offer a new one.",
        [TTT_STATE_OFFERING] = "Your offer has not been answered yet.",
        [TTT_STATE_OFFERED] = "Answer the offer first: type yes or no.",
        [TTT_STATE_PLAYING] = "A game is on. Play it out, or resign.",
        [TTT_STATE_RESIGNING] = "You have lost; your opponent is being told.",
        [TTT_STATE_CLOSED] = "Nobody is connected.",
    };
    if (state == BEING_ASKED && state_of(table) == TTT_STATE_PLAYING) {
        bool asked = link_info(table->partner, TTT_PEER_REQUEST) &&
                     !link_info(table->partner, TTT_PEER_REQUEST_MINE);

        if (!asked)
            say(STYLE_WARNING, "There is nothing to answer.");
        return asked;
    }
    bool fits =
        state == ANY_STATE || (state == BEING_ASKED ? TTT_STATE_OFFERED : state) == state_of(table);

    if (!fits)
        say(STYLE_WARNING, "%s", situations[state_of(table)]);
    return fits;
}

static void accept_offer(struct table *table)
{
    must(ttt_peer_answer(table->partner->peer, TTT_ANSWER_ACCEPT));
}

static void decline_offer(struct table *table)
{
    must(ttt_peer_answer(table->partner->peer, TTT_ANSWER_DECLINE));
}

static void resign(struct table *table)
{
    must(ttt_peer_resign(table->partner->peer));
    table->resigned = true;
    link_expect(table->partner, true);
}

static void ask(struct table *table, int request)
{
    int error = ttt_peer_ask(table->partner->peer, request);

    if (error == TTT_E_UNSUPPORTED)
        say(STYLE_WARNING, "Your opponent's program is too old for that.");
    else if (error && link_info(table->partner, TTT_PEER_REQUEST))
        say(STYLE_WARNING, "A request is open already.");
    else if (error)
        say(STYLE_WARNING, "%s",
            request == TTT_REQUEST_DRAW ? "Not now." : "There is no move of yours to take back.");
}

static void offer_draw(struct table *table)
{
    ask(table, TTT_REQUEST_DRAW);
}

static void ask_for_takeback(struct table *table)
{
    ask(table, TTT_REQUEST_TAKEBACK);
}

static void rematch(struct table *table)
{
    ttt_peer *peer = table->partner->peer;

    must(offer_terms(peer, table->game, rematch_mark(peer), table->contest->terms));
}

static void leave(struct table *table)
{
    if (table->partner)
        must(ttt_peer_close(table->partner->peer, TTT_REASON_QUIT));
    else
        say(STYLE_WARNING, "Nobody is connected. Type quit to end the program.");
}

static void quit(struct table *table)
{
    table->quit = true;
}

static bool has_game(const struct table *table)
{
    if (!ttt_game_is_started(table->game))
        say(STYLE_WARNING, "No game has started yet.");
    return ttt_game_is_started(table->game);
}

static void board(struct table *table)
{
    if (has_game(table))
        draw_contest(table->contest, table->game, TTT_PASS);
}

static const char *name_with(const struct table *table, int mark)
{
    return mark == my_mark(table) ? table->my_name : table->their_name.text;
}

/* It asks no question about a file that exists: yes and no belong to the other side's offers. */
static void save(struct table *table, const char *typed)
{
    char path[LINE_SIZE];

    if (!has_game(table) || !choose_save_path(typed, table->path, path))
        return;

    struct phrase loss = loss_by_saving(path, table->path, NULL);
    if ((*loss.text || needs_consent(path, table->path)) && strcmp(path, table->warned_path) != 0) {
        say(STYLE_WARNING, "%s exists%s%s. To replace it, type the command again.", path,
            *loss.text ? ", and " : "", loss.text);
        memcpy(table->warned_path, path, sizeof path);
    } else if (save_and_tell(path, NULL, table->game, table->contest, name_with(table, TTT_X),
                             name_with(table, TTT_O))) {
        memcpy(table->path, path, sizeof path);
        table->saved = true;
    }
}

static void help(struct table *table);

static const struct order {
    const char *name, *alias;
    int state;
    void (*run)(struct table *table);
    const char *summary;
} orders[] = {
    {"yes", "y", BEING_ASKED, accept_offer, "accept the game, the draw or the takeback"},
    {"no", "n", BEING_ASKED, decline_offer, "decline it"},
    {"draw", NULL, TTT_STATE_PLAYING, offer_draw, "offer a draw"},
    {"undo", "takeback", TTT_STATE_PLAYING, ask_for_takeback, "ask to take back your last move"},
    {"resign", NULL, TTT_STATE_PLAYING, resign, "give up this game"},
    {"rematch", "new", TTT_STATE_IDLE, rematch, "offer the same game again, with sides changed"},
    {"board", NULL, ANY_STATE, board, "draw the board again"},
    {"leave", NULL, ANY_STATE, leave, "hang up; a host then waits for the next caller"},
    {"help", "?", ANY_STATE, help, "show this list"},
    {"quit", "q", ANY_STATE, quit, "hang up and end the program"},
    {NULL, NULL, 0, NULL, NULL},
};

static void help(struct table *table)
{
    if (state_of(table) == TTT_STATE_PLAYING)
        print_move_entries(table->game);
    print_entry("save FILE", "save the game; 'ttt play FILE' resumes it");
    for (const struct order *order = orders; order->name; order++)
        print_entry(order->name, order->summary);
}

static void play(struct table *table, const char *line)
{
    int cell = parse_action(table->contest, table->game, line);

    if (cell == TTT_E_SYNTAX && state_of(table) != TTT_STATE_PLAYING) {
        say(STYLE_WARNING, "'%.40s' is not a command. Type help for the list.", line);
    } else if (is_in_state(table, TTT_STATE_PLAYING)) {
        int error =
            cell < 0 ? cell : contest_send(table->contest, table->game, table->partner->peer, cell);

        if (error == TTT_E_TURN)
            say(STYLE_WARNING, "It is not your turn.");
        else if (error)
            say(STYLE_WARNING, "%s",
                explain_action_refusal(table->contest, table->game, line, error).text);
    }
}

static const struct order *find_order(const char *line)
{
    for (const struct order *order = orders; order->name; order++)
        if (is_word(line, order->name) || is_word(line, order->alias))
            return order;
    return NULL;
}

static void obey(struct table *table, const char *line)
{
    const struct order *order = find_order(line);
    const char *file = after_word(line, "save");

    if (file)
        save(table, file);
    else if (order && is_in_state(table, order->state))
        order->run(table);
    else if (!order && *line)
        play(table, line);
}

/* One line at a time, so that endless input cannot hold up the news. */
void take_order(struct table *table)
{
    struct prompt prompt = table_prompt(table);
    const char *line = console_next_line(&prompt);

    mind_clock(table); /* a move typed after the flag fell comes too late */
    if (line) {
        obey(table, line);
        tell_news(table);
    }
    table->quit |= console_has_ended();
}
