#include "sgf_write.h"

#include "../../base/unicode.h"
#include "../tree/defaults.h"
#include "../tree/escape.h"
#include "../tree/game_settings.h"
#include "../tree/result.h"
#include "../tree/tags.h"
#include "foreign.h"
#include "sgf_read.h"

struct sgf_writer {
    struct ttt_text *out;
    const struct ttt_store *store;
    const struct ttt_tree *tree;
    int encoding; /* in which a reader will pair up the bytes */
    bool may_be_utf8;
    bool has_named_charset;
    bool ends_in_doubt; /* the last value does */
    int height;         /* of the board */
    size_t line_start;
};

static void break_sgf_line(struct sgf_writer *sgf)
{
    ttt_text_char(sgf->out, '\n');
    sgf->line_start = sgf->out->length;
}

static void wrap_sgf_line(struct sgf_writer *sgf)
{
    if (sgf->out->length - sgf->line_start >= 72)
        break_sgf_line(sgf);
}

/* Writes the value up to `at`, and then `extra`. */
static void insert_in_value(struct ttt_text *out, struct ttt_cursor *value, const char *at,
                            const char *extra)
{
    ttt_text_bytes(out, value->at, (size_t)(at - value->at));
    ttt_text_string(out, extra);
    value->at = at;
}

/*
 * Adds the escapes that the reader did without, though a character's second byte stays as it came.
 * Where a reader would doubt a ']' and find syntax after it, a soft line break keeps that as text.
 */
static void write_sgf_value(struct sgf_writer *sgf, struct ttt_cursor value)
{
    const struct ttt_charset *charset = &sgf->tree->charset;
    /* Unless another charset is stated, a reader doubts nothing as far as a value is UTF-8. */
    const char *utf8_end = value.at;
    for (const char *at = value.at;
         sgf->may_be_utf8 && at < value.end && ttt_utf8_take(&at, value.end) != TTT_NOT_UTF8;)
        utf8_end = at;
    bool is_wide = charset->encoding >= TTT_ENCODING_WIDE;
    bool is_escaped = false, after_lead = false, is_doubtful = false;
    ttt_text_char(sgf->out, '[');
    for (const char *at = value.at; at < value.end; at++) {
        if (*at == ']' && !is_escaped && !(is_wide && is_doubtful))
            insert_in_value(sgf->out, &value, at, "\\");
        struct ttt_cursor rest = {at + 1, value.end, value.place};
        if (*at == ']' && is_doubtful && !ttt_says(rest, "") && ttt_sgf_resumes(rest))
            insert_in_value(sgf->out, &value, rest.at, "\\\n");
        is_escaped = *at == '\\' && !is_escaped;
        after_lead = !after_lead && ttt_is_lead_byte(sgf->encoding, (unsigned char)*at);
        is_doubtful = *at == '\\' ? is_doubtful : after_lead && at >= utf8_end;
    }
    sgf->ends_in_doubt = is_doubtful;
    insert_in_value(sgf->out, &value, value.end,
                    is_escaped && !(is_wide && is_doubtful) ? "\\]" : "]");
}

static void write_sgf_property(struct sgf_writer *sgf, const char *key, const char *value)
{
    if (!*value)
        return;
    ttt_text_string(sgf->out, key);
    write_sgf_value(sgf, ttt_cursor_begin(value, strlen(value)));
}

static void write_sgf_preface(struct sgf_writer *sgf, const struct ttt_sgf_preface *preface)
{
    int32_t root = sgf->tree->root;
    struct ttt_settings settings = preface->settings;
    struct ttt_property name = ttt_properties_of(sgf->store, root);
    bool has_name = ttt_next_value(&name, "RU");
    ttt_text_string(sgf->out, "FF[4]GM[4]");
    const struct ttt_charset *charset = &sgf->tree->charset;
    sgf->has_named_charset = charset->state != TTT_CHARSET_ASSUMED;
    if (sgf->has_named_charset)
        write_sgf_property(sgf, "CA", *charset->name ? charset->name : "UTF-8");
    if (settings.width != TTT_UNSTATED)
        write_sgf_property(sgf, "SZ", ttt_size_value(settings).text);
    bool name_misleads = has_name && ttt_rules_meant_by(name.value) != settings.rules;
    write_sgf_property(sgf, "KR", ttt_words_value(settings, name_misleads).text);
    if (has_name) {
        ttt_text_string(sgf->out, "RU");
        write_sgf_value(sgf, name.value);
    } else if (settings.rules != TTT_UNSTATED) {
        write_sgf_property(sgf, "RU", ttt_rules_name(settings.rules).text);
    }
    if (!ttt_has_property(sgf->store, root, "RE"))
        write_sgf_property(sgf, "RE", ttt_result_text(preface->result));
}

