#include "actions.h"

#include "../widgets.h"

void add_commands(GameWindow *window, const Command *commands, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(commands[i].name, NULL);
        g_signal_connect_swapped(action, "activate", G_CALLBACK(commands[i].run), window);
        g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
    }
}

static GSimpleAction *action_named(GameWindow *window, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), name));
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
    return gtk_builder_get_object(window->dialogs, id);
}

void window_show_dialog(GameWindow *window, const char *id)
{
    GtkWindow *dialog = window_widget(window, id);

    gtk_window_set_transient_for(dialog, GTK_WINDOW(window));
    gtk_window_present(dialog);
}

void window_finish_form(GameWindow *window, const char *id, const char *problem)
{
    GtkLabel *label = window_widget(window, make_phrase("%s_problem", id).text);

    set_label(label, problem ? safe_text(problem).text : "");
    gtk_widget_set_visible(GTK_WIDGET(label), problem != NULL);
    gtk_widget_set_visible(window_widget(window, id), problem != NULL);
}
