"""Each cheat, by a changed program, is caught and named. Junk does no harm."""

import zlib
from contextlib import suppress
from random import Random

import pytest

from game.engine.actions import PAIR, NameTrump, Play
from game.engine.cards import SUITS
from game.engine.events import Redeal, Shown
from game.engine.scoring import Cause
from game.online.deal.entries import Entry, Kind, chunks
from game.online.deal.participant import Participant
from game.online.net.channel import VERSION, inflated
from game.online.net.messages import Packet
from game.online.room.state import HandEnding
from game.online.session import Cheat
from game.online.wire import from_bytes, to_bytes
from game.store.settings import tidy_name
from tests.online.fake import Weather, World, seeded_randomness
from tests.online.people import (
    endings,
    has_one_log,
    play,
    play_to_trick,
    started,
)

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("quick_bots")]


def alter(monkeypatch, cheater, method, changed):
    """`changed` takes the honest method's place, on one device alone."""
    honest = getattr(Participant, method)

    def either(self, *arguments):
        if self._identity.key == cheater.key:
            return changed(self, lambda *others: honest(self, *others), *arguments)
        return honest(self, *arguments)

    monkeypatch.setattr(Participant, method, either)


def once(cheat):
    """It returns what to send in place of the honest thing, or None while it sees no chance."""
    done = []

    def changed(self, honest, first, *rest):
        instead = None if done else cheat(self, first, *rest)
        if instead is None:
            return honest(first, *rest)
        done.append(True)
        return honest(*instead)

    return changed


def caught(world, people, cheater):
    """How every honest device says that the cheater cheated."""
    honest = [person for person in people if person is not cheater]

    def fouls(person):
        return [ending for ending in endings(person) if ending.cheat]

    play(world, people, lambda: all(map(fouls, honest)), within=1500)
    ending = fouls(honest[0])[0]
    for person in honest:
        spoilt = person.session.spoilt(ending.plan.id.hex())
        assert (spoilt.blamed, spoilt.reporter) == ((cheater.status.seat,), None)
        assert ending.plan.id.hex() not in [each.id for each in person.profile.totals().recent]
    assert ending.outcome.gain_for(cheater.status.seat.side) < 0
    return ending.cheat


def revoke(_, held, deed, *__):
    barred = held.hand.play.barred() if held.hand.play and isinstance(deed, Play) else {}
    return (held, Play(min(barred))) if barred else None


def false_pair(_, held, deed, *__):
    asked = held.seat in held.hand.pair.to_ask()
    return (held, PAIR) if asked and PAIR not in held.hand.choices(held.seat) else None


def changed_trump(_, held, deed, *__):
    if isinstance(deed, Shown):
        return held, Shown(NameTrump(SUITS[(deed.trump.trump + 1) % len(SUITS)]))
    return None


def false_redeal(_, held, deed, *__):
    return (held, Redeal(held.seat, Cause.JACKS)) if held.hand.play else None


@pytest.mark.parametrize("count", [2, 4])
@pytest.mark.parametrize(
    ("cheat", "name"),
    [
        (revoke, Cheat.RULE),
        (false_pair, Cheat.RULE),
        (false_redeal, Cheat.RULE),
        (changed_trump, Cheat.TRUMP),
    ],
)
def test_a_move_against_the_rules(world, monkeypatch, count, cheat, name):
    people = started(world, count, "royals target=12 pair=after-reveal redeal_jacks=on")
    alter(monkeypatch, people[1], "move", once(cheat))
    assert caught(world, people, people[1]) is name


def false_card(self, entry):
    if entry.kind is Kind.MOVE and len(entry.data) == 33:
        return (entry._replace(text="JS" if entry.text != "JS" else "JH"),)
    return None


def false_key(_, entry):
    if entry.kind is Kind.LAST_KEYS:
        return (entry._replace(data=b"".join(reversed(chunks(entry.data)))),)
    return None


def in_shuffle(kind, change):
    def cheat(_, entry):
        if entry.kind is not kind:
            return None
        head, points = entry.data[:-1024], chunks(entry.data[-1024:])
        return (entry._replace(data=head + b"".join(change(points))),)

    return cheat


