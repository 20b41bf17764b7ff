/* ttt review: the moves that threw away a win or a draw. */
#include <stdio.h>
#include <stdlib.h>

#include "../common/games.h"
#include "commands.h"
#include "draw.h"
#include "engine_options.h"
#include "json.h"
#include "search.h"
#include "show.h"
#include "source.h"
#include "terminal.h"

#define BAR_WIDTH 30

/* Without a proof for both moves, scores decide. They run from 0 to 1000. */
#define SERIOUS_DROP 300
#define LOOKS_WON 750
#define LOOKS_LOST 250

/* To pass up or to allow a win this near is a mistake, whatever the scores. */
#define NEAR_PLIES 6

/* Both findings are for the side that moved. */
struct mistake {
    int number, mark;
    struct finding played, better;
};

struct review {
    ttt_game *game; /* the position in hand, which goes back from the end */
    ttt_engine *engine;
    int total, unseen;        /* moves */
    struct mistake *mistakes; /* the last first */
    int count;
};

static void show_progress(const struct review *review)
{
    int done = review->total - review->unseen;
    struct phrase bar = {""};

    for (int i = 0; i < BAR_WIDTH; i++)
        bar = make_phrase("%s%s", bar.text,
                          i < done * BAR_WIDTH / review->total ? glyph("█", "#") : glyph("░", "-"));
    show_status("Reviewing %s %d/%d", bar.text, done, review->total);
}

static int stop_if_interrupted(void *unused)
{
    (void)unused;
    return was_interrupted();
}

static struct finding as_estimate(struct finding finding)
{
    return (struct finding){finding.cell, TTT_OUTCOME_UNKNOWN, 0, finding.score};
}

/*
 * The best move, with an outcome only if that is proven for the whole position: a move's win is
 * the position's, but its draw or loss says nothing of the other moves.
 */
static struct finding confirm(const struct review *review, struct finding best)
{
    if (best.outcome == TTT_OUTCOME_UNKNOWN || best.outcome == TTT_OUTCOME_WIN)
        return best;
    if (must(ttt_engine_solve(review->engine, review->game)) != best.outcome)
        return as_estimate(best);
    best.plies = finding_at(review->engine, 0).plies;
    return best;
}

static struct finding best_move(const struct review *review)
{
    must(ttt_engine_analyze(review->engine, review->game, 1));
    return confirm(review, finding_at(review->engine, 0));
}

/* What `cell` is worth to its player, when `reply` is the best answer to it. */
static struct finding before_reply(int cell, struct finding reply)
{
    return (struct finding){cell, opposite_outcome(reply.outcome),
                            reply.plies ? reply.plies + 1 : 0, 1000 - reply.score};
}

/* Plays `cell`, finds what it is worth, and takes it back. */
static struct finding try_move(const struct review *review, int cell)
{
    int mark = ttt_game_turn(review->game);
    struct finding worth = {cell, TTT_OUTCOME_DRAW, 0, 500};

    must(ttt_game_move(review->game, cell));
    if (!ttt_game_is_finished(review->game))
        worth = before_reply(cell, best_move(review));
    else if (ttt_game_winner(review->game) == mark)
        worth = (struct finding){cell, TTT_OUTCOME_WIN, 1, 1000};
    else if (ttt_game_winner(review->game) != TTT_NONE)
        worth = (struct finding){cell, TTT_OUTCOME_LOSS, 1, 0};
    must(ttt_game_undo(review->game));
    return worth;
}

static bool is_proven(const struct mistake *mistake)
{
    return mistake->played.outcome != TTT_OUTCOME_UNKNOWN &&
           mistake->better.outcome != TTT_OUTCOME_UNKNOWN;
}

static bool is_near(struct finding finding, int outcome)
{
    return finding.outcome == outcome && finding.plies <= NEAR_PLIES;
}

static bool is_mistake(const struct mistake *move)
{
    if (is_proven(move))
        return move->played.outcome < move->better.outcome;
    return is_near(move->better, TTT_OUTCOME_WIN) || is_near(move->played, TTT_OUTCOME_LOSS) ||
           move->better.score - move->played.score >= SERIOUS_DROP;
}

/* Judges the move `played` in the position in hand, and returns the best move there. */
static struct finding judge(struct review *review, struct finding played)
{
    if (played.outcome == TTT_OUTCOME_WIN)
        return played;

    struct mistake move = {review->unseen, ttt_game_turn(review->game), played, best_move(review)};
    bool settled = move.better.outcome != TTT_OUTCOME_UNKNOWN;

    /* Only proofs are handed back. Estimates would gather hindsight, and blame the opening. */
    if (move.better.cell == played.cell)
        return settled || played.outcome == TTT_OUTCOME_UNKNOWN ? move.better
                                                                : confirm(review, played);

    /* The played move has been searched one move further on; to be fair, so must its rival be. */
    if (!settled && is_mistake(&move))
        move.better = try_move(review, move.better.cell);
    if (is_mistake(&move) && !was_interrupted())
        review->mistakes[review->count++] = move;
    return settled || move.better.outcome == TTT_OUTCOME_WIN ? move.better
                                                             : as_estimate(move.better);
}

