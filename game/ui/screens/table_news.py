"""What just happened at the table, in a line: for the note on the cloth and a screen reader."""

from game.engine import actions as act
from game.engine.cards import cards_in, in_hand_order, pretty
from game.engine.view import View
from game.table import pacing
from game.ui.screens.naming import Names, action_name, spoken_card, trump_name
from game.words import Words


def headline(words: Words, names: Names, beat: pacing.Beat) -> str:
    """Only for what the cards and plates do not already make plain."""
    view = beat.view
    if beat.kind in (pacing.TAKEN, pacing.GATHER):
        trick = view.tricks[-1]
        return words("news.trick", name=names.seat(trick.winner), n=trick.points)
    if beat.kind not in (pacing.REVEAL, pacing.NEWS):
        return ""
    seat, action = view.turns[-1]
    if beat.kind == pacing.NEWS:
        return words(
            f"news.{action}", name=names.seat(seat), n=view.contract or 0, stake=view.stake
        )
    trump = trump_name(words, view.trump_in_force)
    if view.seventh is not None:
        trump += f" ({pretty(view.seventh)})"
    return words(
        "news.reveal" if action == act.REVEAL else "news.turned", name=names.seat(seat), trump=trump
    )


def spoken(words: Words, names: Names, beat: pacing.Beat) -> str:
    view: View = beat.view
    if beat.kind == pacing.DEAL:
        cards = ", ".join(spoken_card(words, card) for card in in_hand_order(cards_in(view.hand)))
        return words("news.dealt", cards=cards) if cards else ""
    if beat.kind == pacing.GATHER:
        return ""
    if beat.kind in (pacing.REVEAL, pacing.NEWS):
        return headline(words, names, beat)
    seat, action = view.turns[-1]
    if action in act.TRUMPS and action != act.TRUMP_SEVENTH:
        action = act.TRUMP_SECRET  # it is not said aloud even to the bidder
    said = f"{names.seat(seat)}: {action_name(words, action, spoken=True)}. "
    return (said + headline(words, names, beat)).strip()
