/* ttt puzzle: wins with one first move, from self-play, from games or from a file of them. */
#include <limits.h>
#include <strings.h>

#include "../../common/games.h"
#include "../../common/puzzles.h"
#include "../display/progress.h"
#include "../options/engine_options.h"
#include "../play/puzzle_answers.h"
#include "../records/output.h"
#include "../records/selection.h"
#include "../terminal/signals.h"
#include "../terminal/terminal.h"
#include "commands.h"

/* Each position of a game gets so many, unless a limit is given. */
#define NODES_FOR_A_POSITION 100000

/* Going back through a game ends after so many positions in a row without a short win. */
#define MOST_QUIET_POSITIONS 4

struct puzzle_source {
    struct source source;  /* without a record, puzzles come from self-play */
    ttt_engine *engine;    /* which holds the answer to the last puzzle */
    int shortest, longest; /* in the winner's moves */
    int difficulty;
    bool is_filtered; /* a length was asked for */
    int next_game, last_node;
};

/* ---- Finding --------------------------------------------------------------------------------- */

static int difficulty_found(const struct puzzle_source *puzzles)
{
    return (int)ttt_engine_info(puzzles->engine, 0, TTT_INFO_DIFFICULTY);
}

/* Narrows the lengths to those that the game can have, or exits. */
static void keep_possible_lengths(struct puzzle_source *puzzles, const ttt_game *game)
{
    int asked = puzzles->shortest;

    while (puzzles->shortest <= puzzles->longest &&
           !can_have_puzzle(game, puzzles->shortest, puzzles->difficulty))
        puzzles->shortest++;
    if (puzzles->shortest > puzzles->longest)
        die("this game (%s) has no %s%s", describe_settings(settings_of(game)).text,
            join_phrases(safe_text(difficulty_name(puzzles->difficulty)), " ", safe_text("puzzle"))
                .text,
            puzzles->is_filtered ? make_phrase(" that is a win in %d", asked).text : "");
    for (int moves = puzzles->shortest + 1; moves <= puzzles->longest; moves++)
        if (!can_have_puzzle(game, moves, puzzles->difficulty))
            puzzles->longest = moves - 1;
}

static bool make_up_puzzle(struct puzzle_source *puzzles, struct puzzle *puzzle)
{
    int moves =
        puzzles->shortest + (puzzle->number - 1) % (puzzles->longest - puzzles->shortest + 1);

    must(ttt_engine_set(puzzles->engine, TTT_OPT_DIFFICULTY, puzzles->difficulty));
    puzzle->plies = must(ttt_engine_make_puzzle(puzzles->engine, puzzle->game,
                                                plies_to_win_in(puzzle->game, moves)));
    puzzle->difficulty = difficulty_found(puzzles);
    return puzzle->plies > 0;
}

/* Proves and rates the puzzle in `game`, as far as `depth`. Returns its plies, or 0. */
static int check_position(const struct puzzle_source *puzzles, const ttt_game *game, int depth)
{
    must(ttt_engine_set(puzzles->engine, TTT_OPT_DEPTH, depth));
    int plies = must(ttt_engine_check_puzzle(puzzles->engine, game));

    return !puzzles->difficulty || difficulty_found(puzzles) == puzzles->difficulty ? plies : 0;
}

/* From the end, as long as the wins are short: the earliest one is the hardest. */
static bool find_in_game(const struct puzzle_source *puzzles, struct puzzle *puzzle)
{
    ttt_game *earlier = need(ttt_game_create());

    puzzle->plies = 0;
    must(ttt_game_copy(earlier, puzzle->game));
    for (int quiet = 0;
         quiet < MOST_QUIET_POSITIONS && ttt_game_undo(earlier) == TTT_OK && !was_interrupted();) {
        int plies = check_position(puzzles, earlier, 2 * puzzles->longest);

        quiet = ranked_at(puzzles->engine, 0).outcome == TTT_OUTCOME_WIN ? 0 : quiet + 1;
        /* A puzzle whose key is a forced move has no difficulty. */
        if ((plies + 1) / 2 >= puzzles->shortest && plies >= puzzle->plies &&
            difficulty_found(puzzles) > 0) {
            puzzle->plies = plies;
            puzzle->difficulty = difficulty_found(puzzles);
            must(ttt_game_copy(puzzle->game, earlier));
        }
    }
    ttt_game_destroy(earlier);
    return puzzle->plies > 0;
}

