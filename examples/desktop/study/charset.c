/* The dialog in which the user says what charset a file's text is in, with a preview. */
#include "window.h"

#include "../../common/charsets.h"
#include "../../common/nodes.h"

/* The tree that the dialog is about: the game in view, or else the first that is not UTF-8. */
static int chosen_tree(StudyWindow *window)
{
    const ttt_record *record = window->study->record;
    int root = study_ply(window->study, 0)->node;

    if (gtk_check_button_get_active(study_widget(window, "charset_all")))
        return TTT_NO_NODE;
    if (ttt_record_charset_state(record, root) == TTT_CHARSET_UTF8)
        root = ttt_record_child(record, TTT_NO_NODE);
    while (root > 0 && ttt_record_charset_state(record, root) == TTT_CHARSET_UTF8)
        root = ttt_record_sibling(record, root);
    return root;
}

static const char *chosen_charset(StudyWindow *window)
{
    return charset_names[1 + gtk_drop_down_get_selected(study_widget(window, "charsets"))];
}

static void show_preview(StudyWindow *window)
{
    char text[2 * sizeof(struct phrase)];
    int length = ttt_record_preview(window->study->record, chosen_tree(window),
                                    chosen_charset(window), to_utf8, NULL, text, sizeof text);

    study_set_text(window, "charset_preview",
                   length < 0 ? "The text is not in this charset." : text);
    adw_message_dialog_set_response_enabled(study_widget(window, "charset_form"), "accept",
                                            length >= 0);
}

/* It starts at the library's guess, in which the window has been showing the text. */
void ask_for_charset(StudyWindow *window)
{
    GtkDropDown *list = study_widget(window, "charsets");

    window->after_charset = NULL;
    gtk_check_button_set_active(study_widget(window, "charset_all"), FALSE);
    gtk_widget_set_visible(study_widget(window, "charset_all"),
                           gtk_widget_get_visible(study_widget(window, "games")));
    for (guint i = 1; charset_names[i]; i++)
        if (g_str_equal(charset_names[i],
                        charset_of(window->study->record, chosen_tree(window)).text))
            gtk_drop_down_set_selected(list, i - 1);
    show_preview(window);
    gtk_widget_grab_focus(GTK_WIDGET(list));
    gtk_window_present(study_widget(window, "charset_form"));
}

gboolean awaits_charset(StudyWindow *window, int node, void (*again)(StudyWindow *window))
{
    if (window->study->keeps_bytes ||
        ttt_record_charset_state(window->study->record, node) == TTT_CHARSET_UTF8)
        return FALSE;
    ask_for_charset(window);
    window->after_charset = again;
    return TRUE;
}

static void on_response(StudyWindow *window, const char *response)
{
    gboolean answered = !g_str_equal(response, "close") && !g_str_equal(response, "cancel");

    if (is_accepted(response)) {
        /* It may fail: the choice can still change between the key and the button's response. */
        study_recode(window->study, chosen_tree(window), chosen_charset(window));
        list_games(window);
    }
    window->study->keeps_bytes |= g_str_equal(response, "leave");
    window->leaving &= answered;
    study_refresh(window);
    if (answered && window->after_charset)
        window->after_charset(window);
}

void connect_charset(StudyWindow *window)
{
    gtk_string_list_splice(study_widget(window, "charset_titles"), 0, 0, charset_titles + 1);
    study_connect(window, "charsets", "notify::selected", G_CALLBACK(show_preview));
    study_connect(window, "charset_all", "toggled", G_CALLBACK(show_preview));
    study_connect(window, "charset_form", "response", G_CALLBACK(on_response));
}
