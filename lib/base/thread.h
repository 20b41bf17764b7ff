/* Just enough of POSIX or Win32 threads. Without TTT_THREADS, none ever starts. */
#ifndef TTT_BASE_THREAD_H
#define TTT_BASE_THREAD_H

#include <stdbool.h>

#if defined(TTT_THREADS) && !defined(_WIN32)
#include <pthread.h>
#endif

struct ttt_thread {
    void (*run)(void *);
    void *argument;
#if defined(TTT_THREADS) && !defined(_WIN32)
    pthread_t handle;
#else
    void *handle;
#endif
};

/* Calls `run(argument)` on a new thread. If that starts, `thread` must stay put until joined. */
bool ttt_thread_start(struct ttt_thread *thread);
void ttt_thread_join(struct ttt_thread *thread);

#endif
