/* A record's nodes: walking them, reading their values, and copying them. */
#ifndef EXAMPLES_NODES_H
#define EXAMPLES_NODES_H

#include <ttt.h>

#include "phrase.h"

/* The node after `node` in the branch at `top`, parents first; TTT_NO_NODE after the last. */
int next_node(const ttt_record *record, int node, int top);

bool has_property(const ttt_record *record, int node, const char *key);

/* The mark that moves in a node, or TTT_NONE; and whether the node sets up a position. */
int mover_of(const ttt_record *record, int node);
bool has_set_up(const ttt_record *record, int node);

/* These give strings for the caller to free, or NULL if there is none or memory ran out. */

/* The first value, as it is stored. */
char *node_value(const ttt_record *record, int node, const char *key);

/*
 * All of a property's values and then NULL, in one block. They are in UTF-8 if there is a
 * converter, and otherwise as they are stored.
 */
char **node_values(const ttt_record *record, int node, const char *key, ttt_converter convert);

/* The label that a node puts on a cell, or "", also for what is no cell. */
struct phrase node_label(const ttt_record *record, int node, const ttt_game *game, int cell,
                         ttt_converter convert);

struct phrase charset_of(const ttt_record *record, int node);

/* Adds a copy of `node`'s tree, or of every tree, and returns the copy of `node` or an error. */
int copy_trees(ttt_record *to, const ttt_record *from, int node, bool all);

#endif
