"""Bids, the trump and doubles by the bidding network, which predicts how the score will change."""

from collections.abc import Sequence
from typing import Final

from game.bots.abi.layout import BidChances, BidQuery, QuestionKind
from game.bots.bid_features import SCORE_CHANGES, action_bytes, auction_bytes
from game.bots.bidding import heuristic, natural
from game.bots.bidding.trumps import try_trump
from game.bots.equity import equity, expected_equity
from game.bots.questions import ask_batch, mask_of
from game.bots.thinking import Appraisal, PenaltyReason, Thinking
from game.engine.actions import PASS, SEVENTH_CARD, Action, Bid, LayTrump, NameTrump, Raise
from game.engine.cards import NO_TRUMP, RANKS, suit_cards
from game.engine.phases import Phase
from game.engine.rules import Reverse
from game.engine.scoring import contract_for
from game.engine.view import View

# Penalties, in game points. The network's small errors should not start a doubling war.
# It takes a double too lightly, since many in its training are random, so an answer costs more.
RAISE_PENALTY: Final = {Raise.DOUBLE: 0.1, Raise.REDOUBLE: 1.1, Raise.SET: 1.1}
_SECOND_BID_PENALTY: Final = 0.1
_SECOND_JUMP_PENALTY: Final = 0.005  # for each step
# These make it choose, among level trumps, the one that looks right to a person.
_WEAKER_SUIT_PENALTY: Final = 0.01  # for each point of the heuristic's count
_HIGH_CARD_PENALTY: Final = 0.001  # for each rank of the card laid down
_UNUSUAL_TRUMP_PENALTY: Final = 0.005  # the seventh card, no trump or reverse

_HOPELESS: Final = 0.3  # a sacrifice below this chance of making reads as a blunder
# From this chance up, a double is judged by its stake alone. The network has met few doubles of
# high bids, and would leave a sure one to its partner. It has met fewer redoubles, so all are.
_CLEAR: Final = 0.8
_LOWEST_BIDS_WEIGHED: Final = 3

Chances = Sequence[float]  # of each of SCORE_CHANGES
_WE_MAKE: Final = [index for index, (us, _) in enumerate(SCORE_CHANGES) if us > 0]
_WE_ARE_SET: Final = [index for index, (us, _) in enumerate(SCORE_CHANGES) if us < 0]
_THEY_ARE_SET: Final = [index for index, (_, them) in enumerate(SCORE_CHANGES) if them < 0]
_ANNULLED: Final = [SCORE_CHANGES.index((0, 0))]


def bids_worth_weighing(view: View) -> list[Bid]:
    """The lowest few, and the one at which the stake doubles."""
    bids = [action for action in view.legal if isinstance(action, Bid)]
    lowest, rest = bids[:_LOWEST_BIDS_WEIGHED], bids[_LOWEST_BIDS_WEIGHED:]
    return lowest + [bid for bid in rest if bid.points == view.rules.double_from]


def queries_for(view: View) -> list[BidQuery]:
    """The network's input for each legal action."""
    mine = view.trump.chosen_by is view.seat
    chosen = (a for seat, a in view.turns[::-1] if seat is view.seat and _is_trump_choice(a))
    made = next(chosen) if mine else None
    hand = mask_of(view.hand) | mask_of([view.trump.card])
    auction, queries = auction_bytes(view)[view.seat], []
    for action in view.legal:
        choice = action if view.phase is Phase.TRUMP else made
        suit, card = view.trump.suit, view.trump.card
        if isinstance(choice, NameTrump | LayTrump):
            suit, card = choice.trump, choice.card if isinstance(choice, LayTrump) else None
        query = BidQuery(
            hand=hand,
            trumps=mask_of(suit_cards(NO_TRUMP if suit is None else suit)),
            laid=mask_of([card]),
            auction=auction,
            action=action_bytes(action, choice),
        )
        queries.append(query)
    return queries


def appraise(view: View, boldness: float = 0.0) -> Thinking[list[Appraisal]]:
    """Every legal action. Merit is in game points, and bids and doubles gain `boldness`."""
    queries = queries_for(view)
    yield
    answers = yield from ask_batch(QuestionKind.JUDGE_BIDS, queries, BidChances)
    predicted = {action: each.chances for action, each in zip(view.legal, answers, strict=True)}
    if view.phase is Phase.DOUBLING:
        predicted = {a: _at_known_stake(chances, view, a) for a, chances in predicted.items()}
    is_clear = view.phase is Phase.DOUBLING and (
        Raise.DOUBLE not in view.legal or _chance_of_winning(predicted[PASS]) >= _CLEAR
    )
    equities = [equity(view, *change) for change in SCORE_CHANGES]
    game_point, found = _equity_of_game_point(view), []
    for action in view.legal:
        yield  # on a slow phone, weighing every bid would take a whole frame
        chances = predicted[action]
        if is_clear:
            chances, equities = predicted[PASS], _equities_at_stake(view, action)
        chance, match = _chance_of_winning(chances), expected_equity(chances, equities)
        if view.phase is Phase.TRUMP and view.rules.reverse is not Reverse.OFF:
            chance, match = yield from try_trump(view, action)
        penalty, reason = _penalty(view, action, chances)
        merit = match / game_point - penalty
        if isinstance(action, Bid | Raise):
            merit += boldness
        found.append(Appraisal(action, chance, merit, match=match, penalty_reason=reason))
    return found


