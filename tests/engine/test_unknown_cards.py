"""A hand with unknown cards: each device has the public events and its own cards."""

from collections import Counter
from random import Random

import pytest

from game.engine import Hand, IllegalActionError, write_record
from game.engine.actions import NO_PAIR, PAIR, Action, Play, TrumpAction
from game.engine.cards import CARDS
from game.engine.dealing import first_hand
from game.engine.errors import FoulError
from game.engine.events import Dealt, Redeal, Shown
from game.engine.opening import open_cards
from game.engine.scoring import Cause
from game.engine.seats import SEATS
from game.engine.view import view_of
from tests.engine.test_play import EXAMPLE, HEARTS, PAIR_LOSES
from tests.hands import DEAL, deal_of, hand, random_rules

SOUTH, WEST, NORTH, EAST = SEATS
FOUR_JACKS = deal_of(
    "9S AS 10S KS | QS 8S 7S 9H",
    "JS JH AH 10H | JD JC KH QH",
    "8H 7H 9D AD | 10D KD QD 8D",
    "7D 9C AC 10C | KC QC 8C 7C",
)
NO_POINTS = DEAL.replace("East\n", "North\n", 1)
NO_SPADES_TO_DEFEND = deal_of(
    "JS 9S AS 10S | JH 9H AH 10H",
    "KH QH 8H 7H | JD 9D AD 10D",
    "KS QS 8S 7S | KD QD 8D 7D",
    "JC 9C AC 10C | KC QC 8C 7C",
)


def unknown(whole):
    return Hand(whole.rules, whole.dealer, None, whole.score_before)


class Devices:
    """One for each seat and one for a watcher. Only what is public passes between them."""

    def __init__(self, whole):
        self.deal, self.trumps = whole.deal, []
        self.of = {seat: unknown(whole) for seat in SEATS}
        self.watcher = unknown(whole)
        self.all = [*self.of.values(), self.watcher]
        self._tell()

    def act(self, seat, action):
        if isinstance(action, TrumpAction):
            self.trumps.append(action)
        for each in self.all:
            each.apply(seat, action if each is self.of[seat] else action.seen_by_others or action)
        self._tell()

    def act_at_random(self, rng):
        seat = rng.choice(self.watcher.pending_seats)
        choices, phase = self.of[seat].choices(seat), self.watcher.phase
        if phase == "single" or (phase == "auction" and self.watcher.fully_dealt):
            choices = choices[:1] if rng.random() < 0.9 else choices
        action = rng.choice(choices[:2] if phase == "auction" else choices)
        self.act(seat, action)
        return seat, action

    def _tell(self):
        for seat, own in self.of.items():
            own.observe(Dealt(seat, self.deal[seat][: own.dealt_so_far]))
        while event := next((each.due for each in self.all if each.due), None):
            for each in self.all:
                each.observe(event)


def watched(actions, rules="last-trick", deal=DEAL):
    """As a watcher follows it. `=trump:S` is shown, and `pair:W` is West's."""
    current = unknown(hand("", rules, deal))
    for word in actions.split():
        if word.startswith("="):
            current.observe(Shown(Action.parse(word[1:])))
        elif word.startswith("pair:"):
            current.apply(SEATS["SWNE".index(word[-1])], PAIR)
        else:
            current.replay(Action.parse(word))
    return current


def opened(current, trumps, deal=DEAL):
    return open_cards(current, hand(deal=deal).deal, [*map(Action.parse, trumps.split())])


@pytest.mark.slow
def test_every_view_is_the_same_from_the_whole_deal_as_from_a_seats_own_cards():
    rng, met = Random(1), Counter()
    for number in range(200):
        whole = first_hand(random_rules(rng), f"unknown/{number}")
        whole.ask_openly(SEATS)
        devices = Devices(whole)
        while True:
            # No one device can see that the defenders lack trumps, so the others play on.
            if not (whole.outcome and whole.outcome.cause is Cause.TRUMPLESS):
                for seat, own in devices.of.items():
                    assert view_of(own, seat) == view_of(whole, seat)
                assert view_of(devices.watcher, SOUTH, False) == view_of(whole, SOUTH, False)
                assert all(each.pending_seats == whole.pending_seats for each in devices.all)
            if devices.watcher.outcome:
                break
            met["several pending"] += len(whole.pending_seats) > 1
            seat, action = devices.act_at_random(rng)
            if not whole.outcome:
                whole.apply(seat, action)
        for each in devices.all:
            assert write_record(open_cards(each, whole.deal, devices.trumps)) == write_record(whole)
        met.update(word for word in ("pair", "single", "trump:7th") if word in whole.actions)
        met[whole.outcome.cause] += 1
        met["a second trump"] += len(devices.trumps) > 1
        met["turned by itself"] += whole.is_revealed and "reveal" not in whole.actions
    assert all(met[each] for each in ("several pending", "pair", "single", "trump:7th"))
    assert all(met[each] for each in ("a second trump", "turned by itself", "pointless", "jacks"))


