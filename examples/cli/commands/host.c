/* ttt host: waits for callers, and seats one at a time. */
#include <stdlib.h>
#include <unistd.h>

#include "../network/prompt.h"
#include "../network/sockets.h"
#include "commands.h"

struct host {
    struct remote_game remote;
    int listeners[MAX_LISTENERS];
    int listener_count;
    struct connection *callers[MAX_CALLERS]; /* the partner among them, and NULL in free places */
    bool invited;                            /* the user knows that the seat is free */
};

/* The event of a caller who is not seated. While someone else is, the user hears nothing of it. */
static void receive_caller(struct remote_game *remote, struct connection *caller, int event)
{
    if (event == TTT_EVENT_GREETED)
        return;
    if (event == TTT_EVENT_OFFERED && !remote->partner) {
        remote->partner = caller;
        connection_expect(caller, false);
        tell_event(remote, event);
    } else if (event == TTT_EVENT_OFFERED) {
        must(ttt_peer_answer(caller->peer, TTT_ANSWER_BUSY));
    } else if (event == TTT_EVENT_DECLINED) {
        if (!remote->partner)
            say(STYLE_FAINT, "%s offered a game that this program does not play.",
                caller->address.text);
        ttt_peer_close(caller->peer, TTT_REASON_QUIT);
    } else if (!remote->partner && connection_info(caller, TTT_PEER_REASON) != TTT_REASON_QUIT) {
        say(STYLE_FAINT, "%s", describe_close(caller, caller->address.text).text);
    }
}

static void serve(struct host *host, struct connection **place)
{
    struct connection *caller = *place;

    for (int event; (event = connection_next_event(caller));) {
        if (host->remote.partner && caller == host->remote.partner)
            tell_event(&host->remote, event);
        else
            receive_caller(&host->remote, caller, event);
        host->invited &= !host->remote.partner;
    }
    if (caller->broken) {
        connection_destroy(caller);
        *place = NULL;
    }
}

/* If all places are taken, the caller with the least time left goes: silence keeps nobody out. */
static struct connection **make_place(struct host *host)
{
    struct connection **oldest = NULL;

    for (struct connection **place = host->callers; place < host->callers + MAX_CALLERS; place++) {
        if (!*place)
            return place;
        if (*place != host->remote.partner &&
            (!oldest || (*place)->deadline_ms < (*oldest)->deadline_ms))
            oldest = place;
    }
    connection_destroy(*oldest);
    return oldest;
}

static void admit(struct host *host, int listener)
{
    struct phrase address;
    int fd = accept_caller(listener, &address);

    if (fd < 0)
        return;
    struct connection **place = make_place(host);
    *place = connection_open(fd, false, address, host->remote.my_name);
    connection_read(*place);
    serve(host, place);
}

static void wait_and_serve(struct host *host)
{
    struct pollfd watches[CONSOLE_WATCHES + MAX_CALLERS + MAX_LISTENERS];
    struct pollfd *callers = watches + CONSOLE_WATCHES;
    struct pollfd *listeners = callers + MAX_CALLERS;
    int timeout_ms = run_clock(&host->remote);
    struct prompt prompt = remote_prompt(&host->remote);

    for (int i = 0; i < MAX_CALLERS; i++)
        callers[i] = connection_watch(host->callers[i], &timeout_ms);
    for (int i = 0; i < host->listener_count; i++)
        listeners[i] = (struct pollfd){.fd = host->listeners[i], .events = POLLIN};
    console_wait(&prompt, watches, (int)(listeners - watches) + host->listener_count, timeout_ms);

    /* First, since a line was typed at what the user saw: a yes must not go to a newer offer. */
    read_command(&host->remote);
    for (int i = 0; i < MAX_CALLERS; i++) {
        if (callers[i].revents)
            connection_read(host->callers[i]);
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
        listen_on(read_host_options(argc, argv, &host.remote.my_name), host.listeners);
    host.remote.game = need(ttt_game_create());
    host.remote.match = need(ttt_match_create());
    console_open();
    for (int i = 0; i < host.listener_count; i++) {
        struct endpoint endpoint = local_endpoint(host.listeners[i]);

        say(STYLE_BOLD, "Listening on %s", describe_endpoint(&endpoint).text);
    }

    while (!host.remote.quit) {
        if (!host.remote.partner && !host.invited)
            say(STYLE_PLAIN, "Waiting for a caller. Type quit to stop.");
        host.invited = !host.remote.partner;
        wait_and_serve(&host);
    }

    for (int i = 0; i < MAX_CALLERS; i++)
        connection_destroy(host.callers[i]);
    for (int i = 0; i < host.listener_count; i++)
        close(host.listeners[i]);
    ttt_match_destroy(host.remote.match);
    ttt_game_destroy(host.remote.game);
    return EXIT_SUCCESS;
}
