/*
 * Checks proofs that X wins 15x15 freestyle. It uses nothing of the library's, and searches
 * nothing.
 *
 * A node is checked on a board, and yields a promise: X also wins with any further stones of O's,
 * if they avoid the cells that are `used` and no window of five gets more than its `slack`.
 */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "format.h"

enum {
    WINDOWS = 572,
    ANY = 100, /* the slack of a window that X has a stone in */
    MEMO_SIZE = 1 << 21,
    WORTH_A_MEMO = 32, /* nodes */
    X = 0,
    O = 1,
    EMPTY = 2
};

struct promise {
    uint8_t used[PROOF_CELLS];
    uint8_t slack[WINDOWS];
};

struct memo {
    uint32_t node;
    uint8_t board[PROOF_CELLS];
    struct promise promise;
};

static uint16_t windows_of[PROOF_CELLS][20], window_count_of[PROOF_CELLS];

static uint8_t board[PROOF_CELLS], stones[2][WINDOWS];
static int fives[2];
static uint64_t board_hash, nodes_checked;
static uint32_t *words;
static struct memo **memos;

static void list_windows(void)
{
    static const int ways[4][2] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    int window = 0;
    for (int start = 0; start < 4 * PROOF_CELLS; start++) {
        int x = start / 4 % PROOF_SIDE, y = start / 4 / PROOF_SIDE;
        int dx = ways[start % 4][0], dy = ways[start % 4][1];
        if (x + 4 * dx < 0 || x + 4 * dx >= PROOF_SIDE || y + 4 * dy >= PROOF_SIDE)
            continue;
        for (int i = 0; i < 5; i++) {
            int cell = (y + i * dy) * PROOF_SIDE + x + i * dx;
            windows_of[cell][window_count_of[cell]++] = (uint16_t)window;
        }
        window++;
    }
}

/* Puts a stone on the board, or with `change` -1 takes it off. */
static void put(uint32_t cell, int side, int change)
{
    uint64_t hash = (2 * (uint64_t)cell + (uint64_t)side + 1) * UINT64_C(0x9e3779b97f4a7c15);
    board_hash ^= (hash ^ hash >> 29) * hash;
    board[cell] = (uint8_t)(change > 0 ? side : EMPTY);
    for (int i = 0; i < window_count_of[cell]; i++) {
        uint8_t *count = &stones[side][windows_of[cell][i]];
        fives[side] += (*count + change == 5) - (*count == 5);
        *count = (uint8_t)(*count + change);
    }
}

static bool is_empty(uint32_t cell)
{
    return cell < PROOF_CELLS && board[cell] == EMPTY;
}

static bool check_node(uint32_t node, uint32_t end, struct promise *promise);

static bool allows(const struct promise *promise, int cell)
{
    for (int i = 0; i < window_count_of[cell]; i++)
        if (promise->slack[windows_of[cell][i]] == 0)
            return false;
    return !promise->used[cell];
}

/*
 * Answers the open moves that the promise `after` a reply allows as a further stone; the reply's
 * own stone, imagined beside it, can only harm X. Returns how many stay open.
 */
static int answer_moves(uint8_t *open, int count, uint32_t reply, const struct promise *after,
                        struct promise *promise)
{
    uint8_t entered[WINDOWS] = {0};
    int kept = 0;
    for (int n = 0; n < count; n++) {
        if (open[n] == reply)
            continue;
        if (!allows(after, open[n])) {
            open[kept++] = open[n];
            continue;
        }
        for (int i = 0; i < window_count_of[open[n]]; i++)
            entered[windows_of[open[n]][i]] = 1;
    }
    for (int window = 0; window < WINDOWS; window++) {
        uint8_t slack = (uint8_t)(after->slack[window] - entered[window]);
        promise->slack[window] = slack < promise->slack[window] ? slack : promise->slack[window];
    }
    for (int cell = 0; cell < PROOF_CELLS; cell++)
        promise->used[cell] |= after->used[cell];
    return kept;
}

static bool check_replies(uint32_t node, struct promise *promise)
{
    uint8_t open[PROOF_CELLS];
    int count = 0;
    for (int cell = 0; cell < PROOF_CELLS; cell++)
        if (board[cell] == EMPTY)
            open[count++] = (uint8_t)cell;
    memset(promise->slack, ANY, sizeof promise->slack);
    for (uint32_t i = 1; i <= words[node + 1]; i++) {
        uint32_t reply = words[node + 2 * i];
        struct promise after;
        if (reply != PROOF_PASS && !is_empty(reply))
            return false;
        if (reply != PROOF_PASS)
            put(reply, O, 1);
        bool wins = fives[O] == 0 && check_node(words[node + 2 * i + 1], node, &after);
        if (reply != PROOF_PASS)
            put(reply, O, -1);
        if (!wins)
            return false;
        count = answer_moves(open, count, reply, &after, promise);
    }
    return words[node + 1] > 0 && count == 0;
}

