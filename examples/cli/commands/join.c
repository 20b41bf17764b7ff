/* ttt join: calls a host and proposes a game. */
#include <stdlib.h>

#include "../network/prompt.h"
#include "../network/sockets.h"
#include "../options/game_options.h"
#include "commands.h"

struct call {
    struct endpoint endpoint;
    struct settings settings;
    struct terms terms;
    const char *name;
};

static void read_join_options(int argc, char **argv, struct call *call)
{
    struct parser parser = {
        .command = "join",
        .operands = "HOST[:PORT]",
        .most_operands = 1,
        .about = "Call someone who runs 'ttt host' and propose a game, in which you play O.\n"
                 "By default it is gomoku on 15x15 with last reply, and the port is 3335.\n"
                 "The link is neither encrypted nor authenticated.\n",
        .examples = "  ttt join 192.168.1.20\n"
                    "  ttt join '[::1]:4000' --game renju\n"
                    "  ttt join example.org --name Ann --opening swap2 --clock 10+5\n",
    };
    struct game_options options = {0};
    struct endpoint *endpoint = &call->endpoint;

    add_number(&parser, "port", 'p', "the TCP port, unless HOST:PORT gives one", &endpoint->port, 1,
               MAX_PORT);
    add_name_flag(&parser, &call->name);
    add_game_flags(&parser, &options);
    add_terms_flags(&parser, &call->terms);
    const char *operand = *parse_options(&parser, argc, argv);

    if (!operand)
        usage_error("name the host to call");
    if (!parse_endpoint(operand, endpoint) || endpoint->port == 0)
        usage_error("'%s' is not HOST or HOST:PORT, with a port from 1 to %d", operand, MAX_PORT);
    call->settings = settings_for_terms(&options, NETWORK_GAME, call->terms);
}

/* Once the host has gone, the program stays only so that the game can be saved. */
static bool has_game_to_save(const struct remote_game *remote)
{
    return ttt_game_is_started(remote->game) && !remote->saved &&
           (!ttt_game_is_finished(remote->game) || is_interactive());
}

static void wait_and_play(struct remote_game *remote)
{
    struct pollfd watches[CONSOLE_WATCHES + 1];
    int timeout_ms = run_clock(remote);
    struct prompt prompt = remote_prompt(remote);

    watches[CONSOLE_WATCHES] = connection_watch(remote->partner, &timeout_ms);
    console_wait(&prompt, watches, CONSOLE_WATCHES + 1, timeout_ms);
    read_command(remote);
    if (remote->partner && watches[CONSOLE_WATCHES].revents)
        connection_read(remote->partner);
    tell_events(remote);

    /* The greeting is owed at once, but the answer comes from a person. */
    if (remote->partner && remote->partner->heard && !remote->resigned)
        connection_expect(remote->partner, false);
}

/* An opening rule or a clock must wait for the greeting, which says whether the host has them. */
static void propose(struct remote_game *remote, const struct call *call)
{
    int error;

    must(apply_settings(remote->game, call->settings));
    while (remote->partner && !remote->quit &&
           (error = offer_terms(remote->partner->peer, remote->game, TTT_O, call->terms))) {
        if (error == TTT_E_UNSUPPORTED) {
            say(STYLE_WARNING, "%s has an older program, with no opening rules and no clocks.",
                remote->partner->address.text);
            remote->quit = true;
        } else {
            wait_and_play(remote);
        }
    }
    tell_events(remote);
}

int join_command(int argc, char **argv)
{
    struct call call = {.endpoint = {{""}, DEFAULT_PORT}};

    read_join_options(argc, argv, &call);
    struct connection *connection =
        connection_open(dial(&call.endpoint), true, describe_endpoint(&call.endpoint), call.name);
    struct remote_game remote = {.partner = connection,
                                 .game = need(ttt_game_create()),
                                 .match = need(ttt_match_create()),
                                 .my_name = call.name};

    console_open();
    say(STYLE_PLAIN, "Connected to %s.", connection->address.text);
    propose(&remote, &call);
    while (remote.partner && !remote.quit)
        wait_and_play(&remote);
    connection_destroy(connection);

    if (!remote.quit && has_game_to_save(&remote))
        say(STYLE_FAINT, "The program ends when you save the game or type quit.");
    while (!remote.quit && has_game_to_save(&remote))
        wait_and_play(&remote);

    bool played = ttt_game_is_started(remote.game);
    ttt_match_destroy(remote.match);
    ttt_game_destroy(remote.game);
    return played && !remote.failed ? EXIT_SUCCESS : EXIT_FAILURE;
}
