#include "opening.h"

#include <string.h>

#include "../display/board.h"
#include "../terminal/console.h"
#include "moves.h"

#define OPENING_RULES "pro, long-pro, swap, swap2, rif, yamaguchi, soosyrv8 or taraguchi10"

static bool read_opening(const struct flag *flag, const char *text, struct phrase *expected)
{
    int *rule = flag->target;

    *rule = ttt_opening_parse_rule(text);
    return *rule >= 0 || fail(expected, OPENING_RULES);
}

static bool read_clock(const struct flag *flag, const char *text, struct phrase *expected)
{
    return parse_clock(text, flag->target) || fail(expected, CLOCK_FORMS);
}

void add_terms_flags(struct parser *parser, struct terms *terms)
{
    add_heading(parser, "Tournament");
    add_flag(parser,
             (struct flag){"opening", 0, "RULE", "swap2, soosyrv8, taraguchi10 or five more",
                           read_opening, &terms->opening, 0, 0});
    add_flag(parser, (struct flag){"clock", 0, "TIME", "10 (minutes), 10+5 (seconds) or 30/move",
                                   read_clock, &terms->clock, 0, 0});
}

struct settings settings_for_terms(const struct game_options *options, struct settings usual,
                                   struct terms terms)
{
    struct settings settings =
        chosen_settings(options, terms.opening ? usual_game_for(terms.opening) : usual);

    if (!opening_suits(terms.opening, settings))
        usage_error("%s cannot open this game (%s): it needs a larger board or longer lines, "
                    "and no gravity",
                    opening_rule_name(terms.opening).text, describe_settings(settings).text);
    return settings;
}

struct phrase describe_contest(struct settings settings, struct terms terms)
{
    return make_phrase("%s%s%s", describe_settings(settings).text, is_casual(terms) ? "" : ", ",
                       describe_terms(terms).text);
}

static bool is_confined(const struct contest *contest, const ttt_game *game)
{
    for (int cell = ttt_game_marks(game, NULL, 0); cell-- > 0;)
        if (contest_action_error(contest, game, cell) == TTT_E_REGION)
            return true;
    return false;
}

void draw_contest(const struct contest *contest, const ttt_game *game, int hint)
{
    const char *symbols[TTT_MAX_CELLS] = {NULL};
    const char *open = glyph("□", "_");
    bool confined = is_confined(contest, game);
    int32_t offers[MOST_OPENING_ACTIONS];
    int offer_count = contest_step(contest, game) == TTT_STEP_OVER
                          ? 0
                          : ttt_opening_offers(contest->opening, offers, MOST_OPENING_ACTIONS);
    struct phrase legend = make_phrase("%s is where the stone may go", open);

    if (!confined)
        legend = safe_text(offer_count > 0 ? "x is on offer" : "");
    for (int cell = ttt_game_marks(game, NULL, 0); cell-- > 0;) {
        int error = contest_action_error(contest, game, cell);

        if (error == TTT_E_SYMMETRIC || (confined && !error))
            symbols[cell] = error ? "-" : open;
    }
    for (int i = 0; i < offer_count; i++)
        symbols[offers[i]] = "x";
    for (int cell = 0; cell < TTT_MAX_CELLS; cell++)
        if (symbols[cell] && *symbols[cell] == '-')
            legend = safe_text("x is on offer, and - is symmetric to an offer");
    if (hint < TTT_MAX_CELLS)
        symbols[hint] = "*";
    draw_marked(game, symbols, legend.text);
}

static struct phrase action_advice(const struct contest *contest, const ttt_game *game)
{
    int32_t legal[TTT_MAX_CELLS];
    int count = ttt_opening_legal_actions(contest->opening, legal, TTT_MAX_CELLS);

    if (contest_step(contest, game) == TTT_STEP_DECLARE)
        return safe_text("the number");
    if (contest_step(contest, game) != TTT_STEP_SWAP)
        return make_phrase("a cell such as %s", action_name(contest, legal[count / 2]).text);
    if (count == 2)
        return safe_text("keep or swap");
    return make_phrase("keep, swap or %s", action_name(contest, legal[2]).text);
}

void tell_task(const struct contest *contest, const ttt_game *game, const char *who, bool type)
{
    int mark = contest_turn(contest, game);

    if (contest_step(contest, game) == TTT_STEP_OVER)
        return;
    say(type ? STYLE_BOLD : STYLE_FAINT, "%s, as %s (%s), must %s.", who,
        mark == TTT_X ? "Black" : "White", mark_name(mark), describe_task(contest).text);
    if (type)
        say(STYLE_FAINT, "Type %s.", action_advice(contest, game).text);
}

void tell_action(struct contest *contest, const ttt_game *game, const char *who)
{
    int32_t actions[MOST_OPENING_ACTIONS];
    int count = ttt_opening_history(contest->opening, actions, MOST_OPENING_ACTIONS);
    bool is_third_stone = moves_played(game) == 3 && actions[count - 1] == ttt_game_last_move(game);
    struct phrase name = is_third_stone ? name_of_opening(game) : safe_text("");

    say(STYLE_PLAIN, "%s %s%s%s.", who, describe_last_action(contest, strcmp(who, "You") == 0).text,
        *name.text ? ": the opening is " : "", name.text);
}

int parse_action(const struct contest *contest, const ttt_game *game, const char *text)
{
    int cell = parse_move(game, text);
    int step = contest_step(contest, game);

    if (step == TTT_STEP_OVER || cell != TTT_E_SYNTAX)
        return cell;
    if (step == TTT_STEP_SWAP && (is_word(text, "black") || is_word(text, "white")))
        return is_word(text, "black") == (contest_turn(contest, game) == TTT_X) ? TTT_ACTION_KEEP
                                                                                : TTT_ACTION_SWAP;
    return ttt_opening_parse_action(contest->opening, text);
}

struct phrase explain_action_refusal(const struct contest *contest, const ttt_game *game,
                                     const char *text, int error)
{
    if (contest_step(contest, game) == TTT_STEP_OVER || error == TTT_E_OFF_BOARD ||
        error == TTT_E_OCCUPIED)
        return explain_refusal(game, text, error);
    if (error == TTT_E_SYMMETRIC || error == TTT_E_NOT_OFFERED)
        return make_phrase("Not %.40s: %s.", text, ttt_strerror(error));
    return make_phrase("Not '%.40s': you must %s. Type %s.", text, describe_task(contest).text,
                       action_advice(contest, game).text);
}

struct phrase describe_clocks(const struct contest *contest, const ttt_game *game, int mark)
{
    if (!is_timed(contest->terms.clock))
        return safe_text("");
    return make_phrase(" %s | %s", describe_time(contest_time(contest, game, mark)).text,
                       describe_time(contest_time(contest, game, other_mark(mark))).text);
}

int ms_until_tick(const struct contest *contest, const ttt_game *game)
{
    int left = contest_time_to_flag(contest, game);

    if (left == TTT_UNLIMITED || left < 0)
        return -1;
    return 1 + (console_can_redraw() ? left % (left <= 10000 ? 100 : 1000) : left);
}
