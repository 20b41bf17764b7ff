#include "meaning.h"

#include "../../base/marks.h"
#include "escape.h"
#include "markup.h"
#include "tags.h"

/* ---- Settings ---- */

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

int ttt_apply_setting(struct ttt_settings *settings, const char *key, struct ttt_cursor value,
                      struct ttt_report *report)
{
    if (ttt_key_is(key, "SZ"))
        return apply_size_value(settings, value, report);
    if (ttt_key_is(key, "RU"))
        return apply_rules_value(settings, value, report);
    if (ttt_key_is(key, "GM"))
        return check_kind_of_game(value, report);
    struct ttt_settings changed = *settings;
    int error = ttt_read_settings(value, &changed, NULL, report);
    if (!error)
        *settings = changed;
    return error;
}

int ttt_apply_settings(struct ttt_settings *settings, const struct ttt_store *store, int32_t node,
                       struct ttt_report *report)
{
    int other_game = ttt_heading_of(store, node)->other_game;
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

/* Release 1.0 passes over a RU that it does not know, but refuses such a word in KR. */
struct ttt_rules_name ttt_words_value(struct ttt_settings settings, bool with_rules)
{
    struct ttt_rules_name value;
    struct ttt_text text = ttt_text_begin(value.text, sizeof value.text);
    if (settings.k != TTT_UNSTATED) {
        ttt_text_string(&text, "k=");
        ttt_text_int(&text, settings.k);
    }
    if (settings.rules != TTT_UNSTATED && (with_rules || settings.rules == TTT_RULE_GRAVITY)) {
        ttt_text_string(&text, text.length > 0 ? " " : "");
        ttt_text_string(&text, ttt_rules_name(settings.rules).text);
    }
    ttt_text_end(&text);
    return value;
}

/* Rows that were counted from the bottom get their place for good once the height is known. */
static void pin_listed_rows(struct ttt_store *store, int32_t root, int height)
{
    struct ttt_heading *heading = ttt_heading_of(store, root);
    for (int32_t node = root; node; node = ttt_next_node(store, node, root))
        ttt_shift_rows(store, node, heading->list_height, height - heading->list_height);
    heading->list_width = heading->list_height = 0;
}

/* How many rows from the bottom a list's moves and markup take. */
static int listed_rows(const struct ttt_store *store, int32_t root)
{
    const struct ttt_heading *heading = ttt_heading_of(store, root);
    int rows = heading->rows_used;
    for (int32_t node = root; node; node = ttt_next_node(store, node, root)) {
        int marked = heading->list_height - ttt_top_marked_row(store, node);
        rows = marked > rows ? marked : rows;
    }
    return rows;
}

int ttt_state_settings(struct ttt_store *store, int32_t root, struct ttt_settings settings,
                       struct ttt_report *report)
{
    struct ttt_heading *heading = ttt_heading_of(store, root);
    struct ttt_settings *own = &heading->settings;
    int rows =
        heading->list_height && settings.height != TTT_UNSTATED ? listed_rows(store, root) : 0;
    if (rows > 0 && settings.height < rows)
        return ttt_refuse(report, TTT_E_OFF_BOARD, TTT_NOWHERE, "the moves need a board of %d rows",
                          rows);
    int error =
        ttt_reserve_bytes(store, ttt_bytes_of_node(store, root) + TTT_HEADING_BYTES, report);
    if (error)
        return error;
    if (own->width == TTT_UNSTATED && settings.width != TTT_UNSTATED) {
        ttt_put_string(store, root, "SZ", ttt_size_value(settings).text, report);
        own->width = settings.width;
        own->height = settings.height;
        if (heading->list_height)
            pin_listed_rows(store, root, settings.height);
    }
    bool adds_k = own->k == TTT_UNSTATED && settings.k != TTT_UNSTATED;
    bool adds_rules = own->rules == TTT_UNSTATED && settings.rules != TTT_UNSTATED;
    own->k = adds_k ? settings.k : own->k;
    own->rules = adds_rules ? settings.rules : own->rules;

