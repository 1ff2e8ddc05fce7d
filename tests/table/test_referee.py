import json
import subprocess
import sys
from random import Random

import pytest

from game.bots.cast import Level
from game.coach.lessons import SCRIPTS
from game.codec import decode, encode
from game.engine import position, read_record
from game.engine.actions import NO_PAIR, PASS, Action, Bid
from game.engine.dealing import SeededCards
from game.engine.outlook import is_settled
from game.engine.scoring import match_winner
from game.engine.seats import SEATS, Seat
from game.store.days import Day
from game.store.players import PERSON, Player, players_from
from game.store.profile import Profile
from game.store.saves import GameKind
from game.store.settings import Settings
from game.table.games.daily import DailyDeal
from game.table.games.lesson import Lesson
from game.table.games.match import Match
from game.table.games.practice import Practice
from game.table.link import Command, Request, Update, Viewpoint
from game.table.referee import Referee
from game.table.scheduler import Scheduler
from game.table.stores import store_for
from tests.engine.test_play import PAIR_LOSES, play
from tests.hands import finished, hand, random_rules
from tests.memory import Memory

pytestmark = pytest.mark.usefixtures("quick_bots")
PEOPLE = (Player(PERSON),) * 4


def with_bots(*people):
    return tuple(Player(PERSON if seat in people else Level.EASY) for seat in SEATS)


class JsonLink:
    """Everything that crosses it is text."""

    def __init__(self, referee, *seats):
        self.texts, self._referee = [], referee
        self._client = referee.connect(seats, lambda u: self.texts.append(json.dumps(encode(u))))

    @property
    def update(self):
        return decode(Update, json.loads(self.texts[-1]))

    def send(self, body, state=None):
        text = json.dumps(encode(Request(self.update.state if state is None else state, body)))
        self._referee.handle(self._client, decode(Request, json.loads(text)))


class Table:
    def __init__(self, game, storage=None):
        self.storage = Memory() if storage is None else storage
        self.profile, self.scheduler = Profile(self.storage), Scheduler()
        cards, store = SeededCards(game.seed), store_for(game.kind, self.profile)
        self.referee = Referee(game, cards, store, self.scheduler)
        self.links = [JsonLink(self.referee, seat) for seat in game.people]

    def let_bots_play(self):
        while self.scheduler.is_busy:
            self.scheduler.work(0)

    def play_hand(self, rng):
        """Returns the last update."""
        self.let_bots_play()
        while link := next((link for link in self.links if link.update.choices), None):
            choices = link.update.choices
            link.send(rng.choice(choices[:2] if isinstance(choices[-1], Bid) else choices))
            self.let_bots_play()
        return self.links[0].update


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.slow
def test_a_whole_match_through_links_that_carry_only_json(seed):
    rng = Random(seed)
    rules, people = random_rules(rng).having("target", "3"), rng.sample(SEATS, seed % 4 + 1)
    table, score, hands = Table(Match.begin(rules, with_bots(*people), "secret seed")), (0, 0), 0
    while not table.links[0].update.has_ended:
        last = table.play_hand(rng)
        played, hands = read_record(last.record), hands + 1
        assert {link.update.record for link in table.links} == {last.record}
        assert (played.score_before, played.score) == (score, last.view.score)
        score = played.score
        table.links[-1].send(Command.CONTINUE)
    totals = table.profile.statistics()
    assert match_winner(rules, score) is not None and "match" not in table.storage
    assert (totals.hands, totals.matches) == (hands, 1)
    for link, seat in zip(table.links, sorted(people), strict=True):
        updates = [json.loads(text) for text in link.texts]
        assert {update["view"]["seat"] for update in updates} == {seat}
        assert not any(update["record"] for update in updates if not update["view"]["outcome"])
        assert "secret seed" not in "".join(link.texts)


def test_the_referee_needs_no_pygame():
    check = "import sys, game.table.local_link; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


def test_a_wrong_stale_or_repeated_request_changes_nothing():
    table = Table(Match(hand(rules="auction=open"), PEOPLE, ""))
    south, west = table.links[:2]
    saved = dict(table.storage)
    west.send(Bid(16))
    west.send(Viewpoint(Seat.SOUTH, private=True))
    south.send(Bid(16), state=5)
    for wrong in (PASS, NO_PAIR, Command.CONTINUE, Command.UNDO, Command.PLAY_OUT):
        south.send(wrong)
    assert (table.storage, west.update.view.seat) == (saved, Seat.WEST)
    for link, action in zip(table.links, (Bid(16), Bid(17), PASS, PASS), strict=True):
        link.send(action)
    south.send(PASS, state=0)
    assert table.referee.game.hand.actions == ["16", "17", "pass", "pass"]
    with pytest.raises(ValueError, match="people's seats"):
        JsonLink(Table(Match(hand(), with_bots(0), "")).referee, Seat.WEST)


def test_the_others_hear_nothing_of_a_pair_that_is_let_go():
    # Within these limits East's pair would not move the contract, so that bot keeps it quiet.
    match = Match(play(PAIR_LOSES, "pair=after-reveal pair_limits=on"), with_bots(Seat.SOUTH), "")
    table = Table(match)
    table.scheduler.work(0)
    assert match.hand.pair.declined == (Seat.EAST,) and len(table.links[0].texts) == 1


