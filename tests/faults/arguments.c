/* Arguments that mostly make sense, so that handles get somewhere, and now and then do not. */
#include <limits.h>

#include "world.h"

#define ONE_OF(dice, array) ((array)[ttt_random_below(dice, COUNT(array))])

static bool rarely(struct ttt_random *dice)
{
    return ttt_random_below(dice, 16) == 0;
}

static int number(struct ttt_random *dice, int least, int most)
{
    if (!rarely(dice))
        return least + ttt_random_below(dice, most - least + 1);
    int any = (int)ttt_random_next(dice);
    const int wild[] = {INT_MIN,       -1,   0,       least - 1, most + 1, least + 256,
                        least + 65536, 1024, 1 << 20, any,       TTT_PASS, INT_MAX};
    return ONE_OF(dice, wild);
}

static void *or_null(struct ttt_random *dice, void *pointer)
{
    return ttt_random_below(dice, 32) == 0 ? NULL : pointer;
}

static void *end_of(char *block, size_t bytes)
{
    return block + BLOCK_BYTES - bytes;
}

static void draw_settings(struct ttt_random *dice, struct call *call)
{
    static const int sides[] = {1, 3, 3, 3, 4, 5, 8, 9, 15, TTT_MAX_SIDE};
    static const int rules[] = {
        TTT_RULE_FREESTYLE,  TTT_RULE_EXACT,
        TTT_RULE_RENJU,      TTT_RULE_CARO,
        TTT_RULE_LAST_REPLY, TTT_RULE_EXACT | TTT_RULE_CARO,
        TTT_RULE_RENJU,      TTT_RULE_EXACT | TTT_RULE_LAST_REPLY,
    };
    static const int others[] = {
        TTT_RULE_GRAVITY,   TTT_RULE_GRAVITY | TTT_RULE_MISERE,       TTT_RULE_MISERE,
        TTT_RULE_VANISHING, TTT_RULE_ULTIMATE | TTT_RULE_MOST_BOARDS, TTT_RULE_ULTIMATE,
    };
    int side = ONE_OF(dice, sides);
    int rule = ttt_random_below(dice, 3) ? ONE_OF(dice, rules) : ONE_OF(dice, others);
    int k = (side > 4 || rule == TTT_RULE_RENJU) && !(rule & TTT_RULE_ULTIMATE) ? 5 : 3;
    side = rule & TTT_RULE_ULTIMATE ? 9 : side;
    bool odd = ttt_random_below(dice, 4) == 0;
    call->width = number(dice, side, side);
    call->height = odd ? number(dice, 1, TTT_MAX_SIDE) : side;
    call->k = odd ? number(dice, 1, rarely(dice) ? TTT_MAX_SIDE : 7) : k;
    call->rules = number(dice, rule, rule);
}

static void draw_numbers(struct ttt_random *dice, struct call *call, int cells)
{
    static const int64_t values[] = {
        INT64_MIN, -1, 0, 1, 2, 3, 11, 15, 20, 64, 1 << 20, 3 << 20, TTT_UNLIMITED, INT64_MAX};
    call->cell = number(dice, 0, cells - 1);
    call->mark = number(dice, !rarely(dice), TTT_O);
    call->index = number(dice, 0, ttt_random_below(dice, 3));
    static const int last_keys[PART_COUNT] = {[PART_PEER] = TTT_PEER_REQUEST_MINE,
                                              [PART_ENGINE] = TTT_OPT_DIFFICULTY,
                                              [PART_MATCH] = TTT_MATCH_MOVE_MS,
                                              [PART_COACH] = TTT_REVIEW_DECIDING_MOVE};
    call->choice = number(dice, 0, last_keys[call->part] ? last_keys[call->part] : 9);
    call->level = number(dice, TTT_LEVEL_EASY, TTT_LEVEL_BEST);
    call->mine = number(dice, 0, 511);
    call->theirs = number(dice, 0, 511) & (rarely(dice) ? ~0 : ~call->mine);
    call->value = ONE_OF(dice, values);
    call->bits = ttt_random_next(dice);
}

