/* What a server pays for keeping a match as text between requests. */
#include <ttt.h>

#include "timing.h"

enum {
    MOVES = 40,
    THINKING_MS = 12345,
};

static char stored[8192];
static int next_actions[2];

/* A request's work but for the search: read the match, take two actions, and write it. */
static int serve_request(void)
{
    char text[sizeof stored];
    ttt_match *match = ttt_match_create();
    int error = ttt_match_read(match, stored);
    for (int i = 0; i < 2; i++) {
        error |= ttt_match_pass_time(match, THINKING_MS);
        error |= ttt_match_act(match, ttt_match_actor(match), next_actions[i]);
    }
    int length = ttt_match_write(match, text, sizeof text);
    ttt_match_destroy(match);
    return error ? error : length;
}

/* Stores a match of `moves` random moves in all, but for the last two. */
static void store_match(int side, int rules, int opening, int moves)
{
    int32_t legal[TTT_MAX_CELLS];
    ttt_game *game = ttt_game_create();
    ttt_match *match = ttt_match_create();
    ttt_game_configure(game, side, side, side < 5 ? side : 5, rules);
    unsigned random = 1;
    for (int played = moves + 1; played != moves;) {
        ttt_match_start(match, game, opening, 9000000, 5000, TTT_UNLIMITED);
        for (played = 0; played < moves && ttt_match_actor(match) >= 0; played++) {
            if (played == moves - 2)
                ttt_match_write(match, stored, sizeof stored);
            random = random * 1103515245 + 12345;
            int count = ttt_match_legal_actions(match, legal, TTT_MAX_CELLS);
            next_actions[(moves - played) % 2] = legal[(random >> 16) % (unsigned)count];
            ttt_match_pass_time(match, THINKING_MS);
            ttt_match_act(match, ttt_match_actor(match), next_actions[(moves - played) % 2]);
        }
    }
    ttt_match_destroy(match);
    ttt_game_destroy(game);
}

static double measure(const char *name, int side, int rules, int opening, int moves)
{
    store_match(side, rules, opening, moves);
    double us = time_best(serve_request, 2000, 10) / 1000;
    printf("%-36s %6.2f us %5d bytes", name, us, serve_request());
    return us;
}

int main(void)
{
    puts("Reading a match under a clock, taking two actions, and writing it:");
    measure("a whole game of tic-tac-toe", 3, TTT_RULE_FREESTYLE, TTT_OPENING_NONE, 9);
    judge(serve_request(), 99, "bytes");
    judge(measure("40 moves of gomoku", 15, TTT_RULE_FREESTYLE, TTT_OPENING_NONE, MOVES), 20, "us");
    measure("40 actions of renju, Taraguchi-10", 15, TTT_RULE_RENJU, TTT_OPENING_TARAGUCHI10,
            MOVES);
    putchar('\n');
    measure("400 moves of gomoku on 26x26", 26, TTT_RULE_FREESTYLE, TTT_OPENING_NONE, 10 * MOVES);
    putchar('\n');
    return serve_request() < 0;
}
