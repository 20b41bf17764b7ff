/* Diagrams, and the web page that has a file's puzzles for printing. */
#ifndef CLI_SHEET_H
#define CLI_SHEET_H

#include "../records/source.h"

/* SVG for the caller to free, with the labels and marks of `node` unless that is TTT_NO_NODE. */
char *draw_diagram(const ttt_record *record, int node, const ttt_game *game, int flags);

/* HTML: the questions, and from a new page the answers. It dies of a file without puzzles. */
struct contents make_sheet(const struct source *source, const char *title);

#endif
