/*
 * The games' slots form a treap: a binary tree in the order of the games, in which a slot has a
 * higher priority than those below it. Priorities are hashes, so it is shallow. Slot 0 means none.
 */
#include "numbering.h"

static uint32_t priority_of(int32_t slot)
{
    uint32_t hash = (uint32_t)slot * 0x9E3779B1U;
    hash = (hash ^ hash >> 15) * 0x85EBCA6BU;
    return (hash ^ hash >> 13) * 0xC2B2AE35U;
}

static struct ttt_slot *edit_slot(struct ttt_store *store, int32_t slot)
{
    if (store->journal)
        ttt_note_change(store, TTT_ARRAY_SLOTS, slot);
    return &store->slots[slot];
}

/* Gives `slot` these two below it and none above, and returns it. */
static int32_t link_slot(struct ttt_store *store, int32_t left, int32_t slot, int32_t right)
{
    const struct ttt_slot *slots = store->slots;
    *edit_slot(store, slot) = (struct ttt_slot){
        left, right, 0, slots[left].games + 1 + slots[right].games, slots[slot].leaf};
    if (left)
        edit_slot(store, left)->up = slot;
    if (right)
        edit_slot(store, right)->up = slot;
    return slot;
}

static int32_t join_slots(struct ttt_store *store, int32_t first, int32_t second)
{
    const struct ttt_slot *slots = store->slots;
    if (!first || !second)
        return first ? first : second;
    if (priority_of(first) > priority_of(second))
        return link_slot(store, slots[first].left, first,
                         join_slots(store, slots[first].right, second));
    return link_slot(store, join_slots(store, first, slots[second].left), second,
                     slots[second].right);
}

/* Leaves the first `count` games in `*top`, and returns the rest. */
static int32_t split_slots(struct ttt_store *store, int32_t *top, int count)
{
    int32_t slot = *top, left = store->slots[slot].left, right = store->slots[slot].right;
    if (count == store->slots[slot].games)
        return 0;
    int before = store->slots[left].games;
    if (count > before) {
        int32_t rest = split_slots(store, &right, count - before - 1);
        link_slot(store, left, slot, right);
        return rest;
    }
    *top = left;
    return link_slot(store, split_slots(store, top, count), slot, right);
}

static void set_top_slot(struct ttt_store *store, int32_t top)
{
    store->top_slot = top;
    store->games = store->slots[top].games;
    if (top)
        edit_slot(store, top)->up = 0;
}

int32_t ttt_leaf_of_game(const struct ttt_store *store, int index)
{
    for (const struct ttt_slot *slot = &store->slots[store->top_slot];;) {
        int before = store->slots[slot->left].games;
        if (index == before)
            return slot->leaf;
        slot = &store->slots[index < before ? slot->left : slot->right];
        index -= index < before ? 0 : before + 1;
    }
}

int ttt_game_of_leaf(const struct ttt_store *store, int32_t leaf)
{
    const struct ttt_slot *slots = store->slots;
    int32_t slot = store->nodes[leaf].slot;
    int index = slots[slots[slot].left].games;
    for (int32_t up; (up = slots[slot].up); slot = up)
        index += slots[up].right == slot ? slots[up].games - slots[slot].games : 0;
    return index;
}

void ttt_number_leaf(struct ttt_store *store, int32_t leaf, int index)
{
    int32_t slot = store->spare_slot ? store->spare_slot : store->slot.count++;
    if (store->spare_slot)
        store->spare_slot = store->slots[slot].up;
    *edit_slot(store, slot) = (struct ttt_slot){.games = 1, .leaf = leaf};
    ttt_edit_node(store, leaf)->slot = slot;
    int32_t rest = split_slots(store, &store->top_slot, index);
    set_top_slot(store, join_slots(store, join_slots(store, store->top_slot, slot), rest));
}

void ttt_unnumber_leaf(struct ttt_store *store, int32_t leaf)
{
    int32_t slot = split_slots(store, &store->top_slot, ttt_game_of_leaf(store, leaf));
    int32_t rest = split_slots(store, &slot, 1);
    set_top_slot(store, join_slots(store, store->top_slot, rest));
    edit_slot(store, slot)->up = store->spare_slot;
    store->spare_slot = slot;
}

/* The newest slot is the last of the right edge. Those of lower priority leave that, complete. */
void ttt_number_next_leaf(struct ttt_store *store, int32_t leaf)
{
    struct ttt_slot *slots = store->slots;
    int32_t slot = store->slot.count, up = slot - 1, left = 0;
    for (; up && (!leaf || priority_of(up) < priority_of(slot)); up = slots[left].up) {
        slots[up].right = left;
        slots[up].games = slots[slots[up].left].games + 1 + slots[left].games;
        left = up;
    }
    if (!leaf) {
        set_top_slot(store, left);
        return;
    }
    slots[store->slot.count++] = (struct ttt_slot){left, 0, up, 1, leaf};
    if (left)
        slots[left].up = slot;
    store->nodes[leaf].slot = slot;
}

void ttt_move_end_of_game(struct ttt_store *store, int32_t from, int32_t to)
{
    ttt_edit_node(store, to)->slot = store->nodes[from].slot;
    edit_slot(store, store->nodes[to].slot)->leaf = to;
}

void ttt_exchange_games(struct ttt_store *store, int first, int middle, int end)
{
    int32_t rest = split_slots(store, &store->top_slot, end);
    int32_t later = split_slots(store, &store->top_slot, middle);
    int32_t earlier = split_slots(store, &store->top_slot, first);
    set_top_slot(store, join_slots(store, join_slots(store, store->top_slot, later),
                                   join_slots(store, earlier, rest)));
}
