import pytest

import ttt
from ttt import Answer, Clock, Event, Game, O, Peer, PeerState, Reason, Request, X


def exchange(ann, bob):
    """Carries bytes both ways until none wait, and gives each side's events."""
    busy = True
    while busy:
        busy = False
        for sender, receiver in (ann, bob), (bob, ann):
            if data := sender.drain():
                assert receiver.receive(bytearray(data)) == len(data)
                busy = True
    return list(ann.events()), list(bob.events())


def playing(*terms):
    ann, bob = Peer(True, "Ann"), Peer(dialed=False, name="Böb")
    assert exchange(ann, bob) == ([Event.GREETED], [Event.GREETED])
    ann.offer(*terms)
    exchange(ann, bob)
    offer = bob.open_offer
    bob.answer(Answer.ACCEPT)
    assert exchange(ann, bob) == ([Event.STARTED], [Event.STARTED])
    return ann, bob, offer


def test_an_opening_under_a_clock():
    ann, bob, offer = playing(Game(15), X, "swap2", "1")
    assert offer == ttt.Offer(Game(15), O, ttt.OpeningRule.SWAP2, Clock(60_000))
    assert (ann.their_name, ann.version, ann.open_offer, bob.my_seat) == ("Böb", 3, None, 1)
    ann.pass_time(1500)
    for action in "h8", "i9", 0:
        ann.move(action)
    exchange(ann, bob)
    bob.act("swap", 50_000)
    exchange(ann, bob)
    assert (bob.their_time_ms, ann.their_time_ms, ann.my_mark) == (58_500, 50_000, O)
    assert ann.copy_match().history == bob.copy_opening().history == [112, 98, 0, ttt.Action.SWAP]
    with pytest.raises(ttt.TurnError):
        bob.move("a1")
    ann.lose_on_time()
    exchange(ann, bob)
    assert (bob.copy_game().ending, bob.state) == (ttt.Ending.TIMEOUT, PeerState.IDLE)


def test_any_length_of_time_may_pass():
    ann, bob, _ = playing(Game(), X, "none", "1")
    ann.pass_time(2**32 + 4)
    exchange(ann, bob)
    assert bob.copy_game().ending == ttt.Ending.TIMEOUT


def test_a_request_a_resignation_and_a_farewell():
    ann, bob, _ = playing(Game())
    ann.ask(Request.DRAW)
    assert exchange(ann, bob)[1] == [Event.ASKED]
    assert (bob.request, bob.request_is_mine, ann.request_is_mine) == (Request.DRAW, False, True)
    bob.answer(Answer.DECLINE)
    bob.ping()
    bob.resign()
    assert exchange(ann, bob)[0] == [Event.REFUSED, Event.FINISHED]
    assert (ann.copy_game().winner, ann.request) == (X, None)
    ann.close()
    assert exchange(ann, bob)[1] == [Event.CLOSED]
    assert (bob.reason, bob.reason_is_mine, ann.reason_is_mine) == (Reason.QUIT, False, True)
    for call in ann.close, ann.ping, ann.resign, lambda: ann.move(0), lambda: ann.offer(Game()):
        with pytest.raises(ttt.StateError):
            call()


def test_the_first_version_of_the_protocol():
    ann, bob = Peer(True, version=1), Peer(False)
    assert (ann.copy_game(), ann.my_mark, ann.version) == (Game(), None, None)
    ann.offer(Game(4), O)
    exchange(ann, bob)
    assert (bob.version, bob.open_offer.my_mark, bob.their_name) == (1, X, None)


def test_nonsense_closes_the_peer():
    peer = Peer(False)
    peer.receive(b"GET / HTTP/1.1\r\n")
    assert (list(peer.events()), peer.reason) == ([Event.CLOSED], Reason.PROTOCOL)
