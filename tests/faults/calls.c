/* Every public function, and how often it is called. */
#include "world.h"

/* Makes the call if `pick` runs out here. The lists below go round until it does. */
#define CALL(weight, expression)                                                                   \
    if ((pick -= (weight)) < 0)                                                                    \
    return c->source = #expression, (expression)

/* Puts a new handle in place of the world's own. */
#define RENEW(weight, handle, creation, destroy)                                                   \
    if ((pick -= (weight)) < 0) {                                                                  \
        c->source = #creation ", " #destroy "()";                                                  \
        void *fresh = (creation);                                                                  \
        destroy(fresh ? c->world->handle : NULL);                                                  \
        c->world->handle = fresh ? fresh : c->world->handle;                                       \
        return fresh ? TTT_OK : TTT_E_MEMORY;                                                      \
    }

/* ---- Each of these takes a call's result, and checks or completes what the call did. --------- */

static int as_text(const struct call *c, int length)
{
    if (length >= 0 && c->capacity > 0)
        expect_eq((long)strnlen(c->text, c->capacity),
                  (size_t)length < c->capacity ? length : (long)c->capacity - 1);
    return length;
}

static int as_list(const struct call *c, int length)
{
    expect_eq(length > 0 && c->capacity > 0 && (size_t)length > c->capacity, false);
    return length;
}

/* For a result that differs from run to run. */
static int64_t error_of(int64_t result)
{
    return result < 0 ? result : TTT_OK;
}

static int then_start(const struct call *c, int error)
{
    return error || c->bits % 8 == 0 ? error : ttt_game_start(c->game, TTT_X);
}

static int then_play(const struct call *c, int cell)
{
    if (cell >= 0)
        expect_eq(ttt_game_move(c->game, cell), TTT_OK);
    return cell;
}

static int then_tame(const struct call *c, int error)
{
    world_tame_engine(c->world);
    return error;
}

static ttt_engine *seeded(const struct call *c, ttt_engine *engine)
{
    struct world alone = {.engine = engine, .repeatable = c->world->repeatable};
    if (engine) {
        ttt_engine_set(engine, TTT_OPT_SEED, c->level & 255);
        world_tame_engine(&alone);
    }
    return engine;
}

/* A peer that runs out of memory in mid-text takes less, and tells why when given the rest. */
static int then_the_rest(struct call *c, int taken)
{
    if (taken <= 0 || (size_t)taken == c->length)
        return (int)error_of(taken);
    c->bytes += taken;
    c->length -= (size_t)taken;
    return then_the_rest(c, ttt_peer_receive(c->peer, c->bytes, c->length));
}

static int meddle(void *data)
{
    struct world *world = data;
    expect_eq(ttt_engine_choose(world->engine, world->games[0]), TTT_E_STATE);
    expect_eq(ttt_engine_set(world->engine, TTT_OPT_SEED, 1), TTT_E_STATE);
    expect_eq(ttt_engine_make_puzzle(world->engine, world->games[0], 3), TTT_E_STATE);
    expect_eq(ttt_engine_choose_action(world->engine, world->swap2), TTT_E_STATE);
    expect_eq(ttt_engine_restrict(world->engine, NULL, 0), TTT_E_STATE);
    expect_eq(ttt_engine_resume(world->engine), TTT_E_STATE);
    expect_eq(ttt_engine_review(world->engine, world->timed, 0), TTT_E_STATE);
    expect_eq(ttt_engine_choose_in_match(world->engine, world->timed), TTT_E_STATE);
    expect_eq(ttt_engine_defences(world->engine, world->games[1]), TTT_E_STATE);
    expect_eq(ttt_engine_check_answer(world->engine, world->games[0], 0, 3), TTT_E_STATE);
    /* A digest allocates, and whether this is called at all depends on the clock. */
    if (!world->repeatable)
        world_digest(world);
    return !world->repeatable;
}

/* ---- The lists ------------------------------------------------------------------------------- */

