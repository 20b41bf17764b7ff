#include "movegen.h"

void ttt_moves_add_all(struct ttt_move_list *list, const struct ttt_mnk_position *pos)
{
    for (int cell = 0; cell < pos->cells; cell++)
        ttt_moves_add(list, pos, cell);
}

void ttt_moves_add_windows(struct ttt_move_list *list, const struct ttt_mnk_position *pos, int side,
                           int lacking)
{
    struct ttt_window_walk walk = ttt_mnk_walk(pos, side, lacking);
    for (const struct ttt_window *window; (window = ttt_next_window(&walk));)
        for (int i = 0; i < pos->base.k; i++)
            ttt_moves_add(list, pos, window->first + i * window->step);
}

/* Under caro a line of exactly k is also spoilt from its ends, which may lie far from `threat`. */
static void add_enclosing_moves(struct ttt_move_list *list, const struct ttt_mnk_position *pos,
                                int threat)
{
    const struct ttt_board *board = &pos->base.board;
    int other = ttt_opponent(pos->side);
    for (int way = 0; way < TTT_DIRECTIONS; way++) {
        int ends[2] = {TTT_NO_CELL, TTT_NO_CELL};
        int length = 1;
        for (int end = 0, sign = -1; end < 2; end++, sign = 1) {
            int row = threat / board->width, column = threat % board->width;
            for (;; length++) {
                row += sign * ttt_directions[way].down;
                column += sign * ttt_directions[way].right;
                bool inside = ttt_board_has_square(board, row, column);
                ends[end] = inside ? row * board->width + column : TTT_NO_CELL;
                if (!inside || pos->marks[ends[end]] != other)
                    break;
            }
        }
        if (length != pos->base.k || ends[0] == TTT_NO_CELL || ends[1] == TTT_NO_CELL)
            continue;
        for (int end = 0; end < 2; end++)
            if (pos->marks[ends[1 - end]] == pos->side)
                ttt_moves_add(list, pos, ends[end]);
    }
}

bool ttt_moves_add_defences(struct ttt_move_list *list, const struct ttt_mnk_position *pos)
{
    int threat = ttt_mnk_line_cell(pos, ttt_opponent(pos->side), TTT_NO_CELL);
    if (threat == TTT_NO_CELL)
        return false;
    ttt_moves_add(list, pos, threat);
    if (pos->base.rules & TTT_RULE_CARO)
        add_enclosing_moves(list, pos, threat);
    /* X can settle for a line that will be answered, and O can get that answer ready. */
    if (pos->base.rules & TTT_RULE_LAST_REPLY)
        ttt_moves_add_windows(list, pos, pos->side, pos->side == TTT_X ? 1 : 2);
    return true;
}

/* What a stone in an open window is worth, to the side that has `stones` there. */
static int window_score(int k, int stones)
{
    static const uint8_t by_lack[] = {0, 200, 81, 27, 9, 3};
    int lacking = k - stones;
    return lacking < (int)sizeof by_lack ? by_lack[lacking] : 1 + (stones > 0);
}

static int ordering_score(const struct ttt_mnk_position *pos, int cell, const int16_t *worth)
{
    int score = 0;
    for (int way = 0; way < TTT_DIRECTIONS; way++) {
        struct ttt_span span = pos->spans[cell][way];
        for (int index = span.begin; index < span.end; index++)
            score += worth[pos->kind_of_tally[pos->windows[index].tally]];
    }
    return score < INT16_MAX ? score : INT16_MAX - 1;
}

void ttt_moves_score(struct ttt_move *moves, int count, const struct ttt_mnk_position *pos,
                     int first)
{
    if (count < 2)
        return;
    int k = pos->base.k;
    int16_t worth[TTT_WINDOW_KINDS] = {[TTT_WINDOW_EMPTY] = (int16_t)(2 * window_score(k, 0))};
    for (int stones = 1; stones <= k; stones++)
        for (int side = TTT_X; side <= TTT_O; side++)
            worth[ttt_mnk_kind(pos, side, k - stones)] = (int16_t)window_score(k, stones);

    for (int i = 0; i < count; i++)
        moves[i].score =
            (int16_t)(moves[i].cell == first ? INT16_MAX
                                             : ordering_score(pos, moves[i].cell, worth));
}

int ttt_moves_pick(const struct ttt_move_list *list, int place)
{
    struct ttt_move *moves = list->moves;
    int best = place;
    for (int i = place + 1; i < list->count; i++)
        best = moves[i].score > moves[best].score ? i : best;
    struct ttt_move picked = moves[best];
    moves[best] = moves[place];
    moves[place] = picked;
    return picked.cell;
}

void ttt_moves_sort(struct ttt_move *moves, int count, const struct ttt_mnk_position *pos,
                    int first)
{
    ttt_moves_score(moves, count, pos, first);
    for (int i = 1; i < count; i++) {
        struct ttt_move move = moves[i];
        int place = i;
        for (; place > 0 && moves[place - 1].score < move.score; place--)
            moves[place] = moves[place - 1];
        moves[place] = move;
    }
}
