/* ttt find: the games that reach a position, in any order of moves and any way round. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "../../common/games.h"
#include "../../common/nodes.h"
#include "../records/selection.h"
#include "../records/symmetry.h"
#include "../terminal/terminal.h"
#include "commands.h"

/* Beside the cells, what a game can do in the position. */
enum {
    NEXT_PASS = TTT_MAX_CELLS,
    NEXT_NOTHING,
    NEXT_COUNT
};

struct tally {
    int next;
    long games, results[3]; /* by the winner's mark */
};

struct search {
    const ttt_game *goal;
    int stones;
    ttt_game *game; /* for replaying */
    struct tally tallies[NEXT_COUNT];
    long games, skipped;
};

/* What is known of the line to a node. */
struct line_state {
    unsigned symmetries; /* that take each of its stones to one of the goal's */
    int stones;
    bool has_arrived;
    int next; /* the move from the goal on, as seen there */
};

static int count_stones(const ttt_game *game)
{
    int stones = 0;

    for (int cell = 0; cell < ttt_game_marks(game, NULL, 0); cell++)
        stones += ttt_game_mark(game, cell) != TTT_NONE;
    return stones;
}

static unsigned narrow(const struct search *search, unsigned symmetries, int cell, int mark)
{
    for (int symmetry = 0; symmetries >> symmetry; symmetry++)
        if (ttt_game_mark(search->goal, image_of(search->goal, symmetry, cell)) != mark)
            symmetries &= ~(1U << symmetry);
    return symmetries;
}

/* From the board itself. A result that is stated at a leaf does not hide whose turn it was. */
static struct line_state state_from_board(struct search *search, ttt_record *record, int node)
{
    struct line_state state = {symmetries_of(search->goal), .next = NEXT_NOTHING};

    if (ttt_record_replay_to(record, node, search->game) < 0)
        return (struct line_state){0};
    if (ttt_game_ending(search->game) >= TTT_END_RESIGNED)
        must(ttt_game_undo(search->game));
    for (int cell = 0; cell < ttt_game_marks(search->game, NULL, 0); cell++)
        if (ttt_game_mark(search->game, cell) != TTT_NONE)
            state.symmetries =
                narrow(search, state.symmetries, cell, ttt_game_mark(search->game, cell));
    state.stones = count_stones(search->game);
    int turn = ttt_game_turn(search->game), wanted = ttt_game_turn(search->goal);
    state.has_arrived = state.symmetries && state.stones == search->stones &&
                        (turn == wanted || turn == TTT_NONE || wanted == TTT_NONE);
    return state;
}

/* Of the moves that are alike in a symmetric position, one stands for all. */
static int as_seen_from_goal(const struct search *search, unsigned symmetries, int cell)
{
    int least = NEXT_PASS;

    for (int symmetry = 0; symmetries >> symmetry; symmetry++)
        if (symmetries >> symmetry & 1 && image_of(search->goal, symmetry, cell) < least)
            least = image_of(search->goal, symmetry, cell);
    return least;
}

/* Following the moves is quick, and the board is looked at only where it may be the goal. */
static struct line_state follow(struct search *search, ttt_record *record, int node,
                                struct line_state state)
{
    int cell = ttt_record_node_move(record, node, search->game);

    if (state.has_arrived) {
        if (state.next == NEXT_NOTHING && cell >= 0)
            state.next = as_seen_from_goal(search, state.symmetries, cell);
        return state;
    }
    if (state.symmetries && cell >= 0 && cell != TTT_PASS) {
        state.symmetries = narrow(search, state.symmetries, cell, mover_of(record, node));
        state.stones++;
    }
    bool may_arrive = state.symmetries && state.stones >= search->stones;
    return may_arrive || has_set_up(record, node) ? state_from_board(search, record, node) : state;
}

static struct phrase next_name(const struct search *search, int next)
{
    return next == NEXT_NOTHING ? safe_text("-")
                                : cell_name(search->goal, next == NEXT_PASS ? TTT_PASS : next);
}

static void report_game(struct search *search, const struct source *source, int index, int next)
{
    struct phrase x = player_name(source->record, index, TTT_X);
    struct phrase o = player_name(source->record, index, TTT_O);
    struct tally *tally = &search->tallies[next];

    must(
        ttt_record_replay_to(source->record, ttt_record_leaf(source->record, index), search->game));
    bool is_finished = ttt_game_is_finished(search->game);
    search->games++;
    tally->games++;
    tally->results[ttt_game_winner(search->game)] += is_finished;

    print_styled(STYLE_BOLD, "%s, game %d", source->name.text, index + 1);
    if (*x.text || *o.text)
        print_styled(STYLE_PLAIN, " (%s - %s)", *x.text ? x.text : "?", *o.text ? o.text : "?");
    say(STYLE_PLAIN, ": %s%s, %s", next == NEXT_NOTHING ? "ends there" : "next ",
        next == NEXT_NOTHING ? "" : next_name(search, next).text,
        is_finished ? describe_state(search->game).text : "no result");
}

