/* ttt puzzle: wins with one first move, from self-play or from a file of games. */
#include <stdio.h>
#include <stdlib.h>

#include "../../common/games.h"
#include "../display/progress.h"
#include "../options/engine_options.h"
#include "../play/puzzle_answers.h"
#include "../records/output.h"
#include "../records/selection.h"
#include "../terminal/terminal.h"
#include "commands.h"

/* Each position of a game gets so many, unless a limit is given. */
#define NODES_FOR_A_POSITION 100000

struct puzzle_source {
    struct source source; /* without a record, puzzles come from self-play */
    ttt_engine *engine;
    int shortest, longest; /* in the winner's moves */
    int next_game;
};

static bool find_in_game(const struct puzzle_source *puzzles, struct puzzle *puzzle)
{
    ttt_game *game = puzzle->game;
    int found_at = -1;

    /* From the end, as long as the wins are short: the earliest one is the hardest. */
    must(ttt_engine_set(puzzles->engine, TTT_OPT_DEPTH, 2 * puzzles->longest));
    ttt_game *earlier = need(ttt_game_create());
    must(ttt_game_copy(earlier, game));
    for (int quiet = 0; quiet < 4 && ttt_game_undo(earlier) == TTT_OK && !was_interrupted();) {
        int plies = must(ttt_engine_check_puzzle(puzzles->engine, earlier));

        quiet = ttt_engine_info(puzzles->engine, 0, TTT_INFO_OUTCOME) == TTT_OUTCOME_WIN
                    ? 0
                    : quiet + 1;
        if ((plies + 1) / 2 >= puzzles->shortest && (found_at < 0 || plies >= puzzle->plies)) {
            found_at = moves_played(earlier);
            puzzle->plies = plies;
            must(ttt_game_copy(game, earlier));
        }
    }
    ttt_game_destroy(earlier);
    return found_at >= 0;
}

static bool next_puzzle(struct puzzle_source *puzzles, struct puzzle *puzzle)
{
    const struct source *source = &puzzles->source;

    if (!source->record) {
        int moves =
            puzzles->shortest + (puzzle->number - 1) % (puzzles->longest - puzzles->shortest + 1);
        puzzle->plies = must(ttt_engine_make_puzzle(puzzles->engine, puzzle->game, 2 * moves - 1));
        return puzzle->plies > 0;
    }
    while (puzzles->next_game < ttt_record_count(source->record) && !was_interrupted()) {
        int index = puzzles->next_game++;

        if (source->number && index != chosen_index(source))
            continue;
        load_game(source, index, puzzle->game, ILLEGAL_STOPS);
        if (find_in_game(puzzles, puzzle))
            return true;
    }
    return false;
}

static bool look_for_puzzle(struct puzzle_source *puzzles, struct puzzle *puzzle)
{
    struct phrase activity = make_phrase("Looking for puzzle %d", puzzle->number);
    struct progress progress = {puzzles->engine, puzzle->game, activity.text, false, 0};

    catch_interrupt();
    begin_progress(&progress);
    bool found = next_puzzle(puzzles, puzzle) && !was_interrupted();
    end_progress(&progress);
    release_interrupt();
    return found;
}

/* Returns how many puzzles there were. Without a record to write to, they are played. */
static int run_puzzles(struct puzzle_source *puzzles, ttt_game *game, int count, ttt_record *record)
{
    struct engine_options unlimited = engine_defaults(TTT_UNLIMITED);
    unlimited.seed = ttt_engine_get(puzzles->engine, TTT_OPT_SEED);
    ttt_engine *referee = create_engine(&unlimited);
    struct puzzle puzzle = {game, 0, 1};
    enum attempt attempt = ATTEMPT_SOLVED;
    int solved = 0, tried = 0;

    for (; puzzle.number <= count && attempt != ATTEMPT_QUIT && look_for_puzzle(puzzles, &puzzle);
         puzzle.number++) {
        if (record) {
            record_puzzle(record, referee, &puzzle);
            continue;
        }
        attempt = play_puzzle(referee, &puzzle);
        solved += attempt == ATTEMPT_SOLVED;
        tried += attempt != ATTEMPT_QUIT;
    }
    if (tried > 0)
        say(STYLE_BOLD, "You solved %d of %d.", solved, tried);
    ttt_engine_destroy(referee);
    return puzzle.number - 1;
}

int puzzle_command(int argc, char **argv)
{
    struct puzzle_source puzzles = {.source = new_source(), .shortest = 2, .longest = 5};
    struct engine_options limits = engine_defaults(10000);
    struct parser parser = {
        .command = "puzzle",
        .operands = "[FILE]",
        .most_operands = 1,
        .about =
            "Find a forced win that only one move begins. The puzzles come from self-play, or\n"
            "one from each game of a file. They are played here, or written as SGF.\n",
        .examples = "  ttt puzzle --win-in 3\n"
                    "  ttt puzzle --game renju --count 100 --seed 1 --output puzzles.sgf\n"
                    "  ttt puzzle tournament.sgf --output -\n",
    };
    struct output output = {.format = TTT_FORMAT_SGF};
    const char *path = NULL;
    int count = 0, win_in = 0;

    add_heading(&parser, "Puzzles");
    add_number(&parser, "count", 'c', "stop after N (default 10, or all of a file's)", &count, 1,
               100000);
    add_number(&parser, "win-in", 0, "wins in N moves (default 2 to 5)", &win_in, 1, 20);
    add_text(&parser, "output", 'o', "FILE", "write them with solutions; - is standard output",
             &path);
    add_force_flag(&parser, &output);
    add_source_flags(&parser, &puzzles.source);
    add_engine_flags(&parser, &limits, "to look for each puzzle (default 10)");
    const char *operand = parse_options(&parser, argc, argv)[0];

    ttt_game *game = need(ttt_game_create());
    if (operand || puzzles.source.moves) {
        require_source(&puzzles.source, operand);
        if (limits.time_ms == NOT_GIVEN && limits.nodes == NOT_GIVEN)
            limits.nodes = NODES_FOR_A_POSITION;
    } else {
        if (!any_game_option(&puzzles.source.game))
            puzzles.source.game.preset = &presets[PRESET_GOMOKU];
        configure_new_game(&puzzles.source, game);
    }
    if (win_in)
        puzzles.shortest = puzzles.longest = win_in;
    choose_output(&output, path);
    /* This is asked before the search, which may be long. */
    if (output.path && !output.force && holds_data(output.path)) {
        require_consent(output.path, "what it holds would be lost");
        output.force = true;
    }
    puzzles.engine = create_engine(&limits);
    ttt_record *record = path ? need(ttt_record_create()) : NULL;

    int wanted = count ? count : 10;
    int made =
        run_puzzles(&puzzles, game, puzzles.source.record && !count ? 100000 : wanted, record);
    if (made == 0)
        die("no puzzle was found%s",
            puzzles.source.record ? " in these games" : " within the limits");
    if (record && made < wanted && !puzzles.source.record)
        complain("only %d of %d puzzles were found", made, wanted);
    if (record)
        write_output(&output, record);

    ttt_record_destroy(record);
    ttt_game_destroy(game);
    ttt_engine_destroy(puzzles.engine);
    close_source(&puzzles.source);
    return EXIT_SUCCESS;
}