def test_who_has_let_the_pair_go_survives_a_reload():
    table, asked = Table(Match(play(PAIR_LOSES, "pair=after-reveal"), PEOPLE, "")), []
    while link := next((link for link in table.links if NO_PAIR in link.update.choices), None):
        asked.append(link.update.view.seat)
        link.send(NO_PAIR)
        table = Table(Match.from_saved(table.profile.saved_game(GameKind.MATCH)), table.storage)
    assert asked == list(SEATS)


def test_on_a_shared_device_the_pair_is_answered_in_turn_with_the_leader_last():
    match, asked = Match(play(PAIR_LOSES, "pair=after-reveal"), PEOPLE, ""), []
    link = JsonLink(Table(match).referee, *SEATS)
    for _ in SEATS:
        asked.append(seat := link.update.waiting_for)
        link.send(Viewpoint(seat.partner, private=True))
        assert not link.update.choices
        link.send(Viewpoint(seat, private=True))
        link.send(NO_PAIR)
    assert asked == [Seat.SOUTH, Seat.WEST, Seat.EAST, Seat.NORTH]


def test_a_shared_device_shows_no_cards_until_a_seat_asks_for_its_own():
    link = JsonLink(Table(Match(hand(), PEOPLE, "")).referee, *SEATS)
    assert (link.update.view.hand, link.update.choices, link.update.waiting_for) == (set(), (), 0)
    link.send(Viewpoint(Seat.SOUTH, private=True))
    assert link.update.view.hand == hand().first_four(Seat.SOUTH) and link.update.choices


def test_a_finished_hand_is_counted_at_once_and_once_with_nobody_watching():
    almost = finished(3)
    match = Match(almost.rewound(len(almost.turns) - 1), with_bots(almost.turns[-2].seat), "")
    table = Table(match)
    table.let_bots_play()
    assert table.profile.statistics().hands == 1
    Table(Match.from_saved(table.profile.saved_game(GameKind.MATCH)), table.storage)
    assert table.profile.statistics().hands == 1


@pytest.mark.parametrize(
    ("game", "stored"),
    [
        (lambda: DailyDeal.begin(Day("2027-01-14", "royals")), {"daily", "statistics"}),
        (lambda: Practice.begin(hand(), Seat.WEST, (), ""), set()),
        (lambda: Lesson(SCRIPTS["pair"]), set()),
    ],
    ids=["daily", "practice", "lesson"],
)
def test_what_each_other_kind_of_game_leaves_behind(game, stored):
    table = Table(game())
    assert table.play_hand(Random(1)).view.outcome
    table.links[0].send(Command.CONTINUE)
    assert table.links[0].update.has_ended and set(table.storage) == stored


def test_a_lesson_takes_only_its_scripted_action():
    table = Table(Lesson(SCRIPTS["eighteen"]))
    table.let_bots_play()
    table.links[0].send(Bid(25))
    assert table.links[0].update.choices == (Bid(18),)
    last = table.play_hand(Random(1))
    assert position(read_record(last.record)) == position(SCRIPTS["eighteen"].hand)


def test_undo_goes_back_to_the_last_real_choice_and_marks_the_hand():
    start = "18 pass pass pass trump:S JS 10S QS 7S"
    match = Match(hand(start + " 7C JC 10C QC AS KS 8S 9S"), with_bots(0), "")
    Table(match).links[0].send(Command.UNDO)  # 9S was forced, so 7C is the choice taken back
    assert (match.hand.actions, match.assisted) == (start.split(), True)
    assert Match(hand(), with_bots(0), "").undo_point() is None
    assert Match(hand(start), PEOPLE, "").undo_point() is None


@pytest.mark.parametrize(("their_actions", "is_kept"), [("17", True), ("", False)])
def test_a_game_that_another_tab_saved_over_waits_until_it_is_kept(their_actions, is_kept):
    table = Table(Match(hand(), with_bots(0), ""))
    theirs = Table(Match(hand(their_actions), with_bots(0), "x")).storage["match"]
    table.storage["match"] = theirs
    table.links[0].send(Bid(16))
    assert table.referee.is_displaced and not table.scheduler.is_busy
    assert table.storage["match"] == theirs
    table.referee.keep_this_game()
    assert table.scheduler.is_busy and "Actions: 16" in table.storage["match"]
    assert table.storage.get("match-kept-1") == (theirs if is_kept else None)


def test_a_bot_across_from_a_person_is_a_partner():
    settings = Settings(partner="expert", opponents="easy", people=(False, True, False, False))
    assert [player.level for player in players_from(settings)] == ["easy", PERSON, "easy", "expert"]


def test_an_update_offers_playing_out_only_where_it_works():
    table = Table(Match(hand("28 trump:S JS 10S QS 7S 7C JC 10C"), PEOPLE, ""))
    assert not any(link.update.can_play_out for link in table.links)
    table.links[Seat.EAST].send(Action.parse("QC"))
    west = table.links[Seat.WEST]
    assert is_settled(west.update.view)
    assert [link.update.can_play_out for link in table.links] == [False, True, False, False]
    west.send(Command.PLAY_OUT)
    assert west.update.view.outcome
