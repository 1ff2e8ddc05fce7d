"""What the screen says is so."""

import re

import pygame
import pytest

from game.bots.thinking import finish
from game.coach.review import Review
from game.engine import Hand, Rules, read_record
from game.engine.seats import Seat
from game.host.native.window import fitting_size
from game.store.players import PERSON
from game.store.players import Player as Seated
from game.table.games.match import Match
from game.ui.kit import theme
from game.ui.table.drawing.layout import NEAR, TableLayout
from game.words import Words
from tests.engine.test_play import PAIR_LOSES, PAIR_WINS, play
from tests.hands import finished, hand
from tests.table.test_referee import with_bots
from tests.ui.player import Player
from tests.ui.test_playing import at
from tests.ui.tour import ALONE


def seated(start, players=ALONE, query="speed=instant"):
    player = Player(query)
    player.sit(Match(start, players, "test"))
    return player


def test_pause_says_so_when_the_game_is_not_being_saved(monkeypatch):
    def refuse(*_):
        raise OSError("full")

    player = at("follow")
    monkeypatch.setattr(player.host.storage, "write", refuse)
    player.press("QD", "continue", "pause")
    assert "not being saved" in player.text


def test_a_copy_that_failed_is_not_called_copied(monkeypatch):
    def refuse(_):
        raise pygame.error("no clipboard")

    monkeypatch.setattr(pygame.scrap, "put_text", refuse)
    player = Player(opened=(finished(4), Seat.SOUTH))
    player.press("share", "copy-link")
    assert "No clipboard" in player.text and "✓" not in player.text


def test_match_over_gives_the_score_that_was_reached():
    played = finished(3)
    player = seated(
        Hand(Rules(target=2), played.dealer, played.deal, (0, -1)).replayed(played.actions)
    )
    player.press("continue")
    assert player.state["score"]["EW"] == -3
    assert "We won the match!" in player.text and "Their score reached −3" in player.text


def test_a_rematch_takes_the_house_rules_as_they_now_are():
    player = seated(finished(3, Rules(target=2)))
    player.app.profile.change_option("no_trump", "on")
    player.press("continue", "rematch")
    assert player.game.hand.rules.no_trump


def test_playing_out_declares_no_pair_and_its_cards_are_not_graded():
    player = Player("rules=royals&level=easy&seed=2&speed=instant")
    player.press("play", "17", "19", "trump:S", "AC", "AH", "AS")
    while "play-out" not in player.ids:
        player.press(player.actions[-1])
    chosen = len(player.game.hand.turns)
    player.press("play-out")
    assert "pair" not in player.text
    stored = read_record(player.app.profile.statistics().recent[0].record)
    finish((review := Review(stored, Seat.SOUTH)).run())
    assert stored.played_out == chosen >= review.decisions[-1].number


def test_a_pair_that_the_limit_keeps_still_is_not_said_to_move_the_contract():
    player = seated(play(PAIR_WINS, "pair=after-win pair_limits=on"), with_bots(3), "speed=slow")
    player.tap(player.centre("pair"))
    player.frame()
    player.frame(0.5)
    assert "stays at its limit, 16" in player.text


def test_the_turn_marker_is_on_whoever_is_asked_about_the_pair():
    player = seated(play(PAIR_LOSES, "pair=after-reveal"), with_bots(3))
    scene = player.app.stage.scene
    ring = scene.boxed(TableLayout(scene).faces[NEAR].inset(-4), theme.IVORY, 52)
    assert [node.transform for node in scene.nodes if node.sprite == ring.sprite] == [
        ring.transform
    ]


@pytest.mark.parametrize(
    ("bids", "seat", "said"), [("16 28", 0, "Hold at 28, or pass."), ("16 28 28", 1, "only pass")]
)
def test_nobody_is_offered_more_than_28(bids, seat, said):
    assert said in seated(hand(bids, "contest"), with_bots(seat)).text


def test_a_retry_is_not_called_assisted():
    player = seated(finished(3))
    player.press("review", "next-decision")
    player.press(*(["show-me"] if "show-me" in player.ids else []), "try-again")
    player.play_until("hand-summary")
    assert "Assisted" not in player.text


def test_friends_on_opposite_sides_have_partners_and_keep_their_names():
    player = Player()
    player.app.profile.change(people=(True, True, False, False))
    player.press("setup")
    assert "partner:easy" in player.ids and "opponents:easy" not in player.ids
    player.sit(Match(finished(3), tuple(Seated(PERSON, n) for n in ("Al", "Bo", "Cy", "Di")), ""))
    player.press("back", "practice", "statistics", "recent")
    label = player.state["controls"][player.ids.index(player.find("recent-0"))]["label"]
    assert label.startswith("Di 20 · Bid broken · Bo & Di −2 · ")
    player.press("recent-0", "review")
    assert {"Al", "Bo", "Cy", "Di"} <= set(player.state["text"])


@pytest.mark.parametrize("language", ["bn", "hi"])
def test_a_wrong_address_is_explained_in_the_players_language(language):
    said = Player(f"lang={language}&rules=bengal&target=29").text
    presets = "last-trick, royals, bangladesh, contest, twenty-eight"
    assert re.findall("[a-z]+", said.replace(presets, "")) == ["bengal", "target"]


def test_a_danda_never_stands_against_a_latin_digit():
    assert Words("hi")("match.reached.ours", limit=6, n=6).endswith(": 6.")


def test_the_menu_offers_both_other_languages():
    (player := Player()).press("more")
    labels = {control["id"]: control["label"] for control in player.state["controls"]}
    assert (labels["language"], labels["language-other"]) == ("বাংলা", "हिन्दी")


@pytest.mark.parametrize(
    ("desktop", "size"),
    [((1920, 1080), (1280, 720)), ((3840, 2160), (2560, 1440)), ((1366, 768), (1256, 707))],
)
def test_the_window_suits_the_desktop(desktop, size):
    assert fitting_size(desktop) == size
