/* Solving a puzzle on a board of its own, beside the record. The engine checks the answers. */
#include "../window.h"

enum {
    MOVE_MS = 450
};

static int plies_left(const Puzzle *puzzle)
{
    return puzzle->exercise.plies - puzzle->right;
}

static int moves_in(int plies)
{
    return (plies + 1) / 2;
}

static void go_back_to(StudyWindow *window, int played)
{
    Puzzle *puzzle = &window->puzzle;

    study_set_mode(window, MODE_PUZZLE);
    while (moves_played(puzzle->game) > puzzle->start + played)
        ttt_game_undo(puzzle->game);
    puzzle->right = played;
    puzzle->wrong = -1;
    puzzle->state = PUZZLE_ASKING;
}

void set_puzzle(StudyWindow *window, const ttt_game *game, const Exercise *exercise)
{
    Puzzle *puzzle = &window->puzzle;

    checked(ttt_game_copy(puzzle->game, game));
    puzzle->exercise = *exercise;
    puzzle->start = moves_played(game);
    puzzle->solver = ttt_game_turn(game);
    go_back_to(window, 0);
}

/* ---- Moves that appear one by one ------------------------------------------------------------ */

static gboolean play_pending(void *data)
{
    StudyWindow *window = data;
    Puzzle *puzzle = &window->puzzle;

    if (puzzle->shown < puzzle->pending.length)
        ttt_game_move(puzzle->game, puzzle->pending.cells[puzzle->shown++]);
    if (puzzle->shown >= puzzle->pending.length) {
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
    puzzle->state = PUZZLE_WAITING;
    puzzle->next_state = next_state;
    window->playback = g_timeout_add(MOVE_MS, play_pending, window);
}

/* ---- The solver's moves ---------------------------------------------------------------------- */

static void on_checked(const Answer *answer, void *data)
{
    StudyWindow *window = data;
    Puzzle *puzzle = &window->puzzle;
    const Line *line = &answer->lines[0];

    if (!answer->last) {
        study_note(window, "Still checking. Try Again takes the move back.");
    } else if (answer->result <= TTT_PUZZLE_UNKNOWN) {
        go_back_to(window, puzzle->right);
        study_note(window, "That move could not be checked%s%s.", answer->result ? ": " : "",
                   answer->result ? ttt_strerror(answer->result) : "");
    } else if (answer->result == TTT_PUZZLE_RIGHT) {
        window->note = safe_text("");
        puzzle->right += 2;
        play_line(window, line, 1, 2, PUZZLE_ASKING);
    } else {
        window->note = safe_text("");
        puzzle->wrong = line->move.cell;
        play_line(window, line, 1, line->move.outcome == TTT_OUTCOME_LOSS ? line->length : 2,
                  answer->result == TTT_PUZZLE_SLOWER ? PUZZLE_SLOWER : PUZZLE_FAILED);
    }
    study_refresh(window);
}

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
                      (Question){ASK_CHECK, TTT_UNLIMITED, plies_left(puzzle), .cell = move},
                      on_checked);
    ttt_game_move(puzzle->game, move);
    puzzle->state = PUZZLE_CHECKING;
}

/* Goes back to before the move that is wrong or being checked; or else to the start. */
void retry_puzzle(StudyWindow *window)
{
    const Puzzle *puzzle = &window->puzzle;

    go_back_to(window, puzzle->wrong >= 0 || puzzle->state == PUZZLE_CHECKING ? puzzle->right : 0);
}

void solve_puzzle(StudyWindow *window)
{
    const Line *answer = &window->puzzle.exercise.answer;

    go_back_to(window, 0);
    play_line(window, answer, 0, answer->length, PUZZLE_SHOWN);
}

/* ---- The pane -------------------------------------------------------------------------------- */

static struct phrase describe_failure(const Puzzle *puzzle)
{
    const ttt_game *game = puzzle->game;
    struct phrase wrong = describe_move(game, puzzle->wrong);

    if (puzzle->pending.length < 2)
        return make_phrase("Not %s: it does not win.", wrong.text);

    struct phrase reply = make_phrase("%s answers %s", side_name(game, other_mark(puzzle->solver)),
                                      describe_move(game, puzzle->pending.cells[1]).text);
    if (puzzle->state == PUZZLE_SLOWER)
        return make_phrase("This wins too, but later: %s. Find the win in %d.", reply.text,
                           moves_in(plies_left(puzzle)));
    if (puzzle->pending.move.outcome == TTT_OUTCOME_LOSS)
        return make_phrase("Not %s: %s, and wins.", wrong.text, reply.text);
    return make_phrase("Not %s: %s, and the win in %d is gone.", wrong.text, reply.text,
                       moves_in(puzzle->exercise.plies));
}

static struct phrase describe_progress(const Puzzle *puzzle)
{
    switch (puzzle->state) {
    case PUZZLE_NONE:
        return safe_text("None of this kind was found for this game. Try another.");
    case PUZZLE_ASKING:
        if (puzzle->right)
            return make_phrase("Right. %d more to go.", moves_in(plies_left(puzzle)));
        return safe_text(puzzle->source == PUZZLES_FROM_MISTAKES ? "The game missed this win."
                                                                 : "Only one first move does it.");
    case PUZZLE_SLOWER:
    case PUZZLE_FAILED:
        return describe_failure(puzzle);
    case PUZZLE_SOLVED:
        return safe_text("Solved.");
    case PUZZLE_SHOWN:
        return make_phrase("The solution begins with %s.",
                           describe_move(puzzle->game, puzzle->exercise.answer.cells[0]).text);
    default:
        return safe_text("…");
    }
}

/* A win under vanishing depends on the order of all the marks. FALSE in any other game. */
static gboolean number_by_age(const ttt_game *game, Overlay *overlay)
{
    uint8_t ages[TTT_MAX_CELLS];
    int counts[] = {0, 0, 0};

    if (!(ttt_game_rules(game) & TTT_RULE_VANISHING))
        return FALSE;

    int cells = ttt_game_ages(game, ages, sizeof ages);
    for (int cell = 0; cell < cells; cell++)
        counts[ttt_game_mark(game, cell)]++;
    for (int cell = 0; cell < cells; cell++)
        if (ages[cell])
            overlay->cells[cell].number = counts[ttt_game_mark(game, cell)] + 1 - ages[cell];
    return TRUE;
}

void show_puzzle(StudyWindow *window, Overlay *overlay)
{
    const Puzzle *puzzle = &window->puzzle;
    int32_t cells[TTT_MAX_HISTORY];
    int count = ttt_game_history(puzzle->game, cells, TTT_MAX_HISTORY);
    struct phrase task = make_phrase("%s to win in %d", side_name(puzzle->game, puzzle->solver),
                                     moves_in(puzzle->exercise.plies));

    for (int i = puzzle->start; i < count; i++)
        if (is_point(cells[i]))
            overlay->cells[cells[i]].number = i - puzzle->start + 1;

    struct phrase state = describe_progress(puzzle);
    if (number_by_age(puzzle->game, overlay) && puzzle->state == PUZZLE_ASKING)
        state = make_phrase("%s Each side’s marks go in the order of their numbers.", state.text);
    overlay->wrong = puzzle->wrong;
    if (!puzzle->exercise.plies)
        task = safe_text(puzzle->state == PUZZLE_MAKING ? "Making a puzzle" : "No puzzle");
    study_set_text(window, "puzzle_task", task.text);
    study_set_text(window, "puzzle_state", state.text);
}
