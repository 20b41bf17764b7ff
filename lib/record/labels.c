/* The texts that a node puts on cells: SGF's "LB", with values such as "hh:A". */
#include "../base/alloc.h"
#include "handle.h"
#include "insert.h"
#include "signs.h"
#include "tree/decode.h"
#include "tree/game_settings.h"
#include "tree/new_value.h"

struct labelled_cell {
    struct ttt_marked_node at;
    int cell;
    int count; /* of its labels, where they are to be removed */
};

int ttt_record_label(const ttt_record *record, int node, const ttt_game *game, int cell,
                     ttt_converter convert, void *data, char *text, size_t size)
{
    if (!ttt_has_node(record, node) || !game)
        return TTT_E_ARGUMENT;
    if (!ttt_board_has_cell(&game->position.board, cell))
        return TTT_E_OFF_BOARD;
    struct ttt_marked_node at = {&record->store, node, game};
    struct ttt_cursor label = ttt_cursor_of("");
    for (struct ttt_property p = ttt_properties_of(at.store, node);
         ttt_is_empty(label) && ttt_next_value(&p, "LB");)
        if (ttt_take_labelled_cell(at, &p.value) == cell)
            label = p.value;

    struct ttt_decoder decoder = {convert, .data = data};
    struct ttt_text out = ttt_text_begin(text, size);
    int error = ttt_decode_to_show(&decoder, &ttt_tree_of(at.store, node)->charset, "LB", label);
    if (!error)
        ttt_text_bytes(&out, decoder.text.at, ttt_length_of(decoder.text));
    ttt_decoder_free(&decoder);
    return error ? error : ttt_text_end(&out);
}

/* A move list's rows move when it gets its board, so that comes first, with room for the label. */
static int settle_if_list(ttt_record *record, struct ttt_marked_node at, const char *label)
{
    const struct ttt_tree *tree = ttt_tree_of(at.store, at.node);
    if (!tree->list_height)
        return TTT_OK;
    if (tree->charset.state != TTT_CHARSET_UTF8 &&
        !ttt_is_plain(&tree->charset, ttt_cursor_of(label)))
        return ttt_refuse_mixing(&tree->charset, &record->report);
    size_t spare = ttt_bytes_of_value("LB", 2 * (strlen("hh:") + strlen(label))) +
                   ttt_bytes_of_node(at.store, tree->root) + 3 * (size_t)TTT_ROOT_BYTES;
    return ttt_prepare_for_points(&record->store, at.node, at.game, spare, &record->report);
}

/* Where the cell has this label alone, it is not added, and `place` counts none to remove. */
static int add_label(ttt_record *record, struct labelled_cell *place, const char *label,
                     ttt_converter convert, void *data)
{
    struct ttt_marked_node at = place->at;
    int width = ttt_game_width(at.game);
    char point[] = {(char)('a' + place->cell % width), (char)('a' + place->cell / width), ':'};
    size_t length = strlen(label);
    char *value = TTT_MALLOC(sizeof point + length + 1);
    if (!value)
        return TTT_E_MEMORY;
    char *text = (char *)memcpy(value, point, sizeof point) + sizeof point;
    int old =
        ttt_record_label(record, at.node, at.game, place->cell, convert, data, text, length + 1);
    int error = old < 0 ? old : ttt_check_text(label, false, true, &record->report);
    if (!error && place->count == 1 && (size_t)old == length && strcmp(text, label) == 0) {
        place->count = 0;
    } else if (!error && !(error = settle_if_list(record, at, label))) {
        memcpy(text, label, length + 1);
        error = ttt_record_set_text(record, at.node, "LB", 1, value, convert, data);
    }
    TTT_FREE(value);
    return error;
}

static bool is_old_label(struct ttt_cursor value, void *data)
{
    struct labelled_cell *place = data;
    return ttt_take_labelled_cell(place->at, &value) == place->cell && place->count-- > 0;
}

int ttt_record_set_label(ttt_record *record, int node, const ttt_game *game, int cell,
                         const char *label, ttt_converter convert, void *data)
{
    if (!ttt_has_node(record, node))
        return ttt_refuse_node(record);
    if (!game)
        return ttt_refuse_call(record, TTT_E_ARGUMENT, "the game is NULL");
    if (!ttt_board_has_cell(&game->position.board, cell))
        return ttt_refuse_call(record, TTT_E_OFF_BOARD, ttt_strerror(TTT_E_OFF_BOARD));
    struct labelled_cell place = {{&record->store, node, game}, cell, 0};
    for (struct ttt_property p = ttt_properties_of(&record->store, node); ttt_next_value(&p, "LB");)
        place.count += ttt_take_labelled_cell(place.at, &p.value) == cell;

    /* Adding can fail and removing cannot, so the old labels go last. */
    int error = ttt_check_board(&record->store, node, game, ttt_new_report(record));
    if (!error && label && *label)
        error = add_label(record, &place, label, convert, data);
    if (!error && place.count > 0)
        ttt_remove_values(&record->store, node, "LB", is_old_label, &place);
    return ttt_reported(record, error);
}
