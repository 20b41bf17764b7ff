#include "defaults.h"

static bool has_gravity(int rules)
{
    return ttt_rules_have(rules, TTT_RULE_GRAVITY);
}

static bool is_ultimate(int rules)
{
    return ttt_rules_have(rules, TTT_RULE_ULTIMATE);
}

static bool board_holds(struct ttt_settings board, const struct ttt_tree *tree)
{
    return board.width >= tree->columns_used && board.height >= tree->rows_used;
}

static int usual_k_on(struct ttt_settings board)
{
    int rules = board.rules == TTT_UNSTATED ? TTT_RULE_FREESTYLE : board.rules;
    return is_ultimate(rules) ? 3 : ttt_default_k(board.width, board.height, rules);
}

/* RenLib is a renju program, and freestyle is what a game has when nobody has chosen. */
static int usual_rules(const struct ttt_tree *tree, struct ttt_settings stated)
{
    bool is_library = tree->format == TTT_FORMAT_RENLIB && stated.k == 5;
    return is_library && !tree->ignores_fouls ? TTT_RULE_RENJU : TTT_RULE_FREESTYLE;
}

/* Without a size, SGF is never meant for a tic-tac-toe board, but under that game's variants. */
static int least_side(const struct ttt_tree *tree, struct ttt_settings stated)
{
    bool is_variant = ttt_rules_have(stated.rules, TTT_RULE_MISERE | TTT_RULE_VANISHING);
    return stated.k == TTT_UNSTATED && tree->format == TTT_FORMAT_SGF && !is_variant ? 5 : stated.k;
}

struct ttt_settings ttt_usual_board(const struct ttt_tree *tree, struct ttt_settings stated)
{
    static const int sides[] = {3, 15, 20, TTT_MAX_SIDE};
    struct ttt_settings board = {tree->list_width, tree->list_height, 0, stated.rules};
    if (!tree->list_height && has_gravity(stated.rules)) {
        board.width = tree->columns_used > 7 ? tree->columns_used : 7;
        board.height = tree->rows_used > 6 ? tree->rows_used : 6;
    } else if (!tree->list_height && is_ultimate(stated.rules)) {
        board.width = board.height = 9;
    } else if (!tree->list_height) {
        for (const int *side = sides;
             board.width < TTT_MAX_SIDE && (board.width == 0 || !board_holds(board, tree) ||
                                            board.width < least_side(tree, stated));
             side++)
            board.width = board.height = *side;
    }
    board.k = usual_k_on(board);
    board.rules = TTT_RULE_FREESTYLE;
    return board;
}

static bool could_be_ultimate(struct ttt_settings stated)
{
    return (stated.width == TTT_UNSTATED || (stated.width == 9 && stated.height == 9)) &&
           (stated.k == TTT_UNSTATED || stated.k == 3);
}

struct ttt_settings ttt_completed_settings(const struct ttt_tree *tree, struct ttt_settings stated,
                                           struct ttt_settings own)
{
    struct ttt_settings settings = stated;
    if (is_ultimate(own.rules) && !could_be_ultimate(stated))
        own.rules = TTT_RULE_FREESTYLE;
    if (settings.rules == TTT_UNSTATED)
        settings.rules = own.rules == TTT_RULE_FREESTYLE ? usual_rules(tree, stated) : own.rules;
    if (tree->format == TTT_FORMAT_COLUMNS &&
        !(has_gravity(own.rules) && has_gravity(settings.rules)))
        own = TTT_FOUR_IN_A_ROW;
    if (is_ultimate(settings.rules))
        return ttt_settings_or(settings, (struct ttt_settings){9, 9, 3, TTT_RULE_ULTIMATE});
    if (settings.width == TTT_UNSTATED) {
        bool suits = board_holds(own, tree) && own.width >= least_side(tree, stated) &&
                     (has_gravity(own.rules) || !has_gravity(settings.rules));
        struct ttt_settings board =
            suits || tree->list_height ? own : ttt_usual_board(tree, stated);
        settings.width = board.width;
        settings.height = board.height;
    }
    if (settings.k == TTT_UNSTATED) {
        bool is_own_game = settings.width == own.width && settings.height == own.height &&
                           has_gravity(settings.rules) == has_gravity(own.rules);
        settings.k = is_own_game && tree->format != TTT_FORMAT_SGF ? own.k : usual_k_on(settings);
    }
    return settings;
}

struct ttt_settings ttt_usual_settings(const struct ttt_tree *tree, struct ttt_settings stated)
{
    struct ttt_settings settings =
        stated.width == TTT_UNSTATED ? ttt_usual_board(tree, stated) : stated;
    settings.rules = stated.rules == TTT_UNSTATED ? usual_rules(tree, stated) : stated.rules;
    settings.k = stated.k == TTT_UNSTATED ? usual_k_on(settings) : stated.k;
    return settings;
}

bool ttt_has_full_column(const struct ttt_tree *tree)
{
    return tree->format == TTT_FORMAT_COLUMNS && tree->list_width == TTT_FOUR_IN_A_ROW.width &&
           tree->list_height > TTT_FOUR_IN_A_ROW.height;
}
