/* What the user can do to a study's record. */
#include "study.h"

#include "../../../common/charsets.h"
#include "../../../common/nodes.h"

static void begin_edit(Study *study)
{
    checked(ttt_record_checkpoint(study->record, study_node(study)));
}

static void count_edit(Study *study)
{
    study->revision++;
    study->new_moves = 0;
}

/* The line in view stays, unless the edit has removed its end or `node` is not on it. */
static void end_edit(Study *study, int node)
{
    int leaf = study_leaf(study);
    gboolean stays = ttt_record_root(study->record, leaf) == ttt_record_root(study->record, node);

    count_edit(study);
    study_return_to_line(study, node, stays ? leaf : node);
}

/* After an edit that changes lines, and not only their text. */
static void forget_book(Study *study)
{
    g_clear_pointer(&study->book, ttt_book_destroy);
    study->reshapings++;
}

static void go_through_history(Study *study, int node)
{
    count_edit(study);
    forget_book(study);
    study_return_to(study, checked(node));
}

void study_undo(Study *study)
{
    go_through_history(study, ttt_record_undo(study->record));
}

void study_redo(Study *study)
{
    go_through_history(study, ttt_record_redo(study->record));
}

/* ---- Moves and branches ---------------------------------------------------------------------- */

int study_play(Study *study, int cell)
{
    g_autoptr(ttt_game) game = copy_of_game(study->game);
    int earlier = study_node(study) == study->new_end ? study->new_moves : 0;

    begin_edit(study);

    int node = ttt_record_play(study->record, study_node(study), game, cell);
    if (node < 0)
        return node;
    if (study->book)
        fill_book(study->book, study, node);
    end_edit(study, node);
    study->new_moves = earlier + 1;
    study->new_end = node;
    return TTT_OK;
}

int study_play_out(Study *study, const int32_t *cells, int count)
{
    g_autoptr(ttt_game) game = copy_of_game(study->game);
    int here = study_node(study), last = here;

    begin_edit(study);
    for (int i = 0; i < count && last > 0; i++)
        last = ttt_record_play(study->record, last, game, cells[i]);
    forget_book(study);
    end_edit(study, last > 0 ? last : here);
    study_go_to(study, here);
    return MIN(last, TTT_OK);
}

int study_annotate(Study *study, int leaf, const ttt_engine *engine)
{
    begin_edit(study);

    int error = ttt_record_annotate(study->record, leaf, engine);
    forget_book(study);
    /* An earlier review's variation may have gone from under the user. */
    end_edit(study,
             ttt_record_root(study->record, study_node(study)) > 0 ? study_node(study) : leaf);
    return MIN(error, TTT_OK);
}

int study_add_setup(Study *study, const ttt_game *position)
{
    begin_edit(study);

    int node = ttt_record_add_set_up(study->record, study_node(study), study->game, position);
    if (node < 0)
        return node;
    forget_book(study);
    end_edit(study, node);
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
    begin_edit(study);
    checked(ttt_record_promote(study->record, study_node(study)));
    end_edit(study, study_node(study));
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
    begin_edit(study);
    for (const char *const *key = (const char *const[]){"KR", "RU", NULL}; *key; key++) {
        g_autofree char *words = node_value(model, ttt_record_child(model, TTT_NO_NODE), *key);

        checked(ttt_record_set_property(study->record, study_ply(study, 0)->node, *key, words));
    }
    forget_book(study);
    end_edit(study, study_node(study));
    return TTT_OK;
}

/* ---- Text ------------------------------------------------------------------------------------ */

int study_recode(Study *study, int root, const char *charset)
{
    begin_edit(study);

    int result = ttt_record_recode(study->record, root, charset, to_utf8, NULL);
    study->code_page = safe_text(charset);
    forget_book(study); /* a filter may now find other names */
    end_edit(study, study_node(study));
    return MIN(result, TTT_OK);
}

/* A tree that is not UTF-8 takes only ASCII, which is the same in any charset. */
static gboolean can_store(const Study *study, const char *text)
{
    return g_str_is_ascii(text) ||
           ttt_record_charset_state(study->record, study_node(study)) == TTT_CHARSET_UTF8;
}

