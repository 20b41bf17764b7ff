#include "new_value.h"

#include "game_settings.h"
#include "result.h"
#include "steps.h"
#include "tags.h"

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
