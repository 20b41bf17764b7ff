/* A contest in SGF. docs/openings.md describes the properties. */
#include "contest.h"

#include <string.h>

#include "nodes.h"

#include <ctype.h>

static const char *after_blanks(const char *text)
{
    return text + strspn(text, " \t\r\n");
}

const char *read_decimal(const char *text, int64_t *thousandths)
{
    text = after_blanks(text);
    if (!isdigit((unsigned char)text[*text == '.']))
        return NULL;
    for (*thousandths = 0; isdigit((unsigned char)*text); text++) {
        *thousandths = *thousandths * 10 + (*text - '0') * 1000;
        if (*thousandths > MOST_MS)
            return NULL;
    }
    if (*text == '.')
        for (int worth = 100; isdigit((unsigned char)*++text); worth /= 10)
            *thousandths += (*text - '0') * worth;
    return after_blanks(text);
}

/* The nodes of a game's line by the number of moves played; the root stands for none. */
struct line {
    int plies;
    int nodes[MOST_ACTIONS + 1];
};

static void trace_line(struct line *line, const ttt_game *game, const ttt_record *record, int node)
{
    line->plies = moves_played(game);
    line->nodes[0] = ttt_record_root(record, node);
    for (int ply = line->plies; ply > 0; ply--) {
        while (node > 0 && mover_of(record, node) == TTT_NONE)
            node = ttt_record_parent(record, node);
        line->nodes[ply] = node;
        node = ttt_record_parent(record, node);
    }
}

static struct phrase property_of(const ttt_record *record, int node, const char *key)
{
    struct phrase value = {""};

    ttt_record_property(record, node, key, 0, value.text, sizeof value.text);
    return value;
}

static const char *time_key(int mark)
{
    return mark == TTT_X ? "BL" : "WL";
}

/* How many moves had been played after each of the opening's actions. Returns their number. */
static int list_plies(ttt_opening *opening, int plies[MOST_OPENING_ACTIONS + 1])
{
    int32_t actions[MOST_OPENING_ACTIONS];
    int count = ttt_opening_history(opening, actions, MOST_OPENING_ACTIONS);

    for (int taken = count; taken >= 0; taken--) {
        plies[taken] = ttt_opening_info(opening, TTT_OPENING_INFO_STONES);
        ttt_opening_undo(opening);
    }
    for (int i = 0; i < count; i++)
        ttt_opening_act(opening, actions[i]);
    return count;
}

/* ---- Writing --------------------------------------------------------------------------------- */

/* Does nothing after an error, so that a run of these needs one check. */
static void put(ttt_record *record, int node, const char *key, const char *value, int *error)
{
    if (!*error)
        *error = ttt_record_set_property(record, node, key, value);
}

static struct phrase spell_opening(const struct contest *contest)
{
    int32_t actions[MOST_OPENING_ACTIONS];
    int count = ttt_opening_history(contest->opening, actions, MOST_OPENING_ACTIONS);
    struct phrase words = opening_rule_name(contest->terms.opening);

    for (int i = 0; i < count; i++)
        words = make_phrase("%s %s", words.text, action_name(contest, actions[i]).text);
    return words;
}

struct phrase saved_opening(const ttt_record *record, int node)
{
    struct phrase saved = {""};

    for (; node > 0 && !*saved.text; node = ttt_record_parent(record, node))
        saved = property_of(record, node, "KA");
    return safe_text(saved.text);
}

enum lineage contest_lineage(const struct contest *contest, const ttt_record *record, int node)
{
    struct phrase now = spell_opening(contest), saved = saved_opening(record, node);

    if (!contest->terms.opening)
        return GOES_ON;
    size_t length = strlen(saved.text);
    if (strncmp(now.text, saved.text, length) != 0 || !strchr(" ", now.text[length]))
        return OPENS_OTHERWISE;

    bool swapped = false;
    for (const char *rest = now.text + length; (rest = strstr(rest, " swap")); rest++)
        swapped = !swapped;
    return swapped ? GOES_ON_SWAPPED : GOES_ON;
}

/* What an earlier save left on the opening's nodes may predate a swap, so it goes. */
static void write_opening(const struct contest *contest, ttt_record *record,
                          const struct line *line, int *error)
{
    int stones = ttt_opening_info(contest->opening, TTT_OPENING_INFO_STONES);

    for (int ply = 0; ply <= stones; ply++) {
        put(record, line->nodes[ply], "KA", ply < stones ? NULL : spell_opening(contest).text,
            error);
        for (int mark = TTT_X; mark <= TTT_O && contest->terms.clock.game_ms; mark++)
            put(record, line->nodes[ply], time_key(mark), NULL, error);
    }
}

static void write_control(struct time_control clock, ttt_record *record, int root, int *error)
{
    struct phrase fischer = make_phrase("%s fischer", decimal_of(clock.increment_ms).text);
    struct phrase simple = make_phrase("%s simple", decimal_of(clock.move_ms).text);
    struct phrase overtime = clock.increment_ms ? fischer : simple;

    if (clock.increment_ms && clock.move_ms)
        overtime = make_phrase("%s, %s", fischer.text, simple.text);
    bool is_anothers = !has_property(record, root, "KC") &&
                       (has_property(record, root, "TM") || has_property(record, root, "OT"));

    put(record, root, "KC", clock_name(clock).text, error);
    if (is_anothers)
        return;
    put(record, root, "TM", decimal_of(clock.game_ms).text, error);
    put(record, root, "OT", clock.increment_ms || clock.move_ms ? overtime.text : NULL, error);
}

