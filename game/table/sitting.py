"""People and bots at one table: a match, the daily deal, a practice hand or a lesson."""

import os
from typing import Final, NamedTuple

from game.bots import levels
from game.bots.deals import cannot_hold
from game.bots.thinking import Budget, Thinking, finish
from game.coach import daily
from game.coach.hints import NO_PAIR
from game.coach.lessons import Script
from game.engine import actions as act
from game.engine.cards import PAIRS
from game.engine.hand import PLAY, Hand
from game.engine.match import first_hand, next_hand
from game.engine.outlook import pair_may_come
from game.engine.record import read_record, write_record
from game.engine.scoring import match_winner
from game.engine.seats import SOUTH, side_of
from game.engine.view import ONLOOKER, View, view_of
from game.table.settings import Settings, tidy_name
from game.table.shelf import Data, one_of, typed

MATCH: Final = "match"
DAILY: Final = "daily"
PRACTICE: Final = "practice"
LESSON: Final = "lesson"
SAVED_KINDS: Final = (MATCH, DAILY, PRACTICE)
PERSON: Final = "person"


class Player(NamedTuple):
    level: str  # PERSON, or a bot's level
    name: str = ""


class Question(NamedTuple):
    seat: int
    about_pair: bool


def new_seed() -> str:
    return os.urandom(16).hex()


def players_from(settings: Settings) -> list[Player]:
    """A bot across from a person is a partner; any other is an opponent."""
    return [
        Player(PERSON, settings.names[seat].strip())
        if settings.people[seat]
        else Player(settings.partner if settings.people[seat ^ 2] else settings.opponents)
        for seat in range(4)
    ]


def alone_among_experts(seat: int) -> list[Player]:
    return [Player(PERSON if other == seat else "expert") for other in range(4)]