/* A legal one, which under gravity or Ultimate a random cell seldom is. */
static int some_move(const struct call *c)
{
    int32_t legal[TTT_MAX_CELLS];
    int count = ttt_game_legal_moves(c->game, legal, TTT_MAX_CELLS);
    return count > 0 ? legal[c->bits % (unsigned)count] : c->cell;
}

static int64_t call_game(struct call *c, int pick)
{
    for (;;) {
        RENEW(1, games[c->bits % 2], ttt_game_create(), ttt_game_destroy)
        CALL(6, then_start(c, ttt_game_configure(c->game, c->width, c->height, c->k, c->rules)));
        CALL(2, ttt_game_copy(c->game, c->other_game));
        CALL(3, ttt_game_start(c->game, c->mark));
        CALL(4, ttt_game_start_from(c->game, c->marks, c->mark_count, c->mark));
        CALL(3, ttt_game_start_with(c->game, c->marks, c->bits % 3 ? c->marks : NULL, c->mark_count,
                                    c->mark, c->choice));
        CALL(40, ttt_game_move(c->game, c->cell));
        CALL(15, ttt_game_move(c->game, some_move(c)));
        CALL(2, ttt_game_move(c->game, TTT_PASS));
        CALL(1, ttt_game_move_error(c->game, c->cell));
        CALL(6, ttt_game_undo(c->game));
        CALL(2, ttt_game_end(c->game, c->mark, c->choice));
        CALL(1, ttt_game_is_started(c->game));
        CALL(1, ttt_game_is_finished(c->game));
        CALL(1, ttt_game_turn(c->game));
        CALL(1, ttt_game_winner(c->game));
        CALL(1, ttt_game_ending(c->game));
        CALL(2, as_list(c, ttt_game_winning_line(c->game, c->index, c->cells, c->capacity)));
        CALL(2, as_list(c, ttt_game_legal_moves(c->game, c->cells, c->capacity)));
        CALL(1, as_list(c, ttt_game_history(c->game, c->cells, c->capacity)));
        CALL(1, ttt_game_last_move(c->game));
        CALL(1, ttt_game_mark(c->game, c->cell));
        CALL(1, as_list(c, ttt_game_marks(c->game, (uint8_t *)c->text, c->capacity)));
        CALL(2, as_list(c, ttt_game_threats(c->game, c->mark, (uint8_t *)c->text, c->capacity)));
        CALL(1, ttt_game_bits(c->game, c->mark));
        CALL(1, ttt_game_width(c->game));
        CALL(1, ttt_game_height(c->game));
        CALL(1, ttt_game_k(c->game));
        CALL(1, ttt_game_rules(c->game));
        CALL(1, ttt_game_cell(c->game, c->index, c->choice));
        CALL(2, ttt_game_drop_cell(c->game, c->index));
        CALL(1, ttt_game_parse_cell(c->game, c->string));
        CALL(1, as_text(c, ttt_game_cell_name(c->game, c->cell, c->text, c->capacity)));
        CALL(1, as_list(c, ttt_game_ages(c->game, (uint8_t *)c->text, c->capacity)));
        CALL(2, ttt_game_next_to_vanish(c->game, c->mark));
        CALL(1, ttt_game_small_board(c->game, c->choice));
        CALL(1, as_text(c, ttt_game_mark_name(c->game, c->mark, c->text, c->capacity)));
        CALL(1, as_text(c, ttt_game_move_name(c->game, c->cell, c->text, c->capacity)));
        CALL(1, as_text(c, ttt_game_threat_name(c->game, c->choice, c->text, c->capacity)));
        CALL(1, as_text(c, ttt_game_describe_result(c->game, c->text, c->capacity)));
        CALL(1, as_text(c, ttt_game_diagram(c->game, c->choice, c->text, c->capacity)));
    }
}

