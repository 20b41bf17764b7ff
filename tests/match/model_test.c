/*
 * The match against a separate model, under random actions, times and requests. The library works
 * its clocks out from a list of actions; the model keeps running totals, and a copy of them from
 * before each action. At every step the match is stored and restored.
 */
#include "../../lib/base/random.h"
#include "matches.h"

enum {
    MOST_STEPS = 120,
    GAMES = 4,
    NOBODY = -1,
};

struct clocks {
    int game[2], turn, actor;
};

struct model {
    ttt_game *settings, *game;
    ttt_opening *opening;
    int rule, game_ms, increment_ms, move_ms;
    int count;
    int32_t actions[MOST_STEPS];
    struct clocks now, before[MOST_STEPS + 1];
    int declared_ending, declared_loser;
    int request, asker;
};

static bool in_opening(const struct model *model)
{
    return ttt_opening_info(model->opening, TTT_OPENING_INFO_STEP) != TTT_STEP_OVER;
}

static bool is_over(const struct model *model)
{
    return model->declared_ending || ttt_game_is_finished(model->game);
}

static int apply(struct model *model, int action)
{
    if (!in_opening(model))
        return ttt_game_move(model->game, action);
    int error = ttt_opening_act(model->opening, action);
    ttt_opening_copy_game(model->opening, model->game);
    return error;
}

static void go_back_to(struct model *model, int count)
{
    ttt_opening_start(model->opening, model->settings, model->rule);
    ttt_opening_copy_game(model->opening, model->game);
    for (int i = 0; i < count; i++)
        expect_eq(apply(model, model->actions[i]), TTT_OK);
    model->count = count;
    model->now = model->before[count];
    model->declared_ending = model->request = 0;
}

static int declare(struct model *model, int ending, int loser)
{
    model->declared_ending = ending;
    model->declared_loser = loser;
    model->request = 0;
    return TTT_OK;
}

static int time_to_lose(const struct model *model, int seat)
{
    int turn = seat == model->now.actor ? model->now.turn : model->move_ms;
    return turn < model->now.game[seat] ? turn : model->now.game[seat];
}

static int last_action_of(const struct model *model, int seat)
{
    int last = NOBODY;
    for (int i = 0; i < model->count; i++)
        last = model->before[i].actor == seat ? i : last;
    return last;
}

static int model_act(struct model *model, int seat, int action)
{
    if (is_over(model))
        return TTT_E_FINISHED;
    if (seat != model->now.actor)
        return TTT_E_TURN;
    bool was_opening = in_opening(model);
    int error = apply(model, action);
    if (error)
        return error;
    model->now.actor = was_opening ? ttt_opening_actor(model->opening) : !seat;
    if (model->now.actor != seat) {
        model->now.game[seat] += model->increment_ms;
        model->now.turn = model->move_ms;
    }
    model->actions[model->count++] = action;
    model->before[model->count] = model->now;
    model->request = 0;
    return TTT_OK;
}

static int model_pass_time(struct model *model, int ms)
{
    int seat = model->now.actor, most = time_to_lose(model, seat);
    if (is_over(model) || most == TTT_UNLIMITED)
        return TTT_OK;
    ms = ms < most ? ms : most;
    model->now.game[seat] -= model->game_ms == TTT_UNLIMITED ? 0 : ms;
    model->now.turn -= model->move_ms == TTT_UNLIMITED ? 0 : ms;
    return ms == most ? declare(model, TTT_END_TIMEOUT, seat) : TTT_OK;
}

static int model_go_back(struct model *model, int count)
{
    if (count < 0)
        return TTT_E_STATE;
    go_back_to(model, count);
    return TTT_OK;
}

static int model_ask(struct model *model, int seat, int request)
{
    if (is_over(model))
        return TTT_E_FINISHED;
    if (model->request || (request == TTT_REQUEST_TAKEBACK && last_action_of(model, seat) < 0))
        return TTT_E_STATE;
    model->request = request;
    model->asker = seat;
    return TTT_OK;
}

static int model_answer(struct model *model, int seat, int answer)
{
    int request = model->request;
    if (!request || model->asker == seat)
        return TTT_E_STATE;
    model->request = 0;
    if (answer == TTT_ANSWER_DECLINE)
        return TTT_OK;
    return request == TTT_REQUEST_DRAW ? declare(model, TTT_END_AGREED, NOBODY)
                                       : model_go_back(model, last_action_of(model, !seat));
}

