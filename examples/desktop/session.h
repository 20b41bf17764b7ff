/* A run of games against one opponent: the match in play, the score, and the computer's moves. */
#ifndef DESKTOP_SESSION_H
#define DESKTOP_SESSION_H

#include "../common/document.h"
#include "engine_thread.h"

typedef enum Opponent {
    OPPONENT_COMPUTER,
    OPPONENT_LOCAL, /* someone at the same screen */
    OPPONENT_REMOTE
} Opponent;

typedef struct Score {
    int mine, theirs, draws;
} Score;

/* Read the fields freely. Every function below that changes one ends with session_notify. */
typedef struct Session {
    ttt_match *match;
    ttt_game *game;           /* a copy of the match's */
    int64_t clock_ms;         /* when the match was last told the time; 0 while its clock waits */
    struct terms terms;       /* for the next game, and until they are changed those of this one */
    struct document document; /* the file that this game was opened from or saved to */
    guint serial;             /* rises with each game */
    Opponent opponent;
    int my_seat;            /* when two play at this screen, that of the one who began as X */
    gboolean i_open;        /* in games started here */
    gboolean scored;        /* false for a game that was over when it was opened */
    gboolean interrupted;   /* the remote opponent has gone */
    struct phrase names[2]; /* by seat; often empty */
    Score earlier;          /* without the present game */
    EngineThread *engine;
    int level, thinking_ms;
    gboolean thinking; /* the computer is looking for its move */
    ttt_book *book;    /* that the computer follows, or NULL */
    struct phrase book_name;
    int hint;           /* an action, or negative */
    struct phrase note; /* a remark for the player; often empty */
    void (*changed)(void *data);
    void *data;
} Session;

Session *session_new(void (*changed)(void *data), void *data);
void session_free(Session *session);
void session_notify(Session *session);
void session_note(Session *session, const char *format, ...) PRINTF_LIKE(2, 3);

/* Starts a game under `terms`, less an opening rule that does not suit the settings. */
void session_start(Session *session, struct settings settings, Opponent opponent, gboolean i_open);

/*
 * Goes on with a `match` from `document`, which it takes over: against the computer if the document
 * names that, or else with the player on `both_sides` or on the side to move.
 */
void session_resume(Session *session, const ttt_match *match, struct document document,
                    gboolean both_sides);

/* A network game is played by its peer. The session copies it at its start and after each event. */
void session_join(Session *session, const ttt_peer *peer, const char *my_name);
void session_follow(Session *session, const ttt_peer *peer);
void session_interrupt(Session *session);

gboolean session_is_playing(const Session *session);
gboolean session_is_my_turn(const Session *session);
Score session_score(const Session *session);

/* The seat that awaits an answer to its request, or negative. */
int session_asker(const Session *session);

/* The names under which the seats are saved, as document.h takes them; often empty. */
#define RECORDED_NAMES(session)                                                                    \
    ((const char *[]){session_recorded_name(session, 0).text,                                      \
                      session_recorded_name(session, 1).text})
struct phrase session_recorded_name(const Session *session, int seat);

/* Whether the player may take `action`, or write `mark` in `cell`. If not, the note says why. */
gboolean session_allows(Session *session, int action);
gboolean session_allows_letter(Session *session, int cell, int mark);

/* Whether the next letter that the player writes chooses their side. */
gboolean session_sides_are_open(const Session *session);

void session_ask_hint(Session *session);

/* Takes over a book, or with NULL does without one. */
void session_set_book(Session *session, ttt_book *book, const char *name);
void session_set_strength(Session *session, int level, int thinking_ms);

/* ---- In games that are not remote; network.h has their counterparts -------------------------- */

/* Brings the clock up to date, which may end the game. */
void session_pass_time(Session *session);

void session_play(Session *session, int action);
void session_resign(Session *session);
void session_offer_draw(Session *session);
void session_answer(Session *session, int answer);

/* Against the computer, undo goes back to the player's previous turn. */
gboolean session_can_undo(const Session *session);
void session_undo(Session *session);

#endif
