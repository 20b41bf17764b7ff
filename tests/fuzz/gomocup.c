/*
 * The Gomocup brain against any bytes from its manager. So that the time goes into the commands,
 * this file stands in for the system and for the engine.
 */
#include <string.h>

#include "../../examples/gomocup/brain.h"
#include "../../examples/gomocup/system.h"
#include "fuzz.h"

static const uint8_t *input;
static size_t input_left;
static int64_t clock_ms;

int64_t now_ms(void)
{
    return clock_ms++;
}

bool stdout_is_closed(void)
{
    return false;
}

bool stdin_is_ready(void)
{
    return true;
}

/* In small pieces, so that lines are split between reads. */
int stdin_read(char *bytes, unsigned capacity)
{
    size_t length = input_left < 7 ? input_left : 7;
    require(length <= capacity);
    memcpy(bytes, input, length);
    input += length;
    input_left -= length;
    return (int)length;
}

struct ttt_engine {
    int (*on_progress)(void *);
    void *data;
    int32_t cell; /* the last answer */
};

int ttt_engine_set(ttt_engine *engine, int option, int64_t value)
{
    (void)engine, (void)option;
    require(value >= 0);
    return TTT_OK;
}

int64_t ttt_engine_get(const ttt_engine *engine, int option)
{
    (void)engine, (void)option;
    return 1;
}

int64_t ttt_engine_info(const ttt_engine *engine, int rank, int key)
{
    if (rank > 0)
        return TTT_E_STATE;
    return key == TTT_INFO_CELL ? engine->cell : clock_ms * 137 % 1001;
}

int ttt_engine_on_progress(ttt_engine *engine, int (*callback)(void *), void *data)
{
    *engine = (ttt_engine){callback, data, 0};
    return TTT_OK;
}

int ttt_engine_variation(const ttt_engine *engine, int rank, int32_t *cells, size_t capacity)
{
    require(capacity > 0);
    *cells = engine->cell;
    return rank > 0 ? TTT_E_STATE : 1;
}

int ttt_engine_restrict(ttt_engine *engine, const int32_t *cells, size_t count)
{
    (void)engine;
    require((cells != NULL) == (count > 0));
    return TTT_OK;
}

static int choose_among(ttt_engine *engine, const int32_t *legal, int count)
{
    if (count <= 0)
        return TTT_E_FINISHED;
    engine->cell = legal[clock_ms % count];
    engine->on_progress(engine->data);
    return engine->cell;
}

int ttt_engine_analyze(ttt_engine *engine, const ttt_game *game, int count)
{
    int32_t legal[TTT_MAX_CELLS];
    require(count > 0);
    int cell = choose_among(engine, legal, ttt_game_legal_moves(game, legal, TTT_MAX_CELLS));
    return cell < 0 ? cell : 1;
}

int ttt_engine_choose_in_match(ttt_engine *engine, const ttt_match *match)
{
    int32_t legal[TTT_MAX_CELLS];
    return choose_among(engine, legal, ttt_match_legal_actions(match, legal, TTT_MAX_CELLS));
}

static void require_consistent(const struct position *position)
{
    int stones = 0;
    for (int cell = 0; cell < position->width * position->height; cell++)
        stones += position->owners[cell] != NOBODY;
    require(stones == position->stones);
    for (int i = 0; i < stones; i++)
        require(position->owners[position->order[i]] != NOBODY);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    input = data;
    input_left = size;
    clock_ms = 0;
    ttt_engine engine = {0};
    struct brain brain = {.settings = settings_default(),
                          .game = ttt_game_create(),
                          .match = ttt_match_create(),
                          .engine = &engine};
    for (const char *line; !brain.ended && (line = reader_take(&brain.reader));) {
        brain_obey(&brain, line);
        require_consistent(&brain.position);
    }
    ttt_match_destroy(brain.match);
    ttt_game_destroy(brain.game);
    return 0;
}
