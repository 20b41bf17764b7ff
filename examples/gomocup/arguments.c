/* What several commands are given: points, lists of stones, and settings. */
#include "brain.h"

const char *change_point(struct position *position, const char *text, enum owner owner)
{
    int64_t point[2];
    if (position->width == 0)
        return NO_BOARD;
    if (read_numbers(text, point, 2) != 2)
        return "expected X,Y";
    return position_change(position, point[0], point[1], owner);
}

static const char *add_owned_stone(struct position *position, const char *line)
{
    int64_t fields[3];
    if (read_numbers(line, fields, 3) != 3 || (fields[2] != OWN && fields[2] != OPPONENT))
        return "expected X,Y,1 or X,Y,2";
    return position_change(position, fields[0], fields[1], (enum owner)fields[2]);
}

/* Black, White, Black ..., as the brain sees them when it is White. */
static const char *add_alternate_stone(struct position *position, const char *line)
{
    return change_point(position, line, position->stones % 2 ? OWN : OPPONENT);
}

const char *brain_read_stones(struct brain *brain, struct position *position, bool with_owners)
{
    *position = position_emptied(&brain->position);
    const char *error = position->width == 0 ? NO_BOARD : NULL;
    for (const char *line; (line = reader_take(&brain->reader)) && !after_word(line, "end");) {
        if (after_word(line, "done"))
            return error;
        if (!error)
            error = (with_owners ? add_owned_stone : add_alternate_stone)(position, line);
    }
    brain->ended = true;
    return "expected DONE";
}

void brain_take_info(struct brain *brain, const char *text)
{
    if (!settings_read(&brain->settings, text))
        reply("MESSAGE ignored for want of a number: INFO %s", text);
}
