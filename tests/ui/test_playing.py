import asyncio

import pygame
import pytest

from game.engine import read_record
from game.engine.seats import Seat
from game.engine.view import view_of
from game.host.native.window import Window
from game.store.links.hand_link import link_to
from game.table.games.match import Match
from game.ui import loop
from game.ui.table.pacing.beats import beats_between
from tests.engine.test_play import EXAMPLE
from tests.hands import finished, hand
from tests.published import is_action
from tests.ui.player import Player
from tests.ui.tour import ALONE, FRIENDS, TABLES


def at(name, query="speed=instant"):
    player, start = Player(query), TABLES[name]
    player.sit(Match(start.replayed(start.actions), ALONE, "test"))
    return player


@pytest.mark.parametrize("rules", ["last-trick", "royals", "bangladesh", "contest"])
def test_a_match_to_its_end_and_a_rematch(rules, own_data_folder):
    player = Player(f"rules={rules}&target=2&level=normal&seed=3&speed=instant")
    player.press("play")
    player.play_until("match-over")
    assert max(map(abs, player.state["score"].values())) >= 2
    assert not (own_data_folder / "match.json").exists()
    assert Player().app.profile.statistics().matches == 1
    player.press("rematch")
    assert player.game.hand.score_before == (0, 0)


@pytest.mark.paints
def test_the_real_loop_plays_a_match_by_posted_events(monkeypatch):
    monkeypatch.setattr("game.ui.kit.aim.AIM_SECONDS", 0)
    host = Window((640, 360))
    host.address = "?target=2&level=easy&seed=3&speed=instant"

    async def person():
        while host.published.get("screen") != "match-over":
            await asyncio.sleep(0.02)
            controls = host.published["controls"]
            wanted = [c for c in controls if c["id"] in ("play", "continue") or is_action(c["id"])]
            if wanted and host.published["screen"] != "match-over":
                place = wanted[0]["x"] + 10, wanted[0]["y"] + 10
                for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                    pygame.event.post(pygame.event.Event(kind, pos=place, button=1))
        pygame.event.post(pygame.event.Event(pygame.QUIT))

    async def both():
        await asyncio.wait_for(asyncio.gather(loop.run(loop.start(host)), person()), 200)

    asyncio.run(both())
    assert max(map(abs, host.published["score"].values())) >= 2


def test_a_whole_match_by_keyboard():
    player = Player("target=2&level=easy&seed=5&speed=instant")
    player.key(pygame.K_TAB)
    assert player.state["focus"] == "play"
    for _ in range(400):
        if player.screen == "match-over":
            break
        player.key(pygame.K_RETURN)
    assert (player.screen, player.state["focus"]) == ("match-over", "rematch")


def test_enter_during_a_pause_skips_it_and_presses_nothing():
    player = at("follow", "speed=normal")
    player.key(pygame.K_TAB)
    player.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    player.frame()
    player.frame(0.5)
    assert (player.ids, player.state["focus"]) == (["pause"], None)
    player.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    player.frame()
    assert player.app.stage.screen.beat.kind == "gather"


def test_arrows_and_tab_reach_every_control():
    player = at("bids")
    player.key(*[pygame.K_RIGHT] * 5, pygame.K_RETURN, pygame.K_UP)
    assert player.state["focus"] == "20"
    seen = set()
    for _ in player.ids:
        player.key(pygame.K_TAB)
        seen.add(player.state["focus"])
    assert seen == set(player.ids)


def test_a_dimmed_card_says_why_and_is_not_played():
    player = at("follow")
    before = player.game.hand.actions
    assert sorted(player.actions) == ["10D", "QD"]
    player.press("why-JS")
    assert "You must follow suit: diamonds" in player.text and player.game.hand.actions == before


def test_a_double_tap_plays_one_card_and_does_not_answer_what_follows():
    player = at("trump")
    player.press("trump:S")
    while "JS" not in player.ids:
        player.move()
    place, before = player.centre("JS"), len(player.state["hand"])
    player.tap(place)
    for _ in range(20):
        player.frame(0.015)
        player.tap(place)
    player.frame()
    player.settle()
    assert len(player.state["hand"]) == before - 1


