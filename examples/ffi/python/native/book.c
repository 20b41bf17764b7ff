/* The calls on a book that give a symmetry with each node. */
#include "native.h"

FUNCTION(book_nodes)
{
    void *book, *game;
    if (!has_count(given, 2) || !to_handle(args[0], &book_kind, READ, &book) ||
        !to_handle(args[1], &game_kind, READ, &game))
        return NULL;
    int count = ttt_book_nodes(book, game, NULL, NULL, 0);
    if (count < 0)
        return raise_error(count);
    int32_t *nodes = PyMem_Calloc((size_t)count, sizeof(int32_t) + sizeof(uint8_t));
    if (!nodes)
        return PyErr_NoMemory();
    uint8_t *symmetries = (uint8_t *)(nodes + count);
    ttt_book_nodes(book, game, nodes, symmetries, (size_t)count);

    PyObject *list = PyList_New(count);
    for (int i = 0; list && i < count; i++) {
        PyObject *pair = Py_BuildValue("ii", (int)nodes[i], (int)symmetries[i]);
        if (!pair || PyList_SetItem(list, i, pair) < 0)
            Py_CLEAR(list);
    }
    PyMem_Free(nodes);
    return list;
}

FUNCTION(book_transposition)
{
    void *book, *record, *game;
    int node;
    if (!has_count(given, 4) || !to_int(args[2], &node) || !await_records(args[1], args[1]) ||
        !to_handle(args[0], &book_kind, READ, &book) ||
        !to_handle(args[1], &record_kind, READ, &record) ||
        !to_handle(args[3], &game_kind, READ, &game))
        return NULL;
    uint8_t symmetry;
    int found = ttt_book_transposition(book, record, node, game, &symmetry);
    return found < 0 ? raise_error(found) : Py_BuildValue("ii", found, (int)symmetry);
}