static int64_t call_small_part(struct call *c, int pick)
{
    const int32_t moves[] = {c->bits % 5 ? c->cell : TTT_BATCH_WAIT, c->index};
    uint8_t outcomes[2], planes[2 * 2 * TTT_MAX_CELLS], legal[2 * TTT_MAX_CELLS];
    size_t games = c->choice < 0 ? SIZE_MAX : 2 - (size_t)(c->choice == 0);
    for (;;) {
        CALL(1, (int)strlen(ttt_version()));
        CALL(1, (int)strlen(ttt_strerror(~c->level)));
        CALL(1, ttt_strategy_outcome(c->mine, c->theirs));
        CALL(1, ttt_strategy_safe_moves(c->mine, c->theirs));
        CALL(1, ttt_strategy_best_moves(c->mine, c->theirs));
        CALL(1, ttt_strategy_line(c->mine));
        CALL(1, ttt_strategy_choose(c->mine, c->theirs, c->level, (uint32_t)c->bits));
        CALL(6, ttt_ink_recognize(c->points, c->point_count, c->strokes, c->stroke_count, c->cell));
        RENEW(1, board, ttt_board_create(), ttt_board_destroy)
        CALL(2, ttt_board_resize(c->board, c->width, c->height));
        CALL(4, ttt_board_set_mark(c->board, c->cell, c->mark));
        CALL(1, ttt_board_mark(c->board, c->cell));
        CALL(1, ttt_board_clear(c->board));
        CALL(1, ttt_board_width(c->board));
        CALL(1, ttt_board_height(c->board));
        RENEW(1, batch, ttt_batch_create(), ttt_batch_destroy)
        CALL(4, ttt_batch_start(c->batch, c->game, games));
        CALL(6, ttt_batch_step(c->batch, c->bits % 16 ? moves : NULL, outcomes, games));
        CALL(2, ttt_batch_observe(c->batch, c->bits % 3 ? planes : NULL, legal, games));
        CALL(2, ttt_batch_observe_ages(c->batch, c->bits % 3 ? legal : NULL, games));
        CALL(3, ttt_batch_copy_game(c->batch, (size_t)c->index, c->game));
        RENEW(1, players, ttt_players_create(), ttt_players_destroy)
        CALL(8, ttt_players_add(c->players, c->string, c->mark));
        CALL(1, ttt_players_count(c->players));
        CALL(1, ttt_players_start(c->players));
        CALL(1, ttt_players_start_random(c->players, c->bits));
        CALL(1, ttt_players_current(c->players));
        CALL(1, ttt_players_advance(c->players));
        CALL(1, ttt_players_find(c->players, c->mark));
        CALL(1, as_text(c, ttt_players_name(c->players, c->index, c->text, c->capacity)));
        CALL(2, ttt_players_set_name(c->players, c->index, c->string));
        CALL(1, ttt_players_mark(c->players, c->index));
        CALL(1, ttt_players_set_mark(c->players, c->index, c->mark));
    }
}

/* Mostly one that is legal, so that openings get to their last steps. */
static int some_action(const struct call *c)
{
    int32_t legal[TTT_MAX_CELLS];
    int count = ttt_opening_legal_actions(c->opening, legal, TTT_MAX_CELLS);
    return count > 0 && c->bits % 4 ? legal[c->bits / 4 % (unsigned)count] : c->cell;
}