static int model_legal(const struct model *model, int32_t *actions)
{
    if (is_over(model))
        return 0;
    return in_opening(model) ? ttt_opening_legal_actions(model->opening, actions, TTT_MAX_CELLS)
                             : ttt_game_legal_moves(model->game, actions, TTT_MAX_CELLS);
}

static int model_outcome(const struct model *model, int seat)
{
    if (!is_over(model))
        return TTT_OUTCOME_UNKNOWN;
    int winner = ttt_game_winner(model->game);
    if (model->declared_ending ? model->declared_loser == NOBODY : winner == TTT_NONE)
        return TTT_OUTCOME_DRAW;
    bool lost = model->declared_ending ? model->declared_loser == seat
                                       : winner != ttt_opening_mark(model->opening, seat);
    return lost ? TTT_OUTCOME_LOSS : TTT_OUTCOME_WIN;
}

/* What a record keeps too. */
static void expect_saved_state(const ttt_match *match, const struct model *model)
{
    int32_t got[TTT_MAX_CELLS], wanted[TTT_MAX_CELLS];
    expect_cells(got, ttt_match_history(match, got, COUNT(got)), model->actions, model->count);
    expect_cells(got, ttt_match_legal_actions(match, got, COUNT(got)), wanted,
                 model_legal(model, wanted));
    expect_eq(ttt_match_actor(match), is_over(model) ? TTT_E_FINISHED : model->now.actor);
    for (int seat = 0; seat < 2; seat++) {
        int last = last_action_of(model, seat);
        int step = ttt_opening_info(model->opening, TTT_OPENING_INFO_STEP);
        const int facts[][2] = {
            {TTT_MATCH_MARK, ttt_opening_mark(model->opening, seat)},
            {TTT_MATCH_OUTCOME, model_outcome(model, seat)},
            {TTT_MATCH_TIME_LEFT_MS, model->now.game[seat]},
            {TTT_MATCH_TAKEBACK, last < 0 ? 0 : model->count - last},
            {TTT_MATCH_STEP, is_over(model) ? TTT_STEP_OVER : step},
            {TTT_MATCH_ENDING, model->declared_ending + ttt_game_ending(model->game)},
            {TTT_MATCH_OPENING, model->rule},
            {TTT_MATCH_GAME_MS, model->game_ms},
            {TTT_MATCH_INCREMENT_MS, model->increment_ms},
            {TTT_MATCH_MOVE_MS, model->move_ms},
        };
        for (int i = 0; i < COUNT(facts); i++)
            if (ttt_match_info(match, seat, facts[i][0]) != facts[i][1])
                ck_abort_msg("key %d of seat %d is not %d in %s", facts[i][0], seat, facts[i][1],
                             text_of(match).text);
    }
}

static void expect_state(const ttt_match *match, const struct model *model)
{
    expect_saved_state(match, model);
    expect_for_seats(match, TTT_MATCH_TURN_LEFT_MS, time_to_lose(model, 0), time_to_lose(model, 1));
    expect_for_seats(match, TTT_MATCH_REQUEST, model->asker == 0 ? model->request : 0,
                     model->asker == 1 ? model->request : 0);
}

static void expect_record_keeps(const ttt_match *match, const struct model *model)
{
    char sgf[TEXT_BYTES];
    ttt_record *record = ttt_record_create();
    ttt_match *restored = ttt_match_create();
    expect_eq(ttt_record_add_match(record, TTT_NO_NODE, match) > 0, true);
    int length = ttt_record_write(record, TTT_FORMAT_SGF, sgf, sizeof sgf);
    expect_eq(ttt_record_read(record, TTT_FORMAT_AUTO, sgf, (size_t)length), 1);
    expect_eq(ttt_record_replay_match(record, ttt_record_leaf(record, 0), restored), 0);
    expect_eq(ttt_record_omissions(record), 0);
    expect_saved_state(restored, model);
    /* The limit on a turn may start afresh, but nobody has less time than before. */
    for (int seat = 0; seat < 2; seat++)
        expect_eq(ttt_match_info(restored, seat, TTT_MATCH_TURN_LEFT_MS) >=
                      time_to_lose(model, seat),
                  true);
    ttt_match_destroy(restored);
    ttt_record_destroy(record);
}

