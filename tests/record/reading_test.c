/* Text as people and programs write it, and what it must come to. */
#include "describe.h"

#include <string.h>

#define GOMOKU "15x15 k5 r0 X: "
#define PSQ "Piskvorky 15x15, 11:11, 0\n"
#define PLAYOK "[Black \"A\"]\n[White \"B\"]\n[GameType \"61,15\"]\n\n"

struct reading {
    const char *text, *games, *message;
};

static const struct reading readings[] = {
    /* SGF */
    {"(;GM[4]SZ[15];B[hh];W[ig])", GOMOKU "h8 i9", ""},
    {"\n (\n ;GM[1] SZ [ 15 ]\n;B [hh] ;W[ig];)\n", GOMOKU "h8 i9", ""},
    {"(;GM[5]B[hh]W[ig])", GOMOKU "h8 i9", ""},
    {"(;gm[4]Sz[15];b[HH];White[IG])", GOMOKU "h8 i9", ""},
    {"(;SZ[7:6]KR[k=4]RU[exact];W[ga];B[af])", "7x6 k4 r1 O: g6 a1", ""},
    {"(;RU[Soosyrv-8];B[hh];W[];B[tt])", "15x15 k5 r4 X: h8 pass pass =- passes", ""},
    {"(;SZ[20]RU[Standard Gomoku];B[tt])", "20x20 k5 r1 X: t1", ""},
    {"(;RU[4];B[hh])(;RU[Exact, Caro];B[hh])", "15x15 k5 r4 X: h8 | 15x15 k5 r9 X: h8", ""},
    {"(;RU[Japanese];B[hh])", GOMOKU "h8",
     "line 1, column 6: the rules \"Japanese\" are not known, so that value has no effect"},
    {"(;SZ[3]KR[k=3]AB[aa:ba]AW[cc]AE[aa]PL[W];W[aa])", "3x3 k3 r0 [Xb3 Oc1] O: a3", ""},
    {"(;AB[hh][ii];W[aa])", "15x15 k5 r0 [Xh8 Xi7] O: a15", ""},
    {"(;B[hh];PL[W];W[ig])", GOMOKU "h8 i9", ""},
    {"(;RE[W+R];B[hh](;W[ig](;B[aa])(;B[ab]))(;W[hg])(;))",
     GOMOKU "h8 i9 a15 =O resigned | " GOMOKU "h8 i9 a14 | " GOMOKU "h8 h9 | " GOMOKU "h8", ""},
    {"(;B[hh](;RE[B+Time]W[ig])(;RE[Draw]W[hg]))",
     GOMOKU "h8 i9 =X timeout | " GOMOKU "h8 h9 =- agreed", ""},
    {"(;RE[b+f];B[hh])(;RE[Void];B[hh])", GOMOKU "h8 =X forfeit | " GOMOKU "h8", ""},
    {"(;RE[B+1];B[hh])", GOMOKU "h8 =X agreed", ""},
    {"(;RE[Black won];B[hh])", GOMOKU "h8",
     "line 1, column 6: \"Black won\" is no SGF result, and has no effect"},
    {"R1 final (replay)\n(;C[;B[aa\\])]\n;B[hh]LB[ig:A]5A[aa]\n;W[ig]BL[3]TE[1])\nbye",
     GOMOKU "h8 i9", "line 1, column 1: text outside the game was moved into its TX property"},
    {"(;SZ[15]B[hh]W[ig]B[gj])", GOMOKU "h8 i9 g6", ""},
    {"(;SZ[3];B[bb];W[aa];B[ca];W[ba];B[ac])", "3x3 k3 r0 X: b2 a3 c3 b3 a1 =X line", ""},
    {"(;SZ[7:6]RU[gravity];B[df];W[de])", "7x6 k4 r512 X: d1 d2", ""},
    {"(;KR[gravity];B[df])", "7x6 k4 r512 X: d1", ""},
    {"(;GM[]RE[W+Forfeit];B[hh])(;RE[B+Resign];B[hh])",
     GOMOKU "h8 =O forfeit | " GOMOKU "h8 =X resigned", ""},
    {"(;PL[2];W[hh])(;AB[aa]PL[1])", "15x15 k5 r0 O: h8 | 15x15 k5 r0 [Xa15] X:", ""},
    {"(;AW[aa])", "15x15 k5 r0 [Oa15] X:", ""},
    {"(;RU[Renju (RIF)];B[hH];W[ig]\n)", "15x15 k5 r4 X: h8 i9", ""},
    {"(;B[hh]W[ig])(;W[ig]B[hh])(;B[hh]\n;W[ig])",
     GOMOKU "h8 i9 | 15x15 k5 r0 O: i9 h8 | " GOMOKU "h8 i9", ""},

    /* One odd value costs nothing */
    {"(;GM[gomoku];B[hh])", GOMOKU "h8",
     "line 1, column 6: expected the number of a game in GM, found \"gomoku\", so that value has "
     "no effect"},
    {"(;SZ[15:];B[hh])", GOMOKU "h8",
     "line 1, column 6: expected a size such as 15 or 7:6, found \"15:\", so that value has no "
     "effect"},
    {"(;SZ[x];B[hh])", GOMOKU "h8",
     "line 1, column 6: expected a size such as 15 or 7:6, found \"x\", so that value has no "
     "effect"},
    {"(;SZ[15a];B[hh])", GOMOKU "h8",
     "line 1, column 6: expected a size such as 15 or 7:6, found \"15a\", so that value has no "
     "effect"},
    {"(;RU[Standard Renju];B[hh])", GOMOKU "h8",
     "line 1, column 6: the rules \"Standard Renju\" are not known, so that value has no effect"},
    {"(;AB[ac:ca])",
     "15x15 k5 r0 X:", "line 1, column 6: AB[ac:ca] is no set-up, and has no effect"},
    {"Round 1\nBoard 2\n(;B[hh])", GOMOKU "h8",
     "line 1, column 1: text outside the game was moved into its TX property"},
    {"(;PB[é [3d]];B[hh])", GOMOKU "h8",
     "line 1, column 6: a ']' without its backslash was taken as part of this value"},
    {"(;B[hh][ig])", GOMOKU "h8", "line 1, column 9: a move's second value has no effect"},
    {"(;AB[cc:aa][hh])",
     "15x15 k5 r0 [Xh8] O:", "line 1, column 6: AB[cc:aa] is no set-up, and has no effect"},
    {"(;PL[X])", "15x15 k5 r0 X:", "line 1, column 6: PL[X] is no set-up, and has no effect"},
    {"(;SZ[0];B[hh])", GOMOKU "h8",
     "line 1, column 6: the board is 0x0, and a side must be 1 to 26, so that value has no effect"},
    {"(;SZ[15]SZ[19];B[hh])", GOMOKU "h8",
     "line 1, column 12: the board was already given as 15x15, so that value has no effect"},
    {"(;KR[k=0];B[hh])", GOMOKU "h8",
     "line 1, column 8: k must be 1 to 26, not \"0\", so that value has no effect"},
    {"```sgf\n(;B[hh])\n```\n", GOMOKU "h8", ""},

    /* PSQ */
    {PSQ "8,8,0\n9,7,0\n-1\n", GOMOKU "h8 i9", ""},
    {"PISKVORKY 7X6; 0:0; 0\n\n 7; 1\n1;6;0;\n", "7x6 k5 r0 X: g6 a1", ""},
    {PSQ "8,8,0\n9,7,0\nA\nB\n-1\n0,Renju\n", "15x15 k5 r4 X: h8 i9 =- agreed", ""},
    {PSQ "8,8,0\n9,7,0\nA\nB\n-1\n2,Standard2\n", "15x15 k5 r1 X: h8 i9", ""},
    {PSQ "8,8,5\n9,7,0\nA\nB\n-1\n2,Caro\n", "15x15 k5 r9 X: h8 i9 =O agreed", ""},
    {PSQ "8,8,0\n8,8,0\nA\nB\n-1\n2,Freestyle15\n", GOMOKU "h8 =X forfeit", ""},
    {PSQ "8,8,0\nA\nB\n15\n", GOMOKU "h8",
     "line 5, column 1: the game ended on time, but it is not said whose"},
    {"Final\n" PSQ "8,8,0\n-1\n" PSQ "1,1,0\n", GOMOKU "h8 | " GOMOKU "a15",
     "left out: the title (line 1)"},

    /* Other programs' exports */
    {"A1\nB2\n10,10,703\n0,9,31\n-1\n", "20x20 k5 r0 X: k10 a11",
     "a .rec file names no board, and 20x20 is usual"},
    {"15\n19\n2\n7 7\n0 18\n", "19x15 k5 r0 X: h8 s15", ""},
    {"15\n15\n3\n7 7\n", GOMOKU "h8", "the file announces 3 moves and holds 1"},
    {"https://www.gomocalc.com/#/h8i9h10", GOMOKU "h8 i9 h10", ""},
    {"Mine\n\nwww.gomocalc.com/?lang=en#/H8I9\nhttps://www.playok.com/p/?g=gm+c3l7f8#2",
     GOMOKU "h8 i9 | " GOMOKU "c3 l7 f8", "left out: the title (line 1)"},
    {PLAYOK "1. h8 h9 2. i9 white 3. -- g7\n4. j10 1-0", GOMOKU "h8 h9 i9 g7 j10 =X agreed", ""},
    {PLAYOK "1. h8 h9 2. i9 black 3. g7 j10 1-0\n\n[GameType \"61,9\"]\n1.a1 *",
     GOMOKU "h8 h9 i9 g7 j10 =O agreed | 9x9 k5 r0 X: a1", ""},
    {"https://www.playok.com/p/?g=gm.W0JsYWNrICJBIl0KMS4gaDggaTk%3D", GOMOKU "h8 i9", ""},

    /* Columns */
    {"4453", "7x6 k4 r512 X: d1 d2 e1 c1", ""},
    {"4, 4, 5\n1212121 -3", "7x6 k4 r512 X: d1 d2 e1 | 7x6 k4 r512 X: a1 b1 a2 b2 a3 b3 a4 =X line",
     "left out: scores (line 2)"},
    {"4 4\n,,\n4,5 3", "7x6 k4 r512 X: d1 d2 | 7x6 k4 r512 X: d1 e1 c1", ""},

    /* Move lists */
    {"2024\n\nh8 i9", GOMOKU "h8 i9", "left out: the title (line 1)"},
    {"h8! i9?? h10!? a1+", GOMOKU "h8 i9 h10 a1", "left out: judgements of moves (line 1)"},
    {"h8 -> i9 \u2192 h10/a1|b2_c3", GOMOKU "h8 i9 h10 a1 b2 c3", ""},
    {"['h8', 'i9']\n(h8)(h9)", GOMOKU "h8 i9 | " GOMOKU "h8 h9", ""},
    {"B:h8 W:i9 Black b2 white-c3 X d4", GOMOKU "h8 i9 b2 c3 d4", ""},
    {"1.黑H8 2.白I9 3. ●h10", GOMOKU "h8 i9 h10", ""},
    {"1. h8 {best} i9 (1... h9 (h7)) 2. h10", GOMOKU "h8 i9 h10",
     "left out: remarks in brackets (line 1)"},
    {"h8 i9 h10", GOMOKU "h8 i9 h10", ""},
    {"\u201ch8\u201d\u2003\u2018i9\u2019\u2013h10\u2014a1\u3002", GOMOKU "h8 i9 h10 a1", ""},
    {"1. h8\n1... i9\n1/2-1/2\nh8 h9 0-1\nh8 g7 *",
     GOMOKU "h8 i9 | " GOMOKU "h8 h9 | " GOMOKU "h8 g7", "left out: results (line 3)"},
    {"# mine\nh8 i9", GOMOKU "h8 i9", "left out: comments (line 1)"},
    {"<b>Final</b>\x7f\nh8 i9", GOMOKU "h8 i9", "left out: the title (line 1)"},
    {"(Final)\nh8 i9", GOMOKU "h8 i9", "left out: the title (line 1)"},
    {"H8I9H10\n\na1,\tb2; c3-d4.", GOMOKU "h8 i9 h10 | " GOMOKU "a1 b2 c3 d4", ""},
    {"1. h8 i9 2. h10", GOMOKU "h8 i9 h10", ""},
    {"1.h8 2.i9 3.h10", GOMOKU "h8 i9 h10", ""},
    {"1) h8 i9\n2) h10\n2... a1\n\n1. b2", GOMOKU "h8 i9 h10 a1 | " GOMOKU "b2", ""},
    {"\"h8\",\"i9\"\n,,\n", GOMOKU "h8 i9", ""},
    {"ｈ８，Ｉ９\u00a0h10、a1", GOMOKU "h8 i9 h10 a1", ""},
    {"15x15, Passau 2024\n-----\nh8 i9 1-0 # a miniature\n\nGame 2\nh8 h9",
     GOMOKU "h8 i9 | " GOMOKU "h8 h9",
     "left out: the title (line 1), comments (line 3), results (line 3)"},
    {"h8\ni9\n", GOMOKU "h8 | " GOMOKU "i9",
     "line 2, column 1: each line was read as a game of one move; to make them one game, number "
     "the moves or put them on one line"},

    /* Positions */
    {"x.o/.x./... o k=3 freestyle", "3x3 k3 r0 [Xa3 Oc3 Xb2] O:", ""},
    {"X-O / _X_ / ---", "3x3 k3 r0 [Xa3 Oc3 Xb2] O:", ""},
    {"x.o\n.x.\n...\n", "3x3 k3 r0 [Xa3 Oc3 Xb2] O:", ""},
    {"O to move:\n.../...", "3x2 k2 r0 O:", ""},
    {"X wins\nx . o\n. x .\n. . .\nX to move, k = 2\n", "3x3 k2 r0 [Xa3 Oc3 Xb2] -: =X line",
     "left out: the title (line 1)"},
    {"o../.../...\n..../.... exact last-reply", "3x3 k3 r0 [Oa3] X: | 4x2 k2 r257 X:", ""},
    {"X to move and win\nX to move.\nx../...",
     "3x2 k2 r0 [Xa2] X:", "left out: the title (line 1)"},
    {"x..\n...\nx\n\nx..\n...\no k=3", "3x2 k2 r0 [Xa2] X: | 3x2 k3 r0 [Xa2] O:", ""},
    {"# mine\n# and yours\n..\n..\no", "2x2 k2 r0 O:", "left out: comments (line 1)"},
    {"# mine\n..\n..\n\n.\n.\no", "2x2 k2 r0 X: | 1x3 k1 r0 [Oa1] -: =O line",
     "left out: comments (line 1)"},
    {"x o k=2 exact,caro", "1x1 k2 r9 [Xa1] -: =- full", ""},
    {".../... renju", "3x2 k5 r4 X:", ""},
    {"...../...../...../..o../..x.. gravity", "5x5 k4 r512 [Oc2 Xc1] X:", ""},
};

