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
static ttt_game *game, *kept, *empty, *vanishing, *ultimate;
static ttt_match *played;
static ttt_book *book;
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
    int count = 0;
    ttt_game_start(kept, TTT_X);
    while (count < move_count && !ttt_game_is_finished(kept))
        must(ttt_game_move(kept, moves[count++]));
    return count;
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

static int judge_move(void)
{
    int32_t cells[TTT_MAX_HISTORY];
    must(ttt_game_legal_moves(game, cells, TTT_MAX_HISTORY));
    must(ttt_engine_judge(perfect, game, cells[0]));
    for (int rank = 0; rank < 2; rank++) {
        for (int key = TTT_INFO_CELL; key <= TTT_INFO_SCORE; key++)
            ttt_engine_info(perfect, rank, key);
        ttt_engine_variation(perfect, rank, cells, TTT_MAX_HISTORY);
    }
    return ttt_engine_describe_verdict(perfect, TTT_JUDGED_MOVE, output, sizeof output);
}

static int review_match(void)
{
    int32_t cells[TTT_MAX_HISTORY];
    int graded = 0;
    must(ttt_engine_review(perfect, played, 0));
    for (int move = 1; move <= move_count; move++) {
        for (int rank = 0; rank < 2; rank++) {
            for (int key = rank ? TTT_REVIEW_CELL : TTT_REVIEW_VERDICT; key <= TTT_REVIEW_SCORE;
                 key++)
                ttt_engine_review_info(perfect, move, rank, key);
            ttt_engine_review_variation(perfect, move, rank, cells, TTT_MAX_HISTORY);
        }
        graded += ttt_engine_describe_verdict(perfect, move, output, sizeof output) >= 0;
    }
    return graded;
}

static int draw_diagram(void)
{
    int flags = TTT_DIAGRAM_COORDINATES | TTT_DIAGRAM_LAST_MOVE;
    return ttt_game_diagram(game, flags, output, sizeof output);
}

static int play_vanishing(void)
{
    uint8_t ages[TTT_MAX_CELLS];
    int count = 0;
    ttt_game_start(vanishing, TTT_X);
    for (int i = 0; i < move_count; i++) {
        must(ttt_game_move(vanishing, moves[i]));
        must(ttt_game_ages(vanishing, ages, TTT_MAX_CELLS));
        count += ttt_game_next_to_vanish(vanishing, TTT_X) >= 0;
    }
    return count;
}

static int play_ultimate(void)
{
    int32_t cells[TTT_MAX_CELLS];
    int count = 0;
    for (ttt_game_start(ultimate, TTT_X); !ttt_game_is_finished(ultimate); count++) {
        must(ttt_game_legal_moves(ultimate, cells, TTT_MAX_CELLS));
        must(ttt_game_move(ultimate, cells[0]));
        for (int index = 0; index < 9; index++)
            must(ttt_game_small_board(ultimate, index));
    }
    return count;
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

static int list_book_moves(void)
{
    int32_t cells[TTT_MAX_CELLS + 1];
    int count = must(ttt_book_moves(book, empty, cells, TTT_MAX_CELLS + 1)), games = 0;
    for (int i = 0; i < count; i++) {
        games += (int)ttt_book_info(book, empty, cells[i], TTT_BOOK_GAMES);
        for (int key = TTT_BOOK_WINS; key <= TTT_BOOK_BAD; key++)
            ttt_book_info(book, empty, cells[i], key);
    }
    return games;
}

static int merge_record(void)
{
    ttt_record *merged = ttt_record_create();
    int count = ttt_record_merge(merged, record, 0);
    ttt_record_destroy(merged);
    return count;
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
    must(ttt_game_copy(empty, kept));
    ttt_book_destroy(book);
    book = ttt_book_create();
    must(ttt_book_add(book, record, TTT_NO_NODE, game));

    int side = ttt_game_width(game);
    must(ttt_game_configure(vanishing, side, side, ttt_game_k(game), TTT_RULE_VANISHING));
    must(ttt_game_configure(ultimate, 9, 9, 3, TTT_RULE_ULTIMATE));
    must(ttt_match_start(played, game, TTT_OPENING_NONE, TTT_UNLIMITED, 0, TTT_UNLIMITED));
    must(ttt_match_write(played, match_text, sizeof match_text));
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
    empty = ttt_game_create();
    vanishing = ttt_game_create();
    ultimate = ttt_game_create();
    played = ttt_match_create();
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
        report("judge", judge_move);
        report("review", review_match);
        report("diagram", draw_diagram);
        report("vanishing", play_vanishing);
        report("ultimate", play_ultimate);
        report("match", read_and_write_match);
        report("read", read_record);
        report("walk", walk_record);
        report("write", write_record);
        report("book", list_book_moves);
        report("merge", merge_record);
        report("batch", step_batch);
    }
    return 0;
}
