#include "launch.h"

#include "window.h"

static StudyWindow *empty_window(GtkApplication *application)
{
    return study_window_new(application, study_new(presets[PRESET_GOMOKU].settings));
}

void study_file(GtkApplication *application, const char *path)
{
    StudyWindow *window = empty_window(application);

    if (path)
        open_in_study(window, path);
}

void study_origin(GtkApplication *application, struct origin origin)
{
    struct phrase message;
    Study *study = study_open(origin, (struct settings){0}, &message);

    if (study) {
        study_return_to(study, origin.node);
        study_window_new(application, study);
    } else {
        study_show_failure(empty_window(application), "Cannot study this game", message.text);
    }
}

static gboolean on_dropped(GtkWindow *window, const GValue *value)
{
    open_value(empty_window(gtk_window_get_application(window)), value);
    return TRUE;
}

void accept_drops_for_study(GtkWindow *window)
{
    gtk_widget_add_controller(GTK_WIDGET(window), new_drop_target(G_CALLBACK(on_dropped), window));
}

int recover_studies(GtkApplication *application)
{
    int count = 0;
    Draft draft = {0};

    for (Study *study; (study = draft_recover(&draft)); draft = (Draft){0}, count++) {
        StudyWindow *window = study_window_new(application, study);

        window->draft = draft;
        study_note(window, "This work was not saved last time.");
        study_refresh(window);
    }
    return count;
}
