/* All that the application has set on an engine. */
#ifndef TTT_ENGINE_OPTIONS_H
#define TTT_ENGINE_OPTIONS_H

#include "../backend.h"

enum {
    TTT_LAST_OPTION = TTT_OPT_DIFFICULTY
};

struct ttt_options {
    int64_t of[TTT_LAST_OPTION + 1]; /* by their TTT_OPT_* numbers */
    int64_t turn_ms;                 /* what a match's clock leaves of this turn; or unlimited */
    struct ttt_move_set only;
    int (*callback)(void *);
    void *callback_data;
};

/* The limits on the time for one move. */
static inline struct ttt_time_control ttt_options_time(const struct ttt_options *options)
{
    const int64_t *of = options->of;
    return (struct ttt_time_control){options->turn_ms < of[TTT_OPT_TIME_MS] ? options->turn_ms
                                                                            : of[TTT_OPT_TIME_MS],
                                     of[TTT_OPT_TIME_LEFT_MS], of[TTT_OPT_INCREMENT_MS]};
}

#endif
