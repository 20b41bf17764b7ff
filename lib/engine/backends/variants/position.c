#include "position.h"

enum {
    MOST_GAIN = 20000
};

bool ttt_variant_supports(const struct ttt_position *variant)
{
    return (variant->rules & (TTT_RULE_MISERE | TTT_RULE_VANISHING)) &&
           ttt_rules_within(variant, TTT_RULE_MISERE | TTT_RULE_VANISHING | TTT_RULE_GRAVITY);
}

static bool marks_vanish(const struct ttt_variant_position *position)
{
    return position->rules & TTT_RULE_VANISHING;
}

/* ---- Windows ---- */

/* Of a window that holds `own` marks of one side and `other` of the other. */
static int worth_of_window(int k, int own, int other)
{
    static const int by_missing[] = {1024, 64, 16, 4, 2};
    return other > 0 || own == 0 ? 0 : k - own < 5 ? by_missing[k - own] : 1;
}

static int balance_of_window(int k, int x_marks, int o_marks)
{
    return worth_of_window(k, x_marks, o_marks) - worth_of_window(k, o_marks, x_marks);
}

/* The window in `direction` that begins `back` - 1 steps before `cell`. */
static int variant_window(const struct ttt_variant_position *position, int cell, int direction,
                          int back)
{
    return direction * TTT_MAX_CELLS + cell - (back - 1) * position->steps[direction];
}

static void find_windows(struct ttt_variant_position *position)
{
    static const int across[4] = {1, 0, 1, -1}, down[4] = {0, 1, 1, 1};
    const struct ttt_board board = {.width = position->width, .height = position->height};
    for (int direction = 0; direction < 4; direction++) {
        int dx = across[direction], dy = down[direction], k = position->k;
        position->steps[direction] = dy * board.width + dx;
        for (int row = 0, cell = 0; row < board.height; row++) {
            for (int column = 0; column < board.width; column++, cell++) {
                int before = 1, after = 1;
                while (before < k &&
                       ttt_board_has_square(&board, row - before * dy, column - before * dx))
                    before++;
                while (after < k &&
                       ttt_board_has_square(&board, row + after * dy, column + after * dx))
                    after++;
                position->first_window[cell][direction] = (uint8_t)(k + 1 - after);
                position->last_window[cell][direction] = (uint8_t)before;
            }
        }
    }
}

/* Puts a mark of `side` on an empty cell, or takes it off. True if it has filled a window. */
static bool toggle_variant_mark(struct ttt_variant_position *position, int cell, int side)
{
    int change = position->marks[cell] ? -1 : 1, k = position->k;
    bool fills = false;
    position->marks[cell] ^= (uint8_t)side;
    position->marks_key ^= ttt_scramble((uint64_t)(cell << 2 | side));
    for (int direction = 0; direction < 4; direction++) {
        for (int back = position->first_window[cell][direction];
             back <= position->last_window[cell][direction]; back++) {
            uint8_t *count = position->counts[variant_window(position, cell, direction, back)];
            position->balance -= balance_of_window(k, count[0], count[1]);
            count[side - TTT_X] = (uint8_t)(count[side - TTT_X] + change);
            position->balance += balance_of_window(k, count[0], count[1]);
            fills |= count[side - TTT_X] == k;
        }
    }
    return fills;
}

/* ---- Moves ---- */

static uint64_t key_of_last_moves(const struct ttt_variant_position *position, int count)
{
    uint64_t key = (uint64_t)(position->side + position->count - count) % 2;
    for (int i = count - 2 * position->k; i < count; i++)
        key = key * UINT64_C(0x9e3779b97f4a7c15) + ttt_scramble(position->moves[i] + 1U);
    return key;
}

uint64_t ttt_variant_key(const struct ttt_variant_position *position)
{
    return position->game_key ^
           ttt_scramble(marks_vanish(position) ? key_of_last_moves(position, position->count)
                                               : position->marks_key + (uint64_t)position->side);
}

static void find_repeated(struct ttt_variant_position *position)
{
    int length = 2 * position->k;
    for (int end = length; end <= position->count; end++) {
        const uint16_t *last = position->moves + end - length;
        for (int earlier = end - length - 2; earlier >= 0; earlier -= 2) {
            if (position->moves[earlier] == *last &&
                memcmp(position->moves + earlier, last, (size_t)length * sizeof *last) == 0) {
                uint64_t key = key_of_last_moves(position, end);
                position->repeated[position->repeated_count++] = key;
                position->game_key ^= ttt_scramble(~key);
                break;
            }
        }
    }
}

void ttt_variant_load(struct ttt_variant_position *position, const ttt_game *game)
{
    const struct ttt_board *board = &game->position.board;
    int k = game->position.k, rules = game->position.rules;
    memset(position, 0, offsetof(struct ttt_variant_position, moves));
    position->width = board->width;
    position->height = board->height;
    position->k = k;
    position->rules = rules;
    position->side = game->side;
    position->plies_left = game->empty_cells;
    position->game_key =
        ttt_scramble((uint64_t)(rules << 15 | k << 10 | board->width << 5 | board->height));
    position->repeated_count = 0;
    find_windows(position);
    for (int cell = 0; cell < ttt_board_cells(board); cell++)
        if (ttt_board_is_taken(board, cell))
            toggle_variant_mark(position, cell, ttt_board_at(board, cell));
    if (!marks_vanish(position))
        return;
    position->plies_left = TTT_MAX_HISTORY - game->plies;
    position->count = 2 * k + game->plies;
    memcpy(position->moves, game->history - k - k, (size_t)position->count * sizeof *game->history);
    find_repeated(position);
}

