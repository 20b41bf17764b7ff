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

static bool add_encoded(ttt_record *record, int node, const char *key, const char *value,
                        const char *charset)
{
    size_t size = 8 * strlen(value); /* a letter may need escapes around it */
    char *encoded = calloc(size + 1, 1);
    bool is_done = encoded &&
                   convert_charset("UTF-8", charset, value, strlen(value), encoded, size) >= 0 &&
                   ttt_record_add_property(record, node, key, encoded) == TTT_OK;

    free(encoded);
    return is_done;
}

static bool encode_property(ttt_record *record, int node, const char *key, const char *charset)
{
    if (!has_property(record, node, key))
        return true;
    char **values = node_values(record, node, key, NULL);
    bool is_done = values && ttt_record_set_property(record, node, key, NULL) == TTT_OK;

    for (char **value = values; is_done && *value; value++)
        is_done = add_encoded(record, node, key, *value, charset);
    free(values);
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

char *node_text(const ttt_record *record, int node, const char *key)
{
    int length = ttt_record_text(record, node, key, 0, to_utf8, NULL, NULL, 0);
    char *text = length < 0 ? NULL : calloc((size_t)length + 1, 1);

    if (text)
        ttt_record_text(record, node, key, 0, to_utf8, NULL, text, (size_t)length + 1);
    return text;
}
