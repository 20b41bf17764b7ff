/* What the library returns, as Python's objects and exceptions. */
#include "native.h"

static PyObject *exception_for; /* ttt.errors.exception_for */
static PyObject *cells[TTT_MAX_CELLS];

bool prepare_results(void)
{
    PyObject *errors = PyImport_ImportModule("ttt.errors");
    if (!errors)
        return false;
    exception_for = PyObject_GetAttrString(errors, "exception_for");
    Py_DECREF(errors);
    if (!exception_for)
        return false;
    for (int cell = 0; cell < TTT_MAX_CELLS; cell++) {
        cells[cell] = PyLong_FromLong(cell);
        if (!cells[cell])
            return false;
    }
    return true;
}

PyObject *raise_with_message(int error, const char *format, ...)
{
    if (PyErr_Occurred())
        return NULL;
    va_list arguments;
    va_start(arguments, format);
    PyObject *message = PyUnicode_FromFormatV(format, arguments);
    va_end(arguments);
    PyObject *made = message ? PyObject_CallFunction(exception_for, "iO", error, message) : NULL;
    if (made)
        PyErr_SetObject((PyObject *)Py_TYPE(made), made);
    Py_XDECREF(made);
    Py_XDECREF(message);
    return NULL;
}

PyObject *raise_error(int error)
{
    return raise_with_message(error, "%s", ttt_strerror(error));
}

PyObject *raise_for_record(const ttt_record *record, int error)
{
    char message[1024];
    if (ttt_record_message(record, message, sizeof message) <= 0)
        return raise_error(error);
    return raise_with_message(error, "%s", message);
}

PyObject *from_result(int64_t result)
{
    return result < 0 ? raise_error((int)result) : PyLong_FromLongLong(result);
}

void open_output(struct output *out)
{
    out->data = out->local;
    out->size = sizeof out->local;
}

void close_output(struct output *out)
{
    if (out->data != out->local)
        PyMem_Free(out->data);
    open_output(out);
}

static bool grow(struct output *out, size_t size, int *result)
{
    close_output(out);
    void *data = PyMem_Malloc(size);
    if (!data) {
        *result = TTT_E_MEMORY;
        return false;
    }
    out->data = data;
    out->size = size;
    return true;
}

void reserve_output(struct output *out, size_t expected)
{
    int ignored;
    if (expected > out->size)
        grow(out, expected + expected / 4, &ignored);
}

bool grow_for_text(struct output *out, int *result)
{
    return *result >= 0 && (size_t)*result >= out->size && grow(out, (size_t)*result + 1, result);
}

bool grow_for_list(struct output *out, int *result)
{
    return *result == TTT_E_BUFFER && grow(out, 4 * out->size, result);
}

PyObject *from_text(struct output *out, int result)
{
    PyObject *text = result < 0 ? raise_error(result)
                                : PyUnicode_DecodeUTF8(out->data, result, "backslashreplace");
    close_output(out);
    return text;
}

PyObject *from_bytes(struct output *out, int result)
{
    PyObject *bytes =
        result < 0 ? raise_error(result) : PyBytes_FromStringAndSize(out->data, result);
    close_output(out);
    return bytes;
}

static PyObject *from_cell(int32_t cell)
{
    if (cell < 0 || cell >= TTT_MAX_CELLS)
        return PyLong_FromLong(cell);
    Py_INCREF(cells[cell]);
    return cells[cell];
}

PyObject *from_cells(struct output *out, int result)
{
    const int32_t *numbers = out->data;
    PyObject *list = result < 0 ? raise_error(result) : PyList_New(result);
    for (int i = 0; list && i < result; i++) {
        PyObject *cell = from_cell(numbers[i]);
        if (!cell || PyList_SetItem(list, i, cell) < 0)
            Py_CLEAR(list);
    }
    close_output(out);
    return list;
}

FUNCTION(look_up)
{
    char *indexes;
    Py_ssize_t count;
    if (given != 2 || !PyTuple_Check(args[0]))
        return PyErr_Format(PyExc_TypeError, "expected a tuple and bytes");
    if (PyBytes_AsStringAndSize(args[1], &indexes, &count) < 0)
        return NULL;
    PyObject *list = PyList_New(count), *item = NULL;
    for (Py_ssize_t i = 0; list && i < count; i++) {
        if (i == 0 || indexes[i] != indexes[i - 1])
            item = PyTuple_GetItem(args[0], (uint8_t)indexes[i]);
        Py_XINCREF(item);
        if (!item || PyList_SetItem(list, i, item) < 0)
            Py_CLEAR(list);
    }
    return list;
}
