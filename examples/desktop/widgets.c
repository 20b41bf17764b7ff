#include "widgets.h"

#include "../common/phrase.h"

void set_label(GtkLabel *label, const char *text)
{
    if (g_str_equal(gtk_label_get_text(label), text))
        return;
    gtk_label_set_text(label, text);
    g_debug("%s: %s", gtk_buildable_get_buildable_id(GTK_BUILDABLE(label)), text);
}

/* GTK leaves the focus on a menu that was pointed at or closed, and the board would get no keys. */
static void keep_focus_off_menus(GtkWidget *widget, GtkWidget *board)
{
    if (GTK_IS_POPOVER_MENU(widget)) {
        gtk_widget_set_focusable(gtk_widget_get_parent(widget), FALSE);
        g_signal_connect_object(widget, "closed", G_CALLBACK(gtk_widget_grab_focus), board,
                                G_CONNECT_SWAPPED);
        return;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        keep_focus_off_menus(child, board);
}

void prepare_window(GtkWindow *frame, GtkWidget *board)
{
    if (!gdk_display_is_composited(gdk_display_get_default()))
        gtk_widget_add_css_class(GTK_WIDGET(frame), "opaque");
    g_signal_connect(frame, "realize", G_CALLBACK(keep_focus_off_menus), board);
}

GtkBuilder *load_builder(const char *const *files)
{
    GtkBuilder *builder = gtk_builder_new();
    g_autoptr(GError) error = NULL;

    for (; *files; files++)
        if (!gtk_builder_add_from_resource(builder, make_phrase(RESOURCE("%s"), *files).text,
                                           &error))
            g_error("%s", error->message);
    return builder;
}

void destroy_builder(GtkBuilder *builder, void *data)
{
    g_autoptr(GSList) objects = gtk_builder_get_objects(builder);

    for (const GSList *each = objects; each; each = each->next)
        g_signal_handlers_disconnect_by_data(each->data, data);
    for (const GSList *each = objects; each; each = each->next)
        if (GTK_IS_WINDOW(each->data))
            gtk_window_destroy(each->data);
    g_object_unref(builder);
}
