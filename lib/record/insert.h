/* From a ttt_game into a tree. These serve ttt_record_add, _add_line, _play and _add_set_up. */
#ifndef TTT_RECORD_INSERT_H
#define TTT_RECORD_INSERT_H

#include "tree/store.h"

/*
 * Each returns the game's last node. Unless `spare` is 0, the first two leave room for one run of
 * edits to each node of its line, which may add so many bytes in all.
 */
int ttt_insert_game(struct ttt_store *store, const ttt_game *game, size_t spare,
                    struct ttt_report *report);
int ttt_insert_line(struct ttt_store *store, int32_t node, const ttt_game *game, size_t spare,
                    struct ttt_report *report);
int ttt_insert_move(struct ttt_store *store, int32_t node, ttt_game *game, int cell,
                    struct ttt_report *report);
int ttt_insert_set_up(struct ttt_store *store, int32_t node, const ttt_game *game,
                      const ttt_game *to, struct ttt_report *report);

/* Refuses a game whose board is not the one that the node's tree states. */
int ttt_check_board(const struct ttt_store *store, int32_t node, const ttt_game *game,
                    struct ttt_report *report);

/* Has the tree state the game's board, and leaves room for two nodes and for `spare` as above. */
int ttt_prepare_for_points(struct ttt_store *store, int32_t node, const ttt_game *game,
                           size_t spare, struct ttt_report *report);

/* Begins a tree of SGF whose root states `settings`, and returns the root. */
int ttt_begin_tree(struct ttt_store *store, struct ttt_settings settings,
                   struct ttt_report *report);

#endif
