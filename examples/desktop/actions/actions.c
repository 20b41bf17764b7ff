#include "actions.h"

#include "../widgets.h"

static void show_named_dialog(GSimpleAction *action, G_GNUC_UNUSED GVariant *none,
                              GameWindow *window)
{
    window_show_dialog(window, g_action_get_name(G_ACTION(action)));
}

void add_commands(GameWindow *window, const Command *commands, size_t count)
{
    for (const Command *command = commands; command < commands + count; command++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(command->name, NULL);

        if (command->run)
            g_signal_connect_swapped(action, "activate", G_CALLBACK(command->run), window);
        else
            g_signal_connect(action, "activate", G_CALLBACK(show_named_dialog), window);
        g_action_map_add_action(G_ACTION_MAP(window->frame), G_ACTION(action));
    }
}

static GSimpleAction *action_named(GameWindow *window, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window->frame), name));
}

void enable_action(GameWindow *window, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(action_named(window, name), enabled);
}

void set_action_state(GameWindow *window, const char *name, GVariant *state)
{
    g_simple_action_set_state(action_named(window, name), state);
}

void *window_widget(GameWindow *window, const char *id)
{
    return gtk_builder_get_object(window->builder, id);
}

void window_connect(GameWindow *window, const char *id, const char *signal, GCallback handler)
{
    g_signal_connect_swapped(window_widget(window, id), signal, handler, window);
}

void window_set_text(GameWindow *window, const char *id, const char *text)
{
    set_label(window_widget(window, id), text);
}

void window_set_visible(GameWindow *window, const char *id, gboolean visible)
{
    gtk_widget_set_visible(window_widget(window, id), visible);
}

void window_show_dialog(GameWindow *window, const char *id)
{
    GtkWindow *dialog = window_widget(window, id);

    gtk_window_set_transient_for(dialog, window->frame);
    gtk_window_present(dialog);
}

void window_toast(GameWindow *window, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    show_toast(window_widget(window, "toasts"), make_phrase_v(format, arguments).text, NULL, NULL);
    va_end(arguments);
}

void window_finish_form(GameWindow *window, const char *id, const char *problem)
{
    GtkLabel *label = window_widget(window, make_phrase("%s_problem", id).text);

    set_label(label, problem ? safe_text(problem).text : "");
    gtk_widget_set_visible(GTK_WIDGET(label), problem != NULL);
    if (problem)
        window_show_dialog(window, id);
}
