import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import RecordError, position, read_record, write_record
from game.engine.rules import PRESETS
from game.pasted.notation import actions_in
from game.pasted.text import plain_lines
from game.words import LANGUAGES, catalogue
from tests.hands import DEAL

SAMPLE = (Path(__file__).parent.parent / "samples/record-1.txt").read_text()


def signs(text, style=""):
    return re.sub(
        r"(?<=[JAKQ0789:])[SHDC]\b", lambda suit: "♠♥♦♣"["SHDC".index(suit[0])] + style, text
    )


def each_line(form):
    return "\n".join(form.format(line=line, n=n) for n, line in enumerate(SAMPLE.splitlines(), 1))


def suit_first(text):
    return re.sub(r"\b(10|[JAKQ789])([SHDC♠♥♦♣])", r"\2\1", text)


def test_the_sample_reads():
    found = position(read_record(SAMPLE))
    assert sorted(found.pop("legal")) == ["10D", "7C", "8C", "AH", "KH", "QD"]
    assert (
        found.items()
        >= {
            "phase": "play",
            "to_act": "South",
            "bidder": "South",
            "bid": 18,
            "contract": 18,
            "trump": "S",
            "revealed": False,
            "result": None,
            "match_winner": None,
        }.items()
    )
    assert (found["winners"], found["points"]) == (["South", "South"], {"NS": 7, "EW": 0})
    assert (found["score"], found["rules"]) == ({"NS": 2, "EW": -1}, "royals target=4")


TYPED = {
    "lower": SAMPLE.lower(),
    "upper": SAMPLE.upper(),
    "T": SAMPLE.replace("10", "T"),
    "signs": signs(SAMPLE),
    "emoji": signs(SAMPLE, "\ufe0f"),
    "signs run together": signs(SAMPLE).replace("J♠ 9♠", "J♠9 ♠"),
    "no-break spaces": SAMPLE.replace(" ", "\u00a0"),
    "tabs": SAMPLE.replace(" ", "\t"),
    "wide spaces": SAMPLE.replace(" ", "\u3000"),
    "initials": re.sub(r"(South|West|North|East)", lambda seat: seat[0][0], SAMPLE),
    "commas": re.sub(r"(?<=\w) (?=\w)", ", ", SAMPLE),
    "no bars": SAMPLE.replace("|", ""),
    "title": "Friday's game: South makes 18\n\n" + SAMPLE,
    "title like a heading": "Rules of our table\n" + SAMPLE,
    "blank lines": SAMPLE.replace("\n", "\n \n"),
    "crlf and bom": ("\ufeff" + SAMPLE.replace("\n", "\r\n")).encode(),
    "cr": SAMPLE.replace("\n", "\r"),
    "utf-16": SAMPLE.encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + SAMPLE).encode("utf-16-be"),
    "old no-break spaces": SAMPLE.replace(" ", "\u00a0").encode("cp1252"),
    "old code page": ("Café\n" + SAMPLE).encode("cp1252"),
    "minus sign": SAMPLE.replace("-1", "−1").replace("NS 2", "NS +2"),
    "sides swapped": SAMPLE.replace("NS 2 EW -1", "EW: -1, NS: 2"),
    "spaced": SAMPLE.replace(":", " : ").replace("=", " = "),
    "suit in words": SAMPLE.replace("trump:S", "Trump: Spades"),
    "bengali digits": SAMPLE.replace("18", "১৮"),
    "versioned": "Version: 1\n" + SAMPLE,
    "fenced": f"Look at this\n```text\n{SAMPLE}```\nWhat would you lead?",
    "bold headings": re.sub(r"(?m)^(\w+:)", r"*\1*", SAMPLE),
    "bold before the colon": re.sub(r"(?m)^(\w+):", r"__\1__:", SAMPLE),
    "code lines": each_line("`{line}`"),
    "in quotes": f"“{SAMPLE.strip()}”",
    "quoted": each_line("> > {line}"),
    "bullets": each_line("• {line}"),
    "dashes": each_line("- {line}"),
    "numbered": each_line("{n}) {line}"),
    "a table": re.sub(r"(?m)^(\w{4,}): (.*)", r"| \1 | \2 |", SAMPLE),
    "line breaks": each_line("{line}<br>"),
    "one message": "[25/12/26, 10:16:17] Rina Das: " + SAMPLE,
    "a message a line": each_line("25/12/26, 9:{n:02} pm - +880 1711-000016: {line}"),
    "a sender named for a seat": "North: " + SAMPLE,
    "message headers": each_line("Rina, [25.12.26 10:{n:02}]\n{line}"),
    "a signature": SAMPLE + "\n--\nSent from my phone\n",
    "a title that repeats a field": "Final score: NS 3 EW -1\nDealer East\n" + SAMPLE,
    "a title with a version": "Rina's hand - version 2\n" + SAMPLE,
    "a field in a comment": "# Rules: contest\n" + SAMPLE,
    "no colons": re.sub(r"(?m)^(\w+):", r"\1", SAMPLE),
    "full stops": each_line("{line}."),
    "brackets": SAMPLE.replace("target=4", "(target=4)").replace("2 EW", "2 / EW"),
    "hyphens": SAMPLE.replace("16 17 pass pass", "16-17-pass-pass"),
    "numbered tricks": SAMPLE.replace("  JS", "1. JS").replace("  9S AS", "Trick 2: 9S AS"),
    "tricks in a row": SAMPLE.replace("# South leads\n", "2) "),
    "a bid a line": SAMPLE.replace("16 17 ", "\n16.\n17.\n"),
    "suit first": suit_first(SAMPLE),
    "sign first": suit_first(signs(SAMPLE)),
    "both ways round": SAMPLE.replace("JS 10S QS 7S", "♠J 10♠ ♠ Q 7 ♠"),
    "cards in words": SAMPLE.replace("JS 10S", "Jack of spades, 10 of spades,"),
    "P": SAMPLE.replace("pass", "P"),
    "trump spades": SAMPLE.replace("trump:S", "trump spades").replace("18", "bid 18"),
    "bengali": SAMPLE.replace("pass", "পাস").replace("trump:S", "রং: ইস্কাপন।"),
    "hindi": SAMPLE.replace("pass", "पास").replace("Rules: royals", "नियम: शाही जोड़ी"),
    "grouped round a bar": SAMPLE.replace("JS 9S AH 10D | 7C 8C", "♠J9 ♥A ♦10 | ♣ 7 8"),
}


