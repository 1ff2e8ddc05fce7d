"""The check at the end of a hand: with every seed shown, the whole hand, or who cheated and how."""

from collections.abc import Sequence
from typing import NamedTuple

from game.bots.thinking import Thinking
from game.engine.actions import TrumpAction
from game.engine.cards import HAND_SIZE, Card
from game.engine.dealing import Setup
from game.engine.errors import FoulError, IllegalActionError
from game.engine.events import Shown
from game.engine.hand import Hand
from game.engine.opening import open_cards
from game.engine.seats import SEATS
from game.online.deal.entries import PACK_BYTES, Entry, Kind, chunks
from game.online.deal.moves import PublicHand, PublicMove, is_secret, secret_choice, take
from game.online.deal.pack import PLACES, Pack
from game.online.deal.shuffle import Seed, cards_from
from game.online.identity import ID_BYTES
from game.online.session import Cheat


class Culprit(NamedTuple):
    device: int
    cheat: Cheat


Verdict = Hand | Culprit


def can_judge(public: PublicHand) -> bool:
    """Whether all the evidence is here. Without it, an honest device might look guilty."""
    pack = public.pack
    seeds = [pack.of(device, Kind.SEED) for device in pack.devices]
    objections = pack.all(Kind.OBJECTION)
    cited = [name for entry in objections for name in chunks(entry.data, ID_BYTES)]
    if pack.two_faced is not None:
        return True
    if not objections:
        cited = [seed.after for seed in seeds if seed and seed.after]
    is_finished = bool(objections or public.is_over)
    return is_finished and all(seeds) and all(name in pack.entries for name in cited)


def judge(pack: Pack, setup: Setup) -> Thinking[Verdict]:
    """For a pack that `can_judge` has passed, and that takes no more entries meanwhile."""
    seeds = []
    if pack.two_faced is not None:
        return Culprit(pack.two_faced, Cheat.TWO_GAMES)
    for device in pack.devices:
        entry = pack.of(device, Kind.SEED)
        assert entry
        seeds.append(Seed(pack.sodium, entry.data))
        if pack.commitment(device) not in (None, seeds[-1].commitment):
            return Culprit(entry.author, Cheat.SEED)
    objections = sorted(pack.all(Kind.OBJECTION), key=lambda entry: entry.author)
    for objection in objections:
        seen = pack.only(chunks(objection.data, ID_BYTES))
        verdict = yield from _examine(seen, setup, seeds)
        if isinstance(verdict, Culprit) or verdict.outcome:
            return verdict
    if objections:
        return Culprit(objections[0].author, Cheat.FALSE_ALARM)
    return (yield from _examine(pack, setup, seeds))


def _examine(pack: Pack, setup: Setup, seeds: Sequence[Seed]) -> Thinking[Verdict]:
    cards = cards_from(seeds)
    if culprit := (yield from _check_shuffle(pack, seeds, cards)) or _check_keys(pack, seeds):
        return culprit
    yield
    public = PublicHand(pack, setup).caught_up()
    yield
    deal = [cards[seat * HAND_SIZE : (seat + 1) * HAND_SIZE] for seat in SEATS]
    try:
        whole = _opened(public, public.moves, deal, seeds)
    except (FoulError, IllegalActionError):
        return _first_foul(public, deal, seeds)
    if refused := public.refused:
        is_false = _is_false_card(refused, cards, seeds[pack.plan.holders[refused.subject]])
        return Culprit(refused.author, Cheat.CARD if is_false else Cheat.RULE)
    if public.is_over and not whole.outcome:
        whole.play_out()
    return whole


def _is_false_card(entry: Entry, cards: list[Card], seed: Seed) -> bool:
    for slot, card in enumerate(cards):
        if entry.text == card.name:
            is_theirs = slot // HAND_SIZE == entry.subject
            return not (is_theirs and entry.data == bytes([slot]) + seed.slot_keys[slot])
    return False


def _check_shuffle(
    pack: Pack, seeds: Sequence[Seed], cards: list[Card]
) -> Thinking[Culprit | None]:
    """Each stage is worked through again only if the slots do not hold what the seeds say."""
    due, points = pack.stage_due, pack.points
    is_right = due is None
    for slot, point in enumerate(points if is_right else ()):
        is_right &= pack.faces.open(point, [seed.slot_keys[slot] for seed in seeds]) == cards[slot]
        yield
    if is_right:
        return None
    points = yield from pack.faces.prepare()
    for device, kind in pack.stages:
        if not (entry := pack.by(device, kind, device)):
            break
        seed = seeds[device]
        points = yield from (seed.shuffle(points) if kind is Kind.SHUFFLE else seed.lock(points))
        if entry.data[-PACK_BYTES:] != b"".join(points):
            return Culprit(device, Cheat.SHUFFLE)
    return None


def _check_keys(pack: Pack, seeds: Sequence[Seed]) -> Culprit | None:
    for kind, places in PLACES.items():
        for entry in pack.all(kind):
            keys, slots = (
                seeds[entry.subject].slot_keys,
                pack.plan.slots_of_others(entry.subject, places),
            )
            if entry.data != b"".join(keys[slot] for slot in slots):
                return Culprit(entry.author, Cheat.CARD)
    return None


def _opened(
    public: PublicHand, moves: Sequence[PublicMove], deal: list[list[Card]], seeds: Sequence[Seed]
) -> Hand:
    """The whole hand after these moves. Raises FoulError if one of them broke a rule."""
    plan, setup = public.pack.plan, public.setup
    hand, trumps = Hand(setup.rules, setup.dealer, None, setup.score), list[TrumpAction]()
    for move in moves:
        holder = plan.holders[move.seat]
        if is_secret(move):
            if not (choice := secret_choice(move, seeds[holder])):
                raise FoulError(move.seat, "no trump fits its commitment")
            trumps.append(choice)
        is_person = plan.seats[holder] is move.seat
        by_bot = move.entry.is_automatic or move.entry.author != holder
        take(hand, move.seat, move.deed, by_stand_in=is_person and by_bot)
    return open_cards(hand, deal, trumps)


def _first_foul(public: PublicHand, deal: list[list[Card]], seeds: Sequence[Seed]) -> Culprit:
    """The blame goes to the device that signed the move, which may have been a stand-in's."""
    for count, move in enumerate(public.moves, 1):
        try:
            _opened(public, public.moves[:count], deal, seeds)
        except (FoulError, IllegalActionError):
            is_trump = is_secret(move) or isinstance(move.deed, Shown)
            return Culprit(move.entry.author, Cheat.TRUMP if is_trump else Cheat.RULE)
    raise AssertionError("the whole hand failed, so some part of it must")
