/*
 * A game's tags and result. In a merged tree they have a node at the game's end, so that no line
 * has two nodes of game-info, as FF[4] asks.
 */
#ifndef TTT_RECORD_GAME_INFO_H
#define TTT_RECORD_GAME_INFO_H

#include "../tree/tags.h"
#include "draft.h"

enum {
    TTT_INFO_RULES = TTT_TAG_COUNT,
    TTT_INFO_RESULT,
    TTT_INFO_COUNT = TTT_INFO_RESULT + 4
};

struct ttt_info_value {
    const char *key; /* NULL for none */
    struct ttt_cursor value;
    int number, depth;
};

/* What the nodes from a root down to one have stated. All zero is nothing. */
struct ttt_game_info {
    struct ttt_info_value nearest[TTT_INFO_COUNT];
    struct ttt_info_value *stated; /* each value on the way, */
    struct ttt_info_value *hidden; /* and what it took the place of */
    struct ttt_extent state, hide;
};

bool ttt_is_game_info(const char *key);

void ttt_game_info_free(struct ttt_game_info *info);

/* Forgets what was stated at `depth` and below, and takes in a node there. */
void ttt_enter_game_info(struct ttt_draft *draft, struct ttt_game_info *info,
                         const struct ttt_store *from, int32_t node, int depth);

/*
 * Makes the draft's loose values those of the game that ends at the last node entered. It is under
 * `rules`, and the main line from depth `main_from`. A `result` is for a game that states none.
 */
void ttt_list_game_info(struct ttt_draft *draft, const struct ttt_game_info *info, int main_from,
                        int rules, const char *result);

#endif
