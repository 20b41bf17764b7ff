/* ttt diagram: a position as a picture, or a sheet of puzzles to print. */
#include <string.h>

#include "../display/sheet.h"
#include "../records/output.h"
#include "../records/puzzles.h"
#include "../records/selection.h"
#include "../terminal/terminal.h"
#include "commands.h"

/* In a file of puzzles --number counts those, as ttt puzzle and a sheet do, and not their lines. */
static int load_puzzle(const struct source *source, ttt_game *game)
{
    struct puzzle puzzle = {.game = game};
    int node = TTT_NO_NODE;

    do {
        node = read_next_puzzle(source, node, &puzzle);
        if (!node)
            die("%s: there is no puzzle %d, as it holds only %d", source->name.text,
                source->number ? source->number : 1, puzzle.number);
    } while (++puzzle.number < source->number);
    if (!source->number && ttt_record_next_puzzle(source->record, node) > 0)
        complain("%s: taking the first puzzle; --number chooses another", source->name.text);
    return node;
}

/* Without input it is the empty board. A puzzle stands at its question, unless told otherwise. */
static struct contents draw_picture(struct source *source, int flags)
{
    ttt_game *game = need(ttt_game_create());
    int node = TTT_NO_NODE;

    if (source->record && source->after == AFTER_ALL_MOVES && !source->line &&
        ttt_record_puzzle(source->record, ttt_record_child(source->record, TTT_NO_NODE)) > 0) {
        node = load_puzzle(source, game);
    } else if (source->record) {
        int index = chosen_index(source);
        int root = ttt_record_root(source->record, ttt_record_leaf(source->record, index));

        if (source->after == AFTER_ALL_MOVES && !source->line &&
            ttt_record_puzzle(source->record, root) > 0)
            source->after = 0;
        node = load_game(source, index, game, source->moves ? ILLEGAL_DIES : ILLEGAL_GOES_ON);
        state_assumption(source, index, game);
    } else {
        configure_new_game(source, game);
        must(ttt_game_start(game, TTT_X));
    }

    char *svg = draw_diagram(source->record, node, game, flags);
    ttt_game_destroy(game);
    return (struct contents){svg, strlen(svg)};
}

int diagram_command(int argc, char **argv)
{
    struct source source = new_source();
    struct output output = {.format = TTT_FORMAT_SGF};
    struct parser parser = {
        .command = "diagram",
        .operands = "[FILE | POSITION]",
        .most_operands = 1,
        .about = "Draw a position as SVG, with its labels and marks. Or, from a file of puzzles,\n"
                 "make a web page to print, with the answers on pages of their own.\n",
        .examples = "  ttt diagram game.sgf --after 20 --numbers --output game.svg\n"
                    "  ttt puzzle --count 6 --output - | ttt diagram --output sheet.html\n",
    };
    const char *path = NULL, *title = "Puzzles";
    bool numbers = false, plain = false, is_sheet = false;

    add_heading(&parser, "Output");
    add_text(&parser, "output", 'o', "FILE", "write to FILE, not to standard output", &path);
    add_force_flag(&parser, &output);
    add_switch(&parser, "numbers", "put each move's number on its stone", &numbers);
    add_switch(&parser, "plain", "leave out the coordinates and the last move's mark", &plain);
    add_switch(&parser, "sheet", "make the sheet of puzzles; so does a FILE.html", &is_sheet);
    add_text(&parser, "title", 0, "TEXT", "the sheet's heading", &title);
    add_source_flags(&parser, &source);
    const char *operand = parse_options(&parser, argc, argv)[0];

    choose_output(&output, path);
    is_sheet |= output.path && (has_extension(path, ".html") || has_extension(path, ".htm"));
    const char *ending = output.path ? strrchr(path, '.') : NULL;
    if (ending && !strchr(ending, '/') && !is_sheet && !has_extension(path, ".svg"))
        usage_error("a diagram is SVG, so '%s' would be misnamed", path);
    if (is_sheet && (source.number || source.line || source.after != AFTER_ALL_MOVES))
        usage_error(
            "a sheet has all the puzzles of a file; --number, --after and --line pick a picture");
    if (is_sheet)
        require_source(&source, operand);
    else
        open_source(&source, operand);

    int flags = (numbers ? TTT_DIAGRAM_NUMBERS : 0) |
                (plain ? 0 : TTT_DIAGRAM_COORDINATES | TTT_DIAGRAM_LAST_MOVE);
    struct contents contents = is_sheet ? make_sheet(&source, title) : draw_picture(&source, flags);
    write_plain_output(&output, contents);
    free(contents.bytes);
    close_source(&source);
    return EXIT_SUCCESS;
}
