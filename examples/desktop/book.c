#include "book.h"

static gboolean fill(ttt_book *book, ttt_record *record, struct settings *settings,
                     struct phrase *why)
{
    g_autoptr(ttt_game) game = allocated(ttt_game_create());

    if (!settings->width) {
        if (!replay_whole_game(record, 0, *settings, game, why))
            return FALSE;
        *settings = settings_of(game);
    }
    for (int root = ttt_record_child(record, TTT_NO_NODE); root > 0;
         root = ttt_record_sibling(record, root))
        ttt_record_settle(record, root, -1, -1, -1, settings->rules); /* or a library is renju */
    checked(apply_settings(game, *settings));

    int count = ttt_book_add(book, record, TTT_NO_NODE, game);
    return count >= 0 || fail(why, "It cannot be indexed: %s.", ttt_strerror(count));
}

ttt_book *read_book(const char *path, ReadOptions options, struct settings *settings,
                    struct phrase *why)
{
    ttt_book *book = allocated(ttt_book_create());
    struct document document;

    *settings = options.assumed;
    if (!open_file(&document, path, options, why) || !fill(book, document.record, settings, why))
        g_clear_pointer(&book, ttt_book_destroy);
    close_document(&document);
    return book;
}
