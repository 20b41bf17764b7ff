/* The public calls on tags and other properties. Each checks its arguments. */
#include "handle.h"
#include "tree/decode.h"
#include "tree/detect.h"
#include "tree/escape.h"
#include "tree/game_settings.h"
#include "tree/new_value.h"
#include "tree/numbering.h"
#include "tree/result.h"
#include "tree/steps.h"
#include "tree/tags.h"

/* ---- Reading ---- */

/* The rules as the file words them, or else by their own name. */
static void write_rules_tag(const struct ttt_store *store, int32_t leaf, struct ttt_text *out)
{
    int rules = ttt_tree_of(store, leaf)->settings.rules;
    ttt_write_tag(store, leaf, "RU", out);
    if (out->length == 0 && rules != TTT_UNSTATED)
        ttt_text_string(out, ttt_rules_name(rules).text);
}

int ttt_record_tag(const ttt_record *record, int index, const char *key, char *value, size_t size)
{
    if (!ttt_has_game(record, index) || !key)
        return TTT_E_ARGUMENT;
    const struct ttt_store *store = &record->store;
    int32_t leaf = ttt_leaf_of_game(store, index);
    struct ttt_text out = ttt_text_begin(value, size);
    if (ttt_key_is(key, "RE"))
        ttt_text_string(&out, ttt_result_text(ttt_stated_result(store, leaf)));
    else if (ttt_key_is(key, "RU"))
        write_rules_tag(store, leaf, &out);
    else if (ttt_is_tag(key))
        ttt_write_tag(store, leaf, key, &out);
    else
        return TTT_E_UNSUPPORTED;
    return ttt_text_end(&out);
}

int ttt_record_keys(const ttt_record *record, int node, char *text, size_t size)
{
    if (!ttt_has_node(record, node))
        return TTT_E_ARGUMENT;
    const struct ttt_store *store = &record->store;
    struct ttt_text out = ttt_text_begin(text, size);
    if (store->nodes[node].mark)
        ttt_text_string(&out, ttt_move_key(store->nodes[node].mark));
    for (struct ttt_property p = ttt_properties_of(store, node); ttt_next_property(&p);) {
        struct ttt_property first = ttt_properties_of(store, node);
        if (!p.is_further && ttt_next_value(&first, p.key) && first.next == p.next) {
            ttt_text_string(&out, out.length > 0 ? " " : "");
            ttt_text_string(&out, p.key);
        }
    }
    return ttt_text_end(&out);
}

int ttt_record_property(const ttt_record *record, int node, const char *key, int index, char *value,
                        size_t size)
{
    if (!ttt_has_node(record, node) || !key || (index < 0 && index != TTT_ALL_VALUES))
        return TTT_E_ARGUMENT;
    const struct ttt_store *store = &record->store;
    struct ttt_cursor stored;
    char point[2];
    if (!ttt_find_value(store, node, key, index, point, &stored))
        return TTT_E_STATE;
    int encoding = ttt_cautious_encoding(&ttt_tree_of(store, node)->charset);
    struct ttt_text out = ttt_text_begin(value, size);
    ttt_write_unescaped(&out, encoding, stored);
    if (index != TTT_ALL_VALUES)
        return ttt_text_end(&out);
    for (struct ttt_property later = ttt_later_values(store, node, key);
         ttt_next_value(&later, key);) {
        ttt_text_char(&out, '\0');
        ttt_write_unescaped(&out, encoding, later.value);
    }
    return ttt_text_end(&out);
}

/* ---- Setting ---- */

/* After a root has lost or changed a property, the tree forgets what that said. */
static void reread_root(struct ttt_store *store, int32_t root, const char *key)
{
    struct ttt_tree *tree = ttt_edit_tree(store, root);
    if (ttt_key_is(key, "CA") && ttt_has_property(store, root, key)) {
        tree->charset = ttt_charset_named(ttt_stated_charset(store, root));
        tree->charset.is_from_caller = true;
    } else if (ttt_key_is(key, "CA") && tree->charset.state == TTT_CHARSET_STATED) {
        tree->charset = ttt_guess_charset(store, root);
    }
    if (!ttt_is_setting(key))
        return;
    struct ttt_settings before = tree->settings;
    struct ttt_report unused;
    tree->settings = TTT_NO_SETTINGS;
    tree->is_unplayable = ttt_apply_settings(&tree->settings, store, root, &unused) != TTT_OK;
    if (tree->is_branch)
        tree->settings = ttt_settings_or(tree->settings, before);
    if (!ttt_key_is(key, "SZ")) {
        tree->settings.width = before.width;
        tree->settings.height = before.height;
    }
}

