"""The opening of the cards: a hand that was played with unknown cards, checked against the deal."""

from collections.abc import Sequence

from game.engine.actions import SECRET_CARD, SECRET_TRUMP, Action, TrumpAction
from game.engine.errors import FoulError, IllegalActionError
from game.engine.hand import Hand
from game.engine.scoring import Cause
from game.engine.seats import SEATS, Seat


def open_cards(hand: Hand, deal: Sequence[Sequence[int]], trumps: Sequence[TrumpAction]) -> Hand:
    """The same hand with nothing unknown, whose outcome is the one that counts.

    `trumps` are the secret choices of trump in order: two, if a second auction replaced the first.
    Raises FoulError for the first rule that a seat broke, and ValueError if these are not the
    cards that the hand was dealt. A hand need not be over to be opened.
    """
    whole = Hand(hand.rules, hand.dealer, deal, hand.score_before)
    _check_same_cards(hand, whole, trumps)
    secrets = iter(trumps)
    for number, (seat, action) in enumerate(hand.turns, 1):
        if whole.outcome:
            _check_redeal_was_claimed(hand, whole)
            break
        if _is_secret(action):
            action = _true_choice(seat, action, next(secrets))
        try:
            whole.replay(action, seat)
        except IllegalActionError as error:
            raise FoulError(seat, f"action {number}: {error}") from None
        _check_shown(hand.shown, whole)
    if hand.claim and not whole.outcome:
        rule = f"claimed a redeal under redeal_{hand.claim.cause}, which the cards do not call for"
        raise FoulError(hand.claim.seat, rule)
    whole.stood_in = tuple(number for number in hand.stood_in if number <= len(whole.turns))
    return whole


def _is_secret(action: Action) -> bool:
    return action.seen_by_others in (SECRET_TRUMP, SECRET_CARD)


def _check_same_cards(hand: Hand, whole: Hand, trumps: Sequence[TrumpAction]) -> None:
    for seat in SEATS:
        if not hand.holdings.places[seat].items() <= whole.holdings.places[seat].items():
            raise ValueError(f"these are not the cards that {seat.title} was dealt")
    if len(trumps) != (count := sum(_is_secret(action) for _, action in hand.turns)):
        raise ValueError(f"this hand had {count} secret choices of trump, not {len(trumps)}")


def _true_choice(seat: Seat, taken: Action, opened: TrumpAction) -> TrumpAction:
    if taken not in (opened, opened.seen_by_others):
        raise FoulError(seat, f"{opened} is not the choice of trump that was made")
    return opened


def _check_shown(shown: TrumpAction | None, whole: Hand) -> None:
    """Check the trump that was shown. A redeal for want of trumps also rests on it."""
    is_trumpless = whole.outcome is not None and whole.outcome.cause is Cause.TRUMPLESS
    trump = whole.trump
    if shown and trump and (whole.is_revealed or is_trumpless) and shown != trump.action:
        raise FoulError(trump.by, f"the reveal showed {shown}, but the trump was {trump.action}")


def _check_redeal_was_claimed(hand: Hand, whole: Hand) -> None:
    """Check that no holder hid a redeal. No defender can tell that both lack trumps."""
    assert whole.outcome
    cause = whole.outcome.cause
    if cause in (Cause.POINTLESS, Cause.JACKS):
        holder = whole.redeals.holder(cause)
        for seat, _ in hand.turns[len(whole.turns) :]:
            if seat is holder:
                raise FoulError(seat, f"played on with cards that redeal_{cause} throws in")
