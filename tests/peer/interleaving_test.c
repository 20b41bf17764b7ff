/*
 * Version 2 under every interleaving. From each point of a game, the two sides make every series
 * of a few calls, with each line delivered at every possible moment. Whenever no line is on its
 * way, they must agree on the state, on the open request and on every game so far.
 */
#include <stdlib.h>

#include "../../lib/base/random.h"
#include "../../lib/peer/state.h"
#include "../rules/play.h"

enum {
    MOST_CALLS = 5,
    SEEN_SLOTS = 1 << 20,
};

enum call {
    ACT,
    ACT_OTHERWISE,
    ASK_DRAW,
    ASK_TAKEBACK,
    ACCEPT,
    DECLINE,
    RESIGN,
    LOSE_ON_TIME,
    OFFER,
    CALLS,
    PING = CALLS, /* it would only multiply the interleavings, so only the random runs make it */
    DELIVER,
};

struct pair {
    ttt_peer *peers[2];
    uint64_t stories[2]; /* a hash of each side's finished games */
};

static uint64_t *seen;
static long states, events_seen[TTT_EVENT_TAKEN_BACK + 1];

static uint64_t mixed(uint64_t hash, int64_t fact)
{
    return ttt_scramble(hash + 1) ^ (uint64_t)fact;
}

static uint64_t match_hash(const ttt_peer *peer)
{
    const ttt_match *match = peer->match;
    uint64_t hash = mixed(match->game->ending * 3 + match->game->winner,
                          peer->has_played && peer->my_seat != peer->dialed);
    for (int i = 0; i < match->opening->length; i++)
        hash = mixed(hash, match->opening->actions[i]);
    for (int i = 0; i < match->game->plies; i++)
        hash = mixed(hash, match->game->history[i]);
    return hash;
}

static int act_somehow(ttt_peer *peer, bool otherwise)
{
    int32_t legal[TTT_MAX_CELLS];
    int count = ttt_opening_legal_actions(peer->match->opening, legal, TTT_MAX_CELLS);
    if (otherwise && (count == 0 || legal[0] != TTT_ACTION_SWAP))
        return TTT_E_STATE;
    if (count == 0)
        ttt_game_legal_moves(peer->match->game, legal, TTT_MAX_CELLS);
    return ttt_game_is_finished(peer->match->game) ? TTT_E_STATE
                                                   : ttt_peer_move(peer, legal[otherwise]);
}

static int deliver_line(ttt_peer *from, ttt_peer *to)
{
    char byte = 0;
    while (byte != '\n' && ttt_peer_drain(from, &byte, 1) == 1)
        expect_eq(ttt_peer_receive(to, &byte, 1), 1);
    return byte ? TTT_OK : TTT_E_STATE;
}

/* On 5x5 with k = 4 and always the lowest cell, O has a line at move 16. */
static int offer_swap(ttt_peer *peer)
{
    static ttt_game *settings;
    if (!settings)
        settings = new_game(5, 5, 4, TTT_RULE_FREESTYLE);
    return ttt_peer_offer_match(peer, settings, TTT_X, TTT_OPENING_SWAP, 1000, 0, TTT_UNLIMITED);
}

static int make_call(struct pair *pair, int side, enum call call)
{
    ttt_peer *peer = pair->peers[side];
    switch (call) {
    case ACT:
    case ACT_OTHERWISE:
        return act_somehow(peer, call == ACT_OTHERWISE);
    case ASK_DRAW:
    case ASK_TAKEBACK:
        return ttt_peer_ask(peer, call == ASK_DRAW ? TTT_REQUEST_DRAW : TTT_REQUEST_TAKEBACK);
    case ACCEPT:
    case DECLINE:
        return ttt_peer_answer(peer, call == ACCEPT ? TTT_ANSWER_ACCEPT : TTT_ANSWER_DECLINE);
    case RESIGN:
        return ttt_peer_resign(peer);
    case LOSE_ON_TIME:
        return ttt_peer_lose_on_time(peer);
    case OFFER:
        return offer_swap(peer);
    case PING:
        return ttt_peer_ping(peer);
    default:
        return deliver_line(peer, pair->peers[!side]);
    }
}

static void expect_agreement(const struct pair *pair)
{
    static const int opposite[TTT_STATE_CLOSED] = {
        [TTT_STATE_IDLE] = TTT_STATE_IDLE,
        [TTT_STATE_OFFERING] = TTT_STATE_OFFERED,
        [TTT_STATE_OFFERED] = TTT_STATE_OFFERING,
        [TTT_STATE_PLAYING] = TTT_STATE_PLAYING,
        [TTT_STATE_RESIGNING] = -1,
    };
    const ttt_peer *one = pair->peers[0], *other = pair->peers[1];
    expect_eq(one->state, opposite[other->state]);
    expect_eq(pair->stories[0] == pair->stories[1], true);
    expect_eq(match_hash(one) == match_hash(other), true);
    expect_eq(one->match->request, other->match->request);
    expect_eq(ttt_peer_has_asked(one) + ttt_peer_has_asked(other),
              one->match->request != TTT_REQUEST_NONE);
    expect_eq(one->granted || other->granted, false);
}

