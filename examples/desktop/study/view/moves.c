/*
 * The move list: a row for each node of the line in view, with the other moves that were tried
 * there. So its size does not depend on the library's.
 */
#include "../window.h"

#include "../../../common/nodes.h"

enum {
    MAX_OTHERS = 4,       /* on a row that is not the present one */
    MAX_LABEL_LENGTH = 12 /* characters */
};

/* A click between the previous link's `end` and this one's goes to `node`. */
typedef struct MoveLink {
    int end, node;
} MoveLink;

static struct phrase name_node(const Study *study, int node)
{
    int cell = ttt_record_node_move(study->record, node, study->game);

    if (cell >= 0)
        return make_phrase("%s%s", brief_move(study->game, cell).text, move_sign(study, node));
    if (has_set_up(study->record, node))
        return safe_text("Set-up");
    if (ttt_record_parent(study->record, node) == TTT_NO_NODE)
        return safe_text("Start");
    return safe_text(mover_of(study->record, node) ? "Off the board" : "Note");
}

struct phrase describe_ply(const Study *study, int index)
{
    const Ply *ply = study_ply(study, index);
    struct phrase name = name_node(study, ply->node);

    return ply->mark ? make_phrase("%d. %s", ply->number, name.text) : name;
}

static void append(StudyWindow *window, int node, const char *text, const char *tag)
{
    GtkTextBuffer *buffer = study_widget(window, "move_text");
    GtkTextIter end;

    gtk_text_buffer_get_end_iter(buffer, &end);
    gtk_text_buffer_insert_with_tags_by_name(buffer, &end, text, -1, tag, NULL);

    MoveLink anchor = {gtk_text_iter_get_offset(&end), node};
    g_array_append_val(window->links, anchor);
}

static const char *tag_for(const char *sign)
{
    if (g_str_equal(sign, "?!"))
        return "doubtful";
    return *sign == '?' ? "bad" : "move";
}

static void append_others(StudyWindow *window, int index)
{
    const Study *study = window->study;
    int node = study_ply(study, index)->node, count = 0;

    for (int other = ttt_record_child(study->record, study_ply(study, index - 1)->node); other > 0;
         other = ttt_record_sibling(study->record, other)) {
        if (other != node && (++count <= MAX_OTHERS || index == study->at)) {
            append(window, node, count == 1 ? "\t" : "  ", NULL);
            append(window, other, name_node(study, other).text, "other");
        }
    }
    if (count > MAX_OTHERS && index != study->at)
        append(window, node, make_phrase("  +%d", count - MAX_OTHERS).text, "faint");
}

static gboolean is_dark(void)
{
    return adw_style_manager_get_dark(adw_style_manager_get_default());
}

/* A stone of the background's colour needs an outline. */
static const char *dot_for(const ttt_game *game, int mark)
{
    return uses_stones(game) && (mark == TTT_X) == is_dark() ? "○ " : "● ";
}

static void append_remarks(StudyWindow *window, int index)
{
    const Study *study = window->study;
    int node = study_ply(study, index)->node, stones = stones_of_opening(study, index);

    if (study->opening.swaps[stones])
        append(window, node, " swap", "faint");
    if (study->opening.offer_count && stones == OPENING_STONES)
        append(window, node, make_phrase(" of %d offered", study->opening.offer_count).text,
               "faint");
    if (has_property(study->record, node, "HO"))
        append(window, node, " ★", "label");
    if (has_property(study->record, node, "C") || has_property(study->record, node, "N"))
        append(window, node, " ✎", "faint");
}

static void append_row(StudyWindow *window, int index)
{
    const Study *study = window->study;
    const Ply *ply = study_ply(study, index);
    struct phrase label = index ? study_label(study, ply[-1].node, ply->cell) : safe_text("");

    if (g_utf8_strlen(label.text, -1) > MAX_LABEL_LENGTH)
        g_strlcpy(g_utf8_offset_to_pointer(label.text, MAX_LABEL_LENGTH), "…", sizeof "…");
    append(window, ply->node, ply->mark ? make_phrase("%d", ply->number).text : "", "faint");
    append(window, ply->node, "\t", NULL);
    if (ply->mark)
        append(window, ply->node, dot_for(study->game, ply->mark),
               ply->mark == TTT_X ? "first" : "second");
    append(window, ply->node, name_node(study, ply->node).text,
           tag_for(move_sign(study, ply->node)));
    if (*label.text)
        append(window, ply->node, make_phrase(" %s", label.text).text, "label");
    append_remarks(window, index);
    if (index > 0)
        append_others(window, index);
    append(window, ply->node, index < study_last(study) ? "\n" : " ", NULL);
}

/* Text tags cannot be styled, so they copy libadwaita's colours. The dots take the board's. */
static void colour_tags(StudyWindow *window)
{
    static const struct {
        const char *tag, *property, *colour;
        float opacity;
    } styles[] = {{"present", "paragraph-background-rgba", "accent_bg_color", 0.25F},
                  {"faint", "foreground-rgba", "window_fg_color", 0.6F},
                  {"doubtful", "foreground-rgba", "warning_color", 1},
                  {"bad", "foreground-rgba", "error_color", 1},
                  {"label", "foreground-rgba", "warning_color", 1},
                  {"other", "foreground-rgba", "accent_color", 1}};
    const ttt_game *game = window->study->game;
    GtkStyleContext *context = gtk_widget_get_style_context(study_widget(window, "moves"));
    GdkRGBA colour;

    for (size_t i = 0; i < G_N_ELEMENTS(styles); i++) {
        if (!gtk_style_context_lookup_color(context, styles[i].colour, &colour))
            continue;
        colour.alpha = styles[i].opacity;
        g_object_set(gtk_text_tag_table_lookup(study_widget(window, "move_tags"), styles[i].tag),
                     styles[i].property, &colour, NULL);
    }
    g_object_set(study_widget(window, "first"), "foreground",
                 has_gravity(game) ? "#dc2626" : "#3d7cc9", "foreground-set", !uses_stones(game),
                 NULL);
    g_object_set(study_widget(window, "second"), "foreground",
                 has_gravity(game) ? "#e5b91f" : "#e0922f", "foreground-set", !uses_stones(game),
                 NULL);
}

