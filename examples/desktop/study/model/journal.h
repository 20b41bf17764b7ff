/* Undo and redo for a record. Every edit goes through here, between a begin and an end. */
#ifndef STUDY_JOURNAL_H
#define STUDY_JOURNAL_H

#include <glib.h>
#include <ttt.h>

/*
 * The rank among its siblings of each node from a root down, as ints. A branch that undo puts back
 * has new node numbers, but the same paths.
 */
typedef GArray NodePath;

NodePath *node_path(const ttt_record *record, int node);

/* The node at the end of the path, or the last one on it that exists. */
int node_at_path(const ttt_record *record, const NodePath *path);

typedef struct Journal Journal;

Journal *journal_new(ttt_record *record);
void journal_free(Journal *journal);

/* These bracket one step of undo. `node` is where the user stands, before it and after it. */
void journal_begin(Journal *journal, int node);
void journal_end(Journal *journal, int node);

/* Instead of journal_begin: adds to the step that has just ended. */
void journal_reopen(Journal *journal);

/* Tells of a branch that the caller has just added. */
void journal_added(Journal *journal, int node);

/* Keeps a copy of a branch that the caller is about to change in any way. */
void journal_snapshot(Journal *journal, int node);

void journal_remove(Journal *journal, int node);
void journal_reorder(Journal *journal, int node, int rank);

/* Gives a property these values, which end with NULL. */
void journal_set(Journal *journal, int node, const char *key, const char *const *values);

/* A property's values, for g_strfreev. */
GStrv property_values(const ttt_record *record, int node, const char *key);

gboolean journal_can_undo(const Journal *journal);
gboolean journal_can_redo(const Journal *journal);

/* These return the node to stand at. */
int journal_undo(Journal *journal);
int journal_redo(Journal *journal);

/* Whether the record is as it was when it was last marked as saved, or else at the start. */
gboolean journal_is_saved(const Journal *journal);
void journal_mark(Journal *journal, gboolean saved);

#endif
