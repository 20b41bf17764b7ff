/* Two players at one terminal: who they are, their match and their score. */
#ifndef CLI_SESSION_H
#define CLI_SESSION_H

#include "../../common/matches.h"
#include "../terminal/input.h"
#include "autosave.h"

/* The level of a player who is not the computer. */
#define PERSON (-1)

struct player {
    struct phrase name; /* as given, or "" */
    int level, wins;
};

struct session {
    struct player players[2];
    int opener;      /* the player in the match's seat 0 */
    int usual_level; /* for a computer that a loaded game needs */
    int draws;

    ttt_match *match;
    ttt_game *game;   /* a copy of the match's, which match_changed renews */
    int64_t clock_ms; /* when the match was last told the time */

    ttt_engine *engine;
    int64_t usual_ms; /* for the engine, which under a clock keeps to it only if it is given */
    bool time_given;

    ttt_book *book; /* which the computer follows, or NULL */
    uint32_t book_random;
    bool is_out_of_book;

    struct document document;
    char path[LINE_SIZE]; /* of the last save, or "" */
    int saved_actions;    /* how many of the match's are in that file, or in the opened one */
    bool save_failed;     /* a script's last `save` did */
    struct autosave autosave;
};

struct player *player_in(struct session *session, int seat);
int count_people(const struct session *session);

/* A seat's name as the dialogue uses it: "You", "Ann", "Computer", or "Computer A" of two. */
struct phrase name_of(const struct session *session, int seat);

/* The name to save, from which seat_from_record knows the computer. */
struct phrase saved_name(const struct session *session, int seat);

/* Both of those, for a call that takes `names`. They last to the end of the statement. */
#define SAVED_NAMES(session)                                                                       \
    ((const char *const[]){saved_name(session, 0).text, saved_name(session, 1).text})

/* "You win", "Ann wins". */
struct phrase with_verb(const struct session *session, int seat, const char *verb);

/* Seats the players of the record's game `index`, which is in the match already. */
void seat_from_record(struct session *session, ttt_record *record, int index);

/* Takes over a document, at whose node `game` stands, with its match and its players. */
void resume_document(struct session *session, struct document *document, const ttt_game *game);

/* Call the first when another match has begun, and the second after each change of it. */
void match_began(struct session *session);
void match_changed(struct session *session);

/* Adds the finished game to the score, or with a `weight` of -1 takes it off again. */
void count_result(struct session *session, int weight);

/* The game and the players; the result; and the score. */
void print_pairing(const struct session *session);
void print_result(const struct session *session);
void print_score(const struct session *session);

#endif
