"""Hands for tests to start from."""

from random import Random

from game.engine import Hand, IllegalActionError, Rules, read_record
from game.engine.actions import LayTrump, NameTrump
from game.engine.dealing import first_hand
from game.engine.rules import OPTIONS, PRESETS

DEAL = """Dealer: East
South: JS 9S AH 10D | 7C 8C QD KH
West:  AS 10S JH 9H | JC 9C 7D 8D
North: KS QS 10H QH | AC 10C JD 9D
East:  8S 7S 8H 7H | KC QC AD KD
"""


def hand(actions="", rules="last-trick", deal=DEAL, score="NS 0 EW 0"):
    return read_record(f"Rules: {rules}\nScore: {score}\n{deal}Actions: {actions}")


def deal_of(south, west, north, east, dealer="East"):
    return f"Dealer: {dealer}\nSouth: {south}\nWest: {west}\nNorth: {north}\nEast: {east}\n"


def random_rules(rng):
    if rng.random() < 0.4:
        return rng.choice(list(PRESETS.values()))
    return Rules(**{option: rng.choice(values) for option, values in OPTIONS.items()})


def random_action(hand, rng):
    """Any legal action, but not so often a wild bid or a single hand."""
    legal = hand.legal()
    if hand.phase == "auction" and hand.fully_dealt and rng.random() < 0.8:
        return "pass"
    if hand.phase == "auction" and rng.random() < 0.95:
        legal = legal[:2]
    if hand.phase == "single" and rng.random() < 0.9:
        legal = legal[:1]
    return rng.choice(legal)


def positions(seed, count, rules=None):
    """Every position of so many random hands. The same Hand object moves on between them."""
    rng = Random(seed)
    for number in range(count):
        current = first_hand(rules or random_rules(rng), f"{seed}/{number}")
        while current.to_act is not None:
            yield current
            current.act(random_action(current, rng))


def finished(seed, rules=None):
    rng = Random(seed)
    current = first_hand(rules or Rules(), str(seed))
    while current.to_act is not None:
        current.act(random_action(current, rng))
    return current


def disguised(hand, seat, rng):
    """The same public play, with two cards that `seat` cannot see swapped and other hidden trumps.

    Returns None if the swap would have made some action illegal or changed the public story.
    """
    dealt = 8 if hand.fully_dealt else 4
    public = {card for cards in hand.deal for card in cards if card.name in hand.actions}
    if hand.is_revealed:
        public.add(hand.trump.card)
    hidden = [
        (other, index)
        for other in range(4)
        for index, card in enumerate(hand.deal[other])
        if (other != seat or index >= dealt) and card not in public
    ]
    deal = [list(cards) for cards in hand.deal]
    for _ in range(min(2, len(hidden) // 2)):
        (a, i), (b, j) = rng.sample(hidden, 2)
        deal[a][i], deal[b][j] = deal[b][j], deal[a][i]
    twin = Hand(hand.rules, hand.dealer, deal, hand.score_before)
    chosen = [n for n, (_, action) in enumerate(hand.turns) if str(action).startswith("trump:")]
    shown = chosen[-1] if hand.is_revealed else None
    try:
        for number, (who, action) in enumerate(hand.turns):
            if isinstance(action, NameTrump | LayTrump) and who != seat and number != shown:
                twin.replay(rng.choice([a for a in twin.in_turn() if type(a) is type(action)]))
            else:
                twin.replay(action)
    except IllegalActionError:
        return None
    same_story = (twin.phase, twin.contract, twin.to_act) == (
        hand.phase,
        hand.contract,
        hand.to_act,
    )
    return twin if same_story else None
