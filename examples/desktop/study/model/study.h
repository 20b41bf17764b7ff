/* A record under study: the line in view, the place on it, and the edits. It has no widgets. */
#ifndef STUDY_STUDY_H
#define STUDY_STUDY_H

#include "../../../common/document.h"
#include "../../../common/verdicts.h"
#include "../../handles.h"
#include "journal.h"

/* A node of the line in view. */
typedef struct Ply {
    int node;
    int cell;   /* negative if it has no move */
    int mark;   /* who moves */
    int number; /* of moves so far, since the start or a set-up */
} Ply;

/* Read the fields freely. */
typedef struct Study {
    ttt_record *record;
    struct known_file file;  /* that it was opened from or saved to */
    gboolean saves_back;     /* whether that file's name asks for the format that it is in */
    struct phrase code_page; /* in which a RenLib library is saved, or "" */
    gboolean keeps_bytes;    /* the user chose to leave text of an unknown charset as it is */
    Journal *journal;
    GArray *line; /* of Ply, from a root to a leaf */
    int at;
    ttt_game *game;          /* the position there, open to more moves after a resignation */
    struct phrase ending;    /* how the record says that it ended there, or "" */
    struct phrase violation; /* the first breach of the rules up to there, or "" */
    guint revision;          /* rises with each edit */
    gboolean typing;         /* the last thing done was to change the comment */
} Study;

/* ---- study.c: opening, saving and stepping --------------------------------------------------- */

Study *study_new(struct settings settings);

/*
 * Takes over the document, and stands at the start of its first game. `assumed` is as for
 * replay_game. If that game cannot be shown, the result is NULL and `message` says why.
 */
Study *study_open(struct document document, struct settings assumed, struct phrase *message);

void study_free(Study *study);

/* Whether saving to its file would keep its format, and lose nothing. */
gboolean study_fits_its_file(const Study *study);

/* Writes the whole record. It counts as saved only if the format left nothing out. */
enum save_result study_save(Study *study, const char *path, gboolean force, struct phrase *message);

const Ply *study_ply(const Study *study, int index);
int study_node(const Study *study);
int study_last(const Study *study);

/* Goes to an index of the line, or to its nearer end. */
void study_step_to(Study *study, int index);

/* Goes to any node of the present game. The line stays if the node is on it. */
void study_go_to(Study *study, int node);

/* Goes to the start of another game, unless it cannot be shown. */
gboolean study_choose_game(Study *study, int root, struct phrase *message);

/* The nearest sibling of `node` in this direction, 1 or -1; or TTT_NO_NODE. */
int study_sibling(const Study *study, int node, int direction);

/* Stands at `node` of any game, on a fresh line, after the record has changed. */
void study_return_to(Study *study, int node);

/* The position as a move string, or as position text if it was set up. For g_free. */
char *position_text(const ttt_game *game);

/* ---- edits.c: each is one step of undo, and returns TTT_OK or an error if it returns --------- */

int study_play(Study *study, int cell);

/* Adds moves from here as a variation, and puts that in view without going along it. */
int study_play_out(Study *study, const int32_t *cells, int count);

/* Adds a node that turns the present position into that of `position`. */
int study_add_setup(Study *study, const uint8_t *marks, int turn);

void study_delete(Study *study);
gboolean study_is_main_line(const Study *study);
void study_promote(Study *study);

/* Gives the game other rules, on the same board. */
int study_set_rules(Study *study, int rules);

/* Turns the tree at `root`, or each for TTT_NO_NODE, from `charset` into UTF-8. */
int study_recode(Study *study, int root, const char *charset);

/* Text is UTF-8, and "" removes it. Keystrokes in a row make one step. Errors: CHARSET. */
int study_set_comment(Study *study, const char *text);

/* A node's comment in UTF-8, or "", for g_free. */
char *study_comment(const Study *study, int node);

/* The label that `node` puts on a cell, or "". A move's label is in its parent. */
struct phrase study_label(const Study *study, int node, int cell);
int study_set_label(Study *study, int index, int cell, const char *text);

/* Reads label `index` of a node. Returns its cell, which may be negative, or TTT_E_STATE. */
int study_label_at(const Study *study, int node, int index, struct phrase *text);

void study_undo(Study *study);
void study_redo(Study *study);

/* For a step of several parts. study_add_line returns the last node, or an error. */
void study_begin(Study *study);
int study_add_line(Study *study, int node, const int32_t *cells, int count);
void study_end(Study *study, int node);

/* ---- annotations.c: what a review writes into the record, in SGF's own properties ------------ */

/* "!", "!?", "?!", "?", "??" or "". */
const char *move_sign(const Study *study, int node);

/* X's chances after a node, from 0 to 1; negative if it has none. */
double chances_at(const Study *study, int node);

/* A part of a step: notes the verdict on a move, which was played in `before`. */
void annotate_move(Study *study, const Ply *ply, const ttt_game *before,
                   struct judgement judgement);

#endif