@pytest.mark.parametrize("style", TYPED)
def test_it_reads_as_people_type_it(style):
    assert write_record(read_record(TYPED[style])) == write_record(read_record(SAMPLE))


def test_a_line_number_that_could_be_a_bid_is_not_one():
    hand = read_record(SAMPLE)
    numbered = "".join(f"\n{n}. {action}" for n, action in enumerate(hand.actions, 1))
    assert read_record(SAMPLE.split("16 17")[0] + numbered).actions == hand.actions


@pytest.mark.parametrize("language", ["en", "bn", "hi", "ml"])
def test_the_games_own_words_for_actions_read(language):
    words = catalogue(language)
    plain = [
        "pass",
        "reveal",
        "pair",
        "no-pair",
        "double",
        "redouble",
        "set",
        "single",
        "trump:reverse",
        "trump:7th",
        "trump:none",
    ]
    said = {action: words[f"action.{action}"] for action in plain}
    said["17"] = words["action.bid"].format(bid=17)
    said["trump:D"] = words["trump.is"].format(trump=words["suit.D"])
    reversed_suit = words["trump.reversed"].format(trump=words["suit.S"])
    said["trump:S-reverse"] = words["trump.is"].format(trump=reversed_suit)
    said["QH"] = words["card"].format(rank=words["rank.Q"], suit=words["suit.H"])
    assert actions_in(plain_lines(", ".join(said.values()))[0].text) == list(said)


def test_malayalam_reads_as_older_keyboards_type_it():
    assert actions_in(plain_lines("ക്ലാവര്\u200d ഗുലാന്\u200d")[0].text) == ["JC"]


