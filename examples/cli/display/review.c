#include "review.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "../../common/games.h"
#include "../terminal/signals.h"
#include "../terminal/terminal.h"
#include "json.h"

#define BAR_WIDTH 30
#define MOVES_SHOWN 12
#define INDENT 12
#define WIDTH 80

/* What the library says of one move, in a review or by itself. */
struct verdict {
    bool is_deciding;
    int grade, flaws, threat, threat_cell;
    struct ranked_move best, played;
    struct phrase words, better_line, played_line;
};

/* ---- Asking ---------------------------------------------------------------------------------- */

static int whole_review(const ttt_engine *engine, int key)
{
    return ttt_engine_review_info(engine, 0, 0, key);
}

static int show_progress(void *engine)
{
    int progress = whole_review(engine, TTT_REVIEW_PROGRESS);
    struct phrase bar = {""};

    for (int i = 0; i < BAR_WIDTH; i++)
        bar = make_phrase("%s%s", bar.text,
                          i < progress * BAR_WIDTH / 1000 ? glyph("█", "#") : glyph("░", "-"));
    show_status(make_phrase("Reviewing %s %d%%", bar.text, progress / 10));
    return was_interrupted();
}

void run_review(ttt_engine *engine, const ttt_match *match, int preset)
{
    must(ttt_engine_set(engine, TTT_OPT_TIME_MS, TTT_UNLIMITED));
    must(ttt_engine_on_progress(engine, show_progress, engine));
    catch_interrupt();
    must(ttt_engine_review(engine, match, preset));
    release_interrupt();
    must(ttt_engine_on_progress(engine, NULL, NULL));
    clear_status();
}

static struct phrase words_on(const ttt_engine *engine, int move)
{
    struct phrase words = {""};

    ttt_engine_describe_verdict(engine, move, words.text, sizeof words.text);
    return words;
}

static struct ranked_move reviewed_at(const ttt_engine *engine, int move, int rank)
{
    return (struct ranked_move){
        .cell = ttt_engine_review_info(engine, move, rank, TTT_REVIEW_CELL),
        .outcome = ttt_engine_review_info(engine, move, rank, TTT_REVIEW_OUTCOME),
        .plies = ttt_engine_review_info(engine, move, rank, TTT_REVIEW_PLIES),
        .score = ttt_engine_review_info(engine, move, rank, TTT_REVIEW_SCORE)};
}

static struct phrase reviewed_line(const ttt_engine *engine, const ttt_game *game, int move,
                                   int rank)
{
    int32_t cells[TTT_MAX_HISTORY];
    int length = ttt_engine_review_variation(engine, move, rank, cells, TTT_MAX_HISTORY);

    return describe_line(game, cells, length, MOVES_SHOWN);
}

/* Its grade is negative if the move has none. */
static struct verdict reviewed_move(const ttt_engine *engine, const ttt_game *game, int move)
{
    return (struct verdict){move == whole_review(engine, TTT_REVIEW_DECIDING_MOVE),
                            ttt_engine_review_info(engine, move, 0, TTT_REVIEW_VERDICT),
                            ttt_engine_review_info(engine, move, 0, TTT_REVIEW_FLAWS),
                            ttt_engine_review_info(engine, move, 0, TTT_REVIEW_THREAT),
                            ttt_engine_review_info(engine, move, 0, TTT_REVIEW_THREAT_CELL),
                            reviewed_at(engine, move, 0),
                            reviewed_at(engine, move, 1),
                            words_on(engine, move),
                            reviewed_line(engine, game, move, 0),
                            reviewed_line(engine, game, move, 1)};
}

static struct verdict judged_move(const ttt_engine *engine, const ttt_game *game, int grade)
{
    return (struct verdict){false,
                            grade,
                            (int)ttt_engine_info(engine, 0, TTT_INFO_FLAWS),
                            (int)ttt_engine_info(engine, 0, TTT_INFO_THREAT),
                            (int)ttt_engine_info(engine, 0, TTT_INFO_THREAT_CELL),
                            ranked_at(engine, 0),
                            ranked_at(engine, 1),
                            words_on(engine, TTT_JUDGED_MOVE),
                            describe_variation(engine, game, 0, MOVES_SHOWN),
                            describe_variation(engine, game, 1, MOVES_SHOWN)};
}

