#include "board.h"

#include "../../game_text.h"
#include "../../widgets.h"

enum {
    NO_CELL = -1
};

struct _StudyBoard {
    GtkDrawingArea parent;
    ttt_game *game;
    Overlay overlay;
    Layout layout;
    cairo_surface_t *background;
    int hovered, cursor;
    gboolean cursor_shown;
};

G_DEFINE_TYPE(StudyBoard, study_board, GTK_TYPE_DRAWING_AREA)

static void lay_out(StudyBoard *board)
{
    GtkWidget *widget = GTK_WIDGET(board);

    board->layout =
        layout_fit(board->game, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
    board->layout.orientation = board->overlay.orientation;
    board->layout.coordinates = board->overlay.coordinates;
    g_clear_pointer(&board->background, cairo_surface_destroy);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, G_GNUC_UNUSED void *data)
{
    StudyBoard *board = STUDY_BOARD(area);
    Overlay overlay = board->overlay;
    int aimed = board->cursor_shown ? board->cursor : board->hovered;

    for (int rank = 0; rank < overlay.count; rank++)
        if (overlay.lines[rank].move.cell == landing_cell(board->game, aimed))
            overlay.previewed = &overlay.lines[rank];
    if (!board->background)
        board->background = render_background(&board->layout, width, height,
                                              gtk_widget_get_scale_factor(GTK_WIDGET(board)));
    cairo_set_source_surface(cr, board->background, 0, 0);
    cairo_paint(cr);
    paint_overlay(cr, &board->layout,
                  (Scene){.game = board->game,
                          .hint = NO_CELL,
                          .cursor = study_board_cursor(board),
                          .preview = aimed,
                          .progress = 1},
                  &overlay);
}

/* ---- Mouse ----------------------------------------------------------------------------------- */

static void hover(StudyBoard *board, int cell)
{
    if (cell != board->hovered) {
        board->hovered = cell;
        board->cursor_shown = FALSE;
        gtk_widget_queue_draw(GTK_WIDGET(board));
    }
}

static void on_motion(StudyBoard *board, double x, double y)
{
    hover(board, layout_cell_at(&board->layout, (Point){x, y}));
}

static void on_leave(StudyBoard *board)
{
    hover(board, NO_CELL);
}

static void on_click(StudyBoard *board, G_GNUC_UNUSED int count, double x, double y,
                     GtkGestureSingle *click)
{
    int cell = layout_cell_at(&board->layout, (Point){x, y});
    guint button = gtk_gesture_single_get_current_button(click);

    gtk_widget_grab_focus(GTK_WIDGET(board));
    if (cell < 0 || button == GDK_BUTTON_MIDDLE)
        return;
    board->cursor = cell;
    board->cursor_shown = FALSE;
    g_signal_emit_by_name(board, button == GDK_BUTTON_SECONDARY ? "labelled" : "played", cell);
}

static gboolean on_scroll(StudyBoard *board, G_GNUC_UNUSED double dx, double dy)
{
    g_signal_emit_by_name(board, "stepped", (int)dy);
    return GDK_EVENT_STOP;
}

/* ---- Keyboard -------------------------------------------------------------------------------- */

/* By the screen's directions, however the board is turned. */
static gboolean move_cursor(StudyBoard *board, int right, int down)
{
    Point at = layout_centre(&board->layout, board->cursor);
    int cell = layout_cell_at(&board->layout, (Point){at.x + right * board->layout.cell,
                                                      at.y + down * board->layout.cell});

    if (cell >= 0)
        board->cursor = cell;
    board->cursor_shown = TRUE;

    struct phrase label =
        make_phrase("Board, %s, %s", cell_name(board->game, board->cursor).text,
                    side_name(board->game, ttt_game_mark(board->game, board->cursor)));
    gtk_accessible_update_property(GTK_ACCESSIBLE(board), GTK_ACCESSIBLE_PROPERTY_LABEL, label.text,
                                   -1);
    gtk_widget_queue_draw(GTK_WIDGET(board));
    return GDK_EVENT_STOP;
}

static gboolean on_key(StudyBoard *board, guint key, G_GNUC_UNUSED guint code, GdkModifierType held)
{
    int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

    if (held & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return GDK_EVENT_PROPAGATE;
    if ((right || down) && (held & GDK_SHIFT_MASK))
        return move_cursor(board, right, down);
    if (key != GDK_KEY_space && key != GDK_KEY_Return && key != GDK_KEY_KP_Enter)
        return GDK_EVENT_PROPAGATE;
    if (board->cursor_shown)
        g_signal_emit_by_name(board, "played", board->cursor);
    return move_cursor(board, 0, 0);
}

/* ---- The widget ------------------------------------------------------------------------------ */

void study_board_show(StudyBoard *board, const ttt_game *game, const Overlay *overlay)
{
    struct settings old = settings_of(board->game), now = settings_of(game);
    gboolean another = memcmp(&old, &now, sizeof now) != 0;
    gboolean redrawn = overlay->orientation != board->overlay.orientation ||
                       overlay->coordinates != board->overlay.coordinates;

    ttt_game_copy(board->game, game);
    board->overlay = *overlay;
    if (another) {
        board->cursor = centre_of(game);
        board->hovered = NO_CELL;
    }
    if (another || redrawn)
        lay_out(board);
    gtk_widget_queue_draw(GTK_WIDGET(board));
}

int study_board_cursor(StudyBoard *board)
{
    return board->cursor_shown ? board->cursor : NO_CELL;
}

static void study_board_finalize(GObject *object)
{
    StudyBoard *board = STUDY_BOARD(object);

    g_clear_pointer(&board->background, cairo_surface_destroy);
    ttt_game_destroy(board->game);
    G_OBJECT_CLASS(study_board_parent_class)->finalize(object);
}

static void study_board_class_init(StudyBoardClass *class)
{
    static const char *const signals[] = {"played", "labelled", "stepped"};
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = study_board_finalize;
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_new(signals[i], study_board_get_type(), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 1, G_TYPE_INT);
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GRID);
    gtk_widget_class_set_template_from_resource(widget, RESOURCE("study/board.ui"));
    gtk_widget_class_bind_template_callback(widget, lay_out);
    gtk_widget_class_bind_template_callback(widget, on_motion);
    gtk_widget_class_bind_template_callback(widget, on_leave);
    gtk_widget_class_bind_template_callback(widget, on_click);
    gtk_widget_class_bind_template_callback(widget, on_scroll);
    gtk_widget_class_bind_template_callback(widget, on_key);
}

static void study_board_init(StudyBoard *board)
{
    board->game = allocated(ttt_game_create());
    board->cursor = centre_of(board->game);
    board->hovered = NO_CELL;
    gtk_widget_init_template(GTK_WIDGET(board));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(board), draw, NULL, NULL);
}