/* What the other side might well say next. */
static void write_peer_line(struct world *world, const struct call *call, char *line, size_t size)
{
    static const char *const offers[] = {
        "TTT 1 1\n",
        "TTT 1 2 name=Zo%C3%AB\r\n",
        "OFFER 3 3 3 freestyle x\n",
        "OFFER 9 9 5 renju o\n",
        "OFFER 3 3 3 vanishing x\n",
        "OFFER 2 4 2 last-reply o\n",
        "OFFER 9 9 5 exact x opening=swap2 game=60000 increment=5\n"};
    static const char *const answers[] = {"ACCEPT\n", "ACCEPT\n", "ACCEPT\n", "DECLINE no\n"};
    static const char *const ends[] = {"RESIGN\n", "RESIGNED\n",       "BYE quit\n",   "TIMEOUT\n",
                                       "PING\n",   "ASK 1 takeback\n", "ASK 0 draw\n", "YES 1\n",
                                       "NO 0\n",   "ACT 0 e5 left=9\n"};
    struct ttt_random *dice = &world->dice;
    int state = ttt_peer_info(world->peer, TTT_PEER_STATE);
    if (state == TTT_STATE_IDLE || state == TTT_STATE_OFFERING) {
        snprintf(line, size, "%s",
                 state == TTT_STATE_IDLE ? ONE_OF(dice, offers) : ONE_OF(dice, answers));
    } else if (state == TTT_STATE_PLAYING && !rarely(dice)) {
        char name[8] = "pass";
        ttt_game *game = ttt_game_create();
        ttt_peer_copy_game(world->peer, game);
        ttt_game_cell_name(game, call->mine % 9, name, sizeof name);
        bool due = ttt_game_turn(game) != ttt_peer_info(world->peer, TTT_PEER_MY_MARK);
        if (due || rarely(dice))
            snprintf(line, size, "MOVE %d %s\n", ttt_game_history(game, NULL, 0), name);
        ttt_game_destroy(game);
    } else if (state != TTT_STATE_OFFERED) {
        snprintf(line, size, "%s", ONE_OF(dice, ends));
    }
}

/* Copies `text` to the end of `block`, perhaps cut short or with a byte changed. */
static char *place_text(struct ttt_random *dice, char *block, const char *text, size_t *length,
                        size_t terminator)
{
    *length = strlen(text);
    if (rarely(dice))
        *length = (size_t)ttt_random_below(dice, (int)*length + 1);
    block[BLOCK_BYTES - 1] = '\0';
    char *copy = memcpy(end_of(block, *length + terminator), text, *length);
    if (*length > 0 && rarely(dice)) {
        int at = ttt_random_below(dice, (int)*length);
        copy[at] = (char)ttt_random_next(dice);
    }
    return or_null(dice, copy);
}

static void draw_texts(struct world *world, struct call *call)
{
    static const char *const keys[] = {"PB", "PW", "DT", "GC", "RE", "RU",
                                       "SZ", "B",  "pb", "",   NULL};
    static const char *const strings[] = {
        "b2", " Z26\n", "pass", "a99999999999", "", "Zo\xc3\xab", "a]b\\c:%s%n", "\xff\xfe\x1b[2J",
    };
    static const char *const records[] = {
        "(;GM[4]SZ[9]RU[renju]PB[Ann]AB[aa:bb];W[hh](;PW[Bo]B[ig];W[])(;B[hg]C[a note]))",
        "(;SZ[3]RE[W+R];B[bb];W[aa])(;SZ[26:1]CA[ISO-8859-1]PW[Zo\xeb];B[za];W[za])",
        "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,9,15\nAnn\nBo\n-1\n",
        "a1 b2 c3\nb2a1\n",
        "4453\n",
        "(;CA[KOI8-R]PB[\xf1]LB[aa:\xce];B[hh]C[\xce]LB[bb:\xf1])",
        "(;PB[\xf1];B[hh])",
        "\xffRenLib\xff\3\1----------\x78\x80\x79\x40\x11\x40",
        "x.o/.x./... o k=3 freestyle\n",
        "o.o/xx./xo. o k=3 vanishing ages=311322\n",
        "(;SZ[9]KR[k=3]RU[ultimate];B[ee];W[dd]LB[aa:<\xe9]AR[aa:bb])",
        "(;SZ[3]AB[aa][cc]AW[bb][ca]PL[B]KP[3];B[ac]XS[1000!])",
        "x...o\n.x...\n..o..\n",
    };
    struct ttt_random *dice = &world->dice;
    char line[64] = "";
    if (call->part == PART_PEER)
        write_peer_line(world, call, line, sizeof line);
    const char *bytes = call->part == PART_PEER ? line : ONE_OF(dice, records);
    call->key = ONE_OF(dice, keys);
    call->string = place_text(dice, world->string, ONE_OF(dice, strings), &call->length, 1);
    call->bytes = place_text(dice, world->bytes, bytes, &call->length, 0);
}