static bool is_fault(const struct verdict *verdict)
{
    return verdict->is_deciding || verdict->grade >= TTT_VERDICT_MISTAKE || verdict->flaws > 0;
}

static int mover_of_move(const ttt_game *game, int move)
{
    return move % 2 ? first_mover(game) : other_mark(first_mover(game));
}

/* ---- Text ------------------------------------------------------------------------------------ */

/* Goes on from column `indent`, and breaks the ASCII text before words, but not before numbers. */
static void print_wrapped(enum style style, const char *text, int indent)
{
    for (size_t room = (size_t)(WIDTH - indent); strlen(text) > room;) {
        size_t length = room;

        while (length > 0 && (text[length] != ' ' || isdigit((unsigned char)text[length + 1])))
            length--;
        if (length == 0)
            break;
        say(style, "%.*s", (int)length, text);
        printf("%*s", indent, "");
        text += length + 1;
    }
    say(style, "%s", text);
}

/* The board has letters, where the library's words may have colours. */
static void print_colours(const ttt_game *game)
{
    struct phrase x = side_name_in(game, TTT_X);

    if (strcmp(x.text, mark_name(TTT_X)) != 0)
        say(STYLE_FAINT, "X is %s, and O is %s.", x.text, side_name_in(game, TTT_O).text);
}

static void print_verdict(const ttt_game *game, int move, int mark, const struct verdict *verdict)
{
    const char *reply = strchr(verdict->played_line.text, ' ');

    print_styled(STYLE_FAINT, "%3d. ", move);
    print_styled(mark_style(mark), "%s %-4s ", mark_name(mark),
                 brief_move(game, verdict->played.cell).text);
    print_wrapped(STYLE_PLAIN, verdict->words.text, INDENT);
    if (!is_fault(verdict))
        return;
    if (verdict->best.cell != verdict->played.cell && strchr(verdict->better_line.text, ' '))
        say(STYLE_FAINT, "%*sbetter line: %s", INDENT, "", verdict->better_line.text);
    if (verdict->played.outcome == TTT_OUTCOME_LOSS && reply)
        say(STYLE_FAINT, "%*sit loses to: %s", INDENT, "", reply + 1);
}

static void print_horizon(const ttt_engine *engine)
{
    int plies = (int)ttt_engine_get(engine, TTT_OPT_HORIZON);

    if (plies != TTT_UNLIMITED)
        say(STYLE_FAINT,
            "Nobody is blamed for what lay over %d move%s ahead, counting both sides'.", plies,
            plural(plies));
}

void print_review(const ttt_engine *engine, const ttt_game *game, bool all)
{
    int total = moves_played(game), graded = 0, faults = 0;

    print_colours(game);
    print_horizon(engine);
    for (int move = 1; move <= total; move++) {
        struct verdict verdict = reviewed_move(engine, game, move);

        if (verdict.grade < 0)
            continue;
        graded++;
        faults += is_fault(&verdict);
        if (all || is_fault(&verdict))
            print_verdict(game, move, mover_of_move(game, move), &verdict);
    }
    if (whole_review(engine, TTT_REVIEW_PROGRESS) < 1000)
        say(STYLE_WARNING, "Interrupted: %d of %d moves have a verdict, which could still change.",
            graded, total);
    else if (whole_review(engine, TTT_REVIEW_DECISION) != TTT_DECISION_NONE)
        print_wrapped(STYLE_BOLD, words_on(engine, TTT_WHOLE_GAME).text, 0);
    else if (faults == 0)
        say(STYLE_PLAIN, "No move was found to throw away a win or a draw.");
}

void print_judgement(const ttt_engine *engine, const ttt_game *game, int verdict)
{
    struct verdict judged = judged_move(engine, game, verdict);

    print_colours(game);
    print_horizon(engine);
    print_verdict(game, moves_played(game) + 1, ttt_game_turn(game), &judged);
}

/* ---- JSON ------------------------------------------------------------------------------------ */

