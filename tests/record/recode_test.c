/* Text in many charsets, stated, unstated and wrongly stated, on its way to UTF-8. */
#include "describe.h"

#include <stdio.h>
#include <stdlib.h>

#include "../../lib/base/random.h"
#include "../../lib/base/unicode.h"
#include "converter.h"

static const char *text_of(const ttt_record *record, int node, const char *key, int index)
{
    static char text[1024];
    int length = ttt_record_text(record, node, key, index, convert, NULL, text, sizeof text);
    return length < 0 ? "(none)" : text;
}

static ttt_record *record_in_charset(const char *text, const char *charset)
{
    ttt_record *record = ttt_record_create();
    ck_assert_msg(ttt_record_read_with(record, TTT_FORMAT_AUTO, 0, charset, text, strlen(text)) > 0,
                  "%s: %s", text, message_of(record));
    return record;
}

/* ---- Random text ---- */

static const struct script {
    const char *stated, *encoder;
    int32_t first, last;
} scripts[] = {
    {"gb2312", "GBK", 0x4E00, 0x9FA5},          {"GB18030", "GB18030", 0x3400, 0x5000},
    {"Big5", "BIG5", 0x4E00, 0x9FA5},           {"Windows-31J", "CP932", 0x4E00, 0x9FA5},
    {"Shift_JIS", "CP932", 0x30A1, 0x30F6},     {"sjis", "CP932", 0xFF01, 0xFF9F},
    {"EUC-JP", "EUC-JP", 0x4E00, 0x9FA5},       {"ks_c_5601-1987", "CP949", 0xAC00, 0xD7A3},
    {"cp1251", "CP1251", 0x401, 0x45F},         {"KOI8-R", "KOI8-R", 0x410, 0x44F},
    {"cp866", "CP866", 0x410, 0x44F},           {"iso8859_2", "ISO-8859-2", 0xC0, 0x17E},
    {"windows-1250", "CP1250", 0xC0, 0x17E},    {"Windows1253", "CP1253", 0x391, 0x3C9},
    {"ISO-8859-8", "ISO-8859-8", 0x5D0, 0x5EA}, {"CP1256", "CP1256", 0x621, 0x64A},
    {"TIS-620", "CP874", 0xE01, 0xE5B},         {"CP1258", "CP1258", 0xC0, 0x1B0},
};

enum {
    COMMENTS = 4,
    ROUNDS = 40
};

struct sample {
    char comments[COMMENTS][128]; /* in UTF-8 */
    char nodes[2048];             /* as SGF in the script's charset */
};

static struct ttt_random dice = {27};

/* Every other letter ends in a byte that looks like SGF's syntax, where the charset has such. */
static int draw_letter(const struct script *script, struct ttt_text *utf8, char bytes[8])
{
    for (int tries = ttt_random_below(&dice, 2) * 200;; tries--) {
        char letter[8];
        struct ttt_text text = ttt_text_begin(letter, sizeof letter);
        ttt_utf8_put(&text, script->first + ttt_random_below(&dice, script->last - script->first));
        int length = iconv_between("UTF-8", script->encoder, letter, text.length, bytes, 8);
        char back[16];
        if (tries < -10000)
            test_skip("this iconv cannot write the charset");
        if (length < 1 ||
            convert(NULL, script->encoder, bytes, (size_t)length, back, 16) != (int)text.length ||
            memcmp(back, letter, text.length) != 0)
            continue;
        if (tries <= 0 || length == 1 || strchr("\\]", bytes[length - 1])) {
            ttt_text_bytes(utf8, letter, text.length);
            return length;
        }
    }
}

/* Some programs escape the second byte of a character, and some do not. */
static struct sample draw_sample(const struct script *script, bool escapes_every_byte)
{
    struct sample sample;
    struct ttt_text nodes = ttt_text_begin(sample.nodes, sizeof sample.nodes);
    for (int i = 0; i < COMMENTS; i++) {
        struct ttt_text utf8 = ttt_text_begin(sample.comments[i], sizeof sample.comments[i]);
        ttt_text_string(&nodes, i % 2 ? ";W[]C[" : ";B[]C[");
        for (int count = 2 + ttt_random_below(&dice, 8); count > 0; count--) {
            char bytes[8] = {"a \\][:"[ttt_random_below(&dice, 6)]};
            bool is_letter = count == 1 || ttt_random_below(&dice, 3);
            int length = is_letter ? draw_letter(script, &utf8, bytes) : 1;
            if (!is_letter)
                ttt_text_char(&utf8, *bytes);
            for (int at = 0; at < length; at++) {
                if (strchr("\\]", bytes[at]) && (at == 0 || escapes_every_byte))
                    ttt_text_char(&nodes, '\\');
                ttt_text_char(&nodes, bytes[at]);
            }
        }
        ttt_text_char(&nodes, ']');
        ttt_text_end(&utf8);
    }
    ttt_text_end(&nodes);
    return sample;
}

