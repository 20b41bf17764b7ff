#include <ttt.h>

/* Written out so that the sources compile without configure. A test compares the two. */
const char *ttt_version(void)
{
    return "1.0.0";
}