def test_a_card_can_be_dragged_or_confirmed():
    player = at("follow")
    player.app.profile.change(confirm=True)
    player.press("QD")
    assert "QD" in player.state["hand"]
    player.press("QD")
    assert "QD" not in player.state["hand"]
    card = player.actions[-1]
    x, y = player.centre(card)
    player.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    player.post(pygame.MOUSEMOTION, pos=(x, y - 90))
    player.post(pygame.MOUSEBUTTONUP, pos=(x, y - 90), button=1)
    player.settle()
    assert card not in player.state["hand"]


def test_a_finished_trick_stays_until_a_tap_skips_it():
    player = at("follow", "speed=normal")
    player.tap(player.centre("10D"))
    player.frame()
    player.frame(0.9)
    assert (
        "Bholu took the trick: 4 points" in player.text
        and player.app.stage.screen.beat.kind == "taken"
    )
    player.tap((5, 200))
    player.frame()
    assert player.app.stage.screen.beat.kind == "gather" and player.app.stage.motion.is_moving


def test_reduced_motion_keeps_the_pauses_and_drops_the_gliding():
    player = at("follow", "speed=normal&motion=reduced")
    player.tap(player.centre("10D"))
    player.frame()
    assert not player.app.stage.motion.is_moving
    player.frame(0.9)
    assert "Bholu took the trick" in player.text


def test_a_bots_answer_is_not_left_waiting_behind_a_beat_that_takes_no_time():
    player = at("follow", "speed=normal&motion=reduced")
    player.press("10D")  # North takes the trick, and has its lead ready before the gathering
    assert player.actions


@pytest.mark.paints
def test_nothing_is_drawn_while_waiting_for_the_player(monkeypatch):
    player, drawn = at("follow", "speed=normal"), []
    monkeypatch.setattr(player.host, "present", drawn.append)
    assert [player.frame(1) for _ in range(5)] == [None] * 5 and drawn == []


@pytest.mark.paints
def test_drawing_only_what_changed_leaves_the_same_picture():
    player = at("follow", "speed=normal")
    player.tap(player.centre("10D"))
    for _ in range(60):
        player.frame(0.07)
        patched = pygame.image.tobytes(player.host.canvas(), "RGB")
        player.app.stage._renderer.spoil()
        player.app.stage._renderer.draw(
            player.app.stage.motion.placed(player.now) + player.app.stage.controls.highlights()
        )
        assert pygame.image.tobytes(player.host.canvas(), "RGB") == patched


def test_a_settled_hand_can_be_played_out_at_once():
    player = Player()
    player.sit(Match(hand("28 trump:S 7C JC 10C QC 7D JD KD"), ALONE, "test"))
    player.press("play-out")
    assert (player.screen, player.state["score"]) == ("hand-summary", {"NS": -2, "EW": 0})


def test_closing_at_any_moment_resumes_at_the_same_point():
    player = Player("rules=bangladesh&level=easy&seed=12&speed=instant")
    player.press("play")
    for _ in range(25):
        player.move()
        was = player.screen, player.actions, player.state["hand"], player.state["score"]
        player = Player("rules=royals&speed=instant")
        player.press("resume")
        assert (player.screen, player.actions, player.state["hand"], player.state["score"]) == was
    assert player.game.hand.rules.preset == "bangladesh"


def test_a_write_that_dies_half_way_leaves_the_old_save(monkeypatch, own_data_folder):
    host = Window().storage
    host.write("match", "old")

    def die(_):
        raise OSError("disk full")

    monkeypatch.setattr("os.fsync", die)
    with pytest.raises(OSError, match="disk full"):
        host.write("match", "new")
    assert (host.read("match"), len(list(own_data_folder.iterdir()))) == ("old", 1)


def test_friends_see_only_their_own_cards():
    player = Player("seed=2&speed=instant&rules=royals")
    player.press("more", "players", "person-1", "name-1")
    player.type("Rumi <b>")
    player.press("back", "play")
    passes = 0
    while player.screen != "hand-summary":
        if player.screen == "pass-device":
            passes += 1
            assert player.state["hand"] == [] and "trump" not in player.text.lower()
        else:
            asked = player.game.hand.pending.seat
            assert set(player.state["hand"]) == {c.name for c in player.game.hand.cards_of(asked)}
        player.move()
    assert passes >= 8 and player.game.players[1].name == "Rumi <b>"


