/* Diagrams, as an XML parser reads them. */
#include <expat.h>
#include <stdlib.h>

#include "../lib/base/random.h"
#include "../lib/rules/rules.h"
#include "engine/helpers.h"
#include "record/converter.h"

enum {
    EVERY_FLAG = TTT_DIAGRAM_COORDINATES | TTT_DIAGRAM_NUMBERS | TTT_DIAGRAM_LAST_MOVE,
    MOST_SHAPES = 2000,
    MARGIN = 6, /* without coordinates */
    CELL = 40,
};

struct picture {
    struct shape {
        char name[8], text[100];
        char colour[8]; /* of its group: the fill or, without one, the stroke */
        int x, y;       /* the centre of a circle, or the first point of anything else */
        bool is_pale;
    } shapes[MOST_SHAPES];
    int count, width;
    char colour[8];
    bool in_text;
};

static const char *attribute(const char **attributes, const char *name, const char *otherwise)
{
    for (; *attributes; attributes += 2)
        if (strcmp(attributes[0], name) == 0)
            return attributes[1];
    return otherwise;
}

static void on_start(void *data, const char *name, const char **attributes)
{
    struct picture *picture = data;
    ck_assert_msg(strstr("svg title rect g circle path text", name), "a %s", name);
    ck_assert(!attribute(attributes, "id", NULL) && !attribute(attributes, "class", NULL));
    ck_assert_int_lt(picture->count, MOST_SHAPES);
    struct shape *shape = &picture->shapes[picture->count++];
    if (strcmp(name, "g") == 0) {
        const char *fill = attribute(attributes, "fill", "none");
        snprintf(picture->colour, sizeof picture->colour, "%s",
                 strcmp(fill, "none") == 0 ? attribute(attributes, "stroke", "") : fill);
    }
    snprintf(shape->name, sizeof shape->name, "%s", name);
    memcpy(shape->colour, picture->colour, sizeof shape->colour);
    shape->is_pale = attribute(attributes, "opacity", attribute(attributes, "fill-opacity", NULL));
    const char *place = attribute(attributes, "transform", attribute(attributes, "d", NULL));
    char *rest;
    if (place) {
        shape->x = (int)strtol(place + strcspn(place, "0123456789"), &rest, 10);
        shape->y = (int)strtol(rest, NULL, 10);
    } else {
        shape->x =
            (int)strtol(attribute(attributes, "cx", attribute(attributes, "x", "")), NULL, 10);
        shape->y =
            (int)strtol(attribute(attributes, "cy", attribute(attributes, "y", "")), NULL, 10);
    }
    picture->in_text = strcmp(name, "text") == 0 || strcmp(name, "title") == 0;
}

static void on_end(void *data, const char *name)
{
    struct picture *picture = data;
    picture->in_text = false;
    if (strcmp(name, "g") == 0)
        picture->colour[0] = '\0';
}

static void on_text(void *data, const char *text, int length)
{
    struct picture *picture = data;
    struct shape *shape = &picture->shapes[picture->count - 1];
    size_t used = strlen(shape->text);
    if (picture->in_text)
        snprintf(shape->text + used, sizeof shape->text - used, "%.*s", length, text);
}

static char svg[1 << 17];

/* Reads the `length` bytes that a call has just written to `svg`. It is good until the next. */
static const struct picture *parsed(const ttt_game *game, int length)
{
    static struct picture picture;
    ck_assert_int_eq(length, strlen(svg));
    memset(&picture, 0, sizeof picture);
    picture.width = ttt_game_width(game);
    XML_Parser parser = XML_ParserCreate("UTF-8");
    XML_SetUserData(parser, &picture);
    XML_SetElementHandler(parser, on_start, on_end);
    XML_SetCharacterDataHandler(parser, on_text);
    ck_assert_msg(XML_Parse(parser, svg, length, true) == XML_STATUS_OK, "%s",
                  XML_ErrorString(XML_GetErrorCode(parser)));
    XML_ParserFree(parser);
    return &picture;
}