def false_seed(_, entry):
    return (entry._replace(data=bytes(32)),) if entry.kind is Kind.SEED else None


IDENTITY = (1).to_bytes(32, "little")
ENTRIES = {
    "false card": (false_card, Cheat.CARD),
    "false key": (false_key, Cheat.CARD),
    "false seed": (false_seed, Cheat.SEED),
    "stacked": (in_shuffle(Kind.SHUFFLE, sorted), Cheat.SHUFFLE),
    "copied": (in_shuffle(Kind.SHUFFLE, lambda each: [each[1], *each[1:]]), Cheat.SHUFFLE),
    "moved when locked": (in_shuffle(Kind.LOCK, lambda each: each[::-1]), Cheat.SHUFFLE),
    "identity": (in_shuffle(Kind.SHUFFLE, lambda each: [IDENTITY, *each[1:]]), Cheat.SHUFFLE),
    "no point": (in_shuffle(Kind.LOCK, lambda each: [b"\xff" * 32, *each[1:]]), Cheat.SHUFFLE),
}


@pytest.mark.parametrize(("count", "place"), [(2, 1), (3, 0), (4, 2)])
@pytest.mark.parametrize("how", ENTRIES)
def test_a_false_entry(world, monkeypatch, how, count, place):
    people = started(world, count, "target=12")
    world.run(5)  # so that the pack that it cheats in is not given up for a later arrival
    alter(monkeypatch, people[place], "_sign", once(ENTRIES[how][0]))
    assert caught(world, people, people[place]) is ENTRIES[how][1]


@pytest.mark.parametrize("count", [2, 3])
def test_a_withheld_seed(world, monkeypatch, count):
    people = started(world, count, "target=12")
    keep = lambda _, honest, entry: entry.kind is Kind.SEED or honest(entry)  # noqa: E731
    alter(monkeypatch, people[0], "_sign", keep)
    assert caught(world, people, people[0]) is Cheat.WITHHELD


def test_an_objection_with_no_foul(world):
    people = started(world, 3, "target=12")
    play_to_trick(world, people, 5)
    people[2].table.participant.object()
    assert caught(world, people, people[2]) is Cheat.FALSE_ALARM


def test_different_moves_shown_to_different_devices(world):
    cheater, *others = people = started(world, 3, "target=12")
    for person in people:
        person.is_idle = person is cheater
    play(world, people, lambda: len(cheater.update.choices) > 1)
    table = cheater.table
    for other, action in zip(others, cheater.update.choices, strict=False):
        entry = Entry(
            table.pack.id, 0, Kind.MOVE, cheater.status.seat, table.public.head, str(action)
        )
        entry = entry._replace(signature=cheater.session._identity.sign(entry.id))
        other.session.connection._receive(Packet(entries=(entry,)), "ws://one.invalid")
    assert caught(world, people, cheater) is Cheat.TWO_GAMES


def test_a_stand_in_who_cheats_is_named_and_not_the_absent_person(world, monkeypatch):
    away, cheater, other = people = started(world, 3, "target=12")
    seat = away.status.seat
    away.session.leave()
    only_theirs = lambda self, held, *rest: revoke(self, held, *rest) if held.seat is seat else None  # noqa: E731
    alter(monkeypatch, cheater, "move", once(only_theirs))
    assert caught(world, people[1:], cheater) is Cheat.RULE and other.session


@pytest.mark.parametrize("lie", ["accusation", "thrown in", "score"])
def test_a_host_cannot_write_a_false_result(world, lie):
    host, *others = people = started(world, 3, "target=12")
    hand_id, room = play_to_trick(world, people, 6), host.room
    seats = tuple(each.status.seat for each in others)
    forged = {
        "accusation": room.ended(HandEnding(room.pack, 0, "", seats[:1], Cheat.RULE, 2, seats[1])),
        "thrown in": room.ended(HandEnding(room.pack, 0, blamed=seats, reporter=host.status.seat)),
        "score": room._replace(match=room.match._replace(score=(11, 0))),
    }[lie]
    step = host.session.replica.log.steps[-1]
    step = step._replace(after=step.id, rank=step.rank + 1000, room=forged)
    step = step._replace(signature=host.session._identity.sign(step.id))
    host.session.connection.channel.send(Packet(steps=(step,)), ["ws://one.invalid"])

    def has_ended():
        if holdup := others[0].status.holdup:
            others[0].session.apply(holdup.remedy)
        return all(map(endings, others))

    play(world, people, has_ended)
    for other in others:
        (ending,) = endings(other)
        assert ending.record and other.session.is_checked(hand_id)
        assert max(other.room.match.score) < 3


