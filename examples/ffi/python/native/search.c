/* Running a search without the GIL, so that Ctrl-C and on_progress can still end it. */
#include "native.h"

int report_progress(void *search)
{
    struct search *own = search;
    PyEval_RestoreThread(own->thread);
    int stop = PyErr_Occurred() || PyErr_CheckSignals() < 0;
    if (!stop && own->on_progress != Py_None) {
        PyObject *answer = PyObject_CallNoArgs(own->on_progress);
        stop = !answer || PyObject_IsTrue(answer) != 0;
        Py_XDECREF(answer);
    }
    own->thread = PyEval_SaveThread();
    return stop;
}

void begin_search(struct search *search, PyObject *engine, PyObject *on_progress)
{
    claim(engine, READ);
    ttt_engine_on_progress(((struct handle *)engine)->object, report_progress, search);
    *search = (struct search){engine, on_progress, PyEval_SaveThread()};
}

void end_search(struct search *search, const char *name, int result)
{
    PyEval_RestoreThread(search->thread);
    struct handle *engine = (struct handle *)search->engine;
    ttt_engine_on_progress(engine->object, NULL, NULL);
    if (name && result >= 0)
        engine->last_search = name;
    release(search->engine);
}

/* The name of the search that ttt_engine_resume would go on with, or "". */
FUNCTION(engine_last_search)
{
    void *engine;
    if (!has_count(given, 1) || !to_handle(args[0], &engine_kind, READ, &engine))
        return NULL;
    const char *name = ((struct handle *)args[0])->last_search;
    return PyUnicode_FromString(name ? name : "");
}

FUNCTION(engine_restrict)
{
    if (!has_count(given, 2))
        return NULL;
    size_t count = 0;
    int32_t *cells = args[1] == Py_None ? NULL : to_array(args[1], &count);
    void *engine;
    PyObject *result = NULL;
    if (!PyErr_Occurred() && to_handle(args[0], &engine_kind, WRITE, &engine))
        result = from_result(ttt_engine_restrict(engine, cells, count));
    PyMem_Free(cells);
    return result;
}
