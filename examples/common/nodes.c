#include "nodes.h"

#include <stdlib.h>
#include <string.h>

int next_node(const ttt_record *record, int node, int top)
{
    int next = ttt_record_child(record, node);

    for (; next == TTT_NO_NODE && node != top; node = ttt_record_parent(record, node))
        next = ttt_record_sibling(record, node);
    return next;
}

bool has_property(const ttt_record *record, int node, const char *key)
{
    return ttt_record_property(record, node, key, 0, NULL, 0) >= 0;
}

int mover_of(const ttt_record *record, int node)
{
    if (has_property(record, node, "B"))
        return TTT_X;
    return has_property(record, node, "W") ? TTT_O : TTT_NONE;
}

bool has_set_up(const ttt_record *record, int node)
{
    return has_property(record, node, "AB") || has_property(record, node, "AW") ||
           has_property(record, node, "AE") || has_property(record, node, "PL");
}

/* ---- Text ------------------------------------------------------------------------------------ */

char *node_value(const ttt_record *record, int node, const char *key)
{
    int length = ttt_record_property(record, node, key, 0, NULL, 0);
    char *value = length < 0 ? NULL : malloc((size_t)length + 1);

    if (value)
        ttt_record_property(record, node, key, 0, value, (size_t)length + 1);
    return value;
}

static int write_values(const ttt_record *record, int node, const char *key, ttt_converter convert,
                        char *text, size_t size)
{
    return convert ? ttt_record_text(record, node, key, TTT_ALL_VALUES, convert, NULL, text, size)
                   : ttt_record_property(record, node, key, TTT_ALL_VALUES, text, size);
}

char **node_values(const ttt_record *record, int node, const char *key, ttt_converter convert)
{
    int length = write_values(record, node, key, convert, NULL, 0);
    size_t size = (size_t)length + 1, count = 0;
    char *text = length < 0 ? NULL : malloc(size), **values = NULL;

    if (text && write_values(record, node, key, convert, text, size) == length) {
        for (size_t at = 0; at < size; at += strlen(text + at) + 1)
            count++;
        values = calloc((count + 1) * sizeof *values + size, 1);
    }
    if (values) {
        char *value = memcpy(values + count + 1, text, size);

        for (size_t i = 0; i < count; value += strlen(value) + 1)
            values[i++] = value;
    }
    free(text);
    return values;
}

struct phrase node_label(const ttt_record *record, int node, const ttt_game *game, int cell,
                         ttt_converter convert)
{
    char text[2 * sizeof(struct phrase)] = ""; /* so that safe_text cuts it, and says so */

    ttt_record_label(record, node, game, cell, convert, NULL, text, sizeof text);
    return safe_text(text);
}

struct phrase charset_of(const ttt_record *record, int node)
{
    struct phrase name = {""};

    ttt_record_charset(record, node, name.text, sizeof name.text);
    return name;
}

/* ---- Copies ---------------------------------------------------------------------------------- */

int copy_trees(ttt_record *to, const ttt_record *from, int node, bool all)
{
    int own = node ? ttt_record_root(from, node) : TTT_NO_NODE, copy = TTT_NO_NODE;

    for (int root = ttt_record_child(from, TTT_NO_NODE); root;
         root = ttt_record_sibling(from, root)) {
        int graft = all || root == own ? ttt_record_graft(to, TTT_NO_NODE, from, root) : TTT_OK;

        if (graft < 0)
            return graft;
        if (root == own)
            copy = graft;
    }
    for (int at = own, top = copy; at != node; at = next_node(from, at, own))
        copy = next_node(to, copy, top);
    return copy;
}
