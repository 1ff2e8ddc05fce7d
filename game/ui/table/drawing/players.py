"""The four players: portraits, names, whose turn it is, and what each has just said."""

from itertools import takewhile
from typing import Final

from game.engine.actions import NO_PAIR, PASS, REVEAL
from game.engine.phases import Phase
from game.engine.seats import SEATS, Seat
from game.store.players import PERSON, people_among
from game.store.saves import GameKind
from game.ui.kit import paint, theme
from game.ui.kit.area import Area
from game.ui.kit.theme import Colour
from game.ui.parts.portraits import draw_portrait
from game.ui.parts.race import side_ink
from game.ui.table.drawing.layout import LEFT, NEAR, TAG
from game.ui.table.drawing.moment import Moment
from game.ui.table.drawing.moods import mood_of
from game.ui.table.pacing.beats import BeatKind, is_aside, offered_raise

_TAIL: Final = 6
_WIDEST_TALK: Final = 122
_TURN_RINGS: Final = ((10, (255, 244, 200, 50)), (7, (255, 244, 200, 90)), (4, theme.IVORY))
_NOBODYS_TURN: Final = (BeatKind.SHUFFLE, BeatKind.DEAL, BeatKind.TAKEN, BeatKind.NEWS)


def whose_turn(moment: Moment) -> Seat | None:
    view = moment.view
    if is_aside(view) and view.to_act is not view.seat:
        return None
    if moment.beat is None:
        return view.seat if NO_PAIR in view.legal else view.to_act
    return None if moment.kind in _NOBODYS_TURN else view.to_act


def draw_player(moment: Moment, seat: Seat) -> None:
    scene, view, words = moment.scene, moment.view, moment.scene.words
    face, player = moment.face(seat), moment.names.players[seat]
    ink = side_ink(seat.side, moment.names)
    if seat is whose_turn(moment):
        for reach, colour in _TURN_RINGS:
            scene.box(face.inset(-reach), colour, face.w)
    draw_portrait(scene, face, player, mood_of(seat, view, moment.beat), ink)
    is_bidder = seat is view.single or (seat is view.bidder and view.contract is not None)
    name = f"★ {moment.names.seat(seat)}" if is_bidder else moment.names.seat(seat)
    wide = min(face.w + 24, scene.width_of(name, 14) + 16)
    tag = Area(face.cx - wide / 2, face.bottom - 7, wide, TAG)
    scene.box(tag, theme.NIGHT, TAG, ink, 1)
    scene.text(name, tag.inset(4, 0), 14, elide=True)
    low = face.y + face.h * 0.72
    if player.level is not PERSON:
        scene.tell(words("players.bot", level=words(f"level.{player.level}")))
        if moment.game.kind is GameKind.ONLINE or len(people_among(moment.names.players)) > 1:
            _chip(moment, words("bot"), face.right - 8, low, theme.SLATE, theme.PAPER)
    if seat is view.dealer:
        _chip(moment, words("dealer.chip"), face.x + 3, low, theme.IVORY, theme.MADDER)
        scene.tell(words("dealer"))
    if seat.partner is view.single:
        scene.box(face, theme.SCRIM, face.w)
        scene.tell(words("status.out"))


def _chip(moment: Moment, text: str, x: float, y: float, fill: Colour, ink: Colour) -> None:
    chip = Area.around(x, y, max(15, moment.scene.width_of(text, 10) + 7), 15)
    moment.scene.box(chip, fill, 8)
    moment.scene.text(text, chip, 10, ink, read=False)


def calls(moment: Moment) -> dict[Seat, str]:
    """What each seat says: its latest call in the auction, and after that only what is new."""
    view, words, made = moment.view, moment.scene.words, moment.view.auction.calls
    if moment.kind is BeatKind.NOD:
        passed = takewhile(lambda turn: turn.action is PASS, reversed(view.turns))
        return {seat: words(f"decline.{offered_raise(view)}") for seat, _ in passed}
    if moment.kind in (BeatKind.NEWS, BeatKind.CALL):
        seat, action = view.turns[-1]
        if moment.kind is BeatKind.CALL:
            return {seat: words("call.reveal")} if action is REVEAL else {}
        return {seat: words(f"call.{action}")}
    if is_aside(view):
        return {}
    if view.auction.is_second:
        made = view.auction.second_calls
    elif len(view.turns) > len(made) or (view.phase is not Phase.AUCTION and not moment.beat):
        return {}
    latest = {}
    for index, (seat, bid) in enumerate(made):
        is_held = any(earlier.bid == bid for earlier in made[:index])
        said = words("status.holds", bid=bid) if is_held else words.say(bid)
        latest[seat] = said if bid else words("action.pass")
    return latest


def draw_speech(moment: Moment, remarks: dict[Seat, str]) -> None:
    """Draw calls and remarks. A bot's remark gives way to its call, but a friend's does not."""
    called, view, words = calls(moment), moment.view, moment.scene.words
    for seat in SEATS:
        is_friends_remark = seat in remarks and moment.names.players[seat].level is PERSON
        if seat in called and not is_friends_remark:
            is_standing = seat is view.bidder or moment.kind in (BeatKind.NEWS, BeatKind.CALL)
            is_pass = moment.kind is BeatKind.NOD or called[seat] == words("action.pass")
            fill = theme.GOLD if is_standing and not is_pass else theme.PAPER
            _bubble(moment, seat, called[seat], True, fill)
        elif seat in remarks:
            _bubble(moment, seat, remarks[seat], False, theme.IVORY)


def _bubble(moment: Moment, seat: Seat, said: str, is_call: bool, fill: Colour) -> None:
    scene, face = moment.scene, moment.face(seat)
    size = 13 if not is_call else 24 if said.isdigit() else 16
    w = min(_WIDEST_TALK, max(44, scene.width_of(said, size) + 18))
    h = 34 if is_call else scene.height_of(said, w - 12, size) + 12
    body, side = moment.layout.bubble(moment.edge(seat), w, h)
    whole = body.inset(-_TAIL)
    _, _, wide, high = scene.pixels(whole)
    tail = (0 if side == LEFT else wide), high // 2
    slide = (-14.0 if side == LEFT else 14.0), 0.0
    if side == NEAR:
        tail, slide = (scene.px(face.cx - whole.x), high), (0.0, 14.0)
    with scene.arriving(("said", seat, said), *slide):
        scene.picture(whole, paint.bubble, fill, tail, scene.px(_TAIL))
        scene.text(said, body.inset(6, 0), size, theme.INK, heavy=is_call, read=False)
    scene.tell(f"{moment.names.seat(seat)}: {said}")
