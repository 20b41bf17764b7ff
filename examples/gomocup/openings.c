/* Opening rules. A manager tells the stones but not who swapped, which changes nothing to come. */
#include "brain.h"
#include <stdio.h>

static int step_of(const struct brain *brain)
{
    return ttt_match_info(brain->match, 0, TTT_MATCH_STEP);
}

static int act(const struct brain *brain, int action)
{
    return ttt_match_act(brain->match, ttt_match_actor(brain->match), action);
}

/*
 * Starts `rule` and takes it as far as the stones go. It passes a chance to swap only where a stone
 * or the `declared` number, if that is not 0, shows that the chance is gone.
 */
static const char *replay(struct brain *brain, int rule, const struct position *stones,
                          int64_t declared)
{
    struct position empty = position_emptied(stones);
    const char *unmet = empty.width == 0 ? NO_BOARD : brain_set_up(brain, &empty);
    if (unmet)
        return unmet;
    int error = ttt_match_start(brain->match, brain->game, rule, TTT_UNLIMITED, 0, TTT_UNLIMITED);
    if (error == TTT_E_UNSUPPORTED)
        return "the board is too small for this opening rule";

    for (int stone = 0; stone < stones->stones && !error; stone++) {
        if (step_of(brain) == TTT_STEP_SWAP)
            act(brain, rule == TTT_OPENING_SWAP2 ? TTT_ACTION_EXTEND : TTT_ACTION_KEEP);
        error = act(brain, stones->order[stone]);
    }
    if (!error && declared != 0) {
        if (declared < 1 || declared > 8)
            return "Soosyrv-8 has 1 to 8 fifth moves";
        error = act(brain, TTT_ACTION_DECLARE + (int)declared);
    }
    return error ? ttt_strerror(error) : NULL;
}

/* Takes `count` actions. */
static const char *take_actions(struct brain *brain, int count, int *actions)
{
    const char *error = NULL;
    for (int i = 0; i < count && !error; i++)
        error = brain_act(brain, &actions[i]);
    return error;
}

/* ---- Swap2 ----------------------------------------------------------------------------------- */

/* The brain lays out stones, or if there are none it takes a colour. */
struct swap2_answer {
    int count, cells[3];
    int mark;
};

static const char *answer_swap2(struct brain *brain, const struct position *stones,
                                struct swap2_answer *answer)
{
    if (stones->stones != 0 && stones->stones != 3 && stones->stones != 5)
        return "a swap2 opening has 0, 3 or 5 stones";
    const char *error = replay(brain, TTT_OPENING_SWAP2, stones, 0);
    if (error)
        return error;

    int seat = ttt_match_actor(brain->match);
    int choice;
    if (step_of(brain) == TTT_STEP_SWAP && (error = brain_act(brain, &choice)))
        return error;
    answer->mark = ttt_match_info(brain->match, seat, TTT_MATCH_MARK);
    for (answer->count = 0; !error && step_of(brain) == TTT_STEP_PLACE; answer->count++)
        error = brain_act(brain, &answer->cells[answer->count]);
    return error;
}

const char *brain_swap2board(struct brain *brain)
{
    struct position stones;
    struct swap2_answer answer;
    const char *error = brain_read_stones(brain, &stones, false);
    if (error || (error = answer_swap2(brain, &stones, &answer)))
        return error;

    if (answer.count == 0 && answer.mark == TTT_X) {
        reply("SWAP");
        return NULL;
    }
    if (answer.count == 0 && ((error = brain_set_up(brain, &stones)) ||
                              (error = brain_search(brain, &answer.cells[answer.count++]))))
        return error;
    for (int i = 0; i < answer.count; i++)
        printf("%s%d,%d", i ? " " : "", answer.cells[i] % stones.width,
               answer.cells[i] / stones.width);
    reply("%s", "");
    return NULL;
}

static void tell_stone(const struct brain *brain, const char *rule, int move, int cell)
{
    int width = brain->position.width;
    reply("MESSAGE %s MOVE%d %d %d", rule, move, cell % width, cell / width);
}

