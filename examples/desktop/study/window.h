/* The study's window. Whatever changes its state ends with study_refresh, which shows all of it. */
#ifndef STUDY_WINDOW_H
#define STUDY_WINDOW_H

#include "../game_text.h"
#include "model/draft.h"
#include "view/board.h"

typedef enum Mode {
    MODE_STUDY,
    MODE_SETUP,
    MODE_PUZZLE
} Mode;

/* What has taken the engine from live analysis. */
typedef enum Task {
    TASK_NONE,
    TASK_PROOF,
    TASK_REVIEW
} Task;

typedef struct Analysis {
    ttt_game *game; /* the position that it is of; NULL while it is off */
    Line lines[MAX_LINES];
    int count, depth;
    gboolean over;
} Analysis;

typedef struct Review {
    GArray *plies; /* to be judged */
    int next, judged;
    int counts[TTT_VERDICT_BLUNDER + 1];
} Review;

typedef enum PuzzleState {
    PUZZLE_NONE,
    PUZZLE_MAKING,
    PUZZLE_ASKING,
    PUZZLE_WAITING, /* for the engine, or for moves to appear */
    PUZZLE_FAILED,
    PUZZLE_SOLVED,
    PUZZLE_SHOWN
} PuzzleState;

typedef struct Puzzle {
    PuzzleState state;
    ttt_game *game; /* its history begins at the puzzle */
    int solver;
    Line solution;
    int plies, right; /* in all, and played rightly so far */
    int wrong;        /* the move that was not, or negative */
    Line pending;     /* moves to appear on the board, from `shown` on */
    int shown;
    PuzzleState next_state;
} Puzzle;

/* What the move list was last written for. */
typedef struct MoveListState {
    guint revision;
    int leaf, at;
} MoveListState;

typedef struct StudyWindow {
    GtkWindow *frame;
    GtkBuilder *builder;
    GSimpleActionGroup *actions;
    GtkFileChooserNative *chooser;
    GCancellable *closed;

    Study *study;
    Mode mode;
    int orientation;
    struct phrase note; /* a remark that lasts until the next command */

    EngineThread *engine;
    Task task;
    guint playback; /* the timer that plays moves one by one */
    int proof_end;  /* the index at which it stops */
    Analysis analysis;
    Review review;
    Puzzle puzzle;
    ttt_game *setup;

    Study *next_study; /* waits for the answer about unsaved work; NULL if the window is to close */
    gboolean leaving;  /* that answer was to save first */
    int label_index, label_cell;
    Draft draft;
    guint draft_timer, drafted; /* the revision that is on the disk */
    gint64 draft_cost;          /* in microseconds */

    GArray *links; /* of the move list */
    MoveListState move_list;
    gboolean refreshing;
} StudyWindow;

/* ---- window.c -------------------------------------------------------------------------------- */

/* These two take the study over. */
StudyWindow *study_window_new(GtkApplication *application, Study *study);
void study_window_replace(StudyWindow *window, Study *study);

/* Without a question, and with its draft. */
void study_window_close(StudyWindow *window);

void study_refresh(StudyWindow *window);
const ttt_game *game_in_view(const StudyWindow *window);

/* An object from the markup, by its id. */
void *study_widget(StudyWindow *window, const char *id);
void study_connect(StudyWindow *window, const char *id, const char *signal, GCallback handler);
void study_set_text(StudyWindow *window, const char *id, const char *text);
void study_note(StudyWindow *window, const char *format, ...) PRINTF_LIKE(2, 3);
void study_show_failure(StudyWindow *window, const char *what, const char *why);
void study_set_mode(StudyWindow *window, Mode mode);

/* Before a step, which a review survives; and before anything else that the user does. */
void study_before_step(StudyWindow *window);
void study_before_edit(StudyWindow *window);

/* ---- commands.c ------------------------------------------------------------------------------ */

void add_study_commands(StudyWindow *window);
void enable_study_commands(StudyWindow *window);
gboolean is_on(StudyWindow *window, const char *option);

/* ---- files.c: what comes in and goes out ----------------------------------------------------- */

void connect_files(StudyWindow *window);
struct phrase study_name(const Study *study);
void open_in_study(StudyWindow *window, const char *path);

/* A file or text from a drop. */
void open_value(StudyWindow *window, const GValue *value);
GtkEventController *new_drop_target(GCallback dropped, void *data);

/* Takes up `successor`, or closes the window for NULL, once unsaved work has been dealt with. */
void leave_study(StudyWindow *window, Study *next_study);

void choose_study(StudyWindow *window);
void save_study(StudyWindow *window);
void save_study_as(StudyWindow *window);
void copy_moves(StudyWindow *window);
void paste_study(StudyWindow *window);

/* The first writes the draft once the user pauses, and the second at once. */
void keep_draft(StudyWindow *window);
void flush_draft(StudyWindow *window);

/* ---- view/ ----------------------------------------------------------------------------------- */

void connect_games(StudyWindow *window);
void list_games(StudyWindow *window);
void show_games(StudyWindow *window);
void go_to_game(StudyWindow *window, int root);

void connect_moves(StudyWindow *window);
void show_moves(StudyWindow *window);

/* "12. h8?", "Start" ... */
struct phrase describe_ply(const Study *study, int index);

void connect_graph(StudyWindow *window);
void show_graph(StudyWindow *window);

/* ---- tools/: each show_* fills in its pane, and its part of the picture ---------------------- */

void connect_editor(StudyWindow *window);
void show_record(StudyWindow *window, Overlay *overlay);
void play_in_study(StudyWindow *window, int cell);
void ask_for_label(StudyWindow *window);

void connect_analysis(StudyWindow *window);
void show_analysis(StudyWindow *window, Overlay *overlay);
void stop_analysis(StudyWindow *window);

void find_win(StudyWindow *window);
void stop_proof(StudyWindow *window);

void start_review(StudyWindow *window);
void stop_review(StudyWindow *window);
void show_review(StudyWindow *window);

void connect_setup(StudyWindow *window);
void begin_setup(StudyWindow *window);
void play_in_setup(StudyWindow *window, int cell);
void clear_setup(StudyWindow *window);
void finish_setup(StudyWindow *window);

void next_puzzle(StudyWindow *window);
void play_in_puzzle(StudyWindow *window, int cell);
void retry_puzzle(StudyWindow *window);
void solve_puzzle(StudyWindow *window);
void show_puzzle(StudyWindow *window, Overlay *overlay);

#endif
