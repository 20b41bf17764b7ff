/* Writing a puzzle down: as a set-up, so that any viewer opens at the question, and its answer. */
#include "../engine/engine.h"
#include "../engine/search/answer.h"
#include "../game/set_up.h"
#include "../game/words.h"
#include "../record/handle.h"
#include "../record/insert.h"
#include "../record/tree/escape.h"
#include "puzzle.h"

enum {
    QUESTION_BYTES = 256 /* for all that is written here, with room to spare */
};

/* Whether the game stands at the puzzle that the search has found. */
static bool stands_at_puzzle(const ttt_game *game, const struct ttt_search *search)
{
    if (game->state != TTT_OK || !ttt_answer_is_puzzle(search) ||
        !ttt_are_one_variant(&game->position, &search->request.game->position))
        return false;
    struct ttt_set_up own, searched;
    ttt_set_up_of(&own, game);
    ttt_set_up_of(&searched, search->request.game);
    return memcmp(&own, &searched, sizeof own) == 0;
}

static void state_question(ttt_record *record, int32_t root, const ttt_game *game,
                           const struct ttt_ranked_move *answer)
{
    static const char *const difficulties[] = {"", " Easy.", " Medium.", " Hard."};
    char text[QUESTION_BYTES / 2];
    struct ttt_text out = ttt_text_begin(text, sizeof text);
    ttt_text_int(&out, answer->plies);
    ttt_text_end(&out);
    ttt_put_string(&record->store, root, "KP", text, &record->report);

    out = ttt_text_begin(text, sizeof text);
    ttt_text_string(&out, ttt_side_word(&game->position, game->side));
    ttt_text_string(&out, " to play and win in ");
    ttt_text_int(&out, (answer->plies + 1) / 2);
    ttt_text_char(&out, '.');
    ttt_text_string(&out, difficulties[ttt_rate_puzzle(game, answer->variation[0])]);
    ttt_text_end(&out);
    ttt_put_string(&record->store, root, "C", text, &record->report);
}

int ttt_record_add_puzzle(ttt_record *record, const ttt_game *game, const ttt_engine *engine)
{
    if (!record || !game || !engine)
        return ttt_refuse_call(record, TTT_E_ARGUMENT, "the game or the engine is NULL");
    if (!stands_at_puzzle(game, &engine->search))
        return ttt_refuse_call(record, TTT_E_STATE, "the engine has found no puzzle in this game");

    struct ttt_ranked_move answer = ttt_answer_move(&engine->search, 0);
    struct ttt_set_up set_up;
    struct ttt_game_room room;
    ttt_game *solved = ttt_game_clone_in(&room, game);
    ttt_set_up_of(&set_up, game);
    ttt_start_set_up(solved, &set_up);
    for (int ply = 0; ply < answer.length; ply++)
        ttt_game_move(solved, answer.variation[ply]);

    int last = ttt_insert_game(&record->store, solved, QUESTION_BYTES, ttt_new_report(record));
    if (last < 0)
        return ttt_reported(record, last);
    int32_t root = ttt_tree_of(&record->store, last)->root;
    ttt_remove_property(&record->store, root, "RE"); /* nobody played this game */
    state_question(record, root, game, &answer);
    ttt_put_string(&record->store, last, "C", "Right.", &record->report);
    return root;
}
