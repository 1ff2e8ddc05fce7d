"""What each beat sounds like, and whether a phone buzzes for it."""

from typing import Final

from game.engine.actions import PAIR, PASS, Bid, Play
from game.ui.kit.screen import Shell
from game.ui.table.pacing.beats import Beat, BeatKind

_SLAPS: Final = 4
_BUZZES: Final = {"turn": 12, "ruff": 30, "reveal": 40, "double": 30, "won": 60, "tihai": 120}


def sound_of(beat: Beat) -> str:
    if beat.kind in (BeatKind.BID, BeatKind.NOD, BeatKind.CARD, BeatKind.TAKEN, BeatKind.NEWS):
        match action := beat.view.turns[-1].action:
            case Bid(points):
                return f"bid-{points}"
            case Play(card):
                return "ruff" if beat.is_ruff else f"card-{card % _SLAPS + 1}"
            case _ if beat.kind is BeatKind.NEWS:
                return "pair" if action is PAIR else "double"
        return "pass" if action is PASS else "card-1"  # the trump is laid down
    return beat.kind


def cue(shell: Shell, sound: str) -> None:
    shell.sound(sound)
    if sound in _BUZZES:
        shell.vibrate(_BUZZES[sound])
