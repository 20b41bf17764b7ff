#include "world.h"

#include <stdlib.h>

enum {
    MOST_NODES = 200,
    MOST_MEMORY = 8 << 20,
};

static void accept_a_match(ttt_peer *peer)
{
    static const char offer[] = "TTT 1 2\nOFFER 9 9 5 exact o opening=swap2 game=60000\n";
    expect_eq(ttt_peer_receive(peer, offer, strlen(offer)), (int)strlen(offer));
    expect_eq(ttt_peer_answer(peer, TTT_ANSWER_ACCEPT), TTT_OK);
}

/* Under each rule that has an engine or a state of its own. Seed 0 is plain tic-tac-toe. */
static ttt_game *first_game(uint64_t seed)
{
    static const int games[][4] = {
        {3, 3, 3, TTT_RULE_FREESTYLE}, {3, 3, 3, TTT_RULE_VANISHING}, {9, 9, 3, TTT_RULE_ULTIMATE},
        {4, 3, 3, TTT_RULE_MISERE},    {7, 6, 4, TTT_RULE_GRAVITY},   {4, 4, 3, TTT_RULE_VANISHING},
        {3, 3, 3, TTT_RULE_FREESTYLE},
    };
    const int *game = games[seed % COUNT(games)];
    return new_game(game[0], game[1], game[2], game[3]);
}

/* Without Check's assertions, whose own use of the heap would be counted. */
static void play_quietly(ttt_game *game, const char *moves)
{
    char name[3];
    for (int used; sscanf(moves, "%2s%n", name, &used) == 1; moves += used)
        expect_eq(ttt_game_move(game, ttt_game_parse_cell(game, name)), TTT_OK);
}

/* A game with faults in the match and the record, a threat, and perhaps a review or a puzzle. */
static void prepare_a_lesson(struct world *world, uint64_t seed)
{
    ttt_game *game = world->games[0];
    int32_t cells[TTT_MAX_CELLS];
    for (int ply = 0; ply < 5; ply++) {
        int count = ttt_game_legal_moves(game, cells, TTT_MAX_CELLS);
        expect_eq(ttt_game_move(game, cells[ttt_random_below(&world->dice, count)]), TTT_OK);
    }
    play_quietly(world->games[1], "d5 c5 e5 a1 f5 a9 g4 i1 g3 i9 a5");
    expect_eq(ttt_match_start(world->match, game, 0, TTT_UNLIMITED, 0, TTT_UNLIMITED), TTT_OK);
    if (seed % 3 != 2)
        expect_eq(ttt_record_add_match(world->record, TTT_NO_NODE, world->match) > 0, true);
    if (seed % 3 == 1)
        expect_eq(ttt_engine_review(world->engine, world->match, 0), 5);
    if (seed % 3 == 2) {
        expect_eq(ttt_game_configure(game, 3, 3, 3, TTT_RULE_FREESTYLE), TTT_OK);
        expect_eq(ttt_game_start(game, TTT_X), TTT_OK);
        play_quietly(game, "a3 b2 c1 c3");
        expect_eq(ttt_engine_check_puzzle(world->engine, game), 3);
    }
}

struct world world_open(uint64_t seed, enum part part, bool repeatable)
{
    struct world world = {
        .dice = {ttt_scramble(seed)},
        .part = part,
        .repeatable = repeatable,
        .games = {first_game(seed), new_game(9, 9, 5, TTT_RULE_RENJU)},
        .engine = ttt_engine_create(),
        .board = ttt_board_create(),
        .batch = ttt_batch_create(),
        .players = ttt_players_create(),
        .record = ttt_record_create(),
        .source = ttt_record_create(),
        .book = ttt_book_create(),
        .peer = ttt_peer_create((int)(seed % 2)),
        .opening = ttt_opening_create(),
        .swap2 = ttt_opening_create(),
        .match = ttt_match_create(),
        .timed = ttt_match_create(),
        .output = malloc(BLOCK_BYTES),
        .string = malloc(BLOCK_BYTES),
        .bytes = malloc(BLOCK_BYTES),
        .marks = malloc(BLOCK_BYTES),
        .points = malloc(BLOCK_BYTES),
        .strokes = malloc(BLOCK_BYTES),
    };
    static const char tree[] = "(;SZ[9]C[to graft];B[ee]LB[dd:a](;W[ff])(;W[fe];B[aa]))";
    expect_eq(ttt_record_read(world.source, TTT_FORMAT_SGF, tree, strlen(tree)), 2);
    expect_eq(ttt_opening_start(world.swap2, world.games[1], TTT_OPENING_SWAP2), TTT_OK);
    expect_eq(
        ttt_match_start(world.timed, world.games[1], TTT_OPENING_SWAP2, 999999, 5, TTT_UNLIMITED),
        TTT_OK);
    for (int cell = 0; cell < 3; cell++)
        expect_eq(ttt_match_act(world.timed, 0, cell), TTT_OK);
    if (seed % 2)
        expect_eq(ttt_batch_start(world.batch, world.games[seed / 2 % 2], 2), TTT_OK);
    if (part == PART_PEER && seed % 4 >= 2)
        expect_eq(ttt_peer_introduce(world.peer, 2, "Ann"), TTT_OK);
    if (part == PART_PEER && seed % 8 >= 6)
        accept_a_match(world.peer);
    ttt_engine_set(world.engine, TTT_OPT_SEED, 1);
    world_tame_engine(&world);
    if (part == PART_COACH)
        prepare_a_lesson(&world, seed);
    return world;
}

