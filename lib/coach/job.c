#include "job.h"

#include "../base/alloc.h"
#include "../base/system.h"
#include "../engine/search/answer.h"
#include "../engine/search/driver.h"
#include "../engine/search/memory.h"

enum {
    JOB_STEP_NODES = 4096,
    JOB_BYTES = 16 << 20, /* at most: with the size of the tables, the results would change */
};

/* A fresh allowance. The first step of a slice is always taken, so that every job ends. */
static int run_job_slice(struct ttt_job *job)
{
    if (job->done)
        return job->result;
    const struct ttt_options *options = &job->engine->options;
    int64_t nodes = job->budget.nodes;
    job->budget = ttt_budget_start();
    ttt_budget_allot(&job->budget,
                     (struct ttt_time_control){options->of[TTT_OPT_TIME_MS], TTT_UNLIMITED, 0}, 0);
    job->budget.nodes = nodes;
    if (options->of[TTT_OPT_NODES] != TTT_UNLIMITED && !job->ignores_node_limit)
        job->budget.node_limit = nodes + options->of[TTT_OPT_NODES];
    job->budget.callback = options->callback;
    job->budget.callback_data = options->callback_data;
    job->result = job->work(job);
    job->elapsed_us += ttt_clock_us() - job->budget.started_us;
    return job->result;
}

void *ttt_job_create(ttt_engine *engine, size_t size, int (*work)(struct ttt_job *job))
{
    struct ttt_job *job = TTT_CALLOC(1, size);
    if (!job)
        return NULL;
    *job = (struct ttt_job){
        .engine = engine,
        .resume = run_job_slice,
        .work = work,
        .options = engine->options,
        .random = {ttt_scramble(engine->search.random.state)},
    };
    int64_t *of = job->options.of;
    of[TTT_OPT_TIME_MS] = of[TTT_OPT_TIME_LEFT_MS] = job->options.turn_ms = TTT_UNLIMITED;
    of[TTT_OPT_MEMORY] = of[TTT_OPT_MEMORY] < JOB_BYTES ? of[TTT_OPT_MEMORY] : JOB_BYTES;
    of[TTT_OPT_THREADS] = 1;
    job->options.only.is_in_force = false;
    job->options.callback = NULL;
    return job;
}

int ttt_job_start(struct ttt_job *job)
{
    ttt_engine *engine = job->engine;
    struct ttt_search *search = &engine->search;
    struct ttt_job *last = engine->job;
    bool was_in_job = search->in_job;
    if (search->memory)
        ttt_memory_release(search->memory);
    search->has_memory = false;
    engine->job = job;
    search->in_job = true;

    int result = run_job_slice(job);
    if (result < 0) {
        engine->job = last;
        search->in_job = was_in_job;
        TTT_FREE(job);
        return result;
    }
    if (last != engine->review)
        TTT_FREE(last);
    ttt_random_next(&search->random);
    return result;
}

static int take_job_step(struct ttt_job *job, struct ttt_request request, int64_t nodes)
{
    struct ttt_search *search = &job->engine->search;
    struct ttt_random engines_own = search->random;
    search->random = job->random;
    job->options.of[TTT_OPT_NODES] = nodes < JOB_STEP_NODES ? nodes : JOB_STEP_NODES;
    int result = job->is_searching ? ttt_search_resume(search, &job->options)
                                   : ttt_search_start(search, &job->options, request);
    job->random = search->random;
    search->random = engines_own;
    return result;
}

int ttt_job_search(struct ttt_job *job, struct ttt_request request, int64_t nodes)
{
    struct ttt_search *search = &job->engine->search;
    for (int64_t spent = job->is_searching ? search->budget.nodes : 0;;) {
        if (job->is_searching && (search->done || spent >= nodes))
            break;
        if (job->budget.spent)
            return TTT_JOB_PAUSED;
        int result = take_job_step(job, request, nodes - spent);
        if (result < 0)
            return result;
        job->is_searching = true;

        /* A step counts as a node too, so that a limit also ends a run of instant answers. */
        int64_t step = search->budget.nodes - spent;
        job->budget.nodes += 1 + step;
        spent += step;
        search->running = true; /* for the callback */
        ttt_budget_poll(&job->budget);
        search->running = false;
        if (step <= 0)
            break;
    }
    job->is_searching = false;
    return ttt_answer_result(search);
}