static const char *file_of(const struct sample *sample, const char *stated)
{
    static char file[4096];
    snprintf(file, sizeof file, "(;SZ[15]%s%s%s%s)", stated ? "CA[" : "", stated ? stated : "",
             stated ? "]" : "", sample->nodes);
    return file;
}

/* Frees the record, after a trip through SGF. */
static void check_becomes_utf8(ttt_record *record, const struct sample *sample)
{
    ck_assert_msg(ttt_record_recode(record, TTT_NO_NODE, NULL, convert, NULL) == 0, "%s: %s",
                  sample->nodes, message_of(record));
    char *saved = written(record, TTT_FORMAT_SGF);
    ck_assert(ttt_is_utf8(saved, saved + strlen(saved)));
    ck_assert_int_eq(ttt_record_read(record, TTT_FORMAT_SGF, saved, strlen(saved)), 1);
    int node = ttt_record_child(record, TTT_NO_NODE);
    ck_assert_str_eq(value_of(record, node, "CA", 0), "UTF-8");
    for (int i = 0; i < COMMENTS; i++) {
        node = ttt_record_child(record, node);
        ck_assert_str_eq(value_of(record, node, "C", 0), sample->comments[i]);
    }
    free(saved);
    ttt_record_destroy(record);
}

START_TEST(a_charset_that_is_known_gives_every_letter)
{
    static const char *const misstated[] = {NULL, "UTF-8", "ISO-8859-1", "KOI8-U", "Big5"};
    const struct script *script = &scripts[_i];
    for (int round = 0; round < ROUNDS; round++) {
        struct sample sample = draw_sample(script, round % 2);
        const char *file = file_of(&sample, script->stated);
        ttt_record *record = record_of(file);
        ck_assert_int_eq(ttt_record_charset_state(record, TTT_NO_NODE), TTT_CHARSET_STATED);
        ck_assert_str_eq(text_of(record, ttt_record_leaf(record, 0), "C", 0),
                         sample.comments[COMMENTS - 1]);
        char *unconverted = written(record, TTT_FORMAT_SGF);
        ck_assert_int_eq(ttt_record_recode(record, TTT_NO_NODE, NULL, convert, NULL), 0);
        char *saved = written(record, TTT_FORMAT_SGF);
        ck_assert_int_eq(ttt_record_check_replace(record, file, strlen(file), saved, strlen(saved),
                                                  convert, NULL),
                         TTT_OK);
        check_becomes_utf8(record, &sample);
        check_becomes_utf8(record_of(unconverted), &sample);
        free(unconverted);
        free(saved);

        file = file_of(&sample, misstated[round % COUNT(misstated)]);
        record = record_in_charset(file, script->stated);
        saved = written(record, TTT_FORMAT_SGF);
        check_becomes_utf8(record, &sample);
        check_becomes_utf8(record_of(saved), &sample);
        free(saved);
    }
}
END_TEST

START_TEST(a_charset_that_is_not_known_loses_no_letter)
{
    const struct script *script = &scripts[_i];
    int opened = 0;
    for (int round = 0; round < ROUNDS; round++) {
        struct sample sample = draw_sample(script, round % 2);
        const char *file = file_of(&sample, round % 4 < 2 ? NULL : "UTF-8");
        ttt_record *record = ttt_record_create();
        if (ttt_record_read(record, TTT_FORMAT_SGF, file, strlen(file)) == 1) {
            opened++;
            int root = ttt_record_child(record, TTT_NO_NODE);
            ck_assert_int_eq(ttt_record_recode(record, root, NULL, convert, NULL), TTT_E_ASSUMED);
            ck_assert_int_eq(ttt_record_set_text(record, root, "C", 0, "é", convert, NULL),
                             TTT_E_ASSUMED);
            ck_assert_int_eq(ttt_record_set_text(record, root, "C", 0, "e", convert, NULL), TTT_OK);
            char *saved = written(record, TTT_FORMAT_SGF);
            check_becomes_utf8(record_in_charset(saved, script->stated), &sample);
            free(saved);
        }
        ttt_record_destroy(record);
    }
    ck_assert_int_ge(opened, ROUNDS * 9 / 10);
}
END_TEST

