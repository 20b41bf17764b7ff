#include "status_text.h"

#include "../common/verdicts.h"

const char *player_label(const Session *session, int seat)
{
    const char *name = session->names[seat].text;

    if (session->opponent == OPPONENT_LOCAL)
        return *name ? name : side_name(session->game, mark_of(session->match, seat));
    if (seat == session->my_seat)
        return "You";
    if (session->opponent == OPPONENT_COMPUTER)
        return "Computer";
    return *name ? name : "Opponent";
}

gboolean is_me(const Session *session, int seat)
{
    return session->opponent != OPPONENT_LOCAL && seat == session->my_seat;
}

struct phrase caller_name(const Connection *connection)
{
    struct phrase name = peer_name(connection->peer);

    return *name.text ? make_phrase("%s (%s)", connection->address, name.text)
                      : safe_text(connection->address);
}

struct phrase describe_session(const Session *session)
{
    struct phrase goal = describe_goal(session->game);

    if (session->opponent == OPPONENT_COMPUTER)
        return make_phrase("%s · Computer: %s%s%s", goal.text, level_name(session->level),
                           session->book ? " · Book: " : "",
                           session->book ? session->book_name.text : "");
    return make_phrase("%s · %s", goal.text,
                       session->opponent == OPPONENT_LOCAL ? "Two players" : "Network game");
}

static struct phrase describe_request(const Session *session, int asker)
{
    gboolean draw = ttt_match_info(session->match, asker, TTT_MATCH_REQUEST) == TTT_REQUEST_DRAW;

    return make_phrase(draw ? "%s offer%s a draw" : "%s ask%s to undo",
                       player_label(session, asker), is_me(session, asker) ? "" : "s");
}

struct phrase describe_status(const Session *session)
{
    int winner = ttt_game_winner(session->game), actor = ttt_match_actor(session->match);

    if (winner != TTT_NONE && is_me(session, seat_of(session->match, winner)))
        return safe_text("You win!");
    if (winner != TTT_NONE)
        return make_phrase("%s wins", player_label(session, seat_of(session->match, winner)));
    if (actor < 0)
        return safe_text("Draw");
    if (session->interrupted)
        return safe_text("Game interrupted");
    if (session_asker(session) >= 0)
        return describe_request(session, session_asker(session));
    if (session->opponent == OPPONENT_LOCAL)
        return make_phrase("%s to move", player_label(session, actor));
    if (actor == session->my_seat)
        return safe_text("Your turn");
    return safe_text(session->thinking ? "Thinking…" : "Opponent’s turn");
}

static struct phrase describe_result(const Session *session)
{
    int winner = ttt_game_winner(session->game);
    const char *loser = winner ? player_label(session, !seat_of(session->match, winner)) : "";
    struct phrase ending = describe_ending(session->game);
    int moves = moves_played(session->game);

    switch (ttt_game_ending(session->game)) {
    case TTT_END_RESIGNED:
        return make_phrase("%s resigned.", loser);
    case TTT_END_TIMEOUT:
        return make_phrase("%s ran out of time.", loser);
    case TTT_END_FORFEIT:
        return make_phrase("%s forfeited.", loser);
    default:
        return *ending.text ? as_sentence(ending.text)
                            : make_phrase("After %d move%s.", moves, plural(moves));
    }
}

static const char *const opening_rules[] = {
    [TTT_OPENING_PRO] = "Black begins on the centre, and must play far from it next.",
    [TTT_OPENING_LONG_PRO] = "Black begins on the centre, and must play far from it next.",
    [TTT_OPENING_SWAP] = "One places three stones, and the other chooses a colour.",
    [TTT_OPENING_SWAP2] =
        "One places three stones. The other picks a colour, or adds two and lets the first pick.",
    [TTT_OPENING_RIF] =
        "After three stones White may swap. Black offers two fifth moves, and White picks one.",
    [TTT_OPENING_YAMAGUCHI] =
        "Black places three stones and says how many fifth moves to offer. White may swap.",
    [TTT_OPENING_SOOSYRV8] =
        "Colours may be swapped after moves 3 and 4. White says how many fifth moves Black offers.",
    [TTT_OPENING_TARAGUCHI10] =
        "After each of five stones the other may swap. Black may instead offer ten fifth moves.",
};

static gboolean opening_acted_last(const ttt_match *match)
{
    g_autoptr(ttt_opening) opening = allocated(ttt_opening_create());

    checked(ttt_match_copy_opening(match, opening));
    return last_actor(match) >= 0 &&
           ttt_opening_history(opening, NULL, 0) == ttt_match_history(match, NULL, 0);
}

struct phrase describe_detail(const Session *session, gboolean pen)
{
    const ttt_game *game = session->game;
    int last = last_actor(session->match);
    struct phrase variant = describe_variant(game, true);

    if (ttt_game_is_finished(game))
        return describe_result(session);
    if (last_reply_is_due(game))
        return make_phrase("Last reply: %s draws by making a row too.", side_name(game, TTT_O));
    if (ttt_game_last_move(game) == TTT_PASS)
        return make_phrase("%s passed.", player_label(session, last));
    if (opening_acted_last(session->match) && !is_me(session, last))
        return make_phrase("%s %s.", player_label(session, last),
                           describe_last_step(session->match, FALSE).text);
    if (step_of(session->match) != TTT_STEP_OVER && !pen)
        return safe_text(opening_rules[terms_of(session->match).opening]);
    if (pen && session_is_my_turn(session))
        return session_sides_are_open(session)
                   ? safe_text("Draw X or O to choose your side.")
                   : make_phrase("Draw an %s.", mark_name(ttt_game_turn(game)));
    if (session->opponent == OPPONENT_LOCAL)
        return *variant.text ? variant : make_phrase("Move %d", moves_played(game) + 1);
    return join_phrases(
        make_phrase("You play %s.", side_name(game, mark_of(session->match, session->my_seat))),
        " ", session_is_my_turn(session) ? variant : safe_text(""));
}

struct phrase describe_network(const Network *network)
{
    struct phrase name = network->partner ? caller_name(network->partner) : safe_text("");
    const char *partner = name.text;

    if (network->dialing)
        return make_phrase("Connecting to %s…", network->address);
    switch (network_state(network)) {
    case TTT_STATE_CLOSED:
        return network->service ? make_phrase("Waiting for a player at %s", network->address)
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
