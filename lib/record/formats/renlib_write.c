/*
 * Writes RenLib. Only a node with a move becomes a record, and the walk looks through the others.
 * Node 0 stands for the empty board, so that the trees of a collection all branch from there.
 */
#include "renlib_write.h"

#include "../tree/escape.h"
#include "../tree/steps.h"
#include "../tree/tags.h"
#include "renlib.h"

/* What one record says, besides the shape of the tree. */
struct renlib_entry {
    int cell, flags;
    int32_t node; /* that has its comment, or 0 */
    struct ttt_cursor board_text;
};

static bool is_renlib_record(const struct ttt_store *store, int32_t node)
{
    struct ttt_step move;
    return !node || store->nodes[node].mark || ttt_find_move(store, node, &move);
}

/* The first record under `node` if `descends`, or else the next beside it; 0 if there is none. */
static int32_t next_renlib_record(const struct ttt_store *store, int32_t node, bool descends)
{
    int32_t next = descends ? store->nodes[node].child : 0;
    if (descends && !next)
        return 0;
    for (;; next = store->nodes[node].child) {
        while (!next && !(next = store->nodes[node].sibling)) {
            node = store->nodes[node].parent;
            if (is_renlib_record(store, node))
                return 0;
        }
        node = next;
        if (is_renlib_record(store, node))
            return node;
    }
}

static int32_t renlib_parent(const struct ttt_store *store, int32_t node)
{
    do
        node = store->nodes[node].parent;
    while (!is_renlib_record(store, node));
    return node;
}

/* The node that has a record's texts: for the empty board, the first root, unless that moves. */
static int32_t renlib_text_node(const struct ttt_store *store, int32_t record)
{
    return record || is_renlib_record(store, ttt_first_root(store)) ? record
                                                                    : ttt_first_root(store);
}

/* A cell's number, or -1. */
static int renlib_cell(int column, int row)
{
    return column < RENLIB_SIDE && row >= 0 && row < RENLIB_SIDE ? 16 * row + column + 1 : -1;
}

static int renlib_cell_of(const struct ttt_store *store, int32_t node, int *mark)
{
    struct ttt_step move = {0};
    ttt_find_move(store, node, &move);
    *mark = move.mark;
    if (move.kind != TTT_DOES_MOVE)
        return move.kind == TTT_DOES_PASS ? RENLIB_NO_CELL : -1;
    return renlib_cell(move.point.column,
                       ttt_row_on(ttt_tree_of(store, node), move.point, RENLIB_SIDE));
}

/* ---- Labels ---- */

/* Steps to the next label, leaves its text as the value, and returns its cell; 0 after the last. */
static int next_renlib_label(struct ttt_writer *writer, struct ttt_property *label, int32_t record)
{
    const struct ttt_store *store = writer->store;
    const struct ttt_tree *tree = ttt_tree_of(store, record ? record : ttt_first_root(store));
    while (ttt_next_value(label, "LB")) {
        struct ttt_point point;
        bool is_sound = ttt_take_point(&label->value, &point) && ttt_accept(&label->value, ":");
        int cell = is_sound ? renlib_cell(point.column, ttt_row_on(tree, point, RENLIB_SIDE)) : -1;
        if (cell > 0)
            return cell;
        ttt_leave_out(writer->report, TTT_NOWHERE, "labels that are on no cell");
    }
    return 0;
}

static struct ttt_property renlib_labels_of(const struct ttt_store *store, int32_t record)
{
    return ttt_properties_of(store, renlib_text_node(store, record));
}

/* Labels that no child carries, each of which needs a record of its own. */
struct renlib_holders {
    int32_t record;
    struct ttt_property label;
    bool is_carried[256];
};

static struct renlib_holders renlib_holders_of(const struct ttt_store *store, int32_t record)
{
    struct renlib_holders holders = {record, .label = renlib_labels_of(store, record)};
    for (int32_t child = next_renlib_record(store, record, true); child;
         child = next_renlib_record(store, child, false)) {
        int mark, cell = renlib_cell_of(store, child, &mark);
        holders.is_carried[cell > 0 ? cell : 0] = true;
    }
    return holders;
}

/* A child carries only the first label on its cell. */
static int next_renlib_holder(struct ttt_writer *writer, struct renlib_holders *holders)
{
    int cell;
    while ((cell = next_renlib_label(writer, &holders->label, holders->record)) &&
           holders->is_carried[cell])
        holders->is_carried[cell] = false;
    return cell;
}

