"""One decision put to a person, with any hint, message or half-chosen card that goes with it."""

from collections.abc import Callable
from functools import partial
from typing import Final

from game.coach import hints
from game.coach.hints import Hint
from game.coach.lessons import SCRIPTS
from game.coach.reasons import suit_phrase
from game.engine.actions import NO_PAIR, REVEAL, SINGLE, Action, LayTrump, Play, Raise
from game.engine.cards import Card
from game.engine.phases import Phase
from game.store.settings import HasSettings, Speed
from game.table.link import Command, Update
from game.table.scheduler import Job, Scheduler
from game.ui.kit import widgets
from game.ui.kit.screen import Shell
from game.ui.kit.widgets import Button
from game.ui.parts.naming import action_name
from game.ui.table.asking import choosing, prompts
from game.ui.table.asking.auto_answer import auto_answer_for, is_waved_through
from game.ui.table.asking.offer import Offer
from game.ui.table.drawing.picture import TablePicture
from game.ui.table.pacing import news
from game.words import Phrase, phrase

_FIGURES: Final = 3  # the choices whose chances a hint shows
_BEADS: Final = 3  # that count down to an auto-answer


class Question:
    def __init__(
        self,
        shell: Shell,
        update: Update,
        profile: HasSettings,
        answer: Callable[[Action | Command], object],
    ) -> None:
        self._shell, self._profile, self._answer = shell, profile, answer
        self._game, self._view, self._choices = update.game, update.view, update.choices
        self._job: Job[Hint] | None = None
        self._hint: Hint | None = None
        self._chosen: Card | None = None  # awaits its confirming tap
        self._asked_again: Action | None = None  # likewise
        self._can_play_out = update.can_play_out
        self._message: Phrase | None = None
        self._auto_answer = auto_answer_for(update, profile.settings)
        self._asked_at, self._beads = shell.now, _BEADS if self._auto_answer else 0
        self._is_small = is_waved_through(update, profile.settings)
        self._is_unfolded = False
        if self._game.lesson:
            self._message = SCRIPTS[self._game.lesson].note(self._view, self._choices[0])

    @property
    def can_hint(self) -> bool:
        return len(self._choices) > 1 and self._job is None

    def is_about(self, update: Update) -> bool:
        return (update.view, update.choices) == (self._view, self._choices)

    @property
    def answers_itself(self) -> bool:
        return self._auto_answer is not None

    def wait_afresh(self) -> None:
        self._asked_at = self._shell.now

    def update(self) -> float | None:
        """Give an auto-answer if it is due, and return when next to be asked."""
        if self._auto_answer is None:
            return None
        action, seconds = self._auto_answer
        ends = [self._asked_at + seconds * (bead + 1) / _BEADS for bead in range(_BEADS)]
        left = [end for end in ends if end > self._shell.now]
        if not left:
            self._answer(action)
        elif self._is_small and len(left) != self._beads:
            self._beads = len(left)
            self._shell.refresh()
        return min(left, default=self._shell.now)

    def close(self) -> None:
        if self._job:
            self._job.cancel()

    def think_of_hint(self, scheduler: Scheduler) -> None:
        self._auto_answer, self._is_small = None, False
        self._job = scheduler.start(hints.hint(self._view), self._show_hint)
        self._message = phrase("hint.thinking")

    def lay_out(self, picture: TablePicture) -> None:
        scene, view, hint, is_lesson = picture.scene, self._view, self._hint, self._game.lesson
        offer = Offer(
            actions=self._choices,
            advised=hint.action if hint else self._choices[0] if is_lesson else None,
            chances=_best_chances(hint) if hint else {},
            chosen=self._chosen,
            asked_again=self._asked_again,
            answer=self._choose,
            tap_card=self._tap_card,
            is_unfolded=self._is_unfolded,
            unfold=self._unfold,
        )
        said = scene.words.say(self._message) if self._message else ""
        if view.phase is Phase.TRUMP:
            picture.standing_bid(choosing.draw(picture, offer, said).y)
            return
        if view.phase is not Phase.PLAY or NO_PAIR in view.legal:
            picture.hand()
            if self._is_small:
                prompts.long_shot(picture, offer, self._beads)
            else:
                picture.standing_bid(prompts.panel(picture, offer, said).y)
            return
        prompts.cards(picture, offer)
        has_button = REVEAL in offer.actions
        if not has_button and not self._auto_answer and self._can_play_out:
            has_button, play_out = True, partial(self._answer, Command.PLAY_OUT)
            finish = Button("play-out", scene.words("play_out"), play_out, widgets.LIGHT)
            widgets.button(scene, picture.layout.action, finish, 15)
        if not said and offer.actions == (REVEAL,):
            said = scene.words("duty.call")
        place = picture.layout.note_beside_action if has_button else picture.layout.note
        if REVEAL in offer.actions and len(offer.actions) > 1:
            place = picture.layout.note_with_choices
        prompts.note(scene, place, said or news.warning(scene.words, view))

    def _unfold(self) -> None:
        """Take the step to what was kept back: a long shot in full, the high bids, a discard."""
        self._is_unfolded = not self._is_small
        self._auto_answer, self._is_small = None, False
        if self._view.phase is Phase.PLAY:
            self._shell.forget_focus()
            self.say(phrase("ask.discard"))

    def _choose(self, action: Action) -> None:
        if action != self._asked_again and self._is_costly(action):
            self._asked_again, self._auto_answer, self._is_small = action, None, False
            self.say(
                phrase("tap_again.choice", choice=action_name(self._shell.words, action, True))
            )
        else:
            self._answer(action)

    def _is_costly(self, action: Action) -> bool:
        """Whether it takes a second press. At instant speed no finger is skipping pauses."""
        if self._game.lesson or self._profile.settings.speed is Speed.INSTANT:
            return False
        return action is SINGLE or isinstance(action, Raise)

    def _tap_card(self, card: Card) -> None:
        play, is_laid = self._view.play, self._view.phase is Phase.TRUMP
        action = LayTrump(card) if is_laid else Play(card)
        if action not in self._choices:
            duty = dict(play.barred).get(card, "lesson")
            led = play.trick[0].card if play.trick else card
            self.say(phrase(f"duty.{duty}", suit=suit_phrase(led.suit)))
            self._shell.sound("refuse")
        elif self._profile.settings.confirm and self._chosen != card:
            self._chosen = card
            self.say(phrase("tap_again.lay" if is_laid else "tap_again"))
        else:
            self._answer(action)

    def _show_hint(self, hint: Hint) -> None:
        self._hint = hint
        self.say(hint.reason)

    def say(self, message: Phrase) -> None:
        self._message = message
        self._shell.announce(self._shell.words.say(message))
        self._shell.refresh()


def _best_chances(hint: Hint) -> dict[Action, float]:
    """The chances of the advised move and its nearest rivals."""
    ranked = sorted(hint.chances, key=lambda each: (each != hint.action, -hint.chances[each]))
    return {action: hint.chances[action] for action in ranked[:_FIGURES]}
