/* What ttt find prints, as text or as JSON. */
#ifndef CLI_FINDINGS_H
#define CLI_FINDINGS_H

#include "../records/source.h"

/* Beside the cells, what a game can do in the position. */
enum {
    NEXT_PASS = TTT_MAX_CELLS,
    NEXT_NOTHING,
    NEXT_ELSEWHERE, /* it is listed for the empty board, but has another start */
    NEXT_COUNT
};

struct tally {
    int next;
    long games, results[3]; /* by the winner's mark */
    bool has_score, is_proven;
    int score; /* for the side that moves */
};

/* The position under one set of rules, and what followed it in all the files. */
struct move_table {
    ttt_game *position;
    struct tally tallies[NEXT_COUNT];
    struct move_table *later;
};

struct findings {
    bool json, summary;
    long files, items; /* printed so far; the second in the JSON list that is open */
    struct move_table *tables;
};

/* For each file: the first, its games, the third, its comments, and the last. */
void begin_found_games(struct findings *findings, const struct source *source);
void print_found_game(struct findings *findings, const struct source *source, int index,
                      const ttt_game *game, int next);
void begin_found_comments(struct findings *findings);
void print_found_comment(struct findings *findings, const struct source *source, const char *text);
void end_found_comments(const struct findings *findings);

/* Ends the output. It sorts the tallies. */
void print_move_tables(struct findings *findings);

#endif
