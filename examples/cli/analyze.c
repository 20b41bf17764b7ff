/* ttt analyze and ttt solve: what the engine makes of one position. */
#include <stdio.h>
#include <stdlib.h>

#include "../common/games.h"
#include "commands.h"
#include "draw.h"
#include "engine_options.h"
#include "json.h"
#include "search.h"
#include "source.h"
#include "terminal.h"

/* As much of a line of play as fits beside the other columns. */
#define MOVES_SHOWN 11

struct study {
    struct source source;
    struct engine_options limits;
    bool json;

    ttt_game *game;
    ttt_engine *engine;
    struct watch watch;
};

/* Reads the command line and the position, and readies the engine for one search. */
static void begin_study(struct study *study, struct parser *parser, const char *time_help, int argc,
                        char **argv)
{
    struct source *source = &study->source;

    *source = new_source();
    parser->operands = "[FILE | POSITION]";
    parser->most_operands = 1;
    add_switch(parser, "json", "print one line of JSON", &study->json);
    add_source_flags(parser, source);
    add_engine_flags(parser, &study->limits, time_help);
    const char *operand = parse_options(parser, argc, argv)[0];

    study->engine = create_engine(&study->limits);
    study->game = need(ttt_game_create());
    if (open_source(source, operand)) {
        load_game(source, chosen_index(source), study->game);
        close_source(source);
    } else {
        configure_new_game(source, study->game);
        must(ttt_game_start(study->game, TTT_X));
    }
    if (ttt_game_is_finished(study->game))
        die("the game is over: %s%s", describe_state(study->game).text,
            moves_played(study->game) ? "; --after N takes an earlier position" : "");

    study->watch = (struct watch){study->engine, study->game, "Searching", true, 0};
    catch_interrupt();
    begin_watch(&study->watch);
}

static int end_study(struct study *study)
{
    ttt_engine_destroy(study->engine);
    ttt_game_destroy(study->game);
    return EXIT_SUCCESS;
}

static void print_position(const struct study *study, int count)
{
    int32_t ranked[TTT_MAX_CELLS];

    for (int rank = 0; rank < count; rank++)
        ranked[rank] = finding_at(study->engine, rank).cell;
    print_styled(STYLE_BOLD, "%s", describe_settings(settings_of(study->game)).text);
    say(STYLE_PLAIN, ": %s", describe_state(study->game).text);
    draw_position(study->game, ranked, count);
}

static void print_effort(const struct study *study)
{
    int depth = (int)ttt_engine_info(study->engine, 0, TTT_INFO_DEPTH);

    /* The solved 3x3 game is looked up, which takes no effort worth a line. */
    if (ttt_engine_info(study->engine, 0, TTT_INFO_NODES) > 0)
        say(STYLE_FAINT, "%s%s%s", describe_effort(study->engine).text,
            depth > 0 ? make_phrase(", depth %d", depth).text : "",
            was_interrupted() ? ", interrupted" : "");
}

static void print_ranking(const struct study *study, int count)
{
    print_position(study, count);
    say(STYLE_FAINT, "     move  score  outcome     line");
    for (int rank = 0; rank < count; rank++) {
        struct finding finding = finding_at(study->engine, rank);
        struct phrase proof = describe_proof(finding);

        print_styled(STYLE_GOOD, "%3d", rank + 1);
        print_styled(STYLE_BOLD, "  %-4s", cell_name(study->game, finding.cell).text);
        say(STYLE_PLAIN, " %5.1f%%  %-11s %s", finding.score / 10.0, *proof.text ? proof.text : "-",
            describe_variation(study->engine, study->game, rank, MOVES_SHOWN).text);
    }
    print_effort(study);
}

static void print_line_json(const struct study *study, int rank)
{
    int32_t cells[2 * TTT_MAX_CELLS];
    int length = ttt_engine_variation(study->engine, rank, cells, sizeof cells / sizeof *cells);

    fputs(",\"line\":[", stdout);
    for (int i = 0; i < length; i++)
        printf("%s\"%s\"", i ? "," : "", cell_name(study->game, cells[i]).text);
    putchar(']');
}

static void end_json(const struct study *study)
{
    printf(",\"depth\":%lld,\"nodes\":%lld,\"time_ms\":%lld",
           (long long)ttt_engine_info(study->engine, 0, TTT_INFO_DEPTH),
           (long long)ttt_engine_info(study->engine, 0, TTT_INFO_NODES),
           (long long)ttt_engine_info(study->engine, 0, TTT_INFO_TIME_MS));
    close_json();
}