static void write_times(struct contest *contest, const ttt_game *game, ttt_record *record,
                        const struct line *line, int *error)
{
    int plies[MOST_OPENING_ACTIONS + 1];
    int opening = list_plies(contest->opening, plies);
    int last = contest_count(contest, game);

    for (int count = 0; count <= last; count++) {
        int ply = count <= opening ? plies[count] : plies[opening] + count - opening;

        for (int mark = TTT_X; mark <= TTT_O; mark++) {
            int seat = contest_seat(contest, mark);
            int left = contest->left_ms[count][seat];

            if (left != (count ? contest->left_ms[count - 1][seat] : contest->terms.clock.game_ms))
                put(record, line->nodes[ply], time_key(mark), decimal_of(left).text, error);
        }
    }
    /* The time spent on the present turn is not given back. */
    for (int mark = TTT_X; mark <= TTT_O; mark++)
        put(record, line->nodes[line->plies], time_key(mark),
            decimal_of(contest_game_time(contest, game, mark)).text, error);
}

int contest_write(struct contest *contest, const ttt_game *game, ttt_record *record, int node)
{
    struct line line;
    int error = TTT_OK;

    trace_line(&line, game, record, node);
    if (contest->terms.opening)
        write_opening(contest, record, &line, &error);
    if (is_timed(contest->terms.clock))
        write_control(contest->terms.clock, record, line.nodes[0], &error);
    if (contest->terms.clock.game_ms)
        write_times(contest, game, record, &line, &error);
    return error;
}

/* ---- Reading --------------------------------------------------------------------------------- */

/* Whether the rule and the actions in `words` are legal, and account for the game's first moves. */
static bool replay_opening(ttt_opening *opening, const ttt_game *game, char *words)
{
    int32_t moves[MOST_ACTIONS];
    int plies = ttt_game_history(game, moves, MOST_ACTIONS);
    char *rest;
    const char *word = strtok_r(words, " ", &rest);

    if (ttt_opening_start(opening, game, ttt_opening_parse_rule(word)) != TTT_OK)
        return false;
    int stones = 0;
    while ((word = strtok_r(NULL, " ", &rest))) {
        int action = ttt_opening_parse_action(opening, word);

        if (ttt_opening_act(opening, action) != TTT_OK)
            return false;
        if (ttt_opening_info(opening, TTT_OPENING_INFO_STONES) > stones &&
            (stones == plies || moves[stones++] != action))
            return false;
    }
    return stones == plies || ttt_opening_info(opening, TTT_OPENING_INFO_STEP) == TTT_STEP_OVER;
}

static bool began_on_an_empty_board(const ttt_game *game)
{
    ttt_game *start = ttt_game_create();
    bool empty = ttt_game_copy(start, game) == TTT_OK;

    while (ttt_game_undo(start) == TTT_OK)
        continue;
    for (int cell = ttt_game_marks(game, NULL, 0); empty && cell-- > 0;)
        empty = ttt_game_mark(start, cell) == TTT_NONE;
    empty = empty && ttt_game_turn(start) == TTT_X;
    ttt_game_destroy(start);
    return empty;
}

/* False if the line has an opening that does not fit it. */
static bool read_opening(struct contest *contest, const ttt_game *game, const ttt_record *record,
                         const struct line *line)
{
    struct phrase words = saved_opening(record, line->nodes[line->plies]);
    bool stated = *words.text != '\0';
    bool fits = stated && began_on_an_empty_board(game) &&
                replay_opening(contest->opening, game, words.text);

    if (!fits)
        ttt_opening_start(contest->opening, game, TTT_OPENING_NONE);
    contest->terms.opening = ttt_opening_info(contest->opening, TTT_OPENING_INFO_RULE);
    return fits || !stated;
}

static void read_times(struct contest *contest, const ttt_game *game, const ttt_record *record,
                       const struct line *line)
{
    int plies[MOST_OPENING_ACTIONS + 1];
    int opening = list_plies(contest->opening, plies);

    for (int count = 0; count <= contest_count(contest, game); count++) {
        int ply = count <= opening ? plies[count] : plies[opening] + count - opening;

        for (int mark = TTT_X; mark <= TTT_O; mark++) {
            int seat = contest_seat(contest, mark);
            int64_t left;

            if (read_decimal(property_of(record, line->nodes[ply], time_key(mark)).text, &left))
                contest->left_ms[count][seat] = (int)left;
            else if (count > 0)
                contest->left_ms[count][seat] = contest->left_ms[count - 1][seat];
        }
    }
}

struct phrase contest_read(struct contest *contest, const ttt_game *game, const ttt_record *record,
                           int node)
{
    struct line line;
    struct time_control clock = {0};

    trace_line(&line, game, record, node);
    struct phrase control = property_of(record, line.nodes[0], "KC");
    bool has_opening = read_opening(contest, game, record, &line);
    bool has_clock = !*control.text || parse_clock(control.text, &clock);

    contest_set_clock(contest, clock);
    if (clock.game_ms)
        read_times(contest, game, record, &line);
    if (!has_opening)
        return safe_text("the opening in KA does not fit the moves, so play is free");
    return safe_text(has_clock ? "" : "the clock in KC cannot be read, so there is none");
}
