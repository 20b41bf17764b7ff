/* The study's window. Whatever changes its state ends with study_refresh, which shows all of it. */
#ifndef STUDY_WINDOW_H
#define STUDY_WINDOW_H

#include "../board/view.h"
#include "../dialogs.h"
#include "../game_text.h"
#include "model/draft.h"
#include "view/overlay.h"

typedef enum Mode {
    MODE_STUDY,
    MODE_SETUP,
    MODE_PUZZLE
} Mode;

/* What the engine does in place of live analysis. */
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
    int wrong;        /* the wrong move, or negative */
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
    void (*on_changed)(struct StudyWindow *window); /* what study_refresh calls */
    GCancellable *closed;

    Study *study;
    Mode mode;
    Overlay overlay;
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
    guint setup_revision; /* the study's, when the set-up last entered its record; or 0 */

    Study *next_study; /* waits for the answer about unsaved work; NULL if the window is to close */
    gboolean leaving;  /* the user chose to save before leaving */
    gboolean may_close;
    char *save_path;
    void (*after_charset)(struct StudyWindow *window); /* waits for the charset dialog */
    int paste_flags;                                   /* TTT_READ_* */
    int label_index, label_cell;
    Draft draft;
    guint draft_timer, drafted; /* the revision that is on the disk */
    gint64 draft_cost;          /* in microseconds */

    GArray *links; /* of the move list */
    MoveListState move_list;
    gboolean refreshing;
} StudyWindow;

/* ---- window.c -------------------------------------------------------------------------------- */

/* It takes the study over. */
StudyWindow *study_window_new(GtkApplication *application, Study *study);

/* ---- state.c --------------------------------------------------------------------------------- */

/* An object from the markup, by its id. */
void *study_widget(StudyWindow *window, const char *id);
void study_connect(StudyWindow *window, const char *id, const char *signal, GCallback handler);
void study_set_text(StudyWindow *window, const char *id, const char *text);
void study_note(StudyWindow *window, const char *format, ...) PRINTF_LIKE(2, 3);
struct phrase study_name(const Study *study);
gboolean is_on(StudyWindow *window, const char *option);
const ttt_game *game_in_view(const StudyWindow *window);
void study_refresh(StudyWindow *window);

void stop_analysis(StudyWindow *window);
void stop_proof(StudyWindow *window);
void stop_review(StudyWindow *window);

/* Before a step, which a review survives; and before anything else that the user does. */
void study_before_step(StudyWindow *window);
void study_before_edit(StudyWindow *window);
void study_set_mode(StudyWindow *window, Mode mode);

/* ---- commands.c ------------------------------------------------------------------------------ */

void add_study_commands(StudyWindow *window);
void enable_study_commands(StudyWindow *window);

/* ---- open.c ---------------------------------------------------------------------------------- */

/* A PathFunc, whose data is the window. */
void open_in_study(void *data, const char *path, ReadOptions options);

void choose_study(StudyWindow *window);
void paste_study(StudyWindow *window, int flags);

/* Opens a file or text that was dropped. */
gboolean open_value(StudyWindow *window, const GValue *value);
void accept_drops(GtkWindow *target, GCallback dropped, void *data);

/* ---- save.c ---------------------------------------------------------------------------------- */

void connect_save(StudyWindow *window);
void save_study(StudyWindow *window);
void save_study_as(StudyWindow *window);

/* Both take the study over. The second asks about unsaved work, and for NULL closes the window. */
void replace_study(StudyWindow *window, Study *study);
void leave_study(StudyWindow *window, Study *next_study);

/* The first writes the draft once the user pauses, and the second at once. */
void keep_draft(StudyWindow *window);
void flush_draft(StudyWindow *window);

/* ---- charset.c ------------------------------------------------------------------------------- */

void connect_charset(StudyWindow *window);
void ask_for_charset(StudyWindow *window);

/*
 * Asks first if the user has yet to name the charset of a node's tree, or for TTT_NO_NODE of any.
 * It then returns TRUE, and calls `again` once there is an answer.
 */
gboolean awaits_charset(StudyWindow *window, int node, void (*again)(StudyWindow *window));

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

/* ---- tools/: each show_* fills in its pane, and its part of the overlay ---------------------- */

void connect_editor(StudyWindow *window);
void show_record(StudyWindow *window, Overlay *overlay);
void play_in_study(StudyWindow *window, int cell);
void edit_comment(StudyWindow *window);
void ask_for_label(StudyWindow *window);

void connect_analysis(StudyWindow *window);
void show_analysis(StudyWindow *window, Overlay *overlay);

void find_win(StudyWindow *window);

void start_review(StudyWindow *window);
void show_review(StudyWindow *window);

void connect_setup(StudyWindow *window);
void begin_setup(StudyWindow *window);
void play_in_setup(StudyWindow *window, int cell);
void clear_setup(StudyWindow *window);
void withdraw_setup(StudyWindow *window);
void finish_setup(StudyWindow *window);

void next_puzzle(StudyWindow *window);
void play_in_puzzle(StudyWindow *window, int cell);
void retry_puzzle(StudyWindow *window);
void solve_puzzle(StudyWindow *window);
void show_puzzle(StudyWindow *window, Overlay *overlay);

#endif
