/* The version, the errors, the text buffer and the bit helpers. */
#include <config.h>
#include <limits.h>

#include "../../lib/base/bits.h"
#include "../../lib/base/text.h"
#include "../rules/play.h"

START_TEST(the_version_is_the_packages)
{
    ck_assert_str_eq(ttt_version(), PACKAGE_VERSION);
}
END_TEST

START_TEST(every_error_has_its_own_phrase)
{
    for (int error = TTT_E_WRONG_BOARD - 1; error <= TTT_OK; error++)
        for (int other = error + 1; other <= TTT_OK; other++)
            ck_assert_str_ne(ttt_strerror(error), ttt_strerror(other));
    ck_assert_str_eq(ttt_strerror(INT_MIN), ttt_strerror(TTT_E_WRONG_BOARD - 1));
    ck_assert_str_eq(ttt_strerror(INT_MAX), ttt_strerror(TTT_OK));
}
END_TEST

START_TEST(text_is_cut_as_by_snprintf)
{
    static const int64_t numbers[] = {0, 7, -1, 10, 1234567890, INT64_MAX, INT64_MIN};
    for (int i = 0; i < COUNT(numbers); i++) {
        for (size_t size = 0; size < 32; size++) {
            char got[32], wanted[32];
            memset(got, '#', sizeof got);
            memset(wanted, '#', sizeof wanted);
            struct ttt_text text = ttt_text_begin(got, size);
            ttt_text_string(&text, "n =");
            ttt_text_char(&text, ' ');
            ttt_text_int(&text, numbers[i]);
            ttt_text_bytes(&text, "!?", 1);
            expect_eq(ttt_text_end(&text),
                      snprintf(wanted, size, "n = %lld!", (long long)numbers[i]));
            ck_assert_mem_eq(got, wanted, sizeof got);
        }
    }
}
END_TEST

START_TEST(text_without_a_buffer)
{
    ck_assert_int_eq(ttt_text_copy(NULL, 0, "four"), 4);
    ck_assert_int_eq(ttt_text_copy(NULL, 1, "four"), TTT_E_ARGUMENT);

    struct ttt_text text = {.length = INT_MAX};
    ttt_text_char(&text, '.');
    ck_assert_int_eq(ttt_text_end(&text), TTT_E_LIMIT);

    text.length = SIZE_MAX - 1;
    ttt_text_string(&text, "does not wrap round");
    ck_assert_int_eq(ttt_text_end(&text), TTT_E_LIMIT);
}
END_TEST

START_TEST(bits_are_counted_and_found)
{
    for (int bit = 0; bit < 64; bit++) {
        expect_eq(ttt_bit_count(ttt_low_bits(bit + 1)), bit + 1);
        expect_eq(ttt_bit_count(UINT64_MAX << bit), 64 - bit);
        expect_eq(ttt_lowest_bit(UINT64_MAX << bit), bit);
    }
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("base", the_version_is_the_packages, every_error_has_its_own_phrase,
                 text_is_cut_as_by_snprintf, text_without_a_buffer, bits_are_counted_and_found);
}
