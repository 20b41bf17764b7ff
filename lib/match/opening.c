/* The machine that runs an opening rule, step by step. */
#include "opening.h"

#include "../base/alloc.h"
#include "../base/list.h"

#define OPENING_RULE_BITS (TTT_RULE_EXACT | TTT_RULE_RENJU | TTT_RULE_CARO | TTT_RULE_LAST_REPLY)

/* An opening has three stones of a colour at most, so with this k it holds no line and no foul. */
#define OPENING_LEAST_K 4

static void rewind_opening(ttt_opening *opening)
{
    ttt_game_start(opening->game, TTT_X);
    opening->length = 0;
    opening->now = (struct ttt_opening_state){0};
}

ttt_opening *ttt_opening_create(void)
{
    ttt_opening *opening = TTT_CALLOC(1, sizeof *opening);
    if (!opening)
        return NULL;
    opening->game = ttt_game_create();
    if (!opening->game) {
        TTT_FREE(opening);
        return NULL;
    }
    rewind_opening(opening);
    return opening;
}

void ttt_opening_destroy(ttt_opening *opening)
{
    if (opening)
        ttt_game_destroy(opening->game);
    TTT_FREE(opening);
}

static bool opening_rule_suits(int rule, const struct ttt_position *position)
{
    if (rule <= TTT_OPENING_NONE || rule > TTT_OPENING_TARAGUCHI10)
        return rule == TTT_OPENING_NONE;
    int side = ttt_opening_rules[rule].shortest_side;
    return position->board.width >= side && position->board.height >= side &&
           position->k >= OPENING_LEAST_K && !(position->rules & ~OPENING_RULE_BITS);
}

int ttt_opening_start(ttt_opening *opening, const ttt_game *settings, int rule)
{
    if (!opening || !settings)
        return TTT_E_ARGUMENT;
    if (!opening_rule_suits(rule, &settings->position))
        return TTT_E_UNSUPPORTED;
    int error = ttt_game_copy(opening->game, settings);
    if (error)
        return error;
    opening->rule = rule;
    rewind_opening(opening);
    return TTT_OK;
}

int ttt_opening_copy(ttt_opening *to, const ttt_opening *from)
{
    int error = to && from ? ttt_game_copy(to->game, from->game) : TTT_E_ARGUMENT;
    if (error)
        return error;
    ttt_opening copy = *from;
    copy.game = to->game;
    *to = copy;
    return TTT_OK;
}

/* ---- What is allowed ------------------------------------------------------------------------- */

/* The side of the smallest central square that holds `cell`. */
static int central_square_around(const struct ttt_board *board, int cell)
{
    int across = abs(cell % board->width - board->width / 2);
    int down = abs(cell / board->width - board->height / 2);
    return 2 * (across > down ? across : down) + 1;
}

static int placing_refusal(const ttt_opening *opening, int cell)
{
    const struct ttt_opening_step *step = ttt_opening_step(opening);
    int side = central_square_around(&opening->game->position.board, cell);
    return side <= step->outside || (step->within && side > step->within) ? TTT_E_REGION : TTT_OK;
}

static int offering_refusal(const ttt_opening *opening, int cell)
{
    for (int i = 0; i < opening->now.offer_count; i++)
        if (ttt_moves_are_symmetric(opening->game, opening->now.offers[i], cell))
            return TTT_E_SYMMETRIC;
    return TTT_OK;
}

static int picking_refusal(const ttt_opening *opening, int cell)
{
    for (int i = 0; i < opening->now.offer_count; i++)
        if (opening->now.offers[i] == cell)
            return TTT_OK;
    return TTT_E_NOT_OFFERED;
}

int ttt_opening_action_error(const ttt_opening *opening, int action)
{
    if (!opening)
        return TTT_E_ARGUMENT;
    const struct ttt_opening_step *step = ttt_opening_step(opening);
    if (step->kind == TTT_STEP_OVER)
        return TTT_E_STATE;
    if (step->kind == TTT_STEP_SWAP) {
        bool third_way = step->third_way && action == step->third_way;
        bool allowed = action == TTT_ACTION_SWAP || action == TTT_ACTION_KEEP || third_way;
        return allowed ? TTT_OK : TTT_E_STEP;
    }
    if (step->kind == TTT_STEP_DECLARE) {
        if (action < TTT_ACTION_DECLARE || action >= TTT_PASS)
            return TTT_E_STEP;
        int number = action - TTT_ACTION_DECLARE;
        return number >= 1 && number <= step->count ? TTT_OK : TTT_E_LIMIT;
    }
    if (action == TTT_PASS && step->may_pass && !ttt_game_move_error(opening->game, action))
        return TTT_OK;

    int error = action >= TTT_ACTION_SWAP ? TTT_E_STEP : ttt_game_move_error(opening->game, action);
    if (error)
        return error;
    if (step->kind == TTT_STEP_PLACE)
        return placing_refusal(opening, action);
    return step->kind == TTT_STEP_OFFER ? offering_refusal(opening, action)
                                        : picking_refusal(opening, action);
}

