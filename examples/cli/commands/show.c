/* ttt show: a position with its comment and variations, or a list of games. */
#include <stdio.h>
#include <stdlib.h>

#include "../../common/games.h"
#include "../display/board.h"
#include "../display/heading.h"
#include "../display/variations.h"
#include "../records/selection.h"
#include "../terminal/terminal.h"
#include "commands.h"

#define MOVES_IN_A_ROW 8
#define WIDEST_NAME 19 /* as wide as "Computer (level 20)" */

/* Each move has its number, as --after takes it. */
static void print_moves(const ttt_game *game)
{
    int32_t cells[TTT_MAX_HISTORY];
    int count = must(ttt_game_history(game, cells, TTT_MAX_HISTORY));

    for (int i = 0, mark = first_mover(game); i < count; i++, mark = other_mark(mark)) {
        bool ends_row = (i + 1) % MOVES_IN_A_ROW == 0 || i + 1 == count;

        print_styled(STYLE_FAINT, "%3d.", i + 1);
        print_styled(mark_style(mark), " %-*s", ends_row ? 0 : 4, cell_name(game, cells[i]).text);
        if (ends_row)
            putchar('\n');
    }
}

static bool has_forks(const ttt_record *record, int root)
{
    for (int node = ttt_record_child(record, root); node; node = ttt_record_child(record, node))
        if (ttt_record_sibling(record, node))
            return true;
    return false;
}

static void show_game(const struct source *source, ttt_game *game)
{
    int index = chosen_index(source);
    int node = load_game(source, index, game, source->moves ? ILLEGAL_STOPS : ILLEGAL_GOES_ON);

    if (source->line)
        index = ttt_record_index(source->record, node);
    state_assumption(source, index, game);
    print_heading(source->record, index, game);
    draw_position(game, NULL, 0);
    print_moves(game);
    say(STYLE_BOLD, "%s", describe_state(game).text);
    print_notes(source->record, node, game);
    if (source->line || has_forks(source->record, ttt_record_root(source->record, node)))
        print_variations(source->record, node, game);
}

/* The width of the column for the players of `mark`; 0 if no game names one. */
static int name_width(ttt_record *record, int mark)
{
    int widest = 0;

    for (int index = 0; index < ttt_record_count(record) && widest < WIDEST_NAME; index++) {
        int width = text_width(player_name(record, index, mark).text);

        if (width > widest)
            widest = width;
    }
    return widest < WIDEST_NAME ? widest : WIDEST_NAME;
}

static void print_names(enum style style, const char *x_name, const char *o_name,
                        const int widths[2])
{
    for (int side = 0; side < 2; side++) {
        if (widths[side] > 0) {
            print_column(style, side == 0 ? x_name : o_name, widths[side]);
            fputs("  ", stdout);
        }
    }
}

static void list_games(const struct source *source, ttt_game *game)
{
    ttt_record *record = source->record;
    int widths[2] = {name_width(record, TTT_X), name_width(record, TTT_O)};

    print_styled(STYLE_FAINT, "%5s  ", "No.");
    print_names(STYLE_FAINT, "X", "O", widths);
    say(STYLE_FAINT, "Moves  Last  %-16s  Result", "Game");
    for (int index = 0; index < ttt_record_count(record); index++) {
        struct phrase message;
        bool legal = replay_source(source, index, game, &message);

        print_styled(STYLE_BOLD, "%5d  ", index + 1);
        print_names(STYLE_PLAIN, player_name(record, index, TTT_X).text,
                    player_name(record, index, TTT_O).text, widths);
        print_styled(STYLE_PLAIN, "%5d  %-4s  %-16s  ", moves_played(game),
                     cell_name(game, ttt_game_last_move(game)).text,
                     describe_settings(settings_of(game)).text);
        say(legal ? STYLE_PLAIN : STYLE_WARNING, "%s",
            legal ? describe_state(game).text : message.text);
    }
    if (has_forks(record, ttt_record_child(record, TTT_NO_NODE)))
        say(STYLE_FAINT,
            "These are variations of a tree: --after 0 shows its root, and --line goes down it.");
}

int show_command(int argc, char **argv)
{
    struct source source = new_source();
    struct parser parser = {
        .command = "show",
        .operands = "[FILE | POSITION]",
        .most_operands = 1,
        .about = "Draw a game from FILE or standard input, with its comment and the variations\n"
                 "from there, or list the games if there are several.\n",
        .examples = "  ttt show tournament.sgf\n"
                    "  ttt show tournament.sgf --number 3 --after 20\n"
                    "  ttt show openings.lib --line \"h8 h9 i9\"\n",
    };

    add_source_flags(&parser, &source);
    require_source(&source, parse_options(&parser, argc, argv)[0]);

    ttt_game *game = need(ttt_game_create());
    if (ttt_record_count(source.record) > 1 && !source.number && !source.line &&
        source.after == AFTER_ALL_MOVES)
        list_games(&source, game);
    else
        show_game(&source, game);
    ttt_game_destroy(game);
    close_source(&source);
    return EXIT_SUCCESS;
}
