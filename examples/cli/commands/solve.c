/* ttt solve: a proof that a position is won, drawn or lost. */
#include <stdio.h>

#include "../../common/games.h"
#include "../display/analysis.h"
#include "../display/json.h"
#include "../terminal/signals.h"
#include "../terminal/terminal.h"
#include "commands.h"

static void print_no_proof(const struct analysis *analysis, int kind)
{
    int plies = (int)ttt_engine_info(analysis->engine, 0, TTT_INFO_MIN_PLIES) - 1;
    bool done = ttt_engine_info(analysis->engine, 0, TTT_INFO_DONE);

    if (done && kind != TTT_PROOF_ANY)
        say(STYLE_BOLD, "There is no win by %s%s.", kind == TTT_PROOF_VCF ? "fours" : "threats",
            analysis->limits.depth == NOT_GIVEN ? "" : " within that depth");
    else if (!done || plies < analysis->limits.depth || analysis->limits.depth == NOT_GIVEN)
        say(STYLE_WARNING, "Unknown: no proof was found %s.",
            was_interrupted() ? "before the interruption" : "within the limits");
    if (plies > 0)
        say(STYLE_PLAIN, "Neither side can force a win in the next %d move%s%s.", plies,
            plural(plies), plies > 1 ? ", counting both sides'" : "");
}

static void print_winning_line(const struct analysis *analysis)
{
    int32_t cells[TTT_MAX_HISTORY];
    int length = must(ttt_engine_variation(analysis->engine, 0, cells, TTT_MAX_HISTORY));

    if (length > 1)
        say(STYLE_PLAIN, "Line: %s", describe_line(analysis->game, cells, length, length).text);
    tell_forbidden_block(analysis->game, cells, length);
}

static void print_proof(const struct analysis *analysis, int outcome, int kind)
{
    struct ranked_move best = ranked_at(analysis->engine, 0);
    struct phrase move = describe_move(analysis->game, best.cell);
    int mover = ttt_game_turn(analysis->game);
    int winner = outcome == TTT_OUTCOME_WIN ? mover : other_mark(mover);
    int moves = winning_moves(best);

    print_position(analysis, outcome != TTT_OUTCOME_UNKNOWN);
    if (outcome == TTT_OUTCOME_UNKNOWN) {
        print_no_proof(analysis, kind);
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
        print_winning_line(analysis);
    print_effort(analysis);
}

static void print_proof_json(const struct analysis *analysis, int outcome)
{
    struct ranked_move best = ranked_at(analysis->engine, 0);

    open_json(analysis->game);
    printf(",\"turn\":\"%s\",\"outcome\":\"%s\",", json_mark(ttt_game_turn(analysis->game)),
           outcome_name(outcome));
    if (outcome == TTT_OUTCOME_UNKNOWN) {
        fputs("\"move\":null,\"plies\":0,\"line\":[]", stdout);
    } else {
        printf("\"move\":\"%s\",\"plies\":%d", cell_name(analysis->game, best.cell).text,
               best.plies);
        print_line_json(analysis, 0);
    }
    end_json(analysis, -1);
}

int solve_command(int argc, char **argv)
{
    struct analysis analysis = {.limits = engine_defaults(60000)};
    struct parser parser = {
        .command = "solve",
        .about = "Prove a position won, drawn or lost. It may also come on standard input, and\n"
                 "with none the board is empty. Ctrl-C gives up.\n",
        .examples = "  ttt solve --size 5 --k 4\n"
                    "  ttt solve --moves \"b2 b1\"\n"
                    "  ttt solve puzzle.sgf --time unlimited --memory 2G\n",
    };

    bool vcf = false, vct = false;

    analysis.limits.memory = (int64_t)256 << 20;
    add_heading(&parser, "Output");
    add_switch(&parser, "vcf", "look only for a win by continuous fours", &vcf);
    add_switch(&parser, "vct", "look only for a win by continuous threats", &vct);
    read_analysis(&analysis, &parser, "to search, or 'unlimited' (default 60)", argc, argv);
    if (vcf && vct)
        usage_error("--vcf and --vct exclude each other");
    if (vcf || vct)
        require_threats(analysis.game, vcf ? "--vcf" : "--vct");
    begin_analysis(&analysis);
    int kind = vcf * TTT_PROOF_VCF + vct * TTT_PROOF_VCT;
    must(ttt_engine_set(analysis.engine, TTT_OPT_PROOF, kind));
    int outcome = ttt_engine_solve(analysis.engine, analysis.game);
    end_progress(&analysis.progress);

    if (analysis.json)
        print_proof_json(&analysis, must(outcome));
    else
        print_proof(&analysis, must(outcome), kind);
    return end_analysis(&analysis);
}
