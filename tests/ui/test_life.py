"""The shape of a hand: its beats, its cues, its faces, and what answers itself."""

from itertools import count
from math import inf
from random import Random

import pygame
import pytest

from game import ASSETS
from game.bots.cast import CAST
from game.coach.formalities import is_long_shot
from game.engine.actions import Play
from game.engine.cards import CARDS
from game.engine.seats import SEATS, Seat
from game.engine.view import view_of
from game.store.players import alone_among_experts
from game.store.settings import AutoPlay
from game.table.games.match import Match
from game.table.scheduler import Scheduler
from game.ui.parts.portraits import Mood
from game.ui.table.drawing import moods
from game.ui.table.pacing.beats import beats_between, seconds_for
from game.ui.table.pacing.cues import sound_of
from game.words import catalogue
from tests.engine.test_play import PAIR_WINS, play
from tests.hands import disguised, finished, hand, random_rules
from tests.table.test_referee import with_bots
from tests.ui.player import Player
from tests.ui.test_playing import at
from tests.ui.test_truth import seated
from tests.ui.tour import ALONE, FRIENDS

EXPERTS = alone_among_experts(Seat.SOUTH)


def beats_of(played, seat=Seat.SOUTH):
    current, found = played.rewound(), []
    for _, action in played.turns:
        before = view_of(current, seat)
        current.replay(action)
        found += beats_between(before, view_of(current, seat))
    return found


def random_hands(count):
    return [finished(seed, random_rules(Random(seed))) for seed in range(count)]


def told(played):
    """All that faces, lines, pauses and sounds show of a hand so far."""
    game = Match(played.rewound(), EXPERTS, "").info()
    return [
        (
            [moods.mood_of(seat, beat.view, beat) for seat in SEATS],
            moods.line_at(beat, game),
            seconds_for(beat, EXPERTS),
            sound_of(beat),
        )
        for beat in beats_of(played)
    ]


def test_no_face_line_pause_or_sound_depends_on_a_hidden_card_or_trump():
    rng, compared, shown = Random(1), 0, set()
    for played in random_hands(60):
        part = played.rewound(rng.randrange(len(played.turns) + 1))
        if (twin := disguised(part, Seat.SOUTH, rng)) and twin.deal != part.deal:
            seen = told(part)
            assert told(twin) == seen
            compared += 1
            shown |= {mood for faces, *_ in seen for mood in faces}
    assert compared > 25 and shown == set(Mood)


def test_an_experts_card_comes_as_soon_after_a_long_search_as_after_none(monkeypatch):
    def when_cards_show(steps_of_thought):
        def think(self, view):
            for _ in range(steps_of_thought):
                yield
            return view.legal[0]

        monkeypatch.setattr(Match, "think", think)
        player = Player("speed=normal")
        player.sit(Match(hand("18 pass pass pass trump:S"), EXPERTS, "test"))
        # Each frame has one step of thinking, so the long search takes half a second.
        monkeypatch.setattr("game.table.scheduler.perf_counter", lambda: player.now)
        monkeypatch.setattr("game.ui.app.perf_counter", lambda: -1)
        player.tap(player.centre("7C"))
        times, began = {}, player.now
        for _ in range(150):
            player.frame(1 / 60)
            times.setdefault(len(player.app.stage.screen.view.turns), round(player.now - began, 2))
        return times

    assert len(quick := when_cards_show(0)) == 4 and when_cards_show(30) == quick


@pytest.mark.parametrize("frame_seconds", [0, 0.01], ids=["with time to spare", "full"])
def test_full_frames_leave_thinking_until_the_cards_have_landed(monkeypatch, frame_seconds):
    player = Player("speed=normal")
    player.sit(Match(hand("18 pass pass pass trump:S"), EXPERTS, "test"))
    motion, in_flight = player.app.stage.motion, []

    def think():
        for _ in range(3):
            in_flight.append(motion.is_moving)
            yield

    player.tap(player.centre("7C"))
    while not motion.is_moving:
        player.frame(1 / 60)
    # Every reading of the clock finds that much of the frame gone, and a frame has one step.
    monkeypatch.setattr("game.ui.app.perf_counter", count(step=frame_seconds).__next__)
    monkeypatch.setattr("game.table.scheduler.perf_counter", lambda: inf)
    player.app.scheduler = Scheduler()
    player.app.scheduler.start(think(), lambda _: None)
    for _ in range(60):
        player.frame(1 / 60)
    assert in_flight == [not frame_seconds] * 3


def test_every_beat_has_a_sound_that_exists_and_every_character_their_lines():
    sounds = {sound_of(beat) for played in random_hands(60) for beat in beats_of(played)}
    assert sounds <= {path.stem for path in ASSETS.glob("sounds/*.pcm")}
    assert {"ruff", "call", "reveal", "double", "card-1", "card-4", "bid-17", "pass"} <= sounds
    occasions = ("about", "hello", "bid", "ruff", "won", "lost", "comfort")
    assert {f"cast.{face}.{when}" for face in CAST for when in occasions} <= catalogue("en").keys()