/* `flaw` is the first of them, as TTT_INFO_FLAW is, and so never an ignored threat. */
static void print_flaws_json(int flaws)
{
    static const char *const names[] = {"", "missed-win", "missed-block", "losing-move",
                                        "ignored-threat"};
    struct phrase list = {""};
    int first = TTT_FLAW_NONE;

    for (int flaw = TTT_FLAW_MISSED_WIN; flaw <= TTT_FLAW_IGNORED_THREAT; flaw++) {
        if (flaws & 1 << flaw) {
            first = first || flaw == TTT_FLAW_IGNORED_THREAT ? first : flaw;
            list = join_phrases(list, ",", make_phrase("\"%s\"", names[flaw]));
        }
    }
    printf("\"flaws\":[%s],\"flaw\":\"%s\"", list.text, names[first]);
}

/* The members, with no comma before or after. */
static void print_verdict_json(const ttt_game *game, int move, int mark,
                               const struct verdict *verdict)
{
    static const char *const grades[] = {"best", "good", "inaccuracy", "mistake", "blunder"};
    struct phrase threat = {""};

    printf("\"number\":%d,\"turn\":\"%s\",", move, json_mark(mark));
    print_move_json(game, verdict->played);
    fputs(",\"better\":{", stdout);
    print_move_json(game, verdict->best);
    printf("},\"verdict\":\"%s\",", grades[verdict->grade]);
    print_flaws_json(verdict->flaws);
    printf(",\"proven\":%s,\"threat\":",
           verdict->best.outcome && verdict->played.outcome ? "true" : "false");
    ttt_game_threat_name(game, verdict->threat, threat.text, sizeof threat.text);
    if (verdict->threat_cell < 0)
        fputs("null", stdout);
    else
        printf("{\"name\":\"%s\",\"move\":\"%s\"}", threat.text,
               cell_name(game, verdict->threat_cell).text);
    fputs(",\"text\":", stdout);
    print_json_string(verdict->words.text);
}

/* A list of the faulty moves, or of all. Returns how many are graded. */
static int print_verdicts_json(const ttt_engine *engine, const ttt_game *game, bool all)
{
    int graded = 0, listed = 0;

    putchar('[');
    for (int move = 1; move <= moves_played(game); move++) {
        struct verdict verdict = reviewed_move(engine, game, move);

        graded += verdict.grade >= 0;
        if (verdict.grade < 0 || (!all && !is_fault(&verdict)))
            continue;
        fputs(listed++ ? ",{" : "{", stdout);
        print_verdict_json(game, move, mover_of_move(game, move), &verdict);
        putchar('}');
    }
    putchar(']');
    return graded;
}

static void print_number_json(const char *key, int value, int none)
{
    printf(",\"%s\":%s", key, value == none ? "null" : make_phrase("%d", value).text);
}

void print_review_json(const ttt_engine *engine, const ttt_game *game)
{
    static const char *const decisions[] = {"null", "\"move\"", "\"opening\"", "\"off-board\""};

    open_json(game);
    print_number_json("deciding", whole_review(engine, TTT_REVIEW_DECIDING_MOVE), 0);
    printf(",\"decided_by\":%s,\"text\":", decisions[whole_review(engine, TTT_REVIEW_DECISION)]);
    print_json_string(words_on(engine, TTT_WHOLE_GAME).text);
    print_number_json("horizon", (int)ttt_engine_get(engine, TTT_OPT_HORIZON), TTT_UNLIMITED);
    fputs(",\"moves\":", stdout);

    int graded = print_verdicts_json(engine, game, true);
    printf(",\"moves_played\":%d,\"moves_reviewed\":%d,\"mistakes\":", moves_played(game), graded);
    print_verdicts_json(engine, game, false);
    close_json();
}

void print_judgement_json(const ttt_engine *engine, const ttt_game *game, int verdict)
{
    struct verdict judged = judged_move(engine, game, verdict);

    open_json(game);
    print_number_json("horizon", (int)ttt_engine_get(engine, TTT_OPT_HORIZON), TTT_UNLIMITED);
    putchar(',');
    print_verdict_json(game, moves_played(game) + 1, ttt_game_turn(game), &judged);
    close_json();
}