def mutated(value, rng):
    """With one part changed, as a program that knows the room's code might."""
    if isinstance(value, tuple) and value and rng.random() < 0.9:
        parts = list(value)
        index = rng.choice([at for at, part in enumerate(parts) if part] or [0])
        parts[index] = mutated(parts[index], rng)
        return type(value)(*parts) if hasattr(value, "_fields") else tuple(parts)
    if isinstance(value, bytes) and rng.random() < 0.7:
        return rng.choice([b"", value[:-1], value * 2, rng.randbytes(len(value))])
    if isinstance(value, int) and rng.random() < 0.7:
        return rng.choice([-1, 0, 1, 2, 3, 4, 9, 2**70])
    texts = "", "<b>\0\n\ud800", "x" * 300, "trump:??", "show 16", "redeal x", "no-pair", "999"
    return rng.choice([None, (), True, 1.5, b"x", value, (value, value), *texts])


def signed_by(identity, packet):
    """So that it gets past the signatures, to whatever lies behind them."""

    def sign(item, name):
        return item._replace(signature=identity.sign(getattr(item, name)))

    beat = packet.heartbeat and sign(packet.heartbeat, "signed_part")
    steps = tuple(sign(step, "id") for step in packet.steps)
    return Packet(beat, steps, packet.is_whole_log, tuple(sign(e, "id") for e in packet.entries))


def traffic_of(person):
    key, sodium = person.session.connection.channel._key, person.network.sodium
    for message in person.network.received[-12:]:
        try:
            data = inflated(sodium.unseal(key, message[:24], message[24:])[1:])
            yield from_bytes(Packet, data)
        except (ValueError, zlib.error):
            continue


def fuzz(world, sender, rng, is_signed):
    for packet in rng.sample(found := list(traffic_of(sender)), min(3, len(found))):
        changed = mutated(packet, rng)
        with suppress(AttributeError, TypeError):
            changed = signed_by(sender.session._identity, changed) if is_signed else changed
        data = to_bytes(changed) if rng.random() < 0.9 else rng.randbytes(40)
        sender.publish(bytes([VERSION]) + zlib.compress(data, wbits=-15))


@pytest.mark.parametrize("seed", range(3))
def test_junk_and_forged_messages_change_nothing(seed):
    rng = Random(seed)
    with World(seed) as world, seeded_randomness(seed):
        people = started(world, 3)
        assert any(packet.heartbeat for packet in traffic_of(people[2]))
        topic = world.broker("ws://one.invalid").log[0][0]

        def flooding():
            fuzz(world, people[2], rng, is_signed=False)
            world.broker("ws://one.invalid").publish(topic, rng.randbytes(rng.randrange(200)))
            return all(person.has_finished for person in people)

        play(world, people, flooding)
        world.run(10)
        assert has_one_log(people) and all(ending.record for ending in endings(people[0]))
        assert not any(person.said for person in people)


@pytest.mark.parametrize("seed", range(4))
def test_whatever_a_member_signs_breaks_no_device_and_blames_no_other(seed):
    rng = Random(seed)
    with World(seed, Weather(delay=0.05)) as world, seeded_randomness(seed):
        people = started(world, 3, "bangladesh target=12")
        fuzzer, began = people[seed % 3], world.loop.time()
        honest = [person for person in people if person is not fuzzer]

        def fuzzing():
            if rng.random() < 0.3:
                fuzz(world, fuzzer, rng, is_signed=True)
            for person in honest:
                assert all(each.name == tidy_name(each.name) for each in person.status.players)
                for ending, _ in person.session._results._found.values():
                    assert ending.blamed_devices in ([], [fuzzer.key])
            return world.loop.time() - began > 60

        play(world, people, fuzzing)
        assert all(person.updates for person in honest)
