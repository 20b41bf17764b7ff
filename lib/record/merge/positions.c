#include "positions.h"

#include "../../board/symmetry.h"
#include "../tree/steps.h"

/* Games that were opened differently have different seats, so KA parts their lines too. */
bool ttt_is_position_key(const char *key)
{
    return ttt_mover_of(key) || ttt_is_setup_key(key) || ttt_key_is(key, "KA");
}

int32_t ttt_add_draft_child(struct ttt_draft *draft, int32_t parent, int32_t fresh)
{
    struct ttt_store *store = &draft->store;
    int32_t last = draft->error ? 0 : ttt_last_child(store, parent);
    if (!draft->error && !last && parent < fresh && !(draft->flags & TTT_MERGE_UNIQUE))
        last = ttt_draft_checked(draft, ttt_add_node(store, parent, 0, TTT_NOWHERE, draft->report));
    return draft->error ? 0
                        : ttt_draft_checked(
                              draft, ttt_add_node(store, parent, last, TTT_NOWHERE, draft->report));
}

/* ---- Turning ---- */

static int first_symmetry(unsigned symmetries)
{
    int symmetry = 0;
    while (!(symmetries >> symmetry & 1))
        symmetry++;
    return symmetry;
}

/* A point off the board stays where it is. */
static struct ttt_point turned_point(const struct ttt_draft *draft, int32_t on, int symmetry,
                                     struct ttt_point point)
{
    struct ttt_settings board = ttt_tree_of(&draft->store, on)->settings;
    if (symmetry == 0 || point.column >= board.width || point.row >= board.height)
        return point;
    int cell = ttt_board_image(&(struct ttt_board){.width = board.width, .height = board.height},
                               symmetry, point.row * board.width + point.column);
    return (struct ttt_point){cell % board.width, cell / board.width};
}

static void spell_move(struct ttt_draft *draft, int32_t parent, struct ttt_step move, int symmetry)
{
    struct ttt_point point = move.kind == TTT_DOES_PASS
                                 ? (struct ttt_point){UINT8_MAX, UINT8_MAX}
                                 : turned_point(draft, parent, symmetry, move.point);
    ttt_begin_name(draft, TTT_NAME_MOVE, parent);
    ttt_spell_bytes(draft, (uint8_t[]){move.mark, point.column, point.row}, 3);
}

/* The first child that any of the symmetries takes a move to, or 0. Leaves only those that do. */
static int32_t find_turned_move(struct ttt_draft *draft, int32_t parent, struct ttt_step move,
                                unsigned *symmetries)
{
    int32_t first = 0;
    for (unsigned all = *symmetries, symmetry = 0; all >> symmetry; symmetry++) {
        if (!(all >> symmetry & 1) || !draft->store.nodes[parent].child)
            continue;
        spell_move(draft, parent, move, (int)symmetry);
        int32_t child = ttt_find_name(draft);
        if (child && (!first || child < first)) {
            first = child;
            *symmetries = 0;
        }
        *symmetries |= child && child == first ? 1U << symmetry : 0;
    }
    return first;
}

/* Whether a value has a point at `at`, which ends it or comes before a colon. */
static bool find_point(struct ttt_cursor value, size_t at, struct ttt_point *point)
{
    size_t length = ttt_length_of(value);
    if (length < at + 2 || (length > at + 2 && value.at[at + 2] != ':'))
        return false;
    struct ttt_cursor letters = ttt_cursor_begin(value.at + at, 2);
    return ttt_take_point(&letters, point);
}

struct ttt_cursor ttt_turned_value(struct ttt_draft *draft, const struct ttt_origin *origin,
                                   const char *key, struct ttt_cursor value)
{
    bool is_label = ttt_key_is(key, "LB");
    struct ttt_point points[2];
    unsigned symmetries = origin->symmetries;
    if (symmetries == 1 || !find_point(value, 0, &points[0]) ||
        !ttt_key_is_among(key, " B W AB AW AE CR MA SL SQ TR DD VW TB TW AR LN 5A LB "))
        return value;
    /* A label goes with the move that it names. */
    for (int mark = TTT_X; is_label && mark <= TTT_O; mark++)
        find_turned_move(draft, origin->on,
                         (struct ttt_step){TTT_DOES_MOVE, mark, .point = points[0]}, &symmetries);
    int count = 1 + (!is_label && find_point(value, 3, &points[1]));
    draft->texted.count = 0;
    ttt_add_text(draft, value);
    char *letters = draft->text;
    for (int i = 0; i < count && !draft->error; i++, letters += strlen("aa:")) {
        struct ttt_point point =
            turned_point(draft, origin->on, first_symmetry(symmetries), points[i]);
        letters[0] = (char)('a' + point.column);
        letters[1] = (char)('a' + point.row);
    }
    /* Two points that are no arrow or line are a block, whose upper left corner comes first. */
    for (int i = 0; count == 2 && i < 2 && !draft->error && !ttt_key_is_among(key, " AR LN ");
         i++) {
        char first = draft->text[i];
        if (first > draft->text[3 + i]) {
            draft->text[i] = draft->text[3 + i];
            draft->text[3 + i] = first;
        }
    }
    return ttt_drafted_text(draft);
}