static void check_reading(const struct reading *reading, const char *bytes, size_t length)
{
    ttt_record *record = ttt_record_create();
    int count = ttt_record_read(record, TTT_FORMAT_AUTO, bytes, length);
    ck_assert_msg(count > 0, "%s: %s", reading->text, message_of(record));
    ck_assert_str_eq(message_of(record), reading->message);
    ck_assert_str_eq(describe_all(record, 15), reading->games);
    ttt_record_destroy(record);
}

/* The samples hold nothing past U+FFFF. A `width` of 1 keeps UTF-8. */
static size_t save_again(const char *text, const char *line_end, int width, int big_endian,
                         char *saved)
{
    size_t length = 0;
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        unsigned units[2] = {*at, 0};
        if (*at == '\n') {
            units[0] = (unsigned char)line_end[0];
            units[1] = (unsigned char)line_end[1];
        } else if (width == 2 && *at >= 0xC0) {
            for (units[0] &= *at >= 0xE0 ? 0x0F : 0x1F; (at[1] & 0xC0) == 0x80; at++)
                units[0] = units[0] << 6 | (at[1] & 0x3F);
        }
        for (int i = 0; i < 2 && units[i]; i++)
            for (int byte = 0; byte < width; byte++)
                saved[length++] = (char)(units[i] >> 8 * (big_endian ? width - 1 - byte : byte));
    }
    return length;
}

