/* ttt judge: the verdict on one move. */
#include "../display/analysis.h"
#include "../display/review.h"
#include "../play/moves.h"
#include "../terminal/terminal.h"
#include "commands.h"

/* Takes the last move back, and returns it. */
static int take_back_move(ttt_game *game)
{
    int cell = ttt_game_last_move(game);

    if (cell < 0)
        usage_error("there is no last move to judge; --try names one");
    if (has_declared_ending(game))
        must(ttt_game_undo(game));
    must(ttt_game_undo(game));
    return cell;
}

static int read_try(const ttt_game *game, const char *text)
{
    int cell = parse_move(game, text);
    int error = cell < 0 ? cell : ttt_game_move_error(game, cell);

    if (error)
        die("cannot try %s: %s", text, ttt_strerror(error));
    return cell;
}

int judge_command(int argc, char **argv)
{
    struct analysis analysis = {.limits = engine_defaults(3000), .is_verdict = true};
    struct parser parser = {
        .command = "judge",
        .about = "Grade the last move of a game, or with --try the next, and give the reasons.\n"
                 "The game may also come on standard input. Ctrl-C asks for the answer now.\n",
        .examples = "  ttt judge game.sgf --after 12\n"
                    "  ttt judge --game four --try 2 --horizon 6\n",
    };
    const char *tried = NULL;

    add_heading(&parser, "Verdict");
    add_text(&parser, "try", 0, "MOVE", "grade this move, in place of the last", &tried);
    add_horizon_flag(&parser, &analysis.limits);
    read_analysis(&analysis, &parser, "to search, or 'unlimited' (default 3)", argc, argv);

    int cell = tried ? read_try(analysis.game, tried) : take_back_move(analysis.game);
    begin_analysis(&analysis);
    int verdict = ttt_engine_judge(analysis.engine, analysis.game, cell);
    end_progress(&analysis.progress);

    if (analysis.json) {
        print_judgement_json(analysis.engine, analysis.game, must(verdict));
    } else {
        print_position(&analysis, 0);
        print_judgement(analysis.engine, analysis.game, must(verdict));
    }
    return end_analysis(&analysis);
}
