"""What the table shows at a glance, and what it keeps a step away."""

import pytest

from game.engine.seats import Seat
from game.store.players import PERSON, with_portraits
from game.store.players import Player as Seated
from game.store.settings import PORTRAITS
from game.table.games.match import Match
from game.ui.kit import widgets
from game.ui.parts.card_art import SEALED, TrumpSign
from game.ui.parts.naming import short_name
from game.ui.table.drawing.layout import TAG, TableLayout
from tests.hands import hand
from tests.ui.player import Player
from tests.ui.test_life import beats_of
from tests.ui.test_playing import at
from tests.ui.test_truth import seated
from tests.ui.tour import ALONE, TABLES, long_match


def labels(player):
    return {control["id"]: control["label"] for control in player.state["controls"]}


def drawn(player):
    return [argument for node in player.app.stage.scene.nodes for argument in node.sprite.arguments]


def test_the_top_gives_the_score_the_target_and_the_highest_bid():
    said = at("duel").state["text"]
    wanted = {"Match score, We: +11", "to 12", "Match score, They: −8", "Highest: 17, Chotu"}
    assert wanted <= set(said)


@pytest.mark.parametrize(("table", "is_known"), [("set", False), ("follow", True)])
def test_the_trump_is_sealed_and_only_its_chooser_sees_a_suit(table, is_known):
    (sign,) = (each for each in drawn(at(table)) if isinstance(each, TrumpSign))
    assert not sign.face_up and (sign != SEALED) == is_known


def test_the_high_bids_are_a_step_away_and_then_take_one_tap():
    player = at("bids", "speed=normal")
    assert player.actions == ["pass", "15", "16", "17"]
    player.press("more-bids")
    assert player.actions == ["pass", *map(str, range(15, 29))]
    player.press("27")
    assert player.game.hand.actions[0] == "27"


@pytest.mark.parametrize("table", ["bids", "call"])
def test_a_hint_puts_figures_on_three_choices_at_most(table):
    player = at(table)
    player.press("hint", *{"more-bids"}.intersection(player.ids))
    assert sum("%" in label for label in labels(player).values()) == 3


def test_neither_calling_nor_discarding_leads_until_a_hint_says_which():
    def gold_buttons():
        return drawn(player).count(widgets.PRIMARY.lip)

    player = at("call")
    assert gold_buttons() == 0
    player.press("hint")
    assert gold_buttons() == 1
    player.press("discard")
    assert "The trump stays hidden" in player.text
    player.press("7H")
    assert "reveal" not in player.game.hand.actions[:9]


@pytest.mark.parametrize(
    ("table", "said"),
    [
        ("double", "No double"),
        ("redouble", "No redouble"),
        ("set", "No set"),
        ("single", "Not alone"),
        ("second-auction", "No new bid"),
    ],
)
def test_a_pass_says_what_it_declines(table, said):
    assert labels(at(table))["pass"] == said


def test_long_shots_that_everyone_lets_pass_take_no_beat():
    rules = "doubling=redouble second_auction=24 single_hand=on"
    played = hand("16 pass pass pass trump:S" + " pass" * 10, rules)
    assert played.phase == "play"
    assert [beat.kind for beat in beats_of(played)][5:] == ["nod", "nod", "deal"]


def test_without_the_running_count_nothing_gives_it_away_until_the_end():
    player = Player()
    settled = hand("28 trump:S 7C JC 10C QC 7D JD KD")
    player.sit(Match(settled.replayed(settled.actions), ALONE, "test"))
    assert "They have 4" in player.text and "play-out" in player.ids
    player.app.profile.change(running_count=False)
    player.sit(Match(settled, ALONE, "test"))
    assert "Our bid 28" in player.text and " have " not in player.text
    assert "play-out" not in player.ids


def test_the_auction_is_one_tap_away_with_its_doubles():
    player = at("set")
    player.press("auction")
    calls = [line for line in player.state["text"] if ": " in line]
    assert calls == [
        *("You: Pass", "Chotu: 16", "Bholu: Pass", "Tuli: Pass"),
        *("Bholu: Double", "Chotu: Redouble"),
    ]


def test_pause_has_this_matchs_scoresheet_and_no_others():
    player = Player()
    player.sit(match := long_match(player, ALONE))
    player.press("pause")
    assert [said[0] for said in player.state["text"] if " · " in said] == [*"6789"]
    player.press("hands-next")
    assert [said[0] for said in player.state["text"] if " · " in said] == ["1"]
    player.press("restart", "restart-now", "pause")
    assert player.game is not match and " · " not in player.text


def test_people_differ_without_choosing_and_bots_are_marked_only_among_them():
    assert "BOT" not in drawn(at("bids"))
    two = with_portraits((Seated(PERSON), Seated(PERSON, face=PORTRAITS[0]), *ALONE[2:]))
    player = seated(TABLES["bids"].rewound(), two)
    player.press("continue")
    assert two[Seat.SOUTH].face != two[Seat.WEST].face and drawn(player).count("BOT") == 2
    assert "Didi & Bholu" in player.text and "South" not in player.text


def test_a_game_that_names_nobody_shows_the_players_own_portrait():
    player = Player()
    player.app.profile.change(faces=("person-5", "", "", ""))
    player.sit(Match(hand(), ALONE, "test"))
    assert "later/person-5" in drawn(player)


@pytest.mark.parametrize(
    ("name", "short"), [("Rumi", "Rumi"), ("Asha Lata Devi", "Asha"), ("Maximiliana", "Maximil…")]
)
def test_a_long_name_is_cut_to_stand_beside_another(name, short):
    assert short_name(name) == short


@pytest.mark.parametrize("size", [(360, 640), (390, 844), (640, 360), (1366, 768)], ids=str)
def test_no_bubble_covers_a_face_another_bubble_or_the_trump(size):
    layout = TableLayout(Player(size=size).app.stage.scene)
    taken = [layout.trump, *(face._replace(h=face.h + TAG - 7) for face in layout.faces)]
    for edge in range(4):
        bubble, _ = layout.bubble(edge, 122, 47)
        assert not any(bubble.meets(area) for area in taken), edge
        taken.append(bubble)
