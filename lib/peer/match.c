/* An opening and the game that follows it, as one list of actions. */
#include "peer.h"

static int moves_after_opening(const struct ttt_peer_match *match)
{
    return match->game->plies - match->opening->game->plies;
}

int ttt_match_actor(const struct ttt_peer_match *match)
{
    return ttt_opening_actor(match->opening) ^ (moves_after_opening(match) % 2);
}

int ttt_match_count(const struct ttt_peer_match *match)
{
    return match->opening->length + moves_after_opening(match);
}

struct ttt_message ttt_match_next_message(const struct ttt_peer_match *match)
{
    bool over = ttt_opening_is_over(match->opening);
    return (struct ttt_message){
        .verb = over ? TTT_VERB_MOVE : TTT_VERB_ACT,
        .move = {over ? match->game->plies : match->opening->length, "", TTT_UNLIMITED},
    };
}

int ttt_match_act(struct ttt_peer_match *match, int action)
{
    if (ttt_opening_is_over(match->opening))
        return ttt_game_move(match->game, action);
    int error = ttt_opening_act(match->opening, action);
    if (moves_after_opening(match) < 0)
        ttt_game_move(match->game, action);
    return error;
}

int ttt_match_count_before_last(const struct ttt_peer_match *match, int seat)
{
    const ttt_opening *opening = match->opening;
    int count = ttt_match_count(match) - 1;
    if (count >= opening->length && ttt_match_actor(match) == seat)
        count--;
    while (count >= 0 && count < opening->length && opening->actors[count] != seat)
        count--;
    return count;
}

void ttt_match_rewind(struct ttt_peer_match *match, int count)
{
    while (match->opening->length > count)
        ttt_opening_undo(match->opening);
    while (ttt_match_count(match) > count)
        ttt_game_undo(match->game);
}