/* ---- Cases ---- */

static const struct {
    const char *text, *given;
    int state;
    const char *shown; /* of the last game's PB */
} states[] = {
    {"(;PB[Ann]CA[GBK])", "CP1251", TTT_CHARSET_UTF8, "Ann"},
    {"(;CA[CP1258]PB[L\xea Na\x6d])", NULL, TTT_CHARSET_STATED, "Lê Nam"},
    {"(;CA[Windows-31J]PB[\x87\x40\x95\\])", NULL, TTT_CHARSET_STATED, "①表"},
    {"(;CA[ISO-2022-JP]PB[\x1b$B9u\x1b(B])", NULL, TTT_CHARSET_STATED, "黒"},
    {"(;CA[no-such]PB[a\xe9])", NULL, TTT_CHARSET_STATED, "a\ufffd"},
    {"(;PB[\x1b$B9u\x1b(B])", "ISO-2022-JP", TTT_CHARSET_STATED, "黒"},
    {"(;PB[Ann]C[\x1b])", "GBK", TTT_CHARSET_UTF8, "Ann"},
    {"(;CA[GBK]PB[Ann]C[\x1b])", NULL, TTT_CHARSET_UTF8, "Ann"},
    {"(;CA[UTF-8]PB[黑白])", "GBK", TTT_CHARSET_UTF8, "黑白"},
    {"(;CA[ISO-8859-1]PB[Ян])", NULL, TTT_CHARSET_UTF8, "Ян"},
    {"(;CA[GBK]PB[\xba!])", NULL, TTT_CHARSET_STATED, "\ufffd!"},
    {"(;CA[GBK]PB[\xba\xda\xff\xb0\xd7])", NULL, TTT_CHARSET_STATED, "黑\ufffd白"},
    /* These bytes are both GBK and UTF-8. */
    {"(;CA[GB2312]PB[\xd2\xb6\xce\xb0])", NULL, TTT_CHARSET_ASSUMED, "叶伟"},
    {"(;CA[GB2312]PB[黑])", NULL, TTT_CHARSET_ASSUMED, "黑"},
    {"(;CA[GB2312]PB[\xd2\xb6\xce\xb0])", "GBK", TTT_CHARSET_STATED, "叶伟"},
    {"(;CA[UTF-8]PB[\xd2\xb6\xce\xb0])", "GBK", TTT_CHARSET_STATED, "叶伟"},
    {"(;PB[\xd2\xb6\xce\xb0])", "GBK", TTT_CHARSET_STATED, "叶伟"},
    {"(;C[\xba\xda])(;CA[GBK]PB[\xd2\xb6\xce\xb0])", NULL, TTT_CHARSET_STATED, "叶伟"},
    {"(;CA[GB2312]PB[Zoë])", NULL, TTT_CHARSET_UTF8, "Zoë"},
    {"(;CA[GBK]C[\xba\xda]PB[Zoë])", NULL, TTT_CHARSET_STATED, "Zoë"},
    /* The comment is two letters of GBK, or in UTF-8 one and an escaped bracket. */
    {"(;CA[UTF-8]C[\xe9\xbb\x91\\];B[aa]PB[\xb0\xd7])", "GBK", TTT_CHARSET_STATED, "白"},
    {"(;CA[UTF-8]C[\xba\xda])(;CA[UTF-8]PB[黑\\];B[aa])", "GBK", TTT_CHARSET_UTF8, "黑];B[aa"},
    {"(;CA[UTF-8]PB[Ян])", "CP1251", TTT_CHARSET_UTF8, "Ян"},
    {"(;C[\xba\xda])(;CA[UTF-8]PB[Ян])", "GBK", TTT_CHARSET_UTF8, "Ян"},
    {"(;CA[UTF-8]PB[Renée]C[na\xefve])", NULL, TTT_CHARSET_UTF8, "Renée"},
    {"(;CA[UTF-8]PB[白の勝ち\xe3])", NULL, TTT_CHARSET_UTF8, "白の勝ち\ufffd"},
    {"(;CA[UTF-8]PB[Ren\xe9\x65])", NULL, TTT_CHARSET_ASSUMED, "Renée"},
    {"(;CA[ISO-8859-1]PB[Ren\xe9\x65])", NULL, TTT_CHARSET_UTF8, "Renée"},
    {"(;CA[ISO-8859-1]PB[\xc4\xd6\xdc\xdf])", NULL, TTT_CHARSET_ASSUMED, "ÄÖÜß"},
    {"(;CA[ISO-8859-1]PB[\xdf\xed])", "CP1251", TTT_CHARSET_STATED, "Ян"},
    {"(;CA[GBK]C[\xba\xda])(;PB[黑\\][白\\];B[aa\\]])", NULL, TTT_CHARSET_UTF8, "黑][白];B[aa]"},
    {"Piskvorky 9x9\n1,1,0\nhomo-\xdf\xed\nBo\n-1", "CP1251", TTT_CHARSET_STATED, "Ян"},
};

