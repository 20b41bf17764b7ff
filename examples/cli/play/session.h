/* Two players at one terminal: who they are, their game and their score. */
#ifndef CLI_SESSION_H
#define CLI_SESSION_H

#include "../../common/contest.h"
#include "../../common/origin.h"
#include "../terminal/input.h"

/* The level of a player who is not the computer. */
#define PERSON (-1)

#define UNNAMED "You"

struct session {
    ttt_game *game;
    ttt_engine *engine;
    struct contest *contest;
    int64_t usual_ms; /* for the engine, which under a clock keeps to it only if it is given */
    bool time_given;
    ttt_players *players; /* two, with their names and marks */
    int levels[2];
    int usual_level; /* for a computer that a loaded game needs */
    int wins[2], draws;
    char path[LINE_SIZE]; /* of the last save, or "" */
    struct origin origin; /* of the game in play */
};

/* The index of the player with `mark`, and of the one to move. */
int player_with(const struct session *session, int mark);
int player_to_move(const struct session *session);

/* contest_act and contest_undo, after which the players hold the marks that the opening says. */
int take_action(struct session *session, int action);
int undo_action(struct session *session);

int count_people(const struct session *session);

/* Seats a person, or with a `level` the computer, which has no need of a name. */
void seat(struct session *session, int player, const char *name, int level);

/* A player's name as the dialogue uses it: "You", "Ann", "Computer", or "Computer A" of two. */
struct phrase name_of(const struct session *session, int player);

/* The name to save, from which seat_from_record knows the computer. */
struct phrase saved_name(const struct session *session, int mark);

/* Seats the players of the record's game, which is in `session->game` already. */
void seat_from_record(struct session *session, ttt_record *record, int index);

/* Takes over the `origin` of the game, which stands at `node`, and seats its players. */
void resume_from(struct session *session, struct origin *origin, int node);

/* "You win", "Ann wins". */
struct phrase with_verb(const struct session *session, int player, const char *verb);

/* Adds the finished game to the score, or with a `weight` of -1 takes it off again. */
void count_result(struct session *session, int weight);

/* The game and the players; the result; and the score. */
void print_pairing(const struct session *session);
void print_result(const struct session *session);
void print_score(const struct session *session);

#endif
