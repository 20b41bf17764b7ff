#include "match_display.h"

#include <string.h>

#include "../display/board.h"
#include "../terminal/console.h"
#include "moves.h"

struct phrase describe_match(struct settings settings, struct terms terms)
{
    return join_phrases(describe_settings(settings), ", ", describe_terms(terms));
}

static bool is_confined(const ttt_match *match, const ttt_game *game)
{
    for (int cell = ttt_game_marks(game, NULL, 0); cell-- > 0;)
        if (ttt_match_action_error(match, ttt_match_actor(match), cell) == TTT_E_REGION)
            return true;
    return false;
}

static int list_offers(const ttt_match *match, int32_t offers[MOST_OPENING_ACTIONS])
{
    if (step_of(match) == TTT_STEP_OVER)
        return 0;
    ttt_opening *opening = need(ttt_opening_create());

    must(ttt_match_copy_opening(match, opening));
    int count = ttt_opening_offers(opening, offers, MOST_OPENING_ACTIONS);
    ttt_opening_destroy(opening);
    return count;
}

void draw_match(const ttt_match *match, const ttt_game *game, int hint)
{
    const char *symbols[TTT_MAX_CELLS] = {NULL};
    const char *open = glyph("□", "_");
    bool confined = is_confined(match, game);
    int32_t offers[MOST_OPENING_ACTIONS];
    int offer_count = list_offers(match, offers);
    struct phrase legend = make_phrase("%s is where the stone may go", open);

    if (!confined)
        legend = safe_text(offer_count > 0 ? "x is on offer" : "");
    for (int cell = ttt_game_marks(game, NULL, 0); cell-- > 0;) {
        int error = ttt_match_action_error(match, ttt_match_actor(match), cell);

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
    draw_board(game, symbols, legend.text);
}

static struct phrase action_advice(const ttt_match *match)
{
    int32_t legal[TTT_MAX_CELLS];
    int count = ttt_match_legal_actions(match, legal, TTT_MAX_CELLS);

    if (step_of(match) == TTT_STEP_DECLARE)
        return safe_text("the number");
    if (step_of(match) != TTT_STEP_SWAP)
        return make_phrase("a cell such as %s", name_of_action(match, legal[count / 2]).text);
    if (count == 2)
        return safe_text("keep or swap");
    return make_phrase("keep, swap or %s", name_of_action(match, legal[2]).text);
}

void tell_step(const ttt_match *match, const char *who, bool type)
{
    int mark = mark_to_act(match);

    if (step_of(match) == TTT_STEP_OVER)
        return;
    say(type ? STYLE_BOLD : STYLE_FAINT, "%s, as %s (%s), must %s.", who,
        mark == TTT_X ? "Black" : "White", mark_name(mark), describe_step(match).text);
    if (type)
        say(STYLE_FAINT, "Type %s.", action_advice(match).text);
}

void tell_action(const ttt_match *match, const ttt_game *game, bool in_opening, const char *who)
{
    int32_t actions[MOST_OPENING_ACTIONS];
    int cell = ttt_game_last_move(game);
    bool is_you = strcmp(who, "You") == 0;
    int count = ttt_match_history(match, actions, MOST_OPENING_ACTIONS);
    bool is_third_stone = in_opening && moves_played(game) == 3 && actions[count - 1] == cell;
    struct phrase name = is_third_stone ? name_of_opening(game) : safe_text("");

    if (in_opening)
        say(STYLE_PLAIN, "%s %s.", who,
            join_phrases(describe_last_step(match, is_you), ": the opening is ", name).text);
    else if (cell == TTT_PASS)
        say(STYLE_PLAIN, "%s pass%s.", who, is_you ? "" : "es");
    else
        say(STYLE_PLAIN, "%s play%s %s.", who, is_you ? "" : "s", move_name(game, cell).text);
}

int parse_action(const ttt_match *match, const ttt_game *game, const char *text)
{
    int cell = parse_move(game, text);
    int step = step_of(match);

    if (step == TTT_STEP_OVER || cell != TTT_E_SYNTAX)
        return cell;
    if (step == TTT_STEP_SWAP && (is_word(text, "black") || is_word(text, "white")))
        return is_word(text, "black") == (mark_to_act(match) == TTT_X) ? TTT_ACTION_KEEP
                                                                       : TTT_ACTION_SWAP;
    return ttt_match_parse_action(match, text);
}

struct phrase explain_action_refusal(const ttt_match *match, const ttt_game *game, const char *text,
                                     int error)
{
    if (step_of(match) == TTT_STEP_OVER || error == TTT_E_OFF_BOARD || error == TTT_E_OCCUPIED)
        return explain_refusal(game, text, error);
    if (error == TTT_E_SYMMETRIC || error == TTT_E_NOT_OFFERED)
        return make_phrase("Not %.40s: %s.", text, ttt_strerror(error));
    return make_phrase("Not '%.40s': you must %s. Type %s.", text, describe_step(match).text,
                       action_advice(match).text);
}

struct phrase describe_clocks(const ttt_match *match, int seat)
{
    if (!is_timed(terms_of(match).clock))
        return safe_text("");
    return make_phrase(" %s | %s",
                       describe_time(ttt_match_info(match, seat, TTT_MATCH_TURN_LEFT_MS)).text,
                       describe_time(ttt_match_info(match, !seat, TTT_MATCH_TURN_LEFT_MS)).text);
}

int ms_until_tick(const ttt_match *match)
{
    int left = ttt_match_info(match, ttt_match_actor(match), TTT_MATCH_TURN_LEFT_MS);

    if (left == TTT_UNLIMITED || left <= 0)
        return -1;
    return 1 + (console_can_redraw() ? left % (left <= 10000 ? 100 : 1000) : left);
}
