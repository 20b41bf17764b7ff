/* Where the next puzzle comes from: the engine, the open file, or the wins that a game missed. */
#include "../window.h"

#include "../../../common/puzzles.h"

enum {
    MAKING_MS = 30 * 1000,
    FEWEST_MOVES = 2, /* in the list of lengths */
    MOST_MOVES = 5,
    USUAL_MOVES = 3
};

/* ---- New ones -------------------------------------------------------------------------------- */

static RowList *choices_of(StudyWindow *window, const char *id)
{
    return ROW_LIST(gtk_drop_down_get_model(study_widget(window, id)));
}

/* 0 if the list is empty. */
static int chosen_value(StudyWindow *window, const char *id)
{
    guint position = gtk_drop_down_get_selected(study_widget(window, id));

    return position == GTK_INVALID_LIST_POSITION ? 0
                                                 : row_list_value(choices_of(window, id), position);
}

/* What was chosen stays so if it is among the `values`. */
static void offer(StudyWindow *window, const char *id, GArray *values, int usual)
{
    int chosen = chosen_value(window, id);

    g_debug("%s choices: %u", id, values->len);
    row_list_update(choices_of(window, id), values);

    guint position = row_list_find(choices_of(window, id), chosen ? chosen : usual);
    if (position != GTK_INVALID_LIST_POSITION)
        gtk_drop_down_set_selected(study_widget(window, id), position);
}

static void offer_difficulties(StudyWindow *window)
{
    GArray *values = g_array_new(FALSE, FALSE, sizeof(int32_t));
    int moves = chosen_value(window, "length");

    for (int32_t each = TTT_DIFFICULTY_ANY; each <= TTT_DIFFICULTY_HARD && moves; each++)
        if (can_have_puzzle(window->study->game, moves, each))
            g_array_append_val(values, each);
    offer(window, "difficulty", values, TTT_DIFFICULTY_ANY);
}

static void offer_lengths(StudyWindow *window)
{
    GArray *values = g_array_new(FALSE, FALSE, sizeof(int32_t));

    for (int32_t moves = FEWEST_MOVES; moves <= MOST_MOVES; moves++)
        if (can_have_puzzle(window->study->game, moves, TTT_DIFFICULTY_ANY))
            g_array_append_val(values, moves);
    offer(window, "length", values, USUAL_MOVES);
    offer_difficulties(window);
}

static struct phrase name_length(G_GNUC_UNUSED void *data, int moves, G_GNUC_UNUSED guint position)
{
    return make_phrase("Win in %d", moves);
}

static struct phrase name_difficulty(G_GNUC_UNUSED void *data, int difficulty,
                                     G_GNUC_UNUSED guint position)
{
    static const char *const names[] = {"Any difficulty", "Easy", "Medium", "Hard"};

    return safe_text(names[difficulty]);
}

void connect_puzzles(StudyWindow *window)
{
    g_autoptr(RowList) lengths = row_list_new(name_length, NULL);
    g_autoptr(RowList) difficulties = row_list_new(name_difficulty, NULL);

    window->puzzle.game = allocated(ttt_game_create());
    window->puzzle.nodes = g_array_new(FALSE, FALSE, sizeof(int));
    window->puzzle.missed_wins = g_array_new(FALSE, FALSE, sizeof(Exercise));
    gtk_drop_down_set_model(study_widget(window, "length"), G_LIST_MODEL(lengths));
    gtk_drop_down_set_model(study_widget(window, "difficulty"), G_LIST_MODEL(difficulties));
    study_connect(window, "length", "notify::selected", G_CALLBACK(offer_difficulties));
}

static void on_made(const Answer *answer, void *data)
{
    StudyWindow *window = data;

    if (answer->result > 0)
        set_puzzle(window, answer->game,
                   &(Exercise){.plies = answer->result, .answer = answer->lines[0]});
    else
        window->puzzle.state = PUZZLE_NONE;
    study_refresh(window);
}

static void make_puzzle(StudyWindow *window)
{
    g_autoptr(ttt_game) game = game_with(settings_of(window->study->game));
    int moves = chosen_value(window, "length");

    if (!moves) {
        study_note(window, "This game has no puzzles.");
        study_set_mode(window, MODE_STUDY);
        return;
    }
    ttt_game_start(game, TTT_X);
    set_puzzle(window, game, &(Exercise){0});
    window->puzzle.state = PUZZLE_MAKING;
    engine_thread_ask(window->engine, game,
                      (Question){ASK_PUZZLE, MAKING_MS, plies_to_win_in(game, moves),
                                 .level = chosen_value(window, "difficulty")},
                      on_made);
}

