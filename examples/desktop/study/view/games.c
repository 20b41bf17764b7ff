/* The heading: which game of the file is in view, and the list to choose another from. */
#include "../window.h"

#include "../../../common/charsets.h"
#include "../../../common/nodes.h"

static struct phrase root_text(const Study *study, int root, const char *key)
{
    g_autofree char *text = node_text(study->record, root, key, 0);
    return safe_text(text ? text : "");
}

/* "Ann – Bo", the game's name, or else `otherwise`. */
static struct phrase name_game(const Study *study, int root, const char *otherwise)
{
    struct phrase x = root_text(study, root, "PB"), o = root_text(study, root, "PW");
    struct phrase name = root_text(study, root, "GN");

    if (*x.text || *o.text)
        return make_phrase("%s – %s", *x.text ? x.text : "?", *o.text ? o.text : "?");
    return *name.text ? name : safe_text(otherwise);
}

static struct phrase add_tags(const Study *study, int root, struct phrase text, gboolean event)
{
    static const char *const keys[] = {"EV", "DT", "RE"};

    for (size_t i = !event; i < G_N_ELEMENTS(keys); i++) {
        struct phrase tag = root_text(study, root, keys[i]);

        if (*tag.text)
            text =
                make_phrase("%s · %s", text.text, g_str_equal(tag.text, "0") ? "Draw" : tag.text);
    }
    return text;
}

void list_games(StudyWindow *window)
{
    const Study *study = window->study;
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    int count = 0;

    for (int root = ttt_record_child(study->record, TTT_NO_NODE); root > 0;
         root = ttt_record_sibling(study->record, root)) {
        struct phrase title = make_phrase("%d. %s", ++count, name_game(study, root, "Game").text);
        gtk_string_list_append(titles, add_tags(study, root, title, FALSE).text);
    }
    window->refreshing = TRUE;
    gtk_drop_down_set_model(study_widget(window, "games"), G_LIST_MODEL(titles));
    window->refreshing = FALSE;
}

void show_games(StudyWindow *window)
{
    const Study *study = window->study;
    GtkDropDown *games = study_widget(window, "games");
    int root = study_ply(study, 0)->node;
    g_autoptr(GArray) path = node_path(study->record, root);
    struct phrase rules = game_title(settings_of(game_in_view(window)));
    gboolean puzzle = window->mode == MODE_PUZZLE;

    study_set_text(window, "study_heading",
                   puzzle ? "Puzzle" : name_game(study, root, study_name(study).text).text);
    study_set_text(window, "study_rules",
                   puzzle ? rules.text : add_tags(study, root, rules, TRUE).text);
    gtk_widget_set_sensitive(GTK_WIDGET(games), window->mode == MODE_STUDY);
    gtk_drop_down_set_selected(games, (guint)g_array_index(path, int, 0));
    gtk_widget_set_visible(GTK_WIDGET(games),
                           g_list_model_get_n_items(gtk_drop_down_get_model(games)) > 1);
}

void go_to_game(StudyWindow *window, int root)
{
    struct phrase why;

    if (root > 0 && !study_choose_game(window->study, root, &why))
        study_note(window, "That game cannot be shown: %s.", why.text);
}

static void on_selected(StudyWindow *window)
{
    int rank = (int)gtk_drop_down_get_selected(study_widget(window, "games"));
    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(int));

    if (window->refreshing)
        return;
    study_before_edit(window);
    go_to_game(window, node_at_path(window->study->record, g_array_append_val(path, rank)));
    study_refresh(window);
}

void connect_games(StudyWindow *window)
{
    study_connect(window, "games", "notify::selected", G_CALLBACK(on_selected));
}
