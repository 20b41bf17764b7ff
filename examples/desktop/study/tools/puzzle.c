/* Puzzles, which the engine makes and checks. They have a board of their own, beside the record. */
#include "../window.h"

enum {
    MAKING_MS = 30 * 1000,
    CHECKING_MS = 10 * 1000,
    MOVE_MS = 450,
    FEWEST_MOVES = 2 /* in the list of lengths */
};

static int plies_left(const Puzzle *puzzle)
{
    return puzzle->plies - puzzle->right;
}

static int moves_left(const Puzzle *puzzle)
{
    return (plies_left(puzzle) + 1) / 2;
}

static void go_back_to(StudyWindow *window, int played)
{
    Puzzle *puzzle = &window->puzzle;

    study_set_mode(window, MODE_PUZZLE);
    while (moves_played(puzzle->game) > played)
        ttt_game_undo(puzzle->game);
    puzzle->right = played;
    puzzle->wrong = -1;
}

/* ---- Moves that appear one by one ------------------------------------------------------------ */

static gboolean play_pending(void *data)
{
    StudyWindow *window = data;
    Puzzle *puzzle = &window->puzzle;

    if (puzzle->shown < puzzle->pending.length)
        ttt_game_move(puzzle->game, puzzle->pending.cells[puzzle->shown++]);
    if (puzzle->shown == puzzle->pending.length) {
        window->playback = 0;
        puzzle->state = puzzle->next_state;
        if (puzzle->state == PUZZLE_ASKING && ttt_game_is_finished(puzzle->game))
            puzzle->state = PUZZLE_SOLVED;
    }
    study_refresh(window);
    return window->playback != 0;
}

static void play_line(StudyWindow *window, const Line *line, int from, int to,
                      PuzzleState next_state)
{
    Puzzle *puzzle = &window->puzzle;

    puzzle->pending = *line;
    puzzle->pending.length = MIN(to, line->length);
    puzzle->shown = from;
    puzzle->next_state = next_state;
    window->playback = g_timeout_add(MOVE_MS, play_pending, window);
}

/* ---- The engine's turn ----------------------------------------------------------------------- */

static void on_made(const Answer *answer, void *data)
{
    StudyWindow *window = data;
    Puzzle *puzzle = &window->puzzle;
    uint8_t marks[TTT_MAX_CELLS];

    puzzle->state = answer->result > 0 ? PUZZLE_ASKING : PUZZLE_NONE;
    if (answer->result > 0) {
        int count = ttt_game_marks(answer->game, marks, sizeof marks);

        puzzle->plies = answer->result;
        puzzle->solver = ttt_game_turn(answer->game);
        puzzle->solution = answer->lines[0];
        ttt_game_start_from(puzzle->game, marks, (size_t)count, puzzle->solver);
    }
    study_refresh(window);
}

void next_puzzle(StudyWindow *window)
{
    Puzzle *puzzle = &window->puzzle;
    int moves = FEWEST_MOVES + (int)gtk_drop_down_get_selected(study_widget(window, "length"));

    study_set_mode(window, MODE_PUZZLE);
    apply_settings(puzzle->game, settings_of(window->study->game));
    ttt_game_start(puzzle->game, TTT_X);
    *puzzle = (Puzzle){.state = PUZZLE_MAKING, .game = puzzle->game, .wrong = -1};
    engine_thread_ask(
        window->engine, puzzle->game,
        (Question){.kind = ASK_PUZZLE, .milliseconds = MAKING_MS, .plies = 2 * moves - 1}, on_made);
}

static void on_checked(const Answer *answer, void *data)
{
    StudyWindow *window = data;
    Puzzle *puzzle = &window->puzzle;
    const Line *line = &answer->lines[1];

    if (answer->result < 0 || (!answer->done && line->move.outcome == TTT_OUTCOME_UNKNOWN)) {
        go_back_to(window, puzzle->right);
        puzzle->state = PUZZLE_ASKING;
        study_note(window, "That move was not checked: %s.",
                   answer->result < 0 ? ttt_strerror(answer->result) : "it takes too long");
    } else if (line->move.outcome == TTT_OUTCOME_WIN && line->move.plies <= plies_left(puzzle)) {
        puzzle->right += 2;
        play_line(window, line, 1, 2, PUZZLE_ASKING);
    } else {
        puzzle->wrong = line->move.cell;
        play_line(window, line, 1, line->move.outcome == TTT_OUTCOME_LOSS ? line->length : 2,
                  PUZZLE_FAILED);
    }
    study_refresh(window);
}

