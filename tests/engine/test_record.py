import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import RecordError, position, read_record

SAMPLE = (Path(__file__).parent.parent / "samples/record-1.txt").read_text()


def signs(text, style=""):
    return re.sub(
        r"(?<=[JAKQ0789:])[SHDC]\b", lambda suit: "♠♥♦♣"["SHDC".index(suit[0])] + style, text
    )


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
    "old code page": ("Café\n" + SAMPLE).encode("cp1252"),
    "minus sign": SAMPLE.replace("-1", "−1").replace("NS 2", "NS +2"),
    "sides swapped": SAMPLE.replace("NS 2 EW -1", "EW: -1, NS: 2"),
    "spaced": SAMPLE.replace(":", " : ").replace("=", " = "),
    "suit in words": SAMPLE.replace("trump:S", "Trump: Spades"),
    "bengali digits": SAMPLE.replace("18", "১৮"),
    "versioned": "Version: 1\n" + SAMPLE,
}


@pytest.mark.parametrize("style", TYPED)
def test_it_reads_as_people_type_it(style):
    assert position(read_record(TYPED[style])) == position(read_record(SAMPLE))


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
        ("Rules:", "Rules", "line 1: .* does not start with"),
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