void world_close(struct world *world)
{
    ttt_game_destroy(world->games[0]);
    ttt_game_destroy(world->games[1]);
    ttt_engine_destroy(world->engine);
    ttt_board_destroy(world->board);
    ttt_batch_destroy(world->batch);
    ttt_players_destroy(world->players);
    ttt_record_destroy(world->record);
    ttt_record_destroy(world->source);
    ttt_book_destroy(world->book);
    ttt_peer_destroy(world->peer);
    ttt_opening_destroy(world->opening);
    ttt_opening_destroy(world->swap2);
    ttt_match_destroy(world->match);
    ttt_match_destroy(world->timed);
    free(world->output);
    free(world->string);
    free(world->bytes);
    free(world->marks);
    free(world->points);
    free(world->strokes);
}

static void cap_option(ttt_engine *engine, int option, int64_t most)
{
    if (ttt_engine_get(engine, option) > most)
        expect_eq(ttt_engine_set(engine, option, most), TTT_OK);
}

void world_tame_engine(struct world *world)
{
    cap_option(world->engine, TTT_OPT_NODES, MOST_NODES);
    cap_option(world->engine, TTT_OPT_MEMORY, MOST_MEMORY);
    if (world->repeatable) {
        cap_option(world->engine, TTT_OPT_THREADS, 1);
        ttt_engine_set(world->engine, TTT_OPT_TIME_MS, TTT_UNLIMITED);
        ttt_engine_set(world->engine, TTT_OPT_TIME_LEFT_MS, TTT_UNLIMITED);
    }
}

/* ---- Digests --------------------------------------------------------------------------------- */

static void mix(uint64_t *digest, int64_t value)
{
    *digest = ttt_scramble(*digest + 1) ^ (uint64_t)value;
}

/* What a call wrote in BLOCK_BYTES at `items`, given its result. */
static void mix_items(uint64_t *digest, int length, const void *items, size_t item_size)
{
    const uint8_t *bytes = items;
    mix(digest, length);
    for (int i = 0; i < length * (int)item_size && i < BLOCK_BYTES; i++)
        mix(digest, bytes[i]);
}

uint64_t game_digest(const ttt_game *game)
{
    static int (*const questions[])(const ttt_game *) = {
        ttt_game_width, ttt_game_height, ttt_game_k,      ttt_game_rules,
        ttt_game_turn,  ttt_game_winner, ttt_game_ending, ttt_game_is_started,
    };
    uint64_t digest = 0;
    uint8_t marks[BLOCK_BYTES];
    int32_t cells[BLOCK_BYTES / sizeof(int32_t)];
    for (int i = 0; i < COUNT(questions); i++)
        mix(&digest, questions[i](game));
    mix_items(&digest, ttt_game_marks(game, marks, sizeof marks), marks, 1);
    mix_items(&digest, ttt_game_ages(game, marks, sizeof marks), marks, 1);
    mix(&digest, ttt_game_legal_moves(game, NULL, 0));
    mix_items(&digest, ttt_game_history(game, cells, COUNT(cells)), cells, sizeof *cells);
    mix_items(&digest, ttt_game_winning_line(game, 0, cells, COUNT(cells)), cells, sizeof *cells);
    return digest;
}

static void mix_small_parts(uint64_t *digest, const ttt_board *board, const ttt_players *players)
{
    char name[BLOCK_BYTES];
    mix(digest, ttt_board_width(board));
    mix(digest, ttt_board_height(board));
    for (int cell = 0; cell < 100; cell++)
        mix(digest, ttt_board_mark(board, cell));
    mix(digest, ttt_players_current(players));
    for (int index = 0; index < ttt_players_count(players); index++) {
        mix(digest, ttt_players_mark(players, index));
        mix_items(digest, ttt_players_name(players, index, name, sizeof name), name, 1);
    }
}

