/* The heading: which game of the file is in view, and the list to choose another from. */
#include "../window.h"

#include "../../widgets.h"

/* "Ann – Bo", the game's name, or else `otherwise`. */
static struct phrase name_game(const Study *study, int leaf, const char *otherwise)
{
    struct phrase x = line_tag(study, leaf, "PB"), o = line_tag(study, leaf, "PW");
    struct phrase name = line_tag(study, leaf, "GN");

    if (*x.text || *o.text)
        return make_phrase("%s – %s", *x.text ? x.text : "Player", *o.text ? o.text : "Player");
    return *name.text ? name : safe_text(otherwise);
}

/* A list may hold games of several kinds, so it names no colours. */
static struct phrase brief_result(struct phrase result)
{
    if (g_str_has_prefix(result.text, "B+") || g_str_has_prefix(result.text, "W+"))
        return safe_text(*result.text == 'B' ? "1–0" : "0–1");
    return g_str_equal(result.text, "0") ? safe_text("Draw") : result;
}

struct phrase describe_game(const Study *study, int leaf, const char *otherwise)
{
    return join_phrases(
        join_phrases(name_game(study, leaf, otherwise), " · ", line_tag(study, leaf, "DT")), " · ",
        brief_result(line_tag(study, leaf, "RE")));
}

static struct phrase add_tags(const Study *study, int leaf, struct phrase text)
{
    if (study->opening.rule)
        text = join_phrases(text, " · ", opening_rule_name(study->opening.rule));
    text = join_phrases(text, " · ", line_tag(study, leaf, "EV"));
    text = join_phrases(text, " · ", line_tag(study, leaf, "DT"));
    return join_phrases(text, " · ",
                        describe_result_tag(study->game, line_result(study, leaf).text));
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

    set_heading(study_widget(window, "study_heading"),
                puzzle ? "Puzzle" : name_game(study, leaf, study_name(study).text).text,
                puzzle ? rules.text : add_tags(study, leaf, rules).text);
    gtk_widget_set_css_classes(
        study_widget(window, "save_button"),
        (const char *[]){"image-button", study_is_saved(study) ? NULL : "suggested-action", NULL});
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
