/* Writes SGF: each node with its properties as they are stored, and brackets only at forks. */
#include "formats.h"

#include "../tree/text.h"

struct sgf_scribe {
    struct ttt_text *out;
    const struct ttt_store *store;
    const struct ttt_heading *heading;
    bool is_legacy; /* the file is, so its reader doubts brackets and believes CA */
    int height;     /* of the board */
    size_t line_start;
};

static void break_sgf_line(struct sgf_scribe *scribe)
{
    ttt_text_char(scribe->out, '\n');
    scribe->line_start = scribe->out->length;
}

static void wrap_sgf_line(struct sgf_scribe *scribe)
{
    if (scribe->out->length - scribe->line_start >= 72)
        break_sgf_line(scribe);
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
static void write_sgf_value(struct sgf_scribe *scribe, struct ttt_cursor value)
{
    bool is_wide = scribe->heading->charset == TTT_ENCODING_WIDE;
    bool may_seem_wide = scribe->is_legacy && scribe->heading->charset != TTT_ENCODING_NARROW;
    bool is_escaped = false, after_lead = false, is_doubtful = false;
    ttt_text_char(scribe->out, '[');
    for (const char *at = value.at; at < value.end; at++) {
        if (*at == ']' && !is_escaped && !(is_wide && is_doubtful))
            insert_in_value(scribe->out, &value, at, "\\");
        struct ttt_cursor rest = {at + 1, value.end, value.place};
        if (*at == ']' && is_doubtful && !ttt_says(rest, "") && ttt_sgf_resumes(rest))
            insert_in_value(scribe->out, &value, rest.at, "\\\n");
        is_escaped = *at == '\\' && !is_escaped;
        after_lead = may_seem_wide && (unsigned char)*at >= 0x80 && !after_lead;
        is_doubtful = *at == '\\' ? is_doubtful : after_lead;
    }
    insert_in_value(scribe->out, &value, value.end,
                    is_escaped && !(is_wide && is_doubtful) ? "\\]" : "]");
}

static void write_sgf_property(struct sgf_scribe *scribe, const char *key, const char *value)
{
    if (!*value)
        return;
    ttt_text_string(scribe->out, key);
    write_sgf_value(scribe, ttt_cursor_begin(value, strlen(value)));
}

static void write_sgf_preface(struct sgf_scribe *scribe, const struct ttt_sgf_preface *preface)
{
    int32_t root = scribe->heading->root;
    struct ttt_settings settings = preface->settings;
    struct ttt_property name = ttt_properties_of(scribe->store, root);
    bool has_name = ttt_next_value(&name, "RU");
    ttt_text_string(scribe->out, "FF[4]GM[4]");
    if (scribe->heading->charset == TTT_ENCODING_UTF8 &&
        !ttt_has_property(scribe->store, root, "CA"))
        write_sgf_property(scribe, "CA", "UTF-8");
    write_sgf_property(scribe, "SZ", ttt_size_value(settings).text);
    bool name_misleads = has_name && ttt_rules_meant_by(name.value) != settings.rules;
    write_sgf_property(scribe, "KR", ttt_words_value(settings, name_misleads).text);
    if (has_name) {
        ttt_text_string(scribe->out, "RU");
        write_sgf_value(scribe, name.value);
    } else if (settings.rules != TTT_UNSTATED) {
        write_sgf_property(scribe, "RU", ttt_rules_name(settings.rules).text);
    }
    if (!ttt_has_property(scribe->store, root, "RE"))
        write_sgf_property(scribe, "RE", ttt_result_text(preface->result));
}

/* A tree from a UTF-8 file may name any charset, which beside a legacy tree would garble it. */
static bool misstates_charset(const struct sgf_scribe *scribe, int32_t node,
                              const struct ttt_property *property)
{
    return scribe->is_legacy && scribe->heading->charset == TTT_ENCODING_UTF8 &&
           node == scribe->heading->root && ttt_key_is(property->key, "CA") &&
           ttt_charset_named(property->value) != TTT_ENCODING_UTF8;
}

static void write_sgf_node(struct sgf_scribe *scribe, int32_t node,
                           const struct ttt_sgf_preface *preface)
{
    const struct ttt_node *own = &scribe->store->nodes[node];
    wrap_sgf_line(scribe);
    ttt_text_char(scribe->out, ';');
    if (preface)
        write_sgf_preface(scribe, preface);
    if (own->mark) {
        int row = ttt_row_on(scribe->heading, (struct ttt_point){0, own->row}, scribe->height);
        char move[] = {*ttt_move_key(own->mark), '[', (char)('a' + own->column), (char)('a' + row),
                       ']'};
        if (own->is_pass)
            move[2] = ']';
        ttt_text_bytes(scribe->out, move, own->is_pass ? 3 : 5);
    }
    for (struct ttt_property p = ttt_properties_of(scribe->store, node); ttt_next_property(&p);) {
        if (preface && ttt_key_is_among(p.key, " FF GM SZ KR RU "))
            continue;
        wrap_sgf_line(scribe);
        if (!p.is_further)
            ttt_text_string(scribe->out, p.key);
        if (misstates_charset(scribe, node, &p))
            ttt_text_string(scribe->out, "[UTF-8]");
        else
            write_sgf_value(scribe, p.value);
    }
}

static bool begins_variation(const struct ttt_node *nodes, int32_t node)
{
    return nodes[nodes[nodes[node].parent].child].sibling != 0;
}

void ttt_sgf_write(struct ttt_writer *writer, int32_t root, const struct ttt_sgf_preface *preface)
{
    const struct ttt_node *nodes = writer->store->nodes;
    const struct ttt_heading *heading = ttt_heading_of(writer->store, root);
    struct sgf_scribe scribe = {
        .out = &writer->out,
        .store = writer->store,
        .heading = heading,
        .is_legacy = writer->is_legacy,
        .height = preface ? preface->settings.height : heading->list_height,
        .line_start = writer->out.length,
    };
    ttt_text_char(scribe.out, '(');
    write_sgf_node(&scribe, root, preface);
    for (int32_t node = nodes[root].child; node;) {
        if (nodes[node].parent == root || begins_variation(nodes, node))
            break_sgf_line(&scribe);
        if (begins_variation(nodes, node))
            ttt_text_char(scribe.out, '(');
        write_sgf_node(&scribe, node, NULL);

        int32_t next = nodes[node].child;
        for (; !next && node != root; node = nodes[node].parent) {
            if (begins_variation(nodes, node))
                ttt_text_char(scribe.out, ')');
            next = nodes[node].sibling;
        }
        node = next;
    }
    ttt_text_string(scribe.out, ")\n");
}
