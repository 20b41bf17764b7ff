#include "journal.h"

#include "../../../common/nodes.h"
#include "../../handles.h"

enum {
    NEVER_SAVED = -1
};

/* A change keeps the other version of what it changed. Swapping the two undoes or redoes it. */
typedef struct Change {
    enum {
        CHANGE_BRANCH,
        CHANGE_RANK,
        CHANGE_PROPERTY
    } kind;
    NodePath *path;
    ttt_record *branch; /* NULL while it is in the record */
    int rank;
    char *key;
    GStrv values;
} Change;

typedef struct Step {
    GArray *changes;
    NodePath *before, *after;
} Step;

struct Journal {
    ttt_record *record;
    GPtrArray *steps;
    Step *open;
    int done, saved; /* numbers of steps */
};

/* ---- Paths ----------------------------------------------------------------------------------- */

NodePath *node_path(const ttt_record *record, int node)
{
    NodePath *path = g_array_new(FALSE, FALSE, sizeof(int));

    for (int parent; node > 0; node = parent) {
        int rank = 0;

        parent = ttt_record_parent(record, node);
        for (int previous = ttt_record_child(record, parent); previous != node; rank++)
            previous = ttt_record_sibling(record, previous);
        g_array_prepend_val(path, rank);
    }
    return path;
}

static int follow(const ttt_record *record, const NodePath *path, guint length)
{
    int node = TTT_NO_NODE;

    for (guint i = 0; i < length; i++) {
        int child = ttt_record_child(record, node);

        for (int rank = g_array_index(path, int, i); child > 0 && rank > 0; rank--)
            child = ttt_record_sibling(record, child);
        if (child <= 0)
            break;
        node = child;
    }
    return node;
}

int node_at_path(const ttt_record *record, const NodePath *path)
{
    return follow(record, path, path->len);
}

/* ---- Changes --------------------------------------------------------------------------------- */

static int *own_rank(const Change *change)
{
    return &g_array_index(change->path, int, change->path->len - 1);
}

static ttt_record *copy_of_branch(const ttt_record *record, int node)
{
    ttt_record *copy = allocated(ttt_record_create());

    checked(ttt_record_graft(copy, TTT_NO_NODE, record, node));
    return copy;
}

static void exchange_branch(ttt_record *record, Change *change)
{
    if (change->branch) {
        int parent = follow(record, change->path, change->path->len - 1);
        int top = ttt_record_child(change->branch, TTT_NO_NODE);

        ttt_record_reorder(record, checked(ttt_record_graft(record, parent, change->branch, top)),
                           *own_rank(change));
        g_clear_pointer(&change->branch, ttt_record_destroy);
    } else {
        int node = node_at_path(record, change->path);

        change->branch = copy_of_branch(record, node);
        ttt_record_remove(record, node);
    }
}

static void exchange_rank(ttt_record *record, Change *change)
{
    int rank = change->rank;

    change->rank = ttt_record_reorder(record, node_at_path(record, change->path), rank);
    *own_rank(change) = rank;
}

GStrv property_values(const ttt_record *record, int node, const char *key)
{
    GPtrArray *values = g_ptr_array_new();
    char *value;

    do {
        value = node_value(record, node, key, (int)values->len);
        g_ptr_array_add(values, value);
    } while (value);
    return (GStrv)g_ptr_array_free(values, FALSE);
}

static void exchange_property(ttt_record *record, Change *change)
{
    int node = node_at_path(record, change->path);
    g_auto(GStrv) values = change->values;

    change->values = property_values(record, node, change->key);
    checked(ttt_record_set_property(record, node, change->key, values[0]));
    for (int i = 1; values[0] && values[i]; i++)
        checked(ttt_record_add_property(record, node, change->key, values[i]));
}

static void exchange(ttt_record *record, Change *change)
{
    if (change->kind == CHANGE_BRANCH)
        exchange_branch(record, change);
    else if (change->kind == CHANGE_RANK)
        exchange_rank(record, change);
    else
        exchange_property(record, change);
}

