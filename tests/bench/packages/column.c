/* The cases of compare.py in C. */
#include "../timing.h"

#include <stdlib.h>
#include <ttt.h>

enum {
    GAMES = 256,
    TEXT = 1 << 20
};

static char file[TEXT], output[TEXT], match_text[1024];
static size_t file_length;
static int32_t moves[TTT_MAX_CELLS];
static int move_count;
static ttt_record *record;
static ttt_game *game, *kept;
static ttt_engine *weak, *perfect;
static ttt_batch *batch;

static int must(int result)
{
    if (result < 0) {
        fprintf(stderr, "column: %s\n", ttt_strerror(result));
        exit(1);
    }
    return result;
}

static int play_moves(void)
{
    int played = 0;
    ttt_game_start(kept, TTT_X);
    while (played < move_count && !ttt_game_is_finished(kept))
        must(ttt_game_move(kept, moves[played++]));
    return played;
}

static int list_legal(void)
{
    int32_t cells[TTT_MAX_CELLS];
    return ttt_game_legal_moves(game, cells, TTT_MAX_CELLS);
}

static int copy_game(void)
{
    ttt_game *copy = ttt_game_create();
    must(ttt_game_copy(copy, game));
    int last = ttt_game_last_move(copy);
    ttt_game_destroy(copy);
    return last;
}

static int list_threats(void)
{
    uint8_t threats[TTT_MAX_CELLS];
    return ttt_game_threats(game, TTT_X, threats, TTT_MAX_CELLS);
}

static int choose_weak(void)
{
    return ttt_engine_choose(weak, game) < 0;
}

static int choose_perfect(void)
{
    return ttt_engine_choose(perfect, game) < 0;
}

static int read_and_write_match(void)
{
    ttt_match *match = ttt_match_create();
    must(ttt_match_read(match, match_text));
    int length = ttt_match_write(match, output, sizeof output);
    ttt_match_destroy(match);
    return length;
}

static int read_record(void)
{
    ttt_record *read = ttt_record_create();
    int count = ttt_record_read(read, TTT_FORMAT_AUTO, file, file_length);
    ttt_record_destroy(read);
    return count;
}

static int walk_below(int parent)
{
    int count = 0;
    for (int node = ttt_record_child(record, parent); node > 0;
         node = ttt_record_sibling(record, node)) {
        int move = ttt_record_node_move(record, node, game);
        int comment = ttt_record_property(record, node, "C", 0, output, sizeof output);
        count += (move >= 0 || comment >= 0) + walk_below(node);
    }
    return count;
}

static int walk_record(void)
{
    return walk_below(TTT_NO_NODE);
}

static int write_record(void)
{
    return ttt_record_write(record, TTT_FORMAT_SGF, output, sizeof output);
}

static int step_all(int move)
{
    int32_t cells[GAMES];
    uint8_t outcomes[GAMES];
    for (int i = 0; i < GAMES; i++)
        cells[i] = move;
    must(ttt_batch_step(batch, cells, outcomes, GAMES));
    return outcomes[0];
}

static int step_batch(void)
{
    static uint8_t planes[GAMES * TTT_MAX_CELLS * 2], legal[GAMES * TTT_MAX_CELLS];
    for (int i = 0; i < move_count; i++) {
        step_all(moves[i]);
        must(ttt_batch_observe(batch, planes, legal, GAMES));
    }
    return step_all(TTT_BATCH_RESIGN);
}

static ttt_engine *make_engine(int level)
{
    ttt_engine *engine = ttt_engine_create();
    must(ttt_engine_set(engine, TTT_OPT_LEVEL, level));
    must(ttt_engine_set(engine, TTT_OPT_SEED, 1));
    must(ttt_engine_set(engine, TTT_OPT_TIME_MS, TTT_UNLIMITED));
    must(ttt_engine_set(engine, TTT_OPT_NODES, 2000));
    return engine;
}

static void prepare(const char *path)
{
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        perror(path);
        exit(1);
    }
    file_length = fread(file, 1, sizeof file, stream);
    fclose(stream);
    must(ttt_record_read(record, TTT_FORMAT_AUTO, file, file_length));
    must(ttt_record_replay(record, 0, game));
    move_count = must(ttt_game_history(game, moves, TTT_MAX_CELLS));
    must(ttt_game_copy(kept, game));
    must(ttt_game_start(kept, TTT_X));
    must(ttt_batch_start(batch, kept, GAMES));

    ttt_match *match = ttt_match_create();
    must(ttt_match_start(match, game, TTT_OPENING_NONE, TTT_UNLIMITED, 0, TTT_UNLIMITED));
    must(ttt_match_write(match, match_text, sizeof match_text));
    ttt_match_destroy(match);
}

static void report(const char *name, int (*work)(void))
{
    int checksum = must(work()), repeats = 1;
    while (time_best(work, repeats, 1) * repeats < 20e6)
        repeats *= 2;
    printf("%s %.1f %d\n", name, time_best(work, repeats, 5), checksum);
}

int main(int argc, char **argv)
{
    record = ttt_record_create();
    game = ttt_game_create();
    kept = ttt_game_create();
    batch = ttt_batch_create();
    weak = make_engine(TTT_LEVEL_MEDIUM);
    perfect = make_engine(TTT_LEVEL_BEST);
    for (int i = 1; i < argc; i++) {
        prepare(argv[i]);
        report("moves", play_moves);
        report("legal", list_legal);
        report("copy", copy_game);
        report("threats", list_threats);
        report("weak", choose_weak);
        report("perfect", choose_perfect);
        report("match", read_and_write_match);
        report("read", read_record);
        report("walk", walk_record);
        report("write", write_record);
        report("batch", step_batch);
    }
    return 0;
}
