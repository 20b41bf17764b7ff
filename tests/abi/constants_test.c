/* Programs carry these numbers inside them, so none may ever change. New ones are added here. */
#include <stdlib.h>

#include "../rules/play.h"

/* clang-format off */
#define PIN(name, number) {#name, name, number}
/* clang-format on */

static const struct {
    const char *name;
    long value, pinned;
} constants[] = {
    PIN(TTT_NONE, 0),
    PIN(TTT_X, 1),
    PIN(TTT_O, 2),
    PIN(TTT_PASS, 32767),
    PIN(TTT_MAX_SIDE, 26),
    PIN(TTT_MAX_CELLS, 676),
    PIN(TTT_OK, 0),
    PIN(TTT_E_ARGUMENT, -1),
    PIN(TTT_E_MEMORY, -2),
    PIN(TTT_E_BUFFER, -3),
    PIN(TTT_E_UNSUPPORTED, -4),
    PIN(TTT_E_LIMIT, -5),
    PIN(TTT_E_STATE, -6),
    PIN(TTT_E_NOT_STARTED, -7),
    PIN(TTT_E_FINISHED, -8),
    PIN(TTT_E_TURN, -9),
    PIN(TTT_E_OFF_BOARD, -10),
    PIN(TTT_E_OCCUPIED, -11),
    PIN(TTT_E_OVERLINE, -12),
    PIN(TTT_E_DOUBLE_FOUR, -13),
    PIN(TTT_E_DOUBLE_THREE, -14),
    PIN(TTT_E_SYNTAX, -15),
    PIN(TTT_E_FLOATING, -16),
    PIN(TTT_OUTCOME_UNKNOWN, 0),
    PIN(TTT_OUTCOME_LOSS, 1),
    PIN(TTT_OUTCOME_DRAW, 2),
    PIN(TTT_OUTCOME_WIN, 3),
    PIN(TTT_RULE_FREESTYLE, 0),
    PIN(TTT_RULE_EXACT, 1),
    PIN(TTT_RULE_RENJU, 4),
    PIN(TTT_RULE_CARO, 8),
    PIN(TTT_RULE_LAST_REPLY, 256),
    PIN(TTT_RULE_GRAVITY, 512),
    PIN(TTT_THREAT_NONE, 0),
    PIN(TTT_THREAT_THREE, 1),
    PIN(TTT_THREAT_DOUBLE_THREE, 2),
    PIN(TTT_THREAT_FOUR, 3),
    PIN(TTT_THREAT_FOUR_THREE, 4),
    PIN(TTT_THREAT_OPEN_FOUR, 5),
    PIN(TTT_THREAT_WIN, 6),
    PIN(TTT_BATCH_WAIT, 32765),
    PIN(TTT_BATCH_RESIGN, 32766),
    PIN(TTT_END_NONE, 0),
    PIN(TTT_END_LINE, 1),
    PIN(TTT_END_FULL, 2),
    PIN(TTT_END_BOTH_LINES, 3),
    PIN(TTT_END_PASSES, 4),
    PIN(TTT_END_RESIGNED, 5),
    PIN(TTT_END_TIMEOUT, 6),
    PIN(TTT_END_FORFEIT, 7),
    PIN(TTT_END_AGREED, 8),
    PIN(TTT_LEVEL_EASY, 0),
    PIN(TTT_LEVEL_MEDIUM, 5),
    PIN(TTT_LEVEL_HARD, 10),
    PIN(TTT_LEVEL_BEST, 20),
    PIN(TTT_UNLIMITED, 2147483647),
    PIN(TTT_OPT_LEVEL, 1),
    PIN(TTT_OPT_SEED, 2),
    PIN(TTT_OPT_TIME_MS, 3),
    PIN(TTT_OPT_TIME_LEFT_MS, 4),
    PIN(TTT_OPT_NODES, 5),
    PIN(TTT_OPT_DEPTH, 6),
    PIN(TTT_OPT_THREADS, 7),
    PIN(TTT_OPT_MEMORY, 8),
    PIN(TTT_INFO_CELL, 1),
    PIN(TTT_INFO_OUTCOME, 2),
    PIN(TTT_INFO_PLIES, 3),
    PIN(TTT_INFO_SCORE, 4),
    PIN(TTT_INFO_DEPTH, 5),
    PIN(TTT_INFO_NODES, 6),
    PIN(TTT_INFO_TIME_MS, 7),
    PIN(TTT_OPT_SHORTEST, 9),
    PIN(TTT_OPT_PROOF, 10),
    PIN(TTT_OPT_BOOK, 11),
    PIN(TTT_OPT_INCREMENT_MS, 12),
    PIN(TTT_PROOF_ANY, 0),
    PIN(TTT_PROOF_VCF, 1),
    PIN(TTT_PROOF_VCT, 2),
    PIN(TTT_INFO_DONE, 8),
    PIN(TTT_INFO_MIN_PLIES, 9),
    PIN(TTT_INFO_FLAW, 10),
    PIN(TTT_VERDICT_BEST, 0),
    PIN(TTT_VERDICT_GOOD, 1),
    PIN(TTT_VERDICT_INACCURACY, 2),
    PIN(TTT_VERDICT_MISTAKE, 3),
    PIN(TTT_VERDICT_BLUNDER, 4),
    PIN(TTT_FLAW_NONE, 0),
    PIN(TTT_FLAW_MISSED_WIN, 1),
    PIN(TTT_FLAW_MISSED_BLOCK, 2),
    PIN(TTT_FLAW_LOSING_MOVE, 3),
    PIN(TTT_FORMAT_AUTO, 0),
    PIN(TTT_FORMAT_SGF, 1),
    PIN(TTT_FORMAT_PSQ, 2),
    PIN(TTT_FORMAT_MOVES, 3),
    PIN(TTT_FORMAT_POSITION, 4),
    PIN(TTT_FORMAT_RENLIB, 5),
    PIN(TTT_FORMAT_COLUMNS, 6),
    PIN(TTT_NO_NODE, 0),
    PIN(TTT_ANSWER_ACCEPT, 1),
    PIN(TTT_ANSWER_DECLINE, 2),
    PIN(TTT_ANSWER_BUSY, 3),
    PIN(TTT_EVENT_NONE, 0),
    PIN(TTT_EVENT_OFFERED, 1),
    PIN(TTT_EVENT_STARTED, 2),
    PIN(TTT_EVENT_DECLINED, 3),
    PIN(TTT_EVENT_MOVED, 4),
    PIN(TTT_EVENT_LAST_REPLY, 5),
    PIN(TTT_EVENT_FINISHED, 6),
    PIN(TTT_EVENT_CLOSED, 7),
    PIN(TTT_PEER_STATE, 1),
    PIN(TTT_PEER_MY_MARK, 2),
    PIN(TTT_PEER_REASON, 3),
    PIN(TTT_PEER_REASON_MINE, 4),
    PIN(TTT_PEER_OFFER_WIDTH, 5),
    PIN(TTT_PEER_OFFER_HEIGHT, 6),
    PIN(TTT_PEER_OFFER_K, 7),
    PIN(TTT_PEER_OFFER_RULES, 8),
    PIN(TTT_PEER_OFFER_MY_MARK, 9),
    PIN(TTT_STATE_IDLE, 0),
    PIN(TTT_STATE_OFFERING, 1),
    PIN(TTT_STATE_OFFERED, 2),
    PIN(TTT_STATE_PLAYING, 3),
    PIN(TTT_STATE_RESIGNING, 4),
    PIN(TTT_STATE_CLOSED, 5),
    PIN(TTT_REASON_NONE, 0),
    PIN(TTT_REASON_DECLINED, 1),
    PIN(TTT_REASON_BUSY, 2),
    PIN(TTT_REASON_UNSUPPORTED, 3),
    PIN(TTT_REASON_QUIT, 4),
    PIN(TTT_REASON_LOST, 5),
    PIN(TTT_REASON_VERSION, 6),
    PIN(TTT_REASON_PROTOCOL, 7),
    PIN(TTT_REASON_OUT_OF_TURN, 8),
    PIN(TTT_REASON_ILLEGAL_MOVE, 9),
    PIN(TTT_REASON_LONG_LINE, 10),
    PIN(TTT_E_STEP, -17),
    PIN(TTT_E_REGION, -18),
    PIN(TTT_E_SYMMETRIC, -19),
    PIN(TTT_E_NOT_OFFERED, -20),
    PIN(TTT_E_CHARSET, -21),
    PIN(TTT_E_ASSUMED, -22),
    PIN(TTT_E_FROM_ZERO, -23),
    PIN(TTT_E_LOSS, -24),
    PIN(TTT_READ_FROM_ZERO, 1),
    PIN(TTT_READ_ANY_GM, 2),
    PIN(TTT_CHARSET_UTF8, 0),
    PIN(TTT_CHARSET_STATED, 1),
    PIN(TTT_CHARSET_ASSUMED, 2),
    PIN(TTT_AS_TAG, -1),
    PIN(TTT_OPENING_NONE, 0),
    PIN(TTT_OPENING_PRO, 1),
    PIN(TTT_OPENING_LONG_PRO, 2),
    PIN(TTT_OPENING_SWAP, 3),
    PIN(TTT_OPENING_SWAP2, 4),
    PIN(TTT_OPENING_RIF, 5),
    PIN(TTT_OPENING_YAMAGUCHI, 6),
    PIN(TTT_OPENING_SOOSYRV8, 7),
    PIN(TTT_OPENING_TARAGUCHI10, 8),
    PIN(TTT_ACTION_SWAP, 1000),
    PIN(TTT_ACTION_KEEP, 1001),
    PIN(TTT_ACTION_EXTEND, 1002),
    PIN(TTT_ACTION_OFFER, 1003),
    PIN(TTT_ACTION_DECLARE, 1100),
    PIN(TTT_STEP_OVER, 0),
    PIN(TTT_STEP_PLACE, 1),
    PIN(TTT_STEP_SWAP, 2),
    PIN(TTT_STEP_DECLARE, 3),
    PIN(TTT_STEP_OFFER, 4),
    PIN(TTT_STEP_PICK, 5),
    PIN(TTT_OPENING_INFO_RULE, 1),
    PIN(TTT_OPENING_INFO_STEP, 2),
    PIN(TTT_OPENING_INFO_DUE, 3),
    PIN(TTT_OPENING_INFO_OFFERS, 4),
    PIN(TTT_OPENING_INFO_STONES, 5),
    PIN(TTT_MATCH_MARK, 1),
    PIN(TTT_MATCH_OUTCOME, 2),
    PIN(TTT_MATCH_TIME_LEFT_MS, 3),
    PIN(TTT_MATCH_TURN_LEFT_MS, 4),
    PIN(TTT_MATCH_REQUEST, 5),
    PIN(TTT_MATCH_TAKEBACK, 6),
    PIN(TTT_MATCH_STEP, 7),
    PIN(TTT_MATCH_ENDING, 8),
    PIN(TTT_MATCH_OPENING, 9),
    PIN(TTT_MATCH_GAME_MS, 10),
    PIN(TTT_MATCH_INCREMENT_MS, 11),
    PIN(TTT_MATCH_MOVE_MS, 12),
    PIN(TTT_EVENT_GREETED, 8),
    PIN(TTT_EVENT_ACTED, 9),
    PIN(TTT_EVENT_ASKED, 10),
    PIN(TTT_EVENT_REFUSED, 11),
    PIN(TTT_EVENT_TAKEN_BACK, 12),
    PIN(TTT_REQUEST_NONE, 0),
    PIN(TTT_REQUEST_DRAW, 1),
    PIN(TTT_REQUEST_TAKEBACK, 2),
    PIN(TTT_PEER_VERSION, 10),
    PIN(TTT_PEER_OPENING, 11),
    PIN(TTT_PEER_GAME_MS, 12),
    PIN(TTT_PEER_INCREMENT_MS, 13),
    PIN(TTT_PEER_MOVE_MS, 14),
    PIN(TTT_PEER_MY_SEAT, 15),
    PIN(TTT_PEER_THEIR_TIME_MS, 16),
    PIN(TTT_PEER_REQUEST, 17),
    PIN(TTT_PEER_REQUEST_MINE, 18),
};

START_TEST(each_constant_keeps_its_value)
{
    for (int i = 0; i < COUNT(constants); i++)
        ck_assert_msg(constants[i].value == constants[i].pinned, "%s is %ld, and was %ld",
                      constants[i].name, constants[i].value, constants[i].pinned);
}
END_TEST

static bool is_pinned(const char *name)
{
    for (int i = 0; i < COUNT(constants); i++)
        if (strcmp(constants[i].name, name) == 0)
            return true;
    return false;
}

START_TEST(the_header_has_no_other_constant)
{
    char *header = test_read_file(TTT_SOURCE_DIR "/include/ttt.h", NULL), name[64];
    int count = 0;
    for (char *line = strtok(header, "\n"); line; line = strtok(NULL, "\n")) {
        if (sscanf(line, " # define %63s", name) != 1 || strcmp(name, "TTT_H") == 0 ||
            strcmp(name, "TTT_API") == 0 || strstr(name, "TTT_VERSION_"))
            continue;
        ck_assert_msg(is_pinned(name), "%s is not pinned", name);
        count++;
    }
    ck_assert_int_eq(count, COUNT(constants));
    free(header);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("constants", each_constant_keeps_its_value, the_header_has_no_other_constant);
}