def test_a_language_is_loaded_only_when_a_word_needs_it():
    script = (
        "import sys; from game.engine import read_record; from game.words import catalogue\n"
        "for text in sys.stdin.buffer.read().split(b'@'):\n"
        "    read_record(text); print(catalogue.cache_info().currsize)"
    )
    records = "@".join(TYPED[style] for style in ("signs", "bengali digits", "bengali")).encode()
    done = subprocess.run([sys.executable, "-c", script], input=records, capture_output=True)
    assert done.stdout.split() == [b"0", b"0", b"1"]


def grouped(actions, rules="royals seventh_card=on", south="♠J9 ♥AK ♦10Q ♣87"):
    deal = SAMPLE[SAMPLE.index("West:") : SAMPLE.index("Actions")]
    return f"Rules: {rules}\nDealer: East\nSouth: {south}\n{deal}Actions: {actions}"


@pytest.mark.parametrize(
    "south",
    ["♠J9 ♥AK ♦10Q ♣87", "S: J 9, H: A K, D: 10 Q, C: 8 7", "SJ9 HAK DTQ C87", "J9♠AK♥10Q♦87♣"],
)
def test_grouped_cards_give_the_position_once_all_are_dealt(south):
    hand = read_record(grouped("16 P P P trump:S", south=south), position_only=True)
    assert sorted(hand.legal()) == ["10D", "7C", "8C", "9S", "AH", "JS", "KH", "QD"]


@pytest.mark.parametrize(
    ("record", "position_only", "hidden"),
    [
        (grouped("16 P P P trump:S"), False, "which four"),
        (grouped("16 P"), True, "which four"),
        (grouped("16 P P P trump:S", "royals redeal_pointless=on"), True, "which four"),
        (grouped("16 P P P trump:7th"), True, "which card is the seventh"),
        (grouped("16 P P P 7th", south="♠J9 ♥A ♦10 | ♣87 ♦Q ♥K"), False, "which card"),
    ],
)
def test_an_order_that_grouping_hides_is_not_guessed(record, position_only, hidden):
    with pytest.raises(RecordError, match=f"line 3: grouping by suit hides {hidden}"):
        read_record(record, position_only=position_only)


@pytest.mark.parametrize(
    "line",
    [
        "House rules: royals",
        "We played royals rules",
        "Rules\nroyals",
        "## Rules: royals",
        "Hand #3 Rules: royals",
        "~Rules: royals~",
        "Rina: Rules: royls",
        "Rules: royals, Dealer: East",
        "with target=4",
        "খেলার নিয়ম: royals",
        "The score is NS 2 EW -1",
        "Scores: 2-1",
        "Socre: NS 2 EW -1",
        "Rina: Version: 2",
        "Bidding: 16 pass",
    ],
)
def test_a_line_that_names_a_field_is_never_dropped(line):
    deal = "\n".join(SAMPLE.splitlines()[2:7])
    for record in (f"{line}\n{deal}", f"{deal}\n\n{line}"):
        with pytest.raises(RecordError, match=f"line {1 if record.startswith(line) else 7}: "):
            read_record(record)


@pytest.mark.parametrize(
    "line",
    ["Hint: AH", "[10:02] Amit: AH", "~AH~", "... AH", "AH?", "then AH!", "AH, Version: 1", "Ax"],
)
def test_what_may_be_an_action_is_neither_played_nor_dropped(line):
    with pytest.raises(RecordError, match="line 12: "):
        read_record(f"{SAMPLE}\n{line}")


def test_dashes_are_not_taken_for_separators_where_they_may_be_passes():
    with pytest.raises(RecordError, match="line 8: action 3: '- -'"):
        read_record(SAMPLE.replace("17 pass pass", "17 - -"))


@pytest.mark.parametrize("heading", ["Score:", "Score -", "Rina: Score:"])
@pytest.mark.parametrize(
    "score",
    [
        "NS - 2, EW - 1",
        "NS – 2, EW – 1",
        "NS-2 EW-1",
        "NS- 2 EW- 1",
        "NS:- 2, EW:- 1",
        "NS:-2 EW:-1",
        "EW - 1 / NS - 2",
        "N-S - 2; E-W - 1",
        "NS -2, EW - 1",
    ],
)
def test_a_score_whose_dashes_may_be_minus_signs_is_refused(heading, score):
    with pytest.raises(RecordError, match=r"line 2: .*ambiguous.*'NS 2 EW 1' or 'NS -2 EW -1'"):
        read_record(SAMPLE.replace("Score: NS 2 EW -1", f"{heading} {score}"))