def test_the_trump_is_not_named_or_marked_until_it_turns():
    player = at("call", "speed=normal")
    player.tap(player.centre("reveal"))
    player.frame()
    player.frame(0.4)
    assert player.app.stage.screen.beat.kind == "call" and "Trump: " not in player.text
    player.frame(0.4)
    assert "You called for the trump: ♠ spades" in player.text


def test_the_pair_says_what_it_will_do_and_moves_the_mark():
    player = seated(play(PAIR_WINS, "pair=after-win"), with_bots(3))

    def mark():
        return next(node.transform.x for node in player.app.stage.scene.nodes if node.key == "mark")

    assert "our 16 drops to 12" in player.text
    before = mark()
    player.press("pair")
    assert "Our bid 16, now 12" in player.text and mark() < before


def test_a_hand_that_would_not_count_says_so_in_time():
    risky = (each for each in random_hands(400) if each.outcome.cause == "unrevealed")
    played, warned = next(each for each in risky if each.single is None), []
    first_card = next(n for n, turn in enumerate(played.turns) if isinstance(turn.action, Play))
    for tricks in (3, 4):
        part = played.rewound(first_card + 4 * tricks)
        warned.append("will not count" in seated(part, with_bots(part.to_act)).text)
    assert warned == [False, True]


@pytest.mark.parametrize(("seat", "said"), [(0, "We broke their 20!"), (1, "They broke our 20")])
def test_the_result_is_told_from_our_side_over_the_table(seat, said):
    player = seated(finished(3), with_bots(seat))
    assert said in player.state["text"]
    assert [screen.name for screen in player.app.stage.visible] == ["table", "hand-summary"]


def last_trick():
    played = finished(3)
    part = played.rewound(len(played.turns) - 4)
    return part, with_bots(part.to_act)


@pytest.mark.parametrize(
    ("query", "screen"),
    [("speed=normal", "hand-summary"), ("speed=instant", "table"), ("auto_play=never", "table")],
)
def test_the_last_card_plays_itself_unless_that_is_not_wanted(query, screen):
    assert seated(*last_trick(), query).screen == screen


def test_among_people_no_other_forced_card_plays_itself():
    for players in (ALONE, FRIENDS):
        player = Player("speed=normal")
        player.app.profile.change(auto_play=AutoPlay.ALWAYS)
        start = hand("pass pass pass 15 trump:S 7C JC 10C QC 9C AC KC", "royals")
        player.sit(Match(start, players, "test"))
        if players is FRIENDS:
            player.press("continue")
        assert (CARDS["8C"] in start.cards_of(Seat.SOUTH)) == (players is FRIENDS)


def test_a_long_shot_declines_itself_but_can_be_taken_and_a_good_hand_is_asked():
    def offered():
        player = Player("speed=normal")
        start = hand("16 pass pass pass trump:S", "single_hand=on")
        player.app.navigator.routes.games.play(Match(start, ALONE, "test"))
        player.frame()
        player.frame(0.5)
        assert player.actions == ["pass", "single"] and "+3 or −3" in str(player.state["controls"])
        return player

    player = offered()
    player.settle()
    assert player.game.hand.actions[5] == "pass" and "JS" in player.ids
    (player := offered()).press("single", "single")
    assert player.game.hand.single is Seat.SOUTH
    (player := offered()).press("pause")
    player.tap(player.centre("continue"))
    player.frame()
    player.frame(0.5)
    assert "single" in player.ids
    view = player.app.stage.screen.view
    strong = frozenset(CARDS[name] for name in ("JS", "9S", "AS", "7S", "JH", "9H", "JD", "9C"))
    assert is_long_shot(view) and not is_long_shot(view._replace(hand=strong))


def test_a_phone_buzzes_and_chimes_for_your_turn_unless_told_not_to(monkeypatch):
    player, felt = at("follow", "speed=normal"), []
    monkeypatch.setattr(player.host, "vibrate", felt.append)
    monkeypatch.setattr(player.host, "sound", felt.append)
    player.press("10D")
    assert felt[-2:] == ["turn", 12]
    player.app.profile.change(sound=False, vibration=False)
    felt.clear()
    player.move()
    assert felt == []


@pytest.mark.paints
def test_a_won_match_is_celebrated_and_then_the_screen_rests():
    player = seated(finished(3, hand(rules="target=2").rules), query="speed=normal")
    player.tap(player.centre("continue"))
    player.frame()
    player.frame(1)
    player.frame(0.5)
    assert "We won the match!" in player.text and player.app.stage.motion.is_moving
    falling = pygame.image.tobytes(player.host.canvas(), "RGB")
    player.settle()
    assert pygame.image.tobytes(player.host.canvas(), "RGB") != falling
    assert "1, 20 · Tuli, 12 ✕, 0, −2" in player.state["text"]
