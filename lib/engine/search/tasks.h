/* How each task shares its budget between the player and the prover. */
#ifndef TTT_ENGINE_TASKS_H
#define TTT_ENGINE_TASKS_H

#include "search.h"

/* Takes up the task where it stands. True once more search would change nothing. */
bool ttt_work_on_task(struct ttt_search *search);

#endif
