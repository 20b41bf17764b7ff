/* Plays the engine against itself, and adds the games to a file of samples for train. */
#include <stdio.h>

#include "samples.h"

static const char usage[] =
    "usage: selfplay samples=FILE [name=value ...]\n"
    "  samples=   where the games are kept; several runs may add to it at once\n"
    "  rules=     freestyle (default), exact, caro or renju\n"
    "  weights=   a file of weights to play with; without it, the built-in ones\n"
    "  games=2000 nodes=2000 seed=1\n";

int main(int argc, char **argv)
{
    static struct player player;
    struct arguments arguments = arguments_of(argc, argv, usage);
    const char *path = argument_text(arguments, "samples", NULL);
    int rules = argument_rules(arguments);
    int games = argument_number(arguments, "games", 2000);
    struct ttt_random random = {(uint64_t)argument_number(arguments, "seed", 1)};
    player_init(&player, arguments, "", 2000, 0);
    arguments_finish(arguments);
    if (!path)
        give_up("selfplay", "needs samples=; see --help");

    samples_play(path, &player, rules, games, &random);
    printf("%d games in %.0f s\n", games, (double)player.us_spent / 1e6);
    player_free(&player);
    return 0;
}
