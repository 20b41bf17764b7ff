#include "book.h"
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* One more byte than ttt_record_read takes, so that it refuses a longer file. */
#define MOST_BYTES ((256L << 20) + 1)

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
    *book = (struct book){.record = ttt_record_create(), .random = seed};
    FILE *file = book->record ? fopen(path, "rb") : NULL;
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
    ttt_record_destroy(book->record);
}

/* The manager names the board and the rules only after the file has been read. */
static void index_for(struct book *book, const ttt_game *game)
{
    int width = ttt_game_width(game), height = ttt_game_height(game), rules = ttt_game_rules(game);
    if (width == book->width && height == book->height && rules == book->rules)
        return;
    ttt_book_destroy(book->index);
    *book = (struct book){book->record, ttt_book_create(), width, height, rules, book->random};
    int count =
        book->index ? ttt_book_add(book->index, book->record, TTT_NO_NODE, game) : TTT_E_MEMORY;
    if (count < 0)
        printf("MESSAGE the book cannot be used: %s\n", ttt_strerror(count));
}

int book_choose(struct book *book, const ttt_game *game)
{
    if (!book->record)
        return TTT_E_STATE;
    index_for(book, game);
    return ttt_book_choose(book->index, game, book->random++);
}
