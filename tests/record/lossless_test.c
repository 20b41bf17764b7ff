/* Reading and writing SGF loses nothing, by a comparison that shares no code with the library. */
#include "describe.h"

#include <ctype.h>
#include <dirent.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "../../lib/base/random.h"

/* ---- SGF without its layout: no white space, and no brackets around an only child ---- */

struct scan {
    const char *at;
    FILE *out;
    bool moves_share_nodes; /* in this file, so each move counts as a node's start */
};

static int peek(struct scan *scan)
{
    scan->at += strspn(scan->at, " \t\r\n");
    return (unsigned char)*scan->at;
}

static void copy_node(struct scan *scan)
{
    fputc(*scan->at++, scan->out);
    for (bool is_first = true; isalnum(peek(scan)); is_first = false) {
        if (scan->moves_share_nodes && !is_first && strchr("BW", scan->at[0]) && scan->at[1] == '[')
            fputc(';', scan->out);
        if (strncmp(scan->at, "CA[", 3) == 0) { /* which is corrected where the text is UTF-8 */
            scan->at = strchr(scan->at, ']') + 1;
            continue;
        }
        while (isalnum((unsigned char)*scan->at))
            fputc(*scan->at++, scan->out);
        while (peek(scan) == '[') {
            const char *start = scan->at;
            while (*scan->at && *scan->at != ']')
                scan->at += *scan->at == '\\' ? 2 : 1;
            fwrite(start, 1, (size_t)(++scan->at - start), scan->out);
        }
    }
}

static char *bare_tree(struct scan *scan)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    scan->out = out;
    scan->at++;
    while (peek(scan) == ';')
        copy_node(scan);
    for (bool is_first = true; peek(scan) == '('; is_first = false) {
        char *child = bare_tree(scan);
        fprintf(out, is_first && peek(scan) != '(' ? "%s" : "(%s)", child);
        free(child);
    }
    if (*scan->at++ != ')')
        ck_abort_msg("not SGF at: %.40s", scan->at - 1);
    fclose(out);
    return text;
}

static void check_survival(const char *text, bool moves_share_nodes)
{
    ttt_record *record = record_of(text);
    char *copy = written(record, TTT_FORMAT_SGF);
    struct scan before = {text, NULL, moves_share_nodes}, after = {copy, NULL, false};
    while (peek(&before) == '(') {
        ck_assert_int_eq(peek(&after), '(');
        char *original = bare_tree(&before), *saved = bare_tree(&after);
        size_t same = 0;
        while (original[same] && original[same] == saved[same])
            same++;
        ck_assert_msg(original[same] == saved[same], "%.60s became %.60s", original + same,
                      saved + same);
        free(saved);
        free(original);
    }
    ck_assert(peek(&before) == '\0' && peek(&after) == '\0');
    free(copy);
    ttt_record_destroy(record);
}

START_TEST(real_files_survive)
{
    static const char *const folders[] = {"records/sgf", "cases"};
    DIR *folder = opendir(test_data_path(folders[_i]));
    int count = 0;
    for (struct dirent *entry; (entry = readdir(folder));) {
        if (!strstr(entry->d_name, ".sgf") || strstr(entry->d_name, "connect6") ||
            strstr(entry->d_name, "wrong-gm"))
            continue;
        char name[512];
        snprintf(name, sizeof name, "%s/%s", folders[_i], entry->d_name);
        char *text = test_read_file(test_data_path(name), NULL);
        check_survival(text, strstr(name, "yixin-match") != NULL);
        free(text);
        count++;
    }
    closedir(folder);
    ck_assert_int_ge(count, 5);
}
END_TEST

/* ---- Generated trees, with any keys and values in any order ---- */

static struct ttt_random stream = {11};

#define ONE_OF(list) (list)[ttt_random_below(&stream, COUNT(list))]

static void write_node(FILE *out)
{
    static const char *const keys[] = {"C",  "N",  "LB", "AB", "AE",        "PL",
                                       "RE", "RU", "PB", "5A", "MULTIGOGM", "V"};
    static const char *const pieces[] = {"hh", "aa:bb", "\\]",  "\\\\", "\\:", "[",   "(;", ")",
                                         " ",  "\r\n",  "\\\n", "連珠", "\b",  "B+R", "tt"};
    static const char *const moves[] = {"B[hh]", "W[ig]", "B[]",      "W[tt]",
                                        "B[HH]", "W[h8]", "B[aa][bb]"};
    static const char *const spaces[] = {"", "", " ", "\n"};
    fputc(';', out);
    int count = ttt_random_below(&stream, 4), move_at = ttt_random_below(&stream, 3);
    for (int i = 0; i < count; i++) {
        fputs(ONE_OF(spaces), out);
        fputs(i == move_at ? ONE_OF(moves) : ONE_OF(keys), out);
        for (int values = i == move_at ? 0 : 1 + ttt_random_below(&stream, 2); values > 0;
             values--) {
            fputc('[', out);
            int most = ttt_random_below(&stream, 40) == 0 ? 300 : 4;
            for (int length = ttt_random_below(&stream, most); length > 0; length--)
                fputs(ONE_OF(pieces), out);
            fputc(']', out);
        }
    }
}

static void write_tree(FILE *out, int depth)
{
    fputc('(', out);
    for (int nodes = 1 + ttt_random_below(&stream, 3); nodes > 0; nodes--)
        write_node(out);
    for (int children = ttt_random_below(&stream, depth < 4 ? 4 : 1); children > 0; children--)
        write_tree(out, depth + 1);
    fputc(')', out);
}

START_TEST(generated_trees_survive)
{
    for (int round = 0; round < 300; round++) {
        char *text;
        size_t size;
        FILE *out = open_memstream(&text, &size);
        write_tree(out, 0);
        write_tree(out, 2);
        fclose(out);
        check_survival(text, false);
        free(text);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("SGF without loss");
    TCase *tests = tcase_create("lossless");
    tcase_add_loop_test(tests, real_files_survive, 0, 2);
    tcase_add_test(tests, generated_trees_survive);
    suite_add_tcase(suite, tests);
    return suite;
}
