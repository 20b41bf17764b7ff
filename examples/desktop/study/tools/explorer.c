/* The explorer: what the open games played in this position, which they are, and a search. */
#include "../window.h"

#include "../../../common/charsets.h"
#include "../../../common/nodes.h"

enum {
    TYPING_MS = 250,
    QUICK_GAMES = 5000 /* so many are counted again after each new move, and more only on request */
};

#define TABLE_ROW "%-5s%7s%7s%7s%7s%6s%7s"

static const char *typed(StudyWindow *window, const char *id)
{
    return gtk_editable_get_text(study_widget(window, id));
}

static GArray *new_numbers(int count)
{
    return g_array_set_size(g_array_new(FALSE, FALSE, sizeof(int32_t)), (guint)checked(count));
}

/* ---- The table of moves ---------------------------------------------------------------------- */

static struct phrase describe_table_row(void *data, int cell, G_GNUC_UNUSED guint position)
{
    const Explorer *explorer = &((StudyWindow *)data)->explorer;
    int counts[TTT_BOOK_LOSSES + 1];
    struct phrase texts[TTT_BOOK_LOSSES + 1], score = {""};

    for (int key = TTT_BOOK_GAMES; key <= TTT_BOOK_LOSSES; key++) {
        counts[key] = (int)ttt_book_info(explorer->book, explorer->game, cell, key);
        texts[key] = make_phrase("%d", counts[key]);
    }

    int ended = counts[TTT_BOOK_WINS] + counts[TTT_BOOK_DRAWS] + counts[TTT_BOOK_LOSSES];
    if (ended > 0)
        score = make_phrase(
            "%.0f%%", (100.0 * counts[TTT_BOOK_WINS] + 50.0 * counts[TTT_BOOK_DRAWS]) / ended);
    return make_phrase(TABLE_ROW, brief_move(explorer->game, cell).text, texts[TTT_BOOK_GAMES].text,
                       texts[TTT_BOOK_WINS].text, texts[TTT_BOOK_DRAWS].text,
                       texts[TTT_BOOK_LOSSES].text, score.text,
                       stored_score(explorer->book, explorer->game, cell).text);
}

static void count_games(StudyWindow *window)
{
    Explorer *explorer = &window->explorer;
    int mark = (int)gtk_drop_down_get_selected(study_widget(window, "side"));

    row_list_set(explorer->moves, NULL);
    row_list_set(explorer->games, NULL);
    ttt_book_destroy(explorer->book);
    explorer->book = allocated(ttt_book_create());
    explorer->counted = window->study->reshapings;
    explorer->error = ttt_book_filter(explorer->book, typed(window, "player"), mark,
                                      typed(window, "since"), typed(window, "until"));
    if (!explorer->error)
        explorer->error = MIN(fill_book(explorer->book, window->study, TTT_NO_NODE), TTT_OK);
}

static gboolean is_symmetric(const ttt_game *game, int symmetry)
{
    uint8_t ages[TTT_MAX_CELLS] = {0};

    ttt_game_ages(game, ages, sizeof ages);
    for (int cell = ttt_game_marks(game, NULL, 0); cell-- > 0;) {
        int image = ttt_game_image(game, symmetry, cell);

        if (ttt_game_mark(game, cell) != ttt_game_mark(game, image) || ages[cell] != ages[image] ||
            ttt_game_move_error(game, cell) != ttt_game_move_error(game, image))
            return FALSE;
    }
    return TRUE;
}

/* Of moves that are alike, the book names the lowest. The table names one that is marked. */
static void prefer_marked_moves(const ttt_game *game, const Overlay *overlay, GArray *cells)
{
    for (int symmetry = 1; symmetry < ttt_game_symmetries(game); symmetry++) {
        if (!is_symmetric(game, symmetry))
            continue;
        for (guint i = 0; i < cells->len; i++) {
            int32_t *cell = &g_array_index(cells, int32_t, i);
            int image = ttt_game_image(game, symmetry, *cell);

            if (is_point(image) && overlay->cells[image].next > overlay->cells[*cell].next)
                *cell = image;
        }
    }
}

