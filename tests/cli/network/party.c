#include "party.h"
#include <arpa/inet.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define WAIT_MS 60000

/* No child may inherit another's input, or that one would not see it end when a test does. */
static int keep_private(int fd)
{
    ck_assert_int_ge(fd, 0);
    fcntl(fd, F_SETFD, FD_CLOEXEC);
    return fd;
}

static _Noreturn void become_ttt(int in, int out, const char *arguments)
{
    const char *folder = getenv("TTT_BUILD_DIR");
    char program[4096];
    char words[256];
    char *argv[16] = {program};

    snprintf(program, sizeof program, "%s/examples/cli/ttt", folder ? folder : ".");
    snprintf(words, sizeof words, "%s", arguments);
    argv[1] = strtok(words, " ");
    for (int i = 2; i < 15 && argv[i - 1]; i++)
        argv[i] = strtok(NULL, " ");
    dup2(in, STDIN_FILENO);
    dup2(out, STDOUT_FILENO);
    dup2(out, STDERR_FILENO);
    signal(SIGPIPE, SIG_DFL);
    setenv("NO_COLOR", "1", 1);
    execv(program, argv);
    perror(program);
    _exit(127);
}

void start(struct party *party, bool on_terminal, const char *arguments)
{
    int in[2];
    int out[2];

    if (on_terminal) {
        in[1] = out[0] = posix_openpt(O_RDWR | O_NOCTTY);
        ck_assert(in[1] >= 0 && grantpt(in[1]) == 0 && unlockpt(in[1]) == 0);
        in[0] = out[1] = open(ptsname(in[1]), O_RDWR | O_NOCTTY);
    } else {
        ck_assert(pipe(in) == 0 && pipe(out) == 0);
    }
    keep_private(in[0]);
    keep_private(out[1]);
    *party = (struct party){.in = keep_private(in[1]), .out = keep_private(out[0])};
    party->pid = fork();
    ck_assert_int_ge(party->pid, 0);
    if (party->pid == 0)
        become_ttt(in[0], out[1], arguments);
    close(in[0]);
    if (!on_terminal)
        close(out[1]);
    signal(SIGPIPE, SIG_IGN);
}

/* False at the end of the output. */
static bool read_more(struct party *party, const char *awaited)
{
    struct pollfd watch = {.fd = party->out, .events = POLLIN};

    ck_assert_msg(poll(&watch, 1, WAIT_MS) == 1, "no '%s' in: %.1500s", awaited, party->unread);
    ssize_t length =
        read(party->out, party->unread + party->length, sizeof party->unread - 1 - party->length);
    party->length += length > 0 ? (size_t)length : 0;
    party->unread[party->length] = '\0';
    return length > 0;
}

static const char *await(struct party *party, const char *text)
{
    const char *match;

    while (!(match = strstr(party->unread, text)))
        ck_assert_msg(read_more(party, text), "ended with no '%s': %.1500s", text, party->unread);
    return match;
}

void expect(struct party *party, const char *text)
{
    const char *rest = await(party, text) + strlen(text);

    party->length = strlen(rest);
    memmove(party->unread, rest, party->length + 1);
}

int start_host(struct party *host, bool on_terminal, const char *address)
{
    char text[100];

    snprintf(text, sizeof text, "host --listen %s --port 0", address);
    start(host, on_terminal, text);
    snprintf(text, sizeof text, "Listening on %s:", address);
    expect(host, text);
    await(host, "\n");
    int port = (int)strtol(host->unread, NULL, 10);
    ck_assert_int_gt(port, 0);
    expect(host, "Waiting for a caller");
    return port;
}

void start_join(struct party *guest, bool on_terminal, const char *address, int port,
                const char *options)
{
    char arguments[200];

    snprintf(arguments, sizeof arguments, "join %s:%d %s", address, port, options);
    start(guest, on_terminal, arguments);
}

static struct sockaddr_in loopback(int port)
{
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

void call(struct party *party, int port)
{
    struct sockaddr_in address = loopback(port);
    int fd = keep_private(socket(AF_INET, SOCK_STREAM, 0));

    ck_assert_int_eq(connect(fd, (struct sockaddr *)&address, sizeof address), 0);
    *party = (struct party){.in = fd, .out = fd};
    expect(party, "TTT 1 3\n");
}

int reserve_port(bool ipv6, int *port)
{
    struct sockaddr_in four = loopback(0);
    struct sockaddr_in6 six = {.sin6_family = AF_INET6, .sin6_addr = IN6ADDR_LOOPBACK_INIT};
    struct sockaddr *address = ipv6 ? (struct sockaddr *)&six : (struct sockaddr *)&four;
    socklen_t length = ipv6 ? sizeof six : sizeof four;
    int fd = socket(address->sa_family, SOCK_STREAM, 0);

    if (fd < 0 || bind(fd, address, length) != 0 || getsockname(fd, address, &length) != 0)
        return -1;
    *port = ntohs(ipv6 ? six.sin6_port : four.sin_port);
    return keep_private(fd);
}

void type(struct party *party, const char *text)
{
    ck_assert_int_eq(write(party->in, text, strlen(text)), (ssize_t)strlen(text));
}

int finish(struct party *party)
{
    int status = 0;

    while (read_more(party, "end"))
        continue;
    if (party->pid)
        ck_assert_int_eq(waitpid(party->pid, &status, 0), party->pid);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