/* ---- Those of the record, where the study goes along unseen ---------------------------------- */

static void set_from_mistake(StudyWindow *window, const Exercise *exercise)
{
    study_go_to(window->study, exercise->node);
    set_puzzle(window, window->study->game, exercise);
}

/* They begin with the game in view, if it has one. */
static void list_file_puzzles(StudyWindow *window)
{
    Puzzle *puzzle = &window->puzzle;
    const Study *study = window->study;
    gboolean found = FALSE;

    g_array_set_size(puzzle->nodes, 0);
    for (int node = TTT_NO_NODE; (node = ttt_record_next_puzzle(study->record, node)) > 0;) {
        if (!found && ttt_record_root(study->record, node) == study_ply(study, 0)->node) {
            puzzle->index = puzzle->nodes->len;
            found = TRUE;
        }
        g_array_append_val(puzzle->nodes, node);
    }
}

static void set_from_file(StudyWindow *window, int node)
{
    Study *study = window->study;
    Exercise exercise = {node, .plies = ttt_record_puzzle(study->record, node)};
    Line *answer = &exercise.answer;

    study_return_to(study, node);
    for (int i = study->at + 1; i <= study_last(study) && answer->length < TTT_MAX_HISTORY; i++)
        if (study_ply(study, i)->cell >= 0)
            answer->cells[answer->length++] = study_ply(study, i)->cell;
    set_puzzle(window, study->game, &exercise);
}

/* ---- One after another ----------------------------------------------------------------------- */

static guint count_puzzles(const Puzzle *puzzle)
{
    return (puzzle->source == PUZZLES_FROM_FILE ? puzzle->nodes : puzzle->missed_wins)->len;
}

static void set_chosen_puzzle(StudyWindow *window)
{
    const Puzzle *puzzle = &window->puzzle;

    if (puzzle->source == PUZZLES_MADE)
        make_puzzle(window);
    else if (puzzle->source == PUZZLES_FROM_FILE)
        set_from_file(window, g_array_index(puzzle->nodes, int, puzzle->index));
    else
        set_from_mistake(window, &g_array_index(puzzle->missed_wins, Exercise, puzzle->index));
}

void start_puzzles(StudyWindow *window, int source)
{
    Puzzle *puzzle = &window->puzzle;

    puzzle->source = (PuzzleSource)source;
    puzzle->index = 0;
    if (source == PUZZLES_MADE)
        offer_lengths(window);
    if (source == PUZZLES_FROM_FILE)
        list_file_puzzles(window);
    if (source == PUZZLES_MADE || count_puzzles(puzzle) > 0) {
        set_chosen_puzzle(window);
    } else {
        study_note(window, "This file holds no puzzles.");
        study_set_mode(window, MODE_STUDY);
    }
}

gboolean holds_puzzles(const Study *study)
{
    return ttt_record_next_puzzle(study->record, TTT_NO_NODE) > 0;
}

void next_puzzle(StudyWindow *window)
{
    Puzzle *puzzle = &window->puzzle;

    if (window->mode != MODE_PUZZLE) {
        start_puzzles(window, holds_puzzles(window->study) ? PUZZLES_FROM_FILE : PUZZLES_MADE);
        return;
    }
    if (puzzle->source != PUZZLES_MADE)
        puzzle->index = (puzzle->index + 1) % count_puzzles(puzzle);
    set_chosen_puzzle(window);
}

void show_puzzle_source(StudyWindow *window)
{
    const Puzzle *puzzle = &window->puzzle;
    gboolean made = puzzle->source == PUZZLES_MADE;
    struct phrase place =
        make_phrase("%u of %u in this %s", puzzle->index + 1, count_puzzles(puzzle),
                    puzzle->source == PUZZLES_FROM_FILE ? "file" : "game");

    study_set_text(window, "puzzle_place", made ? "" : place.text);
    gtk_widget_set_visible(study_widget(window, "puzzle_place"), !made);
    gtk_widget_set_visible(study_widget(window, "puzzle_choices"), made);
}