static int64_t call_opening(struct call *c, int pick)
{
    int action = some_action(c);
    for (;;) {
        RENEW(1, opening, ttt_opening_create(), ttt_opening_destroy)
        CALL(4, ttt_opening_start(c->opening, c->game, c->choice));
        CALL(2, ttt_opening_copy(c->opening, c->bits % 2 ? c->world->swap2 : c->opening));
        CALL(50, ttt_opening_act(c->opening, action));
        CALL(1, ttt_opening_action_error(c->opening, action));
        CALL(4, ttt_opening_undo(c->opening));
        CALL(2, ttt_engine_choose_action(c->engine, c->opening));
        CALL(1, ttt_opening_actor(c->opening));
        CALL(1, ttt_opening_mark(c->opening, c->index));
        CALL(1, ttt_opening_info(c->opening, c->choice));
        CALL(2, as_list(c, ttt_opening_legal_actions(c->opening, c->cells, c->capacity)));
        CALL(1, as_list(c, ttt_opening_history(c->opening, c->cells, c->capacity)));
        CALL(1, as_list(c, ttt_opening_offers(c->opening, c->cells, c->capacity)));
        CALL(2, ttt_opening_copy_game(c->opening, c->game));
        CALL(2, as_text(c, ttt_opening_describe(c->opening, c->text, c->capacity)));
        CALL(1, ttt_opening_parse_action(c->opening, c->string));
        CALL(1, as_text(c, ttt_opening_action_name(c->opening, action, c->text, c->capacity)));
        CALL(1, ttt_opening_parse_rule(c->bits % 2 ? "Swap 2" : c->string));
        CALL(1, as_text(c, ttt_opening_rule_name(c->choice, c->text, c->capacity)));
        CALL(2, as_text(c, ttt_game_opening_name(c->game, c->text, c->capacity)));
    }
}

static int64_t call_match(struct call *c, int pick)
{
    int32_t legal[TTT_MAX_CELLS];
    char stored[BLOCK_BYTES];
    int count = ttt_match_legal_actions(c->match, legal, TTT_MAX_CELLS);
    int action = count > 0 && c->bits % 4 ? legal[c->bits / 4 % (unsigned)count] : c->cell;
    int seat = c->bits % 5 ? ttt_match_actor(c->match) : c->index;
    int node = c->bits % 4 ? ttt_record_leaf(c->record, 0) : c->index;
    int ms = c->bits % 3 ? TTT_UNLIMITED : c->mine;
    ttt_match_write(c->world->timed, stored, sizeof stored);
    for (;;) {
        RENEW(1, match, ttt_match_create(), ttt_match_destroy)
        CALL(3, ttt_match_start(c->match, c->game, c->index, ms, c->level % 2, ms));
        CALL(2, ttt_match_set_clock(c->match, c->mine, c->level, ms));
        CALL(3, ttt_match_copy(c->match, c->bits % 2 ? c->world->timed : c->match));
        CALL(3, ttt_match_read(c->match, c->bits % 2 ? stored : c->string));
        CALL(40, ttt_match_act(c->match, seat, action));
        CALL(1, ttt_match_action_error(c->match, seat, action));
        CALL(8, ttt_match_pass_time(c->match, c->cell));
        CALL(1, ttt_match_resign(c->match, seat));
        CALL(2, ttt_match_take_back(c->match, c->index));
        CALL(2, ttt_match_undo(c->match));
        CALL(4, ttt_match_ask(c->match, seat, c->mark));
        CALL(4, ttt_match_answer(c->match, c->index, c->mark));
        CALL(1, ttt_match_actor(c->match));
        CALL(2, ttt_match_info(c->match, seat, c->choice));
        CALL(1, as_list(c, ttt_match_legal_actions(c->match, c->cells, c->capacity)));
        CALL(1, as_list(c, ttt_match_history(c->match, c->cells, c->capacity)));
        CALL(2, ttt_match_copy_game(c->match, c->game));
        CALL(2, ttt_match_copy_opening(c->match, c->world->opening));
        CALL(1, ttt_match_parse_action(c->match, c->string));
        CALL(1, as_text(c, ttt_match_action_name(c->match, action, c->text, c->capacity)));
        CALL(2, as_text(c, ttt_match_write(c->match, c->text, c->capacity)));
        CALL(1, ttt_match_parse_clock(c->bits % 2 ? "10+5" : c->string, c->choice % 4 + 9));
        CALL(1, as_text(c, ttt_match_clock_name(c->mine, c->level, ms, c->text, c->capacity)));
        CALL(8, ttt_record_add_match(c->record, node, c->match));
        CALL(4, ttt_record_replay_match(c->record, node, c->match));
        /* Under a short clock, a search would not repeat. */
        CALL(2, ttt_engine_choose_in_match(
                    c->engine, c->world->repeatable && c->match ? c->world->timed : c->match));
    }
}

