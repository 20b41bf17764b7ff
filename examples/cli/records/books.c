#include "books.h"

#include <strings.h>

#include "../../common/charsets.h"
#include "../../common/nodes.h"
#include "../terminal/terminal.h"

static bool is_filter(const char *player, const char *date)
{
    ttt_book *book = need(ttt_book_create());
    int error = ttt_book_filter(book, player, TTT_NONE, date, NULL);

    ttt_book_destroy(book);
    return !error;
}

static bool read_player(const struct flag *flag, const char *text, struct phrase *expected)
{
    *(const char **)flag->target = text;
    return is_filter(text, NULL) || fail(expected, "a name in UTF-8, of 255 bytes at most");
}

static bool read_date(const struct flag *flag, const char *text, struct phrase *expected)
{
    *(const char **)flag->target = text;
    return is_filter(NULL, text) || fail(expected, "a date such as 2019, 2019-05 or 2019-05-17");
}

static bool read_side(const struct flag *flag, const char *text, struct phrase *expected)
{
    bool is_x = strcasecmp(text, "x") == 0 || strcasecmp(text, "black") == 0;
    bool is_o = strcasecmp(text, "o") == 0 || strcasecmp(text, "white") == 0;

    *(int *)flag->target = is_x ? TTT_X : TTT_O;
    return is_x || is_o || fail(expected, "x, o, black or white");
}

void add_filter_flags(struct parser *parser, struct filter_options *filter)
{
    add_flag(parser, (struct flag){"by", 0, "NAME", "take only this player's games", read_player,
                                   &filter->player, 0, 0});
    add_flag(parser, (struct flag){"as", 0, "SIDE", "and of those, the ones played as x or as o",
                                   read_side, &filter->mark, 0, 0});
    add_flag(parser, (struct flag){"since", 0, "DATE", "take only games from 2019 or 2019-05-17 on",
                                   read_date, &filter->since, 0, 0});
    add_flag(parser, (struct flag){"until", 0, "DATE", "take only games up to then", read_date,
                                   &filter->until, 0, 0});
}

bool check_filter(const struct filter_options *filter)
{
    if (filter->mark && !filter->player)
        usage_error("--as needs --by to name the player");
    return filter->player || filter->since || filter->until;
}

const char *book_error(int error)
{
    return error == TTT_E_LIMIT ? "a book holds 32,000,000 nodes, and 4,096 in one line"
                                : ttt_strerror(error);
}

ttt_book *make_book(const struct source *source, const struct filter_options *filter,
                    const ttt_game *settings)
{
    ttt_record *record = source->record;
    ttt_book *book = need(ttt_book_create());

    /* Names are compared as they are shown. */
    for (int root = ttt_record_child(record, TTT_NO_NODE); root && filter->player;
         root = ttt_record_sibling(record, root))
        if (ttt_record_charset_state(record, root) != TTT_CHARSET_UTF8)
            ttt_record_recode(record, root, charset_of(record, root).text, to_utf8, NULL);
    must(ttt_book_filter(book, filter->player, filter->mark, filter->since, filter->until));

    int count = ttt_book_add(book, record, TTT_NO_NODE, settings);
    if (count >= 0)
        return book;
    complain("%s: %s", source->name.text, book_error(count));
    ttt_book_destroy(book);
    return NULL;
}
