"""The first minute, and the reasons to come back."""

import pytest

from game.engine import Rules
from game.engine.rules import PRESETS
from game.engine.seats import Seat
from game.host.base import ShareResult
from game.store.ladder import players_at
from game.store.links import rules_link
from game.store.links.hand_link import link_to
from game.store.settings import MOST_RULE_SETS, NamedRules, Settings
from game.table.games.match import Match
from tests.hands import finished
from tests.memory import Memory
from tests.ui.friends import Room
from tests.ui.player import Player
from tests.ui.test_truth import seated
from tests.ui.tour import ALONE


def sent_by(player, monkeypatch):
    sent = []

    def share(text, done, picture=None):
        sent.append((text, picture))
        done(ShareResult.SHARED)

    monkeypatch.setattr(player.host, "share", share)
    monkeypatch.setattr(player.host, "has_share_sheet", True)
    return sent


def test_two_taps_give_a_language_the_familiar_rules_and_cards(monkeypatch):
    # A seed in the address would skip this screen, and a random one may call for a redeal.
    monkeypatch.setattr("game.ui.navigation.games.new_seed", lambda: "7")
    player = Player("")
    player.press("language", "preset:bangladesh")
    assert (player.state["language"], len(player.state["hand"])) == ("bn", 4)
    assert player.game.hand.rules == Player("").app.profile.settings.rules == PRESETS["bangladesh"]


def test_a_newcomer_goes_to_the_lessons():
    (player := Player("")).press("start-lessons")
    assert player.screen == "lesson"


def test_a_named_set_travels_as_a_link_and_is_taken_only_when_asked(monkeypatch, own_data_folder):
    player = Player("rules=royals+doubling=set")
    sent = sent_by(player, monkeypatch)
    player.press("more", "house-rules", "rule-sets", "keep-set")
    assert player.app.profile.settings.rule_sets == ()
    player.press("set-name")
    player.type("নানি {n} <b>")
    player.press("keep-set", "send-0", "drop-0")
    assert [kept.name for kept in player.app.profile.store.kept()] == ["rules"]
    friend = Player("speed=instant#" + sent[0][0].partition("#")[2])
    assert "নানি {n} <b>" in friend.text and friend.app.profile.settings.rules == Rules()
    friend.press("take-rules", "setup", "rules-next", "rules-previous")
    assert "নানি {n} <b>" in friend.text
    assert friend.app.profile.settings.rules == Rules.parse("royals doubling=set")


def test_a_set_past_the_limit_is_refused_and_nothing_changes():
    profile = Player().app.profile
    for number in range(MOST_RULE_SETS):
        assert profile.name_rules(NamedRules(str(number), Rules()))
    link = rules_link.link_to("speed=instant", NamedRules("More", PRESETS["royals"]))
    (player := Player(link)).press("take-rules")
    assert (player.screen, player.app.profile.reload().rules) == ("sent-rules", Rules())
    assert len(player.app.profile.settings.rule_sets) == MOST_RULE_SETS


def test_the_ladder_is_climbed_in_order_and_leads_on():
    player = Player()
    player.press("practice", "ladder", "rung-3")
    assert "climb" not in player.ids
    for rung, climbed in ((1, 0), (0, 1)):
        player.sit(Match(finished(3, Rules(target=2)), players_at(rung, Settings()), "test"))
        player.press("continue")
        assert player.app.profile.totals().climbed == climbed
        assert ("climb" in player.ids) == bool(climbed)
    player.press("climb")
    assert [each.face for each in player.game.players] == ["", "goat", "rabbit", "monkey"]


@pytest.mark.paints
def test_a_challenge_shows_the_result_to_beat_and_then_both_plays(monkeypatch):
    player = seated(finished(3))
    sent = sent_by(player, monkeypatch)
    player.press("share", "send")
    ((text, picture),) = sent
    assert text.startswith("I scored +2") and picture.get_size() == (960, 540)
    assert text.endswith(link_to(player.host.site, finished(3), Seat.SOUTH, ALONE))
    friend = Player("speed=instant#" + text.partition("#")[2])
    assert "The result to beat +2" in friend.text and "20" not in friend.text
    friend.press("play-deal")
    friend.play_until("opened-hand")
    assert "The first play +2 We broke their 20! We took 17." in friend.text
    assert {"review", "review-yours", "play-deal", "share"} <= set(friend.ids)


def test_friends_see_each_others_portraits_and_a_scoresheet(world):
    room = Room(world)
    host = room.enter("&target=2").press("online", "portrait-0", "person-5", "host")
    guest = room.enter("#table=" + host.state["invite"]["code"], Memory())
    guest.press("portrait-0", "person-2", "continue")
    room.until(lambda: guest.screen == "lobby")
    host.press("start")
    room.play_until("match-over")
    profiles = [friend.app.profile for friend in room.friends]
    room.until(lambda: all(len(each.totals().grades) == each.totals().hands for each in profiles))
    for friend in room.friends:
        totals = friend.app.profile.totals()
        assert [each.face for each in totals.recent[0].players][::2] == ["person-5", "person-2"]
        assert [line.number for line in totals.scoresheets[0].lines] == list(range(totals.hands))
        assert "Accuracy" in friend.text
        assert any(text.startswith("Bid, Took") for text in friend.state["text"])
