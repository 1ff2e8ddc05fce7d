"""One person's part in each shuffle, and their check of the hand once its secret is opened."""

import json
from typing import Final, NamedTuple, TypeVar

from game.engine.actions import Action
from game.engine.dealing import dealt, shuffled
from game.engine.hand import Hand
from game.engine.rules import Rules
from game.engine.seats import SEATS, Seat
from game.engine.view import View, view_of
from game.online import fair_deal
from game.online.messages import Opening, Shuffle, Table
from game.online.session import DealCheck
from game.table.link import Update

T = TypeVar("T")
_HANDS_WATCHED, _VERDICTS_KEPT = 3, 40
_MOST_VIEWS: Final = 300  # far more than any hand has
_PRINT_LENGTH: Final = 24
_WORST_FIRST: Final = (DealCheck.FAILED, DealCheck.UNCHECKED, DealCheck.FAIR)


class Stake(NamedTuple):
    shuffle: Shuffle
    share: str
    is_shown: bool  # the share, for exactly that shuffle and its pledges
    at_best: DealCheck  # less than fair if the host may have passed another deal over


class Evidence(NamedTuple):
    views: frozenset[str] = frozenset()  # the fingerprints of those received
    moves: frozenset[str] = frozenset()  # that were asked for
    moves_from: int | None = 0  # the turn from which none can be missing, once that is known


class Audit(NamedTuple):
    stake: Stake | None
    evidence: dict[str, Evidence]  # by hand
    verdicts: dict[str, DealCheck]

    def verdict(self, hand_id: str) -> DealCheck:
        is_open = hand_id in self.evidence or (self.stake and self.stake.shuffle.hand_id == hand_id)
        return self.verdicts.get(hand_id, DealCheck.WAITING if is_open else DealCheck.UNCHECKED)

    def resumed(self) -> "Audit":
        """The last moves may not have been saved, and the host is not to be blamed for that."""
        if self.stake is None:
            return self
        known = self.evidence.get(hand_id := self.stake.shuffle.hand_id, Evidence())
        return self._with_evidence(hand_id, known._replace(moves_from=None))

    def with_move(self, update: Update, action: Action) -> "Audit":
        known = self.evidence.get(update.game.hand_id, Evidence())
        moves = known.moves | {_move(len(update.view.turns), action)}
        return self._with_evidence(update.game.hand_id, known._replace(moves=moves))

    def with_view(self, update: Update, last: Opening | None) -> "Audit":
        hand_id, seen = update.game.hand_id, _print(_text(update.view), update.choices)
        known = self.evidence.get(hand_id, Evidence())
        views = known.views | {seen}
        if update.record:
            views |= {_print(update.record, ())}
        if len(views) > _MOST_VIEWS:
            return self._with_verdict(hand_id, DealCheck.FAILED)
        is_late = last is not None and last.shuffle.hand_id == hand_id
        if last and is_late and not views <= _true_prints(last, update.view.seat):
            return self._with_verdict(hand_id, DealCheck.FAILED)
        if known.moves_from is None:
            known = known._replace(moves_from=len(update.view.turns))
        return self._with_evidence(hand_id, known._replace(views=views))

    def with_table(self, before: Table | None, table: Table, seat: Seat) -> "Audit":
        audit, last = self, before.last if before else None
        if table.last and table.last != last:
            verdict = self._judge(table.last, last, table.rules, seat)
            # A new host may go back to a hand that has been judged already.
            if verdict is DealCheck.FAILED or table.last.shuffle.hand_id not in self.verdicts:
                audit = audit._with_verdict(table.last.shuffle.hand_id, verdict)
        shuffle, stake = table.shuffle, audit.stake
        if shuffle is None:
            return audit
        if stake is None or stake.shuffle.hand_id != shuffle.hand_id:
            at_best = audit._best_for_next(before, table)
            if stake and stake.shuffle.hand_id not in audit.verdicts:
                audit = audit._with_verdict(stake.shuffle.hand_id, DealCheck.UNCHECKED)
            stake = Stake(shuffle, fair_deal.new_secret(), False, at_best)
        pledge = fair_deal.pledge_to(stake.share, seat, shuffle)
        if not stake.is_shown and shuffle.pledges and shuffle.pledges[seat] == pledge:
            stake = stake._replace(shuffle=shuffle, is_shown=True)
        return audit._replace(stake=stake)

    def _best_for_next(self, before: Table | None, table: Table) -> DealCheck:
        """A host who has seen the shares knows the deal, and must not drop it for another."""
        stake = self.stake
        assert table.shuffle
        if table.shuffle.after != (table.last.shuffle.hand_id if table.last else ""):
            return DealCheck.FAILED
        if before is None:
            return DealCheck.FAIR
        if before.host.seat is not table.host.seat:
            return DealCheck.FAIR if before.last == table.last else DealCheck.UNCHECKED
        if before.last and not table.last and before.hosts == table.hosts:
            return DealCheck.FAILED
        if stake is None or stake.shuffle.hand_id == table.shuffle.after:
            return DealCheck.FAIR
        if not stake.is_shown:
            return stake.at_best if before.last == table.last else DealCheck.UNCHECKED
        is_dropped = before.hosts == table.hosts and before.last == table.last
        return DealCheck.FAILED if is_dropped else DealCheck.UNCHECKED

    def _judge(self, opening: Opening, last: Opening | None, rules: Rules, seat: Seat) -> DealCheck:
        shuffle, stake = opening.shuffle, self.stake
        evidence = self.evidence.get(shuffle.hand_id, Evidence())
        follows_last = shuffle.after == (last.shuffle.hand_id if last else "")
        is_sound = (
            _keeps_promises(opening)
            and _is_dealt_from_seed(opening, last, follows_last, rules)
            and evidence.views <= _true_prints(opening, seat)
        )
        if not is_sound:
            return DealCheck.FAILED
        if not (stake and stake.is_shown and stake.shuffle.hand_id == shuffle.hand_id):
            return DealCheck.UNCHECKED
        if shuffle != stake.shuffle or not follows_last:
            return DealCheck.FAILED
        if seat not in opening.stood_in and not _are_own_moves(opening, seat, evidence):
            return DealCheck.FAILED
        # With a pledged share left out, the host has had a choice of two deals.
        is_whole = all(map(_is_paid, shuffle.pledges, opening.shares))
        # And a hand before that was never shown here may be a deal that the host threw away.
        if last and not self.evidence.get(last.shuffle.hand_id, Evidence()).views:
            is_whole = False
        return _worse(stake.at_best, DealCheck.FAIR if is_whole else DealCheck.UNCHECKED)

    def _with_evidence(self, hand_id: str, evidence: Evidence) -> "Audit":
        kept = _latest(self.evidence | {hand_id: evidence}, _HANDS_WATCHED)
        audit = self._replace(evidence=kept)
        for forgotten in self.evidence.keys() - kept.keys() - self.verdicts.keys():
            audit = audit._with_verdict(forgotten, DealCheck.UNCHECKED)
        return audit

    def _with_verdict(self, hand_id: str, verdict: DealCheck) -> "Audit":
        verdict = _worse(verdict, self.verdicts.get(hand_id, verdict))
        return self._replace(verdicts=_latest(self.verdicts | {hand_id: verdict}, _VERDICTS_KEPT))


