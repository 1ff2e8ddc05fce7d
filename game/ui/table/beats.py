"""The referee moves at once. The table catches up through beats, so that people can follow."""

from collections import deque
from enum import StrEnum
from typing import Final, NamedTuple

from game.engine.actions import PAIR, REVEAL, SINGLE, Play, Raise
from game.engine.cards import FIRST_DEAL
from game.engine.view import View
from game.table.link import Update


class BeatKind(StrEnum):
    DEAL = "deal"
    BID = "bid"
    CARD = "card"
    TAKEN = "taken"  # a finished trick lies on the table
    GATHER = "gather"
    REVEAL = "reveal"
    NEWS = "news"  # a pair, a double, a single hand


class Beat(NamedTuple):
    kind: BeatKind
    view: View


class Step(NamedTuple):
    update: Update
    beat: Beat | None  # None is the update's own view, at rest
    is_jump: bool = False  # some actions were passed over, so nothing should glide


_SECONDS: Final = {
    BeatKind.DEAL: 1.1,
    BeatKind.BID: 0.75,
    BeatKind.CARD: 0.6,
    BeatKind.TAKEN: 1.3,
    BeatKind.GATHER: 0.36,
    BeatKind.REVEAL: 1.5,
    BeatKind.NEWS: 1.6,
}
_BEFORE_OWN_TURN: Final = 0.3  # no need to linger on a card when the next move is the viewer's


def seconds_for(beat: Beat) -> float:
    """At normal speed."""
    is_their_turn = beat.view.is_private and beat.view.to_act is beat.view.seat
    if beat.kind in (BeatKind.CARD, BeatKind.BID) and is_their_turn:
        return _BEFORE_OWN_TURN
    return _SECONDS[beat.kind]


def beats_between(before: View, after: View) -> list[Beat]:
    """What to show for the one action that lies between two views of the same seat."""
    action = after.turns[-1].action
    undealt = after._replace(hand=before.hand, counts=before.counts)
    found = []
    if isinstance(action, Play):
        # A seventh card that turns by itself does so after the card, not with it.
        shown = after._replace(trump=before.trump, hand=before.hand & after.hand)
        is_last = len(after.play.tricks) > len(before.play.tricks)
        kinds = (BeatKind.TAKEN, BeatKind.GATHER) if is_last else (BeatKind.CARD,)
        found += [Beat(kind, shown._replace(score=before.score)) for kind in kinds]
    elif action in (PAIR, SINGLE):
        found.append(Beat(BeatKind.NEWS, after))
    elif action is not REVEAL:
        found.append(Beat(BeatKind.NEWS if isinstance(action, Raise) else BeatKind.BID, undealt))
    if after.trump.revealed and not before.trump.revealed:
        found.append(Beat(BeatKind.REVEAL, after))
    if max(before.counts) == FIRST_DEAL < min(after.counts):
        found.append(Beat(BeatKind.DEAL, after))
    return found


class Playback:
    """The updates that the table has yet to show, as steps."""

    def __init__(self) -> None:
        self.steps: deque[Step] = deque()
        self.latest: Update | None = None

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
            beats = [Beat(BeatKind.DEAL, view)]
        self.steps += [*(Step(update, beat) for beat in beats), Step(update, None, taken > 1)]