static bool has_renlib_holders(struct ttt_writer *writer, int32_t record)
{
    if (!ttt_has_property(writer->store, renlib_text_node(writer->store, record), "LB"))
        return false;
    struct renlib_holders holders = renlib_holders_of(writer->store, record);
    return next_renlib_holder(writer, &holders) != 0;
}

/* ---- Records ---- */

static void write_renlib_text(struct ttt_writer *writer, const struct ttt_tree *tree,
                              struct ttt_cursor value, bool is_title)
{
    struct ttt_unescaper in = ttt_unescape(ttt_cautious_encoding(&tree->charset), value);
    for (int c; (c = ttt_take_unescaped(&in)) != TTT_NO_MORE;) {
        if (c >= 0x80 && tree->charset.state == TTT_CHARSET_UTF8)
            ttt_remark(writer->report, TTT_NOWHERE,
                       "the text is in UTF-8, which RenLib itself shows in the system's code page");
        if (c == '\n')
            ttt_text_char(&writer->out, '\r');
        ttt_text_char(&writer->out, (char)(c == RENLIB_END_OF_TITLE && is_title ? ' ' : c));
    }
}

static void end_renlib_string(struct ttt_text *out)
{
    ttt_text_bytes(out, "\0", out->length % 2 ? 1 : 2);
}

static void write_renlib_comment(struct ttt_writer *writer, int32_t node)
{
    static const char keys[][2] = {"N", "C"};
    for (int part = 0; part < 2; part++) {
        struct ttt_property p = ttt_properties_of(writer->store, node);
        for (bool is_first = true; ttt_next_value(&p, keys[part]); is_first = false) {
            if (part == 1)
                ttt_text_string(&writer->out, is_first ? "\b" : "\r\n");
            else if (!is_first)
                ttt_text_char(&writer->out, ' ');
            write_renlib_text(writer, ttt_tree_of(writer->store, node), p.value, part == 0);
        }
    }
    end_renlib_string(&writer->out);
}

static void write_renlib_entry(struct ttt_writer *writer, struct renlib_entry entry,
                               const struct ttt_tree *tree)
{
    for (struct ttt_property p = ttt_properties_of(writer->store, entry.node);
         ttt_next_property(&p);) {
        if (ttt_key_is(p.key, "N") || ttt_key_is(p.key, "C"))
            entry.flags |= RENLIB_HAS_COMMENT;
        else if (ttt_key_is(p.key, "HO"))
            entry.flags |= RENLIB_IS_MARKED;
        else if (ttt_key_is(p.key, "RS"))
            entry.flags |= RENLIB_IS_START;
        else if (ttt_key_is(p.key, "RT") && entry.cell == RENLIB_NO_CELL)
            entry.board_text = p.value;
    }
    if (entry.board_text.at)
        entry.flags |= RENLIB_HAS_EXTENSION;
    char bytes[] = {(char)entry.cell, (char)entry.flags, 0, RENLIB_HAS_BOARD_TEXT >> 8};
    ttt_text_bytes(&writer->out, bytes, entry.board_text.at ? 4 : 2);
    if (entry.flags & RENLIB_HAS_COMMENT)
        write_renlib_comment(writer, entry.node);
    if (entry.board_text.at) {
        write_renlib_text(writer, tree, entry.board_text, false);
        end_renlib_string(&writer->out);
    }
}

static void write_renlib_holders(struct ttt_writer *writer, int32_t record)
{
    if (!has_renlib_holders(writer, record))
        return;
    const struct ttt_store *store = writer->store;
    struct renlib_holders holders = renlib_holders_of(store, record);
    for (int cell = next_renlib_holder(writer, &holders); cell;) {
        struct renlib_entry entry = {cell, RENLIB_IS_NO_MOVE | RENLIB_HAS_NO_CHILD,
                                     .board_text = holders.label.value};
        cell = next_renlib_holder(writer, &holders);
        entry.flags |= cell ? RENLIB_HAS_SIBLING : 0;
        write_renlib_entry(writer, entry, ttt_tree_of(store, renlib_text_node(store, record)));
    }
}

static int leaf_flag(struct ttt_writer *writer, int32_t record)
{
    return next_renlib_record(writer->store, record, true) || has_renlib_holders(writer, record)
               ? 0
               : RENLIB_HAS_NO_CHILD;
}

