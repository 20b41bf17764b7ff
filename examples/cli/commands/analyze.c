/* ttt analyze: the best moves in a position. */
#include <stdio.h>

#include "../../common/games.h"
#include "../display/analysis.h"
#include "../display/json.h"
#include "../terminal/terminal.h"
#include "commands.h"

/* As much of a line of play as fits beside the other columns. */
#define MOVES_SHOWN 10

static void print_ranking(const struct analysis *analysis, int count, bool are_defences)
{
    print_position(analysis, count);
    if (count == 0)
        say(STYLE_BOLD, "There is no defence.");
    else if (are_defences && ttt_engine_info(analysis->engine, 0, TTT_INFO_DONE))
        say(STYLE_BOLD, "Every other move loses by force.");
    else if (are_defences)
        say(STYLE_WARNING,
            "Every other move loses by force. A longer search may refute some of these.");
    if (count > 0)
        say(STYLE_FAINT, "     move  score  outcome        line");
    for (int rank = 0; rank < count; rank++) {
        struct ranked_move move = ranked_at(analysis->engine, rank);
        struct phrase proof = describe_proof(move);

        print_styled(STYLE_GOOD, "%3d", rank + 1);
        print_styled(STYLE_BOLD, "  %-4s", brief_move(analysis->game, move.cell).text);
        say(STYLE_PLAIN, " %5.1f%%  %-14s %s", move.score / 10.0, *proof.text ? proof.text : "-",
            describe_variation(analysis->engine, analysis->game, rank, MOVES_SHOWN).text);
    }
    print_effort(analysis);
}

static void print_ranking_json(const struct analysis *analysis, int count)
{
    open_json(analysis->game);
    printf(",\"turn\":\"%s\",\"moves\":[", json_mark(ttt_game_turn(analysis->game)));
    for (int rank = 0; rank < count; rank++) {
        fputs(rank ? ",{" : "{", stdout);
        print_move_json(analysis->game, ranked_at(analysis->engine, rank));
        print_line_json(analysis, rank);
        putchar('}');
    }
    putchar(']');
    end_json(analysis, count);
}

int analyze_command(int argc, char **argv)
{
    struct analysis analysis = {.limits = engine_defaults(3000)};
    struct parser parser = {
        .command = "analyze",
        .about = "Rank the best moves in a position, which may also come on standard input.\n"
                 "Ctrl-C asks for the answer now.\n",
        .examples = "  ttt analyze --moves \"h8 i9 h10\" --rule renju\n"
                    "  ttt analyze game.sgf --after 12 --time 10\n"
                    "  ttt analyze --moves \"h8 h9 h6 h10\" --rule renju --count 10 --fold\n"
                    "  ttt analyze \"x.o/.x./... o\" --json\n",
    };
    int count = 5;
    bool folds = false, defends = false;

    add_heading(&parser, "Output");
    add_number(&parser, "count", 'c', "rank N moves (default 5)", &count, 1, TTT_MAX_CELLS);
    add_switch(&parser, "fold", "rank only one of the moves that mirror each other", &folds);
    add_switch(&parser, "defences", "rank every defence to the opponent's threat", &defends);
    read_analysis(&analysis, &parser, "to search, or 'unlimited' (default 3)", argc, argv);
    if (defends)
        require_threats(analysis.game, "--defences");
    begin_analysis(&analysis);
    must(ttt_engine_set(analysis.engine, TTT_OPT_FOLD, folds));
    count = defends ? ttt_engine_defences(analysis.engine, analysis.game)
                    : ttt_engine_analyze(analysis.engine, analysis.game, count);
    end_progress(&analysis.progress);
    if (defends && count == TTT_E_STATE)
        die("no threat by %s to win was found",
            mark_name(other_mark(ttt_game_turn(analysis.game))));

    if (analysis.json)
        print_ranking_json(&analysis, must(count));
    else
        print_ranking(&analysis, must(count), defends);
    return end_analysis(&analysis);
}
