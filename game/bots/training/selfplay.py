"""Play a batch of hands in step, and write down every decision for the learner."""

import random
from dataclasses import dataclass, replace

import numpy as np

from game.bots import thumb
from game.bots.endings import ENDINGS, STAKES, sensible
from game.bots.features import PLAY_BYTES, bid_features, play_features
from game.bots.masks import NO_TRUMP, mask_of
from game.bots.playout import CALL, Playout, Terms, place_of
from game.bots.training.model import Bytes, Floats, Ints, Weights, as_rows, forward, softmax
from game.engine.actions import Action
from game.engine.cards import PACK
from game.engine.dealing import dealt
from game.engine.hand import Hand
from game.engine.phases import Phase
from game.engine.rules import OPTIONS, PRESETS, Rules
from game.engine.scoring import Result
from game.engine.seats import SEATS, Seat
from game.engine.view import View, view_of

SECRET_BYTES = 17
_GAINS = np.array([ours - theirs for ours, theirs in ENDINGS], np.float32)
_PRESET_SHARES = {"last-trick": 24, "royals": 16, "bangladesh": 24, "contest": 22, "any": 14}


@dataclass
class Batch:
    positions: Bytes  # what the player saw, then the secrets that only the critic is told
    legal: Bytes
    moves: Ints
    chances: Floats  # of the move made
    hand_of_move: Ints
    step_of_move: Ints
    sign_of_move: Floats  # +1 for the bidding side
    finals: Floats  # for each hand's bidding side: result, margin of points, annulled
    stakes: Ints  # an index into STAKES
    bids: Bytes
    hand_of_bid: Ints
    bid_by_declarers: Ints


def random_rules(rng: random.Random) -> Rules:
    name = rng.choices(list(_PRESET_SHARES), list(_PRESET_SHARES.values()))[0]
    rules = PRESETS.get(name)
    if rules is None:
        rules = Rules(**{option: rng.choice(values) for option, values in OPTIONS.items()})  # type: ignore[arg-type]
    # Going alone is judged at the table, by sampling.
    return replace(rules, single_hand=False) if rules.single_hand else rules


def auctions(
    bidding: Weights, count: int, rng: random.Random, explore: float
) -> tuple[list[Hand], list[tuple[int, int, bytes]]]:
    """Hands taken as far as the first lead, and each learner's (hand, seat, choice)."""
    hands, boldness = [], []
    for _ in range(count):
        rules = random_rules(rng)
        hands.append(dealt(rules, Seat.SOUTH, rng.sample(PACK, len(PACK))))
        # People will not follow our tables, so some seats bid by thumb, timidly or wildly.
        boldness.append([rng.gauss(0.4, 1.1) if rng.random() < 0.22 else None for _ in range(4)])
    choices: list[tuple[int, int, bytes]] = []
    while waiting := [
        i for i, hand in enumerate(hands) if hand.phase not in (Phase.PLAY, Phase.OVER)
    ]:
        asked = []
        rows: list[bytes] = []
        for index in waiting:
            hand = hands[index]
            assert hand.to_act is not None
            view = view_of(hand, hand.to_act)
            bold = boldness[index][view.seat]
            if bold is not None:
                hand.apply(view.seat, thumb.before_play(view, bold))
                continue
            actions = [_whim(view, rng)] if rng.random() < explore else sensible(view)
            asked.append((index, view.seat, actions, len(rows)))
            rows += bid_features(view, actions)
        if not rows:
            continue
        gains = (softmax(forward(bidding, as_rows(rows))[-1]) @ _GAINS).tolist()
        for index, seat, actions, start in asked:
            noisy = [gains[start + i] + rng.gauss(0, explore) for i in range(len(actions))]
            best = noisy.index(max(noisy))
            choices.append((index, seat, rows[start + best]))
            hands[index].apply(seat, actions[best])
    return hands, choices


def _whim(view: View, rng: random.Random) -> Action:
    if view.phase is Phase.AUCTION and rng.random() < 0.85:
        return rng.choice(view.legal[:3])
    return rng.choice(view.legal)


def at_first_lead(hand: Hand) -> Playout:
    assert hand.trump is not None
    hands = [mask_of(hand.cards_of(SEATS[place_of(hand.rules, place)])) for place in range(4)]
    face_down = 0 if hand.trump.card is None else 1 << hand.trump.card
    return Playout(Terms(view_of(hand, Seat.SOUTH)), hands, int(hand.trump.suit), face_down)