static void print_ranking_json(const struct study *study, int count)
{
    open_json(study->game);
    printf(",\"turn\":\"%s\",\"moves\":[", json_mark(ttt_game_turn(study->game)));
    for (int rank = 0; rank < count; rank++) {
        fputs(rank ? ",{" : "{", stdout);
        print_finding_json(study->game, finding_at(study->engine, rank));
        print_line_json(study, rank);
        putchar('}');
    }
    putchar(']');
    end_json(study);
}

int analyze_command(int argc, char **argv)
{
    struct study study = {.limits = engine_defaults(3000)};
    struct parser parser = {
        .command = "analyze",
        .about = "Rank the best moves in a position, which may also come on standard input.\n"
                 "Ctrl-C asks for the answer now.\n",
        .examples = "  ttt analyze --moves \"h8 i9 h10\" --rule renju\n"
                    "  ttt analyze game.sgf --after 12 --time 10\n"
                    "  ttt analyze \"x.o/.x./... o\" --json\n",
    };
    int count = 5;

    add_heading(&parser, "Output");
    add_number(&parser, "count", 'c', "rank N moves (default 5)", &count, 1, TTT_MAX_CELLS);
    begin_study(&study, &parser, "to search, or 'unlimited' (default 3)", argc, argv);
    count = ttt_engine_analyze(study.engine, study.game, count);
    end_watch(&study.watch);

    if (study.json)
        print_ranking_json(&study, must(count));
    else
        print_ranking(&study, must(count));
    return end_study(&study);
}

static void print_proof(const struct study *study, int outcome)
{
    struct finding best = finding_at(study->engine, 0);
    struct phrase move = cell_name(study->game, best.cell);
    int mover = ttt_game_turn(study->game);
    int winner = outcome == TTT_OUTCOME_WIN ? mover : other_mark(mover);
    int moves = (best.plies + 1) / 2;

    print_position(study, outcome != TTT_OUTCOME_UNKNOWN);
    if (outcome == TTT_OUTCOME_UNKNOWN) {
        say(STYLE_WARNING, "Unknown: no proof was found %s.",
            was_interrupted() ? "before the interruption" : "within the limits");
    } else if (outcome == TTT_OUTCOME_DRAW) {
        print_styled(STYLE_BOLD, "Draw");
        say(STYLE_PLAIN, " with best play; %s holds it with %s.", mark_name(mover), move.text);
    } else {
        print_styled(mark_style(winner), "%s wins", mark_name(winner));
        if (moves > 0)
            print_styled(STYLE_PLAIN, " within %d move%s", moves, plural(moves));
        if (winner == mover)
            say(STYLE_PLAIN, " by playing %s.", move.text);
        else
            say(STYLE_PLAIN, ", whatever %s plays.", mark_name(mover));
    }
    if (outcome != TTT_OUTCOME_UNKNOWN && ttt_engine_variation(study->engine, 0, NULL, 0) > 1)
        say(STYLE_PLAIN, "Line: %s", describe_variation(study->engine, study->game, 0, 100).text);
    print_effort(study);
}

static void print_proof_json(const struct study *study, int outcome)
{
    struct finding best = finding_at(study->engine, 0);

    open_json(study->game);
    printf(",\"turn\":\"%s\",\"outcome\":\"%s\",", json_mark(ttt_game_turn(study->game)),
           outcome_name(outcome));
    if (outcome == TTT_OUTCOME_UNKNOWN) {
        fputs("\"move\":null,\"plies\":0,\"line\":[]", stdout);
    } else {
        printf("\"move\":\"%s\",\"plies\":%d", cell_name(study->game, best.cell).text, best.plies);
        print_line_json(study, 0);
    }
    end_json(study);
}

int solve_command(int argc, char **argv)
{
    struct study study = {.limits = engine_defaults(60000)};
    struct parser parser = {
        .command = "solve",
        .about = "Prove a position won, drawn or lost. It may also come on standard input, and\n"
                 "with none the board is empty. Ctrl-C gives up.\n",
        .examples = "  ttt solve --size 5 --k 4\n"
                    "  ttt solve --moves \"b2 b1\"\n"
                    "  ttt solve puzzle.sgf --time unlimited --memory 2G\n",
    };

    study.limits.memory = (int64_t)256 << 20;
    add_heading(&parser, "Output");
    begin_study(&study, &parser, "to search, or 'unlimited' (default 60)", argc, argv);
    int outcome = ttt_engine_solve(study.engine, study.game);
    end_watch(&study.watch);

    if (study.json)
        print_proof_json(&study, must(outcome));
    else
        print_proof(&study, must(outcome));
    return end_study(&study);
}
