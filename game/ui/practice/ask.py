"""Asking about a hand from a real table: tap it in, or paste it, and get the advice."""

from collections.abc import Callable
from functools import partial
from typing import Final

from game.coach.hints import Hint, hint
from game.engine.actions import PAIR, LayTrump, Play, Turn
from game.engine.cards import PACK, RANKS, SUITS, Card, in_hand_order
from game.engine.events import Shown
from game.engine.hand import Hand
from game.engine.rules import PRESETS
from game.engine.seats import SEATS, Seat
from game.engine.view import view_of
from game.pasted.entered import EnteredHand, Entry
from game.pasted.text import LineError
from game.store.players import PERSON, Player
from game.store.settings import Settings
from game.table.scheduler import Job, Scheduler
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Control, Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import TOUCH, Button, Field, Option
from game.ui.parts import verdict
from game.ui.parts.cards import card_row, draw_card
from game.ui.parts.naming import (
    Names,
    action_name,
    contract_name,
    rules_name,
    spoken_card,
    their_rules_name,
    trump_name,
)
from game.ui.review.auction import draw_auction_panel
from game.ui.review.frame import Frame
from game.ui.review.story import Tricks
from game.words import Words

_PLACES: Final = ("you", "ask.left", "ask.partner", "ask.right")  # clockwise from the asker
_LONGEST_RECORD: Final = 8000
_ACROSS: Final = 4  # buttons


class AskSetup(Screen):
    name = "ask-setup"

    def __init__(
        self,
        shell: Shell,
        settings: Settings,
        ask: Callable[[EnteredHand], object],
        review: Callable[[Hand], object],  # one that is over, with every card known
    ) -> None:
        super().__init__(shell)
        self._settings, self._ask, self._review = settings, ask, review
        self._rules = list(dict.fromkeys([settings.rules, *PRESETS.values()]))
        self._chosen, self._dealer = 0, Seat.SOUTH
        self._text = self._problem = ""

    def _step_rules(self, by: int) -> None:
        self._chosen = (self._chosen + by) % len(self._rules)

    def _choose_dealer(self, seat: Seat) -> None:
        self._dealer = seat

    def _edit(self, text: str) -> None:
        is_long = len(text) > _LONGEST_RECORD
        self._text = "" if is_long else text
        self._problem = self.shell.words("ask.too_long") if is_long else ""

    def _start(self) -> None:
        try:
            entered = EnteredHand(self._rules[self._chosen], self._dealer, self._text)
        except LineError as error:
            problem = str(error) if self.shell.words.language == "en" else error.brief
            self._problem = self.shell.words("ask.unread", problem=problem)
            self.shell.announce(self._problem)
            return
        if entered.hand.outcome and entered.hand.is_whole:
            self._review(entered.hand)
        else:
            self._ask(entered)

    def lay_out(self, scene: Scene) -> None:
        words, sheet = scene.words, self.sheet(scene, scene.words("ask"))
        sheet.text(words("ask.note"), 14, theme.FADED)
        rules = rules_name(words, self._rules[self._chosen], self._settings.rule_sets)
        sheet.stepper("rules", words("puzzle.rules"), rules, self._step_rules)
        dealers = [
            Option(
                f"dealer-{seat.title}",
                words(key),
                seat is self._dealer,
                partial(self._choose_dealer, seat),
            )
            for seat, key in zip(SEATS, _PLACES, strict=True)
        ]
        sheet.options(words("ask.dealer"), dealers)
        paste = Field(
            "record", words("ask.paste"), self._text.replace("\n", " "), self._edit, self._start
        )
        sheet.row(TOUCH, lambda area: widgets.field(scene, area, paste))
        sheet.row(72, lambda area: scene.text(self._problem, area, 13, theme.MADDER, elide=True))
        label = words("ask.read" if self._text.strip() else "ask.start")
        sheet.finish(Button("start", label, self._start, widgets.PRIMARY))