static void mix_batch(uint64_t *digest, const ttt_batch *batch)
{
    ttt_game *game = ttt_game_create();
    for (size_t index = 0; ttt_batch_copy_game(batch, index, game) == TTT_OK; index++)
        mix(digest, (int64_t)game_digest(game));
    ttt_game_destroy(game);
}

static void mix_record(uint64_t *digest, ttt_record *record)
{
    char text[BLOCK_BYTES];
    expect_eq(ttt_record_message(record, text, sizeof text) >= 0, true);
    mix(digest, ttt_record_count(record));
    mix(digest, ttt_record_info(record, TTT_RECORD_UNDOS));
    mix(digest, ttt_record_info(record, TTT_RECORD_REDOS));
    mix_items(digest, ttt_record_write(record, TTT_FORMAT_SGF, text, sizeof text), text, 1);
}

static void mix_book(uint64_t *digest, const ttt_book *book, const ttt_game *game)
{
    int32_t items[BLOCK_BYTES / sizeof(int32_t)];
    mix(digest, ttt_book_games(book, NULL, 0, NULL, 0));
    mix(digest, ttt_book_info(book, game, TTT_BOOK_ANY_MOVE, TTT_BOOK_GAMES));
    mix_items(digest, ttt_book_moves(book, game, items, COUNT(items)), items, sizeof *items);
    mix_items(digest, ttt_book_nodes(book, game, items, NULL, COUNT(items)), items, sizeof *items);
}

static void mix_opening(uint64_t *digest, const ttt_opening *opening)
{
    int32_t actions[TTT_MAX_CELLS];
    mix(digest, ttt_opening_info(opening, TTT_OPENING_INFO_RULE));
    mix_items(digest, ttt_opening_history(opening, actions, COUNT(actions)), actions,
              sizeof *actions);
    mix(digest, ttt_opening_legal_actions(opening, NULL, 0));
}

static void mix_match(uint64_t *digest, const ttt_match *match)
{
    char text[BLOCK_BYTES];
    mix_items(digest, ttt_match_write(match, text, sizeof text), text, 1);
}

static void mix_peer(uint64_t *digest, ttt_peer *peer)
{
    for (int key = TTT_PEER_STATE; key <= TTT_PEER_REQUEST_MINE; key++)
        mix(digest, ttt_peer_info(peer, key));
    mix(digest, ttt_peer_drain(peer, NULL, 0));
    ttt_game *game = ttt_game_create();
    expect_eq(ttt_peer_copy_game(peer, game), TTT_OK);
    mix(digest, (int64_t)game_digest(game));
    ttt_game_destroy(game);
}

static void mix_engine(uint64_t *digest, const ttt_engine *engine)
{
    for (int option = TTT_OPT_LEVEL; option <= TTT_OPT_DIFFICULTY; option++)
        mix(digest, ttt_engine_get(engine, option));
    for (int rank = 0; rank < 3; rank++)
        for (int key = TTT_INFO_CELL; key <= TTT_INFO_DIFFICULTY; key++)
            if (key != TTT_INFO_TIME_MS && key != TTT_INFO_CLOCK_MS)
                mix(digest, ttt_engine_info(engine, rank, key));
    for (int move = 1; move <= 5; move++)
        for (int key = TTT_REVIEW_VERDICT; key <= TTT_REVIEW_DECIDING_MOVE; key++)
            mix(digest, ttt_engine_review_info(engine, move, 0, key));
}

uint64_t world_digest(struct world *world)
{
    uint64_t digest = game_digest(world->games[0]);
    mix(&digest, (int64_t)game_digest(world->games[1]));
    mix_batch(&digest, world->batch);
    mix_match(&digest, world->match);
    if (world->part == PART_SMALL)
        mix_small_parts(&digest, world->board, world->players);
    else if (world->part == PART_RECORD || world->part == PART_MATCH || world->part == PART_COACH)
        mix_record(&digest, world->record);
    else if (world->part == PART_BOOK)
        mix_book(&digest, world->book, world->games[1]);
    else if (world->part == PART_OPENING)
        mix_opening(&digest, world->opening);
    else if (world->part == PART_PEER)
        mix_peer(&digest, world->peer);
    if (world->part == PART_ENGINE || world->part == PART_COACH)
        mix_engine(&digest, world->engine);
    return digest;
}
