#include "sheet.h"

#include <stdio.h>

#include "../../common/charsets.h"
#include "../../common/games.h"
#include "../records/puzzles.h"
#include "../terminal/terminal.h"
#include "variants.h"

/* Six puzzles fit a page of A4 or Letter. */
static const char head[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<style>\n"
    "@page { margin: 12mm }\n"
    "body { font: 11pt sans-serif; max-width: 186mm; margin: auto }\n"
    "h1 { font-size: 15pt; margin: 0 0 3mm }\n"
    "section + section { break-before: page }\n"
    "figure { display: inline-block; vertical-align: top; width: 50%; margin: 0 0 3mm;\n"
    "  text-align: center; break-inside: avoid }\n"
    "svg { display: block; width: 90%; height: 64mm; margin: 1mm auto 0 }\n"
    "@media screen { section + section { margin-top: 100vh } }\n"
    "</style>\n";

static int write_diagram(const ttt_record *record, int node, const ttt_game *game, int flags,
                         char *svg, size_t size)
{
    return must(node ? ttt_record_diagram(record, node, game, flags, to_utf8, NULL, svg, size)
                     : ttt_game_diagram(game, flags, svg, size));
}

char *draw_diagram(const ttt_record *record, int node, const ttt_game *game, int flags)
{
    size_t size = (size_t)write_diagram(record, node, game, flags, NULL, 0) + 1;
    char *svg = need(malloc(size));

    write_diagram(record, node, game, flags, svg, size);
    return svg;
}

static void write_escaped(FILE *page, struct phrase text)
{
    for (const char *at = text.text; *at; at++)
        fprintf(page, *at == '<' || *at == '>' || *at == '&' ? "&#%d;" : "%c", *at);
}

/* The file's own labels are left out, as they may give the answer away. */
static void write_figure(FILE *page, int number, struct phrase caption, const ttt_game *game,
                         int flags)
{
    char *svg = draw_diagram(NULL, TTT_NO_NODE, game, flags | TTT_DIAGRAM_COORDINATES);

    fprintf(page, "<figure><figcaption><b>%d.</b> ", number);
    write_escaped(page, caption);
    fprintf(page, "</figcaption>\n%s%s</figure>", svg,
            flags & TTT_DIAGRAM_NUMBERS ? "" : describe_ages(game).text);
    free(svg);
}

/* Makes the position a set-up, so that a diagram numbers the moves from there. */
static void forget_moves(ttt_game *game)
{
    uint8_t marks[TTT_MAX_CELLS], ages[TTT_MAX_CELLS] = {0};
    int cells = must(ttt_game_marks(game, marks, sizeof marks));

    ttt_game_ages(game, ages, sizeof ages);
    must(ttt_game_start_with(game, marks, ages, (size_t)cells, ttt_game_turn(game),
                             only_playable_board(game)));
}

/* Plays the main line from the puzzle's position, as a game that began there, and words it. */
static struct phrase play_answer(const ttt_record *record, int node, ttt_game *game)
{
    struct phrase line = safe_text(has_gravity(game) ? "Columns" : "");

    forget_moves(game);
    while ((node = ttt_record_child(record, node))) {
        int cell = ttt_record_node_move(record, node, game);

        if (cell == TTT_E_STATE)
            continue;
        if (ttt_game_move(game, cell) != TTT_OK)
            break;
        line = join_phrases(line, " ", brief_move(game, cell));
    }
    return line;
}

/* A picture does not show the rules. */
static struct phrase word_question(const struct puzzle *puzzle)
{
    const ttt_game *game = puzzle->game;

    return make_phrase("%s: %s", rules_title(settings_of(game)).text,
                       describe_task(puzzle, side_name_in(game, ttt_game_turn(game)).text).text);
}

static void write_section(FILE *page, const struct source *source, struct phrase title,
                          bool answers)
{
    struct puzzle puzzle = {.game = need(ttt_game_create())};

    fputs("<section><h1>", page);
    write_escaped(page, title);
    fputs("</h1>\n", page);
    for (int node = TTT_NO_NODE; (node = read_next_puzzle(source, node, &puzzle));) {
        struct phrase caption =
            answers ? play_answer(source->record, node, puzzle.game) : word_question(&puzzle);

        write_figure(page, ++puzzle.number, caption, puzzle.game,
                     answers ? TTT_DIAGRAM_NUMBERS : 0);
    }
    fputs("\n</section>\n", page);
    ttt_game_destroy(puzzle.game);
}

struct contents make_sheet(const struct source *source, const char *title)
{
    struct contents contents;

    if (!has_puzzles(source))
        die("%s holds no puzzles; 'ttt puzzle --output' writes some", source->name.text);

    FILE *page = need(open_memstream(&contents.bytes, &contents.length));
    fprintf(page, "%s<title>", head);
    write_escaped(page, safe_text(title));
    fputs("</title>\n", page);
    write_section(page, source, safe_text(title), false);
    write_section(page, source, make_phrase("%s: answers", title), true);
    fputs("</html>\n", page);
    if (ferror(page) || fclose(page) != 0)
        must(TTT_E_MEMORY);
    return contents;
}
