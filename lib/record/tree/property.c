/*
 * Each node's values lie together in one pool: for each, a key and its NUL, a length, and the
 * bytes. A further value has an empty key, and END_OF_BLOCK follows the last. Only the block at the
 * pool's end can grow, so an edit first moves its block there.
 */
#include "property.h"

#include "../../base/alloc.h"

enum {
    END_OF_BLOCK = ';',
    LONG_LENGTH = 255, /* in place of a length: four bytes follow */
    MOST_POOL_BYTES = 2 * TTT_MOST_BYTES
};

struct ttt_property ttt_properties_of(const struct ttt_store *store, int32_t node)
{
    static const char no_block[] = {END_OF_BLOCK};
    uint32_t offset = store->nodes[node].properties;
    return (struct ttt_property){ttt_move_key(store->nodes[node].mark),
                                 .value.place = ttt_place_of(store, node),
                                 .next = offset ? store->pool + offset : no_block};
}

bool ttt_next_property(struct ttt_property *property)
{
    const char *at = property->next;
    if (*at == END_OF_BLOCK)
        return false;
    property->is_further = !*at;
    if (*at)
        property->key = at;
    while (*at++)
        continue;
    uint32_t length = (unsigned char)*at++;
    if (length == LONG_LENGTH) {
        memcpy(&length, at, sizeof length);
        at += sizeof length;
    }
    property->value.at = at;
    property->value.end = property->next = at + length;
    return true;
}

bool ttt_next_value(struct ttt_property *property, const char *key)
{
    while (ttt_next_property(property))
        if (ttt_key_is(property->key, key))
            return true;
    return false;
}

static bool keeps_move(const struct ttt_node *node, const char *key)
{
    return node->mark && (int)node->mark == ttt_mover_of(key);
}

bool ttt_find_value(const struct ttt_store *store, int32_t node, const char *key, int index,
                    char point[2], struct ttt_cursor *value)
{
    const struct ttt_node *own = &store->nodes[node];
    index = index == TTT_ALL_VALUES ? 0 : index;
    if (keeps_move(own, key) && index-- == 0) {
        point[0] = (char)('a' + own->column);
        point[1] = (char)('a' + own->row);
        *value = ttt_cursor_begin(point, own->is_pass ? 0 : 2);
        return true;
    }
    struct ttt_property property = ttt_properties_of(store, node);
    for (; index >= 0; index--)
        if (!ttt_next_value(&property, key))
            return false;
    *value = property.value;
    return true;
}

struct ttt_property ttt_later_values(const struct ttt_store *store, int32_t node, const char *key)
{
    struct ttt_property property = ttt_properties_of(store, node);
    if (!keeps_move(&store->nodes[node], key))
        ttt_next_value(&property, key);
    return property;
}

bool ttt_has_property(const struct ttt_store *store, int32_t node, const char *key)
{
    struct ttt_property property = ttt_properties_of(store, node);
    return ttt_next_value(&property, key);
}

bool ttt_key_is_among(const char *key, const char *keys)
{
    size_t length = strlen(key);
    for (const char *at = keys + 1; *at; at += strcspn(at, " ") + 1)
        if (*at == *key && strncmp(at, key, length) == 0 && at[length] == ' ')
            return true;
    return false;
}

/* ---- The pool ---- */

size_t ttt_bytes_of_node(const struct ttt_store *store, int32_t node)
{
    struct ttt_property property = ttt_properties_of(store, node);
    const char *start = property.next;
    while (ttt_next_property(&property))
        continue;
    return store->nodes[node].properties ? (size_t)(property.next - start) + 1 : 0;
}

size_t ttt_bytes_of_value(const char *key, size_t length)
{
    return strlen(key) + 1 + 1 + sizeof(uint32_t) + length + 1;
}

static uint32_t append_to_pool(struct ttt_store *store, const char *block, size_t bytes)
{
    uint32_t offset = (uint32_t)store->pooled.count;
    memcpy(store->pool + offset, block, bytes);
    store->pooled.count += (int)bytes;
    return offset;
}

