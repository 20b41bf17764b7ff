/* Each rule against a transcript written from its published text, and all of them at random. */
#include "../../lib/base/random.h"
#include "act.h"

#define TEN_OFFERS "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10"

/* `actors` has the seat for each action, and then for the first ordinary move. */
static const struct transcript {
    int rule;
    const char *actions, *actors, *stones;
    char black;
} transcripts[] = {
    {TTT_OPENING_NONE, "", "A", "", 'A'},
    {TTT_OPENING_PRO, "h8 a1 k8", "ABAB", "h8 a1 k8", 'A'},
    {TTT_OPENING_LONG_PRO, "h8 h9 l8", "ABAB", "h8 h9 l8", 'A'},
    {TTT_OPENING_SWAP, "a1 b2 o15 keep", "AAABB", "a1 b2 o15", 'A'},
    {TTT_OPENING_SWAP, "a1 b2 o15 swap", "AAABA", "a1 b2 o15", 'B'},
    {TTT_OPENING_SWAP2, "a1 b2 c3 keep", "AAABB", "a1 b2 c3", 'A'},
    {TTT_OPENING_SWAP2, "a1 b2 c3 swap", "AAABA", "a1 b2 c3", 'B'},
    {TTT_OPENING_SWAP2, "a1 b2 c3 extend d4 e5 keep", "AAABBBAB", "a1 b2 c3 d4 e5", 'A'},
    {TTT_OPENING_SWAP2, "a1 b2 c3 extend d4 e5 swap", "AAABBBAA", "a1 b2 c3 d4 e5", 'B'},
    {TTT_OPENING_RIF, "h8 i9 j6 keep a1 b1 c1 c1", "AAABBAABB", "h8 i9 j6 a1 c1", 'A'},
    {TTT_OPENING_RIF, "h8 i9 j6 swap a1 b1 c1 b1", "AAABABBAA", "h8 i9 j6 a1 b1", 'B'},
    {TTT_OPENING_RIF, "h8 i9 j6 keep pass b1 c1 c1", "AAABBAABB", "h8 i9 j6 pass c1", 'A'},
    {TTT_OPENING_YAMAGUCHI, "h8 i9 j6 3 swap a1 b1 c1 d1 c1", "AAAABABBBAA", "h8 i9 j6 a1 c1", 'B'},
    {TTT_OPENING_SOOSYRV8, "h8 i9 j6 keep a1 1 keep b1 b1", "AAABBBAABB", "h8 i9 j6 a1 b1", 'A'},
    {TTT_OPENING_SOOSYRV8, "h8 i9 j6 swap a1 2 swap b1 c1 b1", "AAABAABAABB", "h8 i9 j6 a1 b1",
     'A'},
    {TTT_OPENING_TARAGUCHI10, "h8 keep i9 keep j6 keep k5 keep l4 keep", "ABBAABBAABB",
     "h8 i9 j6 k5 l4", 'A'},
    {TTT_OPENING_TARAGUCHI10, "h8 swap i9 swap j6 swap k5 swap l4 swap", "ABABABABABA",
     "h8 i9 j6 k5 l4", 'B'},
    {TTT_OPENING_TARAGUCHI10, "h8 swap i9 keep j6 keep k5 offer " TEN_OFFERS " a7",
     "ABABBAABBBBBBBBBBBAA", "h8 i9 j6 k5 a7", 'B'},
};