START_TEST(a_result_is_set_for_one_game_alone)
{
    static const struct {
        const char *before;
        int game;
        const char *result, *after;
    } edits[] = {
        {"(;SZ[9](;B[aa])(;B[bb]))", 0, "B+R", "SZ[9]RE[B+R]"},
        {"(;SZ[9]RE[B+](;B[aa])(;B[bb]))", 1, "0", "B[bb]RE[0]"},
        {"(;SZ[9];B[aa](;PB[A];W[bb])(;PB[B]))", 0, "W+", "PB[A]RE[W+]"},
        {"(;SZ[9]RE[B+];B[aa]RE[W+])", 0, "", "SZ[9];B[aa])"},
    };
    for (int i = 0; i < COUNT(edits); i++) {
        ttt_record *record = record_in_charset(edits[i].before, NULL);
        int leaf = ttt_record_leaf(record, edits[i].game);
        ck_assert_int_eq(ttt_record_set_text(record, leaf, "RE", TTT_AS_TAG, "1-0", NULL, NULL),
                         TTT_E_ARGUMENT);
        ck_assert_int_eq(ttt_record_set_text(record, leaf, "RE", TTT_AS_TAG, "B+é", NULL, NULL),
                         TTT_E_ARGUMENT);
        ck_assert_int_eq(ttt_record_set_text(record, leaf, "RE", TTT_AS_TAG, "\xff", NULL, NULL),
                         TTT_E_ARGUMENT);
        ck_assert_int_eq(
            ttt_record_set_text(record, leaf, "RE", TTT_AS_TAG, edits[i].result, NULL, NULL),
            TTT_OK);
        ck_assert_str_eq(text_of(record, leaf, "RE", TTT_AS_TAG), edits[i].result);
        ck_assert_ptr_nonnull(strstr(sgf_of(record), edits[i].after));
        ck_assert_int_eq(ttt_record_set_text(record, leaf, "RE", TTT_AS_TAG, NULL, NULL, NULL),
                         TTT_OK);
        ck_assert_str_eq(text_of(record, leaf, "RE", TTT_AS_TAG), "");
        ttt_record_destroy(record);
    }
}
END_TEST

#define VALUES(text) text, sizeof(text) - 1

