/* Finding a position wherever the record has it, through a book of the whole record. */
#include "study.h"

static gboolean is_near(const Study *study, int node)
{
    return ttt_record_root(study->record, node) == study_ply(study, 0)->node;
}

GArray *study_twins(Study *study, gboolean far)
{
    const ttt_book *book = study_book(study);
    size_t count = (size_t)checked(ttt_book_nodes(book, study->game, NULL, NULL, 0));
    g_autofree int32_t *nodes = g_new(int32_t, count);
    g_autofree uint8_t *symmetries = g_new(uint8_t, count);
    GArray *twins = g_array_new(FALSE, FALSE, sizeof(Twin));

    ttt_book_nodes(book, study->game, nodes, symmetries, count);
    g_array_append_vals(twins, &(Twin){.node = study_node(study)}, 1);
    for (size_t i = 0; i < count; i++)
        if (nodes[i] != study_node(study) && (far || is_near(study, nodes[i])))
            g_array_append_vals(twins, &(Twin){nodes[i], symmetries[i]}, 1);
    return twins;
}

Twin study_join(Study *study, int cell, gboolean far)
{
    g_autoptr(ttt_game) after = copy_of_game(study->game);
    uint8_t symmetry = 0;

    if (ttt_game_move(after, cell) != TTT_OK)
        return (Twin){0};

    int node = ttt_book_transposition(study_book(study), study->record, study_node(study), after,
                                      &symmetry);
    if (node < 0 || (!far && !is_near(study, node)))
        return (Twin){0};
    for (int i = study_node(study) == study->new_end ? study->new_moves : 0; i > 0; i--)
        study_undo(study);
    study_return_to(study, node);
    return (Twin){node, symmetry};
}
