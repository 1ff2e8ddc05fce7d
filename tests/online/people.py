"""People with devices, who use a session as the screens do."""

from game.bots.cast import Level
from game.engine.actions import NO_PAIR, PASS, SINGLE, Bid
from game.engine.rules import Rules
from game.online.session import Stage
from game.online.tables import Device, host_table, join_table, resume_table
from game.store.profile import Profile
from game.store.settings import Settings
from game.table.link import Command, Request
from game.table.scheduler import Scheduler
from tests.memory import Memory
from tests.online.fake import RELAYS

NAMES = ("Anjali", "বিমল", "Chandra", "दीपा", "Esha")


class Person:
    def __init__(self, world, name, storage=None):
        self.world, self.name = world, name
        self.storage = Memory() if storage is None else storage
        self.updates, self.said, self.moves = [], [], []
        self.session = self.seen_status = None
        self.is_waiting = False
        self._boot()

    def _boot(self):
        self.network, self.profile = self.world.network(), Profile(self.storage)
        self.device = Device(self.network, self.profile, Scheduler(), self._look)

    def _look(self):
        """Like a screen, it looks only when told that something has changed."""
        if self.session:
            self.seen_status = self.session.status
            self.said += self.session.heard()
            for update in self.session.link.receive():
                self.updates.append(update)
                self.is_waiting = False

    @property
    def status(self):
        return self.session.status

    @property
    def update(self):
        return self.updates[-1]

    @property
    def check(self):
        return self.session.deal_check(self.update.game.hand_id)

    def host(self, rules=""):
        rules = Rules.parse(rules) if isinstance(rules, str) else rules
        settings = Settings(rules=rules, partner=Level.EASY, opponents=Level.EASY)
        self.session = host_table(self.device, RELAYS, self.name, settings)
        self.world.until(lambda: self.status.stage is Stage.LOBBY)
        return self

    def join(self, code):
        self.session = join_table(self.device, RELAYS, code, self.name)
        return self

    def crash(self):
        """With no last message and no last save."""
        stored = dict(self.storage)
        self.network.set_online(False)
        self.session.close()
        self.storage = Memory(stored)
        self.session = None

    def resume(self):
        self._boot()
        self.is_waiting = False
        self.session = resume_table(self.device)
        self._look()

    def send(self, body):
        self.is_waiting = True
        self.session.link.send(Request(self.update.state, body))

    def move(self):
        """Make any choice that is open, bidding low and seldom alone."""
        if self.session and self.updates and self.update.choices and not self.is_waiting:
            choices = self.update.choices
            if SINGLE in choices and self.world.rng.random() < 0.95:
                choices = (PASS,)
            action = self.world.rng.choice(choices[:2] if isinstance(choices[-1], Bid) else choices)
            if action is not NO_PAIR:
                self.moves.append((self.update.game.hand_id, len(self.update.view.turns), action))
            self.send(action)


def gather(world, count, rules=""):
    """A lobby. The host is first, in the South, and the others sit North, West and East."""
    people = [Person(world, NAMES[0]).host(rules)]
    for name in NAMES[1:count]:
        people.append(guest := Person(world, name).join(people[0].status.code))
        world.until(lambda guest=guest: guest.status.stage is Stage.LOBBY)
    world.run(0.5)
    return people


def sit_down(world, count, rules=""):
    """With the first hand dealt."""
    people = gather(world, count, rules)
    people[0].session.start()
    world.until(lambda: all(person.updates for person in people))
    return people


def play(people, is_done, within=600.0, step=0.25):
    def moved():
        if is_done():
            return True
        for person in people:
            person.move()
        return False

    people[0].world.until(moved, within, step)


def play_turns(people, turns):
    play(people, lambda: len(people[0].update.view.turns) >= turns)
    people[0].world.run(0.5)


def finish_hand(people, step=0.25):
    play(people, lambda: all(person.update.record for person in people), step=step)
    people[0].world.run(0.5)


def deal_next(people):
    finished = people[0].update.game.hand_id
    for person in people:
        person.send(Command.CONTINUE)
    people[0].world.until(lambda: all(p.update.game.hand_id != finished for p in people))


def finish_match(people):
    finish_hand(people)
    while True:
        for person in people:
            person.send(Command.CONTINUE)
        people[0].world.run(1)
        if people[0].update.has_ended:
            return
        finish_hand(people)
