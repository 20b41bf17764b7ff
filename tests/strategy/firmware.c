/*
 * Asks the strategy functions everything and folds the answers into one number. Hosted, it prints
 * the number. Freestanding, it is a whole Cortex-M0 program that exits 0 if the number is DIGEST.
 */
#include <ttt.h>

static uint32_t fold(uint32_t digest, int answer)
{
    return (digest ^ (uint32_t)answer) * 16777619;
}

static uint32_t digest_of_answers(void)
{
    uint32_t digest = 1;
    for (int mine = 0; mine < 512; mine++) {
        digest = fold(digest, ttt_strategy_line(mine));
        for (int theirs = 0; theirs < 512; theirs++) {
            digest = fold(digest, ttt_strategy_outcome(mine, theirs));
            digest = fold(digest, ttt_strategy_safe_moves(mine, theirs));
            digest = fold(digest, ttt_strategy_best_moves(mine, theirs));
            for (int level = TTT_LEVEL_EASY; level <= TTT_LEVEL_BEST; level++)
                digest = fold(digest, ttt_strategy_choose(mine, theirs, level, digest));
        }
    }
    return digest;
}

#if __STDC_HOSTED__

#include <stdio.h>

int main(void)
{
    printf("%luU\n", (unsigned long)digest_of_answers());
    return 0;
}

#else

/* The system call is Linux's exit, which qemu-arm serves. */
void reset(void)
{
    register int status __asm__("r0") = digest_of_answers() != DIGEST;
    __asm__ volatile("movs r7, #1\n\tsvc 0" : : "r"(status));
}

#endif
