"""All that one device has stored and received, with all its keys, opens nobody else's card."""

from itertools import chain, combinations

import pytest

from game.engine.cards import HAND_SIZE, PACK
from game.engine.seats import SEATS
from game.online.deal.entries import Entry, Kind, chunks
from game.online.deal.participant import _NONCE, _xor
from game.online.deal.shuffle import Seed
from game.online.net.channel import inflated
from game.online.net.messages import Packet
from game.online.session import Remedy
from game.online.wire import from_bytes
from tests.online.fake import Weather
from tests.online.people import play, started

pytestmark = pytest.mark.usefixtures("quick_bots")


class Spy:
    """A device's owner, who tries everything in its storage and traffic."""

    def __init__(self, person, pack):
        self.person, self.sodium, self.pack = person, person.network.sodium, pack
        self.own = person.session.replica.participants[pack.id]
        self.plain, self.entries, self._read = b"", set(), 0

    def read(self):
        key = self.person.session.connection.channel._key
        for message in filter(None, self.person.network.received[self._read :]):
            plain = self.sodium.unseal(key, message[:24], message[24:])
            self.plain += (data := inflated(plain[1:]))
            self.entries.update(from_bytes(Packet, data).entries)
        self._read = len(self.person.network.received)
        for data in self.person.session._storage.deal.entries:
            self.plain += data
            self.entries.add(from_bytes(Entry, data))

    def seeds(self):
        """Every 32 bytes that it can come by, and their sums, tried against each commitment."""
        own, pack, found = self.own, self.pack, {self.own.device: self.own.seed}
        entries = [entry for entry in self.entries if entry.pack == pack.id]
        for device in set(pack.devices) - {own.device}:
            pieces = {own._part(device, device)}
            for entry in entries:
                if entry.subject == device and entry.kind in (Kind.SEED, Kind.SHUFFLE):
                    pieces.update(chunks(entry.data)[:2])
                elif entry.subject == device and entry.kind is Kind.PART:
                    pieces.update(self._unsealed(entry))
            for some in chain(*(combinations(pieces, n + 1) for n in range(len(pieces)))):
                value = bytes(32)
                for piece in some:
                    value = _xor(value, piece)
                if Seed(self.sodium, value).commitment == pack.commitment(device):
                    found[device] = Seed(self.sodium, value)
        return found

    def _unsealed(self, entry):
        for other in self.pack.devices:
            try:
                key = self.own._sealing_key(other, entry.author, entry.subject)
                yield self.sodium.unseal(key, _NONCE, entry.data)
            except ValueError:
                continue

    def open_slots(self, true_seeds):
        """Those for which it has every device's key, from a seed or anywhere in its data."""
        self.read()
        seeds = self.seeds()
        return {
            slot
            for slot in range(len(PACK))
            if all(
                device in seeds or seed.slot_keys[slot] in self.plain
                for device, seed in enumerate(true_seeds)
            )
        }


def watch(world, people, until, meanwhile=lambda: None):
    """At each step, what each device can open is what the rules and the stand-ins allow."""
    pack = people[0].table.pack
    spies, plan = [Spy(person, pack) for person in people], pack.plan
    seeds = sorted(((spy.own.device, spy.own.seed) for spy in spies), key=lambda each: each[0])
    seeds, seen, peeks = [seed for _, seed in seeds], [], set()

    def check():
        present = [spy for spy in spies if spy.person.session]
        tables = [spy.person.table for spy in present]
        if not all(table and table.pack.id == pack.id for table in tables):
            return True
        if any(table.public.hand.outcome for table in tables):
            return True
        entries = {entry for table in tables for entry in table.pack.entries.values()}
        if len(entries) not in seen:
            seen.append(len(entries))
            played = {e.data[0] for e in entries if e.kind is Kind.MOVE and len(e.data) == 33}
            dealt = max(table.public.hand.dealt_so_far for table in tables)
            for spy in present:
                own = spy.own.device
                given = {d for d in pack.devices if any(t.pack.is_given_up(d) for t in tables)}
                devices = {own} | {each for each in given if plan.stand_in_for(each) == own}
                seats = [seat for seat in SEATS if plan.holders[seat] in devices]
                allowed = {seat * HAND_SIZE + place for seat in seats for place in range(dealt)}
                opened = spy.open_slots(seeds)
                assert opened <= allowed | played, (spy.person.name, opened - allowed - played)
                peeks.update((own, plan.holders[slot // HAND_SIZE]) for slot in opened - played)
        meanwhile()
        return until()

    play(world, people, check)
    return len(seen), peeks


@pytest.mark.parametrize("count", [2, 3, 4])
@pytest.mark.parametrize("rules", ["bangladesh redeal_pointless=off no_bid=opener", "twenty-eight"])
def test_no_device_opens_a_card_that_is_not_its_own(world, count, rules):
    world.weather = Weather(delay=0.1, jitter=0.3, lost=0.05)
    steps, peeks = watch(world, started(world, count, rules), lambda: False)
    assert steps > 12 and peeks == {(device, device) for device in range(count)}


@pytest.mark.parametrize("count", [3, 4])
def test_an_absent_persons_cards_go_to_one_device_and_only_once_the_table_agrees(world, count):
    people = started(world, count)

    def go_away_and_stand_in():
        if people[0].session and people[1].update.view.play.tricks:
            people[0].crash()
        if (holdup := people[-1].status.holdup) and holdup.remedy:
            people[-1].session.apply(Remedy.STAND_IN)

    _, peeks = watch(world, people, lambda: False, go_away_and_stand_in)
    assert peeks == {(device, device) for device in range(count)} | {(1, 0)}


def test_a_relay_sees_no_name_or_code(world):
    people = started(world, 2)
    sent = b"".join(
        topic.encode() + message for topic, message in world.broker("ws://one.invalid").log
    )
    secrets = people[0].name, people[0].code, people[0].code.replace("-", "")
    assert sent and not any(secret.encode() in sent for secret in secrets)


def test_a_pack_that_has_been_opened_is_never_played_with_again(world):
    host, guest = people = started(world, 2, "target=12")
    plan = host.room.pack
    play(world, people, lambda: host.room.match.number == 2 and host.room.pack)
    host.session.replica.write(host.room._replace(next_pack=plan))
    world.run(10)
    assert guest.room.next_pack == plan and plan.id not in guest.session.replica.participants


def test_when_a_bot_moves_says_nothing_of_its_cards(world):
    host, _ = people = started(world, 2, "royals target=12 pair=off")
    gaps, last, log = set(), [0.0], host.session.replica
    signed, added = log._signed, log.add

    def note(entry):
        seat_is_bot = entry.kind is Kind.MOVE and entry.subject not in host.room.pack.seats
        if seat_is_bot and not entry.text.startswith("show") and host.table.public.hand.play:
            gaps.add(round(world.loop.time() - last[0], 2))
        if entry.kind is Kind.MOVE:
            last[0] = world.loop.time()

    def add(entries):
        for entry in entries:
            if added([entry]) and entry.kind in (Kind.MOVE, Kind.LAST_KEYS):
                last[0] = world.loop.time()
        return []

    log.add = add
    host.table.participant._send = lambda entry: (signed(entry), note(entry))
    host.think = lambda think=host.think: world.loop.call_later(world.rng.uniform(0, 0.3), think)
    play(world, people, lambda: host.update.record)
    assert gaps == {0.4}
