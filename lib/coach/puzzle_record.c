/* Writing a puzzle down. It is drafted in a record of its own, so that it is added whole or not. */
#include "../engine/engine.h"
#include "../engine/search/answer.h"
#include "../game/words.h"
#include "../rules/ultimate.h"
#include "puzzle.h"

/* The same position with no moves behind it, so that any viewer opens at the question. */
static ttt_game *set_up_in(struct ttt_game_room *room, const ttt_game *game)
{
    uint8_t marks[TTT_MAX_CELLS], ages[TTT_MAX_CELLS];
    int cells = ttt_game_marks(game, marks, sizeof marks), board = TTT_ANY_BOARD, playable = 0;
    bool has_ages = ttt_game_ages(game, ages, sizeof ages) > 0;
    for (int index = 0; index < 9; index++)
        if (ttt_game_small_board(game, index) == TTT_SMALL_PLAYABLE)
            board = playable++ == 0 ? index : TTT_ANY_BOARD;
    ttt_game *set_up = ttt_game_clone_in(room, game);
    ttt_game_start_with(set_up, marks, has_ages ? ages : NULL, (size_t)cells, game->side, board);
    return set_up;
}

/* Of two set-ups. */
static bool stand_alike(const ttt_game *game, const ttt_game *other)
{
    const char *stones = (const char *)game->position.board.blocks;
    return ttt_are_one_variant(&game->position, &other->position) && game->side == other->side &&
           memcmp(stones, other->position.board.blocks,
                  (size_t)((const char *)game->history - stones)) == 0;
}

static int state_question(ttt_record *draft, int root, const ttt_game *game,
                          const struct ttt_ranked_move *answer)
{
    static const char *const difficulties[] = {"", " Easy.", " Medium.", " Hard."};
    char plies[sizeof "676"], question[80];
    struct ttt_text out = ttt_text_begin(plies, sizeof plies);
    ttt_text_int(&out, answer->plies);
    ttt_text_end(&out);

    out = ttt_text_begin(question, sizeof question);
    ttt_text_string(&out, ttt_side_word(&game->position, game->side));
    ttt_text_string(&out, " to play and win in ");
    ttt_text_int(&out, (answer->plies + 1) / 2);
    ttt_text_char(&out, '.');
    ttt_text_string(&out, difficulties[ttt_rate_puzzle(game, answer->variation[0])]);
    ttt_text_end(&out);
    int error = ttt_record_set_property(draft, root, "KP", plies);
    return error ? error : ttt_record_set_property(draft, root, "C", question);
}

/* Returns the root. */
static int draft_puzzle(ttt_record *draft, ttt_game *game, const struct ttt_ranked_move *answer)
{
    int error = ttt_record_add(draft, game);
    int root = error ? error : ttt_record_child(draft, TTT_NO_NODE);
    error = error ? error : state_question(draft, root, game, answer);
    int node = error ? error : root;
    for (int ply = 0; node > 0 && ply < answer->length; ply++)
        node = ttt_record_play(draft, node, game, answer->variation[ply]);
    error = node < 0 ? node : ttt_record_set_property(draft, node, "C", "Right.");
    return error ? error : root;
}

int ttt_record_add_puzzle(ttt_record *record, const ttt_game *game, const ttt_engine *engine)
{
    if (!record || !game || !engine)
        return TTT_E_ARGUMENT;
    const struct ttt_search *search = &engine->search;
    if (game->state != TTT_OK || !ttt_answer_is_puzzle(search))
        return TTT_E_STATE;
    struct ttt_game_room room, engines_room;
    ttt_game *set_up = set_up_in(&room, game);
    if (!stand_alike(set_up, set_up_in(&engines_room, search->request.game)))
        return TTT_E_STATE;

    struct ttt_ranked_move answer = ttt_answer_move(search, 0);
    ttt_record *draft = ttt_record_create();
    int root = draft ? draft_puzzle(draft, set_up, &answer) : TTT_E_MEMORY;
    root = root < 0 ? root : ttt_record_graft(record, TTT_NO_NODE, draft, root);
    ttt_record_destroy(draft);
    return root;
}
