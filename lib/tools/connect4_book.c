/*
 * Makes the opening book for four in a row. It solves every position of one ply, each from an empty
 * table, and the earlier ones follow by minimax. Past that ply it solves the children of those that
 * were hard, for as long as there are any. Solved positions that were easy are left out.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../engine/backends/connect4/book.h"
#include "../engine/backends/connect4/moves.h"
#include "tool.h"

static const char usage[] =
    "book journal=FILE [ply=8] [hard=1500000] [easy=150000] [from=COLUMNS] >book_entries.c\n"
    "    ply=      every position with so many stones is solved\n"
    "    hard=     the children of one that took so many nodes are solved too\n"
    "    easy=     one that took fewer is left out of the book\n"
    "    from=     only the positions after these moves, such as 4453\n"
    "Each answer is added to the journal at once. Stop the tool at any time, and run it again\n"
    "to go on, with the same arguments or others.\n";

enum {
    TABLE_BYTES = 13 << 20, /* about what the engine's default memory leaves */
    SLOTS = 1 << 20,
};

static const struct c4_shape shape = C4_SHAPE_7X6;

struct answer {
    bool known, visited;
    uint32_t entry;
    int64_t nodes; /* -1 if it follows from the children */
};

struct book {
    int ply, hard, easy;
    const char *path;
    FILE *journal;
    void *block;
    int count;
    struct answer answers[SLOTS];
};

static struct answer *slot_of(struct book *book, uint32_t code)
{
    uint64_t slot = c4_mix(0, code) % SLOTS;
    while (book->answers[slot].known && book->answers[slot].entry / C4_BOOK_MOVES != code)
        slot = (slot + 1) % SLOTS;
    return &book->answers[slot];
}

static void note(struct book *book, uint32_t entry, int64_t nodes)
{
    struct answer *answer = slot_of(book, entry / C4_BOOK_MOVES);
    if (!answer->known && ++book->count == SLOTS)
        give_up("book", "too many positions");
    *answer = (struct answer){.known = true, .entry = entry, .nodes = nodes};
}

/* A line is "ENTRY NODES.", so that one that was cut short is told by its end, and skipped. */
static void open_journal(struct book *book)
{
    book->journal = fopen(book->path, "a+");
    if (!book->journal)
        give_up(book->path, "cannot be opened");
    rewind(book->journal);
    for (char line[64], *end; fgets(line, sizeof line, book->journal);) {
        uint32_t entry = (uint32_t)strtoul(line, &end, 10);
        int64_t nodes = strtoll(end, &end, 10);
        if (*end == '.')
            note(book, entry, nodes);
    }
    fputc('\n', book->journal);
}

/* The answer for the position after `move`, or NULL if there is none yet. */
static const struct answer *answer_after(struct book *book, const struct c4_position *position,
                                         c4_bits move)
{
    bool mirrored;
    struct c4_position after = c4_play(&shape, position, move);
    if (7 * 6 - after.left > C4_BOOK_STONES)
        return NULL;
    const struct answer *answer = slot_of(book, ttt_c4_book_code(&after, &mirrored));
    return answer->known ? answer : NULL;
}

/* As the engine would with the book so far, up to where it knows a move that keeps the outcome. */
static struct c4_book_move solve(struct book *book, const struct c4_position *position,
                                 int64_t *nodes)
{
    struct ttt_budget budget = ttt_budget_start();
    memset(book->block, 0, TABLE_BYTES);
    struct c4_solver *solver = ttt_c4_open(book->block, TABLE_BYTES, 7, 6, &budget);
    struct c4_moves moves;
    ttt_c4_list_moves(solver, position, shape.board, &moves);
    for (struct c4_move *move = moves.list; move < moves.list + moves.count; move++) {
        const struct answer *known = answer_after(book, position, move->cell);
        if (known)
            c4_hold_to_outcome(&move->bounds, -c4_book_move_of(known->entry, false).outcome, true);
    }
    const struct c4_move *best = ttt_c4_keep_outcome(solver, &moves);
    *nodes = budget.nodes;
    return (struct c4_book_move){c4_sign(best->bounds.lower), c4_column_of(&shape, best->cell)};
}

static struct c4_book_move visit(struct book *book, const struct c4_position *position);

/* The best of the children, of which none is over. Among equals it is the nearest to the centre. */
static struct c4_book_move visit_children(struct book *book, const struct c4_position *position)
{
    static const int columns[] = {3, 2, 4, 1, 5, 0, 6};
    struct c4_book_move best = {-2, 0};
    for (int i = 0; i < shape.width; i++) {
        c4_bits move = c4_and(c4_playable(&shape, position), c4_column(&shape, columns[i]));
        if (!c4_any(&shape, move))
            continue;
        int outcome = 1;
        if (!c4_meet(&shape, move, position->own.threats)) {
            struct c4_position after = c4_play(&shape, position, move);
            outcome = -visit(book, &after).outcome;
        }
        if (outcome > best.outcome)
            best = (struct c4_book_move){outcome, columns[i]};
    }
    return best;
}

