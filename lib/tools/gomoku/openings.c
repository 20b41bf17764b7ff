/* Prints even openings for matches, as Gomocup lists them: offsets from the centre, one a line. */
#include <stdio.h>

#include "player.h"

static const char usage[] =
    "usage: openings [name=value ...]\n"
    "  rules=freestyle size=15 seed=1 count=200\n"
    "  nodes=100000 slack=60   a search of so many nodes scores each within slack of 500\n";

enum {
    SIEVE_NODES = 3000
};

static void print_offsets(const ttt_game *game)
{
    int32_t cells[TTT_MAX_CELLS];
    int count = ttt_game_history(game, cells, TTT_MAX_CELLS), size = ttt_game_width(game);
    for (int i = 0; i < count; i++)
        printf("%d,%d%s", cells[i] % size - size / 2, cells[i] / size - size / 2,
               i + 1 < count ? ", " : "\n");
}

int main(int argc, char **argv)
{
    static struct player judge;
    struct arguments arguments = arguments_of(argc, argv, usage);
    ttt_game *game = argument_game(arguments);
    struct ttt_random random = {(uint64_t)argument_number(arguments, "seed", 1)};
    int count = argument_number(arguments, "count", 200);
    int slack = argument_number(arguments, "slack", 60);
    player_init(&judge, arguments, "", 100000, 0);
    arguments_finish(arguments);

    for (int nodes = judge.nodes; count > 0;) {
        judge.nodes = SIEVE_NODES;
        play_even_opening(game, &judge, slack, &random);
        judge.nodes = nodes;
        if (player_finds_even(&judge, game, slack)) {
            print_offsets(game);
            count--;
        }
    }
    player_free(&judge);
    ttt_game_destroy(game);
    return 0;
}
