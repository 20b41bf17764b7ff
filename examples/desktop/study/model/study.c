#include "study.h"

#include "../../../common/nodes.h"

/* ---- The line in view ------------------------------------------------------------------------ */

const Ply *study_ply(const Study *study, int index)
{
    return &g_array_index(study->line, Ply, index);
}

int study_node(const Study *study)
{
    return study_ply(study, study->at)->node;
}

int study_last(const Study *study)
{
    return (int)study->line->len - 1;
}

void study_step_to(Study *study, int index)
{
    study->at = CLAMP(index, 0, study_last(study));
    study->typing = FALSE;

    int breaches = ttt_record_replay_to(study->record, study_node(study), study->game);
    study->violation = breaches ? record_message(study->record) : safe_text("");
    study->state = describe_ending(study->game);
    if (ttt_game_ending(study->game) >= TTT_END_RESIGNED) {
        study->state = describe_state(study->game);
        ttt_game_undo(study->game);
    }
}

/* The line runs through `node`, and then on by first children. */
static void show_line_through(Study *study, int node)
{
    const ttt_record *record = study->record;
    int leaf = node, length = 0, number = 0, index = 0;

    while (ttt_record_child(record, leaf) > 0)
        leaf = ttt_record_child(record, leaf);
    for (int each = leaf; each > 0; each = ttt_record_parent(record, each))
        length++;
    g_array_set_size(study->line, (guint)length);
    for (int each = leaf; each > 0; each = ttt_record_parent(record, each))
        g_array_index(study->line, Ply, --length).node = each;

    for (int i = 0; i <= study_last(study); i++) {
        Ply *ply = &g_array_index(study->line, Ply, i);

        ply->mark = mover_of(record, ply->node);
        ply->cell = ttt_record_node_move(record, ply->node, study->game);
        number = (has_set_up(record, ply->node) ? 0 : number) + (ply->mark != TTT_NONE);
        ply->number = number;
        if (ply->node == node)
            index = i;
    }
    study_step_to(study, index);
}

void study_go_to(Study *study, int node)
{
    for (int i = 0; i <= study_last(study); i++) {
        if (study_ply(study, i)->node == node) {
            study_step_to(study, i);
            return;
        }
    }
    show_line_through(study, node);
}

int study_sibling(const Study *study, int node, int direction)
{
    int previous = TTT_NO_NODE;

    if (direction > 0)
        return ttt_record_sibling(study->record, node);
    for (int each = ttt_record_child(study->record, ttt_record_parent(study->record, node));
         each != node; each = ttt_record_sibling(study->record, each))
        previous = each;
    return previous;
}

/* ---- Games ----------------------------------------------------------------------------------- */

/* Finds a tree's board, and pins it down so that later moves cannot change it. */
static gboolean take_up(Study *study, int root, struct settings assumed, struct phrase *message)
{
    g_autoptr(ttt_game) game = allocated(ttt_game_create());

    if (!replay_whole_game(study->record, ttt_record_index(study->record, root), assumed, game,
                           message))
        return FALSE;

    struct settings found = settings_of(game);
    ttt_record_settle(study->record, root, found.width, found.height, assumed.k ? found.k : -1,
                      assumed.rules ? found.rules : -1);
    ttt_game_copy(study->game, game);
    return TRUE;
}

gboolean study_choose_game(Study *study, int root, struct phrase *message)
{
    if (!take_up(study, root, (struct settings){0}, message))
        return FALSE;
    show_line_through(study, root);
    return TRUE;
}

void study_return_to(Study *study, int node)
{
    int root = ttt_record_root(study->record, node);
    struct settings open = settings_of(study->game);
    struct phrase message;

    open.rules = TTT_RULE_FREESTYLE; /* or they would outlast an undo that takes them away */
    apply_settings(study->game, open);
    if (root != study_ply(study, 0)->node && !take_up(study, root, (struct settings){0}, &message))
        node = study_ply(study, 0)->node;
    show_line_through(study, node);
}

Study *study_open(struct origin origin, struct settings assumed, struct phrase *message)
{
    Study *study = g_new(Study, 1);
    int root = ttt_record_child(origin.record, TTT_NO_NODE);

    *study = (Study){
        .record = origin.record,
        .origin = origin,
        .saves_back = origin.path && save_format(origin.path) == ttt_record_format(origin.record),
        .journal = journal_new(origin.record),
        .line = g_array_new(FALSE, TRUE, sizeof(Ply)),
        .game = allocated(ttt_game_create()),
    };
    if (!take_up(study, root, assumed, message)) {
        study_free(study);
        return NULL;
    }
    show_line_through(study, root);
    return study;
}

Study *study_new(struct settings settings)
{
    g_autoptr(ttt_game) game = game_with(settings);
    ttt_record *record = allocated(ttt_record_create());
    struct phrase message;

    ttt_game_start(game, TTT_X);
    ttt_record_add(record, game);
    return allocated(study_open(make_origin(record, NULL), settings, &message));
}

void study_free(Study *study)
{
    journal_free(study->journal);
    close_origin(&study->origin);
    g_array_unref(study->line);
    ttt_game_destroy(study->game);
    g_free(study);
}

/* ---- Writing --------------------------------------------------------------------------------- */

gboolean study_fits_its_file(const Study *study)
{
    int format = study->saves_back ? save_format(study->origin.path) : TTT_FORMAT_AUTO;

    return format == TTT_FORMAT_SGF ||
           (study->saves_back && ttt_record_write(study->record, format, NULL, 0) >= 0 &&
            ttt_record_omissions(study->record) == 0);
}

gboolean study_save(Study *study, const char *path, struct phrase *message)
{
    int format = save_format(path);

    if (!may_replace(path, format, &study->origin, message) ||
        !save_record(study->record, format, path, message))
        return FALSE;
    if (ttt_record_omissions(study->record) > 0) {
        note_written(&study->origin, path);
        return TRUE;
    }
    char *old_path = study->origin.path; /* `path` may be that */
    study->origin = make_origin(study->record, path);
    free(old_path);
    study->saves_back = TRUE;
    study->typing = FALSE;
    journal_mark(study->journal, TRUE);
    return TRUE;
}

char *position_text(const ttt_game *game)
{
    g_autoptr(ttt_record) record = allocated(ttt_record_create());
    int moves = has_gravity(game) ? TTT_FORMAT_COLUMNS : TTT_FORMAT_MOVES;

    ttt_record_add(record, game);

    int format = ttt_record_write(record, moves, NULL, 0) > 0 ? moves : TTT_FORMAT_POSITION;
    size_t size = (size_t)MAX(ttt_record_write(record, format, NULL, 0), 0) + 1;
    char *text = g_malloc0(size);

    ttt_record_write(record, format, text, size);
    return g_strchomp(text);
}
