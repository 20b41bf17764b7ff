#include "window.h"

#include "actions/actions.h"
#include "board/shapes.h"
#include "preferences.h"
#include "status_text.h"
#include "widgets.h"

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
    const Session *session = data;
    const ttt_game *game = session->game;
    int mark = ttt_game_is_finished(game) ? ttt_game_winner(game) : mark_to_act(session->match);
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

    window_set_text(window, "my_name", player_label(session, session->my_seat));
    window_set_text(window, "their_name", player_label(session, !session->my_seat));
    window_set_text(window, "my_score", make_phrase("%d", score.mine).text);
    window_set_text(window, "their_score", make_phrase("%d", score.theirs).text);
    window_set_text(window, "draw_score", make_phrase("%d", score.draws).text);
}

static void show_heading(GameWindow *window)
{
    const Session *session = window->session;
    gboolean choosing = is_choosing_game(window);

    set_heading(window_widget(window, "heading"),
                choosing ? "In a Row" : game_title(settings_of(session->game)).text,
                choosing ? "Choose a game" : describe_session(session).text);
}

static void set_style(GameWindow *window, const char *id, const char *style, gboolean on)
{
    (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(window_widget(window, id), style);
}

/* At the end of a game the bar has the result, Rematch and Review. The board stays uncovered. */
static void show_status(GameWindow *window)
{
    const Session *session = window->session;
    gboolean remark = *session->note.text != '\0', over = !session_is_playing(session);
    int winner = ttt_game_winner(session->game), asker = session_asker(session);

    window_set_text(window, "note",
                    remark ? session->note.text : describe_detail(session, window->pen).text);
    window_set_text(window, "status", describe_status(session).text);
    set_style(window, "note", "accent", remark);
    set_style(window, "note", "dim-label", !remark && !over);
    set_style(window, "status", "title-1", over);
    set_style(window, "status", "title-4", !over);
    set_style(window, "status_bar", "over", over);
    set_style(window, "status_bar", "won",
              winner && is_me(session, seat_of(session->match, winner)));
    window_set_visible(window, "sequels", over);
    window_set_visible(window, "answers", asker >= 0 && !is_me(session, asker));
    gtk_widget_set_tooltip_text(window_widget(window, "note"), remark ? session->note.text : NULL);
    gtk_widget_queue_draw(window_widget(window, "token"));
}

static void show_network(GameWindow *window)
{
    const Network *network = window->network;
    gboolean waiting = network->service && !network->partner;

    window_set_text(window, "banner_text", describe_network(network).text);
    window_set_visible(window, "banner", network->address != NULL);
    window_set_visible(window, "disconnect_button", !waiting);
    window_set_visible(window, "stop_button", waiting);
}

/* Brings every label, the board and the menus into line with the session and the network. */
static void refresh(void *data)
{
    GameWindow *window = data;
    const Session *session = window->session;

    if (!window->network) /* the window is being built or closed */
        return;
    board_view_show(window_widget(window, "board"), session->game,
                    session->hint < TTT_MAX_CELLS ? session->hint : -1,
                    session_is_my_turn(session));
    board_view_set_opening(window_widget(window, "board"), session->match);
    show_turn_bar(window);
    show_score(window);
    show_status(window);
    show_network(window);
    refresh_game_actions(window);
    refresh_file_actions(window);
    refresh_network_actions(window);
    refresh_tournament_actions(window);
    refresh_first_screen(window);
    show_heading(window);
}

/* ---- The window ------------------------------------------------------------------------------ */

static void on_played(GameWindow *window, int cell)
{
    play(window, apply_gravity(window->session->game, cell));
}

static void on_drawn(GameWindow *window, int cell, int mark)
{
    if (session_allows_letter(window->session, cell, mark))
        play(window, cell);
}

static gboolean on_close_request(GameWindow *window)
{
    preferences_save(G_ACTION_GROUP(window->frame));
    g_clear_handle_id(&window->ticker, g_source_remove);
    g_clear_pointer(&window->network, network_free);
    g_clear_pointer(&window->music, music_stop);
    autosave_close(&window->autosave);
    destroy_builder(window->builder, window);
    session_free(window->session);
    g_free(window->path);
    g_free(window);
    return GDK_EVENT_STOP;
}

GameWindow *window_new(GtkApplication *application, const char *soundfont)
{
    GameWindow *window = g_new0(GameWindow, 1);

    window->builder =
        load_builder((const char *[]){"menus.ui", "table.ui", "games.ui", "window.ui", "dialogs.ui",
                                      "rules.ui", "network.ui", "clock.ui", NULL});
    window->frame = window_widget(window, "frame");
    window->soundfont = soundfont;
    window->session = session_new(refresh, window);
    gtk_window_set_application(window->frame, application);
    prepare_window(window->builder);
    gtk_drawing_area_set_draw_func(window_widget(window, "token"), draw_token, window->session,
                                   NULL);
    adw_about_window_set_version(window_widget(window, "about"), ttt_version());

    window_connect(window, "frame", "close-request", G_CALLBACK(on_close_request));
    window_connect(window, "board", "played", G_CALLBACK(on_played));
    window_connect(window, "board", "drawn", G_CALLBACK(on_drawn));
    connect_turn_bar(window);
    add_game_actions(window);
    add_file_actions(window);
    add_network_actions(window);
    add_option_actions(window);
    add_tournament_actions(window);
    add_first_screen(window);

    gboolean has_played = preferences_restore(G_ACTION_GROUP(window->frame));
    window->network = network_new(window->session);
    gtk_widget_grab_focus(window_widget(window, "board"));
    offer_games(window, !has_played);
    gtk_window_present(window->frame);
    return window;
}
