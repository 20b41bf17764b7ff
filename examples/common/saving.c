#include "saving.h"

#include <stdlib.h>

#include "charsets.h"

/* FNV-1a. A file's time and size can stay the same through an edit. */
static uint64_t checksum_of(struct contents contents)
{
    uint64_t sum = 0xCBF29CE484222325;

    for (size_t i = 0; i < contents.length; i++)
        sum = (sum ^ (unsigned char)contents.bytes[i]) * 0x100000001B3;
    return sum;
}

static struct known_file know_file(const char *path, struct contents contents)
{
    struct known_file file = {.checksum = checksum_of(contents)};

    return path && realpath(path, file.path) ? file : (struct known_file){0};
}

struct known_file file_as_read(const char *path, struct contents contents, const ttt_record *record)
{
    struct known_file file = know_file(path, contents);

    file.is_partial = ttt_record_omissions(record) > 0;
    return file;
}

bool is_same_file(const struct known_file *file, const char *path)
{
    return file && is_same_path(file->path, path);
}

static bool keeps_all(ttt_record *record, struct contents old, struct contents contents,
                      const struct known_file *own, struct phrase *why)
{
    bool has_changed = own && own->checksum != checksum_of(old);

    if (own && !has_changed &&
        (own->is_written || (!own->is_partial && ttt_record_omissions(record) == 0)))
        return true;

    ttt_record *judge = ttt_record_create(); /* so that `record` keeps its message */
    int error = ttt_record_check_replace(judge, old.bytes, old.length, contents.bytes,
                                         contents.length, to_utf8, NULL);
    if (error)
        fail(why, "%s%s", has_changed ? "the file has changed since it was opened; " : "",
             error == TTT_E_LOSS ? record_message(judge).text : ttt_strerror(error));
    ttt_record_destroy(judge);
    return !error;
}

enum save_result save_contents(ttt_record *record, struct contents contents, const char *path,
                               struct known_file *own, bool force, struct phrase *message)
{
    struct contents old = {NULL, 0};
    bool is_safe =
        force || !holds_data(path) ||
        (read_file(path, &old, message) &&
         keeps_all(record, old, contents, is_same_file(own, path) ? own : NULL, message));

    free(old.bytes);
    if (!is_safe)
        return is_writable(path, message) ? SAVE_NEEDS_CONSENT : SAVE_FAILED;
    if (!replace_file(path, contents, message))
        return SAVE_FAILED;
    if (own) {
        *own = know_file(path, contents);
        own->is_written = true;
    }
    return SAVED;
}

enum save_result save_record(ttt_record *record, int format, const char *path,
                             struct known_file *own, bool force, struct phrase *message)
{
    struct contents contents = {NULL, 0};
    enum save_result result = format_record(record, format, &contents, message)
                                  ? save_contents(record, contents, path, own, force, message)
                                  : SAVE_FAILED;

    free(contents.bytes);
    return result;
}