/* ---- The solver's turn ----------------------------------------------------------------------- */

void play_in_puzzle(StudyWindow *window, int cell)
{
    Puzzle *puzzle = &window->puzzle;
    int move = apply_gravity(puzzle->game, cell), error = ttt_game_move_error(puzzle->game, move);

    if (puzzle->state != PUZZLE_ASKING)
        return;
    study_note(window, "%s", error ? explain_refusal(puzzle->game, error).text : "");
    if (error)
        return;
    engine_thread_ask(window->engine, puzzle->game,
                      (Question){ASK_VERDICT, CHECKING_MS, plies_left(puzzle), .cell = move},
                      on_checked);
    ttt_game_move(puzzle->game, move);
    puzzle->state = PUZZLE_WAITING;
}

/* Goes back to before the wrong move or, if there was none, to the start. */
void retry_puzzle(StudyWindow *window)
{
    Puzzle *puzzle = &window->puzzle;

    go_back_to(window, puzzle->wrong >= 0 ? puzzle->right : 0);
    puzzle->state = PUZZLE_ASKING;
}

void solve_puzzle(StudyWindow *window)
{
    Puzzle *puzzle = &window->puzzle;

    go_back_to(window, 0);
    puzzle->state = PUZZLE_WAITING;
    play_line(window, &puzzle->solution, 0, puzzle->solution.length, PUZZLE_SHOWN);
}

/* ---- The pane -------------------------------------------------------------------------------- */

static struct phrase describe_failure(const Puzzle *puzzle)
{
    const ttt_game *game = puzzle->game;
    const char *defender = side_name(game, other_mark(puzzle->solver));
    struct phrase wrong = describe_move(game, puzzle->wrong);

    if (puzzle->pending.length < 2)
        return make_phrase("Not %s: it does not win.", wrong.text);
    if (puzzle->pending.move.outcome == TTT_OUTCOME_LOSS)
        return make_phrase("Not %s: %s answers %s, and wins.", wrong.text, defender,
                           describe_move(game, puzzle->pending.cells[1]).text);
    return make_phrase("Not %s: %s answers %s, and the win in %d is gone.", wrong.text, defender,
                       describe_move(game, puzzle->pending.cells[1]).text, (puzzle->plies + 1) / 2);
}

static struct phrase describe_progress(const Puzzle *puzzle)
{
    switch (puzzle->state) {
    case PUZZLE_NONE:
        return safe_text("None of this length was found for this game. Try another length.");
    case PUZZLE_ASKING:
        return puzzle->right ? make_phrase("Right. %d more to go.", moves_left(puzzle))
                             : safe_text("Only one first move does it.");
    case PUZZLE_FAILED:
        return describe_failure(puzzle);
    case PUZZLE_SOLVED:
        return safe_text("Solved.");
    case PUZZLE_SHOWN:
        return make_phrase("The solution begins with %s.",
                           describe_move(puzzle->game, puzzle->solution.move.cell).text);
    default:
        return safe_text("…");
    }
}

void show_puzzle(StudyWindow *window, Overlay *overlay)
{
    const Puzzle *puzzle = &window->puzzle;
    int32_t cells[MAX_LINE_LENGTH];
    struct phrase task = make_phrase("%s to win in %d", side_name(puzzle->game, puzzle->solver),
                                     (puzzle->plies + 1) / 2);

    for (int i = ttt_game_history(puzzle->game, cells, MAX_LINE_LENGTH); i-- > 0;)
        if (cells[i] != TTT_PASS)
            overlay->cells[cells[i]].number = i + 1;
    overlay->wrong = puzzle->wrong;
    if (!puzzle->plies)
        task = safe_text(puzzle->state == PUZZLE_MAKING ? "Making a puzzle" : "No puzzle");
    study_set_text(window, "puzzle_task", task.text);
    study_set_text(window, "puzzle_state", describe_progress(puzzle).text);
}