/* Whether the call could be made. */
static bool step(struct pair *pair, int side, enum call call)
{
    if (make_call(pair, side, call) != TTT_OK)
        return false;
    for (int i = 0; i < 2; i++) {
        for (int event; (event = ttt_peer_next_event(pair->peers[i])); events_seen[event]++) {
            expect_eq(event == TTT_EVENT_CLOSED, false);
            if (event == TTT_EVENT_FINISHED)
                pair->stories[i] = mixed(pair->stories[i], (int64_t)match_hash(pair->peers[i]));
        }
    }
    if (pair->peers[0]->outbox_length + pair->peers[1]->outbox_length == 0)
        expect_agreement(pair);
    return true;
}

static void settle(struct pair *pair)
{
    while (step(pair, 0, DELIVER) || step(pair, 1, DELIVER))
        continue;
}

static struct pair pair_in_play(int opener)
{
    struct pair pair = {.peers = {ttt_peer_create(0), ttt_peer_create(1)}};
    ttt_peer_introduce(pair.peers[0], 2, NULL);
    ttt_peer_introduce(pair.peers[1], 2, NULL);
    settle(&pair);
    step(&pair, opener, OFFER);
    settle(&pair);
    expect_eq(step(&pair, !opener, ACCEPT), true);
    settle(&pair);
    return pair;
}

static void pair_destroy(struct pair *pair)
{
    ttt_peer_destroy(pair->peers[0]);
    ttt_peer_destroy(pair->peers[1]);
}

static void pair_copy(struct pair *to, const struct pair *from)
{
    for (int i = 0; i < 2; i++) {
        ttt_peer *peer = to->peers[i];
        ttt_match *match = peer->match, *offer = peer->offer;
        *peer = *from->peers[i];
        ttt_match_copy(match, peer->match);
        ttt_match_copy(offer, peer->offer);
        peer->match = match;
        peer->offer = offer;
        to->stories[i] = from->stories[i];
    }
}

/* Many orders lead to one state, whose future needs exploring only once. */
static bool is_new(const struct pair *pair, int calls)
{
    uint64_t hash = (uint64_t)calls;
    for (int i = 0; i < 2; i++) {
        const ttt_peer *peer = pair->peers[i];
        const int64_t facts[] = {
            peer->state,
            peer->offer_may_cross,
            peer->ending_may_cross,
            peer->match->request,
            ttt_peer_has_asked(peer),
            peer->granted,
            peer->my_resignation,
            peer->my_offered_seat,
            (int64_t)pair->stories[i],
            (int64_t)match_hash(peer),
        };
        for (int fact = 0; fact < COUNT(facts); fact++)
            hash = mixed(hash, facts[fact]);
        for (size_t at = 0; at < peer->outbox_length; at++)
            hash = mixed(hash, peer->outbox[at]);
    }
    hash = ttt_scramble(hash);
    size_t slot = hash % SEEN_SLOTS;
    while (seen[slot] && seen[slot] != hash)
        slot = (slot + 1) % SEEN_SLOTS;
    bool fresh = !seen[slot];
    seen[slot] = hash;
    states += fresh;
    expect_eq(states < SEEN_SLOTS, true);
    return fresh;
}

static void explore(const struct pair *from, int calls)
{
    if (!is_new(from, calls))
        return;
    struct pair next = {.peers = {ttt_peer_create(0), ttt_peer_create(1)}};
    pair_copy(&next, from);
    for (int side = 0; side < 2; side++) {
        for (enum call call = calls > 0 ? ACT : DELIVER; call <= DELIVER; call++) {
            if (call != PING && step(&next, side, call)) {
                explore(&next, calls - (call != DELIVER));
                pair_copy(&next, from);
            }
        }
    }
    pair_destroy(&next);
}

START_TEST(both_sides_agree_after_every_interleaving)
{
    seen = calloc(SEEN_SLOTS, sizeof *seen);
    for (int opener = 0; opener < 2; opener++) {
        struct pair pair = pair_in_play(opener);
        for (int count = 0; pair.peers[0]->state == TTT_STATE_PLAYING; count++) {
            if (count <= 5 || count >= 15) /* the middle of the game is all alike */
                explore(&pair, MOST_CALLS);
            expect_eq(step(&pair, 0, ACT) || step(&pair, 1, ACT), true);
            settle(&pair);
        }
        expect_eq(ttt_match_count(pair.peers[0]->match), 17);
        pair_destroy(&pair);
    }
    printf("%ld states\n", states);
    for (int event = TTT_EVENT_ACTED; event <= TTT_EVENT_TAKEN_BACK; event++)
        ck_assert_int_gt(events_seen[event], 1000);
    free(seen);
}
END_TEST

START_TEST(and_after_long_random_ones)
{
    struct ttt_random random = {2};
    for (int connection = 0; connection < 200; connection++) {
        struct pair pair = pair_in_play(connection % 2);
        for (int i = 0; i < 2000; i++) {
            int side = ttt_random_below(&random, 2);
            enum call call = (enum call)ttt_random_below(&random, DELIVER + 2 + connection % 8);
            bool gives_up = call == RESIGN || call == LOSE_ON_TIME || call == ASK_DRAW;
            bool crowded = pair.peers[0]->outbox_length + pair.peers[1]->outbox_length > 400;
            if (crowded)
                settle(&pair);
            step(&pair, side, gives_up && ttt_random_below(&random, 8) ? ACT : call);
        }
        settle(&pair);
        pair_destroy(&pair);
    }
    ck_assert_int_gt(events_seen[TTT_EVENT_TAKEN_BACK], 100);
    ck_assert_int_gt(events_seen[TTT_EVENT_FINISHED], 100);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("interleaving", both_sides_agree_after_every_interleaving,
                 and_after_long_random_ones);
}