def test_own_rules_are_remembered_beside_the_presets():
    player = Player("speed=instant")
    player.press("more", "house-rules")
    player.press(player.find("option-seventh_card"), "back", "setup", "rules-next")
    again = Player("speed=instant")
    assert not again.app.profile.settings.rules.is_custom
    again.press("setup", "rules-previous")
    assert "Your own" in again.text and again.app.profile.settings.rules.seventh_card


def test_the_menus_line_says_what_play_starts_and_only_house_rules_offers_the_contest():
    player, offered = Player("speed=instant"), set()
    assert player.ids == ["play", "setup", "online", "practice", "more"]
    player.press("setup")
    for _ in range(5):
        player.press("rules-next")
        offered.add(player.app.profile.settings.rules.preset)
    assert offered == {"bangladesh", "twenty-eight", "royals", "last-trick"}
    player.press("target-next", "opponents:easy", "continue")
    assert "Bangladesh · to 7 · Easy" in player.text
    player.press("more", "house-rules", "rules-next", "back", "play")
    assert str(player.game.hand.rules) == "contest target=7"


def test_hints_and_undo_mark_the_hand_as_assisted():
    player = at("follow")
    player.press("hint")
    assert player.game.assisted and "%" in player.state["controls"][player.ids.index("QD")]["label"]
    player.press("QD", "undo")
    assert sorted(player.actions) == ["10D", "QD"]
    player.play_until("hand-summary")
    assert "Assisted" in player.text


def test_the_lessons_are_offered_once():
    assert "start-lessons" not in Player("seed=1").ids
    assert "start-lessons" in Player("").ids
    assert Player("").screen == "menu"


def test_an_opened_hand_a_daily_deal_and_a_bad_link_leave_the_match_alone(own_data_folder):
    Player().press("play")
    saved = (own_data_folder / "match.json").read_text()
    assert "cut short" in Player("#hand=1.S.abc").text
    player = Player(link_to("speed=instant", finished(4), Seat(2)))
    player.press("play-deal")
    assert (player.game.hand.deal, player.game.people) == (finished(4).deal, [2])
    player.play_until("opened-hand")
    player.press("back", "practice", "daily")
    for _ in range(4):
        player.press("play-daily")
        player.play_until("daily")
    assert "play-daily" not in player.ids and "Thinking" not in player.text
    assert (own_data_folder / "match.json").read_text() == saved


def test_a_finished_hand_is_copied_as_a_record(monkeypatch):
    player, copied = Player(opened=(finished(4), Seat.SOUTH)), []
    monkeypatch.setattr(player.host, "copy", lambda text, _: copied.append(text))
    player.press("share", "copy-record")
    assert read_record(copied[0]).turns == finished(4).turns


def test_each_action_has_its_beats():
    current, kinds = hand("16 pass pass", "pair=after-win", EXAMPLE), []
    for action in ("pass", "trump:H", "JC", "8S", "reveal", "7H", "9C", "pair"):
        before = view_of(current, Seat.SOUTH)
        current.act(action)
        beats = beats_between(before, view_of(current, Seat.SOUTH))
        kinds.append("+".join(beat.kind for beat in beats))
    assert kinds == [
        "bid",
        "bid+deal",
        "card",
        "card",
        "call+reveal",
        "card",
        "taken+gather",
        "news",
    ]


def test_beneath_pause_the_table_shows_and_the_bots_play_on_but_no_beat_is_missed():
    player = at("follow", "speed=normal")
    player.tap(player.centre("10D"))
    player.frame()
    player.frame(0.4)
    player.press("pause")
    assert [screen.name for screen in player.app.stage.visible] == ["table", "pause"]
    assert "last-trick" not in player.ids and "Our 18" not in player.text
    assert len(player.game.hand.play.trick) == 2  # North has led to the next, and East followed
    player.tap(player.centre("continue"))
    player.frame()
    assert player.app.stage.screen.view.play.trick == ()


def test_on_a_shared_device_no_cards_lie_beneath_pause():
    player = Player()
    player.sit(Match(hand(), FRIENDS, "test"))
    player.press("continue", "pause")
    assert [screen.name for screen in player.app.stage.visible] == ["pause"]