/* A reader must know the charset before it meets text in it, so a CA that is late comes first. */
static void name_charset_in_time(struct sgf_writer *sgf)
{
    const struct ttt_charset *charset = &sgf->tree->charset;
    struct ttt_property p = ttt_properties_of(sgf->store, sgf->tree->root);
    while (charset->state == TTT_CHARSET_STATED && !sgf->has_named_charset &&
           ttt_next_property(&p) && !ttt_key_is(p.key, "CA"))
        sgf->has_named_charset = !ttt_is_ascii(p.value);
    p = ttt_properties_of(sgf->store, sgf->tree->root);
    while (sgf->has_named_charset && ttt_next_value(&p, "CA")) {
        ttt_text_string(sgf->out, p.key);
        write_sgf_value(sgf, p.value);
        wrap_sgf_line(sgf);
    }
}

static void write_sgf_node(struct sgf_writer *sgf, int32_t node,
                           const struct ttt_sgf_preface *preface)
{
    const struct ttt_node *own = &sgf->store->nodes[node];
    wrap_sgf_line(sgf);
    ttt_text_char(sgf->out, ';');
    if (preface)
        write_sgf_preface(sgf, preface);
    else if (node == sgf->tree->root)
        name_charset_in_time(sgf);
    if (own->mark) {
        int row = ttt_row_on(sgf->tree, (struct ttt_point){0, own->row}, sgf->height);
        char move[] = {*ttt_move_key(own->mark), '[', (char)('a' + own->column), (char)('a' + row),
                       ']'};
        if (own->is_pass)
            move[2] = ']';
        ttt_text_bytes(sgf->out, move, own->is_pass ? 3 : 5);
    }
    for (struct ttt_property p = ttt_properties_of(sgf->store, node); ttt_next_property(&p);) {
        if (preface && ttt_key_is_among(p.key, " FF GM CA SZ KR RU "))
            continue;
        if (node == sgf->tree->root && sgf->has_named_charset && ttt_key_is(p.key, "CA"))
            continue;
        wrap_sgf_line(sgf);
        /* After a bracket that is in doubt, a reader takes a '[' for more of the text. */
        if (!p.is_further || (sgf->ends_in_doubt && ttt_is_text_key(p.key)))
            ttt_text_string(sgf->out, p.key);
        write_sgf_value(sgf, p.value);
    }
}

/* Edits can make a tree look like another game, which a reader refuses unless k is stated. */
static void state_k_if_needed(struct sgf_writer *sgf, const struct ttt_sgf_preface *preface)
{
    if ((preface && preface->settings.k != TTT_UNSTATED) ||
        ttt_other_game_of(sgf->store, sgf->tree->root) == TTT_GAME_OURS)
        return;
    struct ttt_settings settings = TTT_NO_SETTINGS;
    settings.k = ttt_usual_settings(sgf->tree, sgf->tree->settings).k;
    wrap_sgf_line(sgf);
    write_sgf_property(sgf, "KR", ttt_words_value(settings, false).text);
}

static bool begins_variation(const struct ttt_node *nodes, int32_t node)
{
    return nodes[nodes[nodes[node].parent].child].sibling != 0;
}

void ttt_sgf_write(struct ttt_writer *writer, int32_t root, const struct ttt_sgf_preface *preface)
{
    const struct ttt_node *nodes = writer->store->nodes;
    const struct ttt_tree *tree = ttt_tree_of(writer->store, root);
    struct ttt_cursor name = preface ? ttt_cursor_of("") : ttt_stated_charset(writer->store, root);
    int stated = tree->charset.state == TTT_CHARSET_STATED ? tree->charset.encoding
                                                           : ttt_charset_named(name).encoding;
    struct sgf_writer sgf = {
        .out = &writer->out,
        .store = writer->store,
        .tree = tree,
        .encoding = stated == TTT_ENCODING_UTF8 ? TTT_ENCODING_WIDE : stated,
        .may_be_utf8 = stated == TTT_ENCODING_UTF8,
        .height = preface ? preface->settings.height : tree->list_height,
        .line_start = writer->out.length,
    };
    ttt_text_char(sgf.out, '(');
    write_sgf_node(&sgf, root, preface);
    state_k_if_needed(&sgf, preface);
    for (int32_t node = nodes[root].child; node;) {
        if (nodes[node].parent == root || begins_variation(nodes, node))
            break_sgf_line(&sgf);
        if (begins_variation(nodes, node))
            ttt_text_char(sgf.out, '(');
        write_sgf_node(&sgf, node, NULL);

        int32_t next = nodes[node].child;
        for (; !next && node != root; node = nodes[node].parent) {
            if (begins_variation(nodes, node))
                ttt_text_char(sgf.out, ')');
            next = nodes[node].sibling;
        }
        node = next;
    }
    ttt_text_string(sgf.out, ")\n");
}
