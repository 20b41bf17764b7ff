/* ttt find: the games that reach a position, in any order of moves and any way round. */
#include <limits.h>
#include <string.h>

#include "../../common/charsets.h"
#include "../../common/games.h"
#include "../display/findings.h"
#include "../records/books.h"
#include "../records/selection.h"
#include "../terminal/terminal.h"
#include "commands.h"

#define MOST_KINDS 64

struct search {
    struct source query;
    struct filter_options filter;
    ttt_game *goal; /* NULL for the empty board of any game */
    bool names_rules;
    struct findings findings;
    long taken, skipped; /* of the games that the filter takes, and those of other kinds */
    struct settings skipped_kind;
};

/* One file's part in it. */
struct file_search {
    struct source source;
    ttt_book *book;
    ttt_game *settings, *game;
    struct settings kinds[MOST_KINDS];
    int kind_count;
    int16_t *nexts; /* by a game's last node: 1 more than what it does in the position, or 0 */
};

static bool are_same_settings(struct settings a, struct settings b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

static bool is_wanted_kind(const struct search *search, struct settings kind)
{
    if (!search->goal)
        return !any_game_option(&search->query.game) || !contradicts(&search->query.game, kind);

    struct settings goal = settings_of(search->goal);
    if (!search->names_rules && !((goal.rules | kind.rules) & (TTT_RULE_GRAVITY | VARIANT_RULES)))
        goal.rules = kind.rules;
    return are_same_settings(goal, kind);
}

/* Puts the position that is asked for into `game`, under the rules of `kind`. */
static void set_up_goal(const struct search *search, struct settings kind, ttt_game *game)
{
    const ttt_game *goal = search->goal;
    uint8_t marks[TTT_MAX_CELLS];

    must(apply_settings(game, kind));
    if (!goal) {
        must(ttt_game_start(game, TTT_X));
    } else if (are_same_settings(kind, settings_of(goal))) {
        must(ttt_game_copy(game, goal));
    } else {
        int cells = ttt_game_marks(goal, marks, sizeof marks);
        int turn = ttt_game_turn(goal) ? ttt_game_turn(goal) : other_mark(ttt_game_winner(goal));

        must(ttt_game_start_from(game, marks, (size_t)cells, turn));
    }
}

static struct move_table *table_for(struct search *search, struct settings kind)
{
    struct move_table **link = &search->findings.tables;

    while (*link && !are_same_settings(settings_of((*link)->position), kind))
        link = &(*link)->later;
    if (!*link) {
        *link = need(calloc(1, sizeof **link));
        (*link)->position = need(ttt_game_create());
        set_up_goal(search, kind, (*link)->position);
    }
    return *link;
}

static struct settings replay_to(struct file_search *file, int node)
{
    must(ttt_game_copy(file->game, file->settings));
    must(ttt_record_replay_to(file->source.record, node, file->game));
    return settings_of(file->game);
}

/* The leaves of ttt_book_games, which end with TTT_NO_NODE, for the caller to free. */
static int32_t *list_games(const ttt_book *book, const ttt_game *position, int cell)
{
    size_t count = (size_t)must(ttt_book_games(book, position, cell, NULL, 0));
    int32_t *leaves = need(calloc(count + 1, sizeof *leaves));

    must(ttt_book_games(book, position, cell, leaves, count));
    return leaves;
}

static void mark_games(struct file_search *file, const ttt_game *position, int cell, int next)
{
    int32_t *leaves = list_games(file->book, position, cell);

    for (const int32_t *leaf = leaves; *leaf; leaf++)
        file->nexts[*leaf] = (int16_t)(next + 1);
    free(leaves);
}

static void add_kind(struct file_search *file, struct settings kind)
{
    for (int i = 0; i < file->kind_count; i++)
        if (are_same_settings(file->kinds[i], kind))
            return;
    if (file->kind_count == MOST_KINDS)
        die("%s: it holds over %d kinds of game; name one", file->source.name.text, MOST_KINDS);
    file->kinds[file->kind_count++] = kind;
}

/* Lists the kinds of game that are wanted, and counts the games of others. */
static void list_kinds(struct search *search, struct file_search *file)
{
    ttt_record *record = file->source.record;
    int32_t *leaves = list_games(file->book, NULL, TTT_BOOK_ANY_MOVE);
    int highest = 0;

    for (int index = 0; index < ttt_record_count(record); index++)
        if (ttt_record_leaf(record, index) > highest)
            highest = ttt_record_leaf(record, index);
    file->nexts = need(calloc((size_t)highest + 1, sizeof *file->nexts));
    for (const int32_t *leaf = leaves; *leaf; leaf++) {
        struct settings kind = replay_to(file, *leaf);

        search->taken++;
        if (is_wanted_kind(search, kind)) {
            add_kind(file, kind);
            file->nexts[*leaf] = search->goal ? 0 : NEXT_ELSEWHERE + 1;
        } else {
            search->skipped++;
            search->skipped_kind = kind;
        }
    }
    free(leaves);
}

static void look_up(struct search *search, struct file_search *file, struct settings kind)
{
    const ttt_game *position = file->game;
    int32_t cells[TTT_MAX_CELLS + 1];

    set_up_goal(search, kind, file->game);
    mark_games(file, position, TTT_BOOK_ANY_MOVE, NEXT_NOTHING);
    for (int i = must(ttt_book_moves(file->book, position, cells, TTT_MAX_CELLS + 1)); i-- > 0;) {
        int next = cells[i] == TTT_PASS ? NEXT_PASS : cells[i];
        struct tally *tally = &table_for(search, kind)->tallies[next];
        int64_t score = ttt_book_info(file->book, position, cells[i], TTT_BOOK_SCORE);

        mark_games(file, position, cells[i], next);
        if (score >= 0 && !tally->is_proven) {
            tally->has_score = true;
            tally->score = (int)score;
            tally->is_proven = ttt_book_info(file->book, position, cells[i], TTT_BOOK_OUTCOME) > 0;
        }
    }
}

static void report_games(struct search *search, struct file_search *file)
{
    for (int index = 0; index < ttt_record_count(file->source.record); index++) {
        int leaf = ttt_record_leaf(file->source.record, index), next = file->nexts[leaf] - 1;

        if (next < 0)
            continue;
        struct move_table *table = table_for(search, replay_to(file, leaf));
        struct tally *tally = &table->tallies[next == NEXT_ELSEWHERE ? NEXT_NOTHING : next];
        tally->games++;
        tally->results[ttt_game_winner(file->game)] += ttt_game_is_finished(file->game);
        if (!search->findings.summary)
            print_found_game(&search->findings, &file->source, index, file->game, next);
    }
}

static void report_comments(struct search *search, struct file_search *file, struct settings kind)
{
    set_up_goal(search, kind, file->game);

    size_t count = (size_t)must(ttt_book_nodes(file->book, file->game, NULL, NULL, 0));
    int32_t *nodes = need(calloc(count + 1, sizeof *nodes));
    must(ttt_book_nodes(file->book, file->game, nodes, NULL, count));
    for (size_t i = 0; i < 2 * count; i++) {
        char *text = node_text(file->source.record, nodes[i / 2], i % 2 ? "C" : "N");

        if (text && *text)
            print_found_comment(&search->findings, &file->source, text);
        free(text);
    }
    free(nodes);
}

/* What the file leaves open is the position's, or for the empty board what its first game fits. */
static void choose_settings(const struct search *search, struct file_search *file)
{
    struct phrase message;

    if (search->goal)
        must(ttt_game_copy(file->settings, search->goal));
    else
        replay_source(&file->source, 0, file->settings, &message);
}

static bool search_file(struct search *search, const char *path)
{
    struct file_search file = {.source = {.game = search->query.game,
                                          .charset = search->query.charset,
                                          .charset_yields = true,
                                          .from_zero = search->query.from_zero},
                               .settings = need(ttt_game_create()),
                               .game = need(ttt_game_create())};

    if (try_source(&file.source, path)) {
        choose_settings(search, &file);
        file.book = make_book(&file.source, &search->filter, file.settings);
    }
    bool is_read = file.book != NULL;
    if (is_read) {
        list_kinds(search, &file);
        for (int i = 0; i < file.kind_count; i++)
            look_up(search, &file, file.kinds[i]);
        begin_found_games(&search->findings, &file.source);
        report_games(search, &file);
        begin_found_comments(&search->findings);
        for (int i = 0; i < file.kind_count; i++)
            report_comments(search, &file, file.kinds[i]);
        end_found_comments(&search->findings);
    }
    free(file.nexts);
    ttt_book_destroy(file.book);
    ttt_game_destroy(file.settings);
    ttt_game_destroy(file.game);
    close_source(&file.source);
    return is_read;
}

static char **parse_find_options(struct search *search, int argc, char **argv)
{
    struct parser parser = {
        .command = "find",
        .operands = "[GAME | POSITION] FILE...",
        .most_operands = INT_MAX,
        .about = "List the games in the FILEs that reach a position, turned or reflected and by\n"
                 "any order of moves, with what was played next, how they ended and what the\n"
                 "comments say. The position is that of --moves, or else of the first operand.\n",
        .examples = "  ttt find --moves \"h8 i9 j10\" club/*.sgf openings.lib\n"
                    "  ttt find --moves \"\" --by Ann --as o --since 2019 club.sgf\n"
                    "  ttt find mine.sgf --after 7 gomocup/*.psq\n",
    };

    add_heading(&parser, "Games");
    add_filter_flags(&parser, &search->filter);
    add_heading(&parser, "Output");
    add_switch(&parser, "summary", "leave out the list of games", &search->findings.summary);
    add_switch(&parser, "json", "print one JSON object", &search->findings.json);
    add_source_flags(&parser, &search->query);

    char **files = parse_options(&parser, argc, argv);
    check_filter(&search->filter);
    if (!files[0] || (!search->query.moves && !files[1]))
        usage_error("give a position, and the files to search");
    return files;
}

static void explain_missing_games(const struct search *search, bool has_read_all)
{
    struct settings wanted =
        search->goal ? settings_of(search->goal)
                     : chosen_settings(&search->query.game, presets[PRESET_GOMOKU].settings);

    if (has_read_all && search->taken == 0 && check_filter(&search->filter))
        complain(NO_GAME_PASSES);
    if (search->skipped > 0)
        complain("passed over %ld game%s of another kind than \"%s\", such as \"%s\"; see --size "
                 "and --rule",
                 search->skipped, plural(search->skipped), describe_settings(wanted).text,
                 describe_settings(search->skipped_kind).text);
}

int find_command(int argc, char **argv)
{
    struct search search = {.query = new_source()};
    char **files = parse_find_options(&search, argc, argv);
    int status = EXIT_SUCCESS;

    if (open_source(&search.query, search.query.moves ? NULL : *files++)) {
        int index = chosen_index(&search.query);

        search.goal = need(ttt_game_create());
        load_game(&search.query, index, search.goal, ILLEGAL_DIES);
        search.names_rules = names_rules(&search.query, index);
        if (has_declared_ending(search.goal))
            must(ttt_game_undo(search.goal));
    }
    for (; *files; files++)
        if (!search_file(&search, *files))
            status = EXIT_FAILURE;
    explain_missing_games(&search, status == EXIT_SUCCESS);
    print_move_tables(&search.findings);

    for (struct move_table *table = search.findings.tables, *later; table; table = later) {
        later = table->later;
        ttt_game_destroy(table->position);
        free(table);
    }
    ttt_game_destroy(search.goal);
    close_source(&search.query);
    return status;
}
