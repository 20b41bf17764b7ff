#include "status_text.h"

#include "../common/verdicts.h"

const char *player_label(const Session *session, int mark)
{
    if (session->opponent == OPPONENT_LOCAL)
        return *session->names[mark].text ? session->names[mark].text
                                          : side_name(session->game, mark);
    if (mark == session->my_mark)
        return "You";
    if (session->opponent == OPPONENT_COMPUTER)
        return "Computer";
    return *session->names[mark].text ? session->names[mark].text : "Opponent";
}

gboolean is_me(const Session *session, int mark)
{
    return session->opponent != OPPONENT_LOCAL && mark == session->my_mark;
}

struct phrase caller_name(const Connection *connection)
{
    struct phrase name = peer_name(connection->peer);

    return *name.text ? make_phrase("%s (%s)", connection->address, name.text)
                      : safe_text(connection->address);
}

struct phrase describe_session(const Session *session)
{
    struct phrase goal = make_phrase(
        "%s%d in a row", ttt_game_rules(session->game) & TTT_RULE_EXACT ? "Exactly " : "",
        ttt_game_k(session->game));

    if (session->opponent == OPPONENT_COMPUTER)
        return make_phrase("%s · Computer: %s", goal.text, level_name(session->level));
    return make_phrase("%s · %s", goal.text,
                       session->opponent == OPPONENT_LOCAL ? "Two players" : "Network game");
}

struct phrase describe_status(const Session *session)
{
    int winner = ttt_game_winner(session->game);
    int turn = contest_turn(session->contest, session->game);
    gboolean at_one_screen = session->opponent == OPPONENT_LOCAL;

    if (winner == session->my_mark && !at_one_screen)
        return safe_text("You win!");
    if (winner != TTT_NONE)
        return make_phrase("%s wins", player_label(session, winner));
    if (ttt_game_is_finished(session->game))
        return safe_text("Draw");
    if (session->interrupted)
        return safe_text("Game interrupted");
    if (at_one_screen)
        return make_phrase("%s to move", player_label(session, turn));
    if (turn == session->my_mark)
        return safe_text("Your turn");
    return safe_text(session->opponent == OPPONENT_COMPUTER ? "Thinking…" : "Opponent’s turn");
}

/* The terminal's words as a sentence, with "You resigned" for "O resigned". */
static struct phrase describe_result(const Session *session)
{
    int loser = other_mark(ttt_game_winner(session->game));
    struct phrase ending = describe_ending(session->game);

    if (!*ending.text)
        return safe_text("Press F2 to play again.");
    if (*ending.text == *mark_name(loser))
        return make_phrase("%s%s.", player_label(session, loser), ending.text + 1);
    return make_phrase("%c%s.", g_ascii_toupper(*ending.text), ending.text + 1);
}

struct phrase describe_detail(const Session *session, gboolean pen)
{
    const ttt_game *game = session->game;
    int turn = ttt_game_turn(game);
    gboolean only_opening =
        moves_played(game) == ttt_opening_info(session->contest->opening, TTT_OPENING_INFO_STONES);
    int actor = only_opening ? last_actors_mark(session->contest) : TTT_NONE;

    if (ttt_game_is_finished(game))
        return describe_result(session);
    if (last_reply_is_due(game))
        return make_phrase("Last reply: %s draws by making a row too.", side_name(game, TTT_O));
    if (ttt_game_last_move(game) == TTT_PASS)
        return make_phrase("%s passed.", player_label(session, other_mark(turn)));
    if (actor != TTT_NONE && !is_me(session, actor))
        return make_phrase("%s %s.", player_label(session, actor),
                           describe_last_action(session->contest, FALSE).text);
    if (pen && session_is_my_turn(session))
        return session_sides_are_open(session) ? safe_text("Draw X or O to choose your side.")
                                               : make_phrase("Draw an %s.", mark_name(turn));
    if (session->opponent == OPPONENT_LOCAL)
        return make_phrase("Move %d", moves_played(game) + 1);
    return make_phrase("You play %s.", side_name(game, session->my_mark));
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
