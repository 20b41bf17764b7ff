/* A run of games against one opponent: the sides, the score, and the computer's moves. */
#ifndef DESKTOP_MATCH_H
#define DESKTOP_MATCH_H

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
typedef struct Match {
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
} Match;

Match *match_new(void (*changed)(void *data), void *data);
void match_free(Match *match);

/* Under `terms`, less an opening rule that does not suit the settings. */
void match_start(Match *match, struct settings settings, Opponent opponent, gboolean i_open);

/*
 * Takes up the first game of `record`: against the computer if it names that, or else with the
 * player on `both_sides` or on the side to move. Returns what contest_read does.
 */
struct phrase match_resume(Match *match, const ttt_game *game, ttt_record *record,
                           gboolean both_sides);

/* A network game is played by its peer. The match joins each game and then follows its moves. */
void match_join(Match *match, const ttt_peer *peer, const char *my_name);
void match_follow(Match *match, const ttt_peer *peer);
void match_interrupt(Match *match);

gboolean match_is_my_turn(const Match *match);
Score match_score(const Match *match);

/* The name under which a side is saved; often empty. */
struct phrase match_recorded_name(const Match *match, int mark);

/* Whether the player may play `cell`, or write `mark` there. If not, the note says why. */
gboolean match_allows(Match *match, int cell);
gboolean match_allows_letter(Match *match, int cell, int mark);

/* Whether the next letter that the player writes chooses their side. */
gboolean match_sides_are_open(const Match *match);

/* Plays an allowed move, or action of the opening, in a game that is not remote. */
void match_play(Match *match, int cell);

/* These three are for such games too. The first ends it if time is up, and tells whether it did. */
gboolean match_call_time(Match *match);
void match_offer_draw(Match *match);
void match_answer_draw(Match *match, gboolean accept);

/* Undo goes back to the player's previous turn. */
gboolean match_can_undo(const Match *match);
void match_undo(Match *match);

void match_ask_hint(Match *match);
void match_set_strength(Match *match, int level, int thinking_ms);
void match_note(Match *match, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