class Sitting:
    def __init__(self, kind: str, hand: Hand, players: list[Player], seed: str) -> None:
        self.kind, self.hand, self.players, self.seed = kind, hand, players, seed
        self.id = new_seed()[:12]
        self.number = 0  # of the hand, from 0
        self.assisted = False
        self.no_pair: list[int] = []  # seats that have let this chance of a pair go
        self.results: list[tuple[int, bool]] = []  # of earlier hands: our gain, and assisted
        self.expert_results: list[int] = []
        self.script: Script | None = None
        self._scripted: list[str] = []

    @staticmethod
    def match(settings: Settings, seed: str) -> "Sitting":
        return Sitting(MATCH, first_hand(settings.rules, seed), players_from(settings), seed)

    @staticmethod
    def daily(date: str) -> "Sitting":
        seed = daily.daily_seed(date)
        return Sitting(DAILY, daily.daily_hand(seed, 0), alone_among_experts(SOUTH), seed)

    @staticmethod
    def practice(hand: Hand, seat: int, actions: int = 0) -> "Sitting":
        """The same cards again, from the start or after so many actions."""
        start = hand.replayed(hand.actions[:actions])
        sitting = Sitting(PRACTICE, start, alone_among_experts(seat), new_seed())
        sitting.assisted = actions > 0
        return sitting

    @staticmethod
    def lesson(script: Script) -> "Sitting":
        whole = script.hand
        sitting = Sitting(LESSON, whole.replayed([]), alone_among_experts(SOUTH), "")
        sitting.script, sitting._scripted = script, whole.actions
        return sitting

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.level == PERSON]

    @property
    def our_side(self) -> int:
        return side_of(self.people[0])

    @property
    def winner(self) -> int | None:
        return match_winner(self.hand.rules, self.hand.score) if self.kind == MATCH else None

    @property
    def all_results(self) -> list[tuple[int, bool]]:
        outcome = self.hand.outcome
        latest = [(outcome.gain_for(self.our_side), self.assisted)] if outcome else []
        return self.results + latest

    @property
    def scripted_action(self) -> str | None:
        return self._scripted[len(self.hand.turns)] if self.script else None

    def view(self, seat: int) -> View:
        return view_of(self.hand, seat)

    def question(self) -> Question | None:
        """Who must answer next, or None when the hand is over."""
        if self.hand.to_act is None:
            return None
        waiting = [seat for seat in self._pair_offers() if seat not in self.no_pair]
        return Question(waiting[0], True) if waiting else Question(self.hand.to_act, False)

    def _pair_offers(self) -> list[int]:
        hand, people = self.hand, self.people
        holder = hand.pair_holder()
        offers = [] if holder is None or (len(people) > 1 and holder in people) else [holder]
        able = [seat for seat in people if hand.pair_bar(seat) is None]
        if len(people) > 1 and able and pair_may_come(public := self.view(ONLOOKER)):
            # Everyone who might hold it is asked, so the passing of the device tells nothing.
            shown_void, both = cannot_hold(public), PAIRS[public.trump_in_force]
            able = [seat for seat in able if not shown_void[seat] & both or public.by_seventh]
            offers += sorted(able, key=lambda seat: seat == hand.to_act)
        return offers

    def think(self, question: Question, budget: Budget) -> Thinking[str]:
        """A bot's answer."""
        level = self.players[question.seat].level
        if scripted := self.scripted_action:
            return NO_PAIR if question.about_pair and scripted != act.PAIR else scripted
        return (yield from self._answer(question, level, budget))

    def _answer(self, question: Question, level: str, budget: Budget) -> Thinking[str]:
        view, seed = self.view(question.seat), daily.bot_seed(self.seed, self.number, self.hand)
        if question.about_pair:
            declares = view.may_declare and (yield from levels.declares_pair(view, level, seed))
            return act.PAIR if declares else NO_PAIR
        return (yield from levels.decide(view, level, seed, budget))

    def budget(self) -> Budget:
        return Budget(daily.WORK if self.kind == DAILY else levels.WORK)

    def answer(self, action: str) -> None:
        question = self.question()
        if action == NO_PAIR and question and question.about_pair:
            self.no_pair.append(question.seat)
            return
        self.hand.act(action)
        self.no_pair = []

    def skip_scripted_tricks(self) -> bool:
        skipped = False
        while (
            self.script
            and (play := self.hand.play)
            and len(play.tricks) < self.script.skipped_tricks
        ):
            self.hand.act(self._scripted[len(self.hand.turns)])
            skipped = True
        return skipped

    def play_out(self) -> None:
        """Finish a settled hand at once, by rule of thumb."""
        while (question := self.question()) and self.hand.phase == PLAY:
            self.answer(finish(self._answer(question, "easy", self.budget())))

    def undo_point(self) -> int | None:
        """How many actions came before the lone person's last real choice."""
        if len(self.people) > 1 or self.script or self.hand.outcome:
            return None
        point, hand = None, self.hand.replayed([])
        for index, (seat, action) in enumerate(self.hand.turns):
            if seat in self.people and (action == act.PAIR or len(hand.legal_in_turn()) > 1):
                point = index
            hand.act(action)
        return point

    def undo(self) -> None:
        if (point := self.undo_point()) is not None:
            self.hand = self.hand.replayed(self.hand.actions[:point])
            self.no_pair, self.assisted = [], True

    def deal_next(self) -> None:
        self.results = self.all_results
        self.number += 1
        self.assisted = False
        if self.kind == DAILY:
            self.hand = daily.daily_hand(self.seed, self.number)
        else:
            self.hand = next_hand(self.hand, self.seed, self.number)

    def rematch(self) -> "Sitting":
        seed = f"{self.seed}+"
        return Sitting(MATCH, first_hand(self.hand.rules, seed), self.players, seed)

    def to_data(self) -> Data:
        return {
            "kind": self.kind,
            "id": self.id,
            "seed": self.seed,
            "number": self.number,
            "players": [player._asdict() for player in self.players],
            "record": write_record(self.hand),
            "assisted": self.assisted,
            "no_pair": self.no_pair,
            "results": self.results,
            "expert_results": self.expert_results,
        }

    @staticmethod
    def from_data(data: Data) -> "Sitting":
        players = [
            Player(one_of(p["level"], (PERSON, *levels.LEVELS)), tidy_name(typed(p["name"], str)))
            for p in data["players"]
        ]
        hand = read_record(typed(data["record"], str))
        sitting = Sitting(
            one_of(data["kind"], SAVED_KINDS), hand, players, typed(data["seed"], str)
        )
        if len(players) != 4 or not sitting.people:
            raise ValueError("a table has four seats and at least one person")
        sitting.id, sitting.number = typed(data["id"], str), typed(data["number"], int)
        sitting.assisted = typed(data["assisted"], bool)
        sitting.no_pair = [one_of(seat, range(4)) for seat in data["no_pair"]]
        sitting.results = [(typed(gain, int), typed(aid, bool)) for gain, aid in data["results"]]
        sitting.expert_results = [typed(gain, int) for gain in data["expert_results"]]
        return sitting
