#include "launch.h"

#include "window.h"

static StudyWindow *empty_window(GtkApplication *application)
{
    return study_window_new(application, study_new(presets[PRESET_GOMOKU].settings));
}

void study_file(GtkApplication *application, const char *path, struct settings assumed)
{
    StudyWindow *window = assumed.width ? study_window_new(application, study_new(assumed))
                                        : empty_window(application);

    open_in_study(window, path, (ReadOptions){.assumed = assumed});
}

void study_document(GtkApplication *application, struct document document, gboolean review)
{
    struct phrase message;
    Study *study = study_open(document, (struct settings){0}, &message);

    if (study) {
        study_return_to(study, document.node);

        StudyWindow *window = study_window_new(application, study);
        if (review)
            g_action_group_activate_action(G_ACTION_GROUP(window->actions), "review", NULL);
    } else {
        show_failure(empty_window(application)->frame, "Cannot study this game", message.text);
    }
}

static gboolean on_dropped(GtkWindow *window, const GValue *value)
{
    return open_value(empty_window(gtk_window_get_application(window)), value);
}

void accept_drops_for_study(GtkWindow *window)
{
    accept_drops(window, G_CALLBACK(on_dropped), window);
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