static void expect_transcript(const struct transcript *wanted)
{
    ttt_opening *opening = opening_after(wanted->rule, wanted->actions);
    ttt_game *game = ttt_game_create();
    int32_t got[8], stones[8];
    expect_eq(step_of(opening), TTT_STEP_OVER);
    expect_eq(ttt_opening_legal_actions(opening, NULL, 0), 0);
    expect_eq(ttt_opening_act(opening, 100), TTT_E_STATE);
    expect_eq(ttt_opening_describe(opening, NULL, 0), 0);
    expect_eq(ttt_opening_info(opening, TTT_OPENING_INFO_RULE), wanted->rule);
    expect_eq(ttt_opening_mark(opening, wanted->black - 'A'), TTT_X);
    expect_eq(ttt_opening_mark(opening, 'B' - wanted->black), TTT_O);
    expect_eq(ttt_opening_copy_game(opening, game), TTT_OK);
    expect_cells(got, ttt_game_history(game, got, 8), stones,
                 parse_cells(game, wanted->stones, stones));
    expect_eq(ttt_opening_info(opening, TTT_OPENING_INFO_STONES), ttt_game_history(game, NULL, 0));

    char actors[32] = "";
    do
        actors[ttt_opening_history(opening, NULL, 0)] = (char)('A' + ttt_opening_actor(opening));
    while (ttt_opening_undo(opening) == TTT_OK);
    ck_assert_str_eq(actors, wanted->actors);
    expect_eq(ttt_opening_undo(opening), TTT_E_STATE);
    ttt_game_destroy(game);
    ttt_opening_destroy(opening);
}

START_TEST(each_rule_runs_as_published)
{
    for (int i = 0; i < COUNT(transcripts); i++)
        expect_transcript(&transcripts[i]);
}
END_TEST

static const struct {
    int rule;
    const char *before, *refused;
    int error, legal;
    const char *words;
} moments[] = {
    {TTT_OPENING_PRO, "", "h9", TTT_E_REGION, 1, "place a black stone (move 1) on the centre"},
    {TTT_OPENING_PRO, "h8", "h8", TTT_E_OCCUPIED, 224, "place a white stone (move 2) anywhere"},
    {TTT_OPENING_PRO, "h8 a1", "j10", TTT_E_REGION, 199,
     "place a black stone (move 3) outside the central 5x5 square"},
    {TTT_OPENING_LONG_PRO, "h8 h9", "e5", TTT_E_REGION, 176, NULL},
    {TTT_OPENING_SWAP, "a1", "pass", TTT_E_STEP, 224, NULL},
    {TTT_OPENING_SWAP, "a1", "swap", TTT_E_STEP, 224, NULL},
    {TTT_OPENING_SWAP, "a1", "p1", TTT_E_OFF_BOARD, 224, NULL},
    {TTT_OPENING_SWAP, "a1 a2 a3", "extend", TTT_E_STEP, 2, "keep White or swap to Black"},
    {TTT_OPENING_SWAP, "a1 a2 a3", "a15", TTT_E_STEP, 2, NULL},
    {TTT_OPENING_SWAP2, "a1 a2 a3", "offer", TTT_E_STEP, 3,
     "keep White, swap to Black, or extend the opening by 2 stones and let the other choose"},
    {TTT_OPENING_SWAP2, "a1 a2 a3 extend a4 a5", "extend", TTT_E_STEP, 2, NULL},
    {TTT_OPENING_RIF, "h8", "h10", TTT_E_REGION, 8,
     "place a white stone (move 2) in the central 3x3 square"},
    {TTT_OPENING_RIF, "h8 h9", "k8", TTT_E_REGION, 23, NULL},
    {TTT_OPENING_RIF, "h8 h9 h10 keep h11", "h11", TTT_E_OCCUPIED, 221,
     "offer a fifth move (1 of 2)"},
    {TTT_OPENING_RIF, "h8 h9 h10 keep h11 g9", "i9", TTT_E_SYMMETRIC, 219,
     "offer a fifth move (2 of 2), not symmetric to another"},
    {TTT_OPENING_RIF, "h8 h9 j10 keep h11 g9", "g9", TTT_E_SYMMETRIC, 220, NULL},
    {TTT_OPENING_RIF, "h8 h9 i9 keep i8 g7", "j10", TTT_E_SYMMETRIC, 219, NULL},
    {TTT_OPENING_RIF, "h8 h9 h10 keep h11 g9 g8", "i9", TTT_E_NOT_OFFERED, 2,
     "pick the offer that stays as Black's fifth move"},
    {TTT_OPENING_RIF, "h8 h9", "pass", TTT_E_STEP, 23, NULL},
    {TTT_OPENING_RIF, "h8 h9 h10 keep pass g9", "i9", TTT_E_SYMMETRIC, 220, NULL},
    {TTT_OPENING_RIF, "h8 h9 h10 keep pass", "pass", TTT_E_STEP, 222, NULL},
    {TTT_OPENING_YAMAGUCHI, "h8 h9 h10", "13", TTT_E_LIMIT, 12, NULL},
    {TTT_OPENING_SOOSYRV8, "h8 h9 h10 keep a1", "9", TTT_E_LIMIT, 8,
     "declare how many fifth moves Black must offer, from 1 to 8"},
    {TTT_OPENING_SOOSYRV8, "h8 h9 h10 keep a1", "0", TTT_E_LIMIT, 8, NULL},
    {TTT_OPENING_SOOSYRV8, "h8 h9 h10 keep a1", "keep", TTT_E_STEP, 8, NULL},
    {TTT_OPENING_TARAGUCHI10, "h8 keep h9 keep h10 keep", "l8", TTT_E_REGION, 46, NULL},
    {TTT_OPENING_TARAGUCHI10, "h8 keep h9 keep h10 keep g8", "5", TTT_E_STEP, 3,
     "keep Black, swap to White, or offer 10 fifth moves and stay Black for good"},
    {TTT_OPENING_TARAGUCHI10, "h8 keep h9 keep h10 keep g8 swap", "m8", TTT_E_REGION, 77, NULL},
    {TTT_OPENING_TARAGUCHI10, "h8 keep h9 keep h10 keep g8 swap", "offer", TTT_E_STEP, 77, NULL},
};

