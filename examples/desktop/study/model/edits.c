/* What the user can do to a study's record. */
#include "study.h"

#include "../../../common/charsets.h"
#include "../../../common/nodes.h"

void study_begin(Study *study)
{
    journal_begin(study->journal, study_node(study));
}

/* The line in view stays, unless the edit has removed its end or `node` is not on it. */
void study_end(Study *study, int node)
{
    int leaf = study_ply(study, study_last(study))->node;
    gboolean stays = ttt_record_root(study->record, leaf) == ttt_record_root(study->record, node);

    journal_end(study->journal, node);
    study->revision++;
    study_return_to(study, stays ? leaf : node);
    study_go_to(study, node);
}

void study_undo(Study *study)
{
    study_return_to(study, journal_undo(study->journal));
    study->revision++;
}

void study_redo(Study *study)
{
    study_return_to(study, journal_redo(study->journal));
    study->revision++;
}

/* ---- Moves and branches ---------------------------------------------------------------------- */

static int count_children(const ttt_record *record, int node)
{
    int count = 0;

    for (int child = ttt_record_child(record, node); child > 0; count++)
        child = ttt_record_sibling(record, child);
    return count;
}

int study_add_line(Study *study, int node, const int32_t *cells, int count)
{
    g_autoptr(ttt_game) game = copy_of_game(study->game);

    ttt_record_replay_to(study->record, node, game);
    if (ttt_game_ending(game) >= TTT_END_RESIGNED)
        ttt_game_undo(game);
    for (int i = 0; i < count && node > 0; i++) {
        int parent = node, before = count_children(study->record, parent);

        node = ttt_record_play(study->record, parent, game, cells[i]);
        if (count_children(study->record, parent) > before)
            journal_added(study->journal, node);
    }
    return node;
}

int study_play(Study *study, int cell)
{
    study_begin(study);

    int node = study_add_line(study, study_node(study), &(int32_t){cell}, 1);
    study_end(study, node > 0 ? node : study_node(study));
    return MIN(node, TTT_OK);
}

int study_play_out(Study *study, const int32_t *cells, int count)
{
    int here = study_node(study);

    study_begin(study);

    int last = study_add_line(study, here, cells, count);
    study_end(study, last > 0 ? last : here);
    study_go_to(study, here);
    return MIN(last, TTT_OK);
}

int study_add_setup(Study *study, const uint8_t *marks, int turn)
{
    static const char *const keys[] = {[TTT_NONE] = "AE", [TTT_X] = "AB", [TTT_O] = "AW"};
    char point[] = "hh";
    int cells = ttt_game_marks(study->game, NULL, 0);
    int node = ttt_record_add_node(study->record, study_node(study));

    if (node < 0)
        return node;

    int error = ttt_record_set_property(study->record, node, "PL", turn == TTT_X ? "B" : "W");
    for (int cell = 0; cell < cells && !error; cell++) {
        put_point(study->game, cell, point);
        if (marks[cell] != ttt_game_mark(study->game, cell))
            error = ttt_record_add_property(study->record, node, keys[marks[cell]], point);
    }
    if (error) {
        ttt_record_remove(study->record, node);
        return error;
    }
    study_begin(study);
    journal_added(study->journal, node);
    study_end(study, node);
    return TTT_OK;
}

gboolean study_is_main_line(const Study *study)
{
    for (int i = 1; i <= study->at; i++)
        if (ttt_record_child(study->record, study_ply(study, i - 1)->node) !=
            study_ply(study, i)->node)
            return FALSE;
    return TRUE;
}

void study_promote(Study *study)
{
    study_begin(study);
    for (int i = 1; i <= study->at; i++)
        if (ttt_record_child(study->record, study_ply(study, i - 1)->node) !=
            study_ply(study, i)->node)
            journal_reorder(study->journal, study_ply(study, i)->node, 0);
    study_end(study, study_node(study));
}

/* The root takes the "KR" and "RU" that the library writes for a new game with these rules. */
int study_set_rules(Study *study, int rules)
{
    g_autoptr(ttt_game) game = allocated(ttt_game_create());
    g_autoptr(ttt_record) model = allocated(ttt_record_create());
    struct settings settings = settings_of(study->game);

    if (rules == settings.rules) /* "Soosyrv-8" is not to become "renju" */
        return TTT_OK;
    settings.rules = rules;

    int error = apply_settings(game, settings);
    if (error)
        return error;
    ttt_game_start(game, TTT_X);
    ttt_record_add(model, game);
    study_begin(study);
    for (const char *const *key = (const char *const[]){"KR", "RU", NULL}; *key; key++) {
        g_auto(GStrv) words = property_values(model, ttt_record_child(model, TTT_NO_NODE), *key);
        journal_set(study->journal, study_ply(study, 0)->node, *key, (const char *const *)words);
    }
    study_end(study, study_node(study));
    return TTT_OK;
}

