/* The chances along the line in view. The more height a side's colour has, the better it stands. */
#include "../window.h"

#include "../../board/shapes.h"

#include <math.h>

enum {
    INSET = 6 /* pixels at each edge, to hold a dot */
};

static double across(const Study *study, int index, int width)
{
    return INSET + (double)index * (width - 2 * INSET) / MAX(study_last(study), 1);
}

static double down(double chances, int height)
{
    return INSET + (1 - chances) * (height - 2 * INSET);
}

static double chances_of(const Study *study, int index)
{
    return chances_at(study, study_ply(study, index)->node);
}

/* Fills from the curve to the edge at `base`, over the moves that have been reviewed. */
static void fill_to(cairo_t *cr, const Study *study, int width, int height, double base)
{
    double x = 0;

    for (int i = 0; i <= study_last(study); i++) {
        if (chances_of(study, i) < 0)
            continue;

        double y = down(chances_of(study, i), height);
        x = across(study, i, width);
        if (!cairo_has_current_point(cr)) {
            cairo_move_to(cr, i > 1 ? x : 0, base);
            cairo_line_to(cr, i > 1 ? x : 0, y);
        }
        cairo_line_to(cr, x, y);
        if (i == study_last(study))
            cairo_line_to(cr, x = width, y);
    }
    cairo_line_to(cr, x, base);
    cairo_fill(cr);
}

static void draw(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const Study *study = ((StudyWindow *)data)->study;
    double here = round(across(study, study->at, width));
    Layout layout = layout_fit(study->game, 0, 0, TRUE);

    set_colour(cr, layout.stones ? COLOUR_PAPER_GRID : colour_of_mark(&layout, TTT_O), 0.85);
    fill_to(cr, study, width, height, 0);
    set_colour(cr, colour_of_mark(&layout, TTT_X), 0.85);
    fill_to(cr, study, width, height, height);
    cairo_rectangle(cr, 0, floor(height / 2.0), width, 1);
    set_colour(cr, COLOUR_WOOD_GRAIN, 0.8);
    cairo_fill(cr);
    cairo_rectangle(cr, here - 1, 0, 2, height);
    set_colour(cr, COLOUR_CURSOR, 1);
    cairo_fill(cr);
    for (int i = 0; i <= study_last(study); i++) {
        const char *sign = move_sign(study, study_ply(study, i)->node);

        if (*sign == '?' && chances_of(study, i) >= 0) {
            trace_circle(cr, (Point){across(study, i, width), down(chances_of(study, i), height)},
                         4);
            set_colour(cr, sign[1] == '!' ? COLOUR_O : COLOUR_RED, 1);
            cairo_fill_preserve(cr);
            set_colour(cr, COLOUR_WHITE, 1);
            cairo_set_line_width(cr, 1.5);
            cairo_stroke(cr);
        }
    }
}

/* The graph is hidden unless the line has been reviewed. */
void show_graph(StudyWindow *window)
{
    const Study *study = window->study;
    GtkWidget *graph = study_widget(window, "graph");
    gboolean reviewed = window->task == TASK_REVIEW;

    for (int i = 0; i <= study_last(study); i++)
        reviewed |= chances_of(study, i) >= 0;
    gtk_widget_set_visible(graph, reviewed);
    gtk_widget_queue_draw(graph);
}

static void on_drag(StudyWindow *window, double dx, G_GNUC_UNUSED double dy, GtkGestureDrag *drag)
{
    int width = gtk_widget_get_width(study_widget(window, "graph"));
    double x;

    gtk_gesture_drag_get_start_point(drag, &x, NULL);
    study_before_step(window);
    study_step_to(window->study,
                  (int)lround((x + dx - INSET) * study_last(window->study) / (width - 2 * INSET)));
    study_refresh(window);
}

void connect_graph(StudyWindow *window)
{
    gtk_drawing_area_set_draw_func(study_widget(window, "graph"), draw, window, NULL);
    study_connect(window, "graph_drag", "drag-update", G_CALLBACK(on_drag));
    study_connect(window, "graph_drag", "drag-end", G_CALLBACK(on_drag));
}
