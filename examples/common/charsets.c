#include "charsets.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

int convert_charset(const char *from, const char *to, const char *bytes, size_t length, char *text,
                    size_t size)
{
    /* To iconv, "" is the locale's charset, and "//IGNORE" asks it to drop letters. */
    if (!*from || strchr(from, '/'))
        return TTT_E_UNSUPPORTED;
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        return TTT_E_UNSUPPORTED;

    /* The second call brings out a last letter that waits for an accent, as in Vietnamese. */
    char *in = (char *)(uintptr_t)bytes, *out = text;
    bool converted = iconv(converter, &in, &length, &out, &size) == 0 &&
                     iconv(converter, NULL, NULL, &out, &size) == 0;
    iconv_close(converter);
    return converted ? (int)(out - text) : TTT_E_CHARSET;
}

int to_utf8(void *data, const char *charset, const char *bytes, size_t length, char *text,
            size_t size)
{
    (void)data;
    return convert_charset(charset, "UTF-8", bytes, length, text, size);
}

bool is_known_charset(const char *name)
{
    char text[1];

    return to_utf8(NULL, name, "", 0, text, sizeof text) == 0;
}

char *node_text(const ttt_record *record, int node, const char *key, int index)
{
    int length = ttt_record_text(record, node, key, index, to_utf8, NULL, NULL, 0);
    char *text = length < 0 ? NULL : calloc((size_t)length + 1, 1);

    if (text)
        ttt_record_text(record, node, key, index, to_utf8, NULL, text, (size_t)length + 1);
    return text;
}
