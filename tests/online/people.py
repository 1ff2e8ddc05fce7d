"""People with devices, who use a session as the screens do."""

from functools import partial

from game.bots.cast import Level
from game.engine.actions import NO_PAIR, PASS, SINGLE, Bid
from game.engine.rules import Rules
from game.online.client.room_client import Device
from game.online.invitation import Invitation
from game.online.rooms import join_room, open_room
from game.online.search import Search
from game.online.session import Progress
from game.store.profile import Profile
from game.store.settings import Settings
from game.table.link import Command, Request
from game.table.scheduler import Scheduler
from tests.memory import Memory
from tests.online.fake import RELAYS

NAMES = ("Anjali", "বিমল", "Chandra", "दीपा", "Esha", "Faruk", "ഗീത", "Hasan")
STEP = 0.25


class Person:
    def __init__(self, world, name, storage=None):
        self.world, self.name = world, name
        self.storage = Memory() if storage is None else storage
        self.updates, self.said = [], []
        self.session = self.code = self._moved_on = None
        self.is_idle = False
        self._boot()

    def _boot(self):
        self.network, self.profile = self.world.network(), Profile(self.storage)
        self.scheduler = Scheduler()
        self.device = Device(self.network, self.profile, self.scheduler, self._look)

    def _look(self):
        """Like a screen, it looks only when told that something has changed."""
        if self.session:
            self.said += self.session.heard()
            self.updates += self.session.link.receive()
            self.world.loop.call_soon(self.think)

    def think(self):
        while self.scheduler.is_ready:
            self.scheduler.work(float("inf"))

    @property
    def status(self):
        return self.session.status

    @property
    def update(self):
        return self.updates[-1]

    @property
    def room(self):
        return self.session.replica.room

    @property
    def table(self):
        return self.session.table

    @property
    def key(self):
        return self.session._key

    def publish(self, plain):
        """Anything at all, sealed under the room's code."""
        channel, nonce = self.session.connection.channel, self.world.rng.randbytes(24)
        sealed = self.network.sodium.seal(channel._key, nonce, plain)
        channel.relays.publish(nonce + sealed, RELAYS[:1])

    def describe(self):
        """For a failure's message."""
        status, table = self.status, self.table
        held = table and (
            table.pack.id.hex()[:4],
            len(table.pack.entries),
            table.attendance.awaited,
        )
        rank = self.session.replica.log.tip[0]
        return f"{self.name}: {status.progress} {status.problem} {status.holdup} {rank} {held}"

    def _settings(self, **changes):
        return Settings(names=(self.name, "", "", ""), **changes)

    def host(self, rules=""):
        rules = Rules.parse(rules) if isinstance(rules, str) else rules
        settings = self._settings(rules=rules, partner=Level.EASY, opponents=Level.EASY)
        self.session = open_room(self.device, RELAYS, settings)
        self.code = self.status.code
        self.world.until(lambda: self.status.progress is Progress.LOBBY)
        return self

    def join(self, code):
        self.code, self._moved_on = code, None
        self.session = join_room(self.device, Invitation(code, RELAYS), self._settings())
        return self

    def find(self):
        self.search = Search(self.device, RELAYS, partial(setattr, self, "session"))
        return self

    def to_lobby(self):
        """From a match's result."""
        self.session.leave_result()
        self.updates = []

    def crash(self):
        """With no last message and no last save."""
        stored = dict(self.storage)
        self.network.set_online(False)
        self.session.close()
        self.storage = Memory(stored)
        self.session = None

    def come_back(self):
        self._boot()
        self.updates = []
        return self.join(self.code)

    def send(self, body):
        self.session.link.send(Request(self.update.state, body))
        self._look()

    def act(self, rng):
        """Make any move that is theirs, or move on from a result."""
        if not (self.session and self.updates) or self.is_idle:
            return
        update = self.update
        self.session.touch()
        if update.choices:
            self.send(sensible(update.choices, update.view, rng))
        elif update.view.outcome and self._moved_on is not update and not update.has_ended:
            self.send(Command.CONTINUE)
            self._moved_on = self.update if self.update == update else None

    @property
    def has_finished(self):
        return bool(self.session and self.updates and self.update.has_ended)


def sensible(choices, view, rng):
    """Any choice, but not so often a wild bid, a single hand or a pair kept quiet."""
    if SINGLE in choices or (view.auction.is_second and PASS in choices):
        return rng.choice(choices) if rng.random() < 0.1 else PASS
    if isinstance(choices[-1], Bid):
        return rng.choice(choices[:2])
    if NO_PAIR in choices and rng.random() < 0.7:
        return choices[0]
    return rng.choice(choices)


def seated(world, count, rules="target=2"):
    """People in a lobby, the first of whom has opened it."""
    people = [Person(world, NAMES[0]).host(rules)]
    for name in NAMES[1:count]:
        people.append(guest := Person(world, name).join(people[0].code))
        world.until(lambda guest=guest: guest.status.progress is Progress.LOBBY, within=200)
    return people


def started(world, count, rules="target=2"):
    people = seated(world, count, rules)
    people[0].session.seating.start()
    world.until(lambda: all(person.updates for person in people), within=200)
    return people


def play(world, people, is_done, within=3000.0):
    """Returns the seconds that it took."""
    began = world.loop.time()
    while not is_done():
        assert world.loop.time() - began < within, [p.describe() for p in people if p.session]
        for person in people:
            person.act(world.rng)
        world.run(STEP)
    return world.loop.time() - began


def play_to_the_end(world, people):
    return play(world, people, lambda: all(person.has_finished for person in people))


def play_to_trick(world, people, number):
    """Until so many tricks of some hand are taken, as the first person sees it."""
    watcher = people[0]
    play(world, people, lambda: len(watcher.update.view.play.tricks) == number)
    return watcher.update.game.hand_id


def endings(person):
    """Of the hands in its log, in order."""
    found = (step.room.ending for step in person.session.replica.log.steps)
    return list(dict.fromkeys(filter(None, found)))


def has_one_log(people):
    return len({person.session.replica.log.tip for person in people}) == 1