START_TEST(all_values_are_read_at_once)
{
    static const struct {
        const char *key, *stored;
        size_t stored_length;
        const char *shown;
        size_t shown_length;
    } lists[] = {
        {"LB", VALUES("aa:\xe9\0bb:]\0\0cc:z"), VALUES("aa:И\0bb:]\0\0cc:z")},
        {"B", VALUES("hh\0ii"), VALUES("hh\0ii")},
        {"C", VALUES(""), VALUES("")},
    };
    ttt_record *record =
        record_in_charset("(;CA[KOI8-R];B[hh][ii]LB[aa:\xe9][bb:\\]][]C[]LB[cc:z])", NULL);
    int node = ttt_record_leaf(record, 0);
    char text[32];
    for (int i = 0; i < COUNT(lists); i++) {
        const char *key = lists[i].key;
        ck_assert_int_eq(ttt_record_property(record, node, key, TTT_ALL_VALUES, text, sizeof text),
                         lists[i].stored_length);
        ck_assert_mem_eq(text, lists[i].stored, lists[i].stored_length + 1);
        ck_assert_int_eq(
            ttt_record_text(record, node, key, TTT_ALL_VALUES, convert, NULL, text, sizeof text),
            lists[i].shown_length);
        ck_assert_mem_eq(text, lists[i].shown, lists[i].shown_length + 1);
    }
    ck_assert_int_eq(ttt_record_property(record, node, "W", TTT_ALL_VALUES, NULL, 0), TTT_E_STATE);
    ck_assert_int_eq(ttt_record_text(record, node, "W", TTT_ALL_VALUES, convert, NULL, NULL, 0),
                     TTT_E_STATE);
    ck_assert_int_eq(ttt_record_set_text(record, node, "C", TTT_ALL_VALUES, "a", NULL, NULL),
                     TTT_E_ARGUMENT);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_tree_knows_how_sure_its_charset_is)
{
    if (strstr(states[_i].text, "31J") && convert(NULL, "CP932", "", 0, (char[1]){0}, 1) < 0)
        test_skip("this iconv lacks Windows' additions to Shift JIS");
    ttt_record *record = record_in_charset(states[_i].text, states[_i].given);
    for (int round = 0; round < 2; round++) {
        int leaf = ttt_record_leaf(record, ttt_record_count(record) - 1);
        ck_assert_str_eq(text_of(record, leaf, "PB", TTT_AS_TAG), states[_i].shown);
        if (round > 0)
            break;
        ck_assert_int_eq(ttt_record_charset_state(record, leaf), states[_i].state);
        ttt_record_recode(record, TTT_NO_NODE, NULL, convert, NULL);
        char *saved = written(record, TTT_FORMAT_SGF);
        ck_assert_int_gt(ttt_record_read(record, TTT_FORMAT_AUTO, saved, strlen(saved)), 0);
        free(saved);
    }
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_bad_byte_is_named_and_kept)
{
    const char *file = "(;CA[UTF-8]PB[Renée];B[hh]C[na\xefve])";
    ttt_record *record = record_of(file);
    ck_assert_str_eq(message_of(record),
                     "line 1, column 22: C[na?ve] is not UTF-8, and is kept as it is");
    ck_assert_int_eq(ttt_record_recode(record, TTT_NO_NODE, NULL, convert, NULL), 0);
    ck_assert_str_eq(sgf_of(record), file);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_failure_changes_nothing)
{
    const char *file = "(;CA[GBK]C[\xba\xda];C[\xb0\xd7];C[\xff\xff])";
    ttt_record *record = record_of(file);
    int root = ttt_record_child(record, TTT_NO_NODE);
    ck_assert_int_eq(ttt_record_recode(record, root, NULL, convert, NULL), TTT_E_CHARSET);
    ck_assert_ptr_nonnull(strstr(message_of(record), "the text of C is not GB18030"));
    ck_assert_int_eq(ttt_record_recode(record, root, "UTF-8", convert, NULL), TTT_E_CHARSET);
    ck_assert_int_eq(ttt_record_recode(record, root, "no-such", convert, NULL), TTT_E_UNSUPPORTED);
    ck_assert_int_eq(ttt_record_recode(record, root, "GBK//IGNORE", convert, NULL), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_record_recode(record, root, NULL, NULL, NULL), TTT_E_UNSUPPORTED);
    ck_assert_int_eq(ttt_record_recode(record, TTT_NO_NODE, NULL, convert, NULL), 1);
    ck_assert_int_eq(ttt_record_set_text(record, root, "C", 0, "é", convert, NULL), TTT_E_CHARSET);
    ck_assert_str_eq(sgf_of(record), file);

    ttt_record_remove(record, ttt_record_leaf(record, 0));
    ck_assert_int_eq(ttt_record_set_text(record, root, "ZZ", TTT_AS_TAG, "é", convert, NULL),
                     TTT_E_UNSUPPORTED);
    ck_assert_int_eq(ttt_record_set_text(record, root, "c", 0, "é", convert, NULL), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_record_set_text(record, root, "C", 0, "\xe9", convert, NULL),
                     TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_record_charset_state(record, root), TTT_CHARSET_STATED);
    ck_assert_int_eq(ttt_record_set_text(record, root, "C", 1, "é", convert, NULL), TTT_OK);
    ck_assert_str_eq(sgf_of(record), "(;CA[UTF-8]C[黑][é];C[白])");
    ttt_record_destroy(record);
}
END_TEST

