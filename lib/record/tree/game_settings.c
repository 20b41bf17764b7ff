#include "game_settings.h"

#include <string.h>

#include "../../base/unicode.h"
#include "escape.h"
#include "markup.h"

static int apply_size_value(struct ttt_settings *settings, struct ttt_cursor value,
                            struct ttt_report *report)
{
    struct ttt_cursor in = ttt_trimmed(value);
    int width = ttt_take_number(&in);
    int height = ttt_skip_any(&in, " :x") ? ttt_take_number(&in) : width;
    if (width < 0 || height < 0 || !ttt_is_empty(in))
        return ttt_refuse_found(report, value, "a size such as 15 or 7:6");
    if (settings->width != TTT_UNSTATED && (width != settings->width || height != settings->height))
        return ttt_refuse(report, TTT_E_SYNTAX, value.place, "the board was already given as %dx%d",
                          settings->width, settings->height);
    return ttt_state_size(settings, width, height, value.place, report);
}

static int apply_rules_value(struct ttt_settings *settings, struct ttt_cursor value,
                             struct ttt_report *report)
{
    int rules = ttt_rules_meant_by(value);
    if (rules != TTT_UNSTATED)
        settings->rules = rules;
    else if (!ttt_says(value, ""))
        return ttt_refuse(report, TTT_E_SYNTAX, value.place, "the rules \"%.*s\" are not known",
                          TTT_QUOTED(value));
    return TTT_OK;
}

static const char *name_of_game(struct ttt_cursor value)
{
    static const struct {
        int number;
        char name[20];
    } games[] = {{2, ", Othello"}, {3, ", chess"}, {6, ", backgammon"}, {7, ", Chinese chess"},
                 {8, ", shogi"},   {11, ", Hex"},  {511, ", Connect6"}};
    int number = ttt_take_number(&value);
    for (size_t i = 0; i < sizeof games / sizeof *games; i++)
        if (games[i].number == number)
            return games[i].name;
    return "";
}

/* Gomoku is 4, but most files say 1 (Go, whose editors made them) and one server says 5. */
static int check_kind_of_game(struct ttt_cursor value, struct ttt_report *report)
{
    if (ttt_says(value, "4") || ttt_says(value, "1") || ttt_says(value, "5") || ttt_says(value, ""))
        return TTT_OK;
    if (!ttt_is_digit(ttt_peek(&value)))
        return ttt_refuse_found(report, value, "the number of a game in GM");
    return ttt_refuse(report, TTT_E_UNSUPPORTED, value.place,
                      "GM[%.*s] is another kind of game%s; gomoku is GM[4]", TTT_QUOTED(value),
                      name_of_game(value));
}

/*
 * Settings are read before the charset is known, and must mean the same once it is. So the wide
 * spaces of Latin-1, GBK, Big5 and Shift JIS become plain ones, in a `copy`.
 */
static struct ttt_cursor with_plain_spaces(struct ttt_cursor value, char *copy, size_t size)
{
    static const char spaces[][3] = {"\xA0", "\xA1\xA1", "\xA1\x40", "\x81\x40"};
    size_t length = ttt_length_of(value);
    if (length >= size || ttt_is_utf8(value.at, value.end))
        return value;
    memcpy(copy, value.at, length);
    copy[length] = '\0';
    for (size_t i = 0; i < sizeof spaces / sizeof *spaces; i++)
        for (char *at = copy; (at = strstr(at, spaces[i]));)
            memset(at, ' ', strlen(spaces[i]));
    return (struct ttt_cursor){copy, copy + length, value.place};
}

int ttt_apply_setting(struct ttt_settings *settings, const char *key, struct ttt_cursor value,
                      struct ttt_report *report)
{
    char copy[256];
    struct ttt_cursor plain = with_plain_spaces(value, copy, sizeof copy);
    if (ttt_key_is(key, "SZ"))
        return apply_size_value(settings, plain, report);
    if (ttt_key_is(key, "RU"))
        return apply_rules_value(settings, plain, report);
    if (ttt_key_is(key, "GM"))
        return check_kind_of_game(plain, report);
    struct ttt_settings changed = *settings;
    int error = ttt_read_settings(value, &changed, NULL, report);
    if (!error)
        *settings = changed;
    /* Bytes of another charset may be a space, and hide a rule that must not be passed over. */
    return error && !ttt_is_utf8(value.at, value.end) ? TTT_E_UNSUPPORTED : error;
}

int ttt_apply_settings(struct ttt_settings *settings, const struct ttt_store *store, int32_t node,
                       struct ttt_report *report)
{
    int other_game = ttt_tree_of(store, node)->other_game;
    if (other_game != TTT_GAME_OURS)
        return ttt_refuse(report, TTT_E_UNSUPPORTED, ttt_place_of(store, node),
                          "this is another kind of game, %s",
                          other_game == TTT_GAME_GO ? "Go, by its score"
                                                    : "Connect6, with two stones a turn");
    for (struct ttt_property p = ttt_properties_of(store, node); ttt_next_property(&p);) {
        struct ttt_report refusal;
        int error =
            ttt_is_setting(p.key) ? ttt_apply_setting(settings, p.key, p.value, &refusal) : TTT_OK;
        if (error && error != TTT_E_SYNTAX) {
            *report = refusal;
            return error;
        }
    }
    return TTT_OK;
}