START_TEST(reads_the_same_however_it_is_saved)
{
    static const char *const line_ends[] = {"\n", "\r\n", "\r"};
    char text[1024], saved[4096];
    for (int has_mark = 0; has_mark <= 1; has_mark++) {
        snprintf(text, sizeof text, "%s%s", has_mark ? "\ufeff" : "", readings[_i].text);
        /* Without a mark, UTF-16 shows only if it begins in ASCII. */
        int encodings = has_mark || (unsigned char)text[0] < 0x80 ? 3 : 1;
        for (int encoding = 0; encoding < encodings; encoding++)
            for (int i = 0; i < COUNT(line_ends); i++)
                check_reading(
                    &readings[_i], saved,
                    save_again(text, line_ends[i], encoding ? 2 : 1, encoding == 2, saved));
    }
    check_reading(&readings[_i], readings[_i].text, strlen(readings[_i].text) + 1);
}
END_TEST

static const struct {
    const char *text;
    int error;
    const char *message;
} refusals[] = {
    {" \n", TTT_E_SYNTAX, "line 1, column 1: the text is empty"},
    {"\ndear \x1b[31msir", TTT_E_SYNTAX,
     "line 2, column 1: expected SGF, PSQ, moves such as h8 i9 "
     "or a position such as x.o/.x./..., found \"dear ?[31msir\""},
    {"\xffRenLib\xff\x03", TTT_E_SYNTAX, "byte 0: expected the 20 bytes"},
    {"<?xml version=\"1.0\"?>\n<database><move>h8 i9</move>", TTT_E_UNSUPPORTED,
     "line 1, column 1: a RenjuNet database (.rif)"},

    {"(;B[hh]\n(;W[ig])", TTT_E_SYNTAX, "line 1, column 1: this '(' is never closed"},
    {"(;B[hh];W[ig", TTT_E_SYNTAX, "line 1, column 10: this '[' is never closed"},
    {"(;B[hh]);W[ig])", TTT_E_SYNTAX, "line 1, column 9: expected '(' or the end"},
    {"(;B[hh])W[ig])", TTT_E_SYNTAX, "line 1, column 9: expected '(' or the end"},
    {"(;SZ[12345678901234567890])", TTT_E_LIMIT, "line 1, column 1: the board is "},
    {"(;B[hh](;W[ig]);W[aa])", TTT_E_SYNTAX, "line 1, column 16: expected '(' or ')'"},
    {"(;PB[é 3d]];B[hh])", TTT_E_SYNTAX, "line 1, column 11: expected a property"},
    {"(;SZ[27])", TTT_E_LIMIT, "line 1, column 1: the board is 27x27, and a side must be 1 to 26"},
    {"(;GM[2])", TTT_E_UNSUPPORTED, "line 1, column 1: GM[2] is another kind of game"},
    {"(;KR[k=3\xa0misere])", TTT_E_UNSUPPORTED, "line 1, column 3: k must be 1 to 26"},
    {"(;KR[k=4 capture])", TTT_E_UNSUPPORTED, "line 1, column 5: \"capture\" is not a setting"},

    {"Piskvorky 15x, 0:0, 0 moves", TTT_E_SYNTAX, "line 1, column 1: expected a header"},
    {PSQ "8,8,0\n9,?,0\n7,7,0\n-1\n", TTT_E_SYNTAX, "line 3, column 1: expected a move"},
    {PSQ "8,8,0\n9\n7,7,0\n", TTT_E_SYNTAX, "line 4, column 1: expected the end of the game"},
    {PSQ "8,8,0\n-1\n3,Renju\n", TTT_E_SYNTAX, "line 4, column 1: expected the end of the game"},

    {"h8 i9\nh8 9i", TTT_E_SYNTAX, "line 2, column 5: expected a move from a1 to z26, found \"i\""},
    {"hh8 i9 j10\nh8 i9", TTT_E_SYNTAX, "line 1, column 1: expected a move"},
    {"h88 i9\nh8 i9", TTT_E_SYNTAX, "line 1, column 1: expected a move"},
    {"h8 i9\noops\nh8 h9", TTT_E_SYNTAX, "line 2, column 1: expected a move"},
    {"h8 i9\n\noops", TTT_E_SYNTAX, "line 3, column 1: expected moves"},
    {"1. h8 i9 4. h9", TTT_E_SYNTAX, "line 1, column 10: the number 4 does not fit move 3"},
    {"h8 i9 h9\n2. a1 a2", TTT_E_SYNTAX, "line 2, column 1: the number 2 does not fit move 4"},

    {"h8 (i9 h10", TTT_E_SYNTAX, "line 1, column 4: this bracket is never closed"},
    {"1. h8 i9 2.", TTT_E_SYNTAX, "line 1, column 10: expected a move"},
    {"h8 i9 1... h9", TTT_E_SYNTAX, "line 1, column 7: the number 1 does not fit move 3"},
    {"h8 i9 black wins", TTT_E_SYNTAX, "line 1, column 7: expected a move"},
    {"h8 i9 a27", TTT_E_SYNTAX, "line 1, column 7: expected a move"},
    {"<move>h8 i9</move>", TTT_E_UNSUPPORTED, "line 1, column 1: a RenjuNet database (.rif)"},
    {"444444444444444444444444444", TTT_E_LIMIT, "line 1, column 27: column 4 is higher than 26"},
    {"4453\n4403", TTT_E_FROM_ZERO, "line 2, column 3: there is no column 0"},
    {"15\n15\n2\n7 7\n8\n", TTT_E_SYNTAX, "line 5, column 1: expected a row and a column"},
    {PLAYOK "1. h8 red", TTT_E_SYNTAX, "line 5, column 7: expected a move such as h8, a colour"},
    {"http://playok.com/p/?g=gm.AAAA", TTT_E_SYNTAX,
     "line 1, column 27: expected a game in Base64"},

    {"x.o/.q./...", TTT_E_SYNTAX, "line 1, column 6: expected x, o or a dot, found \"q\""},
    {"0.x\n...\n...", TTT_E_SYNTAX, "line 1, column 1: expected x, o or a dot"},
    {"---\n-x-\n---", TTT_E_SYNTAX, "line 2, column 1: expected x, o or a dot"},
    {"x.o/.x/...", TTT_E_SYNTAX, "line 1, column 5: row 2 is 2 wide, but the first is 3"},
    {"x.o/.../", TTT_E_SYNTAX, "line 1, column 9: row 3 is empty"},
    {"x.o.x....", TTT_E_SYNTAX, "line 1, column 1: put '/' between the rows"},
    {"xx./.../...", TTT_E_SYNTAX, "line 1, column 1: the stones do not show who is to move"},
    {"x../... x o", TTT_E_SYNTAX, "line 1, column 11: the side to move is given twice"},
    {"x../... k=0", TTT_E_SYNTAX, "line 1, column 11: k must be 1 to 26"},
    {"x../... k=27", TTT_E_SYNTAX, "line 1, column 11: k must be 1 to 26"},
    {"x../... k=3a", TTT_E_SYNTAX, "line 1, column 11: k must be 1 to 26"},
    {"x../... king renju", TTT_E_UNSUPPORTED, "line 1, column 9: \"king\" is not a setting"},
    {"Piskvorky 15x\n8,8,0", TTT_E_SYNTAX, "line 1, column 1: expected a header"},
    {PSQ "8,8,0\n-1\n2\n8,8,0", TTT_E_SYNTAX, "line 5, column 1: expected the end of the game"},
    {"h8 2... i9", TTT_E_SYNTAX, "line 1, column 4: the number 2 does not fit move 2"},
    {"x.\n.. /..", TTT_E_UNSUPPORTED, "line 2, column 4: \"/..\" is not a setting"},
    {"(;B[hh]\n", TTT_E_SYNTAX, "line 1, column 1: this '(' is never closed"},
    {"(;C[a [b](x)])", TTT_E_SYNTAX, "line 1, column 11: expected a property"},
    {"x./..o", TTT_E_SYNTAX, "line 1, column 4: row 2 is 3 wide, but the first is 2"},
    {"./././././././././././././././././././././././././././. k=3", TTT_E_LIMIT,
     "line 1, column 53: a side of the board"},
    {"x../... k=2 k=3", TTT_E_SYNTAX, "line 1, column 15: k is given twice"},
    {"x../... renju caro", TTT_E_UNSUPPORTED,
     "line 1, column 15: caro does not combine with renju"},
    {"x../... exact freestyle", TTT_E_UNSUPPORTED, "line 1, column 15: freestyle does not combine"},
    {"x../... wrap=1", TTT_E_UNSUPPORTED, "line 1, column 9: \"wrap=1\" is not a setting"},
    {"........................... k=3", TTT_E_LIMIT, "line 1, column 27: a side of the board"},
};