static int collect_garbage(struct ttt_store *store, int more)
{
    struct ttt_store old = *store;
    int live = old.pooled.count - old.garbage;
    struct ttt_extent extent = {live, 0};
    char *pool = ttt_with_room(NULL, 1, &extent, more);
    if (!pool)
        return TTT_E_MEMORY;
    store->pool = pool;
    store->pooled = (struct ttt_extent){1, extent.capacity};
    store->garbage = 0;
    for (int32_t node = 1; node < store->node.count; node++) {
        uint32_t *offset = &store->nodes[node].properties;
        if (*offset && node != store->open_node)
            *offset = append_to_pool(store, old.pool + *offset, ttt_bytes_of_node(&old, node));
    }
    if (store->open_node) {
        uint32_t *offset = &store->nodes[store->open_node].properties;
        *offset = append_to_pool(store, old.pool + *offset, (size_t)old.pooled.count - *offset);
    }
    TTT_FREE(old.pool);
    return TTT_OK;
}

int ttt_reserve_bytes(struct ttt_store *store, size_t bytes, struct ttt_report *report)
{
    int live = store->pooled.count - store->garbage;
    int reserve = store->journal ? store->journal->pool_reserve : 0;
    if (bytes < (size_t)(store->pooled.capacity - store->pooled.count - reserve))
        return TTT_OK;
    if (bytes > MOST_POOL_BYTES || live > MOST_POOL_BYTES - (int)bytes)
        return ttt_refuse(report, TTT_E_LIMIT, TTT_NOWHERE, "the properties take more than %d MiB",
                          MOST_POOL_BYTES >> 20);
    /*
     * Collecting visits every node, so it waits until there is enough garbage to pay for that. With
     * a journal, the garbage is what undo brings back.
     */
    if (!store->journal && store->garbage > live / 2 + store->node.count)
        return collect_garbage(store, (int)bytes + 1);
    char *pool = ttt_with_room(store->pool, 1, &store->pooled, (int)bytes + reserve + 1);
    if (!pool)
        return TTT_E_MEMORY;
    store->pool = pool;
    if (store->pooled.count == 0)
        store->pooled.count = 1; /* offset 0 means no block */
    return TTT_OK;
}

/* ---- Editing ---- */

static void cut_from_pool(struct ttt_store *store, char *from, const char *to, const char *end)
{
    memmove(from, to, (size_t)(end - to));
    if (end == store->pool + store->pooled.count)
        store->pooled.count -= (int)(to - from);
    else
        store->garbage += (int)(to - from);
}

/*
 * Without `goes` it cuts all the key's values. Returns the offset in the block where the first that
 * was cut stood, or else of the block's end.
 */
static size_t cut_values(struct ttt_store *store, int32_t node, const char *key,
                         ttt_value_test *goes, void *data)
{
    char *block = store->pool + store->nodes[node].properties, *kept = block;
    size_t gap = SIZE_MAX;
    struct ttt_property property = ttt_properties_of(store, node);
    bool has_key = ttt_key_is(property.key, key), is_key_cut = false;
    for (const char *at = block; ttt_next_property(&property); at = property.next) {
        has_key = property.is_further ? has_key : ttt_key_is(property.key, key);
        if (has_key && (!goes || goes(property.value, data))) {
            gap = gap == SIZE_MAX ? (size_t)(kept - block) : gap;
            is_key_cut |= !property.is_further;
            continue;
        }
        for (const char *letter = key; is_key_cut && property.is_further && *letter; letter++)
            *kept++ = *letter;
        is_key_cut = false;
        memmove(kept, at, (size_t)(property.next - at));
        kept += property.next - at;
    }
    cut_from_pool(store, kept, property.next, property.next + 1);
    return gap == SIZE_MAX ? (size_t)(kept - block) : gap;
}

void ttt_edit_in_place(struct ttt_store *store, int32_t node)
{
    uint32_t *offset = &ttt_edit_node(store, node)->properties;
    if (!*offset || !store->journal || *offset >= (uint32_t)store->journal->start.pooled)
        return;
    size_t bytes = ttt_bytes_of_node(store, node);
    store->journal->pool_reserve -= (int)bytes;
    store->garbage += (int)bytes;
    *offset = append_to_pool(store, store->pool + *offset, bytes);
    store->open_node = node;
}

