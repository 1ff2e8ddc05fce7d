"""Several native games at one table, over relays in memory."""

from game.engine.seats import Seat
from game.host.base import Input, InputKind
from game.host.native.window import Window
from game.online.session import Cheat, Problem, Spoilt
from game.ui import loop
from game.ui.friends.spoilt import SpoiltHand
from game.ui.screens.notices import Notice
from tests.memory import Memory
from tests.online.fake import RELAYS
from tests.published import Published

FRAME = 0.25


class Friend(Published):
    """Windows share pygame's one queue of events, so each friend has a queue of their own."""

    def __init__(self, room, address, storage, size):
        self._room, self._inputs = room, []
        self.network = room.world.network()
        self.host = Window(size)
        self.host.address, self.host.relays, self.host.site = address, RELAYS, "https://29.test/"
        self.host.storage = self.storage = storage
        self.host.inputs, self.host.open_network = self._take_inputs, self._open_network
        self.app = loop.start(self.host)

    def _take_inputs(self):
        inputs, self._inputs = self._inputs, []
        return inputs

    async def _open_network(self):
        return self.network

    @property
    def state(self):
        return self.host.published

    @property
    def session(self):
        return self.app.navigator.routes.online._session

    @property
    def status(self):
        return self.session.status

    def press(self, *names):
        for name in names:
            self._room.until(lambda name=name: name in self.ids)
            self.tap(self.centre(name))
        return self

    def tap(self, place):
        self._inputs += [Input(InputKind.DOWN, *place), Input(InputKind.UP, *place)]
        self._room.wait(4 * FRAME)

    def key(self, name):
        self._inputs.append(Input(InputKind.KEY, text=name))
        self._room.wait(4 * FRAME)

    def label(self, name):
        return self.state["controls"][self.ids.index(name)]["label"]

    def type(self, field, text):
        self._inputs.append(Input(InputKind.FIELD, text=f"{field}={text}"))
        self._room.wait(FRAME)
        return self


class Room:
    def __init__(self, world, size=(640, 360), query="speed=instant&level=easy"):
        self.world, self.friends, self._size, self._query = world, [], size, query

    def enter(self, address="", storage=None):
        """`address` is what follows the query."""
        storage = Memory() if storage is None else storage
        self.friends.append(Friend(self, f"?{self._query}{address}", storage, self._size))
        self.wait(FRAME)
        return self.friends[-1]

    def host(self, name, address=""):
        return self.enter(address).press("online").type("name", name).press("host")

    def invite(self, host, name):
        friend = self.enter("#table=" + host.state["invite"]["code"])
        friend.type("name", name).press("continue")
        self.until(lambda: friend.screen != "connecting" or friend.status.problem)
        self.wait(0.5)
        return friend

    def switch_off(self, friend):
        friend.network.set_online(False)
        friend.app.navigator.quit()
        self.friends.remove(friend)

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.world.run(FRAME)
            for friend in self.friends:
                friend.app.frame(self.world.loop.time())

    def until(self, is_so, meanwhile=lambda: None):
        for _ in range(8000):
            if is_so():
                return
            meanwhile()
            self.wait(FRAME)
        raise AssertionError([(friend.screen, friend.ids, friend.text) for friend in self.friends])

    def move(self, except_on=""):
        for friend in self.friends:
            if friend.screen != except_on and (friend.actions or "continue" in friend.ids):
                friend.move()

    def play_until(self, screen):
        self.until(
            lambda: all(friend.screen == screen for friend in self.friends),
            lambda: self.move(screen),
        )


def friends_tour(room):
    """Yields a name and the friend whose screen it is."""
    host = room.enter("&rules=bangladesh&target=12").press("online")
    yield "online", host
    yield "join", host.press("join", "continue")
    host.press("back").type("name", "Maximiliana-Rose").press("host")
    guest = room.enter("#" + host.state["invite"]["link"].partition("#")[2])
    yield "invited", guest
    guest.type("name", "শ্রীময়ী চক্রবর্তী").press("continue", "seat:West")
    yield "lobby-host", host
    yield "lobby-guest", guest
    away = host.app.stage.words("presence.away")
    for cut_off, other in ((host, guest), (guest, host)):
        cut_off.network.set_online(False)
        room.until(lambda other=other: away in other.text)
        yield "lobby-away", other
        yield "lobby-no-relay", cut_off
        cut_off.network.set_online(True)
        room.until(lambda: away not in host.text + guest.text)
    yield "qr", host.press("qr")
    yield "table-settings", host.press("back", "table-rules")
    yield "table-rules", guest.press("table-rules")
    guest.press("back")
    yield "people", host.press("back", "people")
    yield "remove", host.press("remove-1")
    yield "forget", host.press("continue", "quit")
    host.press("continue", "back", "start", "talk")
    yield "talk", host
    yield "remark", host.press("say:sorry")
    yield "remark-heard", guest
    yield "talk-throw", guest.press("talk", "tray-throw", "thing:tomato")
    yield "thrown", guest.press("throw:South")
    yield "talk-type", host.press("talk", "tray-type")
    host.press("back")
    yield "pause", guest.press("pause")
    yield "quit", guest.press("quit")
    guest.press("continue")
    room.play_until("hand-summary")
    yield "summary", guest
    host.press("continue")
    guest.press("continue")
    room.switch_off(host)
    room.until(lambda: "throw-in" in guest.ids)
    yield "host-away", guest
    yield "thrown-in", guest.press("throw-in")
    shown, stage = guest.app.stage.screens[1]._step.update, guest.app.stage
    talk = stage.screens[1]._talk
    for cheat in Cheat:
        spoilt = Spoilt((Seat.SOUTH,), cheat, 2, Seat.WEST)
        stage.open(SpoiltHand(stage, shown, spoilt, stage.close, stage.close, talk))
        room.wait(0.5)
        yield f"cheat-{cheat}", guest
        guest.press("continue")
    guest.press("continue")
    room.until(lambda: guest.status.countdown)
    room.wait(1)
    yield "countdown", guest
    room.until(lambda: "take-over" in guest.ids)
    yield "automatic", guest
    guest.press("take-over")
    room.until(lambda: guest.actions, room.move)
    yield "menu", (again := room.enter("", Memory(guest.storage)))
    yield "tables", again.press("online")
    room.friends.remove(again)
    late = room.invite(guest, "Late")
    room.until(lambda: "seat:South" in late.ids)
    yield "watching", late
    yield "claiming", late.press("seat:South")
    yield "claimed", guest
    lost = room.enter("#table=ACDEFHJKLMPQ").press("continue")
    room.until(lambda: lost.status.problem)
    yield "not-found", lost
    for problem in Problem:
        lost.app.stage.open(Notice(lost.app.stage, f"problem.{problem}"))
        room.wait(0.5)
        yield f"problem-{problem}", lost
    for friend in [*room.friends]:
        room.switch_off(friend)
    yield from _between_matches(room)


def _between_matches(room):
    host = room.host("Asha", "&target=2")
    for name in ("ശ്രീലക്ഷ്മി നായർ", "दीपा", "Rumi", "Bina"):
        late = room.invite(host, name)
    host.press("start")
    room.play_until("match-over")
    yield "match-over", host
    room.play_until("lobby")
    yield "lobby-full", host
    yield "lobby-watcher", late
    yield "tally", host.press("tally")
    for friend in [*room.friends]:
        room.switch_off(friend)
    stranger = room.enter().press("online", "find")
    yield "searching", stranger
    room.until(lambda: stranger.screen == "lobby")
    yield "lobby-open", stranger
