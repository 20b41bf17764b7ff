/* ttt review: the verdict on each move of a game, and the move that decided it. */
#include "../display/review.h"

#include "../../common/matches.h"
#include "../display/board.h"
#include "../display/heading.h"
#include "../options/engine_options.h"
#include "../records/output.h"
#include "../records/selection.h"
#include "../terminal/terminal.h"
#include "commands.h"

/* A review goes by nodes, to be the same on every machine. --time is counted at this rate. */
#define NODES_A_MILLISECOND 1000
#define MOST_NODES 2000000000

struct review_options {
    struct source source;
    struct engine_options limits;
    struct output output;
    const char *path;
    bool json, all;
};

static void read_review_options(struct review_options *options, int argc, char **argv)
{
    struct parser parser = {
        .command = "review",
        .operands = "[FILE]",
        .most_operands = 1,
        .about =
            "Name the move that decided a game, and the other faults with their better lines.\n"
            "The game may also come on standard input. Ctrl-C reports what is found so far.\n",
        .examples = "  ttt review game.sgf --nodes 1M --output reviewed.sgf\n"
                    "  ttt review --moves \"b2 b1 a1 c3 a3\" --horizon 4\n",
    };
    struct engine_options *limits = &options->limits;

    add_heading(&parser, "Output");
    add_switch(&parser, "json", "print one line of JSON", &options->json);
    add_switch(&parser, "all", "give the verdict on every move", &options->all);
    add_text(&parser, "output", 'o', "FILE", "write the game with the review; - is standard output",
             &options->path);
    add_force_flag(&parser, &options->output);
    add_source_flags(&parser, &options->source);
    add_engine_flags(&parser, limits, "for each move, as 1M nodes a second (default 0.03)");
    add_horizon_flag(&parser, limits);
    const char *operand = parse_options(&parser, argc, argv)[0];

    choose_output(&options->output, options->path);
    if (options->json && options->path && !options->output.path)
        usage_error("--json and --output cannot both go to standard output");
    if (limits->time_ms != NOT_GIVEN) {
        int64_t most = limits->nodes == NOT_GIVEN ? MOST_NODES : limits->nodes;
        int64_t nodes = limits->time_ms * NODES_A_MILLISECOND;

        limits->nodes = nodes < most ? nodes : most;
    }
    require_source(&options->source, operand);
}

static void print_game(const struct source *source, int node, const ttt_game *game, int preset)
{
    int total = moves_played(game);

    print_heading(source->record, ttt_record_index(source->record, node), game);
    draw_position(game, NULL, 0);
    say(STYLE_BOLD, "%s after %d move%s", describe_state(game).text, total, plural(total));
    if (preset > 0)
        say(STYLE_FAINT, "The first %d move%s %s.", preset, preset == 1 ? " was" : "s were",
            *saved_opening(source->record, node).text ? "the opening" : "preset");
}

/* All of the file goes along, and the tree states the settings that the verdicts hold under. */
static void write_review(struct review_options *options, int node, const ttt_game *game,
                         const ttt_engine *engine)
{
    ttt_record *record = options->source.record;
    struct settings settings = settings_of(game);

    if (ttt_engine_review_info(engine, 0, 0, TTT_REVIEW_PROGRESS) < 1000)
        die("the review is unfinished, so it was not written");
    if (ttt_record_settle(record, node, settings.width, settings.height, settings.k,
                          settings.rules) < 0 ||
        ttt_record_annotate(record, node, engine) < 0)
        die("%s: %s", options->source.name.text, record_message(record).text);
    options->output.input = &options->source.file;
    options->output.charset = options->source.charset;
    write_output(&options->output, record);
}

int review_command(int argc, char **argv)
{
    struct review_options options = {.source = new_source(),
                                     .limits = engine_defaults(TTT_UNLIMITED),
                                     .output = {.format = TTT_FORMAT_AUTO}};
    struct source *source = &options.source;

    read_review_options(&options, argc, argv);
    ttt_game *game = need(ttt_game_create());
    int index = chosen_index(source);
    int node = load_game(source, index, game, ILLEGAL_STOPS);
    state_assumption(source, index, game);
    if (moves_played(game) == 0)
        die("%s: the game has no moves to review", source->name.text);
    if (options.limits.horizon == NOT_GIVEN)
        options.limits.horizon =
            pupil_horizon(source->record, ttt_record_index(source->record, node));

    ttt_engine *engine = create_engine(&options.limits);
    ttt_match *match = need(ttt_match_create());
    bool prints_text = !options.json && (!options.path || options.output.path);
    int preset = must(ttt_record_preset_moves(source->record, node));
    preset = preset < moves_played(game) ? preset : moves_played(game);
    if (prints_text)
        print_game(source, node, game, preset);
    must(start_match(match, game, (struct terms){0}));
    run_review(engine, match, preset);
    if (prints_text)
        print_review(engine, game, options.all);
    if (options.json)
        print_review_json(engine, game);
    if (options.path)
        write_review(&options, node, game, engine);

    ttt_match_destroy(match);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
    close_source(source);
    return EXIT_SUCCESS;
}
