#include "puzzles.h"

#include "../../common/games.h"
#include "../terminal/terminal.h"
#include "selection.h"

const char *difficulty_name(int difficulty)
{
    static const char *const names[] = {"", "easy", "medium", "hard"};

    return names[difficulty];
}

struct phrase describe_task(const struct puzzle *puzzle, const char *side)
{
    return make_phrase("%s to play and win in %d", side, (puzzle->plies + 1) / 2);
}

bool has_puzzles(const struct source *source)
{
    return ttt_record_next_puzzle(source->record, TTT_NO_NODE) > 0;
}

int read_next_puzzle(const struct source *source, int node, struct puzzle *puzzle)
{
    ttt_record *record = source->record;

    while ((node = must(ttt_record_next_puzzle(record, node)))) {
        int index = ttt_record_index(record, node);
        struct phrase message;

        if (!replay_source(source, index, puzzle->game, &message) &&
            !ttt_game_is_started(puzzle->game))
            die("%s: game %d: %s", source->name.text, index + 1, message.text);
        must(ttt_record_replay_to(record, node, puzzle->game));
        puzzle->plies = ttt_record_puzzle(record, node);
        puzzle->difficulty = TTT_DIFFICULTY_ANY;
        if (!ttt_game_is_finished(puzzle->game))
            break;
        complain("%s: game %d: the puzzle's game is over already", source->name.text, index + 1);
    }
    return node;
}
