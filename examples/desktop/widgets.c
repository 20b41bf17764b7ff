#include "widgets.h"

#include "../common/phrase.h"

enum {
    TOAST_SECONDS = 2,
    LETTERS_A_SECOND = 15
};

void set_label(GtkLabel *label, const char *text)
{
    if (g_str_equal(gtk_label_get_text(label), text))
        return;
    gtk_label_set_text(label, text);
    g_debug("%s: %s", gtk_buildable_get_buildable_id(GTK_BUILDABLE(label)), text);
}

void set_heading(AdwWindowTitle *heading, const char *title, const char *detail)
{
    const char *id = gtk_buildable_get_buildable_id(GTK_BUILDABLE(heading));

    if (g_str_equal(adw_window_title_get_title(heading), title) &&
        g_str_equal(adw_window_title_get_subtitle(heading), detail))
        return;
    adw_window_title_set_title(heading, title);
    adw_window_title_set_subtitle(heading, detail);
    g_debug("%s_detail: %s", id, detail);
    g_debug("%s: %s", id, title);
}

static void forget_toast(GObject *toasts)
{
    g_object_set_data(toasts, "toast", NULL);
}

/* A toast's own title is markup, and is cut short. */
static AdwToast *new_toast(AdwToastOverlay *toasts)
{
    GtkWidget *title =
        g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", 6,
                     "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0, "margin-start", 6, NULL);
    AdwToast *toast = g_object_new(ADW_TYPE_TOAST, "custom-title", title, NULL);

    g_object_set_data(G_OBJECT(toasts), "toast", toast);
    g_signal_connect_object(toast, "dismissed", G_CALLBACK(forget_toast), toasts,
                            G_CONNECT_SWAPPED);
    return toast;
}

/* It rewrites the one in view, since libadwaita 1.2 crashes if that is dismissed as it appears. */
void show_toast(AdwToastOverlay *toasts, const char *text, const char *button, const char *action)
{
    AdwToast *shown = g_object_get_data(G_OBJECT(toasts), "toast");
    AdwToast *toast = shown ? g_object_ref(shown) : new_toast(toasts);

    g_debug("toast: %s", text);
    gtk_label_set_text(GTK_LABEL(adw_toast_get_custom_title(toast)), text);
    g_object_set(toast, "button-label", button, "action-name", action, "timeout",
                 TOAST_SECONDS + (int)strlen(text) / LETTERS_A_SECOND, NULL);
    adw_toast_overlay_add_toast(toasts, toast);
}

void outdate_toast(AdwToastOverlay *toasts)
{
    AdwToast *shown = g_object_get_data(G_OBJECT(toasts), "toast");

    g_debug("toast: ");
    if (shown)
        adw_toast_set_button_label(shown, NULL);
}

/* The overlay would take Escape for its toast, and the window needs that key. */
static void leave_keys_alone(GtkWidget *toasts)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(toasts);

    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);

        gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller),
                                                   GTK_PHASE_NONE);
    }
}

/* ---- The menu -------------------------------------------------------------------------------- */

/* The button opens the whole menu, unless a key has asked for one of its parts. */
static void fill_menu(GtkMenuButton *button, void *builder)
{
    GMenuModel *part = g_object_steal_data(G_OBJECT(button), "part");

    gtk_menu_button_set_menu_model(
        button, part ? part : G_MENU_MODEL(gtk_builder_get_object(builder, "main_menu")));
    /* GTK would leave the focus on the button, and the board would get no keys. */
    g_signal_connect_object(
        gtk_menu_button_get_popover(button), "closed", G_CALLBACK(gtk_widget_grab_focus),
        gtk_builder_get_object(builder, "board"), G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static gboolean open_part(GtkWidget *button, G_GNUC_UNUSED GVariant *none, void *part)
{
    g_object_set_data(G_OBJECT(button), "part", part);
    gtk_menu_button_popup(GTK_MENU_BUTTON(button));
    return GDK_EVENT_STOP;
}

/* A section or a submenu that has the attribute "key" opens by itself with that key. */
static void add_menu_keys(GtkShortcutController *keys, GMenuModel *menu)
{
    for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
        g_autoptr(GMenuModel) section = g_menu_model_get_item_link(menu, i, G_MENU_LINK_SECTION);
        g_autoptr(GMenuModel) submenu = g_menu_model_get_item_link(menu, i, G_MENU_LINK_SUBMENU);
        g_autofree char *key = NULL;

        if (g_menu_model_get_item_attribute(menu, i, "key", "s", &key))
            gtk_shortcut_controller_add_shortcut(
                keys, gtk_shortcut_new(
                          gtk_shortcut_trigger_parse_string(key),
                          gtk_callback_action_new(open_part, section ? section : submenu, NULL)));
        else if (section)
            add_menu_keys(keys, section);
    }
}

void prepare_window(GtkBuilder *builder)
{
    GtkMenuButton *button = GTK_MENU_BUTTON(gtk_builder_get_object(builder, "menu_button"));
    GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());

    if (!gdk_display_is_composited(gdk_display_get_default()))
        gtk_widget_add_css_class(GTK_WIDGET(gtk_builder_get_object(builder, "frame")), "opaque");
    leave_keys_alone(GTK_WIDGET(gtk_builder_get_object(builder, "toasts")));
    gtk_menu_button_set_create_popup_func(button, fill_menu, builder, NULL);
    add_menu_keys(keys, G_MENU_MODEL(gtk_builder_get_object(builder, "main_menu")));
    gtk_shortcut_controller_set_scope(keys, GTK_SHORTCUT_SCOPE_GLOBAL);
    gtk_widget_add_controller(GTK_WIDGET(button), GTK_EVENT_CONTROLLER(keys));
}

/* ---- Markup ---------------------------------------------------------------------------------- */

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
    /* A dialog would go on using a parent that was freed before it. */
    for (const GSList *each = objects; each; each = each->next)
        if (GTK_IS_WINDOW(each->data))
            gtk_window_set_transient_for(each->data, NULL);
    for (const GSList *each = objects; each; each = each->next)
        if (GTK_IS_WINDOW(each->data))
            gtk_window_destroy(each->data);
    g_object_unref(builder);
}