/* A node may have several, which are shown and edited as one. */
char *study_text(const Study *study, int node, const char *key)
{
    g_autofree char **texts = node_values(study->record, node, key, to_utf8);

    return texts ? g_strjoinv("\n", texts) : g_strdup("");
}

int study_set_comment(Study *study, const char *text)
{
    if (!can_store(study, text))
        return TTT_E_CHARSET;
    if (!study->typing)
        begin_edit(study);
    count_edit(study);
    return ttt_record_set_property(study->record, study_node(study), "C", *text ? text : NULL);
}

/* Text that is as it was keeps its bytes, and makes no edit. */
static gboolean is_new_text(const Study *study, int node, const char *key, const char *text)
{
    g_autofree char *old = study_text(study, node, key);

    return !g_str_equal(old, text);
}

int study_set_one_line(Study *study, const char *text)
{
    int node = study_node(study);

    if (!is_new_text(study, node, "N", text))
        return TTT_OK;
    if (!can_store(study, text))
        return TTT_E_CHARSET;
    begin_edit(study);
    checked(ttt_record_set_property(study->record, node, "N", *text ? text : NULL));
    end_edit(study, node);
    return TTT_OK;
}

/* A new tag joins the game's others, which in a merged tree are not in the root. */
static int node_for_new_tags(const Study *study, const Tag *tags, size_t count)
{
    for (int index = study_last(study); index > 0; index--)
        for (size_t i = 0; i < count; i++)
            if (has_property(study->record, study_ply(study, index)->node, tags[i].key))
                return study_ply(study, index)->node;
    return study_ply(study, 0)->node;
}

static gboolean is_new_tag(const Study *study, Tag tag)
{
    return is_new_text(study, tag_holder(study, study_leaf(study), tag.key), tag.key, tag.text);
}

int study_set_tags(Study *study, const Tag *tags, size_t count, const char *result)
{
    int beside = node_for_new_tags(study, tags, count);

    for (size_t i = 0; i < count; i++)
        if (is_new_tag(study, tags[i]) && !can_store(study, tags[i].text))
            return TTT_E_CHARSET;
    begin_edit(study);
    for (const Tag *tag = tags; tag < tags + count; tag++) {
        int holder = tag_holder(study, study_leaf(study), tag->key);

        if (is_new_tag(study, *tag))
            checked(ttt_record_set_property(study->record, holder ? holder : beside, tag->key,
                                            *tag->text ? tag->text : NULL));
    }
    if (!g_str_equal(result, line_result(study, study_leaf(study)).text))
        checked(ttt_record_set_text(study->record, study_leaf(study), "RE", TTT_AS_TAG, result,
                                    to_utf8, NULL));
    forget_book(study); /* it counts results, by player and date */
    end_edit(study, study_node(study));
    return TTT_OK;
}

struct phrase study_label(const Study *study, int node, int cell)
{
    return node_label(study->record, node, study->game, cell, to_utf8);
}

static void set_label(Study *study, int node, int cell, const char *text)
{
    checked(ttt_record_set_label(study->record, node, study->game, cell, text, to_utf8, NULL));
}

int study_mark_cell(Study *study, int index, int cell, const char *label, int sign)
{
    int node = study_ply(study, index)->node;
    gboolean relabels = !g_str_equal(label, study_label(study, node, cell).text);

    if (relabels && !can_store(study, label))
        return TTT_E_CHARSET;
    begin_edit(study);
    if (relabels)
        set_label(study, node, cell, label);
    checked(ttt_record_set_sign(study->record, study_node(study), study->game, cell, sign));
    end_edit(study, study_node(study));
    return TTT_OK;
}

static gboolean has_child_at(const Study *study, int node, int cell)
{
    int child = ttt_record_child(study->record, node);

    while (child && ttt_record_node_move(study->record, child, study->game) != cell)
        child = ttt_record_sibling(study->record, child);
    return child != TTT_NO_NODE;
}

/* The move's label goes with it, unless another branch begins with that move. */
void study_delete(Study *study)
{
    Ply deleted = *study_ply(study, study->at);
    int parent = study_ply(study, study->at - 1)->node;

    begin_edit(study);
    checked(ttt_record_remove(study->record, deleted.node));
    if (is_point(deleted.cell) && !has_child_at(study, parent, deleted.cell))
        set_label(study, parent, deleted.cell, NULL);
    forget_book(study);
    end_edit(study, parent);
}