int ttt_opening_legal_actions(const ttt_opening *opening, int32_t *actions, size_t capacity)
{
    if (!opening)
        return TTT_E_ARGUMENT;
    int32_t legal[TTT_MAX_CELLS];
    int count = 0;
    for (int action = 0; action <= TTT_ACTION_DECLARE + TTT_OPENING_MOST_OFFERS; action++)
        if (ttt_opening_action_error(opening, action) == TTT_OK)
            legal[count++] = action;
    return ttt_list_copy(actions, capacity, legal, count);
}

/* ---- Acting ---------------------------------------------------------------------------------- */

static int actions_due(const ttt_opening *opening)
{
    const struct ttt_opening_step *step = ttt_opening_step(opening);
    if (step->kind == TTT_STEP_DECLARE)
        return 1;
    int count = step->kind == TTT_STEP_OFFER ? opening->now.offers_due : step->count;
    return count - opening->now.done;
}

static void take_next_step(ttt_opening *opening)
{
    opening->now.step++;
    opening->now.done = 0;
    const struct ttt_opening_step *step = ttt_opening_step(opening);
    if (step->kind == TTT_STEP_OFFER && step->count)
        opening->now.offers_due = step->count;
}

int ttt_opening_act(ttt_opening *opening, int action)
{
    int error = ttt_opening_action_error(opening, action);
    if (error)
        return error;
    opening->actors[opening->length] = (uint8_t)ttt_opening_actor(opening);
    opening->actions[opening->length++] = action;

    struct ttt_opening_state *now = &opening->now;
    int kind = ttt_opening_step(opening)->kind;
    bool ends_step = actions_due(opening) == 1;
    if (kind == TTT_STEP_PLACE || kind == TTT_STEP_PICK)
        ttt_game_move(opening->game, action);
    else if (kind == TTT_STEP_OFFER)
        now->offers[now->offer_count++] = action;
    else if (kind == TTT_STEP_DECLARE)
        now->offers_due = action - TTT_ACTION_DECLARE;
    else if (action == TTT_ACTION_SWAP)
        now->black_seat = !now->black_seat;
    else if (action != TTT_ACTION_KEEP)
        while (!ttt_opening_is_over(opening))
            now->step++;

    now->done++;
    if (ends_step)
        take_next_step(opening);
    return TTT_OK;
}

/* A score of actions is quicker to replay than a state is to keep for each. */
int ttt_opening_undo(ttt_opening *opening)
{
    if (!opening)
        return TTT_E_ARGUMENT;
    int kept = opening->length - 1;
    if (kept < 0)
        return TTT_E_STATE;
    rewind_opening(opening);
    while (opening->length < kept)
        ttt_opening_act(opening, opening->actions[opening->length]);
    return TTT_OK;
}

/* ---- Questions ------------------------------------------------------------------------------- */

int ttt_opening_actor(const ttt_opening *opening)
{
    if (!opening)
        return TTT_E_ARGUMENT;
    bool over = ttt_opening_is_over(opening);
    return ttt_opening_seat(opening, over ? opening->game->side : ttt_opening_step(opening)->mark);
}

int ttt_opening_mark(const ttt_opening *opening, int seat)
{
    if (!opening || (seat != 0 && seat != 1))
        return TTT_E_ARGUMENT;
    return seat == opening->now.black_seat ? TTT_X : TTT_O;
}

int ttt_opening_info(const ttt_opening *opening, int key)
{
    if (!opening)
        return TTT_E_ARGUMENT;
    switch (key) {
    case TTT_OPENING_INFO_RULE:
        return opening->rule;
    case TTT_OPENING_INFO_STEP:
        return ttt_opening_step(opening)->kind;
    case TTT_OPENING_INFO_DUE:
        return actions_due(opening);
    case TTT_OPENING_INFO_OFFERS:
        return opening->now.offers_due;
    case TTT_OPENING_INFO_STONES:
        return opening->game->plies;
    default:
        return TTT_E_UNSUPPORTED;
    }
}

int ttt_opening_history(const ttt_opening *opening, int32_t *actions, size_t capacity)
{
    return opening ? ttt_list_copy(actions, capacity, opening->actions, opening->length)
                   : TTT_E_ARGUMENT;
}

int ttt_opening_offers(const ttt_opening *opening, int32_t *cells, size_t capacity)
{
    return opening ? ttt_list_copy(cells, capacity, opening->now.offers, opening->now.offer_count)
                   : TTT_E_ARGUMENT;
}

int ttt_opening_copy_game(const ttt_opening *opening, ttt_game *to)
{
    return opening ? ttt_game_copy(to, opening->game) : TTT_E_ARGUMENT;
}