static bool find_in_games(struct puzzle_source *puzzles, struct puzzle *puzzle)
{
    const struct source *source = &puzzles->source;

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

static bool take_from_file(struct puzzle_source *puzzles, struct puzzle *puzzle)
{
    const struct source *source = &puzzles->source;

    while (!was_interrupted() &&
           (puzzles->last_node = read_next_puzzle(source, puzzles->last_node, puzzle))) {
        if ((source->number && ++puzzles->next_game != source->number) ||
            (puzzles->is_filtered && (puzzle->plies + 1) / 2 != puzzles->shortest))
            continue;
        if (check_position(puzzles, puzzle->game, puzzle->plies) > 0)
            puzzle->difficulty = difficulty_found(puzzles);
        if (!puzzles->difficulty || puzzle->difficulty)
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
    bool found = !puzzles->source.record         ? make_up_puzzle(puzzles, puzzle)
                 : has_puzzles(&puzzles->source) ? take_from_file(puzzles, puzzle)
                                                 : find_in_games(puzzles, puzzle);
    end_progress(&progress);
    release_interrupt();
    return found && !was_interrupted();
}

/* ---- The command ----------------------------------------------------------------------------- */

static void record_puzzle(const struct puzzle_source *puzzles, const struct puzzle *puzzle,
                          ttt_record *record)
{
    ttt_engine *engine = puzzles->engine;

    /* In a game, the engine has gone on to other positions since. */
    if (puzzles->source.record)
        for (int plies = check_position(puzzles, puzzle->game, puzzle->plies);
             plies == 0 && !ttt_engine_info(engine, 0, TTT_INFO_DONE);)
            plies = must(ttt_engine_resume(engine));

    int node = ttt_record_add_puzzle(record, puzzle->game, engine);
    if (node == TTT_E_STATE)
        die("%s: puzzle %d is no win by just one move", puzzles->source.name.text, puzzle->number);
    must(ttt_record_set_property(record, ttt_record_root(record, must(node)), "GN",
                                 make_phrase("Puzzle %d", puzzle->number).text));
    record_wrong_answers(record, node, puzzle);
}

/* Returns how many puzzles there were. Without a record to write to, they are played. */
static int run_puzzles(struct puzzle_source *puzzles, ttt_game *game, int count, ttt_record *record)
{
    struct puzzle puzzle = {.game = game, .number = 1};
    enum attempt attempt = ATTEMPT_SOLVED;
    int solved = 0, tried = 0;

    for (; puzzle.number <= count && attempt != ATTEMPT_QUIT && look_for_puzzle(puzzles, &puzzle);
         puzzle.number++) {
        if (record) {
            record_puzzle(puzzles, &puzzle, record);
            continue;
        }
        attempt = play_puzzle(&puzzle);
        solved += attempt == ATTEMPT_SOLVED;
        tried += attempt != ATTEMPT_QUIT;
    }
    if (tried > 0)
        say(STYLE_BOLD, "You solved %d of %d.", solved, tried);
    return puzzle.number - 1;
}

static bool read_difficulty(const struct flag *flag, const char *text, struct phrase *expected)
{
    int *difficulty = flag->target;

    for (*difficulty = TTT_DIFFICULTY_EASY; *difficulty <= TTT_DIFFICULTY_HARD; ++*difficulty)
        if (strcasecmp(text, difficulty_name(*difficulty)) == 0)
            return true;
    return fail(expected, "easy, medium or hard");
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
            "Find a forced win that only one move begins. The puzzles come from self-play,\n"
            "from a file of puzzles or one from each game. They are played here, or written.\n",
        .examples = "  ttt puzzle --win-in 3 --difficulty easy\n"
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
    add_flag(&parser,
             (struct flag){"difficulty", 0, "NAME", "easy, medium or hard, for a win of its length",
                           read_difficulty, &puzzles.difficulty, 0, 0});
    add_text(&parser, "output", 'o', "FILE", "write them with solutions; - is standard output",
             &path);
    add_force_flag(&parser, &output);
    add_source_flags(&parser, &puzzles.source);
    add_engine_flags(&parser, &limits, "to look for each puzzle (default 10)");
    const char *operand = parse_options(&parser, argc, argv)[0];

    puzzles.is_filtered = win_in > 0;
    if (win_in)
        puzzles.shortest = puzzles.longest = win_in;
    ttt_game *game = need(ttt_game_create());
    if (operand || puzzles.source.moves) {
        require_source(&puzzles.source, operand);
        if (limits.time_ms == NOT_GIVEN && limits.nodes == NOT_GIVEN)
            limits.nodes = NODES_FOR_A_POSITION;
    } else {
        if (!any_game_option(&puzzles.source.game))
            puzzles.source.game.preset = &presets[PRESET_GOMOKU];
        configure_new_game(&puzzles.source, game);
        keep_possible_lengths(&puzzles, game);
    }
    choose_output(&output, path);
    require_free_output(&output); /* before the search, which may be long */
    puzzles.engine = create_engine(&limits);
    ttt_record *record = path ? need(ttt_record_create()) : NULL;

    int wanted = count ? count : puzzles.source.record ? INT_MAX - 1 : 10;
    int made = run_puzzles(&puzzles, game, wanted, record);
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
