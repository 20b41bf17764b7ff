/* The handle, and the questions that it answers. */
#include "book.h"

#include "../base/alloc.h"
#include "../base/list.h"
#include "../record/handle.h"

ttt_book *ttt_book_create(void)
{
    return TTT_CALLOC(1, sizeof(ttt_book));
}

void ttt_book_destroy(ttt_book *book)
{
    if (book) {
        ttt_index_free(&book->index);
        ttt_visits_free(&book->visits);
    }
    TTT_FREE(book);
}

int ttt_book_filter(ttt_book *book, const char *player, int mark, const char *since,
                    const char *until)
{
    return book ? ttt_filter_set(&book->filter, player, mark, since, until) : TTT_E_ARGUMENT;
}

/* ---- Looking up ---- */

struct book_entry {
    struct ttt_summary summary;
    struct ttt_settings settings;
    unsigned symmetries; /* that take the caller's board to the canonical image */
    int move;            /* the one that was asked about, as in a tally */
    struct ttt_tally room[TTT_FEW_VISITS];
};

static int find_book_entry(const ttt_book *book, const ttt_game *game, int cell,
                           struct book_entry *entry)
{
    if (!book || !game)
        return TTT_E_ARGUMENT;
    if (!ttt_game_is_started(game))
        return TTT_E_NOT_STARTED;
    if (cell != TTT_BOOK_ANY_MOVE && ttt_game_image(game, 0, cell) < 0)
        return TTT_E_OFF_BOARD;
    struct ttt_images images;
    ttt_images_of_game(&images, game);
    entry->settings = images.of[0].settings;
    entry->symmetries = ttt_canonical_symmetries(&images);
    entry->move = cell < 0 ? cell : ttt_lowest_image(entry->settings, entry->symmetries, cell);
    entry->summary = ttt_index_find(&book->index, &book->visits,
                                    &images.of[ttt_lowest_bit(entry->symmetries)], entry->room);
    return TTT_OK;
}

/* ---- Moves ---- */

/* A Shell sort, as qsort may allocate. */
static void sort_move_keys(int64_t *keys, int count)
{
    for (int gap = 121; gap > 0; gap /= 3) {
        for (int i = gap; i < count; i++) {
            int64_t key = keys[i];
            int place = i;
            for (; place >= gap && keys[place - gap] > key; place -= gap)
                keys[place] = keys[place - gap];
            keys[place] = key;
        }
    }
}

int ttt_book_moves(const ttt_book *book, const ttt_game *game, int32_t *cells, size_t capacity)
{
    struct book_entry entry;
    int error = find_book_entry(book, game, TTT_BOOK_ANY_MOVE, &entry);
    int count = error ? error : ttt_list_result(cells, capacity, entry.summary.move.count);
    if (count <= 0 || !cells)
        return count;

    unsigned back = 0;
    for (unsigned set = entry.symmetries; set; set &= set - 1)
        back |= 1U << ttt_inverse_symmetry(ttt_lowest_bit(set));
    int64_t keys[TTT_MAX_CELLS + 1];
    for (int i = 0; i < count; i++) {
        const struct ttt_tally *move = &entry.summary.moves[i];
        keys[i] = (int64_t)(INT32_MAX - move->games) << 16 |
                  ttt_lowest_image(entry.settings, back, move->cell);
    }
    sort_move_keys(keys, count);
    for (int i = 0; i < count; i++)
        cells[i] = (int32_t)(keys[i] & UINT16_MAX);
    return count;
}

static struct ttt_tally tally_of_entry(const struct book_entry *entry)
{
    const struct ttt_summary *summary = &entry->summary;
    if (entry->move == TTT_BOOK_ANY_MOVE)
        return summary->total;
    int place = ttt_place_of_move(summary, entry->move);
    bool is_there = place < summary->move.count && summary->moves[place].cell == entry->move;
    return is_there ? summary->moves[place] : ttt_empty_tally(entry->move);
}

int64_t ttt_book_info(const ttt_book *book, const ttt_game *game, int cell, int key)
{
    struct book_entry entry;
    int error = find_book_entry(book, game, cell, &entry);
    if (error)
        return error;
    struct ttt_tally tally = tally_of_entry(&entry);
    int score = game->side == TTT_X ? tally.score : 1000 - tally.score;
    switch (key) {
    case TTT_BOOK_GAMES:
        return tally.games;
    case TTT_BOOK_WINS:
        return tally.results[game->side];
    case TTT_BOOK_DRAWS:
        return tally.results[TTT_NONE];
    case TTT_BOOK_LOSSES:
        return tally.results[ttt_opponent(game->side)];
    case TTT_BOOK_SCORE:
        return tally.score == TTT_NO_SCORE ? TTT_E_STATE : score;
    case TTT_BOOK_OUTCOME:
        return tally.is_proven ? TTT_OUTCOME_LOSS + score / 500 : TTT_OUTCOME_UNKNOWN;
    case TTT_BOOK_GOOD:
        return cell != TTT_BOOK_ANY_MOVE && tally.is_good;
    case TTT_BOOK_BAD:
        return cell != TTT_BOOK_ANY_MOVE && tally.is_bad;
    default:
        return TTT_E_UNSUPPORTED;
    }
}