static void list_moves(Explorer *explorer, const Overlay *overlay)
{
    GArray *cells = new_numbers(ttt_book_moves(explorer->book, explorer->game, NULL, 0));

    ttt_book_moves(explorer->book, explorer->game, (void *)cells->data, cells->len);
    prefer_marked_moves(explorer->game, overlay, cells);
    row_list_set(explorer->moves, cells);
    for (guint i = 0; i < MIN(cells->len, 3); i++) {
        g_autoptr(GtkStringObject) row = g_list_model_get_item(G_LIST_MODEL(explorer->moves), i);
        g_debug("table%u: %s", i + 1, gtk_string_object_get_string(row));
    }
}

static void on_move_chosen(StudyWindow *window, guint position)
{
    play_in_study(window, row_list_value(window->explorer.moves, position));
    gtk_widget_grab_focus(study_widget(window, "board"));
    study_refresh(window);
}

/* ---- The list of games, or of what a search found -------------------------------------------- */

static gboolean is_searching(StudyWindow *window)
{
    return *typed(window, "search") != '\0';
}

static struct phrase describe_list_row(void *data, int node, G_GNUC_UNUSED guint position)
{
    const Study *study = ((StudyWindow *)data)->study;
    gboolean searching = is_searching(data);
    struct phrase line = make_phrase("Line %d", ttt_record_index(study->record, node) + 1);
    struct phrase text = describe_game(study, node, line.text);

    for (const char *const *key = (const char *[]){"N", "C", NULL}; *key && searching; key++) {
        g_autofree char *found = node_text(study->record, node, *key);

        text = join_phrases(text, ": ", safe_text(found ? found : ""));
    }
    return text;
}

static GArray *search_record(StudyWindow *window)
{
    GArray *nodes = new_numbers(0);
    int32_t node = TTT_NO_NODE;

    while ((node = ttt_record_search(window->study->record, node, typed(window, "search"), to_utf8,
                                     NULL)) > 0)
        g_array_append_val(nodes, node);
    return nodes;
}

static GArray *games_here(const Explorer *explorer)
{
    GArray *leaves =
        new_numbers(ttt_book_games(explorer->book, explorer->game, TTT_BOOK_ANY_MOVE, NULL, 0));

    ttt_book_games(explorer->book, explorer->game, TTT_BOOK_ANY_MOVE, (void *)leaves->data,
                   leaves->len);
    return leaves;
}

static gboolean leads_to(const ttt_record *record, int node, int leaf)
{
    while (leaf > 0 && leaf != node)
        leaf = ttt_record_parent(record, leaf);
    return leaf > 0;
}

/* The game is shown where it has the present position, and turned to fit. */
static void go_to_listed_game(StudyWindow *window, int leaf)
{
    Study *study = window->study;
    g_autoptr(GArray) twins = study_twins(study, TRUE);

    for (guint i = 0; i < twins->len; i++) {
        Twin twin = g_array_index(twins, Twin, i);

        if (leads_to(study->record, twin.node, leaf)) {
            study_return_to_line(study, twin.node, leaf);
            turn_to_fit(window, twin.symmetry);
            return;
        }
    }
}

static void on_game_chosen(StudyWindow *window, guint position)
{
    int node = row_list_value(window->explorer.games, position);

    study_before_edit(window);
    if (is_searching(window))
        study_return_to(window->study, node);
    else
        go_to_listed_game(window, node);
    gtk_widget_grab_focus(study_widget(window, "board"));
    study_refresh(window);
}

/* ---- The pane -------------------------------------------------------------------------------- */

static struct phrase describe_list(StudyWindow *window)
{
    const Explorer *explorer = &window->explorer;
    guint count = g_list_model_get_n_items(G_LIST_MODEL(explorer->games));

    if (explorer->error == TTT_E_SYNTAX)
        return safe_text("Write a date like 2019, 2019-05 or 2019-05-17");
    if (explorer->error)
        return make_phrase("The games cannot be counted: %s", ttt_strerror(explorer->error));
    if (is_searching(window))
        return make_phrase("%u found", count);
    return make_phrase("%u game%s with this position", count, plural(count));
}

