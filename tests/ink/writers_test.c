/* Real handwriting. A row is "X, O or N <tab> writer <tab> x,y x,y;x,y ...". */
#include <stdlib.h>
#include <string.h>
#include <ttt.h>

#include "../support/support.h"
#include "pen.h"

/* Returns the start of the next row. */
static char *read_row(char *row, int *label, struct drawing *drawing)
{
    static const char labels[] = {[TTT_NONE] = 'N', [TTT_X] = 'X', [TTT_O] = 'O', '\0'};
    *label = (int)strcspn(labels, (const char[]){*row, '\0'});
    ck_assert_int_le(*label, TTT_O);

    char *at = strchr(row + 2, '\t');
    ck_assert_ptr_nonnull(at);
    drawing->points = drawing->strokes = 0;
    while (*at == '\t' || *at == ';' || *at == ' ') {
        if (drawing->points == DRAWING_MAX_POINTS || drawing->strokes == DRAWING_MAX_STROKES)
            ck_abort_msg("a row is too long");
        if (*at != ' ')
            drawing->counts[drawing->strokes++] = 0;
        drawing->counts[drawing->strokes - 1]++;
        drawing->xy[2 * drawing->points] = (int32_t)strtol(at + 1, &at, 10);
        drawing->xy[2 * drawing->points++ + 1] = (int32_t)strtol(at + 1, &at, 10);
    }
    return at + strspn(at, "\r\n");
}

static const char *const files[] = {"ink/tune.tsv", "ink/check.tsv"};

START_TEST(real_writers_are_read)
{
    static struct drawing drawing;
    int answers[3][3] = {{0}};
    int rows[3] = {0};
    char *text = test_read_file(test_data_path(files[_i]), NULL);
    for (char *row = text; *row;) {
        int label;
        row = read_row(row, &label, &drawing);
        int answer =
            ttt_ink_recognize(drawing.xy, drawing.points, drawing.counts, drawing.strokes, 0);
        ck_assert_int_ge(answer, 0);
        answers[label][answer]++;
        rows[label]++;
    }
    free(text);

    int read = answers[TTT_X][TTT_X] + answers[TTT_O][TTT_O];
    int accepted = rows[TTT_NONE] - answers[TTT_NONE][TTT_NONE];
    int swapped = answers[TTT_X][TTT_O] + answers[TTT_O][TTT_X];
    printf("%s: X %d/%d, O %d/%d, others accepted %d/%d, swapped %d\n", files[_i],
           answers[TTT_X][TTT_X], rows[TTT_X], answers[TTT_O][TTT_O], rows[TTT_O], accepted,
           rows[TTT_NONE], swapped);
    ck_assert_int_gt(read, 0);
    ck_assert_int_ge(100 * read, 97 * (rows[TTT_X] + rows[TTT_O]));
    ck_assert_int_le(100 * accepted, 2 * rows[TTT_NONE]);
    ck_assert_int_eq(swapped, 0);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tcase = tcase_create("writers");
    tcase_add_loop_test(tcase, real_writers_are_read, 0, sizeof files / sizeof *files);
    Suite *suite = suite_create("ink");
    suite_add_tcase(suite, tcase);
    return suite;
}
