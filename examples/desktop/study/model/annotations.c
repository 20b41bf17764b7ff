/* Verdicts and chances as properties of the moves, so that a review is saved with its game. */
#include "study.h"

#include "../../../common/nodes.h"

#include <math.h>

#define HEADING "Review: "

const char *move_sign(const Study *study, int node)
{
    char degree[2];

    if (ttt_record_property(study->record, node, "BM", 0, degree, sizeof degree) >= 0)
        return *degree == '2' ? "??" : "?";
    if (has_property(study->record, node, "DO"))
        return "?!";
    if (has_property(study->record, node, "IT"))
        return "!?";
    return has_property(study->record, node, "TE") ? "!" : "";
}

double chances_at(const Study *study, int node)
{
    g_autofree char *text = node_value(study->record, node, "V", 0);
    double value = text ? g_ascii_strtod(text, NULL) : NAN;

    return isnan(value) ? -1 : CLAMP(0.5 + value / 200, 0, 1);
}

static void set_value(Study *study, int node, const char *key, const char *value)
{
    if (value || has_property(study->record, node, key))
        journal_set(study->journal, node, key, (const char *[]){value, NULL});
}

/* Cuts off the last line of a comment if a review wrote it, and tells whether one did. */
static gboolean cut_review_line(char *comment)
{
    char *line_break = strrchr(comment, '\n');

    if (!g_str_has_prefix(line_break ? line_break + 1 : comment, HEADING))
        return FALSE;
    *(line_break ? line_break : comment) = '\0';
    return TRUE;
}

static struct phrase review_line(const ttt_game *before, struct judgement judgement)
{
    if (judgement.verdict < TTT_VERDICT_INACCURACY)
        return safe_text("");
    return make_phrase(HEADING "%s. Better was %s (%s).", describe_judgement(judgement).text,
                       describe_move(before, judgement.best.cell).text,
                       describe_worth(judgement.best).text);
}

void annotate_move(Study *study, const Ply *ply, const ttt_game *before, struct judgement judgement)
{
    static const char *const degrees[] = {[TTT_VERDICT_MISTAKE] = "1", [TTT_VERDICT_BLUNDER] = "2"};
    int value = (judgement.played.score - 500) / 5;
    struct phrase remark = review_line(before, judgement);
    g_auto(GStrv) values = property_values(study->record, ply->node, "C");
    g_autofree char *old = g_strjoinv("\n", values);
    gboolean was_reviewed = cut_review_line(old);
    g_autofree char *comment =
        g_strconcat(old, *old && *remark.text ? "\n" : "", remark.text, NULL);

    set_value(study, ply->node, "V", make_phrase("%d", ply->mark == TTT_X ? value : -value).text);
    if (!was_reviewed && *move_sign(study, ply->node)) /* that is a person's own verdict */
        return;
    if (was_reviewed || *remark.text)
        set_value(study, ply->node, "C", *comment ? comment : NULL);
    set_value(study, ply->node, "DO", judgement.verdict == TTT_VERDICT_INACCURACY ? "" : NULL);
    set_value(study, ply->node, "BM", degrees[judgement.verdict]);
}
