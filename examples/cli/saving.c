#include "saving.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../common/records.h"
#include "terminal.h"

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

bool save_and_tell(const char *path, const ttt_game *game, const char *x_name, const char *o_name)
{
    struct phrase message;
    bool saved = save_game(path, game, x_name, o_name, &message);

    if (saved)
        say(STYLE_PLAIN, "Saved to %s%s%s", path, *message.text ? "; " : "", message.text);
    else
        say(STYLE_WARNING, "Cannot save to %s: %s", path, message.text);
    return saved;
}
