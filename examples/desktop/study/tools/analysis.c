/* Live analysis, which follows the position, and the threats. */
#include "../window.h"

#include "../../widgets.h"

enum {
    USUAL_LINES = 4,
    ANALYSIS_MS = 120 * 1000 /* for one position, so that a forgotten window stops searching */
};

static void *row_widget(StudyWindow *window, const char *part, int rank)
{
    return study_widget(window, make_phrase("%s%d", part, rank + 1).text);
}

/* The variants' positions depend on the moves as well as the marks. */
static gboolean is_same_position(const ttt_game *a, const ttt_game *b)
{
    g_autofree char *first = position_text(a), *second = position_text(b);
    struct settings settings[] = {settings_of(a), settings_of(b)};

    return memcmp(&settings[0], &settings[1], sizeof *settings) == 0 && g_str_equal(first, second);
}

static int lines_wanted(StudyWindow *window)
{
    if (is_on(window, "ten-moves"))
        return MAX_LINES;
    return is_on(window, "analyse") ? USUAL_LINES : 0;
}

static void on_analysed(const Answer *answer, void *data)
{
    StudyWindow *window = data;
    Analysis *analysis = &window->analysis;

    memcpy(analysis->lines, answer->lines, sizeof analysis->lines);
    analysis->count = answer->count;
    analysis->depth = answer->depth;
    analysis->over = answer->last;
    if (answer->result < 0)
        study_note(window, "No analysis: %s.", ttt_strerror(answer->result));
    study_refresh(window);
}

static void follow_position(StudyWindow *window)
{
    const ttt_game *game = window->study->game;
    Analysis *analysis = &window->analysis;
    int count = window->task || ttt_game_is_finished(game) ? 0 : lines_wanted(window);

    if (analysis->game && count == analysis->asked && is_same_position(analysis->game, game))
        return;
    stop_analysis(window);
    if (count > 0) {
        analysis->game = copy_of_game(game);
        analysis->asked = count;
        engine_thread_ask(window->engine, game,
                          (Question){ASK_ANALYSIS, ANALYSIS_MS, .count = count}, on_analysed);
    }
}

/* ---- The pane -------------------------------------------------------------------------------- */

static struct phrase describe_progress(const StudyWindow *window)
{
    const Analysis *analysis = &window->analysis;

    if (!analysis->game)
        return safe_text(window->task ? "Analysis waits" : "Nothing to analyse");

    const char *side = side_name(analysis->game, ttt_game_turn(analysis->game));
    if (analysis->count == 0)
        return make_phrase("For %s…", side);
    if (analysis->depth == 0)
        return make_phrase("For %s", side);
    return make_phrase("For %s, at depth %d%s", side, analysis->depth, analysis->over ? "" : "…");
}

static void show_row(StudyWindow *window, int rank)
{
    const ttt_game *game = window->study->game;
    const Line *line = rank < window->analysis.count ? &window->analysis.lines[rank] : NULL;
    GtkWidget *worth = row_widget(window, "worth", rank);
    g_autoptr(GString) rest = g_string_new("");

    for (int i = 1; line && i < MIN(line->length, SHOWN_PLIES); i++)
        g_string_append_printf(rest, "%s ", brief_move(game, line->cells[i]).text);
    study_set_text(window, make_phrase("best%d", rank + 1).text,
                   line ? brief_move(game, line->move.cell).text : "");
    study_set_text(window, make_phrase("worth%d", rank + 1).text,
                   line ? describe_worth(line->move).text : "");
    gtk_widget_set_visible(row_widget(window, "row", rank), rank < lines_wanted(window));
    gtk_label_set_text(row_widget(window, "rest", rank), rest->str);
    gtk_widget_set_css_classes(
        worth, (const char *[]){"worth", line ? outcome_name(line->move.outcome) : NULL, NULL});
}

/* The row under the pointer, or else the one with the focus, or -1. */
static int pointed_rank(StudyWindow *window)
{
    int focused = -1;

    for (int rank = 0; rank < window->analysis.count; rank++) {
        GtkWidget *row = row_widget(window, "row", rank);

        if (gtk_widget_get_state_flags(row) & GTK_STATE_FLAG_PRELIGHT)
            return rank;
        if (gtk_widget_is_focus(row))
            focused = rank;
    }
    return focused;
}

static void show_threats(const ttt_game *game, Overlay *overlay)
{
    uint8_t threats[TTT_MAX_CELLS];

    for (int mark = TTT_X; mark <= TTT_O; mark++)
        for (int cell = ttt_game_threats(game, mark, threats, sizeof threats); cell-- > 0;)
            overlay->cells[cell].threats[mark] = threats[cell];
}

static struct phrase explain_threats(const ttt_game *game)
{
    struct phrase all = {""}, name;

    for (int threat = TTT_THREAT_THREE; threat <= TTT_THREAT_WIN; threat++)
        if (ttt_game_threat_name(game, threat, name.text, sizeof name.text) > 0)
            all = join_phrases(all, " · ",
                               make_phrase("%s: %s", threat_sign(game, threat).text, name.text));
    return make_phrase("What a move there makes. %s", all.text);
}

void show_analysis(StudyWindow *window, Overlay *overlay)
{
    const Analysis *analysis = &window->analysis;
    const ttt_game *game = window->study->game;
    gboolean threats = is_on(window, "threats") && ttt_game_threats(game, TTT_X, NULL, 0) > 0;

    follow_position(window);
    overlay->lines = analysis->lines;
    overlay->count = analysis->count;
    for (int rank = 0; rank < MAX_LINES; rank++)
        show_row(window, rank);
    if (pointed_rank(window) >= 0)
        overlay->previewed = &analysis->lines[pointed_rank(window)];
    study_set_text(window, "analysis_state",
                   lines_wanted(window) ? describe_progress(window).text : "");
    gtk_widget_set_visible(study_widget(window, "analysis"), lines_wanted(window) > 0);
    gtk_widget_set_visible(study_widget(window, "legend"), threats);
    if (threats)
        study_set_text(window, "legend", explain_threats(game).text);
    if (threats && !ttt_game_is_finished(game))
        show_threats(game, overlay);
}

static void on_row_clicked(StudyWindow *window, GtkWidget *row)
{
    for (int rank = 0; rank < window->analysis.count; rank++)
        if (row == row_widget(window, "row", rank))
            play_in_study(window, window->analysis.lines[rank].move.cell);
    study_refresh(window);
}

static void on_row_state(StudyWindow *window)
{
    if (!window->refreshing && window->study)
        study_refresh(window);
}

void connect_analysis(StudyWindow *window)
{
    g_autoptr(GBytes) markup = g_resources_lookup_data(RESOURCE("study/line.ui"), 0, NULL);

    for (int rank = 0; rank < MAX_LINES; rank++) {
        g_autoptr(GString) numbered = g_string_new(g_bytes_get_data(markup, NULL));
        struct phrase row = make_phrase("row%d", rank + 1);

        g_string_replace(numbered, "RANK", make_phrase("%d", rank + 1).text, 0);
        gtk_builder_add_from_string(window->builder, numbered->str, -1, NULL);
        gtk_box_append(study_widget(window, "analysis"), study_widget(window, row.text));
        study_connect(window, row.text, "clicked", G_CALLBACK(on_row_clicked));
        study_connect(window, row.text, "state-flags-changed", G_CALLBACK(on_row_state));
    }
}