@pytest.mark.parametrize(
    ("score", "meant"),
    [
        ("NS -2, EW -1", (-2, -1)),
        ("NS: -2, EW: -1", (-2, -1)),
        ("NS=-2 EW=-1", (-2, -1)),
        ("NS 2 EW - 1", (2, -1)),
        ("NS 2 EW-1", (2, -1)),
        ("NS 2 - EW 1", (2, 1)),
        ("NS - -2, EW - -1", (-2, -1)),
        ("NS - +2, EW - -1", (2, -1)),
        ("NS - 2, EW - -1", (2, -1)),
        ("NS - 0, EW - 1", (0, 1)),
        ("NS-0 EW-0", (0, 0)),
    ],
)
def test_a_score_whose_dashes_are_clear_is_read_as_meant(score, meant):
    assert read_record(SAMPLE.replace("NS 2 EW -1", score)).score == meant


def test_one_seats_cards_are_not_enough():
    with pytest.raises(RecordError, match=r"line 2: .*no 'West:' line.*all four seats"):
        read_record("Dealer: East\nSouth: JS 9S AH 10D")


def test_rules_score_and_actions_may_be_left_out():
    found = position(read_record("\n".join(SAMPLE.splitlines()[2:7])))
    assert (found["rules"], found["score"], found["phase"]) == (
        "last-trick",
        {"NS": 0, "EW": 0},
        "auction",
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("royals", "royal", "line 1: unknown preset 'royal'"),
        ("Rules:", "Rulez:", "line 1: .* does not start with"),
        ("Rules:", "Ruels:", "line 1: .* does not start with"),
        ("EW -1", "", "line 2: the score must look like"),
        ("NS 2", "NS 4", "line 2: .*already over"),
        ("Dealer: East", "Dealer: Eve", "line 3: the dealer must be"),
        ("Dealer: East\n", "", "no 'Dealer:' line"),
        (" QD KH", " QD", "line 4: South has 7 cards"),
        ("JS 9S AH 10D |", "JS 9S AH | 10D", r"line 4: the \| goes after"),
        ("7D 8D", "7D 6D", "line 5: '6D' is not a card"),
        ("AD KD", "AD KH", "line 7: KH is dealt twice"),
        ("East:  8S", "West:  8S", "line 7: a second 'West:'"),
        ("16 17", "16 16", "line 8: action 2: 16 is not legal for West: a bid must be higher"),
        ("9S AS KS", "9S JH KS", "line 10: action 15: JH .* must follow suit"),
        ("KS 8S\n", "KS banana\n", "line 10: action 17: 'banana' is not"),
        ("Rules:", "Version: 2\nRules:", "line 1: this release reads version 1"),
    ],
)
def test_anything_wrong_is_named_with_its_line(old, new, message):
    with pytest.raises(RecordError, match=message):
        read_record(SAMPLE.replace(old, new))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "no hand record"),
        (SAMPLE + "#" * 65_536, "over 64 KB"),
        (b"\x89PNG\0", "not a text file"),
        (SAMPLE.encode("utf-16")[:-1], "not a text file"),
    ],
)
def test_what_is_no_record_at_all(data, message):
    with pytest.raises(RecordError, match=message):
        read_record(data)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.integers(0, len(SAMPLE)), st.integers(0, 12), st.text(max_size=8))
def test_any_damage_reads_or_gets_a_one_line_message(start, length, junk):
    try:
        assert read_record(SAMPLE[:start] + junk + SAMPLE[start + length :]).phase
    except RecordError as error:
        assert str(error).startswith("line ") and len(str(error).splitlines()) == 1


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_may_go_by_its_name_on_screen(preset, language):
    name = catalogue(language)[f"preset.{preset}"]
    assert str(read_record(f"Rules: {name} target=4\n{DEAL}").rules) == f"{preset} target=4"
