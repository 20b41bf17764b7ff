/* What every libFuzzer target needs. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <ttt.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Names the line, which a stack trace of optimized code does not. */
#define require(condition) require_at(condition, __FILE__, __LINE__)

static inline void require_at(bool condition, const char *file, int line)
{
    if (condition)
        return;
    fprintf(stderr, "%s:%d: a requirement is not met\n", file, line);
    abort();
}

#endif
