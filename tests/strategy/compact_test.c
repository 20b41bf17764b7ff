/* The compact table against the full one. Every strategy function reads only these entries. */
/* Under other names, as the library may have the full table too. */
#define ttt_set_in_base_three set_in_base_three
#define ttt_full_entries full_entries
#include "../../lib/strategy/table_full.h"
#include "../rules/play.h"

#ifndef TTT_COMPACT_TABLE
#define TTT_COMPACT_TABLE
#endif
#define ttt_table_entry compact_table_entry
#include "../../lib/strategy/table.c" /* NOLINT(bugprone-suspicious-include) */

START_TEST(all_19683_entries_agree)
{
    for (int index = 0; index < COUNT(full_entries); index++) {
        int sets[3] = {0};
        for (int cell = 0, digits = index; cell < 9; cell++, digits /= 3)
            sets[digits % 3] |= 1 << cell;
        expect_eq(compact_table_entry(sets[1], sets[2]), full_entries[index]);
    }
}
END_TEST

START_TEST(the_full_table_fits_48_kb)
{
    ck_assert_uint_le(sizeof set_in_base_three + sizeof full_entries, 48000);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("compact table", all_19683_entries_agree, the_full_table_fits_48_kb);
}