def test_an_action_that_only_the_whole_deal_forbids_is_laid_at_its_own_seat():
    rng, rules_broken = Random(2), set()
    for number in range(250):
        whole = first_hand(random_rules(rng), f"foul/{number}")
        whole.ask_openly(SEATS)
        devices = Devices(whole)
        for _ in range(rng.randrange(8, 40)):
            if not whole.outcome:
                whole.apply(*devices.act_at_random(rng))
        if whole.phase != "play":
            continue
        watcher, seat = devices.watcher, whole.to_act
        wrong = [action for action in watcher.in_turn() if action not in whole.in_turn()]
        own = [each for each in wrong if isinstance(each, Play) and each.card in whole.deal[seat]]
        if wrong:
            watcher.replay(rng.choice(own or wrong))
            with pytest.raises(FoulError) as raised:
                open_cards(watcher, whole.deal, devices.trumps)
            assert raised.value.seat is seat
            rules_broken.add(raised.value.rule.rpartition(": ")[2])
    assert len(rules_broken) >= 7


BID = "16 pass pass pass"


@pytest.mark.parametrize(
    ("rules", "actions", "trumps", "seat", "rule"),
    [
        ("", f"{BID} trump:? JS 7D QS 7S", "trump:S", WEST, r"action 7: .*follow suit \(spades\)"),
        ("", f"{BID} trump:? JS 7S", "trump:S", WEST, "only play a card that they hold"),
        ("", f"{BID} trump:? JS reveal", "trump:S", WEST, "only a player who cannot follow"),
        ("", f"{BID} trump:?", "trump:none", SOUTH, "no_trump=off"),
        ("", f"{BID} trump:S", "trump:H", SOUTH, "trump:H is not the choice"),
        ("trump_card=held", f"{BID} trump:??", "trump:KH", SOUTH, "one of their first four"),
        ("trump_card=held", f"{BID} trump:?? JS", "trump:JS", SOUTH, "face-down card cannot"),
        ("bidder_leads=not-trump", f"{BID} trump:? JS", "trump:S", SOUTH, "only with nothing else"),
    ],
)
def test_a_foul_is_named_when_the_cards_are_opened(rules, actions, trumps, seat, rule):
    current = watched(actions, f"last-trick {rules}")
    with pytest.raises(FoulError, match=f"^{seat.title}: .*{rule}") as raised:
        opened(current, trumps)
    assert raised.value.seat is seat


def revealed(rules="pair=after-reveal"):
    """The hand of `PAIR_LOSES`. Hearts are West's trump, and East holds the pair."""
    actions = (HEARTS + PAIR_LOSES).replace("trump:H", "trump:?")
    return watched(actions.replace("reveal", "reveal =trump:H"), rules, EXAMPLE)


def test_a_changed_trump_is_the_bidders_foul():
    assert opened(revealed(), "trump:H", EXAMPLE).is_revealed
    with pytest.raises(FoulError, match=r"^West: the reveal showed trump:H, but the trump was"):
        opened(revealed(), "trump:S", EXAMPLE)


def test_a_bidder_cannot_escape_by_opening_a_trump_that_the_defenders_lack():
    actions = f"{BID} trump:? JS reveal =trump:H"
    current = watched(actions, "redeal_trumpless=on", NO_SPADES_TO_DEFEND)
    with pytest.raises(FoulError, match=r"^South: the reveal showed trump:H"):
        opened(current, "trump:S", NO_SPADES_TO_DEFEND)


def test_a_false_pair_counts_until_the_cards_are_opened():
    current = revealed()
    current.apply(SOUTH, PAIR)
    assert current.contract.pair is SOUTH
    with pytest.raises(FoulError, match=r"^South: .*King and Queen of trumps"):
        opened(current, "trump:H", EXAMPLE)


def test_all_are_asked_about_the_pair_and_the_lead_waits_for_them():
    current, lead = revealed(), Play(CARDS["QS"])
    assert current.pending_seats == [SOUTH, WEST, EAST, NORTH]
    for seat in (NORTH, SOUTH, EAST):
        current.apply(seat, NO_PAIR)
        with pytest.raises(IllegalActionError, match="not that seat's decision"):
            current.apply(NORTH, lead)
    current.apply(WEST, NO_PAIR)
    current.apply(NORTH, lead)


