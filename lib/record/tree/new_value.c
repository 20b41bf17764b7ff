#include "new_value.h"

#include "../../base/unicode.h"
#include "game_settings.h"
#include "result.h"
#include "steps.h"
#include "tags.h"

int ttt_check_text(const char *at, bool is_tag, bool has_lines, struct ttt_report *report)
{
    const char *end = at + strlen(at);
    for (int position = 1; at < end; position++) {
        int32_t c = ttt_utf8_take(&at, end);
        if (c == TTT_NOT_UTF8 || (is_tag && ttt_is_control(c) && !(c == '\n' && has_lines)))
            return ttt_refuse(report, TTT_E_ARGUMENT, TTT_NOWHERE, "character %d of the %s is %s",
                              position, is_tag ? "tag" : "value",
                              c == TTT_NOT_UTF8 ? "not UTF-8" : "a control character");
    }
    return TTT_OK;
}

void ttt_note_value(struct ttt_store *store, int32_t node, const char *key, struct ttt_cursor value,
                    struct ttt_report *report)
{
    struct ttt_tree *tree = ttt_edit_tree(store, node);
    if (ttt_mover_of(key) || ttt_is_setup_key(key))
        ttt_note_step(tree, key, value, report);
    else if (ttt_is_setting(key))
        ttt_note_setting(store, node, key, value, report);
    else if (ttt_key_is(key, "RE"))
        ttt_note_result(value, report);
    else if (node != tree->root && ttt_is_tag(key))
        tree->has_inner_tags = true;
}
