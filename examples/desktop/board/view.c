#include "view.h"

#include "../game_text.h"
#include "../handles.h"
#include "../widgets.h"
#include "strokes.h"

enum {
    NO_CELL = -1,
    ANIMATION_MS = 220,
    FALL_MS = 300,
    /* The wait for another stroke, if the ink already reads as a letter and if it does not. */
    LETTER_PAUSE_MS = 450,
    STROKE_PAUSE_MS = 1400,
    TAP_POINTS = 3 /* ink with no more points than this is a tap */
};

struct _BoardView {
    GtkDrawingArea parent;
    ttt_game *game;
    ttt_opening *opening;
    Layout layout;
    cairo_surface_t *background; /* the empty board, which is slow to paint */
    int hint, hovered, cursor;
    gboolean playable, cursor_shown, pen;
    gboolean awaits_hint; /* the cursor has not moved since one was asked for */
    gint64 animation_start;
    Strokes strokes;
    guint pen_timer;
    int orientation;
    gboolean hides_coordinates;
    PaintFunc *paint; /* NULL except in a study */
    const void *paint_data;
};

G_DEFINE_TYPE(BoardView, board_view, GTK_TYPE_DRAWING_AREA)

static guint played_signal, right_clicked_signal, drawn_signal;

static void redraw(BoardView *view)
{
    gtk_widget_queue_draw(GTK_WIDGET(view));
}

static void clear_ink(BoardView *view)
{
    g_clear_handle_id(&view->pen_timer, g_source_remove);
    strokes_clear(&view->strokes);
    redraw(view);
}

/* ---- Painting -------------------------------------------------------------------------------- */

static void lay_out(BoardView *view)
{
    GtkWidget *widget = GTK_WIDGET(view);

    view->layout =
        layout_fit(view->game, gtk_widget_get_width(widget), gtk_widget_get_height(widget), FALSE);
    view->layout.orientation = view->orientation;
    if (view->paint)
        view->layout.coordinates = !view->hides_coordinates;
    g_clear_pointer(&view->background, cairo_surface_destroy);
    clear_ink(view);
}

static double animation_progress(const BoardView *view)
{
    double elapsed_ms = (double)(g_get_monotonic_time() - view->animation_start) / 1000;
    double left = 1 - MIN(elapsed_ms / (view->layout.discs ? FALL_MS : ANIMATION_MS), 1);
    return 1 - left * left;
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, G_GNUC_UNUSED void *data)
{
    BoardView *view = BOARD_VIEW(area);
    int pointed = view->pen ? NO_CELL : view->hovered;
    int aimed = view->cursor_shown ? view->cursor : pointed;
    Scene scene = {.game = view->game,
                   .opening = view->opening,
                   .hint = view->hint,
                   .cursor = board_view_cursor(view),
                   .preview = view->playable ? aimed : NO_CELL,
                   .progress = animation_progress(view)};

    if (!view->background)
        view->background = render_background(&view->layout, width, height,
                                             gtk_widget_get_scale_factor(GTK_WIDGET(view)));
    cairo_set_source_surface(cr, view->background, 0, 0);
    cairo_paint(cr);
    if (view->paint)
        view->paint(cr, &view->layout, scene, view->paint_data);
    else
        paint_scene(cr, &view->layout, &scene);
    strokes_paint(&view->strokes, &view->layout, cr);
}

static gboolean on_frame(GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock,
                         G_GNUC_UNUSED void *data)
{
    gtk_widget_queue_draw(widget);
    return animation_progress(BOARD_VIEW(widget)) < 1;
}

static void start_animation(BoardView *view)
{
    gboolean animate;

    g_object_get(gtk_settings_get_default(), "gtk-enable-animations", &animate, NULL);
    if (animate && !view->paint) {
        view->animation_start = g_get_monotonic_time();
        gtk_widget_add_tick_callback(GTK_WIDGET(view), on_frame, NULL, NULL);
    }
}

/* ---- Mouse, finger and pen ------------------------------------------------------------------- */

static void hover(BoardView *view, int cell)
{
    if (cell != view->hovered) {
        view->hovered = cell;
        view->cursor_shown = FALSE;
        redraw(view);
    }
}

static void on_motion(BoardView *view, double x, double y)
{
    hover(view, layout_cell_at(&view->layout, (Point){x, y}));
}

static void on_leave(BoardView *view)
{
    hover(view, NO_CELL);
}

static gboolean read_letter(void *data)
{
    BoardView *view = data;
    int cell = strokes_cell(&view->strokes, &view->layout);
    int mark = strokes_read(&view->strokes, &view->layout);

    clear_ink(view);
    g_signal_emit(view, drawn_signal, 0, apply_gravity(view->game, cell), mark);
    return G_SOURCE_REMOVE;
}

static gboolean holds_letter(const BoardView *view)
{
    return view->strokes.strokes > 0 && strokes_read(&view->strokes, &view->layout) != TTT_NONE;
}

