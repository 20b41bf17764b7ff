#include "game_info.h"

#include "../../base/alloc.h"
#include "../tree/result.h"

/* A longer tag is not copied to each variation, which could make a file many times its size. */
enum {
    MOST_INHERITED_BYTES = 255
};

static int game_info_number(const char *key)
{
    static const char others[TTT_INFO_COUNT - TTT_TAG_COUNT][3] = {"RU", "RE", "KC", "KM", "HA"};
    for (int i = TTT_TAG_COUNT; i < TTT_INFO_COUNT; i++)
        if (ttt_key_is(key, others[i - TTT_TAG_COUNT]))
            return i;
    return ttt_tag_number(key);
}

bool ttt_is_game_info(const char *key)
{
    return game_info_number(key) >= 0;
}

void ttt_game_info_free(struct ttt_game_info *info)
{
    TTT_FREE(info->stated);
    TTT_FREE(info->hidden);
}

/* Editors write blank names, and the root of a merged tree has the rules' own name. */
static bool tells_nothing(int number, struct ttt_cursor value)
{
    int rules = number == TTT_INFO_RULES ? ttt_rules_meant_by(value) : TTT_UNSTATED;
    return ttt_says(value, rules == TTT_UNSTATED ? "" : ttt_rules_name(rules).text);
}

void ttt_enter_game_info(struct ttt_draft *draft, struct ttt_game_info *info,
                         const struct ttt_store *from, int32_t node, int depth)
{
    while (info->state.count > 0 && info->stated[info->state.count - 1].depth >= depth)
        info->nearest[info->stated[--info->state.count].number] = info->hidden[--info->hide.count];
    for (struct ttt_property p = ttt_properties_of(from, node); ttt_next_property(&p);) {
        struct ttt_info_value own = {p.key, p.value, game_info_number(p.key), depth};
        if (own.number < 0 || tells_nothing(own.number, p.value))
            continue;
        info->stated = ttt_draft_room(draft, info->stated, sizeof own, &info->state, 1);
        info->hidden = ttt_draft_room(draft, info->hidden, sizeof own, &info->hide, 1);
        if (draft->error)
            return;
        info->stated[info->state.count++] = own;
        info->hidden[info->hide.count++] = info->nearest[own.number];
        info->nearest[own.number] = own;
    }
}

static bool have_same_bytes(struct ttt_cursor one, struct ttt_cursor other)
{
    return ttt_length_of(one) == ttt_length_of(other) &&
           memcmp(one.at, other.at, ttt_length_of(one)) == 0;
}

/* Leaves in `kept` what holds for the game. Its main line has stated the values from `first` on. */
static void choose_game_info(struct ttt_info_value *kept, const struct ttt_game_info *info,
                             int first, int main_from, int rules)
{
    memcpy(kept, info->nearest, sizeof info->nearest);
    for (int number = 0; number < TTT_INFO_COUNT; number++) {
        struct ttt_info_value *own = &kept[number];
        if (own->key && own->depth < main_from &&
            (number == TTT_INFO_RESULT || ttt_length_of(own->value) > MOST_INHERITED_BYTES))
            own->key = NULL;
    }
    for (int i = first; i < info->state.count; i++)
        if (info->stated[i].number == TTT_INFO_RESULT && ttt_is_result(info->stated[i].value))
            kept[TTT_INFO_RESULT] = info->stated[i];
    int named = kept[TTT_INFO_RULES].key ? ttt_rules_meant_by(kept[TTT_INFO_RULES].value) : rules;
    if (named != rules && named != TTT_UNSTATED) /* KR has overruled it */
        kept[TTT_INFO_RULES].key = NULL;
}

static void add_comment_line(struct ttt_draft *draft, const struct ttt_info_value *line)
{
    ttt_add_text(draft, ttt_cursor_of(draft->texted.count > 0 ? "\n" : ""));
    if (!ttt_key_is(line->key, "GC")) {
        ttt_add_text(draft, ttt_cursor_of(line->key));
        ttt_add_text(draft, ttt_cursor_of(": "));
    }
    ttt_add_text(draft, line->value);
}

void ttt_list_game_info(struct ttt_draft *draft, const struct ttt_game_info *info, int main_from,
                        int rules, const char *result)
{
    draft->value.count = draft->texted.count = 0;
    if (info->state.count == 0 && !result)
        return;
    int first = info->state.count;
    while (first > 0 && info->stated[first - 1].depth >= main_from)
        first--;
    struct ttt_info_value kept[TTT_INFO_COUNT], *comment = &kept[ttt_tag_number("GC")];
    choose_game_info(kept, info, first, main_from, rules);
    if (result)
        kept[TTT_INFO_RESULT] = (struct ttt_info_value){"RE", .value = ttt_cursor_of(result)};

    /* A value that another has taken the place of becomes a line of the game's comment. */
    for (int i = first; i < info->state.count; i++) {
        const struct ttt_info_value *own = &info->stated[i];
        if (!kept[own->number].key || !have_same_bytes(own->value, kept[own->number].value))
            add_comment_line(draft, own);
    }
    if (comment->key)
        add_comment_line(draft, comment);
    if (draft->texted.count > 0)
        *comment = (struct ttt_info_value){"GC", .value = ttt_drafted_text(draft)};
    for (const struct ttt_info_value *own = kept; own < kept + TTT_INFO_COUNT; own++)
        if (own->key)
            ttt_add_loose_value(draft, (struct ttt_loose_value){own->key, .value = own->value});
}