static const struct picture *drawn(const ttt_game *game, int flags)
{
    return parsed(game, ttt_game_diagram(game, flags, svg, sizeof svg));
}

/* Draws the end of the first game of a file. */
static const struct picture *drawn_file(const char *text, size_t length, ttt_game *game)
{
    ttt_record *record = ttt_record_create();
    ck_assert_int_ge(ttt_record_read(record, TTT_FORMAT_SGF, text, length), 1);
    int node = ttt_record_leaf(record, 0);
    ck_assert_int_ge(ttt_record_replay_to(record, node, game), 0);
    int whole =
        ttt_record_diagram(record, node, game, TTT_DIAGRAM_NUMBERS, convert, NULL, svg, sizeof svg);
    ttt_record_destroy(record);
    return parsed(game, whole);
}

/* The last shape in a cell that has this name and colour, either of which may be NULL. */
static const struct shape *shape_at(const struct picture *picture, int cell, const char *name,
                                    const char *colour)
{
    for (const struct shape *shape = picture->shapes + picture->count; shape-- > picture->shapes;)
        if (shape->x > MARGIN && shape->y > MARGIN &&
            (shape->y - MARGIN) / CELL * picture->width + (shape->x - MARGIN) / CELL == cell &&
            (!name || strcmp(shape->name, name) == 0) &&
            (!colour || strcmp(shape->colour, colour) == 0))
            return shape;
    return NULL;
}

static const char *text_at(const struct picture *picture, const ttt_game *game, const char *name)
{
    const struct shape *shape = shape_at(picture, ttt_game_parse_cell(game, name), "text", NULL);
    return shape ? shape->text : "";
}

static const char *colour_of(const ttt_game *game, int mark)
{
    static const char *const colours[][2] = {{"X", "#17508f"},     {"O", "#c8401e"},
                                             {"Black", "#1c1c1c"}, {"White", "#fff"},
                                             {"Red", "#c62828"},   {"Yellow", "#fdd835"}};
    char name[8];
    ttt_game_mark_name(game, mark, name, sizeof name);
    int i = 0;
    while (strcmp(colours[i][0], name) != 0)
        i++;
    return colours[i][1];
}

static void expect_the_position(const ttt_game *game)
{
    const struct picture *picture = drawn(game, TTT_DIAGRAM_NUMBERS | TTT_DIAGRAM_LAST_MOVE);
    int32_t moves[TTT_MAX_HISTORY];
    int plies = ttt_game_history(game, moves, TTT_MAX_HISTORY);
    for (int cell = 0; cell < ttt_game_marks(game, NULL, 0); cell++) {
        int number = ttt_game_mark(game, cell) ? plies : 0;
        while (number > 0 && moves[number - 1] != cell)
            number--;
        const struct shape *text = shape_at(picture, cell, "text", NULL);
        ck_assert_int_eq(text ? strtol(text->text, NULL, 10) : 0, number);

        int small = ttt_game_small_board(game, cell / 27 * 3 + cell % 9 / 3);
        for (int mark = TTT_X; mark <= TTT_O; mark++) {
            const struct shape *piece = shape_at(picture, cell, NULL, colour_of(game, mark));
            bool fades = !ttt_game_is_finished(game) && ttt_game_next_to_vanish(game, mark) == cell;
            ck_assert_int_eq(piece != NULL, ttt_game_mark(game, cell) == mark);
            ck_assert(!piece || piece->is_pale == (fades || small == TTT_X || small == TTT_O));
        }
    }
    int frames = 0;
    for (const char *at = svg; (at = strstr(at + 1, "#23803c"));)
        frames++;
    for (int index = 0; index < 9; index++)
        frames -= ttt_game_small_board(game, index) == TTT_SMALL_PLAYABLE;
    ck_assert_int_eq(frames, 0);
    drawn(game, EVERY_FLAG);
}

