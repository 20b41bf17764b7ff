/*
 * A job is a call that makes many searches, and that ttt_engine_resume takes further.
 *
 * Its searches run on one thread in steps of a fixed number of nodes, from empty tables. The clock,
 * the caller's limit on nodes and the callback are heeded only between steps. So a job's result
 * follows from its arguments and its random stream, however it is sliced.
 */
#ifndef TTT_COACH_JOB_H
#define TTT_COACH_JOB_H

#include "../engine/engine.h"

enum {
    TTT_JOB_PAUSED = TTT_E_LIMIT
};

/*
 * Allocates `size` bytes, which begin with a struct ttt_job and are otherwise zero; NULL when
 * memory runs out. `work` goes on from the state kept there until ttt_job_search pauses or fails,
 * or until it sets `done`. It returns what the public call does.
 */
void *ttt_job_create(ttt_engine *engine, size_t size, int (*work)(struct ttt_job *job));

/* Runs the first slice. The engine then owns the job; after an error, the job has been freed. */
int ttt_job_start(struct ttt_job *job);

/*
 * One search under the job's options, on up to `nodes`, whose answer is then in the engine. Returns
 * as ttt_search_start, or TTT_JOB_PAUSED if the slice is over; the job must then ask for the same
 * search when it is resumed.
 */
int ttt_job_search(struct ttt_job *job, struct ttt_request request, int64_t nodes);

/* Has the next ttt_job_search go on with the last one, to a greater number of nodes in all. */
static inline void ttt_job_reopen_search(struct ttt_job *job)
{
    job->is_searching = true;
}

#endif