START_TEST(a_refusal_names_its_place_and_changes_nothing)
{
    const char *text = refusals[_i].text, *message = refusals[_i].message;
    ttt_record *record = record_of("h8 i9");
    int result = ttt_record_read(record, TTT_FORMAT_AUTO, text, strlen(text));
    ck_assert_msg(result == refusals[_i].error &&
                      strncmp(message_of(record), message, strlen(message)) == 0,
                  "%s: %d, %s", text, result, message_of(record));
    ck_assert_str_eq(describe_all(record, 15), GOMOKU "h8 i9");
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_named_format_reads_only_its_own_text)
{
    static const char *const samples[] = {NULL, "(;B[hh])", "Piskvorky 9x9\n8,8", "h8 i9",
                                          "x../..."};
    ttt_record *record = ttt_record_create();
    for (int format = TTT_FORMAT_SGF; format <= TTT_FORMAT_POSITION; format++)
        for (int i = TTT_FORMAT_SGF; i <= TTT_FORMAT_POSITION; i++)
            ck_assert_int_eq(ttt_record_read(record, format, samples[i], strlen(samples[i])),
                             i == format ? 1 : TTT_E_SYNTAX);
    ck_assert_int_eq(ttt_record_read(record, TTT_FORMAT_AUTO, "h8 i9\0h9", 8), TTT_E_SYNTAX);
    ck_assert_str_eq(message_of(record),
                     "line 1, column 6: found a NUL byte, so this is not a text file");
    ttt_record_destroy(record);
}
END_TEST

