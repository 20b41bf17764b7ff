/* Tags, verdicts and scores, as a record's properties hold them. */
#include "study.h"

#include "../../../common/charsets.h"
#include "../../../common/nodes.h"

#include <math.h>

int tag_holder(const Study *study, int leaf, const char *key)
{
    int node = leaf;

    while (node > 0 && !has_property(study->record, node, key))
        node = ttt_record_parent(study->record, node);
    return node;
}

struct phrase line_tag(const Study *study, int leaf, const char *key)
{
    g_autofree char *text = node_text(study->record, tag_holder(study, leaf, key), key);

    return safe_text(text ? text : "");
}

struct phrase line_result(const Study *study, int leaf)
{
    struct phrase result = {""};

    ttt_record_text(study->record, leaf, "RE", TTT_AS_TAG, to_utf8, NULL, result.text,
                    sizeof result.text);
    return result;
}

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

static double number_at(const Study *study, int node, const char *key)
{
    g_autofree char *text = node_value(study->record, node, key);

    return text ? g_ascii_strtod(text, NULL) : NAN;
}

double chances_at(const Study *study, int node)
{
    double reviewed = 0.5 + number_at(study, node, "V") / 200;
    double chances = isnan(reviewed) ? number_at(study, node, "XS") / 1000 : reviewed;

    return isnan(chances) ? -1 : CLAMP(chances, 0, 1);
}

struct phrase stored_score(const ttt_book *book, const ttt_game *game, int cell)
{
    struct ranked_move move = {.score = (int)ttt_book_info(book, game, cell, TTT_BOOK_SCORE),
                               .outcome = (int)ttt_book_info(book, game, cell, TTT_BOOK_OUTCOME)};

    return move.score < 0 ? safe_text("") : describe_worth(move);
}
