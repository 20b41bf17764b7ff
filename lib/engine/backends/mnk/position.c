#include "position.h"

#include "../../../rules/renju.h"

bool ttt_mnk_supports(const struct ttt_position *variant)
{
    return ttt_rules_within(variant, TTT_RULE_EXACT | TTT_RULE_RENJU | TTT_RULE_CARO |
                                         TTT_RULE_LAST_REPLY | TTT_RULE_GRAVITY);
}

/* Enters the window under its kind (`change` 1), or strikes it out (-1). */
static inline void file_window(struct ttt_mnk_position *pos, int index, int kind, int change)
{
    pos->count_of_kind[kind] += change;
    pos->set_of_kind[kind][index >> 6] ^= UINT64_C(1) << (index & 63);
}

/* Puts a stone on `cell` (`change` 1) or takes it off (-1). */
static inline void change_stone(struct ttt_mnk_position *pos, int cell, int side, int change)
{
    int tally_change = side == TTT_X ? change : change * TTT_TALLY_O;
    for (int way = 0; way < TTT_DIRECTIONS; way++) {
        struct ttt_span span = pos->spans[cell][way];
        for (int index = span.begin; index < span.end; index++) {
            int tally = pos->windows[index].tally;
            pos->windows[index].tally = (uint16_t)(tally + tally_change);
            file_window(pos, index, pos->kind_of_tally[tally], -1);
            file_window(pos, index, pos->kind_of_tally[tally + tally_change], 1);
        }
    }
    ttt_board_toggle(&pos->base.board, cell, side);
    pos->marks[cell] = (uint8_t)(change > 0 ? side : TTT_NONE);
    pos->empty_cells -= change;
    pos->key ^= ttt_mnk_stone_key(cell, side);
}

/* Numbers the windows of the line that enters the board at `cell`; returns the next free number. */
static int lay_windows(struct ttt_mnk_position *pos, int cell, int way, int index)
{
    const struct ttt_board *board = &pos->base.board;
    struct ttt_direction direction = ttt_directions[way];
    int k = pos->base.k;
    int step = direction.down * board->width + direction.right;
    int row = cell / board->width, column = cell % board->width;
    if (ttt_board_has_square(board, row - direction.down, column - direction.right))
        return index;

    for (int first = cell; ttt_board_has_square(board, row + (k - 1) * direction.down,
                                                column + (k - 1) * direction.right) &&
                           ttt_board_has_square(board, row, column);
         first += step, row += direction.down, column += direction.right, index++) {
        pos->windows[index] = (struct ttt_window){(int16_t)first, (int16_t)step, 0};
        file_window(pos, index, TTT_WINDOW_EMPTY, 1);
        for (int i = 0; i < k; i++) {
            struct ttt_span *span = &pos->spans[first + i * step][way];
            if (span->end == 0)
                span->begin = (int16_t)index;
            span->end = (int16_t)(index + 1);
        }
    }
    return index;
}

void ttt_mnk_load(struct ttt_mnk_position *pos, const ttt_game *game)
{
    const struct ttt_board *board = &game->position.board;
    memset(pos, 0, sizeof *pos);
    pos->base = game->position;
    pos->base.board.blocks = pos->blocks;
    pos->cells = pos->empty_cells = ttt_board_cells(board);
    pos->side = game->side;

    for (int stones = 0, k = pos->base.k; stones <= k; stones++) {
        pos->kind_of_tally[stones] = (uint8_t)ttt_mnk_kind(pos, TTT_X, k - stones);
        pos->kind_of_tally[stones * TTT_TALLY_O] = (uint8_t)ttt_mnk_kind(pos, TTT_O, k - stones);
    }
    int windows = 0;
    for (int way = 0; way < TTT_DIRECTIONS; way++)
        for (int cell = 0; cell < pos->cells; cell++)
            windows = lay_windows(pos, cell, way, windows);
    for (int cell = 0; cell < pos->cells; cell++)
        if (ttt_board_at(board, cell) != TTT_NONE)
            change_stone(pos, cell, ttt_board_at(board, cell), 1);
}

/* The caller has seen that `cell` fills a window. */
static bool filling_makes_line(const struct ttt_mnk_position *pos, int cell, int side)
{
    return ttt_mnk_is_freestyle(pos) || ttt_makes_line(&pos->base, cell, side);
}

void ttt_mnk_play(struct ttt_mnk_position *pos, int cell)
{
    if (cell != TTT_PASS) {
        int full_before = ttt_mnk_count(pos, pos->side, 0);
        change_stone(pos, cell, pos->side, 1);
        pos->lined = ttt_mnk_count(pos, pos->side, 0) > full_before &&
                     filling_makes_line(pos, cell, pos->side);
    }
    pos->side = ttt_opponent(pos->side);
    pos->key = ~pos->key;
}

void ttt_mnk_undo(struct ttt_mnk_position *pos, int cell)
{
    pos->side = ttt_opponent(pos->side);
    pos->key = ~pos->key;
    pos->lined = false;
    if (cell != TTT_PASS)
        change_stone(pos, cell, pos->side, -1);
}

bool ttt_mnk_allows(const struct ttt_mnk_position *pos, int cell)
{
    return !ttt_mnk_can_foul(pos, pos->side) || ttt_renju_foul(&pos->base.board, cell) == TTT_OK;
}

int ttt_mnk_line_cell(const struct ttt_mnk_position *pos, int side, int except)
{
    struct ttt_window_walk walk = ttt_mnk_walk(pos, side, 1);
    for (const struct ttt_window *window; (window = ttt_next_window(&walk));) {
        int cell = ttt_mnk_gap(pos, window);
        if (cell != except && !ttt_mnk_floats(pos, cell) && filling_makes_line(pos, cell, side))
            return cell;
    }
    return TTT_NO_CELL;
}

static bool line_gets_reply(const struct ttt_mnk_position *pos)
{
    return pos->side == TTT_X && (pos->base.rules & TTT_RULE_LAST_REPLY) && pos->empty_cells > 1;
}

bool ttt_mnk_wins_with(const struct ttt_mnk_position *pos, int cell)
{
    return cell != TTT_PASS && ttt_makes_line(&pos->base, cell, pos->side) &&
           (!line_gets_reply(pos) || ttt_mnk_line_cell(pos, TTT_O, cell) == TTT_NO_CELL);
}

int ttt_mnk_winning_cell(const struct ttt_mnk_position *pos)
{
    int cell = ttt_mnk_line_cell(pos, pos->side, TTT_NO_CELL);
    if (cell == TTT_NO_CELL || !line_gets_reply(pos))
        return cell;
    /* If O has a reply, only a line through that very cell will do. */
    int reply = ttt_mnk_line_cell(pos, TTT_O, TTT_NO_CELL);
    if (reply == TTT_NO_CELL)
        return cell;
    return ttt_mnk_wins_with(pos, reply) ? reply : TTT_NO_CELL;
}

int ttt_mnk_winning_plies(const struct ttt_mnk_position *pos)
{
    return line_gets_reply(pos) ? 2 : 1;
}
