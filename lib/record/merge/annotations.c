#include "annotations.h"

#include "game_info.h"
#include "positions.h"

static bool is_annotation(const char *key)
{
    return !ttt_is_position_key(key) && !ttt_is_game_info(key) &&
           !ttt_key_is_among(key, " FF GM CA SZ KR AP ST ");
}

bool ttt_has_annotations(const struct ttt_store *from, int32_t node)
{
    for (struct ttt_property p = ttt_properties_of(from, node); ttt_next_property(&p);)
        if (is_annotation(p.key))
            return true;
    return false;
}

void ttt_keep_annotations(struct ttt_draft *draft, struct ttt_origin origin)
{
    if (!ttt_has_annotations(origin.from, origin.node))
        return;
    draft->origins = ttt_draft_room(draft, draft->origins, sizeof origin, &draft->origin, 1);
    origin.order = draft->origin.count;
    if (!draft->error)
        draft->origins[draft->origin.count++] = origin;
}

/* Says whether a node meets this value for the first time. */
static bool is_new_value(struct ttt_draft *draft, int32_t node, const char *key,
                         struct ttt_cursor value)
{
    ttt_begin_name(draft, TTT_NAME_VALUE, node);
    ttt_spell_value(draft, key, value);
    return !ttt_find_name(draft) && ttt_claim_name(draft, true);
}

/* Going by paragraphs finds a text in one that an earlier merge has joined. */
static bool has_new_paragraph(struct ttt_draft *draft, int32_t node, const char *key,
                              struct ttt_cursor text, const char *between)
{
    bool has_new = false;
    size_t gap = strlen(between);
    for (const char *start = text.at, *at = start; start < text.end; at++) {
        bool is_gap = (size_t)(text.end - at) >= gap && memcmp(at, between, gap) == 0;
        if (is_gap || at == text.end) {
            has_new |=
                is_new_value(draft, node, key, ttt_cursor_begin(start, (size_t)(at - start)));
            at += is_gap ? gap - 1 : 0;
            start = is_gap ? at + 1 : at;
        }
    }
    return has_new;
}

static void join_texts(struct ttt_draft *draft, const struct ttt_loose_value *values, int count)
{
    const char *key = values->key, *between = ttt_key_is(key, "N") ? " / " : "\n\n";
    int32_t node = values->origin->on;
    draft->texted.count = 0;
    for (int i = 0; i < count; i++) {
        if (count == 1 || has_new_paragraph(draft, node, key, values[i].value, between)) {
            ttt_add_text(draft, ttt_cursor_of(draft->texted.count > 0 ? between : ""));
            ttt_add_text(draft, values[i].value);
        }
    }
    ttt_draft_value(draft, node, key, false, ttt_drafted_text(draft));
}

/* What a key is called if a node can have only one value of it. Any other is taken for a list. */
static const char *kind_of_single_value(const char *key)
{
    if (ttt_key_is_among(key, " BL WL OB OW MT "))
        return "the clock times of moves that an earlier game shares";
    if (ttt_key_is_among(key, " BM TE DM GB GW HO UC V XS MN FG PM "))
        return "second judgements of a move";
    return NULL;
}

static void join_lists(struct ttt_draft *draft, const struct ttt_loose_value *values, int count)
{
    const char *key = values->key, *single = kind_of_single_value(key);
    int32_t node = values->origin->on;
    for (int i = 0; i < count && !draft->error; i++) {
        struct ttt_cursor value = ttt_turned_value(draft, values[i].origin, key, values[i].value);
        bool is_later = values[i].origin != values->origin;
        if (count > 1 && !is_new_value(draft, node, key, value) && is_later)
            continue;
        if (single && is_later)
            ttt_leave_out(draft->report, TTT_NOWHERE, single);
        else
            ttt_draft_value(draft, node, key, i > 0, value);
    }
}

static int compare_loose_values(const void *one, const void *other)
{
    const struct ttt_loose_value *a = one, *b = other;
    return a->group != b->group ? a->group - b->group : a->order - b->order;
}

/* Keys keep the order in which they first come. */
static void join_origins(struct ttt_draft *draft, const struct ttt_origin *origin, int count)
{
    draft->value.count = 0;
    for (; count > 0; count--, origin++) {
        for (struct ttt_property p = ttt_properties_of(origin->from, origin->node);
             ttt_next_property(&p);) {
            if (!is_annotation(p.key))
                continue;
            ttt_begin_name(draft, TTT_NAME_KEY, origin->on);
            ttt_spell_bytes(draft, p.key, strlen(p.key));
            int group = ttt_claim_name(draft, draft->value.count + 1);
            ttt_add_loose_value(draft,
                                (struct ttt_loose_value){p.key, p.value, origin, .group = group});
        }
    }
    if (draft->error)
        return;
    const struct ttt_loose_value *values = draft->values;
    ttt_sort(draft->values, draft->value.count, sizeof *values, compare_loose_values);
    for (int first = 0, end = 0; first < draft->value.count; first = end) {
        while (end < draft->value.count && values[end].group == values[first].group)
            end++;
        if (ttt_key_is_among(values[first].key, " C N TX "))
            join_texts(draft, values + first, end - first);
        else
            join_lists(draft, values + first, end - first);
    }
}

static int compare_origins(const void *one, const void *other)
{
    const struct ttt_origin *a = one, *b = other;
    return a->on != b->on ? a->on - b->on : a->order - b->order;
}

void ttt_join_annotations(struct ttt_draft *draft)
{
    const struct ttt_origin *origins = draft->origins;
    ttt_sort(draft->origins, draft->origin.count, sizeof *origins, compare_origins);
    for (int first = 0, end = 0; first < draft->origin.count && !draft->error; first = end) {
        while (end < draft->origin.count && origins[end].on == origins[first].on)
            end++;
        join_origins(draft, origins + first, end - first);
    }
}