class AskScreen(Screen):
    name = "ask"

    def __init__(self, shell: Shell, scheduler: Scheduler, entered: EnteredHand) -> None:
        super().__init__(shell)
        self._scheduler, self._entered = scheduler, entered
        self._job: Job[Hint] | None = None
        self._is_reversed = False  # the face-down card that is about to be entered
        self._changed()

    def closed(self) -> None:
        if self._job:
            self._job.cancel()

    def _changed(self) -> None:
        self.closed()
        entered = self._entered
        self._view, self._options = view_of(entered.hand, entered.seat), entered.options()
        self._advice: Hint | None = None
        if entered.is_askers_turn:
            self._job = self._scheduler.start(hint(self._view), self._advise)
        self.shell.announce(". ".join(self._note()))

    def _advise(self, advice: Hint) -> None:
        self._advice = advice
        self.shell.announce(". ".join(self._note()))
        self.shell.refresh()

    def _enter(self, entry: Entry) -> None:
        if self._entered.enter(entry):
            self._changed()
        else:
            self.shell.sound("refuse")
            self.shell.toast(self.shell.words("ask.impossible"))

    def _undo(self) -> None:
        self._entered.undo()
        self._changed()

    def _flip(self) -> None:
        self._is_reversed = not self._is_reversed

    @property
    def _names(self) -> Names:
        words, own = self.shell.words, self._entered.seat
        places = (_PLACES[(seat - own) % len(SEATS)] for seat in SEATS)
        players = (Player(PERSON, words(key), f"person-{n}") for n, key in enumerate(places, 1))
        return Names(words, tuple(players), [own])

    def _note(self) -> tuple[str, str]:
        words, entered, view = self.shell.words, self._entered, self._view
        if wanted := entered.cards_wanted:
            return words("ask.cards"), words("ask.cards.note", n=wanted)
        if view.outcome:
            said = verdict.explanation(words, self._names, view)
            return verdict.headline(words, self._names, view), " ".join(said)
        if entered.hand.awaits_trump or view.to_act is None:
            return words("ask.shown"), ""
        if not entered.is_askers_turn:
            return self._names.seat(view.to_act), words("ask.their_move")
        if not (advice := self._advice):
            return words("puzzle.move"), words("hint.thinking")
        move, chance = (
            action_name(words, advice.action),
            words.percent(advice.chances[advice.action]),
        )
        return words("ask.advice", move=move, chance=chance), words.say(advice.reason)

    def lay_out(self, scene: Scene) -> None:
        words, view, entered = scene.words, self._view, self._entered
        frame = Frame(scene, is_table_pressed=True, has_strip=bool(view.turns))
        undo = Button("undo", words("tool.undo"), self._undo, widgets.QUIET, "↶", "u", True)
        frame.head(
            self.back_button(),
            words("ask"),
            self._standing(words),
            undo if entered.entries else None,
        )
        calls: Area | None = frame.strip
        if view.play.tricks or view.play.trick:
            Tricks(scene, frame.strip, view, self._names).draw()
            calls = frame.spare(92)
        if calls and view.turns:
            draw_auction_panel(scene, calls, view, self._names)
        frame.say(*self._note(), theme.GREEN if self._advice else theme.TEAL)
        table = frame.table.centred(frame.table.w, min(frame.table.h, 400))
        own, keys = table.cut_top(min(70, table.h * 0.2), 8)
        self._own_cards(scene, own)
        cards = {card: each for each in self._options if (card := self._card_in(each)) is not None}
        rest = [self._button(words, each) for each in self._options if not _is_card(each)]
        if cards:
            self._pack(scene, keys, cards)
            if any(isinstance(each, Shown) and each.trump.reverse for each in self._options):
                label = f"{'✓' if self._is_reversed else '✕'} {words('action.trump:reverse')}"
                rest.append(Button("reversed", label, self._flip, repeats=True))
            frame.offer(rest)
        elif rest:
            self._keys(scene, keys, rest)
        else:
            frame.offer([Button("continue", words("done"), self.back, widgets.PRIMARY)])

    def _standing(self, words: Words) -> str:
        """The rules, and then once there is a contract, how it stands."""
        view, names = self._view, self._names
        if not view.contract:
            return their_rules_name(words, view.rules)
        parts = [contract_name(words, names, view)]
        if view.trump.suit is not None:
            parts.append(trump_name(words, view.trump.suit, view.trump.reverse))
        points = (words.say(view.play.points[side]) for side, _ in names.sides())
        return " · ".join([*parts, "–".join(points)])

    def _own_cards(self, scene: Scene, area: Area) -> None:
        played = self._view.play.played
        held = in_hand_order(card for card in self._entered.cards if card not in played)
        places = card_row(area, len(held) + self._entered.cards_wanted or 1, 46, 3)
        for place in places[len(held) :]:
            scene.box(place, theme.SHADOW, 4, theme.THREAD, 1)
        for card, place in zip(held, places, strict=False):
            draw_card(scene, card, place)
        scene.tell(", ".join(spoken_card(scene.words, card) for card in held))

    def _card_in(self, entry: Entry) -> Card | None:
        """The key of the pack that enters it, if one does."""
        if isinstance(entry, Shown):
            laid = entry.trump
            is_meant = isinstance(laid, LayTrump) and laid.reverse == self._is_reversed
            return laid.card if isinstance(laid, LayTrump) and is_meant else None
        if isinstance(entry, Turn):
            return entry.action.card if isinstance(entry.action, Play) else None
        return entry

    def _is_advised(self, entry: Entry) -> bool:
        return self._advice is not None and entry == Turn(self._view.seat, self._advice.action)

    def _pack(self, scene: Scene, area: Area, entries: dict[Card, Entry]) -> None:
        """The whole pack as a keyboard, on which only what is possible can be pressed."""
        cells = (c for row in area.rows(len(SUITS)) for c in row.columns(len(RANKS)))
        for card, cell in zip(in_hand_order(PACK), cells, strict=True):
            if card not in entries:
                scene.box(cell.inset(1.5), theme.SHADOW, 8)
                scene.text(card.pretty, cell, 14, theme.DISABLED, read=False)
                continue
            is_advised = self._is_advised(entries[card])
            style = widgets.PRIMARY if is_advised else widgets.LIGHT
            face = widgets.button_face(scene, cell.inset(1.5), style)
            scene.text(card.pretty, face, 18, scene.theme.inks[card.suit], read=False)
            label, do = spoken_card(scene.words, card), partial(self._enter, entries[card])
            scene.controls.append(Control(f"enter-{card.name}", label, cell, do, is_advised))

    def _keys(self, scene: Scene, area: Area, specs: list[Button]) -> None:
        across = max(min(len(specs), _ACROSS), -(-len(specs) // 4))
        count = -(-len(specs) // across)
        rows = area.centred(area.w, min(area.h, 62 * count)).rows(count, 6)
        cells = (cell for row in rows for cell in row.columns(across, 6))
        for spec, cell in zip(specs, cells, strict=False):
            widgets.button(scene, cell, spec, 16)

    def _button(self, words: Words, entry: Entry) -> Button:
        assert not isinstance(entry, Card)
        action = entry.trump if isinstance(entry, Shown) else entry.action
        name, label = f"enter-{action}", action_name(words, action)
        if isinstance(entry, Turn) and action is PAIR and entry.seat is not self._view.seat:
            name += f"-{entry.seat.title}"
            label = words("ask.pair", name=self._names.seat(entry.seat))
        style = widgets.PRIMARY if self._is_advised(entry) else widgets.LIGHT
        return Button(name, label, partial(self._enter, entry), style)


def _is_card(entry: Entry) -> bool:
    if isinstance(entry, Shown):
        return isinstance(entry.trump, LayTrump)
    return isinstance(entry, Card) or isinstance(entry.action, Play)
