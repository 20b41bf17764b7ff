#include "support.h"

#include <stdlib.h>
#include <unistd.h>

void test_skip(const char *reason)
{
    printf("skipped: %s\n", reason);
    fflush(stdout);
    _exit(TEST_SKIPPED);
}

const char *test_data_path(const char *name)
{
    static char path[4096];
    const char *folder = getenv("TTT_TEST_DATA");
    if (!folder || !*folder)
        test_skip("TTT_TEST_DATA names no folder of outside data");
    ck_assert_int_lt(snprintf(path, sizeof path, "%s/%s", folder, name), (int)sizeof path);
    ck_assert_msg(access(path, R_OK) == 0, "cannot read %s", path);
    return path;
}

static FILE *open_or_fail(const char *path)
{
    FILE *file = fopen(path, "rb");
    ck_assert_msg(file != NULL, "cannot open %s", path);
    return file;
}

FILE *test_data_open(const char *name)
{
    return open_or_fail(test_data_path(name));
}

char *test_read_file(const char *path, size_t *length)
{
    FILE *file = open_or_fail(path);
    ck_assert_int_eq(fseek(file, 0, SEEK_END), 0);
    long size = ftell(file);
    ck_assert_int_ge(size, 0);
    rewind(file);

    char *text = calloc((size_t)size + 1, 1);
    ck_assert_ptr_nonnull(text);
    ck_assert_uint_eq(fread(text, 1, (size_t)size, file), (size_t)size);
    fclose(file);
    if (length)
        *length = (size_t)size;
    return text;
}
