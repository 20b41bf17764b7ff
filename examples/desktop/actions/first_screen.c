/* The first screen, which offers the games by picture. */
#include "actions.h"

#include "../../common/verdicts.h"
#include "../board/scene.h"
#include "../game_text.h"

enum {
    PICTURE_SIDE = 132,
    SAMPLE_SIDE = 8 /* larger boards are pictured as this, so that their stones can be seen */
};

/* Each shows what sets its game apart. */
static const char *const sample_moves[PRESET_COUNT] = {
    [PRESET_TICTACTOE] = "b2 b3 a1 c3 a3 a2 c1",
    [PRESET_GOMOKU] = "d4 d5 e5 c4 c3 e6 b2 b3 g7 f4 f6",
    [PRESET_STANDARD] = "d4 d5 e4 e5 c4 b4 f4 e3 g4",
    [PRESET_CARO] = "d5 e4 c5 b5 e5 d4 f5 h5 g5",
    [PRESET_RENJU] = "c4 f6 d4 g5 e5 c6 e6 d2",
    [PRESET_FOUR] = "d1 d2 e1 c1 e2 e3 d3 f1 c2 c3 d4",
    [PRESET_ULTIMATE] = "d6 b8 e6 e8 f6 h8 b1 e2",
    [PRESET_VANISHING] = "a3 b3 c2 a2 b1 c1",
    [PRESET_MISERE] = "b2 a3 c1 b3 a1 c3",
};

static ttt_game *sample_game(int preset)
{
    struct settings settings = presets[preset].settings;
    g_auto(GStrv) moves = g_strsplit(sample_moves[preset], " ", -1);

    if (settings.k == 5)
        settings.width = settings.height = SAMPLE_SIDE;

    ttt_game *game = game_with(settings);
    ttt_game_start(game, TTT_X);
    for (char **move = moves; *move; move++)
        checked(ttt_game_move(game, ttt_game_parse_cell(game, *move)));
    return game;
}

static void draw_sample(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *game)
{
    Layout layout = layout_fit(game, width, height, TRUE);
    cairo_surface_t *board =
        render_background(&layout, width, height, gtk_widget_get_scale_factor(GTK_WIDGET(area)));

    cairo_set_source_surface(cr, board, 0, 0);
    cairo_paint(cr);
    cairo_surface_destroy(board);
    paint_scene(cr, &layout, &STILL_SCENE(game));
}

static void destroy_game(void *game)
{
    ttt_game_destroy(game);
}

static void add_text(GtkWidget *card, const char *text, const char *style)
{
    gtk_box_append(GTK_BOX(card), g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE,
                                               "max-width-chars", 1, "justify", GTK_JUSTIFY_CENTER,
                                               "css-classes", (const char *[]){style, NULL}, NULL));
}

static void add_card(GtkFlowBox *cards, int preset)
{
    GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkDrawingArea *picture = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_SIDE,
                                           "content-height", PICTURE_SIDE, NULL);

    gtk_drawing_area_set_draw_func(picture, draw_sample, sample_game(preset), destroy_game);
    gtk_box_append(GTK_BOX(card), GTK_WIDGET(picture));
    add_text(card, presets[preset].title, "heading");
    add_text(card, as_sentence(presets[preset].summary).text, "caption");

    GtkWidget *child = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", card, "css-classes",
                                    (const char *[]){"card", "activatable", NULL}, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(child), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   presets[preset].title, -1);
    gtk_flow_box_append(cards, child);
}

static gboolean is_pressed(GameWindow *window, const char *id)
{
    return gtk_toggle_button_get_active(window_widget(window, id));
}

static void on_chosen(GameWindow *window, GtkFlowBoxChild *card)
{
    struct settings settings = presets[gtk_flow_box_child_get_index(card)].settings;

    if (window->network->partner)
        play_again(window, settings);
    else
        session_start(window->session, settings,
                      is_pressed(window, "two-players") ? OPPONENT_LOCAL : OPPONENT_COMPUTER,
                      !is_pressed(window, "computer-first"));
}

gboolean is_choosing_game(const GameWindow *window)
{
    return window->choosing_after == window->session->serial;
}

void offer_games(GameWindow *window, gboolean offer)
{
    window->choosing_after = offer ? window->session->serial : 0;
    session_notify(window->session);
}

static void switch_games(G_GNUC_UNUSED GSimpleAction *action, GVariant *on, void *window)
{
    offer_games(window, g_variant_get_boolean(on));
}

static gboolean on_escape(G_GNUC_UNUSED GtkWidget *page, G_GNUC_UNUSED GVariant *none, void *window)
{
    offer_games(window, FALSE);
    return GDK_EVENT_STOP;
}

void add_first_screen(GameWindow *window)
{
    static const GActionEntry entry = {
        .name = "games", .state = "false", .change_state = switch_games};
    GtkEventController *keys = gtk_shortcut_controller_new();

    g_action_map_add_action_entries(G_ACTION_MAP(window->frame), &entry, 1, window);
    for (int preset = 0; preset < PRESET_COUNT; preset++)
        add_card(window_widget(window, "cards"), preset);
    window_connect(window, "cards", "child-activated", G_CALLBACK(on_chosen));
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                         gtk_callback_action_new(on_escape, window, NULL)));
    gtk_widget_add_controller(window_widget(window, "games"), keys);
}

static void turn_page(GameWindow *window, gboolean choosing)
{
    const Session *session = window->session;
    const char *players = session->opponent == OPPONENT_LOCAL ? "two-players"
                          : session->i_open                   ? "me-first"
                                                              : "computer-first";
    GtkWidget *card = gtk_widget_get_first_child(window_widget(window, "cards"));

    gtk_toggle_button_set_active(window_widget(window, players), TRUE);
    gtk_stack_set_visible_child_name(window_widget(window, "pages"), choosing ? "games" : "table");
    gtk_widget_set_sensitive(window_widget(window, "table"), !choosing); /* so it gets no keys */
    window_set_visible(window, "undo_button", !choosing);
    window_set_visible(window, "hint_button", !choosing);
    if (choosing)
        gtk_widget_child_focus(card, GTK_DIR_TAB_FORWARD); /* the arrows go on from there */
    else
        gtk_widget_grab_focus(window_widget(window, "board"));
}

/* It goes when any game begins, and while a partner's game or offer is open. */
void refresh_first_screen(GameWindow *window)
{
    gboolean can_start = g_action_group_get_action_enabled(G_ACTION_GROUP(window->frame), "again");

    if (!can_start)
        window->choosing_after = 0;

    gboolean choosing = is_choosing_game(window);
    enable_action(window, "games", can_start);
    set_action_state(window, "games", g_variant_new_boolean(choosing));
    gtk_menu_button_set_label(window_widget(window, "level_button"),
                              make_phrase("Level: %s", level_name(window->session->level)).text);
    if (choosing == gtk_widget_get_sensitive(window_widget(window, "table")))
        turn_page(window, choosing);
}
