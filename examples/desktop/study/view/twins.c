/* What the record says of the position, gathered from every node that has it and turned to fit. */
#include "../window.h"

#include "../../../common/charsets.h"
#include "../../../common/nodes.h"

enum {
    MAX_LABEL_LENGTH = 6, /* characters, on the board */
    MAX_COMMENTS = 20     /* of other nodes */
};

static void gather_next_moves(const Study *study, Twin twin, CellOverlay *cells)
{
    for (int child = ttt_record_child(study->record, twin.node); child > 0;
         child = ttt_record_sibling(study->record, child)) {
        int cell = ttt_record_node_move(study->record, child, study->game);

        if (is_point(cell))
            cells[ttt_game_image(study->game, twin.symmetry, cell)].next = NEXT_VARIATION;
    }
}

static void set_label_once(CellOverlay *cell, const char *text)
{
    if (!*cell->label)
        g_utf8_strncpy(cell->label, text, MAX_LABEL_LENGTH);
}

static void gather_labels(const Study *study, Twin twin, CellOverlay *cells)
{
    int count = ttt_game_width(study->game) * ttt_game_height(study->game);

    if (!has_property(study->record, twin.node, "LB"))
        return;
    for (int cell = 0; cell < count; cell++)
        set_label_once(&cells[ttt_game_image(study->game, twin.symmetry, cell)],
                       study_label(study, twin.node, cell).text);
}

/* `comments` begins with those of the present node, so that they are not repeated. */
static void gather_comments(const Study *study, int node, GPtrArray *comments)
{
    for (const char *const *key = (const char *[]){"N", "C", NULL}; *key; key++) {
        char *text = node_text(study->record, node, *key);

        if (text && *text && !g_ptr_array_find_with_equal_func(comments, text, g_str_equal, NULL))
            g_ptr_array_add(comments, text);
        else
            g_free(text);
    }
}

static void gather(StudyWindow *window)
{
    Study *study = window->study;
    CellOverlay *cells = window->twins.cells;
    g_autoptr(GArray) twins = study_twins(study, window->twins.far);
    g_autoptr(GPtrArray) comments = g_ptr_array_new_with_free_func(g_free);

    gather_comments(study, study_node(study), comments);

    guint own = comments->len;
    for (guint i = 0; i < twins->len; i++) {
        Twin twin = g_array_index(twins, Twin, i);

        gather_next_moves(study, twin, cells);
        gather_labels(study, twin, cells);
        if (comments->len < own + MAX_COMMENTS)
            gather_comments(study, twin.node, comments);
    }
    for (int cell = 0; cell < TTT_MAX_CELLS; cell++)
        if (cells[cell].next)
            set_label_once(&cells[cell], stored_score(study_book(study), study->game, cell).text);
    g_ptr_array_add(comments, NULL);

    g_autofree char *others = g_strjoinv("\n", (char **)comments->pdata + own);
    study_set_text(window, "twin_comments", others);
}

/* The start of a large collection has many twins, so they are gathered once for each position. */
void show_twins(StudyWindow *window, Overlay *overlay)
{
    const Study *study = window->study;
    TwinView *view = &window->twins;
    gboolean far = is_on(window, "explore");
    int next = study->at < study_last(study) ? study_ply(study, study->at + 1)->cell : -1;

    if (view->node != study_node(study) || view->revision != study->revision || view->far != far) {
        *view = (TwinView){.node = study_node(study), .revision = study->revision, .far = far};
        gather(window);
    }
    memcpy(overlay->cells, view->cells, sizeof view->cells);
    if (is_point(next))
        overlay->cells[next].next = NEXT_MAIN;
}
