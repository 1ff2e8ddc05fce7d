"""What the table asks of the person whose turn it is: the bidding panel, offers, and cards."""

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
from game.ui.table.pacing.beats import offered_raise
from game.words import Phrase, phrase

_PAD, _GAP = 6, 5


def note(scene: Scene, area: Area, words: str) -> None:
    """A slip of paper that grows upward from the foot of the area."""
    if words:
        tallest = 66 if scene.upright else 88
        height = min(tallest, max(34, scene.height_of(words, area.w - 16, 14) + 10))
        width = min(area.w, scene.width_of(words, 14) + 28)
        slip = Area(area.cx - width / 2, area.bottom - height, width, height)
        scene.slip(slip, theme.PAPER, 10)
        scene.text(words, slip.inset(8, 3), 14, theme.INK)


def cards(picture: TablePicture, offer: Offer) -> None:
    plays = {action.card: action for action in offer.actions if isinstance(action, Play)}
    hand_of_choices(picture, offer, dict(plays))
    if not picture.view.play.trick:
        place = picture.layout.trick.centred(170, 30).moved(0, -12)
        picture.scene.text(picture.scene.words("ask.lead"), place, 20, theme.MIST)
    if REVEAL in offer.actions and plays:
        _call_or_discard(picture, offer)
    elif REVEAL in offer.actions:
        choice(picture.scene, picture.layout.action, REVEAL, offer, widgets.PRIMARY, True)


def _call_or_discard(picture: TablePicture, offer: Offer) -> None:
    """The two choices, alike until one is advised. A card can be played without either."""
    scene, words = picture.scene, picture.scene.words
    call, discard = picture.layout.choices
    is_call_advised = offer.advised is REVEAL
    style = widgets.PRIMARY if is_call_advised else widgets.LIGHT
    choice(scene, call, REVEAL, offer, style, is_call_advised)
    is_lit = offer.is_unfolded or isinstance(offer.advised, Play)
    style = widgets.PRIMARY if is_lit and not is_call_advised else widgets.LIGHT
    widgets.button(scene, discard, Button("discard", words("discard"), offer.unfold, style))


def hand_of_choices(picture: TablePicture, offer: Offer, actions: dict[Card, Action]) -> None:
    """The viewer's cards, each a control for its action. One with none sinks."""
    scene, view, words = picture.scene, picture.view, picture.scene.words
    dim = view.hand.difference(actions)
    advised = next((card for card in actions if actions[card] == offer.advised), None)
    lifted = advised if offer.chosen is None else offer.chosen
    risen = frozenset(actions if offer.is_unfolded else ()) if lifted is None else {lifted}
    first = offer.advised is not REVEAL
    for card, area in picture.hand(dim, frozenset(risen)).items():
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
    scene.slip(place, theme.NIGHT, 14)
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
        name = _declining(picture) if action is PASS else ""
        choice(scene, cell, action, offer, _style(action, offer), is_first, name)
    return place


def long_shot(picture: TablePicture, offer: Offer, beads: int) -> None:
    """The offer to bid again or to go alone, kept small. It declines itself as the beads go."""
    scene, words = picture.scene, picture.scene.words
    decline, take = (place.inset(0, 2) for place in picture.layout.choices)
    choice(scene, decline, PASS, offer, widgets.QUIET, True, _declining(picture), 15)
    for index in range(beads):
        bead = Area.around(decline.cx + (index - 1) * 10, decline.bottom - 7, 5, 5)
        scene.box(bead, theme.GOLD, 3)
    if picture.view.auction.is_second:
        picture.standing_bid()
        name = words("bid.again", bid=words.digits(str(offer.actions[1])))
        widgets.button(scene, take, Button("bid-again", name, offer.unfold, widgets.QUIET), 15)
    elif SINGLE in offer.actions:
        choice(scene, take, SINGLE, offer, widgets.QUIET, False, words("single.long_shot"), 15)
    else:
        note(scene, picture.layout.note_with_choices, words("ask.cannot_single"))


def _declining(picture: TablePicture) -> str:
    """A pass, named for what it declines."""
    view = picture.view
    if view.phase is Phase.DOUBLING:
        return picture.scene.words(f"decline.{offered_raise(view)}")
    return picture.scene.words("decline.single" if view.phase is Phase.SINGLE else "decline.bid")


def _style(action: Action, offer: Offer) -> widgets.Style:
    if action == offer.advised or (action == PAIR and not offer.advised):
        return widgets.PRIMARY
    if action is SINGLE or isinstance(action, Raise):
        return widgets.BOLD
    return widgets.LIGHT
