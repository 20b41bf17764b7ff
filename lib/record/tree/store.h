/*
 * SGF trees in memory, whatever format they came from.
 *
 * Nodes lie in one array and name each other by index. Node 0 stands for the whole collection: the
 * roots are its children, and as a link it means none. The store keeps what the file said; whether
 * that is a legal game is found out on replay. Once a file has been read, every change goes through
 * ttt_edit_node or ttt_edit_tree, so that it can be undone.
 */
#ifndef TTT_RECORD_STORE_H
#define TTT_RECORD_STORE_H

#include "../text/charset.h"
#include "../text/settings.h"
#include "journal.h"

/* docs/formats.md states these. */
enum {
    TTT_MOST_MEBIBYTES = 256,
    TTT_MOST_BYTES = TTT_MOST_MEBIBYTES << 20,
    TTT_MOST_NODES = 32000000,
    TTT_MOST_TREES = 4000000,
    TTT_MOST_KEY_BYTES = 64
};

/* From 0 at the top left. */
struct ttt_point {
    uint8_t column, row;
};

/* Most nodes hold a move and nothing else, so a move that is the first property is kept in here. */
struct ttt_node {
    int32_t parent, child, sibling;
    int32_t previous;    /* sibling; for the first, the last */
    int32_t slot;        /* of a leaf's game */
    int32_t tree;        /* its index; negative once the node is removed */
    uint32_t properties; /* the others, as an offset in the pool; 0 for none */
    int32_t place_line;
    unsigned place_column : 18;
    unsigned mark : 2; /* TTT_NONE unless the move is kept here */
    unsigned is_pass : 1;
    unsigned column : 5, row : 5;
    unsigned is_on_path : 1;
};

/* Other games that a file's moves or its result can give away. */
enum ttt_other_game {
    TTT_GAME_OURS,
    TTT_GAME_CONNECT6,
    TTT_GAME_GO
};

/* What a PSQ file says that no property stands for. */
struct ttt_psq_notes {
    uint8_t levels[2];
    uint8_t status;    /* plus 1, so that 0 is the usual -1 */
    uint8_t verdict;   /* 1 or 2 if it says that someone won, but not which colour */
    bool names_result; /* in brackets after the league */
};

/* What holds for a whole tree. */
struct ttt_tree {
    int32_t root;
    struct ttt_settings settings; /* as the root states them; the size, as any node does */
    uint8_t format;               /* that it was read from, which decides what open settings mean */
    uint8_t columns_used, rows_used;
    /* A list counts rows from the bottom. Until it has a size, they are stored as on this board. */
    uint8_t list_width, list_height;
    bool has_inner_tags; /* a node below the root may state tags or settings */
    bool is_unplayable;  /* it is of another game, or on too large a board */
    bool is_branch;      /* it was copied from within a tree, so its root does not state all this */
    bool ignores_fouls;  /* a library's main line goes on after a move that renju forbids */
    uint8_t other_game;
    struct ttt_psq_notes psq;
    struct ttt_charset charset;
};

/* A game's place in the order of games; see numbering.c. */
struct ttt_slot {
    int32_t left, right, up;
    int games; /* it and those below it */
    int32_t leaf;
};

/* All zero is an empty store. */
struct ttt_store {
    struct ttt_node *nodes;
    struct ttt_tree *trees;
    char *pool;
    struct ttt_slot *slots;
    int32_t *path;               /* from a root to the node that was last followed */
    struct ttt_journal *journal; /* NULL until the first checkpoint */
    struct ttt_extent node, tree, pooled, slot, on_path;
    int games;
    bool is_reading; /* its games are counted, and numbered only by ttt_store_finish */
    int32_t top_slot;
    int32_t spare_node, spare_slot, spare_tree; /* lists of removed ones; the last counts from 1 */
    int spare_nodes;
    int garbage;       /* bytes of the pool that no node uses */
    int32_t open_node; /* whose properties end the pool, or 0 */
};

/* Returns `items` with room for `more` of them, or NULL with nothing changed. */
void *ttt_with_room(void *items, size_t item_size, struct ttt_extent *extent, int more);

void ttt_store_free(struct ttt_store *store);
void ttt_journal_free(struct ttt_journal *journal);