static void on_press(BoardView *view, double x, double y)
{
    int cell = layout_cell_at(&view->layout, (Point){x, y});

    if (holds_letter(view) && cell != strokes_cell(&view->strokes, &view->layout))
        read_letter(view); /* the next letter has begun */
    gtk_widget_grab_focus(GTK_WIDGET(view));
    view->cursor_shown = FALSE;
    if (view->pen) {
        g_clear_handle_id(&view->pen_timer, g_source_remove);
        strokes_begin_stroke(&view->strokes, (Point){x, y});
    }
    redraw(view);
}

static Point drag_point(GtkGestureDrag *drag, double dx, double dy)
{
    Point start;

    gtk_gesture_drag_get_start_point(drag, &start.x, &start.y);
    return (Point){start.x + dx, start.y + dy};
}

/* GTK delivers one motion a frame. A quick curve needs the ones it skipped on the way to `now`. */
static void add_skipped_points(Strokes *strokes, GdkEvent *event, Point now)
{
    if (!event || gdk_event_get_event_type(event) != GDK_MOTION_NOTIFY)
        return;

    guint count = 0;
    g_autofree GdkTimeCoord *history = gdk_event_get_history(event, &count);
    Point on_surface;

    gdk_event_get_position(event, &on_surface.x, &on_surface.y);
    for (guint i = 0; i < count; i++)
        strokes_extend_stroke(strokes, (Point){history[i].axes[GDK_AXIS_X] - on_surface.x + now.x,
                                               history[i].axes[GDK_AXIS_Y] - on_surface.y + now.y});
}

static void on_drag(BoardView *view, double dx, double dy, GtkGestureDrag *drag)
{
    if (!view->pen)
        return;

    Point now = drag_point(drag, dx, dy);
    add_skipped_points(&view->strokes,
                       gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(drag)), now);
    strokes_extend_stroke(&view->strokes, now);
    redraw(view);
}

static void on_release(BoardView *view, double dx, double dy, GtkGestureDrag *drag)
{
    int cell = layout_cell_at(&view->layout, drag_point(drag, dx, dy));
    int pressed = layout_cell_at(&view->layout, drag_point(drag, 0, 0));
    gboolean drops_disc = view->layout.discs && view->strokes.points <= TAP_POINTS;

    if (view->strokes.strokes > 0 && !drops_disc) {
        view->pen_timer = g_timeout_add(holds_letter(view) ? LETTER_PAUSE_MS : STROKE_PAUSE_MS,
                                        read_letter, view);
    } else if ((!view->pen || drops_disc) && cell >= 0 &&
               apply_gravity(view->game, cell) == apply_gravity(view->game, pressed)) {
        clear_ink(view);
        view->cursor = cell;
        g_signal_emit(view, played_signal, 0, cell);
    }
}

static void on_right_click(BoardView *view, G_GNUC_UNUSED int count, double x, double y)
{
    int cell = layout_cell_at(&view->layout, (Point){x, y});

    if (cell >= 0)
        g_signal_emit(view, right_clicked_signal, 0, cell);
}

/* ---- Keyboard -------------------------------------------------------------------------------- */

static void describe_cursor(BoardView *view)
{
    struct phrase label = describe_cell(view->game, view->cursor);
    struct phrase description = describe_variant(view->game, !view->orientation);

    label = make_phrase("Board, %s", label.text);
    description = join_phrases(description, " ", describe_small_boards(view->game));
    gtk_accessible_update_property(GTK_ACCESSIBLE(view), GTK_ACCESSIBLE_PROPERTY_LABEL, label.text,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description.text, -1);
    g_debug("spoken: %s. %s", label.text, description.text);
}

/* By the screen's directions, however the board is turned. */
static gboolean move_cursor(BoardView *view, int down, int right)
{
    Point at = layout_centre(&view->layout, view->cursor);
    int cell = layout_cell_at(
        &view->layout, (Point){at.x + right * view->layout.cell, at.y + down * view->layout.cell});

    if (cell >= 0)
        view->cursor = cell;
    view->cursor_shown = TRUE;
    view->awaits_hint &= !down && !right;
    describe_cursor(view);
    redraw(view);
    return GDK_EVENT_STOP;
}

/*
 * In a rack the digits are columns. On 3x3 they count from the top left, as in ttt, but a number
 * pad's stand as they lie. In Ultimate they do so in the cursor's small board.
 */
static gboolean play_digit(BoardView *view, guint key)
{
    int index = g_unichar_digit_value(gdk_keyval_to_unicode(key)) - 1;
    gboolean on_pad = key >= GDK_KEY_KP_1 && key <= GDK_KEY_KP_9;
    const Layout *layout = &view->layout;
    int top = view->cursor / layout->columns / 3 * 3, left = view->cursor % layout->columns / 3 * 3;

    if (index < 0 || view->paint)
        return GDK_EVENT_PROPAGATE;
    if (layout->discs && index < layout->columns)
        view->cursor = index;
    else if (!layout->discs && (layout->nested || (layout->columns == 3 && layout->rows == 3)))
        view->cursor =
            ttt_game_cell(view->game, top + (on_pad ? 2 - index / 3 : index / 3), left + index % 3);
    else
        return GDK_EVENT_PROPAGATE;
    g_signal_emit(view, played_signal, 0, view->cursor);
    return GDK_EVENT_STOP;
}

