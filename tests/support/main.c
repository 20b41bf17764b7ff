/* Runs a program's suite and counts the results. CK_RUN_CASE=name runs one case. */
#include "support.h"

#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* Check has no notion of a skip: it sees test_skip as a test that left early. */
static bool was_skipped(TestResult *result)
{
    char message[64];
    snprintf(message, sizeof message, "Early exit with return value %d", TEST_SKIPPED);
    return tr_rtype(result) == CK_ERROR && strcmp(tr_msg(result), message) == 0;
}

int main(void)
{
    /* Children inherit what nohup or a shell's & has set to be ignored. */
    signal(SIGHUP, SIG_DFL);
    signal(SIGINT, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    /* Check's own four seconds are too few for a busy machine or a sanitizer. */
    setenv("CK_DEFAULT_TIMEOUT", "300", 0);
    SRunner *runner = srunner_create(test_suite());
    srunner_run_all(runner, CK_SILENT);

    int passed = 0;
    int failed = 0;
    int skipped = 0;
    TestResult **results = srunner_results(runner);
    for (int i = 0; i < srunner_ntests_run(runner); i++) {
        TestResult *result = results[i];
        if (tr_rtype(result) == CK_PASS) {
            passed++;
        } else if (was_skipped(result)) {
            skipped++;
        } else {
            failed++;
            printf("%s:%d: %s: %s\n", tr_lfile(result), tr_lno(result), tr_tcname(result),
                   tr_msg(result));
        }
    }
    free(results);
    srunner_free(runner);

    printf("%d passed, %d failed, %d skipped\n", passed, failed, skipped);
    if (failed > 0)
        return EXIT_FAILURE;
    return passed > 0 ? EXIT_SUCCESS : TEST_SKIPPED;
}
