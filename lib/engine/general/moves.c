#include "moves.h"

void ttt_moves_add_all(struct ttt_candidates *list, const struct ttt_field *field)
{
    for (int cell = 0; cell < field->cells; cell++)
        ttt_moves_add(list, field, cell);
}

void ttt_moves_add_windows(struct ttt_candidates *list, const struct ttt_field *field, int side,
                           int lacking)
{
    struct ttt_window_walk walk = ttt_field_walk(field, side, lacking);
    for (const struct ttt_window *window; (window = ttt_next_window(&walk));)
        for (int i = 0; i < field->position.k; i++)
            ttt_moves_add(list, field, window->first + i * window->step);
}

/* Under caro a line of exactly k is also spoilt from its ends, which may lie far from `threat`. */
static void add_enclosing_moves(struct ttt_candidates *list, const struct ttt_field *field,
                                int threat)
{
    const struct ttt_board *board = &field->position.board;
    int other = ttt_opponent(field->side);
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
                if (!inside || field->marks[ends[end]] != other)
                    break;
            }
        }
        if (length != field->position.k || ends[0] == TTT_NO_CELL || ends[1] == TTT_NO_CELL)
            continue;
        for (int end = 0; end < 2; end++)
            if (field->marks[ends[1 - end]] == field->side)
                ttt_moves_add(list, field, ends[end]);
    }
}

bool ttt_moves_add_defences(struct ttt_candidates *list, const struct ttt_field *field)
{
    int threat = ttt_field_line_cell(field, ttt_opponent(field->side), TTT_NO_CELL);
    if (threat == TTT_NO_CELL)
        return false;
    ttt_moves_add(list, field, threat);
    if (field->position.rules & TTT_RULE_CARO)
        add_enclosing_moves(list, field, threat);
    /* X can settle for a line that will be answered, and O can get that answer ready. */
    if (field->position.rules & TTT_RULE_LAST_REPLY)
        ttt_moves_add_windows(list, field, field->side, field->side == TTT_X ? 1 : 2);
    return true;
}

/* What a stone in an open window is worth, to the side that has `stones` there. */
static int window_appeal(int k, int stones)
{
    static const uint8_t by_lack[] = {0, 200, 81, 27, 9, 3};
    int lacking = k - stones;
    return lacking < (int)sizeof by_lack ? by_lack[lacking] : 1 + (stones > 0);
}

static int cell_appeal(const struct ttt_field *field, int cell, const int16_t *worth)
{
    int appeal = 0;
    for (int way = 0; way < TTT_DIRECTIONS; way++) {
        struct ttt_span span = field->spans[cell][way];
        for (int index = span.begin; index < span.end; index++)
            appeal += worth[field->kind_of_tally[field->windows[index].tally]];
    }
    return appeal < INT16_MAX ? appeal : INT16_MAX - 1;
}

void ttt_moves_sort(struct ttt_move *moves, int count, const struct ttt_field *field, int first)
{
    if (count < 2)
        return;
    int k = field->position.k;
    int16_t worth[TTT_WINDOW_KINDS] = {[TTT_WINDOW_EMPTY] = (int16_t)(2 * window_appeal(k, 0))};
    for (int stones = 1; stones <= k; stones++)
        for (int side = TTT_X; side <= TTT_O; side++)
            worth[ttt_field_kind(field, side, k - stones)] = (int16_t)window_appeal(k, stones);

    for (int i = 0; i < count; i++) {
        struct ttt_move move = moves[i];
        move.appeal =
            (int16_t)(move.cell == first ? INT16_MAX : cell_appeal(field, move.cell, worth));
        int place = i;
        for (; place > 0 && moves[place - 1].appeal < move.appeal; place--)
            moves[place] = moves[place - 1];
        moves[place] = move;
    }
}
