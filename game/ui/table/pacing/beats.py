"""The referee moves at once. The table catches up through beats, so that people can follow."""

from collections import deque
from enum import StrEnum
from itertools import islice
from typing import Final, NamedTuple

from game.bots.cast import Level
from game.engine.actions import PAIR, PASS, REVEAL, SINGLE, Play, Raise
from game.engine.cards import FIRST_DEAL
from game.engine.phases import Phase
from game.engine.play import Played, Plays
from game.engine.seats import SEATS
from game.engine.view import View
from game.store.players import Players
from game.table.link import Update


class BeatKind(StrEnum):
    SHUFFLE = "shuffle"
    DEAL = "deal"
    BID = "bid"
    NOD = "nod"  # a double or the like is declined
    CARD = "card"
    TAKEN = "taken"  # a finished trick lies on the table
    GATHER = "gather"
    CALL = "call"  # the trump is held up, still face down
    REVEAL = "reveal"
    NEWS = "news"  # a pair, a double, a single hand


class Beat(NamedTuple):
    kind: BeatKind
    view: View

    @property
    def plays(self) -> Plays:
        """The cards in the middle."""
        is_finished = self.kind in (BeatKind.TAKEN, BeatKind.GATHER)
        return self.view.play.tricks[-1].plays if is_finished else self.view.play.trick

    @property
    def winning(self) -> Played | None:
        return self.view.play.order.winning(self.plays) if self.plays else None

    @property
    def is_ruff(self) -> bool:
        """Whether a trump has just landed on another suit's trick, and heads it."""
        if self.kind not in (BeatKind.CARD, BeatKind.TAKEN):
            return False
        first, last = self.plays[0], self.plays[-1]
        return last.card.suit is not first.card.suit and self.winning == last


class Step(NamedTuple):
    update: Update
    beat: Beat | None  # None is the update's own view, at rest
    is_jump: bool = False  # some actions were passed over, so nothing should glide


_SECONDS: Final = {
    BeatKind.SHUFFLE: 0.5,
    BeatKind.DEAL: 0.85,
    BeatKind.BID: 0.65,
    BeatKind.NOD: 0.5,
    BeatKind.CARD: 0.52,
    BeatKind.TAKEN: 1.0,
    BeatKind.GATHER: 0.36,
    BeatKind.CALL: 0.7,
    BeatKind.REVEAL: 1.1,
    BeatKind.NEWS: 1.5,
}
_FORESIGHT: Final = 3  # steps
_BEFORE_OWN_TURN: Final = 0.3  # no need to linger on a card when the next move is the viewer's
_BEFORE_A_SEARCH: Final = 0.66  # the same whether the expert has eight cards to weigh or one


def seconds_for(beat: Beat, players: Players) -> float:
    """How long a beat is shown at normal speed."""
    view = beat.view
    if beat.kind in (BeatKind.CARD, BeatKind.BID, BeatKind.NOD) and view.to_act is not None:
        if view.is_private and view.to_act is view.seat:
            return _BEFORE_OWN_TURN
        if players[view.to_act].level is Level.EXPERT and view.phase in (Phase.PLAY, Phase.SINGLE):
            return _BEFORE_A_SEARCH
    return _SECONDS[beat.kind]


def beats_between(before: View, after: View) -> list[Beat]:
    """What to show for the one action that lies between two views of the same seat."""
    action = after.turns[-1].action
    # Until its own beat, nothing gives away a trump that has turned, or how the hand ended.
    unturned = after._replace(
        trump=before.trump,
        hand=before.hand & after.hand,
        play=after.play._replace(order=before.play.order),
        score=before.score,
        outcome=None,
    )
    is_dealt = max(before.counts) == FIRST_DEAL < min(after.counts)
    undealt = unturned._replace(
        trump=after.trump,
        hand=unturned.hand if is_dealt else after.hand,
        counts=_before_the_deal(after) if is_dealt else after.counts,
        auction=after.auction._replace(is_second=before.auction.is_second),
    )
    found = []
    if isinstance(action, Play):
        is_last = len(after.play.tricks) > len(before.play.tricks)
        kinds = (BeatKind.TAKEN, BeatKind.GATHER) if is_last else (BeatKind.CARD,)
        found += [Beat(kind, unturned) for kind in kinds]
    elif action in (PAIR, SINGLE):
        found.append(Beat(BeatKind.NEWS, after))
    elif isinstance(action, Raise):
        found.append(Beat(BeatKind.NEWS, undealt))
    elif action is PASS and before.phase is Phase.DOUBLING:
        found.append(Beat(BeatKind.NOD, undealt))
    elif action is not REVEAL and not (action is PASS and is_aside(before)):
        found.append(Beat(BeatKind.BID, undealt))
    if after.trump.revealed and not before.trump.revealed:
        found += [Beat(BeatKind.CALL, unturned), Beat(BeatKind.REVEAL, after)]
    if is_dealt:
        found.append(Beat(BeatKind.DEAL, after._replace(outcome=None)))
    return found


def _before_the_deal(view: View) -> tuple[int, ...]:
    """Each seat's count of cards: four, less one that has been laid down from them."""
    layer = view.trump.chosen_by if view.trump.by_card and not view.trump.by_seventh else None
    return tuple(FIRST_DEAL - 1 if seat is layer else FIRST_DEAL for seat in SEATS)


def is_aside(view: View) -> bool:
    """Whether an offer is going round that most hands let pass, so that a pass is not shown."""
    # The first contract stands until somebody bids again.
    return view.phase is Phase.SINGLE or (view.auction.is_second and view.contract is not None)


def offered_raise(view: View) -> Raise:
    """The raise that is on offer, or has just been declined."""
    last = next(action for _, action in reversed(view.turns) if action is not PASS)
    if last is Raise.DOUBLE:
        return Raise.REDOUBLE
    return Raise.SET if last is Raise.REDOUBLE else Raise.DOUBLE


class Playback:
    """The updates that the table has yet to show, as steps."""

    def __init__(self) -> None:
        self.steps: deque[Step] = deque()
        self.latest: Update | None = None
        self._foreseen: deque[Step] = deque(maxlen=_FORESIGHT)

    def foresee(self) -> Step | None:
        """Each of the next few steps, once."""
        for step in islice(self.steps, _FORESIGHT):
            if not any(step is seen for seen in self._foreseen):
                self._foreseen.append(step)
                return step
        return None

    def catch_up(self, most_behind: int) -> None:
        """If it is further behind than that, go straight to the latest."""
        if len(self.steps) > most_behind:
            self.steps = deque([self.steps[-1]._replace(is_jump=True)])

    def add(self, update: Update) -> None:
        before, view = self.latest, update.view
        self.latest, beats, taken = update, [], 0
        if before and before.game.hand_id == update.game.hand_id:
            taken = len(view.turns) - len(before.view.turns)
            if taken == 1:
                beats = beats_between(before.view, view)
        elif not view.turns:
            dealt = view._replace(outcome=None)
            empty = dealt._replace(hand=frozenset(), counts=(0,) * len(view.counts))
            beats = [Beat(BeatKind.SHUFFLE, empty), Beat(BeatKind.DEAL, dealt)]
        self.steps += [*(Step(update, beat) for beat in beats), Step(update, None, taken > 1)]