static void draw_set_up(struct world *world, struct call *call, int cells)
{
    struct ttt_random *dice = &world->dice;
    int count = rarely(dice) ? ttt_random_below(dice, TTT_MAX_CELLS + 2) : cells;
    int sparseness = 2 + ttt_random_below(dice, 20);
    uint8_t *marks = end_of(world->marks, (size_t)count);
    for (int i = 0; i < count; i++) {
        int stone = ttt_random_below(dice, sparseness);
        marks[i] = (uint8_t)(stone < 2 ? TTT_X + stone : TTT_NONE);
    }
    if (count > 0)
        marks[ttt_random_below(dice, count)] = (uint8_t)call->mark;
    call->marks = or_null(dice, marks);
    call->mark_count = (size_t)count;
}

static void draw_ink(struct world *world, struct call *call)
{
    struct ttt_random *dice = &world->dice;
    call->stroke_count = (size_t)ttt_random_below(dice, 4);
    int32_t *strokes = end_of(world->strokes, call->stroke_count * sizeof *strokes);
    for (size_t i = 0; i < call->stroke_count; i++) {
        int length = ttt_random_below(dice, 8);
        strokes[i] = number(dice, length, length);
        call->point_count += (size_t)length;
    }
    int32_t *points = end_of(world->points, 2 * call->point_count * sizeof *points);
    for (size_t i = 0; i < 2 * call->point_count; i++)
        points[i] = number(dice, -50, 50);
    call->points = or_null(dice, points);
    call->strokes = or_null(dice, strokes);
}

static void draw_output(struct world *world, struct call *call)
{
    struct ttt_random *dice = &world->dice;
    call->capacity = (size_t)ttt_random_below(dice, call->bits % 2 ? 12 : 1000);
    call->text = or_null(dice, end_of(world->output, call->capacity));
    call->cells = or_null(dice, end_of(world->output, call->capacity * sizeof *call->cells));
    memset(world->output, '?', BLOCK_BYTES);
    if (rarely(dice)) {
        call->text = NULL;
        call->cells = NULL;
        call->capacity = 0;
    }
}

struct call call_draw(struct world *world)
{
    struct ttt_random *dice = &world->dice;
    struct call call = {.world = world};
    call.part =
        ttt_random_below(dice, world->part == PART_COACH ? 12 : 3) == 0 ? PART_GAME : world->part;
    call.pick = ttt_random_below(dice, 1000);

    ttt_game *game = world->games[ttt_random_below(dice, 2)];
    int cells = ttt_game_marks(game, NULL, 0);
    call.game = or_null(dice, game);
    call.other_game = or_null(dice, world->games[ttt_random_below(dice, 2)]);
    call.engine = or_null(dice, world->engine);
    call.board = or_null(dice, world->board);
    call.batch = or_null(dice, world->batch);
    call.players = or_null(dice, world->players);
    call.record = or_null(dice, world->record);
    call.peer = or_null(dice, world->peer);
    if (call.part == PART_MATCH || call.part == PART_PEER || call.part == PART_COACH)
        call.match = or_null(dice, world->match);
    if (call.part == PART_OPENING)
        call.opening = or_null(dice, world->opening);

    draw_settings(dice, &call);
    draw_numbers(dice, &call, call.part == PART_PEER ? 9 : cells);
    draw_texts(world, &call);
    draw_output(world, &call);
    if (call.part == PART_GAME)
        draw_set_up(world, &call, cells);
    if (call.part == PART_SMALL)
        draw_ink(world, &call);
    return call;
}
