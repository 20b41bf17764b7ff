/* Takes a ttt_game down as steps. */
#include "replay.h"

#include "settings.h"

struct ttt_result ttt_result_of(const ttt_game *game)
{
    bool by_board = ttt_game_is_finished(game) && !ttt_ending_is_declared(game->ending);
    return (struct ttt_result){ttt_game_winner(game),
                               by_board ? TTT_END_AGREED : ttt_game_ending(game)};
}

static struct ttt_step step_on_cell(const ttt_game *game, int kind, int mark, int cell)
{
    if (cell == TTT_PASS)
        return (struct ttt_step){.kind = TTT_STEP_PASS, .mark = mark};
    struct ttt_point point = {cell % ttt_game_width(game), cell / ttt_game_width(game)};
    return (struct ttt_step){.kind = kind, .mark = mark, .point = point, .far_corner = point};
}

static int capture_setup(struct ttt_store *store, struct ttt_entry *entry, const ttt_game *game,
                         struct ttt_report *report)
{
    int error = TTT_OK;
    for (int mark = TTT_X; mark <= TTT_O; mark++)
        for (int cell = 0; cell < ttt_game_width(game) * ttt_game_height(game) && !error; cell++)
            if (ttt_game_mark(game, cell) == mark)
                error = ttt_store_step(store, entry, step_on_cell(game, TTT_STEP_PUT, mark, cell),
                                       report);
    struct ttt_step turn = {.kind = TTT_STEP_TURN, .mark = game->side};
    if (!error && (turn.mark == TTT_O || ttt_is_setup(&store->steps[entry->last])))
        error = ttt_store_step(store, entry, turn, report);
    return error;
}

static int capture_game(struct ttt_store *store, ttt_game *game, struct ttt_report *report)
{
    struct ttt_result result = ttt_result_of(game);
    int32_t moves[2 * TTT_MAX_CELLS + 2];
    int plies = ttt_game_history(game, moves, sizeof moves / sizeof *moves);
    while (ttt_game_undo(game) == TTT_OK)
        continue;

    int heading = ttt_store_heading(
        store, (struct ttt_heading){TTT_FORMAT_SGF, .settings = ttt_settings_of(game)});
    struct ttt_entry entry = {0};
    int error = heading < 0 ? heading : ttt_store_tree(store, &entry, heading, TTT_NOWHERE);
    if (!error)
        error = capture_setup(store, &entry, game, report);
    int mark = game->side;
    for (int ply = 0; ply < plies && !error; ply++, mark = ttt_opponent(mark))
        error = ttt_store_step(store, &entry, step_on_cell(game, TTT_STEP_MOVE, mark, moves[ply]),
                               report);
    entry.result = result;
    return error ? error : ttt_store_game(store, entry, report);
}

int ttt_store_played(struct ttt_store *store, ttt_game *game, struct ttt_report *report)
{
    int headings = store->heading.count, steps = store->step.count;
    int index = capture_game(store, game, report);
    if (index < 0) {
        store->heading.count = headings;
        store->step.count = steps;
    }
    return index;
}
