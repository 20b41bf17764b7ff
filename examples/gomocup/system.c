#ifndef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L
#endif

#include "system.h"

#ifdef _WIN32

#include <windows.h>

int64_t now_ms(void)
{
    LARGE_INTEGER ticks;
    LARGE_INTEGER per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&per_second);
    return ticks.QuadPart / per_second.QuadPart * 1000 +
           ticks.QuadPart % per_second.QuadPart * 1000 / per_second.QuadPart;
}

/* Managers use pipes. A console or a file never interrupts a search. */
bool stdin_is_ready(void)
{
    DWORD waiting = 0;
    if (PeekNamedPipe(GetStdHandle(STD_INPUT_HANDLE), NULL, 0, NULL, &waiting, NULL))
        return waiting > 0;
    return GetLastError() == ERROR_BROKEN_PIPE;
}

int stdin_read(char *bytes, unsigned capacity)
{
    DWORD length = 0;
    bool read = ReadFile(GetStdHandle(STD_INPUT_HANDLE), bytes, capacity, &length, NULL);
    return read ? (int)length : 0;
}

bool stdout_is_closed(void)
{
    DWORD written = 0;
    return !WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), "", 0, &written, NULL);
}

#else

#include <errno.h>
#include <poll.h>
#include <time.h>
#include <unistd.h>

int64_t now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static bool stdin_poll(int timeout_ms)
{
    struct pollfd watch = {.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&watch, 1, timeout_ms) > 0;
}

bool stdin_is_ready(void)
{
    return stdin_poll(0);
}

int stdin_read(char *bytes, unsigned capacity)
{
    for (;;) {
        ssize_t length = read(STDIN_FILENO, bytes, capacity);
        if (length >= 0)
            return (int)length;
        if (errno != EINTR && errno != EAGAIN)
            return 0;
        stdin_poll(-1);
    }
}

bool stdout_is_closed(void)
{
    struct pollfd watch = {.fd = STDOUT_FILENO, .events = POLLOUT};
    return poll(&watch, 1, 0) > 0 && (watch.revents & (POLLERR | POLLHUP));
}

#endif