static int write_renlib_move(struct ttt_writer *writer, int32_t node, int32_t parent, int depth)
{
    const struct ttt_store *store = writer->store;
    int mark;
    struct renlib_entry entry = {renlib_cell_of(store, node, &mark), leaf_flag(writer, node),
                                 .node = node};
    if (entry.cell < 0 || mark != (depth % 2 ? TTT_O : TTT_X))
        return ttt_refuse(writer->report, TTT_E_UNSUPPORTED, ttt_place_of(store, node),
                          "move %d is %s, which RenLib cannot hold; SGF can", depth + 1,
                          entry.cell < 0 ? "off the board" : "out of turn");
    if (next_renlib_record(store, node, false) || has_renlib_holders(writer, parent))
        entry.flags |= RENLIB_HAS_SIBLING;
    struct ttt_property label = renlib_labels_of(store, parent);
    for (int cell; !entry.board_text.at && (cell = next_renlib_label(writer, &label, parent));)
        if (cell == entry.cell)
            entry.board_text = label.value;
    write_renlib_entry(writer, entry, ttt_tree_of(store, node));
    return TTT_OK;
}

/* A library has one charset, which `*charset` is once there has been text past ASCII. */
static bool mixes_charsets(const struct ttt_store *store, int32_t node,
                           const struct ttt_charset **charset)
{
    const struct ttt_charset *own = &ttt_tree_of(store, node)->charset;
    for (struct ttt_property p = ttt_properties_of(store, node);
         own != *charset && ttt_next_property(&p);) {
        if (ttt_is_ascii(p.value) || !ttt_key_is_among(p.key, " N C LB RT "))
            continue;
        if (*charset && !ttt_charsets_match(*charset, own))
            return true;
        *charset = own;
    }
    return false;
}

/* Refuses a set-up, and notes all else that has no place in a library. */
static int check_renlib_node(struct ttt_writer *writer, int32_t node,
                             const struct ttt_charset **charset)
{
    const struct ttt_store *store = writer->store;
    struct ttt_step step;
    for (struct ttt_steps steps = ttt_steps_of(store, node); ttt_take_step(&steps, &step);)
        if (step.kind == TTT_DOES_PUT)
            return ttt_refuse(writer->report, TTT_E_UNSUPPORTED, ttt_place_of(store, node),
                              "there is a set-up, which RenLib cannot hold; SGF can");
    bool has_texts = is_renlib_record(store, node) || node == ttt_first_root(store);
    if (has_texts && mixes_charsets(store, node, charset))
        return ttt_refuse(writer->report, TTT_E_CHARSET, TTT_NOWHERE,
                          "the games' text is in two charsets, and a library has one");
    ttt_leave_out_properties(store, node, has_texts ? " N C LB HO RS RT " : " ", writer->report);
    if (ttt_has_property(store, node, "RE"))
        ttt_leave_out(writer->report, TTT_NOWHERE, "results");
    return TTT_OK;
}

int ttt_renlib_write(struct ttt_writer *writer)
{
    const struct ttt_store *store = writer->store;
    const struct ttt_charset *charset = NULL;
    int error = TTT_OK;
    for (int32_t node = ttt_first_root(store); node && !error; node = ttt_next_node(store, node, 0))
        if (store->nodes[node].properties)
            error = check_renlib_node(writer, node, &charset);

    ttt_text_bytes(&writer->out, renlib_header, RENLIB_HEADER_BYTES);
    struct renlib_entry board = {RENLIB_NO_CELL, leaf_flag(writer, 0),
                                 .node = renlib_text_node(store, 0)};
    write_renlib_entry(writer, board, ttt_tree_of(store, ttt_first_root(store)));

    /* `node` is the next child of `parent` to write, or 0 when only its holders are left. */
    int32_t parent = 0, node = next_renlib_record(store, 0, true);
    for (int depth = 0; depth >= 0 && !error && !ttt_has_overflowed(writer);) {
        if (node) {
            error = write_renlib_move(writer, node, parent, depth++);
            parent = node;
            node = next_renlib_record(store, parent, true);
        } else {
            write_renlib_holders(writer, parent);
            if (--depth >= 0) {
                node = next_renlib_record(store, parent, false);
                parent = renlib_parent(store, parent);
            }
        }
    }
    return error;
}
