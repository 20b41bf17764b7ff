#include "fouls.h"

#include "../../../rules/renju.h"

enum {
    REFEREE_FOUL_TRIALS = 32 /* about what a call to rules/ may cost, in stones tried here */
};

/* Lists the directions in which X would make an open three, and returns how many. */
static int open_threes_at(const struct ttt_gomoku_position *pos, int point, int directions[4])
{
    int threes = 0;
    for (int direction = 0; direction < 4; direction++)
        if (ttt_class_along(pos->lines[point].of[0], direction) == TTT_CLASS_OPEN_THREE)
            directions[threes++] = direction;
    return threes;
}

/* Double threes that hang on double threes are rare, and rules/ knows how to cut them short. */
static bool extension_is_foul(struct ttt_gomoku_position *pos, int point)
{
    int directions[4];
    if (pos->threats[0][point] == TTT_MAKES_FOUL || open_threes_at(pos, point, directions) < 2)
        return pos->threats[0][point] == TTT_MAKES_FOUL;
    struct ttt_block blocks[TTT_MAX_BLOCKS] = {{{0}}};
    struct ttt_board board = {pos->width, pos->height, blocks};
    for (int each = pos->first; each < pos->end; each++)
        if (pos->squares[each] == TTT_X || pos->squares[each] == TTT_O)
            ttt_board_toggle(&board, ttt_gomoku_cell(pos, each), pos->squares[each]);
    pos->foul_trials += REFEREE_FOUL_TRIALS;
    return ttt_renju_foul(&board, ttt_gomoku_cell(pos, point)) != TTT_OK;
}

/* Whether the three through X's `stone` can become a straight four by a legal move. */
static bool three_can_extend(struct ttt_gomoku_position *pos, int stone, int direction)
{
    for (int sign = -1; sign <= 1; sign += 2) {
        int end = stone;
        while (pos->squares[end] == TTT_X)
            end += sign * pos->steps[direction];
        if (ttt_class_along(pos->lines[end].of[0], direction) == TTT_CLASS_OPEN_FOUR &&
            pos->threats[0][end] != TTT_MAKES_FIVE && !extension_is_foul(pos, end))
            return true;
    }
    return false;
}

bool ttt_gomoku_is_foul(struct ttt_gomoku_position *pos, int point)
{
    enum ttt_threat threat = pos->threats[0][point];
    if (threat <= TTT_MAKES_THREE || threat == TTT_MAKES_FIVE)
        return threat == TTT_MAKES_FOUL;

    int directions[4], threes = open_threes_at(pos, point, directions);
    if (threes < 2)
        return false;

    bool out_of_turn = pos->side != 0;
    if (out_of_turn)
        ttt_gomoku_pass(pos);
    ttt_gomoku_play(pos, point);
    pos->foul_trials++;
    int real = 0;
    for (int i = 0; real < 2 && real + threes - i >= 2; i++)
        real += three_can_extend(pos, point, directions[i]);
    ttt_gomoku_undo(pos);
    if (out_of_turn)
        ttt_gomoku_pass(pos);
    return real >= 2;
}
