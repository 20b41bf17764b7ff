/*
 * How edits, merging and undo grow with a record. Ten times the games should take about ten times
 * the processor time, and a step of undo about the same. It fails if a ratio is above its target.
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <ttt.h>

enum {
    GAMES = 20000,
    ROUNDS = 3,
    UNDO_STEPS = 5000
};

static int must(int result)
{
    if (result < 0) {
        fprintf(stderr, "editing_bench: %s\n", ttt_strerror(result));
        exit(EXIT_FAILURE);
    }
    return result;
}

static int scattered(int i, int count)
{
    return (int)(i * 7919LL % count);
}

/* Each returns the time at which the work to be measured began. */
static clock_t add_siblings(ttt_record *record, int count)
{
    clock_t start = clock();
    int root = must(ttt_record_add_node(record, TTT_NO_NODE));
    for (int i = 0; i < count; i++)
        must(ttt_record_add_node(record, root));
    return start;
}

static clock_t remove_siblings(ttt_record *record, int count)
{
    add_siblings(record, count);
    clock_t start = clock();
    for (; count > 1; count--)
        must(ttt_record_remove(record, ttt_record_leaf(record, count / 2)));
    return start;
}

static clock_t ask_after_edits(ttt_record *record, int count)
{
    add_siblings(record, count);
    clock_t start = clock();
    for (int i = 0; i < count; i++) {
        int node = must(ttt_record_add_node(record, ttt_record_leaf(record, scattered(i, count))));
        must(ttt_record_tag(record, must(ttt_record_index(record, node)), "PB", NULL, 0));
    }
    return start;
}

static clock_t merge_games(ttt_record *record, int count)
{
    for (int i = 0; i < count; i++) {
        char text[16];
        int root = must(ttt_record_add_node(record, TTT_NO_NODE));
        int node = must(ttt_record_add_node(record, root));
        snprintf(text, sizeof text, "aa:%d", i);
        must(ttt_record_set_property(record, root, "C", text));
        must(ttt_record_set_property(record, root, "PB", text));
        must(ttt_record_set_property(record, node, "B", "hh"));
        must(ttt_record_set_property(record, node, "LB", text));
    }
    clock_t start = clock();
    must(ttt_record_merge(record, NULL, 0));
    return start;
}

static clock_t undo_edits(ttt_record *record, int count)
{
    add_siblings(record, count);
    clock_t start = clock();
    for (int i = 0; i < UNDO_STEPS; i++) {
        int leaf = ttt_record_leaf(record, scattered(i, count));
        must(ttt_record_checkpoint(record, leaf));
        must(ttt_record_remove(record, leaf));
        must(ttt_record_undo(record));
    }
    return start;
}

static double best_ms(clock_t (*work)(ttt_record *, int), int count)
{
    double best = 0;
    for (int round = 0; round < ROUNDS; round++) {
        ttt_record *record = ttt_record_create();
        clock_t start = work(record, count);
        double ms = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
        best = round == 0 || ms < best ? ms : best;
        ttt_record_destroy(record);
    }
    return best;
}

int main(void)
{
    static const struct {
        const char *name;
        clock_t (*work)(ttt_record *, int);
        int target;
    } jobs[] = {
        {"add siblings", add_siblings, 30},
        {"remove siblings", remove_siblings, 30},
        {"index and tag after each edit", ask_after_edits, 30},
        {"merge, with comments and labels", merge_games, 30},
        {"5,000 removals, each undone", undo_edits, 5},
    };
    int status = EXIT_SUCCESS;
    printf("%-32s %9d %9d games\n", "ms for", GAMES, 10 * GAMES);
    for (size_t i = 0; i < sizeof jobs / sizeof *jobs; i++) {
        double small = best_ms(jobs[i].work, GAMES), large = best_ms(jobs[i].work, 10 * GAMES);
        printf("%-32s %9.1f %9.1f  ratio %.1f, at most %d\n", jobs[i].name, small, large,
               large / small, jobs[i].target);
        status = large > small * jobs[i].target ? EXIT_FAILURE : status;
    }
    return status;
}
