/* A run of games against one opponent: the sides, the score, and the computer's moves. */
#ifndef DESKTOP_MATCH_H
#define DESKTOP_MATCH_H

#include "../common/games.h"
#include "../common/presets.h"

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
    Opponent opponent;
    int my_mark;            /* TTT_X when two play at this screen */
    gboolean i_open;        /* in games started here */
    gboolean from_file;     /* its sides are settled */
    gboolean scored;        /* false for a game that was over when it was opened */
    gboolean interrupted;   /* the remote opponent has gone */
    struct phrase names[3]; /* by mark, from a file; otherwise empty */
    Score earlier;          /* without the present game */
    int level, thinking_ms;
    int hint;               /* a move, or negative */
    GCancellable *thinking; /* NULL unless the engine is at work */
    struct phrase note;     /* a remark for the player; often empty */
    void (*changed)(void *data);
    void *data;
} Match;

Match *match_new(void (*changed)(void *data), void *data);
void match_free(Match *match);

void match_start(Match *match, struct settings settings, Opponent opponent, gboolean i_open);

/* Takes up the first game of `record`, with the player to move unless it names the computer. */
void match_resume(Match *match, const ttt_game *game, ttt_record *record);

/* A network game is played by its peer. The match joins each game and then follows its moves. */
void match_join(Match *match, const ttt_peer *peer);
void match_follow(Match *match, const ttt_peer *peer);
void match_interrupt(Match *match);

gboolean match_is_my_turn(const Match *match);
Score match_score(const Match *match);

/* Whether the player may play `cell`, or write `mark` there. If not, the note says why. */
gboolean match_allows(Match *match, int cell);
gboolean match_allows_letter(Match *match, int cell, int mark);

/* Whether the next letter that the player writes chooses their side. */
gboolean match_sides_are_open(const Match *match);

/* Plays an allowed move in a game that is not remote. */
void match_play(Match *match, int cell);

/* Undo goes back to the player's previous turn. */
gboolean match_can_undo(const Match *match);
void match_undo(Match *match);

void match_ask_hint(Match *match);
void match_set_strength(Match *match, int level, int thinking_ms);
void match_note(Match *match, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
