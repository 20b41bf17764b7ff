/* A match's opening and clocks in SGF. docs/match.md describes the properties. */
#include "../match/match.h"
#include "handle.h"
#include "insert.h"
#include "tree/escape.h"
#include "tree/game_settings.h"

enum {
    /* An opening rule's name and its actions; the longest of a match's values. */
    MATCH_VALUE_BYTES = 16 + TTT_OPENING_MOST_ACTIONS * sizeof " extend",
    MATCH_TIME_BYTES = sizeof "BL[999999.999]",
};

struct match_value {
    char text[MATCH_VALUE_BYTES];
};

/* Where a match lies in a tree. */
struct match_line {
    int32_t nodes[TTT_MAX_HISTORY + 1];   /* by the number of moves played; the root for none */
    int stones[TTT_OPENING_MOST_ACTIONS]; /* on the board after each of the opening's actions */
};

static void trace_match(struct match_line *line, const ttt_record *record, int32_t node,
                        const ttt_match *match)
{
    const ttt_game *game = match->game;
    *line = (struct match_line){.nodes = {ttt_record_root(record, node)}};
    for (int ply = game->plies; ply > 0; ply--) {
        while (node && ttt_record_node_move(record, node, game) != game->history[ply - 1])
            node = record->store.nodes[node].parent;
        line->nodes[ply] = node ? node : line->nodes[0];
        node = node ? record->store.nodes[node].parent : node;
    }
    struct ttt_game_room room;
    ttt_opening again = {ttt_game_clone_in(&room, game), .rule = match->opening->rule};
    ttt_game_start(again.game, TTT_X);
    for (int index = 0; index < match->opening->length; index++) {
        ttt_opening_act(&again, match->opening->actions[index]);
        line->stones[index] = again.game->plies;
    }
}

/* The node of the last move that had been played after action `index`. */
static int32_t node_of_action(const struct match_line *line, const ttt_match *match, int index)
{
    const ttt_opening *opening = match->opening;
    return line
        ->nodes[index < opening->length ? line->stones[index]
                                        : index + 1 - opening->length + opening->game->plies];
}

/* "" if there is none. One that is too long is cut, and then reads as nothing valid. */
static struct match_value match_value_of(const ttt_record *record, int32_t node, const char *key)
{
    struct match_value value = {""};
    ttt_record_property(record, node, key, 0, value.text, sizeof value.text);
    return value;
}

/* The nearest node with an opening, from `node` up; or 0. */
static int32_t find_opening_node(const struct ttt_store *store, int32_t node)
{
    while (node && !ttt_has_property(store, node, "KA"))
        node = store->nodes[node].parent;
    return node;
}

/* The node that states the clock of the main line through `node`: the root, unless it was merged.
 */
static int32_t find_clock_node(const struct ttt_store *store, int32_t node)
{
    node = ttt_main_leaf(store, node);
    while (store->nodes[node].parent && !ttt_has_property(store, node, "KC"))
        node = store->nodes[node].parent;
    return node;
}

static const char *time_key(const ttt_match *match, int seat)
{
    return ttt_match_mark(match, seat) == TTT_X ? "BL" : "WL";
}

/* Negative if the node states none. */
static int stated_time(const ttt_record *record, int32_t node, const char *key)
{
    return ttt_seconds_parse(match_value_of(record, node, key).text);
}

/* ---- Writing: room is reserved first, so that no later step can fail ------------------------- */

static void put_match_value(ttt_record *record, int32_t node, const char *key, const char *value)
{
    if (*value)
        ttt_put_string(&record->store, node, key, value, &record->report);
    else
        ttt_remove_property(&record->store, node, key);
}

static void put_time(ttt_record *record, int32_t node, const char *key, int ms)
{
    char seconds[MATCH_TIME_BYTES];
    struct ttt_text text = ttt_text_begin(seconds, sizeof seconds);
    ttt_seconds_write(&text, ms);
    ttt_text_end(&text);
    if (stated_time(record, node, key) != ms)
        put_match_value(record, node, key, seconds);
}