/* It knows every charset, and gives a question mark for each letter. */
static int convert(void *data, const char *charset, const char *bytes, size_t length, char *text,
                   size_t size)
{
    (void)data, (void)charset;
    expect_eq(size >= length, true);
    for (size_t i = 0; i < length; i++)
        text[i] = (char)(bytes[i] & 0x80 ? '?' : bytes[i]);
    return (int)length;
}

static int64_t call_text(struct call *c, int pick)
{
    static const char old[] = "(;PB[Ann];B[hh]C[\xdf])",
                      library[] = "\xffRenLib\xff\3\1----------\x78\x40";
    const char *charset = c->bits % 3 ? "KOI8-R" : c->bits % 2 ? NULL : c->string;
    ttt_converter converter = c->bits % 7 ? convert : NULL;
    int node = c->bits % 8 ? 1 + (int)(c->bits / 8 % 2) : c->index;
    int special = c->bits % 4 ? TTT_AS_TAG : TTT_ALL_VALUES;
    int index = c->bits % 5 ? c->index : special;
    for (;;) {
        CALL(3, ttt_record_read_with(c->record, TTT_FORMAT_AUTO, c->index, charset, c->bytes,
                                     c->length));
        CALL(1, ttt_record_charset_state(c->record, node));
        /* For all the trees, a tree that runs out of memory is only counted. */
        CALL(2, ttt_record_recode(c->record, node ? node : 1, charset, converter, NULL));
        CALL(2, as_text(c, ttt_record_preview(c->record, node, charset, converter, NULL, c->text,
                                              c->capacity)));
        CALL(2, as_text(c, ttt_record_text(c->record, node, c->key, index, converter, NULL, c->text,
                                           c->capacity)));
        CALL(3, ttt_record_set_text(c->record, node, c->key, index, c->string, converter, NULL));
        CALL(1, ttt_record_check_replace(c->record, c->bytes, c->length, old, sizeof old - 1,
                                         converter, NULL));
        CALL(1,
             ttt_record_check_replace(c->record, "(;)", 3, c->bytes, c->length, converter, NULL));
        CALL(1, ttt_record_append(c->record, TTT_FORMAT_SGF, c->bytes, c->length, c->text,
                                  c->capacity));
        CALL(1, ttt_record_append(c->record, TTT_FORMAT_SGF, library, sizeof library - 1, c->text,
                                  c->capacity));
        CALL(2, ttt_record_set_text(c->record, node, "RE", TTT_AS_TAG, "W+R", converter, NULL));
        CALL(2, as_text(c, ttt_record_label(c->record, node, c->game, c->cell, converter, NULL,
                                            c->text, c->capacity)));
        CALL(4,
             ttt_record_set_label(c->record, node, c->game, c->cell, c->string, converter, NULL));
        CALL(2, ttt_record_search(c->record, c->index, c->string, converter, NULL));
        CALL(2, as_text(c, ttt_record_diagram(c->record, node, c->game, c->choice, converter, NULL,
                                              c->text, c->capacity)));
        CALL(1, ttt_default_k(c->width, c->height, c->rules));
    }
}

