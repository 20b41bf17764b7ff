/* The heading: which game of the file is in view, and the list to choose another from. */
#include "../window.h"

/* "Ann – Bo", the game's name, or else `otherwise`. */
static struct phrase name_game(const Study *study, int leaf, const char *otherwise)
{
    struct phrase x = line_tag(study, leaf, "PB"), o = line_tag(study, leaf, "PW");
    struct phrase name = line_tag(study, leaf, "GN");

    if (*x.text || *o.text)
        return make_phrase("%s – %s", *x.text ? x.text : "?", *o.text ? o.text : "?");
    return *name.text ? name : safe_text(otherwise);
}

static struct phrase add_tags(const Study *study, int leaf, struct phrase text, gboolean event)
{
    static const char *const keys[] = {"EV", "DT", "RE"};

    for (size_t i = !event; i < G_N_ELEMENTS(keys); i++) {
        struct phrase tag = line_tag(study, leaf, keys[i]);

        text = join_phrases(text, " · ", g_str_equal(tag.text, "0") ? safe_text("Draw") : tag);
    }
    return text;
}

struct phrase describe_game(const Study *study, int leaf, const char *otherwise)
{
    return add_tags(study, leaf, name_game(study, leaf, otherwise), FALSE);
}

static struct phrase describe_root(void *data, int root, guint position)
{
    const StudyWindow *window = data;

    return make_phrase("%u. %s", position + 1, describe_game(window->study, root, "Game").text);
}

void list_games(StudyWindow *window)
{
    const ttt_record *record = window->study->record;
    GArray *roots = g_array_new(FALSE, FALSE, sizeof(int32_t));

    for (int32_t root = ttt_record_child(record, TTT_NO_NODE); root > 0;
         root = ttt_record_sibling(record, root))
        g_array_append_val(roots, root);
    gtk_widget_set_visible(study_widget(window, "games"), roots->len > 1);
    window->refreshing = TRUE;
    row_list_set(window->roots, roots);
    window->refreshing = FALSE;
}

void show_games(StudyWindow *window)
{
    const Study *study = window->study;
    GtkDropDown *games = study_widget(window, "games");
    int leaf = study_leaf(study);
    struct phrase rules = game_title(settings_of(game_in_view(window)));
    gboolean puzzle = window->mode == MODE_PUZZLE;

    study_set_text(window, "study_heading",
                   puzzle ? "Puzzle" : name_game(study, leaf, study_name(study).text).text);
    study_set_text(window, "study_rules",
                   puzzle ? rules.text : add_tags(study, leaf, rules, TRUE).text);
    gtk_widget_set_sensitive(GTK_WIDGET(games), window->mode == MODE_STUDY);
    gtk_drop_down_set_selected(games, row_list_find(window->roots, study_ply(study, 0)->node));
}

void go_to_game(StudyWindow *window, int root)
{
    struct phrase why;

    if (root > 0 && !study_choose_game(window->study, root, &why))
        study_note(window, "That game cannot be shown: %s.", why.text);
}

static void on_selected(StudyWindow *window)
{
    guint position = gtk_drop_down_get_selected(study_widget(window, "games"));

    if (window->refreshing)
        return;
    study_before_edit(window);
    go_to_game(window, row_list_value(window->roots, position));
    study_refresh(window);
}

void connect_games(StudyWindow *window)
{
    g_autoptr(RowList) roots = window->roots = row_list_new(describe_root, window);

    gtk_drop_down_set_model(study_widget(window, "games"), G_LIST_MODEL(roots));
    study_connect(window, "games", "notify::selected", G_CALLBACK(on_selected));
}