static struct match_value spell_opening(const ttt_opening *opening)
{
    struct match_value words;
    struct ttt_text text = ttt_text_begin(words.text, sizeof words.text);
    ttt_text_string(&text, ttt_opening_rules[opening->rule].name);
    for (int i = 0; i < opening->length; i++) {
        char name[sizeof "extend"];
        ttt_opening_action_name(opening, opening->actions[i], name, sizeof name);
        ttt_text_char(&text, ' ');
        ttt_text_string(&text, name);
    }
    ttt_text_end(&text);
    return words;
}

/* How many swaps the opening has added to the one saved above `node`; -1 if it is another. */
static int swaps_since_saved(const ttt_record *record, int32_t node, const ttt_opening *opening)
{
    if (opening->rule == TTT_OPENING_NONE)
        return 0;
    struct match_value now = spell_opening(opening);
    struct match_value saved =
        match_value_of(record, find_opening_node(&record->store, node), "KA");
    const char *rest = now.text + strlen(saved.text);
    if (strncmp(now.text, saved.text, strlen(saved.text)) != 0 || (*rest && *rest != ' '))
        return -1;
    int swaps = 0;
    for (; (rest = strstr(rest, " swap")); rest++)
        swaps++;
    return swaps;
}

/* A record names the players, their ranks and their teams by the colours that they end with. */
static void exchange_players(struct ttt_store *store, int32_t root)
{
    ttt_edit_in_place(store, root);
    for (struct ttt_property p = ttt_properties_of(store, root); ttt_next_property(&p);) {
        if (!p.is_further && ttt_key_is_among(p.key, " PB PW BR WR BT WT ")) {
            char *colour = store->pool + (p.key - store->pool) + (p.key[0] == 'P');
            *colour = *colour == 'B' ? 'W' : 'B';
        }
    }
}

/* The opening moves on to its last stone. Times that an earlier save left may predate a swap. */
static void write_opening(ttt_record *record, const struct match_line *line, const ttt_match *match)
{
    int stones = match->opening->game->plies;
    struct match_value words = spell_opening(match->opening);
    if (strcmp(match_value_of(record, line->nodes[stones], "KA").text, words.text) == 0)
        return;
    for (int ply = 0; ply <= stones; ply++) {
        put_match_value(record, line->nodes[ply], "KA", ply < stones ? "" : words.text);
        for (int seat = 0; seat < 2 && match->clock.game_ms != TTT_UNLIMITED; seat++)
            put_match_value(record, line->nodes[ply], time_key(match, seat), "");
    }
}

static void write_time_control(ttt_record *record, int32_t root, struct ttt_clock clock)
{
    const struct ttt_store *store = &record->store;
    struct ttt_clock saved = TTT_NO_CLOCK;
    ttt_clock_parse(match_value_of(record, root, "KC").text, &saved);
    if (memcmp(&saved, &clock, sizeof clock) == 0)
        return;
    struct match_value value;
    ttt_match_clock_name(clock.game_ms, clock.increment_ms, clock.move_ms, value.text,
                         sizeof value.text);
    put_match_value(record, root, "KC", value.text);
    bool is_anothers = !ttt_clock_is_set(saved) &&
                       (ttt_has_property(store, root, "TM") || ttt_has_property(store, root, "OT"));
    if (is_anothers || !ttt_clock_is_set(clock))
        return;

    struct ttt_text overtime = ttt_text_begin(value.text, sizeof value.text);
    if (clock.increment_ms > 0) {
        ttt_seconds_write(&overtime, clock.increment_ms);
        ttt_text_string(&overtime, " fischer");
    }
    if (clock.move_ms != TTT_UNLIMITED) {
        ttt_text_string(&overtime, overtime.length > 0 ? ", " : "");
        ttt_seconds_write(&overtime, clock.move_ms);
        ttt_text_string(&overtime, " simple");
    }
    ttt_text_end(&overtime);
    put_time(record, root, "TM", clock.game_ms == TTT_UNLIMITED ? 0 : clock.game_ms);
    put_match_value(record, root, "OT", value.text);
}