static void take_random_step(ttt_match *match, struct model *model, struct ttt_random *random)
{
    int32_t legal[TTT_MAX_CELLS];
    int count = model_legal(model, legal),
        roll = ttt_random_below(random, is_over(model) ? 30 : 150);
    int seat = ttt_random_below(random, 2), choice = 1 + ttt_random_below(random, 2);
    if (roll < 3) {
        expect_eq(ttt_match_undo(match),
                  model_go_back(model, model->count - !model->declared_ending));
    } else if (roll < 6) {
        expect_eq(ttt_match_take_back(match, seat),
                  model_go_back(model, last_action_of(model, seat)));
    } else if (roll < 7) {
        expect_eq(ttt_match_resign(match, seat),
                  is_over(model) ? TTT_E_FINISHED : declare(model, TTT_END_RESIGNED, seat));
    } else if (roll < 15) {
        expect_eq(ttt_match_ask(match, seat, choice), model_ask(model, seat, choice));
    } else if (roll < 25) {
        expect_eq(ttt_match_answer(match, seat, choice), model_answer(model, seat, choice));
    } else if (roll < 70) {
        int ms = ttt_random_below(random, roll == 25 ? 100 * SECOND : 3 * SECOND);
        expect_eq(ttt_match_pass_time(match, ms), model_pass_time(model, ms));
    } else {
        bool is_wild = roll < 80;
        int action =
            is_wild ? ttt_random_below(random, 1200) : legal[ttt_random_below(random, count)];
        seat = is_wild ? seat : model->now.actor;
        int error = model_act(model, seat, action);
        expect_eq(ttt_match_action_error(match, seat, action), error);
        expect_eq(ttt_match_act(match, seat, action), error);
    }
}

/* Returns the set of endings that it met on the way. */
static int play_random_match(ttt_game *settings, int rule, const char *clock, uint64_t seed)
{
    struct ttt_random random = {seed};
    ttt_match *match = match_from(settings, rule, clock);
    struct model model = {
        settings,
        ttt_game_create(),
        ttt_opening_create(),
        rule,
        ttt_match_parse_clock(clock, TTT_MATCH_GAME_MS),
        ttt_match_parse_clock(clock, TTT_MATCH_INCREMENT_MS),
        ttt_match_parse_clock(clock, TTT_MATCH_MOVE_MS),
        .count = 0,
    };
    model.before[0] = (struct clocks){{model.game_ms, model.game_ms}, model.move_ms, 0};
    go_back_to(&model, 0);

    int endings = 0;
    for (int step = 0; step < MOST_STEPS; step++) {
        take_random_step(match, &model, &random);
        expect_state(match, &model);
        expect_record_keeps(match, &model);
        endings |= 1 << ttt_match_info(match, 0, TTT_MATCH_ENDING);

        struct match_text stored = text_of(match);
        ttt_match *restored = ttt_match_create();
        expect_eq(step % 4 ? ttt_match_read(restored, stored.text)
                           : ttt_match_copy(restored, match),
                  TTT_OK);
        ttt_match_destroy(match);
        match = restored;
        expect_state(match, &model);
        expect_text(match, stored.text);
    }
    ttt_match_destroy(match);
    ttt_opening_destroy(model.opening);
    ttt_game_destroy(model.game);
    return endings;
}

START_TEST(every_opening_rule_and_clock_agrees_with_the_model)
{
    static const char *const clocks[] = {"none", "0.5", "0.25+1.5", "6/move", "0.41667+0.5,8/move"};
    ttt_game *games[GAMES] = {
        new_game(9, 9, 5, TTT_RULE_RENJU), new_game(9, 10, 4, TTT_RULE_LAST_REPLY),
        new_game(3, 3, 3, TTT_RULE_FREESTYLE), new_game(4, 4, 4, TTT_RULE_GRAVITY)};
    int endings = 0;
    uint64_t seed = 0;
    for (int rule = TTT_OPENING_NONE; rule <= TTT_OPENING_TARAGUCHI10; rule++)
        for (int clock = 0; clock < COUNT(clocks); clock++)
            for (int game = 0; game < GAMES; game++)
                endings |=
                    play_random_match(games[rule ? game % 2 : game], rule, clocks[clock], seed++);
    static const int met[] = {TTT_END_LINE, TTT_END_FULL, TTT_END_RESIGNED, TTT_END_TIMEOUT,
                              TTT_END_AGREED};
    for (int i = 0; i < COUNT(met); i++)
        expect_eq(endings >> met[i] & 1, 1);
    for (int game = 0; game < GAMES; game++)
        ttt_game_destroy(games[game]);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("match model", every_opening_rule_and_clock_agrees_with_the_model);
}
