/* RenLib's library: a header, and then a record for each node, parents first. */
#ifndef TTT_RECORD_RENLIB_H
#define TTT_RECORD_RENLIB_H

/* The version is at RENLIB_MAJOR_AT and the byte after. */
static const char renlib_header[] =
    "\xFFRenLib\xFF\x03\x04\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF";

enum {
    RENLIB_SIDE = 15,
    RENLIB_MAJOR_AT = 8,
    RENLIB_HEADER_BYTES = sizeof renlib_header - 1,
    RENLIB_NO_CELL = 0,     /* the root or a pass; a cell is 16 * row + column + 1 */
    RENLIB_END_OF_TITLE = 8 /* in a comment, between its one line and its longer text */
};

/* A record's flags. Those past 0xFF come in two more bytes, the high one first. */
enum {
    RENLIB_HAS_EXTENSION = 0x01,
    RENLIB_IS_NO_MOVE = 0x02, /* it only holds board text */
    RENLIB_IS_START = 0x04,   /* the position to show on opening */
    RENLIB_HAS_COMMENT = 0x08,
    RENLIB_IS_MARKED = 0x10,
    RENLIB_HAS_OLD_COMMENT = 0x20,
    RENLIB_HAS_NO_CHILD = 0x40,
    RENLIB_HAS_SIBLING = 0x80,
    RENLIB_HAS_BOARD_TEXT = 0x100
};

#endif