START_TEST(a_refusal_says_why_and_a_step_says_what_to_do)
{
    for (int i = 0; i < COUNT(moments); i++) {
        ttt_opening *opening = opening_after(moments[i].rule, moments[i].before);
        char words[100];
        expect_eq(act(opening, moments[i].refused), moments[i].error);
        expect_eq(ttt_opening_legal_actions(opening, NULL, 0), moments[i].legal);
        ttt_opening_describe(opening, words, sizeof words);
        if (moments[i].words)
            ck_assert_str_eq(words, moments[i].words);
        ttt_opening_destroy(opening);
    }
}
END_TEST

START_TEST(the_longest_opening_is_counted_and_listed)
{
    static const struct {
        const char *actions;
        int step, due, offers;
    } stages[] = {
        {"h8 i9 j6", TTT_STEP_DECLARE, 1, 0}, {"12", TTT_STEP_SWAP, 1, 12},
        {"keep", TTT_STEP_PLACE, 1, 12},      {"o1", TTT_STEP_OFFER, 12, 12},
        {TEN_OFFERS, TTT_STEP_OFFER, 2, 12},  {"a11 a12", TTT_STEP_PICK, 1, 12},
        {"a3", TTT_STEP_OVER, 0, 12},
    };
    ttt_opening *opening = opening_after(TTT_OPENING_YAMAGUCHI, "");
    for (int i = 0; i < COUNT(stages); i++) {
        expect_eq(act(opening, stages[i].actions), TTT_OK);
        expect_eq(step_of(opening), stages[i].step);
        expect_eq(ttt_opening_info(opening, TTT_OPENING_INFO_DUE), stages[i].due);
        expect_eq(ttt_opening_info(opening, TTT_OPENING_INFO_OFFERS), stages[i].offers);
    }
    ttt_game *game = new_game(15, 15, 5, TTT_RULE_RENJU);
    int32_t got[24], wanted[24] = {[3] = TTT_ACTION_DECLARE + 12, TTT_ACTION_KEEP};
    parse_cells(game, "h8 i9 j6", wanted);
    parse_cells(game, "o1 " TEN_OFFERS " a11 a12 a3", wanted + 5);
    expect_cells(got, ttt_opening_history(opening, got, 24), wanted, 19);
    expect_cells(got, ttt_opening_offers(opening, got, 24), wanted + 6, 12);
    ttt_game_destroy(game);
    ttt_opening_destroy(opening);
}
END_TEST

