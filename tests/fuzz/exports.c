/* The readers of other programs' exports. The first byte picks the start that each is known by. */
#include "record.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const starts[] = {
        "",
        "Ann\nBo\n9,9,",
        "15\n15\n2\n7 7\n",
        "[Black \"Ann\"]\n",
        "https://www.gomocalc.com/#/",
        "https://www.playok.com/p/?g=gm.W0JsYWNrICJBIl0K",
    };
    if (size == 0)
        return 0;
    const char *start = starts[data[0] % (sizeof starts / sizeof *starts)];
    size_t length = *start ? strlen(start) : 1;
    uint8_t *file = malloc(length + size - 1);
    for (size_t i = 0; i < length; i++)
        file[i] = (uint8_t)start[i];
    memcpy(file + length, data + 1, size - 1);
    if (!*start)
        file[0] = (uint8_t)(size - 1); /* a .pos file begins with its count of moves */
    fuzz_record(TTT_FORMAT_AUTO, file, length + size - 1);
    free(file);
    return 0;
}
