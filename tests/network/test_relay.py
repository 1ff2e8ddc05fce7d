"""When a relay dials, probes and gives up, with a broker that is played by hand and no real time."""

from itertools import pairwise

import pytest

from game.host.network import RelayTrouble
from game.host.relay import TICK, MqttRelay, Platform, split_login


class Line:
    """A relay, with all its connections. The broker answers each step after `round_trip`."""

    def __init__(self, round_trip=0.0, handshakes=1):
        self.round_trip, self.handshakes = round_trip, handshakes
        self.connack, self.grants, self.echoes, self.is_dead = 0, True, True, False
        self.now = self.stalled_until = 0.0
        self.dialled, self.sent, self.received, self.changes, self._due = [], [], [], [], []
        platform = Platform(self._connect, lambda _: lambda: None)
        self.relay = MqttRelay(platform, "ws://relay", "room", self.received.append, self._note)

    def run(self, seconds):
        for _ in range(round(seconds / TICK)):
            while self._due and max(self._due[0][0], self.stalled_until) <= self.now:
                _, event, details = self._due.pop(0)
                getattr(self.relay, event)(*details)
            self.now += TICK
            self.relay.tick()
        return self

    def _note(self):
        self.changes.append((self.relay.is_up, self.relay.trouble))

    def _answer(self, event, *details, trips=1):
        self._due.append((self.now + trips * self.round_trip, event, details))

    def _connect(self, *_):
        self.dialled.append(self.now)
        if self.is_dead:
            self._answer("on_lost")
        else:
            self._answer("on_connack", self.connack, trips=self.handshakes)
        return self

    def subscribe(self, _topics):
        self._answer("on_suback", self.grants)

    def publish(self, topic, message, _retain):
        self.sent.append(topic)
        if self.echoes:
            self._answer("on_message", topic, message)

    def close(self, _flush):
        self._due.clear()

    def gaps(self):
        return [later - earlier for earlier, later in pairwise(self.dialled)]


UP = True, None


def test_it_is_up_only_after_the_echo_which_the_game_never_sees():
    line = Line(round_trip=1).run(3)
    assert len(line.sent) == 1 and not line.relay.is_up
    assert line.run(1).changes == [UP]
    assert line.run(300).changes == [UP] and line.received == []


@pytest.mark.parametrize(
    ("fault", "trouble"),
    [
        ({"is_dead": True}, RelayTrouble.SILENT),
        ({"stalled_until": 1e9}, RelayTrouble.SILENT),
        ({"connack": 3}, RelayTrouble.REFUSED),
        ({"connack": 4}, RelayTrouble.LOGIN),
        ({"connack": 5}, RelayTrouble.LOGIN),
        ({"grants": False}, RelayTrouble.REFUSED),
        ({"echoes": False}, RelayTrouble.REFUSED),
    ],
)
def test_each_failure_is_named_and_backs_off_until_it_is_mended(fault, trouble):
    line = Line().run(1)
    sound = {name: getattr(line, name) for name in fault}
    vars(line).update(fault)
    line.relay.on_lost()
    line.run(1200)
    assert line.changes == [UP, (False, None), (False, trouble)]
    assert line.gaps()[0] <= 2 and all(45 <= gap <= 121 for gap in line.gaps()[7:])
    vars(line).update(sound)
    assert line.run(121).changes[-1] == UP


def test_a_relay_that_drops_us_as_soon_as_it_is_up_is_not_hammered():
    line = Line()
    while line.now < 600:
        if line.run(1).relay.is_up:
            line.relay.on_lost()
    assert line.gaps()[-1] >= 45


def test_failures_are_forgotten_once_it_has_stayed_up():
    line = Line()
    line.is_dead = True
    line.run(1).relay.on_lost()
    line.run(300).is_dead = False
    line.run(100).relay.on_lost()
    assert line.run(2).relay.is_up


@pytest.mark.parametrize(("round_trip", "attempts"), [(4, 1), (8, 2), (13, 3)])
def test_a_slow_link_is_given_longer_until_it_connects(round_trip, attempts):
    line = Line(round_trip, handshakes=4).run(400)
    assert (len(line.dialled), line.relay.is_up) == (attempts, True)


@pytest.mark.parametrize("round_trip", [0, 4])
def test_a_stall_of_ten_seconds_never_drops_it(round_trip):
    line = Line(round_trip).run(20)
    for pause in range(25):
        line.stalled_until = line.now + round_trip + 10
        if pause % 2:
            line.relay.publish(b"move")
        line.run(15 + pause)
    assert line.changes == [UP]


def test_a_dead_socket_is_replaced_and_sooner_after_a_sleep():
    for is_woken, seconds in ((False, 23), (True, 3)):
        line = Line().run(0.5)
        line.stalled_until = 1e9
        if is_woken:
            line.relay.wake()
        assert line.run(seconds).changes == [UP, (False, RelayTrouble.SILENT)]


def test_waking_dials_at_once_but_spares_an_attempt_that_has_just_begun():
    line = Line()
    line.is_dead = True
    line.run(1).relay.on_lost()
    before = len(line.run(300).dialled)
    line.is_dead = False
    line.relay.wake()
    line.relay.wake()
    assert line.run(TICK).relay.is_up and len(line.dialled) == before + 1


def test_a_later_drop_is_not_blamed_on_a_retained_message():
    line = Line().run(1)
    for _ in range(2):
        line.relay.retain(b"sign")
        line.run(1).relay.on_lost()
        line.run(5)
    assert line.sent.count("room/kept") == 2


def test_the_broker_hears_from_one_that_only_listens():
    line = Line().run(1)
    for _ in range(40):
        line.run(1).relay.on_message("room", b"news")
    assert len(line.sent) == 2


def test_a_login_is_taken_out_of_the_address():
    assert split_login("wss://a.example/x@y") == ("wss://a.example/x@y", None, None)
    assert split_login("wss://me@a.example") == ("wss://a.example", "me", None)
    assert split_login("wss://m%C3%A9:a%40b@a:1/x") == ("wss://a:1/x", "mé", "a@b")
