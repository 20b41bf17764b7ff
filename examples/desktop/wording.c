#include "wording.h"

#include "../common/verdicts.h"

const char *player_label(const Match *match, int mark)
{
    if (match->opponent == OPPONENT_LOCAL)
        return *match->names[mark].text ? match->names[mark].text : side_name(match->game, mark);
    if (mark == match->my_mark)
        return "You";
    if (match->opponent == OPPONENT_COMPUTER)
        return "Computer";
    return *match->names[mark].text ? match->names[mark].text : "Opponent";
}

gboolean is_me(const Match *match, int mark)
{
    return match->opponent != OPPONENT_LOCAL && mark == match->my_mark;
}

struct phrase caller_name(const Link *link)
{
    struct phrase name = peer_name(link->peer);

    return *name.text ? make_phrase("%s (%s)", link->address, name.text) : safe_text(link->address);
}

struct phrase describe_match(const Match *match)
{
    struct phrase goal =
        make_phrase("%s%d in a row", ttt_game_rules(match->game) & TTT_RULE_EXACT ? "Exactly " : "",
                    ttt_game_k(match->game));

    if (match->opponent == OPPONENT_COMPUTER)
        return make_phrase("%s · Computer: %s", goal.text, level_name(match->level));
    return make_phrase("%s · %s", goal.text,
                       match->opponent == OPPONENT_LOCAL ? "Two players" : "Network game");
}

struct phrase describe_status(const Match *match)
{
    int winner = ttt_game_winner(match->game);
    int turn = contest_turn(match->contest, match->game);
    gboolean at_one_screen = match->opponent == OPPONENT_LOCAL;

    if (winner == match->my_mark && !at_one_screen)
        return safe_text("You win!");
    if (winner != TTT_NONE)
        return make_phrase("%s wins", player_label(match, winner));
    if (ttt_game_is_finished(match->game))
        return safe_text("Draw");
    if (match->interrupted)
        return safe_text("Game interrupted");
    if (at_one_screen)
        return make_phrase("%s to move", player_label(match, turn));
    if (turn == match->my_mark)
        return safe_text("Your turn");
    return safe_text(match->opponent == OPPONENT_COMPUTER ? "Thinking…" : "Opponent’s turn");
}

/* The terminal's words as a sentence, with "You resigned" for "O resigned". */
static struct phrase describe_result(const Match *match)
{
    int loser = other_mark(ttt_game_winner(match->game));
    struct phrase ending = describe_ending(match->game);

    if (!*ending.text)
        return safe_text("Press F2 to play again.");
    if (*ending.text == *mark_name(loser))
        return make_phrase("%s%s.", player_label(match, loser), ending.text + 1);
    return make_phrase("%c%s.", g_ascii_toupper(*ending.text), ending.text + 1);
}

struct phrase describe_detail(const Match *match, gboolean pen)
{
    const ttt_game *game = match->game;
    int turn = ttt_game_turn(game);
    gboolean only_opening =
        moves_played(game) == ttt_opening_info(match->contest->opening, TTT_OPENING_INFO_STONES);
    int actor = only_opening ? last_actors_mark(match->contest) : TTT_NONE;

    if (ttt_game_is_finished(game))
        return describe_result(match);
    if (last_reply_is_due(game))
        return make_phrase("Last reply: %s draws by making a row too.", side_name(game, TTT_O));
    if (ttt_game_last_move(game) == TTT_PASS)
        return make_phrase("%s passed.", player_label(match, other_mark(turn)));
    if (actor != TTT_NONE && !is_me(match, actor))
        return make_phrase("%s %s.", player_label(match, actor),
                           describe_last_action(match->contest, FALSE).text);
    if (pen && match_is_my_turn(match))
        return match_sides_are_open(match) ? safe_text("Draw X or O to choose your side.")
                                           : make_phrase("Draw an %s.", mark_name(turn));
    if (match->opponent == OPPONENT_LOCAL)
        return make_phrase("Move %d", moves_played(game) + 1);
    return make_phrase("You play %s.", side_name(game, match->my_mark));
}

struct phrase describe_network(const Network *network)
{
    struct phrase name = network->partner ? caller_name(network->partner) : safe_text("");
    const char *partner = name.text;

    if (network->dialing)
        return make_phrase("Connecting to %s…", network->place);
    switch (network_state(network)) {
    case TTT_STATE_CLOSED:
        return network->service ? make_phrase("Waiting for a player at %s", network->place)
                                : safe_text("");
    case TTT_STATE_OFFERING:
        return make_phrase("Waiting for %s to accept…", partner);
    case TTT_STATE_OFFERED:
        return make_phrase("%s offers a game", partner);
    case TTT_STATE_RESIGNING:
        return safe_text("Resigning…");
    default:
        return make_phrase("Connected to %s", partner);
    }
}