static int64_t call_tree(struct call *c, int pick)
{
    int node = c->bits % 4 ? 1 + (int)(c->bits / 4 % 6) : c->index;
    for (;;) {
        CALL(1, ttt_record_leaf(c->record, c->index));
        CALL(1, ttt_record_index(c->record, node));
        CALL(1, ttt_record_preset_moves(c->record, node));
        CALL(1, ttt_record_root(c->record, node));
        CALL(1, ttt_record_parent(c->record, node));
        CALL(1, ttt_record_child(c->record, node));
        CALL(1, ttt_record_sibling(c->record, node));
        CALL(1, ttt_record_node_move(c->record, node, c->game));
        CALL(4, ttt_record_replay_to(c->record, node, c->game));
        CALL(8, ttt_record_play(c->record, node, c->game, c->cell));
        CALL(4, ttt_record_add_line(c->record, node, c->game));
        CALL(1, ttt_record_add_node(c->record, node));
        CALL(4, ttt_record_add_set_up(c->record, node, c->game, c->game));
        CALL(4, ttt_record_set_sign(c->record, node, c->game, c->cell, c->choice));
        CALL(2, as_list(c, ttt_record_signs(c->record, node, c->game, (uint8_t *)c->text,
                                            c->capacity)));
        CALL(2, as_list(c, ttt_record_arrows(c->record, node, c->game, c->cells, c->capacity)));
        CALL(4, ttt_record_graft(c->record, node, c->world->source, c->index));
        CALL(2, ttt_record_copy_line(c->record, c->world->source, c->index));
        CALL(2, ttt_record_merge(c->record, c->world->source, c->choice));
        CALL(8, ttt_record_checkpoint(c->record, node));
        CALL(8, ttt_record_undo(c->record));
        CALL(8, ttt_record_redo(c->record));
        CALL(1, ttt_record_info(c->record, c->choice));
        CALL(3, ttt_record_remove(c->record, node));
        CALL(1, ttt_record_promote(c->record, node));
        CALL(1, ttt_record_reorder(c->record, node, c->index));
        CALL(8, ttt_record_settle(c->record, node, c->width, c->height, c->k, c->rules));
        CALL(1, as_text(c, ttt_record_keys(c->record, node, c->text, c->capacity)));
        CALL(3, as_text(c, ttt_record_property(c->record, node, c->key, c->index / 2, c->text,
                                               c->capacity)));
        CALL(2, as_text(c, ttt_record_property(c->record, node, "B", TTT_ALL_VALUES, c->text,
                                               c->capacity)));
        CALL(3, ttt_record_set_property(c->record, node, c->key, c->string));
        CALL(2, ttt_record_set_property(c->record, node, "C", "A comment that needs more room."));
        CALL(3, ttt_record_add_property(c->record, node, c->key, c->string));
        CALL(1, as_text(c, ttt_record_charset(c->record, node, c->text, c->capacity)));
    }
}

static int64_t call_record(struct call *c, int pick)
{
    int format = c->choice % 8 == TTT_FORMAT_RENLIB ? TTT_FORMAT_SGF : c->choice % 8; /* text */
    for (;;) {
        RENEW(1, record, ttt_record_create(), ttt_record_destroy)
        CALL(3, ttt_record_read(c->record, TTT_FORMAT_AUTO, c->bytes, c->length));
        CALL(2, ttt_record_read(c->record, c->choice, c->bytes, c->length));
        CALL(4, ttt_record_replay(c->record, c->index, c->game));
        CALL(4, ttt_record_add(c->record, c->game));
        CALL(4, as_text(c, ttt_record_write(c->record, format, c->text, c->capacity)));
        CALL(1, ttt_record_write(c->record, TTT_FORMAT_RENLIB, c->text, c->capacity));
        CALL(1, ttt_record_count(c->record));
        CALL(1, ttt_record_format(c->record));
        CALL(1, error_of(ttt_record_omissions(c->record)));
        CALL(1, ttt_record_read(c->world->source, TTT_FORMAT_AUTO, c->bytes, c->length));
        if ((pick -= 30) < 0)
            return call_tree(c, c->pick);
        if ((pick -= 20) < 0)
            return call_text(c, c->pick);
        CALL(2, as_text(c, ttt_record_tag(c->record, c->index, c->key, c->text, c->capacity)));
        CALL(6, ttt_record_set_tag(c->record, c->index, c->key, c->string));
        CALL(2, error_of(as_text(c, ttt_record_message(c->record, c->text, c->capacity))));
    }
}