/* From the end, so that what is proven about a position serves the one before it. */
static void examine(struct review *review)
{
    struct finding reply = {0};

    if (ttt_game_ending(review->game) >= TTT_END_RESIGNED)
        must(ttt_game_undo(review->game));
    must(ttt_engine_on_progress(review->engine, stop_if_interrupted, NULL));
    catch_interrupt();
    for (; review->unseen > 0; review->unseen--) {
        int cell = ttt_game_last_move(review->game);

        show_progress(review);
        must(ttt_game_undo(review->game));
        reply = judge(review, review->unseen == review->total ? try_move(review, cell)
                                                              : before_reply(cell, reply));
        if (was_interrupted())
            break;
    }
    clear_status();
}

static struct phrase describe_mistake(const struct mistake *mistake)
{
    bool had_win = mistake->better.outcome == TTT_OUTCOME_WIN;
    bool loses = mistake->played.outcome == TTT_OUTCOME_LOSS;

    if (is_proven(mistake))
        return make_phrase("threw away a %s%s", had_win ? "win" : "draw",
                           had_win && loses ? ", and loses" : "");
    if (loses)
        return safe_text("loses by force");

    const char *verdict = "lost ground";
    if (had_win)
        verdict = "missed a forced win";
    else if (mistake->better.score >= LOOKS_WON)
        verdict = "probably threw away a win";
    else if (mistake->played.score <= LOOKS_LOST)
        verdict = "probably threw away a draw";
    return make_phrase("%s (%s)", verdict, describe_worth(mistake->played).text);
}

static void print_mistake(const ttt_game *game, const struct mistake *mistake)
{
    print_styled(STYLE_FAINT, "%3d. ", mistake->number);
    print_styled(mark_style(mistake->mark), "%s %-4s ", mark_name(mistake->mark),
                 cell_name(game, mistake->played.cell).text);
    print_styled(STYLE_PLAIN, "%s; better was ", describe_mistake(mistake).text);
    print_styled(STYLE_GOOD, "%s", cell_name(game, mistake->better.cell).text);
    say(STYLE_PLAIN, " (%s)", describe_worth(mistake->better).text);
}

static void print_review(const struct review *review)
{
    int seen = review->total - review->unseen;

    for (int i = review->count - 1; i >= 0; i--)
        print_mistake(review->game, &review->mistakes[i]);
    if (review->count == 0)
        say(STYLE_PLAIN, "No move was found to throw away a win or a draw.");
    if (review->unseen > 0)
        say(STYLE_WARNING, "Interrupted: only the last %d of %d moves were reviewed.", seen,
            review->total);
}

static void print_review_json(const struct review *review)
{
    open_json(review->game);
    printf(",\"moves_played\":%d,\"moves_reviewed\":%d,\"mistakes\":[", review->total,
           review->total - review->unseen);
    for (int i = review->count - 1; i >= 0; i--) {
        const struct mistake *mistake = &review->mistakes[i];

        printf("{\"number\":%d,\"turn\":\"%s\",", mistake->number, json_mark(mistake->mark));
        print_finding_json(review->game, mistake->played);
        fputs(",\"better\":{", stdout);
        print_finding_json(review->game, mistake->better);
        fputs(i ? "}}," : "}}", stdout);
    }
    putchar(']');
    close_json();
}

int review_command(int argc, char **argv)
{
    struct source source = new_source();
    struct engine_options limits = engine_defaults(500);
    struct parser parser = {
        .command = "review",
        .operands = "[FILE]",
        .most_operands = 1,
        .about = "Point out the moves that threw away a win or a draw, with the better move.\n"
                 "The game may also come on standard input. Ctrl-C reports what is found so far.\n",
        .examples = "  ttt review game.sgf --time 2\n"
                    "  ttt review --moves \"b2 b1 a1 c3 a3\"\n",
    };
    bool json = false;

    add_heading(&parser, "Output");
    add_switch(&parser, "json", "print one line of JSON", &json);
    add_source_flags(&parser, &source);
    add_engine_flags(&parser, &limits, "to search each position (default 0.5)");
    require_source(&source, parse_options(&parser, argc, argv)[0]);

    struct review review = {.engine = create_engine(&limits), .game = need(ttt_game_create())};
    int index = chosen_index(&source);
    load_legal_part(&source, index, review.game);
    review.total = review.unseen = moves_played(review.game);
    if (review.total == 0)
        die("%s: the game has no moves to review", source.name.text);
    review.mistakes = need(calloc((size_t)review.total, sizeof *review.mistakes));

    if (!json) {
        print_heading(source.record, index, review.game);
        draw_position(review.game, NULL, 0);
        say(STYLE_BOLD, "%s after %d move%s", describe_state(review.game).text, review.total,
            plural(review.total));
    }
    examine(&review);
    if (json)
        print_review_json(&review);
    else
        print_review(&review);

    free(review.mistakes);
    ttt_game_destroy(review.game);
    ttt_engine_destroy(review.engine);
    close_source(&source);
    return EXIT_SUCCESS;
}