/* The journal of a more ambitious run that was stopped is not wasted. */
static void visit_known_children(struct book *book, const struct c4_position *position)
{
    for (c4_bits rest = c4_playable(&shape, position); c4_any(&shape, rest);
         rest = c4_but_first(&shape, rest)) {
        struct c4_position after = c4_play(&shape, position, c4_first(&shape, rest));
        if (answer_after(book, position, c4_first(&shape, rest)))
            visit(book, &after);
    }
}

static struct c4_book_move visit(struct book *book, const struct c4_position *position)
{
    bool mirrored;
    uint32_t code = ttt_c4_book_code(position, &mirrored);
    int stones = 7 * 6 - position->left;
    if (!slot_of(book, code)->known) {
        int64_t nodes = -1;
        struct c4_book_move advice =
            stones < book->ply ? visit_children(book, position) : solve(book, position, &nodes);
        advice.column = mirrored ? shape.width - 1 - advice.column : advice.column;
        uint32_t entry = code * C4_BOOK_MOVES +
                         (uint32_t)((advice.outcome + 1) * C4_BOOK_COLUMNS + advice.column);
        note(book, entry, nodes);
        if (nodes >= 0 && (fprintf(book->journal, "%" PRIu32 " %" PRId64 ".\n", entry, nodes) < 0 ||
                           fflush(book->journal) != 0))
            give_up(book->path, "cannot be written");
    }
    struct answer *answer = slot_of(book, code);
    bool opens = stones < book->ply || (answer->nodes >= book->hard && stones < C4_BOOK_STONES);
    if (!answer->visited) {
        answer->visited = true;
        if (opens &&
            visit_children(book, position).outcome != c4_book_move_of(answer->entry, false).outcome)
            give_up(book->path, "an outcome is not that of the best child");
        visit_known_children(book, position);
    }
    return c4_book_move_of(answer->entry, mirrored);
}

static int by_entry(const void *a, const void *b)
{
    uint32_t first = ((const struct answer *)a)->entry, second = ((const struct answer *)b)->entry;
    return (first > second) - (first < second);
}

static void write_book(struct book *book)
{
    int count = 0;
    for (const struct answer *answer = book->answers; answer < book->answers + SLOTS; answer++)
        if (answer->visited && (answer->nodes < 0 || answer->nodes >= book->easy))
            book->answers[count++] = *answer;
    qsort(book->answers, (size_t)count, sizeof *book->answers, by_entry);

    printf("/* Generated by lib/tools/connect4_book. Do not edit. */\n"
           "#include \"book.h\"\n\n/* clang-format off */\n#ifdef TTT_NO_BOOK\n"
           "const int ttt_c4_book_size = 0;\nconst uint32_t ttt_c4_book[1] = {0};\n#else\n"
           "const int ttt_c4_book_size = %d;\nconst uint32_t ttt_c4_book[] = {",
           count);
    for (int i = 0; i < count; i++)
        printf("%s%" PRIu32 ",", i % 10 ? "" : "\n", book->answers[i].entry);
    puts("\n};\n#endif");
    if (fflush(stdout) != 0 || ferror(stdout))
        give_up("standard output", "cannot be written");
}

static struct c4_position position_after(const char *columns)
{
    struct c4_position position = {.empty = shape.board, .left = 7 * 6};
    if (strlen(columns) > C4_BOOK_STONES || columns[strspn(columns, "1234567")])
        give_up("from", "needs at most eleven columns, each from 1 to 7");
    for (; *columns; columns++) {
        c4_bits move = c4_and(c4_playable(&shape, &position), c4_column(&shape, *columns - '1'));
        if (!c4_any(&shape, c4_without(move, position.own.threats)))
            give_up("from", "overfills a column or ends the game");
        position = c4_play(&shape, &position, move);
    }
    return position;
}

int main(int argc, char **argv)
{
    static struct book book;
    struct arguments arguments = arguments_of(argc, argv, usage);
    book.path = argument_text(arguments, "journal", NULL);
    book.ply = argument_number(arguments, "ply", 8);
    book.hard = argument_number(arguments, "hard", 1500000);
    book.easy = argument_number(arguments, "easy", 150000);
    struct c4_position start = position_after(argument_text(arguments, "from", ""));
    arguments_finish(arguments);
    if (!book.path)
        give_up("journal", "must be named; see --help");
    if (book.ply < 0 || book.ply > C4_BOOK_STONES)
        give_up("ply", "must be from 0 to 11");

    book.block = or_give_up(malloc(TABLE_BYTES));
    open_journal(&book);
    visit(&book, &start);
    write_book(&book);
    fclose(book.journal);
    free(book.block);
    return 0;
}
