/*
 * A peer against any bytes, with calls of its own in between. The first byte says whether it
 * dialed, and whether it speaks version 2. After that, a byte from 0xEC up is a call, and every
 * other comes from the wire.
 */
#include "fuzz.h"

#define FIRST_CALL 0xEC

/* What the events have told the application. */
struct watcher {
    ttt_peer *peer;
    ttt_game *game;
    bool closed;
    int winner, ending; /* of the last game, which only a new game may change */
};

static void take_output(ttt_peer *peer)
{
    char bytes[2048];
    int length = ttt_peer_drain(peer, bytes, sizeof bytes);

    require(length >= 0 && ttt_peer_drain(peer, NULL, 0) == 0);
    require(length == 0 || bytes[length - 1] == '\n');
    for (int i = 0; i < length; i++)
        require(bytes[i] == '\n' || (bytes[i] >= ' ' && bytes[i] <= '~'));
}

static void take_events(struct watcher *watcher)
{
    bool may_have_changed = false;

    for (int event; (event = ttt_peer_next_event(watcher->peer)) != TTT_EVENT_NONE;) {
        require(event > 0 && !watcher->closed);
        watcher->closed = event == TTT_EVENT_CLOSED;
        require(event != TTT_EVENT_FINISHED || watcher->ending == TTT_END_NONE);
        if (event == TTT_EVENT_STARTED)
            watcher->winner = watcher->ending = 0;
        may_have_changed |= event == TTT_EVENT_FINISHED;
        if (event == TTT_EVENT_CLOSED || event == TTT_EVENT_DECLINED)
            require(ttt_peer_info(watcher->peer, TTT_PEER_REASON) > TTT_REASON_NONE);
    }
    require(watcher->closed == (ttt_peer_info(watcher->peer, TTT_PEER_STATE) == TTT_STATE_CLOSED));

    require(ttt_peer_copy_game(watcher->peer, watcher->game) == TTT_OK);
    require(may_have_changed || (ttt_game_winner(watcher->game) == watcher->winner &&
                                 ttt_game_ending(watcher->game) == watcher->ending));
    watcher->winner = ttt_game_winner(watcher->game);
    watcher->ending = ttt_game_ending(watcher->game);
}

/* The last legal action is the one that prolongs an opening: extend, offer, or the most offers. */
static void act_in_opening(struct watcher *watcher)
{
    int32_t actions[TTT_MAX_CELLS];
    ttt_opening *opening = ttt_opening_create();

    require(ttt_peer_copy_opening(watcher->peer, opening) == TTT_OK);
    int count = ttt_opening_legal_actions(opening, actions, TTT_MAX_CELLS);
    if (count > 0)
        ttt_peer_act(watcher->peer, actions[count - 1], 1);
    ttt_opening_destroy(opening);
}

static void make_call(struct watcher *watcher, int call)
{
    int32_t moves[TTT_MAX_CELLS];
    int count = ttt_game_legal_moves(watcher->game, moves, TTT_MAX_CELLS);

    if (call < 2)
        ttt_peer_offer(watcher->peer, watcher->game, TTT_X + call);
    else if (call < 5)
        ttt_peer_answer(watcher->peer, call - 1);
    else if (call == 5)
        ttt_peer_resign(watcher->peer);
    else if (call == 6)
        ttt_peer_close(watcher->peer, TTT_REASON_QUIT);
    else if (call == 7)
        ttt_peer_move(watcher->peer, TTT_PASS);
    else if (call < 10)
        ttt_peer_ask(watcher->peer, call - 7);
    else if (call == 10)
        ttt_peer_lose_on_time(watcher->peer);
    else if (call == 11)
        act_in_opening(watcher);
    else if (call == 12)
        ttt_peer_act(watcher->peer, TTT_ACTION_SWAP, 1);
    else if (call == 13)
        ttt_peer_ping(watcher->peer);
    else if (call == 14)
        ttt_peer_offer_match(watcher->peer, watcher->game, TTT_X, TTT_OPENING_SWAP2, 9, 1, 5);
    else if (count > 0)
        ttt_peer_move(watcher->peer, moves[(call - 15) % count]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    struct watcher watcher = {.peer = ttt_peer_create(data[0] & 1), .game = ttt_game_create()};

    if (data[0] & 2)
        ttt_peer_introduce(watcher.peer, 3, "fuzz");
    for (size_t at = 1; at < size;) {
        size_t length = 0;

        while (at + length < size && data[at + length] < FIRST_CALL)
            length++;
        take_output(watcher.peer);
        if (length == 0) {
            make_call(&watcher, data[at++] - FIRST_CALL);
        } else {
            int taken = ttt_peer_receive(watcher.peer, (const char *)data + at, length);

            require(taken > 0 && (size_t)taken <= length);
            at += (size_t)taken;
        }
        take_events(&watcher);
    }
    ttt_peer_destroy(watcher.peer);
    ttt_game_destroy(watcher.game);
    return 0;
}
