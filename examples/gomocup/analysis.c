/* The best lines, as Yixin-Board and its fork show them. */
#include "brain.h"
#include <stdio.h>

#define LONGEST_LINE 40

/* The fork asks for this much detail. The original would take an INFO line for a move. */
#define DETAIL_OF_FORK 2

struct line {
    int outcome, plies, score;
    int32_t cells[TTT_MAX_CELLS];
    int length;
};

static bool read_line_at(const ttt_engine *engine, int rank, struct line *line)
{
    line->outcome = (int)ttt_engine_info(engine, rank, TTT_INFO_OUTCOME);
    line->plies = (int)ttt_engine_info(engine, rank, TTT_INFO_PLIES);
    line->score = (int)ttt_engine_info(engine, rank, TTT_INFO_SCORE);
    int length = ttt_engine_variation(engine, rank, line->cells, TTT_MAX_CELLS);
    line->length = 0;
    while (line->length < length && line->length < LONGEST_LINE &&
           line->cells[line->length] != TTT_PASS)
        line->length++;
    return line->length > 0;
}

static bool is_decided(const struct line *line)
{
    return line->outcome == TTT_OUTCOME_WIN || line->outcome == TTT_OUTCOME_LOSS;
}

/* As the board's edge labels them. Its rows are the brain's columns. */
static void print_names(const struct line *line, int width)
{
    for (int i = 0; i < line->length; i++)
        printf(" %c%d", 'A' + line->cells[i] / width, width - line->cells[i] % width);
    putchar('\n');
}

static void print_in_words(const struct line *line, int rank, int width)
{
    printf("MESSAGE (%d) ", rank + 1);
    if (is_decided(line))
        printf("%s within %d:", line->outcome == TTT_OUTCOME_WIN ? "win" : "loss", line->plies);
    else
        printf("%d.%d%%:", line->score / 10, line->score % 10);
    print_names(line, width);
}

/* The fork writes each move's chances on its point. */
static void print_for_fork(const struct line *line, int rank, int count, int depth, int width)
{
    printf("INFO PV %d\nINFO NUMPV %d\nINFO DEPTH %d\n", rank, count, depth);
    if (is_decided(line))
        printf("INFO EVAL %cM%d\n", line->outcome == TTT_OUTCOME_WIN ? '+' : '-', line->plies);
    else
        printf("INFO EVAL %d\n", line->score - 500);
    printf("INFO WINRATE %d.%03d\nINFO BESTLINE", line->score / 1000, line->score % 1000);
    for (int i = 0; i < line->length; i++)
        printf(" %d,%d", line->cells[i] % width, line->cells[i] / width);
    printf("\nINFO PV DONE\n");
}

static void print_best(const struct line *line, int width)
{
    printf("MESSAGE REALTIME BEST %d,%d\n", line->cells[0] % width, line->cells[0] / width);
    printf("MESSAGE REALTIME VAL %d\nMESSAGE REALTIME PV", line->score - 500);
    print_names(line, width);
}

void brain_show_lines(struct brain *brain, bool finished)
{
    struct line line;
    int width = brain->position.width;
    int depth = (int)ttt_engine_info(brain->engine, 0, TTT_INFO_DEPTH);
    if (!finished && depth <= brain->depth_shown)
        return;
    brain->depth_shown = depth;

    int count = 0;
    while (count < brain->lines_shown && read_line_at(brain->engine, count, &line))
        count++;
    for (int rank = 0; rank < count; rank++) {
        read_line_at(brain->engine, rank, &line);
        if (rank == 0) {
            print_best(&line, width);
            printf("MESSAGE depth %d\n", depth);
        }
        print_in_words(&line, rank, width);
        if (brain->settings.show_detail >= DETAIL_OF_FORK)
            print_for_fork(&line, rank, count, depth, width);
    }
    fflush(stdout);
}
