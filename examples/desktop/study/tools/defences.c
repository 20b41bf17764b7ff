/* Every defence to a threat, marked on the board until the next step. */
#include "../window.h"

enum {
    DEFENCES_MS = 30 * 1000
};

static struct phrase describe_defences(const Answer *answer)
{
    const char *side = side_name(answer->game, ttt_game_turn(answer->game));
    struct phrase names = {""};

    if (answer->result == TTT_E_STATE)
        return make_phrase("No threat to %s was found.", side);
    if (answer->result < 0)
        return make_phrase("Cannot look for defences: %s.", ttt_strerror(answer->result));
    if (answer->result == 0)
        return make_phrase("%s has no defence.", side);
    for (int rank = 0; rank < answer->result; rank++)
        names = join_phrases(names, ", ", brief_move(answer->game, answer->ranked[rank]));
    if (!answer->done)
        return make_phrase("%s has no defence but these, of which some may fail: %s.", side,
                           names.text);
    return make_phrase("%s has %d defence%s: %s.", side, answer->result, plural(answer->result),
                       names.text);
}

static void on_found(const Answer *answer, void *data)
{
    StudyWindow *window = data;

    window->task = TASK_NONE;
    window->note = describe_defences(answer);
    window->defence_count = MAX(answer->result, 0);
    memcpy(window->defences, answer->ranked, sizeof window->defences);
    study_refresh(window);
}

void find_defences(StudyWindow *window)
{
    stop_analysis(window);
    window->task = TASK_PROOF;
    study_note(window, "Looking for every defence…");
    engine_thread_ask(window->engine, window->study->game,
                      (Question){.kind = ASK_DEFENCES, .milliseconds = DEFENCES_MS}, on_found);
}

void show_defences(const StudyWindow *window, Overlay *overlay)
{
    for (int i = 0; i < window->defence_count; i++)
        if (is_point(window->defences[i]))
            overlay->cells[window->defences[i]].defends = TRUE;
}