static bool has_same_board(struct search *search, ttt_record *record, int root)
{
    struct settings goal = settings_of(search->goal);

    must(apply_settings(search->game, goal));
    if (ttt_record_replay_to(record, root, search->game) < 0)
        return false;

    struct settings own = settings_of(search->game);
    return own.width == goal.width && own.height == goal.height && own.k == goal.k &&
           !((own.rules ^ goal.rules) & TTT_RULE_GRAVITY);
}

/* `index` is that of the tree's first game. Returns the one after its last. */
static int search_tree(struct search *search, const struct source *source, int root, int index)
{
    ttt_record *record = source->record;
    size_t capacity = 64, depth = 0;
    struct line_state *states = need(malloc(capacity * sizeof *states));
    bool fits = has_same_board(search, record, root);

    states[0] = fits ? state_from_board(search, record, root) : (struct line_state){0};
    for (int node = root; node;) {
        int next = ttt_record_child(record, node);

        if (!next && states[depth].has_arrived)
            report_game(search, source, index, states[depth].next);
        index += !next;
        search->skipped += !next && !fits;
        for (; !next && node != root; depth--, node = ttt_record_parent(record, node))
            next = ttt_record_sibling(record, node);
        if (++depth == capacity)
            states = need(realloc(states, (capacity *= 2) * sizeof *states));
        states[depth] = next && fits ? follow(search, record, next, states[depth - 1]) : states[0];
        node = next;
    }
    free(states);
    return index;
}

static int by_popularity(const void *first, const void *second)
{
    const struct tally *a = first, *b = second;

    return a->games != b->games ? (a->games < b->games) - (a->games > b->games) : a->next - b->next;
}

static void print_tallies(struct search *search)
{
    if (search->skipped > 0)
        complain("passed over %ld game%s of another kind than \"%s\"", search->skipped,
                 plural(search->skipped), describe_settings(settings_of(search->goal)).text);
    if (search->games == 0) {
        say(STYLE_PLAIN, "No game reaches the position.");
        return;
    }
    for (int next = 0; next < NEXT_COUNT; next++)
        search->tallies[next].next = next;
    qsort(search->tallies, NEXT_COUNT, sizeof *search->tallies, by_popularity);
    putchar('\n');
    say(STYLE_FAINT, "Next   Games  X wins   Draws  O wins");
    for (const struct tally *t = search->tallies; t < search->tallies + NEXT_COUNT && t->games > 0;
         t++)
        say(STYLE_PLAIN, "%-4s %7ld %7ld %7ld %7ld", next_name(search, t->next).text, t->games,
            t->results[TTT_X], t->results[TTT_NONE], t->results[TTT_O]);
}

int find_command(int argc, char **argv)
{
    struct source query = new_source();
    struct parser parser = {
        .command = "find",
        .operands = "[GAME | POSITION] FILE...",
        .most_operands = INT_MAX,
        .about = "List the games in the FILEs that reach a position, turned or reflected and by\n"
                 "any order of moves, with what was played next and how they ended. The position\n"
                 "is that of --moves, or else of the first operand.\n",
        .examples = "  ttt find --moves \"h8 i9 j10\" club/*.sgf openings.lib\n"
                    "  ttt find mine.sgf --after 7 gomocup/*.psq\n",
    };

    add_source_flags(&parser, &query);

    char **files = parse_options(&parser, argc, argv);
    if (!files[0] || (!query.moves && !files[1]))
        usage_error("give a position, and the files to search");
    require_source(&query, query.moves ? NULL : *files++);

    ttt_game *goal = need(ttt_game_create());
    load_game(&query, chosen_index(&query), goal, ILLEGAL_DIES);
    if (ttt_game_ending(goal) >= TTT_END_RESIGNED)
        must(ttt_game_undo(goal));

    struct search search = {goal, count_stones(goal), .game = need(ttt_game_create())};
    int status = EXIT_SUCCESS;
    for (; *files; files++) {
        struct source source = {.game = query.game,
                                .charset = query.charset,
                                .charset_yields = true,
                                .from_zero = query.from_zero};

        if (!try_source(&source, *files))
            status = EXIT_FAILURE;
        for (int root = source.record ? ttt_record_child(source.record, TTT_NO_NODE) : TTT_NO_NODE,
                 index = 0;
             root; root = ttt_record_sibling(source.record, root))
            index = search_tree(&search, &source, root, index);
        close_source(&source);
    }
    print_tallies(&search);
    ttt_game_destroy(search.game);
    ttt_game_destroy(goal);
    close_source(&query);
    return status;
}
