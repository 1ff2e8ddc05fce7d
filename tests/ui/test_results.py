"""Every result is right, wherever the player left and whatever they played before."""

import json
import re
from datetime import date

import pytest

from game.bots.cast import Level
from game.engine import Hand, Rules, read_record, write_record
from game.engine.seats import Seat
from game.host.base import Input, InputKind
from game.store.links import rules_link
from game.store.links.hand_link import link_to
from game.store.players import players_from
from game.store.settings import NamedRules, Settings
from game.ui.parts.verdict import gain_in
from tests.engine.test_play import EXAMPLE
from tests.hands import finished, hand
from tests.store.test_storage import SAMPLES
from tests.ui.player import Player
from tests.ui.test_returning import sent_by
from tests.ui.test_truth import seated


def played_out(start):
    while start.to_act is not None:
        legal = start.legal()
        start.act("pair" if "pair" in legal else "reveal" if "reveal" in legal else legal[0])
    return start


def opening(sent, *rest):
    return Player(link_to("speed=instant", sent, Seat.SOUTH, *rest))


def first_play(player):
    player.play_until("opened-hand")
    shown = player.state["text"][player.state["text"].index("The first play") + 1]
    return int(shown.replace("−", "-"))


SENT = finished(3)
OTHER = played_out(Hand(SENT.rules, SENT.dealer, SENT.deal))


def test_each_challenge_on_the_same_cards_is_compared_with_its_own_sender():
    assert gain_in(SENT, Seat.SOUTH) != gain_in(OTHER, Seat.SOUTH)
    for sent in (SENT, OTHER, SENT):
        (player := opening(sent)).press("play-deal")
        assert first_play(player) == gain_in(sent, Seat.SOUTH)
    player.press("play-deal")
    assert first_play(player) == gain_in(SENT, Seat.SOUTH)


def test_a_challenge_that_was_put_away_comes_back_with_its_own_sender():
    for sent in (SENT, OTHER):
        (player := opening(sent)).press("play-deal")
        player.move()
    player = Player()
    player.press("more", "saves", "restore-0", "continue", "back", "resume")
    assert first_play(player) == gain_in(SENT, Seat.SOUTH)


def test_a_practice_hand_of_release_1_1_is_still_compared_with_its_original():
    original = json.loads((SAMPLES / "original-1.json").read_text())
    first = read_record(original["record"])
    saved = json.loads((SAMPLES / "practice-2.json").read_text())
    saved["record"] = write_record(first.rewound())
    storage = Player().host.storage
    storage.write("original", json.dumps(original))
    storage.write("practice", json.dumps(saved))
    (player := Player()).press("resume")
    seat = player.game.people[0]
    assert first_play(player) == gain_in(first, seat)


def test_a_challenge_names_the_senders_rules_and_bots_and_seats_them(monkeypatch):
    rules = Rules.parse("royals under_half=on")
    players = players_from(Settings(partner=Level.NORMAL, opponents=Level.EASY))
    sender = seated(finished(3, rules), players)
    sender.app.profile.name_rules(NamedRules("Nani's", rules))
    sent = sent_by(sender, monkeypatch)
    monkeypatch.setattr(sender.host, "has_share_sheet", False)
    sender.press("share", "send")
    sender.host.storage.remove("settings")
    friend = Player("speed=instant#" + sent[0][0].partition("#")[2], (390, 844))
    assert "partner is Mini (Normal). You play against Chotu (Easy) and Tuli (Easy)" in friend.text
    assert "Rules: Nani's" in str(friend.state["controls"])
    friend.press("rules")
    assert "less than half the bid doubles" in friend.text
    friend.press("continue", "play-deal")
    assert friend.game.players[1:] == players[1:]
    assert "Rules: With the pair, with changes" in str(
        opening(finished(3, rules)).state["controls"]
    )


