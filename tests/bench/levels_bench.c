/* The exact strength of each level on 3x3, in percent, with each side opening half of the games. */
#include <stdio.h>

#include "../strategy/odds.h"

int main(void)
{
    printf("%5s %15s %15s %15s\n", "", "against random", "at worst", "against the last");
    printf("%5s %7s %7s %15s %7s %7s\n", "level", "wins", "loses", "loses", "wins", "loses");
    for (int level = TTT_LEVEL_EASY; level <= TTT_LEVEL_BEST; level++) {
        struct odds easy = odds_of_match(level, TTT_LEVEL_EASY);
        printf("%5d %7.2f %7.2f %15.2f", level, 100 * easy.win, 100 * easy.loss,
               100 * odds_of_match(level, KEENEST).loss);
        if (level > TTT_LEVEL_EASY) {
            struct odds last = odds_of_match(level, level - 1);
            printf(" %7.2f %7.2f", 100 * last.win, 100 * last.loss);
        }
        printf("\n");
    }
    return 0;
}
