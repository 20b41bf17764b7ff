/* The study's window. Whatever changes its state ends with study_refresh, which shows all of it. */
#ifndef STUDY_WINDOW_H
#define STUDY_WINDOW_H

#include "../board/view.h"
#include "../dialogs.h"
#include "../game_text.h"
#include "model/draft.h"
#include "view/overlay.h"
#include "view/rows.h"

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
    int asked, count, depth;
    gboolean over;
} Analysis;

typedef struct Review {
    int leaf;
    int progress; /* in thousandths */
} Review;

typedef enum PuzzleState {
    PUZZLE_NONE,
    PUZZLE_MAKING,
    PUZZLE_ASKING,
    PUZZLE_CHECKING,
    PUZZLE_WAITING, /* for moves to appear */
    PUZZLE_SLOWER,
    PUZZLE_FAILED,
    PUZZLE_SOLVED,
    PUZZLE_SHOWN
} PuzzleState;

typedef enum PuzzleSource {
    PUZZLES_MADE,
    PUZZLES_FROM_FILE,
    PUZZLES_FROM_MISTAKES
} PuzzleSource;

/* A win to be found. */
typedef struct Exercise {
    int node; /* that has its position, if one does */
    int plies;
    Line answer;
} Exercise;

typedef struct Puzzle {
    PuzzleSource source;
    GArray *nodes, *missed_wins; /* the file's, as ints; and of Exercise */
    guint index;                 /* in either */

    PuzzleState state;
    Exercise exercise;
    ttt_game *game;
    int start; /* how many of its moves led to the puzzle */
    int solver;
    int right;    /* plies so far */
    int wrong;    /* the wrong move, or negative */
    Line pending; /* moves to appear on the board, from `shown` on */
    int shown;
    PuzzleState next_state;
} Puzzle;

typedef struct Explorer {
    ttt_book *book; /* of the games that the filter takes; NULL while it is closed */
    int error;      /* from making that */
    guint counted;  /* the study's reshapings, then */
    ttt_game *game; /* the position that the lists are of, with its node and revision; or NULL */
    int node;
    guint revision;
    RowList *moves, *games;
    guint timer; /* waits for a pause in typing a filter */
} Explorer;

/* What the nodes with one position put on the board, and what that was gathered for. */
typedef struct TwinView {
    int node;
    guint revision;
    gboolean far;
    CellOverlay cells[TTT_MAX_CELLS];
} TwinView;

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
    TwinView twins;
    Explorer explorer;
    RowList *roots;
    int orientation;
    int chosen_orientation; /* the user's, before the board was turned to fit a line */
    struct phrase note;     /* a remark that lasts until the next command */

    EngineThread *engine;
    Task task;
    guint playback; /* the timer that plays moves one by one */
    int proof_end;  /* the index at which it stops */
    Analysis analysis;
    int32_t defences[TTT_MAX_CELLS + 1];
    int defence_count;
    Review review;
    Puzzle puzzle;
    ttt_game *setup;
    int setup_board;      /* as ttt_game_start_with takes it */
    guint setup_revision; /* the study's, when the set-up last entered its record; or 0 */

    Study *next_study; /* waits for the answer about unsaved work; NULL if the window is to close */
    gboolean leaving;  /* the user chose to save before leaving */
    gboolean may_close;
    char *save_path, *picture_path;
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
void study_toast(StudyWindow *window, const char *format, ...) PRINTF_LIKE(2, 3);
struct phrase study_name(const Study *study);
gboolean is_on(StudyWindow *window, const char *option);
const ttt_game *game_in_view(const StudyWindow *window);
void study_refresh(StudyWindow *window);

/* Turns the view after going to a twin, so that no stone moves on the screen. */
void turn_to_fit(StudyWindow *window, int symmetry);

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

/* ---- picture.c ------------------------------------------------------------------------------- */

void export_picture(StudyWindow *window);

/* ---- charset.c ------------------------------------------------------------------------------- */

void connect_charset(StudyWindow *window);
void ask_for_charset(StudyWindow *window);

/*
 * Asks first if the user has yet to name the charset of a node's tree, or for TTT_NO_NODE of any.
 * It then returns TRUE, and calls `again` once there is an answer.
 */
gboolean awaits_charset(StudyWindow *window, int node, void (*again)(StudyWindow *window));

/* ---- view/ ----------------------------------------------------------------------------------- */

void connect_halves(StudyWindow *window);

void connect_games(StudyWindow *window);
void list_games(StudyWindow *window);
void show_games(StudyWindow *window);
void go_to_game(StudyWindow *window, int root);

/* "Ann – Bo · 2019-05-17 · 1–0", with `otherwise` for a line that has no names. */
struct phrase describe_game(const Study *study, int leaf, const char *otherwise);

void show_twins(StudyWindow *window, Overlay *overlay);

void show_notes(StudyWindow *window, Overlay *overlay);

/* What a text buffer of the markup holds, for g_free. */
char *typed_text(StudyWindow *window, const char *buffer);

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
void ask_for_one_line(StudyWindow *window);
void ask_for_label(StudyWindow *window);

/* Whether an edit of text returned no `error`. If it did, the note says why. */
gboolean is_stored(StudyWindow *window, int error);

void connect_details(StudyWindow *window);
void ask_for_details(StudyWindow *window);

void connect_explorer(StudyWindow *window);
void show_explorer(StudyWindow *window);
void begin_search(StudyWindow *window);

/* Drops all that it knows of the study. */
void close_explorer(StudyWindow *window);

void connect_analysis(StudyWindow *window);
void show_analysis(StudyWindow *window, Overlay *overlay);

void find_win(StudyWindow *window);

void find_defences(StudyWindow *window);
void show_defences(const StudyWindow *window, Overlay *overlay);

/* The second leaves the record alone, and sets the wins that were missed as puzzles. */
void start_review(StudyWindow *window);
void find_mistakes(StudyWindow *window);
void show_review(StudyWindow *window);

void connect_setup(StudyWindow *window);
void begin_setup(StudyWindow *window);
void play_in_setup(StudyWindow *window, int cell);
void clear_setup(StudyWindow *window);
void withdraw_setup(StudyWindow *window);
void finish_setup(StudyWindow *window);

void connect_puzzles(StudyWindow *window);
gboolean holds_puzzles(const Study *study);
void start_puzzles(StudyWindow *window, int source);
void next_puzzle(StudyWindow *window);
void show_puzzle_source(StudyWindow *window);

void set_puzzle(StudyWindow *window, const ttt_game *game, const Exercise *exercise);
void play_in_puzzle(StudyWindow *window, int cell);
void retry_puzzle(StudyWindow *window);
void solve_puzzle(StudyWindow *window);
void show_puzzle(StudyWindow *window, Overlay *overlay);

#endif