static uint64_t opening_digest(const ttt_opening *opening)
{
    int32_t list[TTT_MAX_CELLS];
    uint64_t digest = (uint64_t)ttt_opening_actor(opening) * 4 + ttt_opening_mark(opening, 0);
    for (int key = TTT_OPENING_INFO_RULE; key <= TTT_OPENING_INFO_STONES; key++)
        digest = ttt_scramble(digest + (uint64_t)ttt_opening_info(opening, key));
    for (int i = ttt_opening_legal_actions(opening, list, TTT_MAX_CELLS); i-- > 0;)
        digest = ttt_scramble(digest + (uint64_t)list[i]);
    for (int i = ttt_opening_offers(opening, list, TTT_MAX_CELLS); i-- > 0;)
        digest = ttt_scramble(digest + (uint64_t)list[i]);
    return digest;
}

static void play_at_random(ttt_opening *opening, struct ttt_random *random)
{
    ttt_opening *copy = ttt_opening_create();
    while (step_of(opening) != TTT_STEP_OVER) {
        int32_t legal[TTT_MAX_CELLS];
        int count = ttt_opening_legal_actions(opening, legal, TTT_MAX_CELLS);
        expect_eq(count > 0, true);
        for (int i = 1; i < count; i++)
            expect_eq(legal[i - 1] < legal[i], true);
        int action = legal[ttt_random_below(random, count)];
        char name[7];
        expect_eq(ttt_opening_action_name(opening, action, name, sizeof name) < 7, true);

        expect_eq(ttt_opening_copy(copy, opening), TTT_OK);
        expect_eq(act(copy, name), TTT_OK);
        expect_eq(ttt_opening_undo(copy), TTT_OK);
        expect_eq(opening_digest(copy) == opening_digest(opening), true);
        expect_eq(ttt_opening_act(opening, action), TTT_OK);
    }
    ttt_opening_destroy(copy);
}

START_TEST(every_opening_comes_to_an_end_and_undo_retraces_it)
{
    struct ttt_random random = {18};
    ttt_opening *opening = ttt_opening_create();
    for (int round = 0; round < 400; round++) {
        int rule = TTT_OPENING_PRO + round % TTT_OPENING_TARAGUCHI10;
        int least = rule == TTT_OPENING_SWAP || rule == TTT_OPENING_SWAP2 ? 5 : 9;
        ttt_game *game = new_game(least + round / 8 % 3, round % 5 ? least : 26, 4, 0);
        expect_eq(ttt_opening_start(opening, game, rule), TTT_OK);
        play_at_random(opening, &random);
        expect_eq(ttt_opening_history(opening, NULL, 0) <= 24, true);
        ttt_opening_copy_game(opening, game);
        expect_eq(ttt_opening_mark(opening, ttt_opening_actor(opening)), ttt_game_turn(game));
        ttt_game_destroy(game);
    }
    ttt_opening_destroy(opening);
}
END_TEST

START_TEST(an_opening_takes_a_games_settings_but_not_its_stones)
{
    ttt_opening *opening = ttt_opening_create();
    ttt_game *settings = new_game(9, 11, 6, TTT_RULE_CARO), *game = new_game(5, 5, 4, 0);
    expect_eq(ttt_opening_info(opening, TTT_OPENING_INFO_RULE), TTT_OPENING_NONE);
    expect_eq(ttt_opening_copy_game(opening, game), TTT_OK);
    ck_assert(ttt_game_width(game) == 3 && ttt_game_height(game) == 3 && ttt_game_k(game) == 3);

    set_up(settings, "a1", "b2", TTT_O);
    expect_eq(ttt_opening_start(opening, settings, TTT_OPENING_SWAP), TTT_OK);
    expect_eq(ttt_opening_info(opening, TTT_OPENING_INFO_DUE), 3);
    expect_eq(ttt_opening_copy_game(opening, game), TTT_OK);
    ck_assert(ttt_game_width(game) == 9 && ttt_game_height(game) == 11 && ttt_game_k(game) == 6);
    expect_eq(ttt_game_rules(game), TTT_RULE_CARO);
    expect_eq(ttt_game_legal_moves(game, NULL, 0), 9 * 11);
    expect_eq(ttt_game_turn(game), TTT_X);
    ttt_game_destroy(game);
    ttt_game_destroy(settings);
    ttt_opening_destroy(opening);
}
END_TEST