/* ---- Placing ---- */

static void place_move(struct ttt_draft *draft, struct ttt_origin *origin, struct ttt_step move,
                       int32_t fresh)
{
    int32_t parent = origin->on;
    origin->on = find_turned_move(draft, parent, move, &origin->symmetries);
    if (origin->on)
        return;
    int symmetry = first_symmetry(origin->symmetries);
    struct ttt_point point = turned_point(draft, parent, symmetry, move.point);
    origin->on = ttt_add_draft_child(draft, parent, fresh);
    if (draft->error)
        return;
    ttt_set_move(&draft->store, origin->on, move.mark, move.kind == TTT_DOES_PASS ? NULL : &point);
    if (move.kind != TTT_DOES_PASS)
        ttt_widen_to(ttt_edit_tree(&draft->store, parent), point);
    spell_move(draft, parent, move, symmetry);
    ttt_claim_name(draft, origin->on);
    if (origin->symmetries != 1U << symmetry)
        find_turned_move(draft, parent, move, &origin->symmetries);
}

static int compare_stones(const void *one, const void *other)
{
    const struct ttt_loose_value *a = one, *b = other;
    size_t length = ttt_length_of(a->value);
    if (a->group != b->group)
        return a->group - b->group;
    if (ttt_mover_of(a->key)) /* only its first value has an effect */
        return a->order - b->order;
    if (length != ttt_length_of(b->value))
        return length < ttt_length_of(b->value) ? -1 : 1;
    return memcmp(a->value.at, b->value.at, length);
}

/* The draft's loose values are the node's. Those of one property may come in any order. */
static void place_set_up(struct ttt_draft *draft, struct ttt_origin *origin, int32_t fresh)
{
    const struct ttt_loose_value *values = draft->values;
    int32_t parent = origin->on;
    origin->symmetries = 1U << first_symmetry(origin->symmetries);
    ttt_sort(draft->values, draft->value.count, sizeof *values, compare_stones);
    ttt_begin_name(draft, TTT_NAME_SET_UP, parent);
    for (int i = 0; i < draft->value.count; i++)
        ttt_spell_value(draft, values[i].key,
                        ttt_turned_value(draft, origin, values[i].key, values[i].value));
    origin->on = ttt_find_name(draft);
    if (origin->on)
        return;
    origin->on = ttt_claim_name(draft, ttt_add_draft_child(draft, parent, fresh));
    for (int i = 0; i < draft->value.count && !draft->error; i++)
        ttt_draft_value(draft, origin->on, values[i].key,
                        i > 0 && values[i].group == values[i - 1].group,
                        ttt_turned_value(draft, origin, values[i].key, values[i].value));
}

void ttt_place_origin(struct ttt_draft *draft, struct ttt_origin *origin, int32_t fresh)
{
    const struct ttt_store *from = origin->from;
    struct ttt_loose_value own = {ttt_move_key(from->nodes[origin->node].mark), .group = 0};
    char point[2];
    draft->value.count = 0;
    if (from->nodes[origin->node].mark &&
        ttt_find_value(from, origin->node, own.key, 0, point, &own.value))
        ttt_add_loose_value(draft, own);
    int group = 0;
    for (struct ttt_property p = ttt_properties_of(from, origin->node); ttt_next_property(&p);) {
        bool is_move = ttt_mover_of(p.key) != TTT_NONE;
        group += !p.is_further;
        if (is_move || (ttt_is_position_key(p.key) && !ttt_says(p.value, "")))
            ttt_add_loose_value(draft, (struct ttt_loose_value){p.key, p.value, .group = group});
    }
    struct ttt_step move;
    if (draft->error || draft->value.count == 0)
        return;
    if (draft->value.count == 1 && ttt_find_move(from, origin->node, &move) &&
        move.kind != TTT_DOES_BAD_MOVE)
        place_move(draft, origin, move, fresh);
    else
        place_set_up(draft, origin, fresh);
}
