import zlib
from collections import defaultdict
from random import Random

import pytest

from game.bots.cast import Level
from game.codec import encode
from game.engine import Rules, read_record
from game.engine.actions import LayTrump
from game.engine.seats import SEATS, Seat
from game.engine.view import view_of
from game.online import packing, sealing
from game.online.messages import Knock, Notice, Progress, Sight, Table, Wish
from game.online.session import DealCheck, Problem, Stage
from game.online.sights import sight_of, update_from
from game.store.saves import GameKind
from game.table.link import GameInfo, Request, Update
from tests.hands import hand, positions
from tests.online.fake import RELAYS
from tests.online.people import NAMES, Person, finish_hand, gather, play, play_turns, sit_down
from tests.online.tampering import key_of, publish, sealed, seals_of, send, visit_of


def everything_about(people):
    return [(p.status, p.update, dict(p.storage), p.said) for p in people]


def test_nothing_on_a_relay_is_readable(world):
    people = sit_down(world, 3)
    play_turns(people, 10)
    log = world.broker(RELAYS[0]).log
    seen = b"".join(topic.encode() + message for topic, message in log)
    code, keys = people[0].status.code, [bytes.fromhex(key_of(person)) for person in people]
    words = [code, code.replace("-", ""), *NAMES, "trick", "hand", *(key.hex() for key in keys)]
    assert not [word for word in (*map(str.encode, words), *keys) if word in seen]
    bodies = b"".join({message for _, message in log})
    assert len(zlib.compress(bodies)) >= len(bodies) > 10_000


def test_a_guest_can_open_only_its_own_letters_with_every_key_that_it_has(world):
    people = _, spy, _ = sit_down(world, 3)
    play_turns(people, 10)
    run, cipher = world.loop.run_until_complete, spy.network.cipher
    keys = [run(seals_of(spy).key_with(key)) for key in ("", *map(key_of, people))]
    own, others = sealing.address_of(key_of(spy)), 0
    for topic, message in world.broker(RELAYS[0]).log:
        if own not in topic and not topic.endswith(("knock", "notice")):
            others += 1
            for key in keys:
                with pytest.raises(ValueError, match="another key"):
                    run(cipher.unseal(key, message, topic.encode()))
    assert others > 10 and {update.view.seat for update in spy.updates} == {Seat.NORTH}


def test_a_guest_cannot_move_for_another_or_take_their_seat(world):
    people = host, cheat, victim = sit_down(world, 3)
    play(people, lambda: victim.update.choices)
    before, update = everything_about(people), victim.update
    wish = Wish(hand_id=update.game.hand_id, request=Request(update.state, update.choices[0]))
    send(cheat, host, wish)
    send(cheat, host, Wish(seat=victim.status.seat, stand_in=frozenset(SEATS)))
    send(cheat, None, Knock(10**15, key_of(victim), "Mallory"))
    their_topic = seals_of(cheat).topic(Wish, key_of(victim), key_of(host))
    publish(world, their_topic, sealed(cheat, host, wish)[1])
    world.run(1)
    assert everything_about(people) == before
    send(victim, host, wish)
    assert host.update.state > update.state


def test_a_guest_cannot_pass_as_the_host_to_a_newcomer_or_finish_the_table(world):
    host, cheat = gather(world, 2)
    host.network.set_online(False)
    real = visit_of(cheat).guest.table
    newcomer = Person(world, NAMES[2]).join(host.status.code)
    world.run(1)
    member = real.members[0]._replace(key=key_of(newcomer))
    forged = real._replace(hosts=(Seat.NORTH,), members=(member, real.members[1]))
    send(cheat, None, Notice(Progress.LOBBY, forged, key_of(cheat)))
    send(cheat, newcomer, forged)
    assert (newcomer.status.stage, newcomer.status.host) == (Stage.CONNECTING, Seat.SOUTH)
    host.network.set_online(True)
    world.until(lambda: newcomer.status.stage is Stage.LOBBY)
    send(cheat, None, Notice(Progress.FINISHED, word="00"))
    send(cheat, newcomer, visit_of(cheat).guest.table._replace(hosts=(Seat.SOUTH, Seat.NORTH)))
    assert (newcomer.status.problem, newcomer.status.host) == (None, Seat.SOUTH)


def test_a_guest_cannot_take_the_table_from_a_host_who_is_there(world):
    people = host, cheat, other = sit_down(world, 3)
    world.run(40)
    before = [person.update for person in people]
    claim = visit_of(cheat).guest.table._replace(hosts=(Seat.SOUTH, Seat.NORTH))
    send(cheat, other, claim)
    send(cheat, host, claim)
    world.run(40)
    assert {person.status.host for person in people} == {Seat.SOUTH}
    assert [person.update for person in people] == before


