#include "puzzle_answers.h"

#include <stdio.h>

#include "../display/analysis.h"
#include "../display/board.h"
#include "../display/variants.h"
#include "../terminal/console.h"
#include "moves.h"

#define MOST_WRONG_ANSWERS 4

/* Its seed is fixed, so that the same answers get the same replies. */
static ttt_engine *create_referee(void)
{
    ttt_engine *engine = need(ttt_engine_create());

    must(ttt_engine_set(engine, TTT_OPT_SEED, 1));
    must(ttt_engine_set(engine, TTT_OPT_TIME_MS, TTT_UNLIMITED));
    return engine;
}

/* One of TTT_PUZZLE_*, but never unknown. */
static int check_answer(ttt_engine *engine, const ttt_game *game, int cell, int plies)
{
    struct progress progress = {engine, game, "Checking", false, 0};

    begin_progress(&progress);
    int worth = must(ttt_engine_check_answer(engine, game, cell, plies));
    while (worth == TTT_PUZZLE_UNKNOWN)
        worth = must(ttt_engine_resume(engine));
    end_progress(&progress);
    return worth;
}

/* The reply to the answer that was checked, or -1 if that ends the game. */
static int reply_of(const ttt_engine *engine)
{
    int32_t line[TTT_MAX_HISTORY];

    return must(ttt_engine_variation(engine, 0, line, TTT_MAX_HISTORY)) > 1 ? line[1] : -1;
}

/* ---- Written down ---------------------------------------------------------------------------- */

static void record_answer(ttt_record *record, int node, const struct puzzle *puzzle,
                          ttt_engine *engine, int cell)
{
    ttt_game *game = need(ttt_game_create());
    int worth = check_answer(engine, puzzle->game, cell, puzzle->plies);
    struct phrase wrong = make_phrase("Wrong: now there is no win in %d.", (puzzle->plies - 1) / 2);

    must(ttt_game_copy(game, puzzle->game));
    node = must(ttt_record_play(record, node, game, cell));
    if (reply_of(engine) >= 0)
        node = must(ttt_record_play(record, node, game, reply_of(engine)));
    must(ttt_record_set_property(record, node, "C",
                                 worth == TTT_PUZZLE_SLOWER ? "Slower: this wins too, but later."
                                                            : wrong.text));
    ttt_game_destroy(game);
}

void record_wrong_answers(ttt_record *record, int node, const struct puzzle *puzzle)
{
    const ttt_game *game = puzzle->game;
    ttt_engine *engine = create_referee();
    uint8_t threats[TTT_MAX_CELLS];
    int cells = ttt_game_threats(game, ttt_game_turn(game), threats, sizeof threats);
    int key = ttt_record_node_move(record, ttt_record_child(record, node), game), count = 0;

    for (int threat = TTT_THREAT_WIN; threat > TTT_THREAT_NONE; threat--)
        for (int cell = 0; cell < cells; cell++)
            if (threats[cell] == threat && cell != key && count++ < MOST_WRONG_ANSWERS)
                record_answer(record, node, puzzle, engine, cell);
    ttt_engine_destroy(engine);
}

/* ---- Played ---------------------------------------------------------------------------------- */

/* A legal move, or -1 with the reason for there being none in `attempt`. */
static int ask_for_move(const ttt_game *game, enum attempt *attempt)
{
    for (;;) {
        int turn = ttt_game_turn(game);
        const char *line =
            console_ask(&(struct prompt){mark_style(turn), make_phrase("%s>", mark_name(turn))});

        *attempt = !line || is_word(line, "quit") ? ATTEMPT_QUIT : ATTEMPT_FAILED;
        if (*attempt == ATTEMPT_QUIT || is_word(line, "solution"))
            return -1;
        int cell = parse_move(game, line);
        int error = cell < 0 ? cell : ttt_game_move_error(game, cell);
        if (error == TTT_OK)
            return cell;
        if (is_word(line, "help")) {
            print_move_entries(game);
            print_entry("solution", "give up, and see the win");
            print_entry("quit", "stop");
        } else if (*line) {
            say(STYLE_WARNING, "%s", explain_refusal(game, line, error).text);
        }
    }
}

/* Plays the move that was checked, and the reply to it. */
static void play_answer(const ttt_engine *engine, ttt_game *game, int cell)
{
    int reply = reply_of(engine);

    must(ttt_game_move(game, cell));
    if (reply >= 0) {
        say(STYLE_PLAIN, "%s answers %s.", mark_name(ttt_game_turn(game)),
            move_name(game, reply).text);
        must(ttt_game_move(game, reply));
    }
    draw_board(game, NULL, NULL);
}

static void tell_solution(ttt_engine *engine, const ttt_game *game, int plies)
{
    int32_t line[TTT_MAX_HISTORY];

    must(ttt_engine_set(engine, TTT_OPT_SHORTEST, 1));
    must(ttt_engine_set(engine, TTT_OPT_DEPTH, plies));
    if (must(ttt_engine_solve(engine, game)) != TTT_OUTCOME_WIN) {
        say(STYLE_WARNING, "The puzzle is faulty: there is no such win.");
        return;
    }

    int length = must(ttt_engine_variation(engine, 0, line, TTT_MAX_HISTORY));
    fputs("The win was", stdout);
    for (int i = 0; i < length; i++)
        printf(" %s", (has_gravity(game) ? brief_move : move_name)(game, line[i]).text);
    puts(".");
    tell_forbidden_block(game, line, length);
}

static enum attempt take_answers(ttt_engine *engine, ttt_game *game, int plies)
{
    enum attempt attempt = ATTEMPT_FAILED;

    while (!ttt_game_is_finished(game)) {
        int moves = moves_played(game), cell = ask_for_move(game, &attempt);
        int worth = cell < 0 ? TTT_PUZZLE_WRONG : check_answer(engine, game, cell, plies);

        if (worth == TTT_PUZZLE_SLOWER) {
            say(STYLE_WARNING, "Playing %s wins too, but later. Look for the win in %d.",
                move_name(game, cell).text, (plies + 1) / 2);
            continue;
        }
        if (cell >= 0)
            play_answer(engine, game, cell);
        if (worth == TTT_PUZZLE_RIGHT) {
            plies -= 2;
            continue;
        }
        if (cell >= 0)
            say(STYLE_WARNING, "Playing %s does not win in %d.", move_name(game, cell).text,
                (plies + 1) / 2);
        while (moves_played(game) > moves)
            must(ttt_game_undo(game));
        if (attempt != ATTEMPT_QUIT)
            tell_solution(engine, game, plies);
        return attempt;
    }
    say(STYLE_GOOD, "Solved.");
    return ATTEMPT_SOLVED;
}

enum attempt play_puzzle(const struct puzzle *puzzle)
{
    ttt_engine *engine = create_referee();

    say(STYLE_BOLD, "Puzzle %d: %s.%s", puzzle->number,
        describe_task(puzzle, mark_name(ttt_game_turn(puzzle->game))).text,
        puzzle->difficulty ? make_phrase(" It is %s.", difficulty_name(puzzle->difficulty)).text
                           : "");
    say(STYLE_FAINT, "%s", describe_settings(settings_of(puzzle->game)).text);
    tell_variant_rules(puzzle->game);
    draw_board(puzzle->game, NULL, NULL);
    if (*describe_ages(puzzle->game).text)
        say(STYLE_PLAIN, "      %s", describe_ages(puzzle->game).text);

    enum attempt attempt = take_answers(engine, puzzle->game, puzzle->plies);
    ttt_engine_destroy(engine);
    return attempt;
}
