"""Bids, the trump and doubles, from the network that has learned how hands end."""

from struct import Struct
from typing import Final

from game.bots import thumb, trumps
from game.bots.bid_features import ENDINGS, action_bytes, auction_bytes
from game.bots.equity import equity
from game.bots.questions import Kind, ask_rows, mask_of
from game.bots.thinking import Appraisal, Restraint, Thinking
from game.engine.actions import (
    PASS,
    SEVENTH_CARD,
    Action,
    Bid,
    LayTrump,
    NameTrump,
    Raise,
)
from game.engine.cards import NO_TRUMP, suit_cards
from game.engine.phases import Phase
from game.engine.rules import Reverse
from game.engine.scoring import contract_for
from game.engine.view import View

# In game points. The network's small errors should not start a doubling war or a jump.
_RELUCTANCE: Final = {Raise.DOUBLE: 0.1, Raise.REDOUBLE: 0.25, Raise.SET: 0.4}
_JUMP_RELUCTANCE: Final = 0.005  # for each step
_SECOND_BID_RELUCTANCE: Final = 0.1
# Among level trumps, the one that looks right: for each point of the easy level's count, and for
# each rank of the card laid down.
_ODD_SUIT, _HIGH_CARD = 0.01, 0.001
_UNUSUAL_TRUMP: Final = 0.005  # the seventh card, no trump or reverse
_HOPELESS: Final = 0.3  # a sacrifice below this chance of making reads as a blunder
# From this chance up, a double is judged by its stake alone. The network has met few doubles of
# high bids, and would leave a sure one to its partner.
_CLEAR: Final = 0.8
_NEVER: Final = 100.0
_STEPS: Final = 3  # the lowest bids, which are the ones weighed

_ROW: Final = Struct("<3I16s3sx")
_CHANCES: Final = Struct(f"<{len(ENDINGS)}f")


def bids_worth_weighing(view: View) -> list[Bid]:
    bids = [action for action in view.legal if isinstance(action, Bid)]
    return bids[:_STEPS] + [bid for bid in bids[_STEPS:] if bid.points == view.rules.double_from]


def rows_for(view: View) -> list[bytes]:
    """What the network is told of each legal action."""
    mine = view.trump.chosen_by is view.seat
    chosen = (a for seat, a in view.turns[::-1] if seat is view.seat and _is_trump_choice(a))
    made = next(chosen) if mine else None
    hand = mask_of(view.hand) | mask_of([view.trump.card])
    auction, rows = auction_bytes(view)[view.seat], []
    for action in view.legal:
        choice = action if view.phase is Phase.TRUMP else made
        suit, card = view.trump.suit, view.trump.card
        if isinstance(choice, NameTrump | LayTrump):
            suit, card = choice.trump, choice.card if isinstance(choice, LayTrump) else None
        whole_suit = mask_of(suit_cards(NO_TRUMP if suit is None else suit))
        rows.append(
            _ROW.pack(hand, whole_suit, mask_of([card]), auction, action_bytes(action, choice))
        )
    return rows


def appraise(view: View, daring: float = 0.0) -> Thinking[list[Appraisal]]:
    """Every legal action. `daring` is added to the merit of each bid and double."""
    answer = yield from ask_rows(Kind.JUDGE_BIDS, rows_for(view))
    equities = [equity(view, *ending) for ending in ENDINGS]
    game_point = max(1e-3, (equities[0] - equities[1] + equities[3] - equities[2]) / 4)
    said, found = dict(zip(view.legal, _CHANCES.iter_unpack(answer), strict=True)), []
    if view.phase is Phase.DOUBLING:
        said = {action: _at_known_stake(said[action], view, action) for action in said}
    is_clear = view.phase is Phase.DOUBLING and _chance_of_winning(said[PASS]) >= _CLEAR
    for action in view.legal:
        chances = said[PASS if is_clear else action]
        if is_clear:
            equities = _equities_at_stake(view, action)
        made, was_set = sum(chances[:-1:4]), sum(chances[1::4])
        chance = _chance_of_winning(chances)
        match = sum(each * worth for each, worth in zip(chances, equities, strict=True))
        if view.phase is Phase.TRUMP and view.rules.reverse is not Reverse.OFF:
            chance, match = yield from trumps.tried(view, action)
        less, restraint = _reluctance(view, action, made / (made + was_set + 1e-9))
        merit = match / game_point - less + daring * isinstance(action, Bid | Raise)
        found.append(Appraisal(action, chance, merit, match=match, restraint=restraint))
    return found


def _chance_of_winning(chances: tuple[float, ...]) -> float:
    return sum(chances[:-1:4]) + sum(chances[3::4]) + chances[-1] / 2


def _is_trump_choice(action: Action) -> bool:
    return action is SEVENTH_CARD or isinstance(action, NameTrump | LayTrump)


def _reluctance(view: View, action: Action, makes: float) -> tuple[float, Restraint | None]:
    if isinstance(action, Raise):
        doubles = sum(isinstance(earlier, Raise) for _, earlier in view.turns)
        return _RELUCTANCE[action] * view.stake / max(1, 2 * doubles), Restraint.RASH
    if isinstance(action, Bid):
        weighed = bids_worth_weighing(view)
        if thumb.too_weak_to_outbid_partner(view, action.points):
            return _NEVER, Restraint.MANNERS
        jump = _JUMP_RELUCTANCE * (action.points - weighed[0].points)
        if action not in weighed or makes < _HOPELESS:
            return _NEVER + jump + (action not in weighed), Restraint.RASH
        less = jump + _SECOND_BID_RELUCTANCE * view.auction.is_second
        return less, Restraint.RASH if less else None
    if isinstance(action, NameTrump | LayTrump) and action.trump != NO_TRUMP and not action.reverse:
        odd = thumb.worth(view.hand, thumb.best_suit(view.hand)) - thumb.worth(
            view.hand, action.trump
        )
        rank = action.card % 8 if isinstance(action, LayTrump) else 0
        return _ODD_SUIT * odd + _HIGH_CARD * rank, None
    return _UNUSUAL_TRUMP * (view.phase is Phase.TRUMP), None


def _at_known_stake(chances: tuple[float, ...], view: View, action: Action) -> tuple[float, ...]:
    """Strike out the endings that the contract and the stake on the table rule out."""
    assert view.bidder is not None
    is_bidding = view.seat.side is view.bidder.side
    least = min(view.stake + (action is not PASS), max(map(max, ENDINGS)))
    if view.rules.second_auction:  # which may yet change both
        return chances
    kept = [
        chance + 1e-9 if not (us or them) or abs(us if is_bidding else them) >= least else 0
        for chance, (us, them) in zip(chances, ENDINGS, strict=True)
    ]
    total = sum(kept)
    return tuple(chance / total for chance in kept)


def _equities_at_stake(view: View, action: Action) -> list[float]:
    """The worth of each ending, if nobody raises the stake after this action."""
    assert view.contract is not None
    rules, contract = view.rules, view.contract
    if isinstance(action, Raise):
        contract = contract_for(rules, contract.bidder, contract.bid, action.value)

    def staked(game_points: int) -> int:
        return contract.stake * (game_points > 0) - contract.loss(rules) * (game_points < 0)

    if view.seat.side is contract.side:
        return [equity(view, staked(us), them) for us, them in ENDINGS]
    return [equity(view, us, staked(them)) for us, them in ENDINGS]
