#include "pair.h"
#include <string.h>

void hear(ttt_peer *peer, const char *text)
{
    ck_assert_int_eq(ttt_peer_receive(peer, text, strlen(text)), (int)strlen(text));
}

const char *said(ttt_peer *peer)
{
    static char text[4096];
    int length = ttt_peer_drain(peer, text, sizeof text - 1);
    ck_assert_int_ge(length, 0);
    text[length] = '\0';
    return text;
}

const char *events(ttt_peer *peer)
{
    static const char *const names[] = {"",           "offered",  "started",   "declined", "moved",
                                        "last-reply", "finished", "closed",    "greeted",  "acted",
                                        "asked",      "refused",  "taken-back"};
    static char text[4096];
    size_t length = 0;
    text[1] = '\0';
    for (int event; (event = ttt_peer_next_event(peer)) > TTT_EVENT_NONE;)
        length += (size_t)snprintf(text + length, sizeof text - length, " %s", names[event]);
    return text + 1;
}

ttt_peer *peer_after(int dialed, const char *text)
{
    ttt_peer *peer = ttt_peer_create(dialed);
    hear(peer, "TTT 1 1\n");
    hear(peer, text);
    said(peer);
    events(peer);
    return peer;
}

ttt_peer *peer_playing(int dialed, const char *terms, int mark)
{
    char line[100];
    snprintf(line, sizeof line, "OFFER %s %s\n", terms, mark == TTT_X ? "o" : "x");
    ttt_peer *peer = peer_after(dialed, line);
    ck_assert_int_eq(ttt_peer_answer(peer, TTT_ANSWER_ACCEPT), TTT_OK);
    ck_assert_str_eq(said(peer), "ACCEPT\n");
    ck_assert_str_eq(events(peer), "started");
    return peer;
}

int offer(ttt_peer *peer, int side, int k, int rules, int mark)
{
    ttt_game *settings = ttt_game_create();
    ck_assert_int_eq(ttt_game_configure(settings, side, side, k, rules), TTT_OK);
    int result = ttt_peer_offer(peer, settings, mark);
    ttt_game_destroy(settings);
    return result;
}

int move(ttt_peer *peer, const char *cell)
{
    ttt_game *game = ttt_game_create();
    ttt_peer_copy_game(peer, game);
    int result = ttt_peer_move(peer, ttt_game_parse_cell(game, cell));
    ttt_game_destroy(game);
    return result;
}

int state(const ttt_peer *peer)
{
    return ttt_peer_info(peer, TTT_PEER_STATE);
}

int ask_game(const ttt_peer *peer, int (*question)(const ttt_game *))
{
    ttt_game *game = ttt_game_create();
    ck_assert_int_eq(ttt_peer_copy_game(peer, game), TTT_OK);
    int answer = question(game);
    ttt_game_destroy(game);
    return answer;
}

int plies(const ttt_game *game)
{
    return ttt_game_history(game, NULL, 0);
}
