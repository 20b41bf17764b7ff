/* All the text that a node has: its two comments, the opening's steps and the game's comment. */
#include "../window.h"

#include "../../../common/charsets.h"

enum {
    MOST_REMARK_HEIGHT = 110,
    LEAST_REMARK_WIDTH = 320
};

char *typed_text(StudyWindow *window, const char *buffer)
{
    char *text;

    g_object_get(study_widget(window, buffer), "text", &text, NULL);
    return text;
}

static void show_comment(StudyWindow *window)
{
    const Study *study = window->study;
    g_autofree char *text = study_text(study, study_node(study), "C");
    g_autofree char *shown = typed_text(window, "comment_text");
    gboolean unconverted = ttt_record_charset_state(study->record, study_node(study));

    gtk_widget_set_visible(study_widget(window, "charset_button"), unconverted);
    gtk_widget_set_visible(study_widget(window, "comment_prompt"), !*text);
    gtk_text_view_set_editable(study_widget(window, "comment"), !unconverted || study->keeps_bytes);
    if (!study->typing && !g_str_equal(text, shown)) {
        gtk_text_buffer_set_text(study_widget(window, "comment_text"), text, -1);
        g_debug("comment: %s", safe_text(text).text);
    }
}

/* A scrolled window does not ask how tall its text is once it has been wrapped. */
static void fit_remarks(StudyWindow *window)
{
    int width = MAX(gtk_widget_get_width(study_widget(window, "notes")), LEAST_REMARK_WIDTH),
        height;

    gtk_widget_measure(study_widget(window, "remark_texts"), GTK_ORIENTATION_VERTICAL, width,
                       &height, NULL, NULL, NULL);
    gtk_scrolled_window_set_min_content_height(study_widget(window, "remarks"),
                                               MIN(height, MOST_REMARK_HEIGHT));
}

/* The game's comment stands at the start. A remark takes room only where there is one. */
void show_notes(StudyWindow *window, Overlay *overlay)
{
    static const char *const remarks[] = {"one_line", "opening_steps", "game_comment",
                                          "twin_comments"};
    const Study *study = window->study;
    const OpeningSteps *steps = &study->opening;
    int stones = stones_of_opening(study, study->at);
    g_autofree char *one_line = study_text(study, study_node(study), "N");
    g_autofree char *on_game = study_text(study, tag_holder(study, study_leaf(study), "GC"), "GC");
    gboolean any = FALSE;

    study_set_text(window, "one_line", one_line);
    study_set_text(window, "opening_steps", stones ? steps->told[stones].text : "");
    study_set_text(window, "game_comment", study->at == 0 ? on_game : "");
    for (size_t i = 0; i < G_N_ELEMENTS(remarks); i++) {
        gboolean said = *gtk_label_get_text(study_widget(window, remarks[i])) != '\0';

        gtk_widget_set_visible(study_widget(window, remarks[i]), said);
        any |= said;
    }
    gtk_widget_set_visible(study_widget(window, "remarks"), any);
    fit_remarks(window);
    for (int i = 0; i < steps->offer_count && stones >= OPENING_STONES - 1; i++)
        overlay->cells[steps->offers[i]].offered = TRUE;
    show_comment(window);
}