static void write_times(ttt_record *record, const struct match_line *line, const ttt_match *match)
{
    int left_ms[2] = {match->clock.game_ms, match->clock.game_ms};
    for (int index = 0; index < ttt_match_count(match); index++) {
        int seat = ttt_match_seat_at(match, index), before = left_ms[seat];
        ttt_match_advance_times(match, index, left_ms);
        if (left_ms[seat] != before)
            put_time(record, node_of_action(line, match, index), time_key(match, seat),
                     left_ms[seat]);
    }
    /* The time spent on the present turn is not given back. */
    for (int seat = 0; seat < 2; seat++)
        put_time(record, line->nodes[match->game->plies], time_key(match, seat),
                 ttt_match_info(match, seat, TTT_MATCH_TIME_LEFT_MS));
}

/* Enters the moves, and leaves room for the match's properties. Returns the last node. */
static int add_match_moves(ttt_record *record, int node, const ttt_match *match)
{
    struct ttt_store *store = &record->store;
    size_t spare = 2 * (size_t)TTT_ROOT_BYTES + 8 * (size_t)MATCH_VALUE_BYTES +
                   4 * (size_t)MATCH_TIME_BYTES * (size_t)(ttt_match_count(match) + 2);
    /* The opening's nodes are edited twice. */
    for (int32_t at = node; at; at = store->nodes[at].parent)
        spare += ttt_bytes_of_node(store, at);
    int swaps = node == TTT_NO_NODE ? -1 : swaps_since_saved(record, node, match->opening);
    int last = swaps < 0 ? TTT_E_STATE
                         : ttt_insert_line(store, node, match->game, spare, ttt_new_report(record));
    if (last > 0 && swaps % 2 == 1)
        exchange_players(store, ttt_record_root(record, last));
    if (last != TTT_E_STATE)
        return last;
    return ttt_insert_game(store, match->game, spare, ttt_new_report(record));
}

int ttt_record_add_match(ttt_record *record, int node, const ttt_match *match)
{
    if (!record || (node != TTT_NO_NODE && !ttt_has_node(record, node)))
        return ttt_refuse_node(record);
    if (!match)
        return ttt_refuse_call(record, TTT_E_ARGUMENT, "the match is NULL");
    int last = add_match_moves(record, node, match);
    if (last < 0)
        return ttt_reported(record, last);

    struct match_line line;
    trace_match(&line, record, last, match);
    write_time_control(record, find_clock_node(&record->store, last), match->clock);
    if (match->opening->rule != TTT_OPENING_NONE)
        write_opening(record, &line, match);
    if (match->clock.game_ms != TTT_UNLIMITED)
        write_times(record, &line, match);
    return last;
}

/* ---- Reading --------------------------------------------------------------------------------- */

/* Cuts the next word off `*words`, and returns it; "" after the last. */
static const char *cut_word(char **words)
{
    char *word = *words + strspn(*words, " \n"), *end = word + strcspn(word, " \n");
    *words = end + (*end != '\0');
    *end = '\0';
    return word;
}

/*
 * Plays `game` in `match` under the rule and the actions in `words`, which go on past the game's
 * end if they were saved `further_on`. TTT_E_SYNTAX if they do not account for its first moves.
 */
static int replay_opening(ttt_match *match, const ttt_game *game, char *words, bool further_on)
{
    struct ttt_set_up set_up;
    int rule = ttt_opening_parse_rule(cut_word(&words));
    if (rule <= TTT_OPENING_NONE || ttt_first_set_up_of(&set_up, game))
        return TTT_E_SYNTAX;
    int error = ttt_match_start(match, game, rule, TTT_UNLIMITED, 0, TTT_UNLIMITED);
    if (error == TTT_E_MEMORY)
        return error;

    const ttt_game *played = match->game;
    for (const char *word; !error && *(word = cut_word(&words));) {
        if (further_on && played->plies == game->plies)
            break;
        error =
            ttt_match_act(match, ttt_match_next_seat(match), ttt_match_parse_action(match, word));
    }
    while (!error && played->plies < game->plies && ttt_opening_is_over(match->opening))
        error = ttt_match_act(match, ttt_match_next_seat(match), game->history[played->plies]);
    if (error || played->plies != game->plies ||
        memcmp(played->history, game->history, (size_t)game->plies * sizeof *game->history) != 0)
        return TTT_E_SYNTAX;
    if (ttt_ending_is_declared(game->ending))
        ttt_game_end(match->game, game->winner, game->ending);
    return TTT_OK;
}

