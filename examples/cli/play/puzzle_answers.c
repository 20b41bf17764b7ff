#include "puzzle_answers.h"

#include <stdio.h>

#include "../../common/verdicts.h"
#include "../display/board.h"
#include "../terminal/console.h"
#include "moves.h"

#define MOST_TRIES 4

/* For the player's part in choosing a reply. The proof gets all that it needs. */
#define FIRST_NODES 2000

/* "X to play and win in 3". */
static struct phrase describe_puzzle(const struct puzzle *puzzle)
{
    return make_phrase("%s to play and win in %d", mark_name(ttt_game_turn(puzzle->game)),
                       (puzzle->plies + 1) / 2);
}

/* Whether `cell` wins within `plies`. Rank 1 then has the reply: a defence, or the refutation. */
static bool wins_in_time(ttt_engine *engine, const ttt_game *game, int cell, int plies)
{
    must(ttt_engine_set(engine, TTT_OPT_SHORTEST, 1));
    must(ttt_engine_set(engine, TTT_OPT_DEPTH, plies));
    must(ttt_engine_set(engine, TTT_OPT_NODES, FIRST_NODES));
    must(ttt_engine_judge(engine, game, cell));
    for (int64_t nodes = FIRST_NODES;; nodes *= nodes < TTT_UNLIMITED / 4 ? 2 : 1) {
        struct ranked_move played = ranked_at(engine, 1);
        bool wins = played.outcome == TTT_OUTCOME_WIN;

        if (wins && played.plies <= plies)
            return true;
        if (played.min_plies > plies || (!wins && played.outcome != TTT_OUTCOME_UNKNOWN) ||
            ttt_engine_info(engine, 0, TTT_INFO_DONE))
            return false;
        must(ttt_engine_set(engine, TTT_OPT_NODES, nodes));
        must(ttt_engine_resume(engine));
    }
}

/* Ranks the solution, with its whole line. */
static void solve_puzzle(ttt_engine *engine, const ttt_game *game, int plies)
{
    must(ttt_engine_set(engine, TTT_OPT_SHORTEST, 1));
    must(ttt_engine_set(engine, TTT_OPT_DEPTH, plies));
    must(ttt_engine_set(engine, TTT_OPT_NODES, TTT_UNLIMITED));
    must(ttt_engine_solve(engine, game));
}

/* ---- Written down ---- */

/* Enters up to `most` moves of a rank's line under `node`, with a comment on the last. */
static void record_line(ttt_record *record, int node, ttt_game *game, const ttt_engine *engine,
                        int rank, int most, const char *comment)
{
    int32_t cells[TTT_MAX_CELLS];
    int length = must(ttt_engine_variation(engine, rank, cells, TTT_MAX_CELLS));

    length = length < most ? length : most;
    for (int i = 0; i < length; i++)
        node = must(ttt_record_play(record, node, game, cells[i]));
    must(ttt_record_set_property(record, node, "C", comment));
    for (int i = 0; i < length; i++)
        must(ttt_game_undo(game));
}

/* Takes the most threatening cell off the list; -1 if none is left. */
static int next_try(uint8_t *threats, int cells)
{
    int best = 0;

    for (int cell = 1; cell < cells; cell++)
        best = threats[cell] > threats[best] ? cell : best;
    if (threats[best] == TTT_THREAT_NONE)
        return -1;
    threats[best] = TTT_THREAT_NONE;
    return best;
}

void record_puzzle(ttt_record *record, ttt_engine *engine, const struct puzzle *puzzle)
{
    ttt_game *game = need(ttt_game_create());
    uint8_t marks[TTT_MAX_CELLS], threats[TTT_MAX_CELLS];
    int turn = ttt_game_turn(puzzle->game);
    int cells = must(ttt_game_marks(puzzle->game, marks, sizeof marks));

    /* As a set-up, so that a viewer opens at the question. */
    must(ttt_game_copy(game, puzzle->game));
    must(ttt_game_start_from(game, marks, (size_t)cells, turn));
    int root = must(ttt_record_leaf(record, must(ttt_record_add(record, game))));
    must(
        ttt_record_set_property(record, root, "GN", make_phrase("Puzzle %d", puzzle->number).text));
    must(ttt_record_set_property(record, root, "C",
                                 make_phrase("%s.", describe_puzzle(puzzle).text).text));

    solve_puzzle(engine, game, puzzle->plies);
    int solution = ranked_at(engine, 0).cell;
    record_line(record, root, game, engine, 0, puzzle->plies, "Right.");

    must(ttt_game_threats(game, turn, threats, sizeof threats));
    threats[solution] = TTT_THREAT_NONE;
    for (int tries = 0, cell; tries < MOST_TRIES && (cell = next_try(threats, cells)) >= 0; tries++)
        if (!wins_in_time(engine, game, cell, puzzle->plies))
            record_line(
                record, root, game, engine, 1, 2,
                make_phrase("Wrong: now there is no win in %d.", (puzzle->plies - 1) / 2).text);
    ttt_game_destroy(game);
}

/* ---- Played ---- */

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

/* Plays the user's move and the reply to it. False if it does not win in time. */
static bool answer_move(ttt_engine *engine, ttt_game *game, int cell, int plies)
{
    int32_t line[TTT_MAX_CELLS];
    bool wins = wins_in_time(engine, game, cell, plies);
    int reply = must(ttt_engine_variation(engine, 1, line, TTT_MAX_CELLS)) > 1 ? line[1] : -1;
    const char *opponent = mark_name(other_mark(ttt_game_turn(game)));

    must(ttt_game_move(game, cell));
    if (!ttt_game_is_finished(game)) {
        must(ttt_engine_set(engine, TTT_OPT_NODES, FIRST_NODES));
        reply = reply >= 0 ? reply : must(ttt_engine_choose(engine, game));
        must(ttt_game_move(game, reply));
        say(STYLE_PLAIN, "%s answers %s.", opponent, move_name(game, reply).text);
    }
    draw_board(game, NULL, NULL);
    if (!wins)
        say(STYLE_WARNING, "%s does not win in %d.", move_name(game, cell).text, (plies + 1) / 2);
    return wins;
}

enum attempt play_puzzle(ttt_engine *engine, const struct puzzle *puzzle)
{
    ttt_game *game = puzzle->game;
    enum attempt attempt = ATTEMPT_FAILED;

    say(STYLE_BOLD, "Puzzle %d: %s.", puzzle->number, describe_puzzle(puzzle).text);
    draw_board(game, NULL, NULL);
    for (int plies = puzzle->plies; !ttt_game_is_finished(game); plies -= 2) {
        int moves = moves_played(game), cell = ask_for_move(game, &attempt);

        if (cell >= 0 && answer_move(engine, game, cell, plies))
            continue;
        while (moves_played(game) > moves)
            must(ttt_game_undo(game));
        if (attempt != ATTEMPT_QUIT) {
            solve_puzzle(engine, game, plies);
            say(STYLE_PLAIN, "The win was %s.", describe_variation(engine, game, 0, plies).text);
        }
        return attempt;
    }
    say(STYLE_GOOD, "Solved.");
    return ATTEMPT_SOLVED;
}