def _with_secrets(seen: Bytes, orders: Ints, facts: Ints) -> Bytes:
    """`facts` has, for each row, the four hands from the player's own round, and the trump."""
    hands = facts[:, :4].astype("<u4").view(np.uint8).reshape(-1, 4, 4)
    others = np.take_along_axis(hands[:, 1:], orders[:, None, :], axis=2).reshape(-1, 12)
    trump = facts[:, 4:]
    trumps = np.take_along_axis(hands, trump[:, None, :] & 3, axis=2)[:, :, 0] * (trump != NO_TRUMP)
    which = np.packbits(orders == trump, axis=1, bitorder="little")
    return np.concatenate([seen, others, trumps, which], axis=1)


def choose(
    play: Weights, states: list[Playout], rng: np.random.Generator
) -> tuple[Bytes, Bytes, Ints, Floats]:
    """Make one move in each playout, drawn from the policy."""
    features, orders, facts = [], [], []
    for state in states:
        data, order = play_features(state)
        features.append(data)
        orders += order
        me, held = state.turn, state.hands
        facts += [held[me], held[me + 1 & 3], held[me ^ 2], held[me + 3 & 3], state.trump]
        facts.append(state.options())
    seen = as_rows(features)
    order_rows, fact_rows = np.array(orders).reshape(-1, 4), np.array(facts).reshape(-1, 6)
    options = fact_rows[:, 5:].astype("<u8").view(np.uint8)
    by_slot = np.concatenate([np.take_along_axis(options, order_rows, axis=1), options[:, 4:5]], 1)
    legal = np.unpackbits(by_slot, axis=1, bitorder="little")[:, : CALL + 1]
    chances = softmax(np.where(legal, forward(play, seen)[-1], np.float32(-1e9)))
    slots = (chances / rng.exponential(size=chances.shape)).argmax(axis=1)
    rows = np.arange(len(slots))
    moves = np.where(slots == CALL, CALL, order_rows[rows, slots >> 3 & 3] * 8 + (slots & 7))
    for state, move in zip(states, moves.tolist(), strict=True):
        state.play(move)
    return _with_secrets(seen, order_rows, fact_rows[:, :5]), legal, slots, chances[rows, slots]


def has_choice(state: Playout) -> bool:
    """Play on through forced moves, and say whether a decision is left."""
    while state.tricks < 8:
        options = state.options()
        if options & (options - 1):
            return True
        state.play(options.bit_length() - 1)
    return False


def play_batch(play: Weights, bidding: Weights, count: int, seed: int, explore: float) -> Batch:
    hands, choices = auctions(bidding, count, random.Random(seed), explore)
    rng = np.random.default_rng(seed)
    states = {
        index: at_first_lead(hand) for index, hand in enumerate(hands) if hand.phase is Phase.PLAY
    }
    steps: list[tuple[Bytes, Bytes, Ints, Floats]] = []
    where = []
    live = list(states)
    while live := [index for index in live if has_choice(states[index])]:
        for index in live:
            defending = (states[index].turn ^ states[index].terms.bidder) & 1
            where += [index, len(steps), 1 - 2 * defending]
        steps.append(choose(play, [states[index] for index in live], rng))
    finals = np.tile(np.array([0, 0, 1], np.float32), (count, 1))
    for index, state in states.items():
        result, side = state.outcome().result, state.terms.bidder & 1
        margin = (state.points[side] - state.points[1 - side]) / 28
        finals[index] = (
            (0, margin, 1)
            if result == Result.ANNULLED
            else (2 * (result == Result.MADE) - 1, margin, 0)
        )
    positions, legal, moves, chances = (np.concatenate(part) for part in zip(*steps, strict=True))
    assert positions.shape[1] == PLAY_BYTES + SECRET_BYTES
    places = np.array(where).reshape(-1, 3)
    return Batch(
        positions,
        legal,
        moves,
        chances,
        hand_of_move=places[:, 0],
        step_of_move=places[:, 1],
        sign_of_move=places[:, 2].astype(np.float32),
        finals=finals,
        stakes=np.array([STAKES.index(hand.stake) for hand in hands]),
        bids=as_rows([row for _, _, row in choices]),
        hand_of_bid=np.array([index for index, _, _ in choices]),
        bid_by_declarers=np.array(
            [not (seat ^ (hands[i].bidder or 0)) & 1 for i, seat, _ in choices]
        ),
    )