static void clear_change(void *data)
{
    Change *change = data;

    g_array_unref(change->path);
    ttt_record_destroy(change->branch);
    g_free(change->key);
    g_strfreev(change->values);
}

static void apply(Journal *journal, int node, Change change)
{
    change.path = node_path(journal->record, node);
    exchange(journal->record, &change);
    g_array_append_val(journal->open->changes, change);
}

void journal_added(Journal *journal, int node)
{
    Change change = {.kind = CHANGE_BRANCH, .path = node_path(journal->record, node)};
    g_array_append_val(journal->open->changes, change);
}

/* To undo, it is as if the branch had been removed, and the changed one added. */
void journal_snapshot(Journal *journal, int node)
{
    Change change = {CHANGE_BRANCH, node_path(journal->record, node),
                     .branch = copy_of_branch(journal->record, node)};

    g_array_append_val(journal->open->changes, change);
    journal_added(journal, node);
}

void journal_remove(Journal *journal, int node)
{
    apply(journal, node, (Change){.kind = CHANGE_BRANCH});
}

void journal_reorder(Journal *journal, int node, int rank)
{
    apply(journal, node, (Change){.kind = CHANGE_RANK, .rank = rank});
}

void journal_set(Journal *journal, int node, const char *key, const char *const *values)
{
    apply(journal, node,
          (Change){
              .kind = CHANGE_PROPERTY, .key = g_strdup(key), .values = g_strdupv((GStrv)values)});
}

/* ---- Steps ----------------------------------------------------------------------------------- */

static void free_step(void *data)
{
    Step *step = data;

    g_array_unref(step->changes);
    g_array_unref(step->before);
    g_array_unref(step->after);
    g_free(step);
}

Journal *journal_new(ttt_record *record)
{
    Journal *journal = g_new(Journal, 1);

    *journal = (Journal){.record = record, .steps = g_ptr_array_new_with_free_func(free_step)};
    return journal;
}

void journal_free(Journal *journal)
{
    g_ptr_array_unref(journal->steps);
    g_free(journal);
}

void journal_begin(Journal *journal, int node)
{
    journal->open = g_new(Step, 1);
    *journal->open = (Step){.changes = g_array_new(FALSE, FALSE, sizeof(Change)),
                            .before = node_path(journal->record, node)};
    g_array_set_clear_func(journal->open->changes, clear_change);
}

void journal_reopen(Journal *journal)
{
    journal->open = g_ptr_array_steal_index(journal->steps, (guint)--journal->done);
    g_array_unref(journal->open->after);
}

void journal_end(Journal *journal, int node)
{
    Step *step = g_steal_pointer(&journal->open);

    step->after = node_path(journal->record, node);
    if (step->changes->len == 0) {
        free_step(step);
        return;
    }
    if (journal->saved > journal->done)
        journal->saved = NEVER_SAVED;
    g_ptr_array_set_size(journal->steps, journal->done++);
    g_ptr_array_add(journal->steps, step);
}

gboolean journal_can_undo(const Journal *journal)
{
    return journal->done > 0;
}

gboolean journal_can_redo(const Journal *journal)
{
    return journal->done < (int)journal->steps->len;
}

int journal_undo(Journal *journal)
{
    const Step *step = journal->steps->pdata[--journal->done];

    for (guint i = step->changes->len; i-- > 0;)
        exchange(journal->record, &g_array_index(step->changes, Change, i));
    return node_at_path(journal->record, step->before);
}

int journal_redo(Journal *journal)
{
    const Step *step = journal->steps->pdata[journal->done++];

    for (guint i = 0; i < step->changes->len; i++)
        exchange(journal->record, &g_array_index(step->changes, Change, i));
    return node_at_path(journal->record, step->after);
}

gboolean journal_is_saved(const Journal *journal)
{
    return journal->done == journal->saved;
}

void journal_mark(Journal *journal, gboolean saved)
{
    journal->saved = saved ? journal->done : NEVER_SAVED;
}
