/* The form for a game's players, event, result and other tags. */
#include "../window.h"

enum {
    USUAL_FIELDS = 4 /* the others are shown if the game has them */
};

/* The side's name goes before the title. */
static const struct {
    const char *key, *title;
    int side;
} fields[] = {
    {"PB", "", TTT_X},
    {"PW", "", TTT_O},
    {"EV", "Event", TTT_NONE},
    {"DT", "Date", TTT_NONE},
    {"GN", "Name", TTT_NONE},
    {"RO", "Round", TTT_NONE},
    {"PC", "Place", TTT_NONE},
    {"BR", "’s Rank", TTT_X},
    {"WR", "’s Rank", TTT_O},
    {"BT", "’s Team", TTT_X},
    {"WT", "’s Team", TTT_O},
    {"TM", "Time Limit", TTT_NONE},
    {"OT", "Overtime", TTT_NONE},
    {"ON", "Opening", TTT_NONE},
    {"AN", "Annotator", TTT_NONE},
    {"US", "Entered By", TTT_NONE},
    {"SO", "Source", TTT_NONE},
    {"CP", "Copyright", TTT_NONE},
};

static const char *const results[] = {"",   "B+",  "B+R", "B+T", "B+F",
                                      "W+", "W+R", "W+T", "W+F", "0"};

static char *tag_text(const Study *study, const char *key)
{
    return study_text(study, tag_holder(study, study_leaf(study), key), key);
}

/* The result's row lies after the usual ones. */
static GtkEditable *field_row(StudyWindow *window, size_t field)
{
    return GTK_EDITABLE(gtk_list_box_get_row_at_index(study_widget(window, "tag_rows"),
                                                      (int)field + (field >= USUAL_FIELDS)));
}

static void fill_results(StudyWindow *window)
{
    const Study *study = window->study;
    GtkStringList *list = study_widget(window, "results");
    struct phrase stated = line_result(study, study_leaf(study));
    guint chosen = 0;

    gtk_string_list_splice(list, 0, g_list_model_get_n_items(G_LIST_MODEL(list)), NULL);
    for (guint i = 0; i < G_N_ELEMENTS(results); i++) {
        gtk_string_list_append(list,
                               i ? describe_result_tag(study->game, results[i]).text : "None");
        if (g_str_equal(results[i], stated.text))
            chosen = i;
    }
    gtk_drop_down_set_selected(study_widget(window, "result"), chosen);
}

void ask_for_details(StudyWindow *window)
{
    const Study *study = window->study;
    g_autofree char *comment = tag_text(study, "GC");

    if (awaits_charset(window, study_node(study), ask_for_details))
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        g_autofree char *text = tag_text(study, fields[i].key);
        const char *side = fields[i].side ? side_name(study->game, fields[i].side) : "";

        g_object_set(field_row(window, i), "title", make_phrase("%s%s", side, fields[i].title).text,
                     "text", text, "visible", i < USUAL_FIELDS || *text, NULL);
    }
    fill_results(window);
    gtk_text_buffer_set_text(study_widget(window, "game_comment_text"), comment, -1);
    gtk_widget_grab_focus(GTK_WIDGET(field_row(window, 0)));
    gtk_window_present(study_widget(window, "details_form"));
}

static void on_response(StudyWindow *window, const char *response)
{
    guint result = gtk_drop_down_get_selected(study_widget(window, "result"));
    g_autofree char *comment = typed_text(window, "game_comment_text");
    Tag tags[G_N_ELEMENTS(fields) + 1] = {{"GC", comment}};

    if (!is_accepted(response))
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
        tags[i + 1] = (Tag){fields[i].key, gtk_editable_get_text(field_row(window, i))};
    if (is_stored(window, study_set_tags(window->study, tags, G_N_ELEMENTS(tags), results[result])))
        list_games(window);
    else
        gtk_window_present(study_widget(window, "details_form"));
    study_refresh(window);
}

void connect_details(StudyWindow *window)
{
    for (int i = 0; i < (int)G_N_ELEMENTS(fields); i++)
        gtk_list_box_insert(study_widget(window, "tag_rows"),
                            g_object_new(ADW_TYPE_ENTRY_ROW, "activates-default", TRUE, NULL),
                            i + (i >= USUAL_FIELDS));
    study_connect(window, "details_form", "response", G_CALLBACK(on_response));
}
