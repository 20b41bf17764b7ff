#include "variations.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../common/charsets.h"
#include "../../common/games.h"
#include "../../common/nodes.h"
#include "../records/scored_tree.h"
#include "../terminal/terminal.h"

/* Short enough that a piece always fits a phrase. */
#define LONGEST_PIECE 512

/* RenLib ends a comment's title with a backspace, which its converters pass on. */
#define LINE_ENDS "\n\b"

static void print_lines(enum style style, const char *text)
{
    while (*text) {
        size_t length = strcspn(text, LINE_ENDS);
        bool is_cut = length > LONGEST_PIECE;

        for (length = is_cut ? LONGEST_PIECE : length; length > 1 && (text[length] & 0xC0) == 0x80;)
            length--;
        print_styled(style, "%.*s", (int)length, text);
        text += length;
        if (!*text || strchr(LINE_ENDS, *text)) {
            putchar('\n');
            text += *text != '\0';
        }
    }
}

/* The cell of the point that starts a value such as "hh" or "hh:A", or an error. */
static int cell_of_point(const ttt_game *game, const char *value)
{
    if (!value[0] || !value[1] || (value[2] && value[2] != ':'))
        return TTT_E_SYNTAX;
    return ttt_game_cell(game, (value[1] | 0x20) - 'a', (value[0] | 0x20) - 'a');
}

/* Every value is listed as the file has it, also one that no board could show. */
static void print_points(const ttt_record *record, int node, const ttt_game *game, const char *key,
                         const char *title)
{
    char **values = node_values(record, node, key, to_utf8);

    for (int i = 0; values && values[i]; i++) {
        const char *value = values[i];
        int cell = cell_of_point(game, value);

        print_styled(STYLE_FAINT, "%s", i == 0 ? title : ",");
        print_styled(STYLE_PLAIN, " %s", cell < 0 ? value : cell_name(game, cell).text);
        if (cell >= 0 && value[2] == ':' && strcmp(key, "LB") == 0)
            print_styled(STYLE_PLAIN, " %s", value + 3);
        else if (cell >= 0 && value[2] == ':')
            print_styled(STYLE_PLAIN, " to %s",
                         cell_name(game, cell_of_point(game, value + 3)).text);
    }
    if (values)
        putchar('\n');
    free(values);
}

static void print_texts(const ttt_record *record, int node, const char *key, enum style style)
{
    char **texts = node_values(record, node, key, to_utf8);

    for (char **text = texts; text && *text; text++)
        print_lines(style, *text);
    free(texts);
}

void print_notes(const ttt_record *record, int node, const ttt_game *game)
{
    static const char *const marks[][2] = {{"LB", "Labels:"},
                                           {"TR", "Triangles:"},
                                           {"SQ", "Squares:"},
                                           {"CR", "Circles:"},
                                           {"MA", "Crosses:"}};

    if (has_property(record, node, "N") || has_property(record, node, "C"))
        putchar('\n');
    print_texts(record, node, "N", STYLE_BOLD);
    print_texts(record, node, "C", STYLE_PLAIN);
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++)
        print_points(record, node, game, marks[i][0], marks[i][1]);
}

static struct phrase label_on(const ttt_record *record, int node, const ttt_game *game, int cell)
{
    struct phrase label = node_label(record, node, game, cell, to_utf8);

    return *label.text ? make_phrase("[%s] ", label.text) : label;
}

static struct phrase first_words(const ttt_record *record, int node)
{
    char *text = node_text(record, node, has_property(record, node, "N") ? "N" : "C");
    const char *start = text ? text + strspn(text, LINE_ENDS) : "";
    struct phrase words = make_phrase("%.*s", (int)strcspn(start, LINE_ENDS), start);

    free(text);
    return words;
}

static struct phrase step_name(const ttt_record *record, int node, const ttt_game *game)
{
    int cell = ttt_record_node_move(record, node, game);

    if (cell != TTT_E_STATE)
        return cell < 0 ? safe_text("?") : cell_name(game, cell);
    if (has_set_up(record, node))
        return safe_text("set-up");
    return safe_text(ttt_record_child(record, node) ? "-" : "end");
}

/* What `ttt deepen` has found that the move is worth to its player, or "". */
static struct phrase move_score(const ttt_record *record, int node)
{
    bool is_proven;
    int score = stored_score(record, node, "XS", &is_proven), mover = mover_of(record, node);

    return mover && score != NO_SCORE ? make_phrase("%5.1f%%  ", score_for(mover, score) / 10.0)
                                      : safe_text("");
}

static int count_games(const ttt_record *record, int top)
{
    int games = 0;

    for (int node = top; node; node = next_node(record, node, top))
        games += ttt_record_child(record, node) == TTT_NO_NODE;
    return games;
}

void print_variations(ttt_record *record, int node, const ttt_game *game)
{
    int first = ttt_record_index(record, node) + 1, rank = 1;

    if (ttt_record_child(record, node)) {
        putchar('\n');
        say(STYLE_FAINT, "Variations, for --line:");
    }
    for (int child = ttt_record_child(record, node); child;
         child = ttt_record_sibling(record, child)) {
        int games = count_games(record, child);
        struct phrase range = games == 1 ? make_phrase("game %d", first)
                                         : make_phrase("games %d-%d", first, first + games - 1);
        struct phrase notes = make_phrase(
            "%s%s%s%s", move_score(record, child).text,
            label_on(record, node, game, ttt_record_node_move(record, child, game)).text,
            has_property(record, child, "HO") ? "(marked) " : "", first_words(record, child).text);

        print_styled(STYLE_FAINT, "%3d.", rank++);
        print_styled(STYLE_BOLD, " %-6s ", step_name(record, child, game).text);
        print_styled(STYLE_FAINT, "%-*s", *notes.text ? 20 : 0, range.text);
        print_column(STYLE_PLAIN, notes.text,
                     text_width(notes.text) < 48 ? text_width(notes.text) : 48);
        putchar('\n');
        first += games;
    }
}