static bool check_move(uint32_t node, struct promise *promise)
{
    uint32_t move = words[node];
    if (!is_empty(move))
        return false;
    memset(promise->used, 0, sizeof promise->used);
    promise->used[move] = 1;
    put(move, X, 1);
    bool wins = fives[X] > 0 || check_replies(node, promise);
    for (int window = 0; fives[X] > 0 && window < WINDOWS; window++)
        promise->slack[window] = (uint8_t)(stones[X][window] ? ANY : 4 - stones[O][window]);
    put(move, X, -1);
    return wins;
}

/* X is to move, nobody has five, and the node must lie before `end`. */
static bool check_node(uint32_t node, uint32_t end, struct promise *promise)
{
    if (node + UINT64_C(2) > end || node + 2 + 2 * (uint64_t)words[node + 1] > end)
        return false;
    struct memo **memo = &memos[(board_hash >> 8) % MEMO_SIZE];
    if (words[node + 1] > 0 && *memo && (*memo)->node == node &&
        memcmp((*memo)->board, board, sizeof board) == 0) {
        *promise = (*memo)->promise;
        return true;
    }
    uint64_t before = nodes_checked++;
    if (!check_move(node, promise))
        return false;
    if (nodes_checked - before >= WORTH_A_MEMO && (*memo || (*memo = malloc(sizeof **memo)))) {
        (*memo)->node = node;
        (*memo)->promise = *promise;
        memcpy((*memo)->board, board, sizeof board);
    }
    return true;
}

/* Returns the count of its words, or 0. */
static uint32_t read_words(const char *path)
{
    FILE *file = fopen(path, "rb");
    long bytes = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    size_t count = bytes > 0 && bytes / 4 < INT32_MAX ? (size_t)bytes / 4 : 0;
    words = count > 0 ? calloc(count, sizeof *words) : NULL;
    bool whole = words && fseek(file, 0, SEEK_SET) == 0 && fread(words, 4, count, file) == count;
    if (file)
        fclose(file);
    return whole ? (uint32_t)count : 0;
}

/* Notes in `replies` an opening of the centre and one reply, by how far that is each way. */
static bool check_file(const char *path, bool replies[8][8])
{
    uint32_t count = read_words(path);
    if (count < 2 || words[count - 2] > count - 2 || words[count - 2] % 2)
        return false;
    uint32_t plies = words[count - 2], end = count - 2 - plies;
    const uint32_t *opening = words + end;
    memset(board, EMPTY, sizeof board);
    memset(stones, 0, sizeof stones);
    fives[X] = fives[O] = 0;
    for (uint32_t ply = 0; ply < plies; ply++) {
        if (!is_empty(opening[ply]))
            return false;
        put(opening[ply], (int)ply % 2, 1);
    }
    struct promise promise;
    if (fives[X] > 0 || fives[O] > 0 || !check_node(words[count - 1], end, &promise))
        return false;

    printf("%s: X wins after", path);
    for (uint32_t ply = 0; ply < plies; ply++)
        printf(" %c%u", 'a' + opening[ply] % PROOF_SIDE, PROOF_SIDE - opening[ply] / PROOF_SIDE);
    printf("; %llu positions\n", (unsigned long long)nodes_checked);
    if (plies == 2 && opening[0] == PROOF_CELLS / 2) {
        int a = abs((int)opening[1] % PROOF_SIDE - 7), b = abs((int)opening[1] / PROOF_SIDE - 7);
        replies[a > b ? a : b][a > b ? b : a] = true;
    }
    return true;
}

int main(int argc, char **argv)
{
    bool replies[8][8] = {{false}}, all = true;
    if (argc < 2 || strcmp(argv[1], "--help") == 0) {
        puts("usage: verify FILE...    checks proofs that `prove` has written");
        return argc < 2;
    }
    list_windows();
    for (int i = 1; i < argc; i++) {
        memos = calloc(MEMO_SIZE, sizeof(struct memo *));
        nodes_checked = 0;
        if (!memos || !check_file(argv[i], replies)) {
            printf("%s: is no proof\n", argv[i]);
            all = false;
        }
        for (int slot = 0; memos && slot < MEMO_SIZE; slot++)
            free(memos[slot]);
        free(memos);
        free(words);
        words = NULL;
    }
    int proven = 0;
    for (int i = 0; i < 64; i++)
        proven += replies[i / 8][i % 8];
    printf("%d of O's 35 distinct replies to the centre are proven to lose\n", proven);
    return all ? EXIT_SUCCESS : EXIT_FAILURE;
}
