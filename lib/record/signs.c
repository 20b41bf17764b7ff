#include "signs.h"

#include "../base/alloc.h"
#include "../base/list.h"
#include "handle.h"
#include "insert.h"
#include "tree/escape.h"
#include "tree/game_settings.h"
#include "tree/steps.h"

static const char sign_keys[TTT_SIGN_DOT + 1][3] = {
    [TTT_SIGN_TRIANGLE] = "TR", [TTT_SIGN_CIRCLE] = "CR", [TTT_SIGN_SQUARE] = "SQ",
    [TTT_SIGN_CROSS] = "MA",    [TTT_SIGN_DOT] = "SL",
};

/* ---- Reading ---- */

static int take_cell(struct ttt_marked_node at, struct ttt_cursor *in)
{
    struct ttt_point point;
    if (!ttt_take_point(in, &point))
        return TTT_E_SYNTAX;
    int row = ttt_row_on(ttt_tree_of(at.store, at.node), point, ttt_game_height(at.game));
    return ttt_game_cell(at.game, row, point.column);
}

int ttt_take_labelled_cell(struct ttt_marked_node at, struct ttt_cursor *in)
{
    int cell = take_cell(at, in);
    return ttt_accept(in, ":") || ttt_accept(in, "\\:") ? cell : TTT_E_SYNTAX;
}

/* Reads "aa:bb", or "aa" as both. */
static bool read_cell_pair(struct ttt_marked_node at, struct ttt_cursor in, int pair[2])
{
    pair[0] = take_cell(at, &in);
    pair[1] = ttt_accept(&in, ":") ? take_cell(at, &in) : pair[0];
    return pair[0] >= 0 && pair[1] >= 0 && ttt_is_empty(in);
}

/* A pair is the corners of a rectangle. */
static void add_signed_cells(struct ttt_marked_node at, struct ttt_cursor value,
                             struct ttt_cells *cells)
{
    int width = ttt_game_width(at.game), pair[2];
    if (!read_cell_pair(at, value, pair))
        return;
    for (int cell = pair[0]; cell <= pair[1]; cell++)
        if (cell % width >= pair[0] % width && cell % width <= pair[1] % width)
            ttt_cells_add(cells, cell);
}

struct ttt_cells ttt_cells_with_sign(struct ttt_marked_node at, int sign)
{
    struct ttt_cells cells = {{0}};
    for (struct ttt_property p = ttt_properties_of(at.store, at.node);
         ttt_next_value(&p, sign_keys[sign]);)
        add_signed_cells(at, p.value, &cells);
    return cells;
}

int ttt_record_signs(const ttt_record *record, int node, const ttt_game *game, uint8_t *signs,
                     size_t capacity)
{
    if (!ttt_has_node(record, node) || !game)
        return TTT_E_ARGUMENT;
    int count = ttt_list_result(signs, capacity, ttt_board_cells(&game->position.board));
    if (count <= 0 || !signs)
        return count;
    memset(signs, TTT_SIGN_NONE, (size_t)count);
    for (int sign = TTT_SIGN_TRIANGLE; sign <= TTT_SIGN_DOT; sign++) {
        struct ttt_cells cells =
            ttt_cells_with_sign((struct ttt_marked_node){&record->store, node, game}, sign);
        for (int cell = 0; cell < count; cell++)
            if (ttt_cells_hold(&cells, cell))
                signs[cell] = (uint8_t)sign;
    }
    return count;
}

bool ttt_next_arrow(struct ttt_marked_node at, struct ttt_property *property,
                    struct ttt_arrow *arrow)
{
    int ends[2];
    while (ttt_next_property(property)) {
        if (ttt_key_is_among(property->key, " AR LN ") &&
            read_cell_pair(at, property->value, ends) && ends[0] != ends[1]) {
            *arrow = (struct ttt_arrow){ends[0], ends[1], ttt_key_is(property->key, "AR")};
            return true;
        }
    }
    return false;
}

