#include "result.h"

static int ending_for_reason(struct ttt_cursor reason)
{
    if (ttt_says(reason, "r") || ttt_says(reason, "resign"))
        return TTT_END_RESIGNED;
    if (ttt_says(reason, "t") || ttt_says(reason, "time"))
        return TTT_END_TIMEOUT;
    if (ttt_says(reason, "f") || ttt_says(reason, "forfeit"))
        return TTT_END_FORFEIT;
    return TTT_END_AGREED;
}

static struct ttt_result parse_result(struct ttt_cursor value)
{
    struct ttt_cursor in = ttt_trimmed(value);
    int winner = ttt_peek(&in) == 'b' ? TTT_X : TTT_O;
    if (ttt_accept(&in, "b+") || ttt_accept(&in, "w+"))
        return (struct ttt_result){winner, ending_for_reason(in)};
    bool is_draw = ttt_says(in, "0") || ttt_says(in, "draw");
    return (struct ttt_result){TTT_NONE, is_draw ? TTT_END_AGREED : TTT_END_NONE};
}

const char *ttt_result_text(struct ttt_result result)
{
    static const char wins[][4][sizeof "B+R"] = {{"B+R", "B+T", "B+F", "B+"},
                                                 {"W+R", "W+T", "W+F", "W+"}};
    if (result.ending == TTT_END_NONE)
        return "";
    return result.winner == TTT_NONE
               ? "0"
               : wins[result.winner - TTT_X][result.ending - TTT_END_RESIGNED];
}

struct ttt_result ttt_stated_result(const struct ttt_store *store, int32_t leaf)
{
    struct ttt_result result = {TTT_NONE, TTT_END_NONE};
    for (int32_t node = leaf;; node = store->nodes[node].parent) {
        for (struct ttt_property p = ttt_properties_of(store, node); ttt_next_value(&p, "RE");)
            if (ttt_is_result(p.value))
                result = parse_result(p.value);
        int32_t parent = store->nodes[node].parent;
        if (result.ending != TTT_END_NONE || !parent || store->nodes[parent].child != node)
            return result;
    }
}

bool ttt_is_result(struct ttt_cursor value)
{
    return parse_result(value).ending != TTT_END_NONE;
}

void ttt_note_result(struct ttt_cursor value, struct ttt_report *report)
{
    if (!ttt_is_result(value) && !ttt_says(value, "") && !ttt_says(value, "?") &&
        !ttt_says(value, "void"))
        ttt_remark(report, value.place, "\"%.*s\" is no SGF result, and has no effect",
                   TTT_QUOTED(value));
}
