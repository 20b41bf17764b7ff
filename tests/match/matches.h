/* Short ways to set up, play and compare matches in a test. */
#ifndef TESTS_MATCH_MATCHES_H
#define TESTS_MATCH_MATCHES_H

#include "../rules/play.h"

enum {
    SECOND = 1000,
    MINUTE = 60 * SECOND,
    TEXT_BYTES = 8192,
};

static inline ttt_match *match_from(const ttt_game *game, int opening, const char *clock)
{
    ttt_match *match = ttt_match_create();
    expect_eq(ttt_match_start(match, game, opening, ttt_match_parse_clock(clock, TTT_MATCH_GAME_MS),
                              ttt_match_parse_clock(clock, TTT_MATCH_INCREMENT_MS),
                              ttt_match_parse_clock(clock, TTT_MATCH_MOVE_MS)),
              TTT_OK);
    return match;
}

/* Of renju on 15x15. */
static inline ttt_match *new_match(int opening, const char *clock)
{
    ttt_game *game = new_game(15, 15, 5, TTT_RULE_RENJU);
    ttt_match *match = match_from(game, opening, clock);
    ttt_game_destroy(game);
    return match;
}

/* Takes each of the actions named, `ms` after the one before. */
static inline void act_every(ttt_match *match, int ms, const char *names)
{
    char name[8];
    for (int used; sscanf(names, "%7s%n", name, &used) == 1; names += used) {
        expect_eq(ttt_match_pass_time(match, ms), TTT_OK);
        expect_eq(ttt_match_act(match, ttt_match_actor(match), ttt_match_parse_action(match, name)),
                  TTT_OK);
    }
}

static inline void expect_for_seats(const ttt_match *match, int key, int first, int second)
{
    expect_eq(ttt_match_info(match, 0, key), first);
    expect_eq(ttt_match_info(match, 1, key), second);
}

struct match_text {
    char text[TEXT_BYTES];
};

static inline struct match_text text_of(const ttt_match *match)
{
    struct match_text line;
    int length = ttt_match_write(match, line.text, sizeof line.text);
    expect_eq(length, (long)strlen(line.text));
    return line;
}

static inline void expect_text(const ttt_match *match, const char *wanted)
{
    struct match_text line = text_of(match);
    if (strcmp(line.text, wanted) != 0)
        ck_abort_msg("the match is \"%s\", not \"%s\"", line.text, wanted);
}

#endif