/* Numbers the games and gives back spare room, once a file has been read. */
int ttt_store_finish(struct ttt_store *store);

/*
 * After this, so many nodes can be added without fail, `roots` of them as roots. Here and
 * below, TTT_E_LIMIT leaves its cause in `report`.
 */
int ttt_reserve_nodes(struct ttt_store *store, int count, int roots, struct ttt_place place,
                      struct ttt_report *report);

/* These two return the new node. It follows its sibling `after`, or comes first if that is 0. */
int ttt_add_tree(struct ttt_store *store, int format, struct ttt_place place,
                 struct ttt_report *report);
int ttt_add_node(struct ttt_store *store, int32_t parent, int32_t after, struct ttt_place place,
                 struct ttt_report *report);

/* Takes out `top` and all below it. The caller has let go of their properties. */
void ttt_remove_branch(struct ttt_store *store, int32_t top);

/* Puts a node after its sibling `after`, or first if that is 0. */
void ttt_move_node(struct ttt_store *store, int32_t node, int32_t after);

/* Puts a node at `rank` among its siblings, and returns where it was, or TTT_E_ARGUMENT. */
int ttt_reorder_node(struct ttt_store *store, int32_t node, int rank);

/* How many columns and rows the stones of all the trees take. */
struct ttt_point ttt_used_by_all(const struct ttt_store *store);

int32_t ttt_last_child(const struct ttt_store *store, int32_t parent);

/* The node after `node` in a walk of the branch at `top`, parents first; 0 after the last. */
int32_t ttt_next_node(const struct ttt_store *store, int32_t node, int32_t top);

/* The end of the main line from `node`. */
int32_t ttt_main_leaf(const struct ttt_store *store, int32_t node);

/*
 * Fills the path with the nodes from the root to `node`, and returns how many, or TTT_E_MEMORY. It
 * costs only what differs from the path before, so visiting a whole tree takes linear time.
 */
int ttt_follow(struct ttt_store *store, int32_t node);
void ttt_leave_path(struct ttt_store *store);

static inline int32_t ttt_first_root(const struct ttt_store *store)
{
    return store->games > 0 ? store->nodes[0].child : 0;
}

static inline const struct ttt_tree *ttt_tree_of(const struct ttt_store *store, int32_t node)
{
    return &store->trees[store->nodes[node].tree];
}

static inline struct ttt_node *ttt_edit_node(struct ttt_store *store, int32_t node)
{
    if (store->journal)
        ttt_note_change(store, TTT_ARRAY_NODES, node);
    return &store->nodes[node];
}

static inline struct ttt_tree *ttt_edit_tree(struct ttt_store *store, int32_t node)
{
    if (store->journal)
        ttt_note_change(store, TTT_ARRAY_TREES, store->nodes[node].tree);
    return &store->trees[store->nodes[node].tree];
}

static inline struct ttt_place ttt_place_of(const struct ttt_store *store, int32_t node)
{
    return (struct ttt_place){store->nodes[node].place_line, store->nodes[node].place_column};
}

static inline void ttt_set_place(struct ttt_node *node, struct ttt_place place)
{
    node->place_line = place.line;
    node->place_column = place.column < 1 << 18 ? (unsigned)place.column : 0;
}

static inline void ttt_widen_to(struct ttt_tree *tree, struct ttt_point point)
{
    if (point.column >= tree->columns_used)
        tree->columns_used = point.column + 1;
    if (point.row >= tree->rows_used)
        tree->rows_used = point.row + 1;
}

/* A point's row on a board of this height. It may be off the board. */
static inline int ttt_row_on(const struct ttt_tree *tree, struct ttt_point point, int height)
{
    return point.row + (tree->list_height ? height - tree->list_height : 0);
}

/* Gives a node its own move: at `point`, or a pass if that is NULL. */
static inline void ttt_set_move(struct ttt_store *store, int32_t node, int mark,
                                const struct ttt_point *point)
{
    struct ttt_node *own = ttt_edit_node(store, node);
    own->mark = (unsigned)mark;
    own->is_pass = !point;
    if (point) {
        own->column = point->column;
        own->row = point->row;
    }
}

#endif
