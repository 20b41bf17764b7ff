/* Tries the recipes of docs/embedding.md, on a library that allocates through my_heap.h. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ttt.h>

#include "my_heap.h"

void reply(ttt_engine *engine, ttt_game *game);
int hint(ttt_engine *engine, const ttt_game *game);
int danger(const ttt_game *game);
const char *grade(ttt_engine *engine, const ttt_game *game, int cell);
int new_puzzle(ttt_engine *engine, ttt_game *game);
int try_move(ttt_engine *engine, ttt_game *game, int cell, int plies_left);
int serve(char *stored, size_t size, const char *typed, int waited_ms);
int think(ttt_engine *engine, const ttt_game *game, int first_frame);

static int blocks_held, failures;

#define EXPECT(condition) (failures += !(condition) && puts("failed: " #condition) >= 0)

void *my_malloc(size_t size)
{
    return my_calloc(1, size);
}

void *my_calloc(size_t count, size_t size)
{
    blocks_held++;
    return calloc(count, size);
}

void *my_realloc(void *block, size_t size)
{
    blocks_held += block == NULL;
    return realloc(block, size);
}

void my_free(void *block)
{
    blocks_held -= block != NULL;
    free(block);
}

static void play(ttt_game *game, const char *moves)
{
    char name[8];
    ttt_game_start(game, TTT_X);
    for (int length; sscanf(moves, "%7s%n", name, &length) == 1; moves += length)
        EXPECT(ttt_game_move(game, ttt_game_parse_cell(game, name)) == TTT_OK);
}

static void play_through_the_server(const ttt_game *settings)
{
    char stored[1000], before[sizeof stored];
    ttt_match *match = ttt_match_create();
    ttt_match_start(match, settings, TTT_OPENING_SWAP2, 600000, 0, TTT_UNLIMITED);
    ttt_match_write(match, stored, sizeof stored);
    EXPECT(serve(stored, sizeof stored, "h8", 1000) > 0);
    memcpy(before, stored, sizeof before);
    EXPECT(serve(stored, sizeof stored, "h8", 1000) == TTT_E_OCCUPIED);
    EXPECT(serve(stored, strlen(stored) + 1, "h9", 1000) == TTT_E_BUFFER);
    EXPECT(strcmp(stored, before) == 0);
    EXPECT(serve(stored, sizeof stored, "h9", 1000) > 0);
    EXPECT(serve(stored, sizeof stored, "j10", 1000) > 0);
    EXPECT(ttt_match_read(match, stored) == TTT_OK);
    EXPECT(ttt_match_history(match, NULL, 0) > 3 && ttt_match_actor(match) == 0);
    EXPECT(ttt_match_info(match, 0, TTT_MATCH_TIME_LEFT_MS) == 597000);

    EXPECT(serve(stored, sizeof stored, "a1", 597000) > 0);
    EXPECT(ttt_match_read(match, stored) == TTT_OK);
    EXPECT(ttt_match_info(match, 0, TTT_MATCH_ENDING) == TTT_END_TIMEOUT);
    ttt_match_destroy(match);
}

int main(void)
{
    ttt_game *game = ttt_game_create();
    ttt_engine *engine = ttt_engine_create();
    ttt_game_configure(game, 15, 15, 5, TTT_RULE_FREESTYLE);
    ttt_engine_set(engine, TTT_OPT_SEED, 1);
    ttt_engine_set(engine, TTT_OPT_TIME_MS, TTT_UNLIMITED);
    ttt_engine_set(engine, TTT_OPT_NODES, 5000);

    play_through_the_server(game);

    play(game, "h8 g8 i8 h9 j8 g9 k8");
    int block = ttt_game_parse_cell(game, "l8");
    EXPECT(hint(engine, game) == block);
    EXPECT(danger(game) == block);
    EXPECT(strcmp(grade(engine, game, 0), "You had to block") == 0);
    EXPECT(strcmp(grade(engine, game, block), "Best") == 0);

    play(game, "h8 i9");
    EXPECT(danger(game) == -1);
    int frames = 0, cell;
    while ((cell = think(engine, game, frames++ == 0)) < 0)
        continue;
    EXPECT(frames > 1 && ttt_game_move(game, cell) == TTT_OK);
    EXPECT(ttt_engine_get(engine, TTT_OPT_TIME_MS) == TTT_UNLIMITED);
    reply(engine, game);
    EXPECT(ttt_game_history(game, NULL, 0) == 4);

    ttt_engine_set(engine, TTT_OPT_NODES, 200000);
    int plies = new_puzzle(engine, game), winner = ttt_game_turn(game);
    EXPECT(plies == 5 && !try_move(engine, game, 0, plies));
    ttt_game_undo(game);
    ttt_game_undo(game);
    for (; plies > 0; plies -= 2)
        EXPECT(try_move(engine, game, hint(engine, game), plies));
    EXPECT(ttt_game_winner(game) == winner);
    EXPECT(ttt_engine_get(engine, TTT_OPT_DEPTH) == TTT_UNLIMITED);
    EXPECT(ttt_engine_get(engine, TTT_OPT_SHORTEST) == 0);

    EXPECT(blocks_held > 2);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
    EXPECT(blocks_held == 0);
    return failures > 0;
}
