/* ttt host: waits for callers, and seats one at a time. */
#include <stdlib.h>
#include <unistd.h>

#include "../commands.h"
#include "../options.h"
#include "sockets.h"
#include "table.h"

struct host {
    struct table table;
    int listeners[MAX_LISTENERS];
    int listener_count;
    struct link *callers[MAX_CALLERS]; /* the partner among them, and NULL in free places */
    bool invited;                      /* the user knows that the seat is free */
};

/* The event of a caller who is not seated. While someone else is, the user hears nothing of it. */
static void receive_caller(struct table *table, struct link *caller, int event)
{
    if (event == TTT_EVENT_GREETED)
        return;
    if (event == TTT_EVENT_OFFERED && !table->partner) {
        table->partner = caller;
        link_expect(caller, false);
        tell_event(table, event);
    } else if (event == TTT_EVENT_OFFERED) {
        must(ttt_peer_answer(caller->peer, TTT_ANSWER_BUSY));
    } else if (event == TTT_EVENT_DECLINED) {
        if (!table->partner)
            say(STYLE_FAINT, "%s offered a game that this program does not play.",
                caller->address.text);
        ttt_peer_close(caller->peer, TTT_REASON_QUIT);
    } else if (!table->partner && link_info(caller, TTT_PEER_REASON) != TTT_REASON_QUIT) {
        say(STYLE_FAINT, "%s", describe_close(caller, caller->address.text).text);
    }
}

static void serve(struct host *host, struct link **place)
{
    struct link *caller = *place;

    for (int event; (event = link_next_event(caller));) {
        if (host->table.partner && caller == host->table.partner)
            tell_event(&host->table, event);
        else
            receive_caller(&host->table, caller, event);
        host->invited &= !host->table.partner;
    }
    if (caller->broken) {
        link_destroy(caller);
        *place = NULL;
    }
}

/* In a full house the caller with the least time left makes way, so silence keeps nobody out. */
static struct link **make_place(struct host *host)
{
    struct link **oldest = NULL;

    for (struct link **place = host->callers; place < host->callers + MAX_CALLERS; place++) {
        if (!*place)
            return place;
        if (*place != host->table.partner &&
            (!oldest || (*place)->deadline_ms < (*oldest)->deadline_ms))
            oldest = place;
    }
    link_destroy(*oldest);
    return oldest;
}

static void admit(struct host *host, int listener)
{
    struct phrase address;
    int fd = accept_caller(listener, &address);

    if (fd < 0)
        return;
    struct link **place = make_place(host);
    *place = link_open(fd, false, address, host->table.my_name);
    link_read(*place);
    serve(host, place);
}

static void wait_and_serve(struct host *host)
{
    struct pollfd watches[CONSOLE_WATCHES + MAX_CALLERS + MAX_LISTENERS];
    struct pollfd *callers = watches + CONSOLE_WATCHES;
    struct pollfd *listeners = callers + MAX_CALLERS;
    int timeout_ms = mind_clock(&host->table);
    struct prompt prompt = table_prompt(&host->table);

    for (int i = 0; i < MAX_CALLERS; i++)
        callers[i] = link_watch(host->callers[i], &timeout_ms);
    for (int i = 0; i < host->listener_count; i++)
        listeners[i] = (struct pollfd){.fd = host->listeners[i], .events = POLLIN};
    console_wait(&prompt, watches, (int)(listeners - watches) + host->listener_count, timeout_ms);

    /* First, since a line was typed at what the user saw: a yes must not go to a newer offer. */
    take_order(&host->table);
    for (int i = 0; i < MAX_CALLERS; i++) {
        if (callers[i].revents)
            link_read(host->callers[i]);
        if (host->callers[i])
            serve(host, &host->callers[i]);
    }
    for (int i = 0; i < host->listener_count; i++)
        if (listeners[i].revents)
            admit(host, host->listeners[i]);
}

static struct endpoint read_host_options(int argc, char **argv, const char **name)
{
    struct parser parser = {
        .command = "host",
        .operands = "",
        .about = "Wait for someone to call with 'ttt join', and accept or decline their game.\n"
                 "The link is neither encrypted nor authenticated.\n",
        .examples = "  ttt host                        take calls from anywhere\n"
                    "  ttt host --listen localhost     only from here, or through an SSH tunnel\n",
    };
    struct endpoint endpoint = {{""}, DEFAULT_PORT};
    const char *address = NULL;

    add_text(&parser, "listen", 0, "ADDRESS", "the address or name to listen on (default: all)",
             &address);
    add_number(&parser, "port", 'p', "the TCP port (default: 3335); 0 picks a free one",
               &endpoint.port, 0, MAX_PORT);
    add_name_flag(&parser, name);
    parse_options(&parser, argc, argv);
    if (address && !parse_endpoint(address, &endpoint))
        usage_error("--listen takes an address or a name, not '%s'", address);
    return endpoint;
}

int host_command(int argc, char **argv)
{
    struct host host = {0};

    host.listener_count =
        listen_on(read_host_options(argc, argv, &host.table.my_name), host.listeners);
    host.table.game = need(ttt_game_create());
    host.table.contest = need(contest_create());
    console_open();
    for (int i = 0; i < host.listener_count; i++) {
        struct endpoint endpoint = local_endpoint(host.listeners[i]);

        say(STYLE_BOLD, "Listening on %s", describe_endpoint(&endpoint).text);
    }

    while (!host.table.quit) {
        if (!host.table.partner && !host.invited)
            say(STYLE_PLAIN, "Waiting for a caller. Type quit to stop.");
        host.invited = !host.table.partner;
        wait_and_serve(&host);
    }

    for (int i = 0; i < MAX_CALLERS; i++)
        link_destroy(host.callers[i]);
    for (int i = 0; i < host.listener_count; i++)
        close(host.listeners[i]);
    contest_destroy(host.table.contest);
    ttt_game_destroy(host.table.game);
    return EXIT_SUCCESS;
}
