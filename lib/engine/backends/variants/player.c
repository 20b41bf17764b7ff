/* Alpha-beta with a transposition table, over the moves that look best. */
#include "player.h"

#include "../../search/root.h"
#include "position.h"

enum {
    VARIANT_ENTRIES = 1 << 16,
    VARIANT_MOST_DEPTH = 48,
    VARIANT_BREADTH = 16, /* moves tried below the root, unless all of those lose */
    VARIANT_PLAYER_BYTES = 680 << 10,
};

enum variant_bound {
    VARIANT_AT_LEAST = 1,
    VARIANT_AT_MOST = 2,
};

struct variant_entry {
    uint16_t check;
    int16_t value, cell;
    uint8_t depth, bounds;
};

struct variant_player {
    struct ttt_variant_position position;
    struct ttt_root root;
    struct ttt_budget *budget;
    struct ttt_variant_move moves[VARIANT_MOST_DEPTH][TTT_MAX_CELLS]; /* by ply */
    struct variant_entry table[VARIANT_ENTRIES];
};

_Static_assert(sizeof(struct variant_player) <= VARIANT_PLAYER_BYTES, "raise VARIANT_PLAYER_BYTES");

/* The position's entry, or an empty one. */
static struct variant_entry probe_variant(const struct variant_player *player, uint64_t key)
{
    struct variant_entry entry = player->table[key % VARIANT_ENTRIES];
    return entry.bounds && entry.check == key >> 48 ? entry
                                                    : (struct variant_entry){.cell = TTT_NO_CELL};
}

static int search_variant(struct variant_player *player, int ply, int depth, int alpha, int beta);

static int search_variant_move(struct variant_player *player, int cell, int ply, int depth,
                               int alpha, int beta)
{
    struct ttt_variant_position *position = &player->position;
    int mover = position->side, winner = ttt_variant_play(position, cell), value = 0;
    bool must_stop = ttt_budget_spend(player->budget);
    if (winner == TTT_X || winner == TTT_O)
        value = (winner == mover ? 1 : -1) * (TTT_VALUE_WIN - ply - 1);
    else if (winner == TTT_VARIANT_PLAYING && (depth == 1 || must_stop))
        value = -ttt_variant_value(position);
    else if (winner == TTT_VARIANT_PLAYING)
        value = -search_variant(player, ply + 1, depth - 1, -beta, -alpha);
    ttt_variant_undo(position);
    return value;
}

static int search_variant(struct variant_player *player, int ply, int depth, int alpha, int beta)
{
    uint64_t key = ttt_variant_key(&player->position);
    struct variant_entry known = probe_variant(player, key);
    int best = ttt_value_shifted(known.value, -ply), best_cell = known.cell;
    int needed = (best > alpha ? VARIANT_AT_LEAST : 0) | (best < beta ? VARIANT_AT_MOST : 0);
    if (known.depth >= depth && (known.bounds & needed) == needed)
        return best;

    struct ttt_variant_move *moves = player->moves[ply];
    int count = ttt_variant_moves(&player->position, moves);
    for (int i = 0; i < count; i++)
        if (moves[i].cell == known.cell)
            moves[i].gain = INT16_MAX;
    best = -TTT_VALUE_WIN;
    for (int i = 0; i < count && best < beta && (i < VARIANT_BREADTH || best < -TTT_VALUE_DECIDED);
         i++) {
        int cell = ttt_variant_next_move(moves, i, count);
        int value =
            search_variant_move(player, cell, ply, depth, best > alpha ? best : alpha, beta);
        if (player->budget->spent)
            return 0;
        best_cell = value > best ? cell : best_cell;
        best = value > best ? value : best;
    }
    player->table[key % VARIANT_ENTRIES] = (struct variant_entry){
        (uint16_t)(key >> 48), (int16_t)ttt_value_shifted(best, ply), (int16_t)best_cell,
        (uint8_t)depth,
        (uint8_t)((best > alpha ? VARIANT_AT_LEAST : 0) | (best < beta ? VARIANT_AT_MOST : 0))};
    return best;
}

static int search_variant_root(void *player, const struct ttt_root *root)
{
    return search_variant_move(player, root->moves[root->place].cell, 0, root->depth, root->alpha,
                               root->beta);
}

/* The table's moves are checked by the game, since two positions may share an entry. */
static struct ttt_ranked_move describe_variant_move(void *self, struct ttt_root_move move)
{
    struct variant_player *player = self;
    struct ttt_ranked_move ranked = ttt_ranked_guess(move.cell);
    if (move.value != TTT_VALUE_UNRATED)
        ranked.score = (int16_t)ttt_score_of_value(move.value);
    struct ttt_game_room room;
    ttt_game *game = ttt_game_clone_in(&room, player->root.query->game);
    int length = 0,
        most = player->root.depth < TTT_GUESSED_PLIES ? player->root.depth : TTT_GUESSED_PLIES;
    for (int cell = move.cell; length < most && ttt_game_move(game, cell) == TTT_OK;) {
        ranked.variation[length++] = (int16_t)cell;
        ttt_variant_play(&player->position, cell);
        cell = probe_variant(player, ttt_variant_key(&player->position)).cell;
    }
    ranked.length = (int16_t)length;
    while (length-- > 0)
        ttt_variant_undo(&player->position);
    return ranked;
}

static bool variant_player_begin(struct ttt_player_query *query)
{
    struct variant_player *player = query->state.block;
    ttt_variant_load(&player->position, query->game);
    int plies_left = player->position.plies_left;
    player->budget = query->budget;
    player->root = (struct ttt_root){
        .player = player,
        .search = search_variant_root,
        .describe = describe_variant_move,
        .max_depth = plies_left < VARIANT_MOST_DEPTH ? plies_left : VARIANT_MOST_DEPTH,
        .query = query,
        .budget = query->budget,
    };
    const struct ttt_variant_move *moves = player->moves[0];
    for (int i = 0, count = ttt_variant_moves(&player->position, player->moves[0]); i < count; i++)
        ttt_root_add(&player->root, moves[i].cell,
                     16 * moves[i].gain + ttt_random_below(query->random, 16));
    ttt_root_begin(&player->root);
    return true;
}

static bool variant_player_step(struct ttt_player_query *query)
{
    struct variant_player *player = query->state.block;
    return ttt_root_step(&player->root);
}

static const struct ttt_level *variant_levels(const struct ttt_position *variant)
{
    static const struct ttt_level levels[TTT_PLAYER_LEVELS] = {
        {70, 3, 2000, 3, 30}, {40, 3, 2000, 3, 30}, {30, 4, 4000, 3, 20},
        {15, 5, 6000, 2, 20}, {8, 6, 10000, 2, 10}, {3, 7, 16000, 2, 10},
        {0, 8, 30000, 1, 0},  {0, 12, 80000, 1, 0}, {0, 20, 250000, 1, 0},
    };
    (void)variant;
    return levels;
}

static bool variant_player_supports(const struct ttt_position *variant, int level)
{
    (void)level;
    return ttt_variant_supports(variant);
}

const struct ttt_player_backend ttt_variant_player = {
    .supports = variant_player_supports,
    .memory = {.bytes = VARIANT_PLAYER_BYTES},
    .levels = variant_levels,
    .begin = variant_player_begin,
    .step = variant_player_step,
};