/* In each, Black is named and the game is h8 i9. */
static const struct {
    const char *text, *name, *note;
} names[] = {
    {"(;PB[a\\]b\\\\c\\:];B[hh];W[ig])", "a]b\\c:", ""},
    {"(;PB[a\\\r\nb\r\nc\td];B[hh];W[ig])", "ab c d", ""},
    {"(;PB[ ];B[hh];W[ig])", "", ""},
    {"(;PB[\x1b[2J\xc2\x9bZ];B[hh];W[ig])", "[2JZ", ""},
    {"(;PB[A]PB[B];B[hh];W[ig])", "B", ""},
    {"(;CA[gb2312]PB[天元];B[hh];W[ig])", "天元", ""},
    {"(;CA[ISO-8859-1]PB[Jos\xe9];B[hh];W[ig])", "José", ""},
    {"(;CA[UTF-8]PB[Milo\x9a \xe9\\]!];B[hh];W[ig])", "Miloš é]!", "Windows-1252"},
    {"(;PB[\xc8\xe2\xe0]B[hh]C[\xc4];W[ig])", "\ufffd\ufffd", "GB18030"},
    {"(;CA[GBK]PB[\xb0]\xb0\\];B[hh]C[\xb0](x) \xb0]];W[ig])", "\ufffd\ufffd", ""},
    {"(;CA[ISO-8859-2]PB[Kr\xe1l Nov\xe1k\xe9\\]];B[hh];W[ig])", "Kr\ufffdl Nov\ufffdk\ufffd]", ""},
    {"Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\nhomo-Ann\nhomo-2\n0\n", "Ann", ""},
    {PLAYOK "1. h8 black 2. i9", "B", ""},
    {"Piskvorky 15x15, 0:0, 1\n8,8,0\n9,7,0\n42\nC:\\007\n0\n", "C:\\007", ""},
};

