#include "music.h"

#include "tune.h"

#include <fluidsynth.h>

struct Music {
    fluid_settings_t *settings;
    fluid_synth_t *synth;
    fluid_player_t *player;
    fluid_audio_driver_t *driver;
};

static void log_quietly(G_GNUC_UNUSED int level, const char *message, G_GNUC_UNUSED void *data)
{
    g_debug("FluidSynth: %s", message);
}

/* Background music can lag, so it gets long buffers, no priority and only the samples it uses. */
static gboolean create_synth(Music *music)
{
    music->settings = new_fluid_settings();
    if (!music->settings)
        return FALSE;
    fluid_settings_setint(music->settings, "audio.period-size", 2048);
    fluid_settings_setint(music->settings, "audio.periods", 4);
    fluid_settings_setint(music->settings, "audio.realtime-prio", 0);
    fluid_settings_setint(music->settings, "synth.dynamic-sample-loading", 1);
    fluid_settings_setint(music->settings, "player.reset-synth", 0); /* ring on into the repeat */
    fluid_settings_setnum(music->settings, "synth.gain", 0.6);
    music->synth = new_fluid_synth(music->settings);
    return music->synth != NULL;
}

static gboolean load_soundfont(Music *music, const char *chosen)
{
    char *standard = NULL;
    fluid_settings_dupstr(music->settings, "synth.default-soundfont", &standard);
    const char *path = chosen ? chosen : standard;
    gboolean loaded = path && fluid_is_soundfont(path) &&
                      fluid_synth_sfload(music->synth, path, TRUE) != FLUID_FAILED;
    fluid_free(standard);
    return loaded;
}

static gboolean loop_tune(Music *music)
{
    g_autoptr(GByteArray) midi = tune_as_midi();
    music->player = new_fluid_player(music->synth);
    return music->player &&
           fluid_player_add_mem(music->player, midi->data, midi->len) == FLUID_OK &&
           fluid_player_set_loop(music->player, -1) == FLUID_OK &&
           fluid_player_play(music->player) == FLUID_OK;
}

/* NULL, or what went wrong. */
static const char *setup(Music *music, const char *soundfont)
{
    if (!create_synth(music) || !loop_tune(music))
        return "FluidSynth did not start";
    if (!load_soundfont(music, soundfont))
        return soundfont ? "the soundfont cannot be read" : "no soundfont is installed";
    music->driver = new_fluid_audio_driver(music->settings, music->synth);
    return music->driver ? NULL : "there is no sound device";
}

Music *music_start(const char *soundfont, const char **why_not)
{
    for (int level = FLUID_PANIC; level <= FLUID_INFO; level++)
        fluid_set_log_function(level, log_quietly, NULL);

    Music *music = g_new0(Music, 1);
    *why_not = setup(music, soundfont);
    if (*why_not)
        g_clear_pointer(&music, music_stop);
    return music;
}

void music_stop(Music *music)
{
    g_clear_pointer(&music->driver, delete_fluid_audio_driver);
    g_clear_pointer(&music->player, delete_fluid_player);
    g_clear_pointer(&music->synth, delete_fluid_synth);
    g_clear_pointer(&music->settings, delete_fluid_settings);
    g_free(music);
}