static int64_t call_book(struct call *c, int pick)
{
    ttt_book *book = c->bits % 32 ? c->world->book : NULL;
    int node = c->bits % 3 ? TTT_NO_NODE : c->index;
    int move = c->bits % 5 < 2 ? c->cell : TTT_BOOK_ANY_MOVE;
    for (;;) {
        RENEW(1, book, ttt_book_create(), ttt_book_destroy)
        CALL(1, ttt_book_filter(book, c->bits % 2 ? NULL : c->string, c->mark, c->key, NULL));
        CALL(8, ttt_book_add(book, c->world->source, node, c->game));
        CALL(2, as_list(c, ttt_book_moves(book, c->game, c->cells, c->capacity)));
        CALL(2, ttt_book_info(book, c->game, move, c->choice));
        CALL(2, as_list(c, ttt_book_nodes(book, c->game, c->cells, NULL, c->capacity)));
        CALL(2,
             as_list(c, ttt_book_nodes(book, c->game, c->cells, (uint8_t *)c->text, c->capacity)));
        CALL(2, ttt_book_transposition(book, c->world->source, c->index, c->game, &(uint8_t){0}));
        CALL(2, ttt_record_replay_to(c->world->source, c->choice, c->game));
        CALL(2, as_list(c, ttt_book_games(book, c->game, move, c->cells, c->capacity)));
        CALL(2, then_play(c, ttt_book_choose(book, c->game, (uint32_t)c->bits)));
        CALL(1, ttt_game_symmetries(c->game));
        CALL(1, ttt_game_image(c->game, c->choice, c->cell));
    }
}

static int64_t call_peer(struct call *c, int pick)
{
    bool closed = ttt_peer_info(c->peer, TTT_PEER_STATE) == TTT_STATE_CLOSED;
    bool greeted = ttt_peer_info(c->peer, TTT_PEER_VERSION) > 0;
    for (;;) {
        RENEW(closed ? 20 : 0, peer, ttt_peer_create(c->index), ttt_peer_destroy)
        CALL(3, ttt_peer_offer(c->peer, c->game, c->mark));
        CALL(8, ttt_peer_answer(c->peer, c->mark));
        CALL(16, ttt_peer_move(c->peer, c->cell));
        CALL(1, ttt_peer_resign(c->peer));
        CALL(1, ttt_peer_close(c->peer, c->choice));
        CALL(16, then_the_rest(c, ttt_peer_receive(c->peer, c->bytes, c->length)));
        CALL(2, as_list(c, ttt_peer_drain(c->peer, c->text, c->capacity)));
        CALL(4, ttt_peer_next_event(c->peer));
        CALL(1, ttt_peer_info(c->peer, c->choice));
        CALL(2, ttt_peer_copy_game(c->peer, c->game));
        CALL(greeted ? 0 : 30, ttt_peer_introduce(c->peer, 1 + c->mark % 2, c->string));
        CALL(1, as_text(c, ttt_peer_name(c->peer, c->text, c->capacity)));
        CALL(8, ttt_peer_offer_match(c->peer, c->game, c->mark, c->index, c->mine, c->level,
                                     c->theirs));
        CALL(4, ttt_peer_act(c->peer, c->cell, c->mine));
        CALL(1, ttt_peer_lose_on_time(c->peer));
        CALL(3, ttt_peer_ask(c->peer, c->mark));
        CALL(1, ttt_peer_ping(c->peer));
        CALL(3, ttt_peer_copy_opening(c->peer, c->world->opening));
        CALL(2, ttt_peer_copy_match(c->peer, c->match));
        CALL(3, ttt_peer_pass_time(c->peer, c->bits % 8 ? c->cell : TTT_UNLIMITED));
    }
}

