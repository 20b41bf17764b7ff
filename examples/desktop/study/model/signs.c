/* SGF's triangles, circles, squares, crosses and dots, and its lines and arrows. */
#include "study.h"

#include "../../../common/nodes.h"

static const char *const sign_keys[SIGNS] = {[SIGN_TRIANGLE] = "TR",
                                             [SIGN_CIRCLE] = "CR",
                                             [SIGN_SQUARE] = "SQ",
                                             [SIGN_CROSS] = "MA",
                                             [SIGN_DOT] = "SL"};

/* Reads "aa:cc", or "aa" as both. */
static gboolean read_pair(const ttt_game *game, const char *value, int pair[2])
{
    pair[0] = cell_of_point(game, value);
    pair[1] = pair[0] >= 0 && value[2] ? cell_of_point(game, value + strlen("aa:")) : pair[0];
    return pair[0] >= 0 && pair[1] >= 0;
}

/* A pair is the corners of a rectangle. */
static gboolean covers(const ttt_game *game, const char *value, int cell)
{
    int width = ttt_game_width(game), pair[2];

    return read_pair(game, value, pair) && cell >= pair[0] && cell <= pair[1] &&
           cell % width >= pair[0] % width && cell % width <= pair[1] % width;
}

void study_signs(const Study *study, int node, Sign signs[TTT_MAX_CELLS])
{
    int cells = ttt_game_marks(study->game, NULL, 0);

    memset(signs, 0, TTT_MAX_CELLS * sizeof *signs);
    for (Sign sign = SIGN_TRIANGLE; sign < SIGNS; sign++) {
        g_autofree char **values = node_values(study->record, node, sign_keys[sign], NULL);

        for (char **value = values; value && *value; value++)
            for (int cell = 0; cell < cells; cell++)
                if (covers(study->game, *value, cell))
                    signs[cell] = sign;
    }
}

int study_arrows(const Study *study, int node, Arrow arrows[MOST_ARROWS])
{
    int count = 0;

    for (gboolean headed = FALSE; headed <= TRUE; headed++) {
        g_autofree char **values = node_values(study->record, node, headed ? "AR" : "LN", NULL);

        for (char **value = values; value && *value && count < MOST_ARROWS; value++)
            if (read_pair(study->game, *value, arrows[count].ends))
                arrows[count++].headed = headed;
    }
    return count;
}

static void add_sign(Study *study, const char *key, int cell)
{
    char point[] = "hh";

    put_point(study->game, cell, point);
    checked(ttt_record_add_property(study->record, study_node(study), key, point));
}

/* A rectangle that loses a cell is written out point by point. */
static void remove_sign(Study *study, const char *key, int cell)
{
    int node = study_node(study);
    g_autofree char **values = allocated(node_values(study->record, node, key, NULL));

    checked(ttt_record_set_property(study->record, node, key, NULL));
    for (int i = 0; values[i]; i++) {
        const char *value = values[i];

        if (!covers(study->game, value, cell)) {
            checked(ttt_record_add_property(study->record, node, key, value));
            continue;
        }
        for (int other = 0; other < ttt_game_marks(study->game, NULL, 0); other++)
            if (other != cell && covers(study->game, value, other))
                add_sign(study, key, other);
    }
}

void replace_sign(Study *study, int cell, Sign sign)
{
    Sign signs[TTT_MAX_CELLS];

    for (study_signs(study, study_node(study), signs); signs[cell] && signs[cell] != sign;
         study_signs(study, study_node(study), signs))
        remove_sign(study, sign_keys[signs[cell]], cell);
    if (signs[cell] != sign)
        add_sign(study, sign_keys[sign], cell);
}
