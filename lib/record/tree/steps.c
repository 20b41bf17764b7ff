#include "steps.h"

#include "escape.h"

/* In SGF capitals are the lines past 26, which no board here has, so they pass as small letters. */
bool ttt_take_point(struct ttt_cursor *in, struct ttt_point *point)
{
    ttt_skip_space(in);
    int column = ttt_take(in), row = ttt_take(in);
    ttt_skip_space(in);
    *point = (struct ttt_point){(uint8_t)(column - 'a'), (uint8_t)(row - 'a')};
    return ttt_is_letter(column) && ttt_is_letter(row);
}

static struct ttt_step move_step(const struct ttt_tree *tree, int mark, struct ttt_point point)
{
    bool is_old_pass = point.column == 't' - 'a' && point.row == 't' - 'a' &&
                       tree->format == TTT_FORMAT_SGF && tree->settings.width <= 19 &&
                       tree->settings.height <= 19;
    return (struct ttt_step){is_old_pass ? TTT_DOES_PASS : TTT_DOES_MOVE, mark, point, point};
}

static struct ttt_step parse_move_value(const struct ttt_tree *tree, int mark, struct ttt_cursor in)
{
    struct ttt_point point;
    if (ttt_says(in, "") || ttt_says(in, "pass"))
        return (struct ttt_step){TTT_DOES_PASS, .mark = mark};
    if (!ttt_take_point(&in, &point) || !ttt_is_empty(in))
        return (struct ttt_step){TTT_DOES_BAD_MOVE, .mark = mark};
    return move_step(tree, mark, point);
}

bool ttt_is_setup_key(const char *key)
{
    return (*key == 'A' || *key == 'P' || *key == 'K') &&
           ttt_key_is_among(key, " AB AW AE PL KV KB ");
}

/* KV[aa:3] and KB[5]. */
static bool parse_variant_setup(const char *key, struct ttt_cursor in, struct ttt_step *step)
{
    bool is_age = ttt_key_is(key, "KV");
    *step = (struct ttt_step){.kind = is_age ? TTT_DOES_AGE : TTT_DOES_SEND};
    if (is_age && !(ttt_take_point(&in, &step->point) && ttt_accept(&in, ":")))
        return false;
    ttt_skip_space(&in);
    int number = ttt_take_number(&in);
    step->mark = (uint8_t)number;
    return number >= is_age && number <= (is_age ? TTT_MAX_SIDE : 9) && ttt_says(in, "");
}

static bool parse_setup(const char *key, struct ttt_cursor in, struct ttt_step *step)
{
    if (*key == 'K')
        return parse_variant_setup(key, in, step);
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
    return (struct ttt_steps){ttt_tree_of(store, node), own->mark ? own : NULL,
                              ttt_properties_of(store, node)};
}

bool ttt_take_step(struct ttt_steps *steps, struct ttt_step *step)
{
    const struct ttt_node *own = steps->own_move;
    if (own) {
        *step = move_step(steps->tree, own->mark, (struct ttt_point){own->column, own->row});
        step->kind = own->is_pass ? TTT_DOES_PASS : step->kind;
        steps->own_move = NULL;
        return true;
    }
    for (struct ttt_property *p = &steps->property; ttt_next_property(p);) {
        int mover = ttt_mover_of(p->key);
        if (mover && !p->is_further) {
            *step = parse_move_value(steps->tree, mover, p->value);
            return true;
        }
        if (ttt_is_setup_key(p->key) && parse_setup(p->key, p->value, step))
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

int ttt_cell_of_move(const struct ttt_tree *tree, struct ttt_step move, const ttt_game *game)
{
    if (move.kind != TTT_DOES_MOVE)
        return move.kind == TTT_DOES_PASS ? TTT_PASS : TTT_E_SYNTAX;
    return ttt_game_cell(game, ttt_row_on(tree, move.point, ttt_game_height(game)),
                         move.point.column);
}

int ttt_add_move(struct ttt_store *store, int32_t parent, int32_t after, int mark,
                 const struct ttt_point *point, struct ttt_place place, struct ttt_report *report)
{
    int node = ttt_add_node(store, parent, after, place, report);
    if (node > 0) {
        ttt_set_move(store, node, mark, point);
        if (point)
            ttt_widen_to(ttt_edit_tree(store, node), *point);
    }
    return node;
}

/* Lists the cells that change to `mark`, or without `before`, those that have an age. */
static int state_points(struct ttt_store *store, int32_t node, const char *key,
                        const struct ttt_set_up *set_up, const uint8_t *before, int mark, int width,
                        struct ttt_report *report)
{
    enum ttt_placing placing = TTT_APPEND;
    int error = TTT_OK;
    for (int cell = 0; cell < TTT_MAX_CELLS && !error; cell++) {
        if (before ? set_up->marks[cell] != mark || before[cell] == mark : set_up->ages[cell] == 0)
            continue;
        char value[sizeof "aa:26"] = {(char)('a' + cell % width), (char)('a' + cell / width), ':'};
        struct ttt_text age = ttt_text_begin(value + 3, 3);
        ttt_text_int(&age, set_up->ages[cell]);
        error = ttt_put_text(store, node, key, placing, value, before ? 2 : 3 + age.length, report);
        placing = TTT_CONTINUE;
    }
    return error;
}

int ttt_state_setup(struct ttt_store *store, int32_t node, const struct ttt_set_up *set_up,
                    const uint8_t *before, int width, struct ttt_report *report)
{
    static const char keys[][3] = {[TTT_NONE] = "AE", [TTT_X] = "AB", [TTT_O] = "AW"};
    static const uint8_t empty[TTT_MAX_CELLS];
    int error = TTT_OK;
    for (int mark = TTT_NONE; mark <= TTT_O && !error; mark++)
        error = state_points(store, node, keys[mark], set_up, before ? before : empty, mark, width,
                             report);
    if (!error)
        error = state_points(store, node, "KV", set_up, NULL, TTT_NONE, width, report);
    if (!error && set_up->board != TTT_ANY_BOARD)
        error =
            ttt_put_string(store, node, "KB", (char[]){ttt_digit_of(set_up->board + 1), 0}, report);
    return error ? error : ttt_put_string(store, node, "PL", ttt_move_key(set_up->turn), report);
}

int ttt_move_milliseconds(const struct ttt_store *store, int32_t node)
{
    struct ttt_property time = ttt_properties_of(store, node);
    int milliseconds = ttt_next_value(&time, "MT") ? ttt_take_number(&time.value) : 0;
    return milliseconds > 0 ? milliseconds : 0;
}

void ttt_note_step(struct ttt_tree *tree, const char *key, struct ttt_cursor value,
                   struct ttt_report *report)
{
    struct ttt_step step;
    if (ttt_mover_of(key)) {
        step = parse_move_value(tree, ttt_mover_of(key), value);
        if (step.kind == TTT_DOES_MOVE)
            ttt_widen_to(tree, step.point);
        else if (step.kind == TTT_DOES_BAD_MOVE)
            ttt_remark(report, value.place, "the move %s[%.*s] is no point such as hh", key,
                       TTT_QUOTED(value));
    } else if (parse_setup(key, value, &step)) {
        ttt_widen_to(tree, step.far_corner);
    } else if (!ttt_says(value, "")) {
        ttt_remark(report, value.place, "%s[%.*s] is no set-up, and has no effect", key,
                   TTT_QUOTED(value));
    }
}
