#include "output.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../../common/nodes.h"
#include "../terminal/terminal.h"
#include "source.h"

void add_output_flags(struct parser *parser, struct output *output)
{
    add_heading(parser, "Output");
    add_flag(parser,
             (struct flag){"to", 0, "FORMAT", FORMAT_NAMES, read_format, &output->format, 0, 0});
    add_switch(parser, "force", "replace a file even if that loses some of it", &output->force);
}

static int format_for(const char *path)
{
    if (!path || has_extension(path, ".sgf"))
        return TTT_FORMAT_SGF;
    if (has_extension(path, ".txt"))
        return TTT_FORMAT_MOVES;
    if (save_format(path) == TTT_FORMAT_SGF)
        usage_error("the name '%s' does not tell a format; give one with --to", path);
    return save_format(path);
}

void choose_output(struct output *output, const char *path)
{
    output->path = path && strcmp(path, "-") != 0 ? path : NULL;
    if (output->format == TTT_FORMAT_AUTO)
        output->format = format_for(output->path);
    if (output->format == TTT_FORMAT_RENLIB && !output->path && isatty(STDOUT_FILENO))
        usage_error("a RenLib library is not text; name a file for it");
}

void check_output(const struct output *output, const struct origin *input)
{
    struct phrase why;

    if (output->path && !output->force && !may_replace(output->path, output->format, input, &why))
        die("%s: %s; --force replaces it all the same", output->path, why.text);
}

/*
 * Standard output may end on a terminal, so what would command one becomes '?'. The backspace stays
 * elsewhere: comments that came from RenLib have it. Returns whether there was any.
 */
static bool mask_controls(struct contents contents, bool is_utf8)
{
    const char *harmless = isatty(STDOUT_FILENO) ? "\t\n\r" : "\b\t\n\v\f\r";
    bool found = false;

    for (char *at = contents.bytes; *at; at++) {
        bool is_c1 = is_utf8 && *at == '\xC2' && (unsigned char)at[1] < 0xA0;

        if (is_c1 || ((unsigned char)*at < ' ' && !strchr(harmless, *at))) {
            memset(at, '?', is_c1 ? 2 : 1);
            found = true;
        }
    }
    return found;
}

/* Only SGF and RenLib keep text as it is. The other formats get names in UTF-8. */
static bool prepare_text(ttt_record *record, int format, const char *charset)
{
    const char *wanted = format == TTT_FORMAT_RENLIB ? charset : NULL;
    bool is_utf8 = true;
    int lost = 0;

    if (format == TTT_FORMAT_PSQ)
        wanted = "UTF-8";
    for (int root = ttt_record_child(record, TTT_NO_NODE); root;
         root = ttt_record_sibling(record, root)) {
        lost += wanted ? must(recode_tree(record, root, wanted)) : 0;
        is_utf8 &= strcmp(charset_of(record, root).text, "UTF-8") == 0;
    }
    if (lost > 0)
        complain("%d character%s could not be put into %s", lost, plural(lost), wanted);
    return is_utf8;
}

void write_output(const struct output *output, ttt_record *record, const char *charset)
{
    struct contents contents;
    struct phrase message;
    bool is_utf8 = prepare_text(record, output->format, charset);

    if (!format_record(record, output->format, &contents, &message))
        die("cannot convert: %s", message.text);
    if (!output->path && output->format != TTT_FORMAT_RENLIB && mask_controls(contents, is_utf8))
        complain("control characters became '?'; a named file keeps them");
    if (!output->path)
        fwrite(contents.bytes, 1, contents.length, stdout);
    else if (!replace_file(output->path, contents, &message))
        die("%s: %s", output->path, message.text);
    if (*message.text)
        complain("%s", message.text);
    free(contents.bytes);
}
