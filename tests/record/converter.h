/* iconv as a ttt_converter, and the other way round. */
#ifndef TESTS_RECORD_CONVERTER_H
#define TESTS_RECORD_CONVERTER_H

#include <iconv.h>
#include <string.h>
#include <ttt.h>

static inline int iconv_between(const char *from, const char *to, const char *bytes, size_t length,
                                char *text, size_t size)
{
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        return TTT_E_UNSUPPORTED;
    char *in, *out = text;
    memcpy(&in, &bytes, sizeof in); /* iconv takes no const */
    int failed = iconv(converter, &in, &length, &out, &size) != 0 ||
                 iconv(converter, NULL, NULL, &out, &size) != 0;
    iconv_close(converter);
    return failed ? TTT_E_CHARSET : (int)(out - text);
}

static inline int convert(void *data, const char *charset, const char *bytes, size_t length,
                          char *text, size_t size)
{
    (void)data;
    return iconv_between(charset, "UTF-8", bytes, length, text, size);
}

#endif