/* Only counts if `numbers` is NULL. */
static int list_arrows(struct ttt_marked_node at, int32_t *numbers)
{
    int count = 0;
    struct ttt_arrow arrow;
    for (struct ttt_property p = ttt_properties_of(at.store, at.node);
         ttt_next_arrow(at, &p, &arrow); count += 3)
        if (numbers)
            memcpy(numbers + count, (int32_t[]){arrow.from, arrow.to, arrow.has_head},
                   sizeof(int32_t[3]));
    return count;
}

int ttt_record_arrows(const ttt_record *record, int node, const ttt_game *game, int32_t *numbers,
                      size_t capacity)
{
    if (!ttt_has_node(record, node) || !game)
        return TTT_E_ARGUMENT;
    struct ttt_marked_node at = {&record->store, node, game};
    int count = ttt_list_result(numbers, capacity, list_arrows(at, NULL));
    return count > 0 && numbers ? list_arrows(at, numbers) : count;
}

/* ---- Editing, with room reserved ---- */

static void put_sign(ttt_record *record, struct ttt_marked_node at, int sign, int cell,
                     enum ttt_placing placing)
{
    int width = ttt_game_width(at.game);
    char point[] = {(char)('a' + cell % width), (char)('a' + cell / width)};
    ttt_put_text(&record->store, at.node, sign_keys[sign], placing, point, 2, &record->report);
}

/*
 * Other values stay as they are written, but a rectangle that loses the cell is written out point
 * by point. `old` walks a copy of the node's properties.
 */
static void remove_sign(ttt_record *record, struct ttt_marked_node at, int sign, int cell,
                        struct ttt_property old)
{
    struct ttt_cells rest = {{0}};
    bool is_further = false;
    ttt_remove_property(&record->store, at.node, sign_keys[sign]);
    while (ttt_next_value(&old, sign_keys[sign])) {
        struct ttt_cells own = {{0}};
        add_signed_cells(at, old.value, &own);
        if (ttt_cells_hold(&own, cell)) {
            add_signed_cells(at, old.value, &rest);
        } else {
            ttt_put_value(&record->store, at.node, old.key, is_further, old.value, &record->report);
            is_further = true;
        }
    }
    for (int other = 0; other < TTT_MAX_CELLS; other++) {
        if (other != cell && ttt_cells_hold(&rest, other)) {
            put_sign(record, at, sign, other, is_further ? TTT_CONTINUE : TTT_APPEND);
            is_further = true;
        }
    }
}

int ttt_record_set_sign(ttt_record *record, int node, const ttt_game *game, int cell, int sign)
{
    if (!ttt_has_node(record, node))
        return ttt_refuse_node(record);
    if (!game || sign < TTT_SIGN_NONE || sign > TTT_SIGN_DOT)
        return ttt_refuse_call(record, TTT_E_ARGUMENT, "the game is NULL, or that is no sign");
    if (!ttt_board_has_cell(&game->position.board, cell))
        return ttt_refuse_call(record, TTT_E_OFF_BOARD, ttt_strerror(TTT_E_OFF_BOARD));

    struct ttt_store *store = &record->store;
    size_t bytes = ttt_bytes_of_node(store, node);
    size_t spare = bytes + TTT_SIGN_DOT * TTT_MAX_CELLS * ttt_bytes_of_value("TR", 2);
    /* Stating the board may add to a root, and moves a list's points, so the copy comes after. */
    char *copy = TTT_MALLOC(bytes + 2 * (size_t)TTT_ROOT_BYTES);
    int error = copy ? ttt_prepare_for_points(store, node, game, spare, ttt_new_report(record))
                     : TTT_E_MEMORY;
    struct ttt_marked_node at = {store, node, game};
    struct ttt_property old = ttt_properties_of(store, node);
    if (!error && store->nodes[node].properties)
        old.next = memcpy(copy, old.next, ttt_bytes_of_node(store, node));
    for (int each = TTT_SIGN_TRIANGLE; each <= TTT_SIGN_DOT && !error; each++) {
        struct ttt_cells cells = ttt_cells_with_sign(at, each);
        if (each == sign && !ttt_cells_hold(&cells, cell))
            put_sign(record, at, each, cell, TTT_JOIN);
        else if (each != sign && ttt_cells_hold(&cells, cell))
            remove_sign(record, at, each, cell, old);
    }
    TTT_FREE(copy);
    return ttt_reported(record, error);
}