/* A NULL `text` only removes. */
static int store_property(struct ttt_store *store, int32_t node, const char *key,
                          enum ttt_placing placing, const char *text, struct ttt_report *report)
{
    if (!text && !ttt_mover_of(key) && !ttt_has_property(store, node, key))
        return TTT_OK;
    int32_t root = ttt_tree_of(store, node)->root;
    struct ttt_cursor value = ttt_cursor_of(text ? text : "");
    size_t length = ttt_length_of(value);
    bool declares = !ttt_is_ascii(value) && ttt_lacks_utf8_label(store, root);
    size_t bytes = ttt_bytes_of_node(store, node) + ttt_bytes_of_value(key, 2 * length) +
                   (declares ? ttt_bytes_of_node(store, root) + TTT_ROOT_BYTES : 0);
    int error = text ? ttt_reserve_bytes(store, bytes, report) : TTT_OK;
    if (error)
        return error;
    if (declares)
        ttt_put_string(store, root, "CA", "UTF-8", report);
    if (!text || ttt_mover_of(key))
        ttt_remove_property(store, node, key);
    if (text && ttt_mover_of(key) && !strpbrk(text, "]\\"))
        ttt_put_value(store, node, key, false, value, report);
    else if (text)
        ttt_put_text(store, node, key, placing, text, length, report);
    if (node == root && !ttt_mover_of(key))
        reread_root(store, root, key);
    value.place = TTT_NOWHERE;
    if (text)
        ttt_note_value(store, node, key, value, report);
    return TTT_OK;
}

/* Makes a tree UTF-8 if `text` needs that. Without a `decoder` it only refuses. */
static int recode_if_needed(struct ttt_store *store, int32_t node, const char *key,
                            const char *text, struct ttt_decoder *decoder,
                            struct ttt_report *report)
{
    const struct ttt_tree *tree = ttt_tree_of(store, node);
    const struct ttt_charset *charset = &tree->charset;
    if (charset->state == TTT_CHARSET_UTF8 || ttt_is_plain(charset, ttt_cursor_of(text)))
        return TTT_OK;
    if (!decoder || charset->state == TTT_CHARSET_ASSUMED)
        return ttt_refuse_mixing(charset, report);
    /* The room that is left over lets the edit itself not fail. */
    size_t room = ttt_bytes_of_value(key, 2 * strlen(text));
    return ttt_recode_tree(store, tree->root, *charset, decoder, room, report);
}

static int edit_tag(ttt_record *record, int32_t leaf, const char *key, const char *value,
                    struct ttt_decoder *decoder)
{
    if (!key)
        return ttt_refuse_call(record, TTT_E_ARGUMENT, "the key is NULL");
    if (!ttt_is_tag(key))
        return ttt_refuse(&record->report, TTT_E_UNSUPPORTED, TTT_NOWHERE,
                          "\"%.*s\" is not a tag that can be set", (int)strlen(key), key);
    struct ttt_store *store = &record->store;
    struct ttt_report *report = ttt_new_report(record);
    int32_t holder = ttt_tag_holder(store, leaf, key);
    int error = value ? ttt_check_text(value, true, ttt_key_is(key, "GC"), report) : TTT_OK;
    if (!error && (!value || ttt_says(ttt_cursor_of(value), ""))) {
        for (; holder; holder = ttt_tag_holder(store, leaf, key))
            ttt_remove_property(store, holder, key);
        return TTT_OK;
    }
    if (!error)
        error = recode_if_needed(store, leaf, key, value, decoder, report);
    if (!error)
        error = store_property(store, holder ? holder : ttt_tree_of(store, leaf)->root, key,
                               TTT_SUBSTITUTE, value, report);
    return ttt_reported(record, error);
}

static bool has_game_info(const struct ttt_store *store, int32_t node)
{
    for (struct ttt_property p = ttt_properties_of(store, node); ttt_next_property(&p);)
        if (ttt_is_tag(p.key) || ttt_key_is(p.key, "RE"))
            return true;
    return false;
}

/* A result holds for the main line below it, so it can stand only as far up as that reaches. */
static int32_t above_in_main_line(const struct ttt_store *store, int32_t node)
{
    int32_t parent = store->nodes[node].parent;
    return parent && store->nodes[parent].child == node ? parent : 0;
}

/* It goes beside the game's other tags, or else to the root, or else to the leaf. */
static int edit_result(ttt_record *record, int32_t leaf, const char *value)
{
    struct ttt_store *store = &record->store;
    struct ttt_report *report = ttt_new_report(record);
    int32_t holder = 0;
    if (value && !ttt_says(ttt_cursor_of(value), "")) {
        int error = ttt_check_text(value, true, false, report);
        if (!error && (!ttt_is_ascii(ttt_cursor_of(value)) || !ttt_is_result(ttt_cursor_of(value))))
            error = ttt_refuse(report, TTT_E_ARGUMENT, TTT_NOWHERE,
                               "a result is like B+, W+R, B+T or 0");
        holder = leaf;
        while (holder && store->nodes[holder].parent && !has_game_info(store, holder))
            holder = above_in_main_line(store, holder);
        holder = holder ? holder : leaf;
        if (error || (error = store_property(store, holder, "RE", TTT_SUBSTITUTE, value, report)))
            return ttt_reported(record, error);
    }
    for (int32_t node = leaf; node; node = above_in_main_line(store, node))
        if (node != holder)
            store_property(store, node, "RE", TTT_SUBSTITUTE, NULL, report);
    return TTT_OK;
}