/* ---- Text ------------------------------------------------------------------------------------ */

int study_recode(Study *study, int root, const char *charset)
{
    study_begin(study);
    for (int each = ttt_record_child(study->record, TTT_NO_NODE); each > 0;
         each = ttt_record_sibling(study->record, each))
        if ((!root || each == root) &&
            ttt_record_charset_state(study->record, each) != TTT_CHARSET_UTF8)
            journal_snapshot(study->journal, each);

    int result = ttt_record_recode(study->record, root, charset, to_utf8, NULL);
    study->code_page = safe_text(charset);
    study_end(study, study_node(study));
    return MIN(result, TTT_OK);
}

/* A tree that is not UTF-8 takes only ASCII, which is the same in any charset. */
static gboolean can_store(const Study *study, const char *text)
{
    return g_str_is_ascii(text) ||
           ttt_record_charset_state(study->record, study_node(study)) == TTT_CHARSET_UTF8;
}

/* A node may have several, which are shown and edited as one. */
char *study_comment(const Study *study, int node)
{
    GString *comment = g_string_new("");

    for (int i = 0;; i++) {
        g_autofree char *text = node_text(study->record, node, "C", i);

        if (!text)
            return g_string_free(comment, FALSE);
        g_string_append_printf(comment, "%s%s", i ? "\n" : "", text);
    }
}

int study_set_comment(Study *study, const char *text)
{
    if (!can_store(study, text))
        return TTT_E_CHARSET;
    if (study->typing) { /* the step of the first keystroke holds the comment as it was */
        study->revision++;
        return ttt_record_set_property(study->record, study_node(study), "C", *text ? text : NULL);
    }
    study_begin(study);
    journal_set(study->journal, study_node(study), "C",
                (const char *[]){*text ? text : NULL, NULL});
    study_end(study, study_node(study));
    study->typing = TRUE;
    return TTT_OK;
}

static int labelled_cell(const ttt_game *game, const char *value)
{
    int cell = cell_of_point(game, value);

    return cell >= 0 && !value[2] ? TTT_E_SYNTAX : cell;
}

int study_label_at(const Study *study, int node, int index, struct phrase *text)
{
    g_autofree char *value = node_text(study->record, node, "LB", index);
    int cell = value ? labelled_cell(study->game, value) : TTT_E_STATE;

    *text = safe_text(cell >= 0 ? value + strlen("hh:") : "");
    return cell;
}

struct phrase study_label(const Study *study, int node, int cell)
{
    struct phrase text = {""};
    char start[sizeof "hh:"];

    for (int i = 0; ttt_record_property(study->record, node, "LB", i, start, sizeof start) >= 0;
         i++)
        if (cell >= 0 && labelled_cell(study->game, start) == cell)
            study_label_at(study, node, i, &text);
    return text;
}

static void replace_label(Study *study, int node, int cell, const char *text)
{
    g_auto(GStrv) old = property_values(study->record, node, "LB");
    g_autofree char *label = g_strconcat("hh:", text, NULL);
    g_autoptr(GPtrArray) labels = g_ptr_array_new();

    put_point(study->game, cell, label);
    for (GStrv each = old; *each; each++)
        if (labelled_cell(study->game, *each) != cell)
            g_ptr_array_add(labels, *each);
    if (!*text && labels->len == g_strv_length(old))
        return;
    if (*text)
        g_ptr_array_add(labels, label);
    g_ptr_array_add(labels, NULL);
    journal_set(study->journal, node, "LB", (const char *const *)labels->pdata);
}

int study_set_label(Study *study, int index, int cell, const char *text)
{
    if (!can_store(study, text))
        return TTT_E_CHARSET;
    study_begin(study);
    replace_label(study, study_ply(study, index)->node, cell, text);
    study_end(study, study_node(study));
    return TTT_OK;
}

/* The move's label goes with it. */
void study_delete(Study *study)
{
    Ply deleted = *study_ply(study, study->at);
    int parent = study_ply(study, study->at - 1)->node;

    study_begin(study);
    if (deleted.cell >= 0 && deleted.cell != TTT_PASS)
        replace_label(study, parent, deleted.cell, "");
    journal_remove(study->journal, deleted.node);
    study_end(study, parent);
}
