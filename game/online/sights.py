"""An update made small for sending, and whole again. Most of a hand's bytes are these."""

from typing import Final

from game.engine.actions import Play
from game.engine.play import Played
from game.engine.rules import Rules
from game.engine.seats import SEATS
from game.online.messages import Sight, Table
from game.store.saves import GameKind
from game.table.link import Update

_NO_RULES: Final = Rules()


def sight_of(update: Update) -> Sight:
    """The table gives the players and the rules, and the turns give the cards of past tricks."""
    view = update.view
    tricks = tuple(trick._replace(plays=()) for trick in view.play.tricks)
    view = view._replace(rules=_NO_RULES, play=view.play._replace(tricks=tricks))
    return Sight(update._replace(game=update.game._replace(players=()), view=view))


def update_from(sight: Sight, table: Table) -> Update:
    """Whatever the host says, an online table has no hint, no undo and no playing out."""
    update, view = sight.update, sight.update.view
    plays = tuple(Played(seat, move.card) for seat, move in view.turns if isinstance(move, Play))
    size = len(SEATS) - (view.single is not None)
    tricks = tuple(
        trick._replace(plays=plays[index * size : (index + 1) * size])
        for index, trick in enumerate(view.play.tricks)
    )
    game = update.game._replace(
        kind=GameKind.ONLINE, players=table.players, hint_work=0, has_undo=False, lesson=""
    )
    view = view._replace(rules=table.rules, play=view.play._replace(tricks=tricks))
    return update._replace(
        game=game, view=view, can_undo=False, has_ended=False, can_play_out=False
    )