int ttt_record_set_tag(ttt_record *record, int index, const char *key, const char *value)
{
    if (!ttt_has_game(record, index))
        return ttt_refuse_call(record, TTT_E_ARGUMENT, "the record has no such game");
    return edit_tag(record, ttt_leaf_of_game(&record->store, index), key, value, NULL);
}

static int check_key(const char *key, struct ttt_report *report)
{
    size_t length = strspn(key, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789");
    if (length == 0 || length > TTT_MOST_KEY_BYTES || key[length])
        return ttt_refuse(report, TTT_E_ARGUMENT, TTT_NOWHERE,
                          "a key is 1 to %d capitals and digits, not \"%.*s\"", TTT_MOST_KEY_BYTES,
                          (int)strlen(key), key);
    return TTT_OK;
}

/* Refuses what would make a file that does not read back as it is. */
static int check_value(const struct ttt_store *store, int32_t node, const char *key,
                       enum ttt_placing placing, const char *value, struct ttt_report *report)
{
    const struct ttt_tree *tree = ttt_tree_of(store, node);
    struct ttt_step move;
    if (ttt_mover_of(key) && ttt_find_move(store, node, &move) &&
        (placing != TTT_SUBSTITUTE || move.mark != ttt_mover_of(key)))
        return ttt_refuse(report, TTT_E_STATE, TTT_NOWHERE, "the node has a move already");
    if (tree->list_height && ttt_key_is_among(key, " B W AB AW AE KV SZ "))
        return ttt_refuse(report, TTT_E_STATE, TTT_NOWHERE,
                          "a move list has no points until its board is settled");
    struct ttt_cursor text = {value, value + strlen(value), TTT_NOWHERE};
    struct ttt_report refusal;
    int error =
        ttt_is_setting(key) ? ttt_apply_setting(&TTT_NO_SETTINGS, key, text, &refusal) : TTT_OK;
    if (error && error != TTT_E_SYNTAX) {
        *report = refusal;
        return TTT_E_UNSUPPORTED;
    }
    bool is_utf8 = tree->charset.encoding == TTT_ENCODING_UTF8;
    return is_utf8 ? ttt_check_text(value, false, true, report) : TTT_OK;
}

/* With a `decoder` the value is UTF-8, and without one it is in the tree's charset. */
static int edit_property(ttt_record *record, int node, const char *key, enum ttt_placing placing,
                         const char *value, struct ttt_decoder *decoder)
{
    if (!ttt_has_node(record, node))
        return ttt_refuse_node(record);
    if (!key || (!value && placing != TTT_SUBSTITUTE))
        return ttt_refuse_call(record, TTT_E_ARGUMENT, "the key or the value is NULL");
    struct ttt_report *report = ttt_new_report(record);
    int error = check_key(key, report);
    if (!error && value)
        error = check_value(&record->store, node, key, placing, value, report);
    if (!error && value && decoder)
        error = ttt_check_text(value, false, true, report);
    if (!error && value && decoder)
        error = recode_if_needed(&record->store, node, key, value, decoder, report);
    if (!error)
        error = store_property(&record->store, node, key, placing, value, report);
    return ttt_reported(record, error);
}

int ttt_record_set_property(ttt_record *record, int node, const char *key, const char *value)
{
    return edit_property(record, node, key, TTT_SUBSTITUTE, value, NULL);
}

int ttt_record_add_property(ttt_record *record, int node, const char *key, const char *value)
{
    return edit_property(record, node, key, TTT_JOIN, value, NULL);
}

int ttt_record_set_text(ttt_record *record, int node, const char *key, int index, const char *text,
                        ttt_converter convert, void *data)
{
    if (!ttt_has_node(record, node))
        return ttt_refuse_node(record);
    if (index < TTT_AS_TAG)
        return ttt_refuse_call(record, TTT_E_ARGUMENT, "the index is negative");
    if (index == TTT_AS_TAG && key && ttt_key_is(key, "RE"))
        return edit_result(record, ttt_main_leaf(&record->store, node), text);
    struct ttt_decoder decoder = {convert, .data = data};
    int error = index == TTT_AS_TAG
                    ? edit_tag(record, node, key, text, &decoder)
                    : edit_property(record, node, key, index > 0 ? TTT_JOIN : TTT_SUBSTITUTE, text,
                                    &decoder);
    ttt_decoder_free(&decoder);
    return error;
}