def test_with_no_site_a_challenge_is_a_record_and_rules_are_words(monkeypatch, tmp_path):
    monkeypatch.delenv("TWENTYNINE_SITE")
    monkeypatch.setattr("game.host.native.window.user_downloads_path", lambda: tmp_path)
    player = seated(finished(3))
    sent = sent_by(player, monkeypatch)
    monkeypatch.setattr(player.host, "has_share_sheet", False)
    player.press("share", "send", "save-file")
    for text in (sent[0][0], (tmp_path / "twentynine-hand.txt").read_text()):
        assert read_record(text).turns == finished(3).turns
    player.app.profile.name_rules(NamedRules("Ours", Rules.parse("no_trump=on")))
    player.press("continue", "back", "back", "more", "house-rules", "rule-sets", "send-0")
    assert "may secretly choose no trump" in sent[1][0] and "#" not in sent[1][0]


def test_a_link_to_rules_shows_only_those_in_force_and_keeps_ones_own_set():
    mine, theirs = (NamedRules("Ours", Rules.parse(text)) for text in ("royals", "pair=after-win"))
    Player().app.profile.name_rules(mine)
    for _ in range(2):
        player = Player(rules_link.link_to("speed=instant", theirs), (390, 844))
        assert "Declare a pair" in player.text and "No pair" not in player.text
        player.press("take-rules")
        assert player.app.profile.settings.rule_sets == (mine, theirs._replace(name="Ours 2"))


def test_the_scoresheet_gives_the_bid_and_what_the_pair_made_it():
    start = hand("21 pass pass pass trump:H", "pair=after-reveal target=2", EXAMPLE)
    player = seated(played_out(start))
    assert start.contract.points != 21
    player.press("continue")
    assert f"21 (pair: {start.contract.points})" in player.text


def test_a_bid_that_a_pair_takes_past_28_is_told_as_it_stands():
    start = played_out(hand("16 26 pass pass pass trump:H", "pair=after-reveal", EXAMPLE))
    assert "bid 26, now 30" in seated(start.rewound(len(start.turns) - 4)).text


@pytest.fixture
def day(monkeypatch):
    class Day(date):
        number = 1
        today = classmethod(lambda cls: cls(2027, 3, Day.number))

    for module in ("table.daily_scores", "ui.navigation.navigator"):
        monkeypatch.setattr(f"game.{module}.date", Day)
    return Day


def to_the_last_summary():
    (player := Player()).press("practice", "daily")
    for _ in range(3):
        player.press("play-daily")
        player.play_until("daily")
    player.press("play-daily")
    player.play_until("hand-summary")
    return player


@pytest.mark.parametrize("way_out", ["back", "browser", "closed"])
def test_a_daily_deal_is_filed_whole_however_it_is_left(way_out, day, monkeypatch):
    with monkeypatch.context() as patch:
        if way_out == "closed":  # before the expert has played the last hand
            patch.setattr(
                "game.table.daily_expert.DailyExpert._want_missing_scores", lambda _: None
            )
        player = to_the_last_summary()
    if way_out == "back":
        player.press("back")
    elif way_out == "browser":
        player.app.stage.handle(Input(InputKind.BACK))
    (player := Player()).press("practice", "daily", "compare-4")
    day.number = 2
    player = Player()
    yours, experts, *_ = player.app.profile.dailies()["last-trick/2027-03-01"]
    assert (len(yours), len(experts)) == (4, 4)
    assert "1 day so far" in str(player.state["controls"])


def test_a_day_that_was_stored_short_or_left_unfiled_is_mended(day):
    player = to_the_last_summary()
    storage, whole = player.host.storage, player.app.profile.dailies()
    short = json.loads(storage.read("dailies"))
    short["by_date"]["last-trick/2027-03-01"]["experts"].pop()
    day.number = 9
    storage.remove("dailies")
    assert Player().app.profile.dailies() == whole
    storage.remove("daily")
    storage.write("dailies", json.dumps(short))
    assert Player().app.profile.dailies() == whole


def test_the_verdict_the_calendar_and_the_screen_reader_have_one_total(day):
    player = to_the_last_summary()
    player.press("continue")
    said = [*player.state["text"], *(each["label"] for each in player.state["controls"])]
    totals = [
        text.partition(": ")[2].split(". ")[0]
        for text in said
        if re.match("Total|Monday", text) and ": you " in text
    ]
    experts = sum(player.app.profile.dailies()["last-trick/2027-03-01"].experts)
    assert len(totals) == 2 and totals[0] == totals[1]
    assert totals[0].endswith(player.app.stage.words.signed(experts))