const char *brain_swap2_step(struct brain *brain, int stones)
{
    /* The first step comes with no new board, so the last game's stones are still there. */
    struct position given = stones ? brain->position : position_emptied(&brain->position);
    struct swap2_answer answer;
    if (given.stones != stones)
        return "the board has the wrong number of stones for this step";
    const char *error = answer_swap2(brain, &given, &answer);
    if (error)
        return error;

    for (int i = 0; i < answer.count; i++)
        tell_stone(brain, "SWAP2", stones + i + 1, answer.cells[i]);
    if (answer.count == 0)
        reply("MESSAGE SWAP2 SWAP%d %s", stones / 2, answer.mark == TTT_X ? "YES" : "NO");
    return NULL;
}

/* ---- Soosyrv, which Yixin-Board spells SOOSORV ----------------------------------------------- */

static const char *lay_out_opening(struct brain *brain)
{
    int cells[3];
    const char *error = take_actions(brain, 3, cells);
    for (int i = 0; i < 3 && !error; i++)
        tell_stone(brain, "SOOSORV", i + 1, cells[i]);
    return error;
}

static const char *choose_colour(struct brain *brain, int chance)
{
    int action;
    const char *error = brain_act(brain, &action);
    if (!error)
        reply("MESSAGE SOOSORV SWAP%d %s", chance, action == TTT_ACTION_SWAP ? "YES" : "NO");
    return error;
}

static const char *play_and_declare(struct brain *brain)
{
    int cell;
    int declaration;
    int width = brain->position.width;
    act(brain, TTT_ACTION_KEEP);
    const char *error = brain_act(brain, &cell);
    if (!error && !(error = brain_act(brain, &declaration)))
        reply("MESSAGE SOOSORV MOVE4 %d %d %d", cell % width, cell / width,
              declaration - TTT_ACTION_DECLARE);
    return error;
}

static const char *offer_fifth_moves(struct brain *brain, int count)
{
    int cells[8];
    act(brain, TTT_ACTION_KEEP);
    const char *error = take_actions(brain, count, cells);
    if (error)
        return error;
    /* This has the board draw them all as black stones numbered 5. */
    reply("MESSAGE SOOSORV MOVE5 REFRESH");
    for (int i = 0; i < count; i++)
        tell_stone(brain, "SOOSORV", 5, cells[i]);
    reply("MESSAGE SOOSORV MOVE5 DONE");
    return NULL;
}

/* Yixin-Board lets symmetric offers through, so the number declared is that of the others. */
static const char *pick_fifth_move(struct brain *brain, const struct position *given)
{
    struct position stones = position_emptied(given);
    for (int i = 0; i < 4; i++)
        position_put(&stones, given->order[i], OWN);

    int declared = given->stones - 4;
    do {
        const char *error = replay(brain, TTT_OPENING_SOOSYRV8, &stones, declared--);
        if (error)
            return error;
        act(brain, TTT_ACTION_KEEP);
        for (int i = 4; i < given->stones && step_of(brain) == TTT_STEP_OFFER; i++)
            act(brain, given->order[i]);
    } while (step_of(brain) != TTT_STEP_PICK);

    int cell;
    const char *error = brain_act(brain, &cell);
    if (!error)
        reply("MESSAGE SOOSORV MOVE5C %d %d", cell % given->width, cell / given->width);
    return error;
}

const char *brain_soosyrv_step(struct brain *brain, int step, const char *arguments)
{
    static const int stones_at_step[] = {[1] = 0, [2] = 3, [3] = 3, [4] = 4, [5] = 4, [6] = 5};
    int64_t declared = 0;
    bool declares = step == 4 || step == 5;
    bool well_formed = !declares || (read_numbers(arguments, &declared, 1) == 1 && declared != 0);

    struct position given = position_emptied(&brain->position);
    const char *error = step == 1 ? NULL : brain_read_stones(brain, &given, false);
    if (error)
        return error;
    if (!well_formed)
        return "expected the number of fifth moves";
    if (step == 6 ? given.stones < stones_at_step[step] : given.stones != stones_at_step[step])
        return "the board has the wrong number of stones for this step";
    if (step == 6)
        return pick_fifth_move(brain, &given);

    if ((error = replay(brain, TTT_OPENING_SOOSYRV8, &given, declared)))
        return error;
    if (step == 1)
        return lay_out_opening(brain);
    if (step == 3)
        return play_and_declare(brain);
    return step == 5 ? offer_fifth_moves(brain, (int)declared) : choose_colour(brain, step / 2);
}
