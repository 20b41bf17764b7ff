#include "native.h"

static struct PyModuleDef definition = {
    PyModuleDef_HEAD_INIT, .m_name = "ttt._native", .m_doc = "The functions of ttt.h.",
    .m_size = -1,          .m_methods = functions,
};

PyMODINIT_FUNC PyInit__native(void)
{
    PyObject *module = prepare_results() ? PyModule_Create(&definition) : NULL;
    for (struct kind *const *kind = kinds; module && *kind; kind++)
        if (!add_type(module, *kind))
            Py_CLEAR(module);
    return module;
}