void close_explorer(StudyWindow *window)
{
    Explorer *explorer = &window->explorer;

    row_list_set(explorer->moves, NULL);
    row_list_set(explorer->games, NULL);
    g_clear_handle_id(&explorer->timer, g_source_remove);
    g_clear_pointer(&explorer->book, ttt_book_destroy);
    g_clear_pointer(&explorer->game, ttt_game_destroy);
}

static gboolean needs_count(const StudyWindow *window)
{
    const Explorer *explorer = &window->explorer;
    const Study *study = window->study;

    return !explorer->book || explorer->counted != study->reshapings ||
           (explorer->revision != study->revision && study->new_moves > 0 &&
            ttt_record_count(study->record) <= QUICK_GAMES);
}

static void update_lists(StudyWindow *window)
{
    Explorer *explorer = &window->explorer;
    const Study *study = window->study;
    gboolean edited = !explorer->game || explorer->revision != study->revision;

    if (!edited && explorer->node == study_node(study))
        return;
    if (needs_count(window))
        count_games(window);
    ttt_game_destroy(explorer->game);
    explorer->game = copy_of_game(study->game);
    explorer->node = study_node(study);
    explorer->revision = study->revision;
    list_moves(explorer, &window->overlay);
    if (!is_searching(window))
        row_list_update(explorer->games, games_here(explorer));
    else if (edited)
        row_list_set(explorer->games, search_record(window));
    study_set_text(window, "list_title", describe_list(window).text);
}

void show_explorer(StudyWindow *window)
{
    gboolean open = is_on(window, "explore");

    gtk_widget_set_visible(study_widget(window, "explorer"), open);
    gtk_widget_set_visible(study_widget(window, "move_list"), !open);
    if (open)
        update_lists(window);
    else
        close_explorer(window);
}

void begin_search(StudyWindow *window)
{
    g_action_group_change_action_state(G_ACTION_GROUP(window->actions), "explore",
                                       g_variant_new_boolean(TRUE));
    study_refresh(window);
    gtk_widget_grab_focus(study_widget(window, "search"));
}

static gboolean on_filter_typed(void *window)
{
    close_explorer(window);
    study_refresh(window);
    return G_SOURCE_REMOVE;
}

static void on_filter_changed(StudyWindow *window)
{
    g_clear_handle_id(&window->explorer.timer, g_source_remove);
    window->explorer.timer = g_timeout_add(TYPING_MS, on_filter_typed, window);
}

static void on_search_changed(StudyWindow *window)
{
    row_list_set(window->explorer.games, NULL);
    row_list_set(window->explorer.moves, NULL);
    g_clear_pointer(&window->explorer.game, ttt_game_destroy);
    study_refresh(window);
}

static RowList *attach_rows(StudyWindow *window, const char *id, RowFunc *describe,
                            GCallback chosen)
{
    RowList *rows = row_list_new(describe, window);
    g_autoptr(GtkNoSelection) model = gtk_no_selection_new(G_LIST_MODEL(rows));

    gtk_list_view_set_model(study_widget(window, id), GTK_SELECTION_MODEL(model));
    study_connect(window, id, "activate", chosen);
    return rows;
}

void connect_explorer(StudyWindow *window)
{
    Explorer *explorer = &window->explorer;

    gtk_box_insert_child_after(study_widget(window, "study_pane"), study_widget(window, "explorer"),
                               study_widget(window, "move_list"));
    explorer->moves = attach_rows(window, "table", describe_table_row, G_CALLBACK(on_move_chosen));
    explorer->games = attach_rows(window, "list", describe_list_row, G_CALLBACK(on_game_chosen));
    study_set_text(
        window, "table_title",
        make_phrase(TABLE_ROW, "Move", "Games", "Won", "Drawn", "Lost", "Score", "Engine").text);
    for (const char *const *id = (const char *[]){"player", "since", "until", NULL}; *id; id++)
        study_connect(window, *id, "changed", G_CALLBACK(on_filter_changed));
    study_connect(window, "side", "notify::selected", G_CALLBACK(on_filter_changed));
    study_connect(window, "search", "search-changed", G_CALLBACK(on_search_changed));
    g_signal_connect_swapped(study_widget(window, "search"), "stop-search",
                             G_CALLBACK(gtk_widget_grab_focus), study_widget(window, "board"));
}