static gboolean on_key(BoardView *view, guint key, G_GNUC_UNUSED guint code, GdkModifierType held)
{
    int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

    if (held & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return GDK_EVENT_PROPAGATE;
    if ((right || down) && (!view->paint || (held & GDK_SHIFT_MASK)))
        return move_cursor(view, down, right);
    if (key != GDK_KEY_space && key != GDK_KEY_Return && key != GDK_KEY_KP_Enter)
        return play_digit(view, key);
    if (view->cursor_shown) /* the first press only shows the cursor */
        g_signal_emit(view, played_signal, 0, view->cursor);
    return move_cursor(view, 0, 0);
}

/* ---- The widget ------------------------------------------------------------------------------ */

void board_view_show(BoardView *view, const ttt_game *game, int hint, gboolean playable)
{
    Layout layout = layout_fit(game, 0, 0, FALSE);
    int board_before = only_playable_board(view->game);

    if (moves_played(game) == moves_played(view->game) + 1)
        start_animation(view);
    ttt_game_destroy(view->game);
    view->game = copy_of_game(game);
    if (layout.columns != view->layout.columns || layout.rows != view->layout.rows ||
        layout.discs != view->layout.discs || layout.nested != view->layout.nested) {
        view->cursor = centre_of(game);
        view->hovered = NO_CELL;
        lay_out(view);
    }
    if (only_playable_board(game) >= 0 && only_playable_board(game) != board_before)
        view->cursor = centre_of_small_board(only_playable_board(game));
    if (hint >= 0 && hint != TTT_PASS && hint != view->hint && view->awaits_hint)
        view->cursor = hint;
    view->hint = hint;
    view->playable = playable;
    describe_cursor(view);
    redraw(view);
}

void board_view_await_hint(BoardView *view)
{
    view->awaits_hint = TRUE;
}

void board_view_set_opening(BoardView *view, const ttt_match *match)
{
    g_clear_pointer(&view->opening, ttt_opening_destroy);
    if (step_of(match) != TTT_STEP_OVER) {
        view->opening = allocated(ttt_opening_create());
        checked(ttt_match_copy_opening(match, view->opening));
    }
    redraw(view);
}

void board_view_set_layout(BoardView *view, int orientation, gboolean coordinates)
{
    if (orientation != view->orientation || coordinates == view->hides_coordinates) {
        Layout old = view->layout;

        view->orientation = orientation;
        view->hides_coordinates = !coordinates;
        lay_out(view);
        /* Both keep their places on the screen. */
        view->cursor = MAX(layout_cell_at(&view->layout, layout_centre(&old, view->cursor)), 0);
        if (view->hovered >= 0)
            view->hovered = layout_cell_at(&view->layout, layout_centre(&old, view->hovered));
        describe_cursor(view);
    }
}

void board_view_set_painter(BoardView *view, PaintFunc *paint, const void *data)
{
    view->paint = paint;
    view->paint_data = data;
}

int board_view_cursor(BoardView *view)
{
    return view->cursor_shown ? view->cursor : NO_CELL;
}

void board_view_set_pen(BoardView *view, gboolean pen)
{
    view->pen = pen;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(view), pen ? "crosshair" : NULL);
    clear_ink(view);
}

static void board_view_finalize(GObject *object)
{
    BoardView *view = BOARD_VIEW(object);

    g_clear_handle_id(&view->pen_timer, g_source_remove);
    g_clear_pointer(&view->background, cairo_surface_destroy);
    ttt_game_destroy(view->game);
    ttt_opening_destroy(view->opening);
    G_OBJECT_CLASS(board_view_parent_class)->finalize(object);
}

static void board_view_class_init(BoardViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = board_view_finalize;
    played_signal = g_signal_new("played", board_view_get_type(), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_INT);
    right_clicked_signal = g_signal_new("right-clicked", board_view_get_type(), G_SIGNAL_RUN_LAST,
                                        0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
    drawn_signal = g_signal_new("drawn", board_view_get_type(), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);

    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GRID);
    gtk_widget_class_set_template_from_resource(widget, RESOURCE("board.ui"));
    gtk_widget_class_bind_template_callback(widget, lay_out);
    gtk_widget_class_bind_template_callback(widget, on_motion);
    gtk_widget_class_bind_template_callback(widget, on_leave);
    gtk_widget_class_bind_template_callback(widget, on_press);
    gtk_widget_class_bind_template_callback(widget, on_drag);
    gtk_widget_class_bind_template_callback(widget, on_release);
    gtk_widget_class_bind_template_callback(widget, on_right_click);
    gtk_widget_class_bind_template_callback(widget, on_key);
}

static void board_view_init(BoardView *view)
{
    view->game = allocated(ttt_game_create());
    view->hint = view->hovered = NO_CELL;
    gtk_widget_init_template(GTK_WIDGET(view));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(view), draw, NULL, NULL);
}
