#include "prompt.h"

#include <string.h>

#include "../play/moves.h"
#include "../play/save_command.h"

#define ANY_STATE (-1)
#define BEING_ASKED (-2) /* a game is on offer, or in a game the other side has made a request */

/* An empty seat counts as a closed connection. */
static int state_of(const struct remote_game *remote)
{
    return remote->partner ? connection_info(remote->partner, TTT_PEER_STATE) : TTT_STATE_CLOSED;
}

struct prompt remote_prompt(const struct remote_game *remote)
{
    int state = state_of(remote);
    int mark = my_mark(remote);
    struct phrase clocks = describe_clocks(remote->match, remote->my_seat);

    if (state == TTT_STATE_OFFERED)
        return (struct prompt){STYLE_BOLD, {"Accept?"}};
    if (state != TTT_STATE_PLAYING)
        return (struct prompt){STYLE_FAINT, {">"}};
    if (mark_to_act(remote->match) != mark)
        return (struct prompt){STYLE_FAINT, make_phrase("%s>", clocks.text + !!*clocks.text)};
    return (struct prompt){mark_style(mark),
                           make_phrase("You (%s)%s>", mark_name(mark), clocks.text)};
}

int run_clock(struct remote_game *remote)
{
    if (state_of(remote) != TTT_STATE_PLAYING)
        return -1;
    must(ttt_peer_pass_time(remote->partner->peer, take_elapsed_ms(&remote->clock_ms)));
    must(ttt_peer_copy_match(remote->partner->peer, remote->match));
    if (state_of(remote) == TTT_STATE_PLAYING)
        return ms_until_tick(remote->match);

    remote->resigned = true;
    connection_expect(remote->partner, true);
    return 0;
}

/* Whether the peer is in the state that a command needs. If not, says what is going on. */
static bool is_in_state(const struct remote_game *remote, int state)
{
    static const char *const situations[] = {
        [TTT_STATE_IDLE] = "The game is over. Type rematch to offer a new one.",
        [TTT_STATE_OFFERING] = "Your offer has not been answered yet.",
        [TTT_STATE_OFFERED] = "Answer the offer first: type yes or no.",
        [TTT_STATE_PLAYING] = "A game is on. Play it out, or resign.",
        [TTT_STATE_RESIGNING] = "You have lost; your opponent is being told.",
        [TTT_STATE_CLOSED] = "Nobody is connected.",
    };
    if (state == BEING_ASKED && state_of(remote) == TTT_STATE_PLAYING) {
        bool asked = connection_info(remote->partner, TTT_PEER_REQUEST) &&
                     !connection_info(remote->partner, TTT_PEER_REQUEST_MINE);

        if (!asked)
            say(STYLE_WARNING, "There is nothing to answer.");
        return asked;
    }
    bool fits = state == ANY_STATE ||
                (state == BEING_ASKED ? TTT_STATE_OFFERED : state) == state_of(remote);

    if (!fits)
        say(STYLE_WARNING, "%s", situations[state_of(remote)]);
    return fits;
}

static void accept_offer(struct remote_game *remote)
{
    must(ttt_peer_answer(remote->partner->peer, TTT_ANSWER_ACCEPT));
}

static void decline_offer(struct remote_game *remote)
{
    must(ttt_peer_answer(remote->partner->peer, TTT_ANSWER_DECLINE));
}

static void resign(struct remote_game *remote)
{
    must(ttt_peer_resign(remote->partner->peer));
    remote->resigned = true;
    connection_expect(remote->partner, true);
}

static void ask(struct remote_game *remote, int request)
{
    int error = ttt_peer_ask(remote->partner->peer, request);

    if (error == TTT_E_UNSUPPORTED)
        say(STYLE_WARNING, "Your opponent's program is too old for that.");
    else if (error && connection_info(remote->partner, TTT_PEER_REQUEST))
        say(STYLE_WARNING, "A request is open already.");
    else if (error)
        say(STYLE_WARNING, "%s",
            request == TTT_REQUEST_DRAW ? "Not now." : "There is no move of yours to take back.");
}

