/* An opening in words: the names of its actions, and what the actor is to do. */
#include "../base/text.h"
#include "opening.h"

/* From TTT_ACTION_SWAP on. */
static const char action_words[][sizeof "extend"] = {"swap", "keep", "extend", "offer"};

enum {
    ACTION_WORD_COUNT = sizeof action_words / sizeof *action_words,
    ACTION_MOST_DIGITS = 4,
};

int ttt_opening_action_name(const ttt_opening *opening, int action, char *text, size_t size)
{
    if (!opening)
        return TTT_E_ARGUMENT;
    if (action >= TTT_ACTION_SWAP && action < TTT_ACTION_SWAP + ACTION_WORD_COUNT)
        return ttt_text_copy(text, size, action_words[action - TTT_ACTION_SWAP]);
    if (action < TTT_ACTION_DECLARE || action >= TTT_PASS)
        return ttt_game_cell_name(opening->game, action, text, size);
    struct ttt_text name = ttt_text_begin(text, size);
    ttt_text_int(&name, action - TTT_ACTION_DECLARE);
    return ttt_text_end(&name);
}

int ttt_opening_parse_action(const ttt_opening *opening, const char *name)
{
    if (!opening || !name)
        return TTT_E_ARGUMENT;
    size_t length = ttt_trim(&name);

    for (int i = 0; i < ACTION_WORD_COUNT; i++)
        if (ttt_spells(name, length, action_words[i]))
            return TTT_ACTION_SWAP + i;
    int number = 0;
    size_t digits = 0;
    for (; ttt_is_digit(name[digits]) && digits < ACTION_MOST_DIGITS; digits++)
        number = number * 10 + (name[digits] - '0');
    if (digits > 0 && digits == length)
        return TTT_ACTION_DECLARE + number;
    return ttt_game_parse_cell(opening->game, name);
}

/* Writes `words` with `number` in place of each '#'. */
static void write_numbered(struct ttt_text *text, const char *words, int number)
{
    for (; *words; words++) {
        if (*words == '#')
            ttt_text_int(text, number);
        else
            ttt_text_char(text, *words);
    }
}

static void describe_placing(struct ttt_text *text, const ttt_game *game,
                             const struct ttt_opening_step *step)
{
    ttt_text_string(text, game->side == TTT_X ? "place a black stone" : "place a white stone");
    write_numbered(text, " (move #) ", game->plies + 1);
    if (step->outside)
        write_numbered(text, "outside the central #x# square", step->outside);
    else if (step->within > 1)
        write_numbered(text, "in the central #x# square", step->within);
    else
        ttt_text_string(text, step->within ? "on the centre" : "anywhere");
}

static void describe_swapping(struct ttt_text *text, const struct ttt_opening_step *step)
{
    ttt_text_string(text, step->mark == TTT_X ? "keep Black" : "keep White");
    ttt_text_string(text, step->third_way ? ", " : " or ");
    ttt_text_string(text, step->mark == TTT_X ? "swap to White" : "swap to Black");
    if (!step->third_way)
        return;
    const struct ttt_opening_step *next = step;
    while ((next++)->kind != TTT_STEP_OVER)
        continue;
    write_numbered(text,
                   step->third_way == TTT_ACTION_OFFER
                       ? ", or offer # fifth moves and stay Black for good"
                       : ", or extend the opening by # stones and let the other choose",
                   next->count);
}

int ttt_opening_describe(const ttt_opening *opening, char *text, size_t size)
{
    if (!opening)
        return TTT_E_ARGUMENT;
    const struct ttt_opening_step *step = ttt_opening_step(opening);
    struct ttt_text words = ttt_text_begin(text, size);
    switch (step->kind) {
    case TTT_STEP_PLACE:
        describe_placing(&words, opening->game, step);
        break;
    case TTT_STEP_SWAP:
        describe_swapping(&words, step);
        break;
    case TTT_STEP_DECLARE:
        write_numbered(&words, "declare how many fifth moves Black must offer, from 1 to #",
                       step->count);
        break;
    case TTT_STEP_OFFER:
        write_numbered(&words, "offer a fifth move (# of ", opening->now.done + 1);
        write_numbered(&words, opening->now.done ? "#), not symmetric to another" : "#)",
                       opening->now.offers_due);
        break;
    case TTT_STEP_PICK:
        ttt_text_string(&words, "pick the offer that stays as Black's fifth move");
        break;
    default:
        break;
    }
    return ttt_text_end(&words);
}
