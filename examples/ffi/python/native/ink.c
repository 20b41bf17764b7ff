#include "native.h"

FUNCTION(ink_recognize)
{
    int cell_size;
    if (!has_count(given, 3) || !to_int(args[2], &cell_size))
        return NULL;
    size_t numbers = 0, strokes = 0;
    int32_t *xy = to_array(args[0], &numbers);
    int32_t *counts = xy ? to_array(args[1], &strokes) : NULL;
    PyObject *mark = NULL;
    if (counts)
        mark = from_result(ttt_ink_recognize(xy, numbers / 2, counts, strokes, cell_size));
    PyMem_Free(counts);
    PyMem_Free(xy);
    return mark;
}
