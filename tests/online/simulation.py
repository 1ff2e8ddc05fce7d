"""Whole matches through bad relays, with devices that sleep and crash.

python -m tests.online.simulation 200      # seeds 0 to 199
python -m tests.online.simulation 1 57     # seed 57 alone
"""

import sys
import traceback
from collections import Counter
from functools import cache
from unittest import mock

from game.engine.record import read_record
from game.engine.rules import Rules
from game.engine.scoring import match_winner
from game.engine.seats import SEATS
from game.engine.view import view_of
from game.online.session import DealCheck, Presence, Stage
from game.table.link import Command
from tests.hands import random_rules
from tests.online.fake import RELAYS, Weather, World, seeded_randomness
from tests.online.people import NAMES, Person

STEP = 0.5
MISHAPS_PER_SECOND = 0.04
LONGEST = 3600.0


class Simulation:
    def __init__(self, world):
        self.world, self.rng = world, world.rng
        self.counts = Counter()
        self.down = set()
        self.rules = random_rules(self.rng).having("target", "2")
        self.people = [Person(world, NAMES[0]).host(self.rules)]
        code = self.people[0].status.code
        self.people += [Person(world, n).join(code) for n in NAMES[1 : self.rng.randint(2, 4)]]

    def run(self):
        world, people = self.world, self.people
        world.until(lambda: all(p.status.stage is Stage.LOBBY for p in people), within=120)
        people[0].session.start()
        while not self._is_over():
            assert world.loop.time() < LONGEST, "the match is stuck"
            if self.rng.random() < MISHAPS_PER_SECOND * STEP:
                self._mishap()
            for person in people:
                if person.session:
                    self._act(person)
            world.run(STEP)
        self._check()

    def _is_over(self):
        if self.down or not all(p.updates and p.update.has_ended for p in self.people):
            return False
        hands = {(p.status.host, p.update.game.hand_id) for p in self.people}
        return len(hands) == 1 and all(p.check is not DealCheck.WAITING for p in self.people)

    def _act(self, person):
        session, status = person.session, person.status
        person.move()
        update = person.update if person.updates else None
        if update and update.record and not (update.has_ended or person.is_waiting):
            person.send(Command.CONTINUE)
        for seat, presence in zip(SEATS, status.presence, strict=True):
            if presence is Presence.LONG_AWAY and self.rng.random() < 0.3:
                if seat is status.host:
                    self.counts["changes of host"] += 1
                    session.carry_on()
                else:
                    self.counts["stand-ins"] += 1
                    session.stand_in(seat)

    def _mishap(self):
        victim = self.rng.choice([*self.people, *map(self.world.broker, RELAYS)])
        if victim in self.down:
            return
        if not isinstance(victim, Person):
            kind, mend = "relay restarts", victim.start
            victim.stop()
        elif self.rng.random() < 0.6:
            kind, mend = "crashes", victim.resume
            victim.crash()
        else:
            kind, mend = "lost signals", lambda: victim.network.set_online(True)
            victim.network.set_online(False)
        self.counts[kind] += 1
        self.down.add(victim)
        seconds = self.rng.choice((0.1, 2, 8, 20, 50))
        self.world.loop.call_later(seconds, lambda: (mend(), self.down.remove(victim)))

    def _check(self):
        people, records = self.people, {}
        for person in people:
            for update in person.updates:
                if update.record:
                    assert records.setdefault(update.game.hand_id, update.record) == update.record
        assert len({person.update.record for person in people}) == 1
        assert match_winner(self.rules, people[0].update.view.score) is not None
        hands = {hand_id: read_record(record) for hand_id, record in records.items()}
        for person in people:
            self._check_person(person, hands)
        self.counts.update(matches=1, hands=len(hands))

    def _check_person(self, person, hands):
        seat = person.status.seat
        for update in person.updates:  # each is a true step of the one record
            if hand := hands.get(update.game.hand_id):
                assert update.view.turns == view_of(hand, seat).turns[: len(update.view.turns)]
        if not (self.counts["stand-ins"] or self.counts["changes of host"]):
            # Every move in a record was asked for at that very turn, so none was applied twice.
            for hand_id, hand in hands.items():
                for index, (who, action) in enumerate(hand.turns):
                    assert who is not seat or (hand_id, index, action) in person.moves
        checks = [person.session.deal_check(hand_id) for hand_id in hands]
        assert DealCheck.FAILED not in checks
        self.counts.update(f"checks {check}" for check in checks)
        counted = [recent.id for recent in person.profile.statistics().recent]
        assert len(counted) == len(set(counted)) and person.update.game.hand_id in counted


def simulate(seed):
    """Returns counts of what happened."""
    # Spelling the same rules for every save would take a seventh of the time.
    quick_spelling = mock.patch.object(Rules, "__str__", cache(Rules.__str__))
    with quick_spelling, seeded_randomness(seed), World(seed) as world:
        rng = world.rng
        world.weather = Weather(
            jitter=rng.choice((0.0, 0.3, 1.5)),
            lost=rng.uniform(0, 0.35),
            repeated=rng.uniform(0, 0.3),
            late=rng.uniform(0, 0.1),
        )
        simulation = Simulation(world)
        simulation.run()
        return simulation.counts


def main(count, first=0):
    """Returns whether all passed."""
    totals = Counter()
    for seed in range(first, first + count):
        try:
            totals += simulate(seed)
        except Exception:
            totals["FAILURES"] += 1
            print(f"seed {seed}: {traceback.format_exc(-2)}", flush=True)
    print(", ".join(f"{number} {name}" for name, number in sorted(totals.items())))
    return not totals["FAILURES"]


if __name__ == "__main__":
    sys.exit(not main(*map(int, sys.argv[1:] or ["200"])))
