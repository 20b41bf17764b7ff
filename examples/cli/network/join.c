/* ttt join: calls a host and proposes a game. */
#include <stdlib.h>

#include "../commands.h"
#include "../game_options.h"
#include "sockets.h"
#include "table.h"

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
static bool has_game_to_save(const struct table *table)
{
    return ttt_game_is_started(table->game) && !table->saved &&
           (!ttt_game_is_finished(table->game) || is_interactive());
}

static void wait_and_play(struct table *table)
{
    struct pollfd watches[CONSOLE_WATCHES + 1];
    int timeout_ms = mind_clock(table);
    struct prompt prompt = table_prompt(table);

    watches[CONSOLE_WATCHES] = link_watch(table->partner, &timeout_ms);
    console_wait(&prompt, watches, CONSOLE_WATCHES + 1, timeout_ms);
    take_order(table);
    if (table->partner && watches[CONSOLE_WATCHES].revents)
        link_read(table->partner);
    tell_news(table);

    /* The greeting is owed at once, but the answer comes from a person. */
    if (table->partner && table->partner->heard && !table->resigned)
        link_expect(table->partner, false);
}

/* An opening rule or a clock must wait for the greeting, which says whether the host has them. */
static void propose(struct table *table, const struct call *call)
{
    int error;

    must(apply_settings(table->game, call->settings));
    while (table->partner && !table->quit &&
           (error = offer_terms(table->partner->peer, table->game, TTT_O, call->terms))) {
        if (error == TTT_E_UNSUPPORTED) {
            say(STYLE_WARNING, "%s has an older program, with no opening rules and no clocks.",
                table->partner->address.text);
            table->quit = true;
        } else {
            wait_and_play(table);
        }
    }
    tell_news(table);
}

int join_command(int argc, char **argv)
{
    struct call call = {.endpoint = {{""}, DEFAULT_PORT}};

    read_join_options(argc, argv, &call);
    struct link *link =
        link_open(dial(&call.endpoint), true, describe_endpoint(&call.endpoint), call.name);
    struct table table = {.partner = link,
                          .game = need(ttt_game_create()),
                          .contest = need(contest_create()),
                          .my_name = call.name};

    console_open();
    say(STYLE_PLAIN, "Connected to %s.", link->address.text);
    propose(&table, &call);
    while (table.partner && !table.quit)
        wait_and_play(&table);
    link_destroy(link);

    if (!table.quit && has_game_to_save(&table))
        say(STYLE_FAINT, "The program ends when you save the game or type quit.");
    while (!table.quit && has_game_to_save(&table))
        wait_and_play(&table);

    bool played = ttt_game_is_started(table.game);
    contest_destroy(table.contest);
    ttt_game_destroy(table.game);
    return played && !table.failed ? EXIT_SUCCESS : EXIT_FAILURE;
}
