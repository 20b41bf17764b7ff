/* A match's line of text. The lines here are frozen: every later release must read them. */
#include "matches.h"

static const char swap2_text[] = "m1 15,15,5 rules=renju opening=swap2 t=cuyo,3uw,0 "
                                 "h8:1jk h9:1jk j10:1jk swap:mdk used=15o ask=1,1 #3bon";

START_TEST(a_stored_match_reads_and_is_written_the_same)
{
    ttt_match *match = new_match(TTT_OPENING_SWAP2, "10+5"), *read = ttt_match_create();
    act_every(match, 2 * SECOND, "h8 h9 j10");
    act_every(match, 29 * SECOND, "swap");
    ttt_match_pass_time(match, 1500);
    ttt_match_ask(match, 1, TTT_REQUEST_DRAW);
    expect_text(match, swap2_text);

    expect_eq(ttt_match_read(read, swap2_text), TTT_OK);
    expect_for_seats(read, TTT_MATCH_TIME_LEFT_MS, 597500, 576000);
    expect_for_seats(read, TTT_MATCH_REQUEST, TTT_REQUEST_NONE, TTT_REQUEST_DRAW);
    expect_eq(ttt_match_read(read, " \tm1 3,3,3 #777r\r\n"), TTT_OK);
    expect_eq(ttt_match_legal_actions(read, NULL, 0), 9);
    ttt_match_destroy(read);
    ttt_match_destroy(match);
}
END_TEST

START_TEST(a_set_up_and_an_ending_are_kept)
{
    static const char text[] = "m1 3,3,3 setup=o......x b2 c3 end=7,1 #gbha";
    ttt_game *game = new_game(3, 3, 3, TTT_RULE_FREESTYLE);
    set_up(game, "a1", "-", TTT_O);
    play(game, "b2 c3");
    ttt_game_end(game, TTT_X, TTT_END_FORFEIT);
    ttt_match *match = match_from(game, TTT_OPENING_NONE, "none");
    expect_text(match, text);

    ttt_game_configure(game, 5, 5, 4, TTT_RULE_EXACT);
    expect_eq(ttt_match_read(match, text), TTT_OK);
    ttt_match_copy_game(match, game);
    expect_result(game, TTT_X, TTT_END_FORFEIT);
    expect_eq(ttt_game_bits(game, TTT_X), 1 << 6 | 1 << 2);
    ttt_match_destroy(match);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(a_short_buffer_gets_the_start_of_the_text)
{
    ttt_match *match = ttt_match_create();
    ttt_match_read(match, swap2_text);
    expect_eq(ttt_match_write(match, NULL, 0), (long)strlen(swap2_text));
    for (size_t size = 1; size <= sizeof swap2_text; size++) {
        char text[sizeof swap2_text];
        expect_eq(ttt_match_write(match, text, size), (long)strlen(swap2_text));
        expect_eq(strlen(text) == size - 1 && strncmp(text, swap2_text, size - 1) == 0, true);
    }
    ttt_match_destroy(match);
}
END_TEST

static void expect_refusal(const char *text, int error)
{
    ttt_match *match = ttt_match_create();
    act_every(match, 0, "a1");
    struct match_text before = text_of(match);
    if (ttt_match_read(match, text) != error)
        ck_abort_msg("\"%s\" does not give error %d", text, error);
    expect_text(match, before.text);
    ttt_match_destroy(match);
}

START_TEST(a_text_that_is_cut_or_changed_anywhere_is_refused)
{
    for (size_t at = 0; at < strlen(swap2_text); at++) {
        char text[sizeof swap2_text];
        memcpy(text, swap2_text, sizeof text);
        for (int byte = 0; byte < 256; byte++) {
            text[at] = (char)byte;
            if (text[at] != swap2_text[at])
                expect_refusal(text, TTT_E_SYNTAX);
        }
    }
}
END_TEST

START_TEST(a_right_checksum_lets_no_nonsense_through)
{
    static const char *const nonsense[] = {
        "m1 3,3 #i8tp",
        "m1 0,3,3 #qlqb",
        "m1 3,3,3 b2 b2 #3s4i",
        "m1 3,3,3 d4 #zv51",
        "m1 3,3,3 abcdefghijklmnopqrstuvwxyz #k3ex",
        "m1 3,3,3 t=0,5,0 #dzhm",
        "m1 3,3,3 t=zzzzzzzzzzzzzzzzz,0,0 #siik",
        "m1 3,3,3 t=zz,0,0 b2: #2o66",
        "m1 3,3,3 t=zz,0,0 used=-1 #28c6",
        "m1 3,3,3 t=z,0,k used=k #s6ur",
        "m1 3,3,3 ask=2,0 #d3ta",
        "m1 3,3,3 end=1,1 #3iog",
        "m1 3,3,3 setup=.x #pgp3",
        "m1 3,3,3 rules=vanishing setup=ox ages=12 #len9",
        "m1 7,6,4 rules=gravity setup=xo #wlsr",
    };
    static const char *const later[] = {
        "m2 3,3,3 #ih77",
        "m1 3,3,3 rules=hexagonal #8q26",
        "m1 3,3,3 rules=renju #tfuj",
        "m1 9,9,5 opening=swap9 #6jco",
        "m1 3,3,3 opening=swap2 #pgb6",
        "m1 3,3,3 b2 handicap=2 #8v7a",
        "m1 3,3,3 #1 #7vux",
        "m1 3,3,3; #quvb",
    };
    for (int i = 0; i < COUNT(nonsense); i++)
        expect_refusal(nonsense[i], TTT_E_SYNTAX);
    for (int i = 0; i < COUNT(later); i++)
        expect_refusal(later[i], TTT_E_UNSUPPORTED);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("match text", a_stored_match_reads_and_is_written_the_same,
                 a_set_up_and_an_ending_are_kept, a_short_buffer_gets_the_start_of_the_text,
                 a_text_that_is_cut_or_changed_anywhere_is_refused,
                 a_right_checksum_lets_no_nonsense_through);
}
