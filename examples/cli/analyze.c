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
#define MOVES_SHOWN 10

struct study {
    struct source source;
    struct engine_options limits;
    bool json, shortest;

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
    add_switch(parser, "shortest", "go on until the length of a win is exact", &study->shortest);
    add_source_flags(parser, source);
    add_engine_flags(parser, &study->limits, time_help);
    const char *operand = parse_options(parser, argc, argv)[0];

    study->engine = create_engine(&study->limits);
    must(ttt_engine_set(study->engine, TTT_OPT_SHORTEST, study->shortest));
    study->game = need(ttt_game_create());
    if (open_source(source, operand)) {
        int index = chosen_index(source);
        load_game(source, index, study->game);
        state_assumption(source, index, study->game);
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
        ranked[rank] = ranked_at(study->engine, rank).cell;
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
    say(STYLE_FAINT, "     move  score  outcome        line");
    for (int rank = 0; rank < count; rank++) {
        struct ranked_move move = ranked_at(study->engine, rank);
        struct phrase proof = describe_proof(move);

        print_styled(STYLE_GOOD, "%3d", rank + 1);
        print_styled(STYLE_BOLD, "  %-4s", brief_move(study->game, move.cell).text);
        say(STYLE_PLAIN, " %5.1f%%  %-14s %s", move.score / 10.0, *proof.text ? proof.text : "-",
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

/* With a lower bound for each of `count` ranks, or with none for the position alone. */
static void end_json(const struct study *study, int count)
{
    printf(",\"depth\":%lld,\"nodes\":%lld,\"time_ms\":%lld",
           (long long)ttt_engine_info(study->engine, 0, TTT_INFO_DEPTH),
           (long long)ttt_engine_info(study->engine, 0, TTT_INFO_NODES),
           (long long)ttt_engine_info(study->engine, 0, TTT_INFO_TIME_MS));
    fputs(count ? ",\"min_plies\":[" : ",\"min_plies\":", stdout);
    for (int rank = 0; rank == 0 || rank < count; rank++) {
        int plies = (int)ttt_engine_info(study->engine, rank, TTT_INFO_MIN_PLIES);

        printf("%s%s", rank ? "," : "",
               plies == TTT_UNLIMITED ? "null" : make_phrase("%d", plies).text);
    }
    fputs(count ? "]" : "", stdout);
    close_json();
}

static void print_ranking_json(const struct study *study, int count)
{
    open_json(study->game);
    printf(",\"turn\":\"%s\",\"moves\":[", json_mark(ttt_game_turn(study->game)));
    for (int rank = 0; rank < count; rank++) {
        fputs(rank ? ",{" : "{", stdout);
        print_move_json(study->game, ranked_at(study->engine, rank));
        print_line_json(study, rank);
        putchar('}');
    }
    putchar(']');
    end_json(study, count);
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

static void print_no_proof(const struct study *study, int kind)
{
    int plies = (int)ttt_engine_info(study->engine, 0, TTT_INFO_MIN_PLIES) - 1;
    bool done = ttt_engine_info(study->engine, 0, TTT_INFO_DONE);

    if (done && kind != TTT_PROOF_ANY)
        say(STYLE_BOLD, "There is no win by %s%s.", kind == TTT_PROOF_VCF ? "fours" : "threats",
            study->limits.depth == NOT_GIVEN ? "" : " within that depth");
    else if (!done || plies < study->limits.depth || study->limits.depth == NOT_GIVEN)
        say(STYLE_WARNING, "Unknown: no proof was found %s.",
            was_interrupted() ? "before the interruption" : "within the limits");
    if (plies > 0)
        say(STYLE_PLAIN, "Neither side can force a win in the next %d move%s%s.", plies,
            plural(plies), plies > 1 ? ", counting both sides'" : "");
}

/* A line that stops short of five ends where X could block only by a foul. */
static void print_winning_line(const struct study *study)
{
    int32_t cells[TTT_MAX_CELLS];
    uint8_t threats[TTT_MAX_CELLS];
    int length = must(ttt_engine_variation(study->engine, 0, cells, TTT_MAX_CELLS));
    ttt_game *game = study->game;

    if (length > 1)
        say(STYLE_PLAIN, "Line: %s", describe_variation(study->engine, game, 0, length).text);
    for (int i = 0; i < length; i++)
        must(ttt_game_move(game, cells[i]));
    for (int cell = must(ttt_game_threats(game, TTT_O, threats, sizeof threats)); cell-- > 0;)
        if (threats[cell] == TTT_THREAT_WIN && is_foul(ttt_game_move_error(game, cell)))
            say(STYLE_PLAIN, "X cannot block at %s: %s.", cell_name(game, cell).text,
                ttt_strerror(ttt_game_move_error(game, cell)));
}

static void print_proof(const struct study *study, int outcome, int kind)
{
    struct ranked_move best = ranked_at(study->engine, 0);
    struct phrase move = describe_move(study->game, best.cell);
    int mover = ttt_game_turn(study->game);
    int winner = outcome == TTT_OUTCOME_WIN ? mover : other_mark(mover);
    int moves = winning_moves(best);

    print_position(study, outcome != TTT_OUTCOME_UNKNOWN);
    if (outcome == TTT_OUTCOME_UNKNOWN) {
        print_no_proof(study, kind);
    } else if (outcome == TTT_OUTCOME_DRAW) {
        print_styled(STYLE_BOLD, "Draw");
        say(STYLE_PLAIN, " with best play; %s holds it with %s.", mark_name(mover), move.text);
    } else {
        print_styled(mark_style(winner), "%s wins", mark_name(winner));
        if (moves > 0)
            print_styled(STYLE_PLAIN, " %s %d move%s", bound_word(best), moves, plural(moves));
        if (winner == mover)
            say(STYLE_PLAIN, " by playing %s.", move.text);
        else
            say(STYLE_PLAIN, ", whatever %s plays.", mark_name(mover));
    }
    if (outcome != TTT_OUTCOME_UNKNOWN)
        print_winning_line(study);
    print_effort(study);
}

static void print_proof_json(const struct study *study, int outcome)
{
    struct ranked_move best = ranked_at(study->engine, 0);

    open_json(study->game);
    printf(",\"turn\":\"%s\",\"outcome\":\"%s\",", json_mark(ttt_game_turn(study->game)),
           outcome_name(outcome));
    if (outcome == TTT_OUTCOME_UNKNOWN) {
        fputs("\"move\":null,\"plies\":0,\"line\":[]", stdout);
    } else {
        printf("\"move\":\"%s\",\"plies\":%d", cell_name(study->game, best.cell).text, best.plies);
        print_line_json(study, 0);
    }
    end_json(study, 0);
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

    bool vcf = false, vct = false;

    study.limits.memory = (int64_t)256 << 20;
    add_heading(&parser, "Output");
    add_switch(&parser, "vcf", "look only for a win by continuous fours", &vcf);
    add_switch(&parser, "vct", "look only for a win by continuous threats", &vct);
    begin_study(&study, &parser, "to search, or 'unlimited' (default 60)", argc, argv);
    if (vcf && vct)
        usage_error("--vcf and --vct exclude each other");
    int kind = vcf * TTT_PROOF_VCF + vct * TTT_PROOF_VCT;
    must(ttt_engine_set(study.engine, TTT_OPT_PROOF, kind));
    int outcome = ttt_engine_solve(study.engine, study.game);
    end_watch(&study.watch);

    if (study.json)
        print_proof_json(&study, must(outcome));
    else
        print_proof(&study, must(outcome), kind);
    return end_study(&study);
}
