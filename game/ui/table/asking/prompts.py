"""What the table asks of the person whose turn it is: the bidding panel, offers, and cards."""

from collections.abc import Callable
from functools import partial

from game.engine.actions import (
    NO_PAIR,
    PAIR,
    PASS,
    REVEAL,
    SINGLE,
    Action,
    LayTrump,
    Play,
    Raise,
)
from game.engine.cards import Card
from game.engine.phases import Phase
from game.engine.rules import MAX_BID, Scoring
from game.engine.scoring import TIERS
from game.engine.view import View
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Control, Scene
from game.ui.kit.widgets import TOUCH, Button
from game.ui.parts.naming import spoken_card
from game.ui.table.asking import bidding
from game.ui.table.asking.offer import Offer, choice
from game.ui.table.drawing.layout import LIFT
from game.ui.table.drawing.picture import TablePicture
from game.words import Phrase, phrase

_PAD, _GAP = 6, 5


def note(scene: Scene, area: Area, words: str) -> None:
    """A slip of paper that grows upward from the foot of the area."""
    if words:
        tallest = 66 if scene.upright else 88
        height = min(tallest, max(34, scene.height_of(words, area.w - 16, 14) + 10))
        width = min(area.w, scene.width_of(words, 14) + 28)
        slip = Area(area.cx - width / 2, area.bottom - height, width, height)
        scene.box(slip, theme.PAPER)
        scene.text(words, slip.inset(8, 3), 14, theme.INK)


def cards(picture: TablePicture, offer: Offer) -> None:
    plays = {action.card: action for action in offer.actions if isinstance(action, Play)}
    hand_of_choices(picture, offer, dict(plays))
    if REVEAL in offer.actions:
        choice(picture.scene, picture.layout.action, REVEAL, offer, widgets.PRIMARY, not plays)


def hand_of_choices(picture: TablePicture, offer: Offer, actions: dict[Card, Action]) -> None:
    """The viewer's cards, each a control for its action. One with none is dimmed."""
    scene, view, words = picture.scene, picture.view, picture.scene.words
    dim = view.hand.difference(actions)
    advised = next((card for card in actions if actions[card] == offer.advised), None)
    lifted = advised if offer.chosen is None else offer.chosen
    first = True
    for card, area in picture.hand(dim, lifted).items():
        tap = partial(offer.tap_card, card)
        label = words("card.points", card=spoken_card(words, card), n=card.points)
        if card in dim:
            label = words("card.barred", card=label)
            scene.controls.append(
                Control(f"why-{card.name}", label, area, tap, place=card, drop=tap)
            )
            continue
        action = actions[card]
        if isinstance(action, LayTrump):
            label = words("trump.lay", card=spoken_card(words, card))
        primary = card == lifted or (first and lifted is None)
        drop, first = partial(offer.answer, action), False
        scene.controls.append(
            Control(
                str(action),
                offer.with_chance(scene, label, action),
                area,
                tap,
                primary,
                place=card,
                drags=card,
                drop=drop,
            )
        )
        if action in offer.chances:
            chip = Area(area.x + 1, area.y + area.h * 0.72, min(area.w - 2, 42), 19)
            scene.box(chip, theme.GOLD if card == advised else theme.NIGHT, 9)
            ink = theme.INK if card == advised else theme.PAPER
            scene.text(words.percent(offer.chances[action]), chip, 13, ink, read=False)


def pair_question(view: View) -> Phrase:
    """The offer of a pair, with what declaring it will do."""
    assert view.contract
    now, then = view.contract.points, view.contract.with_pair(view.rules, view.seat).points
    whose = "ours" if view.contract.side is view.seat.side else "theirs"
    return phrase(f"ask.pair.{'unmoved' if now == then else whose}", n=now, to=then)


def _bid_question(view: View) -> Phrase:
    rules, auction = view.rules, view.auction
    if auction.is_second:
        return phrase("ask.second_bid")
    if auction.may_hold:
        return phrase("ask.hold_highest" if auction.bid == MAX_BID else "ask.hold", bid=auction.bid)
    if view.legal == (PASS,):
        return phrase("ask.only_pass", bid=auction.bid)
    if PASS not in view.legal:
        return phrase("ask.must_bid")
    if auction.bidder is view.seat.partner and auction.bid + 1 < rules.over_partner:
        return phrase("ask.over_partner", bid=rules.over_partner)
    if rules.scoring is Scoring.TIERS:
        return phrase("ask.bid_tiers", second=TIERS[0], third=TIERS[1])
    return phrase("ask.bid_double" if rules.double_from else "ask.bid", bid=rules.double_from)


