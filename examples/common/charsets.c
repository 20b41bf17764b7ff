#include "charsets.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#include "nodes.h"

/* The one strict call, with the results of a ttt_converter. */
static int convert_charset(const char *from, const char *to, const char *bytes, size_t length,
                           char *text, size_t size)
{
    /* To iconv, "" is the locale's charset, and "//IGNORE" asks it to drop letters. */
    if (!*from || strchr(from, '/'))
        return TTT_E_UNSUPPORTED;
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        return TTT_E_UNSUPPORTED;

    /* The second call brings out a last letter that waits for an accent, as in Vietnamese. */
    char *in = (char *)bytes, *out = text;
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

void recode_for(ttt_record *record, int format)
{
    if (format != TTT_FORMAT_RENLIB)
        ttt_record_recode(record, TTT_NO_NODE, NULL, to_utf8, NULL);
}

/* Value `index` in `charset`, for the caller to free; NULL if it cannot be had. */
static char *encode_value(const ttt_record *record, int node, const char *key, int index,
                          const char *charset)
{
    char *value = node_value(record, node, key, index);
    size_t size = value ? 8 * strlen(value) : 0; /* a letter may need escapes around it */
    char *encoded = value ? calloc(size + 1, 1) : NULL;

    if (encoded && convert_charset("UTF-8", charset, value, strlen(value), encoded, size) < 0) {
        free(encoded);
        encoded = NULL;
    }
    free(value);
    return encoded;
}

/* The new values wait in `spare`, since storing the first of them drops all the old ones. */
static bool encode_property(ttt_record *record, int node, const char *key, const char *charset)
{
    int count = 0;

    while (ttt_record_property(record, node, key, count, NULL, 0) >= 0)
        count++;
    if (count == 0)
        return true;
    char **spare = calloc((size_t)count, sizeof *spare);
    bool is_done = spare != NULL;

    for (int i = 0; i < count && is_done; i++)
        is_done = (spare[i] = encode_value(record, node, key, i, charset)) != NULL;
    is_done = is_done && ttt_record_set_property(record, node, key, NULL) == TTT_OK;
    for (int i = 0; i < count && spare; free(spare[i++]))
        is_done = is_done && ttt_record_add_property(record, node, key, spare[i]) == TTT_OK;
    free(spare);
    return is_done;
}

static bool fail_to_encode(struct phrase *why, const char *charset)
{
    char text[8];

    /* musl reads the Chinese and Korean charsets, but does not write them. */
    if (convert_charset("UTF-8", charset, "", 0, text, sizeof text) < 0)
        return fail(why, "this system's iconv cannot write %s", charset);
    return fail(why, "the text has a letter that %s lacks", charset);
}

bool encode_library(ttt_record *record, const char *charset, struct phrase *why)
{
    static const char *const keys[] = {"N", "C", "LB", "RT"};

    if (ttt_record_recode(record, TTT_NO_NODE, NULL, to_utf8, NULL) != 0)
        return fail(why, "some of the text is not in the charset that it was taken for");
    for (int root = ttt_record_child(record, TTT_NO_NODE); root;
         root = ttt_record_sibling(record, root)) {
        ttt_record_set_property(record, root, "CA", charset);
        for (int node = root; node; node = next_node(record, node, root))
            for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
                if (!encode_property(record, node, keys[i], charset))
                    return fail_to_encode(why, charset);
    }
    return true;
}

char *node_text(const ttt_record *record, int node, const char *key, int index)
{
    int length = ttt_record_text(record, node, key, index, to_utf8, NULL, NULL, 0);
    char *text = length < 0 ? NULL : calloc((size_t)length + 1, 1);

    if (text)
        ttt_record_text(record, node, key, index, to_utf8, NULL, text, (size_t)length + 1);
    return text;
}
