"""python -m tests.online.simulation [COUNT] [FIRST]: seeded evenings in virtual time.

Each is a match through bad relays, while devices crash, sleep, arrive, leave and are cut off.
"""

import sys
from collections import Counter
from operator import eq
from unittest import mock

from game.engine.record import read_record
from game.online.session import Progress, Remedy
from tests.hands import random_rules
from tests.online.fake import RELAYS, Weather, World, seeded_randomness
from tests.online.people import NAMES, STEP, Person, endings, has_one_log, seated

WEATHERS = (
    Weather(),
    Weather(delay=1.0),
    Weather(delay=0.1, jitter=1.0, lost=0.1, repeated=0.1, late=0.02),
    Weather(delay=0.3, jitter=0.5, lost=0.25, repeated=0.2),
)
_TROUBLE_SECONDS = 400


class Evening:
    def __init__(self, world, counts):
        self.world, self.rng, self.counts = world, world.rng, counts
        rules = random_rules(self.rng).having("target", "2")
        self.people = seated(world, self.rng.choice((2, 3, 3, 4, 4)), rules)
        self._repairs = []
        self._seen, self._moved_at = set(), 0
        world.weather = self.rng.choice(WEATHERS)

    @property
    def awake(self):
        return [person for person in self.people if person.session]

    def run(self):
        began = self.world.loop.time()
        while not self._is_over():
            passed = self.world.loop.time() - began
            self._check_progress(passed)
            if passed < _TROUBLE_SECONDS and self.rng.random() < STEP / 25:
                self._make_trouble()
            self._repair()
            for person in self.awake:
                self._use(person)
            self.world.run(STEP)

    def _check_progress(self, passed):
        seen = [
            (each.update.game.hand_id, each.update.state) for each in self.awake if each.updates
        ]
        if self._repairs or any(each not in self._seen for each in seen):
            self._moved_at = passed
        self._seen.update(seen)
        assert passed - self._moved_at < 300, f"stuck: {[each.describe() for each in self.awake]}"

    def _is_over(self):
        if self._repairs or not all(map(_is_done, self.people)):
            return False
        return has_one_log(self.people) and bool(self.people[0].room.tally)

    def _use(self, person):
        status = person.status
        if status.progress is Progress.LOBBY and status.is_host and not status.tally:
            person.session.seating.start()
        if status.can_sit:
            person.session.seating.sit()
        holdup = status.holdup
        is_patient = holdup and holdup.remedy is Remedy.END_MATCH and self._repairs
        if holdup and holdup.remedy and not is_patient and self.rng.random() < 0.1:
            self.counts[holdup.remedy] += 1
            person.session.apply(holdup.remedy)
        if self.rng.random() < 0.3:
            person.act(self.rng)

    def _later(self, repair):
        seconds = self.rng.choice((2, 8, 25, 45, 120))
        self._repairs.append((self.world.loop.time() + seconds, repair))

    def _repair(self):
        due = [each for each in self._repairs if each[0] <= self.world.loop.time()]
        for each in due:
            self._repairs.remove(each)
            each[1]()

    def _make_trouble(self):
        if not self.awake:
            return
        rng, person = self.rng, self.rng.choice(self.awake)
        kinds = "crash", "crash", "offline", "stall", "partition", "relay", "idle", "come", "go"
        kind, network = rng.choice(kinds), person.network
        if kind == "crash":
            person.crash()
            self._later(person.come_back)
        elif kind == "offline":
            network.set_online(False)
            self._later(lambda: network.set_online(True))
        elif kind == "stall":
            network.up.stall(10)
            network.down.stall(10)
        elif kind == "partition":
            for each in rng.sample(self.awake, min(len(self.awake), rng.choice((1, 2)))):
                each.network.island = 1
                self._later(lambda network=each.network: setattr(network, "island", 0))
        elif kind == "relay":
            (broker := self.world.broker(rng.choice(RELAYS))).stop()
            self._later(broker.start)
        elif kind == "idle":
            person.is_idle = True
            self._later(lambda: setattr(person, "is_idle", False))
        elif kind == "come" and len(self.people) < 6 and not self.counts["go", self.world]:
            self.people.append(Person(self.world, NAMES[len(self.people)]).join(person.code))
        elif kind == "go" and len(self.people) > 2 and not self._repairs:
            self.counts["go", self.world] += 1
            person.session.leave()
            self.people.remove(person)
        else:
            return
        self.counts[kind] += 1

    def check(self):
        first = self.people[0]
        rooms = (step.room for step in reversed(first.session.replica.log.steps))
        final = next(room for room in rooms if room.winner is not None)
        for person in self.people:
            found = endings(person)
            assert all(map(eq, reversed(found), reversed(endings(first))))
            assert not any(ending.cheat for ending in found), "an honest device was accused"
            counted = [recent.id for recent in person.profile.statistics().recent]
            assert len(counted) == len(set(counted))
            for ending in found[-10:]:
                if ending.record and person.key in ending.plan.devices:
                    assert ending.plan.id.hex() in counted and read_record(ending.record).outcome
            assert not person.has_finished or person.update.view.score == final.match.score
        self.counts["hands"] += len(endings(first))
        self.counts["thrown in"] += sum(not ending.record for ending in endings(first))


def _is_done(person):
    """One who came as the match ended has no result to see."""
    return person.has_finished or person.status.progress is Progress.LOBBY


def evening(seed, counts=None):
    counts = Counter() if counts is None else counts
    with World(seed) as world, seeded_randomness(seed):
        played = Evening(world, counts)
        played.run()
        played.check()
        del counts["go", world]


if __name__ == "__main__":
    count, first = map(int, [*sys.argv[1:], *("300", "0")[len(sys.argv) - 1 :]])
    totals = Counter()
    with mock.patch("game.bots.levels.BUDGET", 60):
        for number in range(first, first + count):
            print(number, end=" ", flush=True)
            evening(number, totals)
    print(f"\n{count} evenings passed:", ", ".join(f"{n} {what}" for what, n in totals.items()))