NO_AUDIT: Final = Audit(None, {}, {})


def _keeps_promises(opening: Opening) -> bool:
    shuffle = opening.shuffle
    if not shuffle.pledges or fair_deal.commitment_to(opening.secret) != shuffle.commitment:
        return False
    shown = [(seat, share) for seat in SEATS if (share := opening.shares[seat])]
    return all(fair_deal.pledge_to(s, seat, shuffle) == shuffle.pledges[seat] for seat, s in shown)


def _is_paid(pledge: str, share: str) -> bool:
    return bool(share) or not pledge


def _is_dealt_from_seed(
    opening: Opening, last: Opening | None, follows_last: bool, rules: Rules
) -> bool:
    """The dealer and the score are taken on trust only by one who missed the hand before."""
    played, seed = fair_deal.hand_in(opening), fair_deal.seed_of(opening.secret, opening.shares)
    if follows_last:
        due = fair_deal.deal_after(last, rules, seed)
    else:
        pack = shuffled(seed, opening.shuffle.number)
        due = dealt(rules, played.dealer, pack, played.score_before)
    return _start_of(played) == _start_of(due) and played.rules == rules


def _start_of(hand: Hand) -> object:
    return hand.dealer, hand.score_before, hand.deal


def _are_own_moves(opening: Opening, seat: Seat, evidence: Evidence) -> bool:
    if evidence.moves_from is None:
        return True
    turns = list(enumerate(fair_deal.hand_in(opening).turns))[evidence.moves_from :]
    return all(_move(at, action) in evidence.moves for at, (who, action) in turns if who is seat)


def _move(index: int, action: Action) -> str:
    return f"{index}:{action}"


def _true_prints(opening: Opening, seat: Seat) -> set[str]:
    """Of all that an honest host could have shown this seat in that hand."""
    played = fair_deal.hand_in(opening)
    hand, prints = played.rewound(), {_print(opening.record, ())}
    for turn in (*played.turns, None):
        text = _text(view_of(hand, seat))
        offers = [(), hand.pair.answers(seat)]
        if hand.to_act is seat:
            offers.append(tuple(hand.in_turn()))
        prints |= {_print(text, choices) for choices in offers}
        if turn:
            hand.replay(turn.action)
    return prints


def _text(view: View) -> str:
    """The codec would do, but takes ten times as long, and this is done for every turn."""
    return json.dumps(view._replace(legal=()), default=_plain)


def _plain(value: object) -> object:
    if isinstance(value, frozenset):
        return sorted(value)
    return vars(value) if isinstance(value, Rules) else str(value)


def _print(text: str, choices: tuple[Action, ...]) -> str:
    return fair_deal.digest(text, *choices)[:_PRINT_LENGTH]


def _worse(one: DealCheck, other: DealCheck) -> DealCheck:
    return min(one, other, key=_WORST_FIRST.index)


def _latest(items: dict[str, T], most: int) -> dict[str, T]:
    return dict(list(items.items())[-most:])
