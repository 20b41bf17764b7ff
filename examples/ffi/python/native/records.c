/* A record's text, through Python's codecs, and the two calls that a walk of a tree repeats. */
#include "native.h"

/* Any other exception stays set, and the call that is under way raises it. */
static int error_for_exception(void)
{
    int error = TTT_E_MEMORY;
    if (PyErr_ExceptionMatches(PyExc_LookupError))
        error = TTT_E_UNSUPPORTED;
    else if (PyErr_ExceptionMatches(PyExc_UnicodeError))
        error = TTT_E_CHARSET;
    if (error != TTT_E_MEMORY)
        PyErr_Clear();
    return error;
}

int decode(void *Py_UNUSED(data), const char *charset, const char *bytes, size_t length, char *text,
           size_t size)
{
    if (PyErr_Occurred())
        return TTT_E_MEMORY;
    PyObject *decoded = PyUnicode_Decode(bytes, (Py_ssize_t)length, charset, "strict");
    Py_ssize_t written = 0;
    const char *utf8 = decoded ? PyUnicode_AsUTF8AndSize(decoded, &written) : NULL;
    int result = (int)written;
    if (!utf8)
        result = error_for_exception();
    else if ((size_t)written > size)
        result = TTT_E_CHARSET;
    else
        memcpy(text, utf8, (size_t)written);
    Py_XDECREF(decoded);
    return result;
}

static bool is_another_threads(PyObject *record)
{
    if (!PyObject_TypeCheck(record, record_kind.type))
        return false;
    unsigned long claimant = ((struct handle *)record)->claimant;
    return claimant && claimant != PyThread_get_thread_ident();
}

bool await_records(PyObject *first, PyObject *second)
{
    /* The claimant is inside a codec, and needs only the GIL to get on. */
    while (is_another_threads(first) || (second != first && is_another_threads(second))) {
        PyEval_RestoreThread(PyEval_SaveThread());
        if (PyErr_CheckSignals() < 0)
            return false;
    }
    return true;
}

FUNCTION(record_children)
{
    int node;
    void *record;
    PyObject *children = PyList_New(0); /* first, since it may run a finaliser */
    if (!children || !has_count(given, 2) || !to_int(args[1], &node) ||
        !await_records(args[0], args[0]) || !to_handle(args[0], &record_kind, READ, &record)) {
        Py_XDECREF(children);
        return NULL;
    }
    for (node = ttt_record_child(record, node); children && node;
         node = ttt_record_sibling(record, node)) {
        PyObject *child = from_result(node);
        if (!child || PyList_Append(children, child) < 0)
            Py_CLEAR(children);
        Py_XDECREF(child);
    }
    return children;
}

static PyObject *list_values(const ttt_record *record, int node, const char *key)
{
    struct output out;
    open_output(&out);
    int result;
    do
        result =
            ttt_record_text(record, node, key, TTT_ALL_VALUES, decode, NULL, out.data, out.size);
    while (grow_for_text(&out, &result));
    PyObject *all = from_text(&out, PyErr_Occurred() ? TTT_E_MEMORY : result);
    PyObject *nul = all ? PyUnicode_FromOrdinal(0) : NULL;
    PyObject *values = nul ? PyUnicode_Split(all, nul, -1) : NULL;
    Py_XDECREF(nul);
    Py_XDECREF(all);
    return values;
}

FUNCTION(record_properties)
{
    int node, result;
    void *record;
    if (!has_count(given, 2) || !to_int(args[1], &node) || !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, READ, &record))
        return NULL;
    struct output keys;
    open_output(&keys);
    do
        result = ttt_record_keys(record, node, keys.data, keys.size);
    while (grow_for_text(&keys, &result));

    claim(args[0], NO_ACCESS);
    PyObject *properties = result < 0 ? raise_error(result) : PyDict_New();
    for (int start = 0; properties && start < result;) {
        char *key = (char *)keys.data + start;
        size_t length = strcspn(key, " ");
        key[length] = '\0';
        start += (int)length + 1;
        PyObject *name = PyUnicode_FromString(key);
        PyObject *values = name ? list_values(record, node, key) : NULL;
        if (!values || PyDict_SetItem(properties, name, values) < 0)
            Py_CLEAR(properties);
        Py_XDECREF(values);
        Py_XDECREF(name);
    }
    release(args[0]);
    close_output(&keys);
    return properties;
}
