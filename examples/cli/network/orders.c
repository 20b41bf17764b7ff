/* What the user can type: a move, or a command. */
#include <string.h>

#include "../draw.h"
#include "../moves.h"
#include "../saving.h"
#include "table.h"

#define ANY_STATE (-1)

/* An empty seat counts as a closed connection. */
static int state_of(const struct table *table)
{
    return table->partner ? link_info(table->partner, TTT_PEER_STATE) : TTT_STATE_CLOSED;
}

struct prompt table_prompt(const struct table *table)
{
    int state = state_of(table);
    int turn = ttt_game_turn(table->game);

    if (state == TTT_STATE_OFFERED)
        return (struct prompt){STYLE_BOLD, {"Accept?"}};
    if (state == TTT_STATE_PLAYING && turn == link_info(table->partner, TTT_PEER_MY_MARK))
        return (struct prompt){mark_style(turn), make_phrase("You (%s)>", mark_name(turn))};
    return (struct prompt){STYLE_FAINT, {">"}};
}

/* Whether the table is in the state that an order needs. If not, says what is going on. */
static bool is_in_state(const struct table *table, int state)
{
    static const char *const situations[] = {
        [TTT_STATE_IDLE] = "The game is over. Type rematch to offer a new one.",
        [TTT_STATE_OFFERING] = "Your offer has not been answered yet.",
        [TTT_STATE_OFFERED] = "Answer the offer first: type yes or no.",
        [TTT_STATE_PLAYING] = "A game is on. Play it out, or resign.",
        [TTT_STATE_RESIGNING] = "You have resigned; your opponent is being told.",
        [TTT_STATE_CLOSED] = "Nobody is connected.",
    };
    bool fits = state == ANY_STATE || state == state_of(table);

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

static void rematch(struct table *table)
{
    int mark = other_mark(link_info(table->partner, TTT_PEER_MY_MARK));

    must(ttt_peer_offer(table->partner->peer, table->game, mark));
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
        draw_board(table->game);
}

/* It asks no question about a file that exists: yes and no belong to the other side's offers. */
static void save(struct table *table, const char *typed)
{
    char path[LINE_SIZE];

    if (!has_game(table) || !choose_save_path(typed, table->path, path))
        return;
    if (needs_consent(path, table->path) && strcmp(path, table->warned_path) != 0) {
        say(STYLE_WARNING, "%s exists. To replace it, type the command again.", path);
        memcpy(table->warned_path, path, sizeof path);
    } else if (save_and_tell(path, NULL, table->game, NULL, NULL)) {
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
    {"yes", "y", TTT_STATE_OFFERED, accept_offer, "accept the game on offer"},
    {"no", "n", TTT_STATE_OFFERED, decline_offer, "decline it"},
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
    int cell = parse_move(table->game, line);

    if (cell == TTT_E_SYNTAX && state_of(table) != TTT_STATE_PLAYING) {
        say(STYLE_WARNING, "'%.40s' is not a command. Type help for the list.", line);
    } else if (is_in_state(table, TTT_STATE_PLAYING)) {
        int error = cell < 0 ? cell : ttt_peer_move(table->partner->peer, cell);

        if (error == TTT_E_TURN)
            say(STYLE_WARNING, "It is not your turn.");
        else if (error)
            say(STYLE_WARNING, "%s", explain_refusal(table->game, line, error).text);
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

    if (line) {
        obey(table, line);
        tell_news(table);
    }
    table->quit |= console_has_ended();
}
