/* The RenLib reader. */
#include "record.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_record(TTT_FORMAT_RENLIB, data, size);
}