/* Starts `match` from the game at `node`, under its opening if that fits. */
static int read_opening(ttt_record *record, int32_t node, const ttt_game *game, ttt_match *match)
{
    const struct ttt_store *store = &record->store;
    int32_t above = find_opening_node(store, node);
    int32_t holder = above ? above : find_opening_node(store, ttt_main_leaf(store, node));
    if (holder) {
        struct match_value words = match_value_of(record, holder, "KA");
        int error = replay_opening(match, game, words.text, !above);
        if (error != TTT_E_SYNTAX)
            return error;
        ttt_leave_out(&record->report, TTT_NOWHERE, "an opening (KA) that does not fit the moves");
    }
    return ttt_match_start(match, game, TTT_OPENING_NONE, TTT_UNLIMITED, 0, TTT_UNLIMITED);
}

static void read_times(const ttt_record *record, const struct match_line *line, ttt_match *match)
{
    int count = ttt_match_count(match), left_ms[2] = {match->clock.game_ms, match->clock.game_ms};
    for (int index = 0; index < count; index++) {
        int seat = ttt_match_seat_at(match, index);
        int ms = stated_time(record, node_of_action(line, match, index), time_key(match, seat));
        if (ms >= 0)
            ttt_match_set_time(match, index, left_ms[seat], ms);
        ttt_match_advance_times(match, index, left_ms);
    }

    /* The last node also tells what the actor has left. What it lacks went on the present turn, */
    int seat = ttt_match_next_seat(match), last = ttt_match_last_action(match, seat, count);
    int ms = stated_time(record, line->nodes[match->game->plies], time_key(match, seat));
    if (ms < 0)
        return;
    int used = left_ms[seat] - ms;
    bool has_time = used < match->clock.move_ms || match->game->ending == TTT_END_TIMEOUT;
    if (used >= 0 && has_time)
        ttt_match_use_time(match, used);
    else if (last >= 0) /* unless no turn could have taken that: then the clock was set. */
        ttt_match_set_time(match, last, ttt_match_time_after(match, seat, last), ms);
}

static void read_clocks(ttt_record *record, int32_t node, ttt_match *match)
{
    struct match_line line;
    trace_match(&line, record, node, match);
    struct ttt_clock clock = TTT_NO_CLOCK;
    struct match_value name = match_value_of(record, find_clock_node(&record->store, node), "KC");
    if (*name.text && !ttt_clock_parse(name.text, &clock))
        ttt_leave_out(&record->report, TTT_NOWHERE, "a clock (KC) that cannot be read");
    ttt_match_set_clock(match, clock.game_ms, clock.increment_ms, clock.move_ms);
    if (clock.game_ms != TTT_UNLIMITED)
        read_times(record, &line, match);
}

int ttt_record_replay_match(ttt_record *record, int node, ttt_match *match)
{
    if (!ttt_has_node(record, node))
        return ttt_refuse_node(record);
    if (!match)
        return ttt_refuse_call(record, TTT_E_ARGUMENT, "the match is NULL");
    ttt_game *game = ttt_game_create();
    ttt_match *read = ttt_match_create();
    int oddities = game && read && ttt_game_copy(game, match->game) == TTT_OK
                       ? ttt_record_replay_to(record, node, game)
                       : TTT_E_MEMORY;
    int error = oddities < 0 ? oddities : read_opening(record, node, game, read);
    if (!error) {
        read_clocks(record, node, read);
        ttt_match_swap(match, read);
    }
    ttt_match_destroy(read);
    ttt_game_destroy(game);
    return ttt_reported(record, error ? error : oddities);
}
