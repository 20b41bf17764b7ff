#include "sockets.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "../options/parser.h"
#include "../terminal/terminal.h"

bool parse_endpoint(const char *text, struct endpoint *endpoint)
{
    const char *colon = strchr(text, ':');
    const char *host = text;
    size_t length = strlen(text);
    const char *rest = "";

    if (*text == '[') {
        length = strcspn(++host, "]");
        if (!host[length])
            return false;
        rest = host + length + 1;
    } else if (colon && !strchr(colon + 1, ':')) {
        length = (size_t)(colon - text);
        rest = colon;
    }

    int64_t port = endpoint->port;
    if (length == 0 || (*rest && (*rest != ':' || !parse_integer(rest + 1, 0, MAX_PORT, &port))))
        return false;
    *endpoint = (struct endpoint){make_phrase("%.*s", (int)length, host), (int)port};
    return true;
}

struct phrase describe_endpoint(const struct endpoint *endpoint)
{
    if (strchr(endpoint->host.text, ':'))
        return make_phrase("[%s]:%d", endpoint->host.text, endpoint->port);
    return make_phrase("%s:%d", endpoint->host.text, endpoint->port);
}

static struct endpoint endpoint_at(const struct sockaddr *address, socklen_t length)
{
    struct endpoint endpoint = {{"?"}, 0};
    char port[sizeof "65535"] = "0";

    getnameinfo(address, length, endpoint.host.text, sizeof endpoint.host.text, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    endpoint.port = (int)strtol(port, NULL, 10);
    return endpoint;
}

struct endpoint local_endpoint(int fd)
{
    struct sockaddr_storage address = {0};
    socklen_t length = sizeof address;

    getsockname(fd, (struct sockaddr *)&address, &length);
    return endpoint_at((struct sockaddr *)&address, length);
}

static struct addrinfo *resolve(const struct endpoint *endpoint, int flags)
{
    const char *host = endpoint->host.text;
    struct addrinfo hints = {.ai_flags = flags | AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    struct addrinfo *addresses;
    int error = getaddrinfo(*host ? host : NULL, make_phrase("%d", endpoint->port).text, &hints,
                            &addresses);

    if (error)
        die("cannot find '%s': %s", host,
            error == EAI_SYSTEM ? strerror(errno) : gai_strerror(error));
    return addresses;
}

static void set_option(int fd, int level, int name, int value)
{
    setsockopt(fd, level, name, &value, sizeof value);
}

/* A person may think for hours, so it is TCP that notices, within a minute, a machine gone. */
static void prepare_connection(int fd)
{
    fcntl(fd, F_SETFL, O_NONBLOCK);
    set_option(fd, IPPROTO_TCP, TCP_NODELAY, 1);
    set_option(fd, SOL_SOCKET, SO_KEEPALIVE, 1);
#if defined TCP_KEEPIDLE && defined TCP_KEEPINTVL && defined TCP_KEEPCNT
    set_option(fd, IPPROTO_TCP, TCP_KEEPIDLE, 30);
    set_option(fd, IPPROTO_TCP, TCP_KEEPINTVL, 10);
    set_option(fd, IPPROTO_TCP, TCP_KEEPCNT, 3);
#endif
#ifdef TCP_USER_TIMEOUT
    set_option(fd, IPPROTO_TCP, TCP_USER_TIMEOUT, 60000);
#endif
}

/* This and connect_to return a socket, or an errno value negated. */
static int listen_at(const struct addrinfo *address, int port)
{
    int fd = socket(address->ai_family, SOCK_STREAM, 0);

    if (fd < 0)
        return -errno;
    fcntl(fd, F_SETFL, O_NONBLOCK);
    set_option(fd, SOL_SOCKET, SO_REUSEADDR, 1);
    if (address->ai_family == AF_INET6) {
        set_option(fd, IPPROTO_IPV6, IPV6_V6ONLY, 1);
        ((struct sockaddr_in6 *)address->ai_addr)->sin6_port = htons((uint16_t)port);
    } else {
        ((struct sockaddr_in *)address->ai_addr)->sin_port = htons((uint16_t)port);
    }
    if (bind(fd, address->ai_addr, address->ai_addrlen) == 0 && listen(fd, SOMAXCONN) == 0)
        return fd;

    int error = errno;
    close(fd);
    return -error;
}

static _Noreturn void cannot_listen(struct endpoint endpoint, int error)
{
    die("cannot listen on %s: %s", describe_endpoint(&endpoint).text,
        error == EADDRINUSE ? "the port is in use; choose another with --port" : strerror(error));
}

/* A hosts file can give one address twice. */
static bool is_repeated(const struct addrinfo *first, const struct addrinfo *address)
{
    struct endpoint own = endpoint_at(address->ai_addr, address->ai_addrlen);

    for (; first != address; first = first->ai_next)
        if (strcmp(endpoint_at(first->ai_addr, first->ai_addrlen).host.text, own.host.text) == 0)
            return true;
    return false;
}

int listen_on(struct endpoint endpoint, int listeners[MAX_LISTENERS])
{
    struct addrinfo *addresses = resolve(&endpoint, AI_PASSIVE);
    int count = 0;

    for (struct addrinfo *at = addresses; at && count < MAX_LISTENERS; at = at->ai_next) {
        if (is_repeated(addresses, at))
            continue;
        int fd = listen_at(at, endpoint.port);
        bool family_missing = fd == -EAFNOSUPPORT || fd == -EADDRNOTAVAIL;

        if (fd >= 0) {
            listeners[count++] = fd;
            endpoint.port = local_endpoint(fd).port;
        } else if (!family_missing) {
            cannot_listen(endpoint_at(at->ai_addr, at->ai_addrlen), -fd);
        }
    }
    if (count == 0)
        cannot_listen(endpoint, EADDRNOTAVAIL);
    freeaddrinfo(addresses);
    return count;
}

int accept_caller(int listener, struct phrase *address)
{
    struct sockaddr_storage remote;
    socklen_t length = sizeof remote;
    int fd = accept(listener, (struct sockaddr *)&remote, &length);

    if (fd >= 0) {
        prepare_connection(fd);
        *address = endpoint_at((struct sockaddr *)&remote, length).host;
    }
    return fd;
}

static int connect_to(const struct addrinfo *address)
{
    int fd = socket(address->ai_family, SOCK_STREAM, 0);

    if (fd < 0)
        return -errno;
    prepare_connection(fd);

    int error = connect(fd, address->ai_addr, address->ai_addrlen) == 0 ? 0 : errno;
    if (error == EINPROGRESS) {
        struct pollfd watch = {.fd = fd, .events = POLLOUT};
        socklen_t length = sizeof error;

        error = ETIMEDOUT;
        if (poll(&watch, 1, PATIENCE_SECONDS * 1000) > 0)
            getsockopt(fd, SOL_SOCKET, SO_ERROR, &error, &length);
    }
    if (!error)
        return fd;
    close(fd);
    return -error;
}

int dial(const struct endpoint *endpoint)
{
    struct addrinfo *addresses = resolve(endpoint, 0);
    bool refused = false;
    int fd = -EADDRNOTAVAIL;

    for (struct addrinfo *at = addresses; at && fd < 0; at = at->ai_next) {
        fd = connect_to(at);
        refused |= fd == -ECONNREFUSED;
    }
    freeaddrinfo(addresses);
    if (fd < 0)
        die("cannot connect to %s: %s", describe_endpoint(endpoint).text,
            refused ? "connection refused; is 'ttt host' running there?" : strerror(-fd));
    return fd;
}
