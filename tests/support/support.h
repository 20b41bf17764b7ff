/* What every Check program shares. main() is in main.c. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <check.h>
#include <stdio.h>

/* The exit status by which Automake knows a skipped test. */
#define TEST_SKIPPED 77

/* Each test program defines this. */
Suite *test_suite(void);

/* Ends the running test, which counts as neither passed nor failed. */
_Noreturn void test_skip(const char *reason);

/*
 * The path of `name` in the folder of outside data, $TTT_TEST_DATA. It is good until the next
 * call. The running test is skipped if no folder is named, and fails if the folder lacks `name`.
 */
const char *test_data_path(const char *name);

/* The same file, open for reading. */
FILE *test_data_open(const char *name);

/* A whole file with a NUL after it, for the caller to free. `length` may be NULL. */
char *test_read_file(const char *path, size_t *length);

#endif
