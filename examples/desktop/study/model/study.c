#include "study.h"

#include "../../../common/charsets.h"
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

int study_leaf(const Study *study)
{
    return study_ply(study, study_last(study))->node;
}

int stones_of_opening(const Study *study, int index)
{
    const Ply *ply = study_ply(study, index);

    return ply->mark && ply->number <= OPENING_STONES ? ply->number : 0;
}

gboolean is_point(int cell)
{
    return cell >= 0 && cell != TTT_PASS;
}

void study_step_to(Study *study, int index)
{
    study->at = CLAMP(index, 0, study_last(study));
    study->typing = FALSE;

    int breaches = ttt_record_replay_to(study->record, study_node(study), study->game);
    study->violation = breaches ? record_message(study->record) : safe_text("");
    study->ending = describe_ending(study->game);
    if (has_declared_ending(study->game)) {
        study->ending = describe_state(study->game);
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
    read_opening_steps(study, leaf);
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

/* Finds a tree's settings, which `game` then has. */
static gboolean load_game(Study *study, int root, struct settings assumed, struct phrase *message)
{
    g_autoptr(ttt_game) game = allocated(ttt_game_create());
    struct phrase why;

    if (!replay_whole_game(study->record, ttt_record_index(study->record, root), assumed, game,
                           &why))
        return fail(message, "%s", why.text);
    ttt_game_copy(study->game, game);
    return TRUE;
}

/*
 * States each tree's board, so that later moves cannot change it. This comes before the first step
 * of undo, where it would count as an edit.
 */
static void settle_games(Study *study, struct settings assumed)
{
    const ttt_record *record = study->record;
    struct phrase why;

    for (int root = ttt_record_child(record, TTT_NO_NODE); root > 0;
         root = ttt_record_sibling(record, root)) {
        if ((assumed.k || !has_property(record, root, "SZ")) &&
            load_game(study, root, assumed, &why)) {
            struct settings found = settings_of(study->game);

            ttt_record_settle(study->record, root, found.width, found.height,
                              assumed.k ? found.k : -1, assumed.rules ? found.rules : -1);
        }
    }
}

gboolean study_choose_game(Study *study, int root, struct phrase *message)
{
    if (!load_game(study, root, (struct settings){0}, message))
        return FALSE;
    show_line_through(study, root);
    return TRUE;
}

void study_return_to(Study *study, int node)
{
    int root = ttt_record_root(study->record, node);
    struct settings open = settings_of(study->game);
    struct phrase message;

    open.rules = TTT_RULE_FREESTYLE; /* so that undoing a choice of rules takes effect */
    apply_settings(study->game, open);
    if (root != study_ply(study, 0)->node &&
        !load_game(study, root, (struct settings){0}, &message))
        node = study_ply(study, 0)->node;
    show_line_through(study, node);
}

void study_return_to_line(Study *study, int node, int end)
{
    study_return_to(study, end);
    if (ttt_record_root(study->record, node) == study_ply(study, 0)->node)
        study_go_to(study, node);
}

Study *study_open(struct document document, struct settings assumed, struct phrase *message)
{
    Study *study = g_new(Study, 1);
    ttt_record *record = document.record;
    int root = ttt_record_child(record, TTT_NO_NODE);

    *study = (Study){
        .record = record,
        .file = document.file,
        .saves_back =
            *document.file.path && save_format(document.file.path) == ttt_record_format(record),
        .line = g_array_new(FALSE, TRUE, sizeof(Ply)),
        .game = allocated(ttt_game_create()),
    };
    if (ttt_record_charset_state(record, root) == TTT_CHARSET_STATED)
        study->code_page = charset_of(record, root);
    ttt_record_recode(record, TTT_NO_NODE, NULL, to_utf8, NULL);
    settle_games(study, assumed);
    if (!load_game(study, root, assumed, message)) {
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
    return allocated(study_open((struct document){.record = record}, settings, &message));
}

void study_free(Study *study)
{
    ttt_book_destroy(study->book);
    ttt_record_destroy(study->record);
    g_array_unref(study->line);
    ttt_game_destroy(study->game);
    g_free(study);
}

int fill_book(ttt_book *book, const Study *study, int node)
{
    g_autoptr(ttt_game) settings = allocated(ttt_game_create());
    struct settings open = settings_of(study->game);

    /* These are for trees that state none, as load_game takes them. */
    checked(ttt_game_configure(settings, open.width, open.height,
                               ttt_default_k(open.width, open.height, 0), TTT_RULE_FREESTYLE));
    return ttt_book_add(book, study->record, node, settings);
}

/* A record that is past a book's limits has no twins. */
const ttt_book *study_book(Study *study)
{
    if (!study->book) {
        study->book = allocated(ttt_book_create());
        fill_book(study->book, study, TTT_NO_NODE);
    }
    return study->book;
}

/* ---- Writing --------------------------------------------------------------------------------- */

/* RenLib reads a library in the system's code page, so that needs a copy. NULL after a failure. */
static ttt_record *record_for(const Study *study, int format, ttt_record **copy, struct phrase *why)
{
    if (format != TTT_FORMAT_RENLIB || !*study->code_page.text ||
        ttt_record_charset_state(study->record, TTT_NO_NODE) != TTT_CHARSET_UTF8)
        return study->record;
    *copy = allocated(ttt_record_create());
    checked(copy_trees(*copy, study->record, TTT_NO_NODE, TRUE));
    return encode_library(*copy, study->code_page.text, why) ? *copy : NULL;
}

gboolean study_is_saved(const Study *study)
{
    return study->saved == ttt_record_info(study->record, TTT_RECORD_REVISION);
}

static gboolean has_utf8_letters(const ttt_record *record)
{
    g_autoptr(ttt_record) copy = allocated(ttt_record_create());

    return ttt_record_charset_state(record, TTT_NO_NODE) == TTT_CHARSET_UTF8 &&
           copy_trees(copy, record, TTT_NO_NODE, TRUE) >= 0 &&
           !encode_library(copy, "ASCII", &(struct phrase){""});
}

/* RenLib shows UTF-8 wrongly, so only a library that has such letters already gets more. */
static gboolean would_garble_library(const Study *study)
{
    g_autoptr(ttt_record) stored = allocated(ttt_record_create());
    struct contents file = {0};

    if (*study->code_page.text || !has_utf8_letters(study->record))
        return FALSE;
    if (!read_file(study->file.path, &file, &(struct phrase){""}))
        return TRUE;

    int count = ttt_record_read(stored, TTT_FORMAT_RENLIB, file.bytes, file.length);
    free(file.bytes);
    return count < 0 || !has_utf8_letters(stored);
}

gboolean study_fits_its_file(const Study *study)
{
    int format = save_format(study->file.path);
    g_autoptr(ttt_record) copy = NULL;

    if (!study->saves_back || format == TTT_FORMAT_SGF)
        return study->saves_back;
    if (format == TTT_FORMAT_RENLIB && would_garble_library(study))
        return FALSE;

    ttt_record *record = record_for(study, format, &copy, &(struct phrase){""});
    return record && ttt_record_write(record, format, NULL, 0) >= 0 &&
           ttt_record_omissions(record) == 0;
}

enum save_result study_save(Study *study, const char *path, gboolean force, struct phrase *message)
{
    struct known_file file = study->file;
    g_autoptr(ttt_record) copy = NULL;
    ttt_record *record = record_for(study, save_format(path), &copy, message);
    enum save_result result =
        record ? save_record(record, save_format(path), path, &file, force, message) : SAVE_FAILED;
    /* What SGF leaves out, such as PSQ's levels, is no edit and stays in the opened file. */
    gboolean whole = result == SAVED &&
                     (save_format(path) == TTT_FORMAT_SGF || ttt_record_omissions(record) == 0);

    if (whole || is_same_file(&study->file, path))
        study->file = file;
    if (whole) {
        study->saves_back = TRUE;
        study->typing = FALSE;
        study->new_moves = 0;
        study->saved = ttt_record_info(study->record, TTT_RECORD_REVISION);
    }
    return result;
}

static char *record_text(ttt_record *record, int format)
{
    struct contents text = {0};
    struct phrase why;

    return g_strchomp(allocated(format_record(record, format, &text, &why) ? text.bytes : NULL));
}

char *position_text(const ttt_game *game)
{
    g_autoptr(ttt_record) record = allocated(ttt_record_create());
    int format = has_gravity(game) ? TTT_FORMAT_COLUMNS : TTT_FORMAT_MOVES;

    ttt_record_add(record, game);
    return record_text(record, ttt_record_write(record, format, NULL, 0) > 0 ? format
                                                                             : TTT_FORMAT_POSITION);
}

static gboolean reads_as(const char *text, struct settings settings)
{
    g_autoptr(ttt_record) record = allocated(ttt_record_create());
    g_autoptr(ttt_game) game = allocated(ttt_game_create());
    struct phrase why;

    if (ttt_record_read(record, TTT_FORMAT_AUTO, text, strlen(text)) <= 0 ||
        !replay_game(record, 0, (struct settings){0}, game, &why))
        return FALSE;

    struct settings found = settings_of(game);
    return memcmp(&found, &settings, sizeof found) == 0;
}

char *whole_position_text(const ttt_game *game)
{
    g_autofree char *text = position_text(game);
    g_autoptr(ttt_record) record = allocated(ttt_record_create());

    if (reads_as(text, settings_of(game)))
        return g_steal_pointer(&text);
    ttt_record_add(record, game);
    return record_text(record, TTT_FORMAT_SGF);
}
