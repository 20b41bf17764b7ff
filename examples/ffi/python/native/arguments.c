/* Python's objects as the library's arguments. Nothing is wrapped round or cut short. */
#include "native.h"

bool has_count(Py_ssize_t given, Py_ssize_t wanted)
{
    if (given != wanted)
        PyErr_Format(PyExc_TypeError, "expected %zd arguments, not %zd", wanted, given);
    return given == wanted;
}

bool refuse_type(const char *article, const char *wanted, PyObject *object)
{
    PyObject *name = PyObject_GetAttrString((PyObject *)Py_TYPE(object), "__name__");
    if (name)
        PyErr_Format(PyExc_TypeError, "expected %s %s, not %S", article, wanted, name);
    Py_XDECREF(name);
    return false;
}

static bool refuse_range(PyObject *object)
{
    raise_with_message(TTT_E_ARGUMENT, "%S is out of range", object);
    return false;
}

static bool to_range(PyObject *object, int64_t least, int64_t most, int64_t *value)
{
    int overflow;
    *value = PyLong_AsLongLongAndOverflow(object, &overflow);
    if (*value == -1 && PyErr_Occurred())
        return false;
    return (!overflow && *value >= least && *value <= most) || refuse_range(object);
}

bool to_int(PyObject *object, int *value)
{
    int64_t wide;
    bool fits = to_range(object, INT32_MIN, INT32_MAX, &wide);
    *value = fits ? (int)wide : 0;
    return fits;
}

bool to_int64(PyObject *object, int64_t *value)
{
    return to_range(object, INT64_MIN, INT64_MAX, value);
}

bool to_uint32(PyObject *object, uint32_t *value)
{
    int64_t wide;
    bool fits = to_range(object, 0, UINT32_MAX, &wide);
    *value = (uint32_t)wide;
    return fits;
}

bool to_size(PyObject *object, size_t *value)
{
    int64_t wide;
    bool fits = to_range(object, 0, PY_SSIZE_T_MAX, &wide);
    *value = (size_t)wide;
    return fits;
}

bool to_uint64(PyObject *object, uint64_t *value)
{
    PyObject *number = PyNumber_Index(object);
    if (!number)
        return false;
    *value = PyLong_AsUnsignedLongLong(number);
    Py_DECREF(number);
    if (!PyErr_Occurred())
        return true;
    PyErr_Clear();
    return refuse_range(object);
}

bool to_string(PyObject *object, int also, const char **text)
{
    Py_ssize_t length = 0;
    *text = NULL;
    if (object == Py_None && also & OR_NONE)
        return true;
    if (PyUnicode_Check(object)) {
        *text = PyUnicode_AsUTF8AndSize(object, &length);
    } else if (PyBytes_Check(object) && also & OR_BYTES) {
        *text = PyBytes_AsString(object);
        length = PyBytes_Size(object);
    } else {
        return refuse_type("a", "str", object);
    }
    if (*text && strlen(*text) != (size_t)length) {
        raise_with_message(TTT_E_ARGUMENT, "%R holds a NUL character", object);
        return false;
    }
    return *text != NULL;
}

bool to_bytes(PyObject *object, const void **bytes, size_t *length)
{
    if (!PyBytes_Check(object))
        return refuse_type("a", "bytes object", object);
    *bytes = PyBytes_AsString(object);
    *length = (size_t)PyBytes_Size(object);
    return true;
}

int32_t *to_array(PyObject *list, size_t *count)
{
    /* An item's __index__ could change a list, but not a tuple. */
    PyObject *items = PySequence_Tuple(list);
    if (!items)
        return NULL;
    *count = (size_t)PyTuple_Size(items);
    int32_t *array = PyMem_Calloc(*count, sizeof *array);
    if (!array)
        PyErr_NoMemory();
    for (size_t i = 0; array && i < *count; i++) {
        int value;
        if (to_int(PyTuple_GetItem(items, (Py_ssize_t)i), &value)) {
            array[i] = value;
        } else {
            PyMem_Free(array);
            array = NULL;
        }
    }
    Py_DECREF(items);
    return array;
}
