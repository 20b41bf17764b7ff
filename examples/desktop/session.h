/* A run of games against one opponent: the sides, the score, and the computer's moves. */
#ifndef DESKTOP_SESSION_H
#define DESKTOP_SESSION_H

#include "../common/contest.h"

#include <gio/gio.h>

typedef enum Opponent {
    OPPONENT_COMPUTER,
    OPPONENT_LOCAL, /* someone at the same screen */
    OPPONENT_REMOTE
} Opponent;

typedef struct Score {
    int mine, theirs, draws;
} Score;

/* Read the fields freely. Every function below that changes one ends by calling `changed`. */
typedef struct Session {
    ttt_game *game;
    struct contest *contest;
    struct terms terms; /* for the next game, and until they are changed those of this one */
    guint serial;       /* rises with each game */
    Opponent opponent;
    int my_mark;            /* now; of the one who began as X, when two play at this screen */
    int openers_mark;       /* as it was when `my_mark` and the names were last right */
    gboolean i_open;        /* in games started here */
    gboolean from_file;     /* its sides are settled */
    gboolean scored;        /* false for a game that was over when it was opened */
    gboolean interrupted;   /* the remote opponent has gone */
    struct phrase names[3]; /* by mark; often empty */
    Score earlier;          /* without the present game */
    int level, thinking_ms;
    int hint;               /* a move or an action, or negative */
    int request, asker;     /* the open TTT_REQUEST_*, and the mark of who made it */
    GCancellable *thinking; /* NULL unless the engine is at work */
    struct phrase note;     /* a remark for the player; often empty */
    void (*changed)(void *data);
    void *data;
} Session;

Session *session_new(void (*changed)(void *data), void *data);
void session_free(Session *session);

/* Under `terms`, less an opening rule that does not suit the settings. */
void session_start(Session *session, struct settings settings, Opponent opponent, gboolean i_open);

/*
 * Takes up the first game of `record`: against the computer if it names that, or else with the
 * player on `both_sides` or on the side to move. Returns what contest_read does.
 */
struct phrase session_resume(Session *session, const ttt_game *game, ttt_record *record,
                             gboolean both_sides);

/* A network game is played by its peer. The match joins each game and then follows its moves. */
void session_join(Session *session, const ttt_peer *peer, const char *my_name);
void session_follow(Session *session, const ttt_peer *peer);
void session_interrupt(Session *session);

gboolean session_is_my_turn(const Session *session);
Score session_score(const Session *session);

/* The name under which a side is saved; often empty. */
struct phrase session_recorded_name(const Session *session, int mark);

/* Whether the player may play `cell`, or write `mark` there. If not, the note says why. */
gboolean session_allows(Session *session, int cell);
gboolean session_allows_letter(Session *session, int cell, int mark);

/* Whether the next letter that the player writes chooses their side. */
gboolean session_sides_are_open(const Session *session);

/* Plays an allowed move, or action of the opening, in a game that is not remote. */
void session_play(Session *session, int cell);

/* These three are for such games too. The first ends it if time is up, and tells whether it did. */
gboolean session_call_time(Session *session);
void session_offer_draw(Session *session);
void session_answer_draw(Session *session, gboolean accept);

/* Undo goes back to the player's previous turn. */
gboolean session_can_undo(const Session *session);
void session_undo(Session *session);

void session_ask_hint(Session *session);
void session_set_strength(Session *session, int level, int thinking_ms);
void session_note(Session *session, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