def test_stale_repeated_oversized_and_malformed_messages_change_nothing(world):
    people = host, guest = sit_down(world, 2)
    play_turns(people, 10)
    before, rng = everything_about(people), Random(1)
    for topic, message in rng.sample(log := world.broker(RELAYS[0]).log, len(log)):
        for sent in (message, message[:-1], message[:5], message * 200, rng.randbytes(80)):
            publish(world, topic, sent)
        publish(world, f"{topic}/more", message)
        world.run(0.01)
    table = visit_of(guest).guest.table
    for wrong in (table._replace(hosts=()), table._replace(members=table.members[:1] * 2)):
        send(host, guest, wrong)
    send(host, guest, Sight(host.update))
    send(guest, None, Knock(1, "04" + "00" * 64, "Not on the curve"))
    assert everything_about(people) == before


@pytest.mark.parametrize(
    "text",
    [
        b"",
        b"[]",
        b"\xff",
        b'{"request":1}',
        b'{"seat":9}',
        b'{"share":"xy"}',
        b"[" * 9000,
        b'{"hand_id":"' + b"0" * 10**6 + b'"}',
    ],
    ids=range(8),
)
def test_what_is_no_message_is_refused(text):
    with pytest.raises(ValueError, match=r"\w"):
        packing.unpack(Wish, zlib.compress(text, wbits=-15))


@pytest.mark.parametrize("rules", [None, Rules.parse("twenty-eight reverse=suit")], ids=str)
def test_a_letters_size_follows_from_the_number_of_turns_alone(rules):
    sizes, moves = defaultdict(set), set()
    for position in positions(5, 12, rules):
        seat = position.to_act
        view = view_of(position, seat)
        game = GameInfo(GameKind.ONLINE, (), "5f3a9c0e71bd", 17, False, 0, False)
        update = Update(17_000 + len(view.turns), game, view, seat, view.legal, False, "", False)
        sizes[len(view.turns)].add(len(packing.pack(sight_of(update))))
        for action in view.legal:
            wish = Wish(1798208576123456, 1798208576654321, game.hand_id, Request(17_001, action))
            moves.add(len(packing.pack(wish)))
    assert {len(each) for each in sizes.values()} == {1} and len(moves) == 1


@pytest.mark.parametrize(
    ("version", "problem"), [(3, Problem.WE_ARE_OLDER), (1, Problem.THEY_ARE_OLDER)]
)
def test_each_side_is_told_of_another_version(world, monkeypatch, version, problem):
    host, guest = gather(world, 2)
    table = visit_of(host).guest.table
    with monkeypatch.context() as other_release:
        other_release.setattr(sealing, "VERSION", version)
        knock = sealed(guest, None, Knock(1, key_of(guest), ""))
        notice = sealed(host, None, Notice(Progress.STARTED))
        letter = sealed(host, guest, table._replace(members=table.members[::-1]))
    for message in (knock, notice, letter):
        publish(world, *message)
    world.run(1)
    assert host.seen_status.friend_has_other_version and guest.status.problem is None
    assert visit_of(guest).guest.table == table
    host.network.set_online(False)
    world.broker(RELAYS[0]).publish(*notice, retain=True)
    newcomer = Person(world, NAMES[2]).join(host.status.code)
    world.run(1)
    assert newcomer.seen_status.problem is problem


@pytest.mark.parametrize("offer", ["pass pass pass pass", "single"])
def test_a_view_is_whole_again_after_being_made_small(offer):
    played = hand(f"16 pass pass pass trump:H {offer}", "single_hand=on")
    table = Table((Seat.SOUTH,), (), played.rules, Level.EASY, Level.EASY, "")
    game = GameInfo(GameKind.ONLINE, table.players, "", 0, False, 0, False)
    while not played.outcome:
        played.act(played.legal()[0])
        update = Update(0, game, view_of(played, Seat.WEST), None, (), False, "", False)
        assert encode(update_from(sight_of(update), table)) == encode(update)
    assert update.view.play.tricks


def test_neither_auctions_trump_reaches_another_seat_and_the_hand_checks_as_fair(world):
    people = sit_down(world, 4, "twenty-eight reverse=suit redeal_jacks=off redeal_trumpless=off")
    finish_hand(people)
    assert [person.check for person in people] == [DealCheck.FAIR] * 4
    played = read_record(people[0].update.record)
    first, second = (turn for turn in played.turns if isinstance(turn.action, LayTrump))
    for person in people:
        for update in person.updates:
            view = update.view
            laid = [turn for turn in view.turns if isinstance(turn.action, LayTrump)]
            assert laid == [turn for turn in (first, second) if turn.seat is view.seat][: len(laid)]
            if not view.trump.revealed and view.trump.chosen_by is not view.seat:
                assert (view.trump.suit, view.trump.card, view.trump.reverse) == (None, None, False)
            if not view.auction.is_second and not view.auction.second_calls:
                assert view.hand <= played.first_four(view.seat)
        assert person.update.view.trump.card == second.action.card
