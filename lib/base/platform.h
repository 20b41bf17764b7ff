/*
 * What the system offers. Include this before any system header.
 *
 * With configure, config.h has the answers; without it they are inferred from the compiler's own
 * macros. Whoever builds the library may also define:
 *
 *   TTT_THREADS       to let the engine use POSIX or Win32 threads
 *   TTT_REPLACEMENTS  to take the clock and the entropy from ISO C alone
 */
#ifndef TTT_BASE_PLATFORM_H
#define TTT_BASE_PLATFORM_H

#ifdef TTT_CONFIGURED
#include "config.h"
#else

/* A strict -std=c11 would hide POSIX. */
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE 1
#endif

#if defined(__unix__) || defined(__APPLE__) || defined(__wasi__)
#define HAVE_CLOCK_GETTIME 1
#endif

#if defined(__wasi__) || defined(__FreeBSD__) || defined(__OpenBSD__)
#define HAVE_GETENTROPY 1
#elif (defined(__linux__) || defined(__APPLE__)) && !defined(__ANDROID__) && defined(__has_include)
#if __has_include(<sys/random.h>)
#define HAVE_SYS_RANDOM_H 1
#define HAVE_GETENTROPY 1
#endif
#endif

#endif

#ifdef _WIN32
#define _CRT_RAND_S 1
#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN 1
#endif
#ifndef NOMINMAX
#define NOMINMAX 1
#endif
#endif

#endif
