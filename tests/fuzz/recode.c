/* Text on its way to UTF-8. The first byte picks the charset that the caller names, and the flags.
 */
#include "record.h"

/* Every byte is a letter of its own in every charset, but for one that is in none. */
static int convert(void *data, const char *charset, const char *bytes, size_t length, char *text,
                   size_t size)
{
    (void)data, (void)charset;
    struct ttt_text out = ttt_text_begin(text, size);
    for (size_t i = 0; i < length; i++)
        ttt_utf8_put(&out, (unsigned char)bytes[i] < 0x80 ? bytes[i] : 0x400 + (bytes[i] & 0x7F));
    return memchr(bytes, 0xFE, length) ? TTT_E_CHARSET : (int)out.length;
}

static void require_utf8_to_show(const ttt_record *record, int node)
{
    char text[8192];
    int length =
        ttt_record_text(record, node, "C", TTT_ALL_VALUES, convert, NULL, text, sizeof text);
    require(length == TTT_E_STATE || (length >= 0 && ttt_is_utf8(text, text + length)));
    require(ttt_record_text(record, node, "PB", TTT_AS_TAG, convert, NULL, text, sizeof text) >= 0);
    require_printable(text);
}

static void require_all_or_nothing(ttt_record *record, const char *charset)
{
    int leaf = ttt_record_leaf(record, 0);
    char sample[2048] = "";
    int foreseen = ttt_record_preview(record, leaf, charset, convert, NULL, sample, sizeof sample);
    require_printable(sample);
    size_t size = 0, size_after = 0;
    char *before = file_of(record, TTT_FORMAT_SGF, &size);
    int error = explained(record, ttt_record_recode(record, leaf, charset, convert, NULL));
    require(error == TTT_E_ASSUMED || error == (foreseen < 0 ? foreseen : TTT_OK));
    char *after = file_of(record, TTT_FORMAT_SGF, &size_after);
    if (error)
        require(size_after == size && (!before || memcmp(before, after, size) == 0));
    else
        require(ttt_record_charset_state(record, leaf) == TTT_CHARSET_UTF8);
    free(before);
    free(after);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const charsets[] = {NULL, "GBK", "CP932", "KOI8-R", "latin1", "UTF-8"};
    if (size == 0)
        return 0;
    const char *charset = charsets[data[0] % 6];
    ttt_record *record = ttt_record_create();
    if (explained(record, ttt_record_read_with(record, TTT_FORMAT_AUTO, data[0] >> 6,
                                               data[0] & 32 ? charset : NULL,
                                               (const char *)data + 1, size - 1)) > 0) {
        require_utf8_to_show(record, ttt_record_leaf(record, 0));
        require_all_or_nothing(record, data[0] & 32 ? NULL : charset);
        explained(record, ttt_record_set_text(record, ttt_record_leaf(record, 0), "C", 1, "é]",
                                              convert, NULL));
        require_sgf_after_edits(record);
    }
    ttt_record_destroy(record);
    return 0;
}
