/* What the sides, moves, threats and results of each game are called in English. */
#include "words.h"

enum {
    LONGEST_PAPER_SIDE = 7 /* on a larger board, people play with stones */
};

static bool drops_discs(const struct ttt_position *variant)
{
    return variant->rules & TTT_RULE_GRAVITY;
}

const char *ttt_side_word(const struct ttt_position *variant, int mark)
{
    const struct ttt_board *board = &variant->board;
    bool is_large = board->width > LONGEST_PAPER_SIDE || board->height > LONGEST_PAPER_SIDE;
    if (drops_discs(variant))
        return mark == TTT_X ? "Red" : "Yellow";
    if (is_large && !(variant->rules & TTT_RULE_ULTIMATE))
        return mark == TTT_X ? "Black" : "White";
    return mark == TTT_X ? "X" : "O";
}

static void write_count(struct ttt_text *out, int count)
{
    static const char words[][6] = {"one", "two",   "three", "four", "five",
                                    "six", "seven", "eight", "nine", "ten"};
    if (count >= 1 && count <= 10)
        ttt_text_string(out, words[count - 1]);
    else
        ttt_text_int(out, count);
}

/* %W is the winner and %L the loser; %K is k, %F a four's stones and %T a three's. */
static void write_game_phrase(struct ttt_text *out, const struct ttt_position *variant, int winner,
                              const char *phrase)
{
    for (; *phrase; phrase++) {
        if (*phrase != '%')
            ttt_text_char(out, *phrase);
        else if (*++phrase == 'W' || *phrase == 'L')
            ttt_text_string(out,
                            ttt_side_word(variant, *phrase == 'W' ? winner : ttt_opponent(winner)));
        else
            write_count(out, variant->k - (*phrase == 'F') - 2 * (*phrase == 'T'));
    }
}

static void write_brief_move(struct ttt_text *out, const struct ttt_position *variant, int cell)
{
    int width = variant->board.width;
    if (cell == TTT_PASS) {
        ttt_text_string(out, "pass");
    } else if (drops_discs(variant)) {
        ttt_text_int(out, cell % width + 1);
    } else {
        ttt_text_char(out, (char)('a' + cell % width));
        ttt_text_int(out, variant->board.height - cell / width);
    }
}

void ttt_write_move(struct ttt_text *out, const struct ttt_position *variant, int cell)
{
    if (cell != TTT_PASS && drops_discs(variant))
        ttt_text_string(out, "column ");
    write_brief_move(out, variant, cell);
}

bool ttt_threats_are_counted(const struct ttt_position *variant)
{
    return variant->k > 3 && !drops_discs(variant);
}

void ttt_write_threat(struct ttt_text *out, const struct ttt_position *variant, int threat)
{
    static const char *const names[][2] = {
        [TTT_THREAT_NONE] = {"", ""},
        [TTT_THREAT_THREE] = {"threat to fork", "open %T"},
        [TTT_THREAT_DOUBLE_THREE] = {"double threat to fork", "double %T"},
        [TTT_THREAT_FOUR] = {"threat to win", "%F"},
        [TTT_THREAT_FOUR_THREE] = {"threat to win and to fork", "%F-%T"},
        [TTT_THREAT_OPEN_FOUR] = {"fork", "open %F"},
        [TTT_THREAT_WIN] = {"%K in a row", "%K in a row"},
    };
    write_game_phrase(out, variant, TTT_NONE, names[threat][ttt_threats_are_counted(variant)]);
}

static const char *result_phrase(const ttt_game *game)
{
    bool has_small_boards = game->position.rules & TTT_RULE_ULTIMATE;
    switch (game->ending) {
    case TTT_END_LINE:
        if (game->position.rules & TTT_RULE_MISERE)
            return "%W wins: %L made %K in a row";
        return has_small_boards ? "%W wins with %K boards in a row" : "%W wins with %K in a row";
    case TTT_END_FULL:
        return has_small_boards ? "Draw: no small board is left" : "Draw: the board is full";
    case TTT_END_BOTH_LINES:
        return "Draw: both sides have a line";
    case TTT_END_PASSES:
        return "Draw: both sides passed";
    case TTT_END_RESIGNED:
        return "%W wins: %L resigned";
    case TTT_END_TIMEOUT:
        return "%W wins: %L ran out of time";
    case TTT_END_FORFEIT:
        return "%W wins: %L forfeited";
    case TTT_END_AGREED: /* a win that ends so comes from a file that gives no cause */
        return game->winner ? "%W wins" : "Draw by agreement";
    case TTT_END_REPEATED:
        return "Draw: the position came for the third time";
    case TTT_END_TOO_LONG:
        return "Draw: the game reached its limit of moves";
    case TTT_END_MOST_BOARDS:
        return "%W wins with more small boards";
    default:
        return "";
    }
}

int ttt_game_mark_name(const ttt_game *game, int mark, char *text, size_t size)
{
    if (!game || !ttt_is_side(mark))
        return TTT_E_ARGUMENT;
    return ttt_text_copy(text, size, ttt_side_word(&game->position, mark));
}

int ttt_game_move_name(const ttt_game *game, int cell, char *text, size_t size)
{
    if (!game)
        return TTT_E_ARGUMENT;
    if (cell != TTT_PASS && !ttt_board_has_cell(&game->position.board, cell))
        return TTT_E_OFF_BOARD;
    struct ttt_text out = ttt_text_begin(text, size);
    write_brief_move(&out, &game->position, cell);
    return ttt_text_end(&out);
}

int ttt_game_threat_name(const ttt_game *game, int threat, char *text, size_t size)
{
    if (!game || threat < TTT_THREAT_NONE || threat > TTT_THREAT_WIN)
        return TTT_E_ARGUMENT;
    struct ttt_text out = ttt_text_begin(text, size);
    ttt_write_threat(&out, &game->position, threat);
    return ttt_text_end(&out);
}

int ttt_game_describe_result(const ttt_game *game, char *text, size_t size)
{
    if (!game)
        return TTT_E_ARGUMENT;
    struct ttt_text out = ttt_text_begin(text, size);
    write_game_phrase(&out, &game->position, game->winner, result_phrase(game));
    return ttt_text_end(&out);
}