START_TEST(names_come_out_as_utf8)
{
    ttt_record *record = record_of(names[_i].text);
    const char *message = message_of(record);
    ck_assert_msg(*names[_i].note ? strstr(message, names[_i].note) != NULL : !*message, "%s",
                  message);
    ck_assert_str_eq(tag_of(record, 0, "PB"), names[_i].name);
    ck_assert_str_eq(describe_all(record, 15), GOMOKU "h8 i9");
    ttt_record_destroy(record);
}
END_TEST

START_TEST(utf16_joins_surrogates)
{
    static const char text[] = "\xff\xfe(\0;\0P\0B\0[\0\x3d\xd8\x00\xde\x3d\xd8]\0)\0";
    ttt_record *record = ttt_record_create();
    ck_assert_int_eq(ttt_record_read(record, TTT_FORMAT_AUTO, text, sizeof text - 1), 1);
    ck_assert_str_eq(tag_of(record, 0, "PB"), "\U0001F600\ufffd");
    ttt_record_destroy(record);
}
END_TEST

#define DOUBLE_THREE "a double three is forbidden"
#define FLOATING "a stone cannot float above an empty cell"

/* Each is replayed into a started 4x4 game with k = 3 under exact, where b2 has been played. */
static const struct {
    const char *text;
    int error;
    const char *game, *message;
} replays[] = {
    {"a1 b2", TTT_OK, "4x4 k3 r1 X: a1 b2", ""},
    {"..../..../..../....", TTT_OK, "4x4 k3 r1 X:", ""},
    {"....../......", TTT_OK, "6x2 k2 r1 X:", ""},
    {"(;B[aa])", TTT_OK, "15x15 k5 r1 X: a15", ""},
    {"(;KR[k=4];B[aa])", TTT_OK, "4x4 k4 r1 X: a4", ""},
    {"(;B[pp])", TTT_OK, "20x20 k5 r1 X: p5", ""},
    {"(;SZ[3];B[aa];W[bb];AE[aa];B[cc])", TTT_OK, "3x3 k3 r1 [Ob2] X: c1",
     "line 1, column 20: the moves before this set-up became part of it; the text states no k; "
     "assumed 3"},
    {"(;SZ[5]AB[aa])", TTT_OK,
     "5x5 k5 r1 [Xa5] O:", "line 1, column 1: the set-up names no side to move; assumed O"},
    {"(;SZ[3]KR[k=1]RE[W+R];B[aa])", TTT_OK, "3x3 k1 r1 X: a3 =X line",
     "the board contradicts the stated result, and overrules it"},
    {PSQ "8,8,0\nA\nB\n-1\n1,Renju", TTT_OK, "15x15 k5 r4 X: h8",
     "the game was won, but the text does not settle by whom"},
    {"a1 b2 b2 c3", TTT_E_OCCUPIED, "4x4 k3 r1 X: a1 b2",
     "line 1, column 7: move 3 (X b2) is illegal: the cell is occupied"},
    {PSQ "8,8,0\n8,8,0\n-1\n", TTT_E_OCCUPIED, "15x15 k5 r1 X: h8",
     "line 3, column 1: move 2 (O h8) is illegal: the cell is occupied"},
    {"a1 h8", TTT_E_OFF_BOARD, "4x4 k3 r1 X: a1",
     "line 1, column 4: move 2 is off the 4x4 board; the text names no board, and 15x15 would fit"},
    {"(;SZ[3]AB[aa:ad])", TTT_E_OFF_BOARD,
     "3x3 k3 r1 X:", "line 1, column 1: a set-up stone is off the 3x3 board"},
    {"(;B[hh];B[ig])", TTT_E_TURN, "15x15 k5 r1 X: h8",
     "line 1, column 9: move 2 (X i9) is illegal: it is the other side's turn"},
    {"(;RU[renju];W[hh])", TTT_E_TURN,
     "15x15 k5 r4 X:", "line 1, column 13: move 1 (O h8) is illegal: it is the other side's turn"},
    {"(;B[hh];W[])", TTT_E_UNSUPPORTED, "15x15 k5 r1 X: h8",
     "line 1, column 9: move 2 (O pass) is illegal: only renju allows a pass; the text names no "
     "rules, and the game is illegal under exact but fits renju"},
    {"a1 a2 b1 b2 c1 c2", TTT_E_FINISHED, "4x4 k3 r1 X: a1 a2 b1 b2 c1 =X line",
     "line 1, column 16: move 6 (O c2) is illegal: the game is over; the text names no rules, and "
     "the game is illegal under exact but fits freestyle,last-reply or exact,last-reply"},
    {"(;RU[Freestyle];B[hh];W[];B[ii])", TTT_OK, "15x15 k5 r0 [Xh8] X: i7",
     "line 1, column 23: move 2 (O pass) is illegal: only renju allows a pass; the game goes on "
     "from there as from a set-up"},
    {"(;RU[Renju];B[hh];W[aa];B[ih];W[ac];B[jf];W[ae];B[jg];W[ag];B[jh])", TTT_OK,
     "15x15 k5 r4 X: h8 a15 i8 a13 j10 a11 j9 a9 =O forfeit",
     "line 1, column 61: move 9 (X j8) is illegal: " DOUBLE_THREE "; that move loses the game"},
    {"(;RU[Renju];B[hh];W[aa];B[ih];W[ac];B[jf];W[ae];B[jg];W[ag];B[jh];W[oo])", TTT_E_DOUBLE_THREE,
     "15x15 k5 r4 X: h8 a15 i8 a13 j10 a11 j9 a9",
     "line 1, column 61: move 9 (X j8) is illegal: " DOUBLE_THREE},
    {"(;SZ[9]RU[Renju]AB[aa:ca][ea:fa];B[da])", TTT_OK,
     "9x9 k5 r4 [Xa9 Xb9 Xc9 Xe9 Xf9] X: =O forfeit",
     "line 1, column 34: move 1 (X d9) is illegal: an overline is forbidden; that move loses the "
     "game"},
    {"(;SZ[9]RU[Renju]AB[ba:da][ab:ad];B[aa])", TTT_OK,
     "9x9 k5 r4 [Xb9 Xc9 Xd9 Xa8 Xa7 Xa6] X: =O forfeit",
     "line 1, column 34: move 1 (X a9) is illegal: a double four is forbidden; that move loses "
     "the game"},
    {"(;SZ[5]RU[0]RE[B+R];B[aa];W[aa])", TTT_E_OCCUPIED, "5x5 k5 r0 X: a5",
     "line 1, column 27: move 2 (O a5) is illegal: the cell is occupied"},
    {"(;SZ[19:20]RU[0];B[tt])", TTT_E_OFF_BOARD,
     "19x20 k5 r0 X:", "line 1, column 18: move 1 is off the 19x20 board"},
    {"(;SZ[2]KR[k=2]AB[aa][bb])", TTT_OK, "2x2 k2 r1 [Xa2 Xb1] -: =X line", ""},
    {"..../..../..../.... gravity", TTT_OK, "4x4 k4 r512 X:", ""},
    {"a1 W:pass", TTT_E_UNSUPPORTED, "4x4 k3 r1 X: a1",
     "line 1, column 4: move 2 (O pass) is illegal: only renju allows a pass"},
    {"a1 a0", TTT_E_UNSUPPORTED, "4x4 k3 r1 X: a1",
     "line 1, column 4: move 2 (O pass) is illegal: only renju allows a pass"},
    {"(;RU[0];B[hh];W[h8])", TTT_E_SYNTAX, "15x15 k5 r0 X: h8",
     "line 1, column 15: move 2 is no point on a board"},
    {PSQ "8,8,0\n0,8,0\n", TTT_E_SYNTAX, "15x15 k5 r1 X: h8",
     "line 3, column 1: move 2 is no point on a board"},
    {"(;GM[2])(;B[hh])", TTT_E_UNSUPPORTED, "4x4 k3 r1 X: b2",
     "line 1, column 1: GM[2] is another kind of game, Othello; gomoku is GM[4]"},
    {"4444444", TTT_E_OCCUPIED, "7x6 k4 r512 X: d1 d2 d3 d4 d5 d6",
     "line 1, column 7: move 7 is illegal: column 4 is full"},
    {"x../... k=2 gravity", TTT_E_FLOATING,
     "3x2 k2 r512 X:", "line 1, column 1: the set-up is illegal: " FLOATING},
    {"(;RU[renju]KR[k=4])", TTT_E_UNSUPPORTED, "4x4 k3 r1 X: b2",
     "the rules renju cannot be played with k = 4"},
};

