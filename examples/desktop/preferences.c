#include "preferences.h"

#define GROUP "Preferences"

/* The rules come first: setting them starts a game, which would wipe a note about the music. */
static const char *const kept[] = {"rules",   "opening", "clock", "level",
                                   "seconds", "pen",     "music", NULL};

static char *preferences_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "ttt-desktop.ini", NULL);
}

gboolean preferences_restore(GActionGroup *actions)
{
    g_autofree char *path = preferences_path();
    g_autoptr(GKeyFile) file = g_key_file_new();

    g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL);
    for (const char *const *name = kept; *name; name++) {
        g_autoptr(GVariant) state = g_action_group_get_action_state(actions, *name);
        g_autofree char *text = g_key_file_get_value(file, GROUP, *name, NULL);
        g_autoptr(GVariant) saved =
            text ? g_variant_parse(g_variant_get_type(state), text, NULL, NULL, NULL) : NULL;
        g_action_group_change_action_state(actions, *name, saved ? saved : state);
    }
    return g_key_file_has_key(file, GROUP, "rules", NULL);
}

void preferences_save(GActionGroup *actions)
{
    g_autofree char *path = preferences_path();
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autoptr(GError) error = NULL;

    for (const char *const *name = kept; *name; name++) {
        g_autoptr(GVariant) state = g_action_group_get_action_state(actions, *name);
        g_autofree char *text = g_variant_print(state, FALSE);
        g_key_file_set_value(file, GROUP, *name, text);
    }
    g_mkdir_with_parents(g_get_user_config_dir(), 0700);
    if (!g_key_file_save_to_file(file, path, &error))
        g_message("Preferences were not saved: %s", error->message);
}
