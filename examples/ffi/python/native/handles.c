/* The base types of the package's classes. An instance owns one of the library's objects. */
#include "native.h"

/* The limited API passes every slot as an object pointer, which ISO C casts only this way. */
#define SLOT(function) ((void *)(uintptr_t)(function)) /* NOLINT(performance-no-int-to-ptr) */

static PyObject *refuse_to_reduce(PyObject *self, PyObject *Py_UNUSED(nothing))
{
    return PyErr_Format(PyExc_TypeError, "cannot copy or pickle a %R", Py_TYPE(self));
}

static PyMethodDef methods[] = {{"__reduce__", refuse_to_reduce, METH_NOARGS, NULL}, {0}};

static const char *short_name(const struct kind *kind)
{
    return strrchr(kind->name, '.') + 1;
}

bool add_type(PyObject *module, struct kind *kind)
{
    PyType_Slot slots[] = {
        {Py_tp_new, SLOT(kind->create)},
        {Py_tp_dealloc, SLOT(kind->destroy)},
        {Py_tp_methods, methods},
        {0},
    };
    PyType_Spec spec = {
        .name = kind->name,
        .basicsize = sizeof(struct handle),
        .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE | Py_TPFLAGS_IMMUTABLETYPE,
        .slots = slots,
    };
    PyObject *type = PyType_FromSpec(&spec);
    kind->type = (PyTypeObject *)type;
    return type && PyModule_AddObjectRef(module, short_name(kind), type) == 0;
}

struct handle *allocate_handle(PyTypeObject *type)
{
    return (struct handle *)PyType_GenericAlloc(type, 0);
}

PyObject *fill_handle(struct handle *handle, void *object)
{
    handle->object = object;
    if (object)
        return &handle->base;
    Py_DECREF(&handle->base);
    return PyErr_NoMemory();
}

void free_handle(PyObject *self)
{
    PyTypeObject *type = Py_TYPE(self);
    if (PyType_IS_GC(type))
        PyObject_GC_Del(self);
    else
        PyObject_Free(self);
    Py_DECREF(type);
}

bool to_handle(PyObject *object, const struct kind *kind, enum access access, void **result)
{
    if (!PyObject_TypeCheck(object, kind->type)) {
        const char *name = short_name(kind);
        return refuse_type(strchr("AEIOU", name[0]) ? "an" : "a", name, object);
    }
    const struct handle *handle = (struct handle *)object;
    if (handle->claimant &&
        (access > handle->allowed || handle->claimant != PyThread_get_thread_ident())) {
        raise_with_message(TTT_E_STATE, "the %s is busy with another call", short_name(kind));
        return false;
    }
    *result = handle->object;
    return true;
}

void claim(PyObject *handle, enum access allowed)
{
    ((struct handle *)handle)->allowed = allowed;
    ((struct handle *)handle)->claimant = PyThread_get_thread_ident();
}

void release(PyObject *handle)
{
    ((struct handle *)handle)->claimant = 0;
}