static void offer_draw(struct remote_game *remote)
{
    ask(remote, TTT_REQUEST_DRAW);
}

static void ask_for_takeback(struct remote_game *remote)
{
    ask(remote, TTT_REQUEST_TAKEBACK);
}

static void rematch(struct remote_game *remote)
{
    ttt_peer *peer = remote->partner->peer;

    must(offer_terms(peer, remote->game, rematch_mark(peer), terms_of(remote->match)));
}

static void leave(struct remote_game *remote)
{
    if (remote->partner)
        must(ttt_peer_close(remote->partner->peer, TTT_REASON_QUIT));
    else
        say(STYLE_WARNING, "Nobody is connected. Type quit to end the program.");
}

static void quit(struct remote_game *remote)
{
    remote->quit = true;
}

static bool has_game(const struct remote_game *remote)
{
    if (!ttt_game_is_started(remote->game))
        say(STYLE_WARNING, "No game has started yet.");
    return ttt_game_is_started(remote->game);
}

static void board(struct remote_game *remote)
{
    if (has_game(remote))
        draw_match(remote->match, remote->game, TTT_PASS);
}

/* It asks no question about a file that exists: yes and no belong to the other side's offers. */
static void save(struct remote_game *remote, const char *typed)
{
    struct save_request request = {.may_ask = false};
    const char *names[2];

    names[remote->my_seat] = remote->my_name;
    names[!remote->my_seat] = remote->their_name.text;
    if (has_game(remote) && parse_save(typed, remote->path, &request) &&
        save_and_tell(&request, &remote->document, remote->match, names)) {
        memcpy(remote->path, request.path, sizeof remote->path);
        remote->saved = true;
    }
}

static void help(struct remote_game *remote);

static const struct command {
    const char *name, *alias;
    int state;
    void (*run)(struct remote_game *remote);
    const char *summary;
} commands[] = {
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

static void help(struct remote_game *remote)
{
    if (state_of(remote) == TTT_STATE_PLAYING)
        print_move_entries(remote->game);
    print_entry("save FILE", "save the game; 'ttt play FILE' resumes it");
    for (const struct command *command = commands; command->name; command++)
        print_entry(command->name, command->summary);
}

static void play(struct remote_game *remote, const char *line)
{
    int cell = parse_action(remote->match, remote->game, line);

    if (cell == TTT_E_SYNTAX && state_of(remote) != TTT_STATE_PLAYING) {
        say(STYLE_WARNING, "'%.40s' is not a command. Type help for the list.", line);
    } else if (is_in_state(remote, TTT_STATE_PLAYING)) {
        int error = cell < 0 ? cell : ttt_peer_move(remote->partner->peer, cell);

        if (error == TTT_E_TURN)
            say(STYLE_WARNING, "It is not your turn.");
        else if (error)
            say(STYLE_WARNING, "%s",
                explain_action_refusal(remote->match, remote->game, line, error).text);
    }
}

static void run_command(struct remote_game *remote, const char *line)
{
    const struct command *command = commands;

    while (command->name && !is_word(line, command->name) && !is_word(line, command->alias))
        command++;
    if (after_word(line, "save"))
        save(remote, after_word(line, "save"));
    else if (command->name && is_in_state(remote, command->state))
        command->run(remote);
    else if (!command->name && *line)
        play(remote, line);
}

/* One line at a time, so that endless input cannot hold up the events. */
void read_command(struct remote_game *remote)
{
    struct prompt prompt = remote_prompt(remote);
    const char *line = console_next_line(&prompt);

    run_clock(remote); /* a move typed after the flag fell comes too late */
    if (line) {
        run_command(remote, line);
        tell_events(remote);
    }
    remote->quit |= console_has_ended();
}
