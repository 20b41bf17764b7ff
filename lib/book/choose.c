/* Playing from a book. docs/books.md gives the reasons. */
#include "../base/random.h"
#include "../game/game.h"

enum {
    SCORE_MARGIN = 25, /* within which moves count as equally good */
    NOT_PLAYED = -1
};

struct book_move {
    int rank;       /* only the highest are played, or NOT_PLAYED */
    int64_t weight; /* among those */
};

static struct book_move weigh_book_move(const ttt_book *book, const ttt_game *game, int cell)
{
    int64_t info[TTT_BOOK_BAD + 1];
    for (int key = TTT_BOOK_GAMES; key <= TTT_BOOK_BAD; key++)
        info[key] = ttt_book_info(book, game, cell, key);
    bool is_scored = info[TTT_BOOK_SCORE] >= 0;
    /* Two for a win, and one for a draw or a line without a result. */
    int64_t points = info[TTT_BOOK_GAMES] + info[TTT_BOOK_WINS] - info[TTT_BOOK_LOSSES];
    struct book_move move = {is_scored ? (int)info[TTT_BOOK_SCORE] : 500, points ? points : 1};

    if (info[TTT_BOOK_OUTCOME] == TTT_OUTCOME_WIN)
        move.rank += 4000;
    else if (info[TTT_BOOK_GOOD] && !info[TTT_BOOK_BAD] &&
             info[TTT_BOOK_OUTCOME] != TTT_OUTCOME_LOSS)
        move.rank += 2000;
    else if (info[TTT_BOOK_BAD] || (points == 0 && !is_scored))
        move.rank = NOT_PLAYED;
    if (info[TTT_BOOK_OUTCOME] != TTT_OUTCOME_LOSS && move.rank != NOT_PLAYED)
        move.rank += SCORE_MARGIN + 1;
    return move;
}

/* Any of the moves that the position's own symmetry makes alike. */
static int any_alike_move(const ttt_game *game, int cell, struct ttt_random *random)
{
    int chosen = cell, count = 1;
    for (int symmetry = 1; symmetry < ttt_game_symmetries(game); symmetry++)
        if (ttt_game_is_symmetric(game, symmetry) && ttt_random_below(random, ++count) == 0)
            chosen = ttt_game_image(game, symmetry, cell);
    return chosen;
}

int ttt_book_choose(const ttt_book *book, const ttt_game *game, uint32_t random)
{
    int32_t cells[TTT_MAX_CELLS + 1];
    int count = ttt_book_moves(book, game, cells, sizeof cells / sizeof *cells), best = 0;
    if (count < 0 || ttt_game_is_finished(game))
        return count < 0 ? count : TTT_E_FINISHED;
    for (int i = 0; i < count; i++) {
        int rank = weigh_book_move(book, game, cells[i]).rank;
        best = rank > best ? rank : best;
    }

    struct ttt_random dice = {random};
    int chosen = TTT_E_STATE;
    uint64_t total = 0;
    for (int i = 0; i < count; i++) {
        struct book_move move = weigh_book_move(book, game, cells[i]);
        if (move.rank == NOT_PLAYED || move.rank < best - SCORE_MARGIN)
            continue;
        total += (uint64_t)move.weight;
        if (ttt_random_next(&dice) % total < (uint64_t)move.weight)
            chosen = cells[i];
    }
    return chosen < 0 ? chosen : any_alike_move(game, chosen, &dice);
}
