#include "set_up.h"

void ttt_set_up_of(struct ttt_set_up *set_up, const ttt_game *game)
{
    *set_up = (struct ttt_set_up){.turn = game->side,
                                  .board = ttt_ultimate_next_board(&game->position.boards)};
    ttt_game_marks(game, set_up->marks, TTT_MAX_CELLS);
    ttt_game_ages(game, set_up->ages, TTT_MAX_CELLS);
}

bool ttt_first_set_up_of(struct ttt_set_up *set_up, const ttt_game *game)
{
    struct ttt_game_room room;
    const ttt_game *start = ttt_game_start_in(&room, game);
    ttt_set_up_of(set_up, start);
    return start->empty_cells < ttt_board_cells(&start->position.board) || set_up->turn == TTT_O ||
           set_up->board != TTT_ANY_BOARD;
}

void ttt_write_set_up_words(struct ttt_text *text, const struct ttt_set_up *set_up)
{
    const char *key = " ages=";
    for (int cell = 0; cell < TTT_MAX_CELLS; cell++) {
        if (set_up->ages[cell] > 0) {
            ttt_text_string(text, key);
            ttt_text_char(text, ttt_digit_of(set_up->ages[cell]));
            key = "";
        }
    }
    if (set_up->board != TTT_ANY_BOARD) {
        ttt_text_string(text, " board=");
        ttt_text_char(text, ttt_digit_of(set_up->board + 1));
    }
}

bool ttt_read_ages(struct ttt_set_up *set_up, const char *digits, size_t length)
{
    uint32_t taken[TTT_O + 1] = {0};
    for (int cell = 0; cell < TTT_MAX_CELLS; cell++) {
        int mark = set_up->marks[cell];
        if (mark == TTT_NONE)
            continue;
        int age = length-- > 0 ? ttt_digit_value(ttt_to_lower(*digits++)) : 0;
        if (age < 1 || age > TTT_MAX_SIDE || taken[mark] >> age & 1)
            return false;
        taken[mark] |= UINT32_C(1) << age;
        set_up->ages[cell] = (uint8_t)age;
    }
    return length == 0;
}
