/* The Level, Options and Help menus. A state may come from the preferences file, so check it. */
#include "actions.h"

enum {
    MAX_SECONDS = 3600
};

static void change_level(GSimpleAction *action, GVariant *value, void *window)
{
    Session *session = ((GameWindow *)window)->session;
    int level = CLAMP(g_variant_get_int32(value), TTT_LEVEL_EASY, TTT_LEVEL_BEST);

    g_simple_action_set_state(action, g_variant_new_int32(level));
    session_set_strength(session, level, session->thinking_ms);
}

static void change_seconds(GSimpleAction *action, GVariant *value, void *window)
{
    Session *session = ((GameWindow *)window)->session;
    int seconds = CLAMP(g_variant_get_int32(value), 0, MAX_SECONDS);

    g_simple_action_set_state(action, g_variant_new_int32(seconds));
    session_set_strength(session, session->level, seconds * 1000);
}

static void change_pen(GSimpleAction *action, GVariant *value, void *data)
{
    GameWindow *window = data;

    g_simple_action_set_state(action, value);
    window->pen = g_variant_get_boolean(value);
    board_view_set_pen(window_widget(window, "board"), window->pen);
    session_notify(window->session);
}

static void change_music(GSimpleAction *action, GVariant *value, void *data)
{
    GameWindow *window = data;
    const char *why_not = NULL;

    g_clear_pointer(&window->music, music_stop);
    if (g_variant_get_boolean(value))
        window->music = music_start(window->soundfont, &why_not);
    g_simple_action_set_state(action, g_variant_new_boolean(window->music != NULL));
    if (why_not)
        window_toast(window, "No music: %s.", why_not);
}

void add_option_actions(GameWindow *window)
{
    static const Command commands[] = {{"help", NULL}, {"about", NULL}};
    static const GActionEntry options[] = {
        {.name = "level",
         .parameter_type = "i",
         .state = G_STRINGIFY(TTT_LEVEL_MEDIUM),
         .change_state = change_level},
        {.name = "seconds", .parameter_type = "i", .state = "1", .change_state = change_seconds},
        {.name = "pen", .state = "false", .change_state = change_pen},
        {.name = "music", .state = "true", .change_state = change_music},
    };

    add_commands(window, commands, G_N_ELEMENTS(commands));
    g_action_map_add_action_entries(G_ACTION_MAP(window->frame), options, G_N_ELEMENTS(options),
                                    window);
}
