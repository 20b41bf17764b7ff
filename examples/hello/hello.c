/* A game of tic-tac-toe against the computer: cc hello.c $(pkg-config --cflags --libs ttt) */
#include <stdio.h>
#include <ttt.h>

static void show(const ttt_game *game)
{
    for (int cell = 0; cell < 9; cell++)
        printf("%c%c", ".XO"[ttt_game_mark(game, cell)], cell % 3 == 2 ? '\n' : ' ');
}

int main(void)
{
    ttt_game *game = ttt_game_create();
    ttt_engine *engine = ttt_engine_create();
    if (!game || !engine)
        return 1;

    ttt_game_start(game, TTT_X);
    while (!ttt_game_is_finished(game)) {
        char line[80];
        show(game);
        puts("Your move, from a1 (bottom left) to c3:");
        if (!fgets(line, sizeof line, stdin))
            break;
        int cell = ttt_game_parse_cell(game, line);
        int error = cell < 0 ? cell : ttt_game_move(game, cell);
        if (error)
            printf("Try again: %s.\n", ttt_strerror(error));
        else if (!ttt_game_is_finished(game))
            ttt_game_move(game, ttt_engine_choose(engine, game));
    }
    if (ttt_game_is_finished(game)) {
        const char *results[] = {"Draw", "You win", "Computer wins"};
        show(game);
        puts(results[ttt_game_winner(game)]);
    }
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
    return 0;
}