struct ttt_rules_name ttt_size_value(struct ttt_settings settings)
{
    struct ttt_rules_name value;
    struct ttt_text text = ttt_text_begin(value.text, sizeof value.text);
    ttt_text_int(&text, settings.width);
    if (settings.height != settings.width) {
        ttt_text_char(&text, ':');
        ttt_text_int(&text, settings.height);
    }
    ttt_text_end(&text);
    return value;
}

/* An older release passes over a RU that it does not know, but refuses such a word in KR. */
static bool must_be_understood(int rules)
{
    return rules >= TTT_RULE_GRAVITY;
}

struct ttt_rules_name ttt_words_value(struct ttt_settings settings, bool with_rules)
{
    struct ttt_rules_name value;
    struct ttt_text text = ttt_text_begin(value.text, sizeof value.text);
    if (settings.k != TTT_UNSTATED) {
        ttt_text_string(&text, "k=");
        ttt_text_int(&text, settings.k);
    }
    if (settings.rules != TTT_UNSTATED && (with_rules || must_be_understood(settings.rules))) {
        ttt_text_string(&text, text.length > 0 ? " " : "");
        ttt_text_string(&text, ttt_rules_name(settings.rules).text);
    }
    ttt_text_end(&text);
    return value;
}

/* Rows that were counted from the bottom get their place for good once the height is known. */
static void fix_listed_rows(struct ttt_store *store, int32_t root, int height)
{
    struct ttt_tree *tree = ttt_edit_tree(store, root);
    for (int32_t node = root; node; node = ttt_next_node(store, node, root))
        ttt_shift_rows(store, node, tree->list_height, height - tree->list_height);
    tree->list_width = tree->list_height = 0;
}

/* How many rows from the bottom a list's moves and markup take. */
static int listed_rows(const struct ttt_store *store, int32_t root)
{
    const struct ttt_tree *tree = ttt_tree_of(store, root);
    int rows = tree->rows_used;
    for (int32_t node = root; node; node = ttt_next_node(store, node, root)) {
        int marked = tree->list_height - ttt_top_marked_row(store, node);
        rows = marked > rows ? marked : rows;
    }
    return rows;
}

int ttt_state_settings(struct ttt_store *store, int32_t root, struct ttt_settings settings,
                       struct ttt_report *report)
{
    const struct ttt_tree *tree = ttt_tree_of(store, root);
    bool adds_size = tree->settings.width == TTT_UNSTATED && settings.width != TTT_UNSTATED;
    bool adds_k = tree->settings.k == TTT_UNSTATED && settings.k != TTT_UNSTATED;
    bool adds_rules = tree->settings.rules == TTT_UNSTATED && settings.rules != TTT_UNSTATED;
    if (!adds_size && !adds_k && !adds_rules)
        return TTT_OK;
    int rows = tree->list_height && settings.height != TTT_UNSTATED ? listed_rows(store, root) : 0;
    if (rows > 0 && settings.height < rows)
        return ttt_refuse(report, TTT_E_OFF_BOARD, TTT_NOWHERE, "the moves need a board of %d rows",
                          rows);
    int error = ttt_reserve_bytes(store, ttt_bytes_of_node(store, root) + TTT_ROOT_BYTES, report);
    if (error)
        return error;
    struct ttt_settings *own = &ttt_edit_tree(store, root)->settings;
    if (adds_size) {
        if (tree->list_height)
            fix_listed_rows(store, root, settings.height);
        ttt_put_string(store, root, "SZ", ttt_size_value(settings).text, report);
        own->width = settings.width;
        own->height = settings.height;
    }
    own->k = adds_k ? settings.k : own->k;
    own->rules = adds_rules ? settings.rules : own->rules;

    /* A name that means nothing here, such as "Gomoku", is still the file's to keep. */
    bool adds_name = adds_rules && !ttt_has_property(store, root, "RU");
    bool has_words = ttt_has_property(store, root, "KR");
    struct ttt_rules_name words = ttt_words_value(*own, has_words || (adds_rules && !adds_name));
    if (adds_k || (adds_rules && (!adds_name || must_be_understood(own->rules))))
        ttt_put_string(store, root, "KR", words.text, report);
    if (adds_name)
        ttt_put_string(store, root, "RU", ttt_rules_name(own->rules).text, report);
    return TTT_OK;
}

void ttt_note_setting(struct ttt_store *store, int32_t node, const char *key,
                      struct ttt_cursor value, struct ttt_report *report)
{
    struct ttt_tree *tree = ttt_edit_tree(store, node);
    struct ttt_settings settings = tree->settings;
    struct ttt_report refusal;
    int error = ttt_apply_setting(&settings, key, value, &refusal);
    if (error == TTT_E_SYNTAX)
        ttt_remark(report, TTT_NOWHERE, "%s, so that value has no effect", refusal.sentences);
    else if (error)
        ttt_remark(report, TTT_NOWHERE, "%s, so that game cannot be played", refusal.sentences);
    if (node == tree->root) {
        tree->settings = settings;
        tree->is_unplayable |= error && error != TTT_E_SYNTAX;
    } else {
        tree->settings.width = settings.width;
        tree->settings.height = settings.height;
        tree->has_inner_tags = true;
    }
}
