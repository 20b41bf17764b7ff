/* A batch's calls, which work on the caller's arrays without the GIL. */
#include "native.h"

/* So many instant choices take about as long as a search leaves between two reports. */
#define CHOICES_PER_REPORT 1024

/* The arrays of one call. Each keeps its memory in place until close_arrays. */
struct arrays {
    Py_buffer first, second;
};

static bool open_array(PyObject *object, int flags, Py_buffer *array)
{
    return PyObject_GetBuffer(object, array, flags) == 0;
}

/* Returns None, unless `result` is an error or an exception is set. */
static PyObject *close_arrays(struct arrays *arrays, int result)
{
    PyBuffer_Release(&arrays->first);
    PyBuffer_Release(&arrays->second);
    if (PyErr_Occurred())
        return NULL;
    return result < 0 ? raise_error(result) : Py_NewRef(Py_None);
}

FUNCTION(batch_step)
{
    struct arrays arrays = {0};
    void *batch;
    if (!has_count(given, 3) || !open_array(args[1], PyBUF_SIMPLE, &arrays.first) ||
        !open_array(args[2], PyBUF_WRITABLE, &arrays.second) ||
        !to_handle(args[0], &batch_kind, WRITE, &batch))
        return close_arrays(&arrays, TTT_OK);
    size_t count = (size_t)arrays.second.len;
    if ((size_t)arrays.first.len != count * sizeof(int32_t))
        return close_arrays(&arrays, TTT_E_ARGUMENT);

    /* The library checks the moves before it plays them, so no other thread may reach them. */
    int32_t *cells = PyMem_Malloc(count * sizeof *cells);
    if (!cells)
        return close_arrays(&arrays, TTT_E_MEMORY);
    memcpy(cells, arrays.first.buf, count * sizeof *cells);
    claim(args[0], NO_ACCESS);
    PyThreadState *thread = PyEval_SaveThread();
    int result = ttt_batch_step(batch, cells, arrays.second.buf, count);
    PyEval_RestoreThread(thread);
    release(args[0]);
    PyMem_Free(cells);
    return close_arrays(&arrays, result);
}

/* The cells of each game, or an error. */
static int area_of(const ttt_batch *batch)
{
    ttt_game *game = ttt_game_create();
    int result = game ? ttt_batch_copy_game(batch, 0, game) : TTT_E_MEMORY;
    if (result >= 0)
        result = ttt_game_width(game) * ttt_game_height(game);
    ttt_game_destroy(game);
    return result;
}

FUNCTION(batch_observe)
{
    struct arrays arrays = {0};
    void *batch;
    if (!has_count(given, 3) || !open_array(args[1], PyBUF_WRITABLE, &arrays.first) ||
        !open_array(args[2], PyBUF_WRITABLE, &arrays.second) ||
        !to_handle(args[0], &batch_kind, WRITE, &batch))
        return close_arrays(&arrays, TTT_OK);
    int area = area_of(batch);
    if (area <= 0)
        return close_arrays(&arrays, area);
    if (arrays.first.len / 2 != arrays.second.len)
        return close_arrays(&arrays, TTT_E_ARGUMENT);

    size_t count = (size_t)(arrays.second.len / area);
    claim(args[0], NO_ACCESS);
    PyThreadState *thread = PyEval_SaveThread();
    int result = ttt_batch_observe(batch, arrays.first.buf, arrays.second.buf, count);
    PyEval_RestoreThread(thread);
    release(args[0]);
    return close_arrays(&arrays, result);
}

FUNCTION(batch_observe_ages)
{
    struct arrays arrays = {0};
    void *batch;
    if (!has_count(given, 2) || !open_array(args[1], PyBUF_WRITABLE, &arrays.first) ||
        !to_handle(args[0], &batch_kind, READ, &batch))
        return close_arrays(&arrays, TTT_OK);
    int area = area_of(batch);
    if (area <= 0)
        return close_arrays(&arrays, area);
    size_t count = (size_t)(arrays.first.len / area);
    return close_arrays(&arrays, ttt_batch_observe_ages(batch, arrays.first.buf, count));
}

static int choose_each(ttt_engine *engine, const ttt_batch *batch, const Py_buffer *cells,
                       struct search *search)
{
    ttt_game *game = ttt_game_create();
    int result = game ? TTT_OK : TTT_E_MEMORY;
    for (size_t i = 0; result >= 0 && i < (size_t)cells->len / sizeof(int32_t); i++) {
        char *slot = (char *)cells->buf + i * sizeof(int32_t);
        int32_t cell;
        memcpy(&cell, slot, sizeof cell);
        if (cell == TTT_BATCH_WAIT)
            continue;
        result = ttt_batch_copy_game(batch, i, game);
        if (result >= 0)
            cell = result = ttt_engine_choose(engine, game);
        memcpy(slot, &cell, sizeof cell);
        bool is_due =
            (i + 1) % CHOICES_PER_REPORT == 0 || ttt_engine_info(engine, 0, TTT_INFO_NODES) > 0;
        if (is_due && report_progress(search))
            break;
    }
    ttt_game_destroy(game);
    return result;
}

/* Puts the engine's move in place of each of `cells` that is not TTT_BATCH_WAIT. */
FUNCTION(engine_choose_in_batch)
{
    struct arrays arrays = {0};
    void *engine, *batch;
    if (!has_count(given, 3) || !open_array(args[2], PyBUF_WRITABLE, &arrays.first) ||
        !to_handle(args[0], &engine_kind, WRITE, &engine) ||
        !to_handle(args[1], &batch_kind, WRITE, &batch))
        return close_arrays(&arrays, TTT_OK);
    struct search search;
    claim(args[1], NO_ACCESS);
    begin_search(&search, args[0], Py_None);
    int result = choose_each(engine, batch, &arrays.first, &search);
    end_search(&search, "choose", result);
    release(args[1]);
    return close_arrays(&arrays, result);
}