@pytest.mark.parametrize(
    ("rules", "deal", "actions", "seat"),
    [
        ("redeal_pointless=on", NO_POINTS, "16", EAST),
        ("redeal_jacks=on", FOUR_JACKS, f"{BID} trump:? 9S JS", WEST),
    ],
)
def test_to_play_on_past_ones_own_redeal_is_a_foul(rules, deal, actions, seat):
    with pytest.raises(FoulError, match=f"^{seat.title}: played on with cards that {rules[:-3]}"):
        opened(watched(actions, rules, deal), "trump:S" if "trump" in actions else "", deal)


def test_a_device_must_claim_its_redeal_and_a_lead_before_the_claim_is_no_foul():
    west = watched(f"{BID} trump:? 9S", "redeal_jacks=on", FOUR_JACKS)
    west.observe(Dealt(WEST, hand(deal=FOUR_JACKS).deal[WEST]))
    assert (west.due, west.choices(WEST), west.outcome) == (Redeal(WEST, Cause.JACKS), (), None)
    west.observe(west.due)
    whole = opened(west, "trump:S", FOUR_JACKS)
    assert (whole.outcome.cause, whole.actions[-1]) == (Cause.JACKS, "trump:S")


def test_a_false_claim_of_a_redeal_is_a_foul():
    current = watched(f"{BID} trump:?", "redeal_jacks=on")
    current.observe(Redeal(NORTH, Cause.JACKS))
    with pytest.raises(FoulError, match=r"^North: claimed a redeal under redeal_jacks"):
        opened(current, "trump:S")


def test_defenders_with_no_trump_come_to_light_and_nobody_is_blamed():
    alone = hand(f"{BID} trump:S", "redeal_trumpless=on", NO_SPADES_TO_DEFEND)
    for seed in range(10):
        devices, rng = Devices(alone), Random(seed)
        for seat, action in alone.turns:
            devices.act(seat, action)
        assert devices.watcher.phase == "play"
        while not devices.watcher.outcome:
            devices.act_at_random(rng)
        whole = open_cards(devices.watcher, alone.deal, devices.trumps)
        assert (whole.outcome.cause, whole.actions) == (Cause.TRUMPLESS, alone.actions)


@pytest.mark.parametrize(
    ("rules", "actions", "cause"),
    [
        ("", f"{BID} trump:? JS JS", "JS has been played already"),
        ("", f"{BID} trump:? JS 7D QS 7S 9S AS", r"West cannot hold AS after action 7 \(7D\)"),
        ("", f"{BID} trump:? JS reveal 7D", "the trump must first be shown"),
        ("", f"{BID} trump:? JS =trump:S", "shown only at the reveal"),
        ("", f"{BID} trump:? JS reveal =trump:none", "cannot have shown trump:none"),
        ("", f"{BID} trump:??", "must choose the trump"),
        ("trump_card=held", f"{BID} trump:?? JS reveal =trump:JS", "JS has been played already"),
        ("seventh_card=on", f"{BID} trump:7th JS reveal =trump:S", "cannot have shown trump:S"),
        ("reveal=forced", f"{BID} trump:? JS 7D", "must call for the reveal"),
        ("pair=after-reveal", f"{BID} trump:? JS reveal =trump:H KH QS 7S pair:N", "decision"),
    ],
)
def test_what_is_public_is_checked_at_once(rules, actions, cause):
    with pytest.raises(IllegalActionError, match=cause):
        watched(actions, f"last-trick {rules}")


def test_events_that_cannot_be_so_are_refused():
    current, deal = watched("", "redeal_jacks=on"), hand().deal
    current.observe(Dealt(SOUTH, deal[SOUTH][:4]))
    for event, cause in [
        (Dealt(SOUTH, deal[WEST]), "other cards already"),
        (Dealt(WEST, deal[SOUTH]), "dealt twice"),
        (Dealt(WEST, deal[WEST][:1] * 2), "dealt twice"),
        (Dealt(WEST, deal[WEST] + deal[EAST]), "more than 8"),
        (Redeal(SOUTH, Cause.JACKS), "no redeal for jacks can be claimed now"),
        (Redeal(SOUTH, Cause.POINTLESS), "no redeal for pointless"),
    ]:
        with pytest.raises(IllegalActionError, match=cause):
            current.observe(event)
    assert current.deal == (deal[SOUTH][:4], (), (), ())
    with pytest.raises(ValueError, match="not the cards that South was dealt"):
        open_cards(current, deal[::-1], [])
    with pytest.raises(ValueError, match="had 0 secret choices of trump, not 1"):
        opened(current, "trump:S")
    with pytest.raises(ValueError, match="no record until its cards are opened"):
        write_record(current)
