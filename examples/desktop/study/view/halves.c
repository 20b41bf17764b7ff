/* The board and the pane lie side by side, or in a narrow window one above the other. */
#include "../window.h"

enum {
    PANE_WIDTH = 400,
    LEAST_BOARD = 300, /* in width, beside the pane */
    BOARD_PERCENT = 56 /* of the height, above it */
};

static int least(GtkWidget *widget, GtkOrientation orientation, int for_size)
{
    int size;

    gtk_widget_measure(widget, orientation, for_size, &size, NULL, NULL, NULL);
    return size;
}

/* It asks for the room that they need when stacked. */
static void measure(GtkWidget *halves, GtkOrientation orientation, G_GNUC_UNUSED int for_size,
                    int *minimum, int *natural, G_GNUC_UNUSED int *minimum_baseline,
                    G_GNUC_UNUSED int *natural_baseline)
{
    int board = least(gtk_widget_get_first_child(halves), orientation, -1);
    int pane = least(gtk_widget_get_last_child(halves), orientation, -1);

    *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL ? board + pane : MAX(board, pane);
}

static void allocate(GtkWidget *halves, int width, int height, G_GNUC_UNUSED int baseline)
{
    GtkWidget *board = gtk_widget_get_first_child(halves);
    GtkWidget *pane = gtk_widget_get_last_child(halves);
    int left = width - MAX(PANE_WIDTH, least(pane, GTK_ORIENTATION_HORIZONTAL, -1));
    int top =
        CLAMP(MIN(width, height * BOARD_PERCENT / 100), least(board, GTK_ORIENTATION_VERTICAL, -1),
              height - least(pane, GTK_ORIENTATION_VERTICAL, -1));

    if (left >= MAX(LEAST_BOARD, top)) {
        gtk_widget_size_allocate(board, &(GtkAllocation){0, 0, left, height}, -1);
        gtk_widget_size_allocate(pane, &(GtkAllocation){left, 0, width - left, height}, -1);
    } else {
        gtk_widget_size_allocate(board, &(GtkAllocation){0, 0, width, top}, -1);
        gtk_widget_size_allocate(pane, &(GtkAllocation){0, top, width, height - top}, -1);
    }
}

void connect_halves(StudyWindow *window)
{
    gtk_widget_set_layout_manager(study_widget(window, "halves"),
                                  gtk_custom_layout_new(NULL, measure, allocate));
}
