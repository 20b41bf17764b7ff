/* One file in place of another, and added to it. A '|' parts the two. */
#include "record.h"

/* SGF that is read and written again loses nothing, so it may replace itself. */
static void require_sgf_kept(ttt_record *record, const char *old, size_t old_size)
{
    if (ttt_record_read(record, TTT_FORMAT_AUTO, old, old_size) < 0 ||
        ttt_record_format(record) != TTT_FORMAT_SGF || ttt_record_omissions(record) > 0)
        return;
    size_t size = 0;
    char *text = file_of(record, TTT_FORMAT_SGF, &size);
    require(ttt_record_check_replace(record, old, old_size, text, size, NULL, NULL) == TTT_OK);
    free(text);
}

static void require_kept_when_added_to(ttt_record *record, const char *old, size_t old_size)
{
    int length =
        explained(record, ttt_record_append(record, TTT_FORMAT_SGF, old, old_size, NULL, 0));
    if (length < 0)
        return;
    size_t size = (size_t)length;
    char *text = malloc(size + 1);
    require(ttt_record_append(record, TTT_FORMAT_SGF, old, old_size, text, size + 1) == length);
    require(ttt_record_check_replace(record, old, old_size, text, size, NULL, NULL) == TTT_OK);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *old = (const char *)data, *split = memchr(old, '|', size);
    const char *text = split ? split + 1 : "h8 i9";
    size_t old_size = split ? (size_t)(split - old) : size;
    size_t length = split ? size - old_size - 1 : strlen(text);
    ttt_record *record = ttt_record_create();
    explained(record, ttt_record_check_replace(record, old, old_size, text, length, NULL, NULL));
    require_sgf_kept(record, old, old_size);
    if (ttt_record_read(record, TTT_FORMAT_AUTO, text, length) > 0)
        require_kept_when_added_to(record, old, old_size);
    ttt_record_destroy(record);
    return 0;
}
