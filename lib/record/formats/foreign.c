#include "foreign.h"

#include "../tree/game_settings.h"
#include "../tree/steps.h"
#include "lines.h"

/* ---- Other games in SGF ---- */

/* Whether a value is two points, as "jhmk" or as Little Golem's "j9l11". */
static bool is_two_points(struct ttt_cursor value)
{
    struct ttt_cursor names = value;
    struct ttt_point point;
    int points = 0, cells = 0;
    while (!ttt_is_empty(value) && ttt_take_point(&value, &point))
        points++;
    while (ttt_take_cell_name(&names, &point))
        cells++;
    return (points == 2 && ttt_is_empty(value)) || (cells == 2 && ttt_is_empty(names));
}

static int stones_of_move(const struct ttt_store *store, int32_t node, struct ttt_step move)
{
    int stones = store->nodes[node].mark != TTT_NONE;
    for (struct ttt_property p = ttt_properties_of(store, node);
         ttt_next_value(&p, ttt_move_key(move.mark));)
        stones += is_two_points(p.value) && !ttt_says(p.value, "pass") ? 2 : 1;
    return move.kind == TTT_DOES_PASS ? 0 : stones;
}

/* After Black's first stone each turn has two, in one node or in two. The last may have one. */
static bool is_connect6(const struct ttt_store *store, int32_t root)
{
    int stones = 0;
    for (int32_t node = root; node; node = store->nodes[node].child) {
        struct ttt_step move;
        if (!ttt_find_move(store, node, &move))
            continue;
        int count = stones_of_move(store, node, move);
        if (count == 0 || count > 2)
            return false;
        for (; count > 0; count--)
            if (move.mark != (++stones / 2 % 2 ? TTT_O : TTT_X))
                return false;
    }
    return stones >= (ttt_tree_of(store, root)->settings.width == 19 ? 3 : 5);
}

/* Gomoku's files often say GM[1] and have a komi, but they count no territory. */
static bool is_go(const struct ttt_store *store, int32_t root)
{
    struct ttt_property kind = ttt_properties_of(store, root), result = kind;
    if (ttt_next_value(&kind, "GM") && !ttt_says(kind.value, "1"))
        return false;
    if (!ttt_next_value(&result, "RE"))
        return false;
    ttt_skip_space(&result.value);
    bool is_win = ttt_accept(&result.value, "b+") || ttt_accept(&result.value, "w+");
    return is_win && ttt_take_number(&result.value) >= 0 && ttt_accept(&result.value, ".5");
}

enum ttt_other_game ttt_other_game_of(const struct ttt_store *store, int32_t root)
{
    const struct ttt_tree *tree = ttt_tree_of(store, root);
    int width = tree->settings.width;
    if (tree->is_unplayable || tree->settings.k != TTT_UNSTATED)
        return TTT_GAME_OURS;
    if (is_connect6(store, root))
        return TTT_GAME_CONNECT6;
    bool is_go_board = width == 9 || width == 13 || width == 19;
    return is_go_board && is_go(store, root) ? TTT_GAME_GO : TTT_GAME_OURS;
}

void ttt_note_other_game(struct ttt_store *store, int32_t root, struct ttt_report *report)
{
    enum ttt_other_game other_game = ttt_other_game_of(store, root);
    if (other_game == TTT_GAME_OURS)
        return;
    struct ttt_tree *tree = ttt_edit_tree(store, root);
    tree->other_game = (uint8_t)other_game;
    tree->is_unplayable = true;
    struct ttt_report refusal;
    if (ttt_apply_settings(&TTT_NO_SETTINGS, store, root, &refusal))
        ttt_remark(report, TTT_NOWHERE, "%s, so that game cannot be played", refusal.sentences);
}

/* ---- Other files ---- */

int ttt_refuse_other_file(struct ttt_cursor bytes, struct ttt_report *report)
{
    static const char unpack[] = "unpack it first", no_game[] = "it holds no record of a game";
    static const struct {
        char magic[16], name[40];
        bool is_packed;
    } kinds[] = {
        {"PK\3\4", "a zip archive", true},         {"\x1F\x8B\b", "a gzip file", true},
        {"7z\xBC\xAF", "a 7-Zip archive", true},   {"Rar!\x1A", "a RAR archive", true},
        {"\3757zXZ", "an xz file", true},          {"BZh91AY", "a bzip2 file", true},
        {"(\xB5/\xFD", "a zstd file", true},       {"\x89PNG", "a PNG picture", false},
        {"\xFF\xD8\xFF", "a JPEG picture", false}, {"GIF89a", "a GIF picture", false},
        {"%PDF-", "a PDF document", false},        {"SQLite format 3", "an SQLite database", false},
    };
    if (ttt_length_of(bytes) >= 4 && memcmp(bytes.at, "\4\"M\x18", 4) == 0)
        return ttt_refuse(report, TTT_E_UNSUPPORTED, TTT_NOWHERE,
                          "this is an lz4 file, perhaps a database of Rapfi or Yixin, which cannot "
                          "be read; export it as a RenLib library");
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        size_t length = strlen(kinds[i].magic);
        if (ttt_length_of(bytes) >= length && memcmp(bytes.at, kinds[i].magic, length) == 0)
            return ttt_refuse(report, TTT_E_UNSUPPORTED, TTT_NOWHERE, "this is %s; %s",
                              kinds[i].name, kinds[i].is_packed ? unpack : no_game);
    }
    return TTT_OK;
}

/* A bare array may be a game or a board, so only an object counts. */
static bool is_json(struct ttt_cursor in)
{
    ttt_skip_any(&in, " \n[");
    if (ttt_take(&in) != '{' || ttt_skip_space(&in) != '"')
        return false;
    ttt_take(&in);
    ttt_take_until(&in, "\"\n");
    return ttt_take(&in) == '"' && ttt_skip_space(&in) == ':';
}

int ttt_refuse_other_text(struct ttt_cursor text, struct ttt_report *report)
{
    ttt_skip_space(&text);
    if (is_json(text))
        return ttt_refuse(report, TTT_E_UNSUPPORTED, TTT_NOWHERE,
                          "this is JSON, which has no common form for a game; give its list of "
                          "moves alone, or export the game as SGF");
    if (ttt_accept(&text, "<!doctype html") || ttt_accept(&text, "<html"))
        return ttt_refuse(
            report, TTT_E_UNSUPPORTED, TTT_NOWHERE,
            "this is a web page; copy the moves from it, or download the game itself");
    return TTT_OK;
}