def _title(picture: TablePicture, offer: Offer) -> str:
    view, words = picture.view, picture.scene.words
    if PAIR in offer.actions:
        return words.say(pair_question(view))
    if NO_PAIR in offer.actions:
        return words("ask.no_pair")
    if view.phase is Phase.AUCTION:
        return words.say(_bid_question(view))
    if len(view.legal) == 1:
        return words("ask.cannot_single")
    return words(f"ask.{view.legal[1]}", bid=view.auction.bid, stake=view.stake)


def button_height(scene: Scene) -> float:
    return TOUCH if scene.whole.h < 480 and not scene.is_shrunk else TOUCH + 6


def frame(picture: TablePicture, title: str, body: float, is_narrow: bool) -> tuple[Area, Area]:
    """A panel with its title. Returns its place, and the room for a body of that height."""
    scene, room = picture.scene, picture.layout.prompt
    if picture.view.phase is Phase.TRUMP and not scene.upright:
        room = room.cut_bottom(LIFT / 2)[1]  # a card that is about to be laid down rises
    if is_narrow:
        room = room.centred(min(room.w, 420, scene.whole.w - 16), room.h)
    # On a short phone, a third line above the bids would cover the players' names.
    tallest = 46 if scene.upright and scene.whole.h < 700 and not is_narrow else 62
    heading = min(tallest, scene.height_of(title, room.w - 4 * _PAD, 15) + 6)
    place = room.cut_bottom(2 * _PAD + heading + body)[0]
    scene.box(place, theme.NIGHT, 16, theme.DARK_GOLD, 1)
    top, grid = place.inset(0, _PAD).cut_top(heading)
    scene.text(title, top.inset(2 * _PAD, 0).moved(0, -2), 15)
    return place, grid


def panel(picture: TablePicture, offer: Offer, message: str) -> Area:
    """The bidding panel, or an offer with its two answers."""
    scene, actions, title = picture.scene, offer.actions, message or _title(picture, offer)
    if picture.view.phase is Phase.AUCTION:
        place, grid = frame(picture, title, bidding.height(scene, offer), is_narrow=False)
        bidding.draw(scene, grid, picture.view, offer)
        return place
    place, grid = frame(picture, title, button_height(scene), is_narrow=True)
    line = grid.inset(_PAD, 0)
    # A lone "No pair" is where a holder's is, so that a tap shows an onlooker nothing.
    cells = line.columns(2, _GAP)[1:] if actions == (NO_PAIR,) else line.columns(len(actions), _GAP)
    for action, cell in zip(actions, cells, strict=True):
        is_first = action == (offer.advised or actions[0])
        choice(scene, cell, action, offer, _style(action, offer), is_first)
    return place


def long_shot(picture: TablePicture, offer: Offer, ask_in_full: Callable[[], object]) -> None:
    """The offer to bid again or to go alone, kept small until it declines itself."""
    scene, layout = picture.scene, picture.layout
    choice(scene, layout.action.inset(0, 4), PASS, offer, widgets.QUIET, True)
    if picture.view.auction.is_second:
        picture.standing_bid()
        name = scene.words("bid.again", bid=scene.words.digits(str(offer.actions[1])))
        again = Button("bid-again", name, ask_in_full, widgets.QUIET)
        widgets.button(scene, layout.note_beside_action.inset(0, 4), again, 14)
    elif SINGLE in offer.actions:
        place, name = layout.note_beside_action.inset(0, 4), scene.words("single.long_shot")
        choice(scene, place, SINGLE, offer, widgets.QUIET, False, name, 14)
    else:
        note(scene, layout.note_beside_action, scene.words("ask.cannot_single"))


def _style(action: Action, offer: Offer) -> widgets.Style:
    if action == offer.advised or (action == PAIR and not offer.advised):
        return widgets.PRIMARY
    if action is SINGLE or isinstance(action, Raise):
        return widgets.BOLD
    return widgets.PLAIN if action in (PASS, NO_PAIR) else widgets.LIGHT
