#include "field.h"

#include "../../rules/renju.h"

/* Enters the window under its kind (`change` 1), or strikes it out (-1). */
static inline void file_window(struct ttt_field *field, int index, int kind, int change)
{
    field->count_of_kind[kind] += change;
    field->set_of_kind[kind][index >> 6] ^= UINT64_C(1) << (index & 63);
}

/* Puts a stone on `cell` (`change` 1) or takes it off (-1). */
static inline void change_stone(struct ttt_field *field, int cell, int side, int change)
{
    int tally_change = side == TTT_X ? change : change * TTT_TALLY_O;
    for (int way = 0; way < TTT_DIRECTIONS; way++) {
        struct ttt_span span = field->spans[cell][way];
        for (int index = span.begin; index < span.end; index++) {
            int tally = field->windows[index].tally;
            field->windows[index].tally = (uint16_t)(tally + tally_change);
            file_window(field, index, field->kind_of_tally[tally], -1);
            file_window(field, index, field->kind_of_tally[tally + tally_change], 1);
        }
    }
    ttt_board_toggle(&field->position.board, cell, side);
    field->marks[cell] = (uint8_t)(change > 0 ? side : TTT_NONE);
    field->empty_cells -= change;
    field->key ^= ttt_field_stone_key(cell, side);
}

/* Numbers the windows of the line that enters the board at `cell`; returns the next free number. */
static int lay_windows(struct ttt_field *field, int cell, int way, int index)
{
    const struct ttt_board *board = &field->position.board;
    struct ttt_direction direction = ttt_directions[way];
    int k = field->position.k;
    int step = direction.down * board->width + direction.right;
    int row = cell / board->width, column = cell % board->width;
    if (ttt_board_has_square(board, row - direction.down, column - direction.right))
        return index;

    for (int first = cell; ttt_board_has_square(board, row + (k - 1) * direction.down,
                                                column + (k - 1) * direction.right) &&
                           ttt_board_has_square(board, row, column);
         first += step, row += direction.down, column += direction.right, index++) {
        field->windows[index] = (struct ttt_window){(int16_t)first, (int16_t)step, 0};
        file_window(field, index, TTT_WINDOW_EMPTY, 1);
        for (int i = 0; i < k; i++) {
            struct ttt_span *span = &field->spans[first + i * step][way];
            if (span->end == 0)
                span->begin = (int16_t)index;
            span->end = (int16_t)(index + 1);
        }
    }
    return index;
}

void ttt_field_load(struct ttt_field *field, const ttt_game *game)
{
    const struct ttt_board *board = &game->position.board;
    memset(field, 0, sizeof *field);
    field->position = game->position;
    field->position.board.blocks = field->blocks;
    field->cells = field->empty_cells = ttt_board_cells(board);
    field->side = game->side;

    for (int stones = 0, k = field->position.k; stones <= k; stones++) {
        field->kind_of_tally[stones] = (uint8_t)ttt_field_kind(field, TTT_X, k - stones);
        field->kind_of_tally[stones * TTT_TALLY_O] =
            (uint8_t)ttt_field_kind(field, TTT_O, k - stones);
    }
    int windows = 0;
    for (int way = 0; way < TTT_DIRECTIONS; way++)
        for (int cell = 0; cell < field->cells; cell++)
            windows = lay_windows(field, cell, way, windows);
    for (int cell = 0; cell < field->cells; cell++)
        if (ttt_board_at(board, cell) != TTT_NONE)
            change_stone(field, cell, ttt_board_at(board, cell), 1);
}

/* The caller has seen that `cell` fills a window. */
static bool filling_makes_line(const struct ttt_field *field, int cell, int side)
{
    return ttt_field_is_freestyle(field) || ttt_makes_line(&field->position, cell, side);
}

void ttt_field_play(struct ttt_field *field, int cell)
{
    if (cell != TTT_PASS) {
        int full_before = ttt_field_count(field, field->side, 0);
        change_stone(field, cell, field->side, 1);
        field->lined = ttt_field_count(field, field->side, 0) > full_before &&
                       filling_makes_line(field, cell, field->side);
    }
    field->side = ttt_opponent(field->side);
    field->key = ~field->key;
}

void ttt_field_undo(struct ttt_field *field, int cell)
{
    field->side = ttt_opponent(field->side);
    field->key = ~field->key;
    field->lined = false;
    if (cell != TTT_PASS)
        change_stone(field, cell, field->side, -1);
}

bool ttt_field_allows(const struct ttt_field *field, int cell)
{
    return !ttt_field_can_foul(field, field->side) ||
           ttt_renju_foul(&field->position.board, cell) == TTT_OK;
}

static int gap_in(const struct ttt_field *field, const struct ttt_window *window)
{
    int cell = window->first;
    while (field->marks[cell] != TTT_NONE)
        cell += window->step;
    return cell;
}

int ttt_field_line_cell(const struct ttt_field *field, int side, int except)
{
    struct ttt_window_walk walk = ttt_field_walk(field, side, 1);
    for (const struct ttt_window *window; (window = ttt_next_window(&walk));) {
        int cell = gap_in(field, window);
        if (cell != except && filling_makes_line(field, cell, side))
            return cell;
    }
    return TTT_NO_CELL;
}

static bool line_gets_reply(const struct ttt_field *field)
{
    return field->side == TTT_X && (field->position.rules & TTT_RULE_LAST_REPLY) &&
           field->empty_cells > 1;
}

bool ttt_field_wins_with(const struct ttt_field *field, int cell)
{
    return cell != TTT_PASS && ttt_makes_line(&field->position, cell, field->side) &&
           (!line_gets_reply(field) || ttt_field_line_cell(field, TTT_O, cell) == TTT_NO_CELL);
}

int ttt_field_winning_cell(const struct ttt_field *field)
{
    int cell = ttt_field_line_cell(field, field->side, TTT_NO_CELL);
    if (cell == TTT_NO_CELL || !line_gets_reply(field))
        return cell;
    /* If O has a reply, only a line through that very cell will do. */
    int reply = ttt_field_line_cell(field, TTT_O, TTT_NO_CELL);
    if (reply == TTT_NO_CELL)
        return cell;
    return ttt_field_wins_with(field, reply) ? reply : TTT_NO_CELL;
}

int ttt_field_winning_plies(const struct ttt_field *field)
{
    return line_gets_reply(field) ? 2 : 1;
}
