/* Find a Win: the proof's line becomes a variation, and is played out on the board. */
#include "../window.h"

enum {
    PROOF_MS = 30 * 1000,
    MOVE_MS = 450
};

static gboolean play_next(void *data)
{
    StudyWindow *window = data;
    Study *study = window->study;

    study_step_to(study, study->at + 1);
    if (study->at == window->proof_end)
        stop_proof(window);
    study_refresh(window);
    return window->playback != 0;
}

/* Under renju a proof may end with a four whose only block is a foul. */
static struct phrase explain_foul(const ttt_game *start, const Line *line)
{
    g_autoptr(ttt_game) game = copy_of_game(start);
    uint8_t threats[TTT_MAX_CELLS];

    for (int i = 0; i < line->length; i++)
        ttt_game_move(game, line->cells[i]);
    for (int cell = ttt_game_threats(game, TTT_O, threats, sizeof threats); cell-- > 0;)
        if (threats[cell] == TTT_THREAT_WIN && is_foul(ttt_game_move_error(game, cell)))
            return make_phrase(" In the end the block at %s is forbidden: %s",
                               cell_name(game, cell).text,
                               explain_refusal(game, ttt_game_move_error(game, cell)).text);
    return safe_text("");
}

static void play_out(StudyWindow *window, const Line *line)
{
    Study *study = window->study;
    int error = study_play_out(study, line->cells, line->length);

    if (error) {
        study_note(window, "The win cannot be added: %s.", ttt_strerror(error));
        return;
    }
    study_note(window, "%s has a %s, from %s.%s",
               side_name(study->game, ttt_game_turn(study->game)), describe_proof(line->move).text,
               describe_move(study->game, line->move.cell).text,
               explain_foul(study->game, line).text);
    window->task = TASK_PROOF;
    window->proof_end = MIN(study->at + line->length, study_last(study));
    window->playback = g_timeout_add(MOVE_MS, play_next, window);
}

static void on_solved(const Answer *answer, void *data)
{
    StudyWindow *window = data;
    const char *side = side_name(answer->game, ttt_game_turn(answer->game));

    window->task = TASK_NONE;
    if (answer->result == TTT_OUTCOME_WIN)
        play_out(window, &answer->lines[0]);
    else if (answer->result > TTT_OUTCOME_UNKNOWN)
        study_note(window, "%s has no win: this is a %s.", side,
                   describe_proof(answer->lines[0].move).text);
    else if (answer->result == TTT_OUTCOME_UNKNOWN)
        study_note(window, "No win was found for %s, though there may be one.", side);
    else
        study_note(window, "Cannot look for a win: %s.", ttt_strerror(answer->result));
    study_refresh(window);
}

void find_win(StudyWindow *window)
{
    const ttt_game *game = window->study->game;

    stop_analysis(window);
    window->task = TASK_PROOF;
    study_note(window, "Looking for a win for %s…", side_name(game, ttt_game_turn(game)));
    engine_thread_ask(window->engine, game, (Question){.kind = ASK_PROOF, .milliseconds = PROOF_MS},
                      on_solved);
}
