#include "save_command.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../terminal/terminal.h"

bool choose_save_path(const char *typed, const char *last, char path[LINE_SIZE])
{
    if (*typed)
        expand_path(typed, path);
    else
        snprintf(path, LINE_SIZE, "%s", last);
    if (!*path)
        say(STYLE_WARNING, "Name the file: save game.sgf");
    return *path != '\0';
}

bool needs_consent(const char *path, const char *last)
{
    struct stat status;

    return isatty(STDIN_FILENO) && strcmp(path, last) != 0 && stat(path, &status) == 0 &&
           S_ISREG(status.st_mode);
}

struct phrase loss_by_saving(const char *path, const char *last, const struct origin *origin)
{
    struct phrase why;
    bool is_ours = strcmp(path, last) == 0 && !is_origin(origin, path);

    return is_ours || may_replace(path, save_format(path), origin, &why) ? safe_text("") : why;
}

bool save_and_tell(const char *path, struct origin *origin, const ttt_game *game,
                   struct contest *contest, const char *x_name, const char *o_name)
{
    struct phrase message;
    bool saved = save_game(path, origin, game, contest, x_name, o_name, &message);

    if (saved)
        say(STYLE_PLAIN, "Saved to %s%s%s", path, *message.text ? "; " : "", message.text);
    else
        say(STYLE_WARNING, "Cannot save to %s: %s", path, message.text);
    return saved;
}