START_TEST(every_game_shows_its_pieces_and_their_numbers)
{
    static const int boards[][3] = {{3, 3, 3},  {9, 9, 3},  {7, 6, 4},
                                    {11, 9, 5}, {1, 26, 5}, {1, 1, 1}};
    struct ttt_random random = {(uint64_t)_i};
    ttt_game *game = ttt_game_create();
    int games = 0;
    for (size_t i = 0; i < sizeof boards / sizeof *boards; i++) {
        if (ttt_game_configure(game, boards[i][0], boards[i][1], boards[i][2], ttt_rule_sets[_i]))
            continue;
        games++;
        expect_the_position(game);
        ttt_game_start(game, TTT_X);
        for (int ply = 1; !ttt_game_is_finished(game) && ply < 130; ply++) {
            int32_t cells[TTT_MAX_CELLS];
            int count = ttt_game_legal_moves(game, cells, TTT_MAX_CELLS);
            ttt_game_move(game, cells[ttt_random_below(&random, count)]);
            if (ply % 7 == 0 || ttt_game_is_finished(game))
                expect_the_position(game);
        }
    }
    ck_assert_int_gt(games, 0);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(flags_add_names_and_highlights_and_the_title_tells_the_state)
{
    ttt_game *game = game_after((struct settings){7, 6, 4, TTT_RULE_GRAVITY}, "a1 b1 a2 b2 a3 b3");
    const struct picture *picture = drawn(game, 0);
    int plain = picture->count;
    ck_assert_str_eq(picture->shapes[1].text, "7x6 board. Red to move");
    ck_assert_int_eq(drawn(game, TTT_DIAGRAM_COORDINATES)->count, plain + 1 + 7);
    ck_assert(strstr(svg, ">7</text>") && !strstr(svg, ">g</text>"));
    ck_assert_int_eq(drawn(game, TTT_DIAGRAM_LAST_MOVE)->count, plain + 1);
    ttt_game_move(game, ttt_game_drop_cell(game, 0));
    ck_assert_int_eq(drawn(game, TTT_DIAGRAM_LAST_MOVE)->count, plain + 2);
    ck_assert_str_eq(picture->shapes[1].text, "7x6 board. Red wins with four in a row");
    ttt_game_destroy(game);

    game = game_after(FIFTEEN(TTT_RULE_RENJU), "h8 pass i9");
    ck_assert_str_eq(text_at(drawn(game, TTT_DIAGRAM_NUMBERS), game, "i9"), "3");
    ttt_game_move(game, TTT_PASS);
    drawn(game, EVERY_FLAG);
    ck_assert(strstr(svg, ">o</text>") && strstr(svg, ">15</text>"));
    ttt_game_destroy(game);
}
END_TEST

START_TEST(the_buffer_is_treated_as_by_snprintf)
{
    ttt_game *game = game_after(TIC_TAC_TOE, "b2");
    char small[8] = "kept";
    ck_assert_int_eq(ttt_game_diagram(game, 8, small, sizeof small), TTT_E_UNSUPPORTED);
    ck_assert_int_eq(ttt_game_diagram(NULL, 0, small, sizeof small), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_record_diagram(NULL, 1, game, 0, NULL, NULL, small, sizeof small),
                     TTT_E_ARGUMENT);
    ck_assert_str_eq(small, "kept");
    ck_assert_int_eq(ttt_game_diagram(game, 0, NULL, 1), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_game_diagram(game, 0, small, sizeof small),
                     ttt_game_diagram(game, 0, NULL, 0));
    ck_assert_str_eq(small, "<svg xm");
    ttt_game_destroy(game);
}
END_TEST

START_TEST(a_node_adds_its_labels_signs_and_lines)
{
    static const char text[] = "(;GM[4]SZ[15];B[hh]LB[aa:earlier];W[ii]LB[hh:A][cc:b:c][cc:second]"
                               "[zz:off][dd:][nonsense]TR[ii][pp]SQ[ba:cb]MA[x]AR[al:fl]LN[am:am])";
    ttt_game *game = ttt_game_create();
    const struct picture *picture = drawn_file(text, sizeof text - 1, game);
    ck_assert_str_eq(text_at(picture, game, "h8"), "A");
    ck_assert_str_eq(text_at(picture, game, "i7"), "2");
    ck_assert_str_eq(text_at(picture, game, "c13"), "b:c");
    ck_assert(!strstr(svg, "earlier") && !strstr(svg, "second") && !strstr(svg, ">off<"));
    for (int cell = 0; cell < 15 * 15; cell++)
        ck_assert_int_eq(shape_at(picture, cell, "g", NULL) != NULL,
                         is_among(game, cell, "i7 b15 c15 b14 c14"));
    ck_assert_ptr_nonnull(shape_at(picture, ttt_game_parse_cell(game, "f4"), "path", NULL));
    ttt_game_destroy(game);
}
END_TEST

START_TEST(a_sign_among_crosses_and_noughts_is_drawn_small)
{
    static const char text[] = "(;SZ[3];B[aa]CR[aa][bb]LN[ca:cc])";
    ttt_game *game = ttt_game_create();
    drawn_file(text, sizeof text - 1, game);
    ck_assert(strstr(svg, "scale(.55)") && strstr(svg, "scale(.6)"));
    ttt_game_destroy(game);
}
END_TEST

START_TEST(a_label_stays_text)
{
    static const char *const cases[][3] = {
        {"UTF-8", "<a>", "<a>"},
        {"UTF-8", "&lt;'\"", "&lt;'\""},
        {"UTF-8", "\\]\\]>", "]]>"},
        {"UTF-8", "%s%d", "%s%d"},
        {"UTF-8", "\xef\xbf\xbe", "\xef\xbf\xbd"},
        {"UTF-8", "a\nb\tc", "a b c"},
        {"UTF-8", "\x1b\x7f", "\xef\xbf\xbd\xef\xbf\xbd"},
        {"UTF-8", "\xef\xbf\xbf\xc2\x85", "\xef\xbf\xbd\xef\xbf\xbd"},
        {"UTF-8", "\xe9\xbb\x92", "\xe9\xbb\x92"},
        {"CP1251", "\xe4\xe0", "\xd0\xb4\xd0\xb0"},
    };
    char text[200];
    int length =
        snprintf(text, sizeof text, "(;GM[4]SZ[15]CA[%s]LB[hh:%s])", cases[_i][0], cases[_i][1]);
    ttt_game *game = ttt_game_create();
    ck_assert_str_eq(text_at(drawn_file(text, (size_t)length, game), game, "h8"), cases[_i][2]);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(any_bytes_in_a_label_make_valid_xml)
{
    static const char *const charsets[] = {"UTF-8", "ISO-8859-1", "Shift_JIS", "unheard-of"};
    struct ttt_random random = {1};
    ttt_game *game = ttt_game_create();
    for (int round = 0; round < 400; round++) {
        char text[600];
        int length =
            snprintf(text, sizeof text, "(;GM[4]SZ[%d]CA[%s];B[aa]LB[%s:", round % 3 ? 15 : 3,
                     charsets[round % 4], round % 5 ? "aa" : "bb");
        for (int i = round; i >= 0; i--) {
            int byte = 1 + ttt_random_below(&random, 255);
            text[length++] = (char)(byte == ']' || byte == '\\' ? '<' : byte);
        }
        length += snprintf(text + length, sizeof text - (size_t)length, "  ])");
        drawn_file(text, (size_t)length, game);
    }
    ttt_game_destroy(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("diagrams");
    TCase *games = tcase_create("games"), *records = tcase_create("records");
    tcase_add_loop_test(games, every_game_shows_its_pieces_and_their_numbers, 0,
                        TTT_RULE_SET_COUNT);
    tcase_add_test(games, flags_add_names_and_highlights_and_the_title_tells_the_state);
    tcase_add_test(games, the_buffer_is_treated_as_by_snprintf);
    tcase_add_test(records, a_node_adds_its_labels_signs_and_lines);
    tcase_add_test(records, a_sign_among_crosses_and_noughts_is_drawn_small);
    tcase_add_loop_test(records, a_label_stays_text, 0, 10);
    tcase_add_test(records, any_bytes_in_a_label_make_valid_xml);
    suite_add_tcase(suite, games);
    suite_add_tcase(suite, records);
    return suite;
}