void ttt_remove_values(struct ttt_store *store, int32_t node, const char *key, ttt_value_test *goes,
                       void *data)
{
    struct ttt_node *own = &store->nodes[node];
    ttt_edit_in_place(store, node);
    if (own->properties && cut_values(store, node, key, goes, data) == 0 &&
        store->pool[own->properties] == END_OF_BLOCK) {
        char *block = store->pool + own->properties;
        cut_from_pool(store, block, block + 1, block + 1);
        own->properties = 0;
        store->open_node = node == store->open_node ? 0 : store->open_node;
    }
}

void ttt_remove_property(struct ttt_store *store, int32_t node, const char *key)
{
    bool is_own_move = keeps_move(&store->nodes[node], key);
    if (is_own_move || ttt_has_property(store, node, key))
        ttt_remove_values(store, node, key, NULL, NULL);
    if (is_own_move)
        store->nodes[node].mark = TTT_NONE;
}

/* Where the key's last value ends, from the block's start; 0 if it has none. */
static size_t end_of_values(const struct ttt_store *store, int32_t node, const char *key)
{
    struct ttt_property property = ttt_properties_of(store, node);
    const char *block = property.next, *end = block;
    while (ttt_next_value(&property, key))
        end = property.next;
    return (size_t)(end - block);
}

/* Puts the node's block at the end of the pool, with room for `more` after it. */
static int open_block(struct ttt_store *store, int32_t node, size_t more, struct ttt_report *report)
{
    static const char empty[] = {END_OF_BLOCK};
    size_t bytes = node == store->open_node ? 0 : ttt_bytes_of_node(store, node);
    int error = ttt_reserve_bytes(store, bytes + more, report);
    if (error)
        return error;
    uint32_t *offset = &ttt_edit_node(store, node)->properties;
    if (node == store->open_node)
        return TTT_OK;
    store->garbage += (int)bytes;
    *offset = append_to_pool(store, bytes ? store->pool + *offset : empty, bytes ? bytes : 1);
    store->open_node = node;
    return TTT_OK;
}

int ttt_open_value(struct ttt_store *store, int32_t node, const char *key, enum ttt_placing placing,
                   size_t length, char **value, struct ttt_report *report)
{
    int error = open_block(store, node, ttt_bytes_of_value(key, length), report);
    if (error)
        return error;
    char *block = store->pool + store->nodes[node].properties;
    size_t offset = placing == TTT_JOIN ? end_of_values(store, node, key) : 0;
    bool is_further = placing == TTT_CONTINUE || offset > 0;
    if (placing == TTT_SUBSTITUTE)
        offset = cut_values(store, node, key, NULL, NULL);
    char *end = store->pool + store->pooled.count;
    char *at = offset > 0 || placing == TTT_SUBSTITUTE ? block + offset : end - 1;

    uint32_t long_length = (uint32_t)length;
    size_t key_bytes = is_further ? 0 : strlen(key);
    size_t bytes = key_bytes + 2 + (length < LONG_LENGTH ? 0 : sizeof long_length) + length;
    memmove(at + bytes, at, (size_t)(end - at));
    store->pooled.count += (int)bytes;
    memcpy(at, key, key_bytes);
    at[key_bytes] = '\0';
    at[key_bytes + 1] = (char)(length < LONG_LENGTH ? length : LONG_LENGTH);
    if (length >= LONG_LENGTH)
        memcpy(at + key_bytes + 2, &long_length, sizeof long_length);
    *value = at + bytes - length;
    return TTT_OK;
}

/* Removes all but the move that the node itself keeps. */
static void drop_properties(struct ttt_store *store, int32_t node)
{
    store->garbage += (int)ttt_bytes_of_node(store, node);
    ttt_edit_node(store, node)->properties = 0;
    if (store->open_node == node)
        store->open_node = 0;
}

void ttt_copy_properties(struct ttt_store *store, int32_t node, const struct ttt_store *from,
                         int32_t original)
{
    const struct ttt_node *source = &from->nodes[original];
    drop_properties(store, node);
    if (source->properties) {
        store->nodes[node].properties = append_to_pool(store, from->pool + source->properties,
                                                       ttt_bytes_of_node(from, original));
        store->open_node = node;
    }
}

void ttt_prune(struct ttt_store *store, int32_t top)
{
    for (int32_t node = top; node; node = ttt_next_node(store, node, top))
        drop_properties(store, node);
    ttt_remove_branch(store, top);
}
