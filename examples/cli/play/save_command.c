#include "save_command.h"

#include <stdio.h>

#include "../records/output.h"
#include "../terminal/terminal.h"

bool parse_save(const char *typed, const char *last, struct save_request *request)
{
    const char *forced = after_word(typed, "--force");

    request->force = forced != NULL;
    expand_path(forced ? forced : typed, request->path);
    if (!*request->path)
        snprintf(request->path, sizeof request->path, "%s", last);
    if (!*request->path)
        say(STYLE_WARNING, "Name the file: save game.sgf");
    return *request->path != '\0';
}

static bool is_ascii(const char *name)
{
    while (name && *name && !(*name & 0x80))
        name++;
    return !name || !*name;
}

bool save_and_tell(const struct save_request *request, struct document *document,
                   const ttt_match *match, const char *const names[2])
{
    const char *path = request->path;
    struct phrase message;
    enum save_result result = save_match(document, match, names, path, request->force, &message);

    if (result == SAVE_NEEDS_CONSENT && request->may_ask) {
        if (!agrees_to_replace(path, message.text)) {
            say(STYLE_PLAIN, "Not saved.");
            return false;
        }
        result = save_match(document, match, names, path, true, &message);
    }
    if (result == SAVED && *message.text && !(is_ascii(names[0]) && is_ascii(names[1])) &&
        ttt_record_charset_state(document->record, document->node) == TTT_CHARSET_ASSUMED)
        message = join_clauses(message, safe_text("--charset names the file's charset"));
    if (result == SAVED)
        say(STYLE_PLAIN, "%s", join_clauses(make_phrase("Saved to %s", path), message).text);
    else
        say(STYLE_WARNING, "Cannot save to %s: %s%s", path, message.text,
            result == SAVE_FAILED ? "" : "; 'save --force FILE' replaces it all the same");
    return result == SAVED;
}