START_TEST(a_game_without_room_is_refused_and_nothing_changes)
{
    ttt_opening *opening = opening_after(TTT_OPENING_RIF, "h8");
    ttt_game *narrow = new_game(15, 8, 5, 0), *short_lines = new_game(15, 15, 3, 0);
    ttt_game *thin = new_game(4, 15, 4, 0), *gravity = new_game(15, 15, 5, TTT_RULE_GRAVITY);
    for (int rule = TTT_OPENING_PRO; rule <= TTT_OPENING_TARAGUCHI10; rule++) {
        bool needs_9 = rule != TTT_OPENING_SWAP && rule != TTT_OPENING_SWAP2;
        expect_eq(ttt_opening_start(opening, needs_9 ? narrow : thin, rule), TTT_E_UNSUPPORTED);
        expect_eq(ttt_opening_start(opening, short_lines, rule), TTT_E_UNSUPPORTED);
        expect_eq(ttt_opening_start(opening, gravity, rule), TTT_E_UNSUPPORTED);
    }
    expect_eq(ttt_opening_start(opening, narrow, 9), TTT_E_UNSUPPORTED);
    expect_eq(ttt_opening_legal_actions(opening, NULL, 0), 8);
    expect_eq(ttt_opening_start(opening, short_lines, TTT_OPENING_NONE), TTT_OK);
    expect_eq(ttt_opening_start(opening, gravity, TTT_OPENING_NONE), TTT_OK);
    ttt_game_destroy(gravity);
    ttt_game_destroy(thin);
    ttt_game_destroy(narrow);
    ttt_game_destroy(short_lines);
    ttt_opening_destroy(opening);
}
END_TEST

START_TEST(names_are_read_as_people_write_them)
{
    char name[13];
    for (int rule = TTT_OPENING_NONE; rule <= TTT_OPENING_TARAGUCHI10; rule++) {
        ck_assert_int_lt(ttt_opening_rule_name(rule, name, sizeof name), sizeof name);
        expect_eq(ttt_opening_parse_rule(name), rule);
    }
    expect_eq(ttt_opening_parse_rule("taraguchi10"), TTT_OPENING_TARAGUCHI10);
    expect_eq(ttt_opening_parse_rule(" Long Pro\r\n"), TTT_OPENING_LONG_PRO);
    expect_eq(ttt_opening_parse_rule("SWAP 2"), TTT_OPENING_SWAP2);
    expect_eq(ttt_opening_parse_rule("Soosyrv-5"), TTT_E_UNSUPPORTED);
    expect_eq(ttt_opening_parse_rule(""), TTT_E_UNSUPPORTED);

    ttt_opening *opening = opening_after(TTT_OPENING_SWAP2, "");
    expect_eq(ttt_opening_parse_action(opening, " Swap\n"), TTT_ACTION_SWAP);
    expect_eq(ttt_opening_parse_action(opening, "08 "), TTT_ACTION_DECLARE + 8);
    expect_eq(ttt_opening_parse_action(opening, "99999999999"), TTT_E_SYNTAX);
    expect_eq(ttt_opening_parse_action(opening, ""), TTT_E_SYNTAX);
    expect_eq(ttt_opening_action_name(opening, 15 * 15, name, sizeof name), TTT_E_OFF_BOARD);
    ttt_opening_destroy(opening);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE(
        "opening", each_rule_runs_as_published, a_refusal_says_why_and_a_step_says_what_to_do,
        the_longest_opening_is_counted_and_listed,
        every_opening_comes_to_an_end_and_undo_retraces_it,
        an_opening_takes_a_games_settings_but_not_its_stones,
        a_game_without_room_is_refused_and_nothing_changes, names_are_read_as_people_write_them);
}
