#include "tactics.h"

/* The first point where `side` legally makes just `threat`, or TTT_NO_POINT. */
static int find_legal_threat(struct ttt_grid *grid, int side, enum ttt_threat threat)
{
    int point = ttt_grid_find(grid, side, threat, grid->first);
    while (point && (grid->threats[side][point] != threat || !ttt_grid_allows(grid, side, point)))
        point = ttt_grid_find(grid, side, threat, point + 1);
    return point;
}

static int win_by_threat(struct ttt_grid *grid, enum ttt_threat threat, int plies, int *point)
{
    if (!point && !ttt_grid_can_foul(grid, grid->side))
        return plies;
    int found = find_legal_threat(grid, grid->side, threat);
    if (point)
        *point = found;
    return found ? plies : 0;
}

int ttt_quick_win(struct ttt_grid *grid, int *point)
{
    int side = grid->side;
    if (ttt_grid_has(grid, side, TTT_MAKES_FIVE))
        return win_by_threat(grid, TTT_MAKES_FIVE, 1, point);
    if (ttt_facing_four(grid))
        return 0;
    if (ttt_grid_has(grid, side, TTT_MAKES_OPEN_FOUR))
        return win_by_threat(grid, TTT_MAKES_OPEN_FOUR, 3, point);
    /* Two threats at once win unless the opponent can interpose a four, or a foul is in the way. */
    if (ttt_grid_has(grid, !side, TTT_MAKES_FOUR) || ttt_grid_can_foul(grid, side))
        return 0;
    if (ttt_grid_has(grid, side, TTT_MAKES_FOUR_THREE))
        return win_by_threat(grid, TTT_MAKES_FOUR_THREE, 5, point);
    if (ttt_grid_count(grid, side, TTT_MAKES_DOUBLE_THREE))
        return win_by_threat(grid, TTT_MAKES_DOUBLE_THREE, 5, point);
    return 0;
}

/* Under caro a stone beyond either end of the coming five may stop it too. Trying tells. */
static int list_caro_blocks(struct ttt_grid *grid, int five, int16_t *points)
{
    int attacker = !grid->side, direction = 0, count = 0;
    while (ttt_class_along(grid->lines[five].of[attacker], direction) != TTT_CLASS_FIVE)
        direction++;
    for (int sign = -1; sign <= 1; sign++) {
        int point = five + sign * grid->steps[direction];
        while (grid->squares[point] == TTT_X + attacker)
            point += sign * grid->steps[direction];
        if (grid->squares[point] != TTT_NONE)
            continue;
        ttt_grid_place(grid, point);
        if (!ttt_grid_has(grid, attacker, TTT_MAKES_FIVE))
            points[count++] = (int16_t)point;
        ttt_grid_lift(grid);
    }
    return count;
}

int ttt_list_blocks(struct ttt_grid *grid, int16_t points[TTT_BLOCKS_MAX])
{
    int five = ttt_grid_find(grid, !grid->side, TTT_MAKES_FIVE, grid->first);
    if (grid->patterns->rules & TTT_RULE_CARO)
        return list_caro_blocks(grid, five, points);
    points[0] = (int16_t)five;
    return ttt_grid_count(grid, !grid->side, TTT_MAKES_FIVE) == 1 &&
           ttt_grid_allows(grid, grid->side, five);
}

/* Counts a vote for each point where a stone could spoil the attacker's open four at `threat`. */
static int vote_for_spoilers(const struct ttt_grid *grid, int threat, int16_t *points, int count,
                             uint8_t *votes)
{
    int attacker = !grid->side;
    bool caro = grid->patterns->rules & TTT_RULE_CARO;
    if (votes[threat]++ == 0)
        points[count++] = (int16_t)threat;
    for (int direction = 0; direction < 4; direction++) {
        if (ttt_class_along(grid->lines[threat].of[attacker], direction) < TTT_CLASS_FOUR)
            continue;
        for (int i = -4 - caro; i <= 4 + caro; i++) {
            int point = threat + i * grid->steps[direction];
            bool spoils = caro ? grid->squares[point] == TTT_NONE
                               : ttt_class_along(grid->lines[point].of[attacker], direction) >=
                                     TTT_CLASS_FOUR;
            if (i != 0 && spoils && votes[point]++ == 0)
                points[count++] = (int16_t)point;
        }
    }
    return count;
}

int ttt_list_defences(struct ttt_grid *grid, int16_t points[TTT_MOVE_ROOM])
{
    enum {
        THREATS_HEEDED = 8 /* more would only shorten a list that is short already */
    };
    int side = grid->side, threats = 0, count = 0;
    uint8_t votes[TTT_POINTS] = {0};
    for (int point = grid->first; threats < THREATS_HEEDED &&
                                  (point = ttt_grid_find(grid, !side, TTT_MAKES_OPEN_FOUR, point));
         point++) {
        if (ttt_grid_allows(grid, !side, point)) {
            count = vote_for_spoilers(grid, point, points, count, votes);
            threats++;
        }
    }
    if (threats == 0)
        return -1;

    int kept = 0;
    for (int i = 0; i < count; i++)
        if (votes[points[i]] == threats && grid->threats[side][points[i]] < TTT_MAKES_FOUR)
            points[kept++] = points[i];
    if (ttt_grid_has(grid, side, TTT_MAKES_FOUR))
        kept += ttt_grid_list(grid, side, TTT_MAKES_FOUR, points + kept);
    return kept;
}