/* ---- Nodes and games ---- */

enum {
    BEST_TRANSPOSITION = 4
};

static uint8_t symmetry_to_caller(const struct ttt_visit *visit, const struct book_entry *entry)
{
    int symmetry = 0;
    while (
        !(visit->symmetries >> ttt_compose_symmetries(symmetry, ttt_lowest_bit(entry->symmetries)) &
          1))
        symmetry++;
    return (uint8_t)symmetry;
}

int ttt_book_nodes(const ttt_book *book, const ttt_game *game, int32_t *nodes, uint8_t *symmetries,
                   size_t capacity)
{
    struct book_entry entry;
    int error = find_book_entry(book, game, TTT_BOOK_ANY_MOVE, &entry), count = 0;
    if (error)
        return error;
    for (int32_t at = -1; (at = ttt_next_twin(&book->visits, entry.summary.last, at)) >= 0;) {
        const struct ttt_visit *visit = &book->visits.visits[at];
        if (visit->node == TTT_NO_NODE)
            continue;
        if (nodes && (size_t)count < capacity) {
            nodes[count] = visit->node;
            if (symmetries)
                symmetries[count] = symmetry_to_caller(visit, &entry);
        }
        count++;
    }
    return ttt_list_result(nodes, capacity, count);
}

static bool is_on_line_to(const struct ttt_store *store, int32_t twin, int32_t node)
{
    while (node && node != twin)
        node = store->nodes[node].parent;
    return node;
}

/* 0 for a twin that cannot be joined, and up to BEST_TRANSPOSITION. */
static int rank_transposition(const ttt_record *record, int32_t twin, int32_t node)
{
    const struct ttt_store *store = &record->store;
    if (!ttt_has_node(record, twin))
        return 0;
    bool is_near = store->nodes[twin].tree == store->nodes[node].tree;
    if (is_near && is_on_line_to(store, twin, node))
        return 0;
    return 1 + 2 * is_near + (store->nodes[twin].child != TTT_NO_NODE);
}

int ttt_book_transposition(const ttt_book *book, const ttt_record *record, int node,
                           const ttt_game *game, uint8_t *symmetry)
{
    if (!ttt_has_node(record, node) || !symmetry)
        return TTT_E_ARGUMENT;
    struct book_entry entry;
    int error = find_book_entry(book, game, TTT_BOOK_ANY_MOVE, &entry);
    if (error)
        return error;
    int joined = TTT_E_STATE, best = 0;
    for (int32_t at = -1; best < BEST_TRANSPOSITION &&
                          (at = ttt_next_twin(&book->visits, entry.summary.last, at)) >= 0;) {
        const struct ttt_visit *visit = &book->visits.visits[at];
        int rank = rank_transposition(record, visit->node, node);
        if (rank > best) {
            best = rank;
            joined = visit->node;
            *symmetry = symmetry_to_caller(visit, &entry);
        }
    }
    return joined;
}

/* Returns where the list goes on. */
static int32_t *list_book_games(const struct ttt_visits *visits, int32_t first, int32_t end,
                                int32_t *leaves)
{
    while (first < end)
        *leaves++ = visits->games[first++].leaf;
    return leaves;
}

static void list_games_of_entry(const struct ttt_visits *visits, const struct book_entry *entry,
                                int32_t *leaves)
{
    const struct ttt_visit *all = visits->visits;
    for (int32_t at = -1, listed = 0; (at = ttt_next_twin(visits, entry->summary.last, at)) >= 0;) {
        if (entry->move != TTT_BOOK_ANY_MOVE) {
            if (ttt_repeats_move(visits, at, entry->move, entry->settings))
                continue;
            for (int32_t child = at + 1; child < all[at].end; child = all[child].end)
                if (ttt_canonical_move(visits, at, child, entry->settings) == entry->move)
                    leaves = list_book_games(visits, all[child].first_game,
                                             ttt_end_of_games(visits, child), leaves);
        } else if (at >= listed) {
            leaves =
                list_book_games(visits, all[at].first_game, ttt_end_of_games(visits, at), leaves);
            listed = all[at].end;
        }
    }
}

int ttt_book_games(const ttt_book *book, const ttt_game *game, int cell, int32_t *leaves,
                   size_t capacity)
{
    if (book && !game) {
        int count = ttt_list_result(leaves, capacity, book->visits.game.count);
        list_book_games(&book->visits, 0, leaves ? count : 0, leaves);
        return count;
    }
    struct book_entry entry;
    int error = find_book_entry(book, game, cell, &entry);
    int count = error ? error : ttt_list_result(leaves, capacity, tally_of_entry(&entry).games);
    if (count > 0 && leaves)
        list_games_of_entry(&book->visits, &entry, leaves);
    return count;
}
