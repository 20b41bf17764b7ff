#include "book.h"
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* One more byte than ttt_record_read takes, so that it refuses a longer file. */
#define MOST_BYTES ((256L << 20) + 1)

/*
 * A manager names the rules only once the first move's clock runs. So games that name none are
 * indexed before that, under these, which no manager can ask for, and are followed under any.
 */
#define ANY_RULES (TTT_RULE_EXACT | TTT_RULE_LAST_REPLY)

/* The caller frees the bytes. NULL leaves the cause in errno. */
static char *read_whole(FILE *file, size_t *length)
{
    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    if (size < 0 || fseek(file, 0, SEEK_SET) != 0)
        return NULL;
    *length = (size_t)(size < MOST_BYTES ? size : MOST_BYTES);
    char *bytes = malloc(*length + 1);
    if (bytes && fread(bytes, 1, *length, file) != *length) {
        free(bytes);
        return NULL;
    }
    return bytes;
}

int book_open(struct book *book, const char *path, uint32_t seed)
{
    char message[1024] = "";
    size_t length = 0;
    *book = (struct book){.record = ttt_record_create(), .open = ttt_game_create(), .random = seed};
    FILE *file = book->record && book->open ? fopen(path, "rb") : NULL;
    char *bytes = file ? read_whole(file, &length) : NULL;
    int count = TTT_E_ARGUMENT;
    if (bytes) {
        count = ttt_record_read(book->record, TTT_FORMAT_AUTO, bytes, length);
        ttt_record_message(book->record, message, sizeof message);
    }
    if (count < 0)
        fprintf(stderr, "pbrain-ttt: %s: %s\n", path, bytes ? message : strerror(errno));
    if (file)
        fclose(file);
    free(bytes);
    return count;
}

void book_close(struct book *book)
{
    ttt_book_destroy(book->index);
    ttt_game_destroy(book->open);
    ttt_record_destroy(book->record);
}

void book_prepare(struct book *book, int width, int height)
{
    if (!book->record || (book->index && width == ttt_game_width(book->open) &&
                          height == ttt_game_height(book->open)))
        return;
    ttt_book_destroy(book->index);
    book->index = ttt_book_create();
    int result =
        book->index ? ttt_game_configure(book->open, width, height, 5, ANY_RULES) : TTT_E_MEMORY;
    if (result == TTT_OK)
        result = ttt_book_add(book->index, book->record, TTT_NO_NODE, book->open);
    if (result < 0)
        printf("MESSAGE the book cannot be used: %s\n", ttt_strerror(result));
}

int book_choose(struct book *book, const ttt_game *game)
{
    uint8_t marks[TTT_MAX_CELLS];
    int cells = ttt_game_marks(game, marks, sizeof marks);
    int cell = ttt_book_choose(book->index, game, book->random++);
    if (cell < 0 &&
        ttt_game_start_from(book->open, marks, (size_t)cells, ttt_game_turn(game)) == TTT_OK)
        cell = ttt_book_choose(book->index, book->open, book->random++);
    return cell < 0 || ttt_game_move_error(game, cell) ? TTT_E_STATE : cell;
}
