#include "platform.h"

#include "thread.h"

#ifndef TTT_THREADS

bool ttt_thread_start(struct ttt_thread *thread)
{
    (void)thread;
    return false;
}

void ttt_thread_join(struct ttt_thread *thread)
{
    (void)thread;
}

#elif defined(_WIN32)

#include <windows.h>

static DWORD WINAPI thread_main(void *data)
{
    struct ttt_thread *thread = data;
    thread->run(thread->argument);
    return 0;
}

bool ttt_thread_start(struct ttt_thread *thread)
{
    thread->handle = CreateThread(NULL, 0, thread_main, thread, 0, NULL);
    return thread->handle != NULL;
}

void ttt_thread_join(struct ttt_thread *thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
}

#else

#include <signal.h>

enum {
    THREAD_STACK_BYTES = 512 * 1024 /* some C libraries give less than a search needs */
};

static void *thread_main(void *data)
{
    struct ttt_thread *thread = data;
    thread->run(thread->argument);
    return NULL;
}

bool ttt_thread_start(struct ttt_thread *thread)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);

    /* The application's signals belong on the application's threads. */
    sigset_t all, callers;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &callers);
    bool started = pthread_create(&thread->handle, &attributes, thread_main, thread) == 0;
    pthread_sigmask(SIG_SETMASK, &callers, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

void ttt_thread_join(struct ttt_thread *thread)
{
    pthread_join(thread->handle, NULL);
}

#endif
