#include "output.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../../common/charsets.h"
#include "../terminal/console.h"
#include "source.h"

void add_force_flag(struct parser *parser, struct output *output)
{
    add_switch(parser, "force", "replace a file even if that loses what it holds", &output->force);
}

void add_output_flags(struct parser *parser, struct output *output)
{
    add_heading(parser, "Output");
    add_flag(parser,
             (struct flag){"to", 0, "FORMAT", FORMAT_NAMES, read_format, &output->format, 0, 0});
    add_force_flag(parser, output);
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

bool agrees_to_replace(const char *path, const char *loss)
{
    say(STYLE_WARNING, "%s: %s.", path, loss);
    return console_confirm(STYLE_WARNING, "Replace it?", false);
}

void require_consent(const char *path, const char *loss)
{
    if (!is_interactive())
        die("%s: %s; --force replaces it all the same", path, loss);
    if (!agrees_to_replace(path, loss))
        die("%s is as it was", path);
}

void require_free_output(struct output *output)
{
    if (output->path && !output->force && holds_data(output->path))
        require_consent(output->path, "what it holds would be lost");
    output->force |= output->path && holds_data(output->path);
}

void write_plain_output(struct output *output, struct contents contents)
{
    struct phrase why;

    require_free_output(output);
    if (!output->path)
        fwrite(contents.bytes, 1, contents.length, stdout);
    else if (!replace_file(output->path, contents, &why))
        die("%s: %s", output->path, why.text);
}

/* Turns what would command a terminal into '?'. Returns whether there was any. */
static bool mask_controls(struct contents contents, bool is_utf8)
{
    bool found = false;

    for (char *at = contents.bytes; *at; at++) {
        bool is_c1 = is_utf8 && *at == '\xC2' && (unsigned char)at[1] < 0xA0;

        if (is_c1 || ((unsigned char)*at < ' ' && !strchr("\t\n\r", *at))) {
            memset(at, '?', is_c1 ? 2 : 1);
            found = true;
        }
    }
    return found;
}

static void save_output(const struct output *output, ttt_record *record, struct contents contents)
{
    struct phrase why;
    enum save_result result =
        save_contents(record, contents, output->path, output->input, output->force, &why);

    if (result == SAVE_NEEDS_CONSENT) {
        require_consent(output->path, why.text);
        result = save_contents(record, contents, output->path, NULL, true, &why);
    }
    if (result != SAVED)
        die("%s: %s", output->path, why.text);
}

void write_output(const struct output *output, ttt_record *record)
{
    bool is_library = output->format == TTT_FORMAT_RENLIB;
    struct contents contents;
    struct phrase message;

    if (is_library && output->charset && !encode_library(record, output->charset, &message))
        die("cannot convert: %s", message.text);
    recode_for(record, output->format);
    if (!format_record(record, output->format, &contents, &message))
        die("cannot convert: %s", message.text);

    if (output->path) {
        save_output(output, record, contents);
    } else {
        bool is_utf8 = ttt_record_charset_state(record, TTT_NO_NODE) == TTT_CHARSET_UTF8;

        if (isatty(STDOUT_FILENO) && mask_controls(contents, is_utf8))
            complain("control characters became '?'; a file or a pipe keeps them");
        fwrite(contents.bytes, 1, contents.length, stdout);
    }
    if (*message.text)
        complain("%s", message.text);
    free(contents.bytes);
}
