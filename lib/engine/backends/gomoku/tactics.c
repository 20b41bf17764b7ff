#include "tactics.h"

/* The first point where `side` legally makes just `threat`, or TTT_NO_POINT. */
static int find_legal_threat(struct ttt_gomoku_position *pos, int side, enum ttt_threat threat)
{
    int point = ttt_gomoku_find(pos, side, threat, pos->first);
    while (point && (pos->threats[side][point] != threat || !ttt_gomoku_allows(pos, side, point)))
        point = ttt_gomoku_find(pos, side, threat, point + 1);
    return point;
}

static int win_by_threat(struct ttt_gomoku_position *pos, enum ttt_threat threat, int plies,
                         int *point)
{
    if (!point && !ttt_gomoku_can_foul(pos, pos->side))
        return plies;
    int found = find_legal_threat(pos, pos->side, threat);
    if (point)
        *point = found;
    return found ? plies : 0;
}

/* X's, against a last reply. Longer wins would give O the time for a four of its own. */
static int quick_win_despite_reply(struct ttt_gomoku_position *pos, int *point)
{
    if (ttt_facing_four(pos)) {
        int five = ttt_gomoku_find(pos, 1, TTT_MAKES_FIVE, pos->first);
        if (pos->threats[0][five] != TTT_MAKES_FIVE || ttt_five_is_answered(pos, five))
            return 0;
        if (point)
            *point = five;
        return 1;
    }
    if (ttt_gomoku_has(pos, 0, TTT_MAKES_FIVE))
        return win_by_threat(pos, TTT_MAKES_FIVE, 1, point);
    if (ttt_gomoku_has(pos, 0, TTT_MAKES_OPEN_FOUR) && !ttt_gomoku_has(pos, 1, TTT_MAKES_FOUR))
        return win_by_threat(pos, TTT_MAKES_OPEN_FOUR, 3, point);
    return 0;
}

int ttt_quick_win(struct ttt_gomoku_position *pos, int *point)
{
    int side = pos->side;
    if (ttt_gomoku_gets_reply(pos, side))
        return quick_win_despite_reply(pos, point);
    if (ttt_gomoku_has(pos, side, TTT_MAKES_FIVE))
        return win_by_threat(pos, TTT_MAKES_FIVE, 1, point);
    if (ttt_facing_four(pos))
        return 0;
    if (ttt_gomoku_has(pos, side, TTT_MAKES_OPEN_FOUR))
        return win_by_threat(pos, TTT_MAKES_OPEN_FOUR, 3, point);
    /* Two threats at once win unless the opponent can interpose a four, or a foul is in the way. */
    if (ttt_gomoku_has(pos, !side, TTT_MAKES_FOUR) || ttt_gomoku_can_foul(pos, side))
        return 0;
    if (ttt_gomoku_has(pos, side, TTT_MAKES_FOUR_THREE))
        return win_by_threat(pos, TTT_MAKES_FOUR_THREE, 5, point);
    if (ttt_gomoku_count(pos, side, TTT_MAKES_DOUBLE_THREE))
        return win_by_threat(pos, TTT_MAKES_DOUBLE_THREE, 5, point);
    return 0;
}

/* Under caro a stone beyond either end of the coming five may stop it too. Trying tells. */
static int list_caro_blocks(struct ttt_gomoku_position *pos, int five, int16_t *points)
{
    int attacker = !pos->side, direction = 0, count = 0;
    while (ttt_class_along(pos->lines[five].of[attacker], direction) != TTT_CLASS_FIVE)
        direction++;
    for (int sign = -1; sign <= 1; sign++) {
        int point = five + sign * pos->steps[direction];
        while (pos->squares[point] == TTT_X + attacker)
            point += sign * pos->steps[direction];
        if (pos->squares[point] != TTT_NONE)
            continue;
        ttt_gomoku_play(pos, point);
        if (!ttt_gomoku_has(pos, attacker, TTT_MAKES_FIVE))
            points[count++] = (int16_t)point;
        ttt_gomoku_undo(pos);
    }
    return count;
}

/* O's, against two ways to five: X must answer a four, which gives O the move for the other. */
static int list_blocks_with_fours(const struct ttt_gomoku_position *pos, int five, int16_t *points)
{
    int count = 0;
    for (; five && count < TTT_BLOCKS_MAX; five = ttt_gomoku_find(pos, 0, TTT_MAKES_FIVE, five + 1))
        if (pos->threats[1][five] >= TTT_MAKES_FOUR)
            points[count++] = (int16_t)five;
    return count;
}

int ttt_list_blocks(struct ttt_gomoku_position *pos, int16_t points[TTT_BLOCKS_MAX])
{
    int five = ttt_gomoku_find(pos, !pos->side, TTT_MAKES_FIVE, pos->first);
    if (pos->patterns->rules & TTT_RULE_CARO)
        return list_caro_blocks(pos, five, points);
    if (ttt_gomoku_gets_reply(pos, !pos->side) && ttt_gomoku_count(pos, 0, TTT_MAKES_FIVE) > 1)
        return list_blocks_with_fours(pos, five, points);
    points[0] = (int16_t)five;
    return ttt_gomoku_count(pos, !pos->side, TTT_MAKES_FIVE) == 1 &&
           ttt_gomoku_allows(pos, pos->side, five);
}

/* Counts a vote for each point where a stone could spoil the attacker's open four at `threat`. */
static int vote_for_spoilers(const struct ttt_gomoku_position *pos, int threat, int16_t *points,
                             int count, uint8_t *votes)
{
    int attacker = !pos->side;
    bool caro = pos->patterns->rules & TTT_RULE_CARO;
    if (votes[threat]++ == 0)
        points[count++] = (int16_t)threat;
    for (int direction = 0; direction < 4; direction++) {
        if (ttt_class_along(pos->lines[threat].of[attacker], direction) < TTT_CLASS_FOUR)
            continue;
        for (int i = -4 - caro; i <= 4 + caro; i++) {
            int point = threat + i * pos->steps[direction];
            bool spoils =
                caro ? pos->squares[point] == TTT_NONE
                     : ttt_class_along(pos->lines[point].of[attacker], direction) >= TTT_CLASS_FOUR;
            if (i != 0 && spoils && votes[point]++ == 0)
                points[count++] = (int16_t)point;
        }
    }
    return count;
}

int ttt_list_defences(struct ttt_gomoku_position *pos, int16_t points[TTT_MOVE_ROOM])
{
    enum {
        THREATS_HEEDED = 8 /* more would only shorten a list that is short already */
    };
    int side = pos->side, threats = 0, count = 0;
    uint8_t votes[TTT_POINTS] = {0};
    for (int point = pos->first; threats < THREATS_HEEDED &&
                                 (point = ttt_gomoku_find(pos, !side, TTT_MAKES_OPEN_FOUR, point));
         point++) {
        if (ttt_gomoku_allows(pos, !side, point)) {
            count = vote_for_spoilers(pos, point, points, count, votes);
            threats++;
        }
    }
    if (threats == 0)
        return -1;

    bool replies = ttt_gomoku_gets_reply(pos, !side);
    enum ttt_threat counter = replies ? TTT_MAKES_THREE : TTT_MAKES_FOUR;
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (votes[points[i]] == threats && pos->threats[side][points[i]] < counter)
            points[kept++] = points[i];
    if (replies || ttt_gomoku_has(pos, side, TTT_MAKES_FOUR))
        kept += ttt_gomoku_list(pos, side, counter, points + kept);
    return kept;
}