static int64_t call_engine(struct call *c, int pick)
{
    for (;;) {
        RENEW(1, engine, seeded(c, ttt_engine_create()), ttt_engine_destroy)
        CALL(8, then_tame(c, ttt_engine_set(c->engine, c->choice, c->value)));
        CALL(3, ttt_engine_set(c->engine, TTT_OPT_LEVEL, c->level));
        CALL(1, ttt_engine_get(c->engine, c->choice));
        CALL(5, then_play(c, ttt_engine_choose(c->engine, c->game)));
        CALL(2, ttt_engine_analyze(c->engine, c->game, c->choice));
        CALL(2, ttt_engine_solve(c->engine, c->game));
        CALL(2, ttt_engine_judge(c->engine, c->game, c->cell));
        CALL(2, ttt_engine_check_puzzle(c->engine, c->game));
        CALL(2, ttt_engine_make_puzzle(c->engine, c->game, c->choice));
        CALL(3, ttt_engine_resume(c->engine));
        CALL(1, ttt_engine_restrict(c->engine, c->bits % 3 ? NULL : &(int32_t){c->cell},
                                    c->bits % 3 != 1));
        CALL(2, error_of(ttt_engine_info(c->engine, c->index, c->choice)));
        CALL(2, as_list(c, ttt_engine_variation(c->engine, c->index, c->cells, c->capacity)));
        CALL(1, ttt_engine_on_progress(c->engine, c->bits % 2 ? meddle : NULL, c->world));
    }
}

static int64_t call_coach(struct call *c, int pick)
{
    int last = ttt_record_leaf(c->record, 0), node = c->bits % 8 ? last : c->index;
    int move = c->bits % 4 ? c->choice / 2 : TTT_WHOLE_GAME;
    int option = TTT_OPT_HORIZON + (int)(c->bits % 3);
    for (;;) {
        CALL(3, ttt_engine_set(c->engine, option, c->bits % 5 ? c->choice : c->value));
        CALL(1, ttt_engine_on_progress(c->engine, c->bits % 2 ? meddle : NULL, c->world));
        CALL(1, ttt_level_horizon(c->level));
        CALL(1, ttt_match_start(c->match, c->game, 0, TTT_UNLIMITED, 0, TTT_UNLIMITED));
        CALL(1, ttt_record_add_match(c->record, node, c->match));
        CALL(1, ttt_record_checkpoint(c->record, node));
        CALL(1, ttt_record_undo(c->record));
        CALL(4, ttt_engine_review(c->engine, c->match, c->index));
        CALL(2, ttt_engine_resume(c->engine));
        CALL(2, ttt_engine_review_info(c->engine, move, c->index, c->choice));
        CALL(2, as_list(c, ttt_engine_review_variation(c->engine, move, c->index, c->cells,
                                                       c->capacity)));
        CALL(2, as_text(c, ttt_engine_describe_verdict(c->engine, move, c->text, c->capacity)));
        CALL(5, ttt_record_annotate(c->record, node, c->engine));
        CALL(3, ttt_engine_defences(c->engine, c->game));
        CALL(1, ttt_engine_analyze(c->engine, c->game, c->choice));
        CALL(1, ttt_engine_make_puzzle(c->engine, c->game, c->choice));
        CALL(2, ttt_engine_check_puzzle(c->engine, c->game));
        CALL(3, ttt_engine_check_answer(c->engine, c->game, c->bits % 4 ? some_move(c) : c->cell,
                                        c->choice));
        CALL(5, ttt_record_add_puzzle(c->record, c->game, c->engine));
        CALL(1, ttt_record_puzzle(c->record, c->choice));
        CALL(1, ttt_record_next_puzzle(c->record, c->index));
    }
}

int64_t call_make(struct call *call)
{
    static int64_t (*const lists[PART_COUNT])(struct call *, int) = {
        call_game,    call_small_part, call_record, call_peer,  call_engine,
        call_opening, call_match,      call_book,   call_coach,
    };
    return lists[call->part](call, call->pick);
}

bool calls_function(const char *source, const char *function)
{
    char opening[64];
    snprintf(opening, sizeof opening, "%s(", function);
    return strstr(source, opening) != NULL;
}

void call_note(const struct call *call, char *list, size_t size)
{
    size_t length = strlen(list);
    if (!strstr(list, call->source))
        snprintf(list + length, size - length, "%s\n", call->source);
}