static gboolean has_many_siblings(const Study *study, int index)
{
    int other = index ? ttt_record_child(study->record, study_ply(study, index - 1)->node) : 0;

    for (int count = 0; other > 0 && count <= MAX_OTHERS; count++)
        other = ttt_record_sibling(study->record, other);
    return other > 0;
}

/* Rewrites the rows from `first` on. Laying out text is the slowest part of a step. */
static void write_rows(StudyWindow *window, int first)
{
    GtkTextBuffer *buffer = study_widget(window, "move_text");
    GArray *links = window->links;
    GtkTextIter start, end;

    gtk_text_buffer_get_iter_at_line(buffer, &start, first);
    gtk_text_buffer_get_end_iter(buffer, &end);
    gtk_text_buffer_delete(buffer, &start, &end);
    while (links->len > 0 &&
           g_array_index(links, MoveLink, links->len - 1).end > gtk_text_iter_get_offset(&start))
        g_array_set_size(links, links->len - 1);
    for (int i = first; i <= study_last(window->study); i++)
        append_row(window, i);
}

static void centre_present_row(GtkTextView *view)
{
    GtkTextMark *row = gtk_text_buffer_get_insert(gtk_text_view_get_buffer(view));
    gtk_text_view_scroll_to_mark(view, row, 0, TRUE, 0, 0.5);
}

static void highlight(StudyWindow *window, int row)
{
    GtkTextBuffer *buffer = study_widget(window, "move_text");
    GtkTextIter start, end;

    gtk_text_buffer_get_bounds(buffer, &start, &end);
    gtk_text_buffer_remove_tag_by_name(buffer, "present", &start, &end);
    gtk_text_buffer_get_iter_at_line(buffer, &start, row);
    end = start;
    gtk_text_iter_forward_line(&end);
    gtk_text_buffer_apply_tag_by_name(buffer, "present", &start, &end);
    gtk_text_buffer_place_cursor(buffer, &start);
    centre_present_row(study_widget(window, "moves"));
}

void show_moves(StudyWindow *window)
{
    const Study *study = window->study;
    MoveListState old = window->move_list;
    MoveListState now = {study->revision, study_leaf(study), study->at};

    if (now.revision != old.revision || now.leaf != old.leaf) {
        colour_tags(window);
        write_rows(window, 0);
    } else if (now.at == old.at) {
        return;
    } else if (has_many_siblings(study, now.at) || has_many_siblings(study, old.at)) {
        write_rows(window, MIN(now.at, old.at));
    }
    highlight(window, now.at);
    window->move_list = now;
}

static void on_click(StudyWindow *window, G_GNUC_UNUSED int count, double x, double y,
                     GtkGesture *click)
{
    GtkTextView *view = study_widget(window, "moves");
    GtkTextIter at;
    int across, down;
    guint i = 0;

    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
    gtk_text_view_window_to_buffer_coords(view, GTK_TEXT_WINDOW_WIDGET, (int)x, (int)y, &across,
                                          &down);
    gtk_text_view_get_iter_at_position(view, &at, NULL, across, down);
    while (i + 1 < window->links->len &&
           g_array_index(window->links, MoveLink, i).end <= gtk_text_iter_get_offset(&at))
        i++;
    study_before_step(window);
    study_go_to(window->study, g_array_index(window->links, MoveLink, i).node);
    gtk_widget_grab_focus(study_widget(window, "board"));
    study_refresh(window);
}

static void on_style_changed(StudyWindow *window)
{
    window->move_list = (MoveListState){0};
    study_refresh(window);
}

void connect_moves(StudyWindow *window)
{
    GtkTextView *view = study_widget(window, "moves");
    PangoLayout *sample = gtk_widget_create_pango_layout(GTK_WIDGET(view), "0");
    int digit;

    pango_layout_get_pixel_size(sample, &digit, NULL);
    g_object_unref(sample);

    PangoTabArray *tabs = pango_tab_array_new_with_positions(2, TRUE, PANGO_TAB_LEFT, 4 * digit,
                                                             PANGO_TAB_LEFT, 18 * digit);
    gtk_text_view_set_tabs(view, tabs);
    gtk_text_view_set_indent(view, -18 * digit);
    pango_tab_array_free(tabs);
    g_signal_connect_object(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(view)),
                            "notify::page-size", G_CALLBACK(centre_present_row), view,
                            G_CONNECT_SWAPPED);
    window->links = g_array_new(FALSE, FALSE, sizeof(MoveLink));
    gtk_widget_set_cursor_from_name(GTK_WIDGET(view), "pointer");
    g_signal_connect_swapped(adw_style_manager_get_default(), "notify::dark",
                             G_CALLBACK(on_style_changed), window);
    study_connect(window, "move_click", "pressed", G_CALLBACK(on_click));
}