START_TEST(full_width_moves_and_settings_outlast_any_charset)
{
    ttt_record *record = record_in_charset("(;SZ[９]KR[k＝4]AB[ｂｂ]C[\xdf];W[ａａ])", "KOI8-R");
    ck_assert_int_eq(ttt_record_recode(record, TTT_NO_NODE, NULL, convert, NULL), 0);
    ttt_record *saved = record_of(sgf_of(record));
    ck_assert_str_eq(describe_all(saved, 15), "9x9 k4 r0 [Xb8] O: a9");
    ttt_record_destroy(saved);
    ttt_record_destroy(record);
}
END_TEST

static const char *const padded[] = {
    "(;CA[latin1]GM[4\xa0]SZ[19\xa0]RU[Renju\xa0RIF];B[aa])",
    "(;CA[GBK]SZ[19\xa1\xa1]RU[renju\xa1\xa1];B[aa])",
    "(;CA[Big5]SZ[19\xa1\x40]RU[renju\xa1\x40];B[aa])",
    "(;CA[Shift_JIS]SZ[19\x81\x40]RU[renju\x81\x40];B[aa])",
};

START_TEST(a_charsets_own_space_hides_no_setting)
{
    ttt_record *record = record_of(padded[_i]);
    ck_assert_str_eq(describe_all(record, 15), "19x19 k5 r4 X: a19");
    ck_assert_int_eq(ttt_record_recode(record, TTT_NO_NODE, NULL, convert, NULL), 0);
    ttt_record *saved = record_of(sgf_of(record));
    ck_assert_str_eq(describe_all(saved, 15), "19x19 k5 r4 X: a19");
    ttt_record_destroy(saved);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_user_chooses_by_a_preview)
{
    ttt_record *record = record_of("(;C[\xd5\xee\xe4\n1];C[a];C[\xdf\xed])(;C[é!]CA[UTF-8])");
    char text[64] = "";
    ck_assert_int_eq(
        ttt_record_preview(record, TTT_NO_NODE, "GBK", convert, NULL, text, sizeof text),
        TTT_E_CHARSET);
    ck_assert_int_eq(
        ttt_record_preview(record, TTT_NO_NODE, "CP1251", convert, NULL, text, sizeof text), 13);
    ck_assert_str_eq(text, "Ход 1\nЯн");
    ck_assert_int_eq(ttt_record_charset_state(record, TTT_NO_NODE), TTT_CHARSET_ASSUMED);
    ck_assert_int_eq(ttt_record_recode(record, TTT_NO_NODE, "CP1251", convert, NULL), 0);
    ck_assert_str_eq(sgf_of(record), "(;C[Ход1]CA[UTF-8];C[a];C[Ян])(;C[é!]CA[UTF-8])");
    ttt_record_destroy(record);
}
END_TEST

/* As a platform does that knows a charset only by the name in `data`. */
static int convert_by_one_name(void *data, const char *charset, const char *bytes, size_t length,
                               char *text, size_t size)
{
    return strcmp(charset, data) == 0 ? convert(NULL, charset, bytes, length, text, size)
                                      : TTT_E_UNSUPPORTED;
}

START_TEST(each_name_of_a_charset_is_tried)
{
    static struct {
        char file[32], known[16], recoded[32];
    } musl[] = {
        {"(;CA[ms932]C[\x8d\x95])", "Shift_JIS", "(;CA[UTF-8]C[黒])"},
        {"(;CA[ibm866]C[\x9f])", "CP866", "(;CA[UTF-8]C[Я])"},
        {"(;CA[cp874]C[\xa1])", "TIS-620", "(;CA[UTF-8]C[ก])"},
    };
    for (int i = 0; i < COUNT(musl); i++) {
        ttt_record *record = record_of(musl[i].file);
        ck_assert_int_eq(
            ttt_record_recode(record, TTT_NO_NODE, NULL, convert_by_one_name, musl[i].known), 0);
        ck_assert_str_eq(sgf_of(record), musl[i].recoded);
        ttt_record_destroy(record);
    }
}
END_TEST

