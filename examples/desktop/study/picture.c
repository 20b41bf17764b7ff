/* Exporting the board as a picture, which the library draws. */
#include "window.h"

#include "../../common/charsets.h"

enum {
    PNG_PIXELS = 1200
};

static int write_diagram(StudyWindow *window, char *svg, size_t size)
{
    const Study *study = window->study;
    int flags = TTT_DIAGRAM_LAST_MOVE |
                (is_on(window, "coordinates") ? TTT_DIAGRAM_COORDINATES : 0) |
                (is_on(window, "numbers") && window->mode == MODE_STUDY ? TTT_DIAGRAM_NUMBERS : 0);

    if (window->mode != MODE_STUDY)
        return ttt_game_diagram(game_in_view(window), flags, svg, size);
    return ttt_record_diagram(study->record, study_node(study), study->game, flags, to_utf8, NULL,
                              svg, size);
}

static gboolean turn_into_png(struct contents *picture, GError **error)
{
    g_autoptr(GInputStream) svg = g_memory_input_stream_new_from_data(
        g_steal_pointer(&picture->bytes), (gssize)picture->length, g_free);
    g_autoptr(GdkPixbuf) pixels =
        gdk_pixbuf_new_from_stream_at_scale(svg, PNG_PIXELS, PNG_PIXELS, TRUE, NULL, error);

    return pixels &&
           gdk_pixbuf_save_to_buffer(pixels, &picture->bytes, &picture->length, "png", error, NULL);
}

static void on_replace_response(void *window, const char *response);

static void save_picture(StudyWindow *window, gboolean force)
{
    const char *path = window->picture_path;
    struct contents picture = {NULL, (size_t)checked(write_diagram(window, NULL, 0))};
    g_autoptr(GError) error = NULL;
    struct phrase message;
    enum save_result result = SAVE_FAILED;

    picture.bytes = g_malloc(picture.length + 1);
    checked(write_diagram(window, picture.bytes, picture.length + 1));
    if (!has_extension(path, ".png") || turn_into_png(&picture, &error))
        result = save_contents(window->study->record, picture, path, NULL, force, &message);
    if (result == SAVED)
        study_toast(window, "Exported %s.", display_name(path).text);
    else if (result == SAVE_NEEDS_CONSENT)
        ask_to_replace(window->frame, path, message.text, on_replace_response, window);
    else
        show_file_failure(window->frame, "export", path, error ? error->message : message.text);
    g_free(picture.bytes);
    study_refresh(window);
}

static void on_replace_response(void *window, const char *response)
{
    if (is_accepted(response))
        save_picture(window, TRUE);
}

/* The chooser has asked about a picture that exists. Any other file may hold games. */
static void on_chosen(void *data, const char *path, G_GNUC_UNUSED ReadOptions options)
{
    StudyWindow *window = data;

    g_free(window->picture_path);
    window->picture_path = g_strdup(path);
    if (path)
        save_picture(window, has_extension(path, ".svg") || has_extension(path, ".png"));
}

void export_picture(StudyWindow *window)
{
    choose_file(window->frame, "Export the Board as SVG or PNG", window->study->file.path,
                "board.svg", on_chosen, window);
}
