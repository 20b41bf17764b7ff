/* A diagram with the markup of a node. Values that name no cell of the board are passed over. */
#include "../game/diagram/diagram.h"
#include "handle.h"
#include "tree/decode.h"
#include "tree/steps.h"

struct node_markup {
    const struct ttt_store *store;
    int32_t node;
    const ttt_game *game;
    int flags;
    struct ttt_decoder decoder;
};

/* Takes "hh". The result is negative if that is no cell. */
static int take_marked_cell(const struct node_markup *markup, struct ttt_cursor *in)
{
    struct ttt_point point;
    if (!ttt_take_point(in, &point))
        return TTT_E_SYNTAX;
    const struct ttt_tree *tree = ttt_tree_of(markup->store, markup->node);
    return ttt_game_cell(markup->game, ttt_row_on(tree, point, ttt_game_height(markup->game)),
                         point.column);
}

/* Reads "aa:bb", or "aa" as both. */
static bool read_cell_pair(const struct node_markup *markup, struct ttt_cursor in, int pair[2])
{
    pair[0] = take_marked_cell(markup, &in);
    pair[1] = ttt_accept(&in, ":") ? take_marked_cell(markup, &in) : pair[0];
    return pair[0] >= 0 && pair[1] >= 0 && ttt_is_empty(in);
}

static void add_signs_and_lines(const struct node_markup *markup, struct ttt_diagram *diagram)
{
    static const char sign_keys[TTT_SIGNS][3] = {
        [TTT_SIGN_TRIANGLE] = "TR", [TTT_SIGN_SQUARE] = "SQ", [TTT_SIGN_CIRCLE] = "CR",
        [TTT_SIGN_CROSS] = "MA",    [TTT_SIGN_DOT] = "SL",
    };
    int width = ttt_game_width(markup->game), pair[2];
    for (struct ttt_property p = ttt_properties_of(markup->store, markup->node);
         ttt_next_property(&p);) {
        if (!read_cell_pair(markup, p.value, pair))
            continue;
        if (ttt_key_is_among(p.key, " AR LN "))
            ttt_diagram_line(diagram, pair[0], pair[1], ttt_key_is(p.key, "AR"));

        /* For a sign, the two cells are the corners of a rectangle. */
        for (int sign = 0; sign < TTT_SIGNS; sign++)
            for (int cell = pair[0]; ttt_key_is(p.key, sign_keys[sign]) && cell <= pair[1]; cell++)
                if (cell % width >= pair[0] % width && cell % width <= pair[1] % width)
                    ttt_diagram_sign(diagram, cell, (enum ttt_sign)sign);
    }
}

static int add_labels(struct node_markup *markup, struct ttt_diagram *diagram)
{
    const struct ttt_charset *charset = &ttt_tree_of(markup->store, markup->node)->charset;
    for (struct ttt_property p = ttt_properties_of(markup->store, markup->node);
         ttt_next_value(&p, "LB");) {
        int error = ttt_decode_to_show(&markup->decoder, charset, p.key, p.value);
        if (error)
            return error;
        struct ttt_cursor text = markup->decoder.text;
        int cell = take_marked_cell(markup, &text);
        if (cell >= 0 && ttt_accept(&text, ":"))
            ttt_diagram_label(diagram, cell, text.at, text.end);
    }
    return TTT_OK;
}

static int draw_node(struct node_markup *markup, struct ttt_text out)
{
    struct ttt_diagram diagram;
    int error = ttt_diagram_begin(&diagram, &out, markup->game, markup->flags);
    if (error)
        return error;
    add_signs_and_lines(markup, &diagram);
    error = add_labels(markup, &diagram);
    return error ? error : ttt_diagram_end(&diagram);
}

int ttt_record_diagram(const ttt_record *record, int node, const ttt_game *game, int flags,
                       ttt_converter convert, void *data, char *svg, size_t size)
{
    if (!ttt_has_node(record, node))
        return TTT_E_ARGUMENT;
    struct node_markup markup = {&record->store, node, game, flags, {convert, .data = data}};

    /* A dry run takes all the memory that is needed, so that a failure leaves the buffer alone. */
    int length = draw_node(&markup, ttt_text_begin(NULL, 0));
    if (length >= 0 && size > 0)
        length = draw_node(&markup, ttt_text_begin(svg, size));
    ttt_decoder_free(&markup.decoder);
    return length;
}
