/* ttt review: the engine's verdict on each move of a game. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../common/games.h"
#include "../display/board.h"
#include "../display/heading.h"
#include "../display/json.h"
#include "../display/progress.h"
#include "../options/engine_options.h"
#include "../records/selection.h"
#include "../terminal/terminal.h"
#include "commands.h"

#define BAR_WIDTH 30

#define LINE_SHOWN 12

struct remark {
    int mark;
    struct judgement judgement;
    struct phrase better_line, refutation;
};

struct review {
    ttt_game *game; /* the position in hand, which goes back from the end */
    ttt_engine *engine;
    int total, preset, unseen; /* moves */
    struct remark *remarks;    /* one for each move */
    bool all, has_opening_rule;
};

static void show_progress(const struct review *review)
{
    int done = review->total - review->unseen;
    struct phrase bar = {""};

    for (int i = 0; i < BAR_WIDTH; i++)
        bar = make_phrase("%s%s", bar.text,
                          i < done * BAR_WIDTH / review->total ? glyph("█", "#") : glyph("░", "-"));
    show_status(make_phrase("Reviewing %s %d/%d", bar.text, done, review->total));
}

static int stop_if_interrupted(void *unused)
{
    (void)unused;
    return was_interrupted();
}

/* From the end, so that what the engine has learnt of a position serves the one before it. */
static void examine(struct review *review)
{
    ttt_engine *engine = review->engine;
    ttt_game *game = review->game;

    if (has_declared_ending(game))
        must(ttt_game_undo(game));
    must(ttt_engine_on_progress(engine, stop_if_interrupted, NULL));
    catch_interrupt();
    for (; review->unseen > review->preset; review->unseen--) {
        int cell = ttt_game_last_move(game);

        show_progress(review);
        must(ttt_game_undo(game));
        int verdict = must(ttt_engine_judge(engine, game, cell));
        if (was_interrupted())
            break;
        review->remarks[review->unseen - 1] =
            (struct remark){ttt_game_turn(game), judgement_of(engine, verdict),
                            describe_variation(engine, game, 0, LINE_SHOWN),
                            describe_variation(engine, game, 1, LINE_SHOWN)};
    }
    clear_status();
}

static void print_remark(const ttt_game *game, int number, const struct remark *remark)
{
    struct judgement judgement = remark->judgement;

    print_styled(STYLE_FAINT, "%3d. ", number);
    print_styled(mark_style(remark->mark), "%s %-4s ", mark_name(remark->mark),
                 brief_move(game, judgement.played.cell).text);
    print_styled(STYLE_PLAIN, "%s (%s)", describe_judgement(judgement).text,
                 describe_worth(judgement.played).text);
    if (judgement.verdict == TTT_VERDICT_BEST) {
        putchar('\n');
        return;
    }
    print_styled(STYLE_PLAIN, "; better was ");
    print_styled(STYLE_GOOD, "%s", describe_move(game, judgement.best.cell).text);
    say(STYLE_PLAIN, " (%s)", describe_worth(judgement.best).text);
    if (is_faulty(judgement) && strchr(remark->better_line.text, ' '))
        say(STYLE_FAINT, "%12sbetter line: %s", "", remark->better_line.text);
    if (is_faulty(judgement) && judgement.played.outcome == TTT_OUTCOME_LOSS)
        say(STYLE_FAINT, "%12sit loses to: %s", "", remark->refutation.text);
}

static void print_review(const struct review *review)
{
    int faults = 0;

    if (review->preset > 0)
        say(STYLE_FAINT, "The first %d move%s %s.", review->preset,
            review->preset == 1 ? " was" : "s were",
            review->has_opening_rule ? "the opening" : "preset");
    for (int i = review->unseen; i < review->total; i++) {
        faults += is_faulty(review->remarks[i].judgement);
        if (review->all || is_faulty(review->remarks[i].judgement))
            print_remark(review->game, i + 1, &review->remarks[i]);
    }
    if (faults == 0)
        say(STYLE_PLAIN, "No move was found to throw away a win or a draw.");
    if (review->unseen > review->preset)
        say(STYLE_WARNING, "Interrupted: only the last %d of %d moves were reviewed.",
            review->total - review->unseen, review->total);
}

/* The faulty moves, or all with their verdicts. */
static void print_remarks_json(const struct review *review, bool all)
{
    const char *comma = "";

    for (int i = review->unseen; i < review->total; i++) {
        struct judgement judgement = review->remarks[i].judgement;

        if (!all && !is_faulty(judgement))
            continue;
        printf("%s{\"number\":%d,\"turn\":\"%s\",", comma, i + 1,
               json_mark(review->remarks[i].mark));
        if (all)
            printf("\"verdict\":\"%s\",\"flaw\":\"%s\",\"proven\":%s,",
                   verdict_name(judgement.verdict), flaw_name(judgement.flaw),
                   judgement.is_proven ? "true" : "false");
        print_move_json(review->game, judgement.played);
        fputs(",\"better\":{", stdout);
        print_move_json(review->game, judgement.best);
        fputs("}}", stdout);
        comma = ",";
    }
}

static void print_review_json(const struct review *review)
{
    open_json(review->game);
    printf(",\"moves_played\":%d,\"moves_reviewed\":%d,\"mistakes\":[", review->total,
           review->total - review->unseen);
    print_remarks_json(review, false);
    if (review->all) {
        fputs("],\"moves\":[", stdout);
        print_remarks_json(review, true);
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
        .about = "Point out missed wins, missed blocks and mistakes, each with the better line.\n"
                 "The game may also come on standard input. Ctrl-C reports what is found so far.\n",
        .examples = "  ttt review game.sgf --time 2\n"
                    "  ttt review --moves \"b2 b1 a1 c3 a3\"\n",
    };
    bool json = false, all = false;

    add_heading(&parser, "Output");
    add_switch(&parser, "json", "print one line of JSON", &json);
    add_switch(&parser, "all", "give the verdict on every move", &all);
    add_source_flags(&parser, &source);
    add_engine_flags(&parser, &limits, "to search each position (default 0.5)");
    require_source(&source, parse_options(&parser, argc, argv)[0]);

    struct review review = {
        .engine = create_engine(&limits), .game = need(ttt_game_create()), .all = all};
    int index = chosen_index(&source);
    load_game(&source, index, review.game, ILLEGAL_STOPS);
    state_assumption(&source, index, review.game);
    review.total = review.unseen = moves_played(review.game);
    if (review.total == 0)
        die("%s: the game has no moves to review", source.name.text);
    int leaf = ttt_record_leaf(source.record, index);
    review.preset = must(ttt_record_preset_moves(source.record, leaf));
    review.preset = review.preset < review.total ? review.preset : review.total;
    review.has_opening_rule = *saved_opening(source.record, leaf).text;
    review.remarks = need(calloc((size_t)review.total, sizeof *review.remarks));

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

    free(review.remarks);
    ttt_game_destroy(review.game);
    ttt_engine_destroy(review.engine);
    close_source(&source);
    return EXIT_SUCCESS;
}
