"""How the cast look, and when they speak. It all follows from what everyone has just seen."""

from typing import Final

from game.bots.cast import CAST
from game.engine.actions import PAIR, SECRET_CARD, SECRET_TRUMP, SEVENTH_CARD
from game.engine.seats import SEATS, Seat
from game.engine.view import View
from game.store.players import PERSON
from game.table.link import GameInfo
from game.ui.parts.portraits import Mood
from game.ui.table.pacing.beats import Beat, BeatKind
from game.words import Phrase, phrase

_RICH_TRICK: Final = 5  # points
_EVERY: Final = 2  # hands, so that a bidder does not always boast


def mood_of(seat: Seat, view: View, beat: Beat | None) -> Mood:
    if beat is None:
        gain = view.outcome.gain_for(seat.side) if view.outcome else 0
        return Mood.CALM if not gain else Mood.GLAD if gain > 0 else Mood.SAD
    if beat.is_ruff or beat.kind is BeatKind.NEWS:
        actor, action = view.turns[-1]
        hurt = Mood.SAD if action is PAIR else Mood.STARTLED
        return Mood.GLAD if seat.side is actor.side else hurt
    if beat.kind in (BeatKind.TAKEN, BeatKind.GATHER):
        trick = view.play.tricks[-1]
        if trick.points >= _RICH_TRICK:
            return Mood.GLAD if seat.side is trick.winner.side else Mood.SAD
    is_waiting = beat.kind is BeatKind.CALL and seat not in (view.bidder, view.to_act)
    return Mood.STARTLED if is_waiting else Mood.CALM


def line_at(beat: Beat, game: GameInfo) -> dict[Seat, Phrase]:
    """What a bot says as the hand goes on, if anything."""
    view = beat.view
    if beat.kind is BeatKind.DEAL and not view.turns and not game.hand_number:
        return _line(view.seat.partner, "hello", game)
    if beat.is_ruff and sum(card.points for _, card in beat.plays) >= _RICH_TRICK:
        return _line(beat.plays[-1].seat, "ruff", game)
    if beat.kind is BeatKind.BID and game.hand_number % _EVERY == 0:
        seat, action = view.turns[-1]
        if action.seen_by_others in (SECRET_TRUMP, SECRET_CARD, SEVENTH_CARD):
            return _line(seat, "bid", game)
    return {}


def last_word(view: View, game: GameInfo) -> dict[Seat, Phrase]:
    """What a bot says at the end of a hand. They take it in turns."""
    bots = [seat for seat in SEATS if game.players[seat].level is not PERSON]
    if not (bots and view.outcome and view.outcome.game_points):
        return {}
    seat = bots[(game.hand_number + 1) % len(bots)]
    return _line(seat, "won" if view.outcome.gain_for(seat.side) > 0 else "lost", game)


def _line(seat: Seat, occasion: str, game: GameInfo) -> dict[Seat, Phrase]:
    level, _, face = game.players[seat]
    is_cast = level is not PERSON and face in CAST and not game.lesson
    return {seat: phrase(f"cast.{face}.{occasion}")} if is_cast else {}
