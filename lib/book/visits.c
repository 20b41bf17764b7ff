#include "visits.h"

#include "../base/alloc.h"

void ttt_visits_free(struct ttt_visits *visits)
{
    TTT_FREE(visits->visits);
    TTT_FREE(visits->games);
    TTT_FREE(visits->starts);
}

static void recall_moves(const struct ttt_visits *visits, int32_t at,
                         const struct ttt_book_position *start, struct ttt_book_position *position)
{
    int count = ttt_recent_count(start->settings), found = 0;
    for (; at >= 0 && found < count; at = visits->visits[at].parent)
        if (visits->visits[at].cell < TTT_MAX_CELLS)
            position->recent[found++] = (uint16_t)(visits->visits[at].cell + 1);
    memcpy(position->recent + found, start->recent,
           (size_t)(count - found) * sizeof *start->recent);
    ttt_settle_position(position);
}

void ttt_position_of_visit(const struct ttt_visits *visits, int32_t at,
                           struct ttt_book_position *position)
{
    const struct ttt_visit *visit = &visits->visits[at];
    struct ttt_book_position own = {.side = visit->side};
    struct ttt_board board = {.blocks = own.blocks};
    for (; visit->parent >= 0; visit = &visits->visits[visit->parent])
        if (visit->cell < TTT_MAX_CELLS)
            ttt_board_toggle(&board, visit->cell, ttt_opponent(visit->side));

    const struct ttt_book_position *start = &visits->starts[-1 - visit->parent];
    own.settings = start->settings;
    for (int block = 0; block < TTT_MAX_BLOCKS; block++)
        for (int plane = 0; plane < 2; plane++)
            own.blocks[block].plane[plane] |= start->blocks[block].plane[plane];
    if (ttt_recent_count(own.settings) > 0)
        recall_moves(visits, at, start, &own);
    ttt_turn_position(position, &own, ttt_lowest_bit(visits->visits[at].symmetries));
}

void ttt_tally_visit(struct ttt_tally *tally, const struct ttt_visits *visits, int32_t at,
                     bool with_games)
{
    const struct ttt_visit *visit = &visits->visits[at];
    tally->is_good |= visit->is_good;
    tally->is_bad |= visit->is_bad;
    if (visit->score != TTT_NO_SCORE && (visit->is_proven || !tally->is_proven)) {
        tally->score = visit->score;
        tally->is_proven = visit->is_proven;
    }
    if (!with_games)
        return;
    int32_t first = visit->first_game, end = ttt_end_of_games(visits, at);
    tally->games += end - first;
    for (int winner = TTT_NONE; winner <= TTT_O; winner++)
        tally->results[winner] += visits->games[end - 1].results[winner] -
                                  (first > 0 ? visits->games[first - 1].results[winner] : 0);
}

int ttt_canonical_move(const struct ttt_visits *visits, int32_t at, int32_t child,
                       struct ttt_settings settings)
{
    int cell = visits->visits[child].cell;
    if (cell >= TTT_MAX_CELLS)
        return cell == TTT_VISIT_PASS ? TTT_PASS : TTT_BOOK_ANY_MOVE;
    return ttt_lowest_image(settings, visits->visits[at].symmetries, cell);
}

bool ttt_repeats_move(const struct ttt_visits *visits, int32_t at, int move,
                      struct ttt_settings settings)
{
    const struct ttt_visit *all = visits->visits;
    if (!(settings.rules & TTT_RULE_VANISHING))
        return false;
    for (int32_t child = at, above; (above = all[child].parent) >= 0; child = above) {
        if (all[above].hash != all[at].hash ||
            ttt_canonical_move(visits, above, child, settings) != move)
            continue;
        struct ttt_book_position then, now;
        ttt_position_of_visit(visits, above, &then);
        ttt_position_of_visit(visits, at, &now);
        if (ttt_same_position(&then, &now))
            return true;
    }
    return false;
}
