#include "window.h"

#include "actions/actions.h"
#include "board/shapes.h"
#include "preferences.h"
#include "status_text.h"
#include "widgets.h"

G_DEFINE_TYPE(GameWindow, game_window, GTK_TYPE_APPLICATION_WINDOW)

/* ---- Showing the session --------------------------------------------------------------------- */

static void draw_piece(cairo_t *cr, const ttt_game *game, int mark, Point centre, double size)
{
    if (has_gravity(game))
        draw_disc(cr, mark, centre, 0.7 * size, 1);
    else
        draw_mark(cr, mark, uses_stones(game), centre, size, 1);
}

/* The mark of the side to move or of the winner, or both marks for a draw. */
static void draw_token(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                       void *data)
{
    const ttt_game *game = GAME_WINDOW(data)->session->game;
    int mark = ttt_game_is_finished(game) ? ttt_game_winner(game)
                                          : mark_to_act(GAME_WINDOW(data)->session->match);
    gboolean stones = uses_stones(game);
    double size = (stones ? 0.7 : 1) * height;
    Point centre = {width / 2.0, height / 2.0};

    set_colour(cr, stones ? COLOUR_WOOD : COLOUR_PAPER, 1);
    trace_rounded(cr, centre, width, height, 8);
    cairo_fill(cr);
    if (mark != TTT_NONE) {
        draw_piece(cr, game, mark, centre, size);
    } else {
        draw_piece(cr, game, TTT_X, (Point){0.33 * width, 0.33 * height}, 0.6 * size);
        draw_piece(cr, game, TTT_O, (Point){0.66 * width, 0.66 * height}, 0.6 * size);
    }
}

static void show_score(GameWindow *window)
{
    const Session *session = window->session;
    Score score = session_score(session);

    set_label(window->my_name, player_label(session, session->my_seat));
    set_label(window->their_name, player_label(session, !session->my_seat));
    set_label(window->my_score, make_phrase("%d", score.mine).text);
    set_label(window->their_score, make_phrase("%d", score.theirs).text);
    set_label(window->draw_score, make_phrase("%d", score.draws).text);
}

static void show_status(GameWindow *window)
{
    const Session *session = window->session;
    gboolean remark = *session->note.text != '\0';

    set_label(window->heading, game_title(settings_of(session->game)).text);
    set_label(window->subheading, describe_session(session).text);
    set_label(window->note,
              remark ? session->note.text : describe_detail(session, window->pen).text);
    set_label(window->status, describe_status(session).text);
    gtk_widget_set_css_classes(GTK_WIDGET(window->note),
                               (const char *[]){remark ? "remark" : "quiet", NULL});
    gtk_widget_set_tooltip_text(GTK_WIDGET(window->note), remark ? session->note.text : NULL);
    gtk_widget_queue_draw(window->token);
}

static void show_network(GameWindow *window)
{
    const Network *network = window->network;
    gboolean waiting = network->service && !network->partner;

    set_label(window->banner_text, describe_network(network).text);
    gtk_widget_set_visible(window->banner, network->address != NULL);
    gtk_widget_set_visible(window->resign_button, network_state(network) == TTT_STATE_PLAYING);
    gtk_widget_set_visible(window->disconnect_button, !waiting);
    gtk_widget_set_visible(window->stop_button, waiting);
}

/* Brings every label, the board and the menus into line with the session and the network. */
static void refresh(void *data)
{
    GameWindow *window = data;
    const Session *session = window->session;

    if (!window->network) /* it is being taken down */
        return;
    board_view_show(window->board, session->game,
                    session->hint < TTT_MAX_CELLS ? session->hint : -1,
                    session_is_my_turn(session));
    board_view_set_opening(window->board, session->match);
    turn_bar_show(window->bar, session);
    show_score(window);
    show_status(window);
    show_network(window);
    refresh_game_actions(window);
    refresh_file_actions(window);
    refresh_network_actions(window);
    refresh_tournament_actions(window);
}

/* ---- Dialogs --------------------------------------------------------------------------------- */

static void load_dialogs(GameWindow *window)
{
    window->dialogs = gtk_builder_new_from_resource(RESOURCE("dialogs.ui"));
    gtk_builder_add_from_resource(window->dialogs, RESOURCE("rules.ui"), NULL);
    gtk_builder_add_from_resource(window->dialogs, RESOURCE("network.ui"), NULL);
    gtk_builder_add_from_resource(window->dialogs, RESOURCE("clock.ui"), NULL);
    gtk_about_dialog_set_version(window_widget(window, "about"), ttt_version());
}

/* ---- The widget ------------------------------------------------------------------------------ */

static void on_played(GameWindow *window, int cell)
{
    play(window, landing_cell(window->session->game, cell));
}

static void on_drawn(GameWindow *window, int cell, int mark)
{
    if (session_allows_letter(window->session, cell, mark))
        play(window, cell);
}

GameWindow *window_new(GtkApplication *application, const char *soundfont)
{
    GameWindow *window = g_object_new(game_window_get_type(), "application", application,
                                      "show-menubar", TRUE, NULL);

    window->soundfont = soundfont;
    window->session = session_new(refresh, window);
    load_dialogs(window);
    add_game_actions(window);
    add_file_actions(window);
    add_network_actions(window);
    add_option_actions(window);
    add_tournament_actions(window);
    preferences_restore(G_ACTION_GROUP(window));

    window->network = network_new(window->session);
    refresh(window);
    show_autosave_reminder(window);
    gtk_widget_grab_focus(GTK_WIDGET(window->board));
    return window;
}

static gboolean on_close_request(GameWindow *window)
{
    preferences_save(G_ACTION_GROUP(window));
    return GDK_EVENT_PROPAGATE;
}

static void game_window_dispose(GObject *object)
{
    GameWindow *window = GAME_WINDOW(object);

    g_clear_pointer(&window->network, network_free);
    g_clear_pointer(&window->session, session_free);
    g_clear_pointer(&window->music, music_stop);
    g_clear_pointer(&window->dialogs, destroy_builder);
    g_clear_pointer(&window->path, g_free);
    autosave_close(&window->autosave);
    G_OBJECT_CLASS(game_window_parent_class)->dispose(object);
}

#define BIND(child) gtk_widget_class_bind_template_child(widget, GameWindow, child)

static void game_window_class_init(GameWindowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = game_window_dispose;
    g_type_ensure(board_view_get_type());
    g_type_ensure(turn_bar_get_type());
    gtk_widget_class_set_template_from_resource(widget, RESOURCE("window.ui"));
    gtk_widget_class_bind_template_callback(widget, on_played);
    gtk_widget_class_bind_template_callback(widget, on_drawn);
    gtk_widget_class_bind_template_callback(widget, on_close_request);
    BIND(board);
    BIND(bar);
    BIND(heading);
    BIND(subheading);
    BIND(status);
    BIND(note);
    BIND(banner_text);
    BIND(my_name);
    BIND(their_name);
    BIND(my_score);
    BIND(their_score);
    BIND(draw_score);
    BIND(token);
    BIND(banner);
    BIND(resign_button);
    BIND(disconnect_button);
    BIND(stop_button);
}

static void game_window_init(GameWindow *window)
{
    gtk_widget_init_template(GTK_WIDGET(window));
    prepare_window(GTK_WINDOW(window), GTK_WIDGET(window->board));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(window->token), draw_token, window, NULL);
}
