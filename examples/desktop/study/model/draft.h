/*
 * A copy on disk of a study's unsaved work, to outlive a crash. Each is a folder that its process
 * keeps locked, so one that can be locked has been left behind.
 */
#ifndef STUDY_DRAFT_H
#define STUDY_DRAFT_H

#include "study.h"

/* All zero while there is none. */
typedef struct Draft {
    char *folder;
    int lock;
} Draft;

gboolean draft_write(Draft *draft, const Study *study, struct phrase *why);

/* The first removes it from the disk. The second leaves it for the next run. */
void draft_discard(Draft *draft);
void draft_leave(Draft *draft);

/* Takes over a draft that was left behind and returns its study, or NULL if there is none. */
Study *draft_recover(Draft *draft);

#endif