def _equity_of_game_point(view: View) -> float:
    """How far one game point moves the chance of winning the match, on average."""
    swings = equity(view, 1, 0) - equity(view, -1, 0) + equity(view, 0, -1) - equity(view, 0, 1)
    return max(1e-3, swings / 4)


def _sum(chances: Chances, indexes: list[int]) -> float:
    return sum([chances[index] for index in indexes])


def _chance_of_winning(chances: Chances) -> float:
    """The chance that we make it or they are set. An annulled hand counts as half."""
    return _sum(chances, _WE_MAKE) + _sum(chances, _THEY_ARE_SET) + _sum(chances, _ANNULLED) / 2


def _chance_of_making(chances: Chances) -> float:
    """The chance that we make the contract, given that it is ours."""
    made, was_set = _sum(chances, _WE_MAKE), _sum(chances, _WE_ARE_SET)
    return made / (made + was_set + 1e-9)


def _is_trump_choice(action: Action) -> bool:
    return action is SEVENTH_CARD or isinstance(action, NameTrump | LayTrump)


def _penalty(view: View, action: Action, chances: Chances) -> tuple[float, PenaltyReason | None]:
    if isinstance(action, Raise):
        doubles = sum(isinstance(earlier, Raise) for _, earlier in view.turns)
        return RAISE_PENALTY[action] * view.stake / max(1, 2 * doubles), PenaltyReason.RISKY
    if isinstance(action, Bid):
        return _bid_penalty(view, action, chances)
    if view.phase is Phase.AUCTION and not view.auction.is_second and len(view.legal) > 1:
        return natural.price_at(view, 0), None
    if isinstance(action, NameTrump | LayTrump) and action.trump != NO_TRUMP and not action.reverse:
        best = heuristic.hand_strength(view.hand, heuristic.best_suit(view.hand))
        weaker_by = best - heuristic.hand_strength(view.hand, action.trump)
        rank = RANKS.index(action.card.rank) if isinstance(action, LayTrump) else 0
        return _WEAKER_SUIT_PENALTY * weaker_by + _HIGH_CARD_PENALTY * rank, None
    return _UNUSUAL_TRUMP_PENALTY if view.phase is Phase.TRUMP else 0.0, None


def _bid_penalty(view: View, bid: Bid, chances: Chances) -> tuple[float, PenaltyReason | None]:
    weighed = bids_worth_weighing(view)
    if view.auction.is_second:
        penalty = _SECOND_BID_PENALTY + _SECOND_JUMP_PENALTY * (bid.points - weighed[0].points)
    else:
        penalty = natural.price_at(view, bid.points)
    is_forced = bid == view.legal[0]
    if bid not in weighed or (_chance_of_making(chances) < _HOPELESS and not is_forced):
        return natural.NEVER + penalty, PenaltyReason.RISKY
    if view.bidder is view.seat.partner and penalty > 1:
        return penalty, PenaltyReason.UNSOUND
    return penalty, PenaltyReason.RISKY if penalty else None


def _at_known_stake(chances: Chances, view: View, action: Action) -> Chances:
    """The chances, without the changes that the contract and the stake on the table rule out."""
    if view.rules.second_auction:  # which may yet change both
        return chances
    assert view.bidder is not None
    is_bidding = view.seat.side is view.bidder.side
    least = view.stake if action is PASS else view.stake + 1
    least = min(least, max(map(max, SCORE_CHANGES)))
    kept = [
        chance + 1e-9 if not (us or them) or abs(us if is_bidding else them) >= least else 0
        for chance, (us, them) in zip(chances, SCORE_CHANGES, strict=True)
    ]
    total = sum(kept)
    return [chance / total for chance in kept]


def _equities_at_stake(view: View, action: Action) -> list[float]:
    """The equity after each of SCORE_CHANGES, if nobody raises the stake after this action."""
    assert view.contract is not None
    rules, contract = view.rules, view.contract
    if isinstance(action, Raise):
        contract = contract_for(rules, contract.bidder, contract.bid, action.value)

    def staked(game_points: int) -> int:
        if game_points > 0:
            return contract.stake
        return -contract.loss(rules) if game_points < 0 else 0

    if view.seat.side is contract.side:
        return [equity(view, staked(us), them) for us, them in SCORE_CHANGES]
    return [equity(view, us, staked(them)) for us, them in SCORE_CHANGES]