    /* A name that means nothing here, such as "Gomoku", is still the file's to keep. */
    bool adds_name = adds_rules && !ttt_has_property(store, root, "RU");
    bool has_words = ttt_has_property(store, root, "KR");
    struct ttt_rules_name words = ttt_words_value(*own, has_words || (adds_rules && !adds_name));
    if (adds_k || (adds_rules && (!adds_name || own->rules == TTT_RULE_GRAVITY)))
        ttt_put_string(store, root, "KR", words.text, report);
    if (adds_name)
        ttt_put_string(store, root, "RU", ttt_rules_name(own->rules).text, report);
    return TTT_OK;
}

/* ---- Moves and set-ups ---- */

/* In SGF capitals are the lines past 26, which no board here has, so they pass as small letters. */
bool ttt_take_point(struct ttt_cursor *in, struct ttt_point *point)
{
    ttt_skip_space(in);
    int column = ttt_take(in), row = ttt_take(in);
    ttt_skip_space(in);
    *point = (struct ttt_point){(uint8_t)(column - 'a'), (uint8_t)(row - 'a')};
    return ttt_is_letter(column) && ttt_is_letter(row);
}

static struct ttt_step move_step(const struct ttt_heading *heading, int mark,
                                 struct ttt_point point)
{
    bool is_old_pass = point.column == 't' - 'a' && point.row == 't' - 'a' &&
                       heading->format == TTT_FORMAT_SGF && heading->settings.width <= 19 &&
                       heading->settings.height <= 19;
    return (struct ttt_step){is_old_pass ? TTT_DOES_PASS : TTT_DOES_MOVE, mark, point, point};
}

static struct ttt_step parse_move_value(const struct ttt_heading *heading, int mark,
                                        struct ttt_cursor in)
{
    struct ttt_point point;
    if (ttt_says(in, "") || ttt_says(in, "pass"))
        return (struct ttt_step){TTT_DOES_PASS, .mark = mark};
    if (!ttt_take_point(&in, &point) || !ttt_is_empty(in))
        return (struct ttt_step){TTT_DOES_ODD, .mark = mark};
    return move_step(heading, mark, point);
}

static bool is_setup_key(const char *key)
{
    return (*key == 'A' || *key == 'P') && ttt_key_is_among(key, " AB AW AE PL ");
}

static bool parse_setup(const char *key, struct ttt_cursor in, struct ttt_step *step)
{
    if (ttt_key_is(key, "PL")) {
        bool is_white = ttt_says(in, "w") || ttt_says(in, "2");
        *step = (struct ttt_step){TTT_DOES_TURN, .mark = is_white ? TTT_O : TTT_X};
        return is_white || ttt_says(in, "b") || ttt_says(in, "1");
    }
    *step = (struct ttt_step){TTT_DOES_PUT, .mark = ttt_mover_of(key + 1)};
    bool is_sound = ttt_take_point(&in, &step->point);
    step->far_corner = step->point;
    if (ttt_accept(&in, ":"))
        is_sound &= ttt_take_point(&in, &step->far_corner);
    return is_sound && ttt_is_empty(in) && step->far_corner.column >= step->point.column &&
           step->far_corner.row >= step->point.row;
}

struct ttt_steps ttt_steps_of(const struct ttt_store *store, int32_t node)
{
    const struct ttt_node *own = &store->nodes[node];
    return (struct ttt_steps){ttt_heading_of(store, node), own->mark ? own : NULL,
                              ttt_properties_of(store, node)};
}

bool ttt_take_step(struct ttt_steps *steps, struct ttt_step *step)
{
    const struct ttt_node *own = steps->own_move;
    if (own) {
        *step = move_step(steps->heading, own->mark, (struct ttt_point){own->column, own->row});
        step->kind = own->is_pass ? TTT_DOES_PASS : step->kind;
        steps->own_move = NULL;
        return true;
    }
    for (struct ttt_property *p = &steps->property; ttt_next_property(p);) {
        int mover = ttt_mover_of(p->key);
        if (mover && !p->is_further) {
            *step = parse_move_value(steps->heading, mover, p->value);
            return true;
        }
        if (is_setup_key(p->key) && parse_setup(p->key, p->value, step))
            return true;
    }
    return false;
}

bool ttt_find_move(const struct ttt_store *store, int32_t node, struct ttt_step *move)
{
    for (struct ttt_steps steps = ttt_steps_of(store, node); ttt_take_step(&steps, move);)
        if (!ttt_is_setup(move))
            return true;
    return false;
}

int ttt_cell_of_move(const struct ttt_heading *heading, struct ttt_step move, const ttt_game *game)
{
    if (move.kind != TTT_DOES_MOVE)
        return move.kind == TTT_DOES_PASS ? TTT_PASS : TTT_E_SYNTAX;
    return ttt_game_cell(game, ttt_row_on(heading, move.point, ttt_game_height(game)),
                         move.point.column);
}

int ttt_add_move(struct ttt_store *store, int32_t parent, int32_t after, int mark,
                 const struct ttt_point *point, struct ttt_place place, struct ttt_report *report)
{
    int node = ttt_add_node(store, parent, after, place, report);
    if (node > 0) {
        ttt_set_move(store, node, mark, point);
        if (point)
            ttt_widen_to(ttt_heading_of(store, node), *point);
    }
    return node;
}

int ttt_state_setup(struct ttt_store *store, int32_t node, const uint8_t *marks,
                    struct ttt_settings board, int turn, struct ttt_report *report)
{
    int error = TTT_OK;
    for (int mark = TTT_X; mark <= TTT_O; mark++) {
        enum ttt_placing placing = TTT_APPEND;
        for (int cell = 0; cell < board.width * board.height && !error; cell++) {
            if (marks[cell] != mark)
                continue;
            char point[] = {(char)('a' + cell % board.width), (char)('a' + cell / board.width)};
            error = ttt_put_text(store, node, mark == TTT_X ? "AB" : "AW", placing, point,
                                 sizeof point, report);
            placing = TTT_CONTINUE;
        }
    }
    return error ? error : ttt_put_string(store, node, "PL", ttt_move_key(turn), report);
}

int ttt_move_milliseconds(const struct ttt_store *store, int32_t node)
{
    struct ttt_property time = ttt_properties_of(store, node);
    int milliseconds = ttt_next_value(&time, "MT") ? ttt_take_number(&time.value) : 0;
    return milliseconds > 0 ? milliseconds : 0;
}

/* ---- The result ---- */

static int ending_for_reason(struct ttt_cursor reason)
{
    if (ttt_says(reason, "r") || ttt_says(reason, "resign"))
        return TTT_END_RESIGNED;
    if (ttt_says(reason, "t") || ttt_says(reason, "time"))
        return TTT_END_TIMEOUT;
    if (ttt_says(reason, "f") || ttt_says(reason, "forfeit"))
        return TTT_END_FORFEIT;
    return TTT_END_AGREED;
}

static struct ttt_result parse_result(struct ttt_cursor value)
{
    struct ttt_cursor in = ttt_trimmed(value);
    int winner = ttt_peek(&in) == 'b' ? TTT_X : TTT_O;
    if (ttt_accept(&in, "b+") || ttt_accept(&in, "w+"))
        return (struct ttt_result){winner, ending_for_reason(in)};
    bool is_draw = ttt_says(in, "0") || ttt_says(in, "draw");
    return (struct ttt_result){TTT_NONE, is_draw ? TTT_END_AGREED : TTT_END_NONE};
}

const char *ttt_result_text(struct ttt_result result)
{
    static const char wins[][4][sizeof "B+R"] = {{"B+R", "B+T", "B+F", "B+"},
                                                 {"W+R", "W+T", "W+F", "W+"}};
    if (result.ending == TTT_END_NONE)
        return "";
    return result.winner == TTT_NONE
               ? "0"
               : wins[result.winner - TTT_X][result.ending - TTT_END_RESIGNED];
}

struct ttt_result ttt_stated_result(const struct ttt_store *store, int32_t leaf)
{
    struct ttt_result result = {TTT_NONE, TTT_END_NONE};
    for (int32_t node = leaf;; node = store->nodes[node].parent) {
        for (struct ttt_property p = ttt_properties_of(store, node); ttt_next_value(&p, "RE");)
            if (parse_result(p.value).ending != TTT_END_NONE)
                result = parse_result(p.value);
        int32_t parent = store->nodes[node].parent;
        if (result.ending != TTT_END_NONE || !parent || store->nodes[parent].child != node)
            return result;
    }
}

/* ---- Any value ---- */

static void note_setting(struct ttt_store *store, int32_t node, const char *key,
                         struct ttt_cursor value, struct ttt_report *report)
{
    struct ttt_heading *heading = ttt_heading_of(store, node);
    struct ttt_settings settings = heading->settings;
    struct ttt_report refusal;
    int error = ttt_apply_setting(&settings, key, value, &refusal);
    if (error == TTT_E_SYNTAX)
        ttt_remark(report, TTT_NOWHERE, "%s, so that value has no effect", refusal.sentences);
    else if (error)
        ttt_remark(report, TTT_NOWHERE, "%s, so that game cannot be played", refusal.sentences);
    if (node == heading->root) {
        heading->settings = settings;
        heading->is_unplayable |= error && error != TTT_E_SYNTAX;
    } else {
        heading->settings.width = settings.width;
        heading->settings.height = settings.height;
        heading->has_inner_tags = true;
    }
}

void ttt_note_value(struct ttt_store *store, int32_t node, const char *key, struct ttt_cursor value,
                    struct ttt_report *report)
{
    struct ttt_heading *heading = ttt_heading_of(store, node);
    struct ttt_step step;
    if (ttt_mover_of(key)) {
        step = parse_move_value(heading, ttt_mover_of(key), value);
        if (step.kind == TTT_DOES_MOVE)
            ttt_widen_to(heading, step.point);
        else if (step.kind == TTT_DOES_ODD)
            ttt_remark(report, value.place, "the move %s[%.*s] is no point such as hh", key,
                       TTT_QUOTED(value));
    } else if (is_setup_key(key)) {
        if (parse_setup(key, value, &step))
            ttt_widen_to(heading, step.far_corner);
        else if (!ttt_says(value, ""))
            ttt_remark(report, value.place, "%s[%.*s] is no set-up, and has no effect", key,
                       TTT_QUOTED(value));
    } else if (ttt_is_setting(key)) {
        note_setting(store, node, key, value, report);
    } else if (ttt_key_is(key, "RE")) {
        if (parse_result(value).ending == TTT_END_NONE && !ttt_says(value, "") &&
            !ttt_says(value, "?") && !ttt_says(value, "void"))
            ttt_remark(report, value.place, "\"%.*s\" is no SGF result, and has no effect",
                       TTT_QUOTED(value));
    } else if (node != heading->root && ttt_is_tag(key)) {
        heading->has_inner_tags = true;
    }
}
