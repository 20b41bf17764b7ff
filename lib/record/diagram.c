/* A diagram with the markup of a node. */
#include "../game/diagram/diagram.h"
#include "handle.h"
#include "signs.h"
#include "tree/decode.h"

struct node_markup {
    struct ttt_marked_node at;
    int flags;
    struct ttt_decoder decoder;
};

static void add_signs_and_lines(struct ttt_marked_node at, struct ttt_diagram *diagram)
{
    struct ttt_arrow arrow;
    for (struct ttt_property p = ttt_properties_of(at.store, at.node);
         ttt_next_arrow(at, &p, &arrow);)
        ttt_diagram_line(diagram, arrow.from, arrow.to, arrow.has_head);
    for (int sign = TTT_SIGN_TRIANGLE; sign <= TTT_SIGN_DOT; sign++)
        diagram->with_sign[sign] = ttt_cells_with_sign(at, sign);
}

static int add_labels(struct node_markup *markup, struct ttt_diagram *diagram)
{
    struct ttt_marked_node at = markup->at;
    const struct ttt_charset *charset = &ttt_tree_of(at.store, at.node)->charset;
    for (struct ttt_property p = ttt_properties_of(at.store, at.node); ttt_next_value(&p, "LB");) {
        int cell = ttt_take_labelled_cell(at, &p.value);
        int error = ttt_decode_to_show(&markup->decoder, charset, p.key, p.value);
        if (error)
            return error;
        if (cell >= 0)
            ttt_diagram_label(diagram, cell, markup->decoder.text.at, markup->decoder.text.end);
    }
    return TTT_OK;
}

static int draw_node(struct node_markup *markup, struct ttt_text out)
{
    struct ttt_diagram diagram;
    int error = ttt_diagram_begin(&diagram, &out, markup->at.game, markup->flags);
    if (error)
        return error;
    add_signs_and_lines(markup->at, &diagram);
    error = add_labels(markup, &diagram);
    return error ? error : ttt_diagram_end(&diagram);
}

int ttt_record_diagram(const ttt_record *record, int node, const ttt_game *game, int flags,
                       ttt_converter convert, void *data, char *svg, size_t size)
{
    if (!ttt_has_node(record, node))
        return TTT_E_ARGUMENT;
    struct node_markup markup = {{&record->store, node, game}, flags, {convert, .data = data}};

    /* A dry run takes all the memory that is needed, so that a failure leaves the buffer alone. */
    int length = draw_node(&markup, ttt_text_begin(NULL, 0));
    if (length >= 0 && size > 0)
        length = draw_node(&markup, ttt_text_begin(svg, size));
    ttt_decoder_free(&markup.decoder);
    return length;
}
