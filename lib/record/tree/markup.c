#include "markup.h"

#include "escape.h"

/* The letter of the row of a value's first or second point, as in "aa:bb", or NULL. */
static const char *row_letter(const struct ttt_property *property, int point)
{
    const char *at = property->value.at + (point ? strlen("aa:") : 0);
    bool has_point = ttt_key_is_among(property->key, " AR CR DD LN MA SL SQ TR VW ") ||
                     (point == 0 && ttt_key_is(property->key, "LB"));
    return has_point && ttt_is_small_letter(at[0]) && ttt_is_small_letter(at[1]) ? at + 1 : NULL;
}

static int points_in(struct ttt_cursor value)
{
    return (ttt_length_of(value) >= strlen("aa")) + (ttt_length_of(value) >= strlen("aa:bb"));
}

int ttt_top_marked_row(const struct ttt_store *store, int32_t node)
{
    int top = TTT_MAX_SIDE;
    for (struct ttt_property p = ttt_properties_of(store, node); ttt_next_property(&p);) {
        for (int point = 0; point < points_in(p.value); point++) {
            const char *letter = row_letter(&p, point);
            top = letter && *letter - 'a' < top ? *letter - 'a' : top;
        }
    }
    return top;
}

void ttt_shift_rows(struct ttt_store *store, int32_t node, int height, int shift)
{
    struct ttt_node *own = &store->nodes[node];
    if (shift == 0)
        return;
    ttt_edit_in_place(store, node);
    if (own->mark && !own->is_pass)
        own->row = (unsigned)((int)own->row + shift);
    for (struct ttt_property p = ttt_properties_of(store, node); ttt_next_property(&p);) {
        for (int point = 0; point < points_in(p.value); point++) {
            const char *letter = row_letter(&p, point);
            if (letter && *letter - 'a' < height)
                store->pool[letter - store->pool] = (char)(*letter + shift);
        }
    }
}