START_TEST(replay_takes_what_the_text_says_and_keeps_the_rest)
{
    ttt_record *record = record_of(replays[_i].text);
    ttt_game *game = ttt_game_create();
    ttt_game_configure(game, 4, 4, 3, TTT_RULE_EXACT);
    ttt_game_start(game, TTT_X);
    ttt_game_move(game, ttt_game_parse_cell(game, "b2"));
    ck_assert_int_eq(ttt_record_replay(record, 0, game), replays[_i].error);
    ck_assert_str_eq(describe(game), replays[_i].game);
    ck_assert_str_eq(message_of(record), replays[_i].message);
    ttt_game_destroy(game);
    ttt_record_destroy(record);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("reading records");
    TCase *tests = tcase_create("reading");
    tcase_add_loop_test(tests, reads_the_same_however_it_is_saved, 0, COUNT(readings));
    tcase_add_loop_test(tests, a_refusal_names_its_place_and_changes_nothing, 0, COUNT(refusals));
    tcase_add_test(tests, a_named_format_reads_only_its_own_text);
    tcase_add_loop_test(tests, names_come_out_as_utf8, 0, COUNT(names));
    tcase_add_test(tests, utf16_joins_surrogates);
    tcase_add_loop_test(tests, replay_takes_what_the_text_says_and_keeps_the_rest, 0,
                        COUNT(replays));
    suite_add_tcase(suite, tests);
    return suite;
}
