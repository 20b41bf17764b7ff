#include <ttt.h>

#define VERSION_DIGITS(number) #number
#define VERSION_TEXT(major, minor, patch)                                                          \
    VERSION_DIGITS(major) "." VERSION_DIGITS(minor) "." VERSION_DIGITS(patch)

/* From the header, so that the sources compile without configure. A test compares the two. */
const char *ttt_version(void)
{
    return VERSION_TEXT(TTT_VERSION_MAJOR, TTT_VERSION_MINOR, TTT_VERSION_PATCH);
}