/* The cell that the last move cleared, or TTT_PASS. */
static int vanished_cell(const struct ttt_variant_position *position)
{
    return marks_vanish(position) ? position->moves[position->count - 1 - 2 * position->k]
                                  : TTT_PASS;
}

/* Whether a game without a line is over. */
static bool variant_is_drawn(const struct ttt_variant_position *position)
{
    int cells = position->width * position->height;
    if (position->plies_left == 0 ||
        (cells <= 2 * position->k && !memchr(position->marks, TTT_NONE, (size_t)cells)))
        return true;
    uint64_t key = position->repeated_count ? key_of_last_moves(position, position->count) : 0;
    for (int i = 0; i < position->repeated_count; i++)
        if (position->repeated[i] == key)
            return true;
    return false;
}

int ttt_variant_play(struct ttt_variant_position *position, int cell)
{
    int mover = position->side;
    position->moves[position->count++] = (uint16_t)cell;
    position->side = ttt_opponent(mover);
    position->plies_left--;
    if (vanished_cell(position) != TTT_PASS)
        toggle_variant_mark(position, vanished_cell(position), mover);
    if (toggle_variant_mark(position, cell, mover))
        return marks_vanish(position) ? mover : position->side;
    return variant_is_drawn(position) ? TTT_NONE : TTT_VARIANT_PLAYING;
}

void ttt_variant_undo(struct ttt_variant_position *position)
{
    position->side = ttt_opponent(position->side);
    position->plies_left++;
    toggle_variant_mark(position, position->moves[position->count - 1], position->side);
    if (vanished_cell(position) != TTT_PASS)
        toggle_variant_mark(position, vanished_cell(position), position->side);
    position->count--;
}

/* ---- Estimates ---- */

/*
 * Under vanishing a line is a side's last k moves. So a window counts only the marks that were
 * played in it one after another, up to move number `newest`.
 */
static int worth_of_run(const struct ttt_variant_position *position, int newest, int side)
{
    int cell = position->moves[newest], k = position->k, worth = 0;
    for (int direction = 0; direction < 4 && cell != TTT_PASS; direction++) {
        int step = position->steps[direction];
        for (int back = position->first_window[cell][direction];
             back <= position->last_window[cell][direction]; back++) {
            const uint8_t *count =
                position->counts[variant_window(position, cell, direction, back)];
            int run = 1;
            for (; run < count[side - TTT_X]; run++) {
                int offset = position->moves[newest - 2 * run] - cell + (back - 1) * step;
                if (offset < 0 || offset >= k * step || offset % step != 0)
                    break;
            }
            worth += worth_of_window(k, run, count[TTT_O - side]);
        }
    }
    return worth;
}

int ttt_variant_value(const struct ttt_variant_position *position)
{
    int side = position->side, value = side == TTT_X ? -position->balance : position->balance;
    if (marks_vanish(position))
        value = 2 * worth_of_run(position, position->count - 2, side) -
                worth_of_run(position, position->count - 1, ttt_opponent(side));
    if (value > TTT_VALUE_GUESS_MAX || value < -TTT_VALUE_GUESS_MAX)
        return value > 0 ? TTT_VALUE_GUESS_MAX : -TTT_VALUE_GUESS_MAX;
    return value;
}

/* What a mark builds for its side and spoils for the other; under misere, the less the better. */
static int gain_of_cell(const struct ttt_variant_position *position, int cell)
{
    int gain = 0, k = position->k, side = position->side;
    for (int direction = 0; direction < 4; direction++) {
        for (int back = position->first_window[cell][direction];
             back <= position->last_window[cell][direction]; back++) {
            const uint8_t *count =
                position->counts[variant_window(position, cell, direction, back)];
            int own = count[side - TTT_X], other = count[TTT_O - side];
            gain += worth_of_window(k, own + 1, other) + worth_of_window(k, other, own);
        }
    }
    gain = gain < MOST_GAIN ? gain : MOST_GAIN;
    return marks_vanish(position) ? gain : -gain;
}

int ttt_variant_moves(const struct ttt_variant_position *position, struct ttt_variant_move *moves)
{
    int cells = position->width * position->height, count = 0;
    for (int cell = 0; cell < cells; cell++) {
        int below = cell + position->width;
        bool floats =
            position->rules & TTT_RULE_GRAVITY && below < cells && !position->marks[below];
        if (!position->marks[cell] && !floats)
            moves[count++] =
                (struct ttt_variant_move){(int16_t)cell, (int16_t)gain_of_cell(position, cell)};
    }
    return count;
}

int ttt_variant_next_move(struct ttt_variant_move *moves, int place, int count)
{
    int best = place;
    for (int i = place + 1; i < count; i++)
        best = moves[i].gain > moves[best].gain ? i : best;
    struct ttt_variant_move move = moves[best];
    moves[best] = moves[place];
    moves[place] = move;
    return move.cell;
}
