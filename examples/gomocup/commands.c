/* The manager's commands. Each returns NULL, or changes nothing and returns an ERROR's text. */
#include "brain.h"
#include "system.h"
#include <string.h>

static const char *new_game(struct brain *brain, int64_t width, int64_t height)
{
    if (width < 1 || width > TTT_MAX_SIDE || height < 1 || height > TTT_MAX_SIDE)
        return "a side of the board must be 1 to 26";
    brain->position = (struct position){.width = (int)width, .height = (int)height};
    book_prepare(&brain->book, (int)width, (int)height);
    brain->asked_ms = now_ms(); /* the game begins with the reply */
    /* Yixin-Board starts anew for every move, and a time_left that it has just sent still holds. */
    if (!brain->yixin)
        settings_reset_clock(&brain->settings);
    reply("OK");
    return NULL;
}

static const char *start(struct brain *brain, const char *arguments)
{
    int64_t size[2];
    switch (read_numbers(arguments, size, 2)) {
    case 1:
        return new_game(brain, size[0], size[0]);
    case 2:
        /* Yixin-Board's points have the row first, which on the mirrored board is the column. */
        brain->yixin = true;
        return new_game(brain, size[1], size[0]);
    default:
        return "expected a size";
    }
}

static const char *rectstart(struct brain *brain, const char *arguments)
{
    int64_t size[2];
    if (read_numbers(arguments, size, 2) != 2)
        return "expected WIDTH,HEIGHT";
    return new_game(brain, size[0], size[1]);
}

static const char *restart(struct brain *brain)
{
    if (brain->position.width == 0)
        return NO_BOARD;
    return new_game(brain, brain->position.width, brain->position.height);
}

static const char *begin(struct brain *brain)
{
    if (brain->position.width == 0)
        return NO_BOARD;
    if (brain->position.stones > 0)
        return "the game has begun already";
    return brain_move(brain, &brain->position);
}

static const char *turn(struct brain *brain, const char *arguments)
{
    struct position next = brain->position;
    const char *error = change_point(&next, arguments, OPPONENT);
    return error ? error : brain_move(brain, &next);
}

static const char *play(struct brain *brain, const char *arguments)
{
    const char *error = change_point(&brain->position, arguments, OWN);
    if (!error)
        reply("%s", arguments);
    return error;
}

static const char *takeback(struct brain *brain, const char *arguments)
{
    const char *error = change_point(&brain->position, arguments, NOBODY);
    if (!error)
        reply("OK");
    return error;
}

static const char *board(struct brain *brain)
{
    struct position next;
    const char *error = brain_read_stones(brain, &next, true);
    return error ? error : brain_move(brain, &next);
}

static const char *info(struct brain *brain, const char *arguments)
{
    brain_take_info(brain, arguments);
    return NULL;
}

static const char *about(struct brain *brain)
{
    (void)brain;
    reply("name=\"ttt\", version=\"%s\", author=\"the libttt authors\"", ttt_version());
    return NULL;
}

static const char *end(struct brain *brain)
{
    brain->ended = true;
    return NULL;
}

static const struct command commands[] = {
    {"start", start, NULL},
    {"rectstart", rectstart, NULL},
    {"restart", NULL, restart},
    {"begin", NULL, begin},
    {"turn", turn, NULL},
    {"play", play, NULL},
    {"takeback", takeback, NULL},
    {"board", NULL, board},
    {"swap2board", NULL, brain_swap2board},
    {"info", info, NULL},
    {"about", NULL, about},
    {"end", NULL, end},
    {"stop", NULL, NULL},
    {"yxstop", NULL, NULL},
    {NULL, NULL, NULL},
};

static void run(struct brain *brain, const struct command *command, const char *arguments)
{
    brain->asked_ms = now_ms();
    brain->hurried = false;
    const char *error = NULL;
    if (command->with_arguments)
        error = command->with_arguments(brain, arguments);
    else if (command->alone)
        error = command->alone(brain);
    if (error && !brain->ended)
        reply("ERROR %s", error);
    settings_spend_time(&brain->settings, now_ms() - brain->asked_ms);
}

static const struct command *find_command(const struct command *command, const char *line)
{
    while (command->name && !after_word(line, command->name))
        command++;
    return command->name ? command : NULL;
}

void brain_obey(struct brain *brain, const char *line)
{
    const struct command *command = find_command(yixin_commands, line);
    if (command)
        brain->yixin = true;
    else
        command = find_command(commands, line);

    if (command)
        run(brain, command, after_word(line, command->name));
    else
        reply("UNKNOWN command: %.*s", (int)strcspn(line, " "), line);
}
