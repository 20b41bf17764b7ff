/* A record under study: the line in view, the place on it, and the edits. It has no widgets. */
#ifndef STUDY_STUDY_H
#define STUDY_STUDY_H

#include "../../../common/document.h"
#include "../../../common/verdicts.h"
#include "../../handles.h"

/* A node of the line in view. */
typedef struct Ply {
    int node;
    int cell;   /* negative if it has no move */
    int mark;   /* who moves */
    int number; /* of moves so far, since the start or a set-up */
} Ply;

enum {
    OPENING_STONES = 5 /* the most that an opening rule places */
};

/* What the line's "KA" says. Both lists go by the number of stones on the board. */
typedef struct OpeningSteps {
    int rule;
    struct phrase told[OPENING_STONES + 1]; /* "Ann swaps to Black. Bo offers g9, i7." */
    gboolean swaps[OPENING_STONES + 1];
    int32_t offers[MOST_OPENING_ACTIONS];
    int offer_count;
} OpeningSteps;

typedef struct Tag {
    const char *key, *text;
} Tag;

/* Read the fields freely. */
typedef struct Study {
    ttt_record *record;
    struct known_file file;  /* that it was opened from or saved to */
    gboolean saves_back;     /* whether that file's name asks for the format that it is in */
    struct phrase code_page; /* in which a RenLib library is saved, or "" */
    gboolean keeps_bytes;    /* the user chose to leave text of an unknown charset as it is */
    int saved;               /* the record's TTT_RECORD_REVISION when it was saved, or negative */
    ttt_book *book;          /* of the whole record; NULL until it is next needed */
    GArray *line;            /* of Ply, from a root to a leaf */
    OpeningSteps opening;    /* of that line */
    int at;
    ttt_game *game;          /* the position there, open to more moves after a resignation */
    struct phrase ending;    /* how the record says that it ended there, or "" */
    struct phrase violation; /* the first breach of the rules up to there, or "" */
    guint revision;          /* rises with each edit */
    guint reshapings;        /* and this with those that change lines, but for adding a move */
    gboolean typing;         /* the last thing done was to change the comment */
    int new_moves,
        new_end; /* how many were added in a row as the last edits, and the last's node */
} Study;

/* ---- study.c: opening, saving and stepping --------------------------------------------------- */

Study *study_new(struct settings settings);

/*
 * Takes over the document, and stands at the start of its first game. `assumed` is as for
 * replay_game. If that game cannot be shown, the result is NULL and `message` says why.
 */
Study *study_open(struct document document, struct settings assumed, struct phrase *message);

void study_free(Study *study);

gboolean study_is_saved(const Study *study);

/* Whether saving to its file would keep its format, and lose nothing. */
gboolean study_fits_its_file(const Study *study);

/* Writes the whole record. It counts as saved only if the format left nothing out. */
enum save_result study_save(Study *study, const char *path, gboolean force, struct phrase *message);

const Ply *study_ply(const Study *study, int index);
int study_node(const Study *study);
int study_last(const Study *study);
int study_leaf(const Study *study);

/* The place in OpeningSteps' lists of the line's node at `index`, or 0 if it has none. */
int stones_of_opening(const Study *study, int index);

/* Whether a move's cell is one of the board's. */
gboolean is_point(int cell);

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

/* The same, on the line through `end`, which lies below it. */
void study_return_to_line(Study *study, int node, int end);

/* Adds the record's games to a book, as ttt_book_add does. */
int fill_book(ttt_book *book, const Study *study, int node);

const ttt_book *study_book(Study *study);

/* The position as a move string, or as position text if it was set up. For g_free. */
char *position_text(const ttt_game *game);

/* The same, unless that would be read as another kind of game; then SGF. */
char *whole_position_text(const ttt_game *game);

/* ---- edits.c: each is one step of undo, and returns TTT_OK or an error if it returns --------- */

int study_play(Study *study, int cell);

/* Adds moves from here as a variation, and puts that in view without going along it. */
int study_play_out(Study *study, const int32_t *cells, int count);

/* Adds a node that turns the present position into that of `position`. */
int study_add_setup(Study *study, const ttt_game *position);

void study_delete(Study *study);
gboolean study_is_main_line(const Study *study);
void study_promote(Study *study);

/* Gives the game other rules, on the same board. */
int study_set_rules(Study *study, int rules);

/* Turns the tree at `root`, or each for TTT_NO_NODE, from `charset` into UTF-8. */
int study_recode(Study *study, int root, const char *charset);

/* Text is UTF-8, and "" removes it. Keystrokes in a row make one step. Errors: CHARSET. */
int study_set_comment(Study *study, const char *text);
int study_set_one_line(Study *study, const char *text);

/* Changes those of the line's tags that differ, and its result. Errors: CHARSET. */
int study_set_tags(Study *study, const Tag *tags, size_t count, const char *result);

/* A node's text under `key` in UTF-8, or "", for g_free. */
char *study_text(const Study *study, int node, const char *key);

/* The label that `node` puts on a cell, or "". A move's label is in its parent. */
struct phrase study_label(const Study *study, int node, int cell);

/* The label goes into the line's node at `index`, and the sign into the present one. */
int study_mark_cell(Study *study, int index, int cell, const char *label, int sign);

void study_undo(Study *study);
void study_redo(Study *study);

/* Writes the engine's review into the line that ends at `leaf`. */
int study_annotate(Study *study, int leaf, const ttt_engine *engine);

/* ---- twins.c: the nodes that have the present position, in any order of moves or turned ------ */

typedef struct Twin {
    int node;
    int symmetry; /* takes its cells to those of the position */
} Twin;

/* A new array of Twin, the present node first. Those in other games are left out unless `far`. */
GArray *study_twins(Study *study, gboolean far);

/*
 * Goes to the twin of the position after `cell`, and takes out the moves that were added only to
 * get there. Its node is TTT_NO_NODE, and nothing changes, if there is none.
 */
Twin study_join(Study *study, int cell, gboolean far);

/* ---- opening_steps.c ------------------------------------------------------------------------- */

/* Once the line in view ends at `leaf`. */
void read_opening_steps(Study *study, int leaf);

/* ---- annotations.c: what a game's properties say of it and of its moves ---------------------- */

/* The node nearest to `leaf` that has this property, or TTT_NO_NODE. */
int tag_holder(const Study *study, int leaf, const char *key);

/* A tag, or the result, of the line that ends at `leaf`; or "". */
struct phrase line_tag(const Study *study, int leaf, const char *key);

/* The result that is stated for that very line, as "B+R", "W+" or "0"; or "". */
struct phrase line_result(const Study *study, int leaf);

/* "!", "!?", "?!", "?", "??" or "". */
const char *move_sign(const Study *study, int node);

/* X's chances after a node, by a review or else a stored score, from 0 to 1; negative if it has
 * none. */
double chances_at(const Study *study, int node);

/* What `ttt deepen` stored for playing `cell`: "54%", "win", "draw", "loss" or "". */
struct phrase stored_score(const ttt_book *book, const ttt_game *game, int cell);

#endif