/* In Shift JIS this is a half-width letter, and then one whose second byte is a backslash. */
START_TEST(a_library_keeps_every_byte_of_an_unknown_charset)
{
    ttt_record *record = record_of(_i ? "(;CA[no-such]C[\xb1\x95\\.])" : "(;C[\xb1\x95\\.])");
    char bytes[64];
    int length = ttt_record_write(record, TTT_FORMAT_RENLIB, bytes, sizeof bytes);
    ck_assert_int_eq(
        ttt_record_read_with(record, TTT_FORMAT_AUTO, 0, "CP932", bytes, (size_t)length), 1);
    ck_assert_str_eq(text_of(record, ttt_record_leaf(record, 0), "C", 0), "ｱ表.");
    ttt_record_destroy(record);
}
END_TEST

#define TEN "0123456789"

START_TEST(a_preview_is_five_short_lines_around_what_tells_charsets_apart)
{
    ttt_record *record = record_of("(;C[" TEN TEN TEN "\xdf\x01" TEN TEN TEN TEN
                                   "];C[\xe0];C[\xe1];C[\xe2];C[\xe3];C[\xe4])");
    char text[256];
    ttt_record_preview(record, TTT_NO_NODE, "CP1251", convert, NULL, text, sizeof text);
    ck_assert_str_eq(text, TEN TEN "Я\ufffd" TEN TEN TEN "01234567\nа\nб\nв\nг");
    ttt_record_destroy(record);
}
END_TEST

/* `data` holds the result to give, and a byte to write. */
static int convert_badly(void *data, const char *charset, const char *bytes, size_t length,
                         char *text, size_t size)
{
    (void)charset, (void)bytes, (void)length, (void)size;
    const int *answer = data;
    text[0] = (char)answer[1];
    return answer[0];
}

START_TEST(a_converter_that_gives_no_sound_text_changes_nothing)
{
    int answers[][2] = {{1 << 20, 'a'}, {1, 0xFF}, {1, '\0'}, {TTT_E_MEMORY, 0}};
    const char *file = "(;CA[KOI8-R]C[\xf1])(;CA[KOI8-R]C[\xf2])";
    ttt_record *record = record_of(file);
    int leaf = ttt_record_leaf(record, 0);
    for (int i = 0; i < COUNT(answers); i++) {
        ck_assert_int_eq(ttt_record_recode(record, leaf, NULL, convert_badly, answers[i]),
                         answers[i][0] < 0 ? TTT_E_MEMORY : TTT_E_CHARSET);
        ck_assert_int_eq(ttt_record_recode(record, TTT_NO_NODE, NULL, convert_badly, answers[i]),
                         2);
    }
    ck_assert_str_eq(sgf_of(record), file);
    ttt_record_destroy(record);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("recoding");
    TCase *tests = tcase_create("recode");
    tcase_set_timeout(tests, 60);
    tcase_add_loop_test(tests, a_charset_that_is_known_gives_every_letter, 0, COUNT(scripts));
    tcase_add_loop_test(tests, a_charset_that_is_not_known_loses_no_letter, 0, COUNT(scripts));
    tcase_add_test(tests, all_values_are_read_at_once);
    tcase_add_loop_test(tests, a_tree_knows_how_sure_its_charset_is, 0, COUNT(states));
    tcase_add_test(tests, a_result_is_set_for_one_game_alone);
    tcase_add_test(tests, a_bad_byte_is_named_and_kept);
    tcase_add_test(tests, a_failure_changes_nothing);
    tcase_add_test(tests, full_width_moves_and_settings_outlast_any_charset);
    tcase_add_loop_test(tests, a_charsets_own_space_hides_no_setting, 0, COUNT(padded));
    tcase_add_test(tests, a_user_chooses_by_a_preview);
    tcase_add_test(tests, each_name_of_a_charset_is_tried);
    tcase_add_loop_test(tests, a_library_keeps_every_byte_of_an_unknown_charset, 0, 2);
    tcase_add_test(tests, a_preview_is_five_short_lines_around_what_tells_charsets_apart);
    tcase_add_test(tests, a_converter_that_gives_no_sound_text_changes_nothing);
    suite_add_tcase(suite, tests);
    return suite;
}
